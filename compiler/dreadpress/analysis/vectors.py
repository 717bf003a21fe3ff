"""Rolls made in varied situations and written down: dice in, result out."""

from collections.abc import Iterator, Mapping
from contextlib import suppress
from functools import lru_cache, partial
from random import Random

from dreadpress.analysis.memoisation import Question
from dreadpress.analysis.reach import situations
from dreadpress.engine import events
from dreadpress.engine.arithmetic import Pool, Value
from dreadpress.engine.chance import Dealer
from dreadpress.engine.inputs import Situation, Unavailable
from dreadpress.engine.play import Play
from dreadpress.engine.sheet import Sheet
from dreadpress.immutable import immutable
from dreadpress.model.effects import every_expression
from dreadpress.model.library import Library
from dreadpress.model.links import sums_of
from dreadpress.model.rules import Roll, Unrolled

_TRIALS = 80
_KEPT_PER_OUTCOME = 3


@immutable
class Vector:
    before: Sheet
    inputs: Mapping[str, Value | Unrolled]
    dice: tuple[int, ...]
    choices: tuple[str, ...]
    rolled: events.Rolled
    after: Sheet


@lru_cache(maxsize=256)
def vectors_for(library: Library, roll: Roll) -> list[Vector]:
    """A few of each outcome. Raises a refusal if any trial meets a sum that cannot be worked."""
    by_outcome: dict[object, dict[str, Vector]] = {}
    for vector in _trials(library, roll):
        given = repr((vector.before.values, vector.inputs, vector.dice, vector.choices))
        by_outcome.setdefault(vector.rolled.outcome, {}).setdefault(given, vector)
    most = _KEPT_PER_OUTCOME * (1 if roll.outcomes else 2)
    return [vector for found in by_outcome.values() for vector in list(found.values())[:most]]


def trials_question(library: Library, roll: Roll) -> Question[int]:
    """How many vectors there are. What matters is that asking raises what `vectors_for` would."""
    return Question(library, [roll], "trials", partial(_count, library, roll))


def _count(library: Library, roll: Roll) -> int:
    return len(vectors_for(library, roll))


def _trials(library: Library, roll: Roll) -> Iterator[Vector]:
    sums = [*sums_of(roll), *every_expression(roll.effects)]
    random = Random(roll.id)
    cases = list(situations(library, roll, sums)[0])
    for situation in [cases[0], *random.choices(cases, k=_TRIALS)]:
        with suppress(Unavailable):
            yield _trial(library, roll, situation, random)


def _trial(library: Library, roll: Roll, situation: Situation, random: Random) -> Vector:
    dealer = Dealer(random=random, narrates=False)
    play = Play(
        library, situation.sheet.copy(), dealer, lambda _, offered, __: random.choice(offered)
    )
    rolled = play.roll(roll, situation.given)
    offers = (event for _, event in play.record if isinstance(event, events.Offered))
    choices = tuple(offer.chosen.id for offer in offers if offer.chosen and offer.options[1:])
    inputs = {name: value for name, value in situation.given.items() if not isinstance(value, Pool)}
    return Vector(situation.sheet, inputs, tuple(dealer.dealt), choices, rolled, play.sheet)
