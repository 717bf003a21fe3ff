"""`serve`."""

import errno
import signal
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from pathlib import Path
from threading import Event, Lock, Thread

import click

from dreadpress.cli.diagnostics import print_diagnostics
from dreadpress.cli.examples import Command
from dreadpress.cli.progress import status_line
from dreadpress.diagnostics import Refusal
from dreadpress.loading.discover.workspace import find_workspace


@click.command(cls=Command)
@click.option(
    "--port",
    metavar="N",
    type=click.IntRange(0, 65535),
    default=8013,
    show_default=True,
    help="The port in the preview's address. 0 picks a free one.",
)
@click.pass_obj
def serve(start: Path, port: int) -> None:
    """Preview both editions in a browser, as you save.

    It is served to this computer alone, and writes nothing in the workspace. Ctrl+C stops it.
    """
    from multiprocessing import active_children

    from dreadpress.cli.preview_server import PreviewServer
    from dreadpress.publishing.preview import Preview, Snapshot, solve_games
    from dreadpress.publishing.watching import saves
    from dreadpress.workers import background

    root = find_workspace(start)
    preview, turn = Preview(root, solving=True), Lock()
    try:
        server = PreviewServer(port, Snapshot())
    except OSError as error:
        if error.errno not in (errno.EADDRINUSE, errno.EACCES):
            raise
        # Windows denies access to a port that it has reserved, or that a program holds alone.
        why = "in use" if error.errno == errno.EADDRINUSE else "in use or reserved"
        raise Refusal(
            "in-the-way", f"port {port} is {why}", "Give another with `--port`."
        ) from None

    def refresh(make: Callable[[], Snapshot]) -> None:
        with turn:
            with status_line("Checking the workspace"):
                server.show(snapshot := make())
            print_diagnostics(snapshot.diagnostics, err=True)
            waiting = "Showing the last good build." if snapshot.built else "Nothing to show yet."
            done = "Checking the games' rules…" if snapshot.solving else "Up to date."
            click.echo(waiting if snapshot.failed else done, err=True)

    def show_solved() -> None:
        """If that process fails, the same checks here meet the fault, and report it."""
        solver.shutdown()
        if not stopping.is_set():
            refresh(preview.solved)

    stopping, solver = Event(), background()
    signal.signal(signal.SIGTERM, signal.default_int_handler)  # it ends as Ctrl+C ends it
    Thread(target=server.serve_forever, daemon=True).start()
    with suppress(KeyboardInterrupt):
        for number, paths in enumerate(saves(root)):
            refresh(partial(preview.refresh, paths))
            if number == 0:
                solver.submit(solve_games, root)
                Thread(target=show_solved, daemon=True).start()
                address = f"http://127.0.0.1:{server.server_port}"
                click.echo(f"GM: {address}/gm/\nPlayers: {address}/player/")
                click.echo("Press Ctrl+C to stop.", err=True)
    stopping.set()
    for worker in active_children():
        worker.terminate()
