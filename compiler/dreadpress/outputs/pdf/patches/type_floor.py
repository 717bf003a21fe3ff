"""Stops small steps down in size from adding up to type that is too small to read.

Sizes in ems multiply: a footnote's mark, in a table, on a sheet that is shrunk to fit, on small
paper. WeasyPrint cannot work out `font-size: max(.7em, 7pt)`, so this changes how it computes a
size. A size in points, or one great step, is left as it was asked for, and the proof judges it.
"""

from collections.abc import Callable
from typing import Any

from dreadpress.limits import SMALLEST_TYPE

_FLOOR = SMALLEST_TYPE * 96 / 72  # pixels
_SMALL_STEP = 0.6


def with_floor(computers: dict[str, Callable[..., Any]]) -> dict[str, Callable[..., Any]]:
    original = computers["font_size"]

    def floored(style: Any, name: str, value: Any) -> Any:
        size = original(style, name, value)
        is_relative = getattr(value, "unit", "") in ("em", "rem")
        return max(size, _FLOOR) if is_relative and value.value >= _SMALL_STEP else size

    return computers | {"font_size": floored}
