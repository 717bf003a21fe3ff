"""Prose keeps to the names that its scenario declares, and to its game's own terms."""

import re
from collections.abc import Callable, Iterable, Mapping
from functools import cache, cached_property, partial

from dreadpress.diagnostics import Report
from dreadpress.immutable import immutable
from dreadpress.language.ids import pack_of
from dreadpress.language.usage import is_ordinary, is_slip_for, words_in
from dreadpress.model.items import Term
from dreadpress.model.library import Library
from dreadpress.model.scenarios import Scenario
from dreadpress.model.writing import Passage

_SHORTEST_NAME = 4
_SHORTEST_TERM = 5


class _Words:
    """Capitalised words, filed so that a slip is compared only with those that it could be for."""

    def __init__(self, titles: Iterable[str], shortest: int) -> None:
        every = (word.text for title in titles for word in words_in(title))
        words = dict.fromkeys(word for word in every if word[0].isupper())
        self.folded = {word.casefold() for word in words}
        self._filed: dict[tuple[str, int], list[str]] = {}
        self._meant: dict[str, str | None] = {}
        for word in (each for each in words if len(each) >= shortest):
            folded = word.casefold()
            for length in range(len(folded) - 1, len(folded) + 2):
                self._filed.setdefault((folded[0], length), []).append(word)

    def meant_by(self, word: str) -> str | None:
        if len(word) >= _SHORTEST_NAME and word not in self._meant:
            near = self._filed.get((word.casefold()[0], len(word.casefold())), ())
            self._meant[word] = next((each for each in near if is_slip_for(word, each)), None)
        return self._meant.get(word)


@immutable
class _Lexicon:
    """`avoided` has, by each word in lower case, the code of its warning and the word to use."""

    terms: _Words
    avoided: Mapping[str, tuple[str, str]]
    # Slips are told from ordinary words by the grammar and the dictionary of English.
    is_english: bool

    @cached_property
    def phrases(self) -> dict[str, re.Pattern[str]]:
        return {each: _pattern(each) for each in self.avoided if " " in each}


def check_wording(library: Library, report: Report) -> None:
    scenarios = {scenario.span.file: scenario for scenario in library.own(Scenario)}
    lexicons = {pack.id: _lexicon(library, pack.id) for pack in library.own_packs}

    @cache
    def words_of(pack: str, file: str) -> tuple[_Words, Callable[[str], bool]] | None:
        lexicon = lexicons.get(pack)
        if not lexicon or not (lexicon.terms.folded or lexicon.avoided or file in scenarios):
            return None
        entries = scenarios[file].entries() if file in scenarios else ()
        names = _Words((entry.name for entry in entries), _SHORTEST_NAME)
        return names, cache(partial(_is_suspect, lexicon, names))

    for passage in library.passages:
        if not passage.is_name and (words := words_of(passage.pack, passage.file)):
            _check_passage(passage, lexicons[passage.pack], *words, report)


def _is_suspect(lexicon: _Lexicon, names: _Words, word: str) -> bool:
    """Whether it would be a mistake anywhere. Few words are."""
    if (folded := word.casefold()) in names.folded or folded in lexicon.terms.folded:
        return False
    is_near = (word[0].isupper() and names.meant_by(word)) or lexicon.terms.meant_by(word)
    return bool(is_near) or folded in lexicon.avoided


def _lexicon(library: Library, pack: str) -> _Lexicon:
    """The words of the pack's own game, and of every game that it requires."""
    reach, games = library.reach(pack), library.games_for(pack)
    titles = [track.name for track in library.tracks.values() if pack_of(track.id) in reach]
    titles += [term.title for term in library.every(Term) if term.pack in reach]
    titles += [term for each in games for term in each.wording.terms]
    terms = _Words(titles, _SHORTEST_TERM)
    avoided: dict[str, tuple[str, str]] = {}
    say = library.labels(pack)
    alike = (each for each in games if library.labels(each.pack).base_language == say.base_language)
    for wording in (each.wording for each in alike):
        avoided |= {
            word.casefold(): ("discouraged-term", use) for word, use in wording.synonyms.items()
        }
        avoided |= {word.casefold(): ("foreign-term", use) for word, use in wording.foreign.items()}
    for term in terms.folded:  # what one game in reach avoids may be another's own
        avoided.pop(term, None)
    return _Lexicon(terms, avoided, say.is_english)


def _check_passage(
    passage: Passage,
    lexicon: _Lexicon,
    names: _Words,
    is_suspect: Callable[[str], bool],
    report: Report,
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
        report.warning(code, passage.scalar.locate(start, start + len(typed)), message, hint)

    for phrase, pattern in lexicon.phrases.items():
        for found in pattern.finditer(passage.scalar.text):
            warn(lexicon.avoided[phrase][0], found.start(), found[0], lexicon.avoided[phrase][1])
    for word in words_in(passage.scalar.text, is_suspect):
        if (avoided := lexicon.avoided.get(word.text.casefold())) and word.stands_as_term:
            warn(avoided[0], word.start, word.text, avoided[1])
        elif not lexicon.is_english:
            continue
        elif word.text[0].isupper() and (name := names.meant_by(word.text)):
            # As in a list of names.
            is_new_name = passage.scalar.text.istitle() and len(passage.scalar.text.split()) < 4
            if not is_new_name and (word.stands_as_name or not is_ordinary(word.text)):
                warn("name-near-miss", word.start, word.text, name)
        elif (term := lexicon.terms.meant_by(word.text)) and (
            word.stands_as_term or (len(term) > 6 and not is_ordinary(word.text))
        ):
            warn("term-near-miss", word.start, word.text, term)


def _pattern(phrase: str) -> re.Pattern[str]:
    words = (re.sub("['’]", "['’]", re.escape(word)) for word in phrase.split())
    return re.compile(r"\b" + r"\s+".join(words) + r"\b", re.IGNORECASE)
