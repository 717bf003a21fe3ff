import pytest


def table(workspace, dice, *ranges, more=""):
    rows = "".join(f"  {each}: Row {n}\n" for n, each in enumerate(ranges))
    workspace.table(f"dice: {dice}\n{more}rows:\n{rows}")


def test_rows_that_cannot_be_rolled(workspace):
    table(workspace, "d2", 0, 1, 2, 3)
    found = workspace.diagnostics()
    assert [(d["code"], d["message"][:21]) for d in found] == [
        ("unreachable-row", "0 can never be rolled"),
        ("unreachable-row", "3 can never be rolled"),
    ]


def test_an_overlap_names_the_result_and_both_rows(workspace):
    table(workspace, "d4", "1-3", "3-4")
    message = workspace.only("overlap")["message"]
    assert "`1-3`" in message and "`3-4`" in message and "have 3 (25%" in message


def test_an_overlap_on_purpose_gives_every_matching_row(workspace):
    table(workspace, "d4", "1-3", "3-4", more="overlap: true\n")
    assert workspace.rolled("t", "--dice", "3")["text"] == "Row 0\nRow 1"
    assert workspace.odds("t") == {"1-3": "3/4", "3-4": "1/2"}


@pytest.mark.parametrize(
    ("dice", "ranges", "missing"),
    [
        ("d4", [1, "3-4"], "2 (25% of rolls)"),
        ("d100", ["1-90"], "91-100 (10% of rolls)"),
        ("d101", range(1, 101), "101 (1% of rolls)"),
        ("d6-2", ["1-4"], "-1 and 0 (33.3% of rolls)"),
        ("2d6", ["2-6", "8-12"], "7 (16.7% of rolls)"),
        ("d66", ["11-35", "42-66"], "36 and 41 (5.6% of rolls)"),
        ("d6!", ["1-5"], "7-"),
    ],
)
def test_a_gap_names_the_results_and_their_odds(workspace, dice, ranges, missing):
    table(workspace, dice, *ranges)
    message = workspace.only("gap")["message"]
    assert message.startswith("there is nothing on " + missing.replace("7-", "7 or more"))


def test_the_hint_for_a_gap_mends_it(workspace):
    table(workspace, "d6-2", "1-4")
    assert "`4 or less`" in workspace.only("gap")["hint"]
    table(workspace, "d6-2", "4 or less")
    assert [(row["min"], row["max"]) for row in workspace.rows()] == [(-1, 4)]


@pytest.mark.parametrize(
    ("dice", "ranges", "expected"),
    [
        ("d6", ["1-5", 6], [(1, 5, "5/6"), (6, 6, "1/6")]),
        ("d100", ["01-90", "91–00"], [(1, 90, "9/10"), (91, 100, "1/10")]),
        ("d66", ["11-36", "41-66"], [(11, 36, "1/2"), (41, 66, "1/2")]),
        ("2d6", ["8 or less", "9+"], [(2, 8, "13/18"), (9, 12, "5/18")]),
        ("d6!", ["1-5", "7-11", "13+"], [(1, 5, "5/6"), (7, 11, "5/36"), (13, None, "1/36")]),
        ("d2!", ["1-99", "101+"], [(1, 99, f"{2**50 - 1}/{2**50}"), (101, None, f"1/{2**50}")]),
    ],
)
def test_ranges_and_odds_agree_in_the_data_pack_and_in_odds(workspace, dice, ranges, expected):
    table(workspace, dice, *ranges)
    assert workspace.diagnostics() == []
    for rows in (workspace.rows(), workspace.json("odds", "t")["outcomes"]):
        assert [(row["min"], row["max"], row["probability"]) for row in rows] == expected


@pytest.mark.parametrize(
    ("text", "dice", "expected"),
    [
        ("rows: [Wheeze, Ache]", "d2", [("1", "Wheeze"), ("2", "Ache")]),
        ("rows: [{text: A, weight: 3}, B]", "d4", [("1-3", "A"), ("4", "B")]),
        ("dice: 2d2\nrows: [C, B, A]", "2d2", [("2", "C"), ("3", "B"), ("4", "A")]),
        (
            "dice: d66\nrows: [{text: A, weight: 7}, {text: B, weight: 29}]",
            "d66",
            [("11-21", "A"), ("22-66", "B")],
        ),
        (
            "rows: [{name: Moth’s Éyes, text: A}, {id: mine, text: B}]",
            "d2",
            [("moths-eyes", "A"), ("mine", "B")],
        ),
        ("rows: [{text: A, weight: 65}, B]", "d066", [("1-65", "A"), ("66", "B")]),
    ],
)
def test_a_list_takes_the_results_in_order(workspace, text, dice, expected):
    workspace.table(text)
    assert [(row["id"], row["text"]) for row in workspace.rows()] == expected
    assert workspace.data()["tables"][0]["dice"] == dice


def test_a_list_must_fit_its_dice(workspace):
    workspace.table("dice: d4\nrows: [a, b, c]")
    workspace.only("gap")
    workspace.table("dice: d2\nrows: [a, b, c, d]")
    assert "3 and 4" in workspace.only("unreachable-row")["message"]


def test_dice_over_a_track_are_checked_for_all_its_values(workspace):
    workspace.require("madness")
    table(workspace, "d6 + strain", "1-6", "7-12")
    assert "13-18" in workspace.only("gap")["message"]
    table(workspace, "d6 + strain", "1-6", "7+")
    assert workspace.odds("t") == {"1-6": "1", "7+": "0"}
    assert workspace.odds("t", "--set", "strain=4") == {"1-6": "1/3", "7+": "2/3"}
    assert workspace.rolled("t", "--set", "strain=4", "--dice", "3")["text"] == "Row 1"
    assert workspace.rows()[1]["max"] == 18


def test_a_track_with_no_top_needs_an_open_row(workspace):
    workspace.require("quietus")
    table(workspace, "d6 + dread", "1-6", "7-60")
    assert "61 or more" in workspace.only("gap")["message"]


def test_two_tables_that_always_draw_each_other(workspace):
    workspace.table("rows: [<draw b>]", name="a")
    workspace.table("rows: [<draw a>]", name="b")
    workspace.table("rows: [<draw a>]", name="bystander")
    assert "never end: a → b → a" in workspace.only("endless-draws")["message"]


@pytest.mark.parametrize(
    ("rows", "codes"),
    [
        ("[a, b, c, d, e, {again: 2}]", []),
        ("[a, {again: {times: 5, ignoring: 2}}]", []),
        ("[a, {again: 3}]", ["endless-draws"]),
        ("[a, {again: 2}]", ["endless-draws"]),
        ("[{again: true}]", ["endless-draws"]),
        ("[a, {again: {ignoring: 1-2}}]", ["impossible-again"]),
        ("[a, {again: {ignoring: 9}}]", ["impossible-again"]),
        ("[a, {again: {times: 3, distinct: true}}]", ["impossible-again"]),
        ("[a, b, {again: {times: 3, distinct: true, ignoring: 3}}]", ["impossible-again"]),
    ],
)
def test_rolling_again(workspace, rows, codes):
    workspace.table(f"rows: {rows}")
    assert workspace.codes() == codes


def test_draws_that_fan_out_past_the_limit(workspace):
    for level in range(12):
        workspace.table(f"rows: [<draw t{level + 1}> <draw t{level + 1}>]", name=f"t{level}")
    workspace.table("rows: [end]", name="t12")
    workspace.only("too-large")
