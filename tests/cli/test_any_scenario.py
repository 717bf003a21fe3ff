"""Each command, on a scenario that has no game and a table of its own."""

import json

import pytest
from jsonschema import Draft7Validator

from dreadpress.outputs import FORMATS, TYPESET_FORMATS
from helpers.ebooks import unpacked
from helpers.workspaces import PACK, QUICKLY, ROOT
from samples.salt_house import FILE, ID, RUMOURS, TEXT, changed

GULLS = "the gulls will not cross his roof"


@pytest.mark.parametrize("name", ["rumours", "house/rumours", "salt--rumours", RUMOURS])
def test_its_table_is_rolled_by_any_of_its_names(salt, name):
    assert salt.rolled(name, "--dice", "2")["text"] == GULLS
    assert set(salt.odds(name).values()) == {"1/4"}


def test_a_name_that_is_wrong_or_shared_or_in_a_broken_file_is_explained(salt):
    assert RUMOURS in [each["id"] for each in salt.json("list")["items"]]
    assert f"`{RUMOURS}`?" in salt.run("roll", "rumors", status=2).stderr
    salt.write("scenarios/other.yaml", TEXT)
    assert f"house/other--rumours or {RUMOURS}" in salt.run("roll", "rumours", status=None).stderr
    salt.write(FILE, changed("system: Any system", "game: nope"))
    assert "no game called" in salt.run("roll", RUMOURS, status=1).output


def test_show_prints_a_table_once_where_it_is_drawn_and_not_to_players(salt):
    said = salt.run("show", "salt").stdout
    assert said.count(GULLS) == 1
    assert said.index("They say") < said.index(GULLS) < said.index("The bargain")
    assert "village" not in salt.run("show", "salt", "--player").stdout


def test_rename_rewrites_draws_in_every_part(salt):
    assert "5 references" in salt.run("rename", "smells", "reeks").stdout
    assert salt.read(FILE) == changed("smells>", "reeks>")


def test_a_renamed_scenario_takes_its_table_and_keeps_the_old_id(salt):
    salt.run("rename", "salt", "brine")
    assert salt.rolled(RUMOURS, "--dice", "2")["text"] == GULLS
    salt.build("json")
    assert json.loads(salt.built("gm/json")["packs.index.json"])["aliases"] == {
        ID: "house/brine",
        RUMOURS: "house/brine--rumours",
    }


def test_moved_to_another_pack_it_still_draws_on_both_its_tables(salt):
    salt.write("pack.yaml", PACK + "requires: [house]\n", "barn")
    salt.write("images/plan.svg", salt.read("images/plan.svg"), "barn")
    salt.run("rename", "salt", "barn/salt", "--no-alias")
    assert salt.read(FILE, "barn") == changed("draw smells", "draw house/smells")


@pytest.mark.parametrize(
    ("arguments", "said"),
    [("smells rumours", "a part of its own"), ("smells salt--rumours", "is taken")],
)
def test_a_table_cannot_take_the_name_of_one_in_a_scenario_that_draws_on_it(salt, arguments, said):
    before = salt.sources()
    assert said in salt.run("rename", *arguments.split(), status=1).stderr
    assert salt.sources() == before


def test_without_takes_rows_from_its_table_everywhere(salt):
    said = salt.build("json", "html", more=["--without", "drowning"]).output
    assert f"Re-ranged {RUMOURS}" in said
    built = b"".join(salt.built("gm").values())
    assert GULLS.encode() in built and b"his well" not in built


def test_without_keeps_its_tables_numbers_if_the_scenario_speaks_of_them(salt):
    salt.write(FILE, changed("<draw rumours>.", "<draw rumours>. On a 4, it is true."))
    said = salt.build("json", more=["--without", "drowning"]).output
    assert f"Kept the numbers of {RUMOURS}" in said


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ("heading: The bargain", "heading: The bargain\n        warnings: [fire]"),
        ("name: The cistern", "name: The cistern\n    warnings: [fire]"),
        ("name: The tide", "name: The tide\n    warnings: [fire]"),
        ("id: rumours", "id: rumours\n    warnings: [fire]"),
    ],
)
def test_without_leaves_out_the_whole_of_a_scenario_that_would_have_a_hole(salt, old, new):
    salt.write(FILE, changed(old, new))
    said = salt.build("json", more=["--without", "fire"]).output
    assert said.count("Left out") == 1 and f"Left out {ID}:" in said
    assert salt.data()["scenarios"] == []
    assert [each["id"] for each in salt.data()["tables"]] == ["house/smells"]


def test_without_leaves_out_only_a_table_that_nothing_draws_on(salt):
    salt.write(
        FILE, TEXT + "  - {id: burns, title: Burns, warnings: [fire], rows: [Scald, Char]}\n"
    )
    salt.build("json", "html", more=["--without", "fire"])
    assert len(salt.data()["scenarios"]) == 1
    assert b"Scald" not in b"".join(salt.built("gm").values())


def test_the_data_pack_keeps_its_schema_and_its_exits_and_pins_lead_to_places(salt):
    salt.build("json")
    schema = Draft7Validator(json.loads((ROOT / "schemas/data-pack.schema.json").read_bytes()))
    for edition in ("gm", "player"):
        schema.validate(salt.data(edition))
    parts = {each["key"]: each["entries"] for each in salt.data()["scenarios"][0]["sections"]}
    keys = {each["anchor"]: each["key"] for each in parts["locations"]}
    ways = [[keys[way["target"]] for way in each["exits"]] for each in parts["locations"]]
    assert ways == [["2"], ["3", "1"], ["2"]]
    assert [(keys[p["target"]], p["across"]) for p in parts["maps"][0]["pins"]] == [
        ("1", 10),
        ("3", 80),
    ]
    assert {each["id"]: each.get("scenario") for each in salt.data()["tables"]}[RUMOURS] == ID


@pytest.mark.parametrize("name", [each for each in FORMATS if each not in (*TYPESET_FORMATS, "js")])
def test_every_format_has_its_table_for_the_gm_alone_and_is_written_once(salt, name):
    salt.build(name)
    assert GULLS.encode() in b"".join(unpacked(salt.built("gm")).values())
    assert not any(
        b"gulls" in data or "rumours" in path
        for path, data in unpacked(salt.built("player")).items()
    )
    assert "Wrote 0 files" in salt.build(name).output


def test_a_heading_that_becomes_the_gms_takes_earlier_player_files_with_it(salt):
    salt.write(FILE, changed("The job", "Why Tobiah did it"))
    salt.build("html")
    salt.write(FILE, changed("The bargain", "Why Tobiah did it"))
    salt.build("json")
    assert b"Tobiah" not in b"".join(salt.built("player").values())


@pytest.mark.slow
def test_an_anthology_prints_each_table_once_and_asking_for_one_prints_its_scenario(salt):
    salt.write("scenarios/other.yaml", changed("The Salt House", "The Other", "gulls", "terns"))
    salt.write("packets/book.yaml", "title: Book\naudience: players\ncontents: [salt, other]\n")
    salt.build("pdf", more=[QUICKLY, "book", RUMOURS])
    book = " ".join(salt.pages("gm/pdf/house/book.pdf"))
    assert (book.count("the gulls"), book.count("the terns")) == (1, 1)
    shown = " ".join(salt.pages("player/pdf/house/book.pdf"))
    assert "No boat" in shown and "gulls" not in shown
    assert GULLS in " ".join(salt.pages("gm/pdf/house/salt.pdf"))
