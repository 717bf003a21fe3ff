"""Players can get into every place and out again, and each place has a key of its own."""

from collections.abc import Iterable

from dreadpress.analysis.clues import ClueGraph, Point, clue_graph, locked_doors, named_by
from dreadpress.analysis.exits import Way, starts, ways_out
from dreadpress.analysis.graphs import loops
from dreadpress.checks.clues import sound_scenarios
from dreadpress.diagnostics import Report
from dreadpress.diagnostics.phrases import listing
from dreadpress.model.library import Library
from dreadpress.model.scenarios import Entry, Scenario


def check_places(library: Library, report: Report) -> None:
    for scenario in library.own(Scenario):
        _check_keys(scenario, report)
    for scenario in sound_scenarios(library, report):
        if any(place.exits for place in scenario.places):
            graph = clue_graph(scenario)
            for blockage in graph.blockages(graph.reachable):
                if doors := locked_doors(blockage, graph.reachable):
                    _report_door(doors[0], blockage, graph, report)
                elif all(point.kind == "place" for point in blockage):
                    _report_island([each.entry for each in blockage], scenario, report)
            _check_ways_out(scenario, graph, report)


def _names(entries: Iterable[Entry]) -> str:
    return listing([f"“{each.name}”" for each in entries], most=4)


def _check_keys(scenario: Scenario, report: Report) -> None:
    first: dict[str, Entry] = {}
    for place in (each for each in scenario.places if each.key):
        if (twin := first.setdefault(place.key.casefold(), place)) is not place:
            message = (
                f"{_names([place])} has the key `{place.key}`, "
                f"and so has {_names([twin])} on line {twin.span.line}"
            )
            hint = "Give one of them another `key`, or none, and it will be numbered."
            report.error("key-used-twice", place.span, message, hint)


def _report_door(door: Way, blockage: list[Point], graph: ClueGraph, report: Report) -> None:
    behind = {point.entry.id for point in blockage}
    need = next(each for each in door.exit.needs if each.target in behind)
    start, end, key = (_names([graph.points[e].entry]) for e in (door.start, door.end, need.target))
    message = f"the way from {start} to {end} needs {key}, which cannot be had until it is open"
    hint = f"Let {key} be found on this side, or add another way to {end}."
    report.error("key-behind-door", need.span, message, hint)


def _report_island(places: list[Entry], scenario: Scenario, report: Report) -> None:
    message = f"there is no way into {_names(places)} from {_names(starts(scenario.places))}"
    hint = (
        f"Name {_names(places[:1])} under `exits` in a place that players can reach. "
        "If they can simply go there, give it `start: true`."
    )
    report.error("no-entrance", places[0].span, message, hint)


def _check_ways_out(scenario: Scenario, graph: ClueGraph, report: Report) -> None:
    """Report each trap once, and not every place that leads only to it."""
    onward = {
        place: [way.end for way in ways]
        for place, ways in ways_out(scenario.places).items()
        if place in graph.reachable
    }
    edges = {place: [end for end in ends if end in onward] for place, ends in onward.items()}
    for loop in map(set, loops(edges)):
        if any(end not in loop for each in loop for end in onward[each]):
            continue
        trap = sorted((graph.points[each] for each in loop), key=lambda each: each.entry.span)
        is_entered = any(door.start not in loop for point in trap for door in point.doors)
        if is_entered and not any(_lets_out(point, graph) for point in trap):
            message = f"there is no way out of {_names(each.entry for each in trap)}"
            hint = (
                "Add an exit, or `start: true` where one leads outside. "
                "If the trap is meant, write this above it:\n"
                "# dreadpress: allow no-way-out because it is a trap"
            )
            report.warning("no-way-out", trap[0].entry.span, message, hint)


def _lets_out(place: Point, graph: ClueGraph) -> bool:
    """Players can leave where they can start, and with a scene that ends the story or goes on."""
    scenes = (graph.points[each] for each in place.ways_in)
    return place.starts or any(s.ends or named_by(s.entry, "leads_to") for s in scenes)
