"""Fits drawn results and rolled numbers into the sentence around them."""

import re
from collections.abc import Mapping, Sequence

from dreadpress.labels import Labels, capital

# These stand before a drawn result until its sentence is whole. The second is for English.
DRAWN, DRAWN_IN_ENGLISH = "\ufdd0", "\ufdd1"
# This stands after a number that was rolled, if it is 1.
ONE = "\ufdd3"
_IN_A_SUM = re.compile(r"(?:[\d–−/-]|[+×] ?)1\Z")
_WORD = re.compile(r"\A\w+(?![\w'’-])")
_MARK = re.compile(f"[{DRAWN}{DRAWN_IN_ENGLISH}]")
_SENTENCE_END = re.compile(
    r"(?:(?<!\.\.)(?<!\.\w)[.!?][\"”’“»)\xa0]*\s+|\n\n|\n- )[\"“‘„«¿¡(\xa0]*\Z"
)
_NOTHING_YET = re.compile(r"(?:- )?[\"“‘„«¿¡(\xa0]*")
_ARTICLE = re.compile(r"(?<![\w'’-])([Aa])n? \Z")
_TAKES_AN = re.compile(
    r"[“‘\"(]*(?:(?!eu|ewe|onc?e\b|u[bfkrstv][aeiou]|uk|uni(?![dmn])|unanim)[aeiouàâäéèêëîïôöü]"
    r"|hour|heir|hono|honest|8|1[18]\b|x\b)",
    re.IGNORECASE,
)


def marked(words: str, is_english: bool) -> str:
    """`is_english` is whether both the words and the sentence around them are."""
    return (DRAWN_IN_ENGLISH if is_english else DRAWN) + words if words else ""


def agreed(text: str, opens: bool) -> str:
    """Give each marked result its capital, or its article. `opens` is whether the text does."""

    def starts_sentence(before: str) -> bool:
        return bool(
            _SENTENCE_END.search(before[-12:]) or (opens and _NOTHING_YET.fullmatch(before))
        )

    done, *results = _MARK.split(text)
    for mark, words in zip(_MARK.findall(text), results, strict=True):
        article = _ARTICLE.search(done) if mark == DRAWN_IN_ENGLISH else None
        if starts_sentence(done):
            words = capital(words)
        elif article:
            before = done[: article.start()]
            # In `Plan A`, it is no article.
            if article[1] == "a" or not before or starts_sentence(before):
                takes_an = _TAKES_AN.match(words)
                done = f"{before}{article[1]}{'n' if takes_an else ''} "
        done += words
    return done


def with_singulars(text: str, forms: Mapping[str, str]) -> str:
    """Make `1 rounds` into `1 round`, wherever that is marked. `forms` are a language's."""
    done, *rests = text.split(ONE)
    for words in (each.split(" ") for each in rests):
        place = next((n for n, word in enumerate(words) if n and forms.get(word) != ""), 0)
        if place and not words[0] and not _IN_A_SUM.search(done[-3:]):
            words[place] = _WORD.sub(lambda word: _singular(word[0], forms), words[place])
        done += " ".join(words)
    return done


def _singular(word: str, forms: Mapping[str, str]) -> str:
    """A name, such as a game's Wits, is not judged by its ending, and nor is a short word."""
    if word in forms or len(word) < 4 or word != word.lower():
        return forms.get(word) or word
    cut = next((n for n in range(1, len(word)) if f"-{word[n:]}" in forms), 0)
    return word[:cut] + forms[f"-{word[cut:]}"][1:] if cut else word


def as_a_list(results: Sequence[str], say: Labels) -> str:
    """Only the last keeps its full stop."""
    if not results[1:]:
        return "".join(results)
    first = ", ".join(re.sub(r"(?<!\.)\.\Z", "", each) for each in results[:-1])
    return say("script.both", first=first, second=results[-1])
