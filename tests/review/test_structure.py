"""A change to a scenario's sections, places, clocks or tables, in game terms."""

import pytest

from helpers.programs import commit
from samples.salt_house import FILE, RUMOURS, changed

BARGAIN = "The bargain\n        text: He will let it out when it gives his wife back."


@pytest.fixture
def review(salt):
    """Makes the replacements, and gives the inner lines of the review, by their headings."""
    commit(salt.root)

    def reviewed(*pairs):
        salt.write(FILE, changed(*pairs))
        _, *parts = salt.run("review", "--base", "main").stdout.replace("\\", "").split("\n## ")
        return {
            heading: [each[4:] for each in lines if each.startswith("  - ")] or lines[1:]
            for heading, *lines in map(str.splitlines, parts)
        }

    return reviewed


@pytest.mark.parametrize(
    ("old", "new", "said"),
    [
        ("clocks\n  - show: locations", "locations\n  - show: clocks", "Section moved: Places, which now comes after Common knowledge"),
        ("job\n    audience: players", "job", "Section changes hands: The job, which is now the GM's"),
        ("  - show: clocks", "  - heading: Act two\n  - show: clocks", "Section added, after Common knowledge: Act two, the GM's"),
        ("The bargain", "The deal", "What is going on › The bargain is now What is going on › The deal"),
        ("[The pan room]", "[The pan room, The cistern]", "Exit added between The cistern and The gatehouse: both ways"),
        ("[The pan room]", "[{to: The pan room, hidden: true, needs: Returns}]", "Exit changed between The gatehouse and The pan room: both ways → both ways, hidden, needs Returns"),
        ("[The pan room]", "[{to: The pan room, one_way: true}]", "Exit changed between The gatehouse and The pan room: both ways → one way, to The pan room"),
        ("- name: The cistern", "- key: C\n    name: The cistern", "1 place has a new key: The cistern (3 → C)"),
        ("[10, 20]", "[12.5, 20]", "Pin moved on map 1 for The gatehouse: [10, 20] → [12.5, 20]"),
        (", The cistern: [80, 90]", "", "Pin removed on map 1 for The cistern: [80, 90]"),
        ("Health: 6", "Health: 9", "Cast › Tobiah Wren › Health: “6” → “9”"),
        ("Every lamp burns green.\n      - Footprints fill with water.", "Footprints fill with water.\n      - Every lamp burns green.", "The tide has its steps in a new order"),
    ],
)  # fmt: skip
def test_one_change_is_one_line(review, old, new, said):
    found = review(old, new)
    assert found["Changed"] == [said]
    assert list(found) == ["Changed", "Files"]


def test_a_place_that_is_renamed_or_put_in_rewords_no_exit_or_pin(review):
    assert not any(
        "Exit" in each or "Pin" in each for each in review("The cistern", "The tank")["Changed"]
    )
    said = review("locations:\n", "locations:\n  - {name: The road, exits: The gatehouse}\n")[
        "Changed"
    ]
    assert [each.partition(":")[0] for each in said] == [
        "3 places have new keys",
        "Exit added between The gatehouse and The road",
        "Places › The road › Name",
    ]


def test_a_shorter_clock(review):
    said = review("      - Footprints fill with water.\n", "")["Changed"]
    assert said[0] == "The tide runs out in 2 steps, not 3"


@pytest.mark.parametrize("heading", ["The bargain", "The deal"])
def test_an_inner_section_that_players_gain_is_found_whatever_its_words(review, heading):
    opened = f"{heading}\n        audience: players\n        text: Quite other words."
    found = review(BARGAIN, opened, "by morning.", "by morning. Bring a lamp.")
    told = " ".join(found["Was the GM's, and is now shown to players"])
    assert "Quite other words" in told and "lamp" not in told


@pytest.mark.parametrize("words", ["A hatch that lets out the air", "What is going on"])
def test_so_are_the_words_of_an_exit_or_of_a_heading(review, words):
    found = review("thirty years.", f"thirty years. {words}.")
    assert words[:15] in found["Was the GM's, and is now shown to players"][0]


def test_a_table_in_a_scenario_has_odds_and_an_id_like_any_other(review):
    found = review("      - the gulls will not cross his roof\n", "")
    assert "his well has a tide: 25% → 33%" in found["Odds that moved"]
    assert found["What the changed tables reach"] == ["**The Salt House** (`house/salt`)"]
    gone = review("rumours", "gossip")["Breaking changes"]
    assert gone == [f"- **Breaking:** `{RUMOURS}` is gone from its scenario."]
