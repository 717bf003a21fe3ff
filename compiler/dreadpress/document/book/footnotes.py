"""Links each footnote's marks to it, and it back to the first of them."""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from itertools import count

from dreadpress.document.nodes import BLOCKS, Node, Nodes, nodes, walk


def with_linked_notes(tree: Iterable[Node]) -> Nodes:
    """A mark becomes a link in the role `noteref`, and its note a group in the role `footnote`."""
    return _Linker().linked(tuple(tree))


class _Linker:
    def __init__(self) -> None:
        self._numbers = count(1)
        self._cited: set[str] = set()

    def linked(self, tree: Nodes) -> Nodes:
        """Each text counts its notes from 1, and they follow it. So the innermost go first."""
        done: list[Node] = []
        start = 0
        for node in tree:
            if node.kind in BLOCKS:
                node = node.holding(self.linked(node.children))
            done.append(node)
            if node.has("footnotes"):
                done[start:] = self._text(done[start:])
                start = len(done)
        return tuple(done)

    def _text(self, text: list[Node]) -> Nodes:
        """A text, whose last block holds its notes."""
        labels = dict.fromkeys(_label(each) for each in walk(text) if _is(each, "mark"))
        anchors = {label: f"note.{next(self._numbers)}" for label in labels}
        *body, notes = (self._marked(each, anchors) for each in text)
        return nodes(body, replace(notes, children=tuple(_notes(notes.children, anchors))))

    def _marked(self, node: Node, anchors: dict[str, str]) -> Node:
        if not _is(node, "mark"):
            return replace(node, children=tuple(self._marked(e, anchors) for e in node.children))
        target = anchors[_label(node)]
        anchor = "" if target in self._cited else f"{target}.mark"
        self._cited.add(target)
        link = Node("see", text=_label(node), role="noteref", anchor=anchor, target=target)
        return Node("superscript", (link,))


def _notes(body: Nodes, anchors: dict[str, str]) -> Iterator[Node]:
    """One that nothing calls for is left as plain text, since a reader may hide notes."""
    heads = [n for n, each in enumerate(body) if each.children and _is(each.children[0], "note")]
    for start, end in zip(heads, [*heads[1:], len(body)], strict=True):
        first, *rest = body[start:end]
        label = _label(first.children[0])
        if label not in anchors:
            yield from body[start:end]
            continue
        back = Node("see", text=label, role="backlink", target=f"{anchors[label]}.mark")
        first = replace(first, children=(Node("superscript", (back,)), *first.children[1:]))
        yield Node("group", (first, *rest), role="footnote", anchor=anchors[label])


def _is(node: Node, part: str) -> bool:
    return node.kind == "superscript" and node.target == part


def _label(number: Node) -> str:
    return number.children[0].text
