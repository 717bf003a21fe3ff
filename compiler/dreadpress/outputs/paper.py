"""Reads sizes of paper and lengths, as people write them. All are given in millimetres."""

import re

from dreadpress.diagnostics import Refusal
from dreadpress.diagnostics.phrases import suggestion

INCH = 25.4
PAPERS = {
    "a3": "297x420mm",
    "a4": "210x297mm",
    "a5": "148x210mm",
    "a6": "105x148mm",
    "b5": "176x250mm",
    "letter": "8.5x11in",
    "half-letter": "5.5x8.5in",
    "legal": "8.5x14in",
    "us-trade": "6x9in",
    "royal": "156x234mm",
}
NARROWEST, SHORTEST, LARGEST = 100, 135, 450
_UNITS = {"mm": 1, "cm": 10, "in": INCH, "pt": INCH / 72}
_NUMBER = r"(\d{1,6}(?:[.,]\d{1,9})?|\.\d{1,9})"
_UNIT = f"({'|'.join(_UNITS)})"


def length(written: str) -> float | None:
    """None, if it is not one. Nought needs no unit."""
    found = re.fullmatch(f"{_NUMBER} *{_UNIT}", written.strip().lower())
    if found is None:
        return 0 if written.strip() == "0" else None
    return round(float(found[1].replace(",", ".")) * _UNITS[found[2]], 6)


def paper_size(written: str, folded: bool = False) -> tuple[float, float]:
    """The width and height of a page. One that is `folded` is half of the sheet."""
    name = written.strip().lower()
    found = re.fullmatch(f"{_NUMBER} *{_UNIT}? *[x×] *{_NUMBER} *{_UNIT}", PAPERS.get(name, name))
    if found is None:
        names = ", ".join(PAPERS)
        forms = f"Give a width, a height and a unit, as in 6x9in or 148x210mm, or one of: {names}."
        hint = forms if name[:1].isdigit() else suggestion(name, PAPERS, forms)
        raise Refusal("wrong-setting", f"`{written}` is not a size of paper", hint)
    width = length(found[1] + (found[2] or found[4])) or 0
    height = length(found[3] + found[4]) or 0
    if max(width, height) > LARGEST:
        hint = f"No side may be over {LARGEST} mm. Is the unit right?"
        raise Refusal("wrong-setting", f"{width:g} by {height:g} mm is too large a page", hint)
    if folded:
        width, height = max(width, height) / 2, min(width, height)
    if width < NARROWEST or height < SHORTEST:
        size = f"{width:g} by {height:g} mm{', which is half of that sheet,' if folded else ''}"
        hint = f"A page must be at least {NARROWEST} mm wide and {SHORTEST} mm high."
        raise Refusal("wrong-setting", f"{size} is too small a page", hint)
    return width, height
