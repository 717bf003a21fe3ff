"""The odds of one roll on a table."""

from collections import defaultdict
from fractions import Fraction
from functools import lru_cache
from itertools import accumulate

from dreadpress.engine.results import Results, closed, places, possible_results, results_of
from dreadpress.engine.sheet import Sheet
from dreadpress.immutable import immutable
from dreadpress.language.bands import Band, united
from dreadpress.language.expressions import USUAL_PARTY
from dreadpress.model.library import Library
from dreadpress.model.tables import Again, Row, Table

# The rows that one result gives: one row, unless the table overlaps.
Landing = tuple[Row, ...]


@immutable
class RowOdds:
    """`band` holds only results that can be rolled."""

    row: Row
    band: Band
    chance: Fraction


@lru_cache(maxsize=1024)
def every_result(library: Library, table: Table) -> Results:
    return possible_results(library, table.dice, table.highest_edge)


def table_results(library: Library, table: Table, sheet: Sheet | None = None) -> Results:
    """With no sheet, every track is at its start."""
    if table.dice.stands_alone:
        return every_result(library, table)
    sheet = sheet or Sheet(library.tracks, USUAL_PARTY)
    return results_of(library, table.dice, sheet, table.highest_edge)


def row_odds(library: Library, table: Table, rolled: Results | None = None) -> list[RowOdds]:
    possible = every_result(library, table)
    chances = (rolled or table_results(library, table)).chances
    everything, results = list(possible.chances), list(chances)
    below = [Fraction(0), *accumulate(chances.values())]
    odds = []
    for row in table.rows:
        slices = (places(each, results) for each in row.band.ranges)
        chance = sum((below[max(start, end)] - below[start] for start, end in slices), Fraction(0))
        pieces = [*filter(None, (closed(b, everything, possible.endless) for b in row.band.ranges))]
        odds.append(RowOdds(row, united(pieces) if pieces else row.band, chance))
    return odds


def held(band: Band, results: list[int]) -> list[int]:
    """Those of the sorted results that lie in the band."""
    return [result for each in band.ranges for result in results[slice(*places(each, results))]]


def landings(table: Table, results: Results, again: Again | None) -> dict[Landing, Fraction]:
    """The chance of each landing, given that `again` lets it stand. Empty if none can."""
    values = list(results.chances)
    rows_at: dict[int, Landing] = defaultdict(tuple)
    for row in table.rows:
        for result in held(row.band, values):
            rows_at[result] += (row,)
    chances: dict[Landing, Fraction] = {}
    for result, chance in results.chances.items():
        landing = rows_at[result]
        if again is None or again.allows(result, landing):
            chances[landing] = chances[landing] + chance if landing in chances else chance
    if again is None:
        return chances
    whole = sum(chances.values())
    return {landing: chance / whole for landing, chance in chances.items()}
