"""Holds what is imported to the limits."""

from collections.abc import Callable
from dataclasses import dataclass

from dreadpress import limits
from dreadpress.diagnostics import Span, too_large

_IN_PARTS = "Split it, and import a part at a time."


def check_limit(count: int, most: int, things: str, span: Span | None = None) -> None:
    if count > most:
        raise too_large(f"this has more than {most:,} {things}", _IN_PARTS, span)


def check_rows(rows: int, span: Span | None = None) -> None:
    if rows > limits.ROWS:
        past = f"this table has more than {limits.ROWS:,} rows"
        raise too_large(past, "Split it into several tables.", span)


def check_cells(cells: int, span: Span | None = None) -> None:
    check_limit(cells, limits.IMPORTED_CELLS, "cells", span)


def check_columns(columns: int, span: Span) -> None:
    check_limit(columns, limits.IMPORTED_COLUMNS, "columns", span)


def check_tables(tables: int, span: Span) -> None:
    check_limit(tables, limits.IMPORTED_TABLES, "tables", span)


def check_sections(sections: int) -> None:
    check_limit(sections, limits.MANUSCRIPT_SECTIONS, "headings and numbered rooms")


def check_manuscript(lines: int, characters: int) -> None:
    check_limit(lines, limits.MANUSCRIPT_LINES, "lines or paragraphs")
    check_limit(characters, limits.MANUSCRIPT_TEXT, "characters")


def check_characters(characters: int, span: Span | None = None) -> None:
    check_limit(characters, limits.IMPORTED_TEXT, "characters, with all that it repeats", span)


def check_one_text(characters: int, span: Span | None = None) -> None:
    if characters > limits.TEXT_LENGTH:
        past = f"a text here is over {limits.TEXT_LENGTH:,} characters"
        raise too_large(past, "Split it into several parts.", span)


def check_depth(depth: int, span: Span | None = None) -> None:
    if depth > limits.NESTING:
        past = f"this is nested more than {limits.NESTING} levels deep"
        raise too_large(past, "Put fewer things inside one another.", span)


def check_growth(characters: int, cause: str, span: Span | None = None) -> None:
    if characters > limits.ALIAS_GROWTH:
        past = f"{cause} add more than {limits.ALIAS_GROWTH:,} characters"
        raise too_large(past, "Have them repeat less.", span)


@dataclass
class Total:
    """A running total, which is checked each time that it grows."""

    check: Callable[[int], None]
    count: int = 0

    def add(self, more: int) -> None:
        self.count += more
        self.check(self.count)
