"""Lowers `do:`, the effects of a row or an outcome."""

import re
from dataclasses import replace
from functools import partial
from typing import Literal

from dreadpress.diagnostics import Refusal
from dreadpress.language.expressions import SEATS, Expression, Number, Unreadable
from dreadpress.loading.discover.registry import Listing
from dreadpress.loading.lower.linker import Linker
from dreadpress.loading.validate.fields import Fields
from dreadpress.model.effects import (
    Branch,
    Change,
    Choice,
    Draw,
    Effect,
    Effects,
    FollowUp,
    Note,
    Option,
)
from dreadpress.model.items import label_of
from dreadpress.source.tree import Node, Scalar

_ID = r"([\w-]+(?:/[\w-]+)?)"
_CHANGE = re.compile(r"([\w.]+)\s*([-+−]?=)(?!=)\s*(?=\S)")
_CONDITION = re.compile(rf"(?:({'|'.join(SEATS[1:])}) )?(gain|lose)s? {_ID}(?: for (.+))?", re.S)
_DRAW = re.compile(rf"draw {_ID}(?: with (.+))?", re.S)
_ROLL = re.compile(rf"roll {_ID}(?: with (.+))?", re.S)
_SETTING = re.compile(r"(?:^|,)\s*(\w+)\s*=(?!=)\s*")
_OPERATORS: dict[str, Literal["+=", "-=", "="]] = {"+=": "+=", "-=": "-=", "−=": "-=", "=": "="}


def effects_under(fields: Fields, key: str, linker: Linker) -> Effects:
    effects = tuple(effect for node in fields.nodes(key) for effect in _lower(node, linker))
    if not fields.is_sound(key):
        return (*effects, Branch(fields.span, Unreadable(fields.span, ()), ()))
    return effects


def choice_in(fields: Fields, linker: Linker) -> Effects:
    options = tuple(
        Option(
            key.text,
            option.text("name", label_of(key.text)),
            linker.prose(option.scalar("text")),
            linker.sum(option, "if"),
            effects_under(option, "do", linker),
            option.flag("usual"),
        )
        for key, option in fields.entries("choose", shorthand="do")
    )
    by: Literal["gm", "player"] = "gm" if fields.text("by") == "gm" else "player"
    return (Choice(fields.where("choose"), by, options),) if options else ()


def _lower(node: Node, linker: Linker) -> Effects:
    if isinstance(node, Scalar):
        with linker.report.catching(node.span):
            return (_statement(node, linker),)
        return (Branch(node.span, Unreadable(node.span, ()), ()),)
    fields = Fields(node)
    text = fields.scalar("text")
    effects: Effects = (Note(text.span, linker.prose(text)),) if text else ()
    effects += effects_under(fields, "do", linker) + choice_in(fields, linker)
    if condition := linker.sum(fields, "if"):
        return (Branch(condition.span, condition, effects, effects_under(fields, "else", linker)),)
    return effects


def _statement(scalar: Scalar, linker: Linker) -> Effect:
    text, span = scalar.text.rstrip(), scalar.span

    def named(found: re.Match[str], group: int, kind: str) -> str:
        where = scalar.locate(*found.span(group))
        if kind == "table" and found[group] in linker.tables:
            return linker.tables[found[group]].id
        return linker.registry.find(linker.pack, found[group], where, [kind], linker.tables).id

    if found := re.match(r"([\w.]+)\s*=([-+−])\s+(.+)", text):
        message = f"`={found[2]}` would set `{found[1]}`, and not change it by that much"
        raise Refusal("bad-effect", message, f"Write `{found[1]} {found[2]}= {found[3]}`.", span)
    if found := _CHANGE.match(text):
        amount = linker.expression(scalar, found.end())
        track = linker.track(found[1], scalar.locate(*found.span(1)))
        return Change(span, track.track, track.seat, _OPERATORS[found[2]], amount)
    if found := _CONDITION.fullmatch(text):
        lasts = linker.prose(replace(scalar, text=found[4])) if found[4] else ()
        state = Number(span, (), int(found[2] == "gain"))
        seat = SEATS.index(found[1] or "")
        return Change(span, named(found, 3, "condition"), seat, "=", state, lasts)
    if found := _DRAW.fullmatch(text):
        at = linker.expression(scalar, found.start(2)) if found[2] else None
        return Draw(span, named(found, 1, "table"), at)
    if found := _ROLL.fullmatch(text):
        roll = linker.registry.items[named(found, 1, "roll")]
        inputs = _settings(scalar, found.start(2), roll, linker) if found[2] else {}
        return FollowUp(span, roll.id, inputs)
    raise _not_an_effect(scalar)


def _settings(scalar: Scalar, start: int, roll: Listing, linker: Linker) -> dict[str, Expression]:
    """The inputs in `roll save with bonus = 1, careful = yes`."""
    heads = list(_SETTING.finditer(scalar.text[start:]))
    if not heads or heads[0].start():
        raise _not_an_effect(scalar)
    ends = [start + head.start() for head in heads[1:]]
    return {
        head[1]: linker.setting(
            roll.options.get(head[1], ()),
            partial(Linker.expression, scalar=scalar, start=start + head.end(), end=end),
        )
        for head, end in zip(heads, [*ends, None], strict=True)
    }


def _not_an_effect(scalar: Scalar) -> Refusal:
    hint = (
        "An effect looks like `strain += 1`, `draw TABLE`, `gain CONDITION for a minute`, "
        "`lose CONDITION` or `roll ROLL with NAME = 1`. Put words for the story under `text`."
    )
    if found := re.fullmatch(r"(\w+)\s*([-+])\s*(\w+)", scalar.text.strip()):
        hint = f"Write `{found[1]} {found[2]}= {found[3]}`."
    return Refusal("bad-effect", f"`{scalar.text.strip()}` is not an effect", hint, scalar.span)
