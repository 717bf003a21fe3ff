"""Values and what can be done with them. A sum over a list is worked for each of its entries."""

import math
import operator
from collections.abc import Callable, Sequence
from fractions import Fraction

from dreadpress import limits
from dreadpress.diagnostics import Refusal, too_large
from dreadpress.immutable import immutable
from dreadpress.model.rules import Amount

Value = Amount | tuple[Amount, ...]


@immutable
class Pool:
    """Dice whose faces are kept. In a sum it is their total."""

    faces: tuple[int, ...]


def _divide(top: Amount, bottom: Amount) -> Amount:
    if bottom == 0:
        raise Refusal("bad-sum", "this divides by zero", "Make sure that it cannot: `max(1, ...)`.")
    return Fraction(top) / bottom


def _remainder(top: Amount, bottom: Amount) -> Amount:
    return top - bottom * math.floor(_divide(top, bottom))


OPERATORS: dict[str, Callable[..., Amount]] = {
    "+": lambda *sides: sum(sides),
    "-": lambda *sides: sides[0] - sides[1] if len(sides) == 2 else -sides[0],
    "*": operator.mul,
    "/": _divide,
    "%": _remainder,
    "==": operator.eq,
    "!=": operator.ne,
    "<": operator.lt,
    "<=": operator.le,
    ">": operator.gt,
    ">=": operator.ge,
    "not": operator.not_,
    "and": lambda left, right: bool(left and right),
    "or": lambda left, right: bool(left or right),
    "if": lambda condition, then, otherwise: then if condition else otherwise,
    "min": min,
    "max": max,
    "abs": abs,
    "floor": math.floor,
    "ceil": math.ceil,
    "round": lambda value: math.floor(value + Fraction(1, 2)),
}

GATHERERS: dict[str, Callable[[Sequence[Amount]], Amount]] = {
    "highest": lambda values: max(values, default=0),
    "max": lambda values: max(values, default=0),
    "lowest": lambda values: min(values, default=0),
    "min": lambda values: min(values, default=0),
    # A number always counts, even 0; a comparison counts where it holds.
    "count": lambda values: len([value for value in values if value is not False]),
    "sum": sum,
    "any": any,
    "all": all,
}


# Quicker, where there are just two sides.
BINARY_OPERATORS = OPERATORS | {"+": operator.add, "-": operator.sub}


def apply(function: Callable[..., Amount], values: Sequence[Value]) -> Value:
    if tuple not in map(type, values):
        return _tidy(function(*values))
    lengths = {len(value) for value in values if isinstance(value, tuple)}
    if len(lengths) > 1:
        message = f"this pairs a list of {min(lengths)} with a list of {max(lengths)}"
        raise Refusal("bad-sum", message, "Give both lists the same number of entries.")
    length = lengths.pop()
    columns = [value if isinstance(value, tuple) else (value,) * length for value in values]
    return tuple(_tidy(function(*entries)) for entries in zip(*columns, strict=True))


def _tidy(value: Amount) -> Amount:
    if isinstance(value, int) and -limits.NUMBER <= value <= limits.NUMBER:
        return value
    if not -limits.NUMBER <= value <= limits.NUMBER or value.denominator > limits.NUMBER:
        past = f"this comes to more than {limits.NUMBER:,}"
        raise too_large(past, "Use smaller numbers.")
    return value.numerator if isinstance(value, Fraction) and value.denominator == 1 else value


def single(value: Value) -> Amount:
    if isinstance(value, tuple):
        hint = "Reduce it with `sum(...)`, `count(...)`, `max(...)` or `any(...)`."
        raise Refusal("bad-sum", "this is a list, where one value is needed", hint)
    return value
