"""The terms and rules that a page links to, as they are shown in place."""

from collections.abc import Iterable

from dreadpress.document.context import Context, pack_of_rule
from dreadpress.document.items import body
from dreadpress.document.nodes import Content, Node, Nodes, blocks, node, nodes, of_kind, walk
from dreadpress.document.rolls import roll_body
from dreadpress.document.rules import game_rules
from dreadpress.views.shapes.rules import RollView


def definitions(page: Node, c: Context) -> dict[str, Nodes]:
    """By the target of the links that open each."""
    targets = dict.fromkeys(link.target for link in of_kind([page], "see"))
    packs = (c.edition.packs.get(pack_of_rule(each)) for each in targets)
    games = {pack.id: pack.rules for pack in packs if pack and pack.rules}
    rules = {n.anchor: n for game in games.values() for n in walk(nodes(game_rules(game, c)))}
    found = {each: blocks(_of_rule(rules.get(each)) or _of_item(each, c)) for each in targets}
    return {target: _unanchored(tree) for target, tree in found.items() if tree}


def _of_rule(rule: Node | None) -> Content:
    """A track, a chart or a formula."""
    if rule and rule.kind == "section":
        return node("heading", rule.text), rule.children[1:]
    return rule


def _of_item(target: str, c: Context) -> Content:
    shown = c.edition.items.get(target)
    if isinstance(shown, RollView):
        return node("heading", shown.title), roll_body(shown, c, brief=True)
    if shown and shown.is_term:
        return Node("term", body(shown, c), shown.title)
    if shown and shown.kind == "guide":
        return node("heading", shown.title), body(shown, c)
    return None


def _unanchored(tree: Iterable[Node]) -> Nodes:
    """The same rule may stand on the page itself."""
    return tuple(each.holding(_unanchored(each.children), anchor="") for each in tree)
