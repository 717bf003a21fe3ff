"""Writes a font again with its shapes, its metrics and its licence, and no other words."""

import logging
import struct
import zlib
from io import BytesIO
from typing import Any

import brotli
from fontTools.pens.basePen import NullPen
from fontTools.ttLib import TTFont, newTable
from fontTools.ttLib.tables._g_l_y_f import Glyph
from fontTools.ttLib.woff2 import WOFF2DirectoryEntry

from dreadpress import limits
from dreadpress.diagnostics import Refusal, too_large

_NEEDED = {"cmap", "head", "hhea", "hmtx", "maxp", "OS/2", "post"}
_OUTLINES = {"glyf", "CFF ", "CFF2"}
_KEPT = {
    *_NEEDED,
    *_OUTLINES,
    *("loca", "cvt ", "fpgm", "prep", "gasp"),
    *("GDEF", "GPOS", "GSUB", "kern", "vhea", "vmtx", "VORG"),
    *("fvar", "gvar", "avar", "cvar", "HVAR", "MVAR"),
}
# Its copyright, its licence and that licence's address, which most licences say must stay.
_NOTICES = (0, 13, 14)
_CFF_WORDS = ("version", "Notice", "Copyright", "FullName", "FamilyName", "FontName", "Weight")
_NAME, _SPACE = "Own", "added.space"
# Drawing all of a Chinese font would take a minute.
_GLYPHS_TRIED = 1_000
# Where each kind of web font has the places of its metadata and its private data.
_METADATA = {b"wOFF": 24, b"wOF2": 28}
_HINT = "Use one TTF, OTF, WOFF or WOFF2 file, as its maker gave it."

logging.getLogger("fontTools").addHandler(logging.NullHandler())


def sanitise_font(source: bytes) -> tuple[bytes, list[int]]:
    """A TrueType or OpenType file, and the characters that it sets."""
    try:
        return _rewritten(TTFont(_unpackable(source), recalcBBoxes=False, recalcTimestamp=False))
    except Refusal:
        raise
    except Exception as error:  # on a damaged file, fontTools may raise anything
        raise Refusal("bad-font", "this is not a font, or it is damaged", _HINT) from error


def _unpackable(source: bytes) -> BytesIO:
    """fontTools would unpack a web font and its metadata, whatever they came to."""
    if (start := _METADATA.get(source[:4])) is None:
        return BytesIO(source)
    measure = _woff_size if source.startswith(b"wOFF") else _woff2_size
    if measure(source, struct.unpack_from(">H", source, 12)[0]) > limits.FONT_BYTES:
        past = f"this font unpacks to more than {limits.FONT_BYTES:,} bytes"
        raise too_large(past, "Use a subset of it, with only the scripts that you need.")
    bare = bytearray(source)
    bare[start : start + 20] = bytes(20)
    return BytesIO(bare)


def _woff_size(source: bytes, tables: int) -> int:
    size = 0
    for _, at, packed, whole, _ in struct.iter_unpack(">4sLLLL", source[44 : 44 + 20 * tables]):
        table = source[at : at + packed]
        if packed < whole:
            table = zlib.decompressobj().decompress(table, limits.FONT_BYTES + 1)
        if (size := size + max(len(table), packed)) > limits.FONT_BYTES:
            break
    return size


def _woff2_size(source: bytes, tables: int) -> int:
    directory = BytesIO(source[48:])
    for _ in range(tables):
        WOFF2DirectoryEntry().fromFile(directory)
    packed = directory.read(struct.unpack_from(">L", source, 20)[0])
    return len(brotli.Decompressor().process(packed, output_buffer_limit=limits.FONT_BYTES + 1))


def _rewritten(font: Any) -> tuple[bytes, list[int]]:
    tags = set(font.reader.keys())
    if not (tags >= _NEEDED and tags & _OUTLINES and font.getBestCmap()):
        raise Refusal("bad-font", "this font has no outlines of Unicode characters", _HINT)
    glyphs, characters = font.getGlyphSet(), sorted(font.getBestCmap())
    for glyph in font.getGlyphOrder()[:_GLYPHS_TRIED]:
        glyphs[glyph].draw(NullPen())
    for tag in tags - _KEPT - {"name"}:
        del font[tag]
    if ord(" ") not in characters:
        _add_space(font)
    _anonymise(font)
    font.flavor = font.flavorData = None
    font.save(saved := BytesIO())
    return saved.getvalue(), characters


def _add_space(font: Any) -> None:
    """A subset may have none, and the typesetter would print a box for it."""
    if "glyf" not in font or "fvar" in font:
        raise Refusal("bad-font", "this font has no space", _HINT)
    metrics = [font[tag] for tag in ("hmtx", "vmtx") if tag in font]
    font["glyf"][_SPACE] = Glyph()
    for each in metrics:
        each[_SPACE] = font["head"].unitsPerEm // 4, 0
    for table in (each for each in font["cmap"].tables if each.isUnicode() and each.format != 14):
        table.cmap[ord(" ")] = _SPACE


def _anonymise(font: Any) -> None:
    notices = {n: font["name"].getDebugName(n) for n in _NOTICES} if "name" in font else {}
    font["name"] = names = newTable("name")
    names.names = []
    for number, words in {1: _NAME, 2: "Regular", 4: _NAME, 6: _NAME, **notices}.items():
        if words:
            names.setName(words, number, 3, 1, 0x409)
    font["post"].formatType = 3.0  # which has no names of glyphs
    font["head"].created = font["head"].modified = 0
    font["OS/2"].achVendID = "    "
    if "CFF " in font:
        _anonymise_cff(font["CFF "].cff)


def _anonymise_cff(cff: Any) -> None:
    top = cff.topDictIndex[0]
    cff.fontNames = [_NAME]
    for each in (top, *getattr(top, "FDArray", ())):
        for key in (*_CFF_WORDS, "PostScript", "BaseFontName"):
            each.rawDict.pop(key, None)
            vars(each).pop(key, None)
    if not hasattr(top, "ROS"):  # or else its glyphs have only numbers
        names = {old: f"g{n}" if n else old for n, old in enumerate(top.charset)}
        strings = top.CharStrings
        strings.charStrings = {names[old]: each for old, each in strings.charStrings.items()}
        top.charset, top.Encoding = list(names.values()), "StandardEncoding"
