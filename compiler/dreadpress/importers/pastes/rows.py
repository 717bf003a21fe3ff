"""Reads text copied from a book, where a row is a range and then words, wrapped anywhere."""

import re
from collections.abc import Callable
from dataclasses import replace
from itertools import cycle

from dreadpress.importers import keys
from dreadpress.importers.found import ImportJob, Text, joined, words_of
from dreadpress.importers.grids.cells import Cell, Column, Surroundings
from dreadpress.importers.grids.columns import add_cards, add_tables
from dreadpress.importers.pastes.folds import unfolded
from dreadpress.importers.pastes.secret_columns import cut_row, find_header
from dreadpress.importers.secret_marks import BEFORE_LABEL, marked, marked_words
from dreadpress.importers.sizes import check_rows
from dreadpress.language.bands import DASHES
from dreadpress.model.items import label_of

_RANGE = rf"[<>≤≥]?=? ?\d+(?: ?(?:[{DASHES}]+|to) ?\d+|\+| or (?:less|lower|more|higher))?"
_ROW = re.compile(rf"({_RANGE}(?:, ?{_RANGE}){{0,20}})(?:[.):]?(?:\s+(?:[{DASHES}:|]\s+)?|$))(.*)")
_LOOK_AHEAD = 6
_LONGEST_TITLE = 80


# Reads the words of a cell, in whatever markup its source has.
_Read = Callable[[str], Text]


class PastedLine:
    """If it opens with a range, that is its `key`, and the `rest` follows."""

    def __init__(self, number: int, typed: str) -> None:
        self.number, self.typed, self.words = number, typed, typed.strip()
        found = _ROW.fullmatch(self.words)
        self.key, self.rest = (found[1], found[2]) if found else ("", "")
        self.bands = keys.bands_in(self.key)

    @property
    def low(self) -> int:
        return keys.ends(self.bands)[0]

    @property
    def high(self) -> int:
        return keys.ends(self.bands)[1]


def read_paste(job: ImportJob) -> None:
    lines = [PastedLine(n, words) for n, words in enumerate(job.text.split("\n"), 1)]
    around = Surroundings(1, (label_of(job.stem),))
    read_lines(lines, around, job, lambda words: (words,) if words else ())


def read_lines(lines: list[PastedLine], around: Surroundings, job: ImportJob, read: _Read) -> None:
    lines = [line for line in lines if line.words]
    if _read_cards(lines, around, job, read):
        return
    numbered = [line for line in lines if line.bands]
    check_rows(len(numbered), job.at(around.line))
    following = {line.number: numbered[n + 1 : n + _LOOK_AHEAD] for n, line in enumerate(numbered)}
    head: list[PastedLine] = []
    rows: list[list[PastedLine]] = []
    dice: list[str] = []  # those that the head names
    for line in lines:
        after = following.get(line.number, [])
        if not rows:
            begins = line.bands and not (after and after[0].low < line.low)
            if begins:
                rows, dice = [[line]], _dice_in(head)
            else:
                head.append(line)
        elif line.bands and _begins_row(line, rows[-1][0], after, dice):
            rows.append([line])
        elif line.bands and _begins_table(line, rows, after):
            title = _take_title(rows[-1])
            _add(head, rows, around, job, read)
            head, rows, dice = title, [[line]], _dice_in(title)
        else:
            rows[-1].append(line)
            if line.bands and not line.rest[:1].islower():
                message = f"`{line.key}` is out of turn, so it is read as part of the row above"
                hint = "If it begins a row, mend its number. If it is a page number, delete it."
                job.changed(line.number, message, hint)
    if rows:
        _add(head, rows, around, job, read)


def read_items(lines: list[PastedLine], around: Surroundings, job: ImportJob, read: _Read) -> None:
    """Read lines that are known not to wrap, so that every number begins a row."""
    if all(line.bands for line in lines):
        _add([], [[line] for line in lines], around, job, read)
    else:
        read_lines(lines, around, job, read)


def _dice_in(lines: list[PastedLine]) -> list[str]:
    return [each for line in lines for each in keys.dice_in(line.words)]


def _begins_row(
    line: PastedLine, last: PastedLine, after: list[PastedLine], dice: list[str]
) -> bool:
    """A number that is out of turn is only where a sentence wrapped."""
    if line.high <= last.high:  # though a range may have been typed to overlap
        return line.low > last.low and line.low < line.high and line.rest[:1].isupper()
    wraps = line.rest[:1].islower() and line.low == line.high
    if line.low == last.high + 1:
        return not (wraps and after and after[0].low == line.low)
    if dice and line.low > keys.extent(dice[-1])[1] and (wraps or not line.rest):
        return False
    skipped = next((each for each in after if each.low <= line.low), None)
    if skipped and skipped.low > last.high:
        return False
    return not wraps or last.rest[:1].islower()


def _begins_table(line: PastedLine, rows: list[list[PastedLine]], after: list[PastedLine]) -> bool:
    headed = any(_is_heading(each.words) for each in rows[-1][1:][-2:])
    goes_on = any(each.low == line.high + 1 for each in after[:2])
    resumes = bool(after) and after[0].low == rows[-1][0].high + 1 != line.high + 1
    restarts = line.low <= rows[0][0].low and len(rows) > 1 and not line.rest[:1].islower()
    return not resumes and (headed or (restarts and goes_on))


def _is_heading(words: str) -> bool:
    short = len(words) <= _LONGEST_TITLE and not words.endswith(".")
    return short and keys.without_dice(words) != words.strip(DASHES + " :,")


def _take_title(row: list[PastedLine]) -> list[PastedLine]:
    """Take from the end of a table's last row the lines that head the next table."""
    title: list[PastedLine] = []
    while len(row) > 1 and len(title) < 2:
        words = row[-1].words
        is_title = words[0].isupper() and len(words) <= _LONGEST_TITLE and words[-1] not in ".!"
        is_secret = BEFORE_LABEL.match(f"\n{words}")
        if is_secret or not (is_title or (_is_heading(words) and not title)):
            break
        title.insert(0, row.pop())
    return title


def _unwrapped(lines: list[str]) -> str:
    """A line that ends in a hyphen runs straight on. Only a soft hyphen is known to be spare."""
    text = re.sub(r"\xad\n", "", "\n".join(filter(None, lines)))
    return " ".join(re.sub(r"(?<=\w-)\n", "", text).split())


def _cell(lines: list[str], number: int, read: _Read) -> Cell:
    parts = BEFORE_LABEL.split("\n".join(lines))
    return Cell(joined(read(_unwrapped(part.split("\n"))) for part in parts), number)


def _columns(
    header: PastedLine, headings: list[str], rows: list[list[PastedLine]], read: _Read
) -> list[Column]:
    """The columns of results under a header. There are none if any row cannot be cut."""
    columns = [Column(heading, []) for heading in headings[1:]]
    for row in rows if columns else ():
        cells = cut_row([line.typed for line in row], row[0].key, header.typed, len(columns))
        if cells is None:
            return []
        for column, lines in zip(columns, cells, strict=True):
            column.cells.append(_cell(lines, row[0].number, read))
    return columns


def _add(
    head: list[PastedLine],
    rows: list[list[PastedLine]],
    around: Surroundings,
    job: ImportJob,
    read: _Read,
) -> None:
    around = replace(around, line=(head[-1] if head else rows[0][0]).number)
    # Rows that are folded have their header over each block.
    above = [re.sub(r"^(\w*\d .{1,60}?)(?:\s+\1)+$", r"\1", line.words) for line in head]
    above = [re.sub(r"^[Wk](?=\d+ )", "d", words) for words in above]
    results: list[Column] = []
    if header := find_header([line.typed for line in head]):
        place, headings = header
        results = _columns(head[place], headings, rows, read)
        if not results:
            reason = "it has a column for the GM, and nothing shows where that begins in each row"
            hint = "Put a tab between the cells of each row, and of the header."
            return job.skip(head[place].number, above[place], reason, hint)
        subject = next((each for each in results if not each.is_secret), results[0])
        above[place:] = [f"{headings[0]} {subject.heading}"]
    dice = next((each for words in above[::-1][:3] for each in keys.dice_in(words)), "")
    titles = [
        words
        for words in above[-3:]
        if len(words) <= _LONGEST_TITLE
        and not words.endswith(".")
        and words_of(marked((words,)))
        and keys.without_dice(words).lower() not in ("", "result", "roll", "roll result")
    ]
    # Under a title, `d6 Omen` only heads the columns.
    titles = [words for words in titles if not _is_heading(words)][-1:] or titles[-1:]
    for title in titles:
        around = around.under(title)
    if header:
        above.pop()
    lead = _cell([w for w in above if w not in titles and not _is_heading(w)], 0, lambda w: (w,))
    if words := marked_words(lead.text):
        around = around.noting(words)
    if not results and all(len(row) == 1 for row in rows):
        in_order = unfolded([(row[0].key, row[0].rest) for row in rows], dice)
        if len(in_order) > len(rows):
            numbers = cycle([row[0].number for row in rows])
            rows = [[PastedLine(next(numbers), f"{key}: {words}")] for key, words in in_order]
    ranges = [Cell((row[0].key,), row[0].number) for row in rows]
    if not results:
        texts = ([row[0].rest, *(line.words for line in row[1:])] for row in rows)
        cells = [_cell(text, row[0].number, read) for text, row in zip(texts, rows, strict=True)]
        results = [Column("", cells)]
    return add_tables([Column(dice, ranges)], results, around, job)


def _read_cards(lines: list[PastedLine], around: Surroundings, job: ImportJob, read: _Read) -> bool:
    titled = bool(lines) and ":" not in lines[0].words
    parts = [(line, *line.words.partition(":")[::2]) for line in lines[titled:]]
    if len(parts) < 2 or not all(keys.is_card(card.strip("*_ ")) for _, card, _ in parts):
        return False
    cards = [Cell((card.strip("*_ "),), line.number) for line, card, _ in parts]
    results = [Cell(read(rest.strip()), line.number) for line, _, rest in parts]
    here = around.under(lines[0].words) if titled else around
    add_cards(Column("", cards), [Column("", results)], here, job)
    return True


def is_keyed(lines: list[PastedLine]) -> bool:
    """Whether most of these lines begin with a range or a card."""
    keyed = [
        line for line in lines if line.bands or keys.is_card(line.words.split(":")[0].strip("*_ "))
    ]
    return len(keyed) > 1 and len(keyed) * 2 > len(lines)
