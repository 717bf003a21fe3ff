"""Sets other processes to solve the games, while this one gets on with the checks."""

from collections.abc import Iterator
from contextlib import AbstractContextManager, suppress
from typing import Any

from dreadpress.analysis.facts import odds_question
from dreadpress.analysis.memoisation import Question, answering_ahead
from dreadpress.analysis.pacing import pacing_question
from dreadpress.analysis.reach import reach_question
from dreadpress.analysis.rolls import compared_odds_question
from dreadpress.analysis.vectors import trials_question
from dreadpress.diagnostics import AlreadyReported, Refusal, Report
from dreadpress.model.library import Library
from dreadpress.model.playstyles import Playstyle
from dreadpress.model.rules import Roll
from dreadpress.model.scenarios import Scenario


def solving(library: Library, report: Report, workers: int) -> AbstractContextManager[None]:
    """Where there are mistakes already, the checks may pass over much, and so nothing is begun."""
    is_shared = workers > 1 and not report.errors
    questions = _questions(library) if is_shared else ()
    return answering_ahead([each for each in questions if each.subjects], workers)


def _questions(library: Library) -> Iterator[Question[Any]]:
    """What the checks will ask, with the slowest kinds first."""
    yield from (pacing_question(library, style) for style in library.to_solve(Playstyle))
    for ask in (compared_odds_question, reach_question, trials_question):
        yield from (ask(library, roll) for roll in library.to_solve(Roll))
    for scenario in library.to_solve(Scenario):
        if (form := library.forms.get((scenario.game, scenario.kind))) and form.odds:
            with suppress(Refusal, AlreadyReported):  # its check will say so
                yield odds_question(library, scenario, form.odds)
