"""What an EPUB's HTML has of its own: links across files, notes, and XML's stricter syntax."""

import re
from collections.abc import Iterable, Mapping
from dataclasses import replace

from markupsafe import Markup

from dreadpress.document.nodes import Node, run_in
from dreadpress.labels import Labels
from dreadpress.writers.html import HtmlWriter, element, html_id, web_address
from dreadpress.writers.plain import redacted

# By a node's role: what EPUB calls it, and what ARIA does.
_SEMANTICS = {
    "noteref": ("noteref", "doc-noteref"),
    "backlink": ("backlink", "doc-backlink"),
    "footnote": ("footnote", "doc-footnote"),
    "epigraph": ("epigraph", "doc-epigraph"),
    "title-page": ("titlepage", ""),
    "copyright-page": ("copyright-page", ""),
    "colophon": ("credits", "doc-credits"),
}


class EpubWriter(HtmlWriter):
    """`homes` has the file that each anchor is in, and `languages` those not in the book's own."""

    def __init__(self, say: Labels, homes: Mapping[str, str], languages: Mapping[str, str]) -> None:
        super().__init__(say)
        self._homes, self._languages = homes, languages

    def address(self, link: Node) -> str | None:
        if link.kind == "picture":
            return link.target
        home = self._homes.get(link.target)
        return home and f"{home}#{html_id(link.target)}"

    def attributes(self, node: Node) -> dict[str, object]:
        """It has no sizes, which are the reader's to choose."""
        kind, role = next((v for k, v in _SEMANTICS.items() if node.has(k)), ("", ""))
        language = self._languages.get(node.anchor) or node.get("language")
        found: dict[str, object] = {"epub:type": kind, "role": role}
        found |= {"lang": language, "xml:lang": language}
        if node.kind == "pin":
            side, sizes = "right" if node.has("from-right") else "left", node.get("sizes")
            found["style"] = f"{side}: {sizes['in']}; top: {sizes['down']}"
        return found

    def write(self, tree: Iterable[Node]) -> Markup:
        """A writer's `<` and `>` are escaped by now, so this meets only our own elements."""
        return Markup(re.sub(r"<((?:img|br|hr)\b[^>]*)>", r"<\1/>", str(super().write(tree))))

    def spell(self, node: Node) -> str:
        if node.has("footnote"):
            return self.wrap("aside", node, self._all(node.children))
        return super().spell(node)

    def label(self, text: str) -> Node:
        return super().label(self.say("page.label", label=text))

    def _link(self, node: Node) -> str:
        return element("a", self._all(node.children), href=web_address(node.target))

    def _heading(self, node: Node) -> str:
        return self.wrap(f"h{min(self._depth + 1, 6)}", node, self._all(node.children), "crosshead")

    def _redacted(self, node: Node) -> str:
        return self.wrap("span", node, self._all(redacted(node, self.say)), "redacted")

    def _panel(self, node: Node) -> str:
        """A listener cannot tell what it is from its look."""
        if node.has("aloud"):
            node = replace(node, children=run_in(self.label(node.text), node.children))
        return super()._panel(node)

    def _table(self, node: Node) -> str:
        return element("div", super()._table(node), class_="table-frame")
