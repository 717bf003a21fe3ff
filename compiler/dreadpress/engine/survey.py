"""Exact odds, found by running the interpreter once for each way that the dice can fall.

Ways that the roll cannot tell apart are one way: see `pool_statistics` and `named_dice`.
"""

# Or the types of inner functions would be worked out on every call.
from __future__ import annotations

from collections import Counter, defaultdict
from collections.abc import Callable, Hashable, Sequence
from fractions import Fraction
from itertools import count
from math import lcm
from random import Random
from typing import Any, Generic

from dreadpress import limits
from dreadpress.diagnostics import Refusal
from dreadpress.engine.chance import Asking, Chance, H, Throw
from dreadpress.engine.throws import Ceiling, Spread, hands, too_many_ways, totals
from dreadpress.immutable import immutable
from dreadpress.model.rules import Amount

# Stands for "any total at all above the ceiling".
FAR = 100_000
FIRST_CEILING = 32
_LAST_CEILING = 128
# A survey that has taken this many runs is sized up before it goes on.
_LONG = 3_000
_PROBES = range(8, 33)


class Surveyor:
    """Runs surveys under one ceiling and one budget, and remembers what can be used again."""

    def __init__(self, ceiling: int = FIRST_CEILING, far: bool = False) -> None:
        self.ceiling = Ceiling(ceiling, FAR if far else ceiling)
        self._known: dict[Hashable, Spread[Any]] = {}
        self.runs = 0

    def survey(self, work: Callable[[Path], H]) -> Spread[H]:
        path = Path(self)
        ways: dict[tuple[H, int], int] = defaultdict(int)
        start, is_sized = self.runs, False
        for done in count(1):
            self.runs += 1
            if self.runs > limits.BRANCHES:
                raise too_many_ways("these dice")
            answer = work(path)
            ways[answer, path.denominator] += path.numerator
            if not path.advance():
                break
            if not is_sized and done >= _PROBES[0] and self.runs - start > _LONG:
                is_sized = True
                if start + self._least_runs(work, path, min(done, _PROBES[-1])) > limits.BRANCHES:
                    raise too_many_ways("these dice")
        whole = lcm(*{denominator for _, denominator in ways})
        weights: dict[H, int] = defaultdict(int)
        for (answer, denominator), numerator in ways.items():
            weights[answer] += numerator * (whole // denominator)
        return Spread.of(weights, path.cut)

    def recalled(self, work: Callable[[Path], H], key: Hashable) -> Spread[H]:
        if key is None:
            return self.survey(work)
        if key not in self._known:
            self._known[key] = self.survey(work)
        return self._known[key]

    def _least_runs(self, work: Callable[[Path], H], path: Path, probes: int) -> int:
        """Knuth's estimate of the size of a search tree, taken low: no rare path can sway it."""
        runs, random, sizes = self.runs, Random(0), []
        for _ in range(probes):
            work(probe := _Probe(self, path.first_fork, random))
            sizes.append(probe.breadth + probe.nested_runs)
            self.runs = runs
        sizes.sort(reverse=True)
        shares = [size * place // probes for place, size in enumerate(sizes, 1)]
        return max(shares[probes // 2 :])


class Path(Chance):
    """One way for the dice to fall. `advance` turns it, like an odometer, to the next."""

    narrates = False

    def __init__(self, surveyor: Surveyor) -> None:
        self._surveyor = surveyor
        self._forks: list[Spread[Any]] = []
        self._taken: list[int] = []
        self._depth = 0
        self.numerator = self.denominator = 1
        self.cut: Amount = 0

    @property
    def first_fork(self) -> Spread[Any]:
        return self._forks[0]

    def advance(self) -> bool:
        while self._forks and self._taken[-1] == len(self._forks[-1].weights) - 1:
            del self._forks[-1], self._taken[-1]
        if self._forks:
            self._taken[-1] += 1
        self._depth = 0
        self.numerator = self.denominator = 1
        return bool(self._forks)

    def _fork(self, ways: Callable[..., Spread[H]], *given: object) -> H:
        if self._depth == len(self._forks):
            self._forks.append(spread := ways(*given))
            self._taken.append(0)
            if spread.cut:
                self.cut += spread.cut * Fraction(self.numerator, self.denominator)
        answer: H
        spread = self._forks[self._depth]
        answer, weight = spread.weights[self._taken[self._depth]]
        self._depth += 1
        self.numerator *= weight
        self.denominator *= spread.whole
        return answer

    def any_of(self, values: Sequence[H]) -> H:
        return self._fork(lambda: Spread.of(Counter(values)))

    def faces(self, throw: Throw, asking: Asking | None = None) -> tuple[int, ...]:
        return self._fork(hands, throw, self._surveyor.ceiling, asking)

    def total(self, throw: Throw) -> int:
        return self._fork(totals, throw, self._surveyor.ceiling)

    def settle(self, work: Callable[[Chance], H], key: Hashable = None) -> H:
        answer: H = self._fork(self._surveyor.recalled, work, key)
        return answer

    def until(self, work: Callable[[Chance], H], accept: Callable[[H], bool]) -> H:
        def ways() -> Spread[H]:
            spread = self._surveyor.survey(work)
            kept = {answer: weight for answer, weight in spread.weights if accept(answer)}
            if not kept:
                raise Refusal("impossible-again", "no result is left to roll", "Ignore fewer.")
            return Spread.of(
                kept, spread.cut and spread.cut * Fraction(spread.whole, sum(kept.values()))
            )

        return self._fork(ways)


class _Probe(Path):
    """One path taken at random, which counts the runs there would be if all were like it."""

    def __init__(self, surveyor: Surveyor, first: Spread[Any], random: Random) -> None:
        super().__init__(surveyor)
        self._forks, self._random = [first], random
        self.breadth, self.nested_runs = 1, 0

    def _fork(self, ways: Callable[..., Spread[H]], *given: object) -> H:
        before = self._surveyor.runs
        spread: Spread[H] = self._forks.pop() if self._forks else ways(*given)
        self.nested_runs += self.breadth * (self._surveyor.runs - before)
        self.breadth *= len(spread.weights)
        return self._random.choice(spread.weights)[0]


@immutable
class Odds(Generic[H]):
    """`margin` bounds the error of each chance. It is 0 unless explosions matter without end."""

    chances: dict[H, Fraction]
    margin: Fraction


class OddsCalculator:
    """Raises the ceiling on exploding dice until what lies above it makes no difference."""

    def __init__(self) -> None:
        self._surveyors: dict[tuple[int, bool], Surveyor] = {}

    def odds(self, work: Callable[[Path], H]) -> Odds[H]:
        spread = self.converged(lambda surveyor: surveyor.survey(work))
        return Odds(dict(spread.chances), Fraction(spread.cut))

    def converged(self, survey: Callable[[Surveyor], Spread[H]]) -> Spread[H]:
        """The spread has a `cut` only if the ceiling never ceased to matter."""
        ceiling = FIRST_CEILING
        while (near := survey(self.surveyor(ceiling))).cut:
            if dict(near.weights) == dict(survey(self.surveyor(2 * ceiling, far=True)).weights):
                return Spread(near.weights, near.whole)
            if ceiling >= _LAST_CEILING:
                break
            ceiling *= 2
        return near

    def surveyor(self, ceiling: int = FIRST_CEILING, far: bool = False) -> Surveyor:
        """With a fresh budget."""
        if (ceiling, far) not in self._surveyors:
            self._surveyors[ceiling, far] = Surveyor(ceiling, far)
        self._surveyors[ceiling, far].runs = 0
        return self._surveyors[ceiling, far]
