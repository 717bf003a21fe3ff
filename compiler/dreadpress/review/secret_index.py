"""Every sentence that only the GM could read, and the places where it turns up again."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from dreadpress.document.statements import Place
from dreadpress.language.sentences import folded_words, sentences
from dreadpress.review.statements import all_statements
from dreadpress.review.versions import Version
from dreadpress.views.shapes.common import ItemView
from dreadpress.views.shapes.packs import PackView

_Words = tuple[str, ...]
_NAME = r"\b(?!(?:The|A|An|If|When|In|At|On|To)\b)[A-Z][a-z]+(?: [A-Z][a-z]+)+"
_RUN = 3  # words
_ENOUGH = 4  # runs, which is six words in a row


@dataclass(frozen=True, eq=False)
class Secret:
    item: ItemView
    place: Place
    text: str
    words: _Words
    # Whether it was under `secret` or redacted, and not merely in a part of the GM's.
    marked: bool


class Secrets:
    def __init__(self, version: Version) -> None:
        public: list[ItemView | PackView] = [*version.player.values(), *version.packs.values()]
        said = {
            view.id: [folded_words(each.text) for each in all_statements(view)] for view in public
        }
        known = {run for texts in said.values() for words in texts for run in _runs(words)}
        self._by_run: dict[_Words, list[Secret]] = defaultdict(list)
        self._by_opening: dict[tuple[str, _Words], list[Secret]] = defaultdict(list)
        for view in version.gm.values():
            shown = {part for words in said.get(view.id, ()) for part in _parts(words)}
            for secret in _pieces(view):
                runs = _runs(secret.words)
                if not (runs or {secret.words}) <= shown:
                    self._by_opening[view.id, secret.words[:_RUN]].append(secret)
                    for run in runs - known:
                        self._by_run[run].append(secret)

    def told_in(self, text: str, owner: ItemView | None) -> list[Secret]:
        """Those of which it has a good part. A word or two count only in their own item."""
        words = folded_words(text)
        shared = Counter(each for run in sorted(_runs(words)) for each in self._by_run.get(run, ()))
        told = [each for each, count in shared.items() if count >= _enough(each)]
        for opening in sorted(_parts(words)):
            alike = self._by_opening.get((owner.id if owner else "", opening), ())
            told += (each for each in alike if _holds(words, each.words))
        # A name is not told apart from the sentence that holds it, nor once for each place.
        found: list[Secret] = []
        for each in sorted(told, key=lambda each: (-len(each.words), each.item.id, each.place)):
            if not any(_holds(other.words, each.words) for other in found):
                found.append(each)
        return found


def _pieces(view: ItemView) -> Iterator[Secret]:
    """Each redaction, each sentence but a bare word or number, and each full name in one."""
    for statement in all_statements(view):
        text, place = statement.text, statement.place
        for each in statement.redacted:
            text = text.replace(f"[redacted: {each}]", "[redacted]")
            yield Secret(view, (*place, "Redacted"), each, folded_words(each), True)
        for each in sentences(text):
            telling = re.search(r"[^\W\d]{3}\W+\w|\w\W+[^\W\d]{3}", each)
            names = (name for name in re.findall(_NAME, each) if name != each.rstrip("."))
            whole = [each] if telling or statement.kind in ("secret", "name") else []
            for part in (*whole, *names):
                yield Secret(view, place, part, folded_words(part), statement.kind == "secret")


def _enough(secret: Secret) -> float:
    runs = len(_runs(secret.words))
    return min(runs, _ENOUGH, max(2, runs / 2))


def _holds(words: Sequence[str], part: Sequence[str]) -> bool:
    return f" {' '.join(part)} " in f" {' '.join(words)} "


def _runs(words: _Words) -> set[_Words]:
    """A picture's name is too long to be there by chance, and is a run by itself."""
    runs = {words[at : at + _RUN] for at in range(len(words) - _RUN + 1)}
    return runs | {(word,) for word in words if re.fullmatch("[0-9a-f]{16}", word)}


def _parts(words: _Words) -> set[_Words]:
    """Every run, and every shorter stretch."""
    return {words[at : at + size] for at in range(len(words)) for size in range(1, _RUN + 1)}
