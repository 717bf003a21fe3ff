"""What a source keeps for the GM becomes a row's secret, and nothing else does."""

import json

import pytest

from helpers.importing import bring, outlines, said, tables

CROW = [("A crow", "It is the vicar."), ("A door", "")]


def rows(workspace):
    """The text and the secret of each row of each table."""
    return [
        (said(row.text).rstrip("|"), said(row.secret).rstrip("|"))
        for _, table in sorted(tables(workspace).items())
        for row in table.rows
    ]


# fmt: off
HEADINGS = [
    "GM notes", "secret", "SECRETS", "GM only", "GM-only", "Keeper notes", "Spoiler", "DM Notes", "Referee notes",
    "Warden's notes", "Judge’s Notes", "Handler notes", "Notes (GM)", "Notes (Keeper)", "For the GM", "Hidden",
    "GM", "gm_notes", "Notes for the Warden", "Game Master Info", "GM eyes only", "Secret:",
]
# Each has `@` for the heading.
LAYOUTS = {
    "csv": ("a.csv", "d2,Result,@\n1,A crow,It is the vicar.\n2,A door,"),
    "tsv": ("a.tsv", "d2\tResult\t@\n1\tA crow\tIt is the vicar.\n2\tA door\t"),
    "secret first": ("a.csv", "d2,@,Result\n1,It is the vicar.,A crow\n2,,A door"),
    "before the ranges": ("a.csv", "@,d2,Result\nIt is the vicar.,1,A crow\n,2,A door"),
    "min and max": ("a.csv", "Min,Max,Result,@\n1,1,A crow,It is the vicar.\n2,2,A door,"),
    "weights": ("a.csv", "Result,Weight,@\nA crow,1,It is the vicar.\nA door,1,"),
    "no ranges": ("a.csv", "Omen,@\nA crow,It is the vicar.\nA door,"),
    "our own": ("a.csv", "table,dice,min,max,text,@\nA,d2,1,1,A crow,It is the vicar.\nA,d2,2,2,A door,"),
    "turned": ("a.csv", "d2,1,2\nResult,A crow,A door\n@,It is the vicar.,"),
    "folded": ("a.csv", "d2,Result,@,d2,Result,@\n1,A crow,It is the vicar.,2,A door,"),
    "runs on": ("a.csv", "d2,Result,@\n1,A crow,\n,,It is the vicar.\n2,A door,"),
    "pipes": ("a.md", "|d2|Result|**@**|\n|-|-|-|\n|1|A crow|It is the vicar.|\n|2|A door||"),
    "dice over a list": ("a.md", "|Omen (d2)|@|\n|-|-|\n|A crow|It is the vicar.|\n|A door||"),
    "html": ("a.html", "<table><tr><th>d2<th>Result<th>@<tr><td>1<td>A crow<td>It is the vicar.<tr><td>2<td>A door<td></table>"),
    "a spanning heading": ("a.html", "<table><tr><th>d2<th>Result<th colspan=2>@<tr><td>1<td>A crow<td><td>It is the vicar.<tr><td>2<td>A door</table>"),
    "cards": ("a.md", "|Suit|Omen|@|\n|-|-|-|\n|♠|A crow|It is the vicar.|\n|♥|A door||"),
    "pasted tabs": ("a.txt", "Omens\nd2\tResult\t@\n1\tA crow\tIt is\nthe vicar.\n2\tA door"),
    "pasted pipes": ("a.txt", "d2 | Result | @\n1 | A crow | It is the vicar.\n2 | A door"),
    "pasted columns": ("a.txt", "d2  Result    @\n1   A         It is\n    crow      the vicar.\n2   A door"),
    "fenced columns": ("a.md", "# Omens\n```\nd2  Result  @\n1   A crow  It is the vicar.\n2   A door\n```"),
}
MARKS = [
    "A crow ||It is the vicar.||", "||It is the vicar.|| A crow", "A %%It is the vicar.%% crow", "A crow %%It is the vicar.",
    "A crow <!-- It is the vicar. -->", "A crow >!It is the vicar.!<", ">!It is the vicar.!< A crow", "A crow (GM: It is the vicar.)",
    "A crow\nSecret: It is the vicar.", "A crow\nGM: It is the vicar.", "A crow\ngm note: It is the vicar.",
]
# Each has `@` for the cell, and then what stands for a line break in it.
CELLS = {
    "csv": ("a.csv", 'd2,Result\n1,"@"\n2,A door', "\n"),
    "our own": ("a.csv", 'table,dice,min,max,text\nA,d2,1,1,"@"\nA,d2,2,2,A door', "\n"),
    "no ranges": ("a.csv", 'Omen\n"@"\nA door', "\n"),
    "pipes": ("a.md", "| d2 | Result |\n|-|-|\n| 1 | @ |\n| 2 | A door |", "<br>"),
    "html": ("a.html", "<table><tr><th>d2<th>Result<tr><td>1<td>@ <tr><td>2<td>A door</table>", "\n"),
    "divs": ("a.md", "# Omens\n<div>1 @ </div>\n<div>2 A door</div>", "<br>"),
    "numbered": ("a.md", "# Omens (d2)\n1. @\n2. A door", "\n   "),
    "bullets": ("a.md", "# Omens\n- 1: @\n- 2: A door", "\n  "),
    "paste": ("a.txt", "d2 Omens\n1 @\n2 A door", "\n"),
    "foundry": ("a.json", '{"name": "A", "results": [{"range": [1, 1], "text": "@"}, {"range": [2, 2], "text": "A door"}]}', "<br>"),
    "datasworn": ("a.json", '{"type": "oracle_rollable", "rows": [{"min": 1, "max": 1, "text": "@"}, {"min": 2, "max": 2, "text": "A door"}]}', "\\n"),
}
STRAYS = {
    "a row with no range": ("a.csv", "d2,Result,GM notes\n1-2,A crow,\n-,A door,The vicar."),
    "a row of notes": ("a.csv", "d2,Result\n1-2,A crow\nGM notes,The vicar."),
    "a row of notes, no ranges": ("a.csv", "Sky,Bog\nRed,Wet\nGM notes,The vicar."),
    "beside an empty cell": ("a.csv", "Omen,GM notes\nA crow,\n,The vicar."),
    "above the header": ("a.csv", "GM notes,The vicar.\nd2,Result\n1-2,A crow"),
    "a caption": ("a.csv", "GM: The vicar.\nd2,Result\n1-2,A crow"),
    "a lead": ("a.md", "Roll. %%The vicar.%%\n\n|d2|Result|\n|-|-|\n|1-2|A crow|"),
    "a long comment": ("a.md", "%% Well.\n\nThe vicar. %%\n\n|d2|Result|\n|-|-|\n|1-2|A crow|"),
    "a spoiler": ("a.md", ">!The vicar.!<\n\n|d2|Result|\n|-|-|\n|1-2|A crow|"),
    "a pasted lead": ("a.txt", "Omens\nGM: The vicar\nd2 Omen\n1-2 A crow"),
    "a pasted title": ("a.txt", "Omens %%The vicar%%\n1-2 A crow"),
    "foundry": ("a.json", json.dumps({"name": "A", "description": '<section class="secret">The vicar.</section>', "results": [{"range": [1, 2], "text": "A crow"}]})),
}
# fmt: on


@pytest.mark.parametrize("heading", HEADINGS)
def test_a_heading_makes_its_column_secret(workspace, heading):
    bring(workspace, "a.csv", LAYOUTS["csv"][1].replace("@", heading))
    assert rows(workspace) == CROW


@pytest.mark.parametrize("layout", LAYOUTS)
def test_in_every_layout(workspace, layout):
    name, text = LAYOUTS[layout]
    bring(workspace, name, text.replace("@", "GM notes"))
    assert rows(workspace) == CROW
    assert workspace.diagnostics("lint") == []


@pytest.mark.parametrize("cell", CELLS)
def test_a_mark_makes_part_of_a_cell_secret(workspace, cell):
    name, text, line_break = CELLS[cell]
    for mark in MARKS:
        bring(workspace, name, text.replace("@", mark.replace("\n", line_break)), "--force")
        assert rows(workspace) == CROW, mark


@pytest.mark.parametrize(
    "cell",
    [
        "A crow<br>**Secret:** It is the vicar.",
        "A crow<br>**GM**: It is the vicar.",
        "A crow **||It is the vicar.||**",
        'A crow <span class="spoiler">It is <span>the</span> vicar.</span>',
        "A crow <details>It is the vicar.</details>",
    ],
)
def test_a_mark_may_be_styled(workspace, cell):
    bring(workspace, "a.md", CELLS["pipes"][1].replace("@", cell))
    assert rows(workspace) == CROW


@pytest.mark.parametrize("stray", STRAYS)
def test_a_secret_in_no_row_is_kept_as_a_comment(workspace, stray):
    assert "belongs to no row" in bring(workspace, *STRAYS[stray]).stderr
    written = "".join(p.read_text() for p in workspace.root.glob("content/house/tables/*"))
    assert {line[0] for line in written.splitlines() if "vicar" in line} == {"#"}
    assert workspace.diagnostics("lint") == []


@pytest.mark.parametrize("heading", ["Notes", "Keeper", "Secretary", "Judge"])
def test_an_ordinary_column_is_shown(workspace, heading):
    bring(workspace, "a.csv", f"d2,Result,{heading}\n1-2,A crow,+1")
    assert rows(workspace) == [(f"A crow|{heading}: +1", "")]


@pytest.mark.parametrize(
    "text", ["He kept a secret: the well was dry", "Run, <name>! Now", "a || b", "Judge: Guilty"]
)
def test_ordinary_words_are_shown(workspace, text):
    bring(workspace, "a.csv", f'd2,Result\n1-2,"{text}"')
    assert rows(workspace) == [(text, "")]


def test_empty_cells_are_not_a_spoiler(workspace):
    bring(workspace, "a.md", "|d2|A|B|C|D|\n|-|-|-|-|-|\n|1-2||b||d|")
    assert rows(workspace) == [("B: b; D: d", "")]


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("a.csv", "d2,Secrets\n1,A crow\n2,A door"),
        ("a.csv", "Secrets\nA crow\nA door"),
        ("a.txt", "d2 Dark Secrets\n1 A crow\n2 A door"),
        ("a.md", "|Suit|Secrets|\n|-|-|\n|♠|A crow|\n|♥|A door|"),
    ],
)
def test_a_table_of_secrets_has_them_as_its_text(workspace, name, text):
    bring(workspace, name, text)
    assert rows(workspace) == [("A crow", ""), ("A door", "")]


def test_a_table_of_secrets_may_have_notes(workspace):
    bring(workspace, "a.csv", "d2,Secrets,GM notes,Hidden motive\n1-2,A crow,Vicar,Greed")
    assert rows(workspace) == [("A crow", "Vicar|Hidden motive: Greed")]


def test_split_columns_keep_their_secrets(workspace):
    text = "d2,Who,Secret,Mood,Hat,GM notes\n1-2,Ann,Dead,Sly,Red,Stolen"
    bring(workspace, "inn.csv", text, "--split-columns")
    assert rows(workspace) == [("Red", "Stolen"), ("Sly", "Stolen"), ("Ann", "Dead")]


def test_a_paste_with_a_cell_to_a_line(workspace):
    bring(workspace, "a.txt", "d2\nOmen\nGM notes\n1-2\nA crow\nIt is the vicar.")
    assert rows(workspace) == CROW[:1]
    assert outlines(workspace) == ["Omen [d2] 1-2 A crow"]


@pytest.mark.parametrize("header", ["d2 Result GM notes", "d2  Result  GM notes"])
def test_a_paste_whose_columns_run_together_is_skipped(workspace, header):
    told = bring(workspace, "a.txt", f"{header}\n1 A crow It is the vicar.", status=1).stderr
    assert "it has a column for the GM" in told


def test_notes_beside_ranges_in_the_cells(workspace):
    text = (
        "|Guide|Lost|Home|GM notes|\n|-|-|-|-|\n|Map|1|2-6|The vicar.|\n|None|1-4|5-6|The vicar.|"
    )
    bring(workspace, "a.md", text)
    found = tables(workspace).values()
    assert found and not any("vicar" in said(table.text) for table in found)
    assert "vicar" not in "".join(outlines(workspace))
