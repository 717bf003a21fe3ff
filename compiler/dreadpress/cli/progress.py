"""One line of a terminal that says what a long command is doing, and for how long it has run."""

import os
import sys
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from threading import Event, Thread

# The seconds before the line is first drawn, which a quick command never reaches, and between.
PAUSE = 0.3


@contextmanager
def status_line(doing: str = "") -> Iterator[Callable[[str], None]]:
    """Gives a function that changes the line. Print nothing else within it.

    No line is left behind, and a log gets none.
    """
    start, done = time.monotonic(), Event()

    def show(line: str) -> None:
        nonlocal doing
        doing = line

    def draw() -> None:
        width = 0
        while not done.wait(PAUSE):
            if doing:
                seconds = f"... {time.monotonic() - start:.0f} s"
                room = (os.get_terminal_size(sys.stderr.fileno()).columns or 80) - 1
                line = doing[: room - len(seconds)] + seconds
                _write(line.ljust(width))
                width = len(line)
        if width:
            _write(" " * width + "\r")

    if not sys.stderr.isatty():
        yield show
        return
    drawing = Thread(target=draw, daemon=True)
    drawing.start()
    try:
        yield show
    finally:
        done.set()
        drawing.join()


def _write(line: str) -> None:
    """Past the stream's buffer, whose lock a worker that is forked meanwhile would inherit."""
    os.write(sys.stderr.fileno(), f"\r{line}".encode(errors="replace"))
