"""The cells and columns of a grid, and what stands around it."""

from dataclasses import dataclass, replace
from functools import cached_property

from dreadpress.importers import keys
from dreadpress.importers.found import (
    Text,
    as_secret,
    joined,
    words_of,
)
from dreadpress.importers.secret_headings import is_secret_heading
from dreadpress.importers.secret_marks import marked, parted
from dreadpress.language.bands import Band


@dataclass(eq=False)
class Cell:
    text: Text
    line: int

    def __post_init__(self) -> None:
        self.shown, self.secret = parted(self.text)

    @property
    def whole(self) -> Text:
        return joined([self.shown, self.secret], " ")

    @cached_property
    def words(self) -> str:
        return words_of(self.shown)

    @cached_property
    def bands(self) -> list[Band]:
        return keys.bands_in(self.words)


@dataclass(eq=False)
class Column:
    heading: str
    cells: list[Cell]

    @cached_property
    def bands(self) -> list[Band]:
        return [band for cell in self.cells for band in cell.bands]

    @cached_property
    def is_secret(self) -> bool:
        is_hidden = any(c.secret for c in self.cells) and not any(c.shown for c in self.cells)
        return is_hidden or is_secret_heading(self.heading)


@dataclass(frozen=True)
class Surroundings:
    """What stands around a table. It is `shared` if other tables have the same title."""

    line: int
    headings: tuple[str, ...]  # outermost first, from the file's name to the table's title
    lead: Text = ()
    shared: bool = False
    needs_columns: bool = False  # a draw may pick one of them

    @property
    def title(self) -> str:
        return next(filter(None, map(keys.without_dice, reversed(self.headings))), "Untitled")

    def under(self, heading: str) -> "Surroundings":
        shown, secret = parted((heading,))
        headings = (*self.headings, words_of(shown))
        return replace(self, headings=headings, lead=self.lead + as_secret(secret), shared=False)

    def hiding(self, secret: Text) -> "Surroundings":
        return replace(self, lead=self.lead + as_secret(secret))

    def noting(self, words: str) -> "Surroundings":
        return replace(self, lead=joined([self.lead, marked((words,))]))
