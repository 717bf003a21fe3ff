"""Each book's interior, and the cover that can be made once its pages are counted."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial

from dreadpress.document.book.contents import Contents, documents
from dreadpress.document.book.covers import wraparound
from dreadpress.document.book.pages import book, with_source
from dreadpress.document.page_layout import PageLayout
from dreadpress.outputs import File, Request
from dreadpress.outputs.paper import INCH
from dreadpress.outputs.pdf.jobs import context_for, print_file
from dreadpress.outputs.pdf.layouts import press_layout
from dreadpress.views.shapes.packs import Edition

_INTERIOR, _COVER = ".interior.pdf", ".cover.pdf"


def files(edition: Edition, request: Request) -> Iterator[File]:
    page = press_layout(request.options)
    for held in (each for each in documents(edition, request.wanted) if not each.is_loose):
        c, subject = context_for(held, page), held.subject
        made = print_file(subject.id + _INTERIOR, subject.title, book(held, c), held, c, request)
        yield replace(made, cover=partial(_cover, held, page, request))


def _cover(held: Contents, page: PageLayout, request: Request, interior: str, pages: int) -> File:
    spine = request.options.press.spine_mm(pages)
    c = context_for(held, replace(page, spine=round(spine, 3), wraps_around=True))
    tree = with_source(wraparound(held, c), held)
    path = interior.removesuffix(_INTERIOR) + _COVER
    note = f"{interior} has {pages} pages, for a spine of {spine:.2f} mm ({spine / INCH:.3f} in)."
    return replace(print_file(path, held.subject.title, tree, held, c, request), note=note)
