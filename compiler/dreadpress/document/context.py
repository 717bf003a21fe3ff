"""What a composer knows besides its item, and a writer's text as nodes."""

from collections.abc import Callable, Collection
from dataclasses import dataclass, field, replace
from typing import Literal

from dreadpress.document.grids import grid
from dreadpress.document.nodes import Content, Node, Nodes, blocks, nodes, see
from dreadpress.document.page_layout import PageLayout
from dreadpress.labels import Labels, labels_for
from dreadpress.language.ids import owner_of, pack_of
from dreadpress.language.sentences import sentence_spans
from dreadpress.views.shapes.common import PictureView, Text, TextNode
from dreadpress.views.shapes.packs import DEFAULT_THEME, Edition, ThemeView
from dreadpress.views.shapes.rules import RollView
from dreadpress.views.shapes.scenarios import ScenarioView
from dreadpress.views.shapes.tables import TableView

# Text that is a common kind of node, in a role of its own name.
_KINDS = {"caption": "paragraph", "speaker": "strong", "footnotes": "group"}
_ROLES = {
    "example": "play",
    "read-aloud": "aloud",
    "left": "",
    "center": "centred",
    "right": "to-right",
}
_PICTURES = {
    "": "picture",
    "small": "picture small",
    "wide": "picture wide",
    "full": "picture wide full",
    "plate": "picture wide plate",
}


@dataclass(frozen=True)
class Context:
    """One document's circumstances. With none given, an item is composed alone, as plain words."""

    edition: Edition = field(default_factory=lambda: Edition("gm", {}, {}, {}))
    say: Labels = field(default_factory=labels_for)
    medium: Literal["print", "ebook", "site", "export", "terminal"] = "export"
    theme: ThemeView = DEFAULT_THEME
    page: PageLayout = field(default_factory=PageLayout)
    # How the names of its files end, where one names another.
    suffix: str = ".pdf"
    # The ids whose PDFs can be linked to.
    printed: Collection[str] = ()
    # Whether rules are given for the table, with their odds and examples left to the book.
    in_packet: bool = False
    # Whether generated steps are given even where a designer's summary stands for them.
    with_steps: bool = False
    # The rolls set out so far, whose words need not be given again.
    rolls: list[RollView] = field(default_factory=list)

    @property
    def designed(self) -> bool:
        """Whether there is a page to lay out, and not only a run of text."""
        return self.medium in ("print", "ebook", "site")

    @property
    def reflows(self) -> bool:
        """Whether it is a book whose reader chooses the page."""
        return self.medium == "ebook"

    def borrowed(self, pack: str, compose: "Callable[[Context], Content]") -> Nodes:
        """What a pack in another language lends is all in that language, and is marked so."""
        say = self.edition.packs[pack].say if pack in self.edition.packs else self.say
        if say.base_language == self.say.base_language:
            return nodes(compose(self))
        return tuple(
            replace(each, data={**(each.data or {}), "language": say.language})
            for each in nodes(compose(replace(self, say=say)))
        )

    def prose(self, text: Text) -> Nodes:
        return tuple(map(self._node, text.nodes))

    def inline(self, text: Text) -> Nodes:
        """The text without its paragraph, if it is only one."""
        body = self.prose(text)
        if len(body) == 1 and body[0].kind == "paragraph":
            return (Node("span", body[0].children, span=body[0].span),)
        return body

    def _node(self, piece: TextNode) -> Node:
        if piece.type == "text":
            return Node("text", text=piece.text)
        if piece.type in ("see", "draw"):
            return self._link(piece)
        if piece.type == "dice":
            return Node("dice", (), piece.text, data={"dice": piece.dice, "odds": piece.chances})
        children = tuple(map(self._node, piece.children))
        match piece.type:
            case "item":
                made = Node("item", blocks(children))
            case "picture":
                made = picture(piece.picture, _PICTURES[piece.target]) or Node("group")
            case "table":
                words = [[*map(_words, row.children)] for row in piece.children]
                made = grid(children, words, self.page.letters)
            case "row" | "cell":
                made = Node(piece.type, children, role=_ROLES.get(piece.target, piece.target))
            case "panel":
                label = self.say(f"page.panel.{piece.target}")
                made = Node("panel", children, label, _ROLES.get(piece.target, piece.target))
            case "secret":
                label = self.say("page.secret")
                made = Node("panel", children, label, "secret", target=_words(piece))
            case kind if kind in _KINDS:
                made = Node(_KINDS[kind], children, role=kind)
            case kind:
                return Node(kind, children, target=piece.target, span=piece.span)
        return replace(made, span=piece.span)

    def _link(self, piece: TextNode) -> Node:
        items = self.edition.items
        if owner_of(piece.target) not in items:
            return Node(piece.type, (), piece.text, target=rule_anchor(piece.target))
        item = items.get(piece.target)
        asks = {"asks": piece.asks, "odds": piece.chances} if piece.asks else None
        return Node(
            piece.type,
            text=piece.text,
            role="far" if item is None or isinstance(item, TableView | ScenarioView) else "",
            target=piece.target,
            data={"definition": item.text.plain} if item and item.is_term else asks,
        )


def _words(piece: TextNode) -> str:
    return piece.text + "".join(map(_words, piece.children))


def rule_anchor(rule_id: str) -> str:
    """A track, chart or formula may share its id with an item."""
    return f"rule.{rule_id}"


def pack_of_rule(anchor: str) -> str:
    """Empty if the anchor is not a `rule_anchor`."""
    return pack_of(anchor.removeprefix("rule.")) if anchor.startswith("rule.") else ""


def picture(shown: PictureView | None, role: str = "picture") -> Node | None:
    if shown is None:
        return None
    return Node("picture", (), shown.alt, role, target=shown.path, data={"file": shown})


def opening_words(text: Text) -> str:
    """Enough to call something to mind: up to the first full stop that is not near the start.

    It stops short of a list.
    """
    words = text.plain.partition("\n- ")[0].rstrip()
    ends = (end for _, end in sentence_spans(words) if end > 33)
    return words[: next(ends, None)]


def pdf_link(target: str, words: str, c: Context) -> Content:
    return see(c.say("page.pdf", name=words), target, "pdf") if target in c.printed else None
