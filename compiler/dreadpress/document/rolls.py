"""One of a game's rolls: its steps, its outcomes and its odds."""

from collections.abc import Iterator, Sequence
from fractions import Fraction
from math import ceil

from dreadpress.document.context import Context
from dreadpress.document.nodes import (
    Content,
    Node,
    bullets,
    cell,
    field,
    group,
    joined,
    node,
    paragraph,
    roles,
    row,
    run_in,
    section,
)
from dreadpress.document.rules import ruling
from dreadpress.labels import capital
from dreadpress.views.shapes.rules import (
    InputView,
    OddsTable,
    OutcomeView,
    RollView,
)


def roll_body(roll: RollView, c: Context, brief: bool = False) -> Iterator[Content]:
    """A `brief` roll leaves out its notes, odds, rulings and examples."""
    has_steps = c.with_steps or not roll.summary
    yield c.prose(roll.text), c.prose(roll.summary)
    if has_steps:
        yield from _steps(roll, c, brief)
    outcomes = [_outcome(each, c) for each in roll.outcomes]
    head = head_row(c.say("page.range"), [c.say("page.outcome")]) if c.reflows else None
    yield node("table", head, outcomes, role="rows outcomes") if outcomes else None
    if has_steps:
        labelled = roll.steps or not c.designed
        after = c.prose(roll.after)
        yield field(c.say("page.then"), after, role="rule") if labelled else after
    if brief:
        return
    if roll.odds and not c.in_packet:
        yield _odds_by_case(roll.odds, c) if c.medium == "terminal" else _roll_odds(roll.odds, c)
    yield ruling(roll.ruling, c)
    for text, working in () if c.in_packet else roll.examples:
        yield field(c.say("page.example"), c.inline(text), f" {working}", role="example")
    if c.medium == "terminal":
        settings = (_setting(each, c, has_steps) for each in roll.inputs)
        yield section(c.say("page.settings"), bullets(settings, role="inputs"))
    if c.designed and has_steps:
        c.rolls.append(roll)


def _steps(roll: RollView, c: Context, brief: bool) -> Iterator[Content]:
    if roll.available:
        yield field(c.say("page.only_if"), f"{roll.available}.", role="rule")
    yield None if brief or c.medium == "terminal" else _inputs(roll, c)
    alike = (each for each in c.rolls if (each.before, each.steps) == (roll.before, roll.steps))
    if roll.before and roll.steps and not brief and (twin := next(alike, None)):
        yield paragraph(c.say.pieces("page.roll_as_for", roll=[node("emphasis", twin.title)]))
    else:
        yield field(c.say("page.first"), c.prose(roll.before), role="rule")
        yield [field(name, words, role="step") for name, words in roll.steps]


def _inputs(roll: RollView, c: Context) -> Content:
    """On a page, an input that several rolls share is explained under the first."""
    explained = [each for earlier in c.rolls for each in earlier.inputs if each.text]
    noted = (i for i in roll.inputs if not c.designed or (i.is_noted and i not in explained))
    return bullets((_input(each, c) for each in noted), role="inputs")


def _input(asked: InputView, c: Context) -> Content:
    name = node("emphasis", capital(asked.name)), asked.takes and f" ({asked.takes})", "."
    return joined([name, c.inline(asked.text), _needs(asked, c)], " ")


def _setting(asked: InputView, c: Context, has_steps: bool) -> Content:
    """An input, as `roll --set` takes it."""
    name = f"{asked.id} ({asked.range_words}) {asked.name}."
    return joined([name, c.inline(asked.text), _needs(asked, c) if has_steps else None], " ")


def _needs(asked: InputView, c: Context) -> str:
    return asked.needs and c.say("page.input_needs", when=asked.needs)


def _outcome(outcome: OutcomeView, c: Context) -> Node:
    words: Content = run_in(node("strong", outcome.name, "."), c.prose(outcome.summary))
    if c.with_steps or not outcome.summary:
        name = node("strong", outcome.name, "," if outcome.condition else ".")
        key = "page.also_when" if outcome.when else "page.when"
        condition = outcome.condition and c.say(key, condition=outcome.condition)
        lead = joined([name, condition, c.inline(outcome.text)], " ")
        words = run_in(lead, c.prose(outcome.effects)), c.prose(outcome.summary)
    when = cell(outcome.when or "•", text=c.say("page.range"), role="roll head")
    return row(when, cell(words), text=outcome.name)


def _roll_odds(odds: OddsTable, c: Context) -> Iterator[Content]:
    """A column for each case, and as many tables as keep the columns wide enough."""
    count = len(odds.lines[0][1])
    most = 6 if c.page.width > 130 and not c.page.large_print else 3
    across = ceil(count / ceil(count / most))
    heads = odds.settings or ((c.say("page.outcome"), (c.say("page.chance"),) * count),)
    for first in range(0, count, across):
        cut = slice(first, first + across)
        lines = (
            chance_row(name, each[cut], c, exact=odds.exact, role=roles(aside=n >= odds.outcomes))
            for n, (name, each) in enumerate(odds.lines)
            if any(each)
        )
        grid = node("table", (head_row(name, each[cut]) for name, each in heads), lines)
        key = "page.odds_note_with" if odds.assumes else "page.odds_note"
        note = c.say(key, settings=odds.assumes) if first + across >= count else ""
        yield group("odds-table", grid, paragraph(note, role="note"), derived=True)


def _odds_by_case(odds: OddsTable, c: Context) -> Content:
    """A line for each case, where there are no columns to read down."""
    names, chances = zip(*(line for line in odds.lines if any(line[1])), strict=True)
    lines = (
        chance_row(case or c.say("page.chance"), each, c)
        for case, each in zip(odds.cases, zip(*chances, strict=True), strict=True)
    )
    note = odds.assumes and c.say("page.odds_assume", settings=odds.assumes)
    grid = node("table", head_row("", names), lines)
    return section(c.say("page.odds"), group("odds-table", grid, paragraph(note), derived=True))


def head_row(name: str, columns: Sequence[str]) -> Node:
    return row(cell(name, role="head"), map(cell, columns), role="head")


def chance_row(
    name: str, chances: Sequence[Fraction], c: Context, exact: bool = False, role: str = ""
) -> Node:
    cells = (cell(c.say.percent(p), data={"exactly": str(p)} if exact else None) for p in chances)
    return row(cell(name, role="head"), cells, role=role)
