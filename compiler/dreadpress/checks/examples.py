"""A roll's worked examples come out as their writer says."""

from dreadpress.diagnostics import Refusal, Report
from dreadpress.diagnostics.phrases import suggestion
from dreadpress.engine.examples import play_example
from dreadpress.engine.inputs import number_in, slot_named
from dreadpress.model.library import Library
from dreadpress.model.rules import Example, Roll, Written


def check_examples(library: Library, report: Report) -> None:
    for roll in (roll for roll in library.own(Roll) if roll.whole):
        for example in roll.examples:
            with report.catching(example.span):
                try:
                    _run(library, roll, example, report)
                except Refusal as refusal:
                    if refusal.code in ("wrong-dice", "not-allowed"):
                        refusal.span = example.span
                    if refusal.code != "gap":  # the check of the ranges has said so
                        raise


def _run(library: Library, roll: Roll, example: Example, report: Report) -> None:
    def expect(what: str, expected: Written, matches: bool, found: object) -> None:
        if not matches:
            message = f"this example expects {what} {expected.text}, but the rules give {found}"
            hint = (
                "Either the example or the rule is wrong. `dreadpress roll --dice` shows each step."
            )
            report.error("wrong-example", expected.span or example.span, message, hint)

    play, rolled = play_example(library, roll, example)
    if expected := example.outcome:
        known = [outcome.id for outcome in roll.outcomes]
        if expected.text not in known:
            message = f"{roll.title} has no outcome `{expected.text}`"
            hint = suggestion(expected.text, known, "" if known else "Remove this line.")
            raise Refusal("unknown-id", message, hint, expected.span)
        found = rolled.outcome.id if rolled.outcome else ""
        expect("the outcome", expected, found == expected.text, found)
    if expected := example.result:
        matches = number_in("result", expected.text) == rolled.result
        expect("the result", expected, matches, rolled.result)
    for name, expected in example.tracks.items():
        value = play.sheet.value(slot_named(library, roll.pack, play.sheet, name, []))
        expect(f"`{name}` to be", expected, number_in(name, expected.text) == value, value)
