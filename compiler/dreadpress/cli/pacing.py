"""`pacing`."""

from fractions import Fraction
from pathlib import Path

import click

from dreadpress.analysis.pacing import solve
from dreadpress.cli import completion
from dreadpress.cli.examples import Command
from dreadpress.cli.figures import LONGEST_FRACTION, bars, heading
from dreadpress.cli.options import json_option, print_json, set_option
from dreadpress.cli.progress import status_line
from dreadpress.compilation.compile import Compilation, compile_for
from dreadpress.diagnostics import ContentError, Refusal
from dreadpress.diagnostics.phrases import counted, decimal
from dreadpress.loading.discover.workspace import find_workspace
from dreadpress.model.playstyles import Playstyle
from dreadpress.model.rules import Written
from dreadpress.views.editions import reader_for
from dreadpress.views.playstyles import playstyle_view
from dreadpress.views.shapes.rules import PlaystyleView


@click.command(cls=Command)
@click.argument("what", metavar="PACK/PLAYSTYLE", shell_complete=completion.ids("playstyle"))
@set_option
@json_option
@click.pass_obj
def pacing(start: Path, what: str, settings: dict[str, str], as_json: bool) -> None:
    """Solve a whole game: how it ends, and how long it takes.

    A playstyle is a set of assumptions about what players do. `dreadpress list GAME` shows them.
    """
    with status_line(f"Solving {what}"):
        compilation = compile_for(find_workspace(start), what)
        given = {name: Written(value) for name, value in settings.items()}
        style = _playstyle(compilation, what).varied(given)
        solved = solve(compilation.library, style)
        view = playstyle_view(style, reader_for(compilation.library, "gm"))
    if not as_json:
        _print(view, [moment.over for moment in solved.moments])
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


def _playstyle(compilation: Compilation, what: str) -> Playstyle:
    library = compilation.library
    if what in library.packs or not isinstance(style := compilation.sound_item(what), Playstyle):
        known = [each.id for each in library.every(Playstyle) if what.startswith(each.pack)]
        hint = f"Try one of: {', '.join(known)}." if known else "`dreadpress list` shows them."
        raise Refusal("wrong-kind", f"`{what}` is not a playstyle", hint)
    if mistakes := compilation.rule_errors(style):
        raise ContentError(mistakes)
    return style


def _print(view: PlaystyleView, over: list[Fraction]) -> None:
    heading(view.title, first=True)
    for line in (view.text, *view.assumptions):
        if line:
            click.echo(click.wrap_text(line.plain, 96, "  ", "    "))
    heading("Endings")
    bars([(each.name, each.value) for each in view.endings])
    if view.milestones:
        heading("Reached at some point")
        bars([(each.name, each.value) for each in view.milestones])
    length = view.expected_rolls
    exact = (
        f" ({length})" if length.denominator > 1 and len(str(length)) <= LONGEST_FRACTION else ""
    )
    heading(f"Length: {decimal(length)} rolls on average{exact}")
    stride = len(over) // 16 + 1
    shown = [n for n in range(len(over) - 1, 0, -stride) if over[n]][::-1]
    bars([(f"over after {counted(n, 'roll')}", over[n]) for n in shown], fractions=False)
    for curve in view.averages:
        heading(f"Average {curve.name}, roll by roll")
        click.echo("  " + " → ".join(decimal(Fraction(value)) for value in curve.values[::stride]))
    if not view.exact:
        click.echo("\nExploding dice have no top, so these figures are close, and not exact.")
