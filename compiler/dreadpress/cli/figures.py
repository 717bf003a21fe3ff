"""Odds and pacing in the terminal, with bars."""

import shutil
from collections.abc import Sequence
from fractions import Fraction
from itertools import groupby

import click

from dreadpress.diagnostics.phrases import counted, decimal, percent
from dreadpress.language.bands import Band
from dreadpress.pipeline.odds import OddsResult
from dreadpress.views.rule_shapes import PlaystyleView

_BAR = 24
_LONGEST_FRACTION = 24


def _heading(words: str, first: bool = False) -> None:
    click.secho("\n" * (not first) + words, bold=True)


def _bars(
    lines: Sequence[tuple[str, Fraction]], full: Fraction = Fraction(1), fractions: bool = True
) -> None:
    exact = [str(c) if fractions and len(str(c)) <= _LONGEST_FRACTION else "" for _, c in lines]
    digits = max(map(len, exact), default=0)
    room = max(24, shutil.get_terminal_size((100, 24)).columns - _BAR - digits - 15)
    width = min(room, max((len(label) for label, _ in lines), default=0))
    for (label, chance), fraction in zip(lines, exact, strict=True):
        whole, eighths = divmod(max(bool(chance), round(chance / full * _BAR * 8)), 8)
        bar = click.style("█" * whole + ("", *"▏▎▍▌▋▊▉")[eighths], fg="red")
        shown = label if len(label) <= width else label[: width - 1] + "…"
        click.echo(f"  {shown:<{width}}  {fraction:>{digits}} {percent(chance):>7}  {bar}")


def print_odds(odds: OddsResult) -> None:
    _heading(odds.title, first=True)
    ranges = ["" if each.min is None else str(Band(each.min, each.max)) for each in odds.outcomes]
    width = max(map(len, ranges), default=0)
    lines = [
        (
            each.text if band in ("", each.text) else f"{band:>{width}}  {each.text}",
            each.probability,
        )
        for band, each in zip(ranges, odds.outcomes, strict=True)
    ]
    _bars(
        lines, max((chance for _, chance in lines), default=Fraction(1)) if width else Fraction(1)
    )
    if odds.effects:
        _heading("Effects")
        _bars([(each.text, each.probability) for each in odds.effects])
    for table, group in groupby(odds.draws, lambda each: each.table):
        rows = list(group)
        if any(row.probability is None for row in rows):
            _heading(
                f"With every draw and reroll: how often each row of {table} comes up, on average"
            )
            for row in rows:
                click.echo(f"  {row.times!s:>10}  {row.text}")
        else:
            _heading(f"With every draw and reroll: the chance of each row of {table}")
            chances = [(row.text, row.probability or Fraction(0)) for row in rows]
            _bars(chances, max(chance for _, chance in chances))
    if odds.margin:
        click.echo(
            f"\nExploding dice have no top, so these are right to within {float(odds.margin):.0e}."
        )


def print_pacing(view: PlaystyleView, over: list[Fraction]) -> None:
    _heading(view.title, first=True)
    for line in (view.text, *view.assumptions):
        if line:
            click.echo(click.wrap_text(line.plain, 96, "  ", "    "))
    _heading("Endings")
    _bars([(each.name, each.value) for each in view.endings])
    if view.milestones:
        _heading("Reached at some point")
        _bars([(each.name, each.value) for each in view.milestones])
    length = view.expected_rolls
    exact = f" ({length})" * (1 < len(str(length)) <= _LONGEST_FRACTION and length.denominator > 1)
    _heading(f"Length: {decimal(length)} rolls on average{exact}")
    stride = len(over) // 16 + 1
    shown = [n for n in range(len(over) - 1, 0, -stride) if over[n]][::-1]
    _bars([(f"over after {counted(n, 'roll')}", over[n]) for n in shown], fractions=False)
    for curve in view.averages:
        _heading(f"Average {curve.name}, roll by roll")
        click.echo("  " + " → ".join(decimal(Fraction(value)) for value in curve.values[::stride]))
    if not view.exact:
        click.echo("\nExploding dice have no top, so these figures are close, and not exact.")
