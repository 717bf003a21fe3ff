"""Tables as other tools write them. Each is read rightly or skipped, and a guess is said."""

from fractions import Fraction
from itertools import count
from pathlib import Path
from random import Random

import pytest

from dreadpress.analysis.tables import row_odds
from dreadpress.compilation.compile import compile_workspace
from helpers.importing import (
    bring,
    bring_scenario,
    faults,
    outlines,
    rows_lost_in_silence,
    said,
    tables,
)

CASES = Path(__file__).parent / "cases"
WINDS = "[d6] 1 Still; 2 Draught; 3 Breeze; 4 Gusts; 5 Gale; 6 Howl"
SMELLS = "[d2] 1 Tar; 2 Lilies"

# fmt: off
READ = {
    "brew.md": ["Night sounds [d4] 1-2 A drip; 3-4 A cough"],
    "digits.md": ["Noises [d66] 11-36 A drip; 41-43,51-53,61-63 A cough; 44-46,54-56,64-66 A bell"],
    "fate.md": ["Weather [2dF] -2 Hail; -1 Rain; 0 Cloud; 1 Haze; 2 Sun"],
    "gm-notes.csv": ["Gm notes [d2] 1 A crow; 2 A door"],
    "math-range.md": ["Distance [d6] 1 Close; 2-4 Near; 5-6 Far"],
    "no-header.csv": ["No header [d4] 1 A crow; 2 A door; 3 Rats; 4 Fog"],
    "obsidian-column-pick.md": ["Jobs [d2] 1 Living: clerk; Dead: sexton; 2 Living: nurse; Dead: sailor", "Lodger [d2] 1 A living {draw house/jobs}; 2 A dead {draw house/jobs}"],
    "obsidian-count.md": ["Drawer [d2] 1 {draw house/junk}; 2 {draw house/junk} and {dice} pence", "Junk [d2] 1 a key; 2 a tooth"],
    "obsidian-hash.md": ["Pests [d2] 1 Moth; 2 Rat", "Visitor [d2] 1 {draw house/pests}; 2 {draw house/pests} and {dice} pence"],
    "obsidian-list.md": ["Cellars [d4] 1 Coal hole; 2 Wine vault; 3 Cistern; 4 Ice house"],
    "obsidian-one-column.md": ["Pest [d3] 1 Moth; 2 Rat; 3 Slug", "Visitor [d4] 1-3 {draw house/pest}; 4 Nobody"],
    "pandoc-caption.md": [f"Cellar smells {SMELLS}"],
    "pandoc-folded.md": [f"Winds {WINDS}"],
    "pandoc-multiline.md": [f"Smells {SMELLS}", "Wounds [d2] 1 A long cut that will not close.; 2 A bruise."],
    "paste-folded.txt": [f"Wind {WINDS}"],
    "per-column.md": ["Purpose [d2] 1 Use: Tomb; Builder: Monks; 2 Use: Vault; Builder: Rebels"],
    "percentages.csv": ["Percentages [d100] 1-50 A crow; 51-75 B; 76-100 Rats"],
    "steps.md": ["GM turn [d4] 1 Move the clocks.; 2 Check for wanderers.; 3 Move the monsters.; 4 Say what changes."],
    "take-lower.md": ["Village size [2d6kl1] 1-3 Farm; 4-5 Hamlet; 6 Town"],
    "titled.tsv": [f"Cellar smells {SMELLS}"],
    "two-dice-columns.md": ["Finds [d2*10+d4] 11-12 A comb; 13-14 A key; 21-22 A tooth; 23-24 A ring"],
    "w20-short.md": ["Funde [d20] 1-6 Ein Zahn; 7-12 Eine Kerze"],
}
# fmt: on
GUESSED = ("no-header.csv", "steps.md", "take-lower.md")
NOT_READ = {
    "dates.csv": "turned its ranges into dates, such as `03-Jan`",
    "pad.ipt": "Inspiration Pad Pro",
    "pandoc-levels.md": "skipped `Spell slots`",
}


def bring_case(workspace, name, status=0):
    return bring(workspace, name, (CASES / name).read_bytes(), status=status).stderr


def written(workspace, stem):
    return (workspace.root / f"content/house/tables/{stem}.yaml").read_text("utf-8")


def test_every_case_is_tested():
    assert {path.name for path in CASES.iterdir()} == {*READ, *NOT_READ}


@pytest.mark.parametrize("name", READ)
def test_a_case_gives_its_tables(workspace, name):
    told = bring_case(workspace, name)
    assert outlines(workspace) == READ[name]
    assert "guess" in told if name in GUESSED else told == ""
    assert workspace.codes("lint") == (["gap"] if name == "w20-short.md" else [])


@pytest.mark.parametrize("name", NOT_READ)
def test_a_case_that_is_not_read_is_named(workspace, name):
    assert NOT_READ[name] in bring_case(workspace, name, status=1)
    assert tables(workspace) == {}


@pytest.mark.parametrize(
    ("name", "stem", "forms"),
    [
        ("obsidian-column-pick.md", "lodger", ["<draw jobs column living>", "<draw jobs column dead>"]),
        ("obsidian-count.md", "drawer", ["<draw d4 junk>", "<draw 3 junk> and <2d6>"]),
        ("per-column.md", "purpose", ["columns: [Use, Builder]\nroll_each: true", "1: [Tomb, Monks]"]),
        ("gm-notes.csv", "gm-notes", ["secret: It is the vicar."]),
    ],
)  # fmt: skip
def test_a_case_is_written_in_our_own_forms(workspace, name, stem, forms):
    bring_case(workspace, name)
    assert [form for form in forms if form not in written(workspace, stem)] == []


@pytest.mark.parametrize(
    ("name", "chances"),
    [("two-dice-columns.md", "1/4 1/4 1/4 1/4"), ("percentages.csv", "1/2 1/4 1/4"), ("take-lower.md", "3/4 2/9 1/36")],
)  # fmt: skip
def test_a_case_keeps_its_odds(workspace, name, chances):
    bring_case(workspace, name)
    [table] = tables(workspace).values()
    odds = row_odds(compile_workspace(workspace.root).library, table)
    assert [each.chance for each in odds] == list(map(Fraction, chances.split()))


def test_columns_with_secrets_are_rolled_apart_as_tables(workspace):
    bring(workspace, "a.md", "# Inn\nRoll for each column.\n\n|d2|Who|Mood|\n|-|-|-|\n|1-2|Ann %%dead%%|Sly|")  # fmt: skip
    assert outlines(workspace) == ["Inn: Mood [d2] 1-2 Sly", "Inn: Who [d2] 1-2 Ann"]
    assert said(tables(workspace)["inn-who"].rows[0].secret) == "dead|"


def test_a_manuscript_keeps_columns_with_their_footnotes(workspace):
    source = (
        "# T\n## Inn\n|W20|Who|Mood|\n|-|-|-|\n|1-9|Ann[^a]|Sly|\n|10-20|Bo|Sad|\n\n[^a]: A widow."
    )
    bring_scenario(workspace, "a.md", source)
    text = (workspace.root / "content/house/scenarios/a.yaml").read_text()
    assert "columns: [Who, Mood]" in text and text.count("A widow.") == 1
    assert faults(workspace) == []


EXPORTED = {
    "tables/calls": """\
title: Calls
description: |-
  At night.

  Or *later*.
dice: 2d6-4
rows:
  -2 to 0:
    name: Bell
    text: It asks <draw names> for <2d6> coins. See <see names>.
    secret: The vicar.
  1-7: |-
    One | two.

    Three.
  8:
    again: {times: 2}
""",
    "tables/guests": "title: Guests\ndice: d2\ncolumns: [Who, Mood]\nrows:\n  1: [Ann., Sly]\n  2: [Bo, Sad]\n",
    "tables/party": "title: Party\ndice: d4\nrows:\n  1: <draw d4 names> and <draw 2 different names>.\n  2: <draw guests column who>, or <same guests>\n  3-4: <draw 2 guests with d2 column mood>\n",
    "tables/names": "title: Names\ndice: d66\nrows:\n  11-36: Ann\n  41-66:\n    name: Bo\n",
    "madness/fears": "title: Fears\ndice: d2\nrows:\n  1-2:\n    name: Stairs\n    text: You count.\n    lasts: a day\n",
}


def test_our_own_obsidian_export_comes_back_whole(workspace):
    for name, text in EXPORTED.items():
        (path := workspace.root / f"content/house/{name}.yaml").parent.mkdir(exist_ok=True)
        path.write_text(text)
    workspace.build("obsidian")
    notes = map(str, (workspace.root / "build/gm/obsidian/house").iterdir())
    assert workspace.run("import", *notes, "--into", "again").stderr == ""
    for name, text in EXPORTED.items():
        credit, _, rest = (
            (workspace.root / f"content/again/{name}.yaml").read_text().partition("\n")
        )
        assert (credit[:6], rest) == ("# From", text)


def test_our_own_csv_gives_its_columns_back(workspace):
    (workspace.root / "content/house/tables").mkdir()
    (workspace.root / "content/house/tables/guests.yaml").write_text(EXPORTED["tables/guests"])
    workspace.build("csv")
    workspace.run(
        "import", str(workspace.root / "build/gm/csv/house/guests.csv"), "--into", "again"
    )
    again = (workspace.root / "content/again/tables/guests.yaml").read_text()
    assert again == EXPORTED["tables/guests"]


# Each `W` becomes a word that is used once.
TABLES = [
    "|d2|W|\n|-|-|\n|1|W|\n|2|W|", "|W|W|\n|-|-|\n|W|W|\n|W|W|", "d2|W\n1|W\n2|W", "|d2|W|W|\n|-|\n|1|W|W|", "1. W\n2. W\n3. W", "1 W\n2-4 W",
    "W W\nW W\nW W\n1 W\n2 W", "<table>\n<tr><td>1<td>W\n<tr><td>2<td>W\n</table>", "{| a\n| 1 || W\n|-\n| 2 || W\n|}", "|d2|W|\n|-|-|",
]  # fmt: skip
PLACES = ["{}", "# Title\n{}", "Some words.\n{}", "```\n{}\n```", "<div>\n{}\n</div>", "{{{{wide\n{}\n}}}}", "> ", "    ", "- Item\n\n  "]  # fmt: skip


@pytest.mark.parametrize("seed", range(8))
def test_a_table_in_any_place_is_imported_or_listed_as_skipped(seed):
    random, parts = Random(seed), []
    for _ in range(40):
        table, place = random.choice(TABLES), random.choice(PLACES)
        indented = place + table.replace("\n", "\n" + place.rpartition("\n")[2])
        parts += [place.format(table) if "{}" in place else indented, "## Next"]
    words = ("w" + "".join(chr(97 + int(digit)) for digit in str(n)) for n in count())
    text = "".join(next(words) if letter == "W" else letter for letter in "\n\n".join(parts))
    assert rows_lost_in_silence(text) == []
