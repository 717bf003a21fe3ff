"""The results that a table's dice can really give."""

import math
from bisect import bisect_left, bisect_right
from collections.abc import Callable, Iterator
from fractions import Fraction

from dreadpress import limits
from dreadpress.diagnostics import Refusal, too_large
from dreadpress.engine.evaluator import Evaluator
from dreadpress.engine.sheet import Sheet, Slot
from dreadpress.engine.survey import FIRST_CEILING, Path, Surveyor
from dreadpress.immutable import immutable
from dreadpress.language.bands import Band
from dreadpress.language.expressions import (
    ChartLookup,
    Dice,
    Die,
    Expression,
    FormulaCall,
    Name,
    Number,
    Operation,
    TrackValue,
)
from dreadpress.model.library import Library, linked


@immutable
class Results:
    """Each result in order, with its chance. If `endless`, the last stands for all from it up.

    `margin` bounds the error of each chance. It is 0 unless explosions are set against each other.
    """

    chances: dict[int, Fraction]
    endless: bool = False
    margin: Fraction = Fraction(0)


def expand(library: Library, root: Expression) -> Iterator[Expression]:
    """Every node of an expression, and of the formulas and charts that it uses."""
    waiting, seen = [root], {root}
    while waiting:
        for node in waiting.pop().walk():
            yield node
            inner = []
            if isinstance(node, FormulaCall):
                inner = [linked(library.formulas, node.formula).body]
            elif isinstance(node, ChartLookup):
                inner = [entry.value for entry in linked(library.charts, node.chart).entries]
            waiting += [each for each in inner if each not in seen]
            seen.update(inner)


def tracks_read(library: Library, root: Expression) -> list[str]:
    nodes = expand(library, root)
    return list(dict.fromkeys(node.track for node in nodes if isinstance(node, TrackValue)))


def results_of(library: Library, dice: Expression, sheet: Sheet, above: int = 0) -> Results:
    """The odds on this sheet, told apart at least as far as `above`."""
    if results := _one_die(dice):  # most tables, and maybe long
        return Results(dict.fromkeys(results, Fraction(1, len(results))))
    return bounded(
        lambda path, _: math.floor(Evaluator(library, sheet, path).amount(dice)), dice, above
    )


def _one_die(dice: Expression) -> range | None:
    """The results of one plain die, with any whole number that is added or taken away."""
    match dice:
        case Dice(parts=(Number(value=1),), die=die, keep=None) if die == Die(die.sides):
            return range(1, die.sides + 1)
        case Operation(operator="+" | "-", parts=(Dice() as one, Number(value=int(number)))):
            shift = number if dice.operator == "+" else -number
            if (faces := _one_die(one)) and abs(shift) <= limits.SIDES:
                return range(faces.start + shift, faces.stop + shift)
    return None


def possible_results(library: Library, dice: Expression, above: int) -> Results:
    """Every result that any state of the tracks allows. The chances are not meant to be read."""
    tracks = tracks_read(library, dice)
    seats = {node.seat for node in expand(library, dice) if isinstance(node, TrackValue)}
    blank = Sheet(library.tracks, max(seats, default=0) + 1)
    if not tracks:
        return results_of(library, dice, blank, above)
    slots: list[Slot] = sorted({blank.slot(track, seat) for track in tracks for seat in seats})

    def work(path: Path, surveyor: Surveyor) -> int:
        sheet = blank.copy()
        for slot in slots:
            track = library.tracks[slot[0]]
            at, counts_as = surveyor.ceiling.at, surveyor.ceiling.counts_as
            low, high = track.limits.low, track.limits.high
            values = range(
                track.start - at if low is None else low,
                1 + (track.start + at if high is None else high),
            )
            value = path.any_of(values[: limits.BRANCHES + 1])
            if value == (values[0] if low is None else None):
                value = track.start - counts_as
            elif value == (values[-1] if high is None else None):
                value = track.start + counts_as
            sheet.values[slot] = value
        return math.floor(Evaluator(library, sheet, path).amount(dice))

    return bounded(work, dice, above)


def bounded(work: Callable[[Path, Surveyor], int], dice: Expression, above: int) -> Results:
    """Find where the results stop depending on how high the open-ended parts have gone."""

    def survey(ceiling: int, far: bool) -> dict[int, Fraction]:
        surveyor = Surveyor(ceiling, far)
        return dict(sorted(surveyor.survey(lambda path: work(path, surveyor)).chances))

    def margin(chances: dict[int, Fraction], ceiling: int) -> Fraction:
        if all(_is_closed(node) or not node.has_dice for node in dice.walk()):
            return Fraction(0)
        deeper = survey(2 * ceiling, far=True)
        if all(deeper.get(result) == chance for result, chance in chances.items()):
            return Fraction(0)
        surveyor = Surveyor(ceiling)
        return Fraction(surveyor.survey(lambda path: work(path, surveyor)).cut)

    if all(_is_closed(node) for node in dice.walk()):
        return Results(survey(FIRST_CEILING, far=False))
    ceiling = FIRST_CEILING
    while ceiling <= limits.EXPLOSION:
        near, far = survey(ceiling, far=False), survey(ceiling, far=True)
        if near == far:
            return Results(near, margin=margin(near, ceiling))
        if min(far) < min(near):
            hint = "Add exploding dice rather than subtract them, and give each track its limits."
            raise Refusal("bad-dice", "these dice have no lowest result", hint, dice.span)
        top = min(result for result in near if near[result] != far.get(result))
        if top > above:
            chances = {result: chance for result, chance in near.items() if result < top}
            rest = Fraction(1) - sum(chances.values())
            return Results({**chances, top: rest}, True, margin(chances, ceiling))
        ceiling *= 2
    past = f"open-ended dice are followed up to {limits.EXPLOSION:,}"
    raise too_large(past, "End the last row with a +, as in `20+`.", dice.span)


def _is_closed(node: Expression) -> bool:
    explodes = isinstance(node, Dice) and node.die.explodes_on
    return not (explodes or isinstance(node, Name | TrackValue | FormulaCall | ChartLookup))


def closed(band: Band, results: list[int], endless: bool) -> Band | None:
    """The band cut down to the sorted results that it holds, or None if it holds none."""
    start, end = places(band, results)
    if start >= end:
        return None
    return Band(results[start], None if endless and end == len(results) else results[end - 1])


def places(band: Band, results: list[int]) -> tuple[int, int]:
    """The slice of the sorted results that lies in the band."""
    start = 0 if band.low is None else bisect_left(results, band.low)
    return start, len(results) if band.high is None else bisect_right(results, band.high)
