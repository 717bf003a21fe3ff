"""Everything that was loaded, by id."""

from collections.abc import Iterator, Mapping
from dataclasses import field
from typing import TypeVar

from dreadpress.diagnostics import AlreadyReported
from dreadpress.immutable import immutable
from dreadpress.labels import Labels, labels_for
from dreadpress.language.ids import pack_of
from dreadpress.model.forms import Form
from dreadpress.model.items import Item, Pack, Theme
from dreadpress.model.rules import Chart, Formula, Game, Track
from dreadpress.model.writing import Mention, Passage, Silence
from dreadpress.source.tree import SourceFile

_I = TypeVar("_I", bound=Item)
_T = TypeVar("_T")


@immutable(eq=False)
class Library:
    """The loader fills these in. Nothing changes them afterwards."""

    packs: dict[str, Pack] = field(default_factory=dict)
    items: dict[str, Item] = field(default_factory=dict)
    games: dict[str, Game] = field(default_factory=dict)
    tracks: dict[str, Track] = field(default_factory=dict)
    charts: dict[str, Chart] = field(default_factory=dict)
    formulas: dict[str, Formula] = field(default_factory=dict)
    # By game and kind.
    forms: dict[tuple[str, str], Form] = field(default_factory=dict)
    # The shared content warnings, and then each pack's: what may be typed, and the name it means.
    vocabularies: list[dict[str, str]] = field(default_factory=list)
    # All prose, and every id that was named, as they were typed.
    passages: list[Passage] = field(default_factory=list)
    mentions: list[Mention] = field(default_factory=list)
    sources: dict[str, SourceFile] = field(default_factory=dict)
    # The name of each picture, by its pack and its path as typed.
    pictures: dict[tuple[str, str], str] = field(default_factory=dict)
    # What the workspace overrides of every pack's theme.
    theme: Theme = field(default_factory=Theme)
    silences: list[Silence] = field(default_factory=list)
    # Every id and alias, readable or not, with the id that it stands for and that id's file.
    ids: dict[str, str] = field(default_factory=dict)
    files: dict[str, str] = field(default_factory=dict)
    # Packs with a game or a glossary that could not be read, which may hold any id.
    doubtful: set[str] = field(default_factory=set)
    # Items whose odds are not worked out, because no file that was asked for has them.
    unsolved: set[str] = field(default_factory=set)

    @property
    def own_packs(self) -> list[Pack]:
        return [pack for pack in self.packs.values() if pack.own]

    @property
    def own_games(self) -> list[Game]:
        return [game for game in self.games.values() if self.is_own(game.pack)]

    def every(self, kind: type[_I]) -> Iterator[_I]:
        return (item for item in self.items.values() if isinstance(item, kind))

    def own(self, kind: type[_I]) -> Iterator[_I]:
        """The items of the workspace's packs, without those of the packs that they require."""
        return (item for item in self.every(kind) if self.is_own(item.id))

    def to_solve(self, kind: type[_I]) -> Iterator[_I]:
        return (item for item in self.own(kind) if item.id not in self.unsolved)

    def is_own(self, any_id: str) -> bool:
        return self.packs[pack_of(any_id)].own

    def ids_like(self, any_id: str) -> list[str]:
        """The ids and aliases that are this one, capitals aside, as on some file systems."""
        return [each for each in self.ids if each.casefold() == any_id.casefold()]

    def reach(self, pack: str) -> tuple[str, ...]:
        """The pack, and then all that it requires."""
        return (pack, *self.packs[pack].requires)

    def games_for(self, pack: str) -> list[Game]:
        return [self.games[each] for each in self.reach(pack) if each in self.games]

    def labels(self, any_id: str) -> Labels:
        """The generated words of the pack that holds this."""
        pack = self.packs.get(pack_of(any_id))
        return pack.say if pack else labels_for()

    def item(self, item_id: str, kind: type[_I]) -> _I:
        item = self.items.get(item_id)
        if not isinstance(item, kind):
            raise AlreadyReported
        return item

    def tracks_for(self, pack: str) -> list[Track]:
        """The tracks and conditions that a pack can name, its own first."""
        reach = self.reach(pack) if pack else self.packs
        return [track for each in reach for track in in_pack(self.tracks, each)]


def in_pack(things: Mapping[str, _T], pack: str) -> list[_T]:
    """Those of the tracks, charts or formulas that are this pack's."""
    prefix = f"{pack}/"
    return [thing for thing_id, thing in things.items() if thing_id.startswith(prefix)]


def linked(things: Mapping[str, _T], thing_id: str) -> _T:
    """Something that a link names. If it is missing, it could not be read."""
    if thing_id not in things:
        raise AlreadyReported
    return things[thing_id]
