"""Reads an earlier version of the workspace from git, which is never asked to change anything."""

import os
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from tempfile import TemporaryDirectory

from dreadpress import limits
from dreadpress.diagnostics import Refusal
from dreadpress.git import ask_git
from dreadpress.loading.discover.workspace import SOURCES

_LINK = b"120000"


def base_commit(root: Path, ref: str) -> str:
    """Where this work left `ref`, so that what has landed there since is not laid at its door."""
    ask_git(root, "rev-parse", "--git-dir")
    try:
        found = ask_git(root, "rev-parse", "--verify", "--end-of-options", f"{ref}^{{commit}}")
    except Refusal:
        hint = "Name a branch, a tag or a commit. If it is on a remote, fetch it first."
        raise Refusal("no-base", f"git knows of no commit called `{ref}`", hint) from None
    with suppress(Refusal):  # in a shallow clone the two may have nothing in common
        found = ask_git(root, "merge-base", found.decode().strip(), "HEAD")
    return found.decode().strip()


def other_files(root: Path, commit: str) -> list[str]:
    """The files of the repository, outside the content, that commits since this one change."""
    skipped = (f":(exclude){name}" for name in SOURCES)
    with suppress(Refusal):  # there may be no commit yet on this branch
        arguments = ("-r", "-z", "--name-only", commit, "HEAD", "--", ":(top)", *skipped)
        return ask_git(root, "diff-tree", *arguments).decode(errors="replace").split("\0")[:-1]
    return []


@contextmanager
def checked_out(root: Path, commit: str) -> Iterator[Path]:
    """A scratch workspace with the sources as they were, byte for byte."""
    listed = ask_git(root, "ls-tree", "-r", "-l", "-z", commit, "--", *SOURCES).split(b"\0")[:-1]
    entries = [(*about.split(), name) for about, name in (e.split(b"\t", 1) for e in listed)]
    # Links come last, so that no file is written through one.
    blobs = sorted((each for each in entries if each[1] == b"blob"), key=lambda e: e[0] == _LINK)
    blobs = [each for each in blobs if int(each[3]) <= limits.IMAGE_BYTES]
    stream = ask_git(root, "cat-file", "--batch", given=b"".join(each[2] + b"\n" for each in blobs))
    with TemporaryDirectory(prefix="dreadpress-") as folder:
        copy, at = Path(folder).resolve(), 0
        for mode, _, _, size, name in blobs:
            start = stream.index(b"\n", at) + 1
            data, at = stream[start : start + int(size)], start + int(size) + 1
            path = copy / os.fsdecode(name)
            if Path(os.path.realpath(path)).is_relative_to(copy):
                path.parent.mkdir(parents=True, exist_ok=True)
                if mode == _LINK:
                    path.symlink_to(os.fsdecode(data))
                else:
                    path.write_bytes(data)
        if not os.path.lexists(copy / "content"):
            (copy / "content").mkdir()
        yield copy
