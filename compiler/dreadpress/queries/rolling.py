"""Rolls a table, a game's roll or plain dice, and tells what happened."""

from collections.abc import Mapping, Sequence
from dataclasses import field
from random import Random

from dreadpress.diagnostics import Refusal
from dreadpress.diagnostics.phrases import suggestion
from dreadpress.engine import events
from dreadpress.engine.chance import Dealer, Thrown
from dreadpress.engine.choices import Script
from dreadpress.engine.decks import Decks
from dreadpress.engine.evaluator import Evaluator
from dreadpress.engine.play import Play
from dreadpress.immutable import immutable
from dreadpress.labels import Labels, capital, labels_for
from dreadpress.language.prose import flatten
from dreadpress.model.effects import Effects, Option
from dreadpress.model.rules import Outcome, Roll
from dreadpress.model.scenarios import Scenario
from dreadpress.model.tables import Table
from dreadpress.queries.subjects import Subject
from dreadpress.views import Json
from dreadpress.views.amounts import amount_json
from dreadpress.views.effect_phrasing import effects_prose
from dreadpress.views.phrasing import Phrasing, dice_words, keep_words


@immutable
class Step:
    """One thing that happened. Steps at a greater `depth` are inside a draw or a further roll."""

    type: str
    depth: int
    text: str
    facts: Mapping[str, Json] = field(default_factory=dict)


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
    trace = [step for depth, event in play.record if (step := _step(event, depth, phrasing))]
    trace += _states_reached(subject, play, say)
    told = [step.text for step in trace if step.type not in ("dice", "landed", "quoted")]
    reads = (event for _, event in play.record if isinstance(event, events.Read))
    return RollResult(
        text="\n".join(filter(None, total + told)),
        outcome=outcome.id if outcome else None,
        secrets=tuple(dict.fromkeys(read.secret for read in reads if read.secret)),
        trace=tuple(trace),
    )


def _step(event: events.Event, depth: int, phrasing: Phrasing) -> Step | None:
    say, tracks = phrasing.say, phrasing.library.tracks
    match event:
        case Thrown(throw=throw, faces=faces, kept=kept):
            name = dice_words(throw.count, throw.die, say)
            if throw.keep:
                name += f" {keep_words(throw.keep, say)}"
            words = say("rules.named", name=name, value=", ".join(map(str, faces)))
            if sorted(kept) != sorted(faces):
                words += f" → {', '.join(map(str, kept))}"
            if event.supplied:
                words = say("script.supplied", dice=words)
            facts: dict[str, Json] = {"dice": str(throw), "faces": [*faces], "kept": [*kept]}
            return Step("dice", depth, words, facts)
        case events.Landed(table=table, result=result, rows=rows):
            key = "script.landed.again" if any(row.again for row in rows) else "rules.named"
            words = say(key if rows else "script.landed.ignored", name=table.title, value=result)
            facts = {"table": table.id, "result": result, "rows": [row.id for row in rows]}
            return Step("landed", depth, words, facts)
        case events.Read() if event.text:
            facts = {"table": event.table.id, "row": event.row.id}
            return Step("quoted" if event.quoted else "row", depth, event.text, facts)
        case events.Rolled(roll=roll, result=result, outcome=outcome) if outcome or roll.result:
            words = outcome.name if outcome else roll.title
            if depth and outcome:
                words = say("rules.named", name=roll.title, value=words)
            if result is not None and outcome:
                words = f"{words} ({result})"
            elif result is not None:
                words = say("rules.named", name=words, value=result)
            facts = {"roll": roll.id, "outcome": outcome.id if outcome else None}
            facts["result"] = None if result is None else amount_json(result)
            return Step("outcome", depth, f"{words}. {event.text}" if event.text else words, facts)
        case events.Changed(slot=(track, _), before=0, after=0) if tracks[track].is_condition:
            return None  # it was never held
        case events.Changed() if event.amount or event.effect.operator == "=":
            return _change_step(event, depth, phrasing)
        case events.Noted():
            return Step("text", depth, event.text)
        case events.Offered():
            return _choice_step(event, depth, phrasing)
    return None


def _change_step(event: events.Changed, depth: int, phrasing: Phrasing) -> Step:
    (track, seat), before, after = event.slot, event.before, event.after
    name, say = capital(phrasing.track(track, seat)), phrasing.say
    if phrasing.library.tracks[track].is_condition:
        words = say("script.gained" if after else "script.lost", track=name)
        if event.lasts:
            words = say("script.lasting", change=words, time=event.lasts)
    elif before == after:
        words = say("script.stays", track=name, value=after)
    else:
        words = f"{name} {before} → {after}"
    facts: dict[str, Json] = {
        "track": track,
        "seat": seat,
        "from": amount_json(before),
        "to": amount_json(after + 0),
    }
    return Step("change", depth, words, facts)


def _choice_step(event: events.Offered, depth: int, phrasing: Phrasing) -> Step:
    def describe(option: Option, effects: Effects) -> str:
        words = flatten(option.text + effects_prose(effects, phrasing), say=phrasing.say)
        return " ".join(f"{option.name}. {words}".split())

    facts: dict[str, Json] = {"by": event.choice.by, "options": [o.id for o in event.options]}
    facts["chosen"] = event.chosen.id if event.chosen else None
    if event.chosen:
        return Step("choice", depth, describe(event.chosen, ()), facts)
    lines = [f"  [{option.id}] {describe(option, option.effects)}" for option in event.options]
    heading = phrasing.say(f"script.choose.{event.choice.by}")
    return Step("choice", depth, "\n".join([heading, *lines]), facts)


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
