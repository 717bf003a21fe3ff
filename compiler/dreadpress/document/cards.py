"""A table's rows as cards to cut out."""

from dreadpress.document.context import Context
from dreadpress.document.nodes import (
    Content,
    Node,
    cell,
    drawing,
    node,
    paragraph,
    row,
    section,
    title,
)
from dreadpress.document.tables import row_body
from dreadpress.views.shapes.tables import RowView, TableView


def cards(table: TableView, foot: Content, c: Context) -> Content:
    page = c.page
    across, width = int((page.width - 16) // 63), 63.0
    if page.large_print:
        across, width = (2, 94) if page.width > 200 else (1, page.width - 20)
    cells = [_card(table, each, c) for each in table.rows if not each.again]
    cells += [cell()] * (-len(cells) % across)
    rows = (row(cells[first : first + across]) for first in range(0, len(cells), across))
    grid = node("table", rows, role="cards", data={"width": f"{across * width:g}mm"})
    return section(c.say("page.cards_of", table=table.title), grid, foot, role="chapter deck")


def _card(table: TableView, shown: RowView, c: Context) -> Node:
    face = (
        paragraph(f"{table.title} · {shown.label}", role="kicker"),
        title(shown.name),
        drawing("fleuron", c.theme),
        row_body(shown, c, named=False),
    )
    marks = (Node("group", role=f"marks {edge}") for edge in ("top", "bottom"))
    return cell(marks, node("section", face, role="card"), role="cut", span=shown.span)
