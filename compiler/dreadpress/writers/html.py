"""A document as HTML. A role becomes a class, and a writer's words are always escaped."""

import re
from collections.abc import Iterable
from dataclasses import replace
from functools import lru_cache
from urllib.parse import quote

from markupsafe import Markup, escape

from dreadpress.art import draw
from dreadpress.document.nodes import Node, nodes, run_in, see
from dreadpress.labels import Labels

_ELEMENTS = {
    "group": "div",
    "paragraph": "p",
    "quote": "blockquote",
    "verbatim": "pre",
    "bullets": "ul",
    "item": "li",
    "span": "span",
    "emphasis": "em",
    "strong": "strong",
    "code": "code",
    "strike": "s",
    "superscript": "sup",
}


@lru_cache(maxsize=4096)
def html_id(anchor: str) -> str:
    """Different anchors give different names."""
    plain = {"/": "__", "#": "_."}
    return re.sub(r"[^a-zA-Z0-9.-]", lambda c: plain.get(c[0], f"_{ord(c[0]):x}_"), anchor)


def web_address(url: str) -> str:
    """With nothing in it that a strict reader of addresses would refuse."""
    return quote(url, safe="%/:?#@!$&'()*+,;=")


def element(tag: str, inner: str = "", /, **attributes: object) -> str:
    """`inner` is HTML already. `class_` becomes `class`, and `data_row` becomes `data-row`."""
    return _element(tag, inner, _named(attributes))


def _named(attributes: dict[str, object]) -> str:
    named = ""
    for key, value in attributes.items():
        if value is not None and value != "":
            named += f' {key.rstrip("_").replace("_", "-")}="{escape(value)}"'
    return named


def _element(tag: str, inner: str, named: str) -> str:
    return f"<{tag}{named}>" if tag in ("img", "input") else f"<{tag}{named}>{inner}</{tag}>"


class HtmlWriter:
    """Each output says, in a class of its own, where links lead and what else an element needs.

    A kind of node that is not in `_ELEMENTS` is spelt by the method of its name, such as `_table`.
    """

    def __init__(self, say: Labels, depth: int = 0) -> None:
        self.say = say
        self._depth = depth
        self._web = ""

    def address(self, link: Node) -> str | None:
        """Where a link or a picture is. A link that leads nowhere is only words."""
        raise NotImplementedError

    def attributes(self, node: Node) -> dict[str, object]:
        if not node.data:
            return {}
        sizes = "; ".join(f"--{name}: {size}" for name, size in (node.get("sizes") or {}).items())
        style = f"width: {node.get('width')}" if node.get("width") else sizes
        return {"style": style, "title": node.get("exactly"), "lang": node.get("language")}

    def write(self, tree: Iterable[Node]) -> Markup:
        return Markup(self._all(tree))

    def _all(self, tree: Iterable[Node]) -> str:
        return "".join([self.spell(each) for each in tree])

    def spell(self, node: Node) -> str:
        if node.kind in _ELEMENTS:
            return self.wrap(_ELEMENTS[node.kind], node, self._all(node.children))
        spelt: str = getattr(self, f"_{node.kind}")(node)
        return spelt

    def wrap(self, tag: str, node: Node, inner: str = "", role: str = "", **more: object) -> str:
        more = {"class_": f"{role} {node.role}".strip(), "id": html_id(node.anchor), **more}
        named = _named(more | self.attributes(node))
        return _element(tag, inner, named) if named or tag != "span" else inner

    def words(self, text: str) -> str:
        return str(escape(text))

    def _text(self, node: Node) -> str:
        words = self.words(node.text)
        return element("a", words, class_="web", href=self._web) if self._web else words

    def _link(self, node: Node) -> str:
        # It goes inside any emphasis. Around it, a PDF gets a second link that is not tagged.
        self._web = node.target
        inner, self._web = self._all(node.children), ""
        return inner

    def _see(self, node: Node) -> str:
        if to := self.address(node):
            return self.wrap("a", node, self.words(node.text), node.kind, href=to)
        return element("span", self.words(node.text), class_=node.kind)

    _draw = _see

    def _dice(self, node: Node) -> str:
        return self.wrap("span", node, self.words(node.text), "dice")

    def _break(self, node: Node) -> str:
        return "<br>"

    def _divider(self, node: Node) -> str:
        return "<hr>"

    def _redacted(self, node: Node) -> str:
        if node.children:
            return self.wrap("span", node, self._all(node.children), "unredacted")
        return self.wrap("span", node, self.words(self.say("page.redacted")), "redacted")

    def _heading(self, node: Node) -> str:
        return self.wrap("p", node, self._all(node.children), "crosshead")

    def _numbers(self, node: Node) -> str:
        start = int(node.target or 1)
        inner = self._all(node.children)
        counter = f"counter-reset: list-item {start - 1}"
        return element("ol", inner, class_=node.role, start=start, style=counter)

    def _box(self, node: Node) -> str:
        return element("span", "☐", aria_hidden="true")

    def _section(self, node: Node) -> str:
        self._depth += 1
        inner = self._all(node.children)
        self._depth -= 1
        return self.wrap("section", node, inner)

    def _title(self, node: Node) -> str:
        return self.wrap(f"h{min(self._depth, 6)}", node, self._all(node.children))

    def label(self, text: str) -> Node:
        return Node("strong", nodes(text), role="label")

    def _run_in(self, node: Node, lead: Node) -> str:
        body = run_in(lead, node.children)
        if len(body) == 1:
            return self.wrap(
                "p", replace(node, span=node.span or body[0].span), self._all(body[0].children)
            )
        return self.wrap("div", node, self._all(body))

    def _field(self, node: Node) -> str:
        if node.has("figure"):
            value = element("span", self._all(node.children[0].children), class_="value")
            return self.wrap("p", node, f"{value} {self.spell(self.label(node.text))}")
        return self._run_in(node, self.label(node.text))

    def _term(self, node: Node) -> str:
        stop = node.children and node.text[-1] not in ".!?:" and not node.has("opens-sentence")
        name = see(node.text, node.target, "plain") if node.target else node.text
        return self._run_in(node, Node("strong", nodes(name, "." if stop else "")))

    def _panel(self, node: Node) -> str:
        is_headed = node.children and node.children[0].kind == "heading"
        # The look of the others is enough to tell them.
        is_labelled = node.text and node.role not in ("aloud", "sidebar", "epigraph")
        if node.has("play") and is_headed:
            is_labelled = False
        body = run_in(self.label(node.text), node.children) if is_labelled else node.children
        return self.wrap("div", node, self._all(body))

    def _table(self, node: Node) -> str:
        heads = [each for each in node.children if each.has("head")]
        inner = element("caption", self.words(node.text)) if node.text else ""
        inner += element("thead", self._all(heads)) if heads else ""
        return self.wrap(
            "table", node, inner + element("tbody", self._all(node.children[len(heads) :]))
        )

    def _row(self, node: Node) -> str:
        def cell(each: Node) -> str:
            scope = "row" if each.has("head") else "col" if node.has("head") else ""
            name, inner = "th" if scope else "td", self._all(each.children)
            return self.wrap(name, each, inner, scope=scope, colspan=each.get("colspan") or "")

        return self.wrap("tr", node, "".join(map(cell, node.children)))

    def _picture(self, node: Node) -> str:
        return self.wrap("figure", node, element("img", src=self.address(node), alt=node.text))

    def _pin(self, node: Node) -> str:
        name, to = node.get("name"), self.address(node)
        return self.wrap("a", node, self.words(node.text), "pin", href=to, aria_label=name)

    def _drawing(self, node: Node) -> str:
        """One that holds links is also given their addresses."""
        hidden = "true" if node.has("decoration") else ""
        links = [{each.target: self.address(each) for each in node.children}]
        drawn = draw(node.text, self.say, *node.get("of"), *(links if node.children else ()))
        return self.wrap("div", node, drawn, aria_hidden=hidden) if drawn else ""
