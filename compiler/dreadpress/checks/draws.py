"""Every chain of draws comes to an end, and every `again` can be done."""

from fractions import Fraction

from dreadpress import limits
from dreadpress.analysis.draws import DrawGraph, Visit, visits_for
from dreadpress.analysis.graphs import Diverges, loops, solve_loop
from dreadpress.analysis.tables import every_result
from dreadpress.checks.table_tags import table_tags
from dreadpress.diagnostics import Report, Span
from dreadpress.diagnostics.phrases import counted
from dreadpress.engine.results import Results
from dreadpress.language.ids import stem_of
from dreadpress.language.prose import DrawTag
from dreadpress.model.library import Library
from dreadpress.model.links import links_of
from dreadpress.model.tables import Again, Table

_Edges = dict[Visit, dict[Visit, Fraction]]


def check_draws(library: Library, report: Report) -> None:
    def results(table: Table) -> Results | None:
        with report.catching(table.dice.span):
            is_needed = _leads_on(table) or table.id in counted_on
            return every_result(library, table) if is_needed else None
        return None

    drawing = list(filter(_leads_on, library.own(Table)))
    different = [
        visit
        for tag, table, _ in table_tags(library)
        if isinstance(tag, DrawTag) and tag.different
        for visit in visits_for(table, tag)
    ]
    counted_on = {visit.table.id for visit in different}
    graph = DrawGraph(library, results, drawing, different)
    checked = set()
    for visit, landings in graph.landings.items():
        is_due = visit.again and (visit.again.distinct or not visit.by_tag)
        if visit.again and is_due and visit.table.whole and visit.again not in checked:
            checked.add(visit.again)
            _check_again(visit, visit.again, len(landings), report)
    edges: _Edges = {}
    for visit in graph.landings:
        edges[visit] = {}
        with report.catching(visit.again.span if visit.again else visit.table.span):
            edges[visit] = graph.edges_from(visit)
    if drawing:
        with report.catching(drawing[0].span):
            _check_endings(graph, edges, report)


def _leads_on(table: Table) -> bool:
    return bool(links_of(table)) or any(row.again for row in table.rows)


def _check_again(visit: Visit, again: Again, left: int, report: Report) -> None:
    if again.distinct and visit.table.overlap:
        word = "different" if visit.by_tag else "distinct"
        message = f"`{word}` cannot be used on a table whose rows overlap"
        report.error("impossible-again", again.span, message, "Remove one of the two.")
    elif left < (again.times.most if again.distinct else 1):
        wanted = counted(again.times.most, "different row") if again.distinct else "another roll"
        wanted = f"up to {wanted}" if again.distinct and again.times.dice else wanted
        message = f"this cannot be done: it asks for {wanted}, with {counted(left, 'row')} left"
        hint = "Add rows, ignore fewer results" + (", or lower `times`." if again.distinct else ".")
        if visit.by_tag:
            hint = f"Add rows to `{stem_of(visit.table.id)}`, or ask for fewer."
        report.error("impossible-again", again.span, message, hint)


def _check_endings(graph: DrawGraph, edges: _Edges, report: Report) -> None:
    """Solve for the rolls that each visit takes on average, and for how deep they go."""
    own = {visit: visit.count.mean for visit in edges}
    rolls: dict[Visit, Fraction] = {}
    depth: dict[Visit, int] = {}
    for loop in loops(edges):
        table = min((visit.table for visit in loop), key=lambda each: each.id)
        below = max((depth.get(to, 0) for visit in loop for to in edges[visit]), default=0)
        try:
            if len({visit.table for visit in loop}) > limits.LOOP_SIZE:
                past = f"more than {limits.LOOP_SIZE} tables all draw on one another"
            else:
                solve_loop(loop, edges, own, rolls)
                depth |= dict.fromkeys(loop, below + 1)
                if (
                    below < limits.DRAW_DEPTH
                    and max(map(rolls.__getitem__, loop)) <= limits.DRAWS // 4
                ):
                    continue
                past = (
                    f"one result takes more than {limits.DRAWS // 4} draws on average, "
                    f"or draws more than {limits.DRAW_DEPTH} deep"
                )
            report.error("too-large", table.span, f"{past}, which is the limit", "Draw less often.")
        except Diverges as diverges:
            _report_loop(graph, edges, loop, diverges.barely, report)
        # What draws on this table is not at fault as well.
        rolls |= dict.fromkeys(loop, Fraction(0))
        depth |= dict.fromkeys(loop, 0)


def _report_loop(
    graph: DrawGraph, edges: _Edges, loop: list[Visit], barely: bool, report: Report
) -> None:
    inside = set(loop)
    first = min(loop, key=lambda visit: (visit.table.id, visit.again is not None))
    paths, seen = [[first]], {first}
    for path in paths:
        if first in edges[path[-1]]:
            break
        onward = [to for to in edges[path[-1]] if to in inside and to not in seen]
        seen.update(onward)
        paths += [[*path, to] for to in onward]
    route = " → ".join(stem_of(visit.table.id) for visit in [*path, first])
    where: Span = next(
        span
        for row in first.table.rows
        for to, span in graph.onward(first, row)
        if to == [*path, first][1]
    )
    hint = "Give one of these tables more rows that draw nothing."
    if first.again and not first.by_tag:
        hint = "Add `ignoring` to the `again`, so that it cannot bring itself up."
    has_exit = any(
        not any(to in inside for row in landing for to, _ in graph.onward(visit, row))
        for visit in loop
        for landing in graph.landings[visit]
    )
    if not has_exit:
        message = f"these draws can never end: {route}"
    elif barely:
        message = (
            f"these draws have no average length, as each leads to one more on average: {route}"
        )
    else:
        message = f"these draws may never end, as they multiply faster than they stop: {route}"
    report.error("endless-draws", where, message, hint)
