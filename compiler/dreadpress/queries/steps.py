"""Each thing that happens in a roll, in words and as facts."""

from collections.abc import Mapping
from dataclasses import field

from dreadpress.engine import events
from dreadpress.engine.chance import Thrown
from dreadpress.immutable import immutable
from dreadpress.labels import capital
from dreadpress.language.prose import flatten
from dreadpress.model.effects import Effects, Option
from dreadpress.views import Json
from dreadpress.views.amounts import amount_json
from dreadpress.views.effect_phrasing import effects_prose
from dreadpress.views.notation import dice_words, keep_words
from dreadpress.views.phrasing import Phrasing


@immutable
class Step:
    """One thing that happened. Steps at a greater `depth` are inside a draw or a further roll."""

    type: str
    depth: int
    text: str
    facts: Mapping[str, Json] = field(default_factory=dict)


def step_for(event: events.Event, depth: int, phrasing: Phrasing) -> Step | None:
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
