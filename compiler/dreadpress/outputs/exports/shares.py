"""A table's odds on one plain die, for a program that cannot roll the table's own dice."""

from collections.abc import Iterable
from dataclasses import dataclass
from fractions import Fraction
from itertools import accumulate
from math import gcd, lcm

from dreadpress.outputs import Request
from dreadpress.views.shapes.tables import AgainView, RowView, TableView

# JavaScript's whole numbers are exact only to a little above this.
_MOST_FACES = 10**15


@dataclass(frozen=True)
class Share:
    """Rows that come up together, and how many faces of one plain die they take."""

    rows: tuple[RowView, ...]
    low: int
    high: int

    @property
    def weight(self) -> int:
        return self.high - self.low + 1


def weights_of(chances: Iterable[Fraction]) -> list[int]:
    """The smallest whole numbers in the same proportion."""
    listed = list(chances)
    scale = lcm(*(each.denominator for each in listed))
    scaled = [int(each * scale) for each in listed]
    common = gcd(*scaled) or 1
    return [each // common for each in scaled]


def shares(table: TableView, again: AgainView | None = None) -> list[Share]:
    """The table on one die. With `again`, only what that reroll lets stand."""
    chances: dict[tuple[int, ...], Fraction] = {}
    for result, chance, places in table.landings():
        if again and (
            any(low <= result and (high is None or result <= high) for low, high in again.ignoring)
            or (again.distinct and any(table.rows[place].again for place in places))
        ):
            continue
        chances[places] = chances.get(places, Fraction(0)) + chance
    weights = weights_of(chances.values())
    return [
        Share(tuple(table.rows[place] for place in places), high - weight + 1, high)
        for places, weight, high in zip(chances, weights, accumulate(weights), strict=True)
    ]


def rollable_shares(table: TableView, request: Request) -> list[Share]:
    """The table on a die that JavaScript can count. Every share keeps at least one face."""
    exact = shares(table)
    if (total := exact[-1].high) <= _MOST_FACES:
        return exact
    request.lose(table, "rounds odds that are finer than it can count")
    spare = _MOST_FACES - len(exact)
    highs = [each.high * spare // total + place for place, each in enumerate(exact, start=1)]
    return [
        Share(each.rows, below + 1, high)
        for each, below, high in zip(exact, [0, *highs], highs, strict=False)
    ]
