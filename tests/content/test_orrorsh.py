"""A hunt's Truth can be paid when it falls due, and its hunters follow the starting formulas."""

import json

import pytest

import dreadpress

THINGS = ["identity", "powers", "weaknesses", "lair", "true-death", "method"]
HUNTER = {
    "name": "Ada", "mind": 11, "spirit": 10, "adds": 36, "occult": 3, "faith": 2, "willpower": 1,
    "arcane_skills": 1, "arcane_adds": 2,
    "resistance": 6, "true_fear": 11, "persistence": 19, "fear": 12, "truth": 2,
}  # fmt: skip


def hunt(early, late, *, late_in="cellar", needs=(), **more):
    """The six things cost 24, and the Knocker-Up, whose True Fear is 5, takes 6 more."""
    pieces = [("inn", early), ("inn", 1), (late_in, late)]
    sizes = {"small": 2, "medium": 6, "large": 12, "vital": 20}
    return {
        "title": "A Hunt", "game": "orrorsh", "authors": ["Me"], "warnings": [], "pitch": "Damp.",
        "briefing": "Come.", "horror": "orrorsh/the-knocker-up", "history": "She froze.",
        "scenes": [
            {"name": "inn", "leads_to": "cellar"},
            {"name": "cellar", "needs": list(needs), "leads_to": "end"},
            {"name": "end", "ending": True},
        ],
        "clues": [
            {"name": f"c{n}", "found_in": where, "truth": truth,
             "reveals": THINGS if where == "inn" else THINGS[3:],
             "size": next(size for size, most in sizes.items() if truth <= most)}
            for n, (where, truth) in enumerate(pieces)
        ],
        "revelations": [{"name": each, "learns": each, "cost": 4} for each in THINGS],
    } | more  # fmt: skip


def test_a_hunt_is_held_to_its_costs_and_its_hunters_to_their_formulas(workspace):
    numbers = ["resistance", "true_fear", "persistence", "fear", "truth"]
    hunts = {
        "sound": hunt(12, 17, needs=THINGS[:3], characters=[HUNTER]),
        "unnumbered": hunt(12, 17, characters=[{"name": "Bo"}]),
        "in-the-ending": hunt(3, 20, late_in="end"),
        "behind-its-own-cost": hunt(10, 20, needs=THINGS[:3]),
        "none-spare": hunt(12, 11),
    }
    for key in numbers:
        wrong = HUNTER | {key: HUNTER[key] + 1}
        hunts[key.replace("_", "-")] = hunts["sound"] | {"characters": [wrong]}
    workspace.require("orrorsh")
    for name, each in hunts.items():
        workspace.write(f"scenarios/{name}.yaml", json.dumps(each))
    found = workspace.diagnostics()
    due = "Truth, and when that falls due the players have"
    assert {each["severity"] for each in found} == {"warning"}
    assert sorted((e["file"].rpartition("/")[2], e["message"]) for e in found) == [
        ("behind-its-own-cost.yaml", f"“weaknesses” costs 4 {due} 3, which is 1 short"),
        ("fear.yaml", "this is not a new hunter’s Fear"),
        ("in-the-ending.yaml", f"“powers” costs 4 {due} 0, which is 4 short"),
        ("none-spare.yaml", f"“end” costs 6 {due} 0, which is 6 short"),
        ("persistence.yaml", "this is not a new hunter’s Persistence"),
        ("resistance.yaml", "this is not a new hunter’s Resistance"),
        ("true-fear.yaml", "this is not a new hunter’s True Fear"),
        ("truth.yaml", "this is not a new hunter’s Truth"),
    ]


@pytest.mark.parametrize("amount", [10, 14, 15, 24, 25, 39, 40, 59, 60, 99])
def test_ten_times_as_much_is_five_more(bundled, amount):
    def value(fear):
        [rolled] = dreadpress.roll("orrorsh/break-length", bundled, settings={"fear": fear + 10})
        return rolled.trace[0].facts["result"]

    assert value(100 * amount) == value(10 * amount) + 5 == value(amount) + 10
