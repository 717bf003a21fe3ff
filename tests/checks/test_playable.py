"""Endings end play, scenes go on, and luck is counted."""

import re
from textwrap import dedent

import pytest

from helpers.programs import commit, git

HEAD = "title: Case\nauthors: [Me]\nwarnings: []\npitch: A case.\n"
GAME = """\
rolls:
  mettle: {result: 2d6, outcomes: {pass: 9+, fail: {when: 8 or less, fails: true}}}
  omen: {result: d6, outcomes: {good: 4+, bad: 1-3}}
scenario: {sections: {scenes: {}}}
"""
LUCKY = """\
game: house
scenes:
  - {name: Hall}
  - {name: Vault, ending: true, needs: Wall}
clues:
  - {name: Paint, found_in: Hall, roll: A <see mettle>, reveals: Wall}
  - {name: Echo, found_in: Hall, roll: A <see mettle>, reveals: Wall}
revelations:
  - {name: Wall}
"""


def write(workspace, text):
    workspace.write("game.yaml", GAME)
    workspace.write("scenarios/case.yaml", HEAD + dedent(text))


def messages(workspace):
    return [(each["code"], each["message"]) for each in workspace.diagnostics()]


def test_what_has_no_way_in_but_luck_is_reported_with_its_chance(workspace):
    write(workspace, LUCKY)
    chance = "takes a roll: players who try them all get there with a chance of 47.8%, or 155/324"
    assert messages(workspace) == [
        ("left-to-luck", f"every way to “Vault” {chance}"),
        ("left-to-luck", f"every way to “Wall” {chance}"),
    ]
    assert workspace.odds("case") == {"wall": "155/324", "vault": "155/324"}
    workspace.run("check", "--strict", status=1)


def test_the_gm_is_told_the_odds_and_players_are_not(workspace):
    write(workspace, LUCKY)
    workspace.build("json", "html")
    goals = workspace.data()["scenarios"][0]["goals"]
    assert [(each["kind"], each["at_least"], each["at_most"]) for each in goals] == [
        ("revelation", "155/324", "155/324"),
        ("ending", "155/324", "155/324"),
    ]
    shown = " ".join(workspace.run("show", "case").output.split())
    assert re.search(r"Ending: Vault\W+(Chance\W+)?47.8%", shown) and "try everything once" in shown
    assert b"155/324" not in b"".join(workspace.built("player").values())


def test_the_review_says_when_the_odds_move(workspace):
    write(workspace, LUCKY)
    git(workspace.root, "init", "-q")
    commit(workspace.root)
    workspace.edit("game.yaml", "9+, fail: {when: 8", "8+, fail: {when: 7")
    assert "Reaching “Vault”: 48% → 66%" in workspace.run("review", "--base", "HEAD").output


def test_one_roll_is_reported_once_with_its_chance(workspace):
    write(workspace, LUCKY.replace("  - {name: Echo", "  # {name: Echo"))
    message = workspace.only("single-roll")["message"]
    assert "“Wall” (reached with a chance of 27.8%, or 5/18)" in message


@pytest.mark.parametrize("roll", ["Listen", "An <see omen>", "A <see mettle> and an <see omen>"])
def test_no_chance_is_made_up(workspace, roll):
    write(workspace, LUCKY.replace("A <see mettle>", roll))
    assert {message for _, message in messages(workspace)} == {
        "every way to “Vault” takes a roll",
        "every way to “Wall” takes a roll",
    }


def test_a_stated_chance_wins_over_that_of_the_roll(workspace):
    write(workspace, LUCKY.replace("<see mettle>", "<see mettle>, chance: 50%"))
    assert workspace.odds("case")["vault"] == "3/4"


def test_clues_that_lie_only_in_one_ending_do_not_open_another(workspace):
    write(
        workspace,
        """\
        scenes:
          - {name: Hall, leads_to: Street}
          - {name: Street, ending: true}
          - {name: Vault, ending: true, needs: Wall}
        clues:
          - {name: Paint, found_in: Street, reveals: Wall}
          - {name: Echo, found_in: Street, reveals: Wall}
        revelations: [{name: Wall, essential: false}]
        """,
    )
    found = workspace.only("after-the-end")
    assert found["severity"] == "warning"
    assert found["message"] == (
        "the ending “Vault” cannot be reached: the way to it lies in “Street”, where play ends"
    )
    assert workspace.odds("case") == {"wall": "0", "street": "1", "vault": "0"}


def test_a_clue_in_an_ending_is_no_second_way_in(workspace):
    write(
        workspace,
        """\
        scenes: [{name: Hall, leads_to: Street}, {name: Street, ending: true}]
        clues:
          - {name: Paint, found_in: Hall, reveals: Wall}
          - {name: Echo, found_in: Street, reveals: Wall}
        revelations: [{name: Wall}]
        """,
    )
    assert "“Paint”" in workspace.only("single-clue")["message"]


@pytest.mark.parametrize(
    ("more", "codes"),
    [
        ("", ["dead-end"]),
        ("locations: [{name: Loft}]", ["dead-end"]),
        ("locations: [{name: Loft, exits: [Roof]}, {name: Roof}]", []),
        ("locations: [{name: Loft}]\nclues: [{name: Dust, found_in: Loft}]", []),
        ("clues: [{name: Dust, found_in: Attic}]", []),
    ],
)
def test_a_scene_needs_a_clue_or_a_way_on(workspace, more, codes):
    attic = "{name: Attic, location: Loft}" if "Loft" in more else "{name: Attic}"
    scenes = (
        f"scenes: [{{name: Hall, leads_to: [Attic, Dawn]}}, {attic}, {{name: Dawn, ending: true}}]"
    )
    write(workspace, f"{scenes}\n{more}")
    assert workspace.codes() == codes


def test_a_roll_of_a_game_in_another_pack_needs_no_pack_before_it(workspace):
    workspace.require("forensic-fable")
    case = LUCKY.replace("game: house", "game: forensic-fable\nbriefing: Go.\ntruth: A wall.")
    workspace.write("scenarios/case.yaml", HEAD + case)
    assert workspace.odds("case")["vault"] == "155/324"
    workspace.write("glossary.yaml", "terms: {mettle: Our own word for it.}")
    assert workspace.json("odds", "case")["unknown_rolls"] == ["Paint", "Echo"]
