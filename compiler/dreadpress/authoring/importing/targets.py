"""The pack that an import goes into: its folder, its files and their names."""

import os
from pathlib import Path

from dreadpress.authoring.saving import save
from dreadpress.diagnostics import Refusal, Report, Span
from dreadpress.diagnostics.phrases import listing
from dreadpress.importers.found import Credit
from dreadpress.importers.naming import id_for
from dreadpress.loading.discover.names import check_new_pack, name_fault
from dreadpress.loading.discover.workspace import (
    ContentFile,
    PackFolder,
    find_files,
    find_workspace,
)


def files_in(folder: Path) -> list[ContentFile]:
    pack = PackFolder(folder.name, folder, folder.name, True)
    return find_files(pack, Report()) if folder.is_dir() else []


def file_id(title: str) -> str:
    """An id that a file may be named by, on any system."""
    wanted = id_for(title)
    return fault[1] if (fault := name_fault(wanted)) else wanted


def pack_folder(start: Path, pack: str) -> Path:
    if fault := name_fault(pack):
        raise Refusal("bad-id", fault[0], f"Write `--into {fault[1]}`.")
    root = find_workspace(start) or start.resolve()
    check_new_pack(root, pack)
    return root / "content" / pack


def check_licence(credit: Credit, span: Span, about: Path, report: Report) -> None:
    if credit.license not in about.read_text(encoding="utf-8-sig", errors="replace"):
        message = f"this is licensed as {credit.license}, which {about.name} does not say"
        hint = "Credit it under `based_on`, and check that the pack's `license` allows it."
        report.warning("import-differs", span, message, hint)


def save_in_pack(folder: Path, files: dict[Path, bytes], force: bool) -> None:
    _check_places(list(files), folder, force)
    root = folder.parent.parent
    save(root, {path.relative_to(root).as_posix(): data for path, data in files.items()})


def _check_places(paths: list[Path], folder: Path, force: bool) -> None:
    home = Path(os.path.realpath(folder.parent), folder.name)
    for path in paths:
        if not Path(os.path.realpath(path)).is_relative_to(home):
            message = f"{path} leads through a link to somewhere outside the pack"
            raise Refusal("outside-pack", message, "Put a real folder or file in the link's place.")
    if not force and (taken := [p.relative_to(folder).as_posix() for p in paths if p.exists()]):
        message = f"the pack `{folder.name}` already has {listing(taken, most=5)}"
        raise Refusal("in-the-way", message, "Add --force to replace, or import into another pack.")
