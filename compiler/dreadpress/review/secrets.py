"""What was the GM's, and is now shown to players.

A place that changes hands is found whatever its words. Words that change places are found wherever
they have gone, whole or in good part.
"""

from collections.abc import Iterator

from dreadpress.review.hidden import Secrets
from dreadpress.review.notes import Note, at, named, quote, words
from dreadpress.review.statements import Statement, statements
from dreadpress.review.versions import Change
from dreadpress.views.shapes import ItemView, TableView


def revealed(change: Change) -> Iterator[Note]:
    old, new = change.old, change.new
    secrets = Secrets(old)
    for pack in new.packs.values():
        found = (_told(secrets, each, None) for each in statements(pack))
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


def _lines(change: Change, secrets: Secrets, before: ItemView | None, view: ItemView) -> list[str]:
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
        elif told := _told(secrets, each, before):
            lines += told
        elif secret := lost.get(each.place):
            now = f"{quote(each.text)} is new, and its secret is gone: {quote(secret)}"
            lines.append(at(each.place, now))
    return list(dict.fromkeys(lines))


def _told(secrets: Secrets, statement: Statement, owner: ItemView | None) -> list[str]:
    lines = []
    for secret in secrets.told_in(statement.text, owner):
        origin = " › ".join((secret.item.title,) * (secret.item is not owner) + secret.place)
        line = f"{quote(secret.text)} (was in {words(origin or 'its text')})"
        lines.append(at(statement.place, line))
    return lines
