"""`roll` and `odds`."""

import re
from dataclasses import asdict
from pathlib import Path

import click

from dreadpress import api, limits
from dreadpress.cli import completion
from dreadpress.cli.examples import Command
from dreadpress.cli.options import json_option, json_text, print_json, set_option
from dreadpress.cli.progress import status_line
from dreadpress.model.tables import TABLE_KINDS
from dreadpress.queries.rolling import RollResult


def _faces(_: click.Context, __: click.Parameter, typed: str | None) -> list[int]:
    if typed is not None and not re.fullmatch(r"[\s,]*((-1|[0-9]{1,6})([\s,]+|$))+", typed):
        raise click.BadParameter("write the faces with commas between, such as 6,6,3")
    return [int(face) for face in re.findall(r"-?\d+", typed or "")]


_choose_option = click.option(
    "--choose",
    "choices",
    metavar="OPTION",
    multiple=True,
    help="If the rules offer a choice, take this option. May be repeated.",
)


@click.command(cls=Command)
@click.argument("what", metavar="ID", shell_complete=completion.ids("roll", *TABLE_KINDS))
@click.option("--seed", help="The same seed gives the same rolls.")
@click.option(
    "--times", metavar="N", type=click.IntRange(1, limits.TIMES), default=1, help="Roll N times."
)
@click.option("--dice", metavar="6,6,3", callback=_faces, help="Faces rolled by hand, in order.")
@click.option("--outcome", metavar="ID", help="Go straight to this outcome of a game's roll.")
@set_option
@_choose_option
@json_option
@click.pass_obj
def roll(
    start: Path,
    what: str,
    seed: str | None,
    times: int,
    dice: list[int],
    outcome: str | None,
    settings: dict[str, str],
    choices: tuple[str, ...],
    as_json: bool,
) -> None:
    """Roll a table, a game's roll, or dice such as 2d6+1."""
    with status_line(f"Rolling {what}"):
        results = api.roll(
            what,
            start,
            times=times,
            seed=seed,
            dice=dice,
            settings=settings,
            choices=choices,
            outcome=outcome,
        )
        if as_json:
            said = json_text({"results": [_result_json(result) for result in results]})
        else:
            said = "\n\n".join(map(_result_text, results))
    click.echo(said)


def _result_text(result: RollResult) -> str:
    working = " · ".join(step.text for step in result.trace if step.type in ("dice", "landed"))
    secrets = (click.style(f"For the GM: {each}", fg="magenta") for each in result.secrets)
    return "\n".join(
        [*([click.style(working, dim=True)] if working else []), result.text, *secrets]
    )


def _result_json(result: RollResult) -> dict[str, object]:
    trace = [{"type": s.type, "depth": s.depth, "text": s.text, **s.facts} for s in result.trace]
    return {
        "text": result.text,
        "outcome": result.outcome,
        "secrets": result.secrets,
        "trace": trace,
    }


@click.command(cls=Command)
@click.argument(
    "what", metavar="ID", shell_complete=completion.ids("roll", "scenario", *TABLE_KINDS)
)
@set_option
@_choose_option
@json_option
@click.pass_obj
def odds(
    start: Path, what: str, settings: dict[str, str], choices: tuple[str, ...], as_json: bool
) -> None:
    """Give the exact odds of a table, roll, scenario or dice."""
    with status_line(f"Working out the odds of {what}"):
        found = api.odds(what, start, settings=settings, choices=choices)
    if not as_json:
        from dreadpress.cli.figures import print_odds

        print_odds(found)
        return
    shown = asdict(found)
    for chance in (*shown["outcomes"], *shown["effects"]):
        if chance["min"] is None:
            del chance["min"], chance["max"]
        for key in [each for each in ("faces", "kind", "at_most") if not chance[each]]:
            del chance[key]
    for key in [each for each in ("shared_deck", "unknown_rolls") if not shown[each]]:
        del shown[key]
    print_json({**shown, "exact": found.exact})
