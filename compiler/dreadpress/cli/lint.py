"""`lint`, `check` and `explain`."""

import difflib
import os
import sys
import textwrap
from pathlib import Path

import click

from dreadpress import workers
from dreadpress.authoring.fixing import find_fixes
from dreadpress.authoring.saving import own_workspace, save
from dreadpress.cli import annotations, completion
from dreadpress.cli.diagnostics import gist, print_diagnostics, summary
from dreadpress.cli.examples import Command
from dreadpress.cli.options import strict_option
from dreadpress.cli.progress import status_line
from dreadpress.compilation.compile import Compilation, compile_workspace
from dreadpress.diagnostics import Refusal
from dreadpress.diagnostics.explanations import explanations
from dreadpress.diagnostics.phrases import counted, printable, suggestion
from dreadpress.loading.discover.workspace import find_workspace

_format_option = click.option(
    "--format",
    "style",
    type=click.Choice(["text", "json", "github", "sarif"]),
    default="text",
    show_default=True,
    help="`github` and `sarif` put each mistake on its line of a pull request, worst first.",
)


@click.command(cls=Command)
@click.option("--fix", is_flag=True, help="Make every safe correction. Comments and layout stay.")
@click.option("--diff", is_flag=True, help="Print those corrections as a diff, and change nothing.")
@strict_option
@_format_option
@click.pass_obj
def lint(start: Path, fix: bool, diff: bool, strict: bool, style: str) -> None:
    """Find mistakes in YAML, keys, ids, table ranges and secrets.

    It is the quick part of `check`, and can mend some mistakes for you.
    """
    if fix or diff:
        with status_line("Looking for what can be mended"):
            fixes = find_fixes(root := own_workspace(start))
        done = f"{counted(len(fixes.mended), 'mistake')} in {counted(len(fixes.files), 'file')}"
        if diff:
            for name, (old, new) in fixes.files.items():
                _print_diff(name, old, new)
            click.echo(f"`dreadpress lint --fix` would mend {done}.", err=True)
            style = ""
        else:
            save(root, {name: new for name, (_, new) in fixes.files.items()})
            for each in sorted(fixes.mended, key=lambda each: each.span):
                line = f"{each.span.file}:{each.span.line}: mended: {each.message}"
                click.echo(printable(line), err=True)
            click.echo(f"Mended {done}.\n" if fixes.files else "Nothing to mend.", err=True)
    _finish(_compiled(start, rules=False), strict, style)


def _print_diff(name: str, old: bytes, new: bytes) -> None:
    before, after, path = old.splitlines(True), new.splitlines(True), os.fsencode(name)
    for line in difflib.diff_bytes(difflib.unified_diff, before, after, b"a/" + path, b"b/" + path):
        if not line.endswith((b"\n", b"\r")):
            line += b"\n\\ No newline at end of file\n"
        if sys.stdout.isatty():
            colour = {b"+": "green", b"-": "red"}.get(line[:1])
            click.secho(printable(line.decode(errors="replace").rstrip()), fg=colour)
        else:
            click.echo(line, nl=False)


@click.command(cls=Command)
@strict_option
@_format_option
@click.pass_obj
def check(start: Path, strict: bool, style: str) -> None:
    """Find every mistake, in clues, places and rules too.

    It does all that `lint` does. Then it checks that each scenario can be played and meets its
    game's rules, and that each game's rolls, examples and playstyles work.
    """
    _finish(_compiled(start, rules=True), strict, style)


def _compiled(start: Path, rules: bool) -> Compilation:
    with status_line() as show:
        root = find_workspace(start)
        return compile_workspace(root, rules, workers=workers.available(), progress=show)


def _finish(compilation: Compilation, strict: bool, style: str) -> None:
    compilation = compilation.strictly() if strict else compilation
    found = compilation.diagnostics
    match style:
        case "json":
            click.echo(annotations.as_json(found))
        case "sarif":
            click.echo(annotations.as_sarif(found, compilation.root))
        case "github":
            for line in annotations.as_annotations(found, compilation.root):
                click.echo(line)
            click.echo(summary(compilation))
        case "text":
            print_diagnostics(found)
            click.echo(summary(compilation))
    if compilation.errors or (strict and found):
        raise SystemExit(1)


@click.command(cls=Command)
@click.argument("code", required=False, shell_complete=completion.codes)
def explain(code: str | None) -> None:
    """Explain an error or a warning, with examples.

    CODE is the word in square brackets in the message. With none, it lists them all.
    """
    known = explanations()
    if code is None:
        for name in sorted(known):
            click.echo(f"{name:<22}{gist(name)}")
        return
    if (code := code.strip("[]").lower()) not in known:
        hint = suggestion(code, known, "`dreadpress explain` lists them all.")
        raise Refusal("unknown-id", f"there is no diagnostic called `{code}`", hint)
    found = known[code]
    click.echo(f"{click.style(code, bold=True)}\n\n{textwrap.fill(found.about, 88)}")
    where = f" ({found.file})" if found.file else ""
    for label, colour, example in (("Wrong", "red", found.wrong), ("Right", "green", found.right)):
        click.echo(f"\n{click.style(label + where + ':', fg=colour)}")
        click.echo(textwrap.indent(example.rstrip(), "    "))
