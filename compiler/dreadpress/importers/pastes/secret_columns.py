"""Cuts pasted rows into columns, where their header says that one column is the GM's."""

import re

from dreadpress.importers import keys
from dreadpress.importers.secret_headings import GM_NOTES, is_secret_heading
from dreadpress.language.gm_marks import SECRET_WORDS

_RUN_TOGETHER = re.compile(rf"(?i)\S+ (?:.+ {GM_NOTES}|results? (?:{SECRET_WORDS}|hidden))")
_SPACED_CELL = re.compile(r"\S+(?: \S+)*")


def _cells(line: str) -> list[str]:
    if "\t" in line:
        return [cell.strip() for cell in line.split("\t")]
    if "|" in line.replace("||", ""):
        return [cell.strip() for cell in line.strip().strip("|").split("|")]
    return _SPACED_CELL.findall(line)


def find_header(lines: list[str]) -> tuple[int, list[str]] | None:
    """The place of such a header among the lines above the rows, and its headings.

    There are no headings if only single spaces part them.
    """
    for place in range(len(lines) - 1, max(len(lines) - 8, -1), -1):
        headings = _cells(lines[place])
        if len(headings) == 1 and keys.is_roll_heading(headings[0]):  # a cell to a line
            headings = [line.strip() for line in lines[place:]]
            if any(each.endswith(".") for each in headings):
                continue
        elif not any(keys.is_roll_heading(each.split(" ")[0]) for each in headings[:1]):
            continue
        if len(headings) == 2 and len(first := headings[0].split(" ", 1)) == 2:
            headings = [*first, headings[1]]
        if len(headings) > 2 and any(map(is_secret_heading, headings[1:])):
            return place, headings
        if _RUN_TOGETHER.fullmatch(" ".join(lines[place].split())):
            return place, []
    return None


def cut_row(lines: list[str], key: str, header: str, width: int) -> list[list[str]] | None:
    """The lines of each cell after the range, or None if the cells cannot be told apart."""
    rest = lines[0].replace(key, " " * len(key), 1)
    rest = re.sub(r"^( +)[.):]", r"\1 ", rest)
    if len(_cells(header)) == 1:
        cells = [[line.strip()] for line in (rest, *lines[1:]) if line.strip()]
        return cells if len(cells) == width else None
    if "\t" not in header and "|" not in header:
        return _by_place([rest, *lines[1:]], header, width)
    between = "\t" if "\t" in header else "|"
    if between not in lines[0]:
        return None
    first = rest.lstrip(" ").removeprefix(between)
    cells = [cell.split("\n") for cell in "\n".join([first, *lines[1:]]).split(between, width - 1)]
    return cells + [[] for _ in range(width - len(cells))]


def _by_place(lines: list[str], header: str, width: int) -> list[list[str]] | None:
    """Cells that are lined up with spaces. A line that lacks some goes by where the rest stand."""
    starts = [found.start() for found in _SPACED_CELL.finditer(header)][-width:]
    cells: list[list[str]] = [[] for _ in range(width)]
    for line in lines:
        parts = list(_SPACED_CELL.finditer(line))
        for n, part in enumerate(parts):
            place = n
            if len(parts) != width:
                place = sum(start <= part.start() + 1 for start in starts[1:])
                overruns = any(part.end() > start for start in starts[place + 1 :])
                if overruns or part.start() == 0:
                    return None
            cells[place].append(part[0])
    return cells
