"""What emitters are given.

Only the classes named `Gm...` have a field that can hold a secret, and the player edition is
built without them.
"""

from collections.abc import Mapping
from dataclasses import dataclass
from fractions import Fraction

Json = int | bool | str | Mapping[str, "Json"] | list["Json"] | None


@dataclass(frozen=True, slots=True)
class TextNode:
    """`target` is the id that a `see` or `draw` names, a link's address, or a list's first number."""

    type: str
    text: str = ""
    children: tuple["TextNode", ...] = ()
    target: str = ""
    dice: Json = None


@dataclass(frozen=True, slots=True)
class Text:
    plain: str = ""
    nodes: tuple[TextNode, ...] = ()

    def __bool__(self) -> bool:
        return bool(self.nodes)


@dataclass(frozen=True)
class Labelled:
    key: str
    label: str
    lines: tuple[Text, ...]
    type: str = "text"


@dataclass(frozen=True, kw_only=True)
class ItemView:
    id: str
    kind: str
    title: str
    text: Text
    aliases: tuple[str, ...]
    for_players: bool
    warnings: tuple[str, ...]
    # All that it leads to, nearest first.
    uses: tuple[str, ...]

    @property
    def pack(self) -> str:
        return self.id.partition("/")[0]

    @property
    def stem(self) -> str:
        return self.id.partition("/")[2]


@dataclass(frozen=True)
class AgainView:
    times: int
    ignoring: tuple[tuple[int, int | None], ...]
    distinct: bool
    words: str


@dataclass(frozen=True, kw_only=True)
class RowView:
    id: str
    min: int
    max: int | None
    label: str
    probability: Fraction
    name: str
    text: Text
    details: tuple[Labelled, ...]
    effects: Text
    effect_trees: list[Json]
    again: AgainView | None
    warnings: tuple[str, ...]


@dataclass(frozen=True, kw_only=True)
class GmRowView(RowView):
    secret: Text


@dataclass(frozen=True, kw_only=True)
class TableView(ItemView):
    dice: str
    dice_tree: Json
    # What the odds assume, if the dice read a track.
    assumes: str
    overlap: bool
    acts: bool
    rows: tuple[RowView, ...]

    @property
    def even(self) -> bool:
        return len({row.probability for row in self.rows}) == 1


@dataclass(frozen=True, kw_only=True)
class EntryView:
    """`anchor` counts only the entries of its own edition, so it gives nothing away."""

    anchor: str
    name: str
    text: Text
    details: tuple[Labelled, ...]


@dataclass(frozen=True, kw_only=True)
class GmEntryView(EntryView):
    id: str
    for_players: bool
    secret: Text
    hidden_details: tuple[Labelled, ...]


@dataclass(frozen=True)
class SectionView:
    anchor: str
    key: str
    heading: str
    listed: bool
    for_players: bool
    entries: tuple[EntryView, ...]


@dataclass(frozen=True, kw_only=True)
class ScenarioView(ItemView):
    game: str
    authors: tuple[str, ...]
    sections: tuple[SectionView, ...]
