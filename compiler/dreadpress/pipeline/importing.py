"""Brings tables from other formats into a pack. Either all of them are written, or none."""

import os
import unicodedata
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import BinaryIO

from dreadpress import bundled, limits
from dreadpress.diagnostics import Refusal, Report, Span
from dreadpress.diagnostics.phrases import listing
from dreadpress.importers import naming, read_tables, writer
from dreadpress.importers.found import FoundTable, Reading, check_count
from dreadpress.loading.discovery import (
    FOLDERS,
    SINGLE_FILES,
    PackFolder,
    find_files,
    find_workspace,
    name_fault,
)
from dreadpress.model.tables import TABLE_KINDS

PASTE = "-"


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
    folder = _pack_folder(start, pack)
    tables: list[FoundTable] = []
    for source in dict.fromkeys(sources):
        name, path = "paste" if source == PASTE else source, Path(source)
        with report.catching(Span(name)):
            text = _decoded(name, paste if source == PASTE else path)
            stem = (
                "Pasted table" if source == PASTE else path.stem.encode(errors="replace").decode()
            )
            reading = Reading(name, stem, text, report, split_columns)
            read_tables(reading, path.suffix.lower())
            if not reading.tables and not any(d.span.file == name for d in report.diagnostics):
                hint = "Begin each row with its number or range, as in `1-3 Whispers`."
                reading.skip(1, name, "there is no table in it", hint)
            tables += reading.tables
        check_count(len(tables), Span(name))
    if _has_errors(report):
        return []
    if not tables:
        raise Refusal("bad-import", "no table was found", "docs/importing.md lists what is read.")
    naming.tell_apart(tables)
    existing = find_files(PackFolder(pack, folder, pack, True), Report()) if folder.is_dir() else []
    imported = _placed(tables, folder, {each.stem.casefold(): each.path for each in existing})
    directory = naming.Directory(tables, [each.id for each in imported])
    files = {}
    for each in imported:
        with report.catching(each.table.span):
            files[each.path] = _sized(writer.table_yaml(each.table, directory, report))
    if about := next((each.path for each in existing if each.kind == "pack"), None):
        _check_licences(tables, about, report)
    else:
        files[folder / "pack.yaml"] = writer.pack_yaml(pack, [t.credit for t in tables]).encode()
    if _has_errors(report):
        return []
    _check_places(list(files), folder, force)
    _write(files, folder)
    return imported


def _has_errors(report: Report) -> bool:
    return any(each.severity == "error" for each in report.diagnostics)


def _pack_folder(start: Path, pack: str) -> Path:
    if fault := name_fault(pack):
        raise Refusal("bad-id", fault[0], f"Write `--into {fault[1]}`.")
    content = (find_workspace(start) or start.resolve()) / "content"
    if not Path(os.path.realpath(content)).is_relative_to(content.parent):
        message = f"{content} is a link to somewhere outside the workspace"
        raise Refusal("outside-pack", message, "Put a real folder in the link's place.")
    own = [path.name for path in content.iterdir()] if content.is_dir() else []
    if pack not in own:
        for name in (*own, *(path.name for path in bundled.CONTENT.iterdir())):
            if name.casefold() == pack.casefold():
                whose = "this workspace's" if name in own else "the bundled"
                message = f"a new pack called `{pack}` would hide {whose} `{name}`"
                raise Refusal("in-the-way", message, f"Choose another name, such as `my-{pack}`.")
    return content / pack


def _decoded(name: str, source: Path | BinaryIO) -> str:
    try:
        if isinstance(source, Path):
            with source.open("rb") as file:
                return _decoded(name, file)
        content = source.read(limits.FILE_BYTES + 1)
        if len(content) > limits.FILE_BYTES:
            message = f"this is larger than {limits.FILE_BYTES:,} bytes, which is the limit"
            raise Refusal("too-large", message, "Split it into several files.")
        text = content.decode("utf-8-sig")
    except UnicodeDecodeError as error:
        line = error.object.count(b"\n", 0, error.start) + 1
        hint = "Save it as UTF-8 text. In a spreadsheet, choose the type CSV UTF-8."
        raise Refusal("not-utf8", "this is not UTF-8 text", hint, Span(name, line)) from None
    except OSError as error:
        message = f"this file cannot be opened: {error.strerror}"
        raise Refusal(
            "unreadable-file", message, "Check its name, and that you may read it."
        ) from None
    return tidied(text)


def tidied(text: str) -> str:
    """Text as the importers take it, with one kind of line end and whole accented letters."""
    if "\0" in text:
        raise Refusal("not-utf8", "this is not UTF-8 text", "Save it as UTF-8 text.")
    return unicodedata.normalize("NFC", text.replace("\r\n", "\n").replace("\r", "\n"))


def _placed(tables: list[FoundTable], folder: Path, existing: dict[str, Path]) -> list[Imported]:
    """A table takes the place of a table with its id, and never that of anything else."""
    rolled = {name for name, kind in FOLDERS.items() if kind in TABLE_KINDS}
    kept_in = {stem: path.relative_to(folder).parts[0] for stem, path in existing.items()}
    kinds = [writer.folder_for(table) for table in tables]
    wanted = [naming.id_for(table.title) for table in tables]
    wanted = [fault[1] if (fault := name_fault(each)) else each for each in wanted]
    taken = {*SINGLE_FILES, *(stem for stem, kind in kept_in.items() if kind not in rolled)}
    taken |= {each for each, k in zip(wanted, kinds, strict=True) if kept_in.get(each, k) != k}
    return [
        Imported(stem, existing.get(stem, folder / kind / f"{stem}.yaml"), table)
        for stem, kind, table in zip(naming.numbered(wanted, taken), kinds, tables, strict=True)
    ]


def _sized(text: str) -> bytes:
    if len(content := text.encode()) > limits.FILE_BYTES:
        message = f"this table would take more than {limits.FILE_BYTES:,} bytes, which is the limit"
        raise Refusal("too-large", message, "Split it into several tables.")
    return content


def _check_licences(tables: list[FoundTable], about: Path, report: Report) -> None:
    stated = about.read_text(encoding="utf-8-sig", errors="replace")
    for table in tables:
        if table.credit.license not in stated:
            message = f"this is licensed as {table.credit.license}, which {about.name} does not say"
            hint = "Credit it under `based_on`, and check that the pack's `license` allows it."
            report.warning("import-differs", Span(table.span.file), message, hint)


def _check_places(paths: list[Path], folder: Path, force: bool) -> None:
    home = Path(os.path.realpath(folder.parent), folder.name)
    for path in paths:
        if not Path(os.path.realpath(path)).is_relative_to(home):
            message = f"{path} leads through a link to somewhere outside the pack"
            raise Refusal("outside-pack", message, "Put a real folder or file in the link's place.")
        if path.is_dir() or path.parent.is_file():
            raise Refusal("in-the-way", f"{path} cannot be made a file", "Move what is there.")
    if not force and (taken := [p.relative_to(folder).as_posix() for p in paths if p.exists()]):
        message = f"the pack `{folder.name}` already has {listing(taken, most=5)}"
        raise Refusal("in-the-way", message, "Add --force to replace, or import into another pack.")


def _write(files: dict[Path, bytes], folder: Path) -> None:
    """Write everything aside first, so that a full disk leaves the pack as it was."""
    folder.parent.mkdir(parents=True, exist_ok=True)
    with TemporaryDirectory(
        prefix=".import-", dir=folder.parent, ignore_cleanup_errors=True
    ) as aside:
        for number, content in enumerate(files.values()):
            Path(aside, str(number)).write_bytes(content)
        for path in files:
            path.parent.mkdir(parents=True, exist_ok=True)
        for number, path in enumerate(files):
            Path(aside, str(number)).replace(path)
