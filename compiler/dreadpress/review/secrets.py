"""What was the GM's, and is now shown to players.

A place that changes hands is found whatever its words. Words that change places are found wherever
they have gone, whole or in good part.
"""

import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass

from dreadpress.review.notes import Note, at, named, quote, words
from dreadpress.review.statements import Place, Statement, sentences, statements
from dreadpress.review.versions import Change, Version
from dreadpress.views.shapes import ItemView, TableView

_Run = tuple[str, ...]
_RUN = 3  # words
_ENOUGH = 4  # runs, which is six words in a row


@dataclass(frozen=True, eq=False)
class _Secret:
    item: ItemView
    place: Place
    text: str


def revealed(change: Change) -> Iterator[Note]:
    old, new = change.old, change.new
    secrets = _Secrets(old)
    for pack in new.packs.values():
        found = (secrets.told_in(each, None) for each in statements(pack))
        if lines := [line for each in found for line in each]:
            yield Note(named(pack), lines)
    for item_id, view in new.player.items():
        was = change.earlier.get(item_id, "")
        if old.player.get(was) == view:
            continue
        if was not in old.gm and (was or old.may_hold(item_id)):
            yield Note(f"{named(view)} could not be read before, so look at all that players see.")
        before, withheld = old.gm.get(was), was in old.gm and was not in old.player
        lines = (
            []
            if withheld and isinstance(view, TableView)
            else _lines(change, secrets, before, view)
        )
        if withheld or lines:
            yield Note(
                named(view) + " was the GM's alone, and is now for players." * withheld, lines
            )


def _lines(
    change: Change, secrets: "_Secrets", before: ItemView | None, view: ItemView
) -> list[str]:
    shown = change.old.player.get(before.id) if before else None
    known = set(statements(shown)) if shown else set()
    hidden = set(statements(before)) if before else set()
    closed = {each.place for each in hidden} - {each.place for each in known}
    gone = closed - {each.place for each in statements(change.new.gm[view.id])}
    lost = {
        each.place[:-1]: each.text
        for each in hidden
        if each.place in gone and each.place[-1:] == ("Secret",)
    }
    lines = []
    for each in (each for each in statements(view) if each not in known):
        if each.place in closed:
            lines.append(at(each.place, quote(each.text)))
        elif told := secrets.told_in(each, before):
            lines += told
        elif secret := lost.get(each.place):
            now = f"{quote(each.text)} is new, and its secret is gone: {quote(secret)}"
            lines.append(at(each.place, now))
    return list(dict.fromkeys(lines))


class _Secrets:
    """Every sentence that only the GM could read, found by the runs of words in it."""

    def __init__(self, version: Version) -> None:
        self._shown = {
            item_id: _joined(each.text for each in statements(view))
            for item_id, view in version.player.items()
        }
        public = [
            *self._shown.values(),
            *(_joined(s.text for s in statements(p)) for p in version.packs.values()),
        ]
        known = {run for text in public for run in _runs(text.split())}
        self._by_run: dict[_Run, list[_Secret]] = defaultdict(list)
        self._by_item: dict[str, list[_Secret]] = defaultdict(list)
        for secret in (each for view in version.gm.values() for each in self._secrets_of(view)):
            self._by_item[secret.item.id].append(secret)
            for run in _runs(_words(secret.text)) - known:
                self._by_run[run].append(secret)

    def _secrets_of(self, view: ItemView) -> Iterator[_Secret]:
        shown = self._shown.get(view.id, "")
        for statement in statements(view):
            text = statement.text
            for each in statement.redacted:
                text = text.replace(f"[redacted: {each}]", "[redacted]")
                yield _Secret(view, (*statement.place, "Redacted"), each)
            for each in sentences(text):
                if _joined([each]) not in shown and re.search(r"[^\W\d]{4}|\w{16}", each):
                    yield _Secret(view, statement.place, each)

    def told_in(self, statement: Statement, owner: ItemView | None) -> list[str]:
        """A line for each secret in it. One of a word or two counts only in its own item."""
        said = _words(statement.text)
        shared = Counter(each for run in _runs(said) for each in self._by_run.get(run, ()))
        told = [
            secret
            for secret, count in shared.items()
            if count >= min(_ENOUGH, len(_runs(_words(secret.text))) / 2)
        ]
        whole = _joined([statement.text])
        for secret in self._by_item.get(owner.id, ()) if owner else ():
            if secret not in told and _joined([secret.text]) in whole:
                told.append(secret)
        return [at(statement.place, _origin(each, owner)) for each in told]


def _origin(secret: _Secret, owner: ItemView | None) -> str:
    place = (secret.item.title,) * (secret.item is not owner) + secret.place
    return f"{quote(secret.text)} (was in {words(' › '.join(place) or 'its text')})"


def _words(text: str) -> list[str]:
    return re.findall(r"\w+", text.casefold())


def _joined(texts: Iterable[str]) -> str:
    """Words with a space on each side, so that one text is in another only as whole words."""
    return "|".join(f" {' '.join(_words(text))} " for text in texts)


def _runs(said: list[str]) -> set[_Run]:
    """A word too long to be there by chance, such as a picture's name, is a run by itself."""
    runs = {tuple(said[at : at + _RUN]) for at in range(len(said) - _RUN + 1)}
    return runs | {(word,) for word in said if len(word) >= 16}
