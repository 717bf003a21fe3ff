"""Changes a writer's files. A change is tried on a copy, and no file is ever left half written."""

import os
import shutil
from collections.abc import Collection, Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

from dreadpress.diagnostics import Refusal
from dreadpress.loading.discovery import SOURCES, find_workspace
from dreadpress.staging import folder_aside, uninterrupted


def own_workspace(start: Path) -> Path:
    """The workspace, for a command that has nothing to do with the bundled packs."""
    if root := find_workspace(start):
        return root
    message = "there is no workspace here: no folder at or above this one holds content/"
    raise Refusal("no-workspace", message, "Go to yours, or make one with `dreadpress init DIR`.")


def save(root: Path, files: Mapping[str, bytes], removed: Collection[str] = ()) -> None:
    """Write all the files aside first, so that a full disk leaves the workspace as it was."""
    if not files:
        return
    targets = [_real(root, name) for name in files]
    with folder_aside(root) as aside:
        staged = [aside / str(number) for number in range(len(files))]
        for source, target, data in zip(staged, targets, files.values(), strict=True):
            with source.open("wb") as file:
                file.write(data)
                file.flush()
                os.fsync(file.fileno())
            if target.exists():
                shutil.copymode(target, source)
        for target in targets:
            target.parent.mkdir(parents=True, exist_ok=True)
        with uninterrupted():
            for source, target in zip(staged, targets, strict=True):
                source.replace(target)
            for name in removed:
                (root / name).unlink()


def _real(root: Path, name: str) -> Path:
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
