"""No sentence of a secret is said again where players read it."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import replace
from functools import lru_cache

from dreadpress.checks.hidden_text import REDACTED, in_secret_panels, lines_of, public_text
from dreadpress.diagnostics import Report, Span
from dreadpress.language.sentences import folded_words, sentence_spans
from dreadpress.model.writing import Passage

# In words. A short sentence is the same by chance, and the more so the further off it stands.
_WHOLE, _WITHIN, _ELSEWHERE = 3, 5, 7
_Words = tuple[str, ...]


@lru_cache(maxsize=2**15)
def _sentences(text: str) -> list[tuple[int, int, _Words]]:
    """Remembered, since the preview asks again of every text after each save."""
    found = ((start, end, folded_words(text[start:end])) for start, end in sentence_spans(text))
    return [each for each in found if len(each[2]) >= _WHOLE]


def _secrets(passages: Iterable[Passage]) -> Iterator[tuple[_Words, Passage, int]]:
    """Each sentence that is marked as a secret or is the GM's, and where in its text it starts."""
    for passage in passages:
        text = passage.scalar.text
        if lines_of(passage, "secret"):
            source, kept = replace(passage, readers="secret"), in_secret_panels(passage)
            yield from ((words, source, start) for start, _, words in _sentences(kept))
        if passage.readers in ("secret", "gm"):
            yield from ((words, passage, start) for start, _, words in _sentences(text))
        elif "<redact" in text:
            for found in REDACTED.finditer(text):
                hidden = (each for each in _sentences(found[1]) if len(each[2]) >= _WITHIN)
                yield from ((words, passage, found.start(1) + at) for at, _, words in hidden)


def check_repeats(shown: list[Passage], passages: list[Passage], report: Report) -> None:
    files = {each.file for each in shown}
    by_opening: dict[_Words, list[tuple[_Words, Passage, int]]] = defaultdict(list)
    for secret in _secrets(p for p in passages if p.readers != "gm" or p.file in files):
        by_opening[secret[0][:_WHOLE]].append(secret)
    for passage in shown if by_opening else ():
        for start, end, words in _sentences(public_text(passage)):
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
