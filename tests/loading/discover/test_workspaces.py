import json

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st
from jsonschema import Draft7Validator

from helpers.workspaces import NIGHT_FERRY, PACK, ROOT, Workspace


@pytest.mark.parametrize("path", sorted((ROOT / "schemas").glob("*.json")), ids=lambda p: p.name)
def test_each_schema_is_valid_and_describes_itself(path):
    schema = json.loads(path.read_bytes())
    Draft7Validator.check_schema(schema)
    assert schema["description"]


def test_the_workspace_is_found_from_below(workspace):
    workspace.table("rows: [a]")
    assert Workspace(workspace.root / "content/house/tables").rolled("t")["text"] == "a"


def test_with_no_workspace_the_bundled_packs_are_used(nowhere):
    assert "Kleptomania" in nowhere.rolled("madness/manias", "--dice", "1")["text"]


def test_a_bundled_pack_can_be_rolled_without_being_required(workspace):
    assert "Kleptomania" in workspace.rolled("madness/manias", "--dice", "1")["text"]


def test_a_workspace_pack_replaces_the_bundled_one(workspace):
    workspace.write("pack.yaml", PACK, pack="madness")
    workspace.write("tables/manias.yaml", "title: Mine\nrows: [Mine]", pack="madness")
    assert workspace.rolled("madness/manias")["text"] == "Mine"


def test_an_alias_keeps_an_old_id_alive(workspace):
    workspace.table("aliases: [old]\nrows: [a]")
    workspace.table("rows: [<draw old>]", name="u")
    assert workspace.rolled("house/old")["text"] == workspace.rolled("u")["text"] == "a"


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("madness/t.yaml", "title: M\nrows: [{name: A, lasts: a day}]"),
        ("tables/t.yml", "title: T\nrows: [a]"),
        ("madness/T.yaml", "title: M\nrows: [{name: A, lasts: a day}]"),
        ("glossary.yaml", "terms: {t: A word.}"),
        ("game.yaml", "rolls: {t: {result: d6}}"),
        ("tables/u.yaml", "title: U\naliases: [t]\nrows: [a]"),
    ],
)
def test_one_namespace(workspace, name, text):
    workspace.table("rows: [a]")
    workspace.write(name, text)
    workspace.only("duplicate-id")


@pytest.mark.parametrize(
    ("name", "code", "hint"),
    [
        ("table/t.yaml", "stray-file", "`tables`"),
        ("glosary.yaml", "stray-file", "`glossary.yaml`"),
        ("tables/t.yaml.txt", "stray-file", "t.yaml"),
        ("tables/Locked doors.yaml", "bad-id", "`locked-doors`"),
        ("tables/con.yaml", "bad-id", "`the-con`"),
    ],
)
def test_a_file_in_the_wrong_place_is_not_passed_over(workspace, name, code, hint):
    workspace.write(name, "title: T\nrows: [a]")
    assert hint in workspace.only(code)["hint"]


def test_a_missing_pack_file_is_one_mistake(workspace):
    (workspace.root / "content/house/pack.yaml").unlink()
    workspace.table("rows: [<see madness/blind>]")
    workspace.only("missing-pack")


def test_a_link_out_of_the_pack_is_not_followed(workspace, tmp_path):
    (tmp_path / "private.yaml").write_text("password: hunter2")
    workspace.table("rows: [a]").with_name("u.yaml").symlink_to(tmp_path / "private.yaml")
    assert "password" not in str(workspace.only("outside-pack"))


@pytest.mark.parametrize("broken", ["title: [", "", "- a list", "title: B\ndice: 2d-\nrows: [a]"])
def test_a_broken_file_still_has_its_id(workspace, broken):
    workspace.write("tables/b.yaml", broken)
    workspace.table("rows: [<draw b>, plain]")
    assert {each["file"] for each in workspace.diagnostics()} == {"content/house/tables/b.yaml"}
    assert "b.yaml" in workspace.run("roll", "t", status=1).stderr


def test_a_mistake_elsewhere_does_not_stop_a_roll(workspace):
    workspace.write("tables/b.yaml", "title: [")
    workspace.table("rows: [a]")
    assert workspace.rolled("t")["text"] == "a"


@pytest.mark.parametrize(
    ("before", "after", "code", "words"),
    [
        ("game: quietus", "game: quietis", "unknown-id", "`quietus`"),
        ("yesterday:", "yesterdy:", "unknown-key", "`yesterday`"),
        ("warnings: [drowning, grief]\n", "", "missing-key", "[]"),
        ("warnings: [drowning, grief]", "warnings:", "empty-value", "warnings: []"),
        (
            "warnings: [drowning, grief]",
            "warnings: drowning, grief",
            "wrong-shape",
            "[drowning, grief]",
        ),
        ("    fear: That he never asked for her.\n", "", "missing-key", "frightens"),
        ("character: Mirel Varga", "character: Miriel Varga", "unknown-id", "`Mirel Varga`"),
        ("anxiety: 2", "anxiety: two", "wrong-shape", "always 2"),
    ],
)
def test_a_scenario_is_held_to_its_games_sections(workspace, before, after, code, words):
    workspace.require("quietus")
    workspace.write("scenarios/s.yaml", NIGHT_FERRY.replace(before, after, 1))
    assert words in workspace.only(code)["hint"]


def test_an_unknown_id_suggests_the_same_name_in_a_required_pack(workspace):
    workspace.require("madness")
    workspace.table("rows: [<see stupified>]")
    assert "`madness/stupefied`" in workspace.only("unknown-id")["hint"]


SAMPLES = [
    "content/quietus/scenarios/the-night-ferry.yaml",
    "content/madness/madness/sustained.yaml",
    "content/quietus/tables/what-was-lost.yaml",
    "content/quietus/pack.yaml",
    "tests/games/lantern/game.yaml",
]
DAMAGE = [
    "",
    "[]",
    "{}",
    "[a]",
    "{a: b}",
    "0",
    "-1",
    "no",
    "x",
    "<draw s>",
    "1/0",
    "d6",
    "99999999999999",
]


@pytest.mark.slow
@settings(max_examples=120, suppress_health_check=[HealthCheck.function_scoped_fixture])
@given(st.data())
def test_no_damage_to_a_file_gives_a_traceback(workspace, data):
    sample = data.draw(st.sampled_from(SAMPLES))
    lines = (ROOT / sample).read_text(encoding="utf-8").splitlines()
    at = data.draw(st.integers(0, len(lines) - 1))
    head, colon, _ = lines[at].partition(":")
    lines[at] = data.draw(
        st.sampled_from(["", lines[at][1:], *(f"{head}{colon} {d}" for d in DAMAGE)])
    )
    workspace.write("pack.yaml", PACK + ("requires: [quietus]\n" if "ferry" in sample else ""))
    path = workspace.write(
        "/".join(sample.split("/")[2:]).removeprefix("lantern/"), "\n".join(lines).encode()
    )
    try:
        assert workspace.run("build", "--format=json", "--format=html", status=None).exit_code in (
            0,
            1,
        )
    finally:
        path.unlink()
