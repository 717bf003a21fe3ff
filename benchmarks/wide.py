"""Times every command and format, the Python API and the site, on an input and on ten times that.

Time and memory may grow no faster than the input, and no command may be silent for two seconds.
Name sizes or kinds of job to run only those, as in `wide.py packs site`. It exits with 1 if a mark
is missed.
"""

import shlex
import shutil
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from pathlib import Path

from adventures import Author, write_workspace
from browsing import time_preview, time_site
from dreadpress.outputs import BOOK_FORMATS, FORMATS, TYPESET_FORMATS
from measuring import Mark, Run, environment_in, ratio, report, run

# The smaller input of each. `pages` are those of a manuscript, which is imported.
SIZES = {"scenarios": 20, "parts": 30, "packs": 10, "pages": 10}
KINDS = ("commands", "formats", "api", "site", "editing")
# To keep a whole run short, these are timed only on the scenarios, unless they are named.
SELDOM = ("api", "editing")
GROWTH, SILENCE = 10, 2
SCENARIO, TABLE = "pack-0/night-0", "pack-0/omens"
FILE = "content/pack-0/scenarios/night-0.yaml"
# These are built apart on every input. The others are built apart only on the scenarios.
SLOW_FORMATS = ("pdf", "html", "epub")
READING = (
    "check",
    "lint",
    "list",
    f"show {SCENARIO}",
    f"roll {TABLE}",
    f"odds {TABLE}",
    "pacing quietus/two-level",
    "labels pack-0 --missing",
)
EDITING = (
    "review --base HEAD",
    "lint --fix",
    "schemas",
    "new scenario pack-0/another",
    "import omens.csv --into pack-0",
    f"rename {SCENARIO} pack-0/renamed",
)
# These read no workspace.
ALONE = ("--help", "init new", "explain gap", "completion bash", "roll 2d6", "odds d100000+1")
CALLS = {
    "check": "dreadpress.check()",
    "load, then 1,000 calls of roll and of odds": (
        f"asked = '{TABLE}', dreadpress.load()\n"
        "for _ in range(1000): dreadpress.roll(*asked), dreadpress.odds(*asked)"
    ),
    "build of the data packs": "dreadpress.build(formats=['json'], out='by-api')",
}

Timed = Iterator[tuple[str, Run]]


class Workspace:
    def __init__(self, root: Path, environment: dict[str, str], size: str = "") -> None:
        self.root, self.size = root, size
        self.environment = environment | {"DREADPRESS_CACHE": f"{root}.cache"}

    def run(self, line: str) -> Run:
        command = [sys.executable, "-m", "dreadpress", *shlex.split(line)]
        return run(command, self.root, self.environment, on_terminal=True)

    def fill(self, count: int) -> Timed:
        if self.size == "pages":
            write_workspace(self.root, scenarios=0)
            (self.root / "night-0.md").write_text(Author().manuscript(count), encoding="utf-8")
            yield "import as a scenario", self.run("import night-0.md --as scenario --into pack-0")
        else:
            # Two scenarios have both kinds of map.
            write_workspace(
                self.root, **{"scenarios": 1 + (self.size == "parts"), self.size: count}
            )
        yield "check, empty cache", self.run("check")
        if self.size != "pages":  # a manuscript has no clues or endings
            yield f"odds {SCENARIO}", self.run(f"odds {SCENARIO}")

    def commands(self) -> Timed:
        for line in READING:
            yield line, self.run(line)

    def formats(self) -> Timed:
        """Each book is made alone, so where that is slow, one shows how the time grows."""
        apart = FORMATS if self.size == "scenarios" else SLOW_FORMATS
        of_one = TYPESET_FORMATS if self.size == "scenarios" else BOOK_FORMATS
        for name in apart:
            line = f"build {SCENARIO + ' ' if name in of_one else ''}--format {name}"
            yield line, self.run(f"{line} --out built-{name}")
        if rest := [name for name in FORMATS if name not in (*apart, *TYPESET_FORMATS)]:
            named = " ".join(f"--format {name}" for name in rest)
            yield f"build of {', '.join(rest)}", self.run(f"build {named} --out built-rest")

    def api(self) -> Timed:
        """A library prints nothing, so its silence is no fault."""
        for name, code in CALLS.items():
            command = [sys.executable, "-c", f"import dreadpress\n{code}"]
            took = run(command, self.root, self.environment)
            yield f"the API's {name}", Run(took.seconds, took.megabytes)

    def site(self) -> Timed:
        if not (self.root / "built-html").exists():
            self.run("build --format html --out built-html")
        yield from time_site(self.root / "built-html/gm/html", SCENARIO, TABLE)
        yield from time_preview(self.root, self.environment, SCENARIO, self.root / FILE)

    def editing(self) -> Timed:
        author = "-c user.name=Dreadpress -c user.email=bench@example.invalid -c commit.gpgSign=no"
        for line in ("init", "add content", f"{author} commit --message Begin"):
            subprocess.run(["git", *line.split()], cwd=self.root, check=True, capture_output=True)
        with (self.root / FILE).open("a", encoding="utf-8") as file:
            file.write("system: Any system\n")
        (self.root / "omens.csv").write_text("d2,More omens\n1,Smoke.\n2,Bells.\n")
        for line in EDITING:
            yield line, self.run(line)

    def timed(self, count: int, kinds: list[str]) -> Timed:
        yield from self.fill(count)
        for kind in kinds:
            yield from getattr(self, kind)()


def marks(scratch: Path, sizes: list[str], named: list[str]) -> Iterator[Mark]:
    environment, silences = environment_in(scratch), []
    run([sys.executable, "-c", "import dreadpress.publishing.build"], scratch, environment)
    for size in sizes:
        kinds = named or [each for each in KINDS if size == "scenarios" or each not in SELDOM]
        counts = SIZES[size], SIZES[size] * GROWTH
        roots = [scratch / f"{count}-{size}" for count in counts]
        small, large = (
            list(Workspace(root, environment, size).timed(count, kinds))
            for root, count in zip(roots, counts, strict=True)
        )
        for (job, few), (_, many) in zip(small, large, strict=True):
            name = f"{job}, {counts[1]} ÷ {counts[0]} {size}"
            silences.append((max(few.silence, many.silence), name))
            yield ratio(f"{name}: time", many, few, GROWTH)
            if few.megabytes:
                both = f"{many.megabytes:.0f} MB ÷ {few.megabytes:.0f} MB"
                yield f"{name}: memory", many.megabytes / few.megabytes, GROWTH, both
        for root in roots:
            shutil.rmtree(root)
    for line in ALONE if "commands" in (named or KINDS) else ():
        took = Workspace(scratch, environment).run(line)
        silences.append((took.silence, line))
        yield line, took.seconds, None, "seconds"
    silences.sort(reverse=True)
    for seconds, name in [each for each in silences if each[0] > SILENCE] or silences[:1]:
        yield "seconds of silence", seconds, SILENCE, name


def main(wanted: list[str]) -> int:
    if unknown := {*wanted} - {*SIZES, *KINDS}:
        sys.exit(f"There is no {min(unknown)}. Use {', '.join([*SIZES, *KINDS])}.")
    sizes, kinds = ([each for each in of if each in wanted] for of in (SIZES, KINDS))
    with tempfile.TemporaryDirectory() as scratch:
        return report(marks(Path(scratch), sizes or [*SIZES], kinds))


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
