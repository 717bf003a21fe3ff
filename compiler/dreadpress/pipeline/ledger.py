"""The record of the files that builds have written, kept beside the two editions."""

import json
import re
from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path

from dreadpress.pipeline.withheld import Mark, digest

NAME = ".dreadpress-ledger.json"
# The ledger may have come with a pull request, so it is believed only about paths like these.
_OURS = re.compile(r"(gm|player)(/\w[\w.-]*){2,}")


@dataclass(frozen=True)
class Record:
    """`about` is the pack or item whose file it is. While being replaced it has two hashes."""

    hashes: tuple[str, ...]
    about: str
    holds: Mapping[str, Mark]


def read_ledger(out: Path) -> dict[str, Record]:
    """A ledger that is missing or damaged vouches for no file."""
    if (out / NAME).is_symlink() or not (out / NAME).is_file():
        return {}
    try:
        stored = json.loads((out / NAME).read_bytes())
        marks = {
            key: Mark(tuple(shown.split()), hidden)
            for key, (shown, hidden) in stored["marks"].items()
        }
        return {
            path: Record(
                tuple(map(str, entry["hashes"])),
                str(entry["about"]),
                {holder: marks[key] for holder, key in entry["holds"].items()},
            )
            for path, entry in stored["files"].items()
            if _OURS.fullmatch(path)
        }
    except (OSError, ValueError, KeyError, TypeError, AttributeError, RecursionError):
        return {}


def ledger_bytes(records: Mapping[str, Record]) -> bytes:
    marks = {id(mark): mark for record in records.values() for mark in record.holds.values()}
    keys = {identity: digest(repr(mark)) for identity, mark in marks.items()}
    files = {
        path: {
            "hashes": record.hashes,
            "about": record.about,
            "holds": {holder: keys[id(mark)] for holder, mark in record.holds.items()},
        }
        for path, record in records.items()
    }
    stored = {
        keys[identity]: [" ".join(mark.shown), mark.hidden] for identity, mark in marks.items()
    }
    return json.dumps({"files": files, "marks": stored}, sort_keys=True, indent=1).encode()
