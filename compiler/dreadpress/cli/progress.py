"""One line of a terminal that says what a long command is doing."""

import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager

import click


@contextmanager
def status_line() -> Iterator[Callable[[str], None]]:
    """Each line takes the place of the last, and none is left behind. A log gets none of them."""

    def show(line: str) -> None:
        if sys.stderr.isatty():
            click.echo(f"\r\033[K{line}", err=True, nl=False)

    try:
        yield show
    finally:
        show("")
