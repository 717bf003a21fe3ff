"""The views of text and pictures, and what the view of every item has."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from fractions import Fraction
from typing import TYPE_CHECKING

from dreadpress.diagnostics import Span
from dreadpress.language.ids import pack_of, stem_of
from dreadpress.views import Json

if TYPE_CHECKING:
    from dreadpress.views.shapes.scenarios import EntryView


@dataclass(frozen=True, slots=True)
class TextNode:
    """`target` is a `see` or `draw`'s id, or else the `detail` of its style."""

    type: str
    text: str = ""
    children: tuple["TextNode", ...] = ()
    target: str = ""
    dice: Json = None
    # Works out the odds of `dice`. Empty if they read a track, have no top, or are past a limit.
    chances: Callable[[], Mapping[int, Fraction]] = field(default=dict, compare=False, repr=False)
    span: Span | None = field(default=None, compare=False)
    picture: "PictureView | None" = None
    # What a `draw` asks for beyond one plain roll, or a `see` beyond its target, as in a data pack.
    asks: Mapping[str, Json] | None = field(default=None, hash=False)


@dataclass(frozen=True, slots=True)
class Text:
    plain: str = ""
    nodes: tuple[TextNode, ...] = ()

    def __bool__(self) -> bool:
        return bool(self.nodes)

    @property
    def target(self) -> str:
        """What it leads to, if it is nothing but a link."""
        return "".join(piece.target for block in self.nodes for piece in block.children)


@dataclass(frozen=True)
class PictureView:
    name: str
    media_type: str
    alt: str
    pixels: tuple[int, int] | None
    read: Callable[[], bytes] = field(compare=False, repr=False)

    @property
    def path(self) -> str:
        return f"images/{self.name}"


@dataclass(frozen=True)
class Labelled:
    key: str
    label: str
    lines: tuple[Text, ...]
    type: str = "text"
    # For a flag or an option, what each line says. For a part, its anchor.
    values: tuple[object, ...] = ()

    @property
    def plain(self) -> str:
        return "; ".join(each.plain for each in self.lines)


@dataclass(frozen=True, kw_only=True)
class ItemView:
    id: str
    kind: str
    title: str
    text: Text
    aliases: tuple[str, ...]
    for_players: bool
    warnings: tuple[str, ...]
    # How many of the warnings, from the first, are not merely inherited from what it uses.
    own_warnings: int
    # All that it leads to, nearest first; and of those, all that it can have rolled.
    uses: tuple[str, ...]
    plays: tuple[str, ...]
    # The items that it names itself.
    mentions: tuple[str, ...]
    # The tracks and conditions that rolling it can read or change, each with a seat.
    touches: tuple[tuple[str, int], ...]
    # The scenario that it is written in, and printed with.
    home: str
    span: Span = field(compare=False)
    pictures: tuple[PictureView, ...] = ()

    @property
    def pack(self) -> str:
        return pack_of(self.id)

    @property
    def stem(self) -> str:
        return stem_of(self.id)

    @property
    def print_only(self) -> bool:
        return self.kind in ("aid", "packet")

    @property
    def stands_apart(self) -> bool:
        """Whether it is never a part of a pack's book, nor of a packet's back matter."""
        return self.print_only or self.kind == "scenario" or bool(self.home)

    @property
    def is_term(self) -> bool:
        return self.kind in ("condition", "term")

    @property
    def hand_overs(self) -> list["EntryView"]:
        return []
