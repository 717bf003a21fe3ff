"""The manual's examples are run, and its figures are checked against what they describe."""

import re
import shlex

import pytest

from dreadpress import limits
from dreadpress.analysis.pacing import solve
from dreadpress.diagnostics.phrases import decimal, percent
from workspaces import ROOT

PAGES = sorted((ROOT / "docs").glob("*.md"))


def blocks(page, language):
    return re.findall(rf"```{language}\n(.*?)```", page.read_text(encoding="utf-8"), re.DOTALL)


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_examples_work_and_links_resolve(page, workspace, monkeypatch, tmp_path):
    for text in blocks(page, "yaml"):
        name, _, beside = text.splitlines()[0].removeprefix("# ").partition(", beside ")
        workspace.write("../../" * bool(beside) + name, text)
    assert workspace.diagnostics() == []
    for session in blocks(page, "console"):
        command, _, output = session.partition("\n")
        assert workspace.run(*shlex.split(command)[2:]).stdout == output
    monkeypatch.chdir(tmp_path)
    for script in blocks(page, "python"):
        exec(script, {})
    for target in re.findall(r"\]\((?!https:)([^)#]+)", page.read_text(encoding="utf-8")):
        assert (page.parent / target).exists()


def test_every_limit_is_stated():
    stated = re.findall(r"\| ([\d,]+) \|", (ROOT / "docs/limits.md").read_text(encoding="utf-8"))
    assert sorted(stated) == sorted(f"{v:,}" for name, v in vars(limits).items() if name.isupper())


def test_the_pacing_figures_are_the_solved_ones(bundled):
    text = (ROOT / "docs/library.md").read_text(encoding="utf-8")
    figures = re.findall(r"\| `(\S+/\S+)` \| (\S+) \|", text)
    assert figures
    for style, figure in figures:
        found = solve(bundled.library, bundled.library.items[style])
        chances = map(percent, (found.endings | found.milestones).values())
        assert figure in (*chances, decimal(found.expected_rolls))
