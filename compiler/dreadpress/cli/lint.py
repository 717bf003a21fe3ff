"""`lint`, `check` and `explain`."""

import json
import textwrap
from pathlib import Path

import click

from dreadpress.cli.diagnostics import diagnostic_json, print_diagnostics
from dreadpress.diagnostics import Refusal
from dreadpress.diagnostics.catalog import explanations
from dreadpress.diagnostics.phrases import counted, suggestion
from dreadpress.loading.discovery import find_workspace
from dreadpress.pipeline.compile import Compilation, compile_workspace

strict_option = click.option("--strict", is_flag=True, help="Fail on warnings as well as errors.")
_format_option = click.option(
    "--format", "style", type=click.Choice(["text", "json"]), default="text", show_default=True
)


@click.command()
@strict_option
@_format_option
@click.pass_obj
def lint(start: Path, strict: bool, style: str) -> None:
    """Find mistakes in the files: YAML, keys, ids, table ranges and secrets."""
    _finish(compile_workspace(find_workspace(start)), strict, style)


@click.command()
@strict_option
@_format_option
@click.pass_obj
def check(start: Path, strict: bool, style: str) -> None:
    """Lint, then run the games' rule checks and worked examples."""
    _finish(compile_workspace(find_workspace(start), rules=True), strict, style)


def _finish(compilation: Compilation, strict: bool, style: str) -> None:
    if style == "json":
        found = [diagnostic_json(each) for each in compilation.diagnostics]
        click.echo(json.dumps({"diagnostics": found}, indent=2))
    else:
        print_diagnostics(compilation.diagnostics)
        click.echo(summary(compilation))
    if compilation.errors or (strict and compilation.diagnostics):
        raise SystemExit(1)


def summary(compilation: Compilation) -> str:
    own = sum(pack.own for pack in compilation.library.packs.values())
    packs = counted(own, "pack" if compilation.root else "bundled pack")
    if not compilation.diagnostics:
        return f"No mistakes in {packs}."
    errors = len(compilation.errors)
    warnings = len(compilation.diagnostics) - errors
    found = f"{counted(errors, 'error')} and {counted(warnings, 'warning')}"
    return (
        f"{found} in {packs}. For more on one: dreadpress explain {compilation.diagnostics[0].code}"
    )


@click.command()
@click.argument("code", required=False)
def explain(code: str | None) -> None:
    """Explain a diagnostic, with a wrong and a right example. With no CODE, list them all."""
    known = explanations()
    if code is None:
        for name, each in sorted(known.items()):
            click.echo(f"{name:<22}{each.about.split('. ')[0].rstrip('.')}")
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
