"""A designer's words are the printed rule, and are held to the rule that is played."""

import pytest

GAME = """
tracks:
  skill: {start: 3, max: 6}
  wicks: {start: 4, max: 4}
  age: {typical: 30}
endings:
  dark: {when: wicks == 0, summary: The last wick is out.}
charts:
  pace: {rows: {0-7: 0, 8+: {is: number - 7, summary: one for each over}}}
formulas:
  toll: {is: 2 * age, summary: Twice your years.}
guides:
  history: {text: Long ago., packets: false}
rolls:
  create: {after: skill = d6, packets: false}
  dare:
    summary: Roll 2d6, and see <see omens> and <see history>.
    available: wicks > 0
    ask: {edge: 0-2}
    before: wicks -= d2
    dice: {light: d6, dark: d6}
    result: light + dark + edge
    outcomes:
      doubles: {if: light == dark, summary: On a pair it wakes., do: {if: edge > 0, do: wicks = 0}}
      miss: {when: 8 or less, do: wicks -= 1}
      hit: 9+
    examples:
      - {text: You go in., dice: [2, 5, 3], result: 8, tracks: {wicks: 1}}
"""
MACHINERY = ["Light + Dark + Edge", "Wicks is over 0", "Light is Dark", "Wicks becomes 0"]


@pytest.fixture
def game(workspace):
    workspace.write("game.yaml", GAME)
    workspace.table("audience: players\nrows: [A crow, <see portents>]", "omens", "Omens")
    workspace.table("audience: players\nrows: [A comet, A caul]", "portents", "Portents")
    return workspace


def shown(game, *more):
    return " ".join(game.run("show", "dare", *more).output.split())


def test_steps_are_shown_only_when_asked_for(game):
    rule, steps = shown(game), shown(game, "--steps")
    assert [each for each in MACHINERY if each in rule] == []
    assert [each for each in MACHINERY if each not in steps] == []
    for words in ("Roll 2d6", "On a pair it wakes.", "Wicks −1."):
        assert words in rule and words in steps
    assert "Wicks (d2): 2. Light (d6): 5. Dark (d6): 3. Result 8: Miss. Wicks −3." in rule


@pytest.mark.slow
def test_the_book_has_all_the_rules_and_a_packet_what_the_table_needs(game):
    game.write(
        "scenarios/night.yaml",
        "title: Night\npitch: Dark.\ngame: house\nauthors: [Me]\nwarnings: []\n",
    )
    game.write("glossary.yaml", "terms: {year: Four seasons., moon: Four weeks.}")
    game.build("pdf")
    book, packet = (" ".join(game.pages(f"gm/pdf/{n}.pdf")) for n in ("house", "house/night"))
    for text in (book, packet):
        assert [each for each in MACHINERY if each in text] == []
        for words in ("The last wick is out", "Twice your years", "one for each over", "A caul"):
            assert words in text
        assert "Four seasons" in text
        assert "Starts at 4" in text and text.count("Starts at") == 1
    for words in ("Long ago", "You go in", "16.7%", "Four weeks"):
        assert words in book and words not in packet


def test_a_track_has_a_start_or_a_typical_value(workspace):
    workspace.write("game.yaml", "tracks: {age: {start: 1, typical: 2}}")
    assert "both" in workspace.only("wrong-value")["message"]


def test_a_condition_that_was_never_held_is_not_lost(workspace):
    workspace.require("madness")
    assert workspace.rolled("madness/long-rest", "--set=drunk=yes")["text"] == "Drunk: lost"


def test_a_second_drink_only_makes_you_sick(workspace):
    workspace.require("madness")
    rolled = workspace.rolled("madness/drink", "--set=drunk=yes", "--dice=5,6")
    assert rolled["text"] == "Sick (11). You are violently sick.\nIncapacitated: gained"


RULES = """
tracks: {nerve: {max: 12}}
charts: {bonus: {rows: {1-14: 0, 15+: 7}}}
formulas: {luck: bonus(d20)}
rolls:
  panic: {result: 4d8 keep highest 3, after: nerve -= 5}
  other: {result: d12 + 17}
  dare:
    text: It costs 200 marks.
    available: nerve < 11
    ask: {edge: 0-2}
    dice: {pool: 2d6, many: (edge)d4, percent: d100}
    result: pool + luck
    outcomes:
      miss: {when: 8 or less, do: roll panic}
      hit: 9+
    summary: |
      %s
"""


@pytest.mark.parametrize(
    ("summary", "stray"),
    [
        ("Roll 2d6, or a d6 twice, or 2W6. On 9+ you hit, and on 8 or less you miss.", None),
        ("Add 7 if a d20 shows 15 or more. Roll 3d4, and d% or 2d10.", None),
        (
            "On a miss roll 4d8, keep 3, and take −5. Nerve runs to 12, and must be 10 or less.",
            None,
        ),
        ("Pay 200. Three times in thirty, or 45% of the time, it is the 31st time.", None),
        ("It is an <see other>, on d12 +17.", None),
        ("13. Roll 2d6 + 1.", None),
        ("Roll 3d6.", "`3d6`"),
        ("Roll a d12, and add 17.", "`d12` and `17`"),
        ("Roll <2d8>.", "`2d8`"),
        ("You hit on 8 or more.", "`8 or more`"),
        ("You hit on 13+.", "`13`"),
    ],
)
def test_a_summary_is_held_to_its_roll(workspace, summary, stray):
    workspace.write("game.yaml", RULES % summary)
    if stray:
        found = workspace.only("wrong-summary")
        assert f"says {stray}, which Dare" in found["message"] and found["severity"] == "warning"
    else:
        assert workspace.codes() == []


def test_so_is_that_of_an_outcome_an_ending_or_a_formula(game):
    game.edit("game.yaml", "On a pair", "On a 13")
    game.edit("game.yaml", "The last wick is", "All 5 wicks are")
    game.edit("game.yaml", "Twice your", "3 times your")
    assert game.codes() == ["wrong-summary"] * 3
