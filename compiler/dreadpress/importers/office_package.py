"""Opens the zip that is a Word file or a workbook, and first holds it to the limits."""

import zlib
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from io import BytesIO
from xml.etree import ElementTree
from xml.etree.ElementTree import Element
from xml.parsers import expat
from zipfile import ZIP_DEFLATED, ZIP_STORED, BadZipFile, ZipFile, ZipInfo

from dreadpress import limits
from dreadpress.diagnostics import Refusal, too_large
from dreadpress.importers.sizes import check_limit

Parts = dict[str, bytes]  # by name

W = "{http://schemas.openxmlformats.org/wordprocessingml/2006/main}"
_STRICT = b"http://purl.oclc.org/ooxml/wordprocessingml/main"
_DIRECTORY_ENTRY = b"PK\x01\x02"
_SMALLER = "Make its pictures smaller, or split it into several files."
_DAMAGE = (BadZipFile, zlib.error, EOFError, NotImplementedError, ValueError, OSError)


def damaged() -> Refusal:
    message = "this file is damaged or has a password, and cannot be read"
    return Refusal("bad-import", message, "Open it, choose Save As, and save it again.")


@contextmanager
def refusing_damage() -> Iterator[None]:
    """Neither mammoth nor openpyxl has an error of its own for a damaged part."""
    try:
        yield
    except (Refusal, MemoryError):
        raise
    except Exception as error:
        raise damaged() from error


def unpack(data: bytes) -> Parts:
    if len(data) > limits.OFFICE_BYTES:
        raise too_large(f"this file is larger than {limits.OFFICE_BYTES:,} bytes", _SMALLER)
    # ZipFile makes an object of each entry, however many the directory says that it has.
    check_limit(data.count(_DIRECTORY_ENTRY), limits.OFFICE_PARTS, "parts in its zip")
    parts = {}
    try:
        with ZipFile(BytesIO(data)) as package:
            _check_entries(package.infolist())
            for entry in package.infolist():
                with package.open(entry) as file:  # no more than it declares is unpacked
                    parts[entry.filename] = file.read(entry.file_size + 1)
    except _DAMAGE:
        raise damaged() from None
    texts = [part for name, part in parts.items() if is_xml(name)]
    most = limits.WORD_NODES if is_word(parts) else limits.WORKBOOK_NODES
    check_limit(sum(map(_nodes_in, texts)), most, "XML elements and attributes")
    for part in texts:
        _check_xml(part)
    return parts


def is_word(names: Iterable[str]) -> bool:
    return any(name.startswith("word/") for name in names)


def is_xml(name: str) -> bool:
    return name.lower().endswith((".xml", ".rels"))


def _check_entries(entries: list[ZipInfo]) -> None:
    if any(entry.flag_bits & 1 for entry in entries):
        raise Refusal("bad-import", "this file is encrypted", "Save a copy with no password.")
    # Office uses no other method, and ZipFile would unpack any other with no bound.
    if any(entry.compress_type not in (ZIP_STORED, ZIP_DEFLATED) for entry in entries):
        raise damaged()
    if sum(entry.file_size for entry in entries) > limits.OFFICE_UNPACKED_BYTES:
        past = f"this file unpacks to more than {limits.OFFICE_UNPACKED_BYTES:,} bytes"
        raise too_large(past, _SMALLER)
    if sum(each.file_size for each in entries if is_xml(each.filename)) > limits.OFFICE_XML_BYTES:
        past = f"this file's text and styles unpack to more than {limits.OFFICE_XML_BYTES:,} bytes"
        raise too_large(past, "Split it into several files.")


def _nodes_in(xml: bytes) -> int:
    """At most this many, which is known without parsing it."""
    return xml.count(b"<") - xml.count(b"</") + xml.count(b"=")


def _check_xml(part: bytes) -> None:
    """Office declares no entities or default values, with which a part could pass every limit."""
    depth = 0

    def nest(step: int) -> None:
        nonlocal depth
        check_limit(depth := depth + step, limits.OFFICE_NESTING, "levels of XML")

    def check_doctype(name: str, system: str | None, public: str | None, declares: bool) -> None:
        if declares:
            raise damaged()

    def check_namespace(prefix: str | None, address: str | None) -> None:
        check_limit(len(address or ""), limits.XML_NAMESPACE_LENGTH, "characters in a namespace")

    parser = expat.ParserCreate(namespace_separator="}")
    parser.StartElementHandler = lambda *_: nest(1)
    parser.EndElementHandler = lambda _: nest(-1)
    parser.StartDoctypeDeclHandler = check_doctype
    parser.StartNamespaceDeclHandler = check_namespace
    try:
        parser.Parse(part, bool(part))
    except (expat.ExpatError, LookupError, ValueError):
        raise damaged() from None


def tree_of(part: bytes) -> Element:
    return ElementTree.fromstring(part.replace(_STRICT, W[1:-1].encode()) or b"<empty/>")


def value_of(element: Element | None, path: str) -> str | None:
    """The `w:val` at a path such as `pPr/pStyle`. It is empty for an element that has none."""
    for tag in path.split("/"):
        element = None if element is None else element.find(W + tag)
    return None if element is None else element.get(f"{W}val", "")


def repack(parts: Parts) -> BytesIO:
    """For a library. Only XML was checked, so any other part is left empty."""
    with ZipFile(packed := BytesIO(), "w") as package:
        for name, part in parts.items():
            package.writestr(name, part if is_xml(name) else b"")
    return packed
