"""The graph of a scenario's scenes, clues and revelations, and how far players can get in it."""

from collections.abc import Collection, Iterator
from dataclasses import dataclass

from dreadpress.model.scenarios import Entry, Scenario

_KINDS = {"scenes": "scene", "clues": "clue", "revelations": "revelation"}


@dataclass(frozen=True, eq=False)
class Point:
    """It is reached once any of its `ways_in` is, or at the start, and all of its `needs` are."""

    entry: Entry
    kind: str
    starts: bool
    ways_in: tuple[str, ...]
    needs: tuple[str, ...]

    def says(self, flag: str, default: bool = False) -> bool:
        detail = self.entry.details.get(flag)
        return bool(detail.facts[0]) if detail else default

    @property
    def essential(self) -> bool:
        return self.says("essential", default=self.kind == "revelation")

    @property
    def takes_a_roll(self) -> bool:
        return "roll" in self.entry.details


def named_by(entry: Entry, key: str) -> tuple[str, ...]:
    return tuple(link.target for link in entry.details[key].links) if key in entry.details else ()


class ClueGraph:
    def __init__(self, scenario: Scenario) -> None:
        self.points = {point.entry.id: point for point in _points(scenario)}

    def reached(self, without: Collection[str] = (), given: Collection[str] = ()) -> dict[str, int]:
        """The points that can be reached, each with the number of steps that it takes."""
        steps = dict.fromkeys(given, 0)
        for step in range(len(self.points) + 1):
            new = [
                point_id
                for point_id, point in self.points.items()
                if point_id not in steps
                and point_id not in without
                and (point.starts or any(way in steps for way in point.ways_in))
                and all(need in steps for need in point.needs)
            ]
            if not new:
                break
            steps |= dict.fromkeys(new, step)
        return steps


def _points(scenario: Scenario) -> Iterator[Point]:
    sections = {key: scenario.sections[key].entries for key in _KINDS if key in scenario.sections}
    scenes = sections.get("scenes", ())
    marked = [each for each in scenes if "start" in each.details and each.details["start"].facts[0]]
    ways: dict[str, list[str]] = {}
    for entry in (entry for entries in sections.values() for entry in entries):
        for target in named_by(entry, "leads_to") + named_by(entry, "reveals"):
            ways.setdefault(target, []).append(entry.id)
    for key, entries in sections.items():
        for entry in entries:
            ways_in = (*ways.get(entry.id, ()), *named_by(entry, "found_in"))
            needs = named_by(entry, "needs")
            # With no scenes, a clue can turn up anywhere. A scene that only `needs` opens by that.
            free = not scenes if key == "clues" else key == "scenes" and bool(needs) and not ways_in
            yield Point(entry, _KINDS[key], free or entry in (marked or scenes[:1]), ways_in, needs)
