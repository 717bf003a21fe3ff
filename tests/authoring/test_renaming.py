import json
from itertools import count
from pathlib import Path

import pytest

from helpers.slow_cases import slow_except
from helpers.workspaces import PACK

GAME = """\
tracks: {nerve: {max: 3}}
rolls:
  dare:   # the one roll
    available: not soaked_through
    after: [draw draw, gain soaked-through for <see tide>]
    odds: {soaked-through: [no]}
    examples: [{dice: [], tracks: {soaked_through: yes}}]
  again: {after: roll dare}
playstyles:
  bold: {moves: [{roll: "dare"}], horizon: 1}
scenario:
  sections: {road: {audience: players}}
"""
GLOSSARY = """\
conditions:
  soaked-through: >-
    You are wet.

    Very wet.
terms: {tide: It is not water.}
"""
SCENARIO = """\
title: The Moor
game: house
authors: [Me]
warnings: []
pitch: Six miles, with <see draw>.
road: >-
  They draw lots. You hear <draw
  draw>, and <see house/draw as a draw>.
tables: [draw]
npcs: [{name: Omens, audience: players}]
"""


@pytest.fixture
def moor(workspace):
    workspace.write("game.yaml", GAME)
    workspace.write("glossary.yaml", GLOSSARY)
    workspace.write("scenarios/moor.yaml", SCENARIO)
    workspace.write(
        "tables/draw.yaml",
        "# Lots.\r\ntitle: Lots # short\r\naudience: players\r\nrows: [a, b]\r\n",
    )
    workspace.write("pack.yaml", PACK + "requires: [house]\n", "barn")
    workspace.write(
        "tables/hay.yaml", "title: Hay\nrows: [<draw house/draw>, <draw straw>]\n", "barn"
    )
    workspace.write("tables/straw.yaml", "title: Straw\nrows: [c]\n", "barn")
    return workspace


def test_a_table_moves_and_every_reference_follows(moor):
    assert "6 references" in moor.run("rename", "draw", "lots").stdout
    assert "house/tables/draw.yaml" not in moor.sources()
    assert (
        moor.read("tables/lots.yaml")
        == "# Lots.\r\ntitle: Lots # short\r\naliases: [draw]\r\naudience: players\r\nrows: [a, b]\r\n"
    )
    assert moor.read("scenarios/moor.yaml") == SCENARIO.replace("draw>,", "lots>,").replace(
        "see draw>", "see lots>"
    ).replace("/draw", "/lots").replace("[draw]", "[lots]")
    assert moor.read("game.yaml") == GAME.replace("draw draw", "draw lots")
    assert "<draw house/lots>" in moor.read("tables/hay.yaml", "barn")
    assert moor.rolled("house/draw", "--dice", "2")["text"] == "b"


def test_aliases_gather_and_an_old_name_can_be_taken_back(moor):
    moor.run("rename", "straw", "chaff")
    moor.run("rename", "barn/chaff", "barn/dust")
    assert "aliases: [straw, chaff]" in moor.read("tables/dust.yaml", "barn")
    moor.run("rename", "dust", "straw")
    assert "aliases: [dust, chaff]" in moor.read("tables/straw.yaml", "barn")


def test_a_list_of_aliases_keeps_its_layout(moor):
    moor.write("tables/straw.yaml", "aliases:\n  - old  # once\ntitle: Straw\nrows: [c]", "barn")
    moor.run("rename", "straw", "chaff")
    assert moor.read("tables/chaff.yaml", "barn").startswith(
        "aliases:\n  - old  # once\n  - straw\n"
    )


def test_the_old_id_can_be_let_go(moor):
    moor.run("rename", "moor", "fen", "--no-alias")
    assert moor.read("scenarios/fen.yaml") == SCENARIO


def test_an_entry_of_a_game_or_a_glossary_is_renamed_where_it_stands(moor):
    for old, new in (
        ("dare", "risk"),
        ("soaked-through", "wet-through"),
        ("tide", "flood"),
        ("again", "more"),
    ):
        moor.run("rename", old, new)
    assert moor.read("glossary.yaml") == (
        "conditions:\n  wet-through:\n    aliases: [soaked-through]\n    text: >-\n      You are wet.\n\n      Very wet.\n"
        "terms: {flood: {aliases: [tide], text: It is not water.}}\n"
    )
    game = moor.read("game.yaml")
    assert "  risk:   # the one roll\n    available: not wet_through\n    aliases: [dare]\n" in game
    assert "gain wet-through for <see flood>" in game and 'roll: "risk"' in game
    assert "more: {aliases: [again], after: roll risk}" in game


def test_a_track_with_the_same_name_as_a_table_keeps_it(moor):
    moor.table("audience: players\nrows: [{do: nerve += 1}]", name="nerve")
    moor.run("rename", "nerve", "jitters")
    assert "nerve += 1" in moor.read("tables/jitters.yaml")


def test_a_title_that_changes_with_its_id_is_told(moor):
    assert "now printed as “Flood”" in moor.run("rename", "tide", "flood").stdout


def test_an_item_moves_to_another_pack(moor):
    moor.run("rename", "barn/straw", "house/straw")
    assert "aliases: [barn/straw]" in moor.read("tables/straw.yaml")
    assert "<draw house/straw>" in moor.read("tables/hay.yaml", "barn")
    moor.run("rename", "barn/hay", "house/hay")
    assert "[<draw draw>, <draw straw>]" in moor.read("tables/hay.yaml")


@pytest.mark.parametrize(
    ("old", "new", "said"),
    [
        ("draw", "Moor", "is taken"),
        ("draw", "two words", "two-words"),
        ("draw", "../up", "cannot be an id"),
        ("draw", "nul", "Windows"),
        ("draw", "omens", "a part of its own"),
        ("draw", "shed/draw", "no pack called `shed`"),
        ("draw", "barn/draw", "does not require"),
        ("tide", "barn/tide", "stays in its pack"),
        ("character-sheet", "sheet", "not written in this workspace"),
        ("drew", "lots", "Did you mean"),
    ],
)
def test_a_rename_that_cannot_be_done_changes_nothing(moor, old, new, said):
    before = moor.sources()
    result = moor.run("rename", old, new, status=None)
    assert result.exit_code and said in result.stderr
    assert moor.sources() == before


def test_a_file_that_cannot_be_read_may_hold_a_reference(moor):
    moor.table("rows: [<draw draw>")
    assert "to mend first" in moor.run("rename", "draw", "lots", status=1).stderr


class Killed(BaseException):
    """Nothing catches this, so nothing is rolled back."""


def killed(workspace, step, *arguments):
    """Whether the rename was still going when it came to that move or removal of a file."""
    steps = count()

    def fatal(original):
        def change(path, *more):
            if path.is_relative_to(workspace.root) and next(steps) == step:
                raise Killed
            return original(path, *more)

        return change

    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(Path, "replace", fatal(Path.replace))
        patch.setattr(Path, "unlink", fatal(Path.unlink))
        try:
            workspace.run("rename", *arguments)
        except Killed:
            return True
    return False


def copy_of(workspace, name):
    return workspace.copy(workspace.root.parent / name)


def edit_everything(workspace, named):
    """Move every line of every file down, and write a new file that names an id."""
    for name, data in workspace.sources().items():
        line = b"# Edited.\r\n" if b"\r" in data else b"# Edited.\n"
        (workspace.root / "content" / name).write_bytes(line + data)
    workspace.write("tables/late.yaml", f"title: Late\nrows: [<see {named}>]\n", "barn")


@pytest.mark.parametrize("edited", slow_except([False, True], True))
@pytest.mark.parametrize("flags", slow_except([(), ("--no-alias",)], ()))
@pytest.mark.parametrize(
    ("old", "new"),
    [
        ("house/draw", "lots"),
        ("barn/straw", "house/straw"),
        ("house/dare", "risk"),
        ("house/soaked-through", "wet-through"),
        ("house/tide", "flood"),
    ],
)
def test_a_rename_killed_at_any_step_is_finished_by_running_it_again(moor, old, new, flags, edited):
    moor.edit("tables/straw.yaml", "[c]", "[<draw house/draw>]", "barn")
    moor.table("rows: [{text: <see dare> <see tide>, do: gain soaked-through}]")
    whole = copy_of(moor, "whole")
    whole.run("rename", old, new, *flags)
    finished, new_id = whole.sources(), "house/" + new.split("/")[-1]
    if edited:
        edit_everything(whole, new_id)
    for step in count():
        cut = copy_of(moor, f"cut-{step}")
        assert killed(cut, step, old, new, *flags)
        assert len(cut.sources()) == len(moor.sources())
        is_last = cut.sources() == finished
        if edited:
            # Once the item has its new id, that is the one that a writer names.
            edit_everything(cut, new_id if is_last else old)
        cut.run("rename", old, new, *flags)
        assert cut.sources() == whole.sources(), step
        assert [path.name for path in cut.root.iterdir()] == ["content"]
        if is_last:
            break
    assert step >= 2


def test_a_rename_can_be_killed_again_and_again(moor):
    whole = copy_of(moor, "whole")
    whole.run("rename", "draw", "lots")
    for step in (3, 5, 2, 3):
        assert killed(moor, step, "draw", "lots")
    moor.run("rename", "draw", "lots")
    assert moor.sources() == whole.sources()


def test_another_rename_names_the_one_that_was_cut_short(moor):
    assert killed(moor, 3, "draw", "lots", "--no-alias")
    said = moor.run("rename", "tide", "flood", status=1).stderr
    assert "`dreadpress rename draw lots --no-alias` was cut short" in said


def test_a_mistake_made_in_between_is_told_and_nothing_is_lost(moor):
    assert killed(moor, 3, "draw", "lots")
    moor.table("rows: [<draw draw>")
    before = moor.sources()
    assert "t.yaml" in moor.run("rename", "draw", "lots", status=1).stderr
    assert moor.sources() == before
    moor.table("rows: [<draw draw>]")
    moor.run("rename", "draw", "lots")
    assert "<draw lots>" in moor.read("tables/t.yaml")


def test_a_journal_moves_nothing_that_is_not_content(moor):
    (notes := moor.root / "notes.yaml").write_text("mine")
    journal = {
        "command": "",
        "old": "",
        "new": "",
        "source": "content/house/x.yaml",
        "target": "notes.yaml",
    }
    (moor.root / ".dreadpress-rename.json").write_text(json.dumps(journal))
    (moor.root / ".dreadpress-rename.pending").touch()
    moor.run("rename", "draw", "lots")
    assert notes.read_text() == "mine"
