"""Makes what is meant for one page fill it: by the size of its type, then with ruled lines."""

import json
import re
from collections.abc import Callable
from functools import partial
from typing import Any
from xml.etree.ElementTree import Element, SubElement, tostring

from dreadpress import cache

_SHRINKING = (0.93, 0.86, 0.79, 0.73)
_GROWING = (1.45, 1.3, 1.18, 1.09)
# In ems, as the stylesheet has them: one ruled line, and the label above the lines.
_LINE, _LABEL = 2.12, 2.9
_SOURCE = re.compile(rb' data-source="\d+"')


def fit_pages(root: Element, lay_out: Callable[[], Any], design: str) -> None:
    """Lay each `one-page` part out alone. One that fits at no size is left to run on.

    `design` stands for all else that shapes a page. An edit elsewhere needs no new trials.
    """
    body = root.find("body")
    assert body is not None
    parts, classes = list(body), body.get("class", "")
    body.set("class", f"{classes} trial")
    for part in (each for each in parts if _has(each, "one-page")):
        body[:] = [part]
        around = repr((design, root.attrib, body.attrib))
        key = cache.key_for("fit", around, _SOURCE.sub(b"", tostring(part)))
        scale, spare = json.loads(cache.remembered(key, partial(_stored_fit, part, lay_out)))
        _set_size(part, scale)
        _rule_notes(part, spare)
    body[:] = parts
    body.set("class", classes)


def _has(element: Element, name: str) -> bool:
    return name in element.get("class", "").split()


def _set_size(part: Element, scale: float) -> None:
    part.set("style", f"font-size: {scale}em")


def _stored_fit(part: Element, lay_out: Callable[[], Any]) -> bytes:
    return json.dumps(_best_fit(part, lay_out)).encode()


def _best_fit(part: Element, lay_out: Callable[[], Any]) -> tuple[float, float]:
    """The scale of its type, and the ems that are then left of the page."""

    def room(scale: float) -> tuple[float, float] | None:
        """What is left of the page at this size, as a share of it and in ems."""
        _set_size(part, scale)
        page, *more = lay_out().pages
        if more:
            return None
        box = next(each for each in page._page_box.descendants() if each.element is part)
        left = page._page_box.height - box.margin_height()
        return left / page._page_box.height, left / box.style["font_size"]

    scales: tuple[float, ...] = _SHRINKING
    if plain := room(1):  # height grows at least as fast as the type does
        most = 1.45 if _has(part, "large") else 1.18
        scales = tuple(each for each in _GROWING if each <= most and each * (1 - plain[0]) < 1)
    for scale in scales:
        if left := room(scale):
            return scale, left[1]
    return 1, plain[1] if plain else 0


def _rule_notes(part: Element, spare: float) -> None:
    notes = next((each for each in part.iter() if _has(each, "notes")), None)
    if notes is not None and (lines := int((spare - _LABEL) / _LINE)) > 1:
        label = SubElement(SubElement(notes, "p"), "strong", {"class": "label"})
        label.text = notes.get("data-label")
        for _ in range(lines):
            SubElement(notes, "div", {"class": "line"})
