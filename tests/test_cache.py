import os
import subprocess
import sys
from random import Random

import pytest

from dreadpress import bundled, cache
from dreadpress.analysis import pacing
from helpers.workspaces import ROOT


@pytest.fixture
def lantern(workspace):
    workspace.write("game.yaml", (ROOT / "tests/games/lantern/game.yaml").read_bytes())
    workspace.table("audience: players\nrows: [a, {text: b, secret: c}]")
    return workspace


def entries(folder):
    return sorted(path for path in folder.rglob("*") if path.is_file())


def test_it_lies_in_the_users_cache_folder_where_only_they_can_read_it(
    lantern, tmp_path, monkeypatch
):
    monkeypatch.delenv("DREADPRESS_CACHE")
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path / "home"))
    before = entries(lantern.root)
    lantern.run("check")
    assert entries(tmp_path / "home/dreadpress") and entries(lantern.root) == before
    assert (tmp_path / "home/dreadpress").stat().st_mode & 0o077 == 0


DAMAGE = {
    "deleted": lambda path, others: path.unlink(),
    "emptied": lambda path, others: path.write_bytes(b""),
    "cut short": lambda path, others: path.write_bytes(path.read_bytes()[:-9]),
    "altered": lambda path, others: path.write_bytes(path.read_bytes().replace(b"1", b"2")),
    "swapped": lambda path, others: path.write_bytes(Random(path.name).choice(others)),
    "made a folder": lambda path, others: path.unlink() or path.mkdir(),
}


@pytest.mark.parametrize("damage", DAMAGE)
def test_damage_changes_no_result(lantern, new_cache, damage):
    folder = new_cache()
    lantern.run("check")
    lantern.build("json")
    others = [path.read_bytes() for path in entries(folder)]
    for path in entries(folder):
        DAMAGE[damage](path, others)
    assert lantern.codes() == []
    assert "Wrote 0 files" in lantern.build("json").stdout


def test_it_may_be_impossible_to_write(lantern, tmp_path, monkeypatch):
    (tmp_path / "file").write_text("")
    monkeypatch.setenv("DREADPRESS_CACHE", str(tmp_path / "file/cache"))
    assert lantern.codes() == []


def test_two_runs_can_share_it(lantern, new_cache, tmp_path):
    new_cache()
    command = [
        sys.executable,
        "-m",
        "dreadpress",
        "-C",
        lantern.root,
        "build",
        "--format=json",
        "--out",
    ]
    runs = [
        subprocess.Popen([*command, tmp_path / name], stdout=subprocess.DEVNULL) for name in "ab"
    ]
    assert [run.wait() for run in runs] == [0, 0]
    new_cache()
    lantern.build("json")
    for name in "ab":
        assert (tmp_path / name / "gm/json/house.json").read_bytes() == lantern.built()[
            "gm/json/house.json"
        ]


def test_it_keeps_to_its_size_and_drops_what_went_unused_longest(new_cache, monkeypatch):
    folder = new_cache()
    monkeypatch.setattr(cache, "SIZE", 2**21)
    keys = [cache.key_for(str(number)) for number in range(400)]
    for number, key in enumerate(keys):
        cache.keep(key, bytes(20_000))
        os.utime(next(folder.glob(f"*/{key}")), (number, number))
        assert cache.recall(keys[0])
    assert 2**20 < sum(path.stat().st_size for path in entries(folder)) <= 2**21
    assert cache.recall(keys[-1]) and not cache.recall(keys[1])


def test_another_version_of_the_program_has_other_keys(tmp_path, monkeypatch):
    monkeypatch.setattr(bundled, "PACKAGE", tmp_path)
    digests = set()
    for code in ("one = 1", "one = 2"):
        (tmp_path / "module.py").write_text(code)
        digests.add(cache._program.__wrapped__())
    (tmp_path / "library-2.0.dist-info").mkdir()
    monkeypatch.syspath_prepend(tmp_path)
    assert len(digests | {cache._program.__wrapped__()}) == 3


def test_a_game_is_solved_again_only_when_its_meaning_changes(lantern, new_cache, monkeypatch):
    new_cache()
    solved, solve = [], pacing._solve
    monkeypatch.setattr(pacing, "_solve", lambda *given: solved.append(1) or solve(*given))
    first = lantern.json("pacing", "reckless")
    lantern.write("game.yaml", "# A note.\n\n" + lantern.read("game.yaml"))
    assert lantern.json("pacing", "reckless") == first and len(solved) == 1
    lantern.edit("game.yaml", ">= 7", ">= 8")
    assert lantern.json("pacing", "reckless") != first
    assert lantern.json("pacing", "reckless", "--set", "miles=2") != lantern.json(
        "pacing", "reckless"
    )
    assert len(solved) == 3
