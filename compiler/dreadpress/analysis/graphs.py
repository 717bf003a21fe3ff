"""Solves x = b + Mx over a graph, one loop at a time."""

from collections import defaultdict
from collections.abc import Hashable, Iterable, Iterator, Mapping
from fractions import Fraction
from math import lcm
from typing import TypeVar

N = TypeVar("N", bound=Hashable)


class Diverges(Exception):
    """A loop gives back as much as it takes (`barely`), or more."""

    def __init__(self, barely: bool) -> None:
        self.barely = barely


def loops(edges: Mapping[N, Iterable[N]]) -> Iterator[list[N]]:
    """The strongly connected components, each after all that it leads to (Tarjan)."""
    order: dict[N, int] = {}
    low: dict[N, int] = {}
    waiting: list[N] = []
    for root in (node for node in edges if node not in order):
        order[root] = low[root] = len(order)
        walk = [(root, iter(edges[root]), len(waiting))]
        waiting.append(root)
        while walk:
            node, onward, place = walk[-1]
            for to in onward:
                if to not in order:
                    order[to] = low[to] = len(order)
                    walk.append((to, iter(edges[to]), len(waiting)))
                    waiting.append(to)
                    break
                low[node] = min(low[node], low.get(to, low[node]))
            else:
                walk.pop()
                if low[node] < order[node]:
                    low[walk[-1][0]] = min(low[walk[-1][0]], low[node])
                    continue
                component, waiting[place:] = waiting[place:], []
                for each in component:
                    del low[each]
                yield component


def solve_loop(
    loop: list[N],
    edges: Mapping[N, Mapping[N, Fraction]],
    own: Mapping[N, Fraction],
    solved: dict[N, Fraction],
) -> None:
    """Add x[n] = own[n] + Σ edges[n][m]·x[m] to `solved`, which has all that the loop leads to.

    This is Gaussian elimination. Its pivots are all positive exactly when the sum converges.
    """
    rows = {n: {m: w for m, w in edges[n].items() if m not in solved} for n in loop}
    sums = {
        n: _weighted_sum(
            own.get(n, 0), [(w, solved[m]) for m, w in edges[n].items() if m in solved]
        )
        for n in loop
    }
    if len(loop) == 1 and not rows[loop[0]]:
        solved.update(sums)
        return
    users: dict[N, set[N]] = defaultdict(set)
    for n, row in rows.items():
        for m in row:
            users[m].add(n)
    done: set[N] = set()
    for n in loop:
        row = rows[n]
        pivot = 1 - row.pop(n, Fraction(0))
        if pivot <= 0:
            raise Diverges(barely=pivot == 0 and n == loop[-1])
        rows[n] = row = {m: w / pivot for m, w in row.items()}
        sums[n] /= pivot
        done.add(n)
        for user in users[n] - done:
            share = rows[user].pop(n)
            sums[user] += share * sums[n]
            for m, w in row.items():
                rows[user][m] = rows[user].get(m, 0) + share * w
                users[m].add(user)
    for n in reversed(loop):
        solved[n] = _weighted_sum(sums[n], [(w, solved[m]) for m, w in rows[n].items()])


def _weighted_sum(start: Fraction | int, pairs: list[tuple[Fraction, Fraction]]) -> Fraction:
    """Adding fractions one at a time would reduce each to its lowest terms."""
    terms = [(a.numerator * b.numerator, a.denominator * b.denominator) for a, b in pairs]
    terms.append((start.numerator, start.denominator))
    whole = lcm(*[bottom for _, bottom in terms])
    return Fraction(sum([top * (whole // bottom) for top, bottom in terms]), whole)


def reversed_edges(edges: Mapping[N, Mapping[N, Fraction]]) -> dict[N, dict[N, Fraction]]:
    into: dict[N, dict[N, Fraction]] = {node: {} for node in edges}
    for node, row in edges.items():
        for to, weight in row.items():
            into[to][node] = weight
    return into


def visits(edges: Mapping[N, Mapping[N, Fraction]], start: N) -> dict[N, Fraction]:
    """How often each node is reached on average, from one visit to `start`."""
    into = reversed_edges(edges)
    solved: dict[N, Fraction] = {}
    for loop in loops(into):
        solve_loop(loop, into, {start: Fraction(1)}, solved)
    return solved
