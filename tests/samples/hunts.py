"""A small game and its scenario, with one of everything that a game in play has."""

GAME = """\
characters: 1-3
tracks:
  nerve: {start: 5, max: 9}
  luck: {max: 9, from: nerve}
  dawn: {max: 3, held_by: party}
  its_blood: {name: Its blood, start: 4, held_by: gm, from: blood}
out: {name: Fled, when: nerve == 0}
endings:
  saved: {when: dawn >= 3, text: The sun is up.}
rolls:
  strike:
    available: luck > 0
    ask:
      guard: 0-12
      bite: {is: [soft, hard], from: teeth, matching: [1, d6]}
      aim: 0-3
      reckless: {name: You are reckless, is: flag, needs: nerve > 2}
    before: {if: reckless, do: nerve -= d2}
    dice: {steel: 3d6 keep highest 2}
    result: steel + aim - guard
    outcomes:
      hit: {when: 0+, text: It bleeds., do: [its_blood -= 1 + result, dawn += 1]}
      miss:
        when: -1 or less
        choose:
          flinch: {text: You give ground., do: nerve -= 1 + bite}
          shove: {if: characters > 1, do: [other.nerve -= 1, draw changes]}
  pray:
    ask: {loss: {is: dice, default: 0}}
    after: [nerve -= loss, lose cold, gain cold for <d1> hours]
  rest: {after: [lose cold, nerve += 0]}
"""
SCENARIO = """\
title: The Hunt
game: house
authors: [Me]
warnings: []
pitch: Something is in the barn. Deal <draw cards>, and wait <2d6> minutes.
characters:
  - {name: Ada, audience: players, stats: {Nerve: 3, Aim: 1}, secret: She is the vicar’s child.}
  - {name: Bo, id: bo, audience: players, stats: {Nerve: 7}}
  - {name: Cy, audience: players}
npcs:
  - {name: The beast, stats: {Guard: 9, Blood: "6, and thick", Teeth: d6}}
clocks:
  - {name: The fire, steps: [Smoke., Flame., Ash.]}
locations:
  - {name: The loft}
maps:
  - {name: The farm, audience: players, image: farm.svg, alt: A plan., pins: {The loft: [10, 10]}}
  - {name: The vicar’s tunnels, image: farm.svg, alt: Tunnels.}
scenes:
  - {name: The yard, leads_to: The barn}
  - {name: The barn}
  - {name: The crypt, needs: [A key], ending: true}
clues:
  - {name: Tracks, found_in: The yard, reveals: lair}
  - {name: Fur, id: fur, found_in: The barn, reveals: lair}
  - {name: A key, found_in: [The yard, The barn]}
revelations:
  - {name: It sleeps below, id: lair, leads_to: The crypt}
handouts:
  - {title: A note, text: Beware <redact the vicar>., secret: The vicar wrote it.}
"""
FILES = {
    "game.yaml": GAME,
    "glossary.yaml": "conditions:\n  cold: You shake.\n",
    "scenarios/hunt.yaml": SCENARIO,
    "tables/cards.yaml": "title: Cards\naudience: players\ndeck: true\nrows: [a, b, c, d, e, f]\n",
    "mutations/changes.yaml": "title: Changes\naudience: players\nrows:\n"
    "  - {name: Horns, gift: Sharp., cost: Hats.}\n  - {name: Tail, gift: Poise., cost: Chairs.}\n",
    "farm.svg": '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9"><path d="M1 1h7v7z"/></svg>',
}


def write_hunt(workspace):
    for name, text in FILES.items():
        workspace.write(name, text)
    return workspace
