"""Drops the warnings that a writer has allowed, and is lenient with drafts."""

from dataclasses import replace

from dreadpress.diagnostics import Diagnostic, Report
from dreadpress.model.library import Library

# Warnings that `lint` does not look for, and whose silences it therefore cannot judge.
_FROM_RULES = ("game-rule", "single-clue", "single-roll", "locked-clue")
# What a draft cannot be expected to meet yet.
_UNFINISHED = ("game-rule", "cut-off", "no-way-in", "locked-clue")


def apply_silences(library: Library, report: Report, rules: bool) -> tuple[Diagnostic, ...]:
    found, left = report.diagnostics, Report()
    silenced = set()
    for silence in library.silences:
        in_file = [each for each in found if each.span.file == silence.span.file]
        covered = [d for d in in_file if d.code == silence.code and d.span.line in silence.lines]
        errors = [each for each in in_file if each.severity == "error"]
        silenced |= {each for each in covered if each.severity == "warning"}
        if set(covered) & set(errors):
            message = f"`{silence.code}` is an error here, and only warnings can be allowed"
            left.warning(
                "unused-silence", silence.span, message, "Mend the error, and remove this."
            )
        elif not (covered or errors) and (rules or silence.code not in _FROM_RULES):
            message = f"there is no `{silence.code}` here any more"
            left.warning("unused-silence", silence.span, message, "Remove this comment.")
    kept = [each for each in found if each not in silenced]
    drafts = {each.span.file for each in kept if each.code == "placeholder"}
    for each in kept:
        waits = each.span.file in drafts and each.code in _UNFINISHED
        left.add(replace(each, severity="warning") if waits else each)
    return left.diagnostics
