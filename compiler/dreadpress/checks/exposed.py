"""Nothing that a writer meant for the GM stands in text that players read."""

import re
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator
from dataclasses import replace

from dreadpress.diagnostics import Report, Span
from dreadpress.language.extensions import ADVICE
from dreadpress.language.gm_marks import GmMark, gm_marks, gm_speaks
from dreadpress.language.sentences import folded_words, sentence_spans
from dreadpress.model.library import Library
from dreadpress.model.writing import Passage
from dreadpress.source.slips import swallowed_by_quote

_REDACTED = re.compile(r"(?<!\\)<redact\s([^<>]+)>")
_OPENS_SECRET = re.compile(r"\[![\w -]+\]|^[ >]+", re.MULTILINE)
# In words. A short sentence is the same by chance, and the more so the further off it stands.
_WHOLE, _WITHIN, _ELSEWHERE = 3, 5, 7

_Words = tuple[str, ...]


def check_exposed(library: Library, report: Report) -> None:
    passages = [each for each in library.passages if library.packs[each.pack].own]
    shown = [each for each in passages if each.readers in ("players", "handout")]
    for passage in shown:
        if not report.is_full(passage.file):
            _check_marks(passage, library.labels(passage.pack).base_language, report)
    _check_repeats(shown, passages, report)


def _without_redactions(text: str) -> str:
    return _REDACTED.sub(lambda found: re.sub(r"[^\n]", "·", found[0]), text)


def _lines_of(passage: Passage, kind: str) -> set[int]:
    panels = (each for each in passage.panels if kind in (each.style, each.detail))
    return {number for each in panels for number in each.lines}


def _public(passage: Passage) -> str:
    """Its text, with all that is hidden blotted out, and nothing moved."""
    hidden = _lines_of(passage, "secret")
    return _blanked(_without_redactions(passage.scalar.text), lambda number: number in hidden)


def _in_secret_panels(passage: Passage) -> str:
    """Its text, with all else blotted out, and nothing moved."""
    hidden = _lines_of(passage, "secret")
    words = _OPENS_SECRET.sub(lambda found: " " * len(found[0]), passage.scalar.text)
    return _blanked(words, lambda number: number not in hidden)


def _blanked(text: str, is_blank: Callable[[int], bool]) -> str:
    lines = enumerate(text.split("\n"))
    return "\n".join(" " * len(line) if is_blank(number) else line for number, line in lines)


def _without_speakers(passage: Passage, language: str) -> str:
    """In an example of play, the GM is one of those who speak."""
    spoken, speaks = _lines_of(passage, "example"), gm_speaks(language)
    return "\n".join(
        speaks.sub(lambda found: "·" * len(found[0]), line) if number in spoken else line
        for number, line in enumerate(_public(passage).split("\n"))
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
    text = _without_redactions(scalar.typed[start:])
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


def _sentences(text: str) -> Iterator[tuple[int, int, _Words]]:
    for start, end in sentence_spans(text):
        if len(words := folded_words(text[start:end])) >= _WHOLE:
            yield start, end, words


def _secrets(passages: Iterable[Passage]) -> Iterator[tuple[_Words, Passage, int]]:
    """Each sentence that is marked as a secret or is the GM's, and where in its text it starts."""
    for passage in passages:
        text = passage.scalar.text
        if _lines_of(passage, "secret"):
            source, kept = replace(passage, readers="secret"), _in_secret_panels(passage)
            yield from ((words, source, start) for start, _, words in _sentences(kept))
        if passage.readers in ("secret", "gm"):
            yield from ((words, passage, start) for start, _, words in _sentences(text))
        elif "<redact" in text:
            for found in _REDACTED.finditer(text):
                hidden = (each for each in _sentences(found[1]) if len(each[2]) >= _WITHIN)
                yield from ((words, passage, found.start(1) + at) for at, _, words in hidden)


def _check_repeats(shown: list[Passage], passages: list[Passage], report: Report) -> None:
    files = {each.file for each in shown}
    by_opening: dict[_Words, list[tuple[_Words, Passage, int]]] = defaultdict(list)
    for secret in _secrets(p for p in passages if p.readers != "gm" or p.file in files):
        by_opening[secret[0][:_WHOLE]].append(secret)
    for passage in shown if by_opening else ():
        for start, end, words in _sentences(_public(passage)):
            repeats = (
                (source, at)
                for place in range(len(words) - _WHOLE + 1)
                for secret, source, at in by_opening.get(words[place : place + _WHOLE], ())
                if words[place : place + len(secret)] == secret
                and _gives_away(passage, source, len(secret), whole=secret == words)
            )
            if repeat := min(repeats, key=lambda each: each[0].readers == "gm", default=None):
                _report_repeat(passage.scalar.locate(start, end), *repeat, report)


def _gives_away(shown: Passage, source: Passage, length: int, whole: bool) -> bool:
    if shown.readers == "handout" and source.part != shown.part:
        return False  # to tell a secret is what a handout is for
    if source.file != shown.file:
        return source.readers != "gm" and length >= _ELSEWHERE
    if source.readers == "gm":
        return length >= _ELSEWHERE
    return length >= _WITHIN or whole


def _report_repeat(span: Span, source: Passage, at: int, report: Report) -> None:
    where = f"line {source.scalar.locate(at, at).line}"
    if source.file != span.file:
        where += f" of {source.file}"
    if source.readers == "gm":
        message = f"players can read this, which repeats the GM's text on {where}"
        hint = (
            "Take it out here. If players may know it, put this above:\n"
            "# dreadpress: allow repeats-gm-text because ..."
        )
        report.warning("repeats-gm-text", span, message, hint)
    else:
        message = f"players can read this, which repeats the secret on {where}"
        hint = "Take it out here. If players may know it, take it out of the secret."
        report.error("exposed-secret", span, message, hint)
