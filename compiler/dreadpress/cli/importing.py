"""`import`."""

import sys
from pathlib import Path
from typing import NoReturn

import click

from dreadpress.cli import completion
from dreadpress.cli.diagnostics import print_diagnostics
from dreadpress.cli.examples import Command
from dreadpress.cli.progress import status_line
from dreadpress.diagnostics import Report
from dreadpress.diagnostics.phrases import counted, listing


@click.command("import", cls=Command)
@click.argument(
    "files", metavar="FILE...", nargs=-1, required=True, type=click.Path(readable=False)
)
@click.option(
    "--into",
    "pack",
    metavar="PACK",
    required=True,
    shell_complete=completion.own_packs,
    help="The pack to write them in. It is made if there is none.",
)
@click.option(
    "--as",
    "kind",
    type=click.Choice(["tables", "scenario"]),
    default="tables",
    show_default=True,
    help="Take only the tables in a file, or all of it as a scenario.",
)
@click.option("--force", is_flag=True, help="Replace the tables or scenarios with the same ids.")
@click.option("--split-columns", is_flag=True, help="Make a table of each column of results.")
@click.pass_obj
def import_files(
    start: Path, files: tuple[str, ...], pack: str, kind: str, force: bool, split_columns: bool
) -> None:
    """Turn your existing tables or a manuscript into YAML.

    Tables may be in Markdown, text, CSV, .xlsx, .ods, .docx, Foundry or Datasworn files, and a
    manuscript in Markdown or Word. To paste a table, give - in place of a file.
    """
    if kind == "tables":
        _import_tables(start, files, pack, force, split_columns)
    elif split_columns:
        raise click.UsageError("--split-columns is for tables, and not for `--as scenario`.")
    else:
        _import_scenarios(start, files, pack, force)


def _import_scenarios(start: Path, files: tuple[str, ...], pack: str, force: bool) -> None:
    from dreadpress.authoring.importing.scenarios import import_scenarios

    report = Report()
    try:
        with status_line(_doing(files)):
            written = import_scenarios(files, sys.stdin.buffer, start, pack, report, force)
    finally:
        print_diagnostics(report.diagnostics, err=True)
    if not written:
        _stop()
    for each in written:
        counts = [counted(number, noun) for noun, number in each.counts.items() if number]
        click.echo(f"Wrote {each.path}" + (f": {listing(counts)}" if counts else ""))
    click.echo("It is all the GM's. `dreadpress build` prints it, and `check` lists each TODO.")


def _doing(files: tuple[str, ...]) -> str:
    """Nothing is drawn over a paste that is being typed."""
    return "" if "-" in files and sys.stdin.isatty() else f"Importing {counted(len(files), 'file')}"


def _stop() -> NoReturn:
    click.echo("Nothing was written.", err=True)
    raise SystemExit(1)


def _import_tables(
    start: Path, files: tuple[str, ...], pack: str, force: bool, split_columns: bool
) -> None:
    from dreadpress.authoring.importing.tables import import_tables

    report, paste = Report(), sys.stdin.buffer
    try:
        with status_line(_doing(files)):
            imported = import_tables(files, paste, start, pack, report, force, split_columns)
    finally:
        print_diagnostics(report.diagnostics, err=True)
    if not imported:
        _stop()
    for each in imported:
        dice = " ".join(each.table.dice.split())
        rows = sum(not row.is_repeat for row in each.table.rows)
        click.echo(f"{pack}/{each.id}: {dice}, {counted(rows, 'row')}")
    skipped = sum(each.code == "skipped-table" for each in report.diagnostics)
    done = counted(len(imported), "table") + (f", and skipped {skipped}" if skipped else "")
    click.echo(f"Imported {done}. Run `dreadpress lint` to find any gaps.")
