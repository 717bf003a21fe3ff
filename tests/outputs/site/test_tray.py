"""The tray that a game is run from: what it keeps, shows and refuses."""

import json
from pathlib import Path

import pytest
from playwright.sync_api import expect

from helpers.screens import PHONE, Screen, violations
from helpers.workspaces import new_workspace
from samples.hunts import write_hunt

HUNT, STRIKE = "house/hunt", "house/strike"
MARKUP = "<img src=x onerror=alert(1)>"


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    workspace = write_hunt(new_workspace(tmp_path_factory.mktemp("a hunt #1 é")))
    workspace.build("html")
    return (workspace.root / "build").as_uri()


@pytest.fixture(scope="module")
def phone(browser):
    return browser.new_context(viewport=PHONE, has_touch=True)


@pytest.fixture(scope="module")
def first_tab(phone):
    return phone.new_page()


@pytest.fixture
def screen(first_tab, site):
    yield (opened := Screen(first_tab, f"{site}/gm/html/packs/{HUNT}.html"))
    first_tab.evaluate("localStorage.clear()")
    assert opened.faults == []


@pytest.fixture
def new_tab(phone):
    yield (page := phone.new_page())
    page.close()


def test_dice_are_tapped_in_and_a_choice_outlasts_a_reload(screen):
    screen.form(STRIKE, reckless=True)
    expect(screen.tray.locator(".foot .cost")).to_have_text("Nerve falls (roll d2)")
    screen.press("Enter dice")
    for face in "2131":
        screen.press(face)
    screen.reload()
    expect(screen.track("house/nerve", 1)).to_have_text("1")
    expect(screen.tray.locator("[data-step=dice]")).to_have_text(
        ["Nerve (d2) 2", "Steel (3d6) 1 3 1"]
    )
    expect(screen.tray.locator("s.die")).to_have_text("1")
    expect(screen.tray.locator(".option .cost")).to_have_text(
        ["Nerve 1 → 0", "Bo’s Nerve 7 → 6 · Roll on Changes"]
    )
    screen.choose("shove")
    screen.press("Roll the rest for me")
    screen.form(STRIKE)
    expect(screen.tray.locator("[data-input=reckless]")).to_contain_text("Only if Nerve is over 2.")
    expect(screen.tray.locator("[data-input=reckless] input")).to_be_disabled()
    assert [len(each["afflictions"]) for each in screen.kept(HUNT)["characters"]] == [0, 1, 0]


def test_it_can_be_played_by_keyboard(screen):
    screen.form(STRIKE)
    screen.tray.get_by_role("button", name="Pick outcome").press("Enter")
    screen.tray.locator("[data-outcome=miss]").press("Enter")
    for key in ("Tab", "Enter"):
        screen.page.keyboard.press(key)
    expect(screen.page.get_by_role("status").filter(has_text="Nerve 3 → 1")).to_have_count(1)
    expect(screen.tray.locator("#latest")).to_be_focused()
    screen.page.keyboard.press("Escape")
    expect(screen.tray.locator("#tray-panel")).to_be_hidden()


def test_a_double_tap_does_one_thing_and_a_counter_takes_each(screen):
    screen.page.evaluate("void (Math.random = () => 0.99)")
    screen.form(STRIKE)
    screen.tray.locator(".primary").dblclick()
    expect(screen.tray.locator("#latest")).to_contain_text("Dawn 0 → 1")
    screen.page.get_by_role("button", name="Close").click()
    screen.page.get_by_role("button", name="Roll 2d6").dblclick()
    assert screen.kept(HUNT)["turn"] == 2
    screen.tab("cast")
    screen.tray.get_by_label("Raise Ada’s Nerve").dblclick()
    expect(screen.track("house/nerve", 1)).to_have_text("5")
    # A finger, whose taps are not counted for the page. The clock stands still between them.
    screen.page.evaluate("void Object.defineProperty(Event.prototype, 'timeStamp', {value: 1})")
    for _ in range(2):
        screen.tray.locator("#undo").tap()
    expect(screen.track("house/nerve", 1)).to_have_text("4")


@pytest.mark.slow
def test_two_tabs_and_the_rules_page_play_one_game(screen, new_tab, site):
    other = Screen(new_tab, f"{site}/gm/html/packs/house.html")
    for each, label in (
        (screen, "Raise Dawn"),
        (other, "Raise Bo’s Nerve"),
        (screen, "Raise Dawn"),
    ):
        each.tab("cast")
        each.tray.get_by_label(label).click()
        for both in (screen, other):
            expect(both.track("house/dawn")).to_have_text(each.track("house/dawn").inner_text())
            expect(both.track("house/nerve", 2)).to_have_text(
                each.track("house/nerve", 2).inner_text()
            )
    assert [other.track(*each).inner_text() for each in (["house/dawn"], ["house/nerve", 2])] == [
        "2",
        "8",
    ]
    other.tab("log")
    other.press("Play without this scenario")
    expect(other.track("house/dawn")).to_have_text("0")


@pytest.mark.slow
def test_a_deck_is_dealt_through_from_page_to_page(screen, site):
    dealt = []
    for page, button in 3 * [(HUNT, "Roll on Cards"), ("house/cards", "Roll d6")]:
        screen.go(f"{site}/gm/html/packs/{page}.html")
        screen.page.get_by_role("button", name=button).click()
        dealt.append(screen.tray.locator("[data-step=row]").inner_text())
    assert sorted(dealt) == list("abcdef")


def test_a_clue_marks_what_it_reveals_and_what_is_still_needed(screen):
    screen.tab("story")
    screen.unfold()
    crypt, lair = (
        screen.tray.locator(f"[data-point='{k}']") for k in ("scenes.the-crypt", "revelations.lair")
    )
    expect(lair).to_contain_text("Still needs one of “Tracks” or “Fur”.")
    screen.tray.get_by_label("Tracks", exact=True).check()
    screen.shows("Revealed: It sleeps below")
    expect(lair.locator("input")).to_be_checked()
    expect(crypt).to_contain_text("Still needs “A key”.")
    found = screen.page.locator("svg .is-found").evaluate_all(
        "all => all.map(e => e.dataset.anchor)"
    )
    assert set(found) == {f"{HUNT}#clues.1", f"{HUNT}#revelations.1"}
    screen.press("Close")
    expect(screen.page.locator("main .progress").last).to_have_text("Revealed")
    screen.page.locator("main").get_by_label("A key").first.check()
    screen.shows("Now open: The crypt")
    screen.page.locator("main").get_by_label("The crypt", exact=True).check()
    screen.shows("The end: The crypt")
    screen.page.locator("main").get_by_label("Flame.").check()
    expect(screen.page.locator("main").get_by_label("Smoke.")).to_be_checked()
    expect(screen.track("clocks.the-fire")).to_have_text("2")


def test_a_game_is_saved_and_opened_and_a_bad_file_changes_nothing(screen, tmp_path):
    screen.tab("cast")
    screen.unfold()
    screen.fill_counter("Dawn", 2)
    screen.tray.get_by_label("Name").first.fill(MARKUP)
    screen.tab("log")
    with screen.page.expect_download() as saving:
        screen.press("Save to a file")
    saved = Path(saving.value.path()).read_text(encoding="utf-8")
    screen.page.once("dialog", lambda dialog: dialog.accept())
    screen.press("New game")
    for text, said, dawn in [
        (saved, "is open", "2"),
        (saved[:-5], "damaged", "2"),
        (saved.replace(HUNT, "house/other"), "not a game of The Hunt", "2"),
        (" " * 2_000_001, "at most 2 MB", "2"),
    ]:
        (file := tmp_path / "game.json").write_text(text, encoding="utf-8")
        screen.page.set_input_files("#game-file", file)
        screen.shows(said)
        expect(screen.track("house/dawn")).to_have_text(dawn)
    expect(screen.tray.locator("#tracks")).to_contain_text(MARKUP)
    expect(screen.tray.locator("img")).to_have_count(0)
    screen.press("Undo")
    expect(screen.track("house/dawn")).to_have_text("0")


def test_the_counters_of_version_0_2_are_read_in(screen):
    old = {"Bo house/nerve": "2", "Character 4 house/nerve": "1", " house/dawn": "1"}
    old |= {"Character 5 house/nerve": "5", "clues Fur": True, "clues Tracks": False}
    key = f"dreadpress gm scenario {HUNT}"
    screen.page.evaluate("([key, old]) => localStorage.setItem(key, old)", [key, json.dumps(old)])
    screen.reload()
    screen.tab("cast")
    screen.tray.get_by_label("Raise Dawn").click()
    state = screen.kept(HUNT)
    assert [(e["name"], e["values"].get("house/nerve")) for e in state["characters"]] == [
        ("Ada", "3"),
        ("Bo", "2"),
        ("Cy", None),
        ("Character 4", "1"),
    ]
    assert (state["values"], [e["name"] for e in state["marks"]]) == ({"house/dawn": "2"}, ["Fur"])


def test_play_goes_on_with_a_warning_when_storage_is_full_or_damaged(screen):
    screen.page.evaluate(f"localStorage.setItem('dreadpress gm game {HUNT}', '{{')")
    screen.reload()
    screen.shows("could not be read")
    screen.page.evaluate("void (Storage.prototype.setItem = () => { throw new Error('full'); })")
    screen.tab("cast")
    for _ in range(2):
        screen.tray.get_by_label("Raise Dawn").click()
    expect(screen.track("house/dawn")).to_have_text("2")
    screen.shows("is not keeping the game")


def test_players_see_nothing_of_the_gms_game(screen, site):
    screen.tab("cast")
    screen.fill_counter("Dawn", 2)
    screen.go(f"{site}/player/html/packs/{HUNT}.html")
    expect(screen.track("house/dawn")).to_have_text("0")
    for name in ("roll", "cast", "story", "log"):
        screen.tab(name)
        assert not any(word in screen.tray.text_content() for word in ("beast", "fire", "Fur"))


@pytest.mark.slow
@pytest.mark.parametrize("name", ["A note", "The farm"])
def test_axe_finds_no_violation_in_a_copy_that_is_shown(screen, name):
    screen.tab("story")
    screen.unfold()
    screen.press(f"Show: {name}")
    expect(screen.page.locator("#shown[open] :is(p, img)").first).to_be_visible()
    assert violations(screen.page, "#shown") == []


def test_a_copy_is_shown_or_saved_with_nothing_secret(screen):
    screen.tab("story")
    screen.unfold()
    expect(screen.tray.locator(".copy > span")).to_have_text(["A note", "The farm"])
    for name, ending, shown in (("A note", "html", "p"), ("The farm", "svg", "img")):
        screen.press(f"Show: {name}")
        expect(screen.page.locator(f"#shown[open] {shown}").first).to_be_visible()
        expect(
            screen.page.locator("#main, #tray, #shown .pin").locator("visible=true")
        ).to_have_count(0)
        assert "vicar" not in screen.page.locator("#shown").inner_html()
        screen.page.locator("#shown").get_by_role("button").click()
        with screen.page.expect_download() as saving:
            screen.press(f"Save: {name}")
        saved = Path(saving.value.path()).read_text(encoding="utf-8")
        assert saving.value.suggested_filename == f"{name.replace(' ', '-')}.{ending}"
        assert ("Beware" in saved or "<path" in saved) and "vicar" not in saved
