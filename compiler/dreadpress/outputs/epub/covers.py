"""The picture that stands for a book on a reader's shelf, where only a raster is sure to show."""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from io import BytesIO

from fontTools.ttLib import TTFont
from PIL import Image, ImageDraw, ImageFont, ImageOps

from dreadpress import cache
from dreadpress.art.ornaments import SIZE, strokes
from dreadpress.document.book.covers import cover_layout, makers_of
from dreadpress.language.typography import Typeface
from dreadpress.outputs import fonts
from dreadpress.outputs.ebooks import Ebook
from dreadpress.outputs.scaling import for_screens
from dreadpress.views.shapes.common import PictureView

_WIDTH, _HEIGHT, _MARGIN = 1200, 1800, 90
# Where the title ends, and where the names begin.
_HEAD, _FOOT = 500, 1500
_PAPER, _NIGHT = "#f7f2e8", "#14110f"
_LEADING = 1.15


def cover_picture(book: Ebook) -> PictureView:
    """Its text alternative has the words on it, and that of the publisher's picture."""
    own = book.cover if book.cover and book.cover.pixels else None
    layout = cover_layout(book.held) if own else "inset"
    if own and layout == "picture-only":
        return own
    names = makers_of(book.held, book.c)
    if book.c.edition.name != "gm" or (book.is_whole and not book.held.is_book):
        names.append(book.c.say(f"page.edition.{book.c.edition.name}"))
    if book.is_draft:
        names.append(book.c.say("page.draft"))
    key = cache.key_for("cover", repr((book.title, names, book.c.theme, own and own.name, layout)))
    data = cache.remembered(key, lambda: _painted(book, names, own, layout))
    alt = " · ".join([book.title, *names, *([own.alt] if own else [])])
    return PictureView("cover.jpg", "image/jpeg", alt, (_WIDTH, _HEIGHT), lambda: data)


def _painted(book: Ebook, names: Sequence[str], own: PictureView | None, layout: str) -> bytes:
    page = Image.new("RGB", (_WIDTH, _HEIGHT), _PAPER if layout == "inset" else _NIGHT)
    if own is None:
        _ornament(page, book)
    else:
        _picture(page, own, fills=layout == "full")
    theme = book.c.theme
    ink = theme.colour if layout == "inset" else _PAPER
    for texts, first, band, size in (
        ([book.title], theme.display, (_MARGIN, _HEAD - 30), 150),
        (names, theme.text, (_FOOT + 30, _HEIGHT - 50), 58),
    ):
        if face := _face_for("".join(texts), [first, *fonts.families_for(theme)]):
            _letter(page, texts, band, face, size, ink)
    page.save(saved := BytesIO(), "JPEG", quality=80)
    return saved.getvalue()


def _picture(page: Image.Image, shown: PictureView, fills: bool) -> None:
    with Image.open(BytesIO(for_screens(shown))) as opened:
        art = opened.convert("RGBA")
    if not fills:
        art = ImageOps.contain(art, (_WIDTH - 2 * _MARGIN, _FOOT - _HEAD))
        page.paste(art, ((_WIDTH - art.width) // 2, (_HEAD + _FOOT - art.height) // 2), art)
        return
    art = ImageOps.fit(art, page.size)
    page.paste(art, mask=art)
    shade = ImageDraw.Draw(page, "RGBA")
    for top, bottom in ((0, _HEAD), (_FOOT, _HEIGHT)):
        shade.rectangle((0, top, _WIDTH, bottom), _NIGHT + "a0")


def _ornament(page: Image.Image, book: Ebook) -> None:
    """Drawn at twice its size, since Pillow's lines are not smooth."""
    side, colour = _FOOT - _HEAD, book.c.theme.colour
    scale = 2 * side / SIZE
    art = Image.new("L", (2 * side, 2 * side))
    pen = ImageDraw.Draw(art)
    for points, width in strokes(book.c.theme, book.title):
        scaled = [(x * scale, y * scale) for x, y in points]
        if width:
            pen.line(scaled, 255, max(1, round(width * scale * book.c.theme.look.pen_weight)))
        else:
            pen.polygon(scaled, 255)
    page.paste(colour, ((_WIDTH - side) // 2, _HEAD), art.reduce(2))


def _face_for(words: str, families: list[Typeface]) -> bytes | None:
    """The first font that can set them all. With none, they are left to the title page."""
    needed = {ord(each) for each in words if not each.isspace()}
    faces = (next(iter(fonts.font_files([each]).values()))() for each in families)
    return next((e for e in faces if needed <= _characters(e)), None)


@lru_cache(maxsize=16)
def _characters(face: bytes) -> set[int]:
    return set(TTFont(BytesIO(face)).getBestCmap())


def _letter(
    page: Image.Image, texts: Sequence[str], band: tuple[int, int], face: bytes, most: int, ink: str
) -> None:
    """As large as fits."""
    (top, bottom), room = band, _WIDTH - 2 * _MARGIN
    for size in range(most, 20, -6):
        font = ImageFont.truetype(BytesIO(face), size)
        lines = [line for text in texts for line in _wrapped(text, font, room)]
        height = len(lines) * size * _LEADING
        if height <= bottom - top and all(font.getlength(each) <= room for each in lines):
            break
    for number, line in enumerate(lines):
        y = (top + bottom - height) / 2 + (number + 0.5) * size * _LEADING
        ImageDraw.Draw(page).text((_WIDTH / 2, y), line, ink, font, anchor="mm")


def _wrapped(text: str, font: ImageFont.FreeTypeFont, room: int) -> Iterator[str]:
    line = ""
    for word in text.split():
        if line and font.getlength(f"{line} {word}") > room:
            yield line
            line = ""
        line = f"{line} {word}".lstrip()
    yield line
