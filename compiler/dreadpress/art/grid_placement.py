"""Puts a graph's nodes in the cells of a grid, with short edges that seldom cross.

This is simulated annealing, by thresholds. It uses only sums and products, and the one part of
`random` that is promised never to change, so a seed gives the same cells on every machine.
"""

from collections.abc import Callable, Sequence
from random import Random

Cell = tuple[int, int]
Edge = tuple[int, int]

_BESIDE = ((1, 0), (-1, 0), (0, 1), (0, -1), (1, 1), (1, -1), (-1, 1), (-1, -1), (0, 2), (0, -2))
_BEND, _CROSSING, _DRIFT = 0.5, 5, 1.2


def placed(
    count: int,
    edges: Sequence[Edge],
    columns: int,
    rows: int,
    seed: int,
    downward: bool = False,
    untangle: bool = True,
) -> list[Cell]:
    """The cell of each node. No row or column is empty, and node 0 is towards the top left.

    If they run `downward`, later nodes are drawn towards lower rows.
    """
    grid = _Grid(count, edges, columns, rows, Random(seed), downward)
    grid.anneal(grid.stress, moves=70 * count, heat=2.5)
    grid.anneal(grid.length, moves=60 * count, heat=0.8)
    if untangle:
        grid.anneal(grid.tangle, moves=40 * count, heat=0.8)
    xs, ys = (_closed_up(each) for each in zip(*grid.cells, strict=True))
    return list(zip(xs, ys, strict=True))


def _closed_up(values: Sequence[int]) -> list[int]:
    used = sorted(set(values))
    if used.index(values[0]) > (len(used) - 1) / 2:
        used.reverse()
    return [used.index(each) for each in values]


class _Grid:
    def __init__(
        self,
        count: int,
        edges: Sequence[Edge],
        columns: int,
        rows: int,
        chance: Random,
        downward: bool,
    ) -> None:
        self._columns, self._rows, self._chance = columns, rows, chance
        self._downward = downward
        self._edges = sorted({(min(edge), max(edge)) for edge in edges})
        self._beside: list[list[int]] = [[] for _ in range(count)]
        for a, b in self._edges:
            self._beside[a].append(b)
            self._beside[b].append(a)
        self._apart = [self._distances(node) for node in range(count)]
        self.cells = [(node % columns, node // columns) for node in range(count)]
        self._holder = {cell: node for node, cell in enumerate(self.cells)}

    def _distances(self, start: int) -> list[tuple[int, int]]:
        """The nodes within a few edges, each with how many."""
        found, queue = {start: 0}, [start]
        for node in queue:
            for other in self._beside[node]:
                if other not in found and found[node] < 4:
                    found[other] = found[node] + 1
                    queue.append(other)
        return list(found.items())[1:]

    def _drift(self, node: int) -> float:
        """How far it is from the row where its turn would put it, if that matters."""
        if not self._downward:
            return 0
        off = self.cells[node][1] + 0.5 - self._rows * (node + 0.5) / len(self.cells)
        return _DRIFT * off * off

    def stress(self, node: int) -> float:
        """Low when distances on the grid are those in the graph, which unfolds it."""
        (x, y), cells, total = self.cells[node], self.cells, self._drift(node)
        for other, steps in self._apart[node]:
            u, v = cells[other]
            miss = abs(x - u) + abs(y - v) - steps
            total += miss * miss / (steps * steps)
        return total

    def length(self, node: int) -> float:
        """With a slight pull towards the middle row, to keep the map short."""
        x, y = self.cells[node]
        total = 0.1 * abs(y - self._rows // 2) + self._drift(node)
        for other in self._beside[node]:
            u, v = self.cells[other]
            far = abs(x - u) + abs(y - v)
            total += far + 0.15 * far * far + (_BEND if far > 1 else 0)
        return total

    def tangle(self, node: int) -> float:
        """Segments cross if they so much as touch. Those along one line can be routed apart."""
        cells, (x, y), crossings = self.cells, self.cells[node], 0
        # With this node as the origin, a cross product says which side of a line a point is on.
        moved = [(u - x, v - y) for u, v in cells]
        for other in self._beside[node]:
            dx, dy = moved[other]
            sides = [dx * v - dy * u for u, v in moved]
            for a, b in self._edges:
                one, two = sides[a], sides[b]
                if one * two <= 0 and one != two and a != node != b and a != other != b:
                    (u, v), (s, t) = moved[a], moved[b]
                    start = u * t - v * s
                    if start * (start + one - two) <= 0:
                        crossings += 1
        return self.length(node) + _CROSSING * crossings

    def anneal(self, cost: Callable[[int], float], moves: int, heat: float) -> None:
        for move in range(moves):
            node = self._pick(len(self.cells))
            near = [node, *self._beside[node]]
            (x, y), (dx, dy) = self.cells[near[self._pick(len(near))]], _BESIDE[self._pick(10)]
            here, there = self.cells[node], (x + dx, y + dy)
            if here == there or not (0 <= there[0] < self._columns and 0 <= there[1] < self._rows):
                continue
            other = self._holder.get(there)
            before = cost(node) + (0 if other is None else cost(other))
            self._swap(here, there)
            after = cost(node) + (0 if other is None else cost(other))
            if after - before > heat * (1 - move / moves):
                self._swap(here, there)

    def _pick(self, count: int) -> int:
        return int(self._chance.random() * count)

    def _swap(self, a: Cell, b: Cell) -> None:
        for node, cell in ((self._holder.pop(a, None), b), (self._holder.pop(b, None), a)):
            if node is not None:
                self.cells[node], self._holder[cell] = cell, node
