import subprocess
import sys

import pytest

from helpers.workspaces import Workspace


@pytest.mark.parametrize("name", ["demo", "My Démo", "quietus", "2024", "con"])
def test_a_new_workspace_is_clean(nowhere, name):
    nowhere.run("init", name)
    assert "No mistakes in 1 pack" in Workspace(nowhere.root / name).run("check", "--strict").stdout


def test_init_replaces_nothing(nowhere):
    (nowhere.root / "README.md").write_text("Mine")
    nowhere.run("init", ".")
    assert (nowhere.root / "README.md").read_text() == "Mine"
    assert "already holds" in nowhere.run("init", ".", status=1).stderr


def test_a_diagnostic_shows_the_line_with_the_place_marked(workspace):
    workspace.table("dice: d4\nrows:\n  1: a\n  3-4: b\n")
    assert workspace.run("lint", status=1).stdout.splitlines()[:4] == [
        "content/house/tables/t.yaml:5:3: error [gap]: there is nothing on 2 (25% of rolls)",
        "  5 |   3-4: b",
        "    |   ^^^",
        "  hint: Add another row, or widen this one to `2-4`.",
    ]


def test_a_file_cannot_command_the_terminal(workspace):
    workspace.table("rows: [a\x1b[2Jb]")
    assert "\x1b" not in workspace.run("lint", status=1).output


@pytest.mark.parametrize(
    "arguments",
    [["roll", "nothing"], ["roll", "t", "--set", "x"], ["roll", "t", "--set", "x=1"], ["roll", "t", "--times", "0"],
     ["roll", "t", "--dice", "six"], ["roll", "t", "--outcome", "x"], ["roll", "t", "--choose", "x"], ["roll", "2d"],
     ["pacing", "t"], ["show", "house"], ["build", "nothing"], ["build", "--format", "doc"], ["list", "nothing"]],
)  # fmt: skip
def test_wrong_usage_exits_with_2(workspace, arguments):
    workspace.table("rows: [a]")
    assert workspace.run(*arguments, status=2).stdout == ""


def test_list_and_show(workspace):
    workspace.table("rows: [Wheeze, Ache]")
    assert workspace.json("list")["items"] == [
        {"id": "house/t", "kind": "table", "title": "Things", "audience": "gm"}
    ]
    assert "1 (50%) Wheeze" in workspace.run("show", "house/t").stdout


def test_odds_have_bars(nowhere):
    assert "  7    1/6   16.7%  ████████████████████████" in nowhere.run("odds", "2d6").stdout


def test_importing_the_package_leaves_the_typesetter_alone():
    script = "import dreadpress, sys; dreadpress.odds('d6'); sys.exit('weasyprint' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", script], check=False).returncode == 0


def test_a_roll_imports_only_what_it_needs():
    script = "import dreadpress, sys; dreadpress.roll('quietus/the-horror'); print(*sys.modules)"
    for _ in range(2):  # the first fills the cache
        loaded = subprocess.check_output([sys.executable, "-c", script], text=True).split()
    slow = {"babel", "jinja2", "jsonschema", "PIL", "rich", "ruamel.yaml", "yaml"}
    ours = ("analysis.pacing", "compilation.checklist", "document", "queries.odds", "views.shapes")
    assert not {*slow, *(f"dreadpress.{each}" for each in ours)} & set(loaded)


def test_files_with_no_slips_need_only_one_yaml_parser(new_cache):
    new_cache()
    script = "import dreadpress, sys; dreadpress.roll('madness/manias'); print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", script], text=True).split()
    assert "yaml" in loaded and "ruamel.yaml" not in loaded


def test_the_package_offers_its_api_without_importing_it_first():
    script = (
        "import dreadpress, sys; assert 'dreadpress.api' not in sys.modules; "
        "from dreadpress import *; assert not hasattr(dreadpress, 'compile_for'); "
        "PrintOptions(press=PressOptions())"
    )
    assert subprocess.run([sys.executable, "-c", script], check=False).returncode == 0


def test_show_gives_the_range_of_a_wide_input(workspace):
    workspace.write("game.yaml", "rolls: {dare: {ask: {skill: {is: 1-20}}, result: d6 + skill}}")
    assert "skill (1–20)" in workspace.run("show", "dare").stdout
