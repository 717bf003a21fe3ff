"""What a change adds, removes, renames and rewords."""

from collections.abc import Iterator
from dataclasses import replace

from dreadpress.diagnostics.phrases import counted, listing, percent
from dreadpress.review.findings import Finding, code, named, quote, words
from dreadpress.review.rewording import reworded
from dreadpress.review.rows import match_rows, says
from dreadpress.review.statements import row_statements, statements
from dreadpress.review.structure import restructured
from dreadpress.review.versions import Comparison
from dreadpress.views.shapes.common import ItemView
from dreadpress.views.shapes.scenarios import ScenarioView
from dreadpress.views.shapes.tables import RowView, TableView


def added(change: Comparison) -> Iterator[Finding]:
    for pack in change.new.packs.values():
        if pack.id not in change.old.packs and pack.id not in change.old.unread_packs:
            yield Finding(f"The pack {named(pack)}, by {words(listing(pack.authors))}")
    for view in change.added():
        shown = change.new.player.get(view.id)
        seen_by = "for players" if shown else "the GM's"
        yield Finding(f"The {view.kind} {named(view)}, {seen_by}", list(_about(view, shown)))


def _about(view: ItemView, shown: ItemView | None) -> Iterator[str]:
    if isinstance(view, ScenarioView):
        game = code(view.game) if view.game else words(view.system or "any system")
        yield f"For {game}, by {words(listing(view.authors))}"
    if view.text:
        yield quote(view.text.plain)
    if isinstance(view, TableView):
        yield f"{counted(len(view.rows), 'row')} on {words(view.dice)}"
        yield from map(_row, view.rows)
    elif isinstance(view, ScenarioView):
        sections = shown.sections if isinstance(shown, ScenarioView) else ()
        public = [each.heading for each in sections]
        hidden = [each.heading for each in view.sections if each.heading not in public]
        for who, headings in (("Players see", public), ("Only the GM sees", hidden)):
            if headings:
                yield f"{who}: {words('; '.join(headings))}"


def _row(row: RowView) -> str:
    name = f"{words(row.name)}, " if row.name and row.text else ""
    return f"{words(row.label)} ({words(percent(row.probability))}): {name}{quote(says(row))}"


def removed(change: Comparison) -> Iterator[Finding]:
    for pack in change.old.packs.values():
        if pack.id not in change.new.packs and pack.id not in change.new.unread_packs:
            yield Finding(f"The pack {named(pack)}")
    yield from (Finding(f"The {view.kind} {named(view)}") for view in change.removed())


def vanished(change: Comparison) -> Iterator[Finding]:
    """Ids that other packs, links and virtual tabletops may hold, and that now lead nowhere."""
    old, new = change.old, change.new
    for name, item_id in old.ids.items():
        if new.may_hold(name):
            continue
        if item_id in old.gm and old.gm[item_id].home:  # which can have no aliases of its own
            if new.may_hold(old.gm[item_id].home):  # or else its scenario's own line says enough
                yield Finding(f"**Breaking:** {code(name)} is gone from its scenario.")
        else:
            heir = new.ids.get(item_id) or change.heirs.get(item_id)
            advice = f" If it is now {code(heir)}, add it to that one's `aliases`." if heir else ""
            yield Finding(f"**Breaking:** {code(name)} is gone, and no alias keeps it.{advice}")


def changed(change: Comparison) -> Iterator[Finding]:
    for pack in change.new.packs.values():
        if before := change.old.packs.get(pack.id):
            lines = list(reworded(statements(before), statements(pack)))
            lines += reworded(
                *(each.settings.get(pack.id, ()) for each in (change.old, change.new))
            )
            if change.old.themes[pack.id] != change.new.themes[pack.id]:
                lines.append("Its theme changed")
            if lines:
                yield Finding(f"The pack {named(pack)}", lines)
    for old, new in change.pairs():
        lines = list(_differences(old, new))
        if change.is_restyled(old, new):
            lines.append("Its theme changed")
        if lines:
            yield Finding(f"The {new.kind} {named(new)}", lines)


def _differences(old: ItemView, new: ItemView) -> Iterator[str]:
    if old.id != new.id:
        yield f"Renamed from {code(old.id)}, which an alias keeps"
    if more := [code(each) for each in new.aliases if each not in (*old.aliases, old.id)]:
        yield f"Also known as {listing(more)}"
    if old.for_players and not new.for_players:
        yield "Now the GM's alone"
    if isinstance(old, TableView) and isinstance(new, TableView):
        yield from _table(old, new)
        return
    before, after = [*statements(old)], [*statements(new)]
    lines = list(reworded(before, after)) if before != after else []
    if isinstance(old, ScenarioView) and isinstance(new, ScenarioView):
        lines = [*restructured(old, new), *lines]
    yield from lines or (["Its parts are in a new order"] if before != after else [])


def _table(old: TableView, new: TableView) -> Iterator[str]:
    rows = match_rows(old, new)
    yield from reworded(statements(replace(old, rows=())), statements(replace(new, rows=())))
    yield from (f"Row added, on {_row(row)}" for row in rows.added)
    yield from (f"Row removed, from {_row(row)}" for row in rows.removed)
    for before, after in (pair for pair in rows.kept if pair[0] != pair[1]):
        yield from reworded(row_statements(before, after), row_statements(after, after))
    if shifted := sum(before.label != after.label for before, after in rows.kept):
        yield f"{counted(shifted, 'row has a new range', 'rows have new ranges')}"


def reached(change: Comparison) -> Iterator[Finding]:
    """The scenarios that print or roll on each table that is not as it was."""
    scenarios = [view for view in change.new.gm.values() if view.kind == "scenario"]
    uses = {view.id: change.printed_with(view) for view in scenarios}
    unused = []
    for old, new in change.pairs():
        if isinstance(old, TableView) and isinstance(new, TableView) and old.rows != new.rows:
            if users := [named(view) for view in scenarios if new.id in uses[view.id]]:
                yield Finding(f"{named(new)} reaches {counted(len(users), 'scenario')}", users)
            else:
                unused.append(named(new))
    if unused:
        yield Finding(f"No scenario uses {listing(unused, 'or')}")
