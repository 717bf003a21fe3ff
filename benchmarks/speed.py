"""Measures Dreadpress against other programs, and against itself on more, in one run.

Name `check`, `roll` or `games` to run only those. It exits with 1 if a mark is missed.
"""

import shutil
import sys
import tempfile
from collections.abc import Iterator
from functools import partial
from itertools import count
from pathlib import Path

import yaml

from libraries import write_library
from measuring import Mark, Run, environment_in, in_turn, ratio, report, run

HERE = Path(__file__).resolve().parent
BIN = Path(sys.executable).parent
TABLES = 300
GAMES = HERE.parent / "tests" / "games" / "cases"


class Bench:
    def __init__(self, scratch: Path) -> None:
        self.scratch, self.cache, self.edits = scratch, scratch / "cache", count()
        self.environment = environment_in(scratch)

    def run(self, program: str, *arguments: str | Path, at: Path | None = None) -> Run:
        return run([BIN / program, *arguments], at or self.scratch, self.environment)

    def cold(self, *arguments: str | Path, at: Path | None = None) -> Run:
        shutil.rmtree(self.cache, ignore_errors=True)
        return self.run("dreadpress", *arguments, at=at)

    def edit(self, file: Path, before: str) -> None:
        head, rest = file.read_text(encoding="utf-8").split(before, 1)
        file.write_text(f"{head}{before}No. {next(self.edits)} {rest}", encoding="utf-8")

    def check(self) -> Iterator[Mark]:
        large, larger = self.scratch / "large", self.scratch / "larger"
        files = write_library(large, TABLES)
        write_library(larger, 10 * TABLES)
        schema = HERE.parent / "schemas" / "table.schema.json"

        def after_an_edit() -> Run:
            self.edit(files[15], "  1: ")  # another table draws on it
            return self.run("dreadpress", "check", at=large)

        jobs = (
            lambda: self.run("yamllint", "--config-data=relaxed", *files),
            lambda: self.run("check-jsonschema", "--schemafile", schema, *files),
            lambda: self.cold("check", at=large),
            after_an_edit,
        )
        in_turn(1, *jobs)
        linter, validator, cold, edited, tenfold = in_turn(
            3, *jobs, lambda: self.cold("check", at=larger)
        )
        both = Run(linter.seconds + validator.seconds, 0)
        yield ratio("check, empty cache ÷ yamllint + check-jsonschema", cold, both, 0.4)
        yield ratio("check after one edit ÷ check-jsonschema", edited, validator, 1)
        yield ratio("check of ten times as much: time", tenfold, cold, 12)
        sizes = f"{tenfold.megabytes:.0f} MB ÷ {cold.megabytes:.0f} MB"
        yield "check of ten times as much: memory", tenfold.megabytes / cold.megabytes, 10, sizes

    def roll(self) -> Iterator[Mark]:
        jobs = (
            lambda: self.run("python", "-c", "import click, jinja2, jsonschema"),
            lambda: self.cold("roll", "madness/manias"),
            lambda: self.run("dreadpress", "roll", "madness/manias"),
        )
        in_turn(1, *jobs)
        start, cold, warm = in_turn(15, *jobs)
        yield ratio("roll ÷ importing click, jinja2 and jsonschema", warm, start, 3)
        yield ratio("the same, empty cache", cold, start, 3)

    def games(self) -> Iterator[Mark]:
        def against_roll(most: int, *arguments: str, at: Path | None = None) -> Mark:
            plain = partial(self.cold, "roll", "madness/manias")
            ours, other = in_turn(3, partial(self.cold, *arguments, at=at), plain)
            name = " ".join([*arguments, *(["in", at.name] if at else [])])
            return ratio(f"{name} ÷ roll", ours, other, most)

        self.cold("odds", "2d6")
        yield against_roll(2, "odds", "count(100d6 == 6)")
        for game in sorted(GAMES.iterdir()):
            root = self.scratch / game.name
            shutil.copytree(game, root / "content" / game.name)
            rules = yaml.safe_load((game / "game.yaml").read_bytes())
            for roll in rules["rolls"]:
                yield against_roll(2, "odds", f"{game.name}/{roll}", at=root)
            yield against_roll(10, "check", at=root)
            for style in rules.get("playstyles", ()):
                yield against_roll(10, "pacing", f"{game.name}/{style}", at=root)


def main(wanted: list[str]) -> int:
    with tempfile.TemporaryDirectory() as scratch:
        bench, parts = Bench(Path(scratch)), wanted or ["roll", "games", "check"]
        return report(mark for part in parts for mark in getattr(bench, part)())


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
