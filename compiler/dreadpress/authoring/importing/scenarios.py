"""Brings manuscripts into a pack as scenarios. Either all of them are written, or none."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import BinaryIO

from dreadpress.authoring.importing.pictures import ImportedPictures
from dreadpress.authoring.importing.sources import sources_named
from dreadpress.authoring.importing.targets import (
    check_licence,
    file_id,
    files_in,
    pack_folder,
    save_in_pack,
)
from dreadpress.diagnostics import Report, Span
from dreadpress.importers import naming, writer
from dreadpress.importers.manuscripts import scenario_from
from dreadpress.loading.discover.workspace import SINGLE_FILES


@dataclass(frozen=True)
class Written:
    """`path` is from the workspace, and `counts` are by what they count, such as `section`."""

    path: str
    counts: dict[str, int]


def import_scenarios(
    sources: Sequence[str], paste: BinaryIO, start: Path, pack: str, report: Report, force: bool
) -> list[Written]:
    """What was written, which is nothing if `report` has an error. Ids follow files' names."""
    folder = pack_folder(start, pack)
    existing = files_in(folder)
    replaced = {each.stem.casefold(): each.path for each in existing if each.kind == "scenario"}
    taken = {*SINGLE_FILES, *(each.stem.casefold() for each in existing if each.kind != "scenario")}
    about = next((each.path for each in existing if each.kind == "pack"), None)
    files: dict[Path, bytes] = {}
    written, credits = [], []
    ids = naming.UniqueIds(taken)
    for source in sources_named(sources, paste, "Pasted scenario"):
        name, own_id = source.name, ids.give(file_id(source.stem))
        pictures = ImportedPictures(source.folder, f"images/{own_id}")
        with report.catching(Span(name)):
            scenario = scenario_from(source.read(), name, source.stem, pictures, report)
            target = replaced.get(own_id, folder / "scenarios" / f"{own_id}.yaml")
            files[target] = scenario.yaml.encode()
            for place, picture in pictures.files.items():
                if not ((folder / place).is_file() and (folder / place).read_bytes() == picture):
                    files[folder / place] = picture
            counts = scenario.counts | {"picture": len(pictures.files)}
            written.append(Written(target.relative_to(folder.parent.parent).as_posix(), counts))
            credits.append(scenario.credit)
            if about:
                check_licence(scenario.credit, Span(name), about, report)
    if report.errors:
        return []
    if not about:
        files[folder / "pack.yaml"] = writer.pack_yaml(pack, credits, is_own=True).encode()
    save_in_pack(folder, files, force)
    return written
