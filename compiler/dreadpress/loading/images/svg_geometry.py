"""Where the parts of an SVG lie. What cannot be told for sure raises `ValueError`."""

import re
from functools import lru_cache
from math import radians
from xml.etree.ElementTree import Element

from fontTools.misc.transform import Identity, Transform
from fontTools.pens.boundsPen import BoundsPen
from fontTools.svgLib.path import parse_path

from dreadpress.geometry import Box, around
from dreadpress.loading.images.svg_names import tag_of
from dreadpress.loading.images.svg_styles import CssStyle

_NUMBER = r"[-+]?(?:\d++\.?\d*+|\.\d++)(?:[eE][-+]?\d++)?"
_LENGTH = re.compile(rf"({_NUMBER})([a-z]*)")
_STEP = re.compile(r"[\s,]*+(\w++)\s*+\(([-+\d\s.,eE]*+)\)[\s,]*+")
_UNITS = {"": 1, "px": 1, "pt": 96 / 72, "pc": 16, "mm": 96 / 25.4, "cm": 96 / 2.54, "in": 96}
_CSS_GEOMETRY = {"x", "y", "cx", "cy", "r", "rx", "ry", "d", "width", "height"}
_CSS_TRANSFORMS = {"transform-origin", "transform-box", "rotate", "scale", "translate"}


def length(written: str, em: float | None = None) -> float:
    match = _LENGTH.fullmatch(written.strip().lower())
    if match and match[2] in _UNITS:
        return float(match[1]) * _UNITS[match[2]]
    if match and match[2] == "em" and em is not None:
        return float(match[1]) * em
    raise ValueError(written)


def lengths(written: str, em: float | None = None) -> list[float]:
    return [length(each, em) for each in written.replace(",", " ").split()]


def numbers(written: str) -> list[float]:
    return [float(each) for each in re.findall(_NUMBER, written)]


def placement(element: Element, style: CssStyle) -> Transform:
    """From the coordinates of what an element draws, to those of its parent."""
    written = element.get("transform", "").strip()
    if style.get("transform", "") != written or _CSS_TRANSFORMS & style.keys():
        raise ValueError(written)
    matrix, at = Identity, 0
    while at < len(written):
        step = _STEP.match(written, at)
        if not step:
            raise ValueError(written)
        matrix, at = matrix.transform(_step(step[1], numbers(step[2]))), step.end()
    return matrix


def offset(element: Element, style: CssStyle) -> Transform:
    """How far a `use`, or an inner `svg`, moves what it holds."""
    return Identity.translate(*_measures(element, style, "x", "y"))


def _step(name: str, arguments: list[float]) -> Transform:
    match name, arguments:
        case "matrix", [_, _, _, _, _, _]:
            return Transform(*arguments)
        case "translate", [_] | [_, _]:
            return Identity.translate(*arguments)
        case "scale", [_] | [_, _]:
            return Identity.scale(*arguments)
        case "rotate", [angle]:
            return Identity.rotate(radians(angle))
        case "rotate", [angle, x, y]:
            return Identity.translate(x, y).rotate(radians(angle)).translate(-x, -y)
        case "skewX", [angle]:
            return Identity.skew(radians(angle), 0)
        case "skewY", [angle]:
            return Identity.skew(0, radians(angle))
    raise ValueError(name)


def page(root: Element, style: CssStyle) -> Box:
    """The viewBox, with what shows beside it if the picture's size is of another shape."""
    if "viewBox" not in root.attrib:
        return Box(0, 0, length(root.get("width", "")), length(root.get("height", "")))
    x, y, width, height = numbers(root.get("viewBox", ""))
    if min(width, height) <= 0:
        raise ValueError(width, height)
    box = Box(x, y, x + width, y + height)
    try:
        wide, high = (length(style.get(k, root.get(k, ""))) for k in ("width", "height"))
        across, down = max(0, height * wide / high - width), max(0, width * high / wide - height)
    except (ValueError, ZeroDivisionError):
        return box
    if root.get("preserveAspectRatio", "xMidYMid").startswith("xMidYMid"):
        return box.grown(across / 2, down / 2)
    return box.grown(across, down)


def outline(element: Element, style: CssStyle) -> Box:
    """The bounding box of a shape, without its stroke."""
    match tag_of(element):
        case "rect":
            x, y, width, height = _measures(element, style, "x", "y", "width", "height")
            return around([(x, y), (x + width, y + height)])
        case "circle" | "ellipse":
            x, y, r, rx, ry = _measures(element, style, "cx", "cy", "r", "rx", "ry")
            return Box(x, y, x, y).grown(max(r, rx or ry), max(r, ry or rx))
        case "line":
            x1, y1, x2, y2 = _measures(element, style, "x1", "y1", "x2", "y2")
            return around([(x1, y1), (x2, y2)])
        case "polyline" | "polygon":
            points = numbers(element.get("points", ""))
            return around(zip(points[::2], points[1::2], strict=True))
        case "path" if "d" not in style:
            return _path_outline(element.get("d", ""))
    raise ValueError(element.tag)


def path_start(element: Element) -> Box:
    """The first point of a path, which is far quicker to find than its outline."""
    start = re.match(rf"\s*[Mm]\s*({_NUMBER})[\s,]*({_NUMBER})", element.get("d", ""))
    if not start:
        raise ValueError(element.tag)
    return around([(float(start[1]), float(start[2]))])


@lru_cache(maxsize=64)  # a path may be used many times
def _path_outline(path: str) -> Box:
    if re.search(r"\d\.[eE]|(?<![\d.])0\d", path) and "a" not in path.lower():
        raise ValueError(path)  # fontTools would read `1.e2` or `01` as two numbers
    pen = BoundsPen(None)
    try:
        parse_path(" ".join(path.split()), pen)
    except (ArithmeticError, LookupError, TypeError, AttributeError):
        raise ValueError(path) from None
    if pen.bounds is None:
        raise ValueError(path)
    return Box(*pen.bounds)


def _measures(element: Element, style: CssStyle, *names: str) -> list[float]:
    if _CSS_GEOMETRY & style.keys():
        raise ValueError(style)
    return [length(element.get(name, "0")) for name in names]
