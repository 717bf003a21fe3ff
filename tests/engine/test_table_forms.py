"""Rows for several faces, columns, decks, and the tags that draw on them."""

import pytest

PURPOSES = """
columns: [Use, Builder]
rows:
  - [a mill, monks]
  - {text: [an inn, smugglers], secret: It floods.}
"""


def test_one_row_holds_several_faces(workspace):
    workspace.table("dice: d6\nrows:\n  1,3,5: Odd\n  2, 4: Even\n  6: Six\n")
    assert workspace.codes() == []
    assert workspace.odds("t") == {"1,3,5": "1/2", "2,4": "1/3", "6": "1/6"}
    assert workspace.rolled("t", "--dice=4")["text"] == "Even"
    assert [(row["min"], row["max"], row["text"]) for row in workspace.rows()][:3] == [
        (1, 1, "Odd"),
        (2, 2, "Even"),
        (3, 3, "Odd"),
    ]


@pytest.mark.parametrize(
    ("text", "code"),
    [
        ("dice: d4\nrows:\n  1,3: a\n  2: b\n", "gap"),
        ("dice: d4\nrows:\n  1,3: a\n  2-4: b\n", "overlap"),
        ("dice: d4\nrows:\n  1,3,7: a\n  2,4: b\n", "unreachable-row"),
        ("dice: d2\nrows:\n  1,1: a\n  2: b\n", "bad-range"),
        ("columns: [A, B]\nrows:\n  - [a]\n", "bad-columns"),
        ("columns: [A, a]\nrows:\n  - [a, b]\n", "bad-columns"),
        ("roll_each: true\nrows: [a, b]\n", "bad-columns"),
    ],
)
def test_a_faulty_table_is_one_error(workspace, text, code):
    workspace.table(text)
    assert workspace.codes() == [code]


def test_a_row_of_cells_is_read_with_its_headings(workspace):
    workspace.table(PURPOSES)
    assert workspace.rolled("t", "--dice=2")["text"] == "Use: an inn; Builder: smugglers"
    assert [cell["text"] for cell in workspace.rows()[0]["cells"]] == ["a mill", "monks"]


def test_a_list_is_no_row_without_columns(workspace):
    workspace.table("rows:\n  - [a, b]\n  - c\n")
    assert len(workspace.codes()) == 1


BEASTS = "rows: [owl, rat, eel]\n"


def draws_of(workspace, table):
    found = workspace.json("odds", "t")["draws"]
    return [(each["probability"], each["times"]) for each in found if each["table"] == table]


@pytest.mark.parametrize(
    ("row", "dice", "text"),
    [
        ("<draw d4 beasts> stir.", "3,1,2,2", "Owl, rat and rat stir."),
        ("You see <draw 2 different beasts>.", "1,1,3", "You see owl and eel."),
        ("You see <draw d2-1 beasts>.", "1", "You see nothing."),
        ("A <draw beasts with d2+1>.", "2", "An eel."),
        (
            "An <draw beasts>. <same beasts> again, a <same beasts>.",
            "2",
            "A rat. Rat again, a rat.",
        ),
        ("Plan A <draw beasts>... <same beasts>", "1", "Plan A owl... owl"),
        (
            "<d4> rounds, or <d4> rounds, or <d4> more hours.",
            "1,2,1",
            "1 round, or 2 rounds, or 1 more hour.",
        ),
        ("<d4> bodies and <d4> feet of <d4> torches", "1,1,1", "1 body and 1 foot of 1 torch"),
        (
            "Lose <d4> Wits, <d4> stress, <d4> days’ food",
            "1,1,1",
            "Lose 1 Wits, 1 stress, 1 days’ food",
        ),
        ("10 + <d4> minutes, or 1 rounds", "1", "10 + 1 minutes, or 1 rounds"),
        ("Once <draw purposes column use>", "2", "Once an inn"),
        ("As <see hurts#torn-hand> or <see hurts#2>", "", "As Torn hand or Things, row 2"),
    ],
)
def test_a_tag_reads_as_part_of_its_sentence(workspace, row, dice, text):
    workspace.table(BEASTS, "beasts")
    workspace.table(PURPOSES, "purposes")
    workspace.table("rows: [{name: Torn hand}, A bruise]\n", "hurts")
    workspace.table(f"dice: d2\nrows:\n  1-2: {row}\n")
    assert workspace.codes() == []
    assert workspace.rolled("t", f"--dice=1,{dice}")["text"] == text


@pytest.mark.parametrize(
    ("word", "article"),
    [("hour", "an"), ("unicorn", "a"), ("uninvited guest", "an"), ("urn", "an"), ("ewe", "a"), ("house", "a"), ("used car", "a"), ("18-wheeler", "an")],
)  # fmt: skip
def test_the_article_goes_by_sound(workspace, word, article):
    workspace.table(f"rows: [{word}]\n", "words")
    workspace.table("rows: [It is a <draw words>]\n")
    assert workspace.rolled("t")["text"] == f"It is {article} {word}"


def test_only_english_has_its_article_changed(workspace):
    workspace.write("pack.yaml", workspace.read("pack.yaml") + "language: es\n")
    workspace.table("rows: [Ana]\n", "names")
    workspace.table("rows: [Ves a <draw names>]\n")
    assert workspace.rolled("t")["text"] == "Ves a Ana"


@pytest.mark.parametrize(
    ("row", "code"),
    [
        ("<draw 4 different beasts>", "impossible-again"),
        ("<draw d4 different beasts>", "impossible-again"),
        ("<draw beasts with d6>", "gap"),
        ("<draw beasts column use>", "bad-columns"),
        ("<draw 500 beasts>", "too-large"),
        ("<draw d4-3 beasts>", "bad-dice"),
        ("<same beasts>", "nothing-drawn"),
        ("<same again>", "mistyped-tag"),
        ("<see beasts#bat>", "unknown-id"),
        ("{again: {times: two}}", "bad-dice"),
        ("<draw d4 t>", "endless-draws"),
        ("{again: {times: d4, distinct: true}}", "impossible-again"),
    ],
)
def test_a_tag_that_cannot_be_done_is_reported(workspace, row, code):
    workspace.table(BEASTS, "beasts")
    workspace.table(f"rows:\n  - {row}\n  - calm\n")
    assert workspace.codes() == [code]


@pytest.mark.parametrize(
    ("head", "tag", "odds"),
    [
        ("", "<draw 2 beasts>", [("5/9", "2/3")] * 3),
        ("", "<draw 2 different beasts>", [("2/3", "2/3")] * 3),
        ("", "<draw d2 beasts>", [("4/9", "1/2")] * 3),
        ("", "<draw beasts with d2>", [("1/2", "1/2")] * 2),
        ("deck: true\n", "<draw 2 beasts>", [("2/3", "2/3")] * 3),
    ],
)
def test_the_odds_of_a_draw_are_exact(workspace, head, tag, odds):
    workspace.table(head + BEASTS, "beasts")
    workspace.table(f"rows: [{tag}]\n")
    assert draws_of(workspace, "house/beasts") == odds


def test_each_column_may_have_its_own_roll(workspace):
    workspace.table("roll_each: true" + PURPOSES)
    assert workspace.rolled("t", "--dice=1,2")["text"] == "Use: a mill\nBuilder: smugglers"
    assert draws_of(workspace, "house/t") == [("3/4", "1")] * 2


def test_a_deck_is_dealt_right_through(workspace):
    workspace.table("deck: true\n" + BEASTS)
    texts = [
        each["text"] for each in workspace.json("roll", "t", "--times=9", "--seed=1")["results"]
    ]
    assert [sorted(texts[n : n + 3]) for n in (0, 3, 6)] == [["eel", "owl", "rat"]] * 3


def test_again_takes_dice(workspace):
    workspace.table("rows: [owl, rat, {again: {times: d3, ignoring: 3}}]\n")
    assert workspace.rolled("t", "--dice=3,2,1,2")["text"] == "owl\nrat"
    assert workspace.rows()[2]["text"] == "Roll d3 more times, ignoring 3."


def test_what_a_secret_draws_is_never_recalled_aloud(workspace):
    workspace.table(BEASTS, "beasts")
    workspace.table("rows: [{text: fog, secret: <draw beasts>}]\n", "weather")
    workspace.table("rows: ['<draw beasts>, <draw weather>, <same beasts>']\n")
    rolled = workspace.rolled("t", "--dice=1,1,1,2")
    assert (rolled["text"], rolled["secrets"]) == ("Owl, fog, owl", ["rat"])


@pytest.mark.parametrize("tag", ["<see hurts#torn-hand>", "<draw 2 hurts>"])
def test_players_text_cannot_name_the_gms_table(workspace, tag):
    workspace.table("rows: [{name: Torn hand}, A bruise]\n", "hurts")
    workspace.table(f"audience: players\nrows: [{tag}]\n")
    assert workspace.codes() == ["leaked-secret"]


def test_rename_knows_every_tag(workspace):
    row = "rows: ['<draw 2 different X> <draw d2 X with d2> <same X> <see X#1>']\n"
    workspace.table(BEASTS, "different")
    workspace.table(row.replace("X", "different"))
    workspace.run("rename", "different", "beasts")
    assert workspace.read("tables/t.yaml").endswith(row.replace("X", "beasts"))


def test_a_filter_keeps_the_numbers_that_other_dice_read(workspace):
    workspace.table(
        "dice: d6\nrows:\n  1,3: owl\n  2,4: {text: rat, warnings: [drowning]}\n  5-6: eel\n",
        "beasts",
    )
    workspace.table("rows: ['<draw beasts with d2+4>', '<draw 3 different beasts>']\n")
    workspace.build("json", more=["--without=drowning"])
    beasts, t = workspace.data()["tables"]
    assert beasts["dice"] == "d6" and "rat" not in str(beasts)
    assert t["rows"][1]["text"] == "[roll on Things (2 different)]"


def test_a_scenarios_own_table_has_every_form(workspace):
    workspace.write(
        "scenarios/s.yaml",
        """
        title: S
        authors: [Me]
        pitch: A house.
        warnings: []
        players: 2-4
        sections:
          - {heading: H, text: 'Go <draw 2 different uses column use>, or <see uses#1,3>.'}
        tables:
          - {id: uses, title: Uses, dice: d3, deck: true, columns: [Use, By], rows: {'1,3': [a, b], 2: [c, d]}}
        """,
    )
    assert [each["message"] for each in workspace.diagnostics()] == []
    workspace.build("json")
    assert "Uses (2 different, Use column)" in str(workspace.data()["scenarios"])


@pytest.mark.parametrize(
    ("head", "tag", "chance"),
    [
        ("", "<draw 2 omens>", "5/9"),
        ("", "<draw d2 different omens>", "1/2"),
        ("", "<draw omens with d2>", "1/2"),
        ("deck: true\n", "<draw omens> <draw omens>", "2/3"),
    ],
)
def test_a_games_odds_follow_what_a_tag_draws(workspace, head, tag, chance):
    workspace.write(
        "game.yaml",
        f"""
        tracks:
          dread: {{start: 0, max: 5}}
        rolls:
          look:
            result: d2
            outcomes:
              seen: {{when: 1-2, text: {tag}}}
        """,
    )
    rows = "rows: [{text: owl, do: dread += 1}, rat, eel]\n"
    workspace.table(f"audience: players\n{head}{rows}", "omens")
    effects = {
        each["id"]: each["probability"] for each in workspace.json("odds", "look")["effects"]
    }
    assert effects["dread.rises"] == chance
