"""The reference workspace, built in every format, and what each writer made of it."""

import json
import re
import shutil
from dataclasses import dataclass
from functools import cache
from pathlib import Path

from helpers.ebooks import epub_html, on_github
from helpers.workspaces import QUICKLY, Workspace
from reference import readers
from reference.keys import SOURCE

EXPECTED = Path(__file__).parent / "expected"
TABLE_FORMATS = ("datasworn", "tracery", "roll20", "csv")
FORMATS = ("pdf", "html", "json", "foundry", "obsidian", "epub", "markdown", *TABLE_FORMATS)
SCENARIO = "tales/crossing"


@dataclass
class Built:
    workspace: Workspace
    warnings: list[str]
    shown: dict[str, str]

    def files(self, *patterns):
        top = self.workspace.root / "build"
        found = (path for pattern in patterns for path in sorted(top.glob(pattern)))
        return {path.relative_to(top).as_posix(): path for path in found}

    def words(self, format):
        """All that the GM can read in a format, on one line."""
        if format == "show":
            return " ".join(" ".join(self.shown.values()).split())
        pattern, read = _WORDS[format]
        texts = map(read, self.files(f"gm/{format}/{pattern}").values())
        return " ".join(" ".join(texts).split())

    def reference(self, name):
        """One writer's output: all of the GM's, and the players' scenario."""
        if name == "terminal.txt":
            players = self.workspace.run("show", SCENARIO, "--player").stdout
            parts = {**self.shown, f"{SCENARIO} --player": players}
        else:
            read, *patterns = _REFERENCES[name]
            parts = {title: read(path) for title, path in self.files(*patterns).items()}
        return "\n".join(f"==== {title}\n{text.strip()}\n" for title, text in parts.items())


def build(folder):
    workspace = Workspace(shutil.copytree(SOURCE, folder / "workspace"))
    said = workspace.build(*FORMATS, more=[QUICKLY]).stderr
    ids = re.findall(r"(?m)^  (\S+/\S+)", workspace.run("list").stdout)
    shown = {each: workspace.run("show", each).stdout for each in ids}
    return Built(workspace, said.split("\n\n"), shown)


def _text(path):
    return path.read_text("utf-8-sig")


def _json(path):
    return readers.json_words(json.loads(path.read_bytes()))


@cache
def _pdf(path):
    pages = [f"-- page {n}\n{text}" for n, text in enumerate(readers.pdf_pages(path), start=1)]
    return "\n".join([*pages, "-- not printed", *readers.pdf_unprinted(path)])


_WORDS = {
    "pdf": ("**/*.pdf", _pdf),
    "html": ("**/*.html", lambda path: readers.html_words(_text(path))),
    "json": ("*.json", _json),
    "foundry": (
        "*/module.json",
        lambda path: readers.html_words(readers.foundry_html(path.parent)),
    ),
    "obsidian": ("**/*.md", lambda path: readers.note_words(_text(path))),
    "epub": ("**/*.epub", lambda path: readers.html_words(epub_html(path.read_bytes()))),
    "markdown": ("**/*.md", lambda path: readers.html_words(on_github(_text(path)))),
    "datasworn": ("*.json", _json),
    "tracery": ("*.json", _json),
    "roll20": ("*.txt", _text),
    "csv": ("*/*", _text),
}
_REFERENCES = {
    "site.txt": (
        lambda path: readers.html_tags(readers.main_of(path)),
        "gm/html/**/*.html",
        f"player/html/packs/{SCENARIO}.html",
    ),
    "pdf.txt": (_pdf, "gm/pdf/**/*.pdf", f"player/pdf/{SCENARIO}.pdf"),
    "obsidian.txt": (_text, "gm/obsidian/**/*.md", f"player/obsidian/{SCENARIO}.md"),
    # This module holds what it uses of the other pack.
    "foundry.txt": (
        lambda path: readers.html_tags(readers.foundry_html(path.parent)),
        "gm/foundry/*-tales/module.json",
    ),
    "markdown.txt": (_text, f"*/markdown/{SCENARIO}.md", "gm/markdown/tales/mill.md"),
    "roll20.txt": (_text, "gm/roll20/fen.*"),
}
REFERENCES = (*_REFERENCES, "terminal.txt")
