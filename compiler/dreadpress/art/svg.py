"""Writes SVG elements. Numbers are rounded, so that the bytes are the same on every machine."""

from collections.abc import Iterable

from markupsafe import Markup, escape

Point = tuple[float, float]


def number(value: float) -> str:
    return f"{round(value, 1) + 0:g}"


def element(tag: str, *children: str, **attributes: str | float) -> Markup:
    """`stroke_width` becomes `stroke-width`, and `class_` becomes `class`."""
    written = ""
    for key, value in attributes.items():
        text = escape(value) if isinstance(value, str) else f"{round(value, 2):g}"
        written += f' {key.rstrip("_").replace("_", "-")}="{text}"'
    return Markup(f"<{tag}{written}>{Markup().join(children)}</{tag}>")


def through(points: Iterable[Point]) -> str:
    """Path data for a line through these points."""
    data = "L".join([f"{x:.1f} {y:.1f}" for x, y in points])
    return "M" + data.replace("-0.0", "0").replace(".0", "")  # as `number` gives each, but sooner


def drawing(width: float, height: float, title: str, *children: str, **more: str) -> Markup:
    return element(
        "svg",
        element("title", title),
        *children,
        xmlns="http://www.w3.org/2000/svg",
        viewBox=f"0 0 {number(width)} {number(height)}",
        **{"role": "img", **more},
    )


def stroke(d: str, colour: str, width: float, dashes: str = "none", class_: str = "") -> Markup:
    return element(
        "path",
        d=d,
        fill="none",
        stroke=colour,
        stroke_width=width,
        stroke_dasharray=dashes,
        class_=class_,
    )
