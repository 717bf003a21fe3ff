"""Exits, a writer's map with its pins, and the map that is drawn from the exits."""

import re
from io import BytesIO
from xml.etree import ElementTree

import pytest
from PIL import Image
from pypdf import PdfReader

from art.drawn import pdf_drawing, svg_drawing
from helpers.slow_cases import slow_except
from helpers.workspaces import QUICKLY, new_workspace

HEAD = "title: Tale\nauthors: [Me]\nwarnings: []\npitch: Dark.\n"
PLACES = """\
locations:
  - {name: Porch, audience: players, description: Wet., exits: [Hall]}
  - name: Hall
    exits:
      - {to: Vault, text: A steel door, hidden: true, needs: Brass key}
      - {to: Loft, text: A ladder}
  - {name: Vault, key: V}
  - {name: Loft, key: 2, exits: [{to: Porch, text: A rope, one_way: true}]}
clues: [{name: Brass key, found_in: Loft}, {name: Deeds, found_in: Vault}]
"""
MAP = """\
maps:
  - image: %s
    alt: A plan
    audience: players
    pins: {Vault: [100, 100], Porch: [0, 0], Loft: [75, 20.5]}
"""
PINS = {"1": (0, 0), "V": (1, 1), "2": (0.75, 0.205)}
EXPORTS = ("html", "json", "foundry", "obsidian")


def write(workspace, text):
    workspace.write("scenarios/s.yaml", HEAD + text)


def write_map(workspace, size=(300, 200), places=PLACES):
    Image.new("RGB", size, "tan").save(saved := BytesIO(), "PNG")
    workspace.write("m.png", saved.getvalue())
    write(workspace, places + MAP % "m.png")


def page(workspace, edition="gm"):
    return workspace.built(edition)["html/packs/house/s.html"].decode()


def drawn_maps(workspace):
    workspace.build("html")
    found = re.findall(r"(?s)<svg\b.*?</svg>", page(workspace))
    return [each for each in found if "A map of the places" in each]


@pytest.fixture(scope="module")
def tale(tmp_path_factory):
    write(workspace := new_workspace(tmp_path_factory.mktemp("places")), PLACES)
    workspace.build("pdf", *EXPORTS, more=["house/s", QUICKLY])
    return workspace


def test_an_exit_leads_both_ways_unless_it_says_not(tale):
    shown = " ".join(tale.run("show", "s").stdout.split())
    door = "hidden, needs Brass key — A steel door"
    assert "1 Porch Wet. Secret: Exits: - 3 Hall 3 Hall" in shown
    assert f"3 Hall Exits: - V Vault, {door} - 2 Loft — A ladder - 1 Porch" in shown
    assert f"V Vault Clues: Deeds Exits: - 3 Hall, {door}" in shown
    assert "2 Loft Clues: Brass key Exits: - 1 Porch, one way — A rope - 3 Hall — A ladder" in shown


def test_an_exit_is_in_each_sides_words_and_a_chute_is_another_way(workspace):
    write(
        workspace,
        """locations:
  - {name: A, exits: [{to: B, text: Up}, {to: C, text: Chute, one_way: true}]}
  - {name: B, exits: [{to: A, text: Down, hidden: true}]}
  - {name: C, exits: [{to: A, text: Stairs}]}""",
    )
    shown = " ".join(workspace.run("show", "s").stdout.split())
    assert "- 2 B — Up - 3 C, one way — Chute - 3 C — Stairs 2 B" in shown
    assert "2 B Exits: - 1 A, hidden — Down 3 C" in shown
    [svg] = drawn_maps(workspace)
    lines = re.findall(r'dasharray="([^"]*)" class="grid way"', svg.partition("<a ")[0])
    assert sorted(lines) == ["3.5 3", "none", "none"]


def test_a_printed_exit_gives_the_page_of_its_place(tale):
    pages = tale.pages("gm/pdf/house/s.pdf")
    [number] = re.findall(r"V ?Vault ?\(p\. (\d+)\) ?, hidden", " ".join(pages))
    assert re.search(r"(?i)V Vault clues Deeds", pages[int(number) - 1])


def test_exports_have_the_exits(tale):
    note = tale.built("gm")["obsidian/house/s.md"].decode()
    assert re.search(r"(?m)^- \*\*1\*\* \[\[.*\|Porch\]\], one way — A rope$", note)
    foundry = b"".join(tale.built("gm/foundry").values()).decode(errors="replace")
    assert re.search(r"<strong>1</strong> @UUID\[[^]]*\]\{Porch\}, one way", foundry)


@pytest.mark.parametrize("has_map", [False, True])
def test_players_learn_nothing_of_exits_or_pins(workspace, has_map):
    def built():
        workspace.build("pdf", *EXPORTS, more=["house/s", QUICKLY])
        return workspace.built("player")

    write_map(workspace) if has_map else write(workspace, PLACES)
    before = built()
    other = "locations:\n  - {name: Crypt}\n" + PLACES.splitlines()[1].replace("Hall", "Crypt")
    pinned = MAP.partition("    pins")[0] % "m.png" + "    pins: {Crypt: [5, 5]}"
    write(workspace, f"{other}\n{pinned if has_map else ''}")
    assert built() == before
    assert ('alt="A plan"' in page(workspace, "player")) == has_map


def test_text_has_the_picture_and_a_legend(workspace):
    write_map(workspace)
    assert (
        "Picture: A plan On the map: - 1 Porch: 0% across, 0% down "
        "- V Vault: 100% across, 100% down - 2 Loft: 75% across, 20.5% down"
    ) in " ".join(workspace.run("show", "s").stdout.split())
    workspace.build("obsidian")
    note = workspace.built("gm")["obsidian/house/s.md"].decode()
    assert "![A plan](images/" in note and "75% across, 20.5% down" in note


def picture_and_pins(printed):
    """The corners of a page's picture, and the middle of each link that is as small as a pin."""
    found = []

    def note(operator, operands, matrix, _):
        if (
            operator == b"Do"
            and "/Image" in printed["/Resources"]["/XObject"][operands[0]].values()
        ):
            found.append(matrix)

    printed.extract_text(visitor_operand_before=note)
    [(width, _, _, height, x, y)] = found
    links = ([*map(float, each.get_object()["/Rect"])] for each in printed["/Annots"])
    middles = [((a + c) / 2, (b + d) / 2) for a, b, c, d in links if abs(a - c) < 22]
    return (x, y, width, height), middles


@pytest.mark.parametrize(("size", "paper"), [((90, 400), "a4"), ((900, 300), "a5")])
def test_printed_pins_are_true_whatever_the_shape(workspace, size, paper):
    write_map(workspace, size)
    workspace.build("pdf", more=["house/s", f"--paper={paper}"])
    pages = PdfReader(workspace.root / "build/gm/pdf/house/s.pdf").pages
    [printed] = (each for each in pages if re.search(r"Maps.*\nV?\s*[12V]", each.extract_text()))
    (x, y, width, height), middles = picture_and_pins(printed)
    assert width / height == pytest.approx(size[0] / size[1], rel=0.01)
    assert y > 0 and y + height < printed.mediabox.height
    for across, down in PINS.values():
        assert pytest.approx((x + across * width, y + (1 - down) * height), abs=1) in middles


@pytest.mark.parametrize(
    ("attributes", "ratio"),
    [
        ('viewBox="-5,-5 10,40"', "0.2500"),
        ('width="2in" height="72pt" viewBox="0 0 1 1"', "2.0000"),
        ('width="100%" height="100%" viewBox="0 0 3 1"', "3.0000"),
        ('viewBox="0 0 3 0"', "1.0000"),
    ],
)
def test_the_shape_of_an_svg(workspace, attributes, ratio):
    workspace.write("m.svg", f'<svg xmlns="http://www.w3.org/2000/svg" {attributes}/>')
    write(workspace, PLACES + MAP % "m.svg")
    assert drawn_maps(workspace) == []
    assert f"--ratio: {ratio}" in page(workspace)


@pytest.mark.parametrize("width", slow_except([340, 1200], 340))
def test_pins_on_the_site_are_true_and_are_links(workspace, browser, width):
    write_map(workspace, (200, 500))
    workspace.build("html")
    tab = browser.new_page(viewport={"width": width, "height": 700})
    tab.goto((workspace.root / "build/gm/html/packs/house/s.html").as_uri())
    plan = tab.get_by_alt_text("A plan").bounding_box()
    for key, (across, down) in PINS.items():
        pin = tab.locator(".pin", has_text=key).bounding_box()
        assert min(pin["width"], pin["height"]) >= 24
        assert (pin["x"] + pin["width"] / 2, pin["y"] + pin["height"] / 2) == pytest.approx(
            (plan["x"] + across * plan["width"], plan["y"] + down * plan["height"]), abs=1
        )
    tab.locator(".pinned").get_by_role("link", name="V Vault").press("Enter")
    assert tab.locator(":target > .name").inner_text() == "V Vault"
    assert tab.evaluate("document.documentElement.scrollWidth") <= width


def test_the_drawn_map_has_each_place_and_the_marks_that_it_uses(tale):
    pages = PdfReader(tale.root / "build/gm/pdf/house/s.pdf").pages
    [printed] = (each for each in pages if "needs something" in each.extract_text())
    wanted = {"1", "Porch", "3", "Hall", "V", "Vault", "2", "Loft", "start", "hidden", "one way"}
    assert wanted <= {each.text for each in svg_drawing(page(tale), ["needs something"]).labels}
    labels = pdf_drawing(printed).labels
    assert wanted <= {each.text for each in labels}
    assert min(each.size for each in labels if each.text in wanted) > 6.5


def test_the_drawn_map_links_to_its_places(tale, browser):
    tab = browser.new_page(viewport={"width": 340, "height": 700})
    tab.goto((tale.root / "build/gm/html/packs/house/s.html").as_uri())
    tab.locator(".place-map").get_by_role("link", name="2 Loft").click()
    assert tab.locator(":target > .name").inner_text() == "2 Loft"


def test_any_name_stays_in_its_box(workspace, browser):
    names = ["W" * 30, "The room & the other room where " * 4, "MAMMOTH HOME OF DOOM", "mmm www mm"]
    listed = "".join(f"\n  - {{name: {each}, key: WWWW{n}}}" for n, each in enumerate(names))
    write(workspace, f"locations:{listed}\n  - {{name: Z, exits: [WWWW0, WWWW1, WWWW2, WWWW3]}}")
    workspace.build("html")
    tab = browser.new_page()
    tab.goto((workspace.root / "build/gm/html/packs/house/s.html").as_uri())
    tab.evaluate("document.fonts.ready")
    sizes = "all => all.map(e => [e.getBBox().width, e.firstChild.getBBox().width])"
    found = tab.locator(".place-map a").evaluate_all(sizes)
    assert len(found) == 5 and all(whole == pytest.approx(frame) for whole, frame in found)


def chain(count):
    linked = "".join(f"  - {{name: P{n}, exits: P{n + 1}}}\n" for n in range(1, count))
    return f"locations:\n{linked}  - {{name: P{count}}}\n"


def test_a_large_map_is_split_and_says_where_it_goes_on(workspace):
    write(workspace, chain(50))
    first, second = ([*ElementTree.fromstring(each).itertext()] for each in drawn_maps(workspace))
    assert {"MAP 1 OF 2", "also map 2"} <= {*first} and {"MAP 2 OF 2", "also map 1"} <= {*second}
    assert {f"P{n}" for n in range(1, 51)} <= {*first, *second}
    assert "hidden" not in first


def test_past_the_limit_a_line_says_that_there_is_no_map(workspace):
    write(workspace, chain(201))
    assert drawn_maps(workspace) == []
    assert "No map is drawn for more than 200 places or 400 exits." in page(workspace)


def test_nothing_is_drawn_without_exits(workspace):
    write(workspace, "locations: [{name: A}, {name: B}]")
    assert drawn_maps(workspace) == []
    assert "Exits" not in page(workspace) and "Map of the clues" not in page(workspace)


def test_a_games_own_maps_are_no_maps_of_places(workspace):
    workspace.write("game.yaml", "characters: 1\nscenario: {sections: {maps: Say which.}}")
    write(workspace, f"game: house\nmaps: Any road atlas\n{PLACES}")
    assert len(drawn_maps(workspace)) == 1 and "Any road atlas" in page(workspace)


def test_the_clue_map_has_only_the_places_that_hold_a_clue(tale):
    labels = [each.text for each in svg_drawing(page(tale), ["map-clue"]).labels]
    assert labels == ["V. Vault", "needs Brass key", "Deeds", "2. Loft", "Brass key"]


def test_a_place_on_the_clue_map_is_told_from_a_scene(workspace):
    write(workspace, f"scenes: [{{name: Arrival}}]\n{PLACES}")
    workspace.build("html")
    labels = {each.text for each in svg_drawing(page(workspace), ["map-clue"]).labels}
    assert {"1. Arrival", "Place 2. Loft"} <= labels


def test_a_start_with_no_exits_is_on_the_drawn_map(workspace):
    places = "{name: A, start: true, exits: B}, {name: B}, {name: Village, start: true}"
    write(workspace, f"locations: [{places}]")
    [svg] = drawn_maps(workspace)
    borders = re.findall(r'aria-label="([^"]*)"><rect[^>]*stroke-width="([^"]*)"', svg)
    assert borders == [("1 A", "2.6"), ("2 B", "0.9"), ("3 Village", "2.6")]


@pytest.mark.slow
def test_large_print_on_small_paper_still_has_several_places_to_a_sheet(workspace):
    write(workspace, chain(12))
    workspace.build("pdf", more=["house/s", QUICKLY, "--large-print"])
    printed = "".join(workspace.pages("gm/pdf/house/s.pdf")).replace(" ", "")
    assert re.findall(r"MAP\d+OF\d", printed) == ["MAP1OF2", "MAP2OF2"]
