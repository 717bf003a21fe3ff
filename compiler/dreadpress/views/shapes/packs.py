"""The views of a pack and of a whole edition."""

from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property
from typing import Literal

from dreadpress.labels import Labels, labels_for
from dreadpress.language.ids import pack_of
from dreadpress.language.typography import Stylesheet, Typeface
from dreadpress.views.shapes.common import ItemView, PictureView, Text
from dreadpress.views.shapes.print import AidView
from dreadpress.views.shapes.rules import RulesView, TrackView
from dreadpress.views.shapes.scenarios import EntryView, PrivateSheetView, ScenarioView
from dreadpress.views.shapes.tables import TableView

EditionName = Literal["gm", "player"]


@dataclass(frozen=True)
class SourceView:
    title: str
    by: str
    url: str
    note: str


@dataclass(frozen=True)
class LookView:
    """A folder of templates/looks/, with what its look.toml says."""

    name: str
    # The bundled typefaces of labels, and of stamps.
    sans: str = "sans"
    stamp: str = "oswald"
    # The colour of a cover's ornament, if it is not the theme's, and how heavy its lines are.
    pen: str = ""
    pen_weight: float = 1


@dataclass(frozen=True)
class ThemeView:
    """With no `columns`, the paper decides."""

    colour: str
    display: Typeface
    text: Typeface
    ornament: str
    look: LookView = LookView("classic")
    columns: int = 0
    stylesheet: Stylesheet | None = None


DEFAULT_THEME = ThemeView("#7a1f1f", Typeface("fell"), Typeface("alegreya"), "ripples")


@dataclass(frozen=True)
class PackView:
    """An `excerpt` is a required pack, of which only what the workspace uses is here."""

    id: str
    title: str
    version: str
    authors: tuple[str, ...]
    license: str
    say: Labels
    description: Text
    based_on: tuple[SourceView, ...]
    requires: tuple[str, ...]
    excerpt: bool
    rules: RulesView | None
    items: tuple[ItemView, ...]
    # What its description and rules link to.
    uses: tuple[str, ...]
    # Those in its own words, and not in its items.
    pictures: tuple[PictureView, ...]

    @property
    def language(self) -> str:
        return self.say.language

    def of_kind(self, *kinds: str) -> list[ItemView]:
        return [item for item in self.items if item.kind in kinds]


@dataclass(frozen=True)
class Edition:
    name: EditionName
    packs: Mapping[str, PackView]
    items: Mapping[str, ItemView]
    # By the id of each pack and item.
    themes: Mapping[str, ThemeView]
    # These are not among the items, so that nothing made for the whole table can hold them.
    private_sheets: tuple[PrivateSheetView, ...] = ()

    @cached_property
    def say(self) -> Labels:
        """For pages of no one pack: the language with most items, and the labels that it shares."""
        own = [pack for pack in self.packs.values() if not pack.excerpt]
        spoken = Counter(p.say.base_language for p in own for _ in (p, *p.items)).most_common(1)
        kin = [pack.say for pack in own if pack.say.base_language == spoken[0][0]]
        if not kin:
            return labels_for()
        shared = set(kin[0].own).intersection(*(each.own for each in kin))
        return labels_for(kin[0].language, tuple(each for each in kin[0].own if each in shared))

    @cached_property
    def tracks(self) -> dict[str, TrackView]:
        return {t.id: t for pack in self.packs.values() if pack.rules for t in pack.rules.tracks}

    @cached_property
    def _users(self) -> dict[str, list[ItemView]]:
        users: dict[str, list[ItemView]] = {}
        for item in (each for each in self.items.values() if not each.print_only):
            for mentioned in item.mentions:
                users.setdefault(mentioned, []).append(item)
        return users

    @cached_property
    def _by_home(self) -> dict[str, list[ItemView]]:
        housed: dict[str, list[ItemView]] = {}
        for item in (*self.items.values(), *self.private_sheets):
            housed.setdefault(item.home, []).append(item)
        return housed

    def pack_of(self, any_id: str) -> PackView:
        return self.packs[pack_of(any_id)]

    def used_by(self, item_id: str) -> list[ItemView]:
        return self._users.get(item_id, [])

    def written_in(self, scenario: str) -> list[TableView]:
        return [each for each in self._by_home.get(scenario, ()) if isinstance(each, TableView)]

    def sheets_of(self, scenario: str) -> list[PrivateSheetView]:
        return [e for e in self._by_home.get(scenario, ()) if isinstance(e, PrivateSheetView)]

    def runs(self, game: str) -> bool:
        """Whether this edition's reader runs the game, as players do when it has no GM."""
        rules = self.packs[game].rules if game in self.packs else None
        return self.name == "gm" or bool(rules and not rules.has_gm)

    def system_of(self, scenario: ScenarioView) -> str:
        """What it is played with, in words, if that is known."""
        game = self.packs.get(scenario.game)
        return scenario.system or (game.title if game else scenario.game)

    def character_sheet(self, scenario: ScenarioView) -> AidView | None:
        sheet = self.items.get(f"{scenario.game}/character-sheet")
        return sheet if isinstance(sheet, AidView) else None

    def tally(self, scenario: ScenarioView) -> "Tally":
        """What to keep count of in a scenario: the tracks on its game's character sheet."""
        game, sheet = self.packs.get(scenario.game), self.character_sheet(scenario)
        if not (game and (rules := game.rules)):
            return Tally((), [], [])
        shown = [t for panel in sheet.panels for t in panel.tracks] if sheet else rules.tracks
        unnamed: tuple[EntryView | None, ...] = (None,) * max(
            scenario.players, default=rules.characters[1]
        )
        return Tally(
            characters=scenario.entries("characters") or unnamed,
            own=[
                track for track in shown if track.held_by == "character" and not track.is_condition
            ],
            shared=[track for track in rules.tracks if track.held_by != "character"],
        )


@dataclass(frozen=True)
class Tally:
    characters: tuple[EntryView | None, ...]
    own: list[TrackView]
    shared: list[TrackView]
