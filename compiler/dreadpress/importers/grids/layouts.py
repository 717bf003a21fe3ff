"""Finds the tables in a grid of cells: stacked, folded, turned on their side or side by side."""

import re
from dataclasses import dataclass, replace
from itertools import pairwise

from dreadpress.importers import keys
from dreadpress.importers.found import ImportJob, as_secret, joined
from dreadpress.importers.grids.cells import Cell, Column, Surroundings
from dreadpress.importers.grids.chances import read_chances
from dreadpress.importers.grids.columns import add_cards, add_tables, secret_at, with_secrets
from dreadpress.importers.grids.two_dice import with_one_key
from dreadpress.importers.secret_headings import is_gm_label, is_secret_label
from dreadpress.importers.secret_marks import marked, marked_words
from dreadpress.importers.sizes import check_cells, check_columns, check_rows
from dreadpress.language.bands import Band
from dreadpress.model.items import slug

Grid = list[list[Cell]]
_LOW, _HIGH = ("min", "low", "from", "floor"), ("max", "high", "to", "ceiling")
_MONTH = (
    r"(?:jan|feb|fév|mar|mär|mrz|apr|avr|ma[iy]|jun|jul|jui|aug|aoû|sep"
    r"|o[ck]t|nov|d[eé][cz])[^\W\d]{0,6}\.?"
)
_DATE = re.compile(
    rf"(?i)\d\d?[-./ ]+{_MONTH}(?:[-./ ]\d+)?|{_MONTH}[-./ ]\d+"
    rf"|\d{{1,4}}([-./])\d\d?\1\d{{1,4}}(?:[ T][\d:]+)?"
)
# Any other line that opens with `#` is a comment.
_MARKED_TITLE = re.compile(r"#+ ?([^\W\d_a-z][^.:]{0,60})")
_LIST_HEADINGS = ("result", "results", "name", "names", "item", "items", "text", "entry")


@dataclass
class _Block:
    """Columns of ranges, and the columns of results that they share."""

    ranges: list[Column]
    results: list[Column]


def read_grid(grid: Grid, around: Surroundings, job: ImportJob, lists: bool = False) -> None:
    """With `lists`, a grid that has no ranges holds one table in each column."""
    rows = [row for row in grid if any(cell.text for cell in row)]
    check_rows(len(rows) - 1, job.at(around.line))
    check_cells(len(rows) * max(map(len, rows), default=0), job.at(around.line))
    for number, part in enumerate(_stacked(rows)):
        here = replace(around, line=part[0][0].line) if number else around
        while len(part) > 2 and _is_caption(part[0], part[1:4]):
            caption = " ".join(marked_words(cell.text) for cell in part[0] if cell.text)
            if titled := _MARKED_TITLE.fullmatch(caption):
                caption = titled[1]
            is_title = here.title == around.title and _filled(part[0]) == 1 and caption[:1] != "#"
            if _filled(part[0]) > 1 and is_secret_label(part[0][0].words):
                here = here.hiding(joined((cell.whole for cell in part[0][1:]), " "))
            elif is_title and any(cell.shown for cell in part[0]):
                here = here.under(caption)
            else:
                here = here.noting(caption)
            part = part[1:]
        _read_part(_squared(part), replace(here, shared=here.shared or number > 0), job, lists)


def _filled(row: list[Cell]) -> int:
    return sum(bool(cell.text) for cell in row)


def _is_caption(row: list[Cell], below: Grid) -> bool:
    if row[0].bands or any(keys.is_roll_heading(cell.words) for cell in row):
        return False
    headed = any(keys.is_roll_heading(each[0].words) for each in below[:2])
    return headed or (_filled(row) == 1 and max(map(_filled, below)) > 1)


def _stacked(rows: Grid) -> list[Grid]:
    """A row that begins with dice heads a new table, unless the ranges carry on past it."""
    parts: list[Grid] = [[]]
    for number, row in enumerate(rows):
        above = parts[-1]
        if keys.is_roll_heading(row[0].words) and any(each[0].bands for each in above[-3:]):
            after = rows[number + 1][0].bands if number + 1 < len(rows) else []
            last = above[-1][0].bands
            repeated = [c.words for c in row] in ([c.words for c in each] for each in above[:3])
            if repeated and after and last and keys.ends(after)[0] > keys.ends(last)[1]:
                continue
            parts.append([above.pop()] if _filled(above[-1]) == 1 and not last else [])
        parts[-1].append(row)
    return [part for part in parts if part]


def _squared(rows: Grid) -> Grid:
    used = sorted({n for row in rows for n, cell in enumerate(row) if cell.text})
    return [[row[n] if n < len(row) else Cell((), row[0].line) for n in used] for row in rows]


def _columns(rows: Grid) -> list[Column]:
    first = rows[0]
    key = first[0].words
    is_data = first[0].bands or keys.is_card(key) or re.fullmatch(r"[\d.,]+ ?%", key)
    head, body = ([], rows) if is_data else (first, rows[1:])
    columns = [
        Column(head[n].words if head else "", [row[n] for row in body]) for n in range(len(first))
    ]
    for n, (low, high) in enumerate(pairwise(columns)):
        if low.heading.lower() in _LOW and high.heading.lower() in _HIGH:
            both = [_between(a, b) for a, b in zip(low.cells, high.cells, strict=True)]
            return [Column("roll", both), *columns[:n], *columns[n + 2 :]]
    return columns


def _between(low: Cell, high: Cell) -> Cell:
    if low.bands and high.bands:
        return Cell((f"{low.bands[0]} to {high.bands[0]}",), low.line)
    return Cell((f"{low.words} {high.words}",), low.line)


def _read_part(rows: Grid, around: Surroundings, job: ImportJob, lists: bool) -> None:
    check_columns(len(rows[0]), job.at(around.line))
    columns = _columns(rows)
    if len(columns[0].cells) < len(rows):
        labels = [cell.secret for cell in rows[0] if cell.shown]
        around = around.hiding(joined(labels))
    if lists and (dated := _first_date(columns)):
        reason = f"the spreadsheet has turned its ranges into dates, such as `{dated.words}`"
        hint = "Format that column as text, and type the ranges again."
        return job.skip(dated.line, around.title, reason, hint)
    if read_chances(columns, around, job):
        return None
    columns = with_one_key(columns)
    cards = [cell.words for cell in columns[0].cells]
    if len(columns) > 1 and len(cards) > 1 and all(map(keys.is_card, cards)):
        return add_cards(columns[0], columns[1:], around, job)
    blocks = _blocks(columns)
    if len(rows[0]) > 2 or not blocks:
        turned = _blocks(_columns([list(each) for each in zip(*rows, strict=True)]))
        if turned and (not blocks or len(blocks[0].ranges[0].bands) < 2):
            blocks = turned
    for block in blocks:
        several = len(blocks) > 1
        here = replace(around, shared=True) if several else around
        add_tables(block.ranges, block.results, here, job)
    if blocks:
        return None
    if len(columns) == 1 and keys.is_roll_heading(columns[0].heading) and _are_ranges(columns[0]):
        return job.skip(around.line, around.title, "its ranges have no results", "Fill them in.")
    if lists and len(rows) > 2 and len(columns) == 1 and not _heads_list(columns[0], around):
        is_title = _stands_out(columns[0])
        guess = f"`{columns[0].heading[:40]}` is {'its title' if is_title else 'a row'}"
        message = f"`{around.title}` has no dice above it, so it is a guess that {guess}"
        job.changed(around.line, message, "Head the list with its title and dice: `Omens (d6)`.")
        if not is_title:
            return _read_lists([Column("", [row[0] for row in rows])], around, job)
    if lists and len(rows) > 2:
        notes = [row for row in rows[1:] if is_gm_label(row[0].words)]
        around = around.hiding(joined(cell.whole for row in notes for cell in row[1:]))
        return _read_lists(_columns([row for row in rows if row not in notes]), around, job)
    counts = [keys.extent(dice) for dice in keys.dice_in(columns[0].heading)]
    if len(with_secrets(columns)) == 1 and (1, len(columns[0].cells)) in counts:
        return _read_lists(columns, around, job)
    hint = "If it is a random table, give it a column of ranges, headed with its dice."
    return job.skip(around.line, around.title, "it has no ranges with results", hint)


def _first_date(columns: list[Column]) -> Cell | None:
    """A date where a range should be, as `1-3` becomes `03-Jan`."""
    for column in columns:
        is_key = column is columns[0] and (column.bands or _DATE.fullmatch(column.heading))
        dates = [cell for cell in column.cells if _DATE.fullmatch(cell.words)]
        if dates and (is_key or keys.is_roll_heading(column.heading)):
            return dates[0]
    return None


def _heads_list(column: Column, around: Surroundings) -> bool:
    """Whether the first line of a lone column is its heading, and not its first row."""
    heading = column.heading
    is_title = slug(heading).removesuffix("s") == slug(around.title).removesuffix("s")
    is_marked = heading.endswith(":") or heading.startswith("#") or is_secret_label(heading)
    has_dice = keys.without_dice(heading) != heading and any(
        keys.extent(dice)[1] >= len(column.cells) and (dice[0] == "d" or "(" in heading)
        for dice in keys.dice_in(heading)
    )
    return not heading or is_title or is_marked or has_dice or heading.lower() in _LIST_HEADINGS


def _are_ranges(column: Column) -> bool:
    in_turn = all(_carries_on([a], keys.ends([b])[0]) for a, b in pairwise(column.bands))
    return in_turn and all(cell.bands for cell in column.cells)


def _stands_out(column: Column) -> bool:
    """Whether a line is likely a title: one word above phrases, or one line over a usual die."""
    above_phrases = " " not in column.heading and all(" " in cell.words for cell in column.cells)
    return above_phrases or len(column.cells) in keys.USUAL_DICE


def _read_lists(columns: list[Column], around: Surroundings, job: ImportJob) -> None:
    weights = next((each for each in columns if each.heading.lower() == "weight"), None)
    if weights and len(columns) > 1:
        ranges, top = [], 0
        for cell in weights.cells:
            if not (cell.words.isdecimal() and cell.bands and int(cell.words)):
                message = f"the weight `{cell.words}` is not a whole number above 0"
                raise job.refusal(cell.line, message, "Write how many results the row takes.")
            ranges.append(Cell((str(Band(top + 1, top := top + int(cell.words))),), cell.line))
        results = [each for each in columns if each is not weights]
        return add_tables([Column(keys.one_die(top), ranges)], results, around, job)
    for column, *secrets in with_secrets(columns):
        here = around.under(column.heading) if column.heading else around
        cells = []
        for n, cell in enumerate(column.cells):
            secret = secret_at(secrets, secrets, n)
            if cell.text:
                cells.append(Cell(marked(cell.text) + as_secret(secret), cell.line))
            else:
                here = here.hiding(secret)
        if not cells:
            job.skip(around.line, here.title, "its column is empty", "Fill it in.")
            continue
        dice = (keys.dice_in(column.heading) or [keys.one_die(len(cells))])[0]
        low = keys.extent(dice)[0]
        results_of = (n for n in range(low, 10**6) if keys.can_show(dice, n))
        numbers = [Cell((str(n),), cell.line) for cell, n in zip(cells, results_of, strict=False)]
        add_tables([Column(dice, numbers)], [Column("", cells[: len(numbers)])], here, job)
    return None


def _blocks(columns: list[Column]) -> list[_Block]:
    """Each run of range columns takes the results to its right, or else those to its left."""
    ranged: list[Column] = []
    for n, column in enumerate(columns):
        if _holds_ranges(column, ranged[-1] if ranged else None, n, n == len(columns) - 1):
            ranged.append(column)
    blocks: list[_Block] = []
    before: list[Column] = []
    for column in columns:
        if column not in ranged:
            (blocks[-1].results if blocks else before).append(column)
        elif blocks and not blocks[-1].results:
            blocks[-1].ranges.append(column)
        else:
            blocks.append(_Block([column], []))
    if len(blocks) > 1 and not blocks[-1].results:
        numbers = blocks.pop().ranges
        blocks[-1].results += numbers
    if blocks:
        blocks[0].results[:0] = before
    return _unfolded([block for block in blocks if block.results])


def _holds_ranges(column: Column, last: Column | None, place: int, is_final: bool) -> bool:
    bands = column.bands
    if last and column.is_secret and is_secret_label(column.heading):
        return False
    filled = [cell for cell in column.cells if not keys.is_blank(cell.words)]
    if last and keys.is_roll_heading(last.heading) and column.heading:
        # Beside dice, a column of counts or prices is a result, however it is numbered.
        return bool(bands) and (
            keys.is_dice_heading(column.heading) or column.heading == last.heading
        )
    if bands and keys.is_roll_heading(column.heading):
        return True
    if not bands or sum(bool(cell.bands) for cell in filled) * 2 <= len(filled):
        return False
    low, high = keys.ends(bands)
    steps = [_carries_on([a], keys.ends([b])[0]) for a, b in pairwise(bands)]
    in_order = sum(steps) * 2 >= len(steps)
    wide = any(band.low != band.high for band in bands)
    if last is None and place == 0:
        return (in_order and len(bands) > 1) or wide
    if last and not is_final and _carries_on(last.bands, low):
        return in_order
    from_the_start = low == 1 or (last is not None and low == keys.ends(last.bands)[0])
    return in_order and from_the_start and high > 1 and (wide or bool(last and not is_final))


def _carries_on(bands: list[Band], low: int) -> bool:
    high = keys.ends(bands)[1]
    return low == high + 1 or (high % 10 == 6 and low in (high + 5, high + 45))  # 16 to 21


def _unfolded(blocks: list[_Block]) -> list[_Block]:
    """Join each block that only carries on from the one before."""
    whole: list[_Block] = []
    for block in blocks:
        last = whole[-1] if whole else None
        if (
            last
            and len(last.ranges) == len(block.ranges) == 1
            and len(last.results) == len(block.results)
            and keys.ends(block.ranges[0].bands)[0] > keys.ends(last.ranges[0].bands)[0]
            and block.ranges[0].heading in ("", last.ranges[0].heading)
        ):
            pairs = zip(last.ranges + last.results, block.ranges + block.results, strict=True)
            ranges, *results = [Column(a.heading, a.cells + b.cells) for a, b in pairs]
            whole[-1] = _Block([ranges], results)
        else:
            whole.append(block)
    return whole
