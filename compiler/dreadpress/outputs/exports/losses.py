"""Reports the forms and rules of a table that a format has no way to say."""

from collections.abc import Collection, Iterable, Iterator

from dreadpress.outputs import Request
from dreadpress.views.shapes.common import TextNode
from dreadpress.views.shapes.tables import GmRowView, TableView

_LOSSES = {
    "deck": "has no `deck`, so a row may come up again before all have",
    "roll_each": "has no `roll_each`, so it gives a whole row for one roll",
    "columns": "has no `columns`, so it gives each cell after its heading",
    "again": "cannot roll dice for the `times` of an `again`",
    "times": "rolls once for a draw that asks for several results",
    "different": "cannot rule out repeats in a draw that asks for different results",
    "with": "uses a table's own dice for a draw that asks for others",
    "column": "gives a whole row for a draw that asks for one column",
    "same": "cannot recall a result for `<same>`, so it names the table",
    "row": "links to a whole table, and not to one row of it",
}


def note_forms(table: TableView, request: Request, kept: Collection[str] = ()) -> None:
    """Report each form that the table uses, but for those that this format has `kept`."""
    texts = [
        text
        for row in table.rows
        for text in (
            row.text,
            row.effects,
            *(detail.lines[0] for detail in row.details),
            *([row.secret] if isinstance(row, GmRowView) else []),
        )
    ]
    used = {key for text in texts for key in _asked(text.nodes)}
    used |= {key for key in ("deck", "roll_each", "columns") if getattr(table, key)}
    used |= {"again" for row in table.rows if row.again and row.again.dice}
    for key, loss in _LOSSES.items():
        if key in used and key not in kept:
            request.lose(table, loss)


def _asked(nodes: Iterable[TextNode]) -> Iterator[str]:
    for node in nodes:
        yield from node.asks or ()
        yield from _asked(node.children)


def note_rules(table: TableView, request: Request, kept: Collection[str] = ()) -> None:
    note_forms(table, request, kept)
    if table.assumes:
        request.lose(table, "cannot read a track, so it rolls as at the start of a game")
    if any(row.effect_trees for row in table.rows):
        request.lose(table, "gives a row's effects as words, and does not carry them out")
