"""The exact chance that players who try everything once reach each part of a scenario.

What reaches a part is a Boolean function of which rolls pass. It is built as a decision diagram,
in which loops, and routes that share a roll, need no special care.
"""

from collections.abc import Collection, Mapping
from fractions import Fraction
from functools import lru_cache, reduce
from itertools import chain

from dreadpress import limits
from dreadpress.analysis.clues import ClueGraph, Point, clue_graph, named_by, stated_chance
from dreadpress.analysis.decision_diagrams import FALSE, TRUE, Diagrams, TooManySteps
from dreadpress.analysis.graphs import loops
from dreadpress.analysis.rolls import passing_chance
from dreadpress.immutable import immutable
from dreadpress.model.library import Library
from dreadpress.model.rules import Roll
from dreadpress.model.scenarios import Entry, Scenario

# Among the chances, that of reaching one ending or another.
ANY_ENDING = ""
_Routes = Mapping[str, list[tuple[str, ...]]]


@immutable
class ScenarioOdds:
    """`least` supposes that each roll of `unknown` chance fails, and `most` that it passes."""

    # The revelations, the endings, and whatever else is essential.
    points: tuple[Point, ...]
    least: Mapping[str, Fraction]
    most: Mapping[str, Fraction]
    unknown: tuple[Point, ...]
    # Bounds the error that exploding dice bring.
    margin: Fraction

    @property
    def goals(self) -> list[Point]:
        """The revelations, and then the endings."""
        revelations = [each for each in self.points if each.kind == "revelation"]
        return revelations + [each for each in self.points if each.ends]

    @property
    def is_open(self) -> bool:
        """Whether any goal hangs on a roll of unknown chance."""
        return any(self.least[each.entry.id] != self.most[each.entry.id] for each in self.goals)


def chance_of_passing(library: Library, entry: Entry) -> tuple[Fraction, Fraction] | None:
    """With its margin. It is stated, or is that of the one roll of a game that its `roll` links."""
    if (stated := stated_chance(entry)) is not None:
        return stated, Fraction(0)
    linked = map(library.items.get, dict.fromkeys(named_by(entry, "roll")))
    rolls = [each for each in linked if isinstance(each, Roll)]
    return passing_chance(library, rolls[0]) if len(rolls) == 1 else None


@lru_cache(maxsize=64)
def scenario_odds(library: Library, scenario: Scenario) -> ScenarioOdds | None:
    """None if it is past a limit: of its parts, or of how its rolls bear on one another."""
    graph = clue_graph(scenario)
    if graph.is_too_large:
        return None
    rolled = {
        key: chance_of_passing(library, point.entry)
        for key, point in graph.points.items()
        if point.takes_a_roll
    }
    known = {key: each[0] for key, each in rolled.items() if each}
    unknown = [key for key in rolled if key not in known]
    points = {
        k: p for k, p in graph.points.items() if p.kind == "revelation" or p.ends or p.essential
    }
    try:
        most = chances_of_reaching(graph, known, points)
        failing = known | dict.fromkeys(unknown, Fraction(0))
        least = chances_of_reaching(graph, failing, points) if unknown else most
    except TooManySteps:
        return None
    return ScenarioOdds(
        tuple(points.values()),
        least,
        most,
        tuple(graph.points[key] for key in unknown),
        sum((each[1] for each in rolled.values() if each), Fraction(0)),
    )


def chances_of_reaching(
    graph: ClueGraph, passes: Mapping[str, Fraction], targets: Collection[str]
) -> dict[str, Fraction]:
    """`passes` has the chance of each point that can be missed."""
    sure = graph.reached(without={each for each, chance in passes.items() if chance < 1})
    possible = graph.reached(without={each for each, chance in passes.items() if not chance})
    helping = {each for each in possible if not graph.points[each].ends}
    routes = {
        each: [
            tuple(step for step in route if step not in sure)
            for route in graph.points[each].routes
            if helping.issuperset(route)
        ]
        for each in possible
        if each not in sure
    }
    endings = [each for each in possible if each not in helping]
    routes[ANY_ENDING] = [() if each in sure else (each,) for each in endings]
    found = _solve(routes, passes, [e for e in routes if e in targets or e == ANY_ENDING])
    return {each: Fraction(each in sure) for each in targets} | found


def _solve(
    routes: _Routes, passes: Mapping[str, Fraction], targets: list[str]
) -> dict[str, Fraction]:
    # A search back from each target keeps together the rolls that bear on one another, which keeps
    # diagrams small. The latest are tested first, so a point shares the nodes of those before it.
    groups = list(loops(_behind(routes, targets)))
    rolls = [each for each in chain(*groups) if passes.get(each, 1) < 1][::-1]
    diagrams = Diagrams([passes[each] for each in rolls], limits.DIAGRAM_STEPS)
    passed = {each: diagrams.variable(number) for number, each in enumerate(rolls)}
    reach = dict.fromkeys(chain(*groups), FALSE)

    def opened(point: str) -> int:
        whole = (reduce(diagrams.both, (reach[e] for e in route), TRUE) for route in routes[point])
        return diagrams.both(reduce(diagrams.either, whole, FALSE), passed.get(point, TRUE))

    # The points of a loop start as unreached, and are worked out again until none changes.
    for group in groups:
        is_settled = False
        while not is_settled:
            before = [reach[each] for each in group]
            for each in reversed(group):
                reach[each] = opened(each)
            is_settled = before == [reach[each] for each in group]
    return {each: diagrams.chance(reach[each]) for each in targets}


def _behind(routes: _Routes, targets: list[str]) -> dict[str, list[str]]:
    """The targets and all that they rest on, each with what it rests on directly."""
    found: dict[str, list[str]] = {}
    waiting = list(targets)
    for each in waiting:
        if each not in found:
            found[each] = list(dict.fromkeys(chain(*routes[each])))
            waiting += found[each]
    return found
