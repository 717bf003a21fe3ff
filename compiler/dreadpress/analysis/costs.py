"""Whether some order of play pays each of a scenario's costs when it falls due.

Players share one purse. They take all that is free and within reach, and a point that has a cost
stays shut until they pay. Endings come last, so what is found in one pays for nothing.
"""

from collections.abc import Collection, Iterable, Iterator, Mapping
from functools import cached_property

from dreadpress import limits
from dreadpress.analysis.clues import ClueGraph
from dreadpress.immutable import immutable
from dreadpress.model.rules import Amount


@immutable
class Shortfall:
    """After `paid`, in that order, the players hold too little for `point`."""

    paid: tuple[str, ...]
    point: str
    held: Amount
    # False if the search gave up, so that some other order might do.
    certain: bool = True


@immutable
class _Progress:
    paid: tuple[str, ...]
    reached: Collection[str]
    held: Amount


def first_shortfall(
    graph: ClueGraph, earnings: Mapping[str, Amount], costs: Mapping[str, Amount]
) -> Shortfall | None:
    """Nothing, if every cost before the endings can be paid, and then those of any one ending."""
    endings = [each for each in graph.in_play if graph.points[each].ends]
    before = [each for each in graph.in_play if not graph.points[each].ends]
    earned = {each: earnings[each] for each in before if earnings.get(each, 0) > 0}
    due = {each: costs[each] for each in before if costs.get(each, 0) > 0}
    found = _Search(graph, endings, earned, due).earn_everything()
    if isinstance(found, Shortfall):
        return found
    paid, held = found.paid, found.held
    for point in (each for each in due if each not in found.paid):
        if due[point] > held:
            return Shortfall(paid, point, held)
        paid, held = (*paid, point), held - due[point]
    return next((Shortfall(paid, e, held) for e in endings if costs.get(e, 0) > held), None)


def _total(amounts: Mapping[str, Amount], points: Collection[str]) -> Amount:
    return sum(amount for key, amount in amounts.items() if key in points)


@immutable
class _Search:
    """A depth-first search over the sets of costs that have been paid. The problem is NP-hard."""

    graph: ClueGraph
    endings: list[str]
    earnings: Mapping[str, Amount]
    costs: Mapping[str, Amount]

    def earn_everything(self) -> _Progress | Shortfall:
        """Once nothing is left to earn, the order of the other payments cannot matter."""
        stuck: Shortfall | None = None
        tried: set[frozenset[str]] = set()
        walk = [iter([self._after(())])]
        while walk and len(tried) <= limits.PAYMENTS:
            if (now := next(walk[-1], None)) is None:
                walk.pop()
                continue
            if not (choices := self._worth_paying(now)):
                return now
            cheapest = min(choices, key=self.costs.__getitem__)
            if stuck is None and self.costs[cheapest] > now.held:
                stuck = Shortfall(now.paid, cheapest, now.held)
                if self._is_hopeless():
                    return stuck
            walk.append(self._steps(now, choices, tried))
        assert stuck  # the first line of the search is shorter than the limit
        return Shortfall(stuck.paid, stuck.point, stuck.held, certain=not walk)

    def _after(self, paid: tuple[str, ...]) -> _Progress:
        reached = self.graph.reached(without={*self.endings, *self.costs}.difference(paid))
        held = _total(self.earnings, reached) - _total(self.costs, reached)
        return _Progress(paid, reached, held)

    def _worth_paying(self, now: _Progress) -> list[str]:
        """The costs at hand that stand before something still to be earned. Others can wait."""
        waiting = [each for each in self.earnings if each not in now.reached]
        wanted = set(waiting)
        while waiting:
            new = set(self.graph.points[waiting.pop()].waits_on(now.reached))
            waiting += new.difference(wanted, self.endings)
            wanted |= new
        at_hand = (each for each in self.costs if each in wanted)
        return [each for each in at_hand if self.graph.points[each].is_open(now.reached)]

    def _steps(
        self, now: _Progress, choices: Iterable[str], tried: set[frozenset[str]]
    ) -> Iterator[_Progress]:
        for point in sorted(choices, key=self._promise):
            paid = (*now.paid, point)
            if self.costs[point] > now.held or frozenset(paid) in tried:
                continue
            tried.add(frozenset(paid))
            then = self._after(paid)
            yield then
            # Paying at once for what repays itself, and has no other way in, never does harm.
            if _total(self._behind[point], then.reached) >= self.costs[point]:
                return

    def _promise(self, point: str) -> tuple[bool, Amount]:
        """What makes a profit comes first, cheapest first; then what gives the most back."""
        cost, gain = self.costs[point], sum(self._behind[point].values())
        return (False, cost) if gain >= cost else (True, -gain)

    @cached_property
    def _behind(self) -> dict[str, dict[str, Amount]]:
        """For each cost, the earnings that cannot be had without it."""
        ways = {each: self.graph.reached(without=[each]) for each in self.costs}
        return {
            point: {key: amount for key, amount in self.earnings.items() if key not in way}
            for point, way in ways.items()
        }

    def _is_hopeless(self) -> bool:
        """Whether some earning is out of reach even if nothing is paid but what it alone needs."""
        prices = {
            key: _total(self.costs, {point for point in self.costs if key in self._behind[point]})
            for key in self.earnings
        }
        earned: Amount = 0
        for key in sorted(prices, key=prices.__getitem__):
            if prices[key] > earned:
                return True
            earned += self.earnings[key]
        return False
