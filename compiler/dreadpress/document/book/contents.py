"""What a book or a packet holds."""

import re
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass

from dreadpress.document.context import Context
from dreadpress.document.items import body
from dreadpress.document.statements import statements_in
from dreadpress.language.ids import pack_of
from dreadpress.views.shapes.common import ItemView, PictureView, Text
from dreadpress.views.shapes.packs import Edition, PackView
from dreadpress.views.shapes.print import AidView, ImprintView, PacketView
from dreadpress.views.shapes.rules import GuideView, PlaystyleView, RollView
from dreadpress.views.shapes.scenarios import PrivateSheetView, ScenarioView, scenarios_among

_LOOSE = ("aid", "horror", "madness", "mutation", "private-sheet")


@dataclass(frozen=True)
class Contents:
    """`front` is what was asked for, and `back` what that needs. `games` have their rules in it."""

    edition: Edition
    subject: PackView | ItemView
    front: list[ItemView]
    back: list[ItemView]
    games: list[PackView]

    @property
    def scenarios(self) -> list[ScenarioView]:
        return scenarios_among(self.front)

    @property
    def cover(self) -> PictureView | None:
        return self.subject.cover if isinstance(self.subject, ScenarioView | PacketView) else None

    @property
    def pack(self) -> PackView:
        return self.edition.pack_of(self.subject.id)

    @property
    def is_book(self) -> bool:
        """Whether it is to be published, with covers and title pages."""
        return isinstance(self.subject, PacketView) and self.subject.imprint is not None

    @property
    def imprint(self) -> ImprintView:
        own = self.subject.imprint if isinstance(self.subject, PacketView) else None
        return own or ImprintView()

    @property
    def authors(self) -> tuple[str, ...]:
        if isinstance(self.subject, ScenarioView):
            return self.subject.authors
        return self.imprint.authors or self.imprint.editors or self.pack.authors

    @property
    def has_several_makers(self) -> bool:
        """If not, the title page has said who made each piece."""
        written = (each for each in self.front if isinstance(each, ScenarioView))
        return any(each.authors != self.authors or each.artists for each in written)

    @property
    def pitch(self) -> Text:
        return self.subject.description if isinstance(self.subject, PackView) else self.subject.text

    @property
    def is_loose(self) -> bool:
        """Whether it is an aid, a dossier, cards or a private sheet, which are never folded."""
        return isinstance(self.subject, ItemView) and self.subject.kind in _LOOSE

    @property
    def ids(self) -> list[str]:
        """Every item with words in it, and then every pack that is credited."""
        sheets = filter(None, map(self.edition.character_sheet, self.scenarios))
        items = [*self.front, *self.back, *sheets]
        shown = (each for item in items if isinstance(item, AidView) for each in item.uses)
        ids = [self.subject.id, *(item.id for item in items), *shown]
        games = (item.game for item in items if isinstance(item, ScenarioView) and item.game)
        return list(dict.fromkeys([*ids, *map(pack_of, ids), *games]))

    @property
    def credited(self) -> list[PackView]:
        return [self.edition.packs[each] for each in self.ids if each in self.edition.packs]


def documents(edition: Edition, wanted: Callable[[str], bool]) -> Iterator[Contents]:
    for pack in (each for each in edition.packs.values() if not each.excerpt):
        subjects: list[PackView | ItemView] = [pack, *pack.items]
        yield from filter(None, (contents_of(e, edition) for e in subjects if wanted(e.id)))


def contents_of(subject: PackView | ItemView, edition: Edition) -> Contents | None:
    """Nothing, if it has no document of its own."""
    if isinstance(subject, PackView):
        own = [item for item in subject.items if not item.stands_apart]
        used = [*(i.id for i in own), *subject.uses, *(each for i in own for each in i.uses)]
        games = [subject] if subject.rules else []
        held = Contents(edition, subject, [], _in_books(used, edition), games)
        return held if own or games else None
    if isinstance(subject, PacketView):
        front = [edition.items[each] for each in subject.contents if each in edition.items]
        return _packet(subject, front, edition) if front or subject.outline else None
    if isinstance(subject, PrivateSheetView):
        return _private_sheet(subject, edition)
    if subject.kind == "scenario":
        return _packet(subject, [subject], edition)
    return Contents(edition, subject, [subject], [], []) if subject.kind in _LOOSE else None


def rules_of(scenarios: Iterable[ItemView], edition: Edition) -> list[RollView | GuideView]:
    """The rolls and guides of these scenarios' games."""
    games = dict.fromkeys(each.game for each in scenarios if isinstance(each, ScenarioView))
    items = (each for game in games if game in edition.packs for each in edition.packs[game].items)
    return [each for each in items if isinstance(each, RollView | GuideView)]


def _packet(subject: ItemView, front: list[ItemView], edition: Edition) -> Contents:
    """Whoever runs a game gets all that the table needs. Others get only its safety guides."""
    scenarios = scenarios_among(front)
    has_rules = not (isinstance(subject, PacketView) and "rules" in subject.left_out)
    played = dict.fromkeys(each.game for each in scenarios if has_rules and edition.runs(each.game))
    games = [edition.packs[each] for each in played if each in edition.packs]
    rules = [
        each
        for each in rules_of(scenarios, edition)
        if (each.pack in played and each.in_packets)
        or (isinstance(each, GuideView) and each.safety)
    ]
    asked_for = [
        *(rule.id for rule in rules),
        *(each for item in (*front, subject) for each in _named_by(item)),
        *(each for game in games for each in game.uses if _travels(each, edition)),
    ]
    asked_for += _terms_named([*front, *_with_cited(asked_for, edition)], games)
    placed = {each.id for each in front}
    back = [each for each in _with_cited(asked_for, edition) if each.id not in placed]
    return Contents(edition, subject, front, back, games)


def _private_sheet(sheet: PrivateSheetView, edition: Edition) -> Contents:
    """At its back is whatever it uses that the packet of the whole table lacks."""
    scenario = edition.items[sheet.home]
    placed = {*sheet.shows, *_packet(scenario, [scenario], edition).ids}
    lacking = (each for each in sheet.uses if each not in placed and _travels(each, edition))
    back = _in_books(lacking, edition)
    return Contents(edition, sheet, [sheet, *map(edition.items.__getitem__, sheet.shows)], back, [])


def _named_by(item: ItemView) -> tuple[str, ...]:
    return (*item.mentions, *item.plays)


def _with_cited(ids: list[str], edition: Edition) -> list[ItemView]:
    """These items, and whatever they cite or roll, however far that leads."""
    found = dict.fromkeys(ids)
    waiting = _in_books(found, edition)
    for item in waiting:
        cited = [each for each in _named_by(item) if _travels(each, edition)]
        waiting += _in_books((each for each in cited if each not in found), edition)
        found |= dict.fromkeys(cited)
    return waiting


def _terms_named(held: list[ItemView], games: list[PackView]) -> list[str]:
    """The games' terms that are used without a link, and would otherwise go undefined."""
    ids = {each.id for each in held}
    left = [each for game in games for each in game.items if each.is_term and each.id not in ids]
    if not left:
        return []
    shown: list[ItemView | PackView] = [*held, *games]
    c = Context(in_packet=True)
    words = " ".join(said.text for each in shown for said in statements_in(body(each, c)))
    return [t.id for t in left if re.search(rf"\b{re.escape(t.title)}s?\b", words, re.IGNORECASE)]


def _travels(item_id: str, edition: Edition) -> bool:
    """Whether a mention brings it into a packet. Some rules are left to the book."""
    item = edition.items.get(item_id)
    if isinstance(item, RollView | GuideView):
        return item.in_packets
    return not isinstance(item, PlaystyleView)


def _in_books(ids: Iterable[str], edition: Edition) -> list[ItemView]:
    items = filter(None, map(edition.items.get, dict.fromkeys(ids)))
    return [each for each in items if not each.stands_apart]
