"""The pages of a scenario that has no game."""

import re

from pypdf import PdfReader

from helpers.workspaces import QUICKLY

HEAD = "title: The Mill\nsystem: Any system\nauthors: [Me]\nartists: [You]\nwarnings: []\npitch: Come in.\n"
MILL = """\
sections:
  - heading: Arrival
    audience: players
    text: The wheel turns.
    sections:
      - {heading: The lane, text: Mud.}
      - heading: The truth
        audience: gm
        text: Ask <see the-miller>, and <draw talk>. Then go in.
        sections: [{heading: Deeper still, text: Again <draw talk>.}]
  - show: clocks
  - {heading: Afterwards, text: Flour.}
npcs:
  - {name: The miller, description: Dusty., stats: {Grit: 12, Flail: d8+1}}
clocks:
  - {name: The flood, steps: [Ankles., Knees.]}
tables:
  - {id: spare, title: Sacks, rows: [oats, teeth]}
  - {id: talk, title: Talk, rows: [he sleeps not, <draw oaths>]}
  - {id: oaths, title: Oaths, rows: [by the stone, by the race]}
"""


def in_order(text, *words):
    return re.search(".*".join(map(re.escape, words)), text)


def outline(entries):
    return [outline(each) if isinstance(each, list) else each.title for each in entries]


def test_the_packet_has_its_writers_sections_in_their_order(workspace):
    workspace.write("scenarios/mill.yaml", HEAD + MILL)
    workspace.build("pdf", more=[QUICKLY, "mill"])
    cover, run_sheet, *rest = workspace.pages("gm/pdf/house/mill.pdf")
    assert "anysystem" in cover.lower().replace(" ", "")
    assert in_order(
        run_sheet, "The miller", "The flood", "Knees", "Contents", "Arrival", "The lane"
    )
    body = " ".join(rest)
    assert in_order(body, "Arrival", "The truth", "Then go in", "he sleeps not", "by the stone", "Deeper still")  # fmt: skip
    assert in_order(body, "Deeper still", "Ankles", "Afterwards", "Dusty", "d8+1", "teeth", "Safety sheet", "is by You")  # fmt: skip
    assert body.count("he sleeps not") == 1
    page = next(n for n, each in enumerate(rest, start=3) if "Dusty" in each)
    assert re.search(rf"Ask The miller\W+p\W+{page}\)", body)

    marks = outline(PdfReader(workspace.root / "build/gm/pdf/house/mill.pdf").outline)
    assert ["The lane", "The truth", ["Deeper still"]] in marks[marks.index("The Mill", 1) + 1]
    seen = " ".join(workspace.pages("player/pdf/house/mill.pdf"))
    assert "Mud" in seen and not re.search("truth|Deeper|flood|Talk", seen)


def test_long_contents_have_a_page(workspace):
    parts = "".join(f"  - {{heading: Part {n}, text: Words.}}\n" for n in range(20))
    workspace.write("scenarios/mill.yaml", f"{HEAD}sections:\n{parts}")
    workspace.build("pdf", more=[QUICKLY, "mill"])
    assert in_order(workspace.pages("gm/pdf/house/mill.pdf")[1], "Contents", "Part 0", "Part 19")


def test_a_table_too_wide_for_a_column_goes_across_the_page(workspace):
    names = ["Lamplighter", "Harbourmaster", "Fishmonger", "Undertaker", "Chandler", "Ropemaker"]
    table = "\\n".join(["|".join(names), "|".join(["---"] * 6), "|".join(names)])
    workspace.write("scenarios/mill.yaml", f'{HEAD}sections: [{{heading: H, text: "{table}"}}]')
    workspace.build("pdf", more=["mill"])
    assert " ".join(names) in workspace.pages("gm/pdf/house/mill.pdf")[2]


def test_the_site_nests_sections_and_rolls_stats(workspace):
    workspace.write("scenarios/mill.yaml", HEAD + MILL)
    workspace.build("html")
    page = workspace.built("gm/html")["packs/house/mill.html"].decode()
    assert in_order(page, "<h2>Arrival", "<h3>The lane", "<h4>Deeper still")
    assert re.search(r'class="stat-block".*data-dice="[^"]*"[^>]*>d8\+1', page)
    assert page.count('data-tick="house/mill#clocks.1"') >= 2


def test_a_clue_is_found_in_the_scene_if_a_place_has_the_same_name(workspace):
    parts = "locations: [{name: Cellar}]\nscenes: [{name: Cellar, ending: true}]\n"
    workspace.write("scenarios/mill.yaml", HEAD + parts + "clues: [{name: C, found_in: Cellar}]")
    assert "ambiguous-id" not in workspace.codes()


def test_a_place_lists_its_clues_for_the_gm_alone(workspace):
    parts = (
        "locations: [{name: Cellar, audience: players}]\nclues: [{name: Soot, found_in: Cellar}]"
    )
    workspace.write("scenarios/mill.yaml", HEAD + parts)
    assert "Cellar Secret: Clues: Soot" in " ".join(workspace.run("show", "mill").stdout.split())
    assert "Soot" not in workspace.run("show", "mill", "--player").stdout
