"""Every result of a table's dice has one row, and every row can be rolled."""

from math import inf

from dreadpress import limits
from dreadpress.analysis.tables import every_result, row_odds, table_results
from dreadpress.checks.coverage import Claim, Coverage
from dreadpress.diagnostics import Report
from dreadpress.diagnostics.phrases import listing
from dreadpress.engine.results import closed, places
from dreadpress.model.library import Library
from dreadpress.model.tables import Table


def check_tables(library: Library, report: Report) -> None:
    for table in library.own(Table):
        with report.catching(table.dice.span):
            possible = every_result(library, table)
            chances = table_results(library, table).chances
            claims = [Claim(each, row.span) for row in table.rows for each in row.band.ranges]
            coverage = Coverage(
                "row", claims, list(possible.chances), possible.endless, chances, report
            )
            if table.whole:
                coverage.check_gaps()
            if not table.overlap:
                coverage.check_overlaps("If both rows are meant, give the table `overlap: true`.")
            _check_rows(table, coverage, report)
            if table.deck:
                _check_deck(library, table, report)


def _check_deck(library: Library, table: Table, report: Report) -> None:
    if table.overlap:
        fault, hint = "rows that overlap", "Remove `deck` or `overlap`."
    elif not table.dice.stands_alone:
        fault, hint = "dice that read a track", "Remove `deck`, or use plain dice."
    elif any(0 < each.chance * limits.DECK < 1 for each in row_odds(library, table)):
        fault = f"a row that is rarer than 1 in {limits.DECK}, which is the limit"
        hint = "Use fewer rows, or make them more even."
    else:
        return
    report.error("bad-deck", table.span, f"a deck cannot have {fault}", hint)


def _check_rows(table: Table, coverage: Coverage, report: Report) -> None:
    dice, results, extent = table.dice_written, coverage.results, coverage.extent
    gives = f"`{dice}` gives {extent}"
    if len(results) < results[-1] - results[0] + 1:
        gives = f"`{dice}` gives only {listing(results, most=9)}"
    for run in coverage.unreachable():
        message = (
            f"{listing(claim.band for claim in run)} can never be rolled (0% of rolls): {gives}"
        )
        hint = f"Remove or renumber {'these rows' if run[1:] else 'this row'}, or change the dice."
        report.error("unreachable-row", run[0].span, message, hint)
    lowest, highest = results[0], inf if coverage.endless else results[-1]
    for claim in coverage.claims:
        edges = claim.band.edges
        within = lowest <= edges[0] and edges[-1] <= highest
        if not within and (inside := closed(claim.band, results, coverage.endless)):
            message = f"`{claim.band}` runs past what can be rolled: {gives}"
            hint = f"Write `{inside}`, or change the dice."
            report.warning("range-overshoots", claim.span, message, hint)
    for row, again in [(row, row.again) for row in table.rows if row.again]:
        for band in again.ignoring:
            if not results[slice(*places(band, results))]:
                message = f"{band} is ignored, but it can never be rolled: {gives}"
                own = f"[{row.band}]" if row.band.pieces else row.band
                hint = f"To keep this row from coming up again, write `ignoring: {own}`."
                report.error("impossible-again", again.span, message, hint)
