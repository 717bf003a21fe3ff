"""Lowers a game's rolls."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import replace
from itertools import islice, product

from dreadpress import limits
from dreadpress.diagnostics import Refusal
from dreadpress.engine.inputs import input_value
from dreadpress.language.bands import parse_band
from dreadpress.language.expressions import (
    Call,
    ChartLookup,
    Dice,
    Expression,
    FormulaCall,
    Operation,
    TrackValue,
    Unreadable,
)
from dreadpress.language.prose import sums_in
from dreadpress.loading.discover.registry import Listing
from dreadpress.loading.lower.effects import choice_in, effects_under
from dreadpress.loading.lower.games import in_packets, steady_sum
from dreadpress.loading.lower.linker import Linker
from dreadpress.loading.validate.fields import Fields, is_whole
from dreadpress.model.effects import Branch, Choice, Effects, every_expression, expressions_of
from dreadpress.model.items import label_of
from dreadpress.model.links import passages_of, sums_of
from dreadpress.model.rules import Example, Input, NamedValue, Outcome, Roll, Written
from dreadpress.source.tree import Scalar, Sequence


def lower_roll(listing: Listing, fields: Fields, linker: Linker) -> Roll:
    inputs, asking = lower_inputs(fields, linker)
    scope = asking
    values = []
    for key, each in fields.entries("dice", shorthand="is"):
        value = scope.sum(each, "is") or Unreadable(key.span, ())
        values.append(NamedValue(key.text, value, keeps_faces=False))
        scope = scope.knowing(key.text)
    result = scope.sum(fields, "result")
    if result:
        scope = scope.knowing("result")
    outcomes = [
        _outcome(key, each, scope, result) for key, each in fields.entries("outcomes", "when")
    ]
    roll = Roll(
        **linker.heading(listing, fields),
        text=linker.prose(fields.scalar("text")),
        in_packets=in_packets(fields),
        summary=linker.prose(fields.scalar("summary")),
        available=steady_sum(fields, "available", asking),
        inputs={each.id: each for each in inputs if each},
        before=effects_under(fields, "before", asking),
        values=tuple(values),
        result=result,
        outcomes=tuple(outcomes),
        after=effects_under(fields, "after", scope),
        ruling=linker.prose(fields.scalar("ruling")),
        examples=tuple(_example(Fields(node), linker) for node in fields.nodes("examples")),
        compared=tuple(_compared(fields, linker)),
        whole=is_whole(fields.node)
        and all(inputs)
        and all(o.band or o.condition for o in outcomes),
    )
    gathered = list(_gathered(roll))
    if roll.whole:
        _check_gathered(roll, gathered, linker)
        _check_rolled_once(roll, linker)
    by_face = {name for each in gathered for name in each.names()}
    return replace(roll, values=tuple(replace(v, keeps_faces=v.name in by_face) for v in values))


def lower_inputs(fields: Fields, linker: Linker) -> tuple[list[Input | None], Linker]:
    """What is under `ask`, and a linker that knows those names."""
    asked = list(fields.entries("ask", shorthand="is"))
    words = input_words(fields)
    places = {word: place for each in words.values() for place, word in enumerate(each)}
    _check_names([key for key, _ in (*asked, *fields.entries("dice"))], list(places), linker)
    asking = replace(linker.knowing(*(key.text for key, _ in asked), *places), words=words)
    asking = replace(asking, dice=dice_inputs(fields))
    for key, _ in asked:
        for place, word in enumerate(words.get(key.text, ())):
            if linker.registry.rule(linker.pack, word):
                message = f"`{word}` already means something else in this roll's sums"
                hint = f"Choose another word, such as `with_{word}`."
            elif places[word] != place:
                message = f"`{word}` stands in another place in the words of a later input"
                hint = "Put it in the same place in both lists, or use another word in one."
            else:
                continue
            linker.report.error("duplicate-id", key.span, message, hint)
    inputs = [_input(key, each, asking) for key, each in asked]
    reported = tuple(key.text for (key, _), read in zip(asked, inputs, strict=True) if not read)
    return inputs, replace(asking, reported=reported)


def dice_inputs(fields: Fields) -> tuple[str, ...]:
    asked = fields.entries("ask", shorthand="is")
    return tuple(key.text for key, each in asked if each.text("is") == "dice")


def input_words(fields: Fields) -> dict[str, tuple[str, ...]]:
    """The words of each input that takes words, in order."""
    asked = fields.entries("ask", shorthand="is")
    return {key.text: words for key, each in asked if (words := _options(each))}


def _check_names(keys: list[Scalar], options: list[str], linker: Linker) -> None:
    seen = set(options)
    for key in keys:
        if key.text in seen or linker.registry.rule(linker.pack, key.text):
            message = f"`{key.text}` already means something else in this roll's sums"
            linker.report.error("duplicate-id", key.span, message, "Give this another name.")
        seen.add(key.text)


def _options(asked: Fields) -> tuple[str, ...]:
    return asked.texts("is") if isinstance(asked.get("is"), Sequence) else ()


def _input(key: Scalar, fields: Fields, linker: Linker) -> Input | None:
    flag = Input(
        id=key.text,
        name=fields.text("name", label_of(key.text)),
        span=key.span,
        type="flag",
        values=range(2),
        options=(),
        default=0,
        needs=steady_sum(fields, "needs", linker),
        text=linker.prose(fields.scalar("text")),
        source=fields.text("from"),
        matching=fields.texts("matching"),
        on_site="site" not in fields or fields.flag("site"),
    )
    if flag.matching and len(flag.matching) != len(_options(fields)):
        message = f"`matching` does not have one value for each word that `{key.text}` takes"
        hint = "List the words under `is`, and in the same order what a foe has for each."
        linker.report.error("wrong-value", fields.where("matching"), message, hint)
    if not ((kind := fields.get("is")) and is_whole(kind)):
        return None
    with linker.report.catching(kind.span):
        asked = flag if fields.text("is") == "flag" else _typed(flag, fields)
        if default := written(fields, "default"):
            return replace(asked, default=input_value(asked, default.text))
        return asked
    return None


def _typed(asked: Input, fields: Fields) -> Input:
    if options := _options(fields):
        return replace(asked, type="option", values=range(len(options)), options=options)
    if fields.text("is") == "dice":
        return replace(asked, type="dice", values=range(1))
    listed, bounds = re.split(r"(?<=^list of )|^(?!list of )", fields.text("is"), maxsplit=1)
    edges = parse_band(bounds).edges if re.search(r"\d", bounds) else ()
    if len(edges) != 2:
        hint = (
            "Write `flag`, `dice`, a range with both ends such as `0-2`, `list of 1-20`, "
            "or `[one, two]`."
        )
        raise Refusal("bad-range", f"`{asked.id}` does not say which values it can take", hint)
    values = range(edges[0], edges[1] + 1)
    if listed:
        return replace(asked, type="list", values=values, default=(values[0],))
    return replace(asked, type="number", values=values, default=values[0])


def _outcome(key: Scalar, fields: Fields, linker: Linker, result: Expression | None) -> Outcome:
    has_no_test = "when" not in fields and "if" not in fields and is_whole(fields.node)
    if has_no_test or ("when" in fields and not result):
        message = f"nothing says when the outcome is `{key.text}`"
        hint = "Give the roll a `result` and the outcome a range under `when`, or give it an `if`."
        linker.report.error("missing-key", key.span, message, hint)
    when = fields.scalar("when")
    return Outcome(
        id=key.text,
        name=fields.text("name", label_of(key.text)),
        span=when.span if when else key.span,
        band=linker.band(when) if result else None,
        condition=steady_sum(fields, "if", linker),
        fails=fields.flag("fails"),
        text=linker.prose(fields.scalar("text")),
        summary=linker.prose(fields.scalar("summary")),
        effects=effects_under(fields, "do", linker) + choice_in(fields, linker),
    )


def written(fields: Fields, key: str) -> Written | None:
    node = fields.get(key)
    return Written(", ".join(fields.texts(key)), node.span) if node else None


def settings_in(fields: Fields, linker: Linker) -> dict[str, Written]:
    linker.note_settings(fields)
    return {key: value for key in fields.keys if (value := written(fields, key))}


def _example(fields: Fields, linker: Linker) -> Example:
    span = fields.where(next(iter(fields.keys), ""))
    if not any(key in fields for key in ("outcome", "result", "tracks")) and is_whole(fields.node):
        hint = "Say what should come of it, with `outcome`, `result` or `tracks`."
        linker.report.error("missing-key", span, "this example expects nothing", hint)
    return Example(
        span=span,
        text=linker.prose(fields.scalar("text")),
        settings=settings_in(fields.within("set"), linker),
        dice=tuple(map(int, fields.texts("dice"))),
        choices=fields.texts("choose"),
        outcome=written(fields, "outcome"),
        result=written(fields, "result"),
        tracks=settings_in(fields.within("tracks"), linker),
    )


def _compared(roll: Fields, linker: Linker) -> list[Mapping[str, Written]]:
    cases: Iterator[Mapping[str, Written]]
    if isinstance(roll.get("odds"), Sequence):
        cases = (settings_in(Fields(node), linker) for node in roll.nodes("odds"))
    else:
        linker.note_settings(axes := roll.within("odds"))
        values = (
            [Written(each.text, each.span) for each in axes.scalars(key)] for key in axes.keys
        )
        cases = (dict(zip(axes.keys, case, strict=True)) for case in product(*values))
    listed: list[Mapping[str, Written]] = list(islice(cases, limits.CASES + 1))
    if len(listed) > limits.CASES:
        message = f"this asks for the odds of more than {limits.CASES} cases, which is the limit"
        linker.report.error("too-large", roll.where("odds"), message, "List fewer values.")
    return listed[: limits.CASES]


def _check_gathered(roll: Roll, gathered: list[Expression], linker: Linker) -> None:
    """A total is one number. Counting in it would only count the characters."""
    lists = {name for name, asked in roll.inputs.items() if asked.type == "list"}
    for named in roll.values:
        if not lists.isdisjoint(named.value.names()):
            lists.add(named.name)
    many = lists | {named.name for named in roll.values if isinstance(named.value, Dice)}
    for each in gathered:
        names = each.names()
        varies = Dice | TrackValue | FormulaCall | ChartLookup | Unreadable
        if names and many.isdisjoint(names) and not any(isinstance(n, varies) for n in each.walk()):
            message = f"`{names[0]}` is one number, and not a pool of dice or a list"
            hint = "Name the dice alone, as in `pool: 3d6`, and do the adding where they are used."
            linker.report.error("bad-sum", each.span, message, hint)


def _check_rolled_once(roll: Roll, linker: Linker) -> None:
    """Dice are rolled wherever they are named, so two sums would not agree on what they gave."""
    for asked in (each for each in roll.inputs.values() if each.type == "dice"):
        sums = [each for each in sums_of(roll) if asked.id in each.names()]
        sums += _naming(asked.id, (*roll.before, *roll.after))
        sums += _most_naming(asked.id, [outcome.effects for outcome in roll.outcomes])
        if len(sums) > 1:
            message = f"`{asked.id}` is dice, and this would roll them a second time"
            hint = f"Roll them once under `dice`, and use that name:\nrolled: {asked.id}"
            linker.report.error("bad-sum", sums[1].span, message, hint)


def _naming(name: str, effects: Effects) -> list[Expression]:
    """The most sums with this name in them that one run through the effects can work."""
    found = []
    for effect in effects:
        found += [each for each in expressions_of(effect) if name in each.names()]
        ways = [effect.then, effect.otherwise] if isinstance(effect, Branch) else []
        ways += [each.effects for each in effect.options] if isinstance(effect, Choice) else []
        found += _most_naming(name, ways)
    return found


def _most_naming(name: str, ways: list[Effects]) -> list[Expression]:
    found: list[list[Expression]] = [[], *(_naming(name, way) for way in ways)]
    return max(found, key=len)


def _gathered(roll: Roll) -> Iterator[Expression]:
    """What some sum reads die by die. Other pools need only their totals."""
    sums = [*sums_of(roll), *every_expression(roll.effects)]
    for passage in passages_of(roll):
        sums += sums_in(passage)
    for node in (node for each in sums for node in each.walk()):
        if (isinstance(node, Call) and node.gathers) or (
            isinstance(node, Operation) and node.operator == "in"
        ):
            yield node.parts[-1]
