"""The files and the paste that an import reads."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import BinaryIO

from dreadpress import limits
from dreadpress.loading.discover.names import composed
from dreadpress.source.text import bytes_of

PASTE = "-"


@dataclass(frozen=True)
class Source:
    """`name` is for diagnostics, and `stem` is a title for what has none."""

    name: str
    stem: str
    place: Path | BinaryIO

    @property
    def folder(self) -> Path | None:
        return self.place.parent if isinstance(self.place, Path) else None

    def read(self) -> bytes:
        """No more than it takes to see that the largest kind of file is past its limit."""
        return bytes_of(self.place, limits.OFFICE_BYTES + 1)


def sources_named(names: Sequence[str], paste: BinaryIO, title_of_paste: str) -> list[Source]:
    return [
        Source("paste", title_of_paste, paste)
        if name == PASTE
        else Source(name, composed(Path(name).stem.encode(errors="replace").decode()), Path(name))
        for name in dict.fromkeys(names)
    ]
