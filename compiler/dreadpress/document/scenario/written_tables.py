"""Prints each table that is written in a scenario where it is first drawn."""

from collections.abc import Iterable

from dreadpress.document.context import Context
from dreadpress.document.nodes import (
    Node,
    Nodes,
    of_kind,
)
from dreadpress.document.tables import (
    titled_table,
)
from dreadpress.views.shapes.common import ItemView
from dreadpress.views.shapes.tables import TableView


def written_tables(scenario: ItemView, c: Context) -> dict[str, TableView]:
    """Those that are written in a scenario, and so stand on its pages."""
    found = c.edition.written_in(scenario.id) if c.medium != "export" else []
    return {each.id: each for each in found}


def with_tables(body: Iterable[Node], waiting: dict[str, TableView], c: Context) -> Nodes:
    """The blocks, each followed by the tables that it is the first to draw on."""
    found: list[Node] = []
    for block in body:
        draws = of_kind([block], "draw") if waiting else []
        # In a book, a line that only points to a table is no use just above it.
        is_pointer = draws and block.children == (draws[0],) and draws[0].target in waiting
        if not (is_pointer and c.medium in ("print", "ebook")):
            found.append(block)
        for draw in draws:
            found += _taken(draw.target, waiting, c) if draw.target in waiting else ()
    return tuple(found)


def undrawn(waiting: dict[str, TableView], c: Context) -> Nodes:
    found: list[Node] = []
    while waiting:
        found += _taken(next(iter(waiting)), waiting, c)
    return tuple(found)


def _taken(table_id: str, waiting: dict[str, TableView], c: Context) -> Nodes:
    """A table, and after it those that its rows draw on."""
    table = titled_table(waiting.pop(table_id), c)
    return with_tables([table], waiting, c)
