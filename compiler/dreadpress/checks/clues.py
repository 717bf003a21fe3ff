"""Players can reach all of a scenario before it ends, and can go on from every scene."""

from collections import defaultdict
from collections.abc import Collection

from dreadpress import limits
from dreadpress.analysis.clues import ClueGraph, Point, clue_graph, locked_doors
from dreadpress.checks.luck import check_luck
from dreadpress.diagnostics import Report
from dreadpress.diagnostics.phrases import listing
from dreadpress.model.library import Library
from dreadpress.model.scenarios import Scenario

_WAYS_IN = {
    "scene": "Name it under `leads_to` in a scene, a clue or a revelation.",
    "clue": "Say where it is, with `found_in`.",
    "revelation": "Name it under `reveals` in at least two clues.",
}
_TOO_LATE = {
    "scene": "Give it a way in from an earlier scene, or take `ending` off the scene before it.",
    "revelation": "Put a clue to it earlier. If it is a last twist, say `essential: false`.",
}


def sound_scenarios(library: Library, report: Report) -> list[Scenario]:
    """Those whose links were all read, so that what is missing is truly missing."""
    misread = report.files_with("unknown-id", "ambiguous-id", "unknown-key", "duplicate-id")
    return [each for each in library.own(Scenario) if each.whole and each.span.file not in misread]


def check_clues(library: Library, report: Report) -> None:
    for scenario in sound_scenarios(library, report):
        graph = clue_graph(scenario)
        if graph.is_too_large:
            message = f"the limit is {limits.PLOT_POINTS} scenes, clues and revelations in all"
            report.error("too-large", scenario.span, message, "Split it into several scenarios.")
            continue
        explained = _check_locks(graph, report)
        _check_reach(graph, graph.reached(given=explained, past_endings=True), report)
        _check_endings(graph, report)
        # If anything is cut off, the way on that a scene lacks may be the way to that.
        if len(graph.reachable) == len(graph.points):
            _check_dead_ends(graph, report)
        check_luck(library, scenario, graph, report)


def _is_about_places(blockage: list[Point], reached: Collection[str]) -> bool:
    """If so, the check of places reports it."""
    return bool(locked_doors(blockage, reached)) or all(each.kind == "place" for each in blockage)


def _check_locks(graph: ClueGraph, report: Report) -> list[str]:
    """Report clues that cannot be had before what they reveal, and give those never had at all."""
    locked, reached = [], graph.reachable
    shut_in = {p for b in graph.blockages(reached) if _is_about_places(b, reached) for p in b}
    clues_to: dict[str, list[Point]] = defaultdict(list)
    for clue in (each for each in graph.points.values() if each not in shut_in):
        for conclusion in clue.reveals:
            clues_to[conclusion].append(clue)
    for conclusion, clues in clues_to.items():
        before = graph.reached(without=[conclusion], past_endings=True)
        behind = [each for each in clues if each.entry.id not in before]
        after = graph.reached(given=[conclusion], past_endings=True) if behind else {}
        for clue in behind:
            if (clue_id := clue.entry.id) in after:
                message = (
                    f"{clue.quoted} reveals {graph.points[conclusion].quoted}, "
                    "but cannot be found until that is known"
                )
                hint = "Put it in an earlier scene, or take that out of `needs` or `reveals`."
                say = report.warning if clue_id in reached else report.error
                say("locked-clue", clue.entry.span, message, hint)
                locked.append(clue_id)
    return locked


def _check_reach(graph: ClueGraph, reached: Collection[str], report: Report) -> None:
    """Report what is cut off at its root, and not all that is lost behind it."""
    for blockage in graph.blockages(reached):
        if _is_about_places(blockage, reached):
            continue
        point, *others = sorted(blockage, key=lambda each: each.kind == "place")
        if others:
            why = f"it waits on {listing(each.quoted for each in others)}, which waits on it"
            hint = "Give one of them a way in from elsewhere, or take away a `needs`."
        else:
            why = (
                "it waits on itself"
                if point.entry.id in point.waits_on(reached)
                else "nothing leads to it"
            )
            hint = _WAYS_IN[point.kind]
        if point.ends:
            message, code = f"the ending {point.quoted} has no way in: {why}", "no-way-in"
        else:
            message, code = f"the {point.kind} {point.quoted} cannot be reached: {why}", "cut-off"
        report.error(code, point.entry.span, message, hint)


def _check_endings(graph: ClueGraph, report: Report) -> None:
    """Report each scene, and each essential revelation, that comes only after play has ended."""
    in_play, reached = graph.in_play, graph.reachable
    endings = [key for key, point in graph.points.items() if point.ends and key in in_play]
    late = {key: p for key, p in graph.points.items() if key in reached and key not in in_play}
    beyond = {
        key: graph.reached(set(endings) - {key}, past_endings=True) for key in endings if late
    }
    for key, point in late.items():
        if point.kind == "scene" or (point.kind == "revelation" and point.essential):
            after = [each for each in endings if key in beyond[each]] or endings
            names = listing((graph.points[each].quoted for each in after), "or", most=4)
            message = (
                f"the {'ending' if point.ends else point.kind} {point.quoted} cannot be reached: "
                f"the way to it lies in {names}, where play ends"
            )
            report.warning("after-the-end", point.entry.span, message, _TOO_LATE[point.kind])


def _check_dead_ends(graph: ClueGraph, report: Report) -> None:
    for key, scene in graph.points.items():
        if scene.kind == "scene" and not (scene.ends or graph.goes_on(key)):
            message = f"the scene {scene.quoted} has no clue and no way on, and is no ending"
            hint = "Say where it `leads_to`, put a clue in it, or give it `ending: true`."
            report.warning("dead-end", scene.entry.span, message, hint)
