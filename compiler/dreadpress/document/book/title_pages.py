"""What stands before a book's contents and after its last page."""

from dreadpress.document.book import covers
from dreadpress.document.book.contents import Contents
from dreadpress.document.content_warnings import cover_warnings
from dreadpress.document.context import Context
from dreadpress.document.credits import players
from dreadpress.document.nodes import (
    Content,
    Node,
    drawing,
    group,
    node,
    nodes,
    paragraph,
    roles,
    see,
    title,
)
from dreadpress.views.shapes.common import ItemView
from dreadpress.views.shapes.scenarios import ScenarioView

# A sheet of a bound book has four pages.
SIGNATURE = 4


def front_matter(held: Contents, c: Context) -> Content:
    """A book to publish says inside, and not on its cover, that it is the GM's."""
    if c.page.for_press or c.reflows:
        return _title_page(held, c), _copyright_page(held, c)
    if held.is_book:
        cover = covers.front_cover(held, c.edition.name != "gm", c)
        return cover, _title_page(held, c), _copyright_page(held, c)
    if covers.cover_layout(held) != "inset":
        return covers.front_cover(held, True, c), _title_page(held, c, _notices(held, c))
    return covers.cover_sheet(held, c)


def end_matter(held: Contents, c: Context) -> Content:
    """The typesetter keeps as many of the end papers as complete the last sheet."""
    if c.page.for_press:
        return [Node("group", role="end-paper")] * SIGNATURE
    return covers.back_cover(held, c) if held.is_book else None


def _title_page(held: Contents, c: Context, notices: Content = None) -> Content:
    subject = held.subject
    size = players(subject, c) if isinstance(subject, ScenarioView) else ""
    return node(
        "section",
        paragraph(covers.series_of(held, c), role="series"),
        title(subject.title, role=roles(long=len(subject.title) > 19)),
        group(roles("pitch", long=len(held.pitch.plain) > 400), c.prose(held.pitch)),
        drawing("fleuron", c.theme),
        group("makers", map(paragraph, [*covers.makers_of(held, c), size])),
        group("notices", notices),
        paragraph(held.imprint.publisher, role="publisher"),
        role="title-page",
    )


def _notices(held: Contents, c: Context) -> Content:
    warnings = cover_warnings(held.subject, c) if isinstance(held.subject, ItemView) else None
    return paragraph(c.say(f"page.edition_notice.{c.edition.name}")), warnings


def _copyright_page(held: Contents, c: Context) -> Content:
    imprint, pack, say = held.imprint, held.pack, c.say
    own = (i for i in held.front if isinstance(i, ScenarioView) and i.pack == pack.id)
    holders = dict.fromkeys([*held.authors, *(name for each in own for name in each.authors)])
    credits = nodes(see(say("page.chapter.credits"), "chapter.credits", "far"))
    borrows = any(each.based_on or each.id != pack.id for each in held.credited)
    published = say("page.published_by", publisher=imprint.publisher)
    lines = (
        paragraph(node("emphasis", held.subject.title), role="name"),
        c.prose(imprint.copyright)
        or paragraph(say("page.copyright", holders=say.listing(holders))),
        paragraph(say("page.terms", version=pack.version, terms=pack.license)),
        paragraph(say.pieces("page.see_credits", credits=credits)) if borrows else None,
        paragraph(published) if imprint.publisher else None,
        paragraph(say("page.isbn", isbn=imprint.isbn)) if imprint.isbn else None,
        group("notices", _notices(held, c)),
    )
    return group("copyright-page", group("", lines))
