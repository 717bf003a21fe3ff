"""Lists whatever looks like a table and was not read, so that none is lost in silence.

It looks only at the lines of the file, and so does not share the mistakes of the parser.
"""

import re
from collections.abc import Collection, Iterator
from itertools import groupby, pairwise

from dreadpress.importers.found import ImportJob
from dreadpress.importers.pastes.rows import PastedLine
from dreadpress.importers.secret_marks import marked_words

_RULE = re.compile(
    r"(?i)[-:| +=]*(?:-[: ]*[|+]|[|+][: ]*-)[-:| +=]*|-{2,}(?: +-{2,})+"
    r"|.*(?:<table\b|\[table\]|\\begin\{tabular).*|\{\|.*"
)
_PARTS_NO_CELLS = re.compile(r"\[\[[^\[\]]*\]\]|`[^`]*`|\|\||^[-*+]\t")


def report_unread(lines: list[str], read: Collection[int], job: ImportJob) -> None:
    """`read` are the lines of all that was imported or skipped."""
    bare = [
        PastedLine(n, "" if n in read else line.lstrip("> \t")) for n, line in enumerate(lines, 1)
    ]
    for run in _runs(bare):
        if _looks_like_a_table(run):
            reason = "it looks like a table, but its rows and columns cannot be told apart"
            hint = "Write it as a pipe table, outside any code block, with an empty line above it."
            title = marked_words((run[0].words,)).partition("<!--")[0][:40].strip()
            job.skip(run[0].number, title or job.stem, reason, hint)


def _runs(lines: list[PastedLine]) -> Iterator[list[PastedLine]]:
    """Each run of lines. An empty line between two that open with ranges does not end one."""
    run: list[PastedLine] = []
    for has_words, group in groupby(lines, lambda line: bool(line.words)):
        part = list(group)
        if not has_words:
            continue
        if not (run and run[-1].bands and part[0].bands):
            yield run
            run = []
        run += part
    yield run


def _looks_like_a_table(run: list[PastedLine]) -> bool:
    keyed = [line for line in run if line.bands and line.rest]
    in_turn = any(b.low == a.high + 1 for a, b in pairwise(keyed))
    cut = sum(bool(re.search(r"[|\t]", _PARTS_NO_CELLS.sub("", line.words))) for line in run)
    return in_turn or cut > 1 or any(_RULE.fullmatch(line.words[:300]) for line in run)
