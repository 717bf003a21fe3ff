"""Odds in the terminal, with bars."""

import shutil
from collections.abc import Sequence
from fractions import Fraction
from itertools import groupby

import click

from dreadpress.diagnostics.phrases import listing, percent
from dreadpress.language.bands import Band
from dreadpress.queries.odds import OddsResult

_BAR = 24
LONGEST_FRACTION = 24


def heading(words: str, first: bool = False) -> None:
    click.secho(words if first else f"\n{words}", bold=True)


def bars(
    lines: Sequence[tuple[str, Fraction]], full: Fraction = Fraction(1), fractions: bool = True
) -> None:
    exact = [str(c) if fractions and len(str(c)) <= LONGEST_FRACTION else "" for _, c in lines]
    digits = max(map(len, exact), default=0)
    room = max(24, shutil.get_terminal_size((100, 24)).columns - _BAR - digits - 15)
    width = min(room, max((len(label) for label, _ in lines), default=0))
    said = []
    for (label, chance), fraction in zip(lines, exact, strict=True):
        whole, eighths = divmod(max(bool(chance), round(chance / full * _BAR * 8)), 8)
        bar = click.style("█" * whole + ("", *"▏▎▍▌▋▊▉")[eighths], fg="red")
        shown = label if len(label) <= width else label[: width - 1] + "…"
        said.append(f"  {shown:<{width}}  {fraction:>{digits}} {percent(chance):>7}  {bar}\n")
    click.echo("".join(said), nl=False)


def print_odds(odds: OddsResult) -> None:
    heading(odds.title, first=True)
    if any(each.kind for each in odds.outcomes):
        _print_goals(odds)
    else:
        _print_results(odds)
    if odds.margin:
        click.echo(
            f"\nExploding dice have no top, so these are right to within {float(odds.margin):.0e}."
        )


def _print_goals(odds: OddsResult) -> None:
    click.echo("The chance that players who try everything once can get there.")
    for kind, goals in groupby(odds.outcomes, lambda each: each.kind):
        heading(f"{kind.capitalize()}s")
        lines = [
            (f"{e.text} (up to {percent(e.at_most)})" if e.at_most else e.text, e.probability)
            for e in goals
        ]
        bars(lines, fractions=not odds.margin)
    if odds.unknown_rolls:
        names = listing((f"“{each}”" for each in odds.unknown_rolls), most=6)
        click.echo(
            f"\nThe chance of passing the roll is not known for {names}, so the bars suppose that "
            "it fails. Give each a `chance`, or link one roll whose game marks what `fails`."
        )


def _print_results(odds: OddsResult) -> None:
    ranges = [
        "" if each.min is None else each.faces or str(Band(each.min, each.max))
        for each in odds.outcomes
    ]
    width = max(map(len, ranges), default=0)
    lines = [
        (
            each.text if band in ("", each.text) else f"{band:>{width}}  {each.text}",
            each.probability,
        )
        for band, each in zip(ranges, odds.outcomes, strict=True)
    ]
    bars(lines, max((chance for _, chance in lines), default=Fraction(1)) if width else Fraction(1))
    if odds.effects:
        heading("Effects")
        bars([(each.text, each.probability) for each in odds.effects])
    for table, group in groupby(odds.draws, lambda each: each.table):
        rows = list(group)
        if any(row.probability is None for row in rows):
            heading(
                f"With every draw and reroll: how often each row of {table} comes up, on average"
            )
            for row in rows:
                click.echo(f"  {row.times!s:>10}  {row.text}")
        else:
            heading(f"With every draw and reroll: the chance of each row of {table}")
            chances = [(row.text, row.probability or Fraction(0)) for row in rows]
            bars(chances, max(chance for _, chance in chances))
    if odds.shared_deck:
        click.echo(
            f"\nOne result can come back to the deck {odds.shared_deck}, so these are the odds "
            "of the first roll only."
        )
