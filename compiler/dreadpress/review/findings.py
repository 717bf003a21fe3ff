"""The lines of a review, as Markdown in which a writer's words stay words."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from fractions import Fraction

from dreadpress.diagnostics.phrases import printable
from dreadpress.document.statements import Place
from dreadpress.views.shapes.common import ItemView
from dreadpress.views.shapes.packs import PackView
from dreadpress.writers.markdown import escaped

_LONGEST = 400


@dataclass(frozen=True)
class Finding:
    """One entry of a list, with the entries of the list inside it."""

    line: str
    details: Sequence[str] = ()


def words(text: str) -> str:
    line = printable(" ".join(text.split()))
    line = escaped(line if len(line) <= _LONGEST else line[:_LONGEST] + "…")
    # At the start of an entry, these would begin a list inside it.
    return re.sub(r"^(\d*)([-+.)])(?= )", r"\1\\\2", line)


def quote(text: str) -> str:
    return f"“{words(text)}”"


def code(name: str) -> str:
    return f"`{printable(name[:_LONGEST]).replace('`', '?')}`"


def named(view: ItemView | PackView) -> str:
    return f"**{words(view.title)}** ({code(view.id)})"


def at(place: Place, line: str) -> str:
    return f"{words(' › '.join(place))}: {line}" if place else line


def moved(old: Fraction, new: Fraction, unit: str = "%") -> str:
    """Two figures, with the decimals that it takes to tell them apart, and from 0 and 100%."""
    scale, ends = (100, (0, 1)) if unit == "%" else (1, (0,))

    def rounded(value: Fraction | int, decimals: int) -> float:
        return float(int(value * scale * 10**decimals + Fraction(1, 2)) / 10**decimals)

    figures = {old, new, *ends}
    tried = range(unit != "%", 5)
    decimals = next((n for n in tried if len({rounded(f, n) for f in figures}) == len(figures)), 4)
    shown = (rounded(each, decimals) or ("almost 0" if each else 0) for each in (old, new))
    return " → ".join((each if isinstance(each, str) else f"{each:,.10g}") + unit for each in shown)
