"""Random tables."""

from dataclasses import replace
from itertools import zip_longest

from dreadpress.document.content_warnings import warnings
from dreadpress.document.context import Context
from dreadpress.document.nodes import (
    Content,
    Node,
    Nodes,
    blocks,
    cell,
    field,
    group,
    node,
    nodes,
    paragraph,
    roles,
    row,
    section,
    term,
    title,
)
from dreadpress.document.secrets import secret
from dreadpress.views.shapes.common import Text
from dreadpress.views.shapes.tables import GmRowView, RowView, TableView

# Dice that are longer than this do not fit above the column of ranges.
_SHORT_DICE = 7
_FACES_LINE = 8


def row_body(shown: RowView, c: Context, named: bool = True, again: bool = True) -> Nodes:
    """All that a row says. A format may have its own place for the name, or for `again`."""
    return blocks(
        term(shown.name if named else "", c.prose(shown.text), role="name"),
        paragraph(shown.again.words, role="again") if shown.again and again else None,
        group("effects", c.prose(shown.effects)),
        (field(each.label, c.prose(each.lines[0])) for each in shown.details),
        secret(shown.secret, shown.id, c) if isinstance(shown, GmRowView) else None,
    )


def table_intro(table: TableView, c: Context) -> Nodes:
    return blocks(c.prose(table.text), warnings(table, c))


def table_body(table: TableView, c: Context) -> Content:
    with_odds = c.medium not in ("print", "ebook") or not table.even
    rows = [
        _row(each, len(table.columns) if c.designed else 0, with_odds, c) for each in table.rows
    ]
    if c.medium == "site":
        pairs = zip(rows, table.rows, strict=True)
        rows = [replace(line, anchor=row_anchor(table.id, each.id)) for line, each in pairs]
    if c.medium == "print" and _is_narrow(table):
        grid = _folded(_head(table, with_odds, c), rows)
    elif c.designed:
        grid = node(
            "table", _head(table, with_odds, c), rows, role="rows", data={"table": table.id}
        )
    else:
        grid = section(c.say("page.roll_dice", dice=table.dice), node("table", rows), role="rows")
    assumes = table.assumes and with_odds and c.say("page.odds_are_for", tracks=table.assumes)
    return (
        group("intro", table_intro(table, c)),
        grid,
        paragraph(c.say("page.overlap"), role="note") if table.overlap else None,
        paragraph(c.say("page.roll_each"), role="note") if table.roll_each else None,
        paragraph(c.say("page.deck"), role="note") if table.deck else None,
        paragraph(assumes or "", role="note", derived=True),
    )


def row_anchor(table_id: str, row_id: str) -> str:
    return f"{table_id}#row.{row_id}"


def _is_short(table: TableView) -> bool:
    """Whether it is kept on one page."""
    lines = len(table.rows) / 2 if _is_narrow(table) else len(table.rows)
    letters = sum(len(each.text.plain) for each in table.rows) + 60 * lines
    return letters < (1100 if table.home else 1700)


def _is_narrow(table: TableView) -> bool:
    """Whether it is a scenario's list of a word or two, which is set as two halves side by side."""
    return (
        bool(table.home)
        and table.even
        and not table.columns
        and 10 <= len(table.rows) <= 60
        and all(len(each.text.plain) < 23 and _is_bare(each) for each in table.rows)
    )


def _is_bare(shown: RowView) -> bool:
    has_secret = isinstance(shown, GmRowView) and shown.secret
    return not (shown.name or shown.again or shown.effects or shown.details or has_secret)


def _folded(head: Node, rows: list[Node]) -> Node | None:
    half = (len(rows) + 1) // 2
    pairs = zip_longest(rows[:half], rows[half:], fillvalue=row(cell(), cell()))
    lines = (replace(left, children=left.children + right.children) for left, right in pairs)
    return node("table", replace(head, children=head.children * 2), lines, role="rows")


def _head(table: TableView, with_odds: bool, c: Context) -> Node:
    fits = len(table.dice) <= _SHORT_DICE
    head = table.dice if fits else c.say("page.roll")
    # One that runs over a page says there which it is.
    name = (
        c.say("page.result")
        if c.reflows or (table.home and (_is_short(table) or _is_narrow(table)))
        else table.title
    )
    letters = max(len(each) for each in (head, *(each.label for each in table.rows)))
    first, *others = table.columns or (name,)
    if any(each.ranges[1:] for each in table.rows):  # a list of faces can wrap
        letters = min(letters, max(len(head), _FACES_LINE))
    return row(
        cell(head, role="roll", data={"width": f"{0.6 * letters + 0.7:.1f}em"}),
        cell(first if fits else c.say.headed(first, table.dice)),
        map(cell, others),
        cell(c.say("page.odds"), role="odds") if with_odds else None,
        role="head",
    )


def _cells(shown: RowView, columns: int, c: Context) -> list[Node]:
    """A row's name opens its first cell, and whatever else it says closes its last."""
    if not (columns and shown.cells):
        return [cell(row_body(shown, c), data={"colspan": columns} if columns > 1 else {})]
    texts: list[Content] = [c.prose(each) for each in shown.cells]
    texts[0] = term(shown.name, texts[0], role="name")
    texts[-1] = (texts[-1], row_body(replace(shown, text=Text()), c, named=False))
    return [cell(blocks(each)) for each in texts]


def _row(shown: RowView, columns: int, with_odds: bool, c: Context) -> Node:
    return row(
        cell(shown.label, role=roles("roll head", faces=bool(shown.ranges[1:])), derived=True),
        _cells(shown, columns, c),
        cell(c.say.percent(shown.probability), role="odds", derived=True) if with_odds else None,
        text=row_name(shown, c),
        role=roles(long=len(shown.text.plain) > 600),
        data={"row": shown.id},
        span=shown.span,
    )


def row_name(shown: RowView, c: Context) -> str:
    return shown.name or c.say("page.row", range=shown.label)


def titled_table(table: TableView, c: Context) -> Node:
    content = nodes(title(table.title), blocks(table_body(table, c)))
    role = roles("table", short=_is_short(table))
    return Node("section", content, table.title, role, table.id, span=table.span)
