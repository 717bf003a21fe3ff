"""Takes out of a book what only paper needs, and puts in words what only a stylesheet says."""

from dataclasses import replace
from itertools import pairwise

from dreadpress.document.context import Context
from dreadpress.document.nodes import (
    BLOCKS,
    Content,
    Node,
    Nodes,
    blocks,
    field,
    nodes,
    paragraph,
    words_of,
)

# Contents for print are among these, since they cite pages.
_FURNITURE = {"notes", "marks", "fleuron", "contents"}
# These may hold only words.
_RUNS = ("paragraph", "span", "emphasis", "strong")


def reflowed(tree: Nodes, c: Context) -> Nodes:
    if not tree:
        return tree
    kept = (each for each in tree if _FURNITURE.isdisjoint(each.role.split()))
    made = nodes(_reflowed(e.holding(reflowed(e.children, c)), c) for e in kept)
    return nodes(made[:1], ((_gap(*pair), pair[1]) for pair in pairwise(made)))


def _gap(before: Node, after: Node) -> str:
    """What a margin or a change of type keeps apart on a page."""
    if before.kind == "box" and before.has("tick") and not after.text.startswith(" "):
        return " "
    return "— " if before.text == " " and after.kind == "span" and after.has("note") else ""


def _reflowed(node: Node, c: Context) -> Content:
    match node.kind:
        case "blank" | "field" if not node.children:
            return paragraph(Node("emphasis", nodes(node.text)))
        case "blank":
            return field(node.text, node.children)
        case "field" if node.has("figure"):
            return replace(node, role="stat")
        case "table" if node.has("cards"):
            return [cell.children for row in node.children for cell in row.children]
        case "panel":
            return replace(node, text=node.text or c.say("page.secret"))
        case "section" if not _is_titled(node):
            return replace(node, kind="group")
        case "section" if node.has("shared"):
            note = paragraph(Node("emphasis", nodes(c.say("page.css.shared"))), role="tags")
            return replace(node, children=nodes(node.children[0], note, node.children[1:]))
        case kind if kind in _RUNS and any(each.kind in BLOCKS for each in node.children):
            body = (each for each in blocks(node.children) if words_of([each]))
            return replace(node, kind="group", children=tuple(body))
    return node


def _is_titled(section: Node) -> bool:
    """A title may stand in a frame, but one in another section is that section's."""
    frames = (each for each in section.children if each.kind == "group")
    return any(each.kind == "title" for each in section.children) or any(map(_is_titled, frames))
