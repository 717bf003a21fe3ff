"""Times `dreadpress serve` on the whole library, from a save to the new words in a browser."""

import os
import shutil
import statistics
import sys
import tempfile
import time
from pathlib import Path

from browsing import SHOWN
from helpers.browsers import CHROMIUM, launch, serving
from helpers.workspaces import ROOT

BUDGET = 1.0
ROUNDS = 10
SCENARIO = "quietus/scenarios/the-night-ferry.yaml"
# What is edited, the words that are replaced, and what takes their place.
EDITS = [
    ("text", "for two hours", "for {} hours"),
    ("title", "The Night Ferry", "Ferry Number {}"),
]


def main() -> int:
    if not CHROMIUM:
        sys.exit("Chromium is not on the PATH.")
    medians = []
    with tempfile.TemporaryDirectory() as scratch, launch() as browser:
        os.environ["DREADPRESS_CACHE"] = str(Path(scratch, ".cache"))
        file = shutil.copytree(ROOT / "content", Path(scratch, "content")) / SCENARIO
        text, page, start = file.read_text(encoding="utf-8"), browser.new_page(), time.monotonic()
        with serving(scratch):
            print(f"Start, with an empty cache: {time.monotonic() - start:.1f} s")
        start = time.monotonic()
        with serving(scratch) as address:
            print(f"Start again: {time.monotonic() - start:.1f} s")
            page.goto(f"{address}packs/quietus.html")
            page.wait_for_selector(".odds-table", timeout=120_000)  # the games are solved
            page.goto(f"{address}packs/quietus/{file.stem}.html")
            for name, old, new in EDITS:
                times = []
                for words in map(new.format, range(100, 100 + ROUNDS)):
                    start = time.monotonic()
                    file.write_text(text.replace(old, words), encoding="utf-8")
                    page.wait_for_function(
                        SHOWN,
                        arg=words,
                    )
                    times.append(time.monotonic() - start)
                    page.wait_for_timeout(300)
                medians.append(statistics.median(times))
                print(f"Edit of its {name}: median {medians[-1]:.2f} s, slowest {max(times):.2f} s")
    print(f"Load: {os.getloadavg()[0]:.1f} on {os.cpu_count()} cores")
    return int(max(medians) > BUDGET)


if __name__ == "__main__":
    sys.exit(main())
