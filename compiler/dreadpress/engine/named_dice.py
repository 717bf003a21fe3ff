"""Works out a roll's named values, forgetting each once nothing more reads it (liveness)."""

from collections.abc import Iterable
from functools import lru_cache, partial

from dreadpress.engine.chance import Chance
from dreadpress.engine.evaluator import Evaluator, Named
from dreadpress.engine.results import expand
from dreadpress.immutable import immutable
from dreadpress.language.expressions import Dice, Expression, Name
from dreadpress.language.pool_uses import PoolUse, uses_of
from dreadpress.language.prose import sums_in
from dreadpress.model.effects import Change, every_effect, every_expression
from dreadpress.model.library import Library
from dreadpress.model.links import passages_of
from dreadpress.model.rules import NamedValue, Roll

# Each stage nests a survey in the next.
_MOST_STAGES = 12

_Uses = tuple[PoolUse, ...]


@immutable(eq=False)
class _Stage:
    """Some values, each with its uses as a pool, and the names that are read after them."""

    steps: tuple[tuple[NamedValue, tuple[PoolUse, ...]], ...]
    live: tuple[str, ...]
    forgets: bool
    before: "_Stage | None"


def steps_of(roll: Roll) -> list[NamedValue]:
    result = [NamedValue("result", roll.result, keeps_faces=False)] if roll.result else []
    return [*roll.values, *result]


def named_values(roll: Roll, evaluator: Evaluator) -> Iterable[tuple[str, Named]]:
    """The result, and the values that outcomes, effects and text go on to read."""
    stage = _last_stage(roll)
    return _after(stage, evaluator, evaluator.chance) if stage else ()


def _after(stage: _Stage, at: Evaluator, chance: Chance) -> Iterable[tuple[str, Named]]:
    if stage.forgets:
        return chance.settle(partial(_work, stage, at, object()))
    return _work(stage, at, None, chance)


def _work(
    stage: _Stage, at: Evaluator, survey: object, chance: Chance
) -> tuple[tuple[str, Named], ...]:
    """`survey` stands for this one, if the stage is to be surveyed by itself."""
    names = {**at.names}
    if stage.before:
        names.update(_after(stage.before, at, chance))
    inner = at.changed(chance, names, 0)
    reused = _reused(at.library, stage) if stage.forgets else {}
    for step, uses in stage.steps:
        chance.purpose = step
        if step.keeps_faces and isinstance(step.value, Dice):
            names[step.name] = inner.pool(step.value, step.name, uses)
        elif step in reused:
            key = (survey, step, *map(names.get, reused[step]))
            names[step.name] = chance.settle(partial(_value, inner, step.value), key)
        else:
            names[step.name] = inner.value(step.value)
    return tuple([(name, names[name]) for name in stage.live])


def _value(evaluator: Evaluator, node: Expression, chance: Chance) -> Named:
    return evaluator.changed(chance, evaluator.names, evaluator.seat).value(node)


@lru_cache(maxsize=512)
def _reused(library: Library, stage: _Stage) -> dict[NamedValue, list[str]]:
    """Where several values roll dice, each is met again for every fall of the others.

    These are those values, each with the names on which its odds depend.
    """
    steps = [step for step, _ in stage.steps]
    rolling = [each for each in steps if any(n.has_dice for n in expand(library, each.value))]
    return {each: each.value.names() for each in rolling} if rolling[1:] else {}


@lru_cache(maxsize=512)
def _last_stage(roll: Roll) -> _Stage | None:
    steps = steps_of(roll)
    conditions = [each.condition for each in roll.outcomes if each.condition]
    later = every_expression(roll.effects)
    changes = (each for each in every_effect(roll.effects) if isinstance(each, Change))
    later += [each for change in changes for each in sums_in(change.lasts)]
    later += [each for passage in passages_of(roll) for each in sums_in(passage)]
    uses = {
        step.name: _uses(step, [*(each.value for each in steps[place:]), *conditions], later)
        for place, step in enumerate(steps, 1)
    }
    uses |= _kept_in_order(roll, uses)
    stages: list[_Stage] = []
    waiting: list[tuple[NamedValue, tuple[PoolUse, ...]]] = []
    known: list[str] = []
    for place, step in enumerate(steps, 1):
        soon = [*(each.value for each in steps[place:]), *conditions]
        waiting.append((step, uses[step.name]))
        known.append(step.name)
        read = {"result", *(name for each in (*soon, *later) for name in each.names())}
        live = [name for name in known if name in read]
        if place == len(steps) or (live != known and len(stages) < _MOST_STAGES):
            before = stages[-1] if stages else None
            stages.append(_Stage(tuple(waiting), tuple(live), live != known, before))
            waiting, known = [], live
    return stages[-1] if stages else None


def _kept_in_order(roll: Roll, uses: dict[str, _Uses]) -> dict[str, _Uses]:
    """The order of a pool can be ignored if just one later pool, in any order, is set against it.

    Otherwise it is given a use for which only the dice in their order will do.
    """
    pools = {
        each.name: each.value
        for each in roll.values
        if isinstance(each.value, Dice) and not each.value.is_one_die
    }
    partners = {
        name: [
            node.name
            for use in uses[name]
            for node in use.beside
            if isinstance(node, Name) and node.name in pools
        ]
        for name in pools
    }
    paired = [name for name in pools if partners[name]]
    has_lists = any(each.type == "list" for each in roll.inputs.values())
    if len(paired) < 2 or (len(paired) == 2 and not (has_lists or pools[paired[1]].keep)):
        return {}
    return {name: (PoolUse("sum", None, (pools[partners[name][0]],)),) for name in paired[:-1]}


def _uses(step: NamedValue, soon: list[Expression], later: list[Expression]) -> tuple[PoolUse, ...]:
    if not step.keeps_faces:
        return ()
    sums = [*((each, False) for each in soon), *((each, True) for each in later)]
    return tuple(use for each, is_later in sums for use in uses_of(step.name, each, is_later))
