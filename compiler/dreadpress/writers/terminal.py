"""A document as indented lines, with its labels in bold."""

from collections.abc import Iterable, Iterator, Sequence

import click

from dreadpress.document.nodes import BLOCKS, Node, blocks
from dreadpress.labels import Labels
from dreadpress.writers.plain import PlainWriter, labelled, marked

_WIDTH = 96


class TerminalWriter(PlainWriter):
    def __init__(self, say: Labels) -> None:
        super().__init__(say, self._tag)

    def _tag(self, node: Node) -> str:
        if node.kind == "draw":
            return self.say("rules.unrolled", table=node.text)
        return self.say("page.picture", name=node.text) if node.kind == "picture" else node.text

    def spell(self, node: Node) -> str:
        if node.kind in ("strong", "title"):
            return click.style(self.write(node.children), bold=True)
        return "\n" if node.kind == "break" else super().spell(node)

    def screen(self, tree: Iterable[Node]) -> Iterator[str]:
        for node in tree:
            if node.kind == "group":
                yield from self.screen(node.children)
                continue
            yield ""
            for depth, text in self._lines([node], 0):
                for line in text.split("\n"):
                    yield click.wrap_text(line, _WIDTH, "  " * depth, "  " * depth + "  ")

    def _lines(self, tree: Iterable[Node], depth: int) -> Iterator[tuple[int, str]]:
        for node in tree:
            if node.kind == "title":
                yield depth - 1, self.spell(node)
            elif node.kind == "section":
                yield from self._lines(node.children, depth + 1 if node.text else depth)
            elif node.kind in ("field", "term", "panel"):
                yield from self._led("", labelled(node, self.say), depth)
            elif node.kind in ("bullets", "numbers"):
                for mark, each in marked(node):
                    yield from self._led(mark, each.children, depth)
            elif node.kind == "table":
                yield from self._table(node, depth)
            elif any(each.kind in BLOCKS for each in node.children):
                yield from self._lines(node.children, depth)
            else:
                yield depth, self.spell(node)

    def _led(self, lead: str, body: Sequence[Node], depth: int) -> Iterator[tuple[int, str]]:
        """The first line has the lead, and the rest are further in."""
        (_, first), *rest = list(self._lines(blocks(body), depth + 1)) or [(0, "")]
        yield from ((depth, lead + first), *rest)

    def _table(self, table: Node, depth: int) -> Iterator[tuple[int, str]]:
        """A line for each row: a range with its result, or else each value after its column."""
        if table.text:
            yield depth, click.style(table.text, bold=True)
        if table.has("grid"):
            for row in table.children:
                line = " | ".join(map(self.spell, row.children)).replace("\n", " ")
                yield depth + 1, click.style(line, bold=True) if row.has("head") else line
            return
        heads = [[*map(self.spell, row.children)] for row in table.children if row.has("head")]
        for row in table.children[len(heads) :]:
            first, *cells = row.children
            if first.has("roll"):
                lead = " ".join([self.spell(first), *(f"({self.spell(c)})" for c in cells[1:])])
                yield from self._led(click.style(lead, bold=True) + " ", cells[0].children, depth)
                continue
            named = []
            for n, cell in enumerate(cells, start=1):
                column = (f"{head[0]} {head[n]}," if heads[1:] else head[n] for head in heads)
                named.append(" ".join([*column, self.spell(cell)]))
            yield depth + 1, f"{self.spell(first)}: {('; ' if heads[1:] else ', ').join(named)}"
