"""Players can pay each cost that their game declares, when it falls due."""

from collections.abc import Iterable

from dreadpress.analysis.clues import clue_graph
from dreadpress.analysis.costs import first_shortfall
from dreadpress.analysis.facts import Facts
from dreadpress.checks.clues import sound_scenarios
from dreadpress.diagnostics import Report
from dreadpress.model.forms import Currency, EntrySum
from dreadpress.model.library import Library
from dreadpress.model.rules import Amount
from dreadpress.model.scenarios import Scenario


def check_costs(library: Library, report: Report) -> None:
    for scenario in sound_scenarios(library, report):
        form = library.forms.get((scenario.game, scenario.kind))
        if form is None or report.has_errors_in(scenario.span.file):
            continue
        facts = Facts(library, scenario, allows_gaps=True)
        for currency in form.currencies:
            with report.catching(scenario.span):
                _check(currency, scenario, facts, report)


def _amounts(sums: Iterable[EntrySum], scenario: Scenario, facts: Facts) -> dict[str, Amount]:
    return {
        entry.id: facts.work_out(each.amount, each.meanings, entry, place) + 0
        for each in sums
        for place, entry in enumerate(scenario.part(each.section), start=1)
    }


def _check(currency: Currency, scenario: Scenario, facts: Facts, report: Report) -> None:
    graph, costs = clue_graph(scenario), _amounts(currency.paid, scenario, facts)
    short = first_shortfall(graph, _amounts(currency.earned, scenario, facts), costs)
    if short is None:
        return
    point, cost = graph.points[short.point], costs[short.point]
    message = (
        f"{point.quoted} costs {cost} {currency.name}, and when that falls due "
        f"the players have {short.held}, which is {cost - short.held} short"
    )
    hint = currency.hint or f"Let them earn more {currency.name} before it, or lower a cost."
    if not short.certain:
        hint += " Some other order of play may do: the search stopped at its limit."
    report.warning("unpayable-cost", point.entry.span, message, hint)
