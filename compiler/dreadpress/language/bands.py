"""Ranges as books print them. Table rows, outcomes and charts all use these."""

import re
from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache
from itertools import pairwise
from math import inf

from dreadpress import limits
from dreadpress.diagnostics import Refusal, too_large
from dreadpress.immutable import immutable

DASHES = "-‐‑‒–—―−"
_NUMBER = r"([-+]?\d{1,12})"
_MORE = "more|higher|greater|above|over|up"
_PATTERNS = {
    "single": rf"{_NUMBER}",
    "between": rf"{_NUMBER} ?(?:-+?|to|\.\.) ?{_NUMBER}",
    "at least": rf"{_NUMBER} ?(?:\+|(?:or|and) (?:{_MORE}))|(?:>=|≥) ?{_NUMBER}",
    "at most": rf"{_NUMBER} (?:or|and) (?:less|lower|fewer|below|under)|(?:<=|≤) ?{_NUMBER}",
    "above": rf"> ?{_NUMBER}",
    "below": rf"< ?{_NUMBER}",
}
_COMPILED = {form: re.compile(pattern, re.ASCII) for form, pattern in _PATTERNS.items()}
_OPEN_RANGE = re.compile(
    rf"(?<![{DASHES}\w])(?:{_PATTERNS['at least']}|{_PATTERNS['at most']})(?! ?\d|\w)", re.ASCII
)
_PLAIN_DASHES = str.maketrans(dict.fromkeys(DASHES, "-"))


@immutable(slots=True)
class Band:
    """Whole numbers from `low` to `high`, both included. None leaves an end open.

    A table's row may hold several ranges, as in `1,3,5`. It then has only those `pieces`.
    """

    low: int | None
    high: int | None
    pieces: tuple["Band", ...] = ()

    @property
    def ranges(self) -> tuple["Band", ...]:
        return self.pieces or (self,)

    def __contains__(self, value: int) -> bool:
        if self.pieces:
            return any(value in piece for piece in self.pieces)
        return (self.low is None or self.low <= value) and (self.high is None or value <= self.high)

    def __str__(self) -> str:
        if self.pieces:
            return ",".join(map(str, self.pieces))
        if self.low is None:
            return f"{self.high} or less"
        if self.high is None:
            return f"{self.low}+"
        if self.low == self.high:
            return str(self.low)
        return f"{self.low} to {self.high}" if self.low < 0 else f"{self.low}-{self.high}"

    @property
    def edges(self) -> tuple[int, ...]:
        if self.low is None:
            return () if self.high is None else (self.high,)
        return (self.low,) if self.high is None else (self.low, self.high)


@lru_cache(maxsize=1024)
def parse_band(text: str) -> Band:
    plain = " ".join(text.lower().translate(_PLAIN_DASHES).split())
    for form, pattern in _COMPILED.items():
        if found := pattern.fullmatch(plain):
            return _band(form, [number for number in found.groups() if number], text)
    if re.search(r"[1-9]\d{12}", plain):
        past = f"`{text[:40]}` has a number that is not below {limits.NUMBER:,}"
        raise too_large(past, "Use a smaller number. For a range with no top, write `5+`.")
    message = f"`{text}` is not a number or a range"
    hint = "Write one number (`3`), a range (`1-3`, `-8 to -1`) or an open end (`9+`, `8 or less`)."
    raise Refusal("bad-range", message, hint)


def open_ranges_in(text: str) -> Iterator[tuple[str, Band]]:
    """Each range such as `9+` or `8 or less` in a sentence, as it is typed and as it is read."""
    found = (each[0] for each in _OPEN_RANGE.finditer(text))
    return ((each, parse_band(each)) for each in found if not each.endswith(" +"))


def parse_faces(text: str) -> Band:
    """A range, or several with commas between."""
    if "," not in text or re.search(r"\d,0\d\d\b", text):  # `1,000` is not two faces
        return parse_band(text)
    pieces = [parse_band(each.strip() or text) for each in text.split(",")]
    pieces.sort(key=lambda piece: -inf if piece.low is None else piece.low)
    for first, second in pairwise(pieces):
        if first.high is None or second.low is None or second.low <= first.high:
            message = f"`{text}` has `{first}` and `{second}`, which overlap"
            raise Refusal("bad-range", message, "Give each number once.")
    return united(pieces)


def united(pieces: Sequence[Band]) -> Band:
    """One band of these, which are in order and do not overlap."""
    return Band(pieces[0].low, pieces[-1].high, tuple(pieces)) if pieces[1:] else pieces[0]


def _band(form: str, numbers: list[str], text: str) -> Band:
    # Percentile dice show 100 as 00.
    last = 10 ** len(numbers[-1]) if re.fullmatch("00+", numbers[-1]) else int(numbers[-1])
    if form != "between":
        ends = {
            "single": (last, last),
            "at least": (last, None),
            "at most": (None, last),
            "above": (last + 1, None),
            "below": (None, last - 1),
        }
        return Band(*ends[form])
    first = int(numbers[0])
    if first > last:
        hint = f"Put the lower number first: `{Band(last, first)}`."
        raise Refusal("bad-range", f"the range `{text}` runs backwards", hint)
    return Band(first, last)


def highest_edge(bands: Iterable[Band]) -> int:
    """The number above which no band begins or ends."""
    return max([edge for band in bands for edge in band.edges], default=0)
