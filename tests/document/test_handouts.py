"""A handout is the GM's until it is given, and the copy that is given is safe."""

import json
import re

import pytest

from helpers.workspaces import NIGHT_FERRY, QUICKLY

STORY = """\
locations: [{name: The hold, description: Cars.}, {name: The deck, description: Rain.}]
handouts:
  - {title: A ticket, text: Admit Wren., audience: players}
  - id: @-forgery
    title: A letter
    text: Dear Mirel, it was <redact the @>. Come to <see the-hold as the bottom>.
    found_in: The hold
    secret: By the @.
"""
EXPORTS = ("html", "json", "foundry", "obsidian")


def write(workspace, word="vicar", more=STORY):
    workspace.require("quietus")
    workspace.write("scenarios/s.yaml", NIGHT_FERRY + more.replace("@", word))


def copies(workspace):
    return {path: data for path, data in workspace.built("gm").items() if "handout-2" in path}


def test_players_have_only_what_they_hold_at_the_start(workspace):
    write(workspace)
    workspace.build("pdf", *EXPORTS, more=[QUICKLY, "house/s"])
    everything = b" ".join(workspace.built("player").values())
    assert b"Admit Wren" in everything and b"Dear Mirel" not in everything
    assert b"A letter" not in everything
    printed = " ".join(workspace.pages("player/pdf/house/s.pdf"))
    assert "Admit Wren" in printed and "Dear Mirel" not in printed
    [copy] = workspace.pages("gm/pdf/house/s/handout-2.pdf")
    assert "".join(copy.lower().split()) == "aletterdearmirel,itwasredacted.cometothebottom."
    assert "Admit Wren" in workspace.pages("gm/pdf/house/s/handout-1.pdf")[0]


def test_no_secret_changes_a_byte_of_a_copy(workspace):
    write(workspace)
    workspace.build("pdf", *EXPORTS, more=[QUICKLY, "house/s"])
    before, entry = (
        copies(workspace),
        workspace.data()["scenarios"][0]["sections"][-1]["entries"][1],
    )
    assert {path.partition("/")[0] for path in before} == {"pdf", "html", "obsidian"}
    assert "vicar" in entry["text"] and "vicar" not in json.dumps(entry["hand_over"])
    assert entry["hand_over"]["text"] == "Dear Mirel, it was [redacted]. Come to the bottom."
    write(workspace, "zoologist")
    workspace.build("pdf", *EXPORTS, more=[QUICKLY, "house/s"])
    assert copies(workspace) == before


def test_the_sites_copy_leads_nowhere_and_the_gms_page_links_to_it(workspace):
    write(workspace)
    workspace.build("html")
    site = workspace.built("gm/html/packs/house")
    assert not re.search(b"<a |<script|Night Ferry", site["s/handout-2.html"])
    page = site["s.html"].decode()
    assert "s/handout-2.html" in page
    assert page.index("Cars.") < page.index("Dear Mirel") < page.index("Rain.")


def test_foundry_has_a_journal_that_is_safe_to_show(workspace):
    write(workspace)
    workspace.build("foundry")
    log = workspace.built("gm/foundry")["dreadpress-gm-house/packs/journals/000003.log"]
    assert b"<p>Dear Mirel, it was [redacted]. Come to the bottom.</p>" in log


@pytest.mark.parametrize("audience", ["", ", audience: gm"])
def test_a_copy_does_not_name_what_is_the_gms(workspace, audience):
    write(
        workspace,
        more=f"npcs: [{{name: The vicar}}]\nhandouts: [{{text: Ask <see the-vicar>{audience}}}]",
    )
    assert workspace.only("leaked-secret")["severity"] == "warning"
    workspace.build("json")
    entry = workspace.data()["scenarios"][0]["sections"][-1]["entries"][0]
    assert entry["hand_over"]["text"] == "Ask [redacted]"


def test_players_text_that_links_to_a_handout_still_builds(workspace):
    write(workspace, more="handouts: [{id: note, title: The confession, text: Sorry.}]")
    workspace.edit("scenarios/s.yaml", "two hours.", "two hours. See <see note>.")
    assert workspace.only("leaked-secret")["severity"] == "warning"
    workspace.build("html", "json")
    assert not any(b"confession" in data for data in workspace.built("player").values())


def test_a_handout_that_is_taken_back_leaves_older_player_files(workspace):
    write(workspace)
    workspace.build("json", "obsidian")
    workspace.edit("scenarios/s.yaml", ", audience: players}", "}")
    workspace.build("html")
    assert not any(b"Admit Wren" in data for data in workspace.built("player").values())


def test_a_games_own_found_in_keeps_its_meaning(workspace):
    workspace.write("game.yaml", "scenario: {sections: {handouts: {fields: {found_in: Where?}}}}")
    head = "title: S\ngame: house\nauthors: [Me]\nwarnings: []\npitch: Wet.\n"
    workspace.write("scenarios/s.yaml", head + "handouts: [{text: Hi., found_in: Any old drawer}]")
    assert "Any old drawer" in workspace.run("show", "s").stdout
