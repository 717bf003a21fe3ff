"""Lays a graph out on as many sheets as it needs. Every edge is on just one of them."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import lru_cache
from math import ceil, sqrt

from dreadpress.art.grid_placement import Cell, Edge, placed
from dreadpress.art.orthogonal_routing import Route, crossings, routed

# The share of a sheet's cells that may be filled, and the most nodes on one.
_FULL, _MOST_NODES = 0.7, 36
# So few can fill a small sheet, and still be untangled.
_FEW = 8
# A box has twelve ports, but a node with more edges than this is clearer on two sheets.
_MOST_EDGES = 10
# The edges that a sheet may have: so many for each node, and a few more.
_DENSITY, _SPARE = 1.6, 6
_TRIES, _DENSE = 4, 2
# With more edges than this for each node, no layout makes a map clear, so little time goes on one.
_HOPELESS = 3


@dataclass(frozen=True)
class Sheet:
    """`cells` are by the numbers of nodes, and `routes` by those of edges."""

    cells: dict[int, Cell]
    routes: dict[int, Route]

    @property
    def faults(self) -> tuple[int, int]:
        """Edges that have no route, and crossings."""
        routes = list(self.routes.values())
        return routes.count([]), crossings(routes)


def is_hopeless(count: int, edges: Sequence[Edge]) -> bool:
    return len({frozenset(edge) for edge in edges}) > _HOPELESS * count


@lru_cache(maxsize=32)
def sheets(count: int, edges: tuple[Edge, ...], columns: int, rows: int) -> list[Sheet]:
    """A node whose edges are on several sheets is on each of those."""
    most = max(min(columns * rows, _FEW), min(int(columns * rows * _FULL), _MOST_NODES))
    linked = {node for edge in edges for node in edge}
    # A node with no edges waits its turn as an edge to itself.
    lone = ((node, node) for node in range(count) if node not in linked)
    waiting, found = dict(enumerate((*edges, *lone))), []
    hasty = is_hopeless(count, edges)
    while waiting:
        left = len({node for edge in waiting.values() for node in edge})
        # Sheets are filled alike, with room for the nodes that they will have in common.
        share = min(most, ceil(left / ceil(left / most) * 1.3))
        taken = _neighbourhood(waiting, share)
        sheet = _best(taken, columns, rows, hasty)
        routes = {number: route for number, route in sheet.routes.items() if route}
        found.append(Sheet(sheet.cells, routes))
        done = taken.keys() - (sheet.routes.keys() - routes.keys())
        waiting = {number: edge for number, edge in waiting.items() if number not in done}
    return found


def _neighbourhood(waiting: dict[int, Edge], most: int) -> dict[int, Edge]:
    """Edges that lie together. The earliest nodes come first, as a writer keys floor by floor."""
    taken: dict[int, Edge] = {}
    degrees: Counter[int] = Counter()
    touching: dict[int, list[int]] = defaultdict(list)
    for number, edge in waiting.items():
        for node in edge:
            touching[node].append(number)

    def choices(numbers: Iterable[int]) -> list[tuple[int, int, int]]:
        is_dense = len(taken) >= _DENSITY * len(degrees) + _SPARE
        return [
            (len(new), max(edge), number)
            for number in numbers
            for edge in [waiting[number]]
            if number not in taken and all(degrees[node] < _MOST_EDGES for node in edge)
            for new in [{*edge} - degrees.keys()]
            if len(degrees) + len(new) <= most and (new or not is_dense)
        ]

    while found := choices(n for node in degrees for n in touching[node]) or choices(waiting):
        number = min(found)[-1]
        taken[number] = waiting[number]
        degrees.update(waiting[number])
    return taken


def _best(taken: dict[int, Edge], columns: int, rows: int, hasty: bool) -> Sheet:
    nodes = sorted({node for edge in taken.values() for node in edge})
    columns = min(columns, ceil(sqrt(len(nodes) * 1.5)))
    rows = min(rows, ceil(len(nodes) / columns / _FULL) + 1)
    return best_sheet(nodes, taken, columns, rows, hasty)


def best_sheet(
    nodes: Sequence[int],
    taken: dict[int, Edge],
    columns: int,
    rows: int,
    hasty: bool,
    downward: bool = False,
) -> Sheet:
    """The least tangled of a few layouts."""
    edges = {n: (nodes.index(a), nodes.index(b)) for n, (a, b) in taken.items() if a != b}
    tried = []
    # So dense a graph has no clear layout to be found, and is the slowest to route.
    is_dense = len(edges) > _DENSE * len(nodes)
    for seed in range(1 if is_dense or hasty else _TRIES):
        cells = placed(
            len(nodes), list(edges.values()), columns, rows, seed, downward, untangle=not hasty
        )
        routes = routed(cells, list(edges.values()))
        tried.append(
            Sheet(dict(zip(nodes, cells, strict=True)), dict(zip(edges, routes, strict=True)))
        )
        if seed and any(each.faults == (0, 0) for each in tried):
            break
    return min(tried, key=lambda each: (each.faults, sum(map(len, each.routes.values()))))
