"""Which draws Foundry may roll by itself. Past five nested draws it throws, and posts nothing."""

from collections.abc import Collection, Mapping
from graphlib import TopologicalSorter

_DEEPEST = 5

Draws = Mapping[str, Collection[str]]


def rolled_draws(draws: Draws) -> dict[str, set[str]]:
    """Of the tables that each table draws on, those that cannot take a roll too deep."""
    reached = {table: _reachable(table, draws) for table in draws}
    acyclic = {
        table: {each for each in targets if table not in reached[each]}
        for table, targets in draws.items()
    }
    depths: dict[str, int] = {}
    rolled: dict[str, set[str]] = {}
    for table in TopologicalSorter(acyclic).static_order():
        rolled[table] = {each for each in acyclic[table] if depths[each] < _DEEPEST}
        depths[table] = max((depths[each] + 1 for each in rolled[table]), default=0)
    return rolled


def _reachable(start: str, draws: Draws) -> set[str]:
    found, waiting = {start}, [start]
    while waiting:
        new = set(draws[waiting.pop()]) - found
        found |= new
        waiting += new
    return found
