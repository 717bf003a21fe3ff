"""Unfolds pasted rows that were printed side by side, as in `1 Still 4 Gusts`."""

import re

from dreadpress.importers import keys
from dreadpress.language.bands import DASHES

_KEY = re.compile(rf"(?<=\s)(\d+(?: ?[{DASHES}] ?\d+)?)[.):]?\s+(?=\S)")
Row = tuple[str, str]  # its range, and its words


def unfolded(rows: list[Row], dice: str) -> list[Row]:
    """The rows in order. They are as given, unless the numbers inside them carry on in turn."""
    whole, block = [], rows
    while len(block) > 1 and (cut := _cut(block, dice)):
        whole += cut[0]
        block = cut[1]
    whole += block
    high = keys.ends(keys.bands_in(whole[-1][0]))[1]
    is_complete = (
        high == keys.extent(dice)[1] if dice else high in keys.USUAL_DICE and len(rows) > 2
    )
    return whole if is_complete else rows


def _cut(block: list[Row], dice: str) -> tuple[list[Row], list[Row]] | None:
    left: list[Row] = []
    right: list[Row] = []
    high = keys.ends(keys.bands_in(block[-1][0]))[1]
    for key, words in block:
        low = next(n for n in range(high + 1, high + 1000) if keys.can_show(dice, n))
        found = next(
            (m for m in _KEY.finditer(words) if [b.low for b in keys.bands_in(m[1])] == [low]), None
        )
        if found and len(left) == len(right):
            right.append((found[1], words[found.end() :]))
            words, high = words[: found.start()].strip(), keys.ends(keys.bands_in(found[1]))[1]
        left.append((key, words))
    return (left, right) if len(right) * 2 > len(left) else None
