"""Each document as HTML and CSS for the printer."""

from collections.abc import Iterator
from dataclasses import replace
from functools import cache

from markupsafe import Markup

from dreadpress.document.books import book, prop
from dreadpress.document.contents import Contents, contents_of
from dreadpress.document.context import Context, PageLayout
from dreadpress.document.nodes import Nodes, nodes
from dreadpress.labels import Labels
from dreadpress.outputs import File, PrintJob, PrintOptions, Request, fonts
from dreadpress.outputs.pdf.layouts import page_layout
from dreadpress.outputs.pdf.markup import PrintWriter
from dreadpress.outputs.pdf.printer import FONT_SCHEME
from dreadpress.outputs.templates import rendered
from dreadpress.views.pack_shapes import Edition, PackView, ThemeView
from dreadpress.views.shapes import ItemView


def files(edition: Edition, request: Request) -> Iterator[File]:
    for pack in (each for each in edition.packs.values() if not each.excerpt):
        subjects: list[PackView | ItemView] = [pack, *pack.items]
        for subject in (each for each in subjects if request.wanted(each.id)):
            if held := contents_of(subject, edition):
                yield from _files(held, pack, request.options)


def _files(held: Contents, pack: PackView, options: PrintOptions) -> Iterator[File]:
    subject = held.subject
    folded = options.booklet and not held.is_loose
    theme = held.edition.themes[subject.id]
    c = Context(held.edition, pack.say, "print", theme, page_layout(options, folded))
    authors = pack.say.listing(getattr(subject, "authors", pack.authors))

    def file(name: str, title: str, tree: Nodes, page: PageLayout, folded: bool) -> File:
        writer = PrintWriter(pack.say, tree, fillable=held.is_loose)
        about = {"title": title, "authors": authors, "language": pack.language, "page": page}
        html = rendered("print/base.html.j2", body=writer.write(tree), **about)
        job = PrintJob(
            html, _styles(theme, page, pack.say), folded, tuple(writer.pictures.values())
        )
        return File(f"{name}.pdf", job, subject.id, tuple(held.ids), tuple(writer.sources))

    yield file(subject.id, subject.title, book(held, c), c.page, folded)
    for copy in subject.hand_overs if isinstance(subject, ItemView) else ():
        name, tree = (
            copy.name or c.say("page.untitled_handout"),
            nodes(prop(replace(copy, anchor=""), c)),
        )
        yield file(copy.anchor, name, tree, page_layout(options), False)


@cache
def _styles(theme: ThemeView, page: PageLayout, say: Labels) -> str:
    faces = fonts.font_faces(fonts.families_for(theme), lambda name: FONT_SCHEME + name)
    return rendered(
        "print/styles.css.j2",
        theme=theme,
        page=page,
        font_faces=Markup(faces),
        properties=Markup(fonts.theme_properties(theme) + fonts.word_properties(say)),
        text_scale=fonts.text_scale(theme),
        display_scale=fonts.display_scale(theme),
    )
