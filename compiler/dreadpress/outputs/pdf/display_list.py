"""What is painted on a laid-out page: each run of words and each patch of colour, in order.

Like the proof, this walks WeasyPrint's boxes. It follows the painting order of CSS 2, appendix E.
"""

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace
from itertools import count
from math import hypot, inf
from typing import Any
from xml.etree.ElementTree import Element

from fontTools.misc.transform import Identity, Transform

from dreadpress.art.lettering import text_width
from dreadpress.geometry import Box
from dreadpress.outputs.pdf.greys import grey_of

SVG = "{http://www.w3.org/2000/svg}"
_POINTS_PER_PIXEL = 0.75
# In ems: the height of small letters, and the width of a space.
_BODY, _SPACE = 0.5, 1 / 3
# What one stacking context paints, from the bottom up.
_BLOCKS, _FLOATS, _INLINES, _POSITIONED = range(4)
_THICK_BORDER = 4  # pixels
Order = tuple[tuple[float, ...], ...]


@dataclass(frozen=True, slots=True)
class Words:
    """`body` holds its small letters, before `matrix` puts them on the page at `area`."""

    text: str
    element: Element
    body: Box
    matrix: Transform
    area: Box
    points: float
    order: Order
    clip: Box
    grey: float | None = None  # not known inside a drawing
    opacity: float = 1
    spacing: float = 0  # between letters, in ems


@dataclass(frozen=True, slots=True)
class Patch:
    """`area` is what is seen of its `body`. A picture has no one `grey`."""

    body: Box
    matrix: Transform
    area: Box
    order: Order
    grey: float | None
    opacity: float
    element: Element | None


@dataclass(frozen=True, slots=True)
class _State:
    """`stack` is the order of the stacking context, and `layer` of what is painted as if one."""

    clip: Box
    matrix: Transform = Identity
    opacity: float = 1
    stack: Order = ()
    layer: Order = ()


class DisplayList:
    def __init__(self, page_box: Any) -> None:
        from weasyprint.formatting_structure import boxes

        self._kinds, self._turns = boxes, count()
        self.words: list[Words] = []
        self.patches: list[Patch] = []
        paper = Box(0, 0, page_box.margin_width(), page_box.margin_height())
        state = _State(paper)
        for turn, background in enumerate((page_box.background, page_box.canvas_background)):
            self._background(background, paper, None, state, ((-inf, turn),))
        for child in page_box.children:
            self._add(child, state)

    def _add(self, box: Any, state: _State) -> None:
        box = getattr(box, "_box", box)  # what is placed absolutely has a stand-in
        kinds, turn = self._kinds, next(self._turns)
        if isinstance(box, kinds.TextBox):
            if box.text.strip():
                self._text(box, state, (*state.layer, (0, _INLINES, turn)))
            return
        if not isinstance(box, kinds.LineBox):
            outer, state = state, self._inside(box, state, turn)
            phase = _INLINES if isinstance(box, kinds.InlineLevelBox) else _BLOCKS
            own = (0, phase, turn) if state is outer else (-inf,)
            self._decoration(box, state, (*state.layer, own))
        if isinstance(box, kinds.ReplacedBox):
            self._picture(box, state, (*state.layer, (0, _INLINES, turn)))
        for child in getattr(box, "children", ()):
            self._add(child, state)

    def _inside(self, box: Any, state: _State, turn: int) -> _State:
        style = box.style
        is_positioned, clips = style["position"] != "static", style["overflow"] != "visible"
        is_stacked = (is_positioned or box.is_grid_item) and style["z_index"] != "auto"
        if is_stacked or clips or style["opacity"] < 1 or box.transformation_matrix:
            height = 0 if style["z_index"] == "auto" else style["z_index"]
            order = (*state.stack, (height, _POSITIONED, turn))
            opacity = state.opacity * style["opacity"]
            state = replace(state, stack=order, layer=order, opacity=opacity)
        elif is_positioned:
            state = replace(state, layer=(*state.stack, (0, _POSITIONED, turn)))
        elif box.is_floated():
            state = replace(state, layer=(*state.layer, (0, _FLOATS, turn)))
        if box.transformation_matrix:
            state = replace(state, matrix=state.matrix.transform(box.transformation_matrix.values))
        for window in _windows(box) if clips or is_positioned else ():
            state = replace(state, clip=state.clip.overlap(window.transformed(state.matrix)))
        return state

    def _decoration(self, box: Any, state: _State, order: Order) -> None:
        from weasyprint.draw.color import get_color

        if box.background:
            self._background(box.background, _border_box(box), box.element, state, order)
        for side in ("left", "top", "right", "bottom"):
            width = getattr(box, f"border_{side}_width", 0)
            if width > _THICK_BORDER and box.style[f"border_{side}_style"] == "solid":
                colour, edge = get_color(box.style, f"border_{side}_color"), _edge(box, side, width)
                self._patch(edge, box.element, state, order, grey_of(colour), colour.alpha)

    def _background(
        self, background: Any, area: Box, element: Element | None, state: _State, order: Order
    ) -> None:
        if background and background.color.alpha:
            colour = background.color
            self._patch(area, element, state, order, grey_of(colour), colour.alpha)
        for layer in (each for each in background.layers if each.image) if background else ():
            x, y, *_ = layer.positioning_area
            (across, down), (width, height) = layer.position, layer.size
            once = Box(x + across, y + down, x + across + width, y + down + height)
            is_tiled = layer.repeat != ("no-repeat", "no-repeat")
            self._patch(area if is_tiled else area.overlap(once), element, state, order)

    def _patch(
        self,
        area: Box,
        element: Element | None,
        state: _State,
        order: Order,
        grey: float | None = None,
        alpha: float = 1,
    ) -> None:
        shown = area.transformed(state.matrix).overlap(state.clip)
        if not shown.is_empty:
            opacity = alpha * state.opacity
            self.patches.append(Patch(area, state.matrix, shown, order, grey, opacity, element))

    def _text(self, box: Any, state: _State, order: Order) -> None:
        style, size = box.style, box.style["font_size"]
        left, base = box.position_x, box.position_y + box.baseline
        width = box.width - (size * _SPACE if box.text.endswith(" ") else 0)
        body = Box(left, base - size * _BODY, left + max(width, 0), base)
        is_visible, spacing = style["visibility"] == "visible", style["letter_spacing"]
        self.words.append(
            Words(
                *(box.text.strip(), box.element, body, state.matrix),
                area=body if state.matrix is Identity else body.transformed(state.matrix),
                points=_points(size, state.matrix),
                order=order,
                clip=state.clip,
                grey=grey_of(style["color"]),
                opacity=state.opacity * style["color"].alpha if is_visible else 0,
                spacing=0 if spacing == "normal" or not size else spacing / size,
            )
        )

    def _picture(self, box: Any, state: _State, order: Order) -> None:
        """The labels of our own drawings are words. A writer's picture is only a patch."""
        from weasyprint.layout.replaced import replacedbox_layout

        width, height, x, y = replacedbox_layout(box)
        is_visible = box.style["visibility"] == "visible"
        if box.element.tag != f"{SVG}svg":
            if is_visible:
                self._patch(Box(x, y, x + width, y + height), box.element, state, order)
            return
        *_, across, down = map(float, box.element.get("viewBox").split())
        scale = min(width / across, height / down)
        corner = x + (width - across * scale) / 2, y + (height - down * scale) / 2
        placed = state.matrix.translate(*corner).scale(scale)
        clip = state.clip.overlap(Box(x, y, x + width, y + height).transformed(state.matrix))
        for label, matrix, size in _labels(box.element, placed, box.style["font_size"]):
            body = _label_body(label, size)
            self.words.append(
                Words(
                    *(label.text or "", label, body, matrix, body.transformed(matrix)),
                    points=_points(size, matrix),
                    order=order,
                    clip=clip,
                    opacity=state.opacity if is_visible else 0,
                )
            )


def _points(size: float, matrix: Transform) -> float:
    """Type that is squeezed either way is as small as its lesser measure."""
    scale = min(hypot(matrix.xx, matrix.xy), hypot(matrix.yx, matrix.yy))
    return size * scale * _POINTS_PER_PIXEL


def _border_box(box: Any) -> Box:
    x, y = box.border_box_x(), box.border_box_y()
    return Box(x, y, x + box.border_width(), y + box.border_height())


def _edge(box: Any, side: str, width: float) -> Box:
    left, top, right, bottom = _border_box(box)
    return {
        "left": Box(left, top, left + width, bottom),
        "top": Box(left, top, right, top + width),
        "right": Box(right - width, top, right, bottom),
        "bottom": Box(left, bottom - width, right, bottom),
    }[side]


def _windows(box: Any) -> Iterator[Box]:
    """What `overflow` and `clip` leave to be seen of it."""
    whole = _border_box(box)
    if box.style["overflow"] != "visible":
        yield whole
    if box.is_absolutely_positioned() and box.style["clip"]:
        top, right, bottom, left = box.style["clip"]
        origins = (whole.left, whole.top) * 2
        sides = zip((left, top, right, bottom), origins, whole, strict=True)
        yield Box(*(usual if by == "auto" else origin + by for by, origin, usual in sides))


def _labels(
    element: Element, matrix: Transform, size: float
) -> Iterator[tuple[Element, Transform, float]]:
    """Our drawings move their labels, but never turn or stretch them."""
    size = float(element.get("font-size", size))
    if moved := re.fullmatch(r"translate\((\S+) (\S+)\)", element.get("transform", "")):
        matrix = matrix.translate(*map(float, moved.groups()))
    if element.tag == f"{SVG}text" and (element.text or "").strip():
        yield element, matrix, size
    for child in element:
        yield from _labels(child, matrix, size)


def _label_body(label: Element, size: float) -> Box:
    x, y = float(label.get("x", 0)), float(label.get("y", 0))
    width = text_width(label.text or "", size, bold=label.get("font-weight") == "700")
    left = x - width * {"start": 0, "middle": 0.5, "end": 1}[label.get("text-anchor", "start")]
    return Box(left, y - size * _BODY, left + width, y)
