"""The view of a roll, with its procedure in words."""

from collections.abc import Iterator

from dreadpress.labels import capital
from dreadpress.language.bands import Band
from dreadpress.language.expressions import Dice, Number
from dreadpress.model.items import label_of
from dreadpress.model.rules import Input, Outcome, Roll
from dreadpress.views.effect_phrasing import effects_prose
from dreadpress.views.examples import example_words
from dreadpress.views.notation import band_words
from dreadpress.views.phrasing import Phrasing
from dreadpress.views.reader import Reader
from dreadpress.views.roll_odds import odds_table
from dreadpress.views.shapes.rules import InputView, OutcomeView, RollView
from dreadpress.views.trees import roll_tree
from dreadpress.views.vectors import vectors_json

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
        odds=odds_table(roll, phrasing) if reader.with_odds else None,
        tree=roll_tree(roll, reader.text, phrasing.condition),
        vectors=vectors_json(roll, reader.library) if reader.with_odds else [],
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
