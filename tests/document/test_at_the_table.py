"""What a GM or a player has in hand says enough, and says it once."""

import pytest

from dreadpress.model.rules import Roll
from helpers.workspaces import QUICKLY

GAME = """\
tracks:
  grit: {start: 3, max: 6}
  luck: {start: 1}
  doom: {start: 0, held_by: gm}
guides:
  niece: {text: "Try to <see bluff>, as in <see haggle>.", packets: false}
rolls:
  bluff: {summary: Roll a d6 and lie., result: d6}
  haggle: {summary: Roll a d8 and quibble., result: d8, packets: false}
scenario:
  sections:
    npcs: {run_sheet: true}
"""
SCENARIO = """\
title: The Will
game: house
authors: [Me]
warnings: []
pitch: Two heirs.
characters:
  - {name: Ada, audience: players, description: The niece., secret: You burnt it.}
npcs:
  - {name: The nurse, description: "Starched.\\n\\n- She pours.", stats: {Grit: 2, Wit: Sharp}}
scenes:
  - {name: Hall, start: true, description: Cold., leads_to: [Garden]}
  - {name: Study, description: Warm., ending: true}
  - {name: Garden, description: Wet., ending: true}
clues:
  - {name: A key, description: Brass., found_in: Hall, leads_to: [Study]}
private_sheets:
  - {name: For Ada, show: [house/niece, The nurse], show_with_secrets: Ada}
"""


@pytest.mark.slow
def test_a_packet_and_its_private_sheet(workspace):
    workspace.write("game.yaml", GAME)
    workspace.write("scenarios/will.yaml", SCENARIO)
    workspace.build("pdf", more=[QUICKLY, "will"])
    _, run_sheet, *rest = workspace.pages("gm/pdf/house/will.pdf")
    packet = " ".join(rest)

    assert "then 2 or 3" in run_sheet  # the way that a clue opens is one of them
    assert "Starched. Grit 2 · Wit: Sharp" in run_sheet and "pours" not in run_sheet
    assert packet.count("Each character has their own") == 1 and "The GM keeps it." in packet
    assert "If they try everything once, each revelation and ending has a chance of 100%" in packet
    holds, _, with_secrets = packet.lower().partition("for ada")[2].partition("with secrets")
    assert "niece; the nurse" in holds and with_secrets.lstrip().startswith("ada")

    sheet = " ".join(workspace.pages("player/pdf/house/will/sheet-1.pdf"))
    assert "Roll a d6 and lie" in sheet and "quibble" not in sheet
    assert "nurse" not in " ".join(workspace.pages("player/pdf/house/will.pdf"))


def test_a_bundled_character_sheet_shows_no_roll_that_packets_leave_out(bundled):
    items = bundled.library.items
    sheets = [each for key, each in items.items() if key.endswith("/character-sheet")]
    shown = [items.get(key) for each in sheets for panel in each.panels for key, _ in panel.shows]
    rolls = [each for each in shown if isinstance(each, Roll)]
    assert rolls and [each.id for each in rolls if not each.in_packets] == []
