"""Finds words that are on a page, but that nobody could read there."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from typing import Any, Generic, NamedTuple, TypeVar
from xml.etree.ElementTree import Element

from dreadpress.geometry import Box
from dreadpress.limits import SMALLEST_TYPE
from dreadpress.outputs.pdf.display_list import DisplayList, Patch, Words
from dreadpress.outputs.pdf.greys import FAINTEST

_Painted = TypeVar("_Painted", Words, Patch)
# Only things in the same band of the page are compared, so the cost is linear. In pixels.
_BAND = 16
_SLACK = 1.5
_OPAQUE = 0.7
# Letters that are set closer than this, in ems, run into one another.
_TIGHTEST = -0.15
_HINTS = {
    "small-type": f"Set it at {SMALLEST_TYPE} pt or more, or use larger paper.",
    "overprint": "Shorten it, or give it more room in the stylesheet.",
    "hidden-text": "Take out or change the rule of the stylesheet that hides it.",
}


class Fault(NamedTuple):
    code: str
    words: Words
    message: str
    hint: str


def unreadable(page_box: Any) -> Iterator[Fault]:
    page = DisplayList(page_box)
    patches, earlier = _Bands(page.patches), _Bands[Words]([])
    for words in page.words:
        code, how = _fault(words, patches, earlier)
        if code:
            yield Fault(code, words, f"“{words.text[:40]}” {how}", _HINTS[code])
        else:
            earlier.add(words)


def _fault(words: Words, painted: "_Bands[Patch]", earlier: "_Bands[Words]") -> tuple[str, str]:
    """Its code, and the end of its message."""
    area, seen = words.area, words.clip.grown(_SLACK, _SLACK)
    if area.overlap(seen) != area:
        return "hidden-text", "is cut off, or lies off the page"
    if words.points < SMALLEST_TYPE - 0.005:
        size = int(words.points * 10) / 10
        return "small-type", f"prints at {size:g} pt, and the least is {SMALLEST_TYPE} pt"
    if words.spacing < _TIGHTEST and words.text[1:]:
        return "overprint", "has letters that print over one another"
    patches = [each for each in painted.near(area) if not _are_two_pins(words, each)]
    others = (each for each in earlier.near(area) if not _are_two_pins(words, each))
    is_blacked_out = _has(words.element, "redacted")
    if not is_blacked_out and _contrast(words, patches) < FAINTEST:
        return "hidden-text", "is invisible, or too like what is behind it"
    above = (each for each in patches if each.order > words.order and each.opacity > _OPAQUE)
    if any(_collides(words, each) for each in above):
        return "hidden-text", "is covered by a box or a picture"
    if other := next((each for each in others if _collides(words, each)), None):
        return "overprint", f"prints over “{other.text[:40]}”"
    return "", ""


def _are_two_pins(words: Words, other: Words | Patch) -> bool:
    """The writer places pins, and the legend names any that another hides."""
    one, two = words.element, other.element
    return one is not two and _has(one, "pin") and _has(two, "pin")


def _has(element: Element | None, role: str) -> bool:
    return element is not None and role in element.get("class", "").split()


def _collides(words: Words, other: Words | Patch) -> bool:
    """Whether much of a letter is shared. What is turned together is compared as it was before."""

    def shares(own: Box, theirs: Box) -> bool:
        letter = min(own.bottom - own.top, own.right - own.left)
        left, top, right, bottom = own.overlap(theirs)
        return right - left > letter * 0.6 and bottom - top > letter * 0.3

    is_alike = words.matrix == other.matrix
    return shares(words.area, other.area) and (not is_alike or shares(words.body, other.body))


def _contrast(words: Words, patches: list[Patch]) -> float:
    """With what is behind its middle. Against a picture, only its opacity can be judged."""
    x, y = (words.area.left + words.area.right) / 2, (words.area.top + words.area.bottom) / 2
    under = (p for p in patches if p.order < words.order)
    behind: float | None = 1
    for patch in sorted(under, key=lambda each: each.order):
        if patch.area.overlap(Box(x, y, x, y)).is_empty:
            continue
        if patch.grey is None or (behind is None and patch.opacity < 1):
            behind = None
        else:
            behind = patch.grey * patch.opacity + (behind or 0) * (1 - patch.opacity)
    if behind is None or words.grey is None:
        return words.opacity
    return words.opacity * abs(words.grey - behind)


class _Bands(Generic[_Painted]):
    def __init__(self, painted: Sequence[_Painted]) -> None:
        self._bands: dict[int, list[_Painted]] = defaultdict(list)
        for each in painted:
            self.add(each)

    def add(self, painted: _Painted) -> None:
        for band in _bands_of(painted.area):
            self._bands[band].append(painted)

    def near(self, area: Box) -> list[_Painted]:
        found = (each for band in _bands_of(area) for each in self._bands.get(band, ()))
        beside = (e for e in found if e.area.left <= area.right and area.left <= e.area.right)
        return list({id(each): each for each in beside}.values())


def _bands_of(area: Box) -> range:
    return range(int(area.top // _BAND), int(area.bottom // _BAND) + 1)
