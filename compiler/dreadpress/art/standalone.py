"""A drawing as files of its own, which have neither our fonts nor our stylesheet."""

from collections.abc import Iterable, Iterator
from xml.etree import ElementTree

from dreadpress.art.lettering import text_width
from dreadpress.art.svg import Point, element, number

_SVG = "http://www.w3.org/2000/svg"
# Pixels to a unit, at which the lettering is about as large as a page's.
_SCALE = 1.3
# A pinned map's width, a pin's radius, and the room around the map.
_MAP, _PIN, _EDGE = 800, 18, 24


def standalone(drawn: str) -> Iterator[tuple[str, bytes]]:
    """Each sheet's text alternative, and its SVG. It has white paper, for a dark page."""
    unqualified = str(drawn).replace(f' xmlns="{_SVG}"', "")
    for sheet in ElementTree.fromstring(f"<sheets>{unqualified}</sheets>"):
        _, _, width, height = sheet.attrib["viewBox"].split()
        sheet.attrib = {
            "xmlns": _SVG,
            "viewBox": sheet.attrib["viewBox"],
            "width": number(float(width) * _SCALE),
            "height": number(float(height) * _SCALE),
        }
        sheet.insert(1, ElementTree.Element("rect", width=width, height=height, fill="#fff"))
        for label in sheet.iter("text"):
            _fit(label)
        words = ". ".join(filter(None, (sheet.findtext("title"), sheet.findtext("desc"))))
        yield words, ElementTree.tostring(sheet, "utf-8")


def pinned(picture: str, ratio: float, pins: Iterable[tuple[str, Point]]) -> bytes:
    """The picture at a `data:` address, with each key at so many percent across and down."""
    height = _MAP / ratio
    marks = []
    for key, (across, down) in pins:
        x, y, half = _MAP * across / 100, height * down / 100, _PIN * max(1, 0.4 * len(key) + 0.2)
        box = {"x": x - half, "y": y - _PIN, "width": 2 * half, "height": 2 * _PIN, "rx": _PIN}
        marks += [
            element("rect", stroke="#fff", stroke_width=2, **box),
            element("text", key, x=x, y=y + _PIN * 0.42, fill="#fff"),
        ]
    return element(
        "svg",
        element("rect", width=_MAP, height=height, fill="#fff"),
        element("image", href=picture, width=_MAP, height=height, preserveAspectRatio="none"),
        element("g", *marks, style=f"font: bold {_PIN * 1.2:g}px sans-serif", text_anchor="middle"),
        xmlns=_SVG,
        width=_MAP,
        # A pin may overhang the edge.
        viewBox=" ".join(map(number, (-_EDGE, -_EDGE, _MAP + 2 * _EDGE, height + 2 * _EDGE))),
    ).encode()


def _fit(label: ElementTree.Element) -> None:
    """Whatever font it is given, it takes the room that was measured for ours."""
    is_bold = label.get("font-weight") == "700"
    width = text_width(label.text or "", float(label.attrib["font-size"]), is_bold)
    label.attrib |= {
        "font-family": "Alegreya Sans, Calibri, Carlito, Arial Narrow, sans-serif",
        "textLength": number(width),
        "lengthAdjust": "spacingAndGlyphs",
    }
