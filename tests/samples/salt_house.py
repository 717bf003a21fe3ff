"""A scenario with no game, which has one of each part that a writer may add."""

FILE = "scenarios/salt.yaml"
ID = "house/salt"
RUMOURS = "house/salt--rumours"
MAP = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9"><rect width="5" height="5"/></svg>'
TEXT = """\
title: The Salt House
system: Any system
authors: [Me]
warnings: [grief]
players: 2-5
pitch: The salt works closed when the sea left.
sections:
  - heading: The job
    audience: players
    text: The receivers want the building surveyed by morning.
  - heading: What is going on
    text: Tobiah talked the sea into the cistern. They say <draw rumours>.
    sections:
      - heading: The bargain
        text: He will let it out when it gives his wife back.
      - heading: Common knowledge
        audience: players
        text: No boat has put out for thirty years.
  - show: clocks
  - show: locations
clocks:
  - name: The tide
    steps:
      - Every lamp burns green.
      - Footprints fill with water.
      - The lid lifts on <draw smells>.
maps:
  - image: images/plan.svg
    alt: A plan of the works
    pins: {The gatehouse: [10, 20], The cistern: [80, 90]}
locations:
  - name: The gatehouse
    read_aloud: Forty towels hang on a line.
    cast: Tobiah Wren
    exits: [The pan room]
  - name: The pan room
    description: Six iron pans, and <draw smells>.
    exits:
      - {to: The cistern, text: A hatch that lets out <draw smells>, hidden: true}
  - name: The cistern
    secret: Nessa is close to the steps.
npcs:
  - name: Tobiah Wren
    description: Courteous and sleepless.
    stats: {Health: 6, Salt rake: d6 and <draw smells>}
clues:
  - {name: The same woman, found_in: The pan room, reveals: grown}
  - {name: Returns, found_in: The gatehouse, reveals: grown}
revelations:
  - {id: grown, name: The sea has been giving her back}
tables:
  - id: rumours
    title: What the village says
    rows:
      - he buys dancing shoes every spring
      - the gulls will not cross his roof
      - {text: his well has a tide, warnings: [drowning]}
      - he smells of <draw smells>
"""


def write_salt_house(workspace):
    workspace.write(FILE, TEXT)
    workspace.write("images/plan.svg", MAP)
    workspace.write("tables/smells.yaml", "title: Smells\nrows: [brine, tar]\n")
    return workspace


def changed(*pairs):
    """Its text, with each old piece, which must be there, replaced by the new one after it."""
    text = TEXT
    for old, new in zip(pairs[::2], pairs[1::2], strict=True):
        assert old in text
        text = text.replace(old, new)
    return text
