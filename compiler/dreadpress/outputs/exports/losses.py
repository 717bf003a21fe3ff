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
    "tracks": "cannot read a track, so it rolls as at the start of a game",
    "effects": "gives a row's effects as words, and does not carry them out",
    "rerolls": "leaves it to the GM to roll again",
}
# Which dice these are depends on the format.
SOME_DICE = "cannot roll some of the dice in a row's text"


def note_losses(table: TableView, request: Request, kept: Collection[str] = ()) -> None:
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
    forms = {
        "deck": table.deck,
        "roll_each": table.roll_each,
        "columns": table.columns,
        "again": any(row.again and row.again.dice for row in table.rows),
        "tracks": table.assumes,
        "effects": any(row.effect_trees for row in table.rows),
        "rerolls": any(row.again for row in table.rows),
    }
    used.update(key for key, is_used in forms.items() if is_used)
    for key, loss in _LOSSES.items():
        if key in used and key not in kept:
            request.lose(table, loss)


def _asked(nodes: Iterable[TextNode]) -> Iterator[str]:
    for node in nodes:
        yield from node.asks or ()
        yield from _asked(node.children)
