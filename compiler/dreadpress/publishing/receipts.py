"""Knows a build that would change nothing, so that no page need be composed to find that out.

A receipt is kept in the cache. It holds only for the same input and the same files on disk.
"""

import json
from collections.abc import Iterator, Sequence
from dataclasses import astuple, dataclass
from functools import cache as once
from pathlib import Path

from dreadpress import bundled, cache
from dreadpress.compilation.compile import Compilation
from dreadpress.publishing import ledger
from dreadpress.publishing.indexing import FRONT_PAGES
from dreadpress.publishing.publish import earlier_files, hash_of


@dataclass(frozen=True)
class Receipt:
    """What the same build would say again."""

    unchanged: Sequence[str]
    changes: Sequence[str]
    notes: Sequence[str]


class Receipts:
    def __init__(self, compilation: Compilation, request: object, out: Path) -> None:
        asked = repr((request, out.absolute()))
        self._key = cache.key_for("receipt", _templates(), asked, *_input(compilation))
        self._out = out

    def find(self) -> Receipt | None:
        """After an edit there is none, and then no built file is read."""
        if not (stored := cache.recall(self._key)):
            return None
        files, *said = json.loads(stored)
        return Receipt(*said) if files == self._files() else None

    def keep(self, receipt: Receipt) -> None:
        cache.keep(self._key, json.dumps([self._files(), *astuple(receipt)]).encode())

    def _files(self) -> str:
        paths = (ledger.NAME, *FRONT_PAGES.values(), *earlier_files(self._out))
        return cache.key_for(repr([(path, hash_of(self._out / path)) for path in paths]))


def _input(compilation: Compilation) -> Iterator[str]:
    """All that was read, as it was when it was read. A picture's or a font's name is a digest."""
    library = compilation.library
    yield from map(repr, library.sources.values())
    yield from (repr(each.theme) for each in library.items.values())
    yield repr([(pack.id, pack.own, pack.theme) for pack in library.packs.values()])
    yield repr((library.theme, library.pictures, sorted(compilation.drafts)))
    yield repr(sorted(library.unsolved))


@once
def _templates() -> str:
    files = sorted(path for path in bundled.TEMPLATES.rglob("*") if path.is_file())
    return cache.key_for(*(path.read_bytes() for path in files))
