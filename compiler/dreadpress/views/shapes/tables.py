"""The views of a table and its rows."""

from collections.abc import Callable
from dataclasses import dataclass, field, replace
from fractions import Fraction

from dreadpress.diagnostics import Span
from dreadpress.views import Json
from dreadpress.views.shapes.common import ItemView, Labelled, Text


@dataclass(frozen=True)
class AgainView:
    """If the number of rolls is `dice`, then `times` is the most that they can give."""

    times: int
    ignoring: tuple[tuple[int, int | None], ...]
    distinct: bool
    words: str
    dice: Json = None


@dataclass(frozen=True, kw_only=True)
class RowView:
    id: str
    min: int
    max: int | None
    # The ends of each of its ranges. There are several in a row such as `1,3,5`.
    ranges: tuple[tuple[int, int | None], ...]
    label: str
    probability: Fraction
    name: str
    text: Text
    # In a table with columns. `text` then holds them all, each after its heading.
    cells: tuple[Text, ...]
    details: tuple[Labelled, ...]
    effects: Text
    effect_trees: list[Json]
    again: AgainView | None
    warnings: tuple[str, ...]
    span: Span = field(compare=False)


@dataclass(frozen=True, kw_only=True)
class GmRowView(RowView):
    secret: Text


@dataclass(frozen=True, kw_only=True)
class TableView(ItemView):
    dice: str
    dice_tree: Json
    # What the odds assume, if the dice read a track.
    assumes: str
    overlap: bool
    acts: bool
    columns: tuple[str, ...]
    roll_each: bool
    deck: bool
    rows: tuple[RowView, ...]
    # Works out each result of the dice, its chance, and the places of the rows that it gives.
    landings: Callable[[], list[tuple[int, Fraction, tuple[int, ...]]]] = field(compare=False)

    @property
    def placed(self) -> list[tuple[RowView, int, int | None]]:
        """Each unbroken range, with its row."""
        found = [(row, low, high) for row in self.rows for low, high in row.ranges]
        return sorted(found, key=lambda each: each[1]) if len(found) > len(self.rows) else found

    def by_range(self) -> list[RowView]:
        """The rows, for a format in which each has one range. One that has more is repeated."""
        landings = self.landings() if any(row.ranges[1:] for row in self.rows) else []

        def part(row: RowView, low: int, high: int | None) -> RowView:
            chances = (p for n, p, _ in landings if low <= n and (high is None or n <= high))
            chance = sum(chances, Fraction(0))
            return replace(row, min=low, max=high, ranges=((low, high),), probability=chance)

        return [part(row, low, high) if row.ranges[1:] else row for row, low, high in self.placed]

    @property
    def even(self) -> bool:
        return len({row.probability for row in self.rows}) == 1
