"""Keeps what is slow to work out, in the user's cache folder.

An entry's key is a digest of all that went into it, this program included, so it is never out of
date. It is plain data with a checksum, and whatever is wrong with it or with the folder only means
that the work is done again.
"""

import os
import sys
from collections import Counter
from collections.abc import Callable
from contextlib import suppress
from functools import cache
from hashlib import sha256
from pathlib import Path
from secrets import token_hex

from platformdirs import user_cache_path

from dreadpress import bundled

SIZE = 512 * 2**20
# Each shelf keeps to its own share, so that no run has to look through the whole cache.
_SHELVES = 16
# What an entry counts as at least, which bounds how many there can be.
_SMALLEST = 16 * 2**10
# The bytes that this process may still put on each shelf before it looks at that shelf's size.
_allowance: Counter[Path] = Counter()


def folder() -> Path:
    return Path(os.environ.get("DREADPRESS_CACHE") or user_cache_path("dreadpress", False))


def key_for(*parts: str | bytes) -> str:
    digest = sha256(_program())
    for part in parts:
        data = part.encode(errors="surrogatepass") if isinstance(part, str) else part
        digest.update(b"%d:" % len(data) + data)
    return digest.hexdigest()


def remembered(key: str, make: Callable[[], bytes]) -> bytes:
    if (data := recall(key)) is None:
        keep(key, data := make())
    return data


def recall(key: str) -> bytes | None:
    with suppress(OSError):
        stored = (path := _place(key)).read_bytes()
        if stored[:32] == _checksum(key, data := stored[32:]):
            with suppress(OSError):
                path.touch()
            return data
    return None


def keep(key: str, data: bytes) -> None:
    path = _place(key)
    aside = path.with_name(f"{key}.{token_hex(4)}")
    with suppress(OSError):
        if not path.parent.is_dir():
            for each in (folder(), path.parent):  # they hold the GM's secrets
                each.mkdir(mode=0o700, parents=True, exist_ok=True)
        try:
            aside.write_bytes(_checksum(key, data) + data)
            aside.replace(path)
        except OSError:
            aside.unlink()
        _allowance[path.parent] -= max(len(data), _SMALLEST)
        if _allowance[path.parent] < 0:
            _thin_out(path.parent)


def _place(key: str) -> Path:
    return folder() / f"shelf-{int(key[:2], 16) % _SHELVES}" / key


def _checksum(key: str, data: bytes) -> bytes:
    return sha256(key.encode() + data).digest()


def _thin_out(shelf: Path) -> None:
    """Drop what has gone unused longest, and leave room for this process's next allowance."""
    share = SIZE // _SHELVES
    _allowance[shelf], entries = share // 8, []
    for path in shelf.iterdir():
        with suppress(FileNotFoundError):  # another run is doing the same
            entries.append((path.stat(), path))
    room = share - _allowance[shelf]
    for status, path in sorted(entries, key=lambda entry: -entry[0].st_mtime_ns):
        room -= max(status.st_size, _SMALLEST)
        if room < 0:
            path.unlink(missing_ok=True)


@cache
def _program() -> bytes:
    """The code and schemas themselves, since every commit has the same version number."""
    digest = sha256(sys.version.encode())
    sources = [*bundled.PACKAGE.rglob("*.py"), *bundled.PACKAGE.glob("diagnostics/codes/*")]
    for path in (*sorted(sources, key=str), *sorted(bundled.SCHEMAS.iterdir())):
        digest.update(path.read_bytes())
    # These folders are named for each installed library and its version.
    installed = {path.name for each in sys.path for path in Path(each).glob("*.dist-info")}
    digest.update(repr(sorted(installed)).encode())
    return digest.digest()
