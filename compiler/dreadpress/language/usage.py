"""Tells a word used as a game term or a name from the same word in ordinary English."""

import re
from collections.abc import Callable, Iterator
from functools import cache, lru_cache
from typing import NamedTuple

from dreadpress.diagnostics.phrases import one_letter_apart

_NOT_PROSE = re.compile(r"<(?:draw|see) [^<>]*>|`[^`]*`|\]\([^)\]]*\)|https?://\S+")
_WORD = re.compile(r"[^\W\d_]{2,}")
_AMOUNT = r"(?:[-+−]?<?\d*[dD]?\d+>?)"
_VERBS = r"(?:gain|lose|mark|take|spend|add|cost|suffer|erase|clear|recover)(?:s|ed|ing)?"
_AFTER_VERB = re.compile(
    rf"\b{_VERBS} (?:{_AMOUNT}|one|two|three) (?:points? of )?$", re.IGNORECASE
)
_BEFORE_RULES = re.compile(
    rf" (?:{_AMOUNT}|[-+]=|(?:roll|check|track|test|score|save)s?\b|(?:rises|falls) by|reaches \d)"
)
_ARTICLE = re.compile(r"\b(?:the|an?|this|that) $", re.IGNORECASE)
_SENTENCE_START = re.compile(r"""(?:^|[.!?:…\n|>]|["“‘'(—])[\s*_"“‘'”’)#-]*$""")
_ENDINGS = ("s", "d", "r", "n", "y", "e")


class Word(NamedTuple):
    text: str
    start: int
    prose: str

    @property
    def before(self) -> str:
        return (
            self.prose[: self.start]
            if self.start <= 40
            else "~" + self.prose[self.start - 40 : self.start]
        )

    @property
    def after(self) -> str:
        end = self.start + len(self.text)
        return self.prose[end : end + 20].lstrip("*_")

    @property
    def opens_sentence(self) -> bool:
        return bool(_SENTENCE_START.search(self.before))

    @property
    def stands_as_name(self) -> bool:
        """Capitalised in mid-sentence, on its own, and with no article: `gave it to Javiar`."""
        in_title = re.match(r" (?:(?:of|and|the) )*[A-Z]", self.after) or re.search(
            r"[a-z,;] [A-Z]\w+ (?:(?:of|and|the) )*$", self.before
        )
        return self.text.istitle() and not (
            self.opens_sentence or in_title or _ARTICLE.search(self.before)
        )

    @property
    def stands_as_term(self) -> bool:
        """`mark 1 ruin`, `a Ruin roll` and `your Ruin`, but not `the ruin`."""
        counted = re.search(rf"{_AMOUNT} $", self.before) or _BEFORE_RULES.match(self.after)
        return bool(
            _AFTER_VERB.search(self.before)
            or (self.text[0].isupper() and counted)
            or self.stands_as_name
        )


def words_in(text: str, wanted: Callable[[str], object] = bool) -> Iterator[Word]:
    prose = _NOT_PROSE.sub(lambda found: "~" * len(found[0]), text)
    if any(map(wanted, _WORD.findall(prose))):
        yield from (Word(w[0], w.start(), prose) for w in _WORD.finditer(prose) if wanted(w[0]))


def is_slip_for(word: str, meant: str) -> bool:
    """One letter wrong, missing, extra or swapped; but not the first, and not a mere ending."""
    word, meant = word.casefold(), meant.casefold()
    return (
        word[0] == meant[0]
        and one_letter_apart(word, meant)
        and not any(word == meant + each or meant == word + each for each in _ENDINGS)
    )


@lru_cache(maxsize=4096)
def is_ordinary(word: str) -> bool:
    """Whether the dictionary has it."""
    return f'"{word.casefold()}":'.encode() in _dictionary()


@cache
def _dictionary() -> bytes:
    """The JSON as it is typed. Few words are looked up, and to parse it takes 0.3 s."""
    from gzip import decompress
    from importlib.resources import files

    return decompress(files("spellchecker").joinpath("resources/en.json.gz").read_bytes())
