"""What is remembered while typesetting changes no byte, whatever was typeset before."""

from pathlib import Path

import pytest

from dreadpress.compilation.compile import compile_workspace
from dreadpress.outputs import Request, files_of
from dreadpress.outputs.pdf import printer
from dreadpress.outputs.pdf.patches.shortcuts import Shortcuts
from dreadpress.views.editions import make_edition


@pytest.mark.slow
def test_with_and_without_shortcuts(monkeypatch, new_cache):
    library = compile_workspace(Path(__file__).parents[2] / "reference/workspace").library
    files = files_of("pdf", make_edition(library, "gm"), Request())
    jobs = [each.content for each in files if each.path in ("tales/crossing.pdf", "tales/mill.pdf")]
    quickly = [printer.render(job) for job in jobs]
    assert len(quickly) == 2 and all(each.data for each in quickly)
    new_cache()
    monkeypatch.setattr(Shortcuts, "patches", lambda _: {})
    assert [printer.render(job) for job in jobs] == quickly
