"""A sixth game, which exists only as YAML."""

from pathlib import Path

import pytest


@pytest.fixture
def lantern(workspace):
    workspace.write("game.yaml", (Path(__file__).parent / "lantern/game.yaml").read_bytes())
    workspace.write(
        "scenarios/moor.yaml",
        "title: The Moor\ngame: house\nauthors: [Me]\nwarnings: []\npitch: Six miles.\n"
        "road: A causeway.\nfollower: A second lantern.\n",
    )
    return workspace


def test_it_checks(lantern):
    assert lantern.diagnostics() == []


def test_it_rolls(lantern):
    text = lantern.rolled("trudge", "--dice", "1,1,1,8")["text"]
    assert text.splitlines() == ["Onward (1)", "Miles 0 → 1", "Wicks 4 → 2"]


def test_it_has_odds(lantern):
    assert lantern.odds("trudge", "--set", "wicks=2") == {"lost": "9/25", "onward": "16/25"}


def test_it_paces(lantern):
    found = lantern.json("pacing", "last-wick")
    assert [each["probability"] for each in found["endings"]] == ["2/5", "3/5"]


@pytest.mark.slow
def test_it_prints(lantern):
    lantern.build("pdf")
    book = " ".join(lantern.pages("player/pdf/house.pdf"))
    assert "The number of dice in Flames that are 7 or more" in book
    assert "Miles rises by the Pace of the result" in book and "36%" in book
    assert "A second lantern" in " ".join(lantern.pages("gm/pdf/house/moor.pdf"))
    assert "A second lantern" not in " ".join(lantern.pages("player/pdf/house/moor.pdf"))
    for aid in ("character-sheet", "track-mat", "reference"):
        assert len(lantern.pages(f"player/pdf/house/{aid}.pdf")) == 1
