"""Reads a table whose rows are found with two dice, one for the tens and one for the units."""

import re

from dreadpress.importers import keys
from dreadpress.importers.grids.cells import Cell, Column
from dreadpress.language.bands import Band

_PAIR = re.compile(r"(?i)(?:dice: *)?1?d(\d\d?) *[;,/\\×x&] *1?d(\d\d?)")
_Key = tuple[list[Band], list[Band]]


def with_one_key(columns: list[Column]) -> list[Column]:
    """The same table with a single column of ranges, if it has such dice."""
    first, *rest = columns
    pair = _PAIR.fullmatch("d6;d6" if first.heading.lower() == "d66" else first.heading)
    if pair and rest:
        sides = int(pair[1]), int(pair[2])
        across = [keys.bands_in(each.heading) for each in rest]
        if all(across) and all(cell.bands for cell in first.cells):
            square = [(cell.bands, bands) for cell in first.cells for bands in across]
            cells = [each.cells[n] for n in range(len(first.cells)) for each in rest]
            ranges = _ranges(square, sides, cells)
            return [ranges, Column("", cells)] if ranges else columns
        halves = (cell.words.partition(";") for cell in first.cells)
        both = [(keys.bands_in(tens), keys.bands_in(units)) for tens, _, units in halves]
        ranges = _ranges(both, sides, first.cells, first)
        return [ranges, *rest] if ranges else columns
    if len(rest) < 2:
        return columns
    second = rest[0]
    dice = (
        keys.dice_in(each.heading) for each in (first, second) if keys.is_dice_heading(each.heading)
    )
    pair = _PAIR.fullmatch(";".join(each[0] for each in dice if each))
    if not pair or len({band.low for band in second.bands}) == len(second.bands):
        return columns  # the second die never starts again, so each is a table of its own
    both = []
    for tens, units in zip(first.cells, second.cells, strict=True):
        both.append((tens.bands or (both[-1][0] if both else []), units.bands))
    ranges = _ranges(both, (int(pair[1]), int(pair[2])), first.cells, first, second)
    return [ranges, *rest[1:]] if ranges else columns


def _ranges(
    both: list[_Key], sides: tuple[int, int], beside: list[Cell], *sources: Column
) -> Column | None:
    step, cells = 10 if sides[1] < 10 else 100, []
    for n, (tens, units) in enumerate(both):
        highs, lows = _closed(tens, sides[0]), _closed(units, sides[1])
        if not (highs and lows):
            return None
        cell = Cell((), beside[n].line)
        cell.secret = tuple(piece for each in sources for piece in each.cells[n].secret)
        if lows == [(1, sides[1])]:
            cell.bands = [Band(a * step + 1, b * step + sides[1]) for a, b in highs]
        else:
            starts = (face * step for a, b in highs for face in range(a, b + 1))
            cell.bands = [Band(start + a, start + b) for start in starts for a, b in lows]
        cells.append(cell)
    return Column("d66" if sides == (6, 6) else f"d{sides[0]}*{step}+d{sides[1]}", cells)


def _closed(bands: list[Band], sides: int) -> list[tuple[int, int]]:
    """Nothing, if one of them is not on the die."""
    if not all(1 <= edge <= sides for band in bands for edge in band.edges):
        return []
    return [(band.low or 1, band.high or sides) for band in bands]
