"""Tiny fonts, with a GM's words wherever a font can hold words."""

from io import BytesIO

from fontTools.fontBuilder import FontBuilder
from fontTools.pens.t2CharStringPen import T2CharStringPen
from fontTools.pens.ttGlyphPen import TTGlyphPen
from fontTools.ttLib import newTable
from fontTools.ttLib.sfnt import WOFFFlavorData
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
