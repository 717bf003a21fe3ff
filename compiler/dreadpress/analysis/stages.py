"""The odds of what a move changes, worked out stage by stage (dynamic programming).

A roll's stages each read few tracks and names, so the odds of each are used again in many states.
"""

from collections import Counter, defaultdict
from collections.abc import Callable, Hashable, Sequence
from functools import partial
from typing import Generic, TypeVar

from dreadpress import limits
from dreadpress.diagnostics import Refusal, Span
from dreadpress.engine import events
from dreadpress.engine.evaluator import Named
from dreadpress.engine.play import Play
from dreadpress.engine.sheet import Sheet, Slot
from dreadpress.engine.survey import OddsCalculator, Path, Surveyor
from dreadpress.engine.throws import Spread, mixture
from dreadpress.engine.turns import Turns
from dreadpress.immutable import immutable
from dreadpress.model.effects import Effects, FollowUp, every_expression
from dreadpress.model.links import played_from
from dreadpress.model.rules import Amount, Roll
from dreadpress.model.tables import Table

_T = TypeVar("_T")
Changes = tuple[tuple[Slot, str, Amount], ...]
_Names = tuple[tuple[str, Named], ...]
# What has been changed so far, and the names that are still to be read.
_Progress = tuple[Changes, _Names]


class SheetMemo(Generic[_T]):
    """Work on a sheet comes out the same on any sheet that agrees on the slots that it read."""

    def __init__(self) -> None:
        self._known: dict[tuple[Slot, ...], dict[tuple[Amount | None, ...], _T]] = {}

    def get(self, sheet: Sheet, work: Callable[..., _T], *given: object) -> _T:
        """`work(*given, sheet)`, which must be the same work each time."""
        value = sheet.values.get
        for slots, answers in self._known.items():
            if (key := tuple(map(value, slots))) in answers:
                sheet.reads.update(slots)
                return answers[key]
        watched = Sheet(sheet.tracks, sheet.characters, dict(sheet.values))
        answer = work(*given, watched)
        slots = tuple(sorted(watched.reads))
        self._known.setdefault(slots, {})[tuple(map(value, slots))] = answer
        sheet.reads.update(slots)
        return answer


@immutable(eq=False)
class Stage:
    """`keeps` are the names that later stages read. None is all of them."""

    work: Callable[[Play, dict[str, Named]], object]
    keeps: frozenset[str] | None = None
    # Where a mistake is reported that has no better place.
    span: Span | None = None


def at_once(effects: Effects) -> list[Stage]:
    return [Stage(lambda play, names: play.carry_out(effects, names), frozenset())]


def stages_of(turns: Turns, move: FollowUp) -> list[Stage]:
    roll, played = turns.library.items.get(move.roll), played_from(turns.library, [move.roll])
    # What one stage deals from a deck, the next cannot.
    if not isinstance(roll, Roll) or any(isinstance(each, Table) and each.deck for each in played):
        return at_once((move,))

    def prepare(play: Play, names: dict[str, Named]) -> None:
        given = play.inputs_for(move, names)
        names.clear()
        names.update(play.prepare(roll, given))

    def after(place: int, play: Play, names: dict[str, Named]) -> None:
        play.carry_out(roll.after[place : place + 1], names)

    def read_from(place: int) -> frozenset[str]:
        sums = every_expression(roll.after[place:])
        sums += [each.when for each in turns.style.preferences if roll.after[place:]]
        return frozenset(name for each in sums for name in each.names())

    return [
        Stage(prepare, None, move.span),
        Stage(lambda play, names: play.read_dice(roll, names), None, move.span),
        Stage(lambda play, names: play.decide(roll, names), read_from(0), move.span),
        *(Stage(partial(after, n), read_from(n + 1), move.span) for n in range(len(roll.after))),
    ]


class StagedOdds:
    """The odds of changes to these `tracks`. Past the limit on its work, it raises `too_many`."""

    def __init__(self, turns: Turns, tracks: set[str], too_many: Callable[[], Refusal]) -> None:
        self._turns, self._tracks, self._too_many = turns, tracks, too_many
        self._calculator = OddsCalculator()
        self._memos: dict[Hashable, SheetMemo[Spread[_Progress]]] = defaultdict(SheetMemo)
        # By a stage's place in its move. One way for the dice to fall goes through every stage.
        self._runs, self._ways = Counter[int](), Counter[int]()

    def changes(self, stages: Sequence[Stage], sheet: Sheet) -> Spread[Changes]:
        return self._calculator.converged(partial(self._through, stages, sheet))

    def _through(self, stages: Sequence[Stage], sheet: Sheet, by: Surveyor) -> Spread[Changes]:
        so_far: Spread[_Progress] = Spread(((((), tuple(self._turns.names.items())), 1),), 1)
        sheets: dict[Changes, Sheet] = {(): sheet}
        first = self._calculator.surveyor()
        for place, stage in enumerate(stages):
            onward = []
            for (changes, names), weight in so_far.weights:
                if changes not in sheets:
                    sheets[changes] = sheet.after(changes)
                # Unless a die explodes in it, a stage is the same under every ceiling.
                spread = self._odds(stage, place, names, first, sheets[changes])
                if spread.cut and by is not first:
                    spread = self._odds(stage, place, names, by, sheets[changes])
                self._spend(self._ways, place, len(spread.weights))
                if changes:
                    ways = [((changes + more, kept), w) for (more, kept), w in spread.weights]
                    spread = Spread(ways, spread.whole, spread.cut)
                onward.append((weight, spread))
            so_far = mixture(onward, so_far.cut)
        felt = Counter[Changes]()
        for (changes, _), weight in so_far.weights:
            felt[tuple([each for each in changes if each[0][0] in self._tracks])] += weight
        return Spread.of(felt, so_far.cut)

    def _odds(
        self, stage: Stage, place: int, names: _Names, by: Surveyor, sheet: Sheet
    ) -> Spread[_Progress]:
        return self._memos[stage, names, by].get(sheet, self._survey, stage, place, names, by)

    def _survey(
        self, stage: Stage, place: int, given: _Names, by: Surveyor, sheet: Sheet
    ) -> Spread[_Progress]:
        def work(path: Path) -> _Progress:
            self._spend(self._runs, place, 1)
            play, names = Play(turns.library, sheet.copy(), path, turns.choose), dict(given)
            stage.work(play, names)
            kept = names.items() if keeps is None else [n for n in names.items() if n[0] in keeps]
            return _changes_in(play) if play.record else (), tuple(kept)

        turns, keeps = self._turns, stage.keeps
        try:
            return by.survey(work)
        except Refusal as refusal:
            raise refusal.at(stage.span) from None

    def _spend(self, tally: Counter[int], place: int, ways: int) -> None:
        tally[place] += ways
        if tally[place] > limits.BRANCHES:
            raise self._too_many()


def _changes_in(play: Play) -> Changes:
    done = [each for _, each in play.record if isinstance(each, events.Changed)]
    return tuple([(each.slot, each.effect.operator, each.amount) for each in done])
