"""Random tables. Madness and mutation tables are tables whose rows have more to say."""

from collections.abc import Mapping
from dataclasses import dataclass

from dreadpress.diagnostics import Span
from dreadpress.language.bands import Band, highest_edge
from dreadpress.language.expressions import Expression
from dreadpress.language.prose import Prose
from dreadpress.model.effects import Effects
from dreadpress.model.items import Item
from dreadpress.model.rules import Written

TABLE_KINDS = ("table", "madness", "mutation")
ROW_DETAILS = ("lasts", "gift", "cost")


@dataclass(frozen=True, eq=False)
class Again:
    span: Span
    times: int
    ignoring: tuple[Band, ...]
    distinct: bool

    def allows(self, result: int, rows: tuple["Row", ...]) -> bool:
        """Whether a reroll may stand. Among distinct results, none may roll again in its turn."""
        if self.distinct and any(row.again for row in rows):
            return False
        return not any(result in band for band in self.ignoring)


@dataclass(frozen=True, eq=False)
class Row:
    id: str
    span: Span
    band: Band
    name: str
    text: Prose
    details: Mapping[str, Prose]
    detail_spans: Mapping[str, Span]
    effects: Effects
    again: Again | None
    secret: Prose
    warnings: tuple[str, ...]

    @property
    def passages(self) -> tuple[Prose, ...]:
        """The row's prose, in the order in which its tags are rolled."""
        return (self.text, *self.details.values(), self.secret)


@dataclass(frozen=True, eq=False, kw_only=True)
class Table(Item):
    dice: Expression
    dice_written: str
    rows: tuple[Row, ...]
    overlap: bool
    course: Written | None
    warnings: tuple[str, ...]
    # False if a row could not be read, so that a gap may be only that row.
    whole: bool

    def rows_at(self, result: int) -> tuple[Row, ...]:
        return tuple(row for row in self.rows if result in row.band)

    @property
    def highest_edge(self) -> int:
        ignored = (band for row in self.rows if row.again for band in row.again.ignoring)
        return highest_edge([*(row.band for row in self.rows), *ignored])
