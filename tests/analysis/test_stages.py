"""A move worked out stage by stage has the odds of the whole move, run once for each fall."""

import gc
import weakref

import pytest

from dreadpress.analysis import chain, pacing, stages
from dreadpress.api import load

GAME = """\
tracks: {nerve: {start: 3, max: 6}, luck: {start: 1, max: 2}, scars: {max: 3}}
endings: {broken: nerve == 0, steady: nerve == 6}
rolls:
  face:
    ask: {stake: 0-2}
    before: [nerve -= d2 - 1, scars += stake, BEFORE]
    dice: {mine: d4! + luck, theirs: d4 + scars}
    result: mine - theirs
    outcomes:
      hold: {when: 1+, do: nerve += 1 + stake}
      flinch: {when: 0 or less, do: [scars -= 1, AFTER]}
    after:
      - {if: theirs > nerve, do: luck -= 1}
      - choose: {rest: {do: nerve += 1}, pray: {do: luck += 1}}
playstyles:
  usual:
    moves: [{roll: face, set: {stake: luck}}]
    choose: {rest: luck > 0, pray: yes}
    horizon: 2
    watch: [nerve, luck]
"""
OMENS = "audience: players\ndeck: yes\nrows: [{text: Good, do: nerve += 1}, {text: Bad, do: nerve -= 2}]"


@pytest.mark.parametrize("effect", ["luck += 0", "draw omens"])
def test_stages_change_no_odds(workspace, monkeypatch, effect):
    workspace.write("game.yaml", GAME.replace("BEFORE", effect).replace("AFTER", effect))
    workspace.table(OMENS, "omens")
    compilation = load(workspace.root)
    assert not compilation.errors
    question = pacing.pacing_question(compilation.library, compilation.sound_item("usual"))
    staged = question.work()
    monkeypatch.setattr(chain, "stages_of", lambda _, move: stages.at_once((move,)))
    assert staged == question.work() and staged.states > 5


def test_a_chain_is_freed_with_no_collection(bundled):
    gc.disable()
    try:
        explored = chain.Chain(bundled.library, bundled.library.items["quietus/alone"])
        assert explored.step(explored.start).weights
        held = weakref.ref(explored), weakref.ref(explored._odds)
        del explored
        assert [each() for each in held] == [None, None]
    finally:
        gc.enable()
