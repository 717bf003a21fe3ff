"""Serves a preview on loopback. It answers only with the preview's own pages."""

import json
import mimetypes
import secrets
import sys
from contextlib import suppress
from http import HTTPStatus
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import PurePosixPath
from threading import Condition
from urllib.parse import parse_qsl, unquote, urlsplit

from dreadpress import bundled
from dreadpress.cli.preview_state import mistakes_state, pages_state
from dreadpress.publishing.page_preview import PagePreview
from dreadpress.publishing.preview import Snapshot

_WAITING = (
    b'<!doctype html><html lang="en"><meta charset="utf-8"><title>Preview</title>'
    b'<link rel="icon" href="data:,"><body><p>There is no such page yet. '
    b'<a href="/">Go to the start.</a></p></body></html>'
)
# The preview's own files, within templates/site/.
_OWN = {
    "preview/preview.js": "scripts/preview.js",
    "preview/preview.css": "preview.css",
    "preview/pages.html": "preview-pages.html",
}
_TYPES = {".js": "text/javascript", ".css": "text/css", ".html": "text/html"}
# In seconds. It is longer than the pause between the questions of preview.js.
_MOMENT = 0.25


class PreviewServer(ThreadingHTTPServer):
    # A page asks for its scripts all at once, and a connection that is dropped waits a second.
    request_queue_size = 64

    def __init__(self, port: int, snapshot: Snapshot) -> None:
        # On Windows, SO_REUSEADDR would let this bind a port that another server is using.
        self.allow_reuse_address = sys.platform != "win32"
        super().__init__(("127.0.0.1", port), _Handler)
        self.snapshot = snapshot
        # Counts the snapshots, those with errors too.
        self.turn, self._turned = 0, Condition()
        self.page_preview = PagePreview()
        # So that a page left open from an earlier run reloads too.
        self._run = secrets.token_hex(4)

    def show(self, snapshot: Snapshot) -> None:
        with self._turned:
            self.snapshot, self.turn = snapshot, self.turn + 1
            self._turned.notify_all()

    def news_after(self, turn: str | None) -> tuple[int, Snapshot]:
        """A page that is up to date waits here a moment, and so hears of a save at once."""
        with self._turned:
            self._turned.wait_for(lambda: str(self.turn) != turn, _MOMENT)
            return self.turn, self.snapshot

    def stamp(self, snapshot: Snapshot) -> str:
        return f"{self._run}-{snapshot.built}"


class _Handler(BaseHTTPRequestHandler):
    server: PreviewServer
    # Connections are kept, so that a reload does not open one for each script.
    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True

    def handle(self) -> None:
        with suppress(ConnectionError):  # the page was closed, or moved on without waiting
            super().handle()

    def do_GET(self) -> None:
        path, snapshot = unquote(urlsplit(self.path).path).removeprefix("/"), self.server.snapshot
        if path.endswith("/"):
            path += "index.html"
        # A web page can point a name of its own at loopback, and would then read the GM's secrets.
        if self.headers.get("Host", "").split(":")[0] not in ("127.0.0.1", "localhost"):
            self.send_error(HTTPStatus.FORBIDDEN)
        elif path in ("", "gm", "player"):
            self.send_response(HTTPStatus.FOUND)
            self.send_header("Location", f"/{path or 'gm'}/index.html")
            self.send_header("Content-Length", "0")
            self.end_headers()
        elif path == "preview/state":
            self._send_state()
        elif path in _OWN:
            self._send(path, (bundled.TEMPLATES / "site" / _OWN[path]).read_bytes(), snapshot)
        elif path.startswith("preview/pages/") and (
            picture := self.server.page_preview.picture(PurePosixPath(path).stem)
        ):
            self._send(path, picture, snapshot)
        elif make := snapshot.files.get(path):
            content = make().content
            assert isinstance(content, bytes)
            self._send(path, content, snapshot)
        else:
            self._send("missing.html", _WAITING, snapshot, HTTPStatus.NOT_FOUND)

    def _send(
        self, path: str, body: bytes, snapshot: Snapshot, status: HTTPStatus = HTTPStatus.OK
    ) -> None:
        if path.endswith(".html"):
            built = self.server.stamp(snapshot)
            script = f'<script src="/preview/preview.js" data-built="{built}"></script>'
            styles = b'<link rel="stylesheet" href="/preview/preview.css">'
            body = body.replace(b"</body>", styles + script.encode() + b"</body>")
        kind = _TYPES.get("." + path.rpartition(".")[2]) or mimetypes.guess_type(path)[0]
        self.send_response(status)
        self.send_header("Content-Type", kind or "application/octet-stream")
        self.send_header("Content-Length", str(len(body)))
        self.send_header("Cache-Control", "max-age=3600" if path.endswith(".ttf") else "no-store")
        self.send_header("Cross-Origin-Resource-Policy", "same-origin")
        self.end_headers()
        self.wfile.write(body)

    def _send_state(self) -> None:
        asked = dict(parse_qsl(urlsplit(self.path).query))
        turn, snapshot = self.server.news_after(asked.get("after"))
        state = {"turn": turn, "built": self.server.stamp(snapshot), "solving": snapshot.solving}
        state |= mistakes_state(snapshot.diagnostics)
        if "pages" in asked:
            edition, subject = asked.get("edition", "gm"), asked.get("of", "")
            state |= pages_state(self.server.page_preview, snapshot, edition, subject)
        self._send("state.json", json.dumps(state).encode(), snapshot)

    def log_message(self, format: str, *args: object) -> None:
        """Requests are not worth a line each."""
