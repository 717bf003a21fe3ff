"""A drawing as files of its own, which have neither our fonts nor our stylesheet."""

from collections.abc import Iterator
from xml.etree import ElementTree

from dreadpress.art.lettering import text_width
from dreadpress.art.svg import number

_SVG = "http://www.w3.org/2000/svg"
# Pixels to a unit, at which the lettering is about as large as a page's.
_SCALE = 1.3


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


def _fit(label: ElementTree.Element) -> None:
    """Whatever font it is given, it takes the room that was measured for ours."""
    is_bold = label.get("font-weight") == "700"
    width = text_width(label.text or "", float(label.attrib["font-size"]), is_bold)
    label.attrib |= {
        "font-family": "Alegreya Sans, Calibri, Carlito, Arial Narrow, sans-serif",
        "textLength": number(width),
        "lengthAdjust": "spacingAndGlyphs",
    }
