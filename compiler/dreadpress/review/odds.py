"""The odds and the pacing that a change moves."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping
from fractions import Fraction
from itertools import chain

from dreadpress.diagnostics.phrases import counted
from dreadpress.review.findings import Finding, moved, named, words
from dreadpress.review.rows import match_rows, says
from dreadpress.review.versions import Comparison
from dreadpress.views.shapes.common import ItemView
from dreadpress.views.shapes.rules import PlaystyleView, RollView
from dreadpress.views.shapes.scenarios import GmScenarioView, GoalView
from dreadpress.views.shapes.tables import TableView

# More rows than this that all move alike are told as one.
_ALIKE = 5


def moved_odds(change: Comparison) -> Iterator[Finding]:
    for old, new in change.pairs():
        if isinstance(old, TableView) and isinstance(new, TableView):
            lines = list(_rows(old, new))
        else:
            lines = _compared(_chances(old), _chances(new)) + _compared(*_goals(old, new))
        if lines:
            yield Finding(named(new), lines)


def moved_pacing(change: Comparison) -> Iterator[Finding]:
    for old, new in change.pairs():
        if isinstance(old, PlaystyleView) and isinstance(new, PlaystyleView):
            lines = _compared(_endings(old), _endings(new))
            if old.expected_rolls != new.expected_rolls:
                lines.append(
                    f"Rolls in a game: {moved(old.expected_rolls, new.expected_rolls, '')}"
                )
            if lines:
                yield Finding(named(new), lines)


def _rows(old: TableView, new: TableView) -> Iterator[str]:
    by_move = defaultdict(list)
    for before, after in match_rows(old, new).kept:
        if before.probability != after.probability:
            by_move[before.probability, after.probability].append(after.name or says(after))
    for move, names in sorted(by_move.items(), key=lambda each: -abs(each[0][1] - each[0][0])):
        if len(names) > _ALIKE:
            yield f"Each of {counted(len(names), 'row')}: {moved(*move)}"
        else:
            yield from (f"{words(name.rstrip('.'))}: {moved(*move)}" for name in names)


def _compared(old: Mapping[str, Fraction], new: Mapping[str, Fraction]) -> list[str]:
    both = (name for name in new if name in old and _differ(old[name], new[name]))
    return [f"{words(name)}: {moved(old[name], new[name])}" for name in both]


def _differ(old: Fraction, new: Fraction) -> bool:
    """Enough to be seen, or from what cannot happen to what can."""
    return abs(old - new) >= Fraction(1, 10**6) or bool(old) != bool(new)


def _endings(style: PlaystyleView) -> dict[str, Fraction]:
    return {each.name: each.value for each in style.endings + style.milestones}


def _chances(view: ItemView) -> dict[str, Fraction]:
    """Each chance that is printed with a roll or a horror, by what it is the chance of."""
    if isinstance(view, RollView) and (table := view.odds):
        cases, lines = table.cases, table.lines
    elif isinstance(view, GmScenarioView) and (grid := view.odds):
        cases, lines = list(grid.columns), grid.lines
    else:
        return {}
    return {
        f"{name} ({case})" if case else name: chance
        for name, chances in lines
        for case, chance in zip(cases, chances, strict=True)
    }


def _goals(old: ItemView, new: ItemView) -> tuple[dict[str, Fraction], dict[str, Fraction]]:
    """The chances of a scenario's revelations and endings, before and after."""
    sides = [(each.goals or ()) if isinstance(each, GmScenarioView) else () for each in (old, new)]
    ranged = {goal.name for goal in chain(*sides) if goal.least != goal.most}

    def chances(goals: Iterable[GoalView]) -> Iterator[tuple[str, Fraction]]:
        for goal in goals:
            name = f"{'Reaching' if goal.ends else 'Learning'} “{goal.name}”"
            if goal.name in ranged:
                yield from ((f"{name}, at least", goal.least), (f"{name}, at most", goal.most))
            else:
                yield name, goal.least

    return dict(chances(sides[0])), dict(chances(sides[1]))
