"""The tree, and the functions that build it. What has nothing to say builds to None."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import replace
from itertools import groupby
from operator import is_
from typing import Any, TypeAlias

from dreadpress.diagnostics import Span
from dreadpress.immutable import immutable

# Each kind of block. Beside it is what its `text` or `target` is, if it has one.
BLOCKS = {
    "section",  # its name. It holds a `title`, which is as deep as the sections around it.
    "title",
    "group",
    "panel",  # its label
    "field",  # its label, which is run in to its first paragraph
    "term",  # a writer's name for something, which is run in too
    "paragraph",
    "heading",
    "quote",
    "verbatim",
    "divider",
    "bullets",
    "numbers",  # its first number
    "item",
    "table",  # its caption
    "row",  # its name
    "cell",  # its name
    "picture",  # its description, and its path
    "drawing",  # which one, of those in art/
    "blank",  # the label of lines to write on
    "control",  # which of the site's forms
}
# The other kinds stand within a line: text, span, emphasis, strong, code, strike, superscript,
# break, redacted, dice, and
#   link   an address on the web
#   see    its words, and an anchor
#   draw   the same, of a table to roll
#   pin    a place's key and its anchor, at a spot on the picture before it
#   box    what a tick box is for, and the anchor of that if it has one


@immutable(slots=True)
class Node:
    """`role` says what it is for, in one word or several, and so how it looks.

    A `derived` node says nothing of its own: it is worked out, or repeats what stands elsewhere.
    """

    kind: str
    children: tuple["Node", ...] = ()
    text: str = ""
    role: str = ""
    anchor: str = ""
    target: str = ""
    data: Mapping[str, Any] | None = None
    derived: bool = False
    span: Span | None = None

    def has(self, role: str) -> bool:
        return role in self.role and role in self.role.split()

    def get(self, key: str) -> Any:
        return self.data.get(key) if self.data else None

    def holding(self, children: tuple["Node", ...], anchor: str | None = None) -> "Node":
        """Itself if nothing changes, so that a pass over a tree copies only what it must."""
        anchor = self.anchor if anchor is None else anchor
        is_same = len(children) == len(self.children) and all(map(is_, children, self.children))
        if is_same and anchor == self.anchor:
            return self
        return replace(self, children=children, anchor=anchor)


Nodes = tuple[Node, ...]
Content: TypeAlias = "Node | str | Iterable[Content] | None"


def nodes(*content: Content) -> Nodes:
    found: list[Node] = []
    _gather(content, found)
    return tuple(found)


def _gather(content: Iterable[Content], found: list[Node]) -> None:
    for each in content:
        if isinstance(each, Node):
            found.append(each)
        elif each and isinstance(each, str):
            found.append(Node("text", (), each))
        elif each:
            _gather(each, found)


def blocks(*content: Content) -> Nodes:
    """The content, with each run of words made a paragraph."""
    found: list[Node] = []
    for are_blocks, run in groupby(nodes(*content), lambda each: each.kind in BLOCKS):
        held = tuple(run)
        found += held if are_blocks else [Node("paragraph", held)]
    return tuple(found)


def node(kind: str, *content: Content, **more: Any) -> Node | None:
    children = nodes(*content)
    return Node(kind, children, **more) if children else None


def roles(*always: str, **sometimes: object) -> str:
    """`roles("table", short=True)` is `table short`."""
    return " ".join([*always, *(k.replace("_", "-") for k, holds in sometimes.items() if holds)])


def paragraph(*content: Content, **more: Any) -> Node | None:
    return node("paragraph", *content, **more)


def group(role: str, *content: Content, **more: Any) -> Node | None:
    return node("group", blocks(*content), role=role, **more)


def title(*content: Content, **more: Any) -> Node | None:
    return node("title", *content, **more)


def section(name: str, *content: Content, **more: Any) -> Node | None:
    body = blocks(*content)
    return node("section", title(name), body, text=name, **more) if body else None


def field(label: str, *content: Content, role: str = "detail", **more: Any) -> Node | None:
    return node("field", blocks(*content), text=label, role=role, **more)


def panel(role: str, label: str, *content: Content, **more: Any) -> Node | None:
    return node("panel", blocks(*content), text=label, role=role, **more)


def term(name: str, *content: Content, **more: Any) -> Content:
    return Node("term", blocks(*content), name, **more) if name else content


def bullets(entries: Iterable[Content], **more: Any) -> Node | None:
    items = (e if isinstance(e, Node) and e.kind == "item" else item(e) for e in entries)
    return node("bullets", items, **more)


def item(*content: Content, **more: Any) -> Node | None:
    return node("item", blocks(*content), **more)


def row(*cells: Content, **more: Any) -> Node:
    return Node("row", nodes(*cells), **more)


def cell(*content: Content, **more: Any) -> Node:
    return Node("cell", nodes(*content), **more)


def see(words: str, target: str, role: str = "") -> Node:
    return Node("see", text=words, target=target, role=role)


def tick(name: str = "", target: str = "") -> Node:
    return Node("box", text=name, role="tick", target=target)


def drawing(name: str, *values: object, role: str = "") -> Node:
    return Node("drawing", text=name, role=role or name, data={"of": values}, derived=True)


def joined(parts: Iterable[Content], between: str) -> Nodes:
    filled = [each for part in parts if (each := nodes(part))]
    return nodes(filled[:1], ((between, each) for each in filled[1:]))


def run_in(lead: Content, body: Nodes) -> Nodes:
    """The blocks, with the lead at the start of their first paragraph."""
    if body and body[0].kind == "heading":
        return nodes(
            paragraph(lead, " ", node("strong", body[0].children), role="lead-in"), body[1:]
        )
    if body and body[0].kind == "paragraph" and not _opens_with_speaker(body[0]):
        return (replace(body[0], children=nodes(lead, " ", body[0].children)), *body[1:])
    return nodes(paragraph(lead, role=roles(lead_in=body)), body)


def _opens_with_speaker(said: Node) -> bool:
    return any(each.has("speaker") for each in said.children[:1])


def walk(tree: Iterable[Node]) -> Iterator[Node]:
    waiting = [*tree][::-1]
    while waiting:
        yield (each := waiting.pop())
        waiting += each.children[::-1]


def of_kind(tree: Iterable[Node], kind: str) -> list[Node]:
    return [each for each in walk(tree) if each.kind == kind]


def name_of(node: Node) -> str:
    """What a section, a term or a row is called. A section goes by its heading, number and all."""
    if node.kind == "section" and node.children and node.children[0].kind == "title":
        return words_of(node.children[:1])
    return node.text if node.kind in ("section", "term", "row") else ""


def words_of(tree: Iterable[Node]) -> str:
    """What a reader sees of some nodes, on one line."""
    return " ".join("".join(map(_spelt, tree)).split())


def _spelt(node: Node) -> str:
    if node.kind in ("text", "see", "draw", "dice"):
        return node.text
    inner = "".join(map(_spelt, node.children))
    if node.kind in ("field", "term"):
        return f" {node.text}: {inner} "
    if node.kind == "picture":
        return f" {node.text} "
    return f" {inner} " if node.kind in BLOCKS or node.kind == "break" else inner
