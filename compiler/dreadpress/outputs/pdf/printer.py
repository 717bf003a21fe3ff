"""Typesets one document with WeasyPrint, which is imported only when a PDF is wanted."""

import gc
import io
import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager, redirect_stdout
from dataclasses import dataclass
from functools import cache, lru_cache, partial
from hashlib import sha256
from shutil import rmtree
from typing import Any

from dreadpress.diagnostics import Refusal
from dreadpress.language.typography import Font
from dreadpress.outputs import PrintJob, fonts
from dreadpress.outputs.pdf.booklets import impose
from dreadpress.outputs.pdf.fitting import fit_pages
from dreadpress.outputs.pdf.patches import MENDS, patched
from dreadpress.outputs.pdf.patches.shortcuts import Shortcuts
from dreadpress.outputs.pdf.proof import Misprint, missing_glyphs, proofread
from dreadpress.outputs.pdf.rasters import image_cache
from dreadpress.outputs.press.preflight import complete_last_sheet, finish_pages, preflight
from dreadpress.workers import seldom_collecting

FONT_SCHEME = "bundled-font:"
_VARIANT = "pdf/ua-1"
_INSTALL = {
    "darwin": (
        "brew install pango\n"
        'export DYLD_FALLBACK_LIBRARY_PATH="$(brew --prefix)/lib"    (if it is still not found)'
    ),
    "win32": "pacman -S mingw-w64-x86_64-pango    (in MSYS2, from msys2.org)",
}
_DEBIAN = "sudo apt install libpango-1.0-0 libpangoft2-1.0-0 libharfbuzz-subset0"


@dataclass(frozen=True)
class Printed:
    """`misprints` stop a build, and `warnings` are what a printer would query."""

    data: bytes
    misprints: tuple[Misprint, ...]
    pages: int = 0
    warnings: tuple[Misprint, ...] = ()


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
def printer_version() -> str:
    """What shapes a PDF besides its HTML, its CSS and the Python libraries."""
    from weasyprint.text.ffi import harfbuzz_subset, pango

    faces = sha256(b"".join(path.read_bytes() for path in sorted(fonts.FOLDER.glob("*.ttf"))))
    return f"{pango.pango_version()} {bool(harfbuzz_subset)} {faces.hexdigest()}"


def _fetcher(own: tuple[Font, ...]) -> Any:
    from weasyprint.urls import URLFetcher, URLFetcherResponse

    known = {FONT_SCHEME + path.name: path.read_bytes for path in fonts.FOLDER.glob("*.ttf")}
    known |= {FONT_SCHEME + each.name: partial(bytes, each.data) for each in own}

    class FontsOnly(URLFetcher):  # type: ignore[misc]
        """Content is never a reason to read a file or to go on the network."""

        def fetch(self, url: str, headers: Any = None) -> Any:
            if url.startswith("data:"):
                return super().fetch(url)
            if url not in known:
                raise ValueError(f"{url} is not a font of this document")
            return URLFetcherResponse(url, known[url]())

    return FontsOnly()


class _Design:
    """A stylesheet and its fonts, loaded once for all the documents that are set in them."""

    def __init__(self, css: str, own: tuple[Font, ...]) -> None:
        from multiprocessing.util import Finalize

        from weasyprint import CSS
        from weasyprint.text.fonts import FontConfiguration

        class Fonts(FontConfiguration):  # type: ignore[misc]
            def __del__(self) -> None:
                """Its copies of the fonts are deleted by the process that made them, as below."""

        self.fetcher, self.fonts = _fetcher(own), Fonts()
        self.stylesheet = CSS(string=css, url_fetcher=self.fetcher, font_config=self.fonts)
        self.shortcuts = Shortcuts()
        if copies := self.fonts._folder:
            Finalize(self, rmtree, (copies, True), exitpriority=0)


_design = lru_cache(maxsize=1)(_Design)


def render(job: PrintJob) -> Printed:
    gc.collect(1)  # the last document's pages
    try:
        design = _design(job.css, job.fonts)
        # A publisher's rules could make one document's styles depend on the pages of another.
        shortcuts = Shortcuts() if job.stylesheet else design.shortcuts
        with seldom_collecting(), _fixed_clock(), patched(MENDS), patched(shortcuts.patches()):
            return _typeset(job, design)
    except Exception as error:  # on CSS or a font that it cannot use, WeasyPrint may raise anything
        if not (job.stylesheet or job.fonts):
            raise
        return Printed(b"", (_failure(job, error),))


def _failure(job: PrintJob, error: Exception) -> Misprint:
    code, culprit = ("bad-stylesheet", "stylesheet") if job.stylesheet else ("bad-font", "fonts")
    message = f"the typesetter failed with the theme's {culprit} ({type(error).__name__})"
    hint = f"Take out parts of the {culprit} until it builds, to find the one at fault."
    return Misprint(
        code, "theme", message, hint, None, job.stylesheet.span if job.stylesheet else None
    )


def _typeset(job: PrintJob, design: _Design) -> Printed:
    from weasyprint import HTML

    html = HTML(string=job.html, url_fetcher=design.fetcher)
    if misprints := tuple(missing_glyphs(html.etree_element, job.fonts)):
        return Printed(b"", misprints)
    images = image_cache(job.pictures, for_press=job.press is not None)
    variant = None if job.press else _VARIANT
    lay_out = partial(
        html.render,
        design.fonts,
        stylesheets=[design.stylesheet],
        pdf_variant=variant,
        cache=images,
    )
    fit_pages(html.etree_element, lay_out, printer_version() + job.css)
    document = lay_out()
    if misprints := tuple(dict.fromkeys(proofread(html.etree_element, document, job.stylesheet))):
        return Printed(b"", misprints, len(document.pages))
    if job.is_interior:
        complete_last_sheet(document)
    warnings = tuple(preflight(document, job.press, job.is_interior)) if job.press else ()
    finisher = finish_pages if job.press else _give_list_items_bodies
    data = document.write_pdf(pdf_variant=variant, finisher=finisher)
    if job.booklet:
        data = impose(data, job.has_back_cover)
    return Printed(data, (), len(document.pages), warnings)


def _give_list_items_bodies(document: Any, pdf: Any) -> None:
    """PDF/UA wants a list item's paragraphs inside an LBody, which WeasyPrint leaves out."""
    from pydyf import Array, Dictionary

    tagged = {o.reference: o for o in pdf.objects if isinstance(o, Dictionary) and "S" in o}
    for item in (each for each in tagged.values() if each["S"] == "/LI"):
        inside = [kid for kid in item["K"] if kid not in tagged or tagged[kid]["S"] != "/Lbl"]
        if any(kid in tagged and tagged[kid]["S"] != "/LBody" for kid in inside):
            body = Dictionary(
                {
                    "Type": "/StructElem",
                    "S": "/LBody",
                    "K": Array(inside),
                    "P": item.reference,
                    "Pg": item["Pg"],
                }
            )
            pdf.add_object(body)
            for kid in (tagged[each] for each in inside if each in tagged):
                kid["P"], kid["S"] = body.reference, kid["S"].replace("/LBody", "/NonStruct")
            item["K"] = Array([*(kid for kid in item["K"] if kid not in inside), body.reference])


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
