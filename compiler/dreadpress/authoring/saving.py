"""Changes a writer's files. A change is tried on a copy, and no file is ever left half written."""

import os
import shutil
from collections.abc import Collection, Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

from dreadpress.compilation.compile import compile_workspace
from dreadpress.diagnostics import ContentError, Refusal
from dreadpress.loading.discover.workspace import SOURCES, find_workspace
from dreadpress.model.library import Library
from dreadpress.staging import Remove, Step, Write, commit


def own_workspace(start: Path) -> Path:
    """The workspace, for a command that has nothing to do with the bundled packs."""
    if root := find_workspace(start):
        return root
    message = "there is no workspace here: no folder at or above this one holds content/"
    raise Refusal("no-workspace", message, "Go to yours, or make one with `dreadpress init DIR`.")


def save(root: Path, files: Mapping[str, bytes], removed: Collection[str] = ()) -> None:
    """All of the changes or none, whether the disk is full or a file is locked."""
    if files:
        steps = [*writes(root, files), *(Remove(root / name) for name in removed)]
        commit(root, steps, durable=True)


def writes(root: Path, files: Mapping[str, bytes]) -> list[Step]:
    paths = {name: real_path(root, name) for name in files}
    return [Write(path, files[name], like=path) for name, path in paths.items()]


def real_path(root: Path, name: str) -> Path:
    path = Path(os.path.realpath(root / name))
    if not path.is_relative_to(os.path.realpath(root)):
        message = f"{name} leads through a link to somewhere outside the workspace"
        raise Refusal("outside-pack", message, "Put a real folder or file in the link's place.")
    if path.is_dir() or path.parent.is_file():
        raise Refusal("in-the-way", f"{name} cannot be made a file", "Move what is there.")
    return path


@contextmanager
def rehearsal(root: Path) -> Iterator[Path]:
    """A copy of the workspace's sources. Links stay links, and lead where they did within it."""
    with TemporaryDirectory(prefix="dreadpress-") as folder:
        copy = Path(folder).resolve()
        waiting = [root / name for name in SOURCES]
        for path in waiting:
            twin = copy / path.relative_to(root)
            if path.is_symlink():
                real = Path(os.path.realpath(path))
                twin.symlink_to(
                    copy / real.relative_to(root) if real.is_relative_to(root) else real
                )
            elif path.is_dir():
                twin.mkdir()
                waiting += [each for each in path.iterdir() if not each.name.startswith(".")]
            elif path.is_file():
                shutil.copyfile(path, twin)
        yield copy


def rehearse_rename(
    root: Path, files: Mapping[str, bytes], removed: Collection[str] = ()
) -> Library:
    """The library as it would be, provided that it would have no errors."""
    with rehearsal(root) as copy:
        save(copy, files, removed)
        after = compile_workspace(copy, rules=True)
    if after.errors:
        message = "nothing was renamed. These errors are from a trial, and are not in your files"
        raise ContentError(after.errors, message)
    return after.library
