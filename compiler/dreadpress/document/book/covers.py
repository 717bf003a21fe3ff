"""The outside of a book: its front, its back and its spine."""

from math import ceil, sqrt

from dreadpress.document.book.contents import Contents
from dreadpress.document.content_warnings import cover_warnings
from dreadpress.document.context import Context, picture
from dreadpress.document.credits import players, series
from dreadpress.document.nodes import (
    Content,
    Node,
    drawing,
    group,
    node,
    paragraph,
    roles,
    section,
    title,
)
from dreadpress.document.page_layout import MM_PER_POINT
from dreadpress.document.secrets import posted
from dreadpress.views.shapes.common import ItemView
from dreadpress.views.shapes.packs import PackView
from dreadpress.views.shapes.print import PacketView
from dreadpress.views.shapes.scenarios import ScenarioView

# In millimetres: the thinnest spine that takes words, and how far its folds may stray.
_LETTERED_SPINE, _FOLD = 6.35, 1.6
_SMALLEST_TYPE = 7.5
# The foot of the back cover, which has the publisher and the barcode.
_FOOT = 40
# Past so many letters, the content warnings are left to the pages inside.
_FEW_WARNINGS = 240


def series_of(held: Contents, c: Context) -> Content:
    """The line above the title."""
    subject = held.subject
    if isinstance(subject, ScenarioView):
        return series(subject, c)
    if isinstance(subject, PackView):
        return c.say("page.rulebook" if held.games else "page.table_book")
    return None if held.pack.title == subject.title else held.pack.title


def makers_of(held: Contents, c: Context) -> list[str]:
    """A line each for its authors, editors and artists. Editors may stand for a pack's authors."""
    imprint, listing = held.imprint, c.say.listing
    artists = held.subject.artists if isinstance(held.subject, ScenarioView) else imprint.artists
    lines = (
        listing(held.authors) if imprint.authors or not imprint.editors else "",
        c.say("page.edited_by", editors=listing(imprint.editors)) if imprint.editors else "",
        c.say("page.art_by", artists=listing(artists)) if artists else "",
    )
    return list(filter(None, lines))


def cover_layout(held: Contents) -> str:
    subject = held.subject
    if isinstance(subject, ScenarioView | PacketView) and subject.cover:
        return subject.cover_layout
    return "inset"


def _art(held: Contents, role: str, c: Context) -> Node:
    ornament = drawing("ornament", c.theme, held.subject.title, role=f"{role} drawn")
    return picture(held.cover, role) or ornament


def cover_sheet(held: Contents, c: Context) -> Content:
    """The first page of what is printed for the table, which has all that a GM asks first."""
    page, subject, pitch = c.page, held.subject, held.pitch
    listed = subject.warnings if isinstance(subject, ItemView) else ()
    size = players(subject, c) if isinstance(subject, ScenarioView) else ""
    facts = *makers_of(held, c), size, c.say(f"page.edition.{c.edition.name}")
    byline = " · ".join(filter(None, facts))
    # The picture takes what room the words leave, by a rough count of their lines.
    letters = len(pitch.plain) * 1.3 + len("  ".join(listed))
    lines = 11 + letters * page.type_size * 0.2 / page.width
    room = page.height - 2 * page.margin - page.shorter * 0.23 - lines * page.type_size * 0.52
    # The byline stands at the foot of the page, below all that is in front of it.
    bylines_high = ceil(len(byline) * page.type_size * 0.21 / (page.width - 2 * page.margin))
    foot = page.type_size * (0.5 * bylines_high + 0.7) + 1
    # For a look that fills the room above the picture with its title.
    filling = sqrt((page.width - 2 * page.margin) * page.shorter * 0.24 / len(subject.title))
    sizes = {
        "title": f"{min(filling, page.shorter * 0.11):.1f}mm",
        "art": f"{min(max(room, 25), page.width * 0.76):.1f}mm",
        "front": f"{page.height - 2 * page.margin - 4 - foot:.1f}mm",
    }
    art = _art(held, "art", c)
    # Large type cannot shrink, so an ornament gives way to it.
    is_crowded_out = page.large_print and room < 25 and art.has("drawn")
    front = group(
        "front",
        paragraph(series_of(held, c) or subject.title, role="series"),
        title(subject.title, role=roles(long=len(subject.title) > 19)),
        None if is_crowded_out else art,
        group(roles("pitch", long=room < 25), c.prose(pitch)),
        cover_warnings(subject, c) if isinstance(subject, ItemView) else None,
    )
    return node(
        "section", front, paragraph(byline, role="byline"), role="cover", data={"sizes": sizes}
    )


def front_cover(held: Contents, names_edition: bool, c: Context) -> Content:
    layout, name, page = cover_layout(held), held.subject.title, c.page
    if layout == "picture-only":
        return group("book-cover front-cover", _art(held, "backdrop", c))
    makers = makers_of(held, c)
    makers += [c.say(f"page.edition.{c.edition.name}")] if names_edition else []
    # The title is as large as its longest word and a fifth of the page allow.
    width, height = page.width - 2 * page.margin, page.height - 2 * page.margin - 4
    longest = max(map(len, name.split()), default=1)
    size = min(page.shorter * 0.12, width / longest / 0.62, sqrt(width * height / 3.4 / len(name)))
    head = size * (ceil(len(name) * size * 0.55 / width) + 0.9) + page.type_size * 2
    foot = sum(ceil(len(each) * 1.5 / page.letters) for each in makers) * page.type_size * 0.6
    art = max(min(width, height - head - foot - page.type_size * 2), 10)
    sizes = {
        "title": f"{size:.1f}mm",
        "art": f"{art:.1f}mm",
        "head": f"{height - foot - art:.1f}mm",
    }
    return node(
        "section",
        _art(held, "backdrop", c) if layout == "full" else None,
        group("masthead", paragraph(series_of(held, c), role="series"), title(name)),
        _art(held, "art", c) if layout == "inset" else None,
        group("makers", map(paragraph, makers)),
        role=f"book-cover front-cover {layout}-layout",
        data={"sizes": sizes},
    )


def back_cover(held: Contents, c: Context) -> Content:
    """Anyone may read it, so even the GM's has no secret."""
    subject, imprint, page = held.subject, held.imprint, c.page
    text = imprint.back_text or held.pitch
    warnings: Content = None
    if isinstance(subject, ItemView):
        are_few = len(c.say.warnings(subject.warnings)) <= _FEW_WARNINGS
        pointer = paragraph(c.say("page.warnings_inside"), role="warnings")
        warnings = cover_warnings(subject, c) if are_few else pointer
    if c.reflows:
        body = picture(imprint.back_picture), posted(c.prose(text)), warnings
        return section(subject.title, body, role="back-cover")
    # The type shrinks for a long text, by a rough count of its lines.
    lines = 12 + len(text.plain) * 1.2 / page.letters + 1.5 * len(text.nodes)
    leading = page.type_size * MM_PER_POINT * 1.35
    room = (page.height - 2 * page.margin - 4 - _FOOT) / leading
    scale = min(max(sqrt(room / lines), _SMALLEST_TYPE / page.type_size), 1.25)
    # A short one stands a third of the way down its room.
    drop = max(room - lines * scale**2, 0) * leading / 3
    sizes = {"scale": f"{scale:.2f}em", "drop": f"{drop:.1f}mm", "foot": f"{_FOOT}mm"}
    number = paragraph(c.say("page.isbn", isbn=imprint.isbn))
    return group(
        roles("book-cover back-cover", over_picture=imprint.back_picture),
        picture(imprint.back_picture, "backdrop"),
        group(
            "back-text",
            group("blurb", paragraph(subject.title, role="name"), posted(c.prose(text)), warnings),
        ),
        paragraph(imprint.publisher, role="publisher"),
        group("isbn", number, drawing("barcode", imprint.isbn)) if imprint.isbn else None,
        data={"sizes": sizes},
    )


def wraparound(held: Contents, c: Context) -> Content:
    """Back, spine and front, as one page."""
    front = front_cover(held, c.edition.name != "gm", c)
    return group("wraparound", back_cover(held, c), _spine(held, c), front)


def _spine(held: Contents, c: Context) -> Content:
    """It has its makers if there is room, and nothing if there is none for its title."""
    page, name = c.page, held.subject.title
    if page.spine < _LETTERED_SPINE:
        return None
    length = min(page.height, 2 * page.width) - 2 * page.margin - 4
    largest = min((page.spine - 2 * _FOLD) / 1.05, 7)
    makers = c.say.listing(held.imprint.editors or held.authors)
    for by, smallest in ((makers, largest * 0.7), ("", 0)):
        size = min(largest, length / (0.66 * (len(name) + len(by) + 4)))
        if size >= max(smallest, _SMALLEST_TYPE * MM_PER_POINT):
            words = node("span", name, role="name"), node("span", by, role="by")
            sizes = {"lettering": f"{size:.2f}mm", "length": f"{length:.1f}mm"}
            return paragraph(words, role="spine", data={"sizes": sizes})
    return None
