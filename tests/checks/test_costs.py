"""Costs can be paid when they fall due. The search is held to one that tries every order."""

import json
import random

import pytest

from dreadpress import limits
from dreadpress.analysis.clues import ClueGraph
from dreadpress.analysis.costs import first_shortfall
from dreadpress.compilation.compile import compile_workspace

GAME = """\
scenario:
  sections:
    scenes: {fields: {toll: {type: number}}}
    locations: {fields: {toll: {type: number}}}
    clues: {fields: {oil: {type: number}}}
  costs:
    - {name: Oil, earned: {clues: oil}, paid: {scenes: toll, locations: toll}}
"""


def write(workspace, name="s", **parts):
    workspace.write("game.yaml", GAME)
    top = {"title": "S", "game": "house", "authors": ["Me"], "warnings": [], "pitch": "Dark."}
    workspace.write(f"scenarios/{name}.yaml", json.dumps(top | parts, indent=1))


def rooms(*tolls_and_finds, purse):
    """A hall that leads to each room, and to the end."""
    names = [f"r{n}" for n in range(len(tolls_and_finds))]
    scenes = [{"name": "hall", "leads_to": [*names, "end"]}, {"name": "end", "ending": True}]
    clues = [{"name": "purse", "found_in": "hall", "oil": purse}]
    for name, (toll, oil) in zip(names, tolls_and_finds, strict=True):
        scenes.append({"name": name, "toll": toll})
        clues.append({"name": f"can-{name}", "found_in": name, "oil": oil})
    return {"scenes": scenes, "clues": clues}


def shortfalls(workspace):
    return [each for each in workspace.diagnostics() if each["code"] == "unpayable-cost"]


def test_what_lies_behind_a_cost_cannot_pay_for_it(workspace):
    write(workspace, **rooms((2, 3), (9, 50), purse=2))
    [found] = shortfalls(workspace)
    assert found["severity"] == "warning"
    assert found["message"] == (
        "“r1” costs 9 Oil, and when that falls due the players have 3, which is 6 short"
    )


def test_the_order_that_works_need_not_start_with_the_cheapest(workspace):
    write(workspace, **rooms((2, 1), (4, 2), purse=4))
    assert shortfalls(workspace) == []


def test_the_key_to_a_door_is_paid_for_before_the_place_behind_it(workspace):
    places = [
        {"name": "Yard", "exits": [{"to": "Vault", "needs": "Key"}]},
        {"name": "Vault", "toll": 3},
    ]
    clues = [{"name": "Key", "found_in": "Yard", "oil": 2}, {"name": "Vat", "found_in": "Vault", "oil": 9}]  # fmt: skip
    write(workspace, locations=places, clues=clues)
    assert "“Vault” costs 3 Oil" in shortfalls(workspace)[0]["message"]


@pytest.mark.parametrize(("last_toll", "found"), [(148, 0), (149, 1)])
def test_the_largest_scenario_is_decided(workspace, last_toll, found):
    write(workspace, **rooms(*[(1, 2)] * 147, (last_toll, 1), purse=1))
    assert ["stopped" in each["hint"] for each in shortfalls(workspace)] == [False] * found


def test_a_search_that_gives_up_says_so(workspace, monkeypatch):
    monkeypatch.setattr(limits, "PAYMENTS", 20)
    write(workspace, **rooms(*[(2, 1)] * 12, purse=9))
    assert "the search stopped" in shortfalls(workspace)[0]["hint"]


def random_plot(draw):
    """Each scene's ways in and needs. Its first way in comes before it, so all can be reached."""
    names = [f"s{n}" for n in range(draw.randint(4, 8))]
    plot = {names[0]: ([], [])}
    for n, name in enumerate([*names[1:], "good", "bad"], start=1):
        others = [each for each in names if each != name]
        ways = {draw.choice(names[:n]), *draw.sample(others, draw.randint(0, 1))}
        plot[name] = sorted(ways), draw.sample(names[:n], min(n, draw.choice([0, 0, 1, 2])))
    return plot


def is_open(plot, point, done):
    ways, needs = plot[point]
    return (not ways or any(each in done for each in ways)) and set(needs) <= set(done)


def some_order_works(plot, earnings, costs, done=(), held=0):
    left = [each for each in plot if each.startswith("s") and each not in done]
    if not left:
        return held >= max(costs["good"], costs["bad"])
    return any(
        some_order_works(plot, earnings, costs, (*done, each), held - costs[each] + earnings[each])
        for each in left
        if is_open(plot, each, done) and costs[each] <= held
    )


def held_after(plot, earnings, costs, paid):
    """Pay these in turn, taking all that is free on the way."""
    done, held, waiting = [], 0, list(paid)
    while True:
        free = (each for each in plot if each.startswith("s") and not costs[each])
        point = next((e for e in free if e not in done and is_open(plot, e, done)), None)
        if not (point or waiting):
            return done, held
        point = point or waiting.pop(0)
        assert is_open(plot, point, done) and costs[point] <= held
        done.append(point)
        held += earnings[point] - costs[point]


def test_the_search_agrees_with_trying_every_order(workspace):
    draw = random.Random(17)
    plots = [random_plot(draw) for _ in range(30)]
    for n, plot in enumerate(plots):
        scenes = [
            {"name": name, "ending": not name.startswith("s"), "needs": [f"k{e}" for e in needs],
             "leads_to": [to for to, (ways, _) in plot.items() if name in ways]}
            for name, (_, needs) in plot.items()
        ]  # fmt: skip
        keys = [{"name": f"k{name}", "found_in": name} for name in plot]
        write(workspace, f"p{n}", scenes=scenes, clues=keys)
    items, verdicts = compile_workspace(workspace.root).library.items, []
    for n, plot in enumerate(plots):
        graph = ClueGraph(items[f"house/p{n}"])
        names = {key: p.entry.name for key, p in graph.points.items() if p.kind == "scene"}
        for _ in range(60):
            earnings = {each: draw.choice([0, 0, 1, 3, 6]) for each in plot} | {"s0": 4}
            costs = {each: draw.choice([0, 1, 2, 3, 5]) for each in plot} | {"s0": 0}
            by_id = ({key: each[name] for key, name in names.items()} for each in (earnings, costs))
            short = first_shortfall(graph, *by_id)
            verdicts.append(short is None)
            assert verdicts[-1] == some_order_works(plot, earnings, costs), (plot, earnings, costs)
            if short:
                done, held = held_after(plot, earnings, costs, map(names.get, short.paid))
                assert short.certain and is_open(plot, names[short.point], done)
                assert short.held == held < costs[names[short.point]]
    assert 300 < sum(verdicts) < 1500
