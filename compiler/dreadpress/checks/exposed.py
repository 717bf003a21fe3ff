"""Nothing that a writer marked for the GM stands in text that players read."""

import re

from dreadpress.checks.hidden_text import (
    lines_of,
    public_text,
    without_redactions,
)
from dreadpress.checks.repeats import check_repeats
from dreadpress.diagnostics import Report
from dreadpress.language.extensions import ADVICE
from dreadpress.language.gm_marks import GmMark, gm_marks, gm_speaks
from dreadpress.model.library import Library
from dreadpress.model.writing import Passage
from dreadpress.source.slips import swallowed_by_quote


def check_exposed(library: Library, report: Report) -> None:
    passages = [each for each in library.passages if library.is_own(each.pack)]
    shown = [each for each in passages if each.readers in ("players", "handout")]
    for passage in shown:
        if not report.is_full(passage.file):
            _check_marks(passage, library.labels(passage.pack).base_language, report)
    check_repeats(shown, passages, report)


def _without_speakers(passage: Passage, language: str) -> str:
    """In an example of play, the GM is one of those who speak."""
    spoken, speaks = lines_of(passage, "example"), gm_speaks(language)
    return "\n".join(
        speaks.sub(lambda found: "·" * len(found[0]), line) if number in spoken else line
        for number, line in enumerate(public_text(passage).split("\n"))
    )


def _check_marks(passage: Passage, language: str, report: Report) -> None:
    scalar = passage.scalar
    if scalar.mended:
        return
    if line := swallowed_by_quote(scalar):
        message = f"the quote on line {scalar.span.line} is not closed, so players would read this"
        report.withdraw(line, "swallowed-line")
        report.error("exposed-secret", line, message, "Close the quote where its text ends.")
        return
    start, locate = scalar.text_start, scalar.locate_typed
    text = without_redactions(scalar.typed[start:])
    if passage.panels:
        start, locate, text = 0, scalar.locate, _without_speakers(passage, language)
    for mark in gm_marks(text, language):
        span = locate(start + mark.start, start + mark.end)
        if not report.has_at(span, "swallowed-line", "mistyped-tag"):
            report.withdraw(span, "unset-markup")
            typed = text[mark.start : mark.end].split("\n")[0].strip()
            message = f"`{typed[:40]}` does not hide anything here, so players would read it"
            report.error("exposed-secret", span, message, _hint(passage, mark, typed))
        return


def _hint(passage: Passage, mark: GmMark, typed: str) -> str:
    advice = (
        "Put the words under `secret:`, on a line of its own that lines up with the other keys. "
        "In a scenario, `<redact some words>` blacks them out."
    )
    if mark.kind == "comment":
        advice = f"A comment goes on a line of its own, outside the text, after `# `. {advice}"
    if typed.upper().startswith("[!SECRET") and not passage.is_name:
        return f"To make it a secret panel: {ADVICE['panel']}"
    sign = re.search(r"[^\w\s*_'’.]", typed)
    if passage.is_name or not sign:
        return f"{advice} If players should read it, reword it."
    backslash = "\\\\" if passage.scalar.style == '"' else "\\"
    kept = typed[: sign.start()] + backslash + typed[sign.start() :]
    return f"{advice} If players should read it, write `{kept[:40]}`."
