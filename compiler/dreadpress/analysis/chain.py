"""Explores the states that a playstyle can reach, and the chance of going from each to each."""

from fractions import Fraction
from functools import partial
from typing import NamedTuple

from dreadpress import limits
from dreadpress.analysis.relevance import matters, tracks_that_matter
from dreadpress.analysis.stages import Changes, SheetMemo, Stage, StagedOdds, at_once, stages_of
from dreadpress.diagnostics import AlreadyReported, Refusal
from dreadpress.diagnostics.phrases import listing
from dreadpress.engine.sheet import Sheet
from dreadpress.engine.throws import Spread, mixture
from dreadpress.engine.turns import Turns
from dreadpress.model.library import Library
from dreadpress.model.playstyles import Move, Playstyle
from dreadpress.model.rules import Amount, Ending

_Values = tuple[Amount, ...]


class State(NamedTuple):
    """The values that matter, with the next to roll in the first seat."""

    values: _Values
    milestones: frozenset[Ending]
    ending: Ending | None


class Chain:
    def __init__(self, library: Library, style: Playstyle) -> None:
        if not style.whole:
            raise AlreadyReported
        self.library = library
        self.style = style
        self.turns = Turns(library, style, lambda choice: matters(library, choice, self._tracks))
        self._tracks = self._relevant_tracks()
        opening = self.turns.opening()
        self.slots = sorted(
            {opening.slot(t, s) for t in self._tracks for s in range(opening.characters)}
        )
        # False once an exploding die has been cut off where it mattered.
        self.exact = True
        self.characters = opening.characters
        ways = f"more than {limits.BRANCHES:,} ways for its dice to fall"
        self._odds = StagedOdds(self.turns, self._tracks, partial(self._too_many, ways))
        self._moves = [(move.weight, self._move_memo(move)) for move in style.moves]
        self._between = SheetMemo(partial(self._changes, at_once(style.between)))
        self._endings = SheetMemo(partial(self.turns.holding, self.turns.endings))
        self._milestones = SheetMemo(partial(self.turns.holding, style.milestones))
        self._states: dict[tuple[_Values, frozenset[Ending]], State] = {}
        self._rests: dict[State, Spread[State]] = {}
        self.steps: dict[State, dict[State, Fraction]] = {}
        self.start = self._state(opening, frozenset())

    def _relevant_tracks(self) -> set[str]:
        style, out = self.style, self.library.games[self.style.pack].out
        sums = [each.when for each in (*self.turns.endings, *style.milestones, out) if each]
        sums += [move.when for move in style.moves if move.when]
        sums += [preference.when for preference in style.preferences]
        return tracks_that_matter(self.library, sums, style.effects, style.watched)

    def _move_memo(self, move: Move) -> SheetMemo[Spread[Changes] | None]:
        stages = stages_of(self.turns, move.roll)
        return SheetMemo(
            lambda sheet: self._changes(stages, sheet) if self.turns.is_open(move, sheet) else None
        )

    def _changes(self, stages: list[Stage], sheet: Sheet) -> Spread[Changes]:
        odds = self._odds.changes(stages, sheet)
        self.exact = self.exact and not odds.cut
        return odds

    def sheet(self, state: State) -> Sheet:
        values = dict(zip(self.slots, state.values, strict=True))
        return Sheet(self.library.tracks, self.characters, values)

    def _state(self, sheet: Sheet, reached: frozenset[Ending]) -> State:
        values = tuple(map(sheet.value, self.slots))
        if (state := self._states.get((values, reached))) is None:
            ending = next(iter(self._endings(sheet)), None)
            state = State(values, reached.union(self._milestones(sheet)), ending)
            self._states[values, reached] = state
        return state

    def step(self, state: State) -> dict[State, Fraction]:
        """Where one roll leads, once all that follows it is done and the turn has passed."""
        if state in self.steps:
            return self.steps[state]
        if len(self.steps) >= limits.STATES:
            raise self._too_many(f"more than {limits.STATES:,} states")
        onward: dict[State, Fraction] = {}
        if state.ending is None:
            sheet = self.sheet(state)
            moves = [(weight, odds) for weight, memo in self._moves if (odds := memo(sheet))]
            if not moves:
                raise self.stuck(state, "no move can be made")
            rests = [
                (weight, self._rest_of_turn(self._state(sheet.after(changes), state.milestones)))
                for changes, weight in mixture(moves).weights
            ]
            onward = dict(mixture(rests).chances)
        self.steps[state] = onward
        return onward

    def _rest_of_turn(self, state: State) -> Spread[State]:
        if state.ending:
            return Spread(((state, 1),), 1)
        if state not in self._rests:
            sheet = self.sheet(state)
            between = self._between(sheet)
            passed = [
                (self._passed(self._state(sheet.after(changes), state.milestones)), weight)
                for changes, weight in between.weights
            ]
            self._rests[state] = Spread(passed, between.whole)
        return self._rests[state]

    def _passed(self, state: State) -> State:
        if state.ending:
            return state
        sheet = self.turns.pass_turn(self.sheet(state))
        if sheet is None:
            raise self.stuck(state, "every character is out of play")
        return state._replace(values=tuple(map(sheet.value, self.slots)))

    def explore(self) -> None:
        """Find every step. Going deep first finds a track that runs away soonest."""
        waiting = [self.start]
        while waiting:
            state = waiting.pop()
            for (track_id, _), value in zip(self.slots, state.values, strict=True):
                track = self.library.tracks[track_id]
                end = track.limits.high if value > track.start else track.limits.low
                if end is None and not -limits.DRIFT <= value - track.start <= limits.DRIFT:
                    raise self._too_many(
                        f"{track.name} moving more than {limits.DRIFT:,} from its start"
                    )
            waiting += [to for to in self.step(state) if to not in self.steps]

    def stuck(self, state: State, why: str) -> Refusal:
        values = zip(self.slots, state.values, strict=True)
        where = listing(f"{self.library.tracks[slot[0]].name} {value}" for slot, value in values)
        message = f"this playstyle cannot always end: {why}" + (f" at {where}" if where else "")
        hint = "Add an ending or a move that leads to one, or give it a `horizon`."
        return Refusal("endless-game", message, hint, self.style.span)

    def _too_many(self, what: str) -> Refusal:
        names = listing(sorted({self.library.tracks[track].name for track in self._tracks}))
        hint = f"It follows {names}. Give each a `max`, use fewer, or set a short `horizon`."
        return Refusal(
            "too-large", f"this playstyle is past the limit, with {what}", hint, self.style.span
        )
