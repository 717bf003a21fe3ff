"""The built site, opened from disk in a real browser."""

import pytest
from playwright.sync_api import expect

from helpers.screens import violations
from helpers.slow_cases import slow_except
from helpers.workspaces import NIGHT_FERRY, ROOT, new_workspace

PHONE, DESKTOP = {"width": 360, "height": 740}, {"width": 1280, "height": 800}
MARKUP = '<img src=x onerror=alert(1)> </script> "><b>bold</b>'
CASE = "packs/house/case.html"
FILES = {
    "scenarios/papers.yaml": (ROOT / "tests/document/handout_styles.yaml").read_text("utf-8"),
    "game.yaml": (ROOT / "tests/games/lantern/game.yaml").read_text(encoding="utf-8"),
    "glossary.yaml": f"terms:\n  tide: It is not water.\n  odd: {{name: '{MARKUP}', text: '{MARKUP}'}}",
    "scenarios/ferry.yaml": NIGHT_FERRY,
    "scenarios/case.yaml": """\
title: The Lease
game: forensic-fable
players: 4-5
authors: [Me]
warnings: [claustrophobia]
pitch: The rent is low.
briefing: Find Mr Oyelaran, before <see tide>. You have <2d6+1> hours, and hear <draw sounds>.
truth: The vicar has bricked him up.
npcs:
  - {name: Mr Crake, description: The landlord., audience: players, secret: He is the vicar.}
scenes:
  - {name: The flat, read_aloud: The room is short., leads_to: The yard}
  - {name: The yard, cast: Mr Crake}
  - {name: Behind the wall, ending: true}
clues:
  - {name: Fresh paint, found_in: The flat, reveals: wall}
  - {name: The vicar’s trowel, found_in: The yard, reveals: wall}
revelations:
  - {name: The wall is false, id: wall, leads_to: Behind the wall}
handouts:
  - {title: A receipt, text: Received of <redact the vicar>.}
""",
    "tables/sounds.yaml": """\
title: Sounds
audience: players
dice: d6
rows:
  1-2: Scratching, <d4> feet up.
  3-5: {text: A voice asks for <draw names>., secret: It is the vicar’s.}
  6: {again: {times: 2, ignoring: 6}}
""",
    "tables/names.yaml": "title: Names\naudience: players\nrows: [Zoë, Pryce]",
    "tables/hidden.yaml": "title: The vicar\nrows: [A sermon, A spade]",
    "tables/markup.yaml": f"title: '{MARKUP}'\ndescription: <see odd>\nrows: [{{name: '{MARKUP}', text: '{MARKUP}'}}]",
}


@pytest.fixture(scope="module")
def built(tmp_path_factory):
    workspace = new_workspace(tmp_path_factory.mktemp("a site #1 é"))
    workspace.require("quietus", "forensic-fable")
    for name, text in FILES.items():
        workspace.write(name, text)
    workspace.build("html")
    return workspace


@pytest.fixture(scope="module")
def tab(browser):
    """One for most of the tests, as a new one is slow to open."""
    return browser.new_page()


@pytest.fixture
def visit(browser, tab, built):
    """Opens a page. Any console error or outside request fails the test."""
    top, faults, pages = (built.root / "build").as_uri(), [], []
    listeners = {
        "console": lambda said: said.type == "error" and faults.append(said.text),
        "pageerror": lambda error: faults.append(error),
        "request": lambda to: to.url.startswith(top) or faults.append(to.url),
    }

    def opened(path, edition="gm", viewport=DESKTOP, color_scheme="light", **options):
        pages.append(page := browser.new_page(**options) if options else tab)
        page.set_viewport_size(viewport)
        page.emulate_media(color_scheme=color_scheme)
        for event, listener in listeners.items():
            page.on(event, listener)
        page.goto(f"{top}/{edition}/html/{path}")
        return page

    yield opened
    for page in pages:
        for event, listener in listeners.items():
            page.remove_listener(event, listener)
        if page is tab:
            page.evaluate("localStorage.clear()")
        else:
            page.close()
    assert faults == []


def go(page, path):
    page.goto(page.url.rpartition("/html/")[0] + f"/html/{path}")


def load_dice(page, *throws):
    """Makes the next dice fall so. Each throw is a face, and the sides of its die."""
    shares = [(face - 0.5) / sides for face, sides in throws]
    page.evaluate("shares => void (Math.random = () => shares.shift())", shares)


def fits(page):
    return page.evaluate("document.documentElement.scrollWidth <= innerWidth")


@pytest.mark.parametrize("viewport", slow_except([PHONE, DESKTOP], PHONE), ids=["phone", "desktop"])
def test_search_roll_and_keep_count(visit, viewport):
    page = visit("index.html", viewport=viewport)
    page.fill("#search", "ZOE")
    expect(page.locator("#found a")).to_have_text(["Names: Row 1"])
    expect(page.locator("#found mark")).to_have_text("Zoë")
    page.fill("#search", "oyelaran rent")
    expect(page.locator("#found-count")).to_have_text("1 found")
    assert fits(page)
    page.press("#search", "Enter")
    expect(page.locator("h1")).to_have_text("The Lease")
    page.wait_for_selector("#tray .tabs")

    load_dice(page, (3, 6), (5, 6))
    page.get_by_role("button", name="Roll 2d6+1").click()
    expect(page.locator("#latest p")).to_have_text(["2d6+1", "2d6 3 5", "9"])
    load_dice(page, (1, 6), (4, 4))
    page.get_by_role("button", name="Roll on Sounds").click()
    expect(page.locator("#latest")).to_contain_text("Scratching, 4 feet up.")
    page.click("#close-tray")

    skill, clue = page.locator("#tracks [data-track$=skill] b"), page.get_by_label("Fresh paint")
    page.click("[data-tab=cast]")
    for _ in range(4):
        page.get_by_label("Raise Character 1’s Skill").click(force=True)
    assert fits(page)
    page.click("#close-tray")
    clue.first.check()
    page.reload()
    expect(skill).to_have_text("6")  # it starts at 3, and stops at its top
    expect(clue.last).to_be_checked()
    page.click("[data-tab=log]")
    expect(page.locator("#history li")).to_have_count(6)

    page.once("dialog", lambda dialog: dialog.accept())
    page.get_by_role("button", name="New game").click()
    page.reload()
    expect(skill).to_have_text("3")
    expect(clue.first).not_to_be_checked()


def test_a_table_rolls_twice_with_nested_draws_and_marks_its_rows(visit):
    page = visit("packs/house/sounds.html", viewport=PHONE)
    expect(page.locator("td.odds")).to_have_text(["33.3%", "50%", "16.7%"])
    expect(page.locator(".used-by a")).to_have_text(["The Lease"])
    load_dice(page, (6, 6), (6, 6), (4, 6), (2, 2), (1, 6), (3, 4))
    page.get_by_role("button", name="Roll d6").press("Enter")
    for words in ("A voice asks for Pryce.", "Scratching, 3 feet up.", "It is the vicar’s."):
        expect(page.locator("#latest")).to_contain_text(words)
    expect(page.locator("tr.landed")).to_have_count(3)
    load_dice(page, (2, 6), (1, 4))
    page.click("#roll-again")
    expect(page.locator("tr.landed th")).to_have_text(["1–2"])
    page.keyboard.press("Escape")
    expect(page.get_by_role("button", name="Roll d6")).to_be_focused()


def test_a_games_roll_takes_inputs_offers_choices_and_moves_tracks(visit):
    page = visit("packs/house.html")
    page.click("[data-rolls='house/trudge']")
    page.get_by_label("You shield the flame").check()
    load_dice(page, (7, 10), (10, 10), (1, 10), (3, 10))
    page.click("#tray .primary")
    expect(page.locator("#latest p")).to_have_text(
        ["Character 1: Trudge", "Grit 1 → 0", "Flames (4d10) 7 10 1 3", "Onward (2)", "Miles 0 → 3"]
    )
    expect(page.locator("[data-track$=miles] b")).to_have_text("3")
    page.click("#roll-again")
    expect(page.locator("#tray .refusal")).to_contain_text("only if Grit is over 0")

    go(page, "packs/quietus.html")
    load_dice(page, (2, 6))
    page.click("[data-rolls='quietus/tense']")
    page.click("#tray .primary")
    expect(page.locator(".option b")).to_have_text(["Take Despair", "Take a severe consequence"])
    for key in ("Tab", "Enter"):
        page.keyboard.press(key)
    expect(page.locator("#latest")).to_contain_text("Despair 0 → 1")


def test_scenarios_are_filtered(visit):
    page = visit("index.html")
    shown = page.locator("li[data-game]:visible .title")
    expect(shown).to_have_count(2)
    page.select_option("[name=players]", "5")
    expect(shown).to_have_text(["The Lease"])
    page.select_option("[name=game]", "quietus")
    expect(page.locator("#filtered")).to_have_text("0 of 3 shown")
    page.select_option("[name=players]", "2")
    expect(shown).to_have_text(["The Night Ferry"])
    page.click(".filters summary")
    page.get_by_label("drowning").check()
    expect(shown).to_have_count(0)


def test_the_chosen_theme_outlasts_the_page(visit):
    page = visit("index.html", color_scheme="light")
    expect(page.locator("body")).to_have_css("background-color", "rgb(251, 248, 242)")
    page.click("#theme")
    go(page, CASE)
    expect(page.locator("body")).to_have_css("background-color", "rgb(23, 21, 20)")


@pytest.mark.slow
def test_it_can_be_read_with_scripts_off(visit):
    page = visit(CASE, java_script_enabled=False)
    expect(page.get_by_text("The vicar has bricked him up.")).to_be_visible()
    expect(page.locator("button:visible")).to_have_count(0)
    page.get_by_role("link", name="Sounds").click()
    expect(page.locator("tbody tr:visible")).to_have_count(3)


def test_a_writers_markup_stays_text(visit):
    page = visit("packs/house/markup.html")
    page.hover("a[data-term]")
    expect(page.locator("#definition")).to_have_text(f"{MARKUP}. {MARKUP}")
    page.click("button.primary")
    page.fill("#search", "onerror")
    for selector in ("h1", "tbody", "#latest", "#found"):
        expect(page.locator(selector)).to_contain_text(MARKUP)
    page.click("[data-tab=log]")
    expect(page.locator("#history")).to_contain_text(MARKUP)
    expect(page.locator("img, b:text-is('bold')")).to_have_count(0)


def test_players_can_find_and_roll_no_secret(visit, built):
    assert b"vicar" in built.built("gm")["html/assets/index/house.js"]
    assert [name for name, data in built.built("player").items() if b"vicar" in data] == []
    page = visit("packs/house/sounds.html", "gm")
    load_dice(page, (4, 6), (1, 2))
    page.click("button.primary")
    expect(page.locator("#latest")).to_contain_text("vicar")
    # Pages from disk share one store, which now holds the GM's roll.
    page.goto(page.url.replace("/gm/html/", "/player/html/"))
    load_dice(page, (4, 6), (1, 2))
    page.click("button.primary")
    expect(page.locator("#latest")).to_contain_text("A voice asks for Zoë.")
    page.click("[data-tab=log]")
    page.fill("#search", "vicar")
    expect(page.locator("#found-count")).to_have_text("0 found")
    assert "vicar" not in page.locator("body").text_content()


@pytest.mark.slow
@pytest.mark.parametrize(("scheme", "viewport"), [("light", DESKTOP), ("dark", PHONE)])
def test_axe_finds_no_violation(visit, scheme, viewport):
    page = visit("index.html", viewport=viewport, color_scheme=scheme)
    items = (CASE, "packs/house/sounds.html", "packs/house/papers.html")
    for path in ("index.html", "packs/house.html", *items):
        go(page, path)
        page.fill("#search", "voice")
        page.evaluate("document.querySelector('button.primary, button.dice')?.click()")
        page.evaluate("document.querySelectorAll('details').forEach(each => each.open = true)")
        assert violations(page) == [], path
        assert fits(page), path
