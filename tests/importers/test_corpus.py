"""Published tables, which are kept outside the project. DREADPRESS_CORPUS names their folder."""

import csv
import io
import os
import re
import subprocess
from functools import cache
from itertools import takewhile
from pathlib import Path

import pytest

from dreadpress.authoring.importing.tables import import_tables
from dreadpress.compilation.compile import compile_workspace
from dreadpress.diagnostics import Report
from dreadpress.importers.found import PARAGRAPH, words_of
from helpers.importing import rows_lost_in_silence
from helpers.programs import program
from helpers.workspaces import QUICKLY

CORPUS = Path(os.environ.get("DREADPRESS_CORPUS", ""))
pytestmark = [
    pytest.mark.slow,
    pytest.mark.skipif(
        not os.environ.get("DREADPRESS_CORPUS"), reason="DREADPRESS_CORPUS does not name a corpus"
    ),
]


@pytest.fixture(scope="module")
def imported(tmp_path_factory):
    @cache
    def from_folder(folder):
        root = tmp_path_factory.mktemp("corpus")
        (root / "content").mkdir()
        sources = sorted(map(str, (CORPUS / folder).iterdir()))
        return root, import_tables(sources, io.BytesIO(), root, "found", Report())

    return from_folder


def place(table):
    return f"{Path(table.span.file).relative_to(CORPUS).as_posix()}:{table.span.line}"


@pytest.mark.parametrize(
    ("folder", "count"), [("datasworn", 348), ("foundry-dnd5e/v12", 31), ("foundry-dnd5e/v13", 31)]
)
def test_the_clean_sets_import_whole_and_lint_clean(imported, folder, count):
    root, tables = imported(folder)
    assert len(tables) == count
    assert compile_workspace(root).diagnostics == ()


@pytest.mark.parametrize(
    ("folder", "expected"),
    [
        ("srd51-md", ["Bag-of-Beans.md:13 71-80", "Robe-of-Useful-Items.md:20 45-51", "Wand-of-Wonder.md:15 6-10", "Wand-of-Wonder.md:15 16-20"]),
        ("cairn", ["forest-seeds.md:591 7-20"]),
        ("starforged-md", []),
    ],
)  # fmt: skip
def test_the_real_defects_are_reported_and_nothing_else(imported, folder, expected):
    root, tables = imported(folder)
    origins = {each.path.name: place(each.table).partition("/")[2] for each in tables}
    found = compile_workspace(root).diagnostics
    assert {each.code for each in found} <= {"gap"}
    assert [f"{origins[Path(d.span.file).name]} {d.message.split()[4]}" for d in found] == expected


def test_markdown_agrees_with_its_twins(imported):
    def letters(words):
        return re.sub(r"[\W_]", "", words.lower())

    def first_column(table, row):
        first = tuple(takewhile(lambda piece: piece != PARAGRAPH, row.text))
        return row.name or words_of(first).removeprefix(f"{table.subject}:")

    with (CORPUS / "TWINS.tsv").open(encoding="utf-8") as file:
        twins = list(csv.reader(file, delimiter="\t"))[1:]
    assert twins
    for source, twin, agreement in twins:
        file, _, address = twin.partition("#")
        ours = next(e.table for e in imported(source.split("/")[0])[1] if place(e.table) == source)
        theirs = next(
            each.table
            for each in imported(file.rpartition("/")[0])[1]
            if each.table.span.file == str(CORPUS / file) and address in ("", *each.table.addresses)
        )
        lacking = agreement.split()[2:]
        rows = [row for row in theirs.rows if str(row.band) not in lacking]
        assert [row.band for row in ours.rows] == [row.band for row in rows], source
        if agreement == "ranges+text":
            for mine, other in zip(ours.rows, rows, strict=True):
                # A twin may add a second column of its own.
                whole = letters(other.name + words_of(other.text))
                first = letters(first_column(ours, mine))
                assert first and whole.startswith(first), source


@pytest.mark.parametrize(
    "folder", ["cairn", "fari-srds", "manuscripts", "srd51-md", "starforged-md"]
)
def test_every_row_is_imported_or_its_table_is_listed_as_skipped(folder):
    for path in sorted((CORPUS / folder).glob("*.md")):
        assert rows_lost_in_silence(path.read_text("utf-8")) == [], path.name


MANUSCRIPTS = ["cairn/dungeon-seeds.md", "cairn/forest-seeds.md", "manuscripts/example-of-play.md"]


@pytest.mark.parametrize("ending", [".md", ".docx"])
@pytest.mark.parametrize("name", MANUSCRIPTS)
def test_every_word_of_a_manuscript_is_in_its_pdf(workspace, name, ending):
    # The corpus has no pictures, and an address is not printed.
    text = re.sub(r"(?m)^\[!\[.*", "", (CORPUS / name).read_text("utf-8").split("---\n", 2)[2])
    (source := workspace.root / "a.md").write_text(text, "utf-8")
    if ending == ".docx":
        subprocess.run(
            [program("pandoc"), "-f", "gfm", source, "-o", source.with_suffix(ending)], check=True
        )
    workspace.run("import", str(source.with_suffix(ending)), "--as", "scenario", "--into", "house")
    workspace.build("pdf", more=[QUICKLY, "house/a"])
    printed = " ".join(workspace.pages("gm/pdf/house/a.pdf")).lower()
    words = re.findall(r"[^\W_]+", re.sub(r"\]\([^)]*\)", "", text).lower())
    assert [word for word in dict.fromkeys(words) if word not in printed] == []
