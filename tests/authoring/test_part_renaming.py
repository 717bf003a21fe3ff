"""`rename`, of what is known only inside a scenario."""

import pytest

from samples.salt_house import FILE, RUMOURS, TEXT, changed


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ("The cistern", "The tank"),
        ("The pan room", "The drying floor"),
        ("The gatehouse", "The lodge"),
        ("Tobiah Wren", "Amos Finch"),
        ("The tide", "The flood"),
        ("The bargain", "The deal"),
    ],
)
def test_a_name_changes_wherever_it_is_used(salt, old, new):
    said = salt.run("rename", f"salt#{old}", new).stdout
    assert salt.read(FILE) == changed(old, new)
    assert f"with {TEXT.count(old) - 1} reference" in said


def test_a_name_is_quoted_where_it_must_be_and_is_an_id_in_a_tag(salt):
    tags = "Go to <see the-cistern as it>, or <see\n      the-cistern>. The cistern waits."
    salt.write(FILE, text := changed("Courteous and sleepless.", tags))
    salt.run("rename", "salt#the-cistern", "Tank: deep, dark")
    assert salt.read(FILE) == (
        text.replace("the-cistern", "tank-deep-dark")
        .replace("The cistern", '"Tank: deep, dark"')
        .replace('"Tank: deep, dark" waits', "The cistern waits")
    )


def test_references_by_an_id_or_a_key_stay(salt):
    text = changed("- name: The cistern", "- name: Cistern\n    id: cistern\n    key: C")
    salt.write(
        FILE, text := text.replace("to: The cistern", "to: C").replace("The cistern:", "cistern:")
    )
    assert "0 references" in salt.run("rename", "salt#cistern", "Tank").stdout
    assert salt.read(FILE) == text.replace("name: Cistern", "name: Tank")


@pytest.mark.parametrize("old", ["rumours", RUMOURS, "salt#rumours"])
def test_a_table_gets_a_new_id_in_its_tags_and_effects(salt, old):
    more = "  - {id: more, title: More, rows: [<see rumours>, {text: a, do: draw rumours}]}\n"
    salt.write(FILE, TEXT + more)
    assert "3 references" in salt.run("rename", old, "gossip").stdout
    assert salt.read(FILE) == (TEXT + more).replace("rumours", "gossip")


def test_two_parts_of_one_name_are_told_apart_by_their_sections(salt):
    salt.write(FILE, text := changed("name: Returns", "name: The cistern"))
    said = salt.run("rename", "salt#The cistern", "Ledger", status=None).stderr
    assert "house/salt#clues.the-cistern" in said
    salt.run("rename", "house/salt#clues.the-cistern", "Ledger")
    assert salt.read(FILE) == text.replace("{name: The cistern", "{name: Ledger")


@pytest.mark.parametrize(
    ("old", "new", "said"),
    [
        ("salt#The cystern", "Tank", "`The cistern`?"),
        ("salt#The cistern", "The gatehouse", "nothing was renamed"),
        ("salt#The cistern", "!", "cannot be a name"),
        ("salt#", "Tank", "no part called"),
        ("smells#brine", "Salt", "not a scenario"),
        ("rumours#1", "Salt", "not a scenario"),
        ("quietus/closedown#x", "Salt", "of this workspace"),
        ("rumours", "Old gossip", "cannot be an id"),
        ("rumours", "house/gossip", "id"),
        ("salt#rumours", "spare", "uses for something else"),
    ],
)
def test_what_cannot_be_done_changes_nothing(salt, old, new, said):
    salt.require("quietus")
    salt.table("rows: [a, b]", name="spare")
    salt.write(FILE, changed("Courteous and sleepless.", "<draw spare>"))
    before = salt.sources()
    result = salt.run("rename", old, new, status=None)
    assert result.exit_code and said in result.stderr
    assert salt.sources() == before
