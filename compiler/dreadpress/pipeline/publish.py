"""Puts finished files in place. Nothing is touched until all of them are safely on disk."""

import os
from collections.abc import Callable, Iterable, Mapping
from contextlib import suppress
from dataclasses import dataclass, replace
from pathlib import Path

from dreadpress.diagnostics import Refusal
from dreadpress.diagnostics.phrases import listing
from dreadpress.pipeline import ledger
from dreadpress.pipeline.ledger import Record
from dreadpress.pipeline.withheld import digest
from dreadpress.staging import folder_aside, uninterrupted


@dataclass(frozen=True)
class Published:
    """Paths within the output folder. `kept` are stale files that someone has since changed."""

    written: tuple[str, ...]
    unchanged: tuple[str, ...]
    removed: tuple[str, ...]
    kept: tuple[str, ...]


def file_hash(data: bytes) -> str:
    return digest(data, 32)


def publish(
    out: Path, files: Mapping[str, tuple[bytes, Record]], is_stale: Callable[[str, Record], bool]
) -> Published:
    out.mkdir(parents=True, exist_ok=True)
    old = {path: record for path, record in ledger.read_ledger(out).items() if _is_plain(out, path)}
    on_disk = {path: _hash_of(out / path) for path in {*files, *old}}
    changed = [path for path, (_, record) in files.items() if on_disk[path] not in record.hashes]
    _refuse_to_overwrite(
        out,
        [
            p
            for p in changed
            if p not in old and (os.path.lexists(out / p) or not _is_plain(out, p))
        ],
    )
    old = {path: record for path, record in old.items() if on_disk[path]}
    stale = [path for path, record in old.items() if path not in files and is_stale(path, record)]
    removed = [path for path in stale if on_disk[path] in old[path].hashes]
    new = {path: record for path, (_, record) in files.items()}
    # Written first, so that a build cut short still knows every file as its own.
    either = {p: _either(old[p], new[p]) if p in old else new[p] for p in changed}
    final = {path: record for path, record in old.items() if path not in removed} | new
    with folder_aside(out) as folder:
        moves = [
            (ledger.NAME, ledger.ledger_bytes(old | either)),
            *((path, files[path][0]) for path in changed),
            (ledger.NAME, ledger.ledger_bytes(final)),
        ]
        staged = [(Path(folder, str(number)), out / path) for number, (path, _) in enumerate(moves)]
        for (source, target), (_, data) in zip(staged, moves, strict=True):
            source.write_bytes(data)
            target.parent.mkdir(parents=True, exist_ok=True)
        with uninterrupted():
            staged[0][0].replace(staged[0][1])
            for path in removed:
                (out / path).unlink()
            for source, target in staged[1:]:
                source.replace(target)
    _prune(out, removed)
    unchanged = sorted(files.keys() - changed)
    return Published(
        tuple(changed), tuple(unchanged), tuple(removed), tuple(sorted({*stale} - {*removed}))
    )


def _either(old: Record, new: Record) -> Record:
    return replace(old, hashes=old.hashes + new.hashes)


def _hash_of(path: Path) -> str | None:
    return file_hash(path.read_bytes()) if path.is_file() and not path.is_symlink() else None


def _is_plain(out: Path, path: str) -> bool:
    """Whether the path really lies where it seems to, with no link or folder in its way."""
    target = out.resolve() / path
    return Path(os.path.realpath(target)) == target and not target.is_dir()


def _refuse_to_overwrite(out: Path, paths: list[str]) -> None:
    if paths:
        raise Refusal(
            "in-the-way",
            f"Dreadpress did not write {listing(paths, most=4)} in {out}, and will not replace it",
            "Move or delete what is there, or build somewhere else with `--out DIR`.",
        )


def _prune(out: Path, removed: Iterable[str]) -> None:
    for path in removed:
        with suppress(OSError):  # the first folder that still holds something ends it
            for folder in Path(path).parents[:-1]:
                (out / folder).rmdir()
