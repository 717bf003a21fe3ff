"""What the site's HTML has of its own: addresses, forms, and hooks for its scripts."""

import json
from collections.abc import Callable, Collection
from urllib.parse import quote

from markupsafe import escape

from dreadpress.document.context import Context
from dreadpress.document.nodes import Node
from dreadpress.document.tables import row_anchor
from dreadpress.outputs import fonts
from dreadpress.outputs.templates import environment
from dreadpress.writers.html import HtmlWriter, element, html_id

# These scroll sideways, by keyboard too.
_SCROLLING = ("odds-table", "wide", "scrolls")
# A table's range, result and odds.
_NARROW = 3
_HOOKS = ("table", "row", "dice", "game", "players", "warnings")


class SiteWriter(HtmlWriter):
    """`root` is the way to the top of the site, from which `locate` gives an anchor's address.

    A link opens in place if its target is among those that the page has `defined`.
    """

    def __init__(
        self,
        c: Context,
        root: str,
        locate: Callable[[str], str | None],
        defined: Collection[str] = (),
    ) -> None:
        super().__init__(c.say)
        self._context, self._root, self._locate, self._defined = c, root, locate, defined

    def address(self, link: Node) -> str | None:
        if link.kind == "picture":
            return self._root + link.target
        if link.has("pdf"):
            return f"{self._root}../pdf/{quote(link.target)}.pdf"
        if link.get("on_page"):
            return f"#{html_id(link.target)}"
        to = self._locate(link.target)
        if to and (row := (link.get("asks") or {}).get("row")):
            to = f"{to.partition('#')[0]}#{html_id(row_anchor(link.target, row))}"
        return to and self._root + to

    def attributes(self, node: Node) -> dict[str, object]:
        found = super().attributes(node)
        for name in _HOOKS if node.data else ():
            if (value := node.get(name)) is not None:
                found[f"data_{name}"] = value if isinstance(value, str) else json.dumps(value)
        if node.kind == "see" and node.target in self._defined:
            found["data_opens"] = node.target
        if node.kind == "draw":
            found["data_table"] = node.target
            found |= {"data_asks": json.dumps(node.get("asks"))} if node.get("asks") else {}
        elif node.get("definition") is not None:
            found |= {"data_term": node.target, "title": node.get("definition")}
        elif node.get("theme"):
            found["style"] = fonts.theme_properties(node.get("theme"))
        elif node.kind == "group" and any(map(node.has, _SCROLLING)):
            found["tabindex"] = 0
        return found

    def _picture(self, node: Node) -> str:
        if not node.has("ornament"):
            return super()._picture(node)
        source = escape(self._root + quote(node.target))
        return f'<img class="ornament" loading="lazy" alt="" src="{source}">'

    def _table(self, node: Node) -> str:
        """One with several columns of results scrolls sideways, sooner than break its words."""
        table = super()._table(node)
        is_wide = node.has("rows") and len(node.children[0].children) > _NARROW
        return element("div", table, class_="scrolls", tabindex=0) if is_wide else table

    def _box(self, node: Node) -> str:
        return element("span", "☐", aria_hidden="true", data_tick=node.target)

    def _control(self, node: Node) -> str:
        values = {"edition": self._context.edition, "say": self.say}
        forms = environment().get_template("site/controls.html.j2").make_module(values)
        return str(getattr(forms, node.text)(*node.get("of")))
