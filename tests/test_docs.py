"""The manual's examples are run, and its figures are checked against what they describe."""

import re
import shlex
import shutil
import subprocess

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


@pytest.mark.skipif(not shutil.which("node"), reason="Node.js is not installed")
def test_the_javascript_consumer_rolls_through_an_alias_and_a_draw(workspace, tmp_path):
    workspace.table("aliases: [old]\nrows: [{name: Door, text: It hides *<draw u>*.}]")
    workspace.table("rows: [rats, moths]", name="u")
    workspace.build("json")
    (script := tmp_path / "roll.mjs").write_text(*blocks(ROOT / "docs/outputs.md", "js"))
    said = subprocess.check_output(["node", script, workspace.root / "build/gm/json", "house/old"])
    assert said in (b"Door: It hides rats.\n", b"Door: It hides moths.\n")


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
