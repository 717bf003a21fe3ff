"""A document as the HTML of Foundry's journals and results, with its own links and rolls."""

import re
from collections.abc import Mapping
from hashlib import sha256

from markupsafe import escape

from dreadpress.document.nodes import Node
from dreadpress.labels import Labels
from dreadpress.outputs.exports.dice_notation import formula
from dreadpress.writers.html import HtmlWriter, element
from dreadpress.writers.plain import labelled, redacted

# Foundry finds its own markup within one run of text, and has no escape for it.
_LIVE = re.compile(r"(?<=\[)(?=\[)|(?<=[@&])(?=\w+\[)")


def document_id(*names: str) -> str:
    """Made from our own ids, so that a rebuilt module replaces its documents."""
    return sha256("\n".join(names).encode()).hexdigest()[:16]


class FoundryWriter(HtmlWriter):
    """It has no stylesheet, so roles are dropped. `roll` is the markup that dice go into."""

    def __init__(self, say: Labels, module: str, uuids: Mapping[str, str], roll: str) -> None:
        super().__init__(say, depth=2)
        self._module, self._uuids, self._roll = module, uuids, roll

    def address(self, link: Node) -> str:
        return f"modules/{self._module}/{link.target}"

    def wrap(self, tag: str, node: Node, inner: str = "", role: str = "", **more: object) -> str:
        is_frame = tag in ("section", "div", "span")
        return inner if is_frame else element("p" if tag == "figure" else tag, inner)

    def words(self, text: str) -> str:
        return "<span></span>".join(map(escape, _LIVE.split(text)))

    def _dice(self, node: Node) -> str:
        dice = formula(node.get("dice"))
        return str(escape(self._roll.format(dice))) if dice else self.words(node.text)

    def _see(self, node: Node) -> str:
        if node.target not in self._uuids:
            return self.words(node.text)
        label = escape(node.text.translate(str.maketrans("{}[]", "()()")))
        return f"@UUID[{self._uuids[node.target]}]{{{label}}}"

    _draw = _see

    def _heading(self, node: Node) -> str:
        return element("h3", self._all(node.children))

    def _redacted(self, node: Node) -> str:
        return self._all(redacted(node, self.say))

    def _field(self, node: Node) -> str:
        return self._all(labelled(node, self.say))

    _term = _field

    def _panel(self, node: Node) -> str:
        if node.has("secret"):  # the Reveal button finds it by its id
            name = f"secret-{document_id(node.target)}"
            return element("section", self._all(node.children), class_="secret", id=name)
        return element("blockquote", self._field(node))
