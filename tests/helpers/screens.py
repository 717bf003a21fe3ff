"""Parts of a site on disk, and the tray that a game is run from, as a GM works it."""

import json

from playwright.sync_api import expect

from dreadpress.outputs.site.files import site_files
from helpers.programs import node_package

PHONE, DESKTOP = {"width": 390, "height": 844}, {"width": 1280, "height": 800}


def violations(page, within=None):
    """What axe-core finds wrong with the page's accessibility."""
    if not page.evaluate("'axe' in window"):
        page.evaluate((node_package("axe-core") / "axe.min.js").read_text(encoding="utf-8"))
    options = "{preload: false, resultTypes: ['violations']}"
    context = repr(within) if within else "document"
    found = page.evaluate(f"axe.run({context}, {options}).then(all => all.violations)")
    return [(each["id"], each["nodes"][0]["html"]) for each in found]


def write_pages(edition, folder, *ids):
    """These pages, with all that they load. The whole library takes far longer."""
    pages = tuple(f"packs/{each}.html" for each in ids)
    for path, make in site_files(edition).items():
        is_wanted = not path.startswith(("packs/", "assets/index/", "assets/copies/", "index."))
        if is_wanted or path.startswith((*pages, *(f"assets/copies/{each}/" for each in ids))):
            (folder / path).parent.mkdir(parents=True, exist_ok=True)
            (folder / path).write_bytes(make().content)
    return folder.as_uri()


class Screen:
    def __init__(self, page, address):
        self.page, self.tray = page, page.locator("#tray")
        self.faults = []
        page.on("pageerror", lambda error: self.faults.append(error))
        page.set_default_timeout(15_000)
        self.go(address)

    def go(self, address):
        self.page.goto(address)
        self.page.wait_for_selector("#tray .tabs")

    def reload(self):
        self.page.reload()
        self.page.wait_for_selector("#tray .tabs")

    def tab(self, name):
        button = self.tray.locator(f"[data-tab={name}]")
        if button.get_attribute("aria-expanded") == "false":
            button.click()

    def press(self, name):
        self.tray.get_by_role("button", name=name, exact=True).click()

    def unfold(self):
        self.page.evaluate("document.querySelectorAll('#tray details').forEach(d => d.open = true)")

    def form(self, roll, who=None, **inputs):
        self.tab("roll")
        if self.tray.locator("#roll-form").count():
            self.press("All rolls")
        self.unfold()
        self.tray.locator(f"[data-roll='{roll}']").click()
        if who is not None and (people := self.tray.locator(".who-rolls button")).count():
            people.nth(who).click()
        for name, value in inputs.items():
            field = self.tray.locator(f"[data-input={name}]")
            if isinstance(value, bool):
                field.locator("input").set_checked(value)
            elif field.locator(".chips").count():
                field.locator(f"[data-value='{value}']").click()
            else:
                field.locator("input").fill(str(value))
                field.locator("input").blur()

    def roll(self, roll, dice, who=None, **inputs):
        """With dice that were thrown by hand."""
        self.form(roll, who, **inputs)
        self.press("Enter dice")
        if dice:
            self.type(dice)

    def fill_counter(self, label, value):
        self.tray.get_by_label(label, exact=True).fill(str(value))
        self.page.keyboard.press("Enter")

    def type(self, answer):
        self.tray.locator("#question input").fill(answer)
        self.page.keyboard.press("Enter")

    def choose(self, option):
        self.tray.locator(f"[data-option='{option}']").click()

    def track(self, track, person=None):
        """Its number in the strip."""
        within = f"[data-person='{person}'] " if person else ""
        return self.tray.locator(f"#tracks {within}[data-track='{track}'] b")

    def shows(self, words):
        expect(self.tray).to_contain_text(words)

    def kept(self, game, edition="gm"):
        key = f"dreadpress {edition} game {game}"
        return json.loads(self.page.evaluate("key => localStorage.getItem(key)", key))["state"]

    def fits(self):
        return self.page.evaluate(
            """[document.documentElement, ...document.querySelectorAll("#tray, #tray-panel, #tracks")]
                .every((each) => each.scrollWidth <= each.clientWidth)"""
        )
