"""The record of the files that builds have written, kept beside the two editions."""

import json
import re
from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path

from dreadpress.publishing.withheld import Fingerprint, digest

NAME = ".dreadpress-ledger.json"
# Raise this whenever marks are made differently. Those of any other version are not compared, and
# their player files count as stale. A ledger with no number is version 1.
VERSION = 3
# The ledger may have come with a pull request, so it is believed only about paths like these.
_OURS = re.compile(r"(gm|player)((/\w[\w.-]*){2,}|/index\.html)")


@dataclass(frozen=True)
class Record:
    """`about` is the pack or item whose file it is. While being replaced it has two hashes.

    `holds` is None if what is in the file is not known.
    """

    hashes: tuple[str, ...]
    about: str
    holds: Mapping[str, Fingerprint] | None


def read_ledger(out: Path) -> dict[str, Record]:
    """A ledger that is missing or damaged vouches for no file."""
    if (out / NAME).is_symlink() or not (out / NAME).is_file():
        return {}
    try:
        stored = json.loads((out / NAME).read_bytes())
        is_current = stored.get("version") == VERSION
        marks = {
            key: Fingerprint(tuple(shown.split()), hidden, tuple(names.split()))
            for key, (shown, hidden, names) in (stored["marks"] if is_current else {}).items()
        }
        return {
            path: Record(
                tuple(map(str, entry["hashes"])),
                str(entry["about"]),
                _holds(entry["holds"], marks) if is_current else None,
            )
            for path, entry in stored["files"].items()
            if _OURS.fullmatch(path)
        }
    except (OSError, ValueError, KeyError, TypeError, AttributeError, RecursionError):
        return {}


def _holds(
    keys: Mapping[str, str] | None, marks: Mapping[str, Fingerprint]
) -> dict[str, Fingerprint] | None:
    return None if keys is None else {holder: marks[key] for holder, key in keys.items()}


def ledger_bytes(records: Mapping[str, Record]) -> bytes:
    marks = {id(mark): mark for each in records.values() for mark in (each.holds or {}).values()}
    keys = {identity: digest(repr(mark)) for identity, mark in marks.items()}
    files = {
        path: {
            "hashes": record.hashes,
            "about": record.about,
            "holds": None
            if record.holds is None
            else {holder: keys[id(mark)] for holder, mark in record.holds.items()},
        }
        for path, record in records.items()
    }
    stored = {
        keys[identity]: [" ".join(mark.shown), mark.hidden, " ".join(mark.names)]
        for identity, mark in marks.items()
    }
    whole = {"version": VERSION, "files": files, "marks": stored}
    return json.dumps(whole, sort_keys=True, indent=1).encode()
