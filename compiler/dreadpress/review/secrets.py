"""What was the GM's, and is now shown to players.

A place that changes hands is found whatever its words. Words that change places are found wherever
they have gone, whole or in good part.
"""

from collections import Counter
from collections.abc import Iterable, Iterator

from dreadpress.document.context import Context
from dreadpress.document.nodes import nodes
from dreadpress.document.scenario.handouts import handout
from dreadpress.document.statements import Place, Statement, statements_in
from dreadpress.review.findings import Finding, at, named, quote, words
from dreadpress.review.private_sheets import revealed_on_sheets
from dreadpress.review.secret_index import Secrets
from dreadpress.review.statements import all_statements
from dreadpress.review.versions import Comparison
from dreadpress.views.shapes.common import ItemView
from dreadpress.views.shapes.scenarios import GmEntryView, ScenarioView
from dreadpress.views.shapes.tables import TableView


def revealed(change: Comparison) -> Iterator[Finding]:
    old, new = change.old, change.new
    secrets = Secrets(old)
    earlier = {heir: was for was, heir in change.heirs.items()} | change.earlier
    for pack in new.packs.values():
        if lines := [line for each in all_statements(pack) for line in _told(secrets, each, None)]:
            yield Finding(named(pack), lines)
    for item_id, view in new.player.items():
        was = earlier.get(item_id, "")
        before, shown = old.gm.get(was), old.player.get(was)
        if shown == view:
            continue
        if was in old.flawed or (not before and (was or old.may_hold(item_id))):
            yield Finding(
                f"{named(view)} had errors before, so look at all that players see of it."
            )
        verdict = " was the GM's alone, and is now for players." if before and not shown else ""
        if verdict and isinstance(view, TableView):
            yield Finding(named(view) + verdict)
            continue
        known = {*all_statements(shown)} if shown else set()
        lines = _lines(secrets, before, known, new.gm[item_id], all_statements(view))
        if lines or verdict:
            yield Finding(named(view) + verdict, lines)
    for was_whole, whole in change.pairs():
        known, given = {*_handed_over(was_whole)}, _handed_over(whole)
        if given and (lines := _lines(secrets, was_whole, known, whole, given, only_marked=True)):
            yield Finding(f"{named(whole)}, in the copies that are handed over", lines)
    yield from revealed_on_sheets(change, secrets)


def _handed_over(view: ItemView) -> list[Statement]:
    """What players are given in play, which is in no view of theirs."""
    parts = view.sections if isinstance(view, ScenarioView) else ()
    return [
        statement
        for part in parts
        for entry in part.entries
        if isinstance(entry, GmEntryView) and entry.hand_over and not entry.for_players
        for statement in statements_in(nodes(handout(entry.hand_over, Context())), (part.heading,))
    ]


def _lines(
    secrets: Secrets,
    was_whole: ItemView | None,
    known: set[Statement],
    whole: ItemView,
    shown: Iterable[Statement],
    only_marked: bool = False,
) -> list[str]:
    """A handout is there to tell what was the GM's, so in one `only_marked` secrets count."""
    hidden = all_statements(was_whole) if was_whole and not only_marked else ()
    closed = {each.place for each in hidden} - {each.place for each in known}
    opened = _opened_sections(was_whole, whole)
    lines, unexplained = [], []
    for each in (each for each in shown if each not in known):
        if each.place in closed or each.place[:1] in opened:
            lines.append(at(each.place, quote(each.text)))
        elif told := _told(secrets, each, was_whole, only_marked):
            lines += told
        else:
            unexplained.append(each)
    before, after = _marked_secrets(was_whole), _marked_secrets(whole)
    if len(after) < len(before):
        lost = [
            each
            for each in before
            if each not in after and not any(words(each) in line for line in lines)
        ]
        if lost and unexplained:
            lines += (f"This secret is gone: {quote(each)}" for each in lost)
            lines += (
                f"And this is new: {at(each.place, quote(each.text))}" for each in unexplained
            )
    return list(dict.fromkeys(lines))


def _marked_secrets(view: ItemView | None) -> list[str]:
    """What stands under `secret` or inside `<redact>`."""
    found = all_statements(view) if view else ()
    return [
        text for each in found for text in ([each.text] if each.kind == "secret" else each.redacted)
    ]


def _opened_sections(old: ItemView | None, new: ItemView) -> set[Place]:
    """Those with fewer entries for the GM and more for players, whatever the entries are called."""

    def counts(view: ItemView | None) -> Counter[tuple[str, bool]]:
        return Counter(
            (section.key, entry.for_players)
            for section in (view.sections if isinstance(view, ScenarioView) else ())
            for entry in section.entries
            if isinstance(entry, GmEntryView)
        )

    fewer, more = counts(old) - counts(new), counts(new) - counts(old)
    sections = new.sections if isinstance(new, ScenarioView) else ()
    before = old.sections if isinstance(old, ScenarioView) else ()
    # The writer's sections all have one key, and those that players had are not among the opened.
    had = Counter(each.heading for each in before if each.source == "writer" and each.for_players)
    gained = Counter(each.heading for each in sections if each.for_players) - had
    return {
        (each.heading,)
        for each in sections
        if fewer[each.key, False] and more[each.key, True] and gained[each.heading]
    }


def _told(
    secrets: Secrets, statement: Statement, owner: ItemView | None, only_marked: bool = False
) -> list[str]:
    lines = []
    for secret in secrets.told_in(statement.text, owner):
        if only_marked and not secret.marked:
            continue
        origin = " › ".join(
            secret.place if secret.item is owner else (secret.item.title, *secret.place)
        )
        line = f"{quote(secret.text)} (was in {words(origin or 'its text')})"
        lines.append(at(statement.place, line))
    return lines
