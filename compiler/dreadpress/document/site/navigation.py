"""The places on a page of the site: their anchors, their names, and the page's contents."""

from collections.abc import Iterable, Iterator
from itertools import count

from dreadpress.document.nodes import (
    BLOCKS,
    Content,
    Node,
    Nodes,
    bullets,
    item,
    name_of,
    nodes,
)

# A page with fewer places than this needs no contents.
_FEW = 3


def anchored(tree: Iterable[Node]) -> Nodes:
    """The tree, with an anchor on each thing that has a name, so that a link can land on it."""
    numbers = count(1)

    def visit(node: Node) -> Node:
        if node.kind not in BLOCKS or node.kind == "paragraph":
            return node
        needs_one = name_of(node) and not (node.anchor or node.has("name"))
        anchor = f"at-{next(numbers)}" if needs_one else node.anchor
        return node.holding(tuple(map(visit, node.children)), anchor)

    return tuple(map(visit, tree))


def page_contents(page: Node) -> Content:
    """Links to the page's sections, and to those inside them."""
    listed = nodes(_lines(page.children, depth=1))
    many = len(listed) >= _FEW or any(line.children[1:] for line in listed)
    return bullets(listed) if many else None


def _lines(tree: Iterable[Node], depth: int) -> Iterator[Content]:
    """The writer's own sections are listed however deep they go."""
    for node in tree:
        if not (node.kind == "section" and node.anchor and (name := name_of(node))):
            yield from _lines(node.children, depth) if node.kind in BLOCKS else ()
        elif depth <= 2 or node.has("own"):
            link = Node("see", text=name, target=node.anchor, data={"on_page": True})
            yield item(link, bullets(_lines(node.children, depth + 1)))
