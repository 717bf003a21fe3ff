"""The exact odds of a table, a game's roll, a scenario or plain dice, in one shape."""

import math
from dataclasses import field
from fractions import Fraction
from functools import cache

from dreadpress.analysis.clues import Point
from dreadpress.analysis.draws import DrawGraph
from dreadpress.analysis.rolls import roll_odds
from dreadpress.analysis.scenario_odds import scenario_odds
from dreadpress.analysis.tables import row_odds, table_results
from dreadpress.diagnostics import Refusal
from dreadpress.engine.choices import Script
from dreadpress.engine.evaluator import Evaluator
from dreadpress.engine.results import Results, bounded
from dreadpress.engine.survey import OddsCalculator, Path
from dreadpress.immutable import immutable
from dreadpress.language.expressions import Dice, Expression
from dreadpress.language.ids import entry_of
from dreadpress.language.prose import flatten, tag_words
from dreadpress.model.rules import Amount, Roll
from dreadpress.model.scenarios import Scenario
from dreadpress.model.tables import Row, Table
from dreadpress.queries.subjects import Subject


@immutable
class Possibility:
    """`min` and `max` are the results that give it. A `max` of None has no top."""

    id: str
    text: str
    probability: Fraction
    min: int | None = None
    max: int | None = None
    # If not every result between them gives it, those that do, as in `1,3,5`.
    faces: str = ""
    # In a scenario, `revelation` or `ending`. If it hangs on a roll of unknown chance, then
    # `probability` is the least that it can be.
    kind: str = ""
    at_most: Fraction | None = None


@immutable
class Turnout:
    """How a row fares once every draw and reroll is done.

    `probability` is that it comes up at all; None if the draws can loop, when it is no fraction.
    """

    table: str
    id: str
    text: str
    probability: Fraction | None
    times: Fraction


@immutable
class OddsResult:
    """`margin` bounds the error of each chance, and is 0 when they are exact."""

    title: str
    outcomes: list[Possibility]
    effects: list[Possibility] = field(default_factory=list)
    draws: list[Turnout] = field(default_factory=list)
    margin: Fraction = Fraction(0)
    # A deck that one result comes back to, for which reason there are no `draws`.
    shared_deck: str | None = None
    # The scenes and clues that take a roll of unknown chance, if any outcome hangs on those.
    unknown_rolls: list[str] = field(default_factory=list)

    @property
    def exact(self) -> bool:
        return not (self.margin or self.unknown_rolls)


def odds_of(subject: Subject) -> OddsResult:
    if isinstance(subject.thing, Table):
        return _table_odds(subject, subject.thing)
    if isinstance(subject.thing, Roll):
        return _roll_odds(subject, subject.thing)
    if isinstance(subject.thing, Scenario):
        return _scenario_odds(subject, subject.thing)
    return _dice_odds(subject, subject.thing)


def _words(row: Row) -> str:
    text = " ".join(flatten(row.text, tag_words).split())
    return ": ".join(filter(None, (row.name, text))) or ("Roll again" if row.again else "")


def _table_odds(subject: Subject, table: Table) -> OddsResult:
    library, sheet = subject.library, subject.situation.sheet
    results = cache(lambda each: table_results(library, each, sheet))
    outcomes = [
        Possibility(
            each.row.id,
            _words(each.row),
            each.chance,
            each.band.low,
            each.band.high,
            str(each.band) if each.band.pieces else "",
        )
        for each in row_odds(library, table, results(table))
    ]
    graph = DrawGraph(library, results, [table])
    deck = graph.shared_deck(table)
    appearances = graph.appearances(table) if len(graph.landings) > 1 and not deck else {}
    draws = [
        Turnout(owner.id, row.id, _words(row), appearance.chance, appearance.times)
        for (owner, row), appearance in appearances.items()
    ]
    return OddsResult(
        subject.title,
        outcomes,
        draws=draws,
        margin=results(table).margin,
        shared_deck=deck.id if deck else None,
    )


def _roll_odds(subject: Subject, roll: Roll) -> OddsResult:
    odds = roll_odds(subject.library, roll, subject.situation, Script(subject.choices))
    outcomes = [Possibility(each.id, each.name, chance) for each, chance in odds.outcomes.items()]
    effects = [
        Possibility(each.id, each.text, chance) for each, chance in odds.consequences.items()
    ]
    outcomes += _result_chances(odds.results) if odds.results else []
    return OddsResult(subject.title, outcomes, effects, margin=odds.margin)


def _scenario_odds(subject: Subject, scenario: Scenario) -> OddsResult:
    odds = scenario_odds(subject.library, scenario)
    if odds is None:
        message = f"`{scenario.id}` has too many parts, or too tangled rolls, for exact odds"
        hint = "Let some of its clues be found with no roll, or split it into several scenarios."
        raise Refusal("too-large", message, hint)
    if not odds.goals:
        message = f"`{scenario.id}` has no revelation and no ending to give odds for"
        raise Refusal("wrong-kind", message, "For how a whole game ends, try `dreadpress pacing`.")

    def possibility(goal: Point) -> Possibility:
        least, most = odds.least[goal.entry.id], odds.most[goal.entry.id]
        return Possibility(
            entry_of(goal.entry.id),
            goal.entry.name,
            least,
            kind="ending" if goal.ends else goal.kind,
            at_most=most if most != least else None,
        )

    outcomes = [possibility(each) for each in odds.goals]
    unknown = [each.entry.name for each in odds.unknown] if odds.is_open else []
    return OddsResult(subject.title, outcomes, margin=odds.margin, unknown_rolls=unknown)


def _dice_odds(subject: Subject, dice: Expression) -> OddsResult:
    def work(path: Path) -> Amount:
        situation = subject.situation
        return Evaluator(subject.library, situation.sheet, path, situation.given).amount(dice) + 0

    if any(isinstance(node, Dice) and node.die.explodes_on for node in dice.walk()):
        results = bounded(lambda path, _: math.floor(work(path)), dice, 0)
        return OddsResult(subject.title, _result_chances(results), margin=results.margin)
    chances = sorted(OddsCalculator().odds(work).chances.items())
    outcomes = [
        Possibility(str(n), str(n), chance, math.floor(n), math.floor(n)) for n, chance in chances
    ]
    return OddsResult(subject.title, outcomes)


def _result_chances(results: Results) -> list[Possibility]:
    top = max(results.chances) if results.endless else None
    return [
        Possibility(f"{n}+", f"{n} or more", chance, n, None)
        if n == top
        else Possibility(str(n), str(n), chance, n, n)
        for n, chance in results.chances.items()
    ]
