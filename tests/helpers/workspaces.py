"""A scratch workspace, and the command line run on it."""

import json
import shutil
from dataclasses import dataclass
from pathlib import Path
from textwrap import dedent

from click.testing import CliRunner

from dreadpress.cli import main

ROOT = Path(__file__).resolve().parents[2]
PACK = "title: House\nversion: 1.0.0\nauthors: [Me]\nlicense: CC-BY-4.0\n"
# One column is much quicker to set than two.
QUICKLY = "--paper=a5"
# A short scenario with little but what its game requires, for tests to add to.
NIGHT_FERRY = (ROOT / "tests/samples/night-ferry.yaml").read_text(encoding="utf-8")


@dataclass
class Workspace:
    root: Path

    def write(self, name, text, pack="house"):
        path = self.root / "content" / pack / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(text if isinstance(text, bytes) else dedent(text).encode())
        return path

    def copy(self, folder):
        return Workspace(shutil.copytree(self.root, folder))

    def require(self, *packs):
        self.write("pack.yaml", PACK + f"requires: [{', '.join(packs)}]\n")

    def read(self, name, pack="house"):
        return (self.root / "content" / pack / name).read_bytes().decode()

    def edit(self, name, old, new, pack="house"):
        assert old in self.read(name, pack)
        return self.write(name, self.read(name, pack).replace(old, new).encode(), pack)

    def sources(self):
        top = self.root / "content"
        return {
            p.relative_to(top).as_posix(): p.read_bytes() for p in top.rglob("*") if p.is_file()
        }

    def table(self, text, name="t", title="Things"):
        return self.write(f"tables/{name}.yaml", f"title: {title}\n" + dedent(text).lstrip("\n"))

    def run(self, *arguments, status=0):
        result = CliRunner().invoke(
            main, ["-C", str(self.root), *arguments], catch_exceptions=False
        )
        assert status is None or result.exit_code == status, result.output
        return result

    def json(self, *arguments):
        return json.loads(self.run(*arguments, "--json").stdout)

    def diagnostics(self, command="check"):
        return json.loads(self.run(command, "--format", "json", status=None).stdout)["diagnostics"]

    def codes(self, command="check"):
        return [each["code"] for each in self.diagnostics(command)]

    def only(self, code):
        """The one diagnostic that there is, which must have this code."""
        found = self.diagnostics()
        assert [each["code"] for each in found] == [code], found
        return found[0]

    def odds(self, *arguments):
        return {
            each["id"]: each["probability"] for each in self.json("odds", *arguments)["outcomes"]
        }

    def rolled(self, *arguments):
        return self.json("roll", *arguments)["results"][0]

    def build(self, *formats, more=(), status=0):
        return self.run("build", *(f"--format={each}" for each in formats), *more, status=status)

    def data(self, edition="gm", pack="house"):
        return json.loads((self.root / f"build/{edition}/json/{pack}.json").read_bytes())

    def rows(self, edition="gm"):
        self.build("json")
        return self.data(edition)["tables"][0]["rows"]

    def built(self, folder=""):
        top = self.root / "build" / folder
        return {
            p.relative_to(top).as_posix(): p.read_bytes() for p in top.rglob("*") if p.is_file()
        }

    def pages(self, path):
        """The text of each page of a built PDF, with hyphenation undone."""
        from pypdf import PdfReader

        pages = PdfReader(self.root / "build" / path).pages
        return [" ".join(page.extract_text().replace("‐\n", "").split()) for page in pages]


def new_workspace(root):
    made = Workspace(root)
    made.write("pack.yaml", PACK)
    return made
