"""Which row of a table is which, before and after a change."""

import re
from collections import defaultdict, deque
from collections.abc import Callable, Hashable
from dataclasses import dataclass

from dreadpress.views.shapes.tables import RowView, TableView

# A row that was given no id and no name has its range for an id, which says nothing of the row.
_RANGE = re.compile(r"-?\d+(-\d+| to -?\d+|\+| or less)?")
_KEYS: tuple[Callable[[RowView], Hashable], ...] = (
    lambda row: "" if _RANGE.fullmatch(row.id) else row.id,
    lambda row: row.name.casefold(),
    # Of several rows with the same words, the one that has not moved is surely itself.
    lambda row: (says(row), row.min, row.max),
    lambda row: says(row),
)
# With more pairs than this left over, no row is looked for by words that are only alike.
_MOST_PAIRS = 2_500


@dataclass(frozen=True)
class Rows:
    kept: list[tuple[RowView, RowView]]
    added: list[RowView]
    removed: list[RowView]


def says(row: RowView) -> str:
    return row.text.plain or row.name or ("Roll again" if row.again else row.effects.plain)


def match_rows(old: TableView, new: TableView) -> Rows:
    """By id, then name, then text that is the same or much alike, then range."""
    before, after = dict(enumerate(old.rows)), dict(enumerate(new.rows))
    kept = {}

    def match_by(key: Callable[[RowView], Hashable]) -> None:
        waiting: dict[Hashable, deque[int]] = defaultdict(deque)
        for place, row in before.items():
            waiting[key(row)].append(place)
        for place, row in list(after.items()):
            if key(row) and waiting[key(row)]:
                kept[place] = before.pop(waiting[key(row)].popleft()), after.pop(place)

    for key in _KEYS:
        match_by(key)
    if len(before) * len(after) <= _MOST_PAIRS:
        pairs = [(_likeness(before[was], after[now]), was, now) for was in before for now in after]
        for likeness, was, now in sorted(pairs, reverse=True):
            if likeness >= 0.5 and was in before and now in after:
                kept[now] = before.pop(was), after.pop(now)
    match_by(lambda row: (row.min, row.max))
    return Rows([kept[place] for place in sorted(kept)], [*after.values()], [*before.values()])


def _likeness(old: RowView, new: RowView) -> float:
    """The share of the shorter one's longer words that the other has too."""
    first, second = ({*re.findall(r"\w{4,}", says(row).casefold())} for row in (old, new))
    return len(first & second) / max(1, min(len(first), len(second)))
