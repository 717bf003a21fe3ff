"""Brings tables from other formats into a pack. Either all of them are written, or none."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import BinaryIO

from dreadpress import limits
from dreadpress.authoring.importing.sources import sources_named
from dreadpress.authoring.importing.targets import (
    check_licence,
    file_id,
    files_in,
    pack_folder,
    save_in_pack,
)
from dreadpress.diagnostics import Refusal, Report, Span, too_large
from dreadpress.importers import naming, writer
from dreadpress.importers.found import FoundTable, ImportJob
from dreadpress.importers.sizes import check_tables
from dreadpress.importers.table_formats import read_file
from dreadpress.loading.discover.workspace import FOLDERS, SINGLE_FILES
from dreadpress.model.tables import TABLE_KINDS


@dataclass(frozen=True)
class Imported:
    id: str
    path: Path
    table: FoundTable


def import_tables(
    sources: Sequence[str],
    paste: BinaryIO,
    start: Path,
    pack: str,
    report: Report,
    force: bool = False,
    split_columns: bool = False,
) -> list[Imported]:
    """What was written, which is nothing if `report` has an error."""
    folder = pack_folder(start, pack)
    tables: list[FoundTable] = []
    for source in sources_named(sources, paste, "Pasted table"):
        name = source.name
        with report.catching(Span(name)):
            job = ImportJob(name, source.stem, "", report, split_columns)
            read_file(source.read(), job)
            tables += job.tables
        check_tables(len(tables), Span(name))
    if report.errors:
        return []
    if not tables:
        raise Refusal("bad-import", "no table was found", "docs/importing.md lists what is read.")
    naming.tell_apart(tables)
    existing = files_in(folder)
    imported = _placed(tables, folder, {each.stem.casefold(): each.path for each in existing})
    directory = naming.Directory(tables, [each.id for each in imported])
    files = {}
    for each in imported:
        with report.catching(each.table.span):
            files[each.path] = _sized(writer.table_yaml(each.table, directory, report))
    if about := next((each.path for each in existing if each.kind == "pack"), None):
        for table in tables:
            check_licence(table.credit, Span(table.span.file), about, report)
    else:
        files[folder / "pack.yaml"] = writer.pack_yaml(pack, [t.credit for t in tables]).encode()
    if report.errors:
        return []
    save_in_pack(folder, files, force)
    return imported


def _placed(tables: list[FoundTable], folder: Path, existing: dict[str, Path]) -> list[Imported]:
    """A table takes the place of a table with its id, and never that of anything else."""
    rolled = {name for name, kind in FOLDERS.items() if kind in TABLE_KINDS}
    kept_in = {stem: path.relative_to(folder).parts[0] for stem, path in existing.items()}
    kinds = [writer.folder_for(table) for table in tables]
    wanted = [file_id(table.title) for table in tables]
    taken = {*SINGLE_FILES, *(stem for stem, kind in kept_in.items() if kind not in rolled)}
    taken |= {each for each, k in zip(wanted, kinds, strict=True) if kept_in.get(each, k) != k}
    ids = map(naming.UniqueIds(taken).give, wanted)
    return [
        Imported(stem, existing.get(stem, folder / kind / f"{stem}.yaml"), table)
        for stem, kind, table in zip(ids, kinds, tables, strict=True)
    ]


def _sized(text: str) -> bytes:
    if len(content := text.encode()) > limits.FILE_BYTES:
        past = f"this table would take more than {limits.FILE_BYTES:,} bytes"
        raise too_large(past, "Split it into several tables.")
    return content
