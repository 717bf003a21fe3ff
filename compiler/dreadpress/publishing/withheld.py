"""Tells whether a player file from an earlier build holds something that is now withheld."""

from collections.abc import Collection, Iterator
from dataclasses import dataclass
from functools import cache, cached_property, partial
from hashlib import sha256

from dreadpress.document.statements import said_by
from dreadpress.language.ids import pack_of
from dreadpress.language.sentences import sentences
from dreadpress.views.shapes.common import ItemView
from dreadpress.views.shapes.packs import Edition
from dreadpress.views.shapes.scenarios import ScenarioView
from dreadpress.views.shapes.tables import TableView


@dataclass(frozen=True)
class Fingerprint:
    """An item when a file was written, as hashes. A change to them needs a new ledger.VERSION."""

    # Each sentence that players were shown, and all the rest together.
    shown: tuple[str, ...]
    hidden: str
    # Each id that it had or named.
    names: tuple[str, ...]


def digest(data: bytes | str, length: int = 12) -> str:
    return sha256(data.encode() if isinstance(data, str) else data).hexdigest()[:length]


class Secrecy:
    """The ids of `bundled` packs are no secret, and come and go with what a build asks for."""

    def __init__(self, gm: Edition, player: Edition, bundled: Collection[str]) -> None:
        self._gm, self._player, self._bundled = gm, player, bundled
        self.mark = cache(self._mark)
        self._gms = cache(partial(_sentences, gm))
        self._homes = {each.id: each.home for each in player.private_sheets}

    def _mark(self, holder: str) -> Fingerprint:
        shown = _sentences(self._player, holder)
        hidden = self._gms(self._homes.get(holder, holder)) - shown
        names = {digest(n) for n in _names(self._player, holder) if pack_of(n) not in self._bundled}
        return Fingerprint(
            tuple(sorted(shown)), digest("".join(sorted(hidden))), tuple(sorted(names))
        )

    @cached_property
    def _public_names(self) -> set[str]:
        holders = [*self._player.packs, *self._player.items, *self._homes]
        return {name for each in holders for name in self.mark(each).names}

    @cached_property
    def _secrets(self) -> set[str]:
        holders = [*self._gm.packs, *self._gm.items]
        shown = {sentence for each in holders for sentence in self.mark(each).shown}
        return {sentence for each in holders for sentence in self._gms(each)} - shown

    def is_withheld(self, holder: str, then: Fingerprint) -> bool:
        """An id has left the players' edition. Or words have, and are the GM's now or may be.

        A plain correction of words is no secret, and costs nobody their files.
        """
        if not self._public_names.issuperset(then.names):
            return True
        now = self.mark(holder)
        if then.names and not now.names and pack_of(holder) not in self._bundled:
            return True  # its id is only an alias now, so its words cannot be followed
        lost = set(then.shown) - set(now.shown)
        is_written = holder in self._gm.items or holder in self._homes
        reworded = is_written and now.hidden != then.hidden
        return bool(lost) and (reworded or not lost.isdisjoint(self._secrets))


def _item(edition: Edition, holder: str) -> ItemView | None:
    sheets = (each for each in edition.private_sheets if each.id == holder)
    return edition.items.get(holder) or next(sheets, None)


def _sentences(edition: Edition, holder: str) -> set[str]:
    shown = edition.packs.get(holder) or _item(edition, holder)
    said = [holder, *(each.text for each in said_by(shown))] if shown else []
    if isinstance(shown, ScenarioView):
        said += (each.heading for each in shown.sections if each.source == "writer")
    return {digest(each) for text in said for each in sentences(text)}


def _names(edition: Edition, holder: str) -> Iterator[str]:
    """Its id and aliases, the ids that it names, and one for each of its parts and pictures."""
    if pack := edition.packs.get(holder):
        yield from (pack.id, *pack.requires, *pack.uses)
        yield from pack.rules.ids if pack.rules else ()
    if item := _item(edition, holder):
        yield from (item.id, *item.aliases, *item.mentions, *item.uses)
        yield from (track for track, _ in item.touches)
    if isinstance(item, TableView):
        yield from (f"{item.id}#{row.id}" for row in item.rows)
    if isinstance(item, ScenarioView):
        yield from (entry.anchor for section in item.sections for entry in section.entries)
    if shown := pack or item:
        yield from (f"{shown.id}#{picture.name}" for picture in shown.pictures)
