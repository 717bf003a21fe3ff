"""A Tracery grammar for each pack. Tracery has no weights, so likelier entries are repeated."""

import re
from bisect import bisect_right
from collections.abc import Iterator
from hashlib import sha256
from itertools import accumulate

from dreadpress.document.nodes import Node
from dreadpress.document.secrets import posted, withheld
from dreadpress.document.tables import row_body
from dreadpress.language.agreement import as_a_list
from dreadpress.outputs import File, Request
from dreadpress.outputs.exports.bundles import Bundle, about_line, bundles, credit_line
from dreadpress.outputs.exports.losses import SOME_DICE, note_losses
from dreadpress.outputs.exports.shares import shares, weights_of
from dreadpress.outputs.json_files import indented_json
from dreadpress.views.shapes.packs import Edition
from dreadpress.views.shapes.tables import AgainView, RowView, TableView
from dreadpress.writers.plain import PlainWriter

_LONGEST_LIST = 400


def files(edition: Edition, request: Request) -> Iterator[File]:
    for bundle in (each for each in bundles(edition, request) if each.tables):
        data = indented_json(_Grammar(bundle, request).rules)
        yield File(f"{bundle.pack.id}.json", data, bundle.pack.id, bundle.holds)


def _words(text: str) -> str:
    return re.sub(r"[\\#\[\]]", r"\\\g<0>", text)


class _Grammar:
    """A table's symbol is its id. Symbols of our own have a `~`, which no id has."""

    def __init__(self, bundle: Bundle, request: Request) -> None:
        self.request, self.c = request, bundle.context
        self.tables = {table.id: table for table in bundle.tables}
        self.rules = {
            "origin": [f"#{table.id}#" for table in bundle.tables],
            "credits": [_words(" ".join(map(credit_line, bundle.packs)))],
        }
        for table in bundle.tables:
            note_losses(table, request, kept=("roll_each", "columns", "times", "column", "rerolls"))
            if table.roll_each:
                cells = (
                    _words(name + self.c.say("mark.colon")) + self._column(table, place)
                    for place, name in enumerate(table.columns)
                )
                self.rules[table.id] = [_words(self.c.say("mark.semicolon")).join(cells)]
            self._table(table.id, table, None)
            self.rules[f"{table.id}~about"] = [_words(about_line(table, self.c))]

    def _column(self, table: TableView, place: int) -> str:
        return self._table(f"{table.id}~column-{place}", table, None, place)

    def _draw(self, node: Node) -> str:
        asks = node.get("asks") or {}
        one = f"#{node.target}#"
        if "column" in asks:
            one = self._column(self.tables[node.target], asks["column"])
        if "times" not in asks:
            return one
        chances = node.get("odds")()
        symbol = f"{one.strip('#')}~times-{sha256(repr(chances).encode()).hexdigest()[:8]}"
        none = self.c.say("script.no_results")
        lists = [as_a_list([one] * times, self.c.say) or none for times in chances]
        self._weigh(symbol, lists, weights_of(chances.values()))
        return f"#{symbol}#"

    def _table(
        self, symbol: str, table: TableView, again: AgainView | None, column: int | None = None
    ) -> str:
        if symbol not in self.rules:
            self.rules[symbol] = []  # its rows may lead back to it
            faces = shares(table, again)
            texts = [" ".join(self._row(table, row, column) for row in each.rows) for each in faces]
            self._weigh(symbol, texts, [each.weight for each in faces])
        return f"#{symbol}#"

    def _row(self, table: TableView, row: RowView, column: int | None) -> str:
        def tag(node: Node) -> str:
            if node.kind == "draw":
                return self._draw(node)
            if node.kind == "dice" and (symbol := self._dice(node)):
                return symbol
            if node.kind == "dice":
                self.request.lose(table, SOME_DICE)
            return _words(node.text)

        blocks = row_body(row, self.c, again=False)
        line = PlainWriter(self.c.say, tag, _words).write
        if withheld(blocks):  # in a symbol that no other leads to
            self.rules[f"{table.id}~secret-{row.id}"] = [line(blocks)]
        if column is not None and row.cells:
            blocks = self.c.prose(row.cells[column])
        text = line(posted(blocks))
        if "\\\\" in text:
            self.request.lose(table, "may drop a backslash")
        if not row.again:
            return text
        if row.again.distinct and row.again.times > 1:
            self.request.lose(table, "cannot rule out repeats when it rolls again")
        symbol = f"{table.id}~again-{row.min}" + ("" if column is None else f"-{column}")
        reroll = self._table(symbol, table, row.again, column)
        rerolls = [reroll] * (1 if row.again.dice else row.again.times)
        return " ".join(filter(None, [text, *rerolls]))

    def _dice(self, node: Node) -> str | None:
        plain = re.fullmatch(r"[\w+-]+", node.text, re.ASCII)
        name = node.text if plain else sha256(repr(node.get("dice")).encode()).hexdigest()[:8]
        symbol = f"dice~{name}"
        if symbol not in self.rules:
            if not (chances := node.get("odds")()):
                return None
            self._weigh(symbol, list(map(str, chances)), weights_of(chances.values()))
        return f"#{symbol}#"

    def _weigh(self, symbol: str, texts: list[str], weights: list[int]) -> None:
        ends = list(accumulate(weights))

        def choices(start: int, size: int) -> list[str]:
            """Too many faces to list are split into equal parts, which keeps the odds exact."""
            factors = (n for n in range(_LONGEST_LIST // 10, 1, -1) if size % n == 0)
            step = size // next(factors, size) if size > max(_LONGEST_LIST, len(texts)) else 1
            return [part(first, step) for first in range(start, start + size, step)]

        def part(start: int, size: int) -> str:
            place = bisect_right(ends, start)
            if start + size <= ends[place]:
                return texts[place]
            name = f"{symbol}~{start}-{size}"
            self.rules[name] = choices(start, size)
            return f"#{name}#"

        self.rules[symbol] = choices(0, ends[-1])
