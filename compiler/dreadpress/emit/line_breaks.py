"""Has WeasyPrint break each line of text once.

To balance columns and to number pages, it lays the same paragraphs out several times over, and asks
Pango afresh each time. These functions are no public interface: the version is pinned, and a test
holds that a PDF has the same bytes either way.
"""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Any


@contextmanager
def lines_remembered() -> Iterator[None]:
    from weasyprint.layout import inline

    originals = inline.split_first_line, inline.strut
    inline.split_first_line, inline.strut = map(_remembering, originals)
    try:
        yield
    finally:
        inline.split_first_line, inline.strut = originals


def _remembering(function: Callable[..., Any]) -> Callable[..., Any]:
    known: dict[object, tuple[Any, object]] = {}

    def remembered(*given: Any, **named: Any) -> Any:
        # A style is a dict, and is known by its identity. Keeping it stops that being used again.
        key = (*[id(each) if isinstance(each, dict) else each for each in given], *named.items())
        if key not in known:
            known[key] = function(*given, **named), given
        return known[key][0]

    return remembered
