"""Tells whether a player file from an earlier build holds something that is now withheld."""

import re
from dataclasses import dataclass, replace
from functools import cache, cached_property
from hashlib import sha256

from dreadpress.views.pack_shapes import Edition
from dreadpress.views.passages import passages_in

_NAMING = ("id", "title", "name", "alt")


@dataclass(frozen=True)
class Mark:
    """An item when a file was written: hashes of each sentence shown, and one of all the rest."""

    shown: tuple[str, ...]
    hidden: str


def digest(data: bytes | str, length: int = 12) -> str:
    return sha256(data.encode() if isinstance(data, str) else data).hexdigest()[:length]


class Secrecy:
    def __init__(self, gm: Edition, player: Edition) -> None:
        self._gm, self._player = gm, player
        self.mark = cache(self._mark)

    def _mark(self, holder: str) -> Mark:
        shown = _sentences(self._player, holder)
        hidden = _sentences(self._gm, holder) - shown
        return Mark(tuple(sorted(shown)), digest("".join(sorted(hidden))))

    @cached_property
    def _secrets(self) -> set[str]:
        holders = [*self._gm.packs, *self._gm.items]
        shown = {sentence for each in holders for sentence in self.mark(each).shown}
        return {sentence for each in holders for sentence in _sentences(self._gm, each)} - shown

    def is_withheld(self, holder: str, then: Mark) -> bool:
        """Words have left the players' text, and are the GM's now or may be, reworded.

        A plain correction or deletion is no secret, and costs nobody their files.
        """
        now = self.mark(holder)
        lost = set(then.shown) - set(now.shown)
        reworded = holder in self._gm.items and now.hidden != then.hidden
        return bool(lost) and (reworded or not lost.isdisjoint(self._secrets))


def _sentences(edition: Edition, holder: str) -> set[str]:
    pack = edition.packs.get(holder)
    passages = passages_in(replace(pack, items=()) if pack else edition.items.get(holder), _NAMING)
    return {
        digest(each) for passage in passages for each in re.split(r"(?<=[.!?])\s+|\n+", passage)
    }
