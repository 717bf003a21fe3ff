"""The view of a roll: its procedure in words, its odds, and vectors to test a port against."""

from collections.abc import Iterator, Mapping
from fractions import Fraction

from dreadpress.analysis.rolls import compared_odds
from dreadpress.analysis.vectors import Vector, vectors_for
from dreadpress.diagnostics.phrases import listing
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

_MOST_COLUMNS = 7


def roll_view(roll: Roll, reader: Reader) -> RollView:
    english = English(reader.library).about(roll)
    return RollView(
        **reader.heading(roll, roll.text),
        in_packets=roll.in_packets,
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


def setting_words(english: English, pack: str, name: str, written: Written) -> str:
    """One setting of an example, a playstyle or a table of odds."""
    asked = english.inputs.get(name.replace("-", "_"))
    if asked and asked.type == "flag":
        clause = english.condition(Name(asked.span, (), asked.id))
        return clause * bool(number_in(name, written.text))
    value = written.text.replace("-", "−")
    if asked or name == "characters":
        value = label_of(written.text).lower() if asked and asked.options else value
        return f"{asked.name if asked else 'Characters'} {value}"
    sheet = Sheet(english.library.tracks, 4)
    track, seat = slot_named(english.library, pack, sheet, name, [])
    if english.library.tracks[track].is_condition:
        return ("" if number_in(name, written.text) else "not ") + english.track(track, seat)
    return f"{english.track(track, seat)} {value}"


def _case_words(roll: Roll, case: Mapping[str, Written], english: English) -> str:
    said = (setting_words(english, roll.pack, name, value) for name, value in case.items())
    return ", ".join(filter(None, said))


def _example_words(roll: Roll, example: Example, english: English) -> str:
    outcome = (o.name for o in roll.outcomes if example.outcome and o.id == example.outcome.text)
    came_to = [f"result {example.result.text.replace('-', '−')}"] if example.result else []
    came_to += [*outcome, _case_words(roll, example.tracks, english)]
    dice = f"Rolling {listing(example.dice)}: " * bool(example.dice)
    return capital(dice + "; ".join(filter(None, came_to))) + "."


def _varying(case: Mapping[str, Written], roll: Roll) -> Mapping[str, Written]:
    """The settings that tell this case from the others."""

    def shared(name: str) -> bool:
        return all(name in each and each[name].text == case[name].text for each in roll.compared)

    return {name: value for name, value in case.items() if not shared(name)} or case


def _odds_table(roll: Roll, english: English) -> OddsTable | None:
    library = english.library
    deciding = [each.value for each in roll.values] + ([roll.result] if roll.result else [])
    if not any(node.has_dice for each in deciding for node in expand(library, each)):
        return None
    cases = [
        (capital(_case_words(roll, _varying(case, roll), english)) or "As it stands", odds)
        for case, odds in compared_odds(library, roll)
    ]
    if not (cases and roll.outcomes):
        return None
    lines = [[odds.outcomes[outcome] for outcome in roll.outcomes] for _, odds in cases]
    columns = [outcome.name for outcome in roll.outcomes]
    # Then the changes to tracks that say something which the outcomes do not.
    for consequence in sorted(
        {each for _, odds in cases for each in odds.consequences if not each.rank}
    ):
        chances = [odds.consequences.get(consequence, Fraction(0)) for _, odds in cases]
        repeats = any(list(column) == chances for column in zip(*lines, strict=True))
        if len(columns) < _MOST_COLUMNS and not repeats and not set(chances) <= {0, 1}:
            columns.append(consequence.text)
            lines = [[*line, chance] for line, chance in zip(lines, chances, strict=True)]
    named = set.intersection(*(set(case) for case in roll.compared))
    read = (library.tracks[t] for each in deciding for t in tracks_read(library, each))
    unset = dict.fromkeys(
        f"{t.name} {t.start}" for t in read if stem_of(t.id) not in named and not t.is_condition
    )
    first = roll.compared[0]
    fixed = {name: value for name, value in first.items() if name not in _varying(first, roll)}
    return OddsTable(
        columns=tuple(columns),
        lines=tuple((label, tuple(line)) for (label, _), line in zip(cases, lines, strict=True)),
        outcomes=len(roll.outcomes),
        assumes=listing(filter(None, [_case_words(roll, fixed, english), *unset])),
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
