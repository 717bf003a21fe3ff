"""`review`."""

from pathlib import Path

import click

from dreadpress.authoring.saving import own_workspace
from dreadpress.cli.examples import Command
from dreadpress.cli.progress import status_line
from dreadpress.review import loading


@click.command(cls=Command)
@click.option(
    "--base", metavar="REF", required=True, help="The branch, tag or commit to compare with."
)
@click.option("--ids", is_flag=True, help="Print only the ids to build for a preview.")
@click.pass_obj
def review(start: Path, base: str, ids: bool) -> None:
    """Say what a change does, in game terms, as Markdown.

    It compares your files, committed or not, with the git commit at which they branched from REF.
    It changes nothing.
    """
    with status_line(f"Comparing with {base}"):
        found = loading.review(own_workspace(start), base)
        lines = found.change.to_preview() if ids else [found.markdown()]
    for line in lines:
        click.echo(line)
