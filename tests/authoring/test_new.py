import json
import re
from itertools import count

import pytest

from helpers.slow_cases import slow_except
from helpers.workspaces import PACK, QUICKLY, ROOT, Workspace
from samples.salt_house import MAP

GAMES = sorted(path.parent.name for path in ROOT.glob("content/*/game.yaml"))


@pytest.mark.parametrize("game", slow_except(GAMES, "quietus"))
def test_every_skeleton_builds_at_once_with_or_without_its_options(workspace, game):
    for kind in ("scenario", "horror"):
        workspace.run("new", kind, f"house/{kind}", "--game", game)
        text = workspace.read(f"{kind}s/{kind}.yaml")
        workspace.write(
            f"{kind}s/full-{kind}.yaml",
            re.sub(r"(?m)^( *)# ( *(?:- |[a-z_]+:(?: \[?TODO|$)))", r"\1\2", text),
        )
    assert f"requires: [{game}]" in workspace.read("pack.yaml")
    workspace.build("html", "json")
    workspace.build("pdf", more=[QUICKLY, "house/full-scenario", "house/full-horror"])
    assert "TODO" in " ".join(workspace.pages("gm/pdf/house/full-scenario.pdf"))


@pytest.mark.slow
def test_with_no_game_a_draft_builds_and_needs_only_its_words(workspace):
    assert "any system" in workspace.run("new", "scenario", "mill").stdout
    workspace.run("new", "horror", "miller", "--system", "Cairn: 2e")
    assert workspace.read("pack.yaml") == PACK
    assert set(workspace.codes()) == {"placeholder"}
    workspace.build(more=[QUICKLY])

    workspace.write("images/map.svg", MAP)
    for name in ("scenarios/mill.yaml", "horrors/miller.yaml"):
        text = re.sub(r"(?m)^# (maps:|  .*)", r"\1", workspace.read(name)).replace(".png", ".svg")
        words = (f"Words of the {each}th kind" for each in count(4))
        text = text.replace("[TODO]", "[]")
        workspace.write(name, re.sub("TODO", lambda _, words=words: next(words), text))
    assert workspace.diagnostics() == []
    assert "Cairn: 2e" in workspace.run("show", "miller").stdout
    assert "Maps" in workspace.run("show", "mill").stdout


def test_a_pack_for_one_game_drafts_for_it_until_it_has_a_scenario_for_none(workspace):
    workspace.require("quietus")
    assert "for quietus" in workspace.run("new", "scenario", "a").stdout
    workspace.run("new", "scenario", "b", "--system", "Any system")
    workspace.run("new", "scenario", "c")
    games = [re.findall(r"(?m)^game: (.*)", workspace.read(f"scenarios/{n}.yaml")) for n in "abc"]
    assert games == [["quietus"], [], []]


def test_init_shows_a_scenario_of_each_kind(nowhere):
    nowhere.run("init", "demo")
    demo = Workspace(nowhere.root / "demo")
    assert "No mistakes" in demo.run("check", "--strict").stdout
    demo.build("json")
    scenarios = demo.data(pack="demo")["scenarios"]
    assert {(each["game"], each["system"]) for each in scenarios} == {
        ("quietus", ""),
        ("", "Any system"),
    }


@pytest.mark.slow
def test_every_other_kind_builds_in_a_pack_that_is_made_for_it(workspace):
    for kind in ("table", "madness", "mutation", "packet"):
        workspace.run("new", kind, f"crypt/{kind}")
    assert set(workspace.codes()) == {"placeholder"}
    workspace.build(more=[QUICKLY])
    assert len(workspace.data(pack="crypt")["tables"]) == 3


def test_the_prompts_are_the_games_own(workspace):
    workspace.write(
        "game.yaml",
        "scenario:\n  sections:\n    road: {required: true, audience: players, prompt: Where it goes.}\n",
    )
    workspace.run("new", "scenario", "the-moor")
    text = workspace.read("scenarios/the-moor.yaml")
    assert "# ROAD. Where it goes. Players see this.\nroad: TODO\n" in text
    assert "title: The moor\ngame: house\nauthors: [Me]\n" in text


def test_placeholders_warn_and_are_errors_under_strict(workspace):
    workspace.table("rows: [TODO, It waits TODO, TODO EL MUNDO, Todo]")
    assert [(d["code"], d["severity"], d["column"]) for d in workspace.diagnostics()] == [
        ("placeholder", "warning", 8),
        ("placeholder", "warning", 23),
    ]
    strict = json.loads(workspace.run("check", "--strict", "--format=json", status=1).stdout)
    assert {each["severity"] for each in strict["diagnostics"]} == {"error"}
    assert "Nothing was written" in workspace.build("json", more=["--strict"], status=1).stderr


def test_a_games_rules_only_warn_until_the_last_placeholder_goes(workspace):
    workspace.write(
        "game.yaml",
        "scenario:\n  sections: {pace: {type: number}}\n  checks: [{must: pace < 4, message: too fast}]\n",
    )
    workspace.write(
        "scenarios/s.yaml",
        "title: S\ngame: house\nauthors: [Me]\nwarnings: []\npitch: TODO\npace: 9\n",
    )
    assert "warning [game-rule]" in workspace.run("check").stdout
    workspace.edit("scenarios/s.yaml", "TODO", "Run.")
    assert "error [game-rule]" in workspace.run("check", status=1).stdout


@pytest.mark.parametrize(
    ("arguments", "said"),
    [
        ("table house/T", "already"),
        ("scenario house/s --game quietus --system Any", "not both"),
        ("table house/u --system Any", "only for a scenario"),
        ("scenario house/s --game mothership", "`--system`"),
        ("scenario house/s --game quietos", "`quietus`"),
        ("table quietus/t", "would hide"),
        ("table House/u", "would hide"),
        ("table house/../u", "cannot be an id"),
        ("table u", "which pack"),
    ],
)
def test_what_cannot_be_made_changes_nothing(workspace, arguments, said):
    workspace.table("rows: [a]")
    workspace.write("pack.yaml", PACK, "barn")
    before = workspace.sources()
    result = workspace.run("new", *arguments.split(), status=None)
    assert result.exit_code and said in result.stderr
    assert workspace.sources() == before


@pytest.mark.parametrize(
    "command", ["new table a/b", "rename a b", "lint --fix", "review --base main", "schemas"]
)
def test_the_bundled_packs_are_never_changed(nowhere, command):
    assert "no-workspace" in nowhere.run(*command.split(), status=1).stderr
