"""Reads comments of the form `# dreadpress: allow CODE because REASON`."""

import re
from bisect import bisect_right
from collections.abc import Iterator

from dreadpress.diagnostics import Report
from dreadpress.diagnostics.explanations import explanations
from dreadpress.diagnostics.phrases import suggestion
from dreadpress.model.writing import Silence
from dreadpress.source.tree import Node, Scalar, SourceFile

_COMMENT = re.compile(r"(?<!\S)#\s*dreadpress:(.*)", re.IGNORECASE)
_ALLOW = re.compile(r"\s*allow\s+([\w-]+)\W+because\s+\w")


def silences_in(root: Node, source: SourceFile, report: Report) -> Iterator[Silence]:
    """A silence covers the line that it ends, or else the next, with all that is under it."""
    lines = ((number, text) for number, text in enumerate(source.lines) if "#" in text)
    comments = [(number, found) for number, text in lines if (found := _COMMENT.search(text))]
    if not comments:
        return
    prose, covered = sorted(set(_prose(root))), _covered(source.lines)
    for number, comment in comments:
        place = (number + 1, comment.start() + 1)
        latest = bisect_right(prose, place, key=lambda each: each[0])
        if latest and place < prose[latest - 1][1]:
            continue
        span = source.rest_of_line(number, comment.start())
        if not (allowed := _ALLOW.match(comment[1])):
            hint = "Name the warning, and give a reason:\n# dreadpress: allow CODE because REASON"
            report.error("bad-silence", span, "this does not say what it allows, and why", hint)
        elif allowed[1] not in explanations():
            hint = suggestion(allowed[1], explanations(), "`dreadpress explain` lists the codes.")
            report.error("bad-silence", span, f"there is no warning called `{allowed[1]}`", hint)
        else:
            yield Silence(span, allowed[1], covered[number])


def _covered(lines: tuple[str, ...]) -> list[range]:
    """For each line, the numbers of the lines that a silence on it would cover."""
    covered = [range(0)] * (len(lines) + 1)
    below: list[tuple[tuple[int, bool], int]] = []  # the lines that may end one, nearest last
    for index in reversed(range(len(lines))):
        text = lines[index].lstrip()
        if not text or text.startswith("#"):
            covered[index] = covered[index + 1]
            continue
        # A list may stand at the same depth as its key.
        depth = (len(lines[index]) - len(text), text.startswith("- "))
        while below and below[-1][0] > depth:
            below.pop()
        covered[index] = range(index + 1, below[-1][1] if below else len(lines) + 1)
        below.append((depth, index + 1))
    return covered


def _prose(node: Node) -> Iterator[tuple[tuple[int, int], tuple[int, int]]]:
    """Where each text starts and ends. A comment may follow the `|` or `>` that opens one."""
    if isinstance(node, Scalar):
        span = node.span
        start = (span.line + 1, 1) if node.style in ("|", ">") else (span.line, span.column)
        yield start, (span.end_line, span.end_column)
    else:
        for child in node.children:
            yield from _prose(child)
