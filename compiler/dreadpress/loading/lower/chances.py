"""Reads a chance as a writer types it: `60%`, `2/3` or `1 in 6`."""

import re
from fractions import Fraction

from dreadpress.diagnostics import Report
from dreadpress.loading.validate.fields import line_of
from dreadpress.model.scenarios import Fact
from dreadpress.source.tree import Scalar

_CHANCE = re.compile(
    r"(?P<part>[0-9]{1,12}(?:[.,][0-9]{1,6})?)"
    r"(?:\s*%|(?:\s*/\s*|[\s-]+in[\s-]+)(?P<whole>[1-9][0-9]{0,11}))"
)


def chance_in(scalar: Scalar, report: Report) -> Fact:
    """Empty, once it is reported, if it is no chance."""
    text = line_of(scalar)
    if typed := _CHANCE.fullmatch(text):
        chance = Fraction(typed["part"].replace(",", ".")) / int(typed["whole"] or 100)
        if chance <= 1:
            return chance
    hint = "Write it as `60%`, `2/3` or `1 in 6`, and no more than 100%."
    report.error("wrong-value", scalar.span, f"`{text}` is not a chance", hint)
    return ""
