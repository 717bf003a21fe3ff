"""A small pack that has every kind of page, and every documented role."""

from helpers.workspaces import PACK, ROOT
from samples.anthology import ISBN
from samples.salt_house import FILE, changed, write_salt_house

_TIDE = "The water stands a hand higher each night, and nobody in the village will say why. "
_PANELS = f"""\
  - heading: Running it
    text: |
      > [!EPIGRAPH]
      > The sea keeps what it is lent.
      >
      > — A tide table, 1911

      {_TIDE * 3}Roll <2d6>. The hull says *Θάλασσα*, and the crates say **Соль**.

      > [!SIDEBAR] If they leave early
      > {_TIDE}

      > [!EXAMPLE]
      > **GM:** The lid is warm.
      >
      > **Ada:** I put my ear to it.

      > [!SECRET]
      > Nessa never drowned. Roll <d6>.

      | Hour | Water |
      |---|---|
      | Ten | At the ankle |
      | Midnight | At the chin |

      ![A plan](images/plan.svg "small")
"""
_SCENES = f"""\
scenes:
  - {{name: Arrival, start: true, read_aloud: {_TIDE.replace(",", "")}, leads_to: [High water]}}
  - {{name: High water, ending: true, description: The pans fill from below.}}
handouts:
  - {{title: A note on the door, style: note, audience: players, text: Back at low tide.}}
"""
_BOOK = f"""\
title: Low Water
description: An evening of dread on a falling tide.
audience: players
editors: [Edda Marsh]
publisher: Sluice Press
isbn: {ISBN}
include: {{run_sheets: true}}
sections:
  - {{heading: Foreword, audience: players, text: "{_TIDE * 3}"}}
  - {{heading: Ebb, audience: players, text: What the tide takes., sections: [{{show: salt}}]}}
"""
_FITS = """\
title: Salt fits
rows:
  - {name: Thirst, text: You drink whatever is nearest and it is never enough., lasts: An hour}
  - {name: Listening, text: You hear the tide in every wall., lasts: Until dawn}
"""


def write_specimen(workspace, theme):
    write_salt_house(workspace)
    workspace.write("pack.yaml", PACK + f"theme: {theme}\n")
    workspace.write(FILE, changed("  - show: clocks\n", _PANELS + "  - show: clocks\n") + _SCENES)
    workspace.write("game.yaml", (ROOT / "templates/games/2d6.yaml").read_bytes())
    workspace.write("madness/fits.yaml", _FITS)
    workspace.table("dice: 2d4\nrows: {2-4: Slack water, 5-7: A swell, 8: The bore}", title="Tides")
    workspace.write("packets/book.yaml", _BOOK)
    return workspace
