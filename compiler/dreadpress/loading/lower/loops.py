"""Finds formulas, charts and rolls that lead back to themselves. The rules have no loops."""

from collections.abc import Iterator

from dreadpress.diagnostics import Report, Span
from dreadpress.language.expressions import ChartLookup, FormulaCall
from dreadpress.language.ids import stem_of
from dreadpress.model.effects import Draw, Effects, FollowUp, every_effect
from dreadpress.model.library import Library
from dreadpress.model.links import row_links
from dreadpress.model.rules import Roll
from dreadpress.model.tables import Table

_Uses = dict[str, list[tuple[str, Span]]]


def report_loops(library: Library, report: Report) -> set[str]:
    """Report each loop once, and give the ids on all of them."""
    sums = {each.id: [each.body] for each in library.formulas.values()}
    sums |= {each.id: [row.value for row in each.entries] for each in library.charts.values()}
    in_sums: _Uses = {
        rule: [
            (node.formula if isinstance(node, FormulaCall) else node.chart, node.span)
            for each in bodies
            for node in each.walk()
            if isinstance(node, FormulaCall | ChartLookup)
        ]
        for rule, bodies in sums.items()
    }
    in_play: _Uses = {roll.id: list(_calls(roll.effects)) for roll in library.every(Roll)}
    rolls = list(in_play)
    for table in library.every(Table):
        draws = (link for row in table.rows for link in row_links(row, "gm") if link.played)
        in_play[table.id] = [(link.target, link.span) for link in draws] if rolls else []
    return _loops(list(in_sums), in_sums, report) | (_loops(rolls, in_play, report) & set(rolls))


def _calls(effects: Effects) -> Iterator[tuple[str, Span]]:
    for effect in every_effect(effects):
        if isinstance(effect, Draw | FollowUp):
            yield effect.table if isinstance(effect, Draw) else effect.roll, effect.span


def _loops(starts: list[str], uses: _Uses, report: Report) -> set[str]:
    looped: set[str] = set()
    for start in (each for each in starts if each not in looped):
        paths, seen = [[start]], {start}
        for path in paths:
            if back := next((span for to, span in uses.get(path[-1], []) if to == start), None):
                route = " → ".join(map(stem_of, [*path, start]))
                hint = "Write out each step, or make the repeat a roll that players call for."
                report.error("rule-loop", back, f"this leads back to itself: {route}", hint)
                looped.update(path)
                break
            onward = dict.fromkeys(to for to, _ in uses.get(path[-1], []) if to not in seen)
            seen.update(onward)
            paths += [[*path, to] for to in onward]
    return looped
