"""Sets a chapter in columns, and what is too wide for one across the page."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import groupby

from dreadpress.document.context import Context
from dreadpress.document.nodes import Content, Node, Nodes, blocks, group


def in_columns(content: Content, c: Context) -> Content:
    if c.reflows:
        return content
    runs = _runs(blocks(content))
    return [group("across" if is_wide else "columns", run) for is_wide, run in runs]


def _runs(tree: Nodes) -> list[tuple[bool, Nodes]]:
    """The nodes in order, as runs that are wide or not. Titles and captions stay with theirs."""
    pieces = [piece for each in tree for piece in _pieces(each)]
    if pieces[1:] and pieces[0][1].kind == "title":
        pieces[0] = pieces[1][0], pieces[0][1]
    for number, (_, each) in enumerate(pieces):
        if number and each.has("caption"):
            pieces[number] = pieces[number - 1][0], each
    runs = groupby(pieces, lambda piece: piece[0])
    return [(is_wide, tuple(each for _, each in run)) for is_wide, run in runs]


def _pieces(node: Node) -> Iterator[tuple[bool, Node]]:
    """A section is cut where something wide stands in it. Its first piece keeps its anchor."""
    if node.kind != "section" or node.has("wide") or not node.children:
        yield node.has("wide"), node
        return
    for number, (is_wide, run) in enumerate(_runs(node.children)):
        piece = replace(node, anchor="", role="") if number else node
        yield is_wide, replace(piece, children=run)
