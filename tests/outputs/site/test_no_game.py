"""A scenario with no game, on the site, in a real browser."""

import pytest
from playwright.sync_api import expect

from helpers.workspaces import NIGHT_FERRY, new_workspace
from samples.salt_house import RUMOURS, changed, write_salt_house


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    workspace = write_salt_house(new_workspace(tmp_path_factory.mktemp("site")))
    workspace.require("quietus")
    workspace.write("scenarios/ferry.yaml", NIGHT_FERRY)
    workspace.write(
        "scenarios/plain.yaml", changed("system: Any system\n", "", "Salt H", "Plain H")
    )
    workspace.build("html")
    return (workspace.root / "build/gm/html").as_uri()


@pytest.fixture
def page(browser):
    page, faults = browser.new_page(), []
    page.on("pageerror", lambda error: faults.append(error))
    yield page
    page.close()
    assert faults == []


def test_its_table_and_its_stats_roll_on_its_own_page(site, page):
    page.goto(f"{site}/packs/house/salt.html")
    page.evaluate("void (Math.random = () => 0.99)")
    page.get_by_role("button", name="Roll on What the village says").click()
    expect(page.locator("#latest")).to_contain_text("he smells of tar")
    page.click("#close-tray")
    page.get_by_role("button", name="Roll d6").first.click()
    expect(page.locator("#latest p").last).to_have_text("6")


@pytest.mark.slow
def test_its_table_has_a_roller(site, page):
    page.goto(f"{site}/packs/{RUMOURS}.html")
    page.evaluate("void (Math.random = () => 0.3)")
    page.locator(f"[data-rolls='{RUMOURS}']").first.click()
    expect(page.locator("#latest")).to_contain_text("the gulls")


@pytest.mark.slow
def test_the_shelf_is_filtered_by_system_and_by_its_tables_warnings(site, page):
    page.goto(f"{site}/index.html")
    shown = page.locator("form.filters + .shelf > li:visible")
    expect(shown).to_have_count(3)
    page.select_option("[name=game]", label="Any system")
    expect(shown).to_contain_text(["The Salt House"])
    expect(shown).to_have_count(1)
    page.select_option("[name=game]", value="")
    page.click(".filters summary")
    page.get_by_label("drowning").check()
    expect(shown.filter(has_text="salt works")).to_have_count(0)
