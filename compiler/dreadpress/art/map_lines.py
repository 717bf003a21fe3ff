"""What the maps share: where lanes lie among boxes, and the lines and arrows along them."""

from collections.abc import Sequence
from dataclasses import dataclass

from markupsafe import Markup

from dreadpress.art.grid_placement import Cell
from dreadpress.art.orthogonal_routing import LANES, Route, Spot
from dreadpress.art.svg import Point, element, stroke, through
from dreadpress.limits import SMALLEST_TYPE

GREY = "#333"


@dataclass(frozen=True)
class Lanes:
    """The width of each column of boxes, the height of each row, and the first box's corner."""

    widths: Sequence[float]
    heights: Sequence[float]
    gutter: float
    origin: Point = (0, 0)

    def corner(self, cell: Cell) -> Point:
        return self._start(0, cell[0]), self._start(1, cell[1])

    def point(self, spot: Spot) -> Point:
        return self._lane(0, spot[0]), self._lane(1, spot[1])

    def line(self, route: Route) -> list[Point]:
        """Its corners, from the very edge of one box to that of the other."""
        turns = zip(route, route[1:], route[2:], strict=False)
        corners = [self.point(b) for a, b, c in turns if a[0] != c[0] and a[1] != c[1]]
        return [self._edge(*route[:2]), *corners, self._edge(route[-1], route[-2])]

    def _size(self, axis: int, cell: int) -> float:
        return (self.widths, self.heights)[axis][cell]

    def _start(self, axis: int, cell: int) -> float:
        return self.origin[axis] + sum(self._size(axis, n) + self.gutter for n in range(cell))

    def _lane(self, axis: int, lane: int) -> float:
        cell, within = divmod(lane + 1, LANES)
        if within < 3:
            return self._start(axis, cell) + self._size(axis, cell) * (0.2 + 0.3 * within)
        return self._start(axis, cell + 1) - self.gutter * (LANES - within) / 4

    def _edge(self, port: Spot, outside: Spot) -> Point:
        x, y = (
            self._lane(axis, lane) + (to - lane) * self._size(axis, (lane + 1) // LANES) * 0.2
            for axis, (lane, to) in enumerate(zip(port, outside, strict=True))
        )
        return x, y


def sized(width: float, em: float, type_size: float) -> str:
    """A sheet's style: its usual width, and the least at which its type can be printed."""
    least = width * (SMALLEST_TYPE + 0.02) / type_size
    return f"--across: {width / em:.2f}em; --least: {least:.1f}pt"


def way_line(line: list[Point], is_broken: bool) -> Markup:
    return stroke(through(line), GREY, 1.3, "3.5 3" if is_broken else "none", "grid way")


def crossing_gap(line: list[Point]) -> Markup:
    """It leaves a gap in the lower of two lines that cross, so that they are not a junction."""
    return stroke(through(line), "#fff", 6, class_="gap")


def arrowhead(line: list[Point], colour: str) -> Markup:
    (u, v), (x, y) = line[-2:]
    dx, dy = ((each / (abs(x - u) + abs(y - v))) for each in (x - u, y - v))
    barbs = [(x - 8 * dx + side * dy, y - 8 * dy + side * dx) for side in (-4, 4)]
    return element("path", d=through([(x, y), *barbs]) + "Z", fill=colour, class_="solid arrow")
