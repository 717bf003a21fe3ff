"""Cuts an Excel workbook down to its cells, and measures it, before openpyxl reads it.

openpyxl makes an object of everything, and a cell for each place in a range that is named.
"""

from posixpath import basename, normpath
from xml.etree.ElementTree import Element, SubElement, tostring

from openpyxl.utils import range_boundaries

from dreadpress import limits
from dreadpress.importers.office_package import Parts, damaged, is_xml, tree_of
from dreadpress.importers.sizes import check_cells, check_limit, check_rows

UNSOLVED = "#UNSOLVED"  # the error that is given to a formula with no saved result

_X = "{http://schemas.openxmlformats.org/spreadsheetml/2006/main}"
_LINKS = "{http://schemas.openxmlformats.org/package/2006/relationships}Relationships"
_LINK_ID = "{http://schemas.openxmlformats.org/officeDocument/2006/relationships}id"
_KEPT = {
    f"{_X}workbook": (f"{_X}workbookPr", f"{_X}sheets"),
    f"{_X}worksheet": (f"{_X}cols", f"{_X}sheetData", f"{_X}mergeCells"),
}
_STYLING = (f"{_X}styleSheet", f"{_X}comments", f"{_X}cols", f"{_X}mergeCells")
_RANGED = (f"{_X}mergeCell", f"{_X}hyperlink", f"{_X}comment")
_LAST_COLUMN, _LAST_ROW = 16_384, 1_048_576


def prepared(parts: Parts) -> Parts:
    trees = {name: tree_of(part) for name, part in parts.items() if is_xml(name)}
    cut = {name: tree for name, tree in trees.items() if tree.tag in (*_KEPT, _LINKS)}
    for tree in cut.values():
        tree[:] = [each for each in tree if _is_read(each, tree)]
        for rows in tree.findall(f"{_X}sheetData"):
            _prepare_rows(rows)
    _check_links(list(cut.values()))

    def every(*tags: str) -> list[Element]:
        return [each for tree in trees.values() for tag in tags for each in tree.iter(tag)]

    check_cells(len(every(f"{_X}c")))
    styles = sum(len(list(each.iter())) for each in every(*_STYLING))
    check_limit(styles, limits.WORKBOOK_STYLES, "parts of styles, comments and merged ranges")
    check_cells(sum(_area(each.get("ref", "")) for each in every(*_RANGED)))
    return parts | {name: tostring(tree) for name, tree in cut.items()}


def _is_read(element: Element, root: Element) -> bool:
    if root.tag == _LINKS:
        return element.get("Type", "").lower().endswith(("sheet", "/comments"))
    return element.tag in _KEPT[root.tag]


def _prepare_rows(rows: Element) -> None:
    """Those with no cells are dropped, and the rest keep their numbers."""
    kept, number, filled = [], 0, 0
    for row in rows:
        number = int(row.get("r", number + 1))
        if len(row):
            row.set("r", str(number))
            _prepare_row(row)
        if len(row):
            kept.append(row)
            filled += any(
                cell.findtext(f"{_X}v") or cell.find(f"{_X}is") is not None for cell in row
            )
            check_rows(filled - 1)
    rows[:] = kept


def _prepare_row(row: Element) -> None:
    if all(cell.get("r") for cell in row):  # or else an empty one holds a place
        row[:] = [cell for cell in row if len(cell)]
    for cell in row:
        has_formula = cell.find(f"{_X}f") is not None
        if has_formula and cell.get("t", "n") == "n" and not cell.findtext(f"{_X}v"):
            cell.set("t", "e")
            cell[:] = []
            SubElement(cell, f"{_X}v").text = UNSOLVED


def _check_links(trees: list[Element]) -> None:
    """A part would be read again for each link to it."""
    links: list[object] = [each.get(_LINK_ID) for tree in trees for each in tree.iter(f"{_X}sheet")]
    links = list(filter(None, links))
    links += [
        (basename(each.get("Type", "")), basename(normpath(each.get("Target", ""))))
        for tree in trees
        if tree.tag == _LINKS
        for each in tree
    ]
    if len(set(links)) < len(links):
        raise damaged()


def _area(cells: str) -> int:
    """Of a range such as `A1:B2`, or of whole columns or rows."""
    left, top, right, bottom = range_boundaries(cells)
    across, down = (right or _LAST_COLUMN) - (left or 1), (bottom or _LAST_ROW) - (top or 1)
    return (abs(across) + 1) * (abs(down) + 1)
