"""Turns a column of percentages into ranges."""

import re
from fractions import Fraction
from math import gcd

from dreadpress.importers import keys
from dreadpress.importers.found import ImportJob, as_secret
from dreadpress.importers.grids.cells import Cell, Column, Surroundings
from dreadpress.importers.grids.columns import add_tables
from dreadpress.language.bands import Band

_HEADING = re.compile(
    r"(?i)(?:% ?)?(?:chance|probability|odds|likelihood|percent(?:age)?)(?: ?\(?%\)?)?"
)
_NUMBER = re.compile(r"(\d{1,3}(?:[.,]\d{1,15})?)\s?(%?)")


def _percentages(column: Column) -> list[Fraction]:
    found = [each for cell in column.cells if (each := _NUMBER.fullmatch(cell.words))]
    has_signs = all(each[2] for each in found)
    if len(found) < max(2, len(column.cells)) or not (
        has_signs or _HEADING.fullmatch(column.heading)
    ):
        return []
    numbers = [Fraction(each[1].replace(",", ".")) for each in found]
    scale = 100 if not has_signs and sum(numbers) < 2 else 1
    return [round(each * scale, 2) for each in numbers]


def read_chances(columns: list[Column], around: Surroundings, job: ImportJob) -> bool:
    """Whether the table gives each row's chance in place of a range, and so is dealt with."""
    if len(columns) < 2 or any(keys.is_roll_heading(c.heading) and c.bands for c in columns):
        return False
    for column in columns:
        shares = _percentages(column)
        is_whole = abs(float(sum(shares)) - 100) * 2 <= min(len(shares), 10)  # each may be rounded
        if shares and is_whole:
            _add(shares, column, [each for each in columns if each is not column], around, job)
            return True
        if (
            shares
            and (column is columns[0] or _HEADING.fullmatch(column.heading))
            and not columns[0].bands
        ):
            reason = f"its chances add up to {float(sum(shares)):g}%"
            job.skip(around.line, around.title, reason, "Make them add up to 100%.")
            return True
    return False


def _add(
    shares: list[Fraction],
    chances: Column,
    results: list[Column],
    around: Surroundings,
    job: ImportJob,
) -> None:
    weights = [int(each * 100) for each in shares]
    unit = gcd(*weights, 100) if sum(shares) == 100 else gcd(*weights)
    ranges, top = [], 0
    for weight, cell in zip(weights, chances.cells, strict=True):
        key = str(Band(top + 1, top := top + weight // unit)) if weight else "-"
        ranges.append(Cell((key, *as_secret(cell.secret)), cell.line))
    if sum(shares) != 100:
        said = f"the chances of `{around.title}` add up to {float(sum(shares)):g}%"
        message = f"{said}, so `{keys.one_die(top)}` is a guess"
        job.changed(around.line, message, "Check the `dice` of the imported table.")
    add_tables([Column(keys.one_die(top), ranges)], results, around, job)
