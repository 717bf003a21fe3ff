"""Rules as plain trees, so that another program can follow them without parsing anything."""

from collections.abc import Callable

from dreadpress.language.bands import Band
from dreadpress.language.expressions import (
    Call,
    ChartLookup,
    Dice,
    Expression,
    FormulaCall,
    Name,
    Number,
    Operation,
    TrackValue,
)
from dreadpress.language.prose import Prose
from dreadpress.language.stats import stat_key
from dreadpress.model.effects import Branch, Change, Choice, Draw, Effect, Effects, FollowUp
from dreadpress.model.rules import Roll
from dreadpress.views import Json
from dreadpress.views.amounts import amount_json
from dreadpress.views.shapes.common import Text, TextNode

ShowText = Callable[[Prose], Text]


# What each type of node calls its detail.
_DETAILS = {"link": "url", "panel": "kind", "row": "kind", "cell": "align", "picture": "size"}


def band_tree(band: Band) -> dict[str, Json]:
    return {"min": band.low, "max": band.high}


def text_json(key: str, text: Text) -> dict[str, Json]:
    """Plain text under `key`, with its tree beside it."""
    tree_key = "tree" if key == "text" else f"{key}_tree"
    return {key: text.plain, tree_key: [_node_json(node) for node in text.nodes]}


def _node_json(node: TextNode) -> Json:
    target: dict[str, Json] = {_DETAILS.get(node.type, "target"): node.target}
    if node.picture:
        target["file"] = node.picture.path
    if node.type == "numbers":
        target = {"start": int(node.target or 1)}
    if node.type == "superscript":  # only an ebook tells a footnote's from any other
        target = {}
    children = [_node_json(child) for child in node.children]
    fields = {
        "text": node.text,
        "children": children,
        "dice": node.dice,
        **target,
        **(node.asks or {}),
    }
    return {"type": node.type, **{k: v for k, v in fields.items() if v not in ("", [], None)}}


def expression_tree(node: Expression | None) -> Json:
    if node is None:
        return None
    parts = [expression_tree(part) for part in node.parts]
    match node:
        case Number():
            return {"type": "number", "value": amount_json(node.value)}
        case Name():
            return {"type": "name", "name": node.name}
        case TrackValue():
            return {"type": "track", "track": node.track, "seat": node.seat}
        case Dice(die=die, keep=keep):
            return {
                "type": "dice",
                "count": parts[0],
                "sides": parts[1] if node.size else die.sides,
                **({"fate": True} if die.fate else {}),
                "digits": die.digits,
                "explodes_on": list(die.explodes_on),
                "keep": {"end": keep.end, "count": keep.count, "dropping": keep.dropping}
                if keep
                else None,
            }
        case Operation():
            return {"type": "operation", "operator": node.operator, "of": parts}
        case Call():
            return {"type": "function", "function": node.function, "of": parts}
        case ChartLookup():
            return {"type": "chart", "chart": node.chart, "of": parts}
    assert isinstance(node, FormulaCall)
    return {"type": "formula", "formula": node.formula, "of": parts}


def effect_trees(effects: Effects, show: ShowText) -> list[Json]:
    return [_effect_tree(effect, show) for effect in effects]


def _effect_tree(effect: Effect, show: ShowText) -> Json:
    match effect:
        case Change():
            return {
                "type": "change",
                "track": effect.track,
                "seat": effect.seat,
                "operator": effect.operator,
                "amount": expression_tree(effect.amount),
                **(text_json("lasts", show(effect.lasts)) if effect.lasts else {}),
            }
        case Draw():
            at = {"at": expression_tree(effect.at)} if effect.at else {}
            return {"type": "draw", "table": effect.table, **at}
        case FollowUp():
            inputs = {name: expression_tree(value) for name, value in effect.inputs.items()}
            return {"type": "roll", "roll": effect.roll, "inputs": inputs}
        case Branch():
            return {
                "type": "if",
                "if": expression_tree(effect.condition),
                "then": effect_trees(effect.then, show),
                "else": effect_trees(effect.otherwise, show),
            }
        case Choice():
            options: list[Json] = [
                {
                    "id": option.id,
                    "name": option.name,
                    **text_json("text", show(option.text)),
                    "if": expression_tree(option.offered_if),
                    "effects": effect_trees(option.effects, show),
                }
                for option in effect.options
            ]
            return {"type": "choice", "by": effect.by, "options": options}
    return {"type": "text", **text_json("text", show(effect.text))}


def roll_tree(roll: Roll, show: ShowText, clause: Callable[[Expression], str]) -> dict[str, Json]:
    def condition(key: str, node: Expression | None) -> dict[str, Json]:
        return {key: expression_tree(node), **({f"{key}_text": clause(node)} if node else {})}

    return {
        **condition("available", roll.available),
        "inputs": [
            {
                "id": each.id,
                "name": each.name,
                "type": each.type,
                "min": each.values[0],
                "max": each.values[-1],
                "options": list(each.options),
                "default": amount_json(each.default),
                **condition("needs", each.needs),
                **({"from": stat_key(each.source)} if each.source else {}),
                **({} if each.on_site else {"site": False}),
                **({"matching": list(each.matching)} if each.matching else {}),
                **text_json("text", show(each.text)),
            }
            for each in roll.inputs.values()
        ],
        "before": effect_trees(roll.before, show),
        "values": [{"name": v.name, "value": expression_tree(v.value)} for v in roll.values],
        "result": expression_tree(roll.result),
        "outcomes": [
            {
                "id": each.id,
                "name": each.name,
                "when": band_tree(each.band) if each.band else None,
                "if": expression_tree(each.condition),
                "fails": each.fails,
                **text_json("text", show(each.text)),
                **(text_json("summary", show(each.summary)) if each.summary else {}),
                "effects": effect_trees(each.effects, show),
            }
            for each in roll.outcomes
        ],
        "after": effect_trees(roll.after, show),
    }
