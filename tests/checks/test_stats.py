"""A `from` that can fill nothing is warned of."""

import pytest

GAME = """\
tracks:
  luck: {max: 9, from: True Grit}
  wounds: {held_by: gm, from: blood}
rolls:
  strike:
    ask:
      prize: {is: 0-9, from: blood.start}
      evil: {is: 0-9, from: evil.base}
      reach: {is: 0-9, from: arms}
    result: prize + evil + reach
horror:
  sections:
    evil: {fields: {base: {type: number}}}
"""
SCENARIO = """\
title: The Hunt
game: house
authors: [Me]
warnings: []
pitch: Something is in the barn.
characters: [{name: Ada, stats: {True Grit: 3}}]
npcs: [{name: The beast, description: It serves <see squid>., stats: {Blood: 6}}]
"""


def hunt(workspace, game):
    workspace.write("game.yaml", game)
    workspace.write("scenarios/hunt.yaml", SCENARIO)
    workspace.write("horrors/squid.yaml", "title: Squid\nwarnings: []\nstats: {Arms: 8}\n")
    return workspace.diagnostics("lint")


def test_a_stat_may_be_declared_or_written_on_any_kind_of_foe(workspace):
    assert hunt(workspace, GAME) == []


@pytest.mark.parametrize(
    ("right", "wrong", "hint"),
    [
        ("True Grit", "True Grt", "`true_grit`"),
        ("True Grit", "blood", "Give a character"),
        ("blood}", "blod}", "`blood`"),
        ("blood}", "blood.start}", "Give a foe"),
        ("blood.start", "blod.start", "`blood.start`"),
        ("evil.base", "evil.bsae", "`evil.base`"),
        ("arms", "true_grit", "Give a foe"),
    ],
)
def test_a_stat_that_its_holder_lacks_is_a_warning(workspace, right, wrong, hint):
    [found] = hunt(workspace, GAME.replace(f"from: {right}", f"from: {wrong}"))
    assert (found["code"], found["severity"]) == ("unknown-stat", "warning")
    assert hint in found["hint"]


def test_a_game_with_no_stats_yet_is_not_judged(workspace):
    workspace.write("game.yaml", "tracks: {luck: {from: grit}}")
    assert workspace.codes() == []
