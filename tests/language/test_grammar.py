import pytest

from dreadpress.diagnostics import Refusal
from dreadpress.language.bands import Band, parse_band


@pytest.mark.parametrize(
    ("text", "low", "high"),
    [
        ("3", 3, 3), ("1-3", 1, 3), ("01–05", 1, 5), ("1 — 3", 1, 3), ("1‒3", 1, 3), ("96-00", 96, 100),
        ("00", 100, 100), ("991-000", 991, 1000), ("0", 0, 0), ("9+", 9, None), ("9 or more", 9, None),
        (">=9", 9, None), ("≥9", 9, None), (">8", 9, None), ("8 or less", None, 8), ("<=3", None, 3),
        ("<4", None, 3), ("-8 to -1", -8, -1), ("−2", -2, -2), ("-3--1", -3, -1), ("-1-2", -1, 2),
    ],
)  # fmt: skip
def test_ranges_read_as_books_print_them(text, low, high):
    assert parse_band(text) == Band(low, high)
    assert parse_band(str(Band(low, high))) == Band(low, high)


@pytest.mark.parametrize("text", ["", "one", "1,3", "1-", "5-2", "1.5", "٣"])
def test_what_is_not_a_range(text):
    with pytest.raises(Refusal):
        parse_band(text)


@pytest.mark.parametrize(
    ("dice", "faces", "total"),
    [
        ("D6", "4", "4"), ("2d6+1", "3,4", "8"), ("2d6 − 1", "3,4", "6"), ("d%", "00", "100"),
        ("d66", "3,5", "35"), ("d66", "35", "35"), ("d666", "1,2,3", "123"), ("d066", "40", "40"),
        ("3d6kh2", "1,5,4", "9"), ("3d6 keep lowest 2", "1,5,4", "5"), ("4d6 drop lowest", "1,2,3,4", "9"),
        ("4d6dl1", "1,2,3,4", "9"), ("d6!", "6,6,2", "14"), ("d20 exploding on 10 or 20", "10,20,3", "33"),
        ("d6 x 10", "3", "30"), ("2*d6", "3", "6"), ("(d4)d6", "2,5,6", "11"), ("d6/2", "3", "3/2"),
        ("ceil(d6/2)", "3", "2"), ("highest(3d6)", "2,5,1", "5"), ("count(4d10 >= 8)", "8,1,10,7", "2"),
    ],
)  # fmt: skip
def test_dice(nowhere, dice, faces, total):
    assert nowhere.rolled(dice, "--dice", faces)["text"] == total


@pytest.mark.parametrize(
    ("dice", "column"), [("2d-", 9), ("2d6 +", 11), ("2d6 ? 1", 11), ("d0", 7)]
)
def test_bad_dice_are_marked_at_their_column(workspace, dice, column):
    workspace.table(f"dice: {dice}\nrows: [a]")
    assert workspace.only("bad-dice")["column"] == column


@pytest.mark.parametrize(
    "dice", ["999999d999999", "101d6", "d100001", "(200)d6", "d6+" * 100 + "1"]
)
def test_huge_dice_are_refused_with_the_limit(workspace, dice):
    assert "limit" in workspace.run("roll", dice, status=2).stderr


def test_prose_is_commonmark_and_links_are_only_to_the_web(workspace):
    workspace.table("rows:\n  - A *soft* [tap](https://example.org) and [a knock](javascript:x).")
    row = workspace.rows()[0]
    assert row["text"] == "A soft tap (https://example.org) and [a knock](javascript:x)."
    assert [node["type"] for node in row["tree"][0]["children"]] == [
        "text",
        "emphasis",
        "text",
        "link",
        "text",
    ]


@pytest.mark.parametrize(
    "tag", ["<drw t>", "<Draw t>", "<draw t", "<2d>", "<roll 2d6>", "<see the t>"]
)
def test_a_mistyped_tag_is_a_warning_and_stays_text(workspace, tag):
    workspace.table(f"rows:\n  - It is {tag}")
    assert workspace.only("mistyped-tag")["severity"] == "warning"
    assert workspace.rows()[0]["text"] == f"It is {tag}"
    workspace.run("lint", "--strict", status=1)


@pytest.mark.parametrize(
    "text", ["Roll a d6 each dawn", "<i forget>", "<name of victim>", "I <3 you"]
)
def test_other_text_is_quiet_and_unrolled(workspace, text):
    workspace.table(f"rows:\n  - {text}")
    assert workspace.diagnostics() == []
    assert workspace.rolled("t")["text"] == text


def test_a_tag_in_long_prose_is_found_on_its_own_line(workspace):
    workspace.table("rows:\n  - >-\n    One line,\n    and <draw nothing> here.")
    found = workspace.only("unknown-id")
    assert (found["line"], found["column"]) == (5, 9)
