"""Each bundled game, played on the site from start to ending, and held to the compiler."""

from dataclasses import asdict, replace
from fractions import Fraction

import pytest
from playwright.sync_api import expect

from dreadpress.outputs.play_pieces import play_pieces
from dreadpress.views.editions import make_edition
from helpers.screens import DESKTOP, PHONE, Screen, violations, write_pages
from outputs.site.simulated_games import Simulation, moved

pytestmark = pytest.mark.slow
# A scenario of each game, or its own page if it has none.
PLAYED = {
    "quietus": "quietus/the-night-ferry",
    "forensic-fable": "forensic-fable/to-be-called-for",
    "orrorsh": "orrorsh/let-them-lie",
    "midsummer": "midsummer/not-in-service",
    "madness": "madness",
    "": "any-system/check-against-delivery",
}
LOAD_DICE = "shares => void (Math.random = () => shares.shift())"
# Works the tray's own controls, which is far quicker from within the page.
REPLAY = """([moves, key]) => moves.map(({ who, roll, inputs, shares, choices, is_over }) => {
  const one = (selector) => document.querySelector(`#tray ${selector}`);
  one(`[data-roll="${roll}"]`).click();
  one(".who-rolls")?.querySelectorAll("button")[who].click();
  for (const [name, value] of Object.entries(inputs)) {
    const box = one(`[data-input="${name}"] input`);
    if (!box) one(`[data-input="${name}"] [data-value="${value}"][aria-pressed=false]`)?.click();
    else if (box.type === "checkbox") box.checked !== value && box.click();
    else Object.assign(box, { value }).dispatchEvent(new Event(box.onchange ? "change" : "input"));
  }
  Math.random = () => shares.shift();
  one(".primary").click();
  for (const choice of choices) one(`[data-option="${choice}"]`).click();
  const { characters, values } = JSON.parse(localStorage.getItem(key)).state;
  if (is_over) for (const step of ["log", "restart", "roll"]) {
    window.confirm = () => true;
    (one(`[data-tab=${step}]`) ?? one("#restart")).click();
  }
  return [...characters.filter((each) => !each.away).map((each) => each.values), values];
})"""


@pytest.fixture(scope="module")
def edition(bundled):
    """Without the other scenarios, or any odds, which are most of the work."""
    items = bundled.library.items.items()
    others = {key for key, item in items if item.kind in ("scenario", "packet")} - {
        *PLAYED.values()
    }
    kept = {key: item for key, item in items if others.isdisjoint({key, item.home})}
    return make_edition(replace(bundled.library, items=kept), "gm", with_odds=False)


@pytest.fixture(scope="module")
def site(edition, tmp_path_factory):
    return write_pages(edition, tmp_path_factory.mktemp("site"), *PLAYED.values())


@pytest.fixture(scope="module")
def tab(browser):
    return browser.new_page()


@pytest.fixture
def visit(tab, site):
    screens = []

    def opened(game, viewport=PHONE):
        tab.set_viewport_size(viewport)
        screens.append(Screen(tab, f"{site}/packs/{PLAYED[game]}.html"))
        return screens[-1]

    yield opened
    tab.evaluate("localStorage.clear()")
    assert [fault for each in screens for fault in each.faults] == []


def starting_tracks(screen, library, game):
    """Each character's. Facing nobody is kept like any change, and leaves the foes out of it."""
    screen.tab("cast")
    facing = screen.tray.locator("[data-faces]").first
    if not facing.count():
        screen.tab("log")
        screen.page.once("dialog", lambda dialog: dialog.accept())
        screen.press("New game")
    else:
        screen.unfold()
        facing.click()
        if facing.get_attribute("aria-pressed") == "true":
            facing.click()
    seated = (each for each in screen.kept(PLAYED[game])["characters"] if not each["away"])
    return [{k: Fraction(v) for k, v in moved(library, e["values"]).items()} for e in seated]


def quickest_ending(library, game, characters):
    """The shortest of many random games. One with no endings stops after a few rolls."""
    if not library.games[game].endings:
        simulation = Simulation(library, game, characters, 0)
        return [simulation.move() for _ in range(4)]
    games = []
    for seed in range(12):
        simulation, moves = Simulation(library, game, characters, seed), []
        simulation.keep_to_playstyles()
        while len(moves) < min(map(len, games), default=400) and simulation.playing():
            moves.append(simulation.move())
        games += [moves] if moves[-1].is_over else []
    return min(games, key=len)


def follow_the_clues(screen, points):
    """Plays whichever scene is open, and finds all that is in it, until an ending is open."""
    screen.tab("story")
    screen.unfold()

    def line(point):
        return screen.tray.locator(f"[data-point='{point['key']}']")

    scenes = [each for each in points if each["kind"] == "scene"]
    while True:
        marked = screen.tray.locator(".point.is-open").evaluate_all(
            "e => e.map(p => p.dataset.point)"
        )
        ready = sorted((s for s in scenes if s["key"] in marked), key=lambda s: not s["ending"])
        line(scene := ready[0]).locator("input").check()
        if scene["ending"]:
            return scene
        for clue in (p for p in points if p["kind"] == "clue" and scene["anchor"] in p["ways_in"]):
            line(clue).locator("input").check()


@pytest.mark.parametrize("viewport", [PHONE, DESKTOP], ids=["phone", "desktop"])
@pytest.mark.parametrize("game", PLAYED, ids=lambda game: game or "no-game")
def test_it_is_played_to_an_ending_with_a_reload_midway(visit, bundled, edition, game, viewport):
    screen, library, played = visit(game, viewport), bundled.library, PLAYED[game]
    moves = quickest_ending(library, game, starting_tracks(screen, library, game)) if game else []
    # The last few are made as a GM makes them, with a reload between the dice and any choice.
    early, late = moves[:-3], moves[-3:]
    screen.tab("roll")
    screen.page.evaluate(REPLAY, [list(map(asdict, early)), f"dreadpress gm game {played}"])
    for move in late:
        screen.form(move.roll, move.who, **move.inputs)
        screen.page.evaluate(LOAD_DICE, move.shares)
        screen.tray.locator(".primary").click()
        if move is late[1]:
            used = len((screen.kept(played)["pending"] or {"dice": []})["dice"])
            screen.reload()
            screen.page.evaluate(LOAD_DICE, move.shares[used:])
        for choice in move.choices:
            screen.choose(choice)
        state = screen.kept(played)
        people = [each for each in state["characters"] if not each["away"]]
        assert [moved(library, each["values"]) for each in (*people, state)] == move.values
        assert screen.fits()
    if moves and moves[-1].is_over:
        expect(screen.tray.locator("#latest [data-step=ending]").first).to_be_visible()
        screen.form(moves[-1].roll)
        expect(screen.tray.locator(".foot .refusal")).to_be_visible()
        expect(screen.tray.locator(".primary")).to_be_disabled()

    points = play_pieces(edition.items[played], edition)["points"] if "/" in played else []
    if any(each["ending"] for each in points):
        ending = follow_the_clues(screen, points)
        screen.reload()
        expect(screen.tray.locator(".notices")).to_contain_text(f"The end: {ending['name']}")
        expect(
            screen.page.locator(f"svg [data-anchor='{ending['anchor']}'].is-found")
        ).not_to_have_count(0)
    else:
        assert moves[-1].is_over
    expect(screen.tray.locator("#tracks")).to_be_in_viewport()


@pytest.mark.parametrize("game", [each for each in PLAYED if each])
def test_a_seeded_run_leaves_the_browser_where_it_leaves_the_compiler(visit, bundled, game):
    screen, library = visit(game), bundled.library
    characters, moves = starting_tracks(screen, library, game), []
    simulation = Simulation(library, game, characters, game)
    while len(moves) < 60:
        moves.append(simulation.move())
        if moves[-1].is_over:
            simulation = Simulation(library, game, characters, len(moves))
    screen.tab("roll")
    key = f"dreadpress gm game {PLAYED[game]}"
    states = screen.page.evaluate(REPLAY, [list(map(asdict, moves)), key])
    for move, state in zip(moves, states, strict=True):
        assert [moved(library, each) for each in state] == move.values, move


def test_costs_add_up_across_rolls_and_each_character_pays_their_own(visit):
    screen = visit("quietus")
    screen.roll("quietus/tense", "5 4 4", push=True)
    screen.choose("stop")
    screen.roll("quietus/desperate", "6 6 1", push=True)
    expect(screen.track("quietus/anxiety", 1)).to_have_text("8")
    expect(screen.track("quietus/dread")).to_have_text("2")
    screen.form("quietus/spend-dread")
    screen.tray.locator(".primary").click()
    expect(screen.track("quietus/dread")).to_have_text("0")
    screen.roll("quietus/tense", "5 6 6", who=1, push=True)
    screen.reload()
    expect(screen.track("quietus/anxiety")).to_have_text(["8", "5"])


def test_a_roll_is_made_against_what_the_last_one_left(visit, edition):
    screen = visit("orrorsh")
    before = int(screen.track("orrorsh/true_fear").first.inner_text())
    quarry, *_ = play_pieces(edition.items[PLAYED["orrorsh"]], edition)["foes"]
    [evil] = [each["text"] for each in quarry["stats"] if each["key"] == "evil.base"]
    screen.form("orrorsh/meet-horror")
    expect(screen.tray.locator("[data-input=evils] input")).to_have_value(evil)
    screen.tray.locator("[data-input=evils] input").fill("25")
    screen.tray.locator(".primary").click()
    expect(screen.track("orrorsh/true_fear").first).to_have_text(str(before + 7))
    held = sum(int(screen.track(f"orrorsh/{n}").first.inner_text()) for n in ("mind", "resistance"))
    screen.roll("orrorsh/resistance-check", "11")  # which is a bonus of 0
    screen.shows(f"({held - before - 7})")


def test_a_foe_fills_an_attack_and_the_dead_roll_no_more(visit, edition):
    screen = visit("forensic-fable")
    pieces = play_pieces(edition.items[PLAYED["forensic-fable"]], edition)
    hero, foe = ({s["key"]: s for s in pieces[k][0]["stats"]} for k in ("characters", "foes"))
    expect(screen.track("forensic-fable/marks", 1)).to_have_text(hero["skill"]["text"])
    screen.form("forensic-fable/attack")
    screen.page.select_option("[name=against]", label=pieces["foes"][0]["name"])
    expect(screen.tray.locator("[data-input=target_skill] input")).to_have_value(
        foe["skill"]["text"]
    )
    expect(screen.tray.locator("[data-input=tough_foe] input")).to_be_checked(
        checked="tough" in foe
    )
    screen.press("Enter dice")
    screen.type("6 6")
    expect(screen.track("stat stamina")).to_have_text(str(foe["stamina"]["number"] - 1))
    screen.tab("cast")
    screen.fill_counter(f"{pieces['characters'][0]['name']}’s Stamina", 0)
    screen.roll("forensic-fable/attack", "1 1")
    expect(screen.tray.locator("#question")).to_contain_text(foe["damage"]["text"])
    screen.type("2")
    screen.shows(f"{pieces['characters'][0]['name']}: Dead")
    screen.form("forensic-fable/mettle", who=0)
    screen.shows("is out of play: Dead")
    screen.form("forensic-fable/mettle", who=1)
    expect(screen.tray.locator(".primary")).to_be_enabled()


def test_a_reroll_and_help_are_offered_once_the_dice_are_seen(visit):
    screen = visit("midsummer")
    screen.form("midsummer/risk", light_dice=1, dark_dice=1)
    expect(screen.tray.locator("[data-input=reroll], [data-input=helpers]")).to_have_count(0)
    screen.press("Enter dice")
    screen.type("3 1")
    expect(screen.tray.locator("[data-step=dice]")).to_have_text(["Light (d6) 3", "Dark (d6) 1"])
    screen.tray.get_by_role("group", name="With").get_by_role("button").last.click()
    screen.choose("help")
    screen.type("1 11")  # which matches the dark die, and then the helper's mutation
    screen.choose("keep")
    people = screen.kept(PLAYED["midsummer"])["characters"]
    assert [len(each["afflictions"]) for each in people] == [0, 0, 1]
    expect(screen.track("midsummer/attunement")).to_have_text(["1", "1", "2"])


def test_help_says_its_cost_and_dice_are_back_in_hand_after_a_choice(visit):
    screen = visit("midsummer")
    screen.roll("midsummer/risk", "3 1", light_dice=1, dark_dice=1)
    expect(screen.tray.locator("[data-option=help]")).to_contain_text("pays if it matches")
    screen.choose("help")
    screen.type("1")
    screen.press("Roll the rest for me")  # which is the helper's mutation
    screen.reload()
    screen.choose("roll-again-helped")
    screen.type("6 1 1")
    expect(screen.tray.locator("#latest")).to_contain_text("Success (6)")


def test_a_roll_that_is_only_a_choice_offers_no_dice(visit):
    screen = visit("quietus")
    screen.tab("cast")
    screen.fill_counter("Dread", 4)
    screen.form("quietus/spend-dread")
    expect(screen.tray.locator(".foot button")).to_have_text(["Do it"])


def test_a_track_that_foes_hold_is_not_the_tables(visit):
    screen = visit("forensic-fable")
    screen.tab("cast")
    screen.unfold()
    expect(screen.tray.get_by_role("heading", name="The table")).to_have_count(0)
    screen.tray.locator("[data-faces]").first.click()
    expect(screen.tray.get_by_label("Foe’s Stamina", exact=True)).to_have_count(0)
    screen.tray.locator("[data-key=unlisted]").get_by_role("button").click()
    screen.fill_counter("Foe’s Stamina", 9)
    screen.roll("forensic-fable/attack", "6 6")
    expect(screen.track("forensic-fable/foe_stamina")).to_have_text("8")


def test_a_horror_meets_its_fear_with_its_power_spent(visit):
    screen = visit("orrorsh")
    screen.roll("orrorsh/return-fear", "11")
    screen.type("11")
    screen.shows("Defiant (5)")  # as the scenario says: a Bonus + 5


def test_a_horror_is_destroyed_by_the_true_fear_that_it_began_with(visit):
    screen = visit("orrorsh")
    screen.tab("cast")
    screen.unfold()
    screen.fill_counter("The Knocker-Up’s True Fear", 2)
    screen.form("orrorsh/return-fear")
    expect(screen.tray.locator("[data-input=its_true_fear] input")).to_have_value("2")
    screen.form("orrorsh/destroy-horror")
    screen.press("Do it")
    screen.shows("Persistence 21 → 16")


@pytest.mark.parametrize(("scheme", "viewport"), [("dark", PHONE), ("light", DESKTOP)])
def test_axe_finds_no_violation_in_any_tab(visit, tab, scheme, viewport):
    tab.emulate_media(color_scheme=scheme)
    screen = visit("forensic-fable", viewport)
    steps = [
        lambda: screen.form("forensic-fable/grip"),
        lambda: screen.press("Enter dice"),
        lambda: screen.type("1 2"),
        lambda: screen.choose("insight"),
        *(lambda name=name: screen.tab(name) for name in ("cast", "story", "log")),
    ]
    for step in steps:
        step()
        screen.unfold()
        assert violations(tab, "#tray") == []
        assert screen.fits()
    tab.emulate_media(color_scheme="light")
