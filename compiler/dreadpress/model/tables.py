"""Random tables. Madness and mutation tables are tables whose rows have more to say."""

from bisect import bisect_left, bisect_right
from collections.abc import Mapping
from dataclasses import field
from functools import cached_property
from itertools import accumulate
from math import inf

from dreadpress.diagnostics import Span
from dreadpress.immutable import immutable
from dreadpress.language.bands import Band, highest_edge
from dreadpress.language.expressions import Expression
from dreadpress.language.prose import Count, Prose, is_only_words
from dreadpress.model.effects import Effects
from dreadpress.model.items import Item, slug
from dreadpress.model.rules import Written

TABLE_KINDS = ("table", "madness", "mutation")
ROW_DETAILS = ("lasts", "gift", "cost")


@immutable
class Again:
    span: Span
    times: Count
    ignoring: tuple[Band, ...]
    distinct: bool

    def allows(self, result: int, rows: tuple["Row", ...]) -> bool:
        """Whether a reroll may stand. Among distinct results, none may roll again in its turn."""
        if self.distinct and any(row.again for row in rows):
            return False
        return not any(result in band for band in self.ignoring)


@immutable(eq=False)
class Row:
    id: str
    span: Span
    band: Band
    name: str = ""
    text: Prose = ()
    details: Mapping[str, Prose] = field(default_factory=dict)
    detail_spans: Mapping[str, Span] = field(default_factory=dict)
    effects: Effects = ()
    again: Again | None = None
    secret: Prose = ()
    warnings: tuple[str, ...] = ()
    # In a table with columns. `text` then holds them all, each after its heading.
    cells: tuple[Prose, ...] = ()

    @property
    def is_only_words(self) -> bool:
        """Such a row leads nowhere."""
        has_more = self.details or self.effects or self.secret or self.again
        return not has_more and is_only_words(self.text)

    @property
    def passages(self) -> tuple[Prose, ...]:
        """The row's prose, in the order in which its tags are rolled."""
        return (self.text, *self.details.values(), self.secret)


@immutable(eq=False, kw_only=True)
class Table(Item):
    dice: Expression
    dice_written: str
    rows: tuple[Row, ...]
    overlap: bool
    course: Written | None
    warnings: tuple[str, ...]
    # False if a row could not be read, so that a gap may be only that row.
    whole: bool
    columns: tuple[str, ...] = ()
    roll_each: bool = False
    deck: bool = False

    @property
    def effects(self) -> Effects:
        return tuple(effect for row in self.rows for effect in row.effects)

    def column(self, written: str) -> int | None:
        """The place of the column that has this name, whatever its capitals."""
        names = [slug(name) or name for name in self.columns]
        wanted = slug(written) or written
        return names.index(wanted) if wanted in names else None

    def row(self, row_id: str) -> Row | None:
        return next((each for each in self.rows if each.id == row_id), None)

    def rows_at(self, result: int) -> tuple[Row, ...]:
        places, lows, reaches = self._by_start
        near = places[bisect_left(reaches, result) : bisect_right(lows, result)]
        return tuple(self.rows[n] for n in sorted(near) if result in self.rows[n].band)

    @cached_property
    def _by_start(self) -> tuple[list[int], list[float], list[float]]:
        """The rows' places by where they start, those starts, and the highest end so far."""
        lows = [-inf if row.band.low is None else row.band.low for row in self.rows]
        highs = [inf if row.band.high is None else row.band.high for row in self.rows]
        places = sorted(range(len(lows)), key=lows.__getitem__)
        return places, sorted(lows), list(accumulate((highs[n] for n in places), max))

    @property
    def highest_edge(self) -> int:
        ignored = (band for row in self.rows if row.again for band in row.again.ignoring)
        return highest_edge([*(each for row in self.rows for each in row.band.ranges), *ignored])
