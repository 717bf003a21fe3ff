"""What a narrowed build does to the files of earlier ones."""

import json
from hashlib import sha256

import pytest

from dreadpress.outputs import FORMATS, TYPESET_FORMATS
from dreadpress.publishing import ledger
from helpers.ebooks import unpacked
from helpers.workspaces import NIGHT_FERRY, PACK

QUICK = [each for each in FORMATS if each not in TYPESET_FORMATS]
OPEN = "audience: players\nrows: [A noise.]\n"


def with_word(workspace, word):
    found = unpacked(workspace.built("player")).items()
    names = [p.name for p in (workspace.root / "build/player").rglob(f"*{word}*")]
    return names + [name for name, data in found if word.encode() in data.lower()]


def assert_true_indexes(workspace):
    for edition in ("gm", "player"):
        files = {n: data for n, data in workspace.built(f"{edition}/json").items() if "/" not in n}
        if not files:
            continue
        index = json.loads(files.pop("packs.index.json"))
        assert {each["path"]: each["sha256"] for each in index["packs"]} == {
            name: sha256(data).hexdigest() for name, data in files.items()
        }
        tables = [table for data in files.values() for table in json.loads(data)["tables"]]
        assert index["aliases"] == {old: t["id"] for t in tables for old in t["aliases"]}


@pytest.fixture
def packs(workspace):
    workspace.write("pack.yaml", PACK + "requires: [house]\n", "barn")
    workspace.write("tables/hay.yaml", "title: Hay\naliases: [straw]\n" + OPEN, "barn")
    workspace.write("pack.yaml", PACK, "shed")
    workspace.write("tables/tools.yaml", "title: Tools\naliases: [kit]\n" + OPEN, "shed")
    workspace.table(OPEN)
    return workspace


def table(workspace, name="vicar"):
    return workspace.root / f"content/house/tables/{name}.yaml"


def named_by_another_pack(workspace):
    workspace.table(OPEN, name="vicar")
    workspace.edit("tables/hay.yaml", "A noise.", "<draw house/vicar>", "barn")


def a_file(workspace):
    workspace.table(OPEN, name="vicar")


def no_alias(workspace):
    workspace.run("rename", "vicar", "guest", "--no-alias")


def read_by_another_pack(workspace):
    workspace.write("glossary.yaml", "conditions: {vicar: {name: Guest, text: He calls.}}")
    workspace.write("game.yaml", "tracks: {nerve: {max: 3}}")
    row = "{text: A noise., do: [{if: vicar, do: nerve += 1}]}"
    workspace.edit("tables/hay.yaml", "A noise.", row, "barn")


CHANGES = {
    "renamed condition": (read_by_another_pack, no_alias),
    "renamed": (named_by_another_pack, no_alias),
    "renamed term": (
        lambda w: w.write("glossary.yaml", "terms: {vicar: {name: Guest, text: He calls.}}"),
        no_alias,
    ),
    "alias removed": (lambda w: w.table("aliases: [vicar]\n" + OPEN), lambda w: w.table(OPEN)),
    "moved by hand": (a_file, lambda w: table(w).rename(table(w, "guest"))),
    "deleted": (a_file, lambda w: table(w).unlink()),
    "made the GM's": (a_file, lambda w: w.table("rows: [A noise.]", name="vicar")),
    "row's id changed": (
        lambda w: w.table("audience: players\nrows: [{id: vicar, text: A noise.}]"),
        lambda w: w.table(OPEN),
    ),
    "row deleted": (
        lambda w: w.table("audience: players\nrows: [A noise., The vicar.]"),
        lambda w: w.table(OPEN),
    ),
    "pack renamed": (
        lambda w: w.write("pack.yaml", PACK, "vicar"),
        lambda w: (w.root / "content/vicar").rename(w.root / "content/guest"),
    ),
}


@pytest.mark.slow
@pytest.mark.parametrize("change", CHANGES)
def test_an_id_that_players_no_longer_have_leaves_every_format(packs, tmp_path, change):
    before, after = CHANGES[change]
    before(packs)
    packs.build(*QUICK)
    assert with_word(packs, "vicar")
    after(packs)
    for format, *ids in [("html",), ("json", "shed"), ("csv", "shed")]:
        copy = packs.copy(tmp_path / format)
        copy.build(format, more=ids)
        assert with_word(copy, "vicar") == [], format
        assert "json/shed.json" in copy.built("player")
        assert_true_indexes(copy)


def test_a_secret_is_followed_through_a_rename_that_left_an_alias(workspace):
    workspace.table("audience: players\nrows: [The vicar did it.]")
    workspace.build("json")
    workspace.run("rename", "t", "u")
    workspace.table(
        "aliases: [t]\naudience: players\nrows: [{text: A noise., secret: It was the vicar.}]", "u"
    )
    workspace.build("csv")
    assert with_word(workspace, "vicar") == []


def test_a_picture_that_was_replaced_leaves_every_format(workspace):
    svg = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9"><circle r="{}"/></svg>'
    workspace.require("quietus")
    workspace.write("images/map.svg", svg.format("3.1415"))
    workspace.write(
        "scenarios/s.yaml", NIGHT_FERRY + "\ncover: {image: images/map.svg, alt: A map}\n"
    )
    workspace.build("json")
    assert with_word(workspace, "3.1415")
    workspace.write("images/map.svg", svg.format("2"))
    workspace.build("csv")
    assert with_word(workspace, "3.1415") == []


def test_building_one_bundled_pack_keeps_the_files_of_another(workspace):
    workspace.build("json", more=["quietus"])
    before = workspace.built("player/json")["quietus.json"]
    workspace.build("csv")
    assert workspace.built("player/json")["quietus.json"] == before


def test_a_narrowed_build_keeps_the_other_packs_in_the_index(packs):
    packs.build("json")
    before = packs.built()
    packs.build("json", more=["house"])
    assert packs.built() == before
    packs.table("aliases: [old]\n" + OPEN)
    packs.edit("tables/tools.yaml", "[kit]", "[kit, not-built-yet]", "shed")
    packs.build("json", more=["house"])
    assert_true_indexes(packs)
    index = packs.data(pack="packs.index")
    assert list(index["aliases"]) == ["barn/straw", "house/old", "shed/kit"]


def test_the_index_follows_packs_that_were_edited_or_deleted_by_hand(packs):
    packs.build("json")
    folder = packs.root / "build/gm/json"
    (folder / "barn.json").unlink()
    (folder / "shed.json").write_text(json.dumps(packs.data(pack="shed")))
    packs.build("csv")
    assert_true_indexes(packs)
    (folder / "shed.json").write_text("[]")
    packs.build("csv")
    assert [each["id"] for each in packs.data(pack="packs.index")["packs"]] == ["house"]


def test_the_index_goes_with_the_last_data_pack(workspace):
    workspace.table(OPEN)
    workspace.build("json")
    workspace.table("rows: [A noise.]")
    assert "gm/json" not in workspace.build("csv").stdout
    assert not (workspace.root / "build/player/json").exists()


def as_another_version(workspace, version):
    """Version 1 had no number, and two parts to a mark."""
    path = workspace.root / "build" / ledger.NAME
    stored = json.loads(path.read_bytes())
    marks = {key: mark[:2] for key, mark in stored["marks"].items()}
    path.write_text(json.dumps({"files": stored["files"], "marks": marks} | version))


@pytest.mark.parametrize("version", [{}, {"version": ledger.VERSION + 1}])
def test_player_files_from_another_version_of_the_ledger_are_stale(packs, version):
    packs.build(*QUICK)
    gm = packs.built("gm")
    as_another_version(packs, version)
    packs.build("json", more=["shed"])
    assert sorted(packs.built("player")) == ["json/packs.index.json", "json/shed.json"]
    assert packs.built("gm") == gm
    assert_true_indexes(packs)


def test_such_a_file_that_was_edited_by_hand_is_named_at_every_build(packs):
    packs.build("json")
    as_another_version(packs, {})
    (packs.root / "build/player/json/house.json").write_text("annotated")
    for _ in range(2):
        assert "house.json is out of date" in packs.build("csv").stderr


WAKE = """\
title: The Wake
authors: [Me]
warnings: []
pitch: Three mourners.
npcs:
  - {name: Widow, description: She weeps all night., secret: She loved the vicar.}
  - {name: Priest, description: He prays., secret: He doubts.}
private_sheets:
  - {name: First, show_with_secrets: Widow}
  - {name: Second, show_with_secrets: Priest}
"""


@pytest.mark.parametrize(
    ("before", "after", "is_kept"),
    [
        ("show_with_secrets: Widow", "show: Widow", False),
        ("Widow}\n  - {name: Second, show_with_secrets: Priest", "Priest}\n  - {name: Second, show_with_secrets: Widow", False),
        ("  - {name: First, show_with_secrets: Widow}\n", "", False),
        ("weeps all night", "weeps all day", True),
    ],
)  # fmt: skip
def test_a_private_sheet_goes_when_it_holds_what_is_no_longer_its_players(
    workspace, before, after, is_kept
):
    workspace.write("scenarios/wake.yaml", WAKE)
    workspace.build("html")
    workspace.edit("scenarios/wake.yaml", before, after)
    workspace.build("json")
    assert with_word(workspace, "vicar") == (
        ["html/packs/house/wake/sheet-1.html"] if is_kept else []
    )
