"""Search, contents, filters and what opens in place, from disk in a real browser."""

import json
import re
from urllib.parse import unquote

import pytest
from playwright.sync_api import expect

from helpers.links import assert_links_resolve
from helpers.screens import violations
from helpers.slow_cases import slow_except
from helpers.workspaces import new_workspace

PHONE, DESKTOP = {"width": 390, "height": 740}, {"width": 1280, "height": 800}
CASE = "packs/house/case.html"
FILLER = "The rain goes on, and nobody comes to the door. " * 30
BARN = "title: Barn\nauthors: [Me]\nlicense: MIT\nversion: 1.0.0\ndescription: <draw hay>\n"
FILES = {
    "game.yaml": """\
tracks: {nerve: {max: 3, text: What keeps you walking.}}
charts: {gloom: {of: nerve, rows: {0-1: 2, 2+: 0}}}
endings: {routed: {when: nerve >= 3}}
rolls:
  dare:
    text: Go in anyway.
    result: d6
    outcomes: {falter: {when: 1-3, do: nerve += 1}, stride: {when: 4-6}}
""",
    "glossary.yaml": "terms:\n  tide: It is not water.\n  compelled: You must obey.\n",
    "scenarios/case.yaml": f"""\
title: The Lease
game: house
authors: [Me]
warnings: [drowning]
pitch: The rent is low.
sections:
  - {{heading: The job, text: Find Mr Oyelaran before <see tide>.}}
  - heading: What really happened
    text: The vicar is compelled to brick him up. {FILLER * 3} He keeps a heron. {FILLER}
npcs:
  - {{name: Mr Crake, description: A landlord who fears Pell., audience: players, secret: He is the vicar.}}
  - {{name: Mr Lucian Pell, description: "{FILLER}"}}
  - {{name: Dr Quill, description: Her cœur is in Łódź. <see dare> or lose <see nerve>. {FILLER.replace(",", "")}}}
""",
    "scenarios/dry.yaml": "title: Dry Land\nauthors: [Me]\nwarnings: [fire]\npitch: No water.\n",
    "tables/names.yaml": "title: Names\naudience: players\nrows:\n"
    + "".join(f"  - Stranger {n}\n" for n in range(59))
    + "  - {text: Zoë, secret: The vicar’s niece.}\n",
    "tables/wide.yaml": """\
title: Wide
columns: [Circumstances, Manifestation, Consequences, Countermeasure, Recollection]
rows: [[a, b, c, d, e], [f, g, h, i, j]]
""",
}
SOMETHING_BREAKS = """() => [...document.querySelectorAll("th")].some((heading) => {
  const words = new Range();
  words.selectNodeContents(heading);
  return !heading.textContent.includes(" ") && words.getClientRects().length > 1;
})"""


@pytest.fixture(scope="module")
def built(tmp_path_factory):
    workspace = new_workspace(tmp_path_factory.mktemp("finding #1 é"))
    for name, text in FILES.items():
        workspace.write(name, text)
    workspace.write("pack.yaml", BARN, "barn")
    workspace.write("tables/hay.yaml", "title: Hay\naudience: players\nrows: [Pell, Dry]", "barn")
    workspace.build("html", "json")
    return workspace


@pytest.fixture(scope="module")
def tab(browser):
    page = browser.new_page(has_touch=True)
    yield page
    page.close()


@pytest.fixture
def visit(tab, built):
    faults = []

    def opened(path, edition="gm", viewport=PHONE):
        tab.set_viewport_size(viewport)
        tab.goto(f"{(built.root / 'build').as_uri()}/{edition}/html/{path}")
        return tab

    tab.on("pageerror", listener := lambda error: faults.append(error))
    yield opened
    tab.remove_listener("pageerror", listener)
    tab.evaluate("localStorage.clear()")
    assert faults == []


def search(page, words):
    page.fill("#search", words)
    expect(page.locator("#found-count")).to_have_text(re.compile(r"^\d+ found$"))
    return page.locator("#found a").all_inner_texts()


def expect_marked(page, *words):
    """They are marked, and the first can be seen: it is on the screen, and not under the bar."""
    page.wait_for_function(
        """(words) => {
          const marks = [...(CSS.highlights.get("found") ?? [])];
          const { x, y } = marks[0]?.getBoundingClientRect() ?? { x: 0, y: 0 };
          const seen = document.elementFromPoint(x + 2, y + 8);
          return String(marks) === String(words) && seen?.contains(marks[0].startContainer);
        }""",
        arg=list(words),
        timeout=10_000,
    )


def test_names_and_whole_words_come_first_and_nearby_ones_before_others(visit):
    page = visit(CASE)
    assert search(page, "PELL") == [
        "Mr Lucian Pell",
        "Mr Crake",
        "Hay: Row 1",
        "What really happened",
        "Compelled",
    ]
    assert search(page, "coeur lodz") == search(page, "Dr. Quill") == ["Dr Quill"]
    assert search(page, "lease crake") == ["Mr Crake"]
    assert len(search(page, "oyelaran heron")) == 1  # they are in two parts of one page
    for rule in ("Nerve", "Gloom", "Routed", "Dare", "Falter", "Tide"):
        assert search(page, rule.lower())[0] == rule
    search(page, "gloom")
    expect(page.locator("#found")).to_contain_text("0–1 2 · 2+ 0")
    assert len(search(page, "stranger")) == 20
    page.click("#found-more")
    expect(page.locator("#found a")).to_have_count(40)


@pytest.mark.parametrize("viewport", slow_except([PHONE, DESKTOP], PHONE), ids=["phone", "desktop"])
def test_a_result_lands_on_its_place_and_marks_it(visit, viewport):
    page = visit("index.html", viewport=viewport)
    page.keyboard.type("/dr quill\n")  # before the index has come
    expect(page.locator(":target > h3")).to_have_text("Dr Quill")
    expect_marked(page, "Dr", "Quill")
    expect(page.locator("#search")).to_be_in_viewport()

    page.evaluate("window.stayed = true")
    search(page, "heron")
    page.keyboard.press("ArrowDown")
    page.keyboard.press("Enter")
    expect_marked(page, "heron")
    assert page.evaluate("window.stayed")
    expect(page.locator("#found")).to_be_hidden()

    page.evaluate("""() => {
      const [fold, place] = [document.createElement("details"), document.querySelector(":target")];
      place.before(fold);
      fold.append(place);
    }""")
    search(page, "heron")
    page.keyboard.press("Enter")
    expect_marked(page, "heron")

    search(page, "zoe")
    page.click("#found li")
    expect(page.locator("tr:target")).to_contain_text("Zoë")
    expect_marked(page, "Zoë")


def test_the_home_page_loads_no_pack_until_a_search_wants_it(visit, tab):
    fetched = []
    tab.on("request", listener := lambda request: fetched.append(request.url))
    page = visit("index.html")
    assert [url for url in fetched if re.search(r"assets/(data|index)", url)] == []
    expect(page.locator("main svg, main [data-table]")).to_have_count(0)
    page.wait_for_function("document.querySelector('img.ornament').naturalWidth")
    assert search(page, "hay")[0] == "Hay"
    tab.remove_listener("request", listener)


def test_players_find_nothing_of_the_gms(visit, built):
    page = visit("index.html", "player")
    assert search(page, "crake") == ["Mr Crake"]
    assert search(page, "vicar") == search(page, "quill") == []
    assert b"vicar" in built.built("gm")["html/assets/index/house.js"]
    for secret in (b"vicar", b"Quill", b"Wide"):
        assert [name for name, data in built.built("player").items() if secret in data] == []


@pytest.mark.parametrize("edition", ["gm", "player"])
def test_every_result_and_every_link_leads_somewhere(built, edition):
    site = built.built(f"{edition}/html")
    assert_links_resolve(built.built(edition))
    index = json.loads(re.search(rb"\((.*)\)", site["assets/index/house.js"])[1])
    for page in index["pages"]:
        for anchor, *_ in page["places"]:
            assert f'id="{anchor or "main"}"'.encode() in site[unquote(page["path"])]
    [names] = [page for page in index["pages"] if page["title"] == "Names"]
    assert len(names["places"]) == 1 + 60


def test_the_front_page_links_what_its_edition_has(built):
    links = re.findall(r'<a [^>]*href="(.*?)"', built.built("player")["index.html"].decode())
    assert links == [
        "html/index.html",
        *(f"json/{n}.json" for n in ("barn", "house", "packs.index")),
    ]


def test_contents_are_a_tap_away_on_a_phone_and_beside_the_text_on_a_desktop(visit):
    page = visit(CASE)
    line, heading = (
        page.locator("#contents a", has_text="Quill"),
        page.locator("h3", has_text="Quill"),
    )
    page.evaluate("scrollTo(0, 1500)")
    expect(line).to_be_hidden()
    page.tap("#show-contents")
    assert page.evaluate("scrollY") == 1500
    line.tap()
    expect(heading).to_be_in_viewport()
    expect(line).to_be_hidden()
    page.set_viewport_size(DESKTOP)
    line.click()
    expect(line).to_have_attribute("aria-current", "location")
    assert page.locator("#contents").bounding_box()["width"] <= heading.bounding_box()["x"]


def test_terms_and_rules_open_in_place_and_on_the_screen(visit):
    page = visit(CASE, viewport=DESKTOP)
    page.hover("a[data-term]")
    expect(page.get_by_role("tooltip")).to_have_text("Tide. It is not water.")

    page = visit(CASE)
    card, roll = page.get_by_role("dialog"), page.locator("a[data-opens='house/dare']")
    track = page.locator("a[data-opens='rule.house/nerve']")
    track.evaluate("link => scrollBy(0, link.getBoundingClientRect().bottom - innerHeight + 150)")
    track.tap()
    expect(card).to_contain_text("What keeps you walking.")
    expect(card).to_be_in_viewport(ratio=0.99)
    page.keyboard.press("Escape")
    expect(card).to_be_hidden()
    expect(track).to_be_focused()

    roll.press("Enter")
    expect(page.locator("#roll-form")).to_be_in_viewport()
    expect(page.locator("#roll-form .rule")).to_contain_text("Falter")
    expect(card).to_be_hidden()
    page.keyboard.press("Escape")
    expect(roll).to_be_focused()

    page.tap("a[data-term]")
    expect(card).to_contain_text("It is not water.")
    page.tap("a[data-term]")
    expect(page.locator("h1")).to_have_text("Tide")


@pytest.mark.slow
def test_the_filter_outlasts_back_and_reload_and_holds_on_every_list(visit):
    page = visit("index.html")
    shown = page.locator("li[data-players]:visible .title")
    page.click(".filters summary")
    page.get_by_label("drowning").check()
    shown.click()
    expect(page.locator("h1")).to_have_text("Dry Land")
    for again in (page.go_back, page.reload, lambda: visit("packs/house.html")):
        again()
        expect(shown).to_have_text(["Dry Land"])
        expect(page.locator("#filtered")).to_have_text("1 of 2 shown, leaving out drowning")


def test_no_heading_of_a_table_breaks_in_a_word(visit):
    for path in ("packs/house/wide.html", "packs/house.html"):
        page = visit(path)
        assert not page.evaluate(SOMETHING_BREAKS)
        assert page.evaluate("document.documentElement.scrollWidth <= innerWidth")


@pytest.mark.slow
def test_axe_finds_no_violation_in_what_opens(visit):
    page = visit(CASE)
    for opens in (
        lambda: search(page, "pell"),
        lambda: page.locator("a[data-opens='house/dare']").press("Enter"),
        lambda: page.press("#show-contents", "Enter"),
    ):
        opens()
        assert violations(page) == []
