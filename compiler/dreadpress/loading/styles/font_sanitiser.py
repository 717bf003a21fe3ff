"""Writes a font again with its shapes, its metrics and its licence, and no other words."""

import logging
from io import BytesIO
from typing import Any

from fontTools.ttLib import TTFont, newTable
from fontTools.ttLib.tables._g_l_y_f import Glyph

from dreadpress.diagnostics import Refusal
from dreadpress.loading.styles.font_sizes import check_characters, try_glyphs, unpackable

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
_HINT = "Use one TTF, OTF, WOFF or WOFF2 file, as its maker gave it."

logging.getLogger("fontTools").addHandler(logging.NullHandler())


def sanitise_font(source: bytes) -> tuple[bytes, list[int]]:
    """A TrueType or OpenType file, and the characters that it sets."""
    try:
        return _rewritten(TTFont(unpackable(source), recalcBBoxes=False, recalcTimestamp=False))
    except Refusal:
        raise
    except Exception as error:  # on a damaged file, fontTools may raise anything
        raise Refusal("bad-font", "this is not a font, or it is damaged", _HINT) from error


def _rewritten(font: Any) -> tuple[bytes, list[int]]:
    tags = set(font.reader.keys())
    if "cmap" in tags:
        check_characters(font.reader["cmap"])
    if not (tags >= _NEEDED and tags & _OUTLINES and font.getBestCmap()):
        raise Refusal("bad-font", "this font has no outlines of Unicode characters", _HINT)
    characters = sorted(font.getBestCmap())
    try_glyphs(font)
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
