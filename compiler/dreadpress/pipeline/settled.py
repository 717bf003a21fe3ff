"""Spares a check the tables that were sound last time, and in which nothing can have changed.

A table's diagnostics depend on its own file, on the packs' own files, and on the files that it
names, and so on outward. One that has effects also bears on its game, and is never left out.
"""

import json
from collections import defaultdict
from collections.abc import Sequence

from dreadpress import cache
from dreadpress.diagnostics import Diagnostic
from dreadpress.loading.reading import Reading
from dreadpress.loading.roster import Found, Roster
from dreadpress.model.library import Library
from dreadpress.model.tables import Table

# A file's key, and for each name in it, the file that it leads to, if any but a pack's own.
_Record = tuple[str, dict[str, str]]


class Settled:
    def __init__(self, roster: Roster, rules: bool) -> None:
        self._roster = roster
        self._keys = {
            each.written.file.name: each.written.key
            for each in roster.found
            if isinstance(each.written, Reading)
        }
        frame = [
            (r.file.name, r.key, roster.folders[r.file.pack].own)
            for r, _ in roster.singles.values()
        ]
        self._key = cache.key_for("settled", repr((rules, frame, sorted(roster.folders))))
        self._records = self._still_true(json.loads(cache.recall(self._key) or b"{}"))

    def is_open(self, found: Found) -> bool:
        return found.listing.span.file not in self._records

    def _file_of(self, name: str) -> str:
        listing = self._roster.registry.items.get(name)
        return listing.span.file if listing and listing.span.file in self._keys else ""

    def _still_true(self, records: dict[str, _Record]) -> dict[str, _Record]:
        users = defaultdict(list)
        changed = [file for file in self._keys if file not in records]
        for file, (key, named) in records.items():
            if self._keys.get(file) != key or any(
                self._file_of(n) != to for n, to in named.items()
            ):
                changed.append(file)
            for target in named.values():
                users[target].append(file)
        for file in changed:
            records.pop(file, None)
            changed += users.pop(file, ())
        return records

    def remember(self, library: Library, diagnostics: Sequence[Diagnostic]) -> None:
        """One error can hide another, so nothing is learnt from a check that finds any."""
        if any(each.severity == "error" for each in diagnostics):
            return
        named: dict[str, dict[str, str]] = defaultdict(dict)
        for each in (each for each in library.mentions if not each.in_sum):
            full = each.written if "/" in each.written else f"{each.pack}/{each.written}"
            named[each.span.file][full] = self._file_of(full)
        warned = {each.span.file for each in diagnostics}
        sound = {
            file: (self._keys[file], named[file])
            for table in library.every(Table)
            if (file := library.files[table.id]) not in warned and file not in self._records
            if not any(row.effects for row in table.rows)
        }
        if sound:
            cache.keep(self._key, json.dumps(self._records | sound).encode())
