"""The `dreadpress` command. Results go to stdout, and progress to stderr."""

import errno
import gc
import io
import os
import sys
from importlib import import_module
from pathlib import Path
from typing import Any

import click

from dreadpress.cli.diagnostics import print_diagnostics, print_refusal
from dreadpress.diagnostics import TYPED, ContentError, Refusal
from dreadpress.workers import seldom_collecting

_USAGE = ("unknown-id", "ambiguous-id", "wrong-kind", "wrong-setting", "wrong-dice")
# Each command's module and function. Only the one that is run is imported.
_COMMANDS = {
    "init": "build.init",
    "new": "writing.new",
    "import": "importing.import_files",
    "rename": "writing.rename",
    "lint": "lint.lint",
    "check": "lint.check",
    "explain": "lint.explain",
    "review": "review.review",
    "build": "build.build",
    "serve": "serve.serve",
    "list": "browse.list_items",
    "show": "browse.show",
    "roll": "play.roll",
    "odds": "play.odds",
    "pacing": "pacing.pacing",
    "labels": "labels.labels",
    "schemas": "writing.schemas",
    "completion": "completion.completion",
}


class _Dreadpress(click.Group):
    def __call__(self, *given: Any, **named: Any) -> Any:
        # Ids are file names, which must be read alike in every locale.
        if not given and sys.getfilesystemencoding() != "utf-8" and os.name == "posix":
            os.execv(sys.executable, [sys.executable, "-X", "utf8", *sys.orig_argv[1:]])
        with seldom_collecting():
            try:
                return super().__call__(*given, **named)
            finally:
                gc.freeze()  # or Python would look over a whole library before it ended

    def list_commands(self, context: click.Context) -> list[str]:
        return list(_COMMANDS)

    def get_command(self, context: click.Context, name: str) -> click.Command | None:
        module, _, function = _COMMANDS.get(name, "").partition(".")
        return getattr(import_module(f"{__name__}.{module}"), function) if module else None

    def invoke(self, context: click.Context) -> Any:
        try:
            with seldom_collecting():
                return super().invoke(context)
        except ContentError as error:
            print_diagnostics(error.diagnostics, err=True)
            click.echo(f"Stopped: {error}.", err=True)
        except Refusal as refusal:
            if refusal.code == "wrong-dice":  # the fault is in what was typed, not in the file
                refusal.span = None
            print_refusal(refusal)
            typed = refusal.span.file == TYPED if refusal.span else refusal.code in _USAGE
            context.exit(2 if typed else 1)
        except OSError as error:
            if error.errno == errno.EPIPE:
                raise
            where = f": {error.filename}" if error.filename else ""
            click.echo(f"error: {error.strerror or error}{where}", err=True)
        raise SystemExit(1)


@click.group(cls=_Dreadpress, context_settings={"help_option_names": ["-h", "--help"]})
@click.version_option(package_name="dreadpress")
@click.option(
    "-C",
    "start",
    metavar="DIR",
    default=".",
    type=click.Path(exists=True, file_okay=False, path_type=Path),
    help="Use the workspace in this folder, or above it.",
)
@click.pass_context
def main(context: click.Context, start: Path) -> None:
    """Prove horror scenarios playable, printable and spoiler-free, then publish them.

    To begin, run `dreadpress init DIR`. That makes a workspace, which is a folder with content/ in
    it. Commands use the workspace that you are in, or else the packs that come with Dreadpress.

    An ID is PACK/NAME, or just NAME if only one pack has it. `dreadpress list` shows them.
    Each command's --help has examples.

    Results go to stdout, and progress to stderr. The exit status is 0 if all is well,
    1 if the content has errors or the job failed, and 2 for wrong usage.
    """
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="replace")
    context.obj = start
