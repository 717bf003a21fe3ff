"""Fits drawn results into the sentence around them."""

import re
from collections.abc import Sequence

from dreadpress.labels import Labels, capital

# These stand before a drawn result until its sentence is whole. The second is for English.
DRAWN, DRAWN_IN_ENGLISH = "\ufdd0", "\ufdd1"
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


def as_a_list(results: Sequence[str], say: Labels) -> str:
    """Only the last keeps its full stop."""
    if not results[1:]:
        return "".join(results)
    first = ", ".join(re.sub(r"(?<!\.)\.\Z", "", each) for each in results[:-1])
    return say("script.both", first=first, second=results[-1])
