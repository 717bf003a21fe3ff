"""A game's rolls, charts and endings: each part can happen, and nothing is left undecided."""

from collections.abc import Collection

from dreadpress.analysis.reach import Reach, can_arise, possible_values, reach_question
from dreadpress.analysis.rolls import compared_odds
from dreadpress.analysis.vectors import trials_question
from dreadpress.checks.coverage import Claim, Coverage
from dreadpress.diagnostics import Refusal, Report
from dreadpress.diagnostics.phrases import suggestion
from dreadpress.model.effects import FollowUp, every_effect
from dreadpress.model.items import Item
from dreadpress.model.library import Library
from dreadpress.model.playstyles import Playstyle
from dreadpress.model.rules import Chart, Roll
from dreadpress.model.tables import Table


def check_rolls(library: Library, report: Report, only: Collection[str] | None = None) -> None:
    for chart in library.charts.values():
        if library.is_own(chart.id) and chart.entries:
            _check_chart(chart, report)
    acting = (each for each in library.own(Item) if isinstance(each, Roll | Table | Playstyle))
    for effect in every_effect(tuple(effect for each in acting for effect in each.effects)):
        if isinstance(effect, FollowUp):
            with report.catching(effect.span):
                _check_follow_up(effect, library.item(effect.roll, Roll), report)
    for roll in (roll for roll in library.to_solve(Roll) if only is None or roll.id in only):
        found = Report()
        with found.catching(roll.span):
            _check_outcomes(roll, reach_question(library, roll).answer(), found)
            if not found.diagnostics:
                trials_question(library, roll).answer()
                compared_odds(library, roll)
        report.extend(found.diagnostics)
    values = possible_values(library) if library.own_games else {}
    for game in library.own_games:
        hint = "Compare it with the tracks' limits, and with the effects that move them."
        for ending in game.endings_and_out:
            with report.catching(ending.span):
                if not can_arise(library, game, ending.when, values):
                    raise Refusal("cannot-happen", f"`{ending.id}` can never happen", hint)


def _near_edges(claims: list[Claim]) -> set[int]:
    """Nothing changes between one edge and the next, so their neighbours stand for the rest."""
    edges = [edge for claim in claims for edge in claim.band.edges]
    inner = range(min(edges, default=0), max(edges, default=-1) + 1)
    return {n for edge in edges for n in (edge - 1, edge, edge + 1) if n in inner}


def _check_chart(chart: Chart, report: Report) -> None:
    claims = [Claim(entry.band, entry.span) for entry in chart.entries]
    coverage = Coverage("row", claims, sorted(_near_edges(claims)), False, {}, report)
    coverage.check_overlaps()
    if chart.whole:
        coverage.check_gaps()


def _check_follow_up(effect: FollowUp, roll: Roll, report: Report) -> None:
    for name, value in effect.inputs.items():
        if name not in roll.inputs and roll.whole:
            hint = suggestion(name, roll.inputs, "" if roll.inputs else "It asks for nothing.")
            report.error("unknown-name", value.span, f"{roll.title} has no input `{name}`", hint)


def _check_outcomes(roll: Roll, reach: Reach, report: Report) -> None:
    if roll.available and not reach.allowed and reach.complete:
        hint = "Compare it with the limits of the tracks and inputs."
        message = "this never holds, so the roll can never be made"
        report.error("cannot-happen", roll.available.span, message, hint)
    if not (reach.allowed and roll.outcomes):
        return
    claims = [Claim(each.band, each.span) for each in roll.outcomes if each.band]
    results = set(reach.results)
    if not reach.complete and not any(outcome.condition for outcome in roll.outcomes):
        # Not every result was seen, so suppose that any near an edge of a range may come up.
        results |= _near_edges(claims)
    coverage = Coverage("outcome", claims, sorted(results), False, {}, report)
    coverage.check_overlaps()
    if roll.whole:
        coverage.check_gaps()
    if not reach.complete or reach.endless or report.files_with("overlap"):
        return
    for outcome in roll.outcomes:
        if outcome not in reach.outcomes and (outcome.band or outcome.condition):
            gives = f"The result is always {coverage.extent}. " if results else ""
            message = f"the outcome `{outcome.id}` can never happen"
            report.error(
                "cannot-happen", outcome.span, message, f"{gives}Change this, or the dice."
            )
