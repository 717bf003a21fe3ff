"""WeasyPrint loses the name in `target-counter(attr(href), page)`, and so does not correct a page
number when its target moves. It also sets each such link again, as if it gave its own page."""

from collections.abc import Callable
from typing import Any


def following_targets(collect: Callable[..., None]) -> Callable[..., None]:
    def mended(collector: Any, box: Any, token: str, again: Any, own: Any, by_target: Any) -> None:
        from weasyprint.css.targets import anchor_name_from_token

        if None in by_target:
            name = anchor_name_from_token(("string", box.element.get("href", "")))
            own = [] if own is by_target[None] else own
            by_target = {target or name: counters for target, counters in by_target.items()}
        collect(collector, box, token, again, own, by_target)

    return mended
