"""Reads the cells of an OpenDocument spreadsheet."""

import re
from collections.abc import Iterator
from xml.etree.ElementTree import Element

from dreadpress.importers.office_package import Parts, damaged, tree_of
from dreadpress.importers.sheets.workbooks import BookSize, Sheet, SheetCell

_OFFICE, _STYLE, _TABLE, _TEXT = (
    f"{{urn:oasis:names:tc:opendocument:xmlns:{each}:1.0}}"
    for each in ("office", "style", "table", "text")
)
_BLANKS = {f"{_TEXT}s": " ", f"{_TEXT}tab": "\t", f"{_TEXT}line-break": "\n"}
_LONGEST_BLANK = 100


def read_sheets(parts: Parts) -> list[Sheet]:
    content, styles = (tree_of(parts.get(name, b"")) for name in ("content.xml", "styles.xml"))
    if (body := content.find(f"{_OFFICE}body/{_OFFICE}spreadsheet")) is None:
        raise damaged()
    hiding = {
        style.get(f"{_STYLE}name")
        for tree in (content, styles)
        for style in tree.iter(f"{_STYLE}style")
        if any(each.get(f"{_TABLE}display") == "false" for each in style)
    }
    size = BookSize()
    return [_sheet(table, hiding, size) for table in _children(body, "table")]


def _name(node: Element) -> str:
    return node.tag.rpartition("}")[2]


def _children(node: Element, *names: str) -> list[Element]:
    return [each for each in node if _name(each) in names]


def _lines(node: Element, kind: str, is_folded: bool = False) -> Iterator[tuple[Element, bool]]:
    """Each row or column, in whatever group, and whether it is hidden."""
    own = f"table-{kind}"
    for each in _children(node, own, f"{own}s", f"{own}-group", f"table-header-{kind}s"):
        if _name(each) == own:
            yield each, is_folded or each.get(f"{_TABLE}visibility") in ("collapse", "filter")
        else:
            yield from _lines(each, kind, is_folded or each.get(f"{_TABLE}display") == "false")


def _count(node: Element, attribute: str) -> int:
    if not re.fullmatch("[0-9]{1,18}", typed := node.get(attribute) or "1"):
        raise damaged()
    return max(1, int(typed))


def _text(node: Element) -> str:
    if blank := _BLANKS.get(node.tag):
        return blank * min(_count(node, f"{_TEXT}c"), _LONGEST_BLANK)
    return (node.text or "") + "".join(_text(each) + (each.tail or "") for each in node)


def _words(node: Element) -> str:
    return "\n".join(map(_text, _children(node, "p", "h", "list"))).strip()


def _cell(node: Element) -> SheetCell:
    comment = "\n".join(map(_words, _children(node, "annotation")))
    day = node.get(f"{_OFFICE}date-value", "")[:10]
    return SheetCell(day or _words(node) or node.get(f"{_OFFICE}value", ""), comment)


def _sheet(table: Element, hiding: set[str | None], size: BookSize) -> Sheet:
    name, style = table.get(f"{_TABLE}name"), table.get(f"{_TABLE}style-name")
    sheet, column, row = Sheet(name or "Sheet1", style in hiding, size), 1, 1
    for node, is_hidden in _lines(table, "column"):
        columns = range(column, column := column + _count(node, f"{_TABLE}number-columns-repeated"))
        if is_hidden:
            sheet.hidden_columns.append(columns)
    for line, is_hidden in _lines(table, "row"):
        rows = range(row, row := row + _count(line, f"{_TABLE}number-rows-repeated"))
        cells = list(_cells(line))
        for columns, cell, spanned in cells:
            sheet.fill(rows, columns, cell)
            sheet.merge(rows[0], columns[0], spanned)
        if is_hidden and cells:
            sheet.hidden_rows.update(rows)
    return sheet


def _cells(line: Element) -> Iterator[tuple[range, SheetCell, int]]:
    """Each that holds something, with its columns and the count of rows that it spans."""
    column = 1
    for node in _children(line, "table-cell", "covered-table-cell"):
        columns = range(column, column := column + _count(node, f"{_TABLE}number-columns-repeated"))
        if _name(node) == "table-cell" and (cell := _cell(node)) != SheetCell(""):
            yield columns, cell, _count(node, f"{_TABLE}number-rows-spanned")
