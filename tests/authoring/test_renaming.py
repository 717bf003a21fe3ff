import pytest

from workspaces import PACK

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
