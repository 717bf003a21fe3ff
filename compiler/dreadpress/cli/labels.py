"""`labels`."""

import json
from pathlib import Path

import click

from dreadpress.cli import completion
from dreadpress.cli.examples import Command
from dreadpress.cli.progress import status_line
from dreadpress.diagnostics import ContentError, Refusal, Report
from dreadpress.diagnostics.phrases import suggestion
from dreadpress.labels import Labels, labels_for, languages, spelt_out
from dreadpress.loading.discover.workspace import find_workspace
from dreadpress.loading.roster import Roster


@click.command(cls=Command)
@click.argument("pack", required=False, shell_complete=completion.packs)
@click.option(
    "--language",
    type=click.Choice(languages()),
    default="en",
    help="The language to list, if no pack is named.",
)
@click.option("--missing", is_flag=True, help="List only those that are not yet translated.")
@click.pass_obj
def labels(start: Path, pack: str | None, language: str, missing: bool) -> None:
    """List the words that Dreadpress prints, to change or translate.

    Paste the lines that you want into pack.yaml. A {slot} is filled in, so keep it.
    """
    say = _labels_of(pack, start) if pack else labels_for(language)
    keys = say.untranslated if missing else list(say.entries)
    lines = (
        f"  {key}: {json.dumps(spelt_out(say.entries[key]), ensure_ascii=False)}" for key in keys
    )
    if keys:
        click.echo("\n".join(["labels:", *lines]))
    else:
        click.echo("No label is missing.", err=True)


def _labels_of(pack: str, start: Path) -> Labels:
    with status_line(f"Reading {pack}"):
        roster = Roster(find_workspace(start), Report(), [pack])
    if pack not in roster.folders:
        hint = suggestion(pack, roster.folders)
        raise Refusal("unknown-id", f"there is no pack called `{pack}`", hint)
    if errors := [each for each in roster.report.errors if "/pack." in each.span.file]:
        raise ContentError(errors)
    return roster.registry.labels[pack]
