"""A small anthology, as a small press would write it."""

from io import BytesIO

from PIL import Image

# The example that the ISBN standard's own manuals use.
ISBN = "978-0-306-40615-7"
_WATER = "The water stands a hand higher each night, and nobody in the village will say why. "

BOOK = f"""\
title: Low Water
description: Two evenings of dread on a falling tide.
audience: players
editors: [Edda Marsh]
artists: [Ash Inkwell]
publisher: Sluice Press
isbn: {ISBN}
cover: {{image: images/front.jpg, alt: A red sky, layout: full}}
back_cover: |
  Twice a day the sea goes out, and twice a day it leaves something behind.

  > [!SECRET]
  > Zbacksecret waits below.
include: {{run_sheets: true}}
sections:
  - heading: Foreword
    audience: players
    text: {_WATER * 5}See <see afterword as the last pages> if you are the GM.
    secret: Zforesecret is the editor's.
    sections:
      - {{heading: How to use it, text: Roll <draw flotsam> when the talk runs dry.}}
  - heading: Ebb
    audience: players
    text: Stories of what the tide takes.
    sections:
      - show: mill
  - heading: Zflood
    text: Zfloodtext is only for the GM.
    sections:
      - show: weir
  - {{heading: Afterword, id: afterword, audience: players, text: Thank you for reading.}}
  - {{show: tables, heading: Flotsam and jetsam}}
"""


def _scenario(title, author, more=""):
    return f"""\
title: {title}
system: Any system
authors: [{author}]
warnings: [drowning]
pitch: A night at {title}, with the water rising and the lamp going out.
sections:
  - heading: What is going on
    text: {_WATER.replace("village", title) * 22}
{more}
scenes:
  - {{name: Arrival, start: true, description: Mud to the knee., leads_to: [The wheel]}}
  - {{name: The wheel, ending: true, description: It turns against the stream.}}
clues:
  - {{name: Wet boots, found_in: [Arrival], description: They are still warm.}}
"""


def _jpeg(size):
    grey = Image.linear_gradient("L").resize(size)
    channels = Image.new("L", size, 120), grey.point(lambda v: v // 3), grey.point(lambda v: v // 2)
    Image.merge("RGB", channels).save(saved := BytesIO(), "JPEG")
    return saved.getvalue()


def write_anthology(workspace):
    workspace.write("images/front.jpg", _jpeg((4000, 6000)))
    workspace.write("images/plate.jpg", _jpeg((1000, 1480)))
    workspace.table("audience: players\nrows: [A doll, A boot]", name="flotsam", title="Flotsam")
    plate = """  - {heading: The race, text: 'Look down. ![The race](images/plate.jpg "plate") Look up.'}"""
    workspace.write("scenarios/mill.yaml", _scenario("The Mill", "Wren Hale", plate))
    workspace.write(
        "scenarios/weir.yaml", _scenario("The Weir", "Osip Vane") + "artists: [Pen Nib]"
    )
    workspace.write("packets/book.yaml", BOOK)
    return workspace
