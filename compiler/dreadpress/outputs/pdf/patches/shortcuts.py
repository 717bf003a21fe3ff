"""Saves WeasyPrint from working out again what it has worked out before. No page changes.

To fit, balance and number pages, it lays the same paragraphs out many times, and a game's packets
have their rules in common.
"""

import re
from collections.abc import Callable
from copy import copy
from types import SimpleNamespace
from typing import Any

from dreadpress.outputs.pdf.patches import Patches

_Function = Callable[..., Any]
# How many lines of text are remembered from one document to the next.
_MOST_LINES = 40_000
# WeasyPrint styles these for every element, and uses them only for list items and notes.
_SELDOM_USED = {
    *("marker", "footnote-call", "footnote-marker"),
    *("note-call", "note-marker", "note-callback"),
}
_POINT = r"[1-9]\d{0,3}(?:\.[1-9])? [1-9]\d{0,3}(?:\.[1-9])?"
_POLYLINE = re.compile(f"M({_POINT})L((?:{_POINT}L)*+{_POINT})")


class Shortcuts:
    """What is remembered for one stylesheet."""

    def __init__(self) -> None:
        self._styles: dict[object, Any] = {}
        self._lines: dict[object, Any] = {}

    def patches(self) -> Patches:
        if len(self._lines) > _MOST_LINES:
            self._styles.clear()
            self._lines.clear()
        return {
            "css.StyleFor.set_computed_styles": self._sharing_styles,
            "layout.inline.split_first_line": self._remembering_lines,
            "layout.preferred.split_first_line": self._remembering_lines,
            "layout.inline.get_next_linebox": _moving_line_boxes,
            "layout.inline.strut": _once_for_each_style,
            "layout.inline.resolve_percentages": _remembering_lengths,
            "layout.block.resolve_percentages": _remembering_lengths,
            "formatting_structure.boxes.Box.is_in_normal_flow": _usual_flow_first,
            "formatting_structure.boxes.LineBox.page_values": _not_looking_into_lines,
            "css.targets.TargetCollector.cache_target_page_counters": _ignoring_page_count,
            "tinyhtml5.inputstream.characters_until_regex": lambda _: _Patterns(),
            "svg.TAGS": lambda tags: tags | {"path": _copying_polylines(tags["path"])},
        }

    def _sharing_styles(self, compute: _Function) -> _Function:
        """Elements with the same rules, within parents with the same rules, have one style."""

        def shared(style_for: Any, element: Any, *given: Any, **named: Any) -> None:
            styles, place = style_for.get_computed_styles(), (element, named.get("pseudo_type"))
            if place[1] in _SELDOM_USED and not _may_have_marks(style_for, element):
                return
            compute(style_for, element, *given, **named)
            style = styles[place]
            anchor = style.pop("anchor", None)
            style.cascaded = {k: v for k, v in style.cascaded.items() if k != "anchor"}
            style.parent_style = getattr(style.parent_style, "unanchored", style.parent_style)
            rules = tuple(map(_hashable, style.cascaded.items()))
            key = (id(style.parent_style), style.pseudo_type, rules)
            styles[place] = common = self._styles.setdefault(key, style)
            if anchor:
                styles[place] = own = common.copy()
                own["anchor"], own.unanchored = anchor, common
                own.anonymous_style = common.anonymous_style

        return shared

    def _remembering_lines(self, split: _Function) -> _Function:
        def remembered(text: str, style: Any, context: Any, *given: Any, **named: Any) -> Any:
            key = (split.__name__, text, id(style), *given, *named.items())
            if key not in self._lines:
                # Keeping the style stops its id being used again.
                self._lines[key] = split(text, style, context, *given, **named), style
            layout, *measures = self._lines[key][0]
            return copy(layout), *measures

        return remembered


def _moving_line_boxes(lay_out: _Function) -> _Function:
    """A line that has been set at this width is only moved, unless floats are about."""
    known: dict[object, Any] = {}

    def moved(
        context: Any, box: Any, y: float, below: float, start: Any, holder: Any, *more: Any
    ) -> Any:
        *_, first_letter_style, first_line_style = more
        is_special = context.excluded_shapes or first_letter_style or first_line_style
        words: list[str] = []
        if is_special or not _gather_words(box, words):
            return lay_out(context, box, y, below, start, holder, *more)
        key, x = (box, repr(start), holder.width, box.text_indent, *words), holder.content_box_x()
        if key not in known:
            line, rest = lay_out(context, box, y, below, start, holder, *more)
            known[key] = line and line.deepcopy(), rest, x, y
            return line, rest
        line, rest, old_x, old_y = known[key]
        if line:
            line = line.deepcopy()
            line.translate(x - old_x, y - old_y)
            line.position_y = y
        return line, rest

    return moved


def _gather_words(box: Any, words: list[str]) -> bool:
    """They change as page numbers become known. False if anything is taken out of the flow."""
    for child in box.children:
        if hasattr(child, "text"):
            words.append(child.text)
        elif not (child.is_in_normal_flow() and _gather_words(child, words)):
            return False
    return True


def _may_have_marks(style_for: Any, element: Any) -> bool:
    style, ruled = style_for.get_computed_styles()[element, None], style_for.get_cascaded_styles()
    return bool(
        "list-item" in style["display"]
        or (style["float"], style["position"]) != ("none", "static")
        or (element, "before") in ruled
        or (element, "after") in ruled
    )


def _hashable(declaration: tuple[str, Any]) -> object:
    """One that cannot be hashed is known by its value's identity."""
    try:
        hash(declaration)
    except TypeError:
        name, (value, weight) = declaration
        return name, id(value), repr(weight)
    return declaration


def _once_for_each_style(strut: _Function) -> _Function:
    def remembered(style: Any) -> Any:
        if not hasattr(style, "strut"):
            style.strut = strut(style)
        return style.strut

    return remembered


def _remembering_lengths(resolve: _Function) -> _Function:
    """Margins, padding and sizes follow from a box's style and the size of what holds it."""
    from weasyprint.formatting_structure.boxes import BlockBox, InlineBox, LineBox

    def remembered(box: Any, holder: Any) -> None:
        is_plain = type(box) in (BlockBox, InlineBox, LineBox)
        if not is_plain or box.is_flex_item or box.is_grid_item or isinstance(holder, tuple):
            resolve(box, holder)
            return
        known, size = vars(box.style).setdefault("lengths", {}), (holder.width, holder.height)
        if size not in known:
            blank = SimpleNamespace(style=box.style)
            resolve(blank, size)
            known[size] = vars(blank)
        vars(box).update(known[size])

    return remembered


def _usual_flow_first(is_in_normal_flow: _Function) -> _Function:
    def quickly(box: Any) -> Any:
        style = box.style
        is_usual = style["position"] == "static" and style["float"] == "none"
        return is_usual or is_in_normal_flow(box)

    return quickly


def _not_looking_into_lines(page_values: _Function) -> _Function:
    """Only a block can ask for a named page."""
    return lambda line: (line.style["page"], line.style["page"])


def _ignoring_page_count(note: _Function) -> _Function:
    """A target has not moved just because the number of pages has become known."""

    def noting(collector: Any, anchor: str, counters: dict[str, Any], *given: Any) -> None:
        target = collector.target_lookup_items.get(anchor)
        if target and target.cached_page_counter_values:
            target.cached_page_counter_values["pages"] = counters["pages"]
        note(collector, anchor, counters, *given)

    return noting


def _copying_polylines(draw: _Function) -> _Function:
    """A cover's drawing has thousands of points, which a PDF spells just as our SVG does."""

    def copied(svg: Any, node: Any, font_size: float) -> None:
        line = _POLYLINE.fullmatch(node.get("d", ""))
        if not line or any(name.startswith("marker") for name in node.attrib):
            draw(svg, node, font_size)
            return
        rest = line[2].replace("L", " l\n")
        svg.stream.stream.append(f"0 0 m\n{line[1]} m\n{rest} l".encode())

    return copied


class _Patterns(dict[tuple[Any, bool], re.Pattern[str]]):
    """The HTML parser files these under the wrong key, and so makes one for every attribute."""

    def __missing__(self, key: tuple[Any, bool]) -> re.Pattern[str]:
        characters, is_wanted = key
        self[key] = re.compile(f"[{'' if is_wanted else '^'}{re.escape(''.join(characters))}]+")
        return self[key]
