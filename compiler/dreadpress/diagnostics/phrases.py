"""Small pieces of English for messages and pages."""

import re
from collections.abc import Iterable
from difflib import get_close_matches
from fractions import Fraction
from heapq import nlargest
from itertools import pairwise

_SHORTLIST = 30


def listing(words: Iterable[object], joiner: str = "and", most: int = 12) -> str:
    """`a, b and c`, cut short with a count when there are more than `most`."""
    items = [str(word) for word in words]
    if len(items) > most:
        items = [*items[: most - 1], f"{len(items) - most + 1} more"]
    if len(items) < 2:
        return "".join(items)
    return f"{', '.join(items[:-1])} {joiner} {items[-1]}"


def ticked(words: Iterable[str], joiner: str = "and") -> str:
    """A listing of things to type."""
    return listing((f"`{word}`" for word in words), joiner, most=20)


def counted(number: int, noun: str, plural: str = "") -> str:
    return f"{number:,} {noun if number == 1 else plural or noun + 's'}"


def percent(chance: Fraction) -> str:
    """A chance to one decimal place, never rounded to impossible or certain."""
    tenths = (2000 * chance.numerator + chance.denominator) // (2 * chance.denominator)
    if tenths == 0 and chance:
        return "<0.1%"
    if tenths == 1000 and chance < 1:
        return ">99.9%"
    return f"{tenths / 10:g}%"


def decimal(value: Fraction) -> str:
    return f"{float(value):,.1f}".removesuffix(".0").replace("-", "−")


def printable(text: str) -> str:
    """One line, in which a file's text or name cannot command a terminal."""
    return "".join(each if each.isprintable() else " " if each.isspace() else "�" for each in text)


def nearest(word: str, known: Iterable[str]) -> str | None:
    """The known word that `word` is most likely a slip for."""
    by_case = {candidate.casefold(): candidate for candidate in known}
    word = word.casefold()[:100]
    pairs = set(pairwise(f" {word} "))

    def likeness(other: str) -> float:
        return len(pairs.intersection(pairwise(f" {other[:200]} "))) / (len(pairs) + len(other))

    # A close comparison is slow, so it is kept for those with the most pairs of letters in common.
    likely = nlargest(_SHORTLIST, by_case, likeness) if len(by_case) > _SHORTLIST else by_case
    matches = get_close_matches(word, likely, n=1, cutoff=0.7)
    return by_case[matches[0]] if matches else None


def one_letter_apart(word: str, other: str) -> bool:
    """One letter is wrong, missing or extra, or two neighbours are swapped."""
    short, long = (word, other) if len(word) <= len(other) else (other, word)
    is_alike_at_an_end = short[-1:] == long[-1:] or long.startswith(short[:-2])
    if word == other or len(long) - len(short) > 1 or not is_alike_at_an_end:
        return False
    at = next((i for i, (a, b) in enumerate(zip(short, long, strict=False)) if a != b), len(short))
    if len(short) < len(long):
        return short[at:] == long[at + 1 :]
    swapped = short[at : at + 2] == long[at : at + 2][::-1] and short[at + 2 :] == long[at + 2 :]
    return swapped or short[at + 1 :] == long[at + 1 :]


def surely(word: str, known: Iterable[str]) -> str | None:
    """The only known word that `word` is but for capitals and spacing, or a later letter."""

    def plain(text: str) -> str:
        return re.sub("[ _-]", "", text.casefold())

    typed, choices = plain(word), list(known)
    found = [each for each in choices if plain(each) == typed] or [
        each
        for each in choices
        if len(each) > 3 and typed[:1] == plain(each)[0] and one_letter_apart(typed, plain(each))
    ]
    return found[0] if len(found) == 1 else None


def suggestion(word: str, known: Iterable[str], otherwise: str = "") -> str:
    """A hint for a word that is not known: the likeliest one, or else what there is."""
    choices = list(known)
    if match := nearest(word, choices):
        return f"Did you mean `{match}`?"
    return otherwise or f"Write {ticked(choices, 'or')}."
