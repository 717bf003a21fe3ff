"""Typesets one document with WeasyPrint, which is imported only when a PDF is wanted."""

import io
import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager, redirect_stdout
from dataclasses import dataclass
from functools import cache
from typing import Any

from dreadpress.diagnostics import Refusal
from dreadpress.emit import PrintJob, fonts
from dreadpress.emit.booklets import impose
from dreadpress.emit.proof import Fault, missing_glyphs, proofread

FONT_SCHEME = "bundled-font:"
# What is meant for one page is set smaller by these steps. If none is enough, it runs on.
_SHRINKING = (0.94, 0.88, 0.82, 0.76)
_INSTALL = {
    "darwin": "brew install pango",
    "win32": "pacman -S mingw-w64-x86_64-pango    (in MSYS2, from msys2.org)",
}
_DEBIAN = "sudo apt install libpango-1.0-0 libpangoft2-1.0-0 libharfbuzz-subset0"


@dataclass(frozen=True)
class Printed:
    data: bytes
    faults: tuple[Fault, ...]


def check_printer() -> Refusal | None:
    """Why this machine cannot make PDFs, if it cannot."""
    try:
        with redirect_stdout(io.StringIO()):  # on failing, it prints advice of its own
            import weasyprint  # noqa: F401
    except (OSError, ImportError):
        hint = f"Install it, then build again:\n{_INSTALL.get(sys.platform, _DEBIAN)}"
        return Refusal("no-pango", "no PDFs were made, because they need the Pango library", hint)
    return None


@cache
def _fetcher() -> Any:
    from weasyprint.urls import URLFetcher, URLFetcherResponse

    class BundledOnly(URLFetcher):  # type: ignore[misc]
        """Content is never a reason to read a file or to go on the network."""

        def fetch(self, url: str, headers: Any = None) -> Any:
            if url.startswith("data:"):
                return super().fetch(url)
            known = {FONT_SCHEME + path.name: path for path in fonts.FOLDER.glob("*.ttf")}
            if url not in known:
                raise ValueError(f"{url} is not a bundled font")
            return URLFetcherResponse(url, known[url].read_bytes())

    return BundledOnly()


def render(job: PrintJob) -> Printed:
    from weasyprint import HTML
    from weasyprint.text.fonts import FontConfiguration

    html = HTML(string=job.html, url_fetcher=_fetcher())
    if faults := tuple(missing_glyphs(html.etree_element)):
        return Printed(b"", faults)
    font_config = FontConfiguration()
    options = {"pdf_variant": "pdf/ua-1"}
    _fit_pages(html, font_config)
    with _fixed_clock():
        document = html.render(font_config, **options)
        faults = tuple(dict.fromkeys(proofread(html.etree_element, document)))
        data = document.write_pdf(**options)
    return Printed(impose(data) if job.booklet else data, faults)


def _fit_pages(html: Any, font_config: Any) -> None:
    """Lay each `one-page` part out alone, and give it the largest type at which it fits."""
    body = html.etree_element.find("body")
    parts = list(body)
    for part in (each for each in parts if "one-page" in each.get("class", "").split()):
        body[:] = [part]
        for scale in (1, *_SHRINKING, 1):
            part.set("style", f"font-size: {scale}em")
            if len(html.render(font_config).pages) == 1:
                break
    body[:] = parts


@contextmanager
def _fixed_clock() -> Iterator[None]:
    """Font subsets are stamped with the time, unless this variable says otherwise."""
    before = os.environ.get("SOURCE_DATE_EPOCH")
    os.environ["SOURCE_DATE_EPOCH"] = "0"
    try:
        yield
    finally:
        del os.environ["SOURCE_DATE_EPOCH"]
        os.environ.update({} if before is None else {"SOURCE_DATE_EPOCH": before})
