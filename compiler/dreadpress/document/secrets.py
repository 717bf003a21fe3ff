"""Secret panels, and a document with and without them."""

from collections.abc import Iterable

from dreadpress.document.context import Context
from dreadpress.document.nodes import Content, Node, Nodes, nodes, of_kind, panel
from dreadpress.views.shapes.common import Text


def secret(text: Text, owner: str, c: Context) -> Content:
    return panel("secret", c.say("page.secret"), c.prose(text), target=owner)


def posted(body: Iterable[Node]) -> Nodes:
    """What a roll may show to everyone."""
    shown = (each for each in body if not each.has("secret"))
    return tuple(each.holding(posted(each.children)) for each in shown)


def withheld(body: Iterable[Node]) -> Nodes:
    """What `posted` leaves out."""
    return nodes(each.children for each in of_kind(body, "panel") if each.has("secret"))
