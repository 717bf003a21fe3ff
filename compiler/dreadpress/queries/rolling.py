"""Rolls a table, a game's roll or plain dice."""

from collections.abc import Sequence
from random import Random

from dreadpress.diagnostics import Refusal
from dreadpress.diagnostics.phrases import suggestion
from dreadpress.engine import events
from dreadpress.engine.chance import Dealer
from dreadpress.engine.choices import Script
from dreadpress.engine.decks import Decks
from dreadpress.engine.evaluator import Evaluator
from dreadpress.engine.play import Play
from dreadpress.immutable import immutable
from dreadpress.labels import Labels, labels_for
from dreadpress.language.prose import flatten
from dreadpress.model.rules import Outcome, Roll
from dreadpress.model.scenarios import Scenario
from dreadpress.model.tables import Table
from dreadpress.queries.steps import Step, step_for
from dreadpress.queries.subjects import Subject
from dreadpress.views.phrasing import Phrasing


@immutable
class RollResult:
    """`text` holds no row's secret: those are in `secrets`."""

    text: str
    outcome: str | None
    secrets: tuple[str, ...]
    trace: tuple[Step, ...]


def roll_subject(
    subject: Subject,
    times: int = 1,
    seed: int | str | None = None,
    dice: Sequence[int] = (),
    outcome: str | None = None,
) -> list[RollResult]:
    dealer = Dealer(dice, Random(None if seed is None else str(seed)))
    named = _named_outcome(subject, outcome)
    decks = Decks()
    results = [_roll_once(subject, dealer, named, decks) for _ in range(times)]
    dealer.finish()
    return results


def _named_outcome(subject: Subject, outcome: str | None) -> Outcome | None:
    if outcome is None:
        return None
    known = {o.id: o for o in subject.thing.outcomes} if isinstance(subject.thing, Roll) else {}
    if outcome not in known:
        hint = suggestion(outcome, known, "" if known else "Only a game's rolls have outcomes.")
        raise Refusal("unknown-id", f"{subject.title} has no outcome `{outcome}`", hint)
    return known[outcome]


def _roll_once(subject: Subject, dealer: Dealer, named: Outcome | None, decks: Decks) -> RollResult:
    thing, situation = subject.thing, subject.situation
    say = subject.library.labels(thing.id) if isinstance(thing, Table | Roll) else labels_for()
    play = Play(
        subject.library, situation.sheet.copy(), dealer, Script(subject.choices), decks, say
    )
    outcome, total = None, []
    if isinstance(thing, Table):
        play.draw(thing)
    elif isinstance(thing, Roll):
        outcome = play.roll(thing, situation.given, named).outcome
    elif isinstance(thing, Scenario):
        message = f"`{thing.id}` is a scenario, which cannot be rolled"
        raise Refusal("wrong-kind", message, f"Try `dreadpress show {thing.id}`, or `odds`.")
    else:
        total = [str(play.throw(thing, situation.given) + 0)]
    phrasing = Phrasing(subject.library, say)
    trace = [step for depth, event in play.record if (step := step_for(event, depth, phrasing))]
    trace += _states_reached(subject, play, say)
    told = [step.text for step in trace if step.type not in ("dice", "landed", "quoted")]
    reads = (event for _, event in play.record if isinstance(event, events.Read))
    return RollResult(
        text="\n".join(filter(None, total + told)),
        outcome=outcome.id if outcome else None,
        secrets=tuple(dict.fromkeys(read.secret for read in reads if read.secret)),
        trace=tuple(trace),
    )


def _states_reached(subject: Subject, play: Play, say: Labels) -> list[Step]:
    """The game's endings that hold now, and did not before."""
    thing = subject.thing
    if not (isinstance(thing, Roll) and (game := subject.library.games.get(thing.pack))):
        return []
    before, now = Evaluator(subject.library, subject.situation.sheet, Dealer()), play.evaluator({})
    return [
        Step("ending", 0, f"{each.name}. {flatten(each.text, say=say)}".strip(), {"id": each.id})
        for each in filter(None, (game.out, *game.endings))
        if now.holds(each.when) and not before.holds(each.when)
    ]
