"""The view of a roll: its procedure in words, its odds, and vectors to test a port against."""

from collections.abc import Iterator, Mapping
from fractions import Fraction

from dreadpress.analysis.rolls import compared_odds
from dreadpress.analysis.vectors import Vector, vectors_for
from dreadpress.diagnostics.phrases import listing
from dreadpress.engine.arithmetic import single
from dreadpress.engine.inputs import number_in, slot_named
from dreadpress.engine.results import expand, tracks_read
from dreadpress.engine.sheet import Sheet
from dreadpress.language.bands import Band
from dreadpress.language.expressions import Dice, Name
from dreadpress.model.items import label_of, stem_of
from dreadpress.model.rules import Example, Input, Outcome, Roll, Written
from dreadpress.views.english import English, band_words, capital
from dreadpress.views.reader import Reader
from dreadpress.views.rule_shapes import InputView, OddsTable, OutcomeView, RollView
from dreadpress.views.sentences import effects_prose
from dreadpress.views.shapes import Json
from dreadpress.views.trees import amount_json, roll_tree

_MOST_CHANGES = 3


def roll_view(roll: Roll, reader: Reader) -> RollView:
    english = English(reader.library).about(roll)
    return RollView(
        **reader.heading(roll, roll.text),
        in_packets=roll.in_packets,
        summary=reader.text(roll.summary),
        available=english.condition(roll.available) if roll.available else "",
        inputs=tuple(_input_view(each, english, reader) for each in roll.inputs.values()),
        before=reader.text(effects_prose(roll.before, english)),
        steps=tuple(_steps(roll, english)),
        outcomes=tuple(_outcome_view(each, english, reader) for each in roll.outcomes),
        after=reader.text(effects_prose(roll.after, english)),
        ruling=reader.text(roll.ruling),
        examples=tuple(
            (reader.text(e.text), _example_words(roll, e, english)) for e in roll.examples if e.text
        ),
        odds=_odds_table(roll, english),
        tree=roll_tree(roll, reader.text),
        vectors=[_vector_json(each) for each in vectors_for(reader.library, roll)],
    )


def _input_view(asked: Input, english: English, reader: Reader) -> InputView:
    takes = {
        "flag": "",
        "option": listing((label_of(each).lower() for each in asked.options), "or"),
        "list": "a list",
    }.get(
        asked.type, band_words(Band(asked.values[0], asked.values[-1])) * (len(asked.values) <= 12)
    )
    return InputView(
        asked.id,
        asked.name,
        takes,
        reader.text(asked.text),
        english.condition(asked.needs) if asked.needs else "",
    )


def _steps(roll: Roll, english: English) -> Iterator[tuple[str, str]]:
    named = [(label_of(each.name), each.value) for each in roll.values]
    for name, value in named + ([("Result", roll.result)] if roll.result else []):
        yield name, capital("roll " * isinstance(value, Dice) + english.meaning(value)) + "."


def _outcome_view(outcome: Outcome, english: English, reader: Reader) -> OutcomeView:
    when = band_words(outcome.band) if outcome.band else ""
    condition = f"if {english.condition(outcome.condition)}" if outcome.condition else ""
    effects = reader.text(effects_prose(outcome.effects, english))
    return OutcomeView(
        outcome.name,
        when,
        condition.replace("if always", "otherwise"),
        reader.text(outcome.text),
        effects,
    )


def _setting(english: English, pack: str, name: str, written: Written | None) -> tuple[str, str]:
    """What a setting is called, and its value. If it is not given, that is its default."""
    text = written.text.replace("-", "−") if written else ""
    if asked := english.inputs.get(name.replace("-", "_")):
        if asked.type == "flag":
            return english.condition(Name(asked.span, (), asked.id)), _yes_or_no(
                text or str(asked.default)
            )
        if asked.options:
            return asked.name, label_of(
                written.text if written else asked.options[int(single(asked.default))]
            ).lower()
        return asked.name, text or str(asked.default).strip("(,)")
    if name == "characters":
        return "Characters", text
    track, seat = slot_named(english.library, pack, Sheet(english.library.tracks, 4), name, [])
    text = text or str(english.library.tracks[track].start)
    return english.track(track, seat), _yes_or_no(text) if english.library.tracks[
        track
    ].is_condition else text


def _yes_or_no(text: str) -> str:
    return "yes" if number_in("", text) else "no"


def setting_words(english: English, pack: str, name: str, written: Written | None) -> str:
    """One setting of an example, a playstyle or a table. A flag that is off says nothing."""
    label, value = _setting(english, pack, name, written)
    return {"yes": label, "no": ""}.get(value, f"{label} {value}")


def _case_words(roll: Roll, case: Mapping[str, Written], english: English) -> str:
    said = (setting_words(english, roll.pack, name, value) for name, value in case.items())
    return ", ".join(filter(None, said))


def _example_words(roll: Roll, example: Example, english: English) -> str:
    outcome = (o.name for o in roll.outcomes if example.outcome and o.id == example.outcome.text)
    came_to = [f"result {example.result.text.replace('-', '−')}"] if example.result else []
    came_to += [*outcome, _case_words(roll, example.tracks, english)]
    dice = f"Rolling {listing(example.dice)}: " * bool(example.dice)
    return capital(dice + "; ".join(filter(None, came_to))) + "."


def _odds_table(roll: Roll, english: English) -> OddsTable | None:
    library, cases = english.library, compared_odds(english.library, roll)
    deciding = [each.value for each in roll.values] + ([roll.result] if roll.result else [])
    if not (
        cases
        and roll.outcomes
        and any(n.has_dice for each in deciding for n in expand(library, each))
    ):
        return None
    lines = {o.name: tuple(odds.outcomes[o] for _, odds in cases) for o in roll.outcomes}
    outcomes = len(lines)
    # Then the changes to tracks that say something which the outcomes do not.
    for change in sorted(
        {each for _, odds in cases for each in odds.consequences if not each.rank}
    ):
        chances = tuple(odds.consequences.get(change, Fraction(0)) for _, odds in cases)
        if (
            len(lines) < outcomes + _MOST_CHANGES
            and chances not in lines.values()
            and not set(chances) <= {0, 1}
        ):
            lines[change.text] = chances
    read = (stem_of(track) for each in deciding for track in tracks_read(library, each))
    names = dict.fromkeys([*(name for case, _ in cases for name in case), *read])
    settings = {
        name: [_setting(english, roll.pack, name, case.get(name)) for case, _ in cases]
        for name in names
    }
    varying = [name for name, each in settings.items() if len(set(each)) > 1]
    fixed = (
        setting_words(english, roll.pack, name, cases[0][0].get(name))
        for name in names
        if name not in varying
    )
    return OddsTable(
        settings=tuple(
            (capital(settings[n][0][0]), tuple(value for _, value in settings[n])) for n in varying
        )
        or (("Outcome", ("Chance",) * len(cases)),),
        lines=tuple(lines.items()),
        outcomes=outcomes,
        assumes=listing(filter(None, fixed)),
        exact=not any(odds.margin for _, odds in cases),
    )


def _vector_json(vector: Vector) -> Json:
    def tracks(sheet: Sheet) -> Json:
        values = sorted(sheet.values.items())
        return [
            {"track": track, "seat": seat, "value": amount_json(v + 0)}
            for (track, seat), v in values
        ]

    return {
        "characters": vector.before.characters,
        "tracks": tracks(vector.before),
        "inputs": {name: amount_json(value) for name, value in vector.inputs.items()},
        "dice": list(vector.dice),
        "choices": list(vector.choices),
        "expect": {
            "result": None if vector.rolled.result is None else amount_json(vector.rolled.result),
            "outcome": vector.rolled.outcome.id if vector.rolled.outcome else None,
            "tracks": tracks(vector.after),
        },
    }
