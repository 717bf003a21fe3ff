"""Splits text into sentences and words."""

import re
from collections.abc import Iterator

_NOT_A_TITLE = "".join(rf"(?<!\b{each}\.)" for each in ("Mr", "Mrs", "Ms", "Dr", "St", "[A-Z]"))
_AFTER_STOP = rf"(?:(?<=[.!?…]){_NOT_A_TITLE}|(?<=[.!?…][\"'”’)]))"
_GAP = re.compile(rf"(?=\s)(?:{_AFTER_STOP}\s+|\n[ \t]*\n\s*|\n(?=- ))")
_WORD = re.compile(r"\w+")


def sentence_spans(text: str) -> Iterator[tuple[int, int]]:
    """Where each starts and ends. A paragraph or an entry of a list ends one too."""
    start = 0
    for gap in _GAP.finditer(text):
        if gap.start() > start:
            yield start, gap.start()
        start = gap.end()
    if text[start:].strip():
        yield start, len(text.rstrip())


def sentences(text: str) -> list[str]:
    return [text[start:end] for start, end in sentence_spans(text)]


def folded_words(text: str) -> tuple[str, ...]:
    """Without capitals or punctuation, to be compared."""
    return tuple(_WORD.findall(text.casefold()))
