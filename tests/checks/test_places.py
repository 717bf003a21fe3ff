"""Players can get into every place and out again, and clues may lie in places."""

from textwrap import dedent

import pytest

HEAD = "title: Tale\nauthors: [Me]\nwarnings: []\npitch: Dark.\n"


def write(workspace, places, more=""):
    """The first place is on line 6."""
    listed = "".join(f"  - {{{each}}}\n" for each in places)
    workspace.write("scenarios/s.yaml", f"{HEAD}locations:\n{listed}{dedent(more)}")


def only(workspace, code, line, severity="error"):
    found = workspace.only(code)
    where = found["file"], found["line"], found["severity"]
    assert where == ("content/house/scenarios/s.yaml", line, severity) and found["hint"]
    return found["message"]


@pytest.mark.parametrize(
    ("places", "more"),
    [
        (["name: A", "name: B"], "clues: [{name: K, found_in: B}]"),
        (["name: A", "name: B, exits: A"], ""),
        (["name: A, exits: [A, B]", "name: B"], ""),
        (["name: A, exits: b2", "name: B, key: B2"], ""),
        (["name: A, exits: B, start: true", "name: B", "name: C, start: true"], ""),
        (
            ["name: A, exits: B", "name: B", "name: C"],
            "scenes: [{name: S, location: C, ending: true}]",
        ),
        (["name: A, exits: {to: B, needs: K}", "name: B"], "clues: [{name: K, found_in: A}]"),
        (["name: A, exits: {to: B, needs: K}", "name: B"], "clues: [{name: K}]"),
        (  # a short cut, which opens from the far side
            ["name: A, exits: [{to: B, needs: K}, C]", "name: B", "name: C, exits: B"],
            "clues: [{name: K, found_in: B}]",
        ),
        (  # bolted on one side
            ["name: A, exits: B", "name: B, exits: {to: A, needs: K}"],
            "clues: [{name: K, found_in: B}]",
        ),
        (["name: A, exits: {to: B, one_way: true}", "name: B, exits: A"], ""),
        (
            ["name: A, exits: {to: B, one_way: true}", "name: B"],
            "scenes: [{name: S, leads_to: T}, {name: T, location: B, ending: true}]",
        ),
    ],
)
def test_what_can_be_played_is_clean(workspace, places, more):
    write(workspace, places, more)
    assert workspace.diagnostics() == []


def test_an_island_is_reported_once_and_not_what_lies_in_it(workspace):
    places = ["name: A, exits: B", "name: B", "name: C, exits: D", "name: D"]
    write(workspace, places, "clues: [{name: K, found_in: D}]")
    assert only(workspace, "no-entrance", 8) == "there is no way into “C” and “D” from “A”"


def test_a_one_way_exit_is_no_way_back_in(workspace):
    write(workspace, ["name: A, exits: {to: B, one_way: true}", "name: B, start: true"])
    assert only(workspace, "no-entrance", 6) == "there is no way into “A” from “B”"


def test_a_trap_is_reported_once_and_can_be_allowed(workspace):
    drop = "exits: {to: %s, one_way: true}"
    places = [f"name: A, {drop % 'B'}", f"name: B, {drop % 'C'}", "name: C, exits: D", "name: D"]
    write(workspace, places)
    assert only(workspace, "no-way-out", 8, "warning") == "there is no way out of “C” and “D”"
    allowed = "  # dreadpress: allow no-way-out because it is a trap\n  - {name: C"
    workspace.edit("scenarios/s.yaml", "  - {name: C", allowed)
    assert workspace.codes() == workspace.codes("lint") == []


def test_an_exit_to_nowhere_is_the_only_mistake(workspace):
    write(workspace, ["name: Hall, exits: [Celar, Loft]", "name: Cellar", "name: Loft"])
    assert "`Celar`" in only(workspace, "unknown-id", 6)
    assert "Cellar" in workspace.only("unknown-id")["hint"]


@pytest.mark.parametrize(
    ("pin", "code"), [("Hal: [1, 2]", "unknown-id"), ("Hall: [1, 101]", "wrong-value")]
)
def test_a_pin_to_nowhere(workspace, pin, code):
    workspace.write("m.svg", '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9"/>')
    write(workspace, ["name: Hall"], f"maps: [{{image: m.svg, alt: A plan, pins: {{{pin}}}}}]")
    assert only(workspace, code, 7)


def test_a_key_used_twice(workspace):
    write(workspace, ["name: A, key: 2b", "name: B", "name: C, key: 2B"])
    assert only(workspace, "key-used-twice", 8) == "“C” has the key `2B`, and so has “A” on line 6"


@pytest.mark.parametrize(
    "more",
    [
        "clues: [{name: K, found_in: B}]",
        "clues: [{name: K, found_in: [B, C]}]",
        "clues: [{name: K, found_in: A, needs: L}, {name: L, found_in: C}]",
        "clues: [{name: L, found_in: C, reveals: K}]\nrevelations: [{name: K}]",
    ],
)
def test_a_door_whose_key_lies_behind_it(workspace, more):
    write(workspace, ["name: A, exits: {to: B, needs: K}", "name: B, exits: C", "name: C"], more)
    assert only(workspace, "key-behind-door", 6) == (
        "the way from “A” to “B” needs “K”, which cannot be had until it is open"
    )


def test_a_door_that_is_written_on_its_far_side(workspace):
    places = ["name: A", "name: B, exits: {to: A, needs: K}"]
    write(workspace, places, "clues: [{name: K, found_in: B}]")
    assert "from “A” to “B”" in only(workspace, "key-behind-door", 7)


def test_two_doors_that_hide_each_others_keys(workspace):
    places = ["name: A, exits: [{to: B, needs: K}, {to: C, needs: L}]", "name: B", "name: C"]
    write(workspace, places, "clues: [{name: K, found_in: C}, {name: L, found_in: B}]")
    assert "needs “K”" in only(workspace, "key-behind-door", 6)


def test_a_key_that_is_nowhere_is_blamed_and_not_its_door(workspace):
    more = "scenes: [{name: S}]\nclues: [{name: K}]"
    write(workspace, ["name: A, exits: {to: B, needs: K}", "name: B"], more)
    assert "the clue “K”" in only(workspace, "cut-off", 9)


def test_a_scene_that_only_its_own_place_opens(workspace):
    more = """\
        scenes: [{name: S}, {name: T, location: C}]
        clues: [{name: K, found_in: C, leads_to: T}]
    """
    write(workspace, ["name: A, exits: B", "name: B", "name: C"], more)
    assert "the scene “T”" in only(workspace, "cut-off", 9)


def test_the_one_key_to_what_is_essential_is_a_weak_link(workspace):
    more = """\
        clues:
          - {name: K, found_in: A}
          - {name: L, found_in: B, reveals: R}
          - {name: M, found_in: B, reveals: R}
        revelations: [{name: R}]
    """
    write(workspace, ["name: A, exits: {to: B, needs: K}", "name: B"], more)
    assert only(workspace, "single-clue", 9, "warning") == "if the players miss “K”, they lose “R”"


def test_a_draft_is_only_warned(workspace):
    write(workspace, ["name: A, exits: [B, TODO]", "name: B", "name: C"])
    assert {each["severity"] for each in workspace.diagnostics()} == {"warning"}


def test_places_do_not_count_towards_the_limit_of_a_plot(workspace):
    write(workspace, [*(f"name: P{n}, exits: P{n + 1}" for n in range(400)), "name: P400"])
    assert workspace.diagnostics() == []


def test_a_games_own_fields_keep_their_meaning(workspace):
    fields = ("exits", "key", "roll", "ending", "essential")
    declared = ", ".join(f"{each}: Say." for each in fields)
    sections = f"sections: {{locations: {{fields: {{{declared}}}}}}}"
    workspace.write("game.yaml", f"characters: 1\nscenario: {{{sections}}}")
    own = ", ".join(f"{each}: North" for each in fields)
    write(workspace, [f"name: A, {own}", f"name: B, {own}"], "game: house")
    assert workspace.diagnostics() == []
