"""Finds the places in a file that are still to be written."""

import re
from collections.abc import Iterable

from dreadpress.diagnostics import Report
from dreadpress.source.tree import Keyed, Node, Scalar

WORD = "TODO"
# Among other capitals it is a word, as in Spanish.
_PLACEHOLDER = re.compile(rf"(?<![A-Z] )\b{WORD}\b(?! [A-Z]{{2}})")


def is_placeholder(node: Node | None) -> bool:
    return isinstance(node, Scalar) and bool(_PLACEHOLDER.match(node.text))


def report_placeholders(scalars: Iterable[Keyed], report: Report) -> None:
    for key, scalar in scalars:
        if WORD in scalar.text and (found := _PLACEHOLDER.search(scalar.text)):
            message = f"{f'`{key.text}`' if key else 'this'} is still to be written"
            hint = f"Put your own words in place of {WORD}, or remove what is not needed."
            report.warning("placeholder", scalar.locate(*found.span()), message, hint)
