"""Finds the workspace, its packs and their files. The folder gives a file's kind."""

import os
import re
from collections.abc import Iterator
from pathlib import Path

from dreadpress import bundled, limits
from dreadpress.diagnostics import Report, Span
from dreadpress.diagnostics.phrases import nearest, ticked
from dreadpress.immutable import immutable
from dreadpress.loading.discover.names import check_name, composed

FOLDERS = {
    "tables": "table",
    "madness": "madness",
    "mutations": "mutation",
    "scenarios": "scenario",
    "horrors": "horror",
    "packets": "packet",
}
SINGLE_FILES = ("pack", "game", "glossary")
# All that is read of a workspace.
SOURCES = ("content", "theme.yaml")
_DOCUMENTS = re.compile(r"\.(md|markdown|txt|docx?|odt|rtf|pdf|html|csv|tsv|xlsx|ods|json)")
# Pictures, notices, and what editors and systems leave about.
_NOT_CONTENT = re.compile(
    r"^(readme|licen[cs]e|thumbs\.db|desktop\.ini)|(~|\.(png|jpe?g|svg|bak|orig|tmp|swp))$",
    re.IGNORECASE,
)


@immutable
class PackFolder:
    id: str
    path: Path
    name: str  # the path as diagnostics show it
    own: bool

    @property
    def is_game(self) -> bool:
        return any(self.path.glob("game.y*ml"))


@immutable
class ContentFile:
    kind: str
    pack: str
    stem: str
    path: Path
    name: str

    @property
    def id(self) -> str:
        return f"{self.pack}/{self.stem}"


def find_workspace(start: Path) -> Path | None:
    """The nearest folder at or above `start` that holds `content/`."""
    start = start.resolve()
    return next((each for each in (start, *start.parents) if (each / "content").is_dir()), None)


def find_packs(workspace: Path | None, report: Report) -> dict[str, PackFolder]:
    """The bundled packs, and over them the workspace's own."""
    if workspace is None:
        return _packs_in(bundled.CONTENT, "content", True, report)
    shipped = _packs_in(bundled.CONTENT, "bundled", False, report)
    if not stays_inside(workspace / "content", workspace, "content", report):
        return shipped
    own = _packs_in(workspace / "content", "content", True, report)
    for pack in own.values():
        if pack.id not in shipped and (twin := pack.id.casefold()) in shipped:
            message = f"`{pack.id}` and the bundled pack `{twin}` differ only in their capitals"
            hint = f"Rename it. To have it take the bundled pack's place, call it `{twin}`."
            report.error("duplicate-id", Span(pack.name), message, hint)
    return shipped | own


def find_games(workspace: Path | None) -> list[str]:
    return [pack.id for pack in find_packs(workspace, Report()).values() if pack.is_game]


def _packs_in(content: Path, shown_as: str, own: bool, report: Report) -> dict[str, PackFolder]:
    packs: dict[str, PackFolder] = {}
    for path in _visible(content):
        name = f"{shown_as}/{composed(path.name)}"
        if _is_yaml(path):
            hint = f"Move it into a pack, such as {shown_as}/my-pack/tables/."
            report.error("stray-file", Span(name), "this file is in no pack", hint)
        elif path.is_dir() and stays_inside(path, content, name, report):
            pack = PackFolder(composed(path.name), path, name, own)
            twin = next((each for each in packs if each.casefold() == pack.id.casefold()), None)
            if twin:
                message = f"the packs `{twin}` and `{pack.id}` differ only in their capitals"
                report.error("duplicate-id", Span(name), message, "Rename one of them.")
            elif any(map(_is_yaml, paths_under(path))):
                check_name(pack.id, Span(name), report)
                packs[pack.id] = pack
    return packs


def find_files(pack: PackFolder, report: Report) -> list[ContentFile]:
    files = []
    for path in _walk(pack.path, pack, report):
        parts = [composed(part) for part in path.relative_to(pack.path).parts]
        name, stem = "/".join([pack.name, *parts]), composed(path.stem)
        kind = FOLDERS.get(parts[0]) if len(parts) > 1 else stem if stem in SINGLE_FILES else None
        if not _is_yaml(path):
            if hint := _unread_hint(path, kind):
                report.warning("stray-file", Span(name), "this is not read, for its ending", hint)
        elif kind is None:
            report.error("stray-file", Span(name), "nothing is read from here", _stray_hint(parts))
        else:
            check_name(stem, Span(name), report)
            files.append(ContentFile(kind, pack.id, stem, path, name))
    return files


def _unread_hint(path: Path, kind: str | None) -> str:
    """What to do with a file that looks like content and is not YAML. Nothing, for any other."""
    stem, suffix = composed(path.name).split(".")[0], path.suffix.lower()
    if re.search(r"\.ya?ml\.(txt|rtf|docx?)$", path.name) or (kind and not suffix):
        return f"Save it as plain text, named {stem}.yaml."
    if not kind or _NOT_CONTENT.search(path.name):
        return ""
    if not _DOCUMENTS.fullmatch(suffix):
        return f"If it is YAML, name it {stem}.yaml. If not, move it out of this folder."
    return (
        "Only YAML is read. Bring it in with `dreadpress import`, or begin a file with "
        "`dreadpress new`. To keep it as notes, move it out of this folder."
    )


def _stray_hint(parts: list[str]) -> str:
    if len(parts) > 1 and (folder := nearest(parts[0], FOLDERS)):
        return f"Rename the folder `{parts[0]}` to `{folder}`."
    if len(parts) == 1 and (single := nearest(Path(parts[0]).stem, SINGLE_FILES)):
        return f"Rename it to `{single}.yaml`."
    return f"The folder says what a file is. Move it into {ticked(FOLDERS, 'or')}."


def _walk(folder: Path, pack: PackFolder, report: Report) -> Iterator[Path]:
    for path in _visible(folder):
        name = f"{pack.name}/{composed(path.relative_to(pack.path).as_posix())}"
        if not stays_inside(path, pack.path, name, report):
            continue
        if path.is_file():
            yield path
        elif path.is_symlink():
            message = "this link leads to a folder, or to nothing"
            report.error("outside-pack", Span(name), message, "Put the files themselves here.")
        elif path.is_dir() and len(path.relative_to(pack.path).parts) > limits.NESTING:
            message = f"this is nested more than {limits.NESTING} folders deep, which is the limit"
            report.error("too-large", Span(name), message, "Move its files further up.")
        elif path.is_dir():
            yield from _walk(path, pack, report)


def paths_under(folder: Path, depth: int = 0) -> Iterator[Path]:
    """All that a folder holds, as deep as is allowed, and never through a link."""
    for path in _visible(folder):
        yield path
        if depth < limits.NESTING and path.is_dir() and not path.is_symlink():
            yield from paths_under(path, depth + 1)


def _visible(folder: Path) -> list[Path]:
    """A folder's entries in a fixed order, without hidden files and editors' leavings."""
    entries = (path for path in folder.iterdir() if not path.name.startswith((".", "~", "#")))
    return sorted(entries, key=lambda path: composed(path.name))


def stays_inside(path: Path, folder: Path, name: str, report: Report) -> bool:
    if not path.is_symlink() or Path(os.path.realpath(path)).is_relative_to(folder.resolve()):
        return True
    message = "this is a link to somewhere outside its pack"
    report.error("outside-pack", Span(name), message, "Put a copy here instead of a link.")
    return False


def _is_yaml(path: Path) -> bool:
    return path.suffix.lower() in (".yaml", ".yml")
