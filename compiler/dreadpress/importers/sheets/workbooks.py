"""Reads the sheets of a workbook as tables. What is hidden in it, and its comments, stay secret."""

import re
import unicodedata
from dataclasses import dataclass, field
from itertools import product

from dreadpress.diagnostics.phrases import listing
from dreadpress.importers import keys
from dreadpress.importers.found import ImportJob, Text, as_secret, joined, plain_text
from dreadpress.importers.grids.cells import Cell
from dreadpress.importers.secret_headings import is_secret_heading
from dreadpress.importers.sheets.spreadsheets import read_cells
from dreadpress.importers.sizes import (
    Total,
    check_cells,
    check_characters,
    check_columns,
    check_rows,
)

_UNNAMED = re.compile(r"(?i)(?:sheet|tabelle|feuil(?:le)?|hoja|foglio|blad|arkusz|list|лист) ?\d+")
_HEADS_ODDS = re.compile(r"(?i)min|max|low|high|from|to|weight|chance|probability|odds")


@dataclass(frozen=True)
class SheetCell:
    words: str
    comment: str = ""


@dataclass
class BookSize:
    """What all of a workbook's sheets come to. One cell may fill thousands of places."""

    cells: Total = field(default_factory=lambda: Total(check_cells))
    characters: Total = field(default_factory=lambda: Total(check_characters))


@dataclass
class Sheet:
    """Rows and columns count from 1, and only cells that hold something are kept."""

    name: str
    is_hidden: bool
    size: BookSize
    cells: dict[tuple[int, int], SheetCell] = field(default_factory=dict)
    hidden_rows: set[int] = field(default_factory=set)
    hidden_columns: list[range] = field(default_factory=list)

    def fill(self, rows: range, columns: range, cell: SheetCell) -> None:
        places = (rows.stop - rows.start) * (columns.stop - columns.start)
        self.size.cells.add(places)
        self.size.characters.add(places * (len(cell.words) + len(cell.comment)))
        self.cells.update(dict.fromkeys(product(rows, columns), cell))

    def merge(self, row: int, column: int, rows: int) -> None:
        """A result that spans rows is repeated in each. A range is not, so its row runs on."""
        cell = self.cells.get((row, column))
        if cell and column > 1 and rows > 1:
            self.fill(range(row + 1, row + rows), range(column, column + 1), cell)


def read_workbook(sheets: list[Sheet], job: ImportJob) -> None:
    for sheet, rows, columns in _shown(sheets, job):
        if hidden := sorted(sheet.hidden_rows.intersection(rows)):
            message = (
                f"hidden rows of `{sheet.name}` are kept as secrets: {listing(hidden, most=5)}"
            )
            job.changed(hidden[0], message, "To show them, unhide them or clear the filter.")
        title = "" if _UNNAMED.fullmatch(sheet.name) else sheet.name
        keyed = _key_columns(sheet, columns)
        unseen = {each for each in columns if any(each in run for run in sheet.hidden_columns)}
        read_cells([_row(sheet, row, columns, keyed, unseen) for row in rows], title, job)


def _shown(sheets: list[Sheet], job: ImportJob) -> list[tuple[Sheet, list[int], list[int]]]:
    """Each with the rows and columns that it uses. All are measured before any is read."""
    shown, places = [], Total(check_cells)
    for sheet in (each for each in sheets if each.cells):
        if sheet.is_hidden:
            hint = "To import it, unhide it and save the workbook."
            job.skip(1, sheet.name, "this sheet is hidden, so it is taken for a secret", hint)
            continue
        rows = sorted({row for row, _ in sheet.cells})
        columns = sorted({column for _, column in sheet.cells})
        check_rows(len(rows) - 1, job.at(1))
        check_columns(len(columns), job.at(1))
        places.add(len(rows) * len(columns))
        shown.append((sheet, rows, columns))
    return shown


def _text(words: str) -> Text:
    return plain_text(unicodedata.normalize("NFC", words))


def _key_columns(sheet: Sheet, columns: list[int]) -> set[int]:
    """Those that hold ranges or odds. A number in any other may be a secret."""
    headed = {
        column
        for (_, column), cell in sheet.cells.items()
        if keys.is_dice_heading(cell.words) or _HEADS_ODDS.fullmatch(cell.words)
    }
    return headed or set(columns[:1] if columns[1:] else ())


def _row(
    sheet: Sheet, row: int, columns: list[int], keyed: set[int], unseen: set[int]
) -> list[Cell]:
    cells = [sheet.cells.get((row, column), SheetCell("")) for column in columns]
    is_header = keys.is_roll_heading(cells[0].words)
    found = []
    for place, (column, cell) in enumerate(zip(columns, cells, strict=True)):
        shown, secret = _text(cell.words), _text(cell.comment)
        # A hidden row keeps its range, or its headings, so that the rest is still read rightly.
        is_key = column in keyed and bool(keys.bands_in(cell.words.removesuffix("%")))
        gives_shape = is_key or (is_header and (not place or is_secret_heading(cell.words)))
        if column in unseen or (row in sheet.hidden_rows and not gives_shape):
            shown, secret = (), joined([shown, secret])
        found.append(Cell(shown + as_secret(secret), row))
    return found
