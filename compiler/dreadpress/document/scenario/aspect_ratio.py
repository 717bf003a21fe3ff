"""How wide a picture is for its height."""

import re
from xml.etree import ElementTree

from dreadpress.views.shapes.common import PictureView

_NUMBER = r"\d*\.?\d+(?:[eE][-+]?\d+)?"
_PIXELS = {"": 1, "px": 1, "pt": 96 / 72, "pc": 16, "in": 96, "cm": 96 / 2.54, "mm": 96 / 25.4}


def aspect_ratio(picture: PictureView) -> float | None:
    """None for an SVG that does not say."""
    if picture.pixels:
        return picture.pixels[0] / picture.pixels[1]
    root = ElementTree.fromstring(picture.read())
    stated = [_pixels(root.get(side, "")) for side in ("width", "height")]
    viewed = [float(each) for each in re.findall(_NUMBER, root.get("viewBox", ""))[2:]]
    return next((s[0] / s[1] for s in (stated, viewed) if len(s) == 2 and all(s)), None)


def _pixels(length: str) -> float:
    found = re.fullmatch(rf"({_NUMBER})([a-z]*)", length.strip().lower())
    return float(found[1]) * _PIXELS.get(found[2], 0) if found else 0
