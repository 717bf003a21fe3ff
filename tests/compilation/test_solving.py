import multiprocessing
import os
from concurrent import futures
from functools import partial

import pytest

from dreadpress.analysis import memoisation, pacing
from dreadpress.compilation.compile import compile_workspace

GAME = """\
tracks: {coins: {start: 2, max: 5}}
endings: {broke: coins == 0, rich: coins == 5}
rolls:
  bet: {after: coins += 2 * d2 - 3}
  wait: {result: d6, outcomes: {low: 1-2, high: 4-6}}
  split: {result: 6 / (d2 - 1)}
"""
STYLES = """\
tracks: {coins: {start: 2, max: 5}}
endings: {broke: coins == 0, rich: coins == 5}
rolls: {bet: {after: coins += 2 * d2 - 3}, idle: {result: d6}}
playstyles:
  keen: {moves: [bet], targets: {rich: 90% or more}}
  lazy: {moves: [idle]}
"""


@pytest.mark.parametrize("start", sorted({"spawn", multiprocessing.get_all_start_methods()[0]}))
def test_other_processes_find_the_same_mistakes(workspace, monkeypatch, new_cache, start):
    workspace.write("game.yaml", GAME)
    workspace.write("game.yaml", STYLES, pack="club")
    workspace.write("pack.yaml", workspace.read("pack.yaml"), pack="club")
    new_cache()
    alone = compile_workspace(workspace.root, rules=True).diagnostics
    assert [each.code for each in alone] == ["missed-target", "endless-game", "gap", "bad-sum"]

    new_cache()
    pool = partial(futures.ProcessPoolExecutor, mp_context=multiprocessing.get_context(start))
    monkeypatch.setattr(futures, "ProcessPoolExecutor", pool)
    monkeypatch.setattr(memoisation, "_WORTH_SHARING", 1)
    chain, here = pacing.Chain, os.getpid()

    def only_elsewhere(*given):
        assert os.getpid() != here
        return chain(*given)

    monkeypatch.setattr(pacing, "Chain", only_elsewhere)
    assert compile_workspace(workspace.root, rules=True, workers=2).diagnostics == alone


def test_each_step_is_told(workspace):
    told = []
    compile_workspace(workspace.root, rules=True, progress=told.append)
    assert told[0] == "Reading" and any(each.endswith("] playstyles") for each in told)
