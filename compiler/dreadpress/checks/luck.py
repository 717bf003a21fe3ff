"""Nothing essential hangs on one clue, on one roll, or on luck alone."""

from collections.abc import Collection

from dreadpress.analysis.clues import ClueGraph, stated_chance
from dreadpress.analysis.scenario_odds import ANY_ENDING, scenario_odds
from dreadpress.diagnostics import Report
from dreadpress.diagnostics.phrases import listing, percent
from dreadpress.model.library import Library
from dreadpress.model.scenarios import Scenario


def check_luck(library: Library, scenario: Scenario, graph: ClueGraph, report: Report) -> None:
    points, reached = graph.points, graph.in_play.keys()
    rolled = {
        key for key in reached if points[key].takes_a_roll and stated_chance(points[key].entry) != 1
    }
    endings = [key for key in points if key in reached and points[key].ends]

    def at_stake(missed: Collection[str]) -> list[str]:
        lost = graph.lost_without(missed)
        essential = [key for key, point in points.items() if key in lost and point.essential]
        return [*essential, ANY_ENDING] if endings and lost.issuperset(endings) else essential

    def name(key: str) -> str:
        return points[key].quoted if key != ANY_ENDING else "every ending"

    def chance(key: str) -> str:
        odds = scenario_odds(library, scenario)
        if not odds or odds.least[key] != odds.most[key]:
            return ""
        exactly = odds.most[key]
        return percent(exactly) + (f", or {exactly}" if exactly.denominator < 10_000 else "")

    def with_chance(key: str) -> str:
        return f"{name(key)} (reached with a chance of {of})" if (of := chance(key)) else name(key)

    on_one_roll = set()
    for key, point in points.items():
        if key in rolled and (lost := at_stake([key])):
            on_one_roll.update(lost)
            names = listing(map(with_chance, lost), most=4)
            message = f"if the roll for {point.quoted} fails, the players lose {names}"
            hint = "Add a second way in, or drop `roll` and let a failure cost something else."
            report.warning("single-roll", point.entry.span, message, hint)
        is_certain_clue = key in reached and key not in rolled and point.kind == "clue"
        # An essential clue that is simply there to be found hangs on nothing.
        if is_certain_clue and (lost := [each for each in at_stake([key]) if each != key]):
            names = listing(map(name, lost), most=4)
            message = f"if the players miss {point.quoted}, they lose {names}"
            hint = "Add a second clue that leads the same way, best in another scene."
            report.warning("single-clue", point.entry.span, message, hint)
    for key in (each for each in at_stake(rolled) if each not in on_one_roll):
        if key == ANY_ENDING and not endings[1:] and points[endings[0]].essential:
            continue
        point = points[endings[0] if key == ANY_ENDING else key]
        what = "an ending" if key == ANY_ENDING and endings[1:] else point.quoted
        message = f"every way to {what} takes a roll"
        hint = (
            "Add a way in that takes no roll, or let a failure cost something other than the clue."
        )
        if of := chance(key):
            message += f": players who try them all get there with a chance of {of}"
        report.warning("left-to-luck", point.entry.span, message, hint)
