import os
import sys
from contextlib import contextmanager

import pytest

from dreadpress.cli import progress
from dreadpress.cli.progress import status_line

pytestmark = pytest.mark.skipif(os.name != "posix", reason="it needs a pseudo-terminal")


@contextmanager
def terminal(monkeypatch):
    """Gives a function that reads the terminal until some words have been drawn."""
    screen, device = os.openpty()

    def until(words):
        drawn = b""
        while words.encode() not in drawn:
            drawn += os.read(screen, 1)
        return drawn.decode()

    with os.fdopen(device, "w") as stream, monkeypatch.context() as patch:
        patch.setattr(sys, "stderr", stream)
        yield until
    os.close(screen)


def test_the_line_is_drawn_again_with_no_news_and_then_wiped(monkeypatch, capsys):
    monkeypatch.setattr(progress, "PAUSE", 0.01)
    with terminal(monkeypatch) as until:
        with status_line("Reading") as show:
            assert until(" s").startswith("\rReading... ")
            assert until(" s").startswith("\rReading... ")
            show("x" * 200)
            until("\rx")
            assert len(until(" s")) == 78
        print("Done", file=sys.stderr)
        assert until("Done").endswith(f"\r{' ' * 79}\rDone")
    assert capsys.readouterr().out == ""


def test_a_quick_job_draws_nothing(monkeypatch):
    monkeypatch.setattr(progress, "PAUSE", 600)
    with terminal(monkeypatch) as until:
        with status_line("Reading") as show:
            show("Checking")
        print("Done", file=sys.stderr)
        assert until("Done") == "Done"
