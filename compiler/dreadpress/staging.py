"""Files are written aside, and then all put in place at one go."""

import shutil
import signal
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from tempfile import TemporaryDirectory

_PREFIX = ".dreadpress-aside-"
# Seconds. Such a folder lasts only a moment, unless its process was killed.
_ABANDONED = 600


@contextmanager
def folder_aside(parent: Path) -> Iterator[Path]:
    for left in parent.glob(f"{_PREFIX}*"):
        with suppress(OSError):
            if left.lstat().st_mtime < time.time() - _ABANDONED:
                shutil.rmtree(left)
    with TemporaryDirectory(prefix=_PREFIX, dir=parent, ignore_cleanup_errors=True) as folder:
        yield Path(folder)


@contextmanager
def uninterrupted() -> Iterator[None]:
    """Ctrl+C, or a request to stop, takes effect only afterwards."""
    is_main = threading.current_thread() is threading.main_thread()
    held: list[int] = []
    before = {
        each: signal.signal(each, lambda number, _: held.append(number))
        for each in (signal.SIGINT, signal.SIGTERM) * is_main
    }
    try:
        yield
    finally:
        for each, handler in before.items():
            signal.signal(each, handler or signal.SIG_DFL)
        for number in held:
            signal.raise_signal(number)
