"""`serve`."""

import errno
from pathlib import Path
from threading import Thread

import click

from dreadpress import bundled
from dreadpress.cli.diagnostics import print_diagnostics
from dreadpress.diagnostics import Refusal
from dreadpress.loading.discovery import find_workspace


@click.command()
@click.option(
    "--port",
    type=click.IntRange(0, 65535),
    default=8013,
    show_default=True,
    help="0 picks a free one.",
)
@click.pass_obj
def serve(start: Path, port: int) -> None:
    """Preview both editions in a browser, rebuilding as you save. Nothing is written to disk."""
    import watchfiles

    from dreadpress.cli.preview_server import PreviewServer
    from dreadpress.pipeline.preview import Preview, Snapshot

    root = find_workspace(start)
    preview, content = Preview(root), root / "content" if root else bundled.CONTENT
    try:
        server = PreviewServer(port, Snapshot())
    except OSError as error:
        if error.errno != errno.EADDRINUSE:
            raise
        raise Refusal(
            "in-the-way", f"port {port} is in use", "Give another with `--port`."
        ) from None

    def is_content(_: object, changed: str) -> bool:
        path = Path(changed)
        is_leaving = (
            path.name.startswith((".", "~", "#")) or path.name.endswith("~") or path.name.isdigit()
        )
        return path.name == "theme.yaml" or (path.is_relative_to(content) and not is_leaving)

    Thread(target=server.serve_forever, daemon=True).start()
    # The first batch is empty and comes once the watch has begun, so no save can fall between.
    batches = watchfiles.watch(
        root or content,
        watch_filter=is_content,
        step=20,
        rust_timeout=50,
        yield_on_timeout=True,
        raise_interrupt=False,
    )
    for number, changes in enumerate(batches):
        if changes or number == 0:
            server.show(snapshot := preview.refresh({Path(path) for _, path in changes}))
            print_diagnostics(snapshot.diagnostics, err=True)
            click.echo(
                "Showing the last good build." if snapshot.failed else "Up to date.", err=True
            )
        if number == 0:
            address = f"http://127.0.0.1:{server.server_port}"
            click.echo(f"GM: {address}/gm/\nPlayers: {address}/player/\nPress Ctrl+C to stop.")
