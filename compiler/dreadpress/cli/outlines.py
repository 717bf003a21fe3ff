"""An item as lines for the terminal."""

from collections.abc import Iterable, Iterator

import click

from dreadpress.diagnostics.phrases import percent
from dreadpress.views.rule_shapes import GuideView, PlaystyleView, RollView
from dreadpress.views.shapes import (
    GmEntryView,
    GmRowView,
    GmScenarioView,
    ItemView,
    Labelled,
    ScenarioView,
    TableView,
    Text,
)

# A line to print: its indent, a label in bold, and its words.
_Line = tuple[int, str, str]


def print_outline(view: ItemView) -> None:
    click.echo(f"{click.style(view.title, bold=True)}  ({view.id}, {view.kind})")
    for indent, label, words in (line for line in _lines(view) if line[1] or line[2]):
        first, *rest = f"{click.style(label, bold=True) if label else ''} {words}".strip().split(
            "\n"
        )
        pad, hanging = "  " * indent, "  " * (indent + bool(label))
        click.echo("\n" * (indent == 0) + click.wrap_text(first, 96, pad, hanging))
        for line in rest:
            click.echo(click.wrap_text(line, 96, hanging, hanging))


def _said(indent: int, label: str, text: Text | str) -> Iterator[_Line]:
    if text:
        yield indent, label, text if isinstance(text, str) else text.plain


def _details(details: Iterable[Labelled], note: str = "") -> Iterator[_Line]:
    for each in details:
        lines = [line.plain for line in each.lines]
        listed = each.type == "text" and len(lines) > 1
        yield (
            2,
            f"{each.label}{note}:",
            "".join(f"\n- {line}" for line in lines) if listed else "; ".join(lines),
        )


def _lines(view: ItemView) -> Iterator[_Line]:
    yield from _said(0, "", view.text)
    yield from _said(0, "Content warnings:", ", ".join(view.warnings[: view.own_warnings]))
    yield from _said(0, "May also come up:", ", ".join(view.warnings[view.own_warnings :]))
    if isinstance(view, TableView):
        yield from _table_lines(view)
    elif isinstance(view, ScenarioView):
        yield from _scenario_lines(view)
    elif isinstance(view, RollView):
        yield from _roll_lines(view)
    elif isinstance(view, PlaystyleView):
        yield 0, "Assumes", ""
        yield from ((1, "-", line.plain) for line in view.assumptions)
    elif view.print_only:
        yield 0, "", f"This is for print: dreadpress build {view.id}"
    if isinstance(view, RollView | GuideView):
        yield from _said(0, "Ruling:", view.ruling)


def _table_lines(table: TableView) -> Iterator[_Line]:
    yield 0, f"Roll {table.dice}", ""
    for row in table.rows:
        name = row.name + ":" * bool(row.name and row.text)
        words = filter(None, (name, row.text.plain, row.again.words if row.again else ""))
        yield 1, f"{row.label} ({percent(row.probability)})", " ".join(words)
        yield from _details(row.details)
        yield from _said(2, "Effect:", row.effects)
        yield from _said(2, "Secret:", row.secret if isinstance(row, GmRowView) else "")


def _scenario_lines(scenario: ScenarioView) -> Iterator[_Line]:
    for section in scenario.sections:
        yield 0, section.heading, ""
        for number, entry in enumerate(section.entries, start=1):
            if entry.name or (section.listed and entry.details):
                yield 1, entry.name or f"{number}.", ""
                yield from _details(each for each in entry.details if each.key == "read_aloud")
                yield from _said(2, "", entry.text)
            else:
                yield 1, "-" * section.listed, entry.text.plain
            yield from _said(2, "Picture:", entry.picture.alt if entry.picture else "")
            yield from _details(each for each in entry.details if each.key != "read_aloud")
            if isinstance(entry, GmEntryView):
                yield from _details(entry.hidden_details, " (GM)")
                yield from _said(2, "Secret:", entry.secret)
    if isinstance(scenario, GmScenarioView) and (odds := scenario.odds):
        yield 0, odds.heading, ""
        for label, chances in odds.lines:
            cells = zip(odds.columns, chances, strict=True)
            yield (
                1,
                f"{label}:",
                ", ".join(f"{column} {percent(chance)}" for column, chance in cells),
            )


def _roll_lines(roll: RollView) -> Iterator[_Line]:
    yield from _said(0, "Only if", roll.available)
    yield 0, "Set with --set" * bool(roll.inputs), ""
    for asked in roll.inputs:
        needs = f"Only if {asked.needs}." * bool(asked.needs)
        yield (
            1,
            f"{asked.id} ({asked.takes or 'yes or no'})",
            f"{asked.name}. {asked.text.plain} {needs}",
        )
    yield from _said(0, "First:", roll.before)
    yield 0, "Work out" * bool(roll.steps), ""
    yield from ((1, f"{name}:", words) for name, words in roll.steps)
    yield 0, "Outcomes" * bool(roll.outcomes), ""
    for outcome in roll.outcomes:
        yield (
            1,
            f"{outcome.name} ({', or '.join(filter(None, (outcome.when, outcome.condition)))})",
            f"{outcome.text.plain} {outcome.effects.plain}".strip(),
        )
    yield from _said(0, "Then:", roll.after)
