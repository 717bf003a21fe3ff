"""Shares the boxes of a clue map among sheets, in the order of the text, and lays each out."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import lru_cache
from math import ceil

from dreadpress.art.clue_boxes import SetBox
from dreadpress.art.grid_placement import Cell, Edge
from dreadpress.art.map_sheets import Sheet, best_sheet, is_hopeless

GUTTER = 30
_MOST_BOXES = 15


@dataclass(frozen=True)
class ClueSheet:
    """Boxes go by their numbers. A route is from the earlier of two to the later."""

    cells: dict[int, Cell]
    routes: dict[Edge, list[tuple[int, int]]]

    def heights(self, box: Callable[[int, "ClueSheet"], SetBox]) -> list[float]:
        """Of each row, which is that of its tallest box."""
        rows: dict[int, float] = {}
        for number, (_, row) in self.cells.items():
            rows[row] = max(rows.get(row, 0), box(number, self).height)
        return [rows[row] for row in sorted(rows)]


def clue_sheets(
    count: int,
    edges: Sequence[Edge],
    columns: int,
    height: float,
    box: Callable[[int, ClueSheet], SetBox],
) -> list[ClueSheet]:
    """`box` gives a box as it would be on a sheet, where it may have to tell of other sheets."""

    def fits(sheet: ClueSheet) -> bool:
        return len(sheet.cells) == 1 or sum(GUTTER + h for h in sheet.heights(box)) <= height

    found, first, hasty = [], 0, is_hopeless(count, edges)
    while first < count:
        left = count - first
        most = ceil(left / ceil(left / _MOST_BOXES))  # so that the last sheet is not left bare
        near = _within(range(first, first + most), edges)
        runs = (range(first, first + size) for size in range(most, 0, -1))
        hopeful = (run for run in runs if fits(_in_rows(run, near, columns)))
        laid = (_laid_out(run, near, columns, spare, hasty) for run in hopeful for spare in (1, 0))
        found.append(next(filter(fits, laid)))
        first += len(found[-1].cells)
    return found


def _within(run: range, edges: Sequence[Edge]) -> list[Edge]:
    return [(a, b) for a, b in edges if a in run and b in run]


def _in_rows(run: range, edges: Sequence[Edge], columns: int) -> ClueSheet:
    """A guess at a sheet, which costs nothing."""
    cells = {number: (n % columns, n // columns) for n, number in enumerate(run)}
    return ClueSheet(cells, {edge: [] for edge in _within(run, edges)})


def _laid_out(
    run: range, edges: Sequence[Edge], columns: int, spare_rows: int, hasty: bool
) -> ClueSheet:
    within = _within(run, edges)
    if not within:
        return _in_rows(run, edges, columns)
    rows = ceil(len(run) / columns) + spare_rows
    sheet = _best(run, tuple(within), columns, rows, hasty)
    return ClueSheet(sheet.cells, {within[n]: route for n, route in sheet.routes.items() if route})


@lru_cache(maxsize=256)
def _best(run: range, edges: tuple[Edge, ...], columns: int, rows: int, hasty: bool) -> Sheet:
    return best_sheet(run, dict(enumerate(edges)), columns, rows, hasty, downward=True)
