"""The content as it was typed: its prose, its ids, a game's words, and silenced warnings."""

import re
from collections.abc import Mapping
from typing import Literal

from dreadpress.diagnostics import Span
from dreadpress.immutable import immutable
from dreadpress.language.prose import Styled
from dreadpress.source.tree import Scalar

# Who may read a text. A `handout` is the GM's until it is given, and a `secret` is marked as one.
Readers = Literal["players", "handout", "gm", "secret"]


@immutable(slots=True)
class Passage:
    """`part` is the entry of a scenario that holds it. A name is printed just as it is typed."""

    pack: str
    scalar: Scalar
    readers: Readers
    part: str = ""
    is_name: bool = False
    panels: tuple[Styled, ...] = ()

    @property
    def file(self) -> str:
        return self.scalar.span.file


@immutable(slots=True)
class Mention:
    """An id as it was written somewhere within `span`, and what it stands for."""

    pack: str
    span: Span
    written: str
    target: str
    in_sum: bool = False


@immutable
class Wording:
    """`synonyms` and `foreign` give, for each word to avoid, the game's own word."""

    terms: tuple[str, ...]
    synonyms: Mapping[str, str]
    foreign: Mapping[str, str]


@immutable
class Silence:
    """A comment that allows one kind of warning on some lines of its file."""

    span: Span
    code: str
    lines: range


def warning_key(typed: str) -> str:
    """A content warning without its capitals and hyphens."""
    return " ".join(re.split(r"[\s_-]+", typed.casefold().strip()))
