"""Finds the tables and lists that are rolled, and takes out those that are sound."""

import re
from collections import Counter
from dataclasses import dataclass, replace
from itertools import groupby

from dreadpress import limits
from dreadpress.diagnostics import Report
from dreadpress.diagnostics.phrases import listing
from dreadpress.importers import keys
from dreadpress.importers.found import STRONG, FoundTable, ImportJob, Markup, Text, words_of
from dreadpress.importers.grids.cells import Cell, Surroundings
from dreadpress.importers.grids.layouts import read_grid
from dreadpress.importers.manuscripts.blocks import (
    Block,
    Grid,
    Heading,
    Items,
    Literally,
    NoteMark,
    Panel,
    Paragraph,
    Picture,
    as_text,
    every_piece,
    lines_of,
    trimmed,
)
from dreadpress.importers.manuscripts.outline import Section
from dreadpress.importers.manuscripts.panels import keeps_secrets, run_in
from dreadpress.importers.naming import UniqueIds, id_for
from dreadpress.importers.secret_headings import is_secret_label
from dreadpress.importers.secret_marks import set_secrets_apart, unmarked
from dreadpress.importers.sizes import check_tables
from dreadpress.language.bands import Band
from dreadpress.model.items import slug

_CAPTION = re.compile(r"(?:Table(?: \d+)?)?: *(.{1,80})")
_KEYED_LINE = re.compile(r"(\d[\d\-–—+ ]{0,12}?)[.):]? +(?![-–—\d])")
# A printed table has headings of its own that say as much.
_SAYS_NOTHING = {"result", "results", "roll", "die", "dice"}


@dataclass
class DiceTable:
    id: str
    found: FoundTable


class TableFinder:
    def __init__(self, job: ImportJob, ids: UniqueIds) -> None:
        self.job, self.ids = job, ids
        self.tables: list[DiceTable] = []

    def take_from(self, section: Section, title: str) -> None:
        section.blocks = self._blocks(section.blocks, section.heading or title)

    def _blocks(self, blocks: list[Block], heading: str) -> list[Block]:
        result: list[Block] = []
        for are_keyed, run in groupby(captions_first(blocks), is_keyed):
            for part in [list(run)] if are_keyed else [[block] for block in run]:
                if isinstance(part[0], Heading):
                    heading = part[0].words
                self._place(part, heading, result)
        return result

    def _place(self, part: list[Block], heading: str, result: list[Block]) -> None:
        """Add these blocks to `result`, or else a draw on each table that they make."""
        block, above = part[0], result[-1] if result else None
        lead = above.text if isinstance(above, Paragraph) else ()
        caption = caption_in(lead)
        if isinstance(block, Panel):
            inner = self._blocks(block.blocks, words_of(block.title) or heading)
            result.append(replace(block, blocks=inner))
            return
        grid = block if isinstance(block, Grid) else _as_grid(part, f"{heading} ; {words_of(lead)}")
        tables = self._read(grid, caption or heading, words_of(lead)) if grid else []
        if not tables:
            is_hidden = isinstance(block, Grid) and keeps_secrets(block)
            result += [Panel("SECRET", part)] if is_hidden else part
            return
        if caption and all(slug(caption) in slug(each.title) for each in tables):
            result.pop()
        for table in tables:
            check_tables(len(self.tables) + 1, table.span)
            table_id = self.ids.give(id_for(table.title))
            self.tables.append(DiceTable(table_id, table))
            result.append(Literally(f"<draw {table_id}>"))

    def _read(self, grid: Grid, heading: str, lead: str) -> list[FoundTable]:
        job = replace(self.job, report=Report(), tables=[])
        cells = [[Cell(text, grid.line) for text in row] for row in grid.rows]
        heads = [each.words for row in cells[:2] if not row[0].bands for each in row]
        is_headed = keys.dice_in(heading) or any(map(_says_rolled, heads))
        if not (is_headed or keys.dice_in(lead)):
            return []
        around = Surroundings(grid.line, ("", heading), (keys.how_to_roll(lead),))
        read_grid(cells, around, job)
        is_cards = any(keys.is_card(row[0].words) for row in cells)
        if not job.tables or is_cards:
            return []
        for table in job.tables:
            if fault := _fault(table):
                if is_headed:
                    message = f"`{table.title}` is kept as plain text, and is not rolled: {fault}"
                    hint = (
                        "Mend it in the manuscript and import that again, or move it to `tables`."
                    )
                    self.job.report.warning("unsound-table", table.span, message, hint)
                return []
        if not _keeps_every_word(grid, job.tables):
            return []
        _retitle(job.tables)
        for each in job.report.diagnostics:
            if "guess" in each.message:
                self.job.report.add(each)
        return job.tables


def _says_rolled(heading: str) -> bool:
    return keys.is_dice_heading(heading) or heading.lower() in (
        "roll",
        "die",
        "die roll",
        "dice roll",
    )


def _retitle(tables: list[FoundTable]) -> None:
    """`Monster: Monster` is `Monster`. Columns that are headed alike are numbered."""
    for table in tables:
        title, _, column = table.title.rpartition(": ")
        if _words([(column,)]) <= _words([(title,)]):
            table.title = title or table.title
    titles = Counter(table.title for table in tables)
    for number, table in enumerate(tables, 1):
        if titles[table.title] > 1:
            table.title += f" {number}"


def captions_first(blocks: list[Block]) -> list[Block]:
    """Pandoc's `Table: Omens` or `: Omens` may stand under its table."""
    result: list[Block] = []
    for block in blocks:
        is_under = bool(result) and isinstance(result[-1], Grid)
        text = block.text if is_under and isinstance(block, Paragraph) else ()
        if _CAPTION.fullmatch(words_of(text)) and (caption := caption_in(text)):
            result.insert(-1, Paragraph((STRONG, caption, STRONG)))
        else:
            result.append(block)
    return result


def caption_in(lead: Text) -> str:
    bold, rest = run_in(lead)
    if found := _CAPTION.fullmatch(words_of(lead)):
        is_plain = all(type(piece) in (str, Markup) for piece in lead)
        return found[1] if is_plain else ""
    return bold.rstrip(":") if not rest and len(bold) <= 80 and not bold.endswith(".") else ""


def keyed_line(line: Text) -> list[Text] | None:
    """A line such as `1-2: A bell`, as its range and its result."""
    bold, rest = run_in(line)
    if keys.bands_in(bold):
        return [(bold,), trimmed(rest, " .:–—-")]
    found = _KEYED_LINE.match(line[0]) if line and isinstance(line[0], str) else None
    if found and keys.bands_in(found[1]):
        return [(found[1],), trimmed((found.string[found.end() :], *line[1:]))]
    return None


def is_keyed(block: Block) -> bool:
    return isinstance(block, Paragraph) and all(map(keyed_line, lines_of(block.text)))


def _as_grid(part: list[Block], near: str) -> Grid | None:
    """A list, or lines that open with ranges, if dice that fit them are named just above."""
    block = part[0]
    if not isinstance(block, Items | Paragraph) or not (named := keys.dice_in(near)):
        return None
    if isinstance(block, Paragraph):
        lines = [
            line for each in part if isinstance(each, Paragraph) for line in lines_of(each.text)
        ]
        rows = list(map(keyed_line, lines))
    else:
        lines = list(map(as_text, block.items))
        rows = list(map(keyed_line, lines))
        is_titled = bool(keys.dice_in(near.partition(" ; ")[0])) or "roll" in near.lower()
        if block.start is not None or (is_titled and not all(rows)):
            rows = [[(str(n),), line] for n, line in enumerate(lines, block.start or 1)]
    if len(rows) < 2 or not all(rows):
        return None
    body = [row for row in rows if row]
    bands = [band for row in body for band in keys.bands_in(words_of(row[0]))]
    dice = next((each for each in named if bands and keys.fits(each, bands)), "")
    return Grid([[(dice,), ("Result",)], *body], block.line) if dice else None


def _fault(table: FoundTable) -> str:
    """What `check` would say of these rows and dice."""
    dice = table.dice
    if keys.dice_fault(dice) or not keys.has_extent(dice):
        return f"`{dice}` cannot be rolled"
    low, high = keys.extent(dice)
    if high - low >= (limits.ROWS if dice.startswith("d") else limits.POOL_SPREAD // 2):
        return f"`{dice}` has too many results"
    results = [n for n in range(low, high + 1) if keys.can_show(dice, n)]
    claims = Counter[int]()
    for band in (row.band for row in table.rows):
        span = range(
            low if band.low is None else band.low, 1 + (high if band.high is None else band.high)
        )
        if not all(low <= edge <= high and keys.can_show(dice, edge) for edge in band.edges):
            return f"it has a row for {band}, but `{dice}` gives {Band(low, high)}"
        claims.update(span)
        if twice := [n for n in span if claims[n] > 1 and keys.can_show(dice, n)]:
            return f"two rows have {listing(twice, most=5)}"
    if missing := [n for n in results if not claims[n]]:
        return f"there is nothing on {listing(missing, most=5)}"
    return ""


def _words(texts: list[Text]) -> set[str]:
    return {word for text in texts for word in re.findall(r"\w+", words_of(unmarked(text)).lower())}


def _keeps_every_word(grid: Grid, tables: list[FoundTable]) -> bool:
    """Put each heading that the rows have lost in the title, and see that nothing else is lost."""
    cells = [cell for row in grid.rows for cell in row]
    kept: list[Text] = []
    for table in tables:
        if "Never rolled" in words_of(table.description):
            return False
        table.description = tuple(p for p in table.description if not isinstance(p, str))
        set_secrets_apart(table)
        if table.secret:
            return False
        kept += [
            (table.title,),
            *(t for r in table.rows for t in ((r.name,), r.text, *r.details.values())),
        ]
    words = _words(kept) | _SAYS_NOTHING
    rows = [row for row in grid.rows if any(row)]
    lost = [
        (row is rows[0], said)
        for row in rows
        for cell in row
        if not _words([cell]) <= words
        and not keys.bands_in(said := words_of(unmarked(cell)))
        and not (keys.is_dice_heading(said) or is_secret_label(said))
    ]
    marks = {p for cell in cells for p in every_piece(cell) if isinstance(p, NoteMark | Picture)}
    if not all(is_heading for is_heading, _ in lost) or marks - {
        p for t in kept for p in every_piece(t)
    }:
        return False
    if lost:
        tables[0].title += f": {', '.join(dict.fromkeys(said for _, said in lost))}"
    return True
