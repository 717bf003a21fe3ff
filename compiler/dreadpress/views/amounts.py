"""Amounts as JSON holds them."""

from fractions import Fraction

from dreadpress.model.rules import Amount, Unrolled
from dreadpress.views import Json


def amount_json(value: Amount | tuple[Amount, ...] | Unrolled) -> Json:
    if isinstance(value, tuple):
        return [amount_json(each) for each in value]
    return str(value) if isinstance(value, Fraction | Unrolled) else value
