"""Things that exist for print: pictures, play aids, and books composed of other items."""

from collections.abc import Iterator
from typing import Literal

from dreadpress.diagnostics import Span
from dreadpress.immutable import immutable
from dreadpress.language.prose import Picture, Prose
from dreadpress.model.items import Item
from dreadpress.model.scenarios import Entry


@immutable
class Blank:
    """A place to write. On a ready-made character's sheet, the field called `key` fills it."""

    key: str
    label: str
    lines: int


@immutable
class Panel:
    heading: str = ""
    text: Prose = ()
    blanks: tuple[Blank, ...] = ()
    tracks: tuple[tuple[str, Span], ...] = ()
    shows: tuple[tuple[str, Span], ...] = ()
    starts: Literal["", "half", "page"] = ""


@immutable(eq=False, kw_only=True)
class Aid(Item):
    panels: tuple[Panel, ...]
    large: bool = False


@immutable
class Placement:
    """`target` is an item's id, or a part of the book, such as `rules`."""

    target: str
    heading: str


@immutable(eq=False)
class Chapter:
    """One of the editor's own sections."""

    heading: str
    entry: Entry
    inside: "Outline"


Outline = tuple[Chapter | Placement, ...]


@immutable(kw_only=True)
class Imprint:
    """What a published book says of itself."""

    authors: tuple[str, ...]
    editors: tuple[str, ...]
    artists: tuple[str, ...]
    publisher: str
    isbn: str
    copyright: Prose
    back_text: Prose
    back_picture: Picture | None


@immutable(eq=False, kw_only=True)
class Packet(Item):
    """`contents` is every item in it, whether its outline places that or not."""

    contents: tuple[tuple[str, Span], ...]
    outline: Outline
    has_run_sheets: bool
    left_out: tuple[str, ...]
    cover: Picture | None
    cover_layout: str
    imprint: Imprint | None

    def entries(self) -> Iterator[Entry]:
        return _entries(self.outline)


def _entries(outline: Outline) -> Iterator[Entry]:
    for chapter in (each for each in outline if isinstance(each, Chapter)):
        yield chapter.entry
        yield from _entries(chapter.inside)
