"""The view of a roll: its procedure in words, its odds, and vectors to test a port against."""

import json
from collections.abc import Iterator
from fractions import Fraction

from dreadpress.analysis.memoisation import Question
from dreadpress.analysis.rolls import compared_odds
from dreadpress.analysis.vectors import Vector, vectors_for
from dreadpress.engine.results import expand, tracks_read
from dreadpress.engine.sheet import Sheet
from dreadpress.labels import capital
from dreadpress.language.bands import Band
from dreadpress.language.expressions import Dice, Number
from dreadpress.model.effects import Change, every_effect
from dreadpress.model.items import label_of, stem_of
from dreadpress.model.library import Library
from dreadpress.model.rules import Input, Outcome, Roll
from dreadpress.views import Json
from dreadpress.views.amounts import amount_json
from dreadpress.views.effect_phrasing import effects_prose
from dreadpress.views.examples import example_words
from dreadpress.views.phrasing import Phrasing, band_words
from dreadpress.views.reader import Reader
from dreadpress.views.settings import named_setting, setting_words
from dreadpress.views.shapes.rules import InputView, OddsTable, OutcomeView, RollView
from dreadpress.views.trees import roll_tree

_MOST_CHANGES = 3
_LONGEST_RANGE = 12


def roll_view(roll: Roll, reader: Reader) -> RollView:
    phrasing = Phrasing(reader.library).about(roll)
    return RollView(
        **vars(reader.common(roll, roll.text)),
        in_packets=roll.in_packets,
        summary=reader.text(roll.summary),
        available=phrasing.condition(roll.available) if roll.available else "",
        inputs=tuple(_input_view(each, phrasing, reader) for each in roll.inputs.values()),
        before=reader.text(effects_prose(roll.before, phrasing)),
        steps=tuple(_steps(roll, phrasing)),
        outcomes=tuple(_outcome_view(each, phrasing, reader) for each in roll.outcomes),
        after=reader.text(effects_prose(roll.after, phrasing)),
        ruling=reader.text(roll.ruling),
        examples=tuple(
            (reader.text(e.text), example_words(roll, e, phrasing)) for e in roll.examples if e.text
        ),
        odds=_odds_table(roll, phrasing) if reader.with_odds else None,
        tree=roll_tree(roll, reader.text, phrasing.condition),
        vectors=_vectors(roll, reader.library) if reader.with_odds else [],
    )


def _input_view(asked: Input, phrasing: Phrasing, reader: Reader) -> InputView:
    say = phrasing.say
    if asked.type == "number":
        takes = band_words(Band(asked.values[0], asked.values[-1]), say)
    elif asked.type == "option":
        takes = say.listing((label_of(each).lower() for each in asked.options), "or")
    else:
        takes = say(f"rules.takes.{asked.type}")
    unsaid = asked.type == "flag" or (asked.type == "number" and len(asked.values) > _LONGEST_RANGE)
    needs = phrasing.condition(asked.needs) if asked.needs else ""
    text = reader.text(asked.text)
    return InputView(asked.id, asked.name, "" if unsaid else takes, takes, text, needs)


def _steps(roll: Roll, phrasing: Phrasing) -> Iterator[tuple[str, str]]:
    say, named = phrasing.say, [(label_of(each.name), each.value) for each in roll.values]
    for name, value in named + ([(say("rules.result"), roll.result)] if roll.result else []):
        words = phrasing.meaning(value)
        yield (
            name,
            capital(say("rules.throw", dice=words) if isinstance(value, Dice) else words) + ".",
        )


def _outcome_view(outcome: Outcome, phrasing: Phrasing, reader: Reader) -> OutcomeView:
    say, condition = phrasing.say, ""
    if isinstance(outcome.condition, Number) and outcome.condition.value:
        condition = say("rules.last_outcome")
    elif outcome.condition:
        condition = say("rules.if", condition=phrasing.condition(outcome.condition))
    when = band_words(outcome.band, say) if outcome.band else ""
    effects = reader.text(effects_prose(outcome.effects, phrasing))
    text, summary = reader.text(outcome.text), reader.text(outcome.summary)
    return OutcomeView(outcome.name, when, condition, text, effects, summary)


def _odds_table(roll: Roll, phrasing: Phrasing) -> OddsTable | None:
    library, say, cases = phrasing.library, phrasing.say, compared_odds(phrasing.library, roll)
    deciding = [each.value for each in roll.values] + ([roll.result] if roll.result else [])
    if not (
        cases
        and roll.outcomes
        and any(n.has_dice for each in deciding for n in expand(library, each))
    ):
        return None
    lines = {o.name: tuple(odds.outcomes[o] for _, odds in cases) for o in roll.outcomes}
    outcomes = len(lines)
    # Then the roll's own changes to tracks, where they say something that the outcomes do not.
    own = {stem_of(each.track) for each in every_effect(roll.effects) if isinstance(each, Change)}
    for change in sorted(
        {each for _, odds in cases for each in odds.consequences if not each.rank}
    ):
        chances = tuple(odds.consequences.get(change, Fraction(0)) for _, odds in cases)
        if (
            len(lines) < outcomes + _MOST_CHANGES
            and change.id.rpartition(".")[0] in own
            and chances not in lines.values()
            and not set(chances) <= {0, 1}
        ):
            lines[change.text] = chances
    read = (stem_of(track) for each in deciding for track in tracks_read(library, each))
    names = dict.fromkeys([*(name for case, _ in cases for name in case), *read])
    settings = {
        name: [named_setting(phrasing, roll.pack, name, case.get(name)) for case, _ in cases]
        for name in names
    }
    varying = [name for name, each in settings.items() if len(set(each)) > 1]
    fixed = (
        setting_words(phrasing, roll.pack, name, cases[0][0].get(name))
        for name in names
        if name not in varying
    )
    flags: dict[str | bool, str] = {True: say("rules.flag.yes"), False: say("rules.flag.no")}
    return OddsTable(
        settings=tuple(
            (capital(settings[n][0][0]), tuple(flags.get(v, str(v)) for _, v in settings[n]))
            for n in varying
        ),
        lines=tuple(lines.items()),
        outcomes=outcomes,
        assumes=say.listing(filter(None, fixed)),
        exact=not any(odds.margin for _, odds in cases),
    )


def _vectors(roll: Roll, library: Library) -> list[Json]:
    def written() -> str:
        return json.dumps([_vector_json(each) for each in vectors_for(library, roll)])

    return list(json.loads(Question(library, [roll], "vectors", written).answer()))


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
