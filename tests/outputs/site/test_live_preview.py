from urllib.parse import urlsplit

import pytest
from playwright.sync_api import expect

from helpers.browsers import serving


def test_a_page_follows_saves_through_a_mistake(browser, workspace):
    file = workspace.table("rows: [<see nothing>]")
    with serving(workspace.root) as address:
        assert address.startswith("http://127.0.0.1:")
        page = browser.new_page()
        page.goto(f"{address}packs/house/t.html")
        rows, mistakes = page.locator("tbody td:not(.odds)"), page.locator("#mistakes")
        expect(mistakes).to_contain_text("unknown-id")  # before there is any good page

        workspace.table("rows: [A knock]")
        expect(rows).to_have_text(["A knock"])
        expect(mistakes).to_be_hidden()

        workspace.table("rows: [A bell]\nrowz: <b>\n")
        expect(mistakes).to_contain_text("content/house/tables/t.yaml:3")
        expect(mistakes).to_contain_text("rowz: <b>")
        page.reload()
        expect(mistakes).to_be_visible()
        expect(rows).to_have_text(["A knock"])

        # As many editors save: to another name, which is then moved over the file.
        workspace.write("tables/t.yaml.tmp", "title: Things\nrows: [A bell]").replace(file)
        expect(rows).to_have_text(["A bell"])
        expect(mistakes).to_be_hidden()
    assert not (workspace.root / "build").exists()


@pytest.mark.slow
def test_many_tabs_warnings_pages_and_a_stop(browser, workspace):
    workspace.write("game.yaml", "tracks: {nerve: {max: 3}}")
    workspace.table("rows: [You lose 1 Nerbe, b]")
    expect_soon = {"timeout": 40_000}
    with browser.new_context() as window:
        with serving(workspace.root) as address:
            tabs = [window.new_page() for _ in range(7)]
            for tab in tabs:
                tab.goto(f"{address}packs/house/t.html", wait_until="commit")
            page, mistakes = tabs[-1], tabs[-1].locator("#mistakes")
            expect(mistakes).to_have_class("warnings", **expect_soon)
            mistakes.get_by_role("button", name="Close").click()
            workspace.table("rows: [You lose 1 Nerbe, A bell]")
            for tab in tabs:
                expect(tab.locator("tbody")).to_contain_text("A bell", **expect_soon)
            for tab in tabs[1:-1]:
                tab.close()
            expect(page.locator("#show-mistakes")).to_have_text("1 warning")
            expect(mistakes).to_be_hidden()

            page.get_by_role("link", name="Pages").click()
            expect(page.locator("#pages[aria-busy=false] img").first).to_be_visible(**expect_soon)
            page.wait_for_function("document.images[0].naturalWidth > 600")
        status = tabs[0].locator("#preview-status")
        expect(status).to_contain_text("The preview has stopped")
        workspace.table("rows: [A knock, b]")
        with serving(workspace.root, urlsplit(address).port):
            expect(tabs[0].locator("tbody")).to_contain_text("A knock", **expect_soon)
            expect(status).to_be_hidden(**expect_soon)
