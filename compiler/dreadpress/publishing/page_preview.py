"""The typeset pages of one document, as pictures, for the preview."""

import io
from concurrent.futures import Executor
from dataclasses import dataclass, field, replace
from threading import Lock, Thread

from dreadpress.diagnostics import Diagnostic
from dreadpress.document.book.contents import contents_of
from dreadpress.language.ids import pack_of
from dreadpress.outputs import File, Request, files_of
from dreadpress.outputs.pdf.printer import Printed, check_printer
from dreadpress.publishing.misprints import locate_misprints
from dreadpress.publishing.preview import Snapshot
from dreadpress.publishing.typesetting import print_files
from dreadpress.publishing.withheld import digest
from dreadpress.views.shapes.packs import Edition
from dreadpress.workers import background

# Pixels to the point, at which small print can be read.
_SCALE = 1.6


@dataclass(frozen=True)
class Pages:
    """`pictures` are in order, each under a digest. If there are none, a `note` says why."""

    built: int = 0
    pictures: list[tuple[str, bytes]] = field(default_factory=list)
    diagnostics: tuple[Diagnostic, ...] = ()
    note: str = ""


def document_of(subject: str, edition: Edition) -> str | None:
    """The id of the pack or item whose PDF has this one in it."""
    item = edition.items.get(subject)
    for each in (subject, item.home, item.pack) if item else (subject,):
        pack = edition.packs.get(pack_of(each))
        shown = edition.items.get(each) or edition.packs.get(each)
        if pack and not pack.excerpt and shown and contents_of(shown, edition):
            return each
    return None


class PagePreview:
    """Typesets one document at a time, in another process, so that no request has to wait."""

    def __init__(self) -> None:
        self._worker: Executor | None = None
        self._busy = Lock()
        # The latest of each document that has been asked for, by its edition and id.
        self._made: dict[tuple[str, str], Pages] = {}

    def pages(self, snapshot: Snapshot, edition: str, document: str) -> Pages:
        """The latest that there are. If they are older than the snapshot, new ones are begun."""
        latest = self._made.get((edition, document), Pages())
        if latest.built != snapshot.built and self._busy.acquire(blocking=False):
            Thread(target=self._renew, args=(snapshot, edition, document), daemon=True).start()
        return latest

    def picture(self, name: str) -> bytes | None:
        held = (each for pages in list(self._made.values()) for each in pages.pictures)
        return next((data for known_as, data in held if known_as == name), None)

    def _renew(self, snapshot: Snapshot, edition: str, document: str) -> None:
        try:
            pages = self._print(snapshot, edition, document)
        except Exception as error:  # whatever it was, the tab that asked must be told
            self._worker = None
            pages = Pages(snapshot.built, note=f"the pages could not be typeset: {error}")
        self._made[edition, document] = pages
        self._busy.release()

    def _print(self, snapshot: Snapshot, edition: str, document: str) -> Pages:
        assert snapshot.library
        if refusal := check_printer():
            return Pages(snapshot.built, note=f"pages need the Pango library. {refusal.hint}")
        request = Request(wanted=lambda about: about == document)
        file = files_of("pdf", snapshot.editions[edition], request)[0]
        self._worker = self._worker or background()
        printed, pictures = self._worker.submit(_typeset, replace(file, sources=())).result()
        found = locate_misprints(snapshot.library, [(file, printed)])
        return Pages(snapshot.built, [(digest(each), each) for each in pictures], found)


def _typeset(file: File) -> tuple[Printed, list[bytes]]:
    import pypdfium2

    [(_, printed)] = print_files([file], 1, lambda path, done, total: None)
    pictures = []
    for page in pypdfium2.PdfDocument(printed.data) if printed.data else ():
        page.render(scale=_SCALE).to_pil().save(png := io.BytesIO(), "PNG", compress_level=1)
        pictures.append(png.getvalue())
    return printed, pictures
