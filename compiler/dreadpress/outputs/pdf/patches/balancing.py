"""Sets columns in a few passes, where WeasyPrint may take one for each pixel.

What this does not cover, which only a publisher's stylesheet could ask for, is left to WeasyPrint.
"""

from collections.abc import Callable
from dataclasses import dataclass, field
from functools import partial
from typing import Any

# About one line of text, in ems.
_LINE = 1.35


@dataclass
class _Pass:
    """The columns as they come out at one height."""

    height: float
    # Where the text goes on. None if it has all been set.
    rest: Any
    next_page: Any = None
    columns: list[Any] = field(default_factory=list)
    absolute: list[Any] = field(default_factory=list)
    fixed: list[Any] = field(default_factory=list)

    @property
    def holds_all(self) -> bool:
        return bool(self.columns) and self.rest is None

    @property
    def depths(self) -> list[float]:
        return [each.margin_height() for each in self.columns]


def balancing_quickly(original: Callable[..., Any]) -> Callable[..., Any]:
    return partial(_lay_out, original)


def _is_plain(box: Any) -> bool:
    style = box.style
    wanted = {"height": "auto", "position": "static", "direction": "ltr", "column_fill": "balance"}
    return (
        all(style[name] == value for name, value in wanted.items())
        and not box.min_height
        and bool(box.children)
        and all(child.style["column_span"] != "all" for child in box.children)
    )


def _lay_out(original: Callable[..., Any], context: Any, box: Any, *more: Any) -> Any:
    from weasyprint.layout.block import block_level_width, collapse_margin, remove_placeholders

    if not _is_plain(box) or context.footnotes:
        return original(context, box, *more)
    below, start, holder, page_is_empty, absolute, fixed, margins, *first_line_styles = more
    box = box.copy_with_children(box.children)
    box.position_y += collapse_margin(margins)
    block_level_width(box, holder)
    passes: list[_Pass] = []

    def fill(height: float, must_begin: bool = False) -> _Pass:
        """Passes share some of their boxes, so only the latest is whole."""
        if passes:
            remove_placeholders(context, passes.pop().columns, [], [])
        passes.append(_Pass(height, start))
        _fill(passes[0], context, box, must_begin, first_line_styles)
        return passes[0]

    was_in_column, context.in_column = context.in_column, True
    room = context.page_bottom - below - box.content_box_y()
    made = fill(room, page_is_empty)
    if made.holds_all:
        made = _balance(made, fill, _count(box), _LINE * box.style["font_size"]) or fill(
            room, page_is_empty
        )
    context.in_column = was_in_column
    if not made.columns:
        return None, (0, None), {"break": "any", "page": None}, [], False
    deepest = max(made.depths)
    for column in made.columns:
        column.height = deepest
    box.children, box.height = made.columns, min(deepest, room)
    absolute += made.absolute
    fixed += made.fixed
    return box, made.rest, made.next_page, [], False


def _balance(full: _Pass, fill: Callable[[float], _Pass], count: int, line: float) -> _Pass | None:
    """The shortest columns that hold it all, to within a line. None if that is the full height."""
    too_short, enough = sum(full.depths) / count, min(max(full.depths), full.height)
    made, best, step = full, full, line / 2
    while enough - too_short > line:
        made = fill(min(too_short + step, (too_short + enough) / 2))
        if made.holds_all:
            best, enough = made, made.height
        else:
            too_short, step = made.height, step * 3
    if made is best:
        return made
    return None if best is full else fill(best.height)


def _gap(box: Any) -> float:
    from weasyprint.layout.percent import percentage

    gap = box.style["column_gap"]
    size: float = (
        box.style["font_size"] if gap == "normal" else percentage(gap, box.style, box.width)
    )
    return size


def _count(box: Any) -> int:
    most, narrowest = box.style["column_count"], box.style["column_width"]
    if narrowest == "auto":
        return int(most)
    fitting = max(1, int((box.width + _gap(box)) // (narrowest + _gap(box))))
    return fitting if most == "auto" else min(int(most), fitting)


def _fill(made: _Pass, context: Any, box: Any, must_begin: bool, styles: list[Any]) -> None:
    from weasyprint.layout.block import block_box_layout
    from weasyprint.layout.percent import resolve_percentages

    count, gap, top = _count(box), _gap(box), box.content_box_y()
    below = context.page_bottom - top - made.height
    for number in range(count):
        column = box.anonymous_from(box, children=box.children)
        resolve_percentages(column, box)
        column.is_column, column.width = True, max(0, box.width - (count - 1) * gap) / count
        column.position_x = box.content_box_x() + number * (column.width + gap)
        column.position_y = top
        lists = made.absolute, made.fixed, None
        column, rest, next_page, *_ = block_box_layout(
            context, column, below, made.rest, box, must_begin, *lists, *styles, False, None
        )
        if column is None:
            return
        made.columns.append(column)
        made.rest, made.next_page = rest, next_page
        if rest is None or next_page["break"] not in ("any", "column"):
            return
