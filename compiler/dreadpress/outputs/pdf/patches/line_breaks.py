"""Where a run of text fits but for its last space, WeasyPrint sets its first word alone."""

import re
from collections.abc import Callable
from typing import Any


def hanging_last_space(split: Callable[..., Any]) -> Callable[..., Any]:
    def mended(text: str, style: Any, context: Any, room: Any, *more: Any, **named: Any) -> Any:
        line = split(text, style, context, room, *more, **named)
        first_word = re.match(r" *[^ ]+ ", text) if text.endswith(" ") else None
        if first_word and line[2] and line[2] <= len(first_word[0].encode()):
            layout, length, rest, width, *heights = split(
                text[:-1], style, context, room, *more, **named
            )
            if rest is None and width <= room:
                return layout, length, len(text.encode()), width, *heights
        return line

    return mended
