"""Puts finished files in place. Either all of them are replaced, or none is."""

import os
from collections.abc import Collection, Iterable, Mapping
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

from dreadpress.diagnostics import Refusal
from dreadpress.diagnostics.phrases import listing
from dreadpress.publishing import ledger
from dreadpress.publishing.ledger import Record
from dreadpress.publishing.withheld import digest
from dreadpress.staging import Remove, Step, Write, cannot_change, commit


@dataclass(frozen=True)
class Published:
    """Paths within the output folder. `kept` are stale files that someone has since changed."""

    written: tuple[str, ...]
    unchanged: tuple[str, ...]
    removed: tuple[str, ...]
    kept: tuple[str, ...]


def file_hash(data: bytes) -> str:
    return digest(data, 32)


def read_built(path: Path) -> bytes | None:
    try:
        return path.read_bytes() if path.is_file() and not path.is_symlink() else None
    except OSError as error:  # on Windows, a program may keep others even from reading
        raise cannot_change(path, error) from error


def earlier_files(out: Path) -> dict[str, Record]:
    """What earlier builds wrote, by path."""
    recorded = ledger.read_ledger(out)
    return {p: record for p, record in recorded.items() if _is_plain(out, p)}


def publish(
    out: Path,
    files: Mapping[str, tuple[bytes, Record]],
    old: Mapping[str, Record],
    outdated: Collection[str],
) -> Published:
    """Write the `files`, and remove those of the `old` that are `outdated` and not made again."""
    on_disk = {path: hash_of(out / path) for path in {*files, *old}}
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
    stale = [path for path in old if path not in files and path in outdated]
    removed = [path for path in stale if on_disk[path] in old[path].hashes]
    new = {path: record for path, (_, record) in files.items()}
    # Written first, so that a build cut short still knows every file as its own.
    either = {p: _either(old[p], new[p]) if p in old else new[p] for p in changed}
    final = {path: record for path, record in old.items() if path not in removed} | new
    steps: list[Step] = [
        Write(out / ledger.NAME, ledger.ledger_bytes({**old, **either})),
        *(Remove(out / path) for path in removed),
        *(Write(out / path, files[path][0]) for path in changed),
        Write(out / ledger.NAME, ledger.ledger_bytes(final)),
    ]
    commit(out, steps)
    _prune(out, removed)
    unchanged = sorted(files.keys() - changed)
    return Published(
        tuple(changed), tuple(unchanged), tuple(removed), tuple(sorted({*stale} - {*removed}))
    )


def _either(old: Record, new: Record) -> Record:
    return Record(old.hashes + new.hashes, old.about, None)


def hash_of(path: Path) -> str | None:
    data = read_built(path)
    return None if data is None else file_hash(data)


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
