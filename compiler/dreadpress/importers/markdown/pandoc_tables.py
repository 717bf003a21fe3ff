"""Rewrites pandoc's simple, multiline and grid tables as pipe tables."""

import re
from collections.abc import Sequence
from itertools import pairwise

from dreadpress.importers.sizes import check_cells

_Line = tuple[int, str]
_Row = tuple[int, list[str]]
_COLUMNS = re.compile(r" *-{2,}(?: +-{2,})+ *")
_BORDER = re.compile(r" {0,3}-{5,} *")
_GRID_BORDER = re.compile(r"\+(?:[-=:]+\+)+ *")


def table_at(lines: Sequence[_Line], at: int) -> tuple[list[_Line], int] | None:
    """The table that starts at this place, if one does, and the place after it."""
    if not lines[at][1].strip() or (at and lines[at - 1][1].strip()):
        return None
    first, second, third = (lines[n][1] if n < len(lines) else "" for n in range(at, at + 3))
    if _GRID_BORDER.fullmatch(first):
        rows, end = _grid(lines, at)
    elif _BORDER.fullmatch(first) and second.strip() and _COLUMNS.fullmatch(third):
        rows, end = _ruled(lines, at + 2, header=True, multiline=True)
    elif _COLUMNS.fullmatch(second):
        rows, end = _ruled(lines, at + 1, header=True, multiline=False)
    elif _COLUMNS.fullmatch(first) and second.strip():
        rows, end = _ruled(lines, at, header=False, multiline=_is_spaced_out(lines, at))
    else:
        return None
    if len(rows) < 2:
        return None
    cut = [(n, [re.sub(r"(?<!\\)\|", r"\\|", cell) for cell in cells]) for n, cells in rows]
    cut.insert(1, (rows[0][0], ["---"] * len(rows[0][1])))
    return [(number, f"| {' | '.join(cells)} |") for number, cells in cut], end


def _is_spaced_out(lines: Sequence[_Line], at: int) -> bool:
    """Whether empty lines part the rows between this rule and the one that closes its table."""
    for n in range(at + 1, len(lines)):
        if lines[n][1] == lines[at][1]:
            return any(not line.strip() for _, line in lines[at:n]) and bool(lines[n - 1][1])
        if lines[n][1].startswith("#") or _COLUMNS.fullmatch(lines[n][1]):
            break
    return False


def _carry_on(rows: list[_Row], cells: list[str]) -> None:
    above = rows[-1][1]
    above += [""] * (len(cells) - len(above))
    for n, cell in enumerate(cells):
        above[n] = f"{above[n]} {cell}".strip()


def _grid(lines: Sequence[_Line], at: int) -> tuple[list[_Row], int]:
    rows: list[_Row] = []
    while at < len(lines) and lines[at][1].startswith(("+", "|")):
        number, line = lines[at]
        if _GRID_BORDER.fullmatch(line):
            rows.append((number, []))
        else:
            _carry_on(rows, re.split(r"(?<!\\)\|", line.strip().removesuffix("|"))[1:] or [line])
        at += 1
    return [row for row in rows if row[1]], at


def _ruled(
    lines: Sequence[_Line], rule: int, header: bool, multiline: bool
) -> tuple[list[_Row], int]:
    starts = [found.start() for found in re.finditer("-+", lines[rule][1])]
    rows = [(lines[rule][0], _cut(lines[rule - 1][1] if header else "", starts))]
    for at in range(rule + 1, len(lines)):
        number, line = lines[at]
        check_cells(len(starts) * (at - rule))
        if _BORDER.fullmatch(line) or _COLUMNS.fullmatch(line):
            return rows, at + 1
        if not line.strip():
            if not multiline:
                return rows, at
        elif multiline and at > rule + 1 and lines[at - 1][1].strip():
            _carry_on(rows, _cut(line, starts))
        else:
            rows.append((number, _cut(line, starts)))
    return ([] if multiline else rows), len(lines)


def _cut(line: str, starts: list[int]) -> list[str]:
    """A word that stands across the start of a column is kept whole."""
    edges = [0, *(line.rfind(" ", 0, n) + 1 if n < len(line) else n for n in starts[1:]), None]
    return [line[start:end].strip() for start, end in pairwise(edges)]
