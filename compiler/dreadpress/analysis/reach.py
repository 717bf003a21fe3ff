"""What a roll can come to in any situation, and whether a state of play can ever arise."""

import math
from collections import defaultdict
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import replace
from functools import partial
from itertools import product
from random import Random

from dreadpress.analysis.memoisation import Question
from dreadpress.analysis.relevance import matters, tracks_that_matter
from dreadpress.engine.arithmetic import Value, single
from dreadpress.engine.chance import Chance, Dealer
from dreadpress.engine.evaluator import Evaluator
from dreadpress.engine.inputs import Situation, is_allowed, starting_names
from dreadpress.engine.play import Chooser, Play
from dreadpress.engine.results import expand, tracks_read
from dreadpress.engine.sheet import Sheet, Slot
from dreadpress.engine.survey import Path, Surveyor
from dreadpress.immutable import immutable
from dreadpress.language.expressions import Call, Dice, Expression, Number, TrackValue
from dreadpress.model.effects import Change, every_effect, every_expression
from dreadpress.model.library import Library
from dreadpress.model.playstyles import Playstyle
from dreadpress.model.rules import Game, Input, NamedValue, Outcome, Roll, Track, Unrolled
from dreadpress.model.tables import Table

# With no more situations than this, every one is tried. With more, a seeded sample is.
_ALL_UP_TO = 600
_SAMPLE = 48
_OPEN_END = 40
_TRIALS = 200
_RUNS = 1_500
_RUNS_TO_FIND_AN_OUTCOME = 60_000

_Setting = Value | Unrolled
_Decision = tuple[Outcome | None, int | None]


@immutable
class Reach:
    """`results` are those left to the outcomes' ranges, and not taken by an `if`."""

    results: set[int]
    outcomes: set[Outcome]
    allowed: bool
    # Whether every situation was tried, so that what was not seen cannot happen.
    complete: bool
    endless: bool


def reach_question(library: Library, roll: Roll) -> Question[Reach]:
    work = partial(_reach_of, library, roll)
    return Question(library, [roll], "reach", work, [Reach], roll.outcomes)


def _reach_of(library: Library, roll: Roll) -> Reach:
    """Roll in each situation, and then try every way for the dice to fall while that is cheap."""
    core, sums = _core(library, roll)
    every, complete = situations(library, core, sums)
    allowed = [each for each in every if _is_allowed(library, core, each)]

    def decide(situation: Situation, chance: Chance, chooser: Chooser) -> _Decision:
        play = Play(library, situation.sheet.copy(), chance, chooser)
        names = starting_names(core, situation.given)
        play.carry_out(core.before, names)
        result = play.read_dice(core, names)
        outcome = play.outcome_of(core, names)
        taken = outcome and outcome.condition and play.evaluator(names).holds(outcome.condition)
        return outcome, None if taken or result is None else math.floor(result)

    random = Random(0)
    seen = {
        decide(each, Dealer(random=random, narrates=False), lambda _, o, __: random.choice(o))
        for each in allowed * (1 + _TRIALS // max(1, len(allowed)))
    }
    surveyor, endless = Surveyor(), False
    for situation in allowed if roll.outcomes else ():
        unseen = set(roll.outcomes) - {outcome for outcome, _ in seen}
        if surveyor.runs > (_RUNS_TO_FIND_AN_OUTCOME if unseen and complete else _RUNS):
            complete = False
            break
        spread = surveyor.survey(partial(_surveyed, decide, situation))
        endless = endless or bool(spread.cut)
        seen.update(decision for decision, _ in spread.weights)
    return Reach(
        results={result for _, result in seen if result is not None},
        outcomes={outcome for outcome, _ in seen if outcome},
        allowed=bool(allowed),
        complete=complete,
        endless=endless,
    )


def _surveyed(
    decide: Callable[[Situation, Chance, Chooser], _Decision], situation: Situation, path: Path
) -> _Decision:
    return decide(situation, path, lambda _, options, __: path.any_of(options))


def _is_allowed(library: Library, roll: Roll, situation: Situation) -> bool:
    names = starting_names(roll, situation.given)
    return is_allowed(roll, Evaluator(library, situation.sheet, Dealer(), names))


def _core(library: Library, roll: Roll) -> tuple[Roll, list[Expression]]:
    """The roll without what cannot change its outcome, and the sums that are left."""
    sums = [each for each in (roll.result, *(o.condition for o in roll.outcomes)) if each]
    values: list[NamedValue] = []
    for named in reversed(roll.values):
        if named.name in _names(sums):
            values.insert(0, named)
            sums.append(named.value)
    tracks = tracks_that_matter(library, sums, roll.before)
    before = tuple(effect for effect in roll.before if matters(library, effect, tracks))
    sums += every_expression(before)
    sums += [roll.available] if roll.available else []
    # An input's `needs` only narrows what can happen, so it is left out.
    inputs = {key: replace(each, needs=None) for key, each in roll.inputs.items()}
    return replace(roll, inputs=inputs, values=tuple(values), before=before), sums


def _names(sums: list[Expression]) -> set[str]:
    return {name for each in sums for name in each.names()}


def situations(
    library: Library, roll: Roll, sums: list[Expression]
) -> tuple[Iterator[Situation], bool]:
    """Settings of all that these sums read, the default first; and whether that is all of them."""
    game = library.games[roll.pack]
    blank = Sheet(library.tracks, game.characters[-1])
    inputs = [each for each in roll.inputs.values() if each.id in _names(sums)]
    slots = _slots(library, sums, blank)
    tracks = [library.tracks[track] for track, _ in slots]
    axes: list[Sequence[_Setting]] = [*map(_input_values, inputs), *map(_track_values, tracks)]
    count = math.prod(map(len, axes))
    closed = all(len(track.limits.edges) == 2 for track in tracks)
    closed = closed and all(each.type not in ("list", "dice") for each in inputs)
    random = Random(0)
    cases: list[Sequence[_Setting]] = [[*(i.default for i in inputs), *(t.start for t in tracks)]]
    if count <= _ALL_UP_TO:
        cases += product(*axes)
    else:
        cases += [[axis[end] for axis in axes] for end in (0, -1)]
        cases += [
            [random.choice((axis[0], axis[-1])) for axis in axes] for _ in range(_SAMPLE // 2)
        ]
        cases += [[random.choice(axis) for axis in axes] for _ in range(_SAMPLE // 2)]

    def situation(case: Sequence[_Setting]) -> Situation:
        amounts = (single(each) for each in case[len(inputs) :] if not isinstance(each, Unrolled))
        values = dict(zip(slots, amounts, strict=True))
        given = {each.id: value for each, value in zip(inputs, case, strict=False)}
        return Situation(Sheet(library.tracks, blank.characters, values), given)

    alone = "characters" not in _names(sums) or len(game.characters) == 1
    complete = closed and alone and count <= _ALL_UP_TO
    return map(situation, dict.fromkeys(map(tuple, cases))), complete


def _slots(library: Library, sums: list[Expression], sheet: Sheet) -> list[Slot]:
    slots: set[Slot] = set()
    for node in (node for each in sums for node in expand(library, each)):
        if isinstance(node, TrackValue) and node.seat < sheet.characters:
            slots.add(sheet.slot(node.track, node.seat))
        elif isinstance(node, Call) and node.gathers:
            seats = range(sheet.characters)
            slots.update(sheet.slot(t, seat) for t in tracks_read(library, node) for seat in seats)
    return sorted(slots)


def _input_values(asked: Input) -> Sequence[_Setting]:
    if asked.type == "dice":
        return [asked.default]
    if asked.type == "list":
        return [(value,) * 2 for value in (asked.values[0], asked.values[-1])]
    return asked.values


def _track_values(track: Track) -> range:
    low, high = track.limits.low, track.limits.high
    low = track.start - _OPEN_END if low is None else low
    return range(low, 1 + (track.start + _OPEN_END if high is None else high))


def possible_values(library: Library) -> dict[str, range]:
    """The values that effects might give each track. They are empty if they have no end."""
    acting = (each for each in library.items.values() if isinstance(each, Roll | Table | Playstyle))
    changes: dict[str, list[Change]] = defaultdict(list)
    for effect in (effect for each in acting for effect in every_effect(each.effects)):
        if isinstance(effect, Change):
            changes[effect.track].append(effect)
    return {key: _reachable(track, changes[key]) for key, track in library.tracks.items()}


def can_arise(
    library: Library, game: Game, condition: Expression, values: Mapping[str, range]
) -> bool:
    """False only if the condition fails for all these values of its tracks."""
    for characters in game.characters:
        blank = Sheet(library.tracks, characters)
        slots = _slots(library, [condition], blank)
        axes = [values[track] for track, _ in slots]
        if not all(axes) or math.prod(map(len, axes)) > 10 * _ALL_UP_TO:
            return True
        if any(isinstance(n, TrackValue) and n.seat >= characters for n in condition.walk()):
            continue
        for case in product(*axes):
            sheet = Sheet(library.tracks, characters, dict(zip(slots, case, strict=True)))
            if Evaluator(library, sheet, Dealer()).holds(condition):
                return True
    return False


def _is_never_negative(node: Expression) -> bool:
    return isinstance(node, Number) or (isinstance(node, Dice) and not node.die.fate)


def _reachable(track: Track, changes: list[Change]) -> range:
    rises = falls = False
    for change in changes:
        sure = change.operator != "=" and _is_never_negative(change.amount)
        rises = rises or not sure or change.operator == "+="
        falls = falls or not sure or change.operator == "-="
    low = track.limits.low if falls else track.start
    high = track.limits.high if rises else track.start
    return range(0) if low is None or high is None else range(low, high + 1)
