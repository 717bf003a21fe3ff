"""Each check that a bundled game makes, shown failing on its own sound content."""

import pytest

from helpers.workspaces import NIGHT_FERRY

CASE = """\
title: A Case
game: forensic-fable
authors: [Me]
warnings: []
pitch: A body.
briefing: Find out.
truth: The butler.
characters:
  - {name: Vera, skill: 2, stamina: 7, now: Cook, then: Nun, pastime: Darts, marks: [now, then]}
scenes: [{name: Hall, leads_to: roof}, {name: Roof, ending: true}]
clues: [{name: Soot, found_in: hall}]
"""
FOE = "title: A Foe\ngame: forensic-fable\nskill: 5\nstamina: 3\ndamage: d3\n"
HORROR = """\
title: A Horror
game: orrorsh
power: 2
evil: {base: 10, available: 8}
public_persona: Kind.
true_persona: Cruel.
true_nature: A drowned clerk.
true_form: Wet paper.
true_fear: Audit.
true_death: Balance the books.
powers:
  - {name: Seep, source: evil, rating: 3, restriction: nocturnal, cost: 2}
  - {name: Blot, source: evil, rating: 2, cost: 2}
  - {name: Gleam, source: light, rating: 1, cost: 1}
"""
THINGS = ["identity", "powers", "weaknesses", "lair", "true-death", "method"]
HUNT = f"""\
title: A Hunt
game: orrorsh
authors: [Me]
warnings: []
pitch: Damp.
briefing: Come.
horror: clerk
history: He drowned.
scenes: [{{name: Office, leads_to: Dawn}}, {{name: Dawn, ending: true}}]
clues:
  - {{name: Ledger, found_in: office, size: large, truth: 7, reveals: [{", ".join(THINGS)}]}}
  - {{name: Tide, found_in: office, size: medium, truth: 6, reveals: [{", ".join(THINGS)}]}}
revelations:
""" + "".join(f"  - {{name: {each}, learns: {each}, cost: 2}}\n" for each in THINGS)
NIGHT = """\
title: A Night
game: midsummer
authors: [Me]
warnings: []
pitch: A stile.
crossing: You climbed it.
acts:
  - {name: One, description: Go., leads: all}
  - {name: Two, description: Go., leads: environment}
  - {name: Three, description: Go., leads: temptations}
  - {name: Four, description: Go., leads: monsters}
  - {name: Five, description: Go., leads: all}
aspects:
  - {name: Wood, aspect: environment}
  - {name: Feast, aspect: temptations}
  - {name: Hounds, aspect: monsters}
monsters: [{name: Hound, description: It has nine legs.}]
mutations: midsummer/mutations
private_sheets: [{name: Wood, show: Wood}, {name: Feast, show: Feast}, {name: Hounds, show: [Hounds, monsters]}]
"""
MADNESS = "title: M\ncourse: temporary\nrows: [{name: A, lasts: <d6> hours, do: strain += 1}]\n"
FILES = {
    "ferry": ("quietus", "scenarios/s.yaml", NIGHT_FERRY),
    "case": ("forensic-fable", "scenarios/s.yaml", CASE),
    "foe": ("forensic-fable", "horrors/f.yaml", FOE),
    "horror": ("orrorsh", "horrors/clerk.yaml", HORROR),
    "hunt": ("orrorsh", "scenarios/s.yaml", HUNT),
    "night": ("midsummer", "scenarios/s.yaml", NIGHT),
    "madness": ("madness", "madness/m.yaml", MADNESS),
}


def write(workspace, which, before="", after=""):
    game, name, text = FILES[which]
    assert before in text
    workspace.require(game)
    if which == "hunt":
        workspace.write("horrors/clerk.yaml", HORROR)
    workspace.write(name, text.replace(before, after, 1))


@pytest.mark.parametrize("which", FILES)
def test_the_sound_content_is_clean(workspace, which):
    write(workspace, which)
    assert workspace.diagnostics() == []


@pytest.mark.parametrize(
    ("which", "before", "after", "code", "words"),
    [
        ("ferry", "anxiety: 2", "anxiety: 1", "game-rule", "always costs 2"),
        ("ferry", "character: Mirel Varga", "character: Ines Varga", "game-rule", "no scar"),
        ("ferry", "character: Mirel Varga", "character: Nobody", "unknown-id", "Nobody"),
        ("ferry", "    brings: The wheelhouse key\n", "", "missing-key", "brings"),
        ("ferry", "absent: >-", "last_shot: >-", "missing-key", "absent"),
        ("ferry", "yesterday: >-", "last_shot: >-", "missing-key", "yesterday"),
        (
            "ferry",
            "location:",
            "  - {name: Third, description: A., fear: B.}\nlocation:",
            "wrong-count",
            "at most 2",
        ),
        (
            "ferry",
            "gets to three.",
            "gets to three. See <see the-cellar>.",
            "unknown-id",
            "the-cellar",
        ),
        ("case", "skill: 2, stamina: 7", "skill: 2, stamina: 13", "game-rule", "two dice"),
        ("case", "skill: 2", "skill: 3", "game-rule", "as many marks"),
        ("case", ", ending: true", ", leads_to: hall", "game-rule", "no scene is an ending"),
        ("case", ", leads_to: roof", "", "no-way-in", "Roof"),
        ("case", ", found_in: hall", "", "cut-off", "Soot"),
        ("foe", "skill: 5\n", "", "missing-key", "skill"),
        ("foe", "stamina: 3\n", "", "missing-key", "stamina"),
        ("foe", "damage: d3\n", "", "missing-key", "damage"),
        ("foe", "skill: 5", "skill: 13", "game-rule", "two dice"),
        ("horror", "Cruel.", "kind", "game-rule", "must differ"),
        ("horror", "available: 8", "available: 11", "game-rule", "more than base"),
        ("horror", "base: 10", "base: 9", "game-rule", "cost more than"),
        (
            "horror",
            "nocturnal, cost: 2",
            "nocturnal, cost: 1",
            "game-rule",
            "not what the power costs",
        ),
        ("horror", "Seep, source: evil", "Seep, source: light", "game-rule", "Nocturnal"),
        ("horror", "restriction: nocturnal", "restriction: daylight", "game-rule", "Daylight"),
        (
            "horror",
            "rating: 1, cost: 1",
            "rating: 1, restriction: daylight, cost: 1/2",
            "game-rule",
            "more than half",
        ),
        ("horror", "true_death: Balance the books.\n", "", "missing-key", "true_death"),
        ("hunt", "learns: lair, ", "", "game-rule", "all six"),
        ("hunt", "lair, cost: 2", "lair", "game-rule", "Truth cost"),
        ("hunt", "lair, cost: 2", "lair, cost: 4", "game-rule", "does not cover"),
        ("hunt", "size: large", "size: vital", "game-rule", "size of the piece"),
        (
            "night",
            "  - {name: Five, description: Go., leads: all}\n",
            "",
            "wrong-count",
            "at least 5",
        ),
        ("night", "leads: temptations", "leads: monsters", "game-rule", "wrong aspect"),
        ("night", "aspect: temptations", "aspect: monsters", "game-rule", "all three"),
        ("night", "nine legs", "nine legs and 12 HP", "game-rule", "“12 HP”"),
        ("night", "nine legs.", "nine legs., stamina: 9", "unknown-key", "stamina"),
        ("night", "midsummer/mutations", "midsummer/fae", "wrong-kind", "mutation table"),
        ("madness", "<d6> hours", "until cured", "game-rule", "temporary madness cannot"),
        ("madness", "temporary", "sustained", "game-rule", "sustained madness cannot"),
        ("madness", "strain +=", "stain +=", "unknown-name", "stain"),
        ("madness", "strain += 1", "gain stupified", "unknown-id", "stupified"),
    ],
)
def test_a_broken_rule_is_reported_once(workspace, which, before, after, code, words):
    write(workspace, which, before, after)
    assert words in workspace.only(code)["message"]


def test_the_rule_points_at_the_number(workspace):
    write(workspace, "ferry", "anxiety: 2", "anxiety: 1")
    found = workspace.only("game-rule")
    assert NIGHT_FERRY.splitlines()[found["line"] - 1][found["column"] - 1 :] == "2"


def test_donated_evil_may_exceed_base(workspace):
    write(workspace, "horror", "available: 8", "available: 12, donated: 2")
    assert workspace.diagnostics() == []


def test_graveyard_joins_with_nothing(workspace):
    write(workspace, "horror", "restriction: nocturnal", "restriction: [nocturnal, graveyard]")
    assert "Graveyard" in " ".join(each["message"] for each in workspace.diagnostics())


def test_a_hunt_needs_six_times_its_horrors_power(workspace):
    write(workspace, "hunt")
    workspace.write("horrors/clerk.yaml", HORROR.replace("power: 2", "power: 3"))
    assert "six times" in workspace.only("game-rule")["message"]


def test_each_of_the_six_things_needs_two_ways_in(workspace):
    write(workspace, "hunt", "truth: 6, reveals: [identity, ", "truth: 6, reveals: [")
    assert sorted(workspace.codes()) == ["game-rule", "single-clue"]


@pytest.mark.parametrize(("different", "codes"), [(14, ["game-rule"]), (15, [])])
def test_enough_different_mutations(workspace, different, codes):
    write(workspace, "night", "midsummer/mutations", "mine")
    rows = "".join(
        f"  - {{id: r{n}, name: M{n % different}, gift: a, cost: b}}\n" for n in range(20)
    )
    workspace.write("mutations/mine.yaml", f"title: Mine\naudience: players\nrows:\n{rows}")
    assert workspace.codes() == codes


def test_a_foes_duel_odds_are_printed(workspace):
    write(workspace, "foe", "skill: 5\nstamina: 3\ndamage: d3", "skill: 8\nstamina: 1\ndamage: 1")
    # One hit wins, and four misses lose: 1 - (7/12)^4.
    assert "Stamina 4: Unarmed 88.4%" in workspace.run("show", "f").stdout


def graph(workspace, text):
    workspace.write("game.yaml", "characters: 1")
    workspace.write(
        "scenarios/s.yaml", "title: S\ngame: house\nauthors: [Me]\nwarnings: []\npitch: P\n" + text
    )


def test_only_the_root_of_what_is_cut_off_is_reported(workspace):
    graph(
        workspace,
        "scenes: [{name: A}, {name: B, leads_to: c}, {name: C}]\nclues: [{name: X, found_in: c}]",
    )
    assert "“B”" in workspace.only("cut-off")["message"]


def test_scenes_that_wait_on_each_other_are_one_mistake(workspace):
    graph(workspace, "scenes: [{name: A}, {name: B, leads_to: c}, {name: C, leads_to: b}]")
    assert "waits on “C”" in workspace.only("cut-off")["message"]


def test_two_clues_behind_one_roll_are_still_one_roll(workspace):
    graph(
        workspace,
        "scenes: [{name: A, leads_to: b}, {name: B, roll: Pick the lock}]\n"
        "clues: [{name: X, found_in: b, reveals: r}, {name: Y, found_in: b, reveals: r}]\n"
        "revelations: [{name: R}]",
    )
    assert "“B”" in workspace.only("single-roll")["message"]


def test_a_clue_that_needs_its_conclusion_is_no_second_way_in(workspace):
    graph(
        workspace,
        "scenes: [{name: A}]\nrevelations: [{name: R}]\n"
        "clues: [{name: X, found_in: a, reveals: r}, {name: Y, found_in: a, needs: r, reveals: r}]",
    )
    assert workspace.codes() == ["single-clue", "locked-clue"]
