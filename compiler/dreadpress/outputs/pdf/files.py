"""The PDFs for a screen or a home printer."""

from collections.abc import Iterator
from dataclasses import replace

from dreadpress.document.book.contents import contents_of, documents
from dreadpress.document.book.pages import book, prop
from dreadpress.document.nodes import nodes
from dreadpress.document.scenario.handouts import handout_title
from dreadpress.outputs import File, Request
from dreadpress.outputs.pdf.jobs import context_for, print_file
from dreadpress.outputs.pdf.layouts import page_layout
from dreadpress.views.shapes.common import ItemView
from dreadpress.views.shapes.packs import Edition


def files(edition: Edition, request: Request) -> Iterator[File]:
    options = request.options
    for held in documents(edition, request.wanted):
        subject = held.subject
        c = context_for(held, page_layout(options, options.booklet and not held.is_loose))
        yield print_file(f"{subject.id}.pdf", subject.title, book(held, c), held, c, request)
        c = context_for(held, page_layout(options))
        for copy in subject.hand_overs if isinstance(subject, ItemView) else ():
            name = handout_title(copy, c)
            tree = nodes(prop(replace(copy, anchor=""), c))
            yield print_file(f"{copy.anchor}.pdf", name, tree, held, c, request)
        for sheet in edition.sheets_of(subject.id):
            if own := contents_of(sheet, edition):
                file = print_file(f"{sheet.id}.pdf", sheet.title, book(own, c), own, c, request)
                yield replace(file, about=subject.id)
