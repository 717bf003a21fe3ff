"""The content as it was typed: its prose, its ids, a game's words, and silenced warnings."""

import re
from collections.abc import Mapping
from dataclasses import dataclass

from dreadpress.diagnostics import Span
from dreadpress.language import Locate


@dataclass(frozen=True, slots=True)
class Passage:
    pack: str
    file: str
    text: str
    locate: Locate


@dataclass(frozen=True, slots=True)
class Mention:
    """An id as it was written somewhere within `span`, and what it stands for."""

    pack: str
    span: Span
    written: str
    target: str
    in_sum: bool = False


@dataclass(frozen=True)
class Wording:
    """`synonyms` and `foreign` give, for each word to avoid, the game's own word."""

    terms: tuple[str, ...]
    synonyms: Mapping[str, str]
    foreign: Mapping[str, str]


@dataclass(frozen=True)
class Silence:
    """A comment that allows one kind of warning on some lines of its file."""

    span: Span
    code: str
    lines: range


def warning_key(typed: str) -> str:
    """A content warning without its capitals and hyphens."""
    return " ".join(re.split(r"[\s_-]+", typed.casefold().strip()))
