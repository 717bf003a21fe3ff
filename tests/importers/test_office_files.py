"""Tables in workbooks and Word files."""

from datetime import date

import docx
import pytest
from openpyxl import Workbook
from openpyxl.comments import Comment

from helpers.importing import bring, outlines, said, saved, tables
from helpers.office_files import edited, ods, ods_row, xlsx, zipped

OMENS = [["d4", "Omen", "Cause"], [1, "Bell", "vicar"], ["2-3", "Frost"], [4.0, "Crow"]]


def workbook(**sheets):
    book = Workbook()
    book.remove(book.active)
    for name, rows in sheets.items():
        sheet = book.create_sheet(name)
        for row in rows:
            sheet.append(row)
    return book


def assert_all_hidden_things_are_secret(workspace, told):
    assert outlines(workspace) == ["Omens [d4] 1 Bell; 2-3 —; 4 Crow"]
    assert [said(row.secret) for row in tables(workspace)["omens"].rows] == ["vicar|", "Frost|", "tame|"]  # fmt: skip
    assert "skipped `Plot`: this sheet is hidden" in told and "hidden rows of `Omens`" in told
    assert workspace.diagnostics("lint") == []


def test_what_an_xlsx_hides_stays_secret(workspace):
    book = workbook(Omens=OMENS, Plot=[["d2", "Killer"], ["1-2", "Ann"]])
    book["Plot"].sheet_state = "veryHidden"
    book["Omens"].column_dimensions.group("C", "E", hidden=True)
    book["Omens"].row_dimensions[3].hidden = True
    book["Omens"]["B4"].comment = Comment("tame", "Al")
    assert_all_hidden_things_are_secret(workspace, bring(workspace, "a.xlsx", saved(book)).stderr)


def test_what_an_ods_hides_stays_secret(workspace):
    columns = '<table:table-column table:number-columns-repeated="2"/><table:table-column table:visibility="collapse"/>'
    noted = "<office:annotation><text:p>tame</text:p></office:annotation><text:p>Crow</text:p>"
    rows = [ods_row("d4", "Omen", "Cause"), ods_row("1", "Bell", "vicar"), ods_row("2-3", "Frost", more='table:visibility="filter"'), ods_row("4", noted), ods_row(more='table:number-rows-repeated="1048000"')]  # fmt: skip
    plot = f'<table:table table:name="Plot" table:style-name="unseen">{ods_row("1-2", "Ann")}</table:table>'
    data = ods(f'<table:table table:name="Omens">{columns}{"".join(rows)}</table:table>{plot}')
    assert_all_hidden_things_are_secret(workspace, bring(workspace, "a.ods", data).stderr)


def test_a_number_in_a_hidden_row_is_secret_too(workspace):
    book = workbook(Safes=[["d2", "Code"], [1, 4711], [2, "None"]])
    book["Safes"].row_dimensions[2].hidden = True
    bring(workspace, "a.xlsx", saved(book))
    assert outlines(workspace) == ["Safes [d2] 1 —; 2 None"]
    assert said(tables(workspace)["safes"].rows[0].secret) == "4711|"


def test_rows_that_hold_nothing_keep_the_rest_in_their_places(workspace):
    row = '<row{}><c t="str"><v>{}</v></c><c t="str"><v>{}</v></c></row>'.format
    rows = row("", "d2", "Hue") + "<row/>" * 5 + row(' hidden="1"', 1, "Red") + row("", 2, "Grey")
    told = bring(workspace, "a.xlsx", xlsx(f"<sheetData>{rows}</sheetData>")).stderr
    assert outlines(workspace) == ["Sky [d2] 1 —; 2 Grey"] and "kept as secrets: 7" in told


def test_each_sheet_is_read_as_it_is_shown(workspace):
    book = workbook(
        Sheet1=[["d2", "Result"], [1, "Red"], [2]],
        Bog=[["Chance", "Result"], [0.75, "Wet"], [0.25, 2.5]],
        Dated=[["d6", "Result"], [date(2020, 1, 3), "Ash"], [4, "Elm"]],
        Own=[["table", "dice", "min", "max", "text"], ["Rain", "d2", 1, 2, "Cold"]],
        Empty=[],
    )
    book["Sheet1"].merge_cells("B2:B3")
    book["Bog"]["A2"].number_format = book["Bog"]["A3"].number_format = "0%"
    book["Bog"]["XFD1048576"].number_format = "0"
    book["Own"]["E2"].comment = Comment("holy", "Al")
    told = bring(workspace, "sky.csv", saved(book)).stderr  # its contents say what it is
    assert outlines(workspace) == ["Bog [d100] 1-75 Wet; 76-100 2.5", "Rain [d2] 1-2 Cold", "Sky [d2] 1 Red; 2 Red"]  # fmt: skip
    assert said(tables(workspace)["rain"].rows[0].secret) == "holy|"
    assert "skipped `Dated`: the spreadsheet has turned its ranges into dates" in told


def test_a_word_file_gives_its_tables_and_lists(workspace):
    document = docx.Document()
    for title, rows in (("Sky", ["d2 Hue", "1 Red", "2 Grey"]), ("Gear", ["Item Price", "Rope 5"])):
        document.add_heading(title)
        for row, line in zip(document.add_table(len(rows), 2).rows, rows, strict=True):
            row.cells[0].text, row.cells[1].text = line.split()
    red, grey = (document.tables[0].cell(n, 1).paragraphs[0] for n in (1, 2))
    red.add_run("blood").font.hidden = True
    document.add_comment(grey.runs[0], "ash")
    document.add_heading("Bog (d2)")
    for words in ("Wet", "Deep"):
        document.add_paragraph(words, style="List Number")
    document.add_heading("Wind")
    for words in ("Roll d4.", "1-3 Low", "4 High"):
        document.add_paragraph(words)
    told = bring(workspace, "a.docx", saved(document)).stderr
    assert outlines(workspace) == ["Bog [d2] 1 Wet; 2 Deep", "Sky [d2] 1 Red; 2 Grey", "Wind [d4] 1-3 Low; 4 High"]  # fmt: skip
    assert [said(row.secret) for row in tables(workspace)["sky"].rows] == ["blood|", "ash|"]
    assert "skipped `Gear`" in told


GOOD = saved(workbook(Omens=OMENS))
SHEET = "xl/worksheets/sheet1.xml"
BAD = {
    "cut.xlsx": (GOOD[:-200], "damaged"),
    "mangled.xlsx": (edited(GOOD, SHEET, b'r="A2"', b'r="?"'), "damaged"),
    "hollow.xlsx": (zipped({"xl/workbook.xml": "<a/>"}), "damaged"),
    "text.xlsx": (b"d2,Sky\n1-2,Red\n", "named .xlsx, but is damaged or of another kind"),
    "empty.ods": (b"", "named .ods"),
    "old.xlsx": (b"\xd0\xcf\x11\xe0" + bytes(99), "old Excel (.xls)"),
    "locked.xlsx": (b"\xd0\xcf\x11\xe0" + "EncryptedPackage".encode("utf-16-le"), "encrypted"),
    "words.odt": (ods("", "text"), "such as .odt"),
    "photos.docx": (zipped({"a.txt": "a"}), "a zip that holds no"),
    "book.pdf": (b"%PDF-1.7", "a PDF"),
    "unsolved.xlsx": (saved(workbook(A=[["d2", "A"], ["=1+1", "b"]])), "formula in A2"),
}  # fmt: skip


@pytest.mark.parametrize("name", BAD)
def test_a_file_that_cannot_be_read_is_named_and_nothing_is_written(workspace, name):
    (good := workspace.root / "good.xlsx").write_bytes(GOOD)
    data, told = BAD[name]
    assert told in bring(workspace, name, data, str(good), status=1).stderr
    assert tables(workspace) == {}
