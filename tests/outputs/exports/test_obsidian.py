import re
from collections import Counter
from fractions import Fraction
from itertools import product
from math import prod

import pytest

from dreadpress.outputs.exports.obsidian.dice_roller import uniform
from helpers.workspaces import NIGHT_FERRY
from outputs.exports.exported import (
    AWKWARD,
    exported,
    odds_of,
    rendered,
    write_awkward,
    write_nested,
    write_odds,
)

TALE = """\
title: Hall
authors: [Me]
warnings: []
pitch: Dark.
locations:
  - {name: Porch, description: Wet., exits: [Hall, vault]}
  - {name: Hall, description: Long.}
  - {name: "St. Ode's [#2] | a_b: *why*?", id: vault, description: Deep.}
npcs:
  - {name: Hall, id: butler, description: Tall.}
  - {name: "Hall!", id: cook, description: Stout.}
  - {name: "???", id: stranger, description: Grey.}
clues:
  - {name: Key, description: Brass., found_in: Porch}
handouts:
  - {title: Bill, text: Paid.}
"""


def lookup(note):
    """A note's table as Dice Roller reads it: a key is one run of digits, or two."""
    head, _, *lines = re.search(r"(?:^\|.*\n)+(?=\n\^rows$)", note, re.M)[0].splitlines()
    rows = []
    for line in lines:
        key, text = (cell.strip() for cell in re.split(r"(?<!\\)\|", line)[1:-1])
        ends = list(map(int, re.findall(r"\d+", key)))
        rows.append((ends[0], ends[-1], text))
    return re.match(r"\| dice: (\S+) ", head)[1], rows


def test_obsidian_tables_keep_their_odds_and_their_text(workspace):
    expected = write_odds(workspace)
    write_awkward(workspace)
    _, rows = lookup(exported(workspace, "obsidian", "house/t.md"))
    assert [rendered(text) for *_, text in rows] == AWKWARD
    for name, odds in expected.items():
        dice, rows = lookup(workspace.built("gm/obsidian")[f"house/{name}.md"].decode())
        assert odds_of(dice, [(a, b, re.sub("(<br>)+", " ", text)) for a, b, text in rows]) == odds


def test_every_link_in_the_vault_has_its_note(workspace):
    workspace.require("quietus")
    workspace.write("scenarios/ferry.yaml", NIGHT_FERRY)
    write_nested(workspace)
    assert "`dice: 1d4` rats and `dice: [[house/u^rows]]`" in exported(
        workspace, "obsidian", "house/t.md"
    )
    notes = workspace.built("gm/obsidian")
    links = {
        f"{n}.md" for note in notes.values() for n in re.findall(r"\[\[([\w/-]+)", note.decode())
    }
    assert {"house/ferry.md", "quietus/tense.md"} < links <= notes.keys()


def digits(dice):
    """The sides and the place value of each die."""
    return [(int(sides), int(place or 1)) for sides, place in re.findall(r"1d(\d+)\*?(\d*)", dice)]


@pytest.mark.parametrize("faces", [1, 36, 100_000, 160_000, 6**7, 10**15])
def test_small_dice_stand_in_for_a_large_one(faces):
    dice, offset = uniform(faces)
    assert all(sides <= 100_000 for sides, _ in digits(dice))
    assert prod(sides for sides, _ in digits(dice)) == faces
    assert sum(sides * place for sides, place in digits(dice)) == offset + faces
    if faces < 10**6:
        each_die = (range(place, sides * place + 1, place) for sides, place in digits(dice))
        assert Counter(map(sum, product(*each_die))) == Counter(
            range(offset + 1, offset + faces + 1)
        )


def test_no_die_is_too_large_for_dice_roller(workspace):
    workspace.table("dice: 4d20 keep highest 1\nrows: {1: a, 2-20: b}", name="kept")
    workspace.table("dice: 4d20 - 5\nrows: {-1: a, 0-75: b}")
    dice, rows = lookup(exported(workspace, "obsidian", "house/t.md"))
    assert (dice, rows) == ("1d2*80000+1d80000", [(80001, 80001, "a"), (80002, 240000, "b")])
    dice, rows = lookup(workspace.built("gm/obsidian")["house/kept.md"].decode())
    assert dice == "4d20kh1" and odds_of(dice, rows)["a"] == Fraction(1, 160_000)


def follow(notes, link):
    """What is under the heading that Obsidian goes to: each step is the next deeper match."""

    def key(words):
        return re.sub(r"[^\w\s'-]", " ", words).lower().split()

    name, *steps = link.split("#")
    level = 0
    for marks, words, under in re.findall(
        r"(?m)^(#+) (.*)\n+(.*)", notes[f"{name}.md"].decode().replace("\n#", "\n.\n#")
    ):
        if len(marks) > level and key(words) == key(steps[0]):
            steps, level = steps[1:], len(marks)
            if not steps:
                return under
    return None


def links(note):
    return re.findall(r"\[\[([^]|^]+?)\\?\|([^]]*)\]\]", note.decode())


def test_a_link_to_a_part_leads_to_its_heading(workspace):
    parts = {
        "butler": "Tall.",
        "cook": "Stout.",
        "stranger": "Grey.",
        "vault": "Deep.",
        "key": "Brass.",
        "bill": "Paid.",
    }
    linking = " ".join(f"<see {each}>" for each in parts)
    workspace.write("scenarios/s.yaml", f"{TALE}scenes: [{{name: Last, description: {linking}}}]")
    workspace.build("obsidian")
    notes = workspace.built("gm/obsidian")
    found = [follow(notes, link) for link, _ in links(follow(notes, "house/s#1 Last").encode())]
    assert found == list(parts.values())
    inside = {label: link for link, label in reversed(links(notes["house/s.md"]))}
    assert (inside["Hall"], inside["Porch"]) == ("house/s#2 Hall", "house/s#1 Porch")
    assert follow(notes, inside["Hall"]) == "Long."


def test_a_link_to_a_track_leads_to_its_heading(workspace):
    workspace.write("game.yaml", "tracks: {nerve: {max: 3}}")
    workspace.table("rows: [<see nerve>]")
    assert "[[house#Tracks\\|" in exported(workspace, "obsidian", "house/t.md")
