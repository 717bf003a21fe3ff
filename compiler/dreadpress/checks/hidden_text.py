"""A passage with what is hidden in it blotted out, for the checks of what players read."""

import re
from collections.abc import Callable

from dreadpress.model.writing import Passage

REDACTED = re.compile(r"(?<!\\)<redact\s([^<>]+)>")
_OPENS_SECRET = re.compile(r"\[![\w -]+\]|^[ >]+", re.MULTILINE)


def without_redactions(text: str) -> str:
    return REDACTED.sub(lambda found: re.sub(r"[^\n]", "·", found[0]), text)


def lines_of(passage: Passage, kind: str) -> set[int]:
    panels = (each for each in passage.panels if kind in (each.style, each.detail))
    return {number for each in panels for number in each.lines}


def public_text(passage: Passage) -> str:
    """Its text, with all that is hidden blotted out, and nothing moved."""
    text, hidden = without_redactions(passage.scalar.text), lines_of(passage, "secret")
    return _blanked(text, lambda number: number in hidden) if hidden else text


def in_secret_panels(passage: Passage) -> str:
    """Its text, with all else blotted out, and nothing moved."""
    hidden = lines_of(passage, "secret")
    words = _OPENS_SECRET.sub(lambda found: " " * len(found[0]), passage.scalar.text)
    return _blanked(words, lambda number: number not in hidden)


def _blanked(text: str, is_blank: Callable[[int], bool]) -> str:
    lines = enumerate(text.split("\n"))
    return "\n".join(" " * len(line) if is_blank(number) else line for number, line in lines)
