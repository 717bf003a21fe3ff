"""How a whole game ends under a playstyle, and how long it takes."""

from collections.abc import Iterator, Sequence
from fractions import Fraction
from functools import lru_cache, partial

from dreadpress import limits
from dreadpress.analysis.chain import Chain, State
from dreadpress.analysis.graphs import loops, visits
from dreadpress.analysis.memoisation import Question
from dreadpress.diagnostics import Refusal
from dreadpress.engine.throws import Spread, mixture
from dreadpress.immutable import immutable
from dreadpress.model.library import Library, linked
from dreadpress.model.playstyles import Playstyle
from dreadpress.model.rules import Ending, Track

_LONGEST_CURVE = 80
_NEARLY_ALL = Fraction(99, 100)


@immutable
class Moment:
    """The game after some number of rolls. A game that has ended keeps its last values."""

    rolls: int
    ended: dict[Ending, Fraction]
    averages: dict[Track, Fraction]

    @property
    def over(self) -> Fraction:
        return sum(self.ended.values(), Fraction(0))


@immutable
class Pacing:
    endings: dict[Ending, Fraction]
    # The chance that play is still going on at the horizon.
    unfinished: Fraction
    milestones: dict[Ending, Fraction]
    expected_rolls: Fraction
    moments: tuple[Moment, ...]
    states: int
    exact: bool


@lru_cache(maxsize=64)
def solve(library: Library, style: Playstyle) -> Pacing:
    return pacing_question(library, style).answer()


def pacing_question(library: Library, style: Playstyle) -> Question[Pacing]:
    game = linked(library.games, style.pack)
    watched = (linked(library.tracks, each) for each in style.watched)
    parts = (*game.endings, *style.endings, *style.milestones, *watched)
    work = partial(_solve, library, style)
    return Question(library, [style], "pacing", work, (Pacing, Moment), parts)


def _solve(library: Library, style: Playstyle) -> Pacing:
    chain = Chain(library, style)
    moments: list[Moment] = []
    if style.horizon is None:
        reached = _solve_endless(chain)
        final = {state: times for state, times in reached.items() if state.ending}
        length = sum((times for state, times in reached.items() if not state.ending), Fraction(0))
    for now in _forward(chain):
        moments.append(_moment(chain, len(moments), now))
        if style.horizon is None:
            if moments[-1].over >= _NEARLY_ALL or len(moments) > _LONGEST_CURVE:
                break
        elif len(moments) > style.horizon:
            final = dict(now.chances)
            length = sum((1 - moment.over for moment in moments[:-1]), Fraction(0))
            break

    def chance(states: Iterator[State]) -> Fraction:
        return sum((final[state] for state in states), Fraction(0))

    return Pacing(
        endings={e: chance(s for s in final if s.ending is e) for e in chain.turns.endings},
        unfinished=chance(state for state in final if not state.ending),
        milestones={m: chance(s for s in final if m in s.milestones) for m in style.milestones},
        expected_rolls=length,
        moments=tuple(moments),
        states=len(chain.steps),
        exact=chain.exact,
    )


def chances_question(
    library: Library, styles: Sequence[Playstyle], ending: str
) -> Question[list[Fraction]]:
    """One ending's chance under variations of a playstyle."""
    work = partial(_chances_of, library, styles, ending)
    return Question(library, styles, f"chances of {ending}", work)


def _chances_of(library: Library, styles: Sequence[Playstyle], ending: str) -> list[Fraction]:
    """Variations that differ only in their starting tracks share one chain."""
    chains: dict[object, Chain] = {}
    chances = []
    for style in styles:
        if style.horizon:
            ends = list(solve(library, style).endings.items())
        else:
            fresh = Chain(library, style)
            chain = chains.setdefault((fresh.characters, *sorted(fresh.turns.names.items())), fresh)
            chain.start_as(fresh)
            ends = [(state.ending, p) for state, p in _solve_endless(chain).items() if state.ending]
        chances.append(sum((p for each, p in ends if each.id == ending), Fraction(0)))
    return chances


def _solve_endless(chain: Chain) -> dict[State, Fraction]:
    """How often each state arises on average. For an ending, that is its chance."""
    edges = chain.explore()
    for loop in loops(edges):
        inside = set(loop)
        if not loop[0].ending and all(to in inside for state in loop for to in edges[state]):
            raise chain.stuck(loop[0], "no ending can be reached")
        if len(loop) > limits.LOOP_STATES:
            message = (
                f"this playstyle has {len(loop):,} states that all lead back to one another, "
                f"and the limit is {limits.LOOP_STATES}"
            )
            hint = "Give it a `horizon`, or let fewer tracks both rise and fall."
            raise Refusal("too-large", message, hint, chain.style.span)
    return visits(edges, chain.start)


def _forward(chain: Chain) -> Iterator[Spread[State]]:
    """The chance of each state after 0, 1, 2... rolls."""
    now = Spread([(chain.start, 1)], 1)
    while True:
        yield now
        now = mixture([(weight, chain.step(state)) for state, weight in now.weights])


def _moment(chain: Chain, rolls: int, now: Spread[State]) -> Moment:
    weights, whole, _ = now
    ended = dict.fromkeys(chain.turns.endings, 0)
    for state, weight in weights:
        if state.ending:
            ended[state.ending] += weight
    averages = {}
    for track in chain.style.watched:
        places = [place for place, slot in enumerate(chain.slots) if slot[0] == track]
        total = sum(w * state.values[place] for state, w in weights for place in places)
        averages[chain.library.tracks[track]] = Fraction(total) / (whole * len(places))
    return Moment(rolls, {e: Fraction(weight, whole) for e, weight in ended.items()}, averages)
