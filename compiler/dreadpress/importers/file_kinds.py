"""Tells a Word file, a workbook and text apart by their contents, and names any other kind."""

from dataclasses import dataclass, field
from io import BytesIO
from pathlib import Path
from typing import Literal

from dreadpress.diagnostics import Refusal, Span
from dreadpress.importers.office_package import Parts, is_word, unpack
from dreadpress.source.text import not_utf8, text_of

SAVE_AS = "Open it, choose Save As, and save it as .docx, or a workbook as .xlsx or .ods."
_OFFICE_ENDINGS = (".xlsx", ".xlsm", ".ods", ".docx")
_OLD_OFFICE = b"\xd0\xcf\x11\xe0"
_ZIP = b"PK\x03\x04"
_BY_SIGNATURE = {
    b"%PDF": ("a PDF", "Import the file that it was made from, or copy its text out and paste it."),
    b"{\\rtf": ("a Rich Text (.rtf) file", SAVE_AS),
    _OLD_OFFICE: ("an old Excel (.xls) or Word (.doc) file", SAVE_AS),
    b"\x89PNG": ("a picture", "Import the file that shows it, or type its words out."),
    b"\xff\xd8\xff": ("a picture", "Import the file that shows it, or type its words out."),
}


@dataclass(frozen=True)
class Opened:
    """A file's text, or else the parts of its zip."""

    kind: Literal["text", "docx", "xlsx", "ods"]
    text: str = ""
    parts: Parts = field(default_factory=dict)


def open_file(data: bytes, name: str) -> Opened:
    if data.startswith(_ZIP):
        return _opened_zip(unpack(data))
    if data.startswith(_OLD_OFFICE) and "EncryptedPackage".encode("utf-16-le") in data:
        raise Refusal("bad-import", "this file is encrypted", "Save a copy with no password.")
    for signature, (kind, hint) in _BY_SIGNATURE.items():
        if data.startswith(signature):
            raise _not_read(kind, hint)
    if (ending := Path(name).suffix.lower()) in _OFFICE_ENDINGS:
        message = f"this is named {ending}, but is damaged or of another kind"
        hint = f"If it is text, give it its own ending, such as .md or .csv. If not: {SAVE_AS}"
        raise Refusal("bad-import", message, hint)
    if "\0" in (text := text_of(BytesIO(data), name)):
        raise not_utf8(Span(name))
    return Opened("text", text)


def _opened_zip(parts: Parts) -> Opened:
    media_type = parts.get("mimetype", b"")
    if is_word(parts):
        return Opened("docx", parts=parts)
    if "xl/workbook.xml" in parts:
        return Opened("xlsx", parts=parts)
    if b"opendocument.spreadsheet" in media_type:
        return Opened("ods", parts=parts)
    if b"opendocument" in media_type:
        raise _not_read("an OpenDocument file, such as .odt, and no spreadsheet", SAVE_AS)
    raise _not_read("a zip that holds no Word document or workbook", SAVE_AS)


def _not_read(kind: str, hint: str) -> Refusal:
    return Refusal("bad-import", f"this is {kind}, which is not read", hint)
