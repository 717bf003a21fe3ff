"""Every result of a table's dice has one row, and every row can be rolled."""

from dreadpress.analysis.tables import every_result, table_results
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
            claims = [Claim(row.band, row.span) for row in table.rows]
            coverage = Coverage(
                "row", claims, list(possible.chances), possible.endless, chances, report
            )
            if table.whole:
                coverage.check_gaps()
            if not table.overlap:
                coverage.check_overlaps("If both rows are meant, give the table `overlap: true`.")
            _check_rows(table, coverage, report)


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
    for row in table.rows:
        within = all(map(extent.__contains__, row.band.edges))
        if not within and (inside := closed(row.band, results, coverage.endless)):
            message = f"`{row.band}` runs past what can be rolled: {gives}"
            report.warning(
                "range-overshoots", row.span, message, f"Write `{inside}`, or change the dice."
            )
        for band in row.again.ignoring if row.again else ():
            if row.again and not results[slice(*places(band, results))]:
                message = f"{band} is ignored, but it can never be rolled: {gives}"
                hint = f"To keep this row from coming up again, write `ignoring: {row.band}`."
                report.error("impossible-again", row.again.span, message, hint)
