"""Reads the cells of the HTML tables in a document, with their spans spread out."""

import re
from html import escape

from dreadpress.importers.grids.cells import Cell
from dreadpress.importers.grids.layouts import Grid
from dreadpress.importers.markup import HtmlReader, read_html
from dreadpress.importers.sizes import check_cells

_WIDEST_SPAN = 100


class _Tables(HtmlReader):
    def __init__(self, line: int, page: str) -> None:
        super().__init__()
        self.first_line, self.page = line, page
        self.grids: list[Grid] = []
        self.hanging: dict[int, tuple[int, Cell]] = {}  # by column: rows left, and the cell
        self.cell: list[str] | None = None
        self.spans = (1, 1)
        self.cells = 0

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        if tag == "table":
            self._end_row()
            self.grids.append([])
            self.hanging = {}
        elif self.grids and tag in ("tr", "caption", "td", "th"):
            if tag in ("tr", "caption") or not self.grids[-1]:
                self._end_row()
                self.grids[-1].append([])
            self._end_cell()
            self.cell = None if tag == "tr" else []
            self.spans = (_span(dict(attrs).get("rowspan")), _span(dict(attrs).get("colspan")))
        elif self.cell is not None:
            self.cell.append(self.get_starttag_text() or "")

    def handle_endtag(self, tag: str) -> None:
        if tag in ("td", "th", "caption"):
            self._end_cell()
        elif tag in ("tr", "table"):
            self._end_row()
        elif self.cell is not None:
            self.cell.append(f"</{tag}>")

    def handle_data(self, data: str) -> None:
        if self.cell is not None:
            self.cell.append(escape(data))

    def handle_comment(self, data: str) -> None:
        if self.cell is not None:
            self.cell.append(f"<!--{data}-->")

    def close(self) -> None:
        super().close()
        self._end_row()

    def _fill(self, row: list[Cell]) -> None:
        """A result that spans rows is repeated in each. A range is not, so its row runs on."""
        while len(row) in self.hanging:
            left, cell = self.hanging.pop(len(row))
            if left > 1:
                self.hanging[len(row)] = (left - 1, cell)
            self._put(Cell((), cell.line) if cell.bands and not row else cell, row)

    def _put(self, cell: Cell, row: list[Cell]) -> None:
        self.cells += 1
        check_cells(self.cells)
        row.append(cell)

    def _end_cell(self) -> None:
        if self.cell is None:
            return
        row, line = self.grids[-1][-1], self.first_line + self.getpos()[0] - 1
        self._fill(row)
        cell = Cell(read_html("".join(self.cell), page=self.page), line)
        for each in (cell, *[Cell((), line)] * (self.spans[1] - 1)):
            if self.spans[0] > 1:
                self.hanging[len(row)] = (self.spans[0] - 1, each)
            self._put(each, row)
        self.cell = None

    def _end_row(self) -> None:
        self._end_cell()
        if self.grids and self.grids[-1] and self.grids[-1][-1]:
            self._fill(self.grids[-1][-1])


def _span(value: str | None) -> int:
    return min(int(value), _WIDEST_SPAN) if value and re.fullmatch(r"[1-9][0-9]{0,5}", value) else 1


def html_grids(html: str, line: int, page: str) -> list[Grid]:
    reader = _Tables(line, page)
    reader.read(html)
    return [[row for row in grid if row] for grid in reader.grids]
