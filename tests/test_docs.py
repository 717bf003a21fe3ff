"""The manual's examples are run, and its figures are checked against what they describe."""

import re
import runpy
import shlex
from pathlib import Path

import pytest
from click.testing import CliRunner

from dreadpress import limits
from dreadpress.analysis.pacing import solve
from dreadpress.cli import main
from dreadpress.diagnostics import Report
from dreadpress.diagnostics.phrases import decimal, percent
from dreadpress.loading.discover.workspace import FOLDERS, SINGLE_FILES
from dreadpress.loading.validate.schemas import example_in, schema_for
from dreadpress.loading.validate.validation import validate
from dreadpress.source.reader import read_text
from helpers.manuals import follow
from helpers.workspaces import ROOT, Workspace

PAGES = sorted((ROOT / "docs").glob("*.md"))


@pytest.mark.slow
@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_every_example_works(page, workspace, monkeypatch):
    monkeypatch.chdir(workspace.root)
    follow(page)
    assert Workspace(Path.cwd()).diagnostics() == []


@pytest.mark.slow
def test_the_readmes_first_commands_work(nowhere, monkeypatch):
    monkeypatch.chdir(nowhere.root)
    lines = re.findall(r"(?m)^dreadpress (.*?)(?: +#.*)?$", (ROOT / "README.md").read_text("utf-8"))
    assert lines[0] == "init demo"
    for line in (line for line in lines if "serve" not in line):
        assert CliRunner().invoke(main, shlex.split(line)).exit_code == 0, line


def test_every_link_leads_to_a_page_and_a_heading():
    for page in (*ROOT.glob("*.md"), *ROOT.glob("docs/**/*.md")):
        text = re.sub(r"(?s)```.*?```|`[^`]*`", "", page.read_text("utf-8"))
        for name, heading in re.findall(r"\]\((?!https:)([^)#]*)#?([^)]*)\)", text):
            target = page.parent / name if name else page
            assert target.exists(), (page, name)
            titles = re.findall(r"(?m)^#+ (.*)", target.read_text("utf-8")) if heading else [""]
            assert heading in [
                re.sub(r"[^\w -]", "", t.lower()).replace(" ", "-") for t in titles
            ], (page, heading)


def test_the_reference_is_as_make_docs_writes_it():
    made = runpy.run_path(ROOT / "scripts/reference_pages.py")["pages"]()
    assert made == {path.name: path.read_text("utf-8") for path in ROOT.glob("docs/reference/*")}


def test_every_example_in_a_schema_meets_that_schema():
    waiting, seen, tried = (
        [schema_for(kind) for kind in (*FOLDERS.values(), *SINGLE_FILES, "theme")],
        set(),
        0,
    )
    for each in waiting:
        if isinstance(each, dict | list) and id(each) not in seen:
            seen.add(id(each))
            waiting += each.values() if isinstance(each, dict) else each
            if isinstance(each, dict) and isinstance(each.get("examples"), list):
                root = read_text(f"key: {example_in(each)}", "example", report := Report())
                validate(root, {"properties": {"key": each}}, report)
                assert report.diagnostics == (), each["examples"]
                tried += 1
    assert tried > 50


def test_every_limit_is_stated():
    stated = re.findall(r"\| ([\d,]+) \|", (ROOT / "docs/limits.md").read_text(encoding="utf-8"))
    assert sorted(stated) == sorted(f"{v:,}" for name, v in vars(limits).items() if name.isupper())


@pytest.mark.slow
def test_the_pacing_figures_are_the_solved_ones(bundled):
    text = (ROOT / "docs/library.md").read_text(encoding="utf-8")
    figures = re.findall(r"\| `(\S+/\S+)` \| (\S+) \|", text)
    assert figures
    for style, figure in figures:
        found = solve(bundled.library, bundled.library.items[style])
        chances = map(percent, (found.endings | found.milestones).values())
        assert figure in (*chances, decimal(found.expected_rolls))
