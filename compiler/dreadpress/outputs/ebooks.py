"""What EPUB and Markdown share: the books of an edition, with every drawing made a picture."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from hashlib import sha256

from dreadpress.art import draw
from dreadpress.art.standalone import standalone
from dreadpress.document.book.contents import Contents, contents_of, documents
from dreadpress.document.book.ebooks import ebook, hand_over
from dreadpress.document.context import Context, picture
from dreadpress.document.nodes import Content, Node, Nodes, nodes, of_kind
from dreadpress.document.page_layout import PageLayout
from dreadpress.outputs import File, Request
from dreadpress.outputs.pdf.greys import printable_ink
from dreadpress.views.shapes.common import ItemView, PictureView
from dreadpress.views.shapes.packs import Edition

# About a phone's, for what is arranged by its width.
_PAGE = PageLayout(width=105, height=170, margin=6)


@dataclass(frozen=True)
class Ebook:
    """`stem` is its path with no suffix, and `about` the pack or item whose file it is."""

    stem: str
    title: str
    chapters: Nodes
    held: Contents
    c: Context
    about: str
    is_draft: bool

    @property
    def is_whole(self) -> bool:
        """Whether it is its subject's own book, and not a handout or a private sheet of that."""
        return self.stem == self.about

    @property
    def cover(self) -> PictureView | None:
        return self.held.cover if self.is_whole and not self.held.is_loose else None

    def file(self, path: str, content: bytes) -> File:
        return File(path, content, self.about, tuple(self.held.ids))


def ebooks(edition: Edition, request: Request, suffix: str) -> Iterator[Ebook]:
    """One for each PDF that print has."""
    for held in documents(edition, request.wanted):
        subject = held.subject
        theme = edition.themes[subject.id]
        theme = replace(theme, colour=printable_ink(theme.colour))
        c = Context(edition, held.pack.say, "ebook", theme, _PAGE, suffix)
        is_draft = not request.drafts.isdisjoint(held.ids)
        sheets = (contents_of(each, edition) for each in edition.sheets_of(subject.id))
        for own in (held, *filter(None, sheets)):
            chapters = _pictured(ebook(own, replace(c, rolls=[]), is_draft), c)
            yield Ebook(own.subject.id, own.subject.title, chapters, own, c, subject.id, is_draft)
        for copy in subject.hand_overs if isinstance(subject, ItemView) else ():
            chapters = hand_over(copy, c, is_draft)
            yield Ebook(copy.anchor, chapters[0].text, chapters, held, c, subject.id, is_draft)


def pictures_in(tree: Iterable[Node]) -> dict[str, PictureView]:
    """By name."""
    return {each.get("file").name: each.get("file") for each in of_kind(tree, "picture")}


def _pictured(tree: Nodes, c: Context) -> Nodes:
    return nodes(
        _sheets(each, c) if each.kind == "drawing" else each.holding(_pictured(each.children, c))
        for each in tree
    )


def _sheets(drawing: Node, c: Context) -> Content:
    drawn = standalone(draw(drawing.text, c.say, *drawing.get("of")))
    return [picture(svg_picture(alt, data), f"picture {drawing.role}") for alt, data in drawn]


def svg_picture(alt: str, data: bytes) -> PictureView:
    name = f"{sha256(data).hexdigest()[:16]}.svg"
    return PictureView(name, "image/svg+xml", alt, None, lambda: data)
