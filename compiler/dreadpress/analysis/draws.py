"""Follows a table through its nested draws and its "roll twice" rows."""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterable
from dataclasses import replace
from fractions import Fraction
from functools import cache, lru_cache
from math import ceil, comb, prod

from dreadpress import limits
from dreadpress.analysis.graphs import loops, visits
from dreadpress.analysis.tables import Landing, landings
from dreadpress.diagnostics import Span
from dreadpress.engine.results import Results
from dreadpress.engine.throws import too_many_ways
from dreadpress.immutable import immutable
from dreadpress.language.prose import ONCE, Count, DiceTag, DrawTag, tags
from dreadpress.model.effects import Draw
from dreadpress.model.library import Library
from dreadpress.model.tables import Again, Row, Table


@immutable
class Visit:
    """One roll on a table, or all the rolls that a tag or an `again` row calls for."""

    table: Table
    again: Again | None = None
    # Dice in place of the table's own, and the one column that is read.
    using: DiceTag | None = None
    column: int | None = None
    # Whether `again` stands for a tag's count, and is no row's own.
    by_tag: bool = False

    @property
    def count(self) -> Count:
        return self.again.times if self.again else ONCE

    @property
    def never_repeats(self) -> bool:
        return self.table.deck or bool(self.again and self.again.distinct)


def visits_for(table: Table, tag: DrawTag | None = None) -> list[Visit]:
    """A table whose columns are rolled apart has a visit for each."""
    visit = Visit(table)
    if tag:
        column = table.column(tag.column) if tag.column else None
        is_counted = tag.count != ONCE or tag.different
        again = Again(tag.span, tag.count, (), tag.different) if is_counted else None
        visit = Visit(table, again, tag.using, column, by_tag=bool(again))
    if table.roll_each and visit.column is None:
        return [replace(visit, column=place) for place in range(len(table.columns))]
    return [visit]


def with_dice(table: Table, using: DiceTag | None) -> Table:
    return replace(table, dice=using.dice, dice_written=using.written) if using else table


@immutable
class Appearance:
    """`chance` is that of coming up at least once. With a loop it is no fraction, and so None."""

    times: Fraction
    chance: Fraction | None


class DrawGraph:
    """The visits that these tables can lead to. A draw that hangs on an `if` is left out."""

    def __init__(
        self,
        library: Library,
        results: Callable[[Table], Results | None],
        tables: Iterable[Table],
        others: Iterable[Visit] = (),
    ) -> None:
        self._library = library
        self.landings: dict[Visit, dict[Landing, Fraction]] = {}
        waiting = [*(visit for table in tables for visit in visits_for(table)), *others]
        for visit in waiting:
            if visit not in self.landings:
                known = results(with_dice(visit.table, visit.using))
                self.landings[visit] = landings(visit.table, known, visit.again) if known else {}
                rows = (row for landing in self.landings[visit] for row in landing)
                waiting += [to for row in rows for to, _ in self.onward(visit, row)]

    def onward(self, visit: Visit, row: Row) -> list[tuple[Visit, Span]]:
        if row.is_only_words:
            return []
        passages = row.passages
        if visit.column is not None and row.cells:
            passages = (row.cells[visit.column], row.secret)
        every_tag = (tag for passage in passages for tag in tags(passage))
        draws = [tag for tag in every_tag if isinstance(tag, DrawTag)]
        for effect in (each for each in row.effects if isinstance(each, Draw)):
            using = DiceTag("", effect.at, effect.span) if effect.at else None
            draws.append(DrawTag(effect.table, "", effect.span, using=using))
        onward = [
            (to, tag.span)
            for tag in draws
            if isinstance(table := self._library.items.get(tag.target), Table)
            for to in visits_for(table, tag)
        ]
        if row.again:
            onward.append((Visit(visit.table, row.again, column=visit.column), row.again.span))
        return onward

    def rates(self, visit: Visit) -> dict[Row, Fraction]:
        """How often each row comes up in one visit, on average."""
        chances, count = self.landings[visit], visit.count
        weights = Counter(chances.values()) if visit.never_repeats and count != ONCE else None
        rates: dict[Row, Fraction] = {}
        mean = count.mean
        for landing, chance in chances.items():
            rate = chance if mean == 1 else chance * mean
            if weights:
                rate = Fraction(0)
                for times, likely in count.chances:
                    rounds, rest = divmod(times, len(chances))  # a deck may be dealt right through
                    rate += likely * (
                        rounds + 1 - _all_miss(weights, [(chance, Fraction(0))], rest)
                    )
            for row in landing:
                rates[row] = rates[row] + rate if row in rates else rate
        return rates

    def edges_from(self, visit: Visit) -> dict[Visit, Fraction]:
        """How many of each visit this one leads to directly, on average."""
        edges: dict[Visit, Fraction] = {}
        for row, rate in self.rates(visit).items():
            for to, _ in self.onward(visit, row):
                edges[to] = edges.get(to, 0) + rate
        return edges

    def appearances(self, table: Table) -> dict[tuple[Table, Row], Appearance]:
        """For one roll on the table, every row of any table that it can bring up."""
        edges = {visit: self.edges_from(visit) for visit in self.landings}
        starts = visits_for(table)
        times: dict[tuple[Table, Row], Fraction] = defaultdict(Fraction)
        for reached in (visits(edges, start) for start in starts):
            for visit in self.landings:
                for row, rate in self.rates(visit).items():
                    times[visit.table, row] += reached.get(visit, 0) * rate
        hits: dict[Visit, dict[Row, Fraction]] = {}
        for visit, *others in loops(edges):
            if others or visit in edges[visit]:
                return {key: Appearance(value, None) for key, value in times.items()}
            hits[visit] = self._hits(visit, hits)
        return {
            key: Appearance(value, Fraction(1 - prod(1 - hits[s].get(key[1], 0) for s in starts)))
            for key, value in times.items()
        }

    def shared_deck(self, table: Table) -> Table | None:
        """A deck that one result can come back to, so that its draws are not independent."""
        for deck, column in {_pile(each): None for each in self.landings if each.table.deck}:
            most = dict.fromkeys(self.landings, 0)
            while most != (more := {v: self._most_visits(v, (deck, column), most) for v in most}):
                most = more
            if sum(most[start] for start in visits_for(table)) > 1:
                return deck
        return None

    def _most_visits(
        self, visit: Visit, pile: tuple[Table, int | None], most: dict[Visit, int]
    ) -> int:
        """How often this visit can come to a deck, counted as far as twice."""
        each = (
            sum(most[to] for row in landing for to, _ in self.onward(visit, row))
            for landing in self.landings[visit]
        )
        deals = ceil(visit.count.most / max(1, len(self.landings[visit])))
        own = deals if _pile(visit) == pile else 0
        return min(2, own + visit.count.most * max(each, default=0))

    def _hits(self, visit: Visit, hits: dict[Visit, dict[Row, Fraction]]) -> dict[Row, Fraction]:
        # For each row: the landings that can bring it up, as (their chance, the chance that not).
        ways: dict[Row, list[tuple[Fraction, Fraction]]] = defaultdict(list)
        for landing, chance in self.landings[visit].items():
            misses = dict.fromkeys(landing, Fraction(0))
            for to, _ in (each for row in landing for each in self.onward(visit, row)):
                for row, hit in hits[to].items():
                    misses[row] = misses.get(row, 1) * (1 - hit)
            for row, miss in misses.items():
                ways[row].append((chance, miss))
        weights = Counter(self.landings[visit].values())

        def all_miss(risky: list[tuple[Fraction, Fraction]], times: int) -> Fraction:
            if visit.never_repeats and times > 1:
                return _all_miss(weights, risky, times)
            return (1 - sum((chance * (1 - miss) for chance, miss in risky), Fraction(0))) ** times

        return {
            row: 1 - sum((p * all_miss(each, n) for n, p in visit.count.chances), Fraction(0))
            for row, each in ways.items()
        }


def _pile(visit: Visit) -> tuple[Table, int | None]:
    return visit.table, visit.column if visit.table.roll_each else None


def _all_miss(
    weights: Counter[Fraction], risky: list[tuple[Fraction, Fraction]], times: int
) -> Fraction:
    """The chance that `times` different landings all miss. Those not in `risky` always do."""
    kinds = Counter(risky)
    for weight, count in (weights - Counter(weight for weight, _ in risky)).items():
        kinds[weight, Fraction(1)] += count
    return _without_replacement(tuple(sorted(kinds.items())), times)


@lru_cache(maxsize=256)
def _without_replacement(
    kinds: tuple[tuple[tuple[Fraction, Fraction], int], ...], times: int
) -> Fraction:
    """Landings of equal chance and equal risk are alike, so only how many are left matters."""
    counts = [count for _, count in kinds]
    states = min(comb(len(kinds) + times, times), prod(min(n, times) + 1 for n in counts))
    if states * len(kinds) > limits.BRANCHES:
        raise too_many_ways(f"{times} distinct results on rows of such uneven odds")

    @cache
    def all_miss(left: tuple[int, ...], draws: int) -> Fraction:
        if draws == 0 or not any(left):
            return Fraction(1)
        whole = missed = Fraction(0)
        for place, ((weight, miss), _) in enumerate(kinds):
            if left[place]:
                rest = (*left[:place], left[place] - 1, *left[place + 1 :])
                whole += left[place] * weight
                missed += left[place] * weight * miss * all_miss(rest, draws - 1)
        return missed / whole

    return all_miss(tuple(counts), times)
