"""All that a document says of its own, piece by piece, with where a reader would find each."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass

from dreadpress.document.context import Context
from dreadpress.document.items import body
from dreadpress.document.nodes import BLOCKS, Node, of_kind
from dreadpress.labels import Labels, labels_for
from dreadpress.views.pack_shapes import PackView
from dreadpress.views.shapes import ItemView

Place = tuple[str, ...]


@dataclass(frozen=True)
class Statement:
    """`kind` is `text`, a `title`, a `name`, a `secret`, or the `file` of a picture."""

    place: Place
    text: str
    kind: str = "text"
    # The words in it that are blacked out for players.
    redacted: tuple[str, ...] = ()


def said_by(shown: ItemView | PackView, c: Context | None = None) -> list[Statement]:
    c = c or Context()
    return [Statement((), shown.title, "title"), *statements_in(body(shown, c), say=c.say)]


def statements_in(
    tree: Iterable[Node], place: Place = (), kind: str = "text", say: Labels | None = None
) -> Iterator[Statement]:
    say = say or labels_for()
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
            yield from statements_in(node.children, here, "secret" if is_secret else kind, say)
        elif node.children and (node.kind != "title" or node.role):
            hidden = tuple(
                filter(None, (_words(n.children, say) for n in of_kind([node], "redacted")))
            )
            yield Statement(
                here,
                _words(node.children, say).strip(),
                "name" if node.kind == "title" else kind,
                hidden,
            )


def _words(tree: Iterable[Node], say: Labels) -> str:
    return "".join(_spelt(each, say) for each in tree if not each.derived)


def _spelt(node: Node, say: Labels) -> str:
    inner = _words(node.children, say)
    if node.kind == "redacted":
        return say("rules.redacted.shown" if inner else "rules.redacted.hidden", text=inner)
    if node.kind == "draw":
        return say("rules.unrolled", table=node.text)
    forms = {
        "break": "\n",
        "box": "",
        "strike": f"~~{inner}~~",
        "superscript": f"^{inner}",
        "link": inner if inner == node.target else f"{inner} ({node.target})",
    }
    return forms.get(node.kind, node.text or inner)
