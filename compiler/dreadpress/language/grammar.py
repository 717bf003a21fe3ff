"""Reads dice and arithmetic. One grammar serves `dice: 2d6+1` and a game's rules."""

import re
from dataclasses import replace
from fractions import Fraction
from functools import cache, lru_cache

from lark import Lark, Token, Tree, UnexpectedInput, UnexpectedToken

from dreadpress import limits
from dreadpress.diagnostics import Refusal, Span, too_large
from dreadpress.language import Locate
from dreadpress.language.expressions import (
    Call,
    Dice,
    Die,
    Expression,
    Keep,
    Name,
    Number,
    Operation,
)
from dreadpress.language.parser_cache import lalr_parser

_DIE = re.compile(
    r"d(?P<sides>\d+|%|(?-i:F)|(?<=\dd)f)"
    r"(?P<explodes>!(?!=)|\s+explod(?:e|ing)(?:\s+on\s+(?P<faces>\d+(?:\s+or\s+\d+)*))?)?"
    r"(?:\s*(?P<verb>k|d(?=[hl])|(?:keep|drop)\s+)(?P<end>highest|lowest|h|l)?(?![a-z])"
    r"(?:\s*(?P<count>\d+))?)?",
    re.IGNORECASE | re.ASCII,
)

_GRAMMAR = rf"""
?start: either | either "if" either "else" start -> conditional
?either: both | either OR both -> binary
?both: denial | both AND denial -> binary
?denial: comparison | NOT denial -> unary
?comparison: sum | sum (COMPARE | IN) sum -> binary
?sum: product | sum (PLUS | MINUS) product -> binary
?product: signed | product (TIMES | DIVIDE | REMAINDER) signed -> binary
?signed: atom | (MINUS | PLUS) signed -> unary
?atom: number | brackets | NAME -> name
     | NAME "(" start ("," start)* ")" -> call
     | (number | brackets)? DIE -> dice
     | (number | brackets)? SIZED brackets -> sized_dice
brackets: "(" start ")"
number: NUMBER

OR: "or"
AND: "and"
NOT: "not"
IN: "in"
COMPARE: /[<>=!]=|[<>≤≥≠]/
PLUS: "+"
MINUS: /[-−–]/
TIMES: /[*×]|x(?![^\W\d])/
DIVIDE: /[\/÷]/
REMAINDER: "%"
SIZED.2: /[dD](?=\()/
NUMBER: /[0-9]+(\.[0-9]+)?/
DIE.2: /{re.sub(r"[?]P<[a-z]+>", "?:", _DIE.pattern)}/i
NAME: /[^\W\d]\w*(\.[^\W\d]\w*)?/
%ignore /\s+/
"""

_SPELLINGS = {"−": "-", "–": "-", "×": "*", "x": "*", "÷": "/", "≤": "<=", "≥": ">=", "≠": "!="}
# `2W6` and `2k6`. With no number before it, a small letter may begin a name.
_OTHER_LETTERS = re.compile(r"(?:(?<![\w.])(\d+[wk]|\d*[WK])|(?<=\))[wk])(?=\d|%)")
_FLAGS = {"yes": True, "true": True, "no": False, "false": False}
_EXAMPLES = "Dice look like `d6`, `2d6+1`, `d%`, `d66`, `3d6 keep highest 2` or `d6!`."


@cache
def _parser() -> Lark:
    return lalr_parser(_GRAMMAR)


@lru_cache(maxsize=1024)
def _tree_of(text: str) -> Tree[Token]:
    return _parser().parse(text)


def with_d(text: str) -> str:
    """With the letter of each die as English books print it."""
    return _OTHER_LETTERS.sub(lambda found: f"{found[0][:-1]}d", text)


def parse_expression(text: str, locate: Locate) -> Expression:
    """The tree of `text`. Raises a refusal that points at the column where it goes wrong."""
    if len(text) > limits.EXPRESSION_LENGTH:
        past = f"this is longer than {limits.EXPRESSION_LENGTH} characters"
        raise too_large(past, "Split it into named parts.", locate(0, len(text)))
    if sideless := re.search(r"(?<![\w.])\d*[dD](?![\w%(])", text):
        raise Refusal(
            "bad-dice",
            f"`{sideless[0]}` does not say how many sides the die has",
            f"Put the number straight after the d, as in `{sideless[0]}6`.",
            locate(min(sideless.end(), len(text) - 1), sideless.end() + 1),
        )
    try:
        tree = _tree_of(with_d(text))
    except UnexpectedInput as error:
        raise _explain(error, text, locate) from None
    return _build(tree, locate, depth=0)


def _explain(error: UnexpectedInput, text: str, locate: Locate) -> Refusal:
    hint = _EXAMPLES
    if text.count("(") != text.count(")"):
        hint = (
            "Each ( needs its ). Inside [square brackets] a comma ends the entry, "
            "so put an entry that holds a comma in quotes."
        )
    if isinstance(error, UnexpectedToken) and error.token.type == "$END":
        where = locate(len(text) - 1, len(text))
        return Refusal("bad-dice", f"`{text}` stops before it is finished", hint, where)
    at = error.pos_in_stream or 0
    word = str(error.token) if isinstance(error, UnexpectedToken) else text[at]
    if word == "=":
        hint = "To compare two things, write `==`."
    elif word[0] in "<>≤≥" and re.search("[<>≤≥]", text[:at]):
        hint = "Compare two things at a time: `1 < x and x < 4`."
    return Refusal("bad-dice", f"`{word}` makes no sense here", hint, locate(at, at + len(word)))


def _build(tree: Tree[Token], locate: Locate, depth: int) -> Expression:
    span = locate(tree.meta.start_pos, tree.meta.end_pos)
    if depth > limits.NESTING:
        past = f"this sum has more than {limits.NESTING} steps"
        raise too_large(past, "Split it into named parts.", span)
    parts = tuple(_build(c, locate, depth + 1) for c in tree.children if isinstance(c, Tree))
    word = next((str(child) for child in tree.children if isinstance(child, Token)), "")
    match tree.data:
        case "brackets":
            return parts[0]
        case "number":
            return _number(word, span)
        case "name":
            return Number(span, (), _FLAGS[word]) if word in _FLAGS else Name(span, (), word)
        case "call":
            return Call(span, parts, word)
        case "dice":
            return _dice(word, parts[0] if parts else Number(span, (), 1), span)
        case "sized_dice":
            return _sized_dice(parts[0] if parts[1:] else Number(span, (), 1), parts[-1], span)
        case "conditional":
            return Operation(span, (parts[1], parts[0], parts[2]), "if")
    return Operation(span, parts, _SPELLINGS.get(word, word))


def _number(word: str, span: Span) -> Number:
    value = Fraction(word)
    if max(value.numerator, value.denominator) > limits.NUMBER:
        past = f"numbers go up to {limits.NUMBER:,}"
        raise too_large(past, "Use a smaller number.", span)
    return Number(span, (), value.numerator if value.denominator == 1 else value)


def _sized_dice(count: Expression, size: Expression, span: Span) -> Dice:
    if isinstance(size, Number) and size.value == int(size.value) > 0:
        return _dice(f"d0{int(size.value)}", count, span)
    return replace(_dice("d1", count, span), parts=(count, size))


def _dice(word: str, count: Expression, span: Span) -> Dice:
    found = _DIE.fullmatch(word)
    if not found:
        raise Refusal("bad-dice", f"`{word}` is not a die", _EXAMPLES, span)
    fate = found["sides"] in ("F", "f")
    written = "3" if fate else found["sides"]
    digits = len(written) if written in ("66", "666") else 1
    sides = 6 if digits > 1 else 100 if written in ("%", "00") else int(written)
    many = count.value if isinstance(count, Number) else None
    if sides > limits.SIDES or (many or 0) > limits.DICE:
        message = f"the limit is {limits.DICE} dice at once, of {limits.SIDES:,} sides each"
        raise Refusal("too-large", message, "Use fewer dice, or smaller ones.", span)
    if sides == 0 or isinstance(many, Fraction):
        raise Refusal("bad-dice", "there is no such die", _EXAMPLES, span)
    explodes_on: tuple[int, ...] = ()
    if found["explodes"]:
        explodes_on = tuple(
            sorted({*map(int, re.findall(r"\d+", found["faces"] or ""))} or {sides})
        )
        if (
            digits > 1
            or fate
            or len(explodes_on) >= sides
            or not 1 <= explodes_on[0] <= explodes_on[-1] <= sides
        ):
            message = f"`{word}` cannot explode like this"
            hint = "A plain die can explode on some of its own faces, but not on all of them."
            raise Refusal("bad-dice", message, hint, span)
    keep = _keep(found)
    if keep and many is not None and not 0 < keep.count <= many - keep.dropping:
        message = f"`{keep}` does not fit a roll of {many}"
        raise Refusal("bad-dice", message, "Roll more dice, as in `3d6 keep highest 2`.", span)
    return Dice(span, (count,), Die(sides, digits, explodes_on, fate), keep)


def _keep(found: re.Match[str]) -> Keep | None:
    if not found["verb"]:
        return None
    dropping = found["verb"].lower().startswith("d")
    named_lowest = (found["end"] or ("l" if dropping else "h")).lower().startswith("l")
    return Keep(
        "highest" if named_lowest == dropping else "lowest", int(found["count"] or 1), dropping
    )
