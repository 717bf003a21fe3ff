"""Decides whether a numbered list is rolled."""

import re
from collections.abc import Sequence

from dreadpress.importers import keys
from dreadpress.importers.found import ImportJob, words_of
from dreadpress.importers.grids.cells import Cell, Column, Surroundings
from dreadpress.importers.grids.columns import add_tables

_STEPS = re.compile(r"\b(steps?|procedures?|overview|how to|instructions|contents|rules)\b", re.I)


def read_list(
    numbers: Sequence[int], cells: list[Cell], around: Surroundings, job: ImportJob
) -> None:
    ranges, lead = (
        Column("", [Cell((str(n),), around.line) for n in numbers]),
        words_of(around.lead),
    )
    named = keys.dice_in(around.headings[-1]) or any(
        keys.fits(dice, ranges.bands) for dice in keys.dice_in(lead)
    )
    looks_rolled = len(cells) in keys.USUAL_DICE and not _STEPS.search(around.title)
    if named or (looks_rolled and (not around.lead or re.search(r"(?i)\broll\b", lead))):
        add_tables([ranges], [Column("", cells)], around, job)
    else:
        reason = "nothing says that this numbered list is rolled"
        hint = f"If it is, put its dice in its heading: `{around.title} (d{len(cells)})`."
        job.skip(around.line, around.title, reason, hint)


def read_evenly(results: list[Column], around: Surroundings, job: ImportJob) -> None:
    """Rows that have no ranges, and are known to be equally likely."""
    numbers = [Cell((str(n),), cell.line) for n, cell in enumerate(results[0].cells, 1)]
    add_tables([Column(keys.one_die(len(numbers)), numbers)], results, around, job)
