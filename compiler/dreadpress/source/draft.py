"""A file's text while its slips are mended, so that one slip does not hide the next."""

import re
from bisect import bisect_right
from itertools import accumulate

from dreadpress.diagnostics import Diagnostic, Report, Span
from dreadpress.source.quoting import quoting_fix
from dreadpress.source.tree import SourceFile


class Draft:
    """Two copies of the file, line for line and column for column.

    `meant` is what the writer meant. `masked` is what the parser is given: the same, with
    troublesome characters blanked. Plain text is read back from `meant`.
    """

    def __init__(self, source: SourceFile, report: Report) -> None:
        self.source = source
        self.report = report
        self.meant = list(source.lines)
        self.masked = list(source.lines)
        self._taken: dict[tuple[int, int], Span] = {}
        self._starts: list[int] = []
        self._meant_text = ""

    def text(self) -> str:
        """What to parse. Offsets into it hold until the draft is next changed."""
        self._starts = [0, *accumulate(len(line) + 1 for line in self.masked)][:-1]
        self._meant_text = "\n".join(self.meant)
        return "\n".join(self.masked)

    def place(self, offset: int) -> tuple[int, int]:
        line = bisect_right(self._starts, offset) - 1
        return line, offset - self._starts[line]

    def span(self, start: int, end: int) -> Span:
        line, column = self.place(start)
        if (end_column := column + end - start) <= len(self.masked[line]):  # most are on one line
            return self.source.span(line, column, line, end_column)
        return self.source.span(line, column, *self.place(end))

    def between(self, start: int, end: int) -> str:
        return self._meant_text[start:end]

    def rewrite(self, line: int, text: str) -> None:
        self.meant[line] = self.masked[line] = text

    def mask(self, line: int, start: int, end: int) -> None:
        """Have the parser take this stretch for plain text, whatever it holds."""
        text = self.masked[line]
        self.masked[line] = text[:start] + re.sub(r"\S", "x", text[start:end]) + text[end:]

    def was_masked(self, span: Span) -> bool:
        return (span.line, span.column) in self._taken

    def take_as_text(self, slip: Diagnostic) -> None:
        """Report a slip on one line, and read what it marks as plain text from now on."""
        self.report.add(slip)
        self._taken[slip.span.line, slip.span.column] = slip.span
        self.mask(slip.span.line - 1, slip.span.column - 1, slip.span.end_column - 1)

    def runs_on(self, text: Span) -> None:
        """This plain text has several lines, so the fix for a slip in it is to quote them all."""
        for place, slip in self._taken.items():
            if (text.line, text.column) <= place < (text.end_line, text.end_column):
                self.report.refix(slip, quoting_fix(text, self.source))
