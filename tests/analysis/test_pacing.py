from collections import Counter
from fractions import Fraction
from random import Random
from statistics import fmean, pstdev

import pytest
from hypothesis import given
from hypothesis import strategies as st

from dreadpress.analysis.graphs import visits
from dreadpress.analysis.pacing import solve
from dreadpress.engine.chance import Dealer
from dreadpress.engine.play import Play
from dreadpress.engine.turns import Turns
from dreadpress.model.playstyles import Playstyle
from helpers.slow_cases import slow_except

GAMES = 600


def play_out(library, style, random):
    """One whole game with real dice, every track kept, and nothing remembered between games."""
    turns = Turns(library, style, lambda choice: False)
    sheet, rolls, reached = turns.opening(), 0, set()

    def carry_out(effects):
        Play(library, sheet, Dealer(random=random), turns.choose).carry_out(effects, turns.names)
        reached.update(turns.holding(style.milestones, sheet))
        return next(iter(turns.holding(turns.endings, sheet)), None)

    while rolls != style.horizon:
        moves = [move for move in style.moves if turns.is_open(move, sheet)]
        move = random.choices(moves, [each.weight for each in moves])[0]
        rolls += 1
        if ending := carry_out((move.roll,)) or carry_out(style.between):
            return {ending, *reached}, rolls
        sheet = turns.pass_turn(sheet)
    return reached, rolls


@pytest.mark.parametrize(
    "pack", slow_except(["quietus", "madness", "forensic-fable", "midsummer", "orrorsh"], "madness")
)
def test_simulation_agrees_with_every_bundled_playstyle(bundled, pack):
    styles = [style for style in bundled.library.every(Playstyle) if style.pack == pack]
    assert styles
    for style in styles:
        exact, random = solve(bundled.library, style), Random(style.id)
        games = [play_out(bundled.library, style, random) for _ in range(GAMES)]
        seen = Counter(state for states, _ in games for state in states)
        for state, chance in (exact.endings | exact.milestones).items():
            spread = (chance * (1 - chance) / GAMES) ** 0.5
            assert abs(seen[state] / GAMES - chance) <= 4 * spread + 1 / GAMES, (style.id, state.id)
        lengths = [rolls for _, rolls in games]
        assert abs(fmean(lengths) - exact.expected_rolls) <= 4 * pstdev(lengths) / GAMES**0.5, (
            style.id
        )
        assert exact.exact and sum(exact.endings.values()) + exact.unfinished == 1


@given(st.lists(st.lists(st.integers(0, 3), min_size=5, max_size=5), min_size=5, max_size=5))
def test_visits_satisfy_their_own_equations(weights):
    edges = {
        a: {b: Fraction(w, 16) for b, w in enumerate(row) if w} for a, row in enumerate(weights)
    }
    found = visits(edges, 0)
    for b in edges:
        assert found[b] == (b == 0) + sum(found[a] * edges[a].get(b, 0) for a in edges)


def test_a_game_that_goes_back_and_forth(workspace):
    workspace.write(
        "game.yaml",
        """\
        tracks: {coins: {start: 2, max: 5}, tears: {}}
        endings: {broke: coins == 0, rich: coins == 5}
        rolls: {bet: {after: [coins += 2 * d2 - 3, tears += 1]}}
        playstyles: {usual: {moves: [bet]}}
        """,
    )
    found = workspace.json("pacing", "house/usual")
    # The gambler's ruin. Tears grow without end, but nothing reads them.
    assert [(e["id"], e["probability"]) for e in found["endings"]] == [
        ("broke", "3/5"),
        ("rich", "2/5"),
    ]
    assert found["expected_rolls"] == "6"
    assert [each["probability"] for each in found["over_after"][:4]] == ["0", "0", "1/4", "3/8"]
    assert workspace.json("pacing", "usual", "--set", "coins=1")["expected_rolls"] == "4"


def test_a_playstyle_that_prefers_no_option_takes_the_usual_one(workspace):
    game = """\
        tracks: {miles: {max: 6}}
        endings: {home: miles >= 6}
        rolls:
          walk: {after: {choose: {run: miles += 3, stroll: {do: miles += 1, usual: true}}}}
        playstyles:
          idle: {moves: [walk]}
          keen: {moves: [walk], choose: {run: yes}}
        """
    workspace.write("game.yaml", game)
    lengths = [workspace.json("pacing", each)["expected_rolls"] for each in ("idle", "keen")]
    assert lengths == ["6", "2"]
