"""`init` and `build`."""

import os
import shlex
import sys
from collections import Counter
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from dreadpress import workers
from dreadpress.authoring.starter import WORKFLOW, create_workspace, source_line
from dreadpress.cli import completion
from dreadpress.cli.diagnostics import print_diagnostics, print_refusal, summary
from dreadpress.cli.examples import Command
from dreadpress.cli.options import strict_option
from dreadpress.cli.progress import status_line
from dreadpress.compilation.compile import compile_workspace
from dreadpress.diagnostics.phrases import counted, listing
from dreadpress.loading.discover.workspace import find_workspace
from dreadpress.outputs import DEFAULT_FORMATS, FORMATS, PrintOptions, is_print
from dreadpress.outputs.paper import PAPERS
from dreadpress.outputs.press.options import BLEED_EDGES, PressOptions
from dreadpress.publishing.locking import build_lock

if TYPE_CHECKING:
    from dreadpress.publishing.build import BuildResult

_ADDRESS = "https://HOST/OWNER/REPOSITORY@COMMIT"


@click.command(cls=Command)
@click.argument("folder", metavar="DIR", type=click.Path(file_okay=False, path_type=Path))
@click.option(
    "--source",
    metavar="URL",
    help="The git repository that the GitHub workflow installs Dreadpress from, with any @COMMIT. "
    "Unless given, it is the one that this copy came from.",
)
@click.pass_obj
def init(start: Path, folder: Path, source: str | None) -> None:
    """Make a new workspace, with two sample scenarios.

    A workspace is a folder for your writing. This one has a pack that is named after DIR, with one
    sample for any system and one for a bundled game. It also has editor settings and a GitHub
    workflow. No file that is there already is replaced.
    """
    from dreadpress.authoring import origin

    if source is None:
        source = origin.installed_from()
    elif not (source := origin.requirement(source)):
        raise click.BadParameter(f"give an address like {_ADDRESS}", param_hint="--source")
    folder = start / folder
    had_workflow = (folder / WORKFLOW).exists()
    pack = create_workspace(folder, source)
    if had_workflow:
        click.echo(f"{WORKFLOW} was there already, and is unchanged.")
    elif source:
        click.echo(f"On GitHub, the workflow will install Dreadpress from {source}")
    else:
        click.echo("This copy of Dreadpress does not know the address of its repository.")
        click.echo(f"If you use GitHub, fill in this line of {WORKFLOW}:")
        click.echo(f"  {source_line(f'git+{_ADDRESS}')}")
    click.echo(f"Made a workspace in {folder}, with the pack `{pack}`. Next:")
    click.echo(f"  cd {shlex.quote(str(folder))}\n  dreadpress build")


@click.command(cls=Command)
@click.argument("ids", metavar="[ID]...", nargs=-1, shell_complete=completion.ids())
@click.option(
    "--format",
    "formats",
    metavar="FORMAT",
    type=click.Choice(FORMATS),
    multiple=True,
    help=f"One of {', '.join(FORMATS)}. May be repeated. "
    f"Without it, you get {listing(DEFAULT_FORMATS)}.",
)
@click.option(
    "--paper",
    metavar="SIZE",
    default="a4",
    show_default=True,
    help=f"A size such as 6x9in or 148x210mm, or one of {', '.join(PAPERS)}.",
)
@click.option(
    "--out",
    metavar="DIR",
    type=click.Path(file_okay=False, path_type=Path),
    help="Write here, and not to the workspace's build folder.",
)
@click.option(
    "--booklet", is_flag=True, help="Put two pages on a side, to print on both sides and fold."
)
@click.option("--large-print", is_flag=True, help="Set everything in large type, in one column.")
@click.option("--bleed", metavar="LENGTH", help="For press: the bleed, if it is not 0.125in.")
@click.option(
    "--bleed-edges",
    type=click.Choice(BLEED_EDGES),
    help="For press: `outer` has no bleed at the binding.",
)
@click.option(
    "--safety-margin",
    metavar="LENGTH",
    help="For press: how far text keeps from the edge, if it is not 0.5in.",
)
@click.option(
    "--spine",
    metavar="LENGTH",
    help="For press: the spine, if it is not Lulu's. Such as 9mm, 0.06mm/page, or 0 for staples.",
)
@click.option(
    "--min-pages",
    type=click.IntRange(min=0),
    metavar="N",
    help="For press: the fewest pages that the printer binds, if it is not 32.",
)
@click.option(
    "--without",
    metavar="WARNING",
    multiple=True,
    help="Leave out whatever carries this content warning. May be repeated.",
)
@strict_option
@click.pass_obj
def build(
    start: Path,
    /,
    ids: tuple[str, ...],
    formats: tuple[str, ...],
    paper: str,
    booklet: bool,
    large_print: bool,
    without: tuple[str, ...],
    out: Path | None,
    strict: bool,
    **for_press: Any,
) -> None:
    """Check, then write the GM and player editions.

    They go in build/gm and build/player. Name packs or items, to build only those.
    The format `press` is for print on demand, and `html` is the site.
    """
    from dreadpress.publishing import build as pipeline

    given = {name: value for name, value in for_press.items() if value is not None}
    if given and "press" not in formats:
        raise click.UsageError(f"--{min(given).replace('_', '-')} is only for --format press")
    options = PrintOptions(paper, booklet, large_print, PressOptions(**given))
    root = find_workspace(start)
    out = out or (root or start) / "build"
    waiting = f"Waiting for another build of {out} to finish."
    with build_lock(out, lambda: click.echo(waiting, err=True)):
        with status_line() as show:
            compilation = compile_workspace(
                root,
                rules=True,
                asked=ids,
                workers=workers.available(),
                progress=show,
                only_print=is_print(formats or DEFAULT_FORMATS),
            )
        compilation = compilation.strictly() if strict else compilation
        print_diagnostics(compilation.diagnostics, err=True)
        if compilation.errors or (strict and compilation.diagnostics):
            click.echo(f"{summary(compilation)}\nNothing was written.", err=True)
            raise SystemExit(1)
        with status_line("Making pages") as show:
            result = pipeline.build(
                compilation,
                ids,
                formats or DEFAULT_FORMATS,
                options,
                out,
                without,
                workers.available(),
                partial(_show_progress, show),
                strict,
            )
    print_diagnostics(result.losses + result.preflight, err=True)
    _tell(result)
    if result.no_pdf:
        print_refusal(result.no_pdf)
        raise SystemExit(1)


def _show_progress(show: Callable[[str], None], path: str, done: int, total: int) -> None:
    line = f"Typesetting [{done}/{total}] {path}"
    if sys.stderr.isatty():
        show(line if done < total else "Writing")
    else:
        click.echo(line, err=True)


def _tell(result: "BuildResult") -> None:
    files = result.files
    for sentence in result.changes + result.notes:
        click.echo(sentence)
    out = (
        os.path.relpath(result.out)
        if result.out.resolve().is_relative_to(Path.cwd())
        else result.out
    )
    folders = Counter(tuple(path.split("/")[:2]) for path in files.written + files.unchanged)
    for folder, count in sorted(folders.items()):
        held = "the front page" if folder[-1] == "index.html" else counted(count, "file")
        click.echo(f"{Path(out, *folder)}: {held}")
    for path in files.removed:
        click.echo(f"Removed {Path(out, path)}")
    for path in files.kept:
        click.echo(
            f"warning: {Path(out, path)} is out of date and may hold what is now secret. "
            "It was changed by hand, so it is yours to delete.",
            err=True,
        )
    click.echo(f"Wrote {counted(len(files.written), 'file')}; {len(files.unchanged)} unchanged.")
