"""Goes through an SVG as a browser draws it, and takes out all that leaves no mark.

A part that might be seen is kept.
"""

from collections.abc import Callable, Iterable
from contextlib import suppress
from typing import NamedTuple
from xml.etree.ElementTree import Element

from fontTools.misc.transform import Identity, Transform

from dreadpress.geometry import Box
from dreadpress.loading.images import svg_geometry as geometry
from dreadpress.loading.images import svg_text
from dreadpress.loading.images.svg_cascade import INITIAL, computed, fraction, ink, is_visible
from dreadpress.loading.images.svg_names import SVG, Ids, tag_of, take_out, urls_in
from dreadpress.loading.images.svg_styles import MARKERS, CssStyle

_MARKED = ("path", "line", "polyline", "polygon")
_SHAPES = (*_MARKED, "rect", "circle", "ellipse")
_GRADIENTS = ("linearGradient", "radialGradient")
_RESOURCES = (*_GRADIENTS, "pattern", "clipPath", "mask", "marker")
_FAINTEST_TEXT = 0.01  # shapes this faint are kept, since shadows are built up from them


class _Context(NamedTuple):
    style: CssStyle
    opacity: float = 1
    window: Box | None = None  # what can be seen, on the page, if we know where we are on it
    matrix: Transform = Identity
    is_clip: bool = False  # an outline counts, whatever its paint
    is_measured: bool = False  # something is fitted to the bounding box of all that is here


def drop_hidden(root: Element, styles: dict[Element, CssStyle], ids: Ids) -> None:
    walk = _Walk(root, styles, ids)
    walk.draw_all()
    walk.prune()


class _Walk:
    def __init__(self, root: Element, styles: dict[Element, CssStyle], ids: Ids) -> None:
        self.root, self.styles, self.ids = root, styles, ids
        self.parents = {child: parent for parent in root.iter() for child in parent}
        self.kept = {root}
        self.wanted: list[Element] = []  # gradients, masks and the like, yet to be gone through
        self.spacers: dict[Element, Box] = {}
        self.texts: dict[Element, dict[Element, CssStyle]] = {}
        self.worded: set[Element] = set()  # those whose own words are seen

    def draw_all(self) -> None:
        window = None
        with suppress(ValueError):
            if geometry.placement(self.root, self.styles[self.root]) == Identity:
                window = geometry.page(self.root, self.styles[self.root])
        self._draw(self.root, _Context(INITIAL, window=window))
        done = set()
        while self.wanted:
            if (resource := self.wanted.pop()) not in done:
                done.add(resource)
                self._draw_resource(resource)

    def prune(self) -> None:
        for text, laid_out in self.texts.items():
            self.kept |= svg_text.blank(text, laid_out, self.worded)
        for element, box in self.spacers.items():
            if element not in self.kept:
                _make_spacer(element, box)
        for element in [*self.kept, *self.spacers]:
            self.kept.add(element)
            while (element := self.parents.get(element, self.root)) not in self.kept:
                self.kept.add(element)
        lettered = {element for laid_out in self.texts.values() for element in laid_out}
        for element in self.kept:
            take_out(element, set(element) - self.kept)
            if element not in lettered:
                element.text = None
                for child in element:
                    child.tail = None

    def _lineage(self, element: Element) -> list[Element]:
        """From the root down to the element."""
        above = self._lineage(self.parents[element]) if element in self.parents else []
        return [*above, element]

    def _draw_resource(self, resource: Element) -> None:
        """It inherits from where it stands, and not from what uses it."""
        style = INITIAL
        for element in self._lineage(resource):
            style = computed(self.styles[element], style)
        self.kept.add(resource)
        self._want(style.get(name, "") for name in ("clip-path", "mask"))
        template = self.ids.linked(resource)
        if template is not None and tag_of(template) in _RESOURCES:
            self.wanted.append(template)
        for child in resource:
            if tag_of(resource) not in _GRADIENTS:
                self._draw(child, _Context(style, is_clip=tag_of(resource) == "clipPath"))
            elif tag_of(child) == "stop":
                self.kept.add(child)

    def _draw(self, element: Element, outer: _Context, is_used: bool = False) -> bool:
        """Whether it leaves a mark here. It may yet leave one where else it is used."""
        tag = tag_of(element)
        style = computed(self.styles[element], outer.style)
        if style.get("display") == "none" or (tag == "symbol" and not is_used):
            return False
        context = self._inside(element, style, outer)
        if tag == "text":
            drawn = self._draw_text(element, context)
        elif tag in _SHAPES:
            drawn = self._draw_shape(element, context)
        elif tag == "use":
            used = self.ids.linked(element)
            drawn = used is not None and self._draw(used, context, is_used=True)
        elif tag in ("svg", "g", "symbol"):
            marks = [self._draw(child, context) for child in element]
            drawn = any(marks) if marks else bool(_paints(context))
        else:
            return False
        if drawn:
            self.kept.add(element)
            painted_here = () if tag in _SHAPES else ("fill", "stroke")
            self._want(
                style[name]
                for name in ("clip-path", "mask", "mask-image", *painted_here)
                if name in self.styles[element] and name in style
            )
        return drawn

    def _inside(self, element: Element, style: CssStyle, outer: _Context) -> _Context:
        window, matrix = outer.window, outer.matrix
        if window and element is not self.root:
            try:
                matrix = matrix.transform(geometry.placement(element, style))
                if tag_of(element) in ("use", "svg"):
                    matrix = matrix.transform(geometry.offset(element, style))
                else:
                    window = self._clipped(window, style, matrix)
            except (ValueError, OverflowError):
                window = None
            if "viewBox" in element.attrib:
                window = None
        if style.get("filter", "none") != "none":  # a shadow may fall anywhere
            window = None
        opacity = outer.opacity * fraction(style.get("opacity", "1"))
        if matrix.xx * matrix.yy == matrix.xy * matrix.yx:
            opacity = 0
        is_measured = outer.is_measured or (
            tag_of(element) not in _SHAPES and self._fits_to_box(style)
        )
        return _Context(style, opacity, window, matrix, outer.is_clip, is_measured)

    def _clipped(self, window: Box, style: CssStyle, matrix: Transform) -> Box:
        clip = self._named(style.get("clip-path", ""))
        if clip is None or tag_of(clip) != "clipPath" or len(clip) != 1:
            return window
        if clip.get("clipPathUnits") == "objectBoundingBox":
            return window
        with suppress(ValueError):
            shape = clip[0]
            for element in (clip, shape):
                matrix = matrix.transform(geometry.placement(element, self.styles[element]))
            if (used := self.ids.linked(shape)) is not None and tag_of(shape) == "use":
                matrix = matrix.transform(geometry.offset(shape, self.styles[shape]))
                matrix = matrix.transform(geometry.placement(used, self.styles[used]))
                shape = used
            if self._is_in_force(clip):
                box = geometry.outline(shape, self.styles[shape])
                return window.overlap(box.transformed(matrix))
        return window

    def _is_in_force(self, clip: Element) -> bool:
        """Programs differ over a clip path that stands in a hidden layer."""
        layers = self._lineage(clip)[1:]
        return all(self.styles[each].get("display", "").lower() != "none" for each in layers)

    def _fits_to_box(self, style: CssStyle) -> bool:
        clip, mask = self._named(style.get("clip-path", "")), self._named(style.get("mask", ""))
        return (
            style.get("transform-box", "view-box") != "view-box"
            or (clip is not None and clip.get("clipPathUnits") == "objectBoundingBox")
            or (mask is not None and mask.get("maskContentUnits") == "objectBoundingBox")
            or (mask is not None and mask.get("maskUnits") != "userSpaceOnUse")
        )

    def _draw_shape(self, shape: Element, context: _Context) -> bool:
        style, paints = context.style, _paints(context)
        if tag_of(shape) == "line":
            paints.pop("fill", None)
        markers = []
        if tag_of(shape) in _MARKED and is_visible(style) and context.opacity > 0:
            markers = [style[name] for name in MARKERS if urls_in(style.get(name, ""))]
        if markers or (paints and not _is_shape_outside(shape, context)):
            self._want([*paints.values(), *markers])
            return True
        if context.is_measured:
            with suppress(ValueError):
                self.spacers[shape] = geometry.outline(shape, style)
        return False

    def _draw_text(self, text: Element, context: _Context) -> bool:
        contexts = {text: context}
        for element in text.iter():
            if tag_of(element) == "tspan" and (outer := contexts.get(self.parents[element])):
                style = computed(self.styles[element], outer.style)
                if style.get("display") != "none":
                    opacity = outer.opacity * fraction(style.get("opacity", "1"))
                    contexts[element] = outer._replace(style=style, opacity=opacity)
        laid_out = {element: each.style for element, each in contexts.items()}
        if _is_outside(lambda: svg_text.reach(text, laid_out), context):
            return False
        drawn = False
        for run in svg_text.runs(text, laid_out):
            style, paints = laid_out[run.owner], _paints(contexts[run.owner], _FAINTEST_TEXT)
            is_ruled = style.get("text-decoration", "none") != "none"
            if paints and style["font-size"] != "0.0" and (run.words.strip() or is_ruled):
                drawn = True
                self.worded.add(run.owner)
                self.kept.add(run.owner)
                self._want(paints.values())
        if drawn:
            self.texts.setdefault(text, {}).update(laid_out)
        return drawn

    def _named(self, value: str) -> Element | None:
        names = urls_in(value)
        return self.ids.first(names[0]) if names else None

    def _want(self, values: Iterable[str]) -> None:
        for value in values:
            for name in urls_in(value):
                resource = self.ids.first(name)
                if resource is not None and tag_of(resource) in _RESOURCES:
                    self.wanted.append(resource)


def _paints(context: _Context, faintest: float = 0) -> CssStyle:
    """Whichever of the fill and the stroke can be seen."""
    style = context.style
    if not is_visible(style):
        return {}
    if context.is_clip:
        return {"outline": ""}
    return {
        paint: style[paint]
        for paint in ("fill", "stroke")
        if ink(style, paint) * context.opacity > faintest
    }


def _is_shape_outside(shape: Element, context: _Context) -> bool:
    if tag_of(shape) == "path" and not _is_outside(lambda: geometry.path_start(shape), context):
        return False
    return _is_outside(lambda: geometry.outline(shape, context.style), context)


def _is_outside(outline: Callable[[], Box], context: _Context) -> bool:
    style = context.style
    if context.window is None or style.get("vector-effect", "none") != "none":
        return False
    if style.get("text-shadow", "none") != "none":
        return False
    try:
        margin = 0.0
        if ink(style, "stroke"):
            mitre = max(2, float(style.get("stroke-miterlimit", "4")))
            margin = geometry.length(style.get("stroke-width", "1")) * mitre / 2
        box = outline().grown(margin, margin).transformed(context.matrix)
    except ValueError:
        return False
    return box.overlap(context.window).is_empty


def _make_spacer(shape: Element, box: Box) -> None:
    """An unseen shape that sets a group's size is kept as an empty box."""
    shape.tag = f"{SVG}rect"
    shape.attrib = {key: value for key, value in shape.items() if key == "transform"} | {
        "x": str(box.left),
        "y": str(box.top),
        "width": str(box.right - box.left),
        "height": str(box.bottom - box.top),
        "fill": "none",
        "stroke": "none",
    }
