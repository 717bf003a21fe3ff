"""`serve`."""

import errno
from contextlib import suppress
from pathlib import Path
from threading import Event, Lock, Thread

import click

from dreadpress.cli.diagnostics import print_diagnostics
from dreadpress.cli.examples import Command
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
    from concurrent.futures import wait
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

    def show(snapshot: Snapshot) -> None:
        server.snapshot = snapshot
        print_diagnostics(snapshot.diagnostics, err=True)
        waiting = "Showing the last good build." if snapshot.built else "Nothing to show yet."
        done = "Checking the games' rules…" if snapshot.solving else "Up to date."
        click.echo(waiting if snapshot.failed else done, err=True)

    def solve() -> None:
        """If that process fails, the same checks here meet the fault, and report it."""
        with background() as worker:
            wait([worker.submit(solve_games, root)])
        with turn:
            if not stopping.is_set():
                show(preview.solved())

    stopping = Event()
    Thread(target=server.serve_forever, daemon=True).start()
    click.echo("Checking the workspace…", err=True)
    with suppress(KeyboardInterrupt):
        for number, paths in enumerate(saves(root)):
            with turn:
                show(preview.refresh(paths))
            if number == 0:
                address = f"http://127.0.0.1:{server.server_port}"
                click.echo(f"GM: {address}/gm/\nPlayers: {address}/player/")
                click.echo("Press Ctrl+C to stop.", err=True)
                Thread(target=solve, daemon=True).start()
    stopping.set()
    for worker in active_children():
        worker.terminate()
