"""A document as one line of plain text. The other writers of text build on this."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass

from dreadpress.document.nodes import BLOCKS, Node, Nodes, nodes, run_in
from dreadpress.labels import Labels


@dataclass
class PlainWriter:
    """`tag` gives a format's own markup for dice, links and pictures. `words` escapes the rest."""

    say: Labels
    tag: Callable[[Node], str] = lambda node: node.text
    words: Callable[[str], str] = str
    gap: str = " "

    def write(self, tree: Iterable[Node]) -> str:
        text = ""
        for node in tree:
            text += (self.gap if text and node.kind in BLOCKS else "") + self.spell(node)
        return text

    def spell(self, node: Node) -> str:
        match node.kind:
            case "text":
                return self.words(node.text)
            case "dice" | "see" | "draw" | "picture":
                return self.tag(node)
            case "field" | "term" | "panel":
                return self.write(labelled(node, self.say))
            case "bullets" | "numbers":
                return " ".join(mark + self.spell(each) for mark, each in marked(node))
            case "redacted":
                return self.write(redacted(node, self.say))
            case "strike" | "superscript":
                return self.write(
                    nodes(self.say.pieces(f"rules.text.{node.kind}", text=node.children))
                )
            case "table" if node.has("grid"):
                rows = (self.words(" | ").join(map(self.spell, r.children)) for r in node.children)
                return self.words(self.say("mark.semicolon")).join(rows)
            case "link" if self.write(node.children) != self.words(node.target):
                return self.write(node.children) + self.words(f" ({node.target})")
            case "break" | "divider":
                return " " if node.kind == "break" else self.words("* * *")
            case "box" if node.has("tick"):
                return "[ ]"
            case "drawing" | "blank" | "box" | "control" | "pin":
                raise NotImplementedError(f"text cannot spell a {node.kind}")
        return self.write(node.children)


def labelled(node: Node, say: Labels) -> Nodes:
    """The blocks of a field, a term or a panel, with its label run in."""
    label = node.text or say("page.secret")  # the GM's fields of an entry have none
    if node.children and not node.has("opens-sentence"):
        label = say("page.label", label=label)
    return run_in(Node("strong", nodes(label)), node.children)


def redacted(node: Node, say: Labels) -> Nodes:
    key = "rules.redacted.shown" if node.children else "rules.redacted.hidden"
    return nodes(say.pieces(key, text=node.children))


def marked(listed: Node) -> list[tuple[str, Node]]:
    """A list's entries, each after its dash or its number."""
    items = enumerate(listed.children, start=int(listed.target or 1))
    return [("- " if listed.kind == "bullets" else f"{n}. ", each) for n, each in items]
