"""Reduced ordered binary decision diagrams, with "and", "or" and the chance of being true.

Work is counted in steps, and not in time or memory, so that what is refused on one machine is
refused on all.
"""

from collections.abc import Sequence
from fractions import Fraction
from math import prod

FALSE, TRUE = 0, 1


class TooManySteps(Exception):
    pass


class Diagrams:
    """A diagram is a number. Variable 0 is tested first, and each is true with its chance."""

    def __init__(self, chances: Sequence[Fraction], most_steps: int) -> None:
        self._chances = [each.as_integer_ratio() for each in chances]
        self._most_steps = most_steps
        # Each node is its variable, and where it leads if that is false and if it is true.
        self._nodes = [(len(chances), FALSE, FALSE), (len(chances), TRUE, TRUE)]
        self._numbers: dict[tuple[int, int, int], int] = {}
        self._combined: dict[tuple[int, int, int], int] = {}
        # A node's weight is its chance times this, which makes it an integer.
        self._whole = prod(ways for _, ways in self._chances)
        self._weights = {FALSE: 0, TRUE: self._whole}

    def variable(self, number: int) -> int:
        return self._node(number, FALSE, TRUE)

    def both(self, one: int, other: int) -> int:
        return self._combine(FALSE, one, other)

    def either(self, one: int, other: int) -> int:
        return self._combine(TRUE, one, other)

    def chance(self, diagram: int) -> Fraction:
        return Fraction(self._weight(diagram), self._whole)

    def _node(self, variable: int, low: int, high: int) -> int:
        if low == high:
            return low
        node = variable, low, high
        if node not in self._numbers:
            self._numbers[node] = len(self._nodes)
            self._nodes.append(node)
        return self._numbers[node]

    def _combine(self, decisive: int, one: int, other: int) -> int:
        """`decisive` is the constant that settles the result by itself."""
        if one > other:
            one, other = other, one
        if decisive in (one, other):
            return decisive
        if one <= TRUE or one == other:
            return other
        key = decisive, one, other
        if key not in self._combined:
            if len(self._combined) > self._most_steps:
                raise TooManySteps
            (first, *ours), (second, *theirs) = self._nodes[one], self._nodes[other]
            if first < second:
                theirs = [other, other]
            elif second < first:
                ours = [one, one]
            low = self._combine(decisive, ours[0], theirs[0])
            high = self._combine(decisive, ours[1], theirs[1])
            self._combined[key] = self._node(min(first, second), low, high)
        return self._combined[key]

    def _weight(self, diagram: int) -> int:
        if diagram not in self._weights:
            variable, low, high = self._nodes[diagram]
            hits, ways = self._chances[variable]
            total = hits * self._weight(high) + (ways - hits) * self._weight(low)
            self._weights[diagram] = total // ways
        return self._weights[diagram]
