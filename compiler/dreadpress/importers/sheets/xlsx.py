"""Reads the cells of an Excel workbook with openpyxl."""

import re
import warnings
from datetime import date, datetime

from openpyxl import load_workbook
from openpyxl.worksheet.worksheet import Worksheet

from dreadpress.diagnostics import Refusal
from dreadpress.importers.office_package import Parts, refusing_damage, repack
from dreadpress.importers.sheets.workbooks import BookSize, Sheet, SheetCell
from dreadpress.importers.sheets.xlsx_preparing import UNSOLVED, prepared

# Excel puts this before each comment of a thread, in the copy that it keeps for older readers.
_THREAD_NOTICE = re.compile(r"\A\[Threaded comment\].*?\nComment:\n", re.DOTALL)


def read_sheets(parts: Parts) -> list[Sheet]:
    # It warns of validation and the like, which are not read.
    with refusing_damage(), warnings.catch_warnings(action="ignore"):
        book = load_workbook(repack(prepared(parts)), data_only=True, keep_links=False)
        size = BookSize()
        return [_sheet(page, size) for page in book.worksheets]


def _sheet(page: Worksheet, size: BookSize) -> Sheet:
    sheet = Sheet(page.title, page.sheet_state != "visible", size)
    # `iter_rows` would make every empty cell up to the farthest one.
    for (row, column), cell in page._cells.items():
        if cell.value == UNSOLVED and cell.data_type == "e" and not sheet.is_hidden:
            message = f"the formula in {cell.coordinate} of `{page.title}` has no saved result"
            raise Refusal("bad-import", message, "Open the workbook, and save it again.")
        comment = _THREAD_NOTICE.sub("", cell.comment.text) if cell.comment else ""
        if (words := _words(cell.value, cell.number_format).strip()) or comment:
            sheet.fill(range(row, row + 1), range(column, column + 1), SheetCell(words, comment))
    for merged in page.merged_cells.ranges:
        sheet.merge(merged.min_row, merged.min_col, merged.max_row - merged.min_row + 1)
    sheet.hidden_rows = {n for n, row in page.row_dimensions.items() if row.hidden or row.ht == 0}
    for run in (each for each in page.column_dimensions.values() if each.hidden or not each.width):
        sheet.hidden_columns.append(range(run.min or 1, (run.max or 1) + 1))
    return sheet


def _words(value: object, number_format: str) -> str:
    match value:
        case None:
            return ""
        case bool():
            return str(value).upper()
        case int() | float() if "%" in number_format:
            return f"{value * 100:.10g}%"
        case int() | float() if value == 0 and number_format in ("00", "000"):
            return number_format  # the top of a percentile table
        case float():
            return f"{value:.15g}"
        case datetime() | date():
            return str(value).removesuffix(" 00:00:00")
    return str(value).replace("_x000D_", "")
