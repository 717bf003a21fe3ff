"""`roll`, `odds` and `pacing`."""

import json
import re
from dataclasses import asdict
from pathlib import Path

import click

from dreadpress import api, limits
from dreadpress.analysis.pacing import solve
from dreadpress.cli import completion, figures
from dreadpress.cli.examples import Command
from dreadpress.diagnostics import Refusal
from dreadpress.loading.discovery import find_workspace
from dreadpress.model.playstyles import Playstyle
from dreadpress.model.rules import Written
from dreadpress.model.tables import TABLE_KINDS
from dreadpress.pipeline.compile import ContentError, compile_for
from dreadpress.pipeline.rolling import RollResult
from dreadpress.views.editions import reader_for
from dreadpress.views.playstyles import playstyle_view


def _settings(_: click.Context, __: click.Parameter, pairs: tuple[str, ...]) -> dict[str, str]:
    if not all("=" in pair for pair in pairs):
        raise click.BadParameter("write each as name=value, such as strain=6")
    return {name.strip(): value for name, _, value in (pair.partition("=") for pair in pairs)}


def _faces(_: click.Context, __: click.Parameter, typed: str | None) -> list[int]:
    if typed is not None and not re.fullmatch(r"[\s,]*([0-9]{1,6}([\s,]+|$))+", typed):
        raise click.BadParameter("write the faces with commas between, such as 6,6,3")
    return [int(face) for face in re.findall(r"\d+", typed or "")]


_set_option = click.option(
    "--set",
    "settings",
    metavar="NAME=VALUE",
    multiple=True,
    callback=_settings,
    help="Give an input or a track a value. May be repeated.",
)
_choose_option = click.option(
    "--choose",
    "choices",
    metavar="OPTION",
    multiple=True,
    help="Take this option if it is offered.",
)
json_option = click.option("--json", "as_json", is_flag=True, help="Print JSON.")


def print_json(value: object) -> None:
    click.echo(json.dumps(value, indent=2, default=str))


@click.command(
    cls=Command,
    examples={
        "roll sounds": "One of your tables.",
        "roll 2d6+1 --times 3": "Plain dice.",
        "roll quietus/tense --set push=yes --dice 4,2,5": "From dice that you threw.",
    },
)
@click.argument("what", metavar="ID", shell_complete=completion.ids("roll", *TABLE_KINDS))
@click.option("--seed", help="The same seed gives the same rolls.")
@click.option("--times", type=click.IntRange(1, limits.TIMES), default=1, help="Roll this often.")
@click.option("--dice", metavar="6,6,3", callback=_faces, help="Faces rolled by hand, in order.")
@click.option("--outcome", metavar="ID", help="Go straight to this outcome of a game's roll.")
@_set_option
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
        print_json({"results": [_result_json(result) for result in results]})
        return
    for number, result in enumerate(results):
        working = [step.text for step in result.trace if step.type in ("dice", "landed")]
        click.echo(
            "\n" * bool(number) + click.style(" · ".join(working), dim=True), nl=bool(working)
        )
        click.echo(result.text)
        for secret in result.secrets:
            click.secho(f"For the GM: {secret}", fg="magenta")


def _result_json(result: RollResult) -> dict[str, object]:
    trace = [{"type": s.type, "depth": s.depth, "text": s.text, **s.facts} for s in result.trace]
    return {
        "text": result.text,
        "outcome": result.outcome,
        "secrets": result.secrets,
        "trace": trace,
    }


@click.command(
    cls=Command,
    examples={
        "odds sounds": "Each row, and then with every draw and reroll.",
        "odds quietus/tense --set extra_dice=1": "A game's roll.",
    },
)
@click.argument("what", metavar="ID", shell_complete=completion.ids("roll", *TABLE_KINDS))
@_set_option
@_choose_option
@json_option
@click.pass_obj
def odds(
    start: Path, what: str, settings: dict[str, str], choices: tuple[str, ...], as_json: bool
) -> None:
    """Give the exact odds of a table, a game's roll, or dice."""
    found = api.odds(what, start, settings=settings, choices=choices)
    if not as_json:
        figures.print_odds(found)
        return
    shown = asdict(found)
    for chance in (*shown["outcomes"], *shown["effects"]):
        if chance["min"] is None:
            del chance["min"], chance["max"]
    print_json({**shown, "exact": not found.margin})


@click.command(
    cls=Command,
    examples={
        "pacing quietus/two-level": "Who escapes, and after how many rolls.",
        "pacing quietus/two-level --set hope=2": "The same, from a better start.",
    },
)
@click.argument("what", metavar="PACK/PLAYSTYLE", shell_complete=completion.ids("playstyle"))
@_set_option
@json_option
@click.pass_obj
def pacing(start: Path, what: str, settings: dict[str, str], as_json: bool) -> None:
    """Solve a whole game: how it ends, and how long it takes."""
    compilation = compile_for(find_workspace(start), what)
    library = compilation.library
    if what in library.packs or not isinstance(style := compilation.sound_item(what), Playstyle):
        known = [each.id for each in library.every(Playstyle) if what.startswith(each.pack)]
        hint = f"Try one of: {', '.join(known)}." if known else "`dreadpress list` shows them."
        raise Refusal("wrong-kind", f"`{what}` is not a playstyle", hint)
    if mistakes := compilation.rule_errors(style):
        raise ContentError(mistakes)
    style = style.varied({name: Written(value) for name, value in settings.items()})
    solved = solve(library, style)
    view = playstyle_view(style, reader_for(library, "gm"))
    if not as_json:
        figures.print_pacing(view, [moment.over for moment in solved.moments])
        return
    print_json(
        {
            "endings": [{"id": e.id, "name": e.name, "probability": e.value} for e in view.endings],
            "milestones": [
                {"id": m.id, "name": m.name, "probability": m.value} for m in view.milestones
            ],
            "expected_rolls": solved.expected_rolls,
            "over_after": [
                {
                    "rolls": moment.rolls,
                    "probability": moment.over,
                    "averages": {track.id: value for track, value in moment.averages.items()},
                }
                for moment in solved.moments
            ],
            "assumptions": [each.plain for each in view.assumptions],
            "states": solved.states,
            "exact": solved.exact,
        }
    )
