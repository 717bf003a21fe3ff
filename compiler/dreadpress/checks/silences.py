"""Drops the warnings that a writer has allowed, and is lenient with drafts."""

from bisect import bisect_left
from collections import defaultdict
from dataclasses import replace

from dreadpress.diagnostics import Diagnostic, Report
from dreadpress.model.library import Library

# Warnings that `lint` does not look for, and whose silences it therefore cannot judge.
_FROM_RULES = (
    "game-rule",
    "wrong-summary",
    "unpayable-cost",
    "no-way-out",
    "dead-end",
    "after-the-end",
    "single-clue",
    "single-roll",
    "locked-clue",
    "left-to-luck",
)
# What a draft cannot be expected to meet yet.
_UNFINISHED = ("game-rule", "cut-off", "no-way-in", "locked-clue", "no-entrance", "key-behind-door")


def apply_silences(library: Library, report: Report, rules: bool) -> tuple[Diagnostic, ...]:
    found, left = report.diagnostics, Report()
    alike: dict[tuple[str, str], list[Diagnostic]] = defaultdict(list)
    for each in found:
        alike[each.span.file, each.code].append(each)
    silenced, unjudged = set(), () if rules else _FROM_RULES
    for silence in library.silences:
        file, lines = silence.span.file, silence.lines
        same = alike[file, silence.code]
        start, end = (
            bisect_left(same, line, key=lambda each: each.span.line)
            for line in (lines.start, lines.stop)
        )
        covered = same[start:end]
        silenced |= {each for each in covered if each.severity == "warning"}
        if any(each.severity == "error" for each in covered):
            message = f"`{silence.code}` is an error here, and only warnings can be allowed"
            left.warning(
                "unused-silence", silence.span, message, "Mend the error, and remove this."
            )
        elif not (covered or report.has_errors_in(file)) and silence.code not in unjudged:
            message = f"there is no `{silence.code}` here any more"
            left.warning("unused-silence", silence.span, message, "Remove this comment.")
    kept = [each for each in found if each not in silenced]
    drafts = {each.span.file for each in kept if each.code == "placeholder"}
    for each in kept:
        waits = each.span.file in drafts and each.code in _UNFINISHED
        left.add(replace(each, severity="warning") if waits else each)
    return left.diagnostics
