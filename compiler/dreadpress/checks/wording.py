"""Prose keeps to the names that its scenario declares, and to its game's own terms."""

import re
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from functools import cache, lru_cache

from dreadpress.diagnostics import Report
from dreadpress.language.usage import Word, is_ordinary, is_slip_for, words_in
from dreadpress.model.items import Term, pack_of
from dreadpress.model.library import Library
from dreadpress.model.scenarios import Scenario
from dreadpress.model.writing import Passage

_SHORTEST_NAME = 4
_SHORTEST_TERM = 5


@dataclass(frozen=True)
class _Lexicon:
    """`avoided` has, by each word in lower case, the code of its warning and the word to use."""

    terms: tuple[str, ...]
    avoided: Mapping[str, tuple[str, str]]
    language: str


def check_wording(library: Library, report: Report) -> None:
    scenarios = {scenario.span.file: scenario for scenario in library.own(Scenario)}

    lexicons = {pack: _lexicon(library, pack) for pack in library.packs}

    @cache
    def names(file: str) -> tuple[str, ...]:
        entries = scenarios[file].entries() if file in scenarios else ()
        return _capitalised(entry.name for entry in entries)

    for passage in (each for each in library.passages if library.packs[each.pack].own):
        words = lexicons[passage.pack]
        if words.terms or words.avoided or passage.file in scenarios:
            _check_passage(passage, words, names(passage.file), report)


def _capitalised(titles: Iterable[str]) -> tuple[str, ...]:
    words = (word.text for title in titles for word in words_in(title))
    return tuple(dict.fromkeys(word for word in words if word[0].isupper()))


def _lexicon(library: Library, pack: str) -> _Lexicon:
    """The words of the pack's own game, and of every game that it requires."""
    reach = (pack, *library.packs[pack].requires)
    games = [library.games[each] for each in reach if each in library.games]
    titles = [track.name for track in library.tracks.values() if pack_of(track.id) in reach]
    titles += [term.title for term in library.every(Term) if term.pack in reach]
    titles += [term for each in games for term in each.wording.terms]
    terms = _capitalised(titles)
    avoided: dict[str, tuple[str, str]] = {}
    for wording in (each.wording for each in games):
        avoided |= {
            word.casefold(): ("discouraged-term", use) for word, use in wording.synonyms.items()
        }
        avoided |= {word.casefold(): ("foreign-term", use) for word, use in wording.foreign.items()}
    for term in terms:  # what one game in reach avoids may be another's own
        avoided.pop(term.casefold(), None)
    return _Lexicon(terms, avoided, library.packs[pack].language)


def _check_passage(
    passage: Passage, lexicon: _Lexicon, names: tuple[str, ...], report: Report
) -> None:
    def warn(code: str, start: int, typed: str, use: str) -> None:
        message = {
            "name-near-miss": f"`{typed}` is one letter away from the name `{use}`",
            "term-near-miss": f"`{typed}` is one letter away from the game's term `{use}`",
            "discouraged-term": f"this game says `{use}`, and not `{typed}`",
            "foreign-term": f"`{typed}` is a term of another game",
        }[code]
        advice = "This game has nothing like it." if use == "none" else f"Write `{use}`."
        hint = (
            f"{advice} If you do mean it, put this above:\n# dreadpress: allow {code} because ..."
        )
        report.warning(code, passage.locate(start, start + len(typed)), message, hint)

    for phrase in (each for each in lexicon.avoided if " " in each):
        for found in re.finditer(_pattern(phrase), passage.text, re.IGNORECASE):
            warn(lexicon.avoided[phrase][0], found.start(), found[0], lexicon.avoided[phrase][1])
    declared = {each.casefold() for each in names + lexicon.terms}
    for word in (word for word in words_in(passage.text) if word.text.casefold() not in declared):
        if (avoided := lexicon.avoided.get(word.text.casefold())) and word.stands_as_term:
            warn(avoided[0], word.start, word.text, avoided[1])
        elif (name := _meant(word, names, _SHORTEST_NAME)) and word.text[0].isupper():
            is_new_name = (
                passage.text.istitle() and len(passage.text.split()) < 4
            )  # in a list of names
            if not is_new_name and (
                word.stands_as_name or not is_ordinary(word.text, lexicon.language)
            ):
                warn("name-near-miss", word.start, word.text, name)
        elif (term := _meant(word, lexicon.terms, _SHORTEST_TERM)) and (
            word.stands_as_term or (len(term) > 6 and not is_ordinary(word.text, lexicon.language))
        ):
            warn("term-near-miss", word.start, word.text, term)


def _pattern(phrase: str) -> str:
    words = (re.sub("['’]", "['’]", re.escape(word)) for word in phrase.split())
    return r"\b" + r"\s+".join(words) + r"\b"


def _meant(word: Word, known: tuple[str, ...], shortest: int) -> str | None:
    return _slip(word.text, known, shortest) if len(word.text) >= _SHORTEST_NAME else None


@lru_cache(maxsize=65536)
def _slip(word: str, known: tuple[str, ...], shortest: int) -> str | None:
    return next((each for each in known if len(each) >= shortest and is_slip_for(word, each)), None)
