"""What search can find on a page of the site: each place that has an anchor, with its own words."""

from collections.abc import Iterable
from dataclasses import dataclass, field

from dreadpress.document.nodes import BLOCKS, Node, name_of, of_kind, words_of


@dataclass
class SearchEntry:
    """`within` names what it stands in, from the outside in. Its `words` are in no other entry."""

    anchor: str
    name: str
    within: tuple[str, ...]
    words: list[str] = field(default_factory=list)

    @property
    def text(self) -> str:
        """A line that ends in no stop is kept apart from the next."""
        lines = [each for each in self.words if each]
        return " ".join([*(f"{n} ·" if n[-1].isalnum() else n for n in lines[:-1]), *lines[-1:]])


def search_entries(page: Node, title: str) -> list[SearchEntry]:
    """The first is the page itself."""
    found = [SearchEntry("", title, ())]

    def visit(tree: Iterable[Node], entry: SearchEntry, within: tuple[str, ...]) -> None:
        for node in tree:
            if node.derived or node.has("shelf") or node.has("jump"):
                continue
            here, inside = entry, within
            if node.anchor and (node.kind != "group" or not node.has("table")):
                found.append(here := _entry(node, within))
                inside = (*here.within, here.name) if here.name else here.within
            if node.kind == "title" and words_of([node]) == entry.name:
                continue
            if node.kind in ("field", "term") and node.text and node.text != here.name:
                here.words.append(f"{node.text}:")
            if any(each.kind in BLOCKS for each in node.children):
                visit(node.children, here, inside)
            elif node.has("lookup"):
                here.words.extend(words_of([pair]) for pair in node.children)
            elif node.kind not in ("field", "term"):
                here.words.append(words_of([node]))

    visit(page.children, found[0], ())
    return [each for each in found if each.name or each.text]


def _entry(node: Node, within: tuple[str, ...]) -> SearchEntry:
    if node.get("row") and not any(each.has("name") for each in of_kind([node], "term")):
        return SearchEntry(node.anchor, "", (*within, node.text))  # its range is no name
    return SearchEntry(node.anchor, node.text if node.kind == "field" else name_of(node), within)
