"""A whole book as GitHub renders Markdown, with links that work within the one file."""

import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from itertools import groupby
from textwrap import indent
from urllib.parse import quote

from dreadpress.document.nodes import BLOCKS, Node, nodes, of_kind, walk
from dreadpress.labels import Labels
from dreadpress.writers.html import html_id, web_address
from dreadpress.writers.markdown import MarkdownWriter, escaped
from dreadpress.writers.plain import PlainWriter

# GitHub finds addresses, emoji and maths once it has undone escapes. Only an element stops it.
_LIVE = re.compile(r"(?<=\S)@|:(?=//|(?:\\?[\w+-])+:)|(?<=www)\.|\\\$", re.IGNORECASE)
_STRESSES = {"emphasis": ("*", "em"), "strong": ("**", "strong"), "strike": ("~~", "s")}
_LEAVES = ("text", "see", "draw", "dice", "picture", "box")


def inert(words: str) -> str:
    return _LIVE.sub(lambda sign: f"<span>{sign[0][-1]}</span>", escaped(words))


class GithubWriter(MarkdownWriter):
    """`folder` is where the pictures of the `book` lie."""

    def __init__(self, say: Labels, book: Sequence[Node], folder: str) -> None:
        super().__init__(say, self._tag, inert, depth=0)
        self._folder = folder
        cited = {each.target for each in walk(book) if each.kind in ("see", "draw")}
        self._linked = cited & {each.anchor for each in walk(book) if each.anchor}
        # An anchor waits for the next words, since on a line of its own it would break a list.
        self._waiting: list[str] = []

    def write(self, tree: Iterable[Node]) -> str:
        spelt = [(n, text) for n in _merged(tree) if (text := self.spell(n))]
        pieces: list[str] = []
        for number, (node, text) in enumerate(spelt):
            if node.kind in _STRESSES:
                after = spelt[number + 1][1][0] if number + 1 < len(spelt) else ""
                text = _stressed(node.kind, text, pieces[-1][-1] if pieces else "", after)
            elif number and BLOCKS & {node.kind, spelt[number - 1][0].kind}:
                pieces.append(self.gap)
            pieces.append(text)
        return "".join(pieces)

    def spell(self, node: Node) -> str:
        if node.anchor in self._linked:
            self._waiting.append(node.anchor)
        if node.kind not in _LEAVES:
            return self._branch(node)
        anchors = "".join(f'<a id="{html_id(each)}"></a>' for each in self._waiting)
        self._waiting.clear()
        return anchors + ("☐" if node.kind == "box" else super().spell(node))

    def _branch(self, node: Node) -> str:
        match node.kind:
            case "emphasis" | "strong" | "strike":  # whose signs depend on their neighbours
                return self.write(node.children)
            case "title" | "heading":
                level = min(self.depth + 1 if node.kind == "heading" else self.depth, 6)
                return f"{'#' * level} {' '.join(self.write(node.children).split())}"
            case "panel":
                return indent(PlainWriter.spell(self, _unlabelled(node)), "> ", lambda _: True)
            case "item" if [each.kind for each in node.children] == ["paragraph", "bullets"]:
                return "\n".join(map(self.spell, node.children))
            case "verbatim":
                words = PlainWriter(self.say).write(node.children)
                fence = "```" + max(re.findall("`*", words), key=len)
                return f"{fence}\n{words}\n{fence}"
            case "cell":
                return self.write(map(_for_a_cell, node.children))
            case "table":
                caption = Node("paragraph", (Node("strong", nodes(node.text)),))
                return self.gap.join(filter(None, [self.spell(caption), self._table(node)]))
            case "code":
                return f"<code>{self.write(node.children)}</code>"
            case "link":
                return f"[{self.write(node.children)}](<{web_address(node.target)}>)"
            case "break":
                return "<br>"
        return super().spell(node)

    def _table(self, table: Node) -> str:
        def filled(row: Node) -> Node:
            spans = ((e, [Node("cell")] * ((e.get("colspan") or 1) - 1)) for e in row.children)
            return replace(row, children=nodes(spans))

        return super().spell(replace(table, text="", children=tuple(map(filled, table.children))))

    def _tag(self, node: Node) -> str:
        if node.kind == "picture":
            path = quote(self._folder + node.get("file").name)
            return f"![{escaped(' '.join(node.text.split()))}]({path})"
        if node.target in self._linked:
            return f"[{inert(node.text)}](#{html_id(node.target)})"
        return inert(node.text)


def _merged(tree: Iterable[Node]) -> Iterator[Node]:
    """Words that run together are escaped together."""
    for are_words, run in groupby(_flattened(tree), lambda each: each.kind == "text"):
        held = tuple(run)
        yield from nodes("".join(each.text for each in held)) if are_words else held


def _flattened(tree: Iterable[Node]) -> Iterator[Node]:
    for node in tree:
        yield from _flattened(node.children) if node.kind == "span" and not node.anchor else [node]


def _stressed(kind: str, inner: str, before: str, after: str) -> str:
    """With signs where they are sure to be read as such, and otherwise with an element."""

    def is_clear(inside: str, outside: str) -> bool:
        if inside.isspace() or {inside, outside} & {"*", "~"}:
            return False
        return inside.isalnum() or not outside.isalnum()

    sign, tag = _STRESSES[kind]
    if is_clear(inner[0], before) and is_clear(inner[-1], after):
        return f"{sign}{inner}{sign}"
    return f"<{tag}>{inner}</{tag}>"


def _unlabelled(panel: Node) -> Node:
    """Some need no label, and a sidebar's heading is no part of the book's outline."""
    if panel.has("sidebar") and of_kind(panel.children[:1], "heading"):
        return Node("group", (_for_a_cell(panel.children[0]), *panel.children[1:]))
    return replace(panel, kind="group") if panel.has("epigraph") else panel


def _for_a_cell(node: Node) -> Node:
    """A cell holds only lines of words."""
    children = tuple(map(_for_a_cell, node.children))
    match node.kind:
        case "heading" | "title":
            return Node("paragraph", (Node("strong", children),))
        case "table" | "quote":
            return Node("group", children)
        case "row":
            cells = ((" · " if n else "", each.children) for n, each in enumerate(children))
            return Node("paragraph", nodes(cells))
        case "panel":
            return replace(node, kind="field", children=children)
        case "verbatim":
            return Node("paragraph", children)
        case "divider":
            return Node("paragraph", nodes("* * *"))
    return node.holding(children)
