"""All that a document says of its own, piece by piece, with where a reader would find each."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass

from dreadpress.document.context import Context
from dreadpress.document.items import body
from dreadpress.document.nodes import BLOCKS, Node, of_kind
from dreadpress.views.shapes.common import ItemView
from dreadpress.views.shapes.packs import PackView

Place = tuple[str, ...]


@dataclass(frozen=True)
class Statement:
    """`kind` is `text`, a `title`, a `name`, a `secret`, or the `file` of a picture."""

    place: Place
    text: str
    kind: str = "text"
    # The words in it that are blacked out for players.
    redacted: tuple[str, ...] = ()


def said_by(shown: ItemView | PackView, with_steps: bool = False) -> list[Statement]:
    said = body(shown, Context(with_steps=with_steps))
    return [Statement((), shown.title, "title"), *statements_in(said)]


def statements_in(
    tree: Iterable[Node], place: Place = (), kind: str = "text"
) -> Iterator[Statement]:
    for node in (each for each in tree if not each.derived):
        if node.kind == "picture":
            yield from (
                Statement(place, node.text, kind),
                Statement(place, node.get("file").name, "file"),
            )
            continue
        here = place if not node.text or place[-1:] == (node.text,) else (*place, node.text)
        here = place if node.has("rows") else here
        if node.kind in ("term", "blank"):
            yield Statement(here, node.text, "name")
        if any(each.kind in BLOCKS for each in node.children):
            is_secret = node.has("secret") and node.text
            yield from statements_in(node.children, here, "secret" if is_secret else kind)
        elif node.children and (node.kind != "title" or node.role):
            hidden = tuple(filter(None, (_words(n.children) for n in of_kind([node], "redacted"))))
            yield Statement(
                here,
                _words(node.children).strip(),
                "name" if node.kind == "title" else kind,
                hidden,
            )


def _words(tree: Iterable[Node]) -> str:
    return "".join(_spelt(each) for each in tree if not each.derived)


def _spelt(node: Node) -> str:
    if node.kind == "text":
        return node.text
    inner = _words(node.children)
    forms = {
        "break": "\n",
        "box": "",
        "strike": f"~~{inner}~~",
        "superscript": f"^{inner}",
        "redacted": f"[redacted: {inner}]" if inner else "[redacted]",
        "link": inner if inner == node.target else f"{inner} ({node.target})",
        "draw": f"[roll on {node.text}]",
    }
    return forms.get(node.kind, node.text or inner)
