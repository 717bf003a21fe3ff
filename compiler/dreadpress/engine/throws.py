"""The exact odds of one handful of dice."""

from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence
from fractions import Fraction
from functools import lru_cache
from itertools import combinations_with_replacement, product
from math import comb, factorial, gcd, lcm, prod
from typing import Generic, NamedTuple

from dreadpress import limits
from dreadpress.diagnostics import Refusal
from dreadpress.engine.chance import Asking, ByPlace, H, Interest, Throw
from dreadpress.engine.pool_statistics import Hand, Tally
from dreadpress.language.expressions import Die
from dreadpress.model.rules import Amount


class Ceiling(NamedTuple):
    """An exploding die has no top, so every total from `at` upward is counted as `counts_as`."""

    at: int
    counts_as: int


class Spread(NamedTuple, Generic[H]):
    """Each answer with its share of `whole`.

    `cut` is at least the chance that a ceiling was reached.
    """

    weights: Sequence[tuple[H, int]]
    whole: int
    cut: Amount = 0

    @staticmethod
    def of(weights: Mapping[H, int], cut: Amount = 0) -> "Spread[H]":
        """In lowest terms, so that equal odds have equal weights."""
        if (common := gcd(*weights.values())) == 1:
            return Spread(list(weights.items()), sum(weights.values()), cut)
        lowest = [(answer, weight // common) for answer, weight in weights.items()]
        return Spread(lowest, sum(weights.values()) // common, cut)

    @property
    def chances(self) -> tuple[tuple[H, Fraction], ...]:
        return tuple((answer, Fraction(weight, self.whole)) for answer, weight in self.weights)


def mixture(parts: Sequence[tuple[int, Spread[H]]], cut: Amount = 0) -> Spread[H]:
    """One of these is picked by its weight, and gives the answer. `cut` is that of the picking."""
    scale, whole = lcm(*[each.whole for _, each in parts]), sum([weight for weight, _ in parts])
    mixed: dict[H, int] = {}
    for weight, spread in parts:
        share = weight * (scale // spread.whole)
        for answer, ways in spread.weights:
            mixed[answer] = mixed.get(answer, 0) + share * ways
        if spread.cut:
            cut += spread.cut * Fraction(weight, whole)
    return Spread.of(mixed, cut)


def too_many_ways(what: object) -> Refusal:
    return Refusal(
        "too-large",
        f"{what} can fall in more ways than the limit for exact odds",
        f"Use fewer or smaller dice. The limits are {limits.POOL_SPREAD:,} for dice × sides in one "
        f"pool ({limits.KEPT_POOL_SPREAD} if only some are kept) "
        f"and {limits.BRANCHES:,} ways in all.",
    )


def _weights(die: Die, ceiling: Ceiling) -> dict[int, int]:
    if not die.explodes_on:
        return dict.fromkeys(die.faces(), 1)
    if die.sides > limits.EXPLOSION:
        raise too_many_ways(die)
    return _exploded(die, ceiling)


def _exploded(die: Die, ceiling: Ceiling) -> dict[int, int]:
    """Counts up the totals, each of which is reached by one more face from a lower one."""
    whole = die.sides ** (ceiling.at // min(die.explodes_on) + 1)
    # For each total that is rolled on from, the weight of each face of the next roll.
    onward = {0: whole // die.sides}
    weights, within_reach = {}, 0
    for total in range(1, ceiling.at):
        within_reach += onward[total - 1] - onward.get(total - 1 - die.sides, 0)
        exploding = sum(onward.get(total - face, 0) for face in die.explodes_on)
        onward[total] = exploding // die.sides
        if within_reach > exploding:
            weights[total] = within_reach - exploding
    weights[ceiling.counts_as] = whole - sum(weights.values())
    common = gcd(*weights.values())
    return {total: weight // common for total, weight in weights.items()}


def _cut(throw: Throw, weights: dict[int, int], ceiling: Ceiling) -> Amount:
    reached = weights.get(ceiling.counts_as, 0) if throw.die.explodes_on else 0
    return reached and throw.count * Fraction(reached, sum(weights.values()))


@lru_cache(maxsize=512)
def totals(throw: Throw, ceiling: Ceiling) -> Spread[int]:
    kept = throw.keep.kept(throw.count) if throw.keep else throw.count
    if kept == 0:
        return Spread.of({0: 1})
    weights = _weights(throw.die, ceiling)
    cut = _cut(throw, weights, ceiling)
    if throw.count == 1:
        return Spread.of(weights, cut)
    if throw.count * len(weights) > (limits.KEPT_POOL_SPREAD if throw.keep else limits.POOL_SPREAD):
        raise too_many_ways(throw)
    if throw.keep is None:
        return Spread.of(_summed(throw.die, ceiling, throw.count), cut)
    best_first = sorted(weights.items(), reverse=throw.keep.end == "highest")
    return Spread.of(_kept_sums(best_first, throw.count, kept), cut)


def _kept_sums(best_first: list[tuple[int, int]], count: int, kept: int) -> dict[int, int]:
    """Face by face, it chooses how many dice show it, until all that are kept are known."""
    ways: dict[int, int] = defaultdict(int)
    # By how many dice show a better face, the weight of each of their totals.
    better: list[dict[int, int]] = [{0: 1}, *({} for _ in range(kept - 1))]
    worse = sum(weight for _, weight in best_first)
    for face, weight in best_first:
        worse -= weight
        for placed in reversed(range(kept)):
            left, wanted = count - placed, kept - placed
            showing = [comb(left, number) * weight**number for number in range(left + 1)]
            enough = sum(showing[n] * worse ** (left - n) for n in range(wanted, left + 1))
            for total, so_far in better[placed].items():
                ways[total + wanted * face] += so_far * enough
                for number in range(1, wanted):
                    sums, more = better[placed + number], total + number * face
                    sums[more] = sums.get(more, 0) + so_far * showing[number]
    return dict(sorted(ways.items()))


@lru_cache(maxsize=256)
def _summed(die: Die, ceiling: Ceiling, count: int) -> dict[int, int]:
    """One die at a time, so that a pool whose size varies costs no more than its largest."""
    if count == 1:
        return _weights(die, ceiling)
    ways: dict[int, int] = defaultdict(int)
    for total, weight in _summed(die, ceiling, count - 1).items():
        for face, its_weight in _summed(die, ceiling, 1).items():
            ways[total + face] += weight * its_weight
    return dict(sorted(ways.items()))


def hands(throw: Throw, ceiling: Ceiling, asking: Asking | None) -> Spread[Hand]:
    """One hand for each way that the dice can fall, so far as the asker can tell."""
    if asking is None or throw.count < 2:
        return _hands(throw, ceiling, "faces")
    return _hands(throw, ceiling, asking(tuple(_weights(throw.die, ceiling))))


@lru_cache(maxsize=512)
def _hands(throw: Throw, ceiling: Ceiling, interest: Interest) -> Spread[Hand]:
    weights = _weights(throw.die, ceiling)
    ways: dict[Hand, int] | None
    if interest == "order" and not throw.keep:
        ways = _in_order(throw, weights)
    elif isinstance(interest, ByPlace):
        ways = Tally.in_order([Tally(weights, place) for place in interest.places])
    elif isinstance(interest, str):
        ways = _in_any_order(throw, weights)
    elif throw.keep:
        ways = Tally(weights, interest).alike(_in_any_order(throw, weights))
    else:
        ways = Tally(weights, interest).hands(throw.count)
    if ways is None:
        raise too_many_ways(throw)
    return Spread.of(ways, _cut(throw, weights, ceiling))


def _in_order(throw: Throw, weights: dict[int, int]) -> dict[Hand, int]:
    if len(weights) ** throw.count > limits.BRANCHES:
        raise too_many_ways(throw)
    every = product(weights, repeat=throw.count)
    return {faces: prod(weights[face] for face in faces) for faces in every}


def _in_any_order(throw: Throw, weights: dict[int, int]) -> dict[Hand, int]:
    if comb(len(weights) + throw.count - 1, throw.count) > limits.BRANCHES:
        raise too_many_ways(throw)
    ways: Counter[Hand] = Counter()
    for faces in combinations_with_replacement(weights, throw.count):
        orders = factorial(throw.count) // prod(map(factorial, Counter(faces).values()))
        ways[throw.kept(faces)] += orders * prod(weights[face] for face in faces)
    return ways
