"""A worked example in words: each throw with what it is for, and then what comes of them."""

from collections.abc import Iterator
from dataclasses import replace

from dreadpress.engine import events
from dreadpress.engine.chance import Thrown
from dreadpress.engine.examples import play_example
from dreadpress.engine.inputs import slot_named
from dreadpress.engine.sheet import Slot
from dreadpress.labels import Labels, capital
from dreadpress.model.effects import Change, Draw
from dreadpress.model.items import label_of
from dreadpress.model.rules import Example, NamedValue, Roll
from dreadpress.views.notation import dice_words, signed
from dreadpress.views.phrasing import Phrasing

_Record = list[tuple[int, events.Event]]


def example_words(roll: Roll, example: Example, phrasing: Phrasing) -> str:
    library = phrasing.library
    play, _ = play_example(library, roll, example)
    said = [*_told(play.record, bool(example.result), phrasing)]
    slots = (slot_named(library, roll.pack, play.sheet, name, []) for name in example.tracks)
    changes = (_change(slot, play.record, phrasing) for slot in slots)
    said.append(", ".join(filter(None, changes)))
    return " ".join(f"{capital(each)}." for each in said if each)


def _told(record: _Record, with_result: bool, phrasing: Phrasing) -> Iterator[str]:
    """Throws, outcomes and choices, in the order in which they came."""
    say = phrasing.say
    own = [
        event
        for depth, event in record
        if isinstance(event, Thrown) and isinstance(event.purpose, NamedValue) and not depth
    ]
    for place, (depth, event) in enumerate(record):
        match event:
            case Thrown():
                is_only = len(own) == 1 and own[0] is event
                name = "" if is_only else _purpose(event, record[place:], phrasing)
                yield _throw(event, name, say)
            case events.Rolled(outcome=outcome) if with_result and not depth:
                key = "rules.example.result_is" if outcome else "rules.example.result"
                yield say(key, result=signed(event.result), outcome=outcome and outcome.name)
            case events.Rolled(outcome=outcome) if outcome:
                yield outcome.name
            case events.Offered(chosen=chosen) if chosen:
                yield say("rules.example.choice", option=chosen.name)


def _throw(thrown: Thrown, name: str, say: Labels) -> str:
    count, die = thrown.throw.count, replace(thrown.throw.die, explodes_on=())
    return say(
        "rules.example.throw_for" if name else "rules.example.throw",
        name=name,
        dice=dice_words(count, die, say),
        faces=say.listing(map(signed, thrown.faces)),
    )


def _purpose(thrown: Thrown, rest: _Record, phrasing: Phrasing) -> str:
    """The track, table, named dice or further roll that a throw is for."""
    match thrown.purpose:
        case Change(track=track, seat=seat):
            return phrasing.track(track, seat)
        case Draw(table=table):
            return phrasing.library.items[table].title
        case NamedValue() if rest[0][0]:
            return next(each.roll.title for _, each in rest if isinstance(each, events.Rolled))
        case NamedValue(name=name) if name != "result":
            return label_of(name)
    return ""


def _change(slot: Slot, record: _Record, phrasing: Phrasing) -> str:
    """By how much a track has moved, since where it began may be only the engine's assumption."""
    changes = [e for _, e in record if isinstance(e, events.Changed) and e.slot == slot]
    if not changes:
        return ""
    say, name, now = phrasing.say, phrasing.track(*slot), changes[-1].after
    moved = now - changes[0].before
    if phrasing.library.tracks[slot[0]].is_condition:
        key = "rules.is" if now else "rules.is_no_longer"
        return phrasing.state(key, *slot) if moved else ""
    if any(each.effect.operator == "=" for each in changes):
        return say("rules.change.=", track=name, amount=signed(now))
    key = "rules.short_change.+=" if moved > 0 else "rules.short_change.-="
    return say(key, track=name, amount=abs(moved)) if moved else ""
