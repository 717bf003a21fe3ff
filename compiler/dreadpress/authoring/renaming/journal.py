"""Writes a rename in an order that can be resumed, with a journal that says it has begun.

The item's own file changes last. Until then it has its old id, so the rename can be planned again
from the files as they are, with whatever the writer has done to them since. An item is never in two
files at once, so there is no wrong one to edit.
"""

import json
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import asdict, dataclass
from pathlib import Path

from dreadpress.authoring.saving import real_path, writes
from dreadpress.staging import Rename, Step, Write, commit, uninterrupted

_JOURNAL = ".dreadpress-rename.json"
# What a file will say once it has moved. While this exists, the file has its old words.
_PENDING = ".dreadpress-rename.pending"


@dataclass(frozen=True)
class Journal:
    """`command` is as it was typed. `source` and `target` differ if the item's file moves."""

    command: str
    old: str
    new: str
    source: str
    target: str


def write_rename(root: Path, journal: Journal, files: Mapping[str, bytes]) -> None:
    others = {name: data for name, data in files.items() if name != journal.target}
    steps: list[Step] = [
        Write(root / _JOURNAL, json.dumps(asdict(journal)).encode()),
        *writes(root, others),
    ]
    if journal.source == journal.target:
        steps += writes(root, {journal.target: files[journal.target]})
    else:
        source, target = root / journal.source, real_path(root, journal.target)
        steps.insert(0, Write(root / _PENDING, files[journal.target], like=source))
        steps += [Rename(source, target), Rename(root / _PENDING, target)]
    with uninterrupted():
        commit(root, steps, durable=True)
        close_journal(root)


def close_journal(root: Path) -> None:
    for name in (_JOURNAL, _PENDING):
        with suppress(OSError):
            (root / name).unlink()


def recover(root: Path) -> Journal | None:
    """The rename that was cut short, if any. A file that it moved and did not rewrite goes back."""
    journal = _read(root)
    if journal and (root / _PENDING).exists():
        source, target = root / journal.source, root / journal.target
        if target.is_file() and not source.exists():
            commit(root, [Rename(target, source)])
    return journal


def _read(root: Path) -> Journal | None:
    """It may have come with a pull request, so it is believed only about content files."""
    if (root / _JOURNAL).is_symlink() or not (root / _JOURNAL).is_file():
        return None
    try:
        stored = json.loads((root / _JOURNAL).read_bytes())
        journal = Journal(**{key: str(value) for key, value in stored.items()})
        paths = [(root / name).resolve() for name in (journal.source, journal.target)]
    except (OSError, ValueError, TypeError, AttributeError, RuntimeError):
        return None
    content = root.resolve() / "content"
    if all(p.is_relative_to(content) and p.suffix.lower() in (".yaml", ".yml") for p in paths):
        return journal
    return None
