"""The labels of drawings: how wide they are, where they wrap, and their SVG."""

from functools import cache, lru_cache

from markupsafe import Markup

from dreadpress.art.svg import element
from dreadpress.bundled import TEMPLATES

_FAMILIES = "dp-sans, dp-alegreya, dp-garamond, dp-symbols, dp-own"
# In ems: a letter that another font must supply, and a figure, which a browser may set wider.
_UNKNOWN, _FIGURE = 1.1, 0.52


def label(
    words: str,
    x: float,
    y: float,
    size: float,
    fill: str,
    anchor: str = "middle",
    bold: bool = False,
) -> Markup:
    return element(
        "text",
        words,
        x=x,
        y=y,
        text_anchor=anchor,
        font_family=_FAMILIES,
        font_size=size,
        font_weight="700" if bold else "400",
        fill=fill,
    )


def text_width(words: str, size: float, bold: bool = False) -> float:
    advances = _advances(bold)
    return size * sum(advances.get(letter, _UNKNOWN) for letter in words)


@lru_cache(maxsize=4096)
def wrapped(words: str, width: float, size: float, bold: bool = False, most: int = 4) -> list[str]:
    """A word is broken only if it fills a line, and the end is cut only past `most` lines."""
    lines = [""]
    for word in filter(None, words.replace("\n", " ").split(" ")):
        if lines[-1] and text_width(f"{lines[-1]} {word}", size, bold) > width:
            lines.append("")
        for letter in f" {word}" if lines[-1] else word:
            if text_width(lines[-1] + letter, size, bold) > width:
                lines.append("")
            lines[-1] += letter
    if lines[most:]:
        rest = " ".join(lines[most - 1 : most + 1])
        while rest and text_width(f"{rest}…", size, bold) > width:
            rest = rest[:-1]
        lines[most - 1] = f"{rest.rstrip()}…"
    return lines[:most]


@cache
def _advances(bold: bool) -> dict[str, float]:
    from fontTools.ttLib import TTFont

    with TTFont(TEMPLATES / f"fonts/AlegreyaSans-{'Bold' if bold else 'Regular'}.ttf") as font:
        em, metrics = font["head"].unitsPerEm, font["hmtx"]
        found = {chr(code): metrics[name][0] / em for code, name in font.getBestCmap().items()}
    return found | dict.fromkeys("0123456789", _FIGURE)
