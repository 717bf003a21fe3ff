"""The site's scripts give what the compiler gave, for every roll of every game."""

from dataclasses import replace

import pytest

from dreadpress.compilation.compile import compile_workspace
from dreadpress.outputs.data_packs import data_pack
from dreadpress.views.editions import make_edition
from helpers.engines import in_engine
from helpers.workspaces import ROOT

REPLAY = """([id, vector]) => {
  const sheet = new Sheet(vector.characters);
  for (const { track, seat, value } of vector.tracks) sheet.set(track, seat, Fraction.of(value));
  const [roll, choices] = [library.rolls.get(id), [...vector.choices]];
  const choose = (_, options) => ((wanted) => options.find((option) => option.id === wanted))(choices.shift());
  const play = new Play(sheet, new Dealer(vector.dice), choose, false);
  play.roll(roll, givenTo(roll, vector.inputs));
  const { result, outcome } = play.rolled;
  const moved = [...sheet.values].map(([slot, value]) => [...slot.split(" "), String(value)]);
  return { result: result ? String(result) : null, outcome: outcome?.id ?? null, dice: play.dealer.dealt, choices, moved };
}"""


def test_the_scripts_pass_every_vector(bundled):
    assert len(replay(bundled)) == 5


def test_the_scripts_compare_one_die_with_a_pool(workspace):
    workspace.write(
        "game.yaml",
        "rolls:\n  dare:\n    dice: {pool: 3d6, bar: d6}\n    result: count(pool > bar)\n",
    )
    assert replay(compile_workspace(workspace.root)) == {"house"}


@pytest.mark.parametrize("name", ["roll-under", "sanity", "stress-pool"])
def test_the_scripts_play_the_common_kinds_of_game(workspace, name):
    for path in (folder := ROOT / "tests/games/cases" / name).rglob("*.yaml"):
        workspace.write(path.relative_to(folder), path.read_bytes())
    assert replay(compile_workspace(workspace.root)) == {"house"}


def test_the_scripts_roll_every_kind_of_die(workspace):
    workspace.write(
        "game.yaml",
        "characters: 8\ntracks: {santé: {max: 3}}\nrolls:\n  r:\n"
        "    ask: {loss: {is: dice, default: 2W6-dF+d66-1}}\n"
        "    result: 4dF % 3 + 2d(eighth.santé) + loss\n",
    )
    assert replay(compile_workspace(workspace.root)) == {"house"}


def replay(compilation):
    """Hold the scripts to each vector, and give the packs that had any."""
    played = {
        i: item
        for i, item in compilation.library.items.items()
        if item.kind not in ("playstyle", "scenario", "horror", "packet")
    }
    edition = make_edition(replace(compilation.library, items=played), "gm")
    rolls = [
        roll
        for pack in edition.packs.values()
        if pack.rules
        for roll in data_pack(pack, edition)["rules"]["rolls"]
    ]
    assert all(roll["vectors"] for roll in rolls)
    cases = [(roll["id"], vector) for roll in rolls for vector in roll["vectors"]]
    starts = {key: str(track.start) for key, track in compilation.library.tracks.items()}

    def away_from_start(values):
        return {(int(seat), track): str(v) for seat, track, v in values if str(v) != starts[track]}

    replayed = in_engine(edition, f"cases => cases.map({REPLAY})", cases)
    for (roll, vector), got in zip(cases, replayed, strict=True):
        wanted = vector["expect"]
        assert got | {"moved": away_from_start(got["moved"])} == {
            "result": None if wanted["result"] is None else str(wanted["result"]),
            "outcome": wanted["outcome"],
            "dice": vector["dice"],
            "choices": [],
            "moved": away_from_start((t["seat"], t["track"], t["value"]) for t in wanted["tracks"]),
        }, (roll, vector)
    return {roll["id"].partition("/")[0] for roll in rolls}
