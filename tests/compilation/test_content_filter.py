from fractions import Fraction

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from helpers.workspaces import NIGHT_FERRY

REAL = {"d4", "d6", "d8", "d10", "d12", "d20", "d66", "d100", "d666", "d1000"}
SPIDER = "{text: A spider, warnings: [spiders]}"


def without(workspace, *warnings):
    told = workspace.build("json", "html", more=[f"--without={each}" for each in warnings]).stdout
    return told, {table["id"]: table for table in workspace.data()["tables"]}


def test_rows_go_and_the_rest_are_re_ranged(workspace):
    workspace.table(f"rows: [a, b, {SPIDER}, c, d, e]")
    told, tables = without(workspace, "arachnophobia")
    assert "Re-ranged house/t on d10, without 1 row (3)." in told
    assert [(r["id"], r["min"], r["max"]) for r in tables["house/t"]["rows"]][1:3] == [
        ("2", 3, 4),
        ("4", 5, 6),
    ]
    assert not any(b"spider" in data for data in workspace.built().values())


@settings(max_examples=25, suppress_health_check=[HealthCheck.function_scoped_fixture])
@given(st.lists(st.integers(1, 4), min_size=1, max_size=40))
def test_any_rows_left_fill_real_dice_near_their_old_shares(workspace, weights):
    workspace.table(
        f"rows: [{SPIDER}, " + ", ".join(f"{{text: x, weight: {w}}}" for w in weights) + "]"
    )
    workspace.build("json", more=["--without=spiders"])
    [table] = workspace.data()["tables"]
    chances = [Fraction(row["probability"]) for row in table["rows"]]
    assert table["dice"] in REAL and sum(chances) == 1
    for chance, weight in zip(chances, weights, strict=True):
        assert abs(chance / Fraction(weight, sum(weights)) - 1) <= Fraction(1, 6)


def test_roll_twice_still_ignores_itself(workspace):
    workspace.table(f"rows: [a, {SPIDER}, b, c, {{again: {{times: 2, ignoring: 5}}}}]")
    last = without(workspace, "spiders")[1]["house/t"]["rows"][-1]
    assert (last["min"], last["again"]["ignoring"]) == (4, [{"min": 4, "max": 4}])


def test_dice_over_a_track_are_kept(workspace):
    workspace.require("madness")
    workspace.table(f"dice: d6 + strain\nrows: {{1-4: a, 5-9: {SPIDER}, 10+: b}}")
    table = without(workspace, "spiders")[1]["house/t"]
    assert [(row["min"], row["max"]) for row in table["rows"]] == [(1, 4), (5, 18)]


def test_a_table_with_nothing_left_takes_the_rows_that_draw_it(workspace):
    workspace.table(f"rows: [{SPIDER}]", name="webs", title="Webs")
    workspace.table("rows: [<draw webs>, See <see webs>., b]")
    _, tables = without(workspace, "spiders")
    assert list(tables) == ["house/t"]
    assert [row["text"] for row in tables["house/t"]["rows"]] == ["See Webs (left out).", "b"]


@pytest.mark.parametrize(("warning", "scenarios"), [("drowning", 0), ("spiders", 1)])
def test_a_scenario_goes_only_for_warnings_of_its_own(workspace, warning, scenarios):
    workspace.require("quietus")
    workspace.table(f"rows: [{SPIDER}, a]")
    workspace.write("scenarios/s.yaml", NIGHT_FERRY + "last_shot: <draw t>\n")
    workspace.build("json", "html")
    without(workspace, warning)
    found = workspace.data("player")["scenarios"]
    assert len(found) == scenarios and not any(warning in each["warnings"] for each in found)
    assert ("player/html/packs/house/s.html" in workspace.built()) == bool(scenarios)


def test_a_table_that_the_rules_roll_on_is_emptied_and_not_removed(workspace):
    workspace.table("audience: players\nwarnings: [spiders]\nrows: [Eight legs, Eight eyes]")
    workspace.write("game.yaml", "rolls: {dare: {after: draw t}}")
    told, tables = without(workspace, "spiders")
    assert "Emptied house/t" in told and [
        row["probability"] for row in tables["house/t"]["rows"]
    ] == ["1"]


def test_a_misspelt_warning_is_refused(workspace):
    assert "`spiders`" in workspace.build("json", more=["--without=spidres"], status=2).stderr


def test_player_files_of_other_formats_do_not_keep_what_is_left_out(workspace):
    workspace.table("audience: players\nrows: [{text: Zebra legs, warnings: [spiders]}, A, B]")
    workspace.build("html", "json")
    workspace.build("json", more=["--without", "spiders"])
    assert [name for name, data in workspace.built("player").items() if b"Zebra" in data] == []


@pytest.mark.parametrize(
    ("about", "last", "other"),
    [
        ("description: On a 6, stop.", "Silence", "a"),
        ("", "Silence. If you roll a six again, stop.", "a"),
        ("", "Silence", "Use <see t>, and stop on a 6."),
    ],
)
def test_numbers_that_text_refers_to_are_kept(workspace, about, last, other):
    rows = f"  1-3: Dust\n  4-5: {{name: Webs, warnings: [spiders]}}\n  6: {last}\n"
    workspace.table(f"{about}\ndice: d6\nrows:\n{rows}")
    workspace.table(f"rows:\n  - {other}\n  - b", name="u")
    assert "Kept the numbers" in workspace.build("json", more=["--without=spiders"]).stdout
    table = workspace.data()["tables"][0]
    assert [(row["min"], row["max"], row["text"]) for row in table["rows"]] == [
        (1, 3, "Dust"),
        (4, 5, "Roll again, ignoring 4–5."),
        (6, 6, last),
    ]
    assert table["dice"] == "d6" and "webs" not in str(table).lower()
