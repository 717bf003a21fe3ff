"""Reads CSV and TSV, as spreadsheets save them and as `build --format csv` writes them."""

import csv
import io
import re
from itertools import groupby, islice

from dreadpress.importers import keys
from dreadpress.importers.found import (
    PARAGRAPH,
    FoundRow,
    FoundTable,
    ImportJob,
    Text,
    as_secret,
    joined,
    labelled,
    plain_text,
    words_of,
)
from dreadpress.importers.grids.cells import Cell, Surroundings
from dreadpress.importers.grids.layouts import Grid, read_grid
from dreadpress.importers.secret_headings import is_secret_heading, is_secret_label
from dreadpress.importers.secret_marks import marked, parted
from dreadpress.importers.sizes import check_cells, check_rows
from dreadpress.language.bands import Band
from dreadpress.model.items import label_of

_OWN = ("table", "dice", "min", "max", "percent", "name", "text")
_DETAILS = ("lasts", "gift", "cost", "secret")
_Record = tuple[int, list[str]]


def read_sheet(job: ImportJob) -> None:
    records = _records(job)
    if _read_if_own(records, job):
        return
    check_rows(len(records) - 1, job.at(1))
    _check_widths(records, job)
    grid = [[Cell(plain_text(cell), line) for cell in cells] for line, cells in records]
    around = Surroundings(records[0][0] if records else 1, (label_of(job.stem),))
    read_grid(grid, around, job, lists=True)


def read_cells(grid: Grid, title: str, job: ImportJob) -> None:
    """One sheet of a workbook."""
    records = [(row[0].line, list(map(_typed, row))) for row in grid]
    if not _read_if_own(records, job):
        headings = (label_of(job.stem), title) if title else (label_of(job.stem),)
        read_grid(grid, Surroundings(grid[0][0].line, headings), job, lists=True)


def _typed(cell: Cell) -> str:
    """A cell as CSV would hold it, with its secret as a comment."""
    lines = (
        each if isinstance(each, str) else "\n\n" if each == PARAGRAPH else "\n"
        for each in cell.shown
    )
    secret = re.sub(r"-->|\|\||%%|!<", lambda mark: " ".join(mark[0]), words_of(cell.secret))
    return "".join(lines) + (f" <!-- {secret} -->" if secret else "")


def _read_if_own(records: list[_Record], job: ImportJob) -> bool:
    for place, (_, cells) in enumerate(records[:10]):
        header = [cell.strip().lower() for cell in cells]
        if {"table", "dice", "min", "max"} <= set(header):
            _read_own([cell.strip() for cell in cells], records[place + 1 :], job)
            return True
    return False


def _check_widths(records: list[_Record], job: ImportJob) -> None:
    width = 0
    for line, cells in records:
        if keys.is_roll_heading(cells[0].strip()):
            width = len(cells)
        elif width > 1 and any(cell.strip() for cell in cells[width:]):
            message = "this row has more cells than the header, and each is read as a column"
            job.changed(line, message, "If a comma is part of a cell, put the cell in quotes.")


def _delimiter(text: str) -> str:
    """The one that cuts the most of the first rows into the same number of cells."""

    def evenness(delimiter: str) -> tuple[int, int]:
        rows = list(islice(csv.reader(io.StringIO(text[:50_000]), delimiter=delimiter), 50))
        widths = [len(row) for row in rows if len(row) > 1]
        ranges = sum(bool(keys.bands_in(row[0])) for row in rows if len(row) > 1)
        even = max(map(widths.count, widths), default=0)
        return ranges, even if even * 2 > sum(map(any, rows)) or delimiter == "," else -1

    return max(",\t;|", key=lambda each: (*evenness(each), each != ","))


def _records(job: ImportJob) -> list[_Record]:
    """Each row that is not empty, with its line."""
    said = re.match(r"sep=(.)\n", job.text)
    text = job.text[said.end() - 1 :] if said else job.text
    records, line, count = [], 1, 0
    try:
        delimiter = said[1] if said else _delimiter(text)
        # Tab-separated text is often pasted with no quoting, so its quotes may be only quotes.
        quoted = delimiter != "\t" or not re.search(r'(?m)(^|\t)"[^"\t]*"[^"\t\n]', text)
        rows = csv.reader(
            io.StringIO(text),
            delimiter=delimiter,
            skipinitialspace=True,
            strict=True,
            quoting=csv.QUOTE_MINIMAL if quoted else csv.QUOTE_NONE,
        )
        for cells in rows:
            if any(cell.strip() for cell in cells):
                records.append((line, cells))
            line = rows.line_num + 1
            count += len(cells)
            check_cells(count, job.at(line))
    except (csv.Error, ValueError) as error:
        hint = 'A cell that starts with " must end with one, and a " inside it is written "".'
        raise job.refusal(line, f"this row cannot be read: {error}", hint) from None
    return records


def _read_own(typed: list[str], records: list[_Record], job: ImportJob) -> None:
    header = [each.lower() for each in typed]
    rows = []
    for line, cells in records:
        if any(cell.strip() for cell in cells[len(header) :]):
            message = f"this row has {len(cells)} cells, and the header has {len(header)}"
            raise job.refusal(line, message, "Put quotes around a cell that holds a comma.")
        if [cell.strip().lower() for cell in cells] != header:
            row: dict[str, str] = {}
            for key, cell in zip(header, cells, strict=False):
                words = re.sub(r"^'(?=[=+\-@'])", "", cell.strip())
                row[key] = "\n\n".join(filter(None, [row.get(key), words]))
            rows.append((line, row))
    for (title, dice), run in groupby(
        rows, lambda r: (r[1].get("table", ""), r[1].get("dice", ""))
    ):
        numbered = list(run)
        line, title = numbered[0][0], title or label_of(job.stem)
        found = [_row(row, at, job) for at, row in numbered]
        dice = dice or keys.implied_dice([row.band for row in found])
        if fault := keys.dice_fault(dice):
            job.skip(line, title, f"its dice `{dice}` cannot be read: {fault}", "Mend them.")
            continue
        table = FoundTable(title, job.at(line), dice, found)
        table.overlap = table.rows_overlap()
        _restore_columns(table, [row for _, row in numbered], typed)
        job.add(table)


def _restore_columns(table: FoundTable, rows: list[dict[str, str]], header: list[str]) -> None:
    """A table with columns is exported with them, and again with all of them as its `text`."""
    headings = [each for each in header if each.lower() not in (*_OWN, *_DETAILS, "warnings")]
    cells = [[row.get(each.lower(), "") for each in headings] for row in rows]
    said = (
        f"{heading}: {cell}" in row.get("text", "") and not parted(plain_text(cell))[1]
        for row, line in zip(rows, cells, strict=True)
        for heading, cell in zip(headings, line, strict=True)
        if cell
    )
    if headings and all(map(any, cells)) and all(said):
        is_plain = not any(row.name or row.warnings for row in table.rows)
        table.columns = tuple(headings) if is_plain else ()
        for found, row, line in zip(table.rows, rows, cells, strict=True):
            found.text = marked(plain_text(row["text"]))
            found.cells = tuple(map(plain_text, line))


def _other_cell(heading: str, text: Text) -> Text:
    label = "" if is_secret_label(heading) else label_of(heading)
    if is_secret_heading(heading):
        return as_secret(labelled(label, text))
    shown, secret = parted(text)
    return labelled(label, shown) + as_secret(secret)


def _row(row: dict[str, str], line: int, job: ImportJob) -> FoundRow:
    typed = [row.get("min", ""), row.get("max", "")]
    numbers = [re.fullmatch(r"(-?[0-9]{1,12})(?:[.,]0+)?", each) for each in typed]
    low, high = (int(number[1]) if number else None for number in numbers)
    unread = any(each and not number for each, number in zip(typed, numbers, strict=True))
    if unread or not any(typed) or (low is not None and high is not None and low > high):
        message = f"`{typed[0]}` to `{typed[1]}` is not a range"
        raise job.refusal(line, message, "Give `min` and `max` whole numbers, the lower first.")
    others = [key for key in row if key not in (*_OWN, *_DETAILS, "warnings")]
    more = (_other_cell(key, plain_text(row[key])) for key in others)
    return FoundRow(
        Band(low, high),
        joined([marked(plain_text(row.get("text", ""))), *more]),
        row.get("name", ""),
        {key: plain_text(row.get(key, "")) for key in _DETAILS},
        tuple(filter(None, map(str.strip, re.split("[,;\n]", row.get("warnings", ""))))),
    )
