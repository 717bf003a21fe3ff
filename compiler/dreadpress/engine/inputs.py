"""The values that a roll starts from: its inputs, and the tracks that a user or example sets."""

import re
from collections.abc import Mapping
from fractions import Fraction

from dreadpress.diagnostics import Refusal
from dreadpress.diagnostics.phrases import suggestion, ticked
from dreadpress.engine.arithmetic import Pool, Value
from dreadpress.engine.evaluator import Evaluator, Named, Names
from dreadpress.engine.sheet import Sheet, Slot
from dreadpress.immutable import immutable
from dreadpress.language.bands import Band
from dreadpress.language.expressions import SEATS, USUAL_PARTY
from dreadpress.language.grammar import parse_expression, with_d
from dreadpress.language.ids import stem_of
from dreadpress.model.library import Library
from dreadpress.model.playstyles import Playstyle
from dreadpress.model.rules import Amount, Input, Roll, Unrolled, Written

_TERM = r"([0-9]{0,3}d([0-9]{1,6}|%|F)|[0-9]{1,6})"
_FLAGS = {"yes": 1, "true": 1, "on": 1, "no": 0, "false": 0, "off": 0}


class Unavailable(Refusal):
    """The rules do not allow this roll, or this input, as things stand."""


@immutable
class Situation:
    sheet: Sheet
    given: Names


def starting_names(roll: Roll | Playstyle, given: Names) -> dict[str, Named]:
    names = dict(given)
    for each in roll.inputs.values():
        for place, option in enumerate(each.options):
            names[option] = place
        value = names.setdefault(each.id, each.default)
        if type(value) is int and each.type not in ("list", "flag") and value in each.values:
            continue
        if isinstance(value, Unrolled) or (each.type == "dice" and not isinstance(value, tuple)):
            continue
        if each.type == "list" and not isinstance(value, tuple | Pool):
            names[each.id] = value = (value,)
        if each.type == "flag":
            names[each.id] = bool(value)
        elif isinstance(value, tuple) != (each.type == "list") or any(
            # A range would be searched from end to end for a fraction.
            isinstance(number, Pool) or number % 1 or int(number) not in each.values
            for number in (value if isinstance(value, tuple) else [value])
        ):
            bounds = Band(each.values[0], each.values[-1])
            hint = f"It takes {'a list of numbers, each ' if each.type == 'list' else ''}{bounds}."
            raise Refusal("wrong-setting", f"`{each.id}` cannot be {value}", hint)
    return names


def check_inputs(roll: Roll, evaluator: Evaluator) -> None:
    if roll.available and not evaluator.holds(roll.available):
        message = f"{roll.title} cannot be rolled as things stand"
        hint = "This condition must hold first."
        raise Unavailable("not-allowed", message, hint, roll.available.span)
    for each in roll.inputs.values():
        is_used = evaluator.names[each.id] != each.default
        if each.needs and is_used and not evaluator.holds(each.needs):
            message = f"`{each.id}` cannot be used as things stand"
            raise Unavailable("not-allowed", message, "This must hold first.", each.needs.span)


def is_allowed(roll: Roll, evaluator: Evaluator) -> bool:
    try:
        check_inputs(roll, evaluator)
    except Unavailable:
        return False
    return True


def set_up(
    library: Library,
    pack: str,
    settings: Mapping[str, Written],
    roll: Roll | Playstyle | None = None,
    characters: int | None = None,
    unrolled: bool = False,
) -> Situation:
    """The sheet and inputs that `settings` describe. `unrolled` lets them stand in for dice."""
    game = library.games.get(pack)
    seats = game.characters if game else range(1, len(SEATS) + 1)
    sheet = Sheet(library.tracks, characters or (seats[-1] if game else USUAL_PARTY))
    given: dict[str, Named] = {}
    inputs = roll.inputs if roll else {}
    stand_ins = []
    if unrolled and isinstance(roll, Roll):
        stand_ins = ["result", *(each.name for each in roll.values)]
    for name, written in sorted(settings.items(), key=lambda pair: pair[0] != "characters"):
        key = name.strip().lower().replace("-", "_")
        try:
            if key == "characters":
                sheet.characters = int(_within(key, written.text, Band(seats[0], seats[-1])))
            elif key in inputs:
                given[key] = input_value(inputs[key], written.text)
            elif key in stand_ins:
                given[key] = number_in(key, written.text)
            else:
                slot = slot_named(library, pack, sheet, key, [*inputs, *stand_ins])
                sheet.values[slot] = _within(key, written.text, sheet.tracks[slot[0]].limits)
        except Refusal as refusal:
            refusal.span = written.span
            raise
    return Situation(sheet, given)


def slot_named(library: Library, pack: str, sheet: Sheet, name: str, others: list[str]) -> Slot:
    """The slot that `strain` or `other.strain` means. `others` are offered as suggestions."""
    tracks = {stem_of(t.id).replace("-", "_"): t for t in reversed(library.tracks_for(pack))}
    seat, _, key = name.replace("-", "_").rpartition(".")
    if key not in tracks or seat not in SEATS:
        known = [*others, *reversed(tracks)]
        hint = suggestion(name, known, "" if known else "Nothing can be set here.")
        raise Refusal("wrong-setting", f"there is no input or track called `{name}`", hint)
    return sheet.slot(tracks[key].id, SEATS.index(seat))


def number_in(name: str, text: str) -> Amount:
    typed = text.strip().lower().replace("−", "-")
    if typed in _FLAGS:
        return _FLAGS[typed]
    if not re.fullmatch(r"[-+]?[0-9]{1,12}(/[1-9][0-9]{0,5}|\.[0-9]{1,6})?", typed):
        raise Refusal("wrong-setting", f"`{name}` cannot be `{text}`", "Give it a number.")
    value = Fraction(typed)
    return value.numerator if value.denominator == 1 else value


def _within(name: str, text: str, bounds: Band) -> Amount:
    value = number_in(name, text)
    low, high = bounds.low, bounds.high
    if (low is not None and value < low) or (high is not None and value > high):
        raise Refusal("wrong-setting", f"`{name}` cannot be {value}", f"It takes {bounds}.")
    return value


def _dice_in(asked: Input, text: str) -> Amount | Unrolled:
    """Plain dice and whole numbers, added or subtracted: a form on the site takes the same."""
    typed = re.sub(r"\s*([-+])\s*", r"\1", text.strip().replace("−", "-"))
    typed = with_d(typed.upper()).replace("D", "d")
    if not re.fullmatch(rf"-?{_TERM}([-+]{_TERM})*", typed):
        hint = "Give it dice or a number, such as `d6`, `2d10+1` or `0`."
        raise Refusal("wrong-setting", f"`{asked.id}` cannot be `{text}`", hint)
    if re.fullmatch(r"-?[0-9]+", typed):
        return int(typed)
    try:
        return Unrolled(typed, parse_expression(typed, lambda _, __: asked.span))
    except Refusal as refusal:
        raise Refusal("wrong-setting", refusal.message, refusal.hint) from None


def input_value(asked: Input, text: str) -> Value | Unrolled:
    if asked.type == "dice":
        return _dice_in(asked, text)
    if asked.type == "option":
        option = text.strip().lower().replace("-", "_")
        if option not in asked.options:
            hint = f"It takes {ticked(asked.options, 'or')}."
            raise Refusal("wrong-setting", f"`{asked.id}` cannot be `{text}`", hint)
        return asked.options.index(option)
    bounds = Band(asked.values[0], asked.values[-1])
    if asked.type == "list":
        return tuple(_within(asked.id, each, bounds) for each in re.findall(r"[^\s,\[\]]+", text))
    return _within(asked.id, text, bounds)
