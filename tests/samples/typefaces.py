"""Tiny fonts, with a GM's words wherever a font can hold words."""

import struct
from io import BytesIO

from fontTools.fontBuilder import FontBuilder
from fontTools.misc.psCharStrings import T2CharString
from fontTools.pens.t2CharStringPen import T2CharStringPen
from fontTools.pens.ttGlyphPen import TTGlyphPen
from fontTools.ttLib import TTFont, newTable
from fontTools.ttLib.sfnt import WOFFFlavorData
from fontTools.ttLib.tables.DefaultTable import DefaultTable
from fontTools.ttLib.woff2 import WOFF2FlavorData

LICENCE = "Free for any use"


def _square(pen, side):
    pen.moveTo((100, 0))
    for corner in ((100, side), (side, side), (side, 0)):
        pen.lineTo(corner)
    pen.closePath()
    return pen


def font(ending="ttf", letters="門鍵", secret="Zbutler", side=800):
    is_cff = ending == "otf"
    letters += " " if is_cff else ""  # one is added to a TrueType font that has none
    names = {ord(each): f"{secret}{n}" for n, each in enumerate(letters)}
    glyphs = [".notdef", *names.values()]
    made = FontBuilder(1000, isTTF=not is_cff)
    made.setupGlyphOrder(glyphs)
    made.setupCharacterMap(names)
    if is_cff:
        drawn = {g: _square(T2CharStringPen(1000, None), side).getCharString() for g in glyphs}
        made.setupCFF(secret, {"FullName": secret, "Notice": secret}, drawn, {})
    else:
        made.setupGlyf({g: _square(TTGlyphPen(None), side).glyph() for g in glyphs})
    made.setupHorizontalMetrics(dict.fromkeys(glyphs, (1000, 100)))
    made.setupHorizontalHeader(ascent=880, descent=-120)
    words = dict.fromkeys(("familyName", "psName", "description", "designer"), secret)
    made.setupNameTable({**words, "styleName": "Regular", "licenseDescription": LICENCE})
    made.setupOS2()
    made.setupPost()
    made.font["NOTE"] = newTable("NOTE")
    made.font["NOTE"].data = secret.encode()
    if ending.startswith("woff"):
        made.font.flavor = ending
        made.font.flavorData = WOFFFlavorData() if ending == "woff" else WOFF2FlavorData()
        made.font.flavorData.metaData = made.font.flavorData.privData = secret.encode()
    made.save(saved := BytesIO())
    return saved.getvalue()


def _saved(made):
    made.recalcBBoxes = False
    made.save(saved := BytesIO(), reorderTables=None)
    return saved.getvalue()


def font_of_every_character():
    """Its table of characters has one range, of four thousand million."""
    made = TTFont(BytesIO(font()))
    made["cmap"] = table = DefaultTable("cmap")
    table.data = struct.pack(">4HL2H6L", 0, 1, 3, 10, 12, 12, 0, 28, 0, 1, 0, 2**32 - 9, 1)
    return _saved(made)


def font_of_nested_calls():
    """Each of its subroutines calls the next twenty times."""
    made, first = TTFont(BytesIO(font("otf"))), -107
    cff = made["CFF "].cff
    for n in range(1, 10):
        calls = [first + n, "callgsubr"] * (20 if n < 9 else 0)
        cff.GlobalSubrs.append(T2CharString(program=[*calls, "return"]))
    cff.topDictIndex[0].CharStrings[".notdef"].setProgram([first, "callgsubr", "endchar"])
    return _saved(made)


def font_that_swells(ending, size):
    made = TTFont(BytesIO(font()))
    made["NOTE"].data, made.flavor = bytes(size), ending
    return _saved(made)
