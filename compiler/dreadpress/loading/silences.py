"""Reads comments of the form `# dreadpress: allow CODE because REASON`."""

import re
from collections.abc import Iterator

from dreadpress.diagnostics import Report
from dreadpress.diagnostics.catalog import explanations
from dreadpress.diagnostics.phrases import suggestion
from dreadpress.model.writing import Silence
from dreadpress.source.tree import Node, Scalar, Sequence, SourceFile

_COMMENT = re.compile(r"(?<!\S)#\s*dreadpress:(.*)", re.IGNORECASE)
_ALLOW = re.compile(r"\s*allow\s+([\w-]+)\W+because\s+\w")


def silences_in(root: Node, source: SourceFile, report: Report) -> Iterator[Silence]:
    """A silence covers the line that it ends, or else the next, with all that is under it."""
    for number, text in enumerate(source.lines):
        comment = _COMMENT.search(text)
        if not comment or _is_prose(root, number + 1, comment.start() + 1):
            continue
        span = source.rest_of_line(number, comment.start())
        if not (allowed := _ALLOW.match(comment[1])):
            hint = "Name the warning, and give a reason:\n# dreadpress: allow CODE because REASON"
            report.error("bad-silence", span, "this does not say what it allows, and why", hint)
        elif allowed[1] not in explanations():
            hint = suggestion(allowed[1], explanations(), "`dreadpress explain` lists the codes.")
            report.error("bad-silence", span, f"there is no warning called `{allowed[1]}`", hint)
        else:
            yield Silence(span, allowed[1], _covered(source.lines, number))


def _covered(lines: tuple[str, ...], start: int) -> range:
    content = [
        (number, len(text) - len(text.lstrip()), text.lstrip().startswith("- "))
        for number, text in enumerate(lines[start:], start + 1)
        if text.strip() and not text.lstrip().startswith("#")
    ]
    if not content:
        return range(0)
    first, depth, dashed = content[0]
    # A list may stand at the same depth as its key.
    after = (n for n, d, dash in content[1:] if d < depth or (d == depth and (dashed or not dash)))
    return range(first, next(after, len(lines) + 1))


def _is_prose(node: Node, line: int, column: int) -> bool:
    if isinstance(node, Scalar):
        span = node.span
        on_header = node.style in ("|", ">") and line == span.line
        return not on_header and (span.line, span.column) <= (line, column) < (
            span.end_line,
            span.end_column,
        )
    children = node.items if isinstance(node, Sequence) else node.values.values()
    return any(_is_prose(child, line, column) for child in children)
