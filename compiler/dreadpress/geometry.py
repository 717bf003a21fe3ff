"""Rectangles, on a page or in a picture."""

from collections.abc import Iterable
from typing import NamedTuple

from fontTools.misc.transform import Transform


class Box(NamedTuple):
    left: float
    top: float
    right: float
    bottom: float

    def grown(self, across: float, down: float) -> "Box":
        return Box(self.left - across, self.top - down, self.right + across, self.bottom + down)

    def transformed(self, matrix: Transform) -> "Box":
        corners = [(x, y) for x in (self.left, self.right) for y in (self.top, self.bottom)]
        return around(matrix.transformPoints(corners))

    def overlap(self, other: "Box") -> "Box":
        return Box(*map(max, self[:2], other[:2]), *map(min, self[2:], other[2:]))

    @property
    def is_empty(self) -> bool:
        return self.left > self.right or self.top > self.bottom


def around(points: Iterable[tuple[float, float]]) -> Box:
    xs, ys = zip(*points, strict=True)
    return Box(min(xs), min(ys), max(xs), max(ys))
