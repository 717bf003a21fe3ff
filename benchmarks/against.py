"""Measures this checkout against an earlier revision, both on that revision's content, in one run.

Usage: against.py [REVISION [PART...]], where a part is check, scenario, library, serve or growth.
It exits with 1 if a mark is missed.
"""

import json
import re
import shutil
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Iterator
from itertools import count
from pathlib import Path
from random import Random
from urllib.request import urlopen

from PIL import Image

from libraries import write_library
from measuring import Mark, Run, environment_in, in_turn, ratio, report, run
from releases import LAST, OURS, Release, install

HERE = Path(__file__).resolve().parent
SCENARIO = "orrorsh/let-them-lie"
FILE = "content/orrorsh/scenarios/let-them-lie.yaml"
ROWS = 500
PHOTOS = 10


class Side:
    """One program, with a cache and a copy of the content of its own."""

    def __init__(self, command: Path, content: Path, folder: Path) -> None:
        self.command, self.root, self.edits = command, folder / "workspace", count()
        shutil.copytree(content, self.root / "content")
        self.cache, self.environment = folder / "cache", environment_in(folder)

    def run(self, *arguments: str, at: Path | None = None) -> Run:
        return run([self.command, *arguments], at or self.root, self.environment)

    def empty(self, at: Path | None = None) -> None:
        for folder in (self.cache, (at or self.root) / "build"):
            shutil.rmtree(folder, ignore_errors=True)

    def cold(self, *arguments: str, at: Path | None = None) -> Run:
        self.empty(at)
        return self.run(*arguments, at=at)

    def edited(self, *arguments: str) -> Run:
        text = (self.root / FILE).read_text(encoding="utf-8")
        changed = text.replace("title: ", f"title: No. {next(self.edits)} ", 1)
        (self.root / FILE).write_text(changed, encoding="utf-8")
        return self.run(*arguments)

    def first_page(self) -> Run:
        self.empty()
        start = time.perf_counter()
        with subprocess.Popen(
            [self.command, "serve", "--port=0"],
            cwd=self.root,
            env=self.environment,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            text=True,
        ) as server:
            assert server.stdout
            address = next(m[0] for line in server.stdout if (m := re.search(r"http://\S+/", line)))
            urlopen(address).read()
            seconds = time.perf_counter() - start
            server.terminate()
        return Run(seconds, 0)


class Comparison:
    def __init__(self, release: Release, scratch: Path) -> None:
        self.scratch = scratch
        self.ours = Side(OURS, release.content, scratch / "ours")
        self.theirs = Side(release.command, release.content, scratch / "theirs")
        self.both(1, lambda side: side.run("build", "madness/manias"))  # for the bytecode

    def both(self, rounds: int, job: Callable[[Side], Run]) -> list[Run]:
        return in_turn(rounds, lambda: job(self.ours), lambda: job(self.theirs))

    def check(self) -> Iterator[Mark]:
        yield ratio("check, empty cache", *self.both(3, lambda side: side.cold("check")), 0.25)

    def scenario(self) -> Iterator[Mark]:
        build = ("build", SCENARIO, "--format=pdf")
        cold = self.both(1, lambda side: side.cold(*build))
        yield ratio("one scenario's PDFs, empty cache", *cold, 0.25)
        ours, theirs = self.both(3, lambda side: side.edited(*build))
        yield ratio("the same after an edit", ours, theirs, 0.45)
        if chromium := shutil.which("chromium"):
            script = [sys.executable, HERE / "chromium_print.py", chromium, SCENARIO]
            printed = Run(float(run(script, self.ours.root, self.ours.environment).said), 0)
            yield ratio("the same ÷ Chromium printing its HTML", ours, printed, None)

    def library(self) -> Iterator[Mark]:
        ours, theirs = self.both(1, lambda side: side.cold("build"))
        yield ratio("the whole library, empty cache", ours, theirs, 0.4)
        yield "its memory, in GB", ours.megabytes / 1000, 1, "all its processes together"
        same = self.both(3, lambda side: side.run("build"))
        yield ratio("the same with nothing changed", *same, 0.33)

    def serve(self) -> Iterator[Mark]:
        yield ratio("serve to its first page, empty cache", *self.both(1, Side.first_page), 0.25)

    def growth(self) -> Iterator[Mark]:
        """These compare this checkout with itself."""

        def table(rows: int) -> Run:
            write_library(root := self.scratch / f"rows-{rows}", 1, rows, tags=False)
            return self.ours.cold("build", "--format=pdf", at=root)

        yield ratio(
            f"a table of {10 * ROWS} rows ÷ one of {ROWS}", table(10 * ROWS), table(ROWS), 11
        )
        roots = [_album(self.scratch / f"photos-{photos}", photos) for photos in (PHOTOS, 0)]
        jobs = [lambda root=root: self.ours.run("build", at=root) for root in roots]
        in_turn(1, *jobs)
        yield ratio(f"rebuilding with {PHOTOS} photos ÷ with none", *in_turn(3, *jobs), 1.5)


def _album(root: Path, photos: int) -> Path:
    """A scenario with pictures of 12 megapixels, which are as hard to compress as photos."""
    write_library(root, 0)
    pack, random = root / "content" / "large", Random(0)
    for folder in ("images", "scenarios"):
        (pack / folder).mkdir()
    for number in range(photos):
        grain = Image.frombytes("RGB", (1000, 750), random.randbytes(1000 * 750 * 3))
        grain.resize((4000, 3000)).save(pack / f"images/{number}.jpg")
    text = "\n\n".join(f"![A room](images/{number}.jpg)" for number in range(photos))
    scenario = {"title": "Album", "authors": ["Dreadpress contributors"], "warnings": []}
    scenario |= {"pitch": "Rooms.", "sections": [{"heading": "Rooms", "text": text or "None."}]}
    (pack / "scenarios/album.yaml").write_text(json.dumps(scenario))
    return root


def main(revision: str = LAST, *wanted: str) -> int:
    with tempfile.TemporaryDirectory() as name:
        comparison = Comparison(install(revision, Path(name)), Path(name))
        parts = wanted or ("check", "scenario", "serve", "growth", "library")
        return report(mark for part in parts for mark in getattr(comparison, part)())


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]))
