import re
from itertools import combinations
from random import Random
from xml.etree import ElementTree

import pytest

from art.drawn import svg_drawing
from dreadpress.api import load
from dreadpress.art import draw
from dreadpress.art.lettering import text_width
from dreadpress.document.context import Context
from dreadpress.document.nodes import of_kind
from dreadpress.document.page_layout import PageLayout
from dreadpress.document.scenario.clue_map import clue_map as composed
from dreadpress.document.scenario.map_room import room_for_map
from dreadpress.labels import labels_for
from dreadpress.views.editions import make_edition
from dreadpress.views.shapes.maps import ClueLine, MapBox, MapWay
from helpers.workspaces import QUICKLY, new_workspace

HEAD = "title: Tale\nauthors: [Me]\nwarnings: []\npitch: Dark.\naudience: gm\n"
SCENARIO = """
scenes:
  - {name: Porch, leads_to: [Attic, Cellar]}
  - {name: Attic, leads_to: [Garden, Porch]}
  - {name: Cellar}
  - {name: Garden, ending: true, needs: Arson}
clues:
  - {name: Soot, found_in: Porch, reveals: Arson}
  - {name: Matches, found_in: [Attic, Cellar], reveals: [Arson, Fraud]}
  - {name: Policy, found_in: Cellar, reveals: Fraud, leads_to: Garden}
revelations:
  - {name: Arson}
  - {name: Fraud}
"""
BOXES = {
    "1. Porch": ["start", "Soot", "A"],
    "2. Attic": ["Matches", "A, B"],
    "3. Cellar": ["Matches", "A, B", "Policy", "opens 4", "B"],
    "4. Garden": ["ending · needs A"],
    "A. Arson": ["clues in 1, 2, 3"],
    "B. Fraud": ["clues in 2, 3"],
}
A5 = Context(medium="print", page=PageLayout(148, 210, 13, 9.8))


@pytest.fixture(scope="module")
def tale(tmp_path_factory):
    workspace = new_workspace(tmp_path_factory.mktemp("map"))
    workspace.write("scenarios/s.yaml", HEAD + SCENARIO)
    workspace.build("pdf", "html", more=["house/s", QUICKLY])
    return workspace


def bounds(line):
    xs, ys = zip(*line, strict=True)
    return min(xs), min(ys), max(xs), max(ys)


def is_within(box, x, y, margin=0):
    left, top, right, bottom = box
    return left - margin <= x <= right + margin and top - margin <= y <= bottom + margin


def box_of(drawn, label):
    """The smallest shape round a label."""
    shapes = (bounds(line) for line in drawn.lines if len(line) >= 4)
    around = (box for box in shapes if is_within(box, label.x, label.y))
    return min(around, key=lambda box: (box[2] - box[0]) * (box[3] - box[1]))


def boxes_of(drawn, pattern=r"\w+\. "):
    return {e.text: box_of(drawn, e) for e in drawn.labels if re.match(pattern, e.text)}


def arrows_of(drawn, boxes):
    """A line makes an arrow towards each of its ends that has a head."""

    def touching(point):
        return next((name for name, box in boxes.items() if is_within(box, *point, 0.5)), None)

    heads = [line[0] for line in drawn.lines if len(line) in (3, 4) and extent(line) < 9]
    lines = [way for line in drawn.lines if line for way in (line, line[::-1])]
    ends = {(touching(line[0]), touching(line[-1])) for line in lines if line[-1] in heads}
    return {(start, end) for start, end in ends if start and start != end}


def extent(line):
    left, top, right, bottom = bounds(line)
    return max(right - left, bottom - top)


def site_page(tale):
    return (tale.root / "build/gm/html/packs/house/s.html").read_text("utf-8")


def test_each_box_holds_its_clues_and_what_they_reveal(tale):
    drawn = svg_drawing(site_page(tale), ["map-clue"])
    held = {
        name: [each.text for each in drawn.labels if is_within(box, each.x, each.y)][1:]
        for name, box in boxes_of(drawn).items()
    }
    assert held == BOXES


def test_an_arrow_joins_just_those_scenes_that_lead_on(tale, drawing):
    drawn = drawing(tale, "house/s", "A. Arson")
    labels = {name: [e for e in drawn.labels if e.text.startswith(name)][-1] for name in BOXES}
    boxes = {name[0]: box_of(drawn, label) for name, label in labels.items()}
    assert {a + b for a, b in arrows_of(drawn, boxes)} == {"12", "21", "13", "24", "34"}


def test_each_part_has_the_anchor_of_its_entry_and_is_described(tale):
    page = site_page(tale)
    parts = re.findall(r'<g class="map-(\w+)" data-anchor="house/s#(\w+)\.(\d)"', page)
    counts = {"scene": 4, "clue": 3, "revelation": 2}
    assert set(parts) == {(k, f"{k}s", str(n + 1)) for k in counts for n in range(counts[k])}
    assert "<desc>1. Porch; start; clue: Soot; reveals A; on to 2, 3. 2. Attic;" in page
    assert page.count('stroke-dasharray="3.5 3"') == 1 and "A broken arrow" in page


LINE = "scenes: [{name: A, leads_to: B}, {name: B, leads_to: C}, {name: C, ending: true}]\n"


@pytest.mark.parametrize(
    ("plot", "is_drawn"),
    [
        (f"clues: [{', '.join(f'{{name: C{n}}}' for n in range(8))}]", False),
        (LINE, False),
        (LINE + "clues: [{name: K, found_in: A}]", False),
        (LINE + "clues: [{name: K, found_in: A, reveals: R}]\nrevelations: [{name: R}]", True),
        (LINE.replace("leads_to: B", "leads_to: [B, C]"), True),
    ],
)
def test_a_map_that_says_nothing_is_left_out(workspace, plot, is_drawn):
    workspace.write("scenarios/s.yaml", HEAD + plot)
    scenario = make_edition(load(workspace.root).library, "gm").items["house/s"]
    section = composed(scenario, A5)
    assert len(of_kind([section] if section else [], "drawing")) == is_drawn


def test_a_large_map_is_split_and_loses_nothing():
    chance, scenes = Random(1), [str(n) for n in range(1, 31)]

    def clues(scene):
        count = 50 if scene == "9" else chance.randrange(4)
        names = (f"k{scene}x{n}z {'Щw ' * chance.randrange(12)}" for n in range(count))
        return tuple(ClueLine(name.split()[0], name, "A, B", "", False) for name in names)

    boxes = [MapBox(each, "scene", each, f"{each}. Scene", "", clues(each)) for each in scenes]
    ways = {(a, chance.choice(scenes[n + 1 : n + 5])) for n, a in [*enumerate(scenes[:-1])] * 2}
    room = room_for_map(A5)
    arrows = [MapWay(*way, by_clue=False) for way in sorted(ways)]
    sheets = re.findall(
        "<svg.*?</svg>", draw("clue-map", labels_for(), boxes, arrows, room, "#000")
    )
    drawings = [svg_drawing(each, []) for each in sheets]
    titled = [boxes_of(each) for each in drawings]
    first_on = {t.split(".")[0]: n for n, each in reversed([*enumerate(titled, 1)]) for t in each}
    found, words = set(), ""
    for svg, drawn, titles in zip(sheets, drawings, titled, strict=True):
        *_, width, height = map(float, ElementTree.fromstring(svg).get("viewBox").split())
        scale = float(re.search(r"--across: ([\d.]+)", svg)[1]) / width
        assert width * scale <= room.width + 0.01 and height * scale <= room.height + 0.5
        assert min(each.size for each in drawn.labels) * scale * A5.page.type_size >= 7
        found |= {(a[:-7], b[:-7]) for a, b in arrows_of(drawn, titles)}
        for title, box in titles.items():
            held = [each for each in drawn.labels if is_within(box, each.x, each.y)]
            held.sort(key=lambda each: each.y)
            names = (each for each in held if each.text != "A, B")
            assert all(each.x + text_width(each.text, each.size) < box[2] for each in names)
            onward = " ".join(each.text for each in held).partition("on to")[2].split("·")[0]
            for end, sheet in re.findall(r"(\d+)(?:\s\(map\s(\d+)\))?", onward):
                found.add((title[:-7], end))
                assert first_on[end] == int(sheet or first_on[title[:-7]])
        words += " ".join(each.text for each in drawn.labels)
        assert not any(is_within(a, *b[:2]) for a, b in combinations(titles.values(), 2))
    assert len(sheets) > 3 and found == ways
    assert sorted(re.findall(r"k\d+x\d+z", words)) == sorted(
        c.anchor for b in boxes for c in b.clues
    )
