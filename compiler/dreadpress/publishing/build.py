"""Builds both editions: decides which files are wanted, makes them, and publishes them."""

from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path

from dreadpress.compilation.compile import Compilation
from dreadpress.compilation.content_filter import leave_out
from dreadpress.diagnostics import ContentError, Diagnostic, Refusal
from dreadpress.diagnostics.phrases import listing
from dreadpress.language.ids import pack_of
from dreadpress.model.library import Library
from dreadpress.outputs import BOOK_FORMATS, TYPESET_FORMATS, File, PrintOptions, Request, files_of
from dreadpress.outputs.pdf.printer import check_printer
from dreadpress.publishing.indexing import FRONT_PAGES, INDEXES, front_pages, index_files
from dreadpress.publishing.ledger import Record
from dreadpress.publishing.misprints import locate_misprints
from dreadpress.publishing.publish import Published, earlier_files, file_hash, publish
from dreadpress.publishing.receipts import Receipt, Receipts
from dreadpress.publishing.typesetting import Progress, print_files
from dreadpress.publishing.withheld import Secrecy
from dreadpress.views.editions import make_edition
from dreadpress.views.shapes.packs import Edition


@dataclass(frozen=True)
class BuildResult:
    """`no_pdf` is why PDFs were left out, if this machine cannot make them."""

    out: Path
    files: Published
    no_pdf: Refusal | None
    # What `without` changed, a sentence for each item.
    changes: tuple[str, ...]
    # Warnings of what an export could not say.
    losses: tuple[Diagnostic, ...]
    # Warnings of what a printer would query, and a sentence on each book's pages and spine.
    preflight: tuple[Diagnostic, ...]
    notes: tuple[str, ...]


def build(
    compilation: Compilation,
    ids: Sequence[str],
    formats: Collection[str],
    options: PrintOptions,
    out: Path,
    without: Sequence[str] = (),
    workers: int = 1,
    progress: Progress = lambda path, done, total: None,
    strict: bool = False,
) -> BuildResult:
    """Hold `build_lock` from before the compilation, so that builds land in the order they read."""
    if compilation.errors:
        raise ContentError(compilation.errors)
    library = compilation.library
    asked = compilation.resolve_all(ids)
    receipts = Receipts(compilation, (sorted(asked), [*formats], options, [*without]), out)
    if same := receipts.find():
        nothing = Published((), tuple(same.unchanged), (), ())
        return BuildResult(out, nothing, None, tuple(same.changes), (), (), tuple(same.notes))
    no_pdf = check_printer() if {*formats} & {*TYPESET_FORMATS} else None
    formats = [each for each in dict.fromkeys(formats) if not (no_pdf and each in TYPESET_FORMATS)]
    library, changes = leave_out(library, without)
    editions = [make_edition(library, name) for name in ("gm", "player")]
    scope = _Scope(asked, formats, editions[0])
    drafts = compilation.drafts
    requests = {name: Request(options, partial(scope.has, name), drafts=drafts) for name in formats}
    files = [file for edition in editions for file in _files(edition, requests)]
    losses = tuple(_losses(library, requests))
    if strict and losses:
        raise ContentError(losses)
    printed = print_files(files, workers, progress)
    queried = locate_misprints(library, printed)
    if stopping := [each for each in queried if strict or each.severity == "error"]:
        raise ContentError(stopping)
    # What is left out is withheld too, so that no earlier player file keeps it.
    whole = make_edition(compilation.library, "gm") if without else editions[0]
    secrecy = Secrecy(whole, editions[1], _bundled_packs(compilation.library))

    def finished(file: File, data: bytes) -> tuple[bytes, Record]:
        holds = {each: secrecy.mark(each) for each in file.holds if file.path.startswith("player/")}
        return data, Record((file_hash(data),), file.about, holds)

    made = {file.path: finished(file, result.data) for file, result in printed}
    made |= {f.path: finished(f, f.content) for f in files if isinstance(f.content, bytes)}
    published, unasked = _publish(out, made, scope, secrecy, editions)
    notes = tuple(file.note for file, _ in printed if file.note)
    if not (no_pdf or losses or queried or published.kept):
        there = {*published.written, *published.unchanged} - unasked
        receipts.keep(Receipt(sorted(there), changes, notes))
    published = replace(published, unchanged=tuple(sorted({*published.unchanged} - unasked)))
    return BuildResult(out, published, no_pdf, changes, losses, queried, notes)


def _bundled_packs(library: Library) -> set[str]:
    return {name.split("/")[1] for name in library.sources if name.startswith("bundled/")}


def _publish(
    out: Path,
    files: dict[str, tuple[bytes, Record]],
    scope: "_Scope",
    secrecy: Secrecy,
    editions: list[Edition],
) -> tuple[Published, set[str]]:
    """Also the indexes of formats that were not asked for, which get a mention only if written."""

    def is_stale(path: str, record: Record) -> bool:
        if path in (*INDEXES.values(), *FRONT_PAGES.values()):
            return True
        if scope.has(path.split("/")[1], record.about):
            return True
        if record.holds is None:
            return path.startswith("player/")
        return any(secrecy.is_withheld(*held) for held in record.holds.items())

    old = earlier_files(out)
    stale = {path for path, record in old.items() if path not in files and is_stale(path, record)}
    made = {path: data for path, (data, _) in files.items()}
    staying = old.keys() - stale
    indexes = index_files(out, made, staying, "json" in scope.formats)
    subjects = {path: old[path].about for path in staying} | dict.fromkeys(indexes, "")
    subjects |= {path: record.about for path, (_, record) in files.items()}
    fronts = front_pages(out, editions, subjects, old)
    listings = {p: (d, Record((file_hash(d),), "", {})) for p, d in (indexes | fronts).items()}
    published = publish(out, files | listings, old, stale)
    unasked = {
        p
        for name, of in (("json", indexes), ("html", fronts))
        if name not in scope.formats
        for p in of
    }
    return published, unasked


@dataclass(frozen=True)
class _Scope:
    """The formats and ids that were asked for. No ids means all."""

    ids: set[str]
    formats: list[str]
    edition: Edition

    def has(self, format_name: str, about: str) -> bool:
        if format_name not in self.formats:
            return False
        if not self.ids or not about or {about, pack_of(about)} & self.ids:
            return True
        packs = {pack_of(each) for each in self.ids} & self.edition.packs.keys()
        if format_name in BOOK_FORMATS:
            items = (self.edition.items[each] for each in self.ids & self.edition.items.keys())
            return any(item.pack == about and not item.stands_apart for item in items)
        return any(about in (pack, *self.edition.packs[pack].requires) for pack in packs)


def _files(edition: Edition, requests: dict[str, Request]) -> Iterator[File]:
    """PDFs come first, so that pages can link to them."""
    printed: set[str] = set()
    for name in sorted(requests, key=lambda name: name != "pdf"):
        for file in files_of(name, edition, replace(requests[name], printed=printed)):
            if name == "pdf":
                printed.add(file.path.removesuffix(".pdf"))
            yield replace(file, path=f"{edition.name}/{name}/{file.path}")


def _losses(library: Library, requests: dict[str, Request]) -> Iterator[Diagnostic]:
    for name, request in requests.items():
        for loss, ids in request.losses.items():
            hint = f"This concerns {listing(ids, most=len(ids))}."
            span = library.items[next(iter(ids))].span
            yield Diagnostic("lost-in-export", "warning", span, f"{name} {loss}", hint)
