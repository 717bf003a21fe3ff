"""The views of play aids and packets."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field

from dreadpress.diagnostics import Span
from dreadpress.views.shapes.common import ItemView, PictureView, Text
from dreadpress.views.shapes.rules import TrackView


@dataclass(frozen=True)
class BlankView:
    key: str
    label: str
    lines: int


@dataclass(frozen=True)
class PanelView:
    heading: str
    text: Text
    blanks: tuple[BlankView, ...]
    tracks: tuple[TrackView, ...]
    shows: tuple[str, ...]
    starts: str


@dataclass(frozen=True, kw_only=True)
class AidView(ItemView):
    panels: tuple[PanelView, ...]
    large: bool

    def pages(self) -> Iterator[list[list[PanelView]]]:
        """Each page as its halves, of which most pages have one."""
        page: list[list[PanelView]] = []
        for panel in self.panels:
            if page and panel.starts == "page":
                yield page
                page = []
            if not page or panel.starts:
                page.append([])
            page[-1].append(panel)
        yield page


@dataclass(frozen=True)
class PlacementView:
    """`target` is an item's id, or a part of the book, such as `rules`."""

    target: str
    heading: str


@dataclass(frozen=True)
class ChapterView:
    anchor: str
    heading: str
    text: Text
    inside: tuple["ChapterView | PlacementView", ...]
    span: Span = field(compare=False)

    @property
    def placements(self) -> list[PlacementView]:
        return _placements(self.inside)


@dataclass(frozen=True)
class GmChapterView(ChapterView):
    secret: Text


@dataclass(frozen=True, kw_only=True)
class ImprintView:
    authors: tuple[str, ...] = ()
    editors: tuple[str, ...] = ()
    artists: tuple[str, ...] = ()
    publisher: str = ""
    isbn: str = ""
    copyright: Text = field(default_factory=Text)
    back_text: Text = field(default_factory=Text)
    back_picture: PictureView | None = None


@dataclass(frozen=True, kw_only=True)
class PacketView(ItemView):
    """It has an `imprint` if it is a book to publish."""

    contents: tuple[str, ...]
    outline: tuple[ChapterView | PlacementView, ...]
    has_run_sheets: bool
    left_out: tuple[str, ...]
    cover: PictureView | None
    cover_layout: str
    imprint: ImprintView | None

    @property
    def placements(self) -> list[PlacementView]:
        return _placements(self.outline)


def _placements(outline: Iterable[ChapterView | PlacementView]) -> list[PlacementView]:
    within = (each.placements if isinstance(each, ChapterView) else [each] for each in outline)
    return [each for some in within for each in some]
