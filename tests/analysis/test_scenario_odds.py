"""A scenario's odds, against playing out every way that its rolls can fall."""

import json
import random
from fractions import Fraction
from itertools import combinations, product
from math import prod

import pytest

import dreadpress
from dreadpress import limits
from dreadpress.analysis.clues import ClueGraph

HEAD = {"title": "Case", "authors": ["Me"], "warnings": [], "pitch": "A case."}


def write(workspace, **parts):
    workspace.write("scenarios/case.yaml", json.dumps(HEAD | parts, indent=1))


def odds(workspace):
    return {each.id: each for each in dreadpress.odds("case", workspace.root).outcomes}


def random_parts(dealer):
    scenes, clues, ideas, rooms = (
        [f"{letter}{n}" for n in range(count)]
        for letter, count in zip("scrp", (6, 6, 3, 3), strict=True)
    )

    def some(names, least, most):
        return dealer.sample(names, dealer.randint(least, most))

    def entry(name, rolls=0, **links):
        chance = {"chance": dealer.choice(["1/2", "2/3", "1/5"])} if dealer.random() < rolls else {}
        return {"id": name, "name": name, **chance} | {k: v for k, v in links.items() if v}

    def needs():
        return some(clues + ideas, 1, 2) if dealer.random() < 0.2 else []

    return {
        "scenes": [
            entry(each, 0.3, leads_to=some(scenes, 1, 3), needs=needs() if n else [], ending=n > 3, location=some(rooms, 0, 1))
            for n, each in enumerate(scenes)
        ],
        "clues": [
            entry(each, 0.7, found_in=some(scenes + rooms, 1, 2), reveals=some(ideas, 0, 2), leads_to=some(scenes, 0, 1), needs=needs())
            for each in clues
        ],
        "revelations": [entry(each, leads_to=some(scenes, 0, 1)) for each in ideas],
        "locations": [
            entry(each, exits=[{"to": to, "one_way": True, "needs": dealer.choice(clues)}])
            for each, to in zip(rooms, rooms[1:] + rooms[:1], strict=True)
        ],
    }  # fmt: skip


def played(parts, failed):
    """What the players get to, by the plain meaning of each key."""
    every = {each["id"]: each for part in parts.values() for each in part}
    led_to = {to for each in every.values() for to in each.get("leads_to", ())}
    had = set()
    for _ in every:
        held = {each for each in had if not every[each].get("ending")}
        offered = {"s0", "p0"} | {e["id"] for e in parts["scenes"] if "needs" in e} - led_to
        for each in map(every.get, held):
            offered |= {
                to for key in ("leads_to", "reveals", "location") for to in each.get(key, ())
            }
            offered |= {way["to"] for way in each.get("exits", ()) if way["needs"] in held}
        offered |= {each["id"] for each in parts["clues"] if held & set(each["found_in"])}
        had |= {each for each in offered - failed if held >= set(every[each].get("needs", ()))}
    return had


def test_the_odds_are_those_of_playing_every_way_that_the_rolls_can_fall(workspace):
    seen = set()
    for seed in range(40):
        write(workspace, **(parts := random_parts(random.Random(seed))))
        rolled = {
            e["id"]: Fraction(e["chance"]) for p in parts.values() for e in p if "chance" in e
        }
        expected = dict.fromkeys(["r0", "r1", "r2", "s4", "s5"], 0)
        for passed in product((False, True), repeat=len(rolled)):
            falls = list(zip(rolled.items(), passed, strict=True))
            chance = prod(p if hit else 1 - p for (_, p), hit in falls)
            for each in (
                played(parts, {name for (name, _), hit in falls if not hit}) & expected.keys()
            ):
                expected[each] += chance
        assert {key: each.probability for key, each in odds(workspace).items()} == expected, seed
        seen |= set(expected.values())
    assert len(seen) > 30


def test_what_is_lost_with_a_point_is_what_a_search_from_the_start_misses(workspace):
    sizes = set()
    for seed in range(15):
        write(workspace, **random_parts(random.Random(seed)))
        graph = ClueGraph(dreadpress.load(workspace.root).library.items["house/case"])
        for missed in (*combinations(graph.points, 1), *combinations(graph.points, 2)):
            lost = graph.lost_without(missed)
            assert lost == graph.in_play.keys() - graph.reached(without=missed).keys(), seed
            sizes.add(len(lost))
    assert len(sizes) > 5


def chain(stages):
    return {
        "scenes": [
            {"name": f"s{n}", "ending": n == stages} | ({"needs": f"r{n - 1}"} if n else {})
            for n in range(stages + 1)
        ],
        "clues": [
            {"name": f"c{n}{side}", "found_in": f"s{n}", "chance": "90%", "reveals": f"r{n}"}
            for n in range(stages)
            for side in "ab"
        ],
        "revelations": [{"name": f"r{n}"} for n in range(stages)],
    }


def test_the_largest_scenario_is_solved_exactly_in_few_steps(workspace, monkeypatch):
    monkeypatch.setattr(limits, "DIAGRAM_STEPS", 5_000)
    write(workspace, **chain(74))
    assert odds(workspace)["s74"].probability == Fraction(99, 100) ** 74


def test_rolls_that_are_too_tangled_are_refused_and_the_scenario_still_builds(
    workspace, monkeypatch
):
    monkeypatch.setattr(limits, "DIAGRAM_STEPS", 3)
    write(workspace, **chain(4))
    with pytest.raises(dreadpress.Refusal, match="too tangled"):
        odds(workspace)
    dreadpress.build(workspace.root, formats=["html"])
    [page] = (workspace.root / "build/gm/html").rglob("case.html")
    assert "too many ways for their odds" in page.read_text()


@pytest.mark.parametrize(
    ("typed", "chance"),
    [("60%", "3/5"), ("12,5 %", "1/8"), ("2/3", "2/3"), ("1 in 6", "1/6"), ("2-in-6", "1/3")],
)
def test_a_chance_is_read_as_people_type_it(workspace, typed, chance):
    write(
        workspace,
        scenes=[{"name": "A", "leads_to": "B"}, {"name": "B", "ending": True, "chance": typed}],
    )
    assert odds(workspace)["b"].probability == Fraction(chance)


@pytest.mark.parametrize("typed", ["60", "0.6", "120%", "7/6", "1/0", "likely", "-5%"])
def test_what_is_no_chance_is_reported(workspace, typed):
    write(workspace, scenes=[{"name": "A", "ending": True, "chance": typed}])
    assert [each.code for each in dreadpress.check(workspace.root)] == ["wrong-value"]


def test_a_roll_of_unknown_chance_gives_bounds_and_is_named(workspace):
    parts = chain(1)
    parts["clues"][1] = {"name": "Echo", "found_in": "s0", "roll": "Listen", "reveals": "r0"}
    write(workspace, **parts)
    shown = workspace.json("odds", "case")
    assert shown["outcomes"][1] == {
        "id": "s1", "text": "s1", "kind": "ending", "probability": "9/10", "at_most": "1",
    }  # fmt: skip
    assert (shown["exact"], shown["unknown_rolls"]) == (False, ["Echo"])
    assert "not known for “Echo”" in workspace.run("odds", "case").output
