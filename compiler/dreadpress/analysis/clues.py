"""The graph of a scenario's scenes, places, clues and revelations, and how far players get."""

from collections import defaultdict
from collections.abc import Collection, Iterator, Mapping
from fractions import Fraction
from functools import cached_property
from itertools import chain
from weakref import WeakKeyDictionary

from dreadpress import limits
from dreadpress.analysis.exits import Way, starts, ways_out
from dreadpress.analysis.graphs import loops
from dreadpress.immutable import immutable
from dreadpress.model.scenarios import Entry, Scenario

_KINDS = {"scenes": "scene", "clues": "clue", "revelations": "revelation"}


@immutable(eq=False)
class Point:
    """It is reached once any of its `ways_in` is, or at the start, and all of its `needs` are.

    A place is also reached through any of its `doors`, each of which has needs of its own.
    """

    entry: Entry
    kind: str
    starts: bool
    ways_in: tuple[str, ...]
    needs: tuple[str, ...]
    doors: tuple[Way, ...] = ()

    def _has(self, key: str) -> bool:
        """On a place, a field by any of these names is its game's, and means something else."""
        return self.kind != "place" and key in self.entry.details

    def says(self, flag: str, default: bool = False) -> bool:
        return bool(self.entry.details[flag].facts[0]) if self._has(flag) else default

    @property
    def quoted(self) -> str:
        return f"“{self.entry.name}”"

    @property
    def essential(self) -> bool:
        return self.says("essential", default=self.kind == "revelation")

    @property
    def takes_a_roll(self) -> bool:
        return self._has("roll") or stated_chance(self.entry) is not None

    @cached_property
    def ends(self) -> bool:
        return self.says("ending")

    @cached_property
    def routes(self) -> tuple[tuple[str, ...], ...]:
        """It is open once all the points of any one route are reached."""
        ways: list[tuple[str, ...]] = [()] if self.starts else []
        ways += [(way,) for way in self.ways_in]
        ways += [(door.start, *door.needs) for door in self.doors]
        return tuple((*way, *self.needs) for way in ways)

    @property
    def reveals(self) -> tuple[str, ...]:
        return named_by(self.entry, "reveals") if self._has("reveals") else ()

    def is_open(self, reached: Collection[str]) -> bool:
        return any(all(each in reached for each in route) for route in self.routes)

    def waits_on(self, reached: Collection[str]) -> list[str]:
        """What stands between the players and it. A door counts only once they can get to it."""
        has_way_in = self.starts or any(way in reached for way in self.ways_in)
        doors = (e for d in self.doors for e in (d.needs if d.start in reached else (d.start,)))
        ways = () if has_way_in else (*self.ways_in, *doors)
        return [each for each in (*self.needs, *ways) if each not in reached]


def named_by(entry: Entry, key: str) -> tuple[str, ...]:
    return tuple(link.target for link in entry.details[key].links) if key in entry.details else ()


def stated_chance(entry: Entry) -> Fraction | None:
    """A game may have a field of its own by that name, which is then of another type."""
    stated = entry.details.get("chance")
    fact = stated.facts[0] if stated and stated.type == "chance" else None
    return fact if isinstance(fact, Fraction) else None


class ClueGraph:
    def __init__(self, scenario: Scenario) -> None:
        self.points = {p.entry.id: p for p in (*_plot(scenario), *_places(scenario))}
        self._opens: dict[str, list[str]] = defaultdict(list)
        for point_id, point in self.points.items():
            for each in dict.fromkeys(chain(*point.routes)):
                self._opens[each].append(point_id)

    @property
    def is_too_large(self) -> bool:
        return sum(point.kind != "place" for point in self.points.values()) > limits.PLOT_POINTS

    @cached_property
    def in_play(self) -> Mapping[str, int]:
        """What can be reached before play ends."""
        return self.reached()

    @cached_property
    def reachable(self) -> Mapping[str, int]:
        """The same, and what lies in an ending or beyond it."""
        return self.reached(past_endings=True)

    def reached(
        self, without: Collection[str] = (), given: Collection[str] = (), past_endings: bool = False
    ) -> dict[str, int]:
        """The points that can be reached, each with the number of steps that it takes.

        An ending ends play, so what lies in it or beyond it is reached only `past_endings`.
        """
        steps, step = dict.fromkeys(given, 0), 0
        helping = {each for each in given if past_endings or not self.points[each].ends}
        tried = list(self.points)
        while tried:
            left = (each for each in tried if each not in steps and each not in without)
            new = [each for each in left if self.points[each].is_open(helping)]
            steps |= dict.fromkeys(new, step)
            onward = [each for each in new if past_endings or not self.points[each].ends]
            helping.update(onward)
            tried = list(dict.fromkeys(to for each in onward for to in self._opens[each]))
            step += 1
        return steps

    def lost_without(self, missed: Collection[str]) -> set[str]:
        """What would then be out of play. Only what lies beyond those need be tried again."""
        beyond, waiting = set(missed), list(missed)
        while waiting:
            waiting += (new := {*self._opens[waiting.pop()]} - beyond)
            beyond |= new
        return self.in_play.keys() - self.reached(missed, given=self.in_play.keys() - beyond).keys()

    def goes_on(self, scene: str) -> bool:
        """Whether it leads to another scene or holds a clue, or its place has a clue or an exit."""
        opened = [self.points[each] for each in self._opens[scene] if each != scene]
        return any(each.kind != "place" or self._opens[each.entry.id] for each in opened)

    def blockages(self, reached: Collection[str]) -> Iterator[list[Point]]:
        """What is cut off at its root, as sets of points that wait on nothing but one another."""
        lost = {key: point for key, point in self.points.items() if key not in reached}
        waits = {key: [e for e in p.waits_on(reached) if e in lost] for key, p in lost.items()}
        for loop in map(set, loops(waits)):
            if all(other in loop for each in loop for other in waits[each]):
                yield sorted((lost[each] for each in loop), key=lambda each: each.entry.span)


_graphs: WeakKeyDictionary[Scenario, ClueGraph] = WeakKeyDictionary()


def clue_graph(scenario: Scenario) -> ClueGraph:
    """One for each scenario, which the checks, the odds and the view share."""
    if scenario not in _graphs:
        _graphs[scenario] = ClueGraph(scenario)
    return _graphs[scenario]


def locked_doors(blockage: list[Point], reached: Collection[str]) -> list[Way]:
    """The doors into a blockage that players can get to, and so must lack the key of."""
    return [door for point in blockage for door in point.doors if door.start in reached]


def _plot(scenario: Scenario) -> Iterator[Point]:
    sections = {key: scenario.part(key) for key in _KINDS}
    scenes = sections["scenes"]
    marked = [each for each in scenes if "start" in each.details and each.details["start"].facts[0]]
    ways: dict[str, list[str]] = {}
    for entry in (entry for entries in sections.values() for entry in entries):
        for target in named_by(entry, "leads_to") + named_by(entry, "reveals"):
            ways.setdefault(target, []).append(entry.id)
    for key, entries in sections.items():
        for entry in entries:
            ways_in = (*ways.get(entry.id, ()), *named_by(entry, "found_in"))
            needs = named_by(entry, "needs")
            # With no scenes, a clue in no place can turn up anywhere.
            is_loose = key == "clues" and not scenes and "found_in" not in entry.details
            # A scene that only `needs` opens by that.
            free = is_loose or (key == "scenes" and bool(needs) and not ways_in)
            yield Point(entry, _KINDS[key], free or entry in (marked or scenes[:1]), ways_in, needs)


def _places(scenario: Scenario) -> Iterator[Point]:
    """With no exits, every place is open. A scene takes the players to where it is set."""
    doors: dict[str, list[Way]] = defaultdict(list)
    for way in (way for ways in ways_out(scenario.places).values() for way in ways):
        doors[way.end].append(way)
    set_in: dict[str, list[str]] = defaultdict(list)
    for scene in scenario.part("scenes"):
        for place_id in named_by(scene, "location"):
            set_in[place_id].append(scene.id)
    first = set(starts(scenario.places) if doors else scenario.places)
    for place in scenario.places:
        ways_in = tuple(set_in.get(place.id, ()))
        yield Point(place, "place", place in first, ways_in, (), tuple(doors.get(place.id, ())))
