"""Times what a reader does on a built site, and a writer in the preview, in Chromium."""

import re
import statistics
import time
from collections.abc import Callable, Iterator, Mapping
from pathlib import Path

from playwright.sync_api import Page

from helpers.browsers import launch, serving
from measuring import Run

ROUNDS = 3
SHOWN = "words => document.readyState == 'complete' && document.body.innerText.includes(words)"
_PAINTED = "new Promise((done) => requestAnimationFrame(() => setTimeout(done)))"
_FOUND = "() => /^[1-9][\\d,]* found$/.test(document.getElementById('found-count').textContent)"


def seconds_for(page: Page, step: Callable[[], object]) -> float:
    """Until its result is painted."""
    start = time.perf_counter()
    step()
    page.evaluate(_PAINTED)
    return time.perf_counter() - start


def time_site(site: Path, scenario: str, table: str) -> Iterator[tuple[str, Run]]:
    """Each figure is a median. Memory is the heap of the page's scripts."""

    def search(words: str) -> None:
        page.fill("#search", words)
        page.wait_for_function(_FOUND)

    def roll() -> None:
        page.locator(f"[data-rolls='{table}']").first.click()
        page.wait_for_selector("tr.landed")

    steps: dict[str, Callable[[], object]] = {
        "the home page opens": lambda: page.goto((site / "index.html").as_uri()),
        "a scenario opens": lambda: page.goto((site / f"packs/{scenario}.html").as_uri()),
        "the first search": lambda: search("the door"),
        "a search for one letter": lambda: search("t"),
        "a table opens": lambda: page.goto((site / f"packs/{table}.html").as_uri()),
        "a roll": roll,
    }
    runs: dict[str, list[tuple[float, float]]] = {name: [] for name in steps}
    with launch() as browser:
        for _ in range(ROUNDS):
            with browser.new_page() as page:
                tools = page.context.new_cdp_session(page)
                for name, step in steps.items():
                    seconds = seconds_for(page, step)
                    tools.send("HeapProfiler.collectGarbage")
                    heap = tools.send("Runtime.getHeapUsage")["usedSize"]
                    runs[name].append((seconds, heap / 1e6))
    for name, same in runs.items():
        yield f"on the site, {name}", Run(*map(statistics.median, zip(*same, strict=True)))


def time_preview(
    root: Path, environment: Mapping[str, str], scenario: str, file: Path
) -> Iterator[tuple[str, Run]]:
    def edit(title: str) -> None:
        file.write_text(re.sub("(?m)^title: .*", f"title: {title}", text), encoding="utf-8")
        page.wait_for_function(SHOWN, arg=title)

    text = file.read_text(encoding="utf-8")
    with launch() as browser:
        page, start = browser.new_page(), time.perf_counter()
        with serving(root, environment=environment) as address:
            page.goto(f"{address}packs/{scenario}.html")
            first = time.perf_counter() - start
            while page.request.get(address.replace("/gm/", "/preview/state")).json()["solving"]:
                page.wait_for_timeout(200)
            edit("Settled")
            times = [seconds_for(page, lambda n=n: edit(f"Draft {n}")) for n in range(ROUNDS)]
    yield "serve, to its first page", Run(first, 0)
    yield "serve, from a save to the browser", Run(statistics.median(times), 0)
