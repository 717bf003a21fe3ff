"""Turns an edition into files. Outputs see views and documents, and never the model."""

from collections.abc import Callable, Collection, Iterable
from dataclasses import dataclass, field
from importlib import import_module
from typing import TYPE_CHECKING

from dreadpress.diagnostics import Span
from dreadpress.outputs.paper import paper_size
from dreadpress.outputs.press.options import PressOptions

if TYPE_CHECKING:
    from dreadpress.language.typography import Font, Stylesheet
    from dreadpress.views.shapes.common import ItemView, PictureView
    from dreadpress.views.shapes.packs import Edition, PackView

# Each format's module, which has a function `files` and is imported only if it is wanted.
_MODULES = {
    "pdf": "pdf.files",
    "html": "site.files",
    "json": "data_packs",
    "js": "javascript",
    "foundry": "exports.foundry.files",
    "datasworn": "exports.datasworn",
    "tracery": "exports.tracery",
    "obsidian": "exports.obsidian.files",
    "roll20": "exports.roll20",
    "csv": "exports.spreadsheets",
    "press": "press.files",
    "epub": "epub.files",
    "markdown": "markdown_books",
}
FORMATS = tuple(_MODULES)
DEFAULT_FORMATS = FORMATS[:3]
TYPESET_FORMATS = ("pdf", "press")
# These have a file for each book or packet. The rest are made a pack at a time.
BOOK_FORMATS = (*TYPESET_FORMATS, "epub", "markdown")


@dataclass(frozen=True)
class PrintOptions:
    paper: str = "a4"
    booklet: bool = False
    large_print: bool = False
    press: PressOptions = field(default_factory=PressOptions)

    def __post_init__(self) -> None:
        paper_size(self.paper, self.booklet)


@dataclass(frozen=True)
class PrintJob:
    """A document still to be typeset, which is slow, and may be done in another process."""

    html: str
    css: str
    booklet: bool = False
    has_back_cover: bool = False
    # The PNGs and JPEGs that the HTML names.
    pictures: tuple["PictureView", ...] = ()
    # The printer's figures, if it is for one.
    press: PressOptions | None = None
    is_interior: bool = False
    # The pack's own fonts, which the CSS names, and its own stylesheet, with which the CSS ends.
    fonts: tuple["Font", ...] = ()
    stylesheet: "Stylesheet | None" = None


@dataclass(frozen=True)
class File:
    """`about` is the pack or item whose file it is, and `holds` is every one with words in it.

    An element of a print job has the number of its source among `sources`.
    """

    path: str
    content: bytes | PrintJob
    about: str = ""
    holds: tuple[str, ...] = ()
    sources: tuple[Span, ...] = ()
    # Makes the cover of an interior, from its path and its count of pages.
    cover: Callable[[str, int], "File"] | None = None
    # A sentence for whoever asked for it.
    note: str = ""


@dataclass(frozen=True)
class Request:
    """What is asked of a format. `printed` are the ids whose PDFs are made beside it."""

    options: PrintOptions = field(default_factory=PrintOptions)
    wanted: Callable[[str], bool] = lambda about: True
    printed: Collection[str] = ()
    # The packs and items that still have a TODO.
    drafts: frozenset[str] = frozenset()
    # What the format cannot say: a clause, and the ids of the items that it concerns.
    losses: dict[str, dict[str, None]] = field(default_factory=dict)

    def lose(self, item: "ItemView", loss: str) -> None:
        self.losses.setdefault(loss, {})[item.id] = None


def is_print(formats: Collection[str]) -> bool:
    return all(each in TYPESET_FORMATS for each in formats)


def files_of(format_name: str, edition: "Edition", request: Request) -> list[File]:
    made: Iterable[File] = import_module(f"{__name__}.{_MODULES[format_name]}").files(
        edition, request
    )
    return list(made)


def picture_files(
    packs: Iterable["PackView"], items: Iterable["ItemView"], full_size: bool = False
) -> list[File]:
    from dreadpress.outputs.scaling import for_screens

    holders = [
        *((pack.id, pack.id, pack.pictures) for pack in packs),
        *((item.pack, item.id, item.pictures) for item in items if not item.print_only),
    ]
    return [
        File(each.path, each.read() if full_size else for_screens(each), pack, (holder,))
        for pack, holder, held in holders
        for each in held
    ]
