"""What a writer may put in any scenario: sections, stats and tables."""

import pytest

from dreadpress.compilation.compile import compile_workspace
from dreadpress.language.prose import DiceTag, flatten, tags
from samples.salt_house import FILE, ID, RUMOURS, changed

HEAD = "title: S\nauthors: [Me]\nwarnings: []\npitch: P.\n"


def outline(workspace, edition):
    workspace.build("json")
    [scenario] = workspace.data(edition)["scenarios"]
    return [(each["level"], each["heading"]) for each in scenario["sections"]]


def test_sections_nest_in_order_and_parts_that_are_not_shown_follow(salt):
    assert outline(salt, "gm") == [
        (1, "The job"),
        (1, "What is going on"),
        (2, "The bargain"),
        (2, "Common knowledge"),
        (1, "Clocks"),
        (1, "Places"),
        (1, "Cast"),
        (1, "Maps"),
        (1, "Clues"),
        (1, "Revelations"),
        (1, "Tables"),
    ]


def test_a_players_section_inside_the_gms_tells_nothing_of_it(salt):
    assert outline(salt, "player") == [(1, "The job"), (1, "Common knowledge")]
    assert b"going on" not in b"".join(salt.built("player").values())


def test_audience_is_inherited_by_sections_and_not_by_a_part_that_is_shown(workspace):
    workspace.write("scenarios/s.yaml", HEAD + """\
sections:
  - heading: A
    audience: players
    sections:
      - {heading: B, text: b}
      - {heading: C, audience: gm, sections: [{heading: D, text: d}]}
      - {show: npcs, heading: Villains}
npcs: [{name: Crake}]
""")  # fmt: skip
    assert outline(workspace, "player") == [(1, "A"), (2, "B")]
    assert outline(workspace, "gm") == [(1, "A"), (2, "B"), (2, "C"), (3, "D"), (2, "Villains")]


def test_a_scenario_that_is_the_gms_keeps_its_sections_and_tables_from_players(salt):
    table = "    title: What"
    salt.write(FILE, "audience: gm\n" + changed(table, f"    audience: players\n{table}"))
    salt.build("json")
    assert (salt.data("player")["scenarios"], salt.data("player")["tables"]) == ([], [])


@pytest.mark.parametrize(
    ("stat", "dice"),
    [
        ("d6", ["d6"]),
        ("2d6+1 or D20", ["2d6+1", "D20"]),
        ("d6+d4", ["d6+d4"]),
        ("1/1d6 Sanity", ["1d6"]),
        ("'**d8**, and <2d4>'", ["d8", "2d4"]),
        ("d6 + 10%", ["d6"]),
        ("'`d6` [rules](https://example.org/d6)'", []),
        ("0d6, 3D glasses, Ward6", []),
    ],
)
def test_dice_in_a_stat_roll_with_no_brackets(salt, stat, dice):
    salt.write(FILE, changed("{Health: 6, Salt rake: d6 and <draw smells>}", f"\n      X: {stat}"))
    compilation = compile_workspace(salt.root)
    assert compilation.diagnostics == ()
    [entry] = compilation.library.items[ID].sections["npcs"].entries
    [[line]] = (each.lines for each in entry.details.values())
    assert [each.written for each in tags(line) if isinstance(each, DiceTag)] == dice
    assert not stat[0].isalnum() or flatten(line) == stat


def test_a_mistake_after_dice_in_a_stat_is_marked_where_it_is(salt):
    salt.write(FILE, text := changed("d6 and <draw smells>", "d6 and <draw smels>"))
    found = salt.only("unknown-id")
    assert text.splitlines()[found["line"] - 1][found["column"] - 1 :] == "<draw smels>}"


@pytest.mark.parametrize(
    ("table", "code"),
    [
        ("dice: d6, rows: {1-2: a, 4-6: b}", "gap"),
        ("dice: d6, rows: {1-4: a, 4-6: b}", "overlap"),
        ("rows: [<draw t>, <draw t> too]", "endless-draws"),
        ("rows: [a, <draw nope>]", "unknown-id"),
        ("audience: players, rows: [a, <draw smells>]", "leaked-secret"),
    ],
)
def test_a_table_in_a_scenario_is_checked_as_any_is(salt, table, code):
    salt.write("scenarios/s.yaml", HEAD + f"tables:\n  - {{id: t, title: T, {table}}}\n")
    assert salt.only(code)["line"] == 6


def test_its_own_table_wins_over_a_file_of_that_name_and_is_known_only_there(salt):
    salt.table("rows: [a, b]", name="rumours")
    salt.build("json")
    assert "house/rumours" not in salt.data()["scenarios"][0]["uses"]
    assert RUMOURS in salt.data()["scenarios"][0]["uses"]
    salt.table("rows: [a, <draw salt--rumours>]")
    assert "known only there" in salt.only("unknown-id")["hint"]
