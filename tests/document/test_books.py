"""What each printed document holds, read from its tree."""

import pytest

import dreadpress
from dreadpress.document.book.contents import contents_of
from dreadpress.document.book.pages import book
from dreadpress.document.context import Context
from dreadpress.document.nodes import of_kind, walk
from dreadpress.views.editions import make_edition
from helpers.workspaces import NIGHT_FERRY

HEAD = "title: S\ngame: house\nauthors: [Me]\nwarnings: []\npitch: Wet.\n"


def tree(workspace, subject, name="gm"):
    compilation = dreadpress.load(workspace.root)
    assert not compilation.errors
    edition = make_edition(compilation.library, name)
    held = contents_of({**edition.packs, **edition.items}[subject], edition)
    return held and book(held, Context(edition, medium="print"))


def chapters(nodes):
    return [each.text for each in nodes if each.has("chapter") and each.text]


def words(nodes):
    return " ".join(each.text for each in walk(nodes))


@pytest.fixture
def ferry(workspace):
    workspace.require("quietus")
    workspace.table("rows: [Gullcry]", name="used", title="Noises")
    workspace.table("rows: [Foghorn]", name="unused")
    workspace.write("scenarios/s.yaml", f"{NIGHT_FERRY}last_shot: <draw used>\n")
    return workspace


def test_a_packet_holds_what_the_table_needs_and_no_more(ferry):
    packet = tree(ferry, "house/s")
    assert chapters(packet) == [
        "Run sheet", "The Night Ferry", "Tables", "Rules", "Glossary", "Safety sheet", "Credits",
    ]  # fmt: skip
    text = words(packet)
    assert "Gullcry" in text and "Foghorn" not in text and "Oli Jeffery" in text
    assert "Gathering dice" in text and "16.7%" not in text and "An example of play" not in text


def test_the_players_packet_has_no_rules_and_a_sheet_for_each_character(ferry):
    assert chapters(tree(ferry, "house/s", "player")) == [
        "The Night Ferry", "Safety sheet", "Credits", "Ines Varga", "Mirel Varga",
    ]  # fmt: skip


def test_an_anthology_has_each_thing_once(ferry):
    ferry.write("packets/book.yaml", "title: Book\ncontents: [used, s]")
    anthology = tree(ferry, "house/book")
    assert words(anthology).count("Gullcry") == 1 and "Run sheet" not in chapters(anthology)
    assert {"Contents", "Index"} < {*chapters(anthology)}
    anchors = {each.anchor for each in walk(anthology)}
    assert {each.target for each in of_kind(anthology[1:2], "see")} <= anchors


def test_a_game_with_no_rules_and_no_guide_has_a_safety_sheet_and_no_empty_chapter(workspace):
    workspace.write("game.yaml", "scenario: {sections: {road: {audience: players}}}")
    workspace.write("scenarios/s.yaml", HEAD + "road: Long.")
    assert chapters(tree(workspace, "house/s")) == ["Run sheet", "S", "Safety sheet", "Credits"]
    assert "Nobody has to say why" in words(tree(workspace, "house/s", "player"))


def test_the_gm_has_the_fields_that_players_of_a_scene_do_not(workspace):
    fields = "{read_aloud: {audience: gm}}"
    workspace.write("game.yaml", f"scenario: {{sections: {{scenes: {{fields: {fields}}}}}}}")
    scene = "{name: Quay, audience: players, read_aloud: Gulls., essential: true, ending: true}"
    workspace.write("scenarios/s.yaml", f"{HEAD}scenes: [{scene}]")
    for said in ("Gulls.", "Essential", "An ending"):
        assert said in words(tree(workspace, "house/s"))
        assert said not in words(tree(workspace, "house/s", "player"))


def test_a_cover_is_no_section(ferry):
    ferry.write(
        "a.svg", '<svg xmlns="http://www.w3.org/2000/svg"><rect width="9" height="9"/></svg>'
    )
    ferry.write("scenarios/s.yaml", NIGHT_FERRY + "cover: {image: a.svg, alt: A boat}")
    packet = tree(ferry, "house/s")
    assert [each.text for each in of_kind(packet, "picture")] == ["A boat"]
    assert "cover" not in [each.text.lower() for each in walk(packet)]
