"""A document as HTML and CSS for the typesetter."""

import json
from dataclasses import replace
from functools import cache

from markupsafe import Markup

from dreadpress.document.book.contents import Contents
from dreadpress.document.context import Context
from dreadpress.document.nodes import Nodes
from dreadpress.document.page_layout import PageLayout
from dreadpress.labels import Labels
from dreadpress.outputs import File, PrintJob, Request, fonts
from dreadpress.outputs.pdf.greys import printable_ink
from dreadpress.outputs.pdf.markup import PrintWriter
from dreadpress.outputs.pdf.printer import FONT_SCHEME
from dreadpress.outputs.templates import rendered
from dreadpress.views.shapes.packs import ThemeView


def context_for(held: Contents, page: PageLayout) -> Context:
    theme = held.edition.themes[held.subject.id]
    theme = replace(theme, colour=printable_ink(theme.colour))
    page = replace(page, chosen_columns=theme.columns)
    return Context(held.edition, held.pack.say, "print", theme, page)


def print_file(
    path: str, title: str, tree: Nodes, held: Contents, c: Context, request: Request
) -> File:
    page, ids = c.page, tuple(held.ids)
    writer = PrintWriter(c.say, tree, fillable=held.is_loose)
    about = {"title": title, "authors": c.say.listing(held.authors), "language": held.pack.language}
    is_draft = not request.drafts.isdisjoint(ids)
    job = PrintJob(
        html=rendered("print/base.html.j2", body=writer.write(tree), page=page, **about),
        css=_styles(c.theme, page, c.say, is_draft, title if page.for_press else ""),
        booklet=page.folded,
        has_back_cover=held.is_book,
        pictures=tuple(writer.pictures.values()),
        press=request.options.press if page.for_press else None,
        fonts=fonts.own_fonts(c.theme),
        stylesheet=c.theme.stylesheet,
        is_interior=page.for_press and not page.wraps_around,
    )
    return File(path, job, held.subject.id, ids, tuple(writer.sources))


@cache
def _styles(theme: ThemeView, page: PageLayout, say: Labels, is_draft: bool, book: str) -> str:
    families = fonts.families_for(theme) + fonts.lettering_family(theme)
    faces = fonts.font_faces(families, lambda name: FONT_SCHEME + name)
    scale = fonts.text_scale(theme)
    return rendered(
        "print/styles.css.j2",
        theme=theme,
        page=page,
        font_faces=Markup(faces),
        properties=Markup(fonts.theme_properties(theme) + fonts.word_properties(say)),
        text_scale=max(scale, 1) if page.large_print else scale,
        look=Markup(fonts.look_styles(theme, "print")),
        own=Markup(theme.stylesheet.css if theme.stylesheet else ""),
        display_scale=fonts.display_scale(theme),
        draft=_css_string(say("page.draft")) if is_draft else "",
        book=_css_string(book),
    )


def _css_string(words: str) -> Markup:
    return Markup(json.dumps(" ".join(words.split()), ensure_ascii=False))
