"""Draws an ISBN as the EAN-13 barcode that a shop scans."""

import re

from markupsafe import Markup

from dreadpress.art.svg import drawing, element
from dreadpress.labels import Labels

# In modules, each the width of the thinnest bar. The clear space at each side is part of the code.
_LEFT, _BARS, _RIGHT = 11, 95, 7
_HEIGHT, _GUARD_HEIGHT, _DIGITS = 64, 69, 74
# Where the middle of each digit is, from the first bar.
_PLACES = (-6, *range(7, 45, 7), *range(53, 92, 7))


def barcode(say: Labels, isbn: str) -> Markup:
    from barcode import EAN13

    digits = isbn.replace("-", "")
    [modules] = EAN13(digits, guardbar=True).build()
    bars = (
        element(
            "rect",
            x=_LEFT + bar.start(),
            width=len(bar[0]),
            height=_GUARD_HEIGHT if "G" in bar[0] else _HEIGHT,
        )
        for bar in re.finditer("[1G]+", modules)
    )
    numbers = (
        element("text", digit, x=_LEFT + place, y=_DIGITS, text_anchor="middle")
        for digit, place in zip(digits, _PLACES, strict=True)
    )
    lettered = element("g", *numbers, font_family="dp-typewriter", font_size=11)
    name = say("page.art.barcode", isbn=isbn)
    return drawing(_LEFT + _BARS + _RIGHT, _DIGITS + 1, name, element("g", *bars), lettered)
