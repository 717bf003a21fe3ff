"""Explores the states that a playstyle can reach, and the chance of going from each to each."""

from fractions import Fraction
from functools import partial

from dreadpress import limits
from dreadpress.analysis.relevance import matters, tracks_that_matter
from dreadpress.analysis.stages import Changes, SheetMemo, Stage, StagedOdds, at_once, stages_of
from dreadpress.diagnostics import AlreadyReported, Refusal
from dreadpress.diagnostics.phrases import listing
from dreadpress.engine.sheet import Sheet
from dreadpress.engine.throws import Spread, mixture
from dreadpress.engine.turns import Turns
from dreadpress.immutable import immutable
from dreadpress.model.library import Library
from dreadpress.model.playstyles import Move, Playstyle
from dreadpress.model.rules import Amount, Ending

_Values = tuple[Amount, ...]


@immutable(eq=False, slots=True)
class State:
    """The values that matter, with the next to roll in the first seat. A chain has one of each."""

    values: _Values
    milestones: frozenset[Ending]
    ending: Ending | None


class Chain:
    """Nothing that it holds refers back to it, so its many parts are freed with no collection."""

    def __init__(self, library: Library, style: Playstyle) -> None:
        if not style.whole:
            raise AlreadyReported
        self.library = library
        self.style = style
        tracks = _relevant_tracks(library, style)
        self.turns = Turns(library, style, lambda choice: matters(library, choice, tracks))
        opening = self.turns.opening()
        self.slots = sorted({opening.slot(t, s) for t in tracks for s in range(opening.characters)})
        # False once an exploding die has been cut off where it mattered.
        self.exact = True
        self.characters = opening.characters
        self.steps: dict[State, Spread[State]] = {}
        self._too_many = partial(_too_many, library, style, tracks)
        ways = f"more than {limits.BRANCHES:,} ways for its dice to fall"
        self._odds = StagedOdds(self.turns, tracks, partial(self._too_many, ways))
        self._moves = [
            (move, stages_of(self.turns, move.roll), SheetMemo[Spread[Changes] | None]())
            for move in style.moves
        ]
        self._between = at_once(style.between), SheetMemo[Spread[Changes]]()
        self._endings, self._milestones = SheetMemo[list[Ending]](), SheetMemo[list[Ending]]()
        self._states: dict[tuple[_Values, frozenset[Ending], Ending | None], State] = {}
        self._judged: dict[tuple[_Values, frozenset[Ending]], State] = {}
        self._rests: dict[State, Spread[State]] = {}
        self._edges: dict[State, dict[State, Fraction]] = {}
        self.start = self._state(opening, frozenset())

    def start_as(self, other: "Chain") -> None:
        """Take the start of a chain that differs in nothing else."""
        self.start = self._state(other.sheet(other.start), frozenset())

    def sheet(self, state: State) -> Sheet:
        values = dict(zip(self.slots, state.values, strict=True))
        return Sheet(self.library.tracks, self.characters, values)

    def step(self, state: State) -> Spread[State]:
        """Where one roll leads, once all that follows it is done and the turn has passed.

        A game that has ended stays as it is.
        """
        if state in self.steps:
            return self.steps[state]
        if len(self.steps) >= limits.STATES:
            raise self._too_many(f"more than {limits.STATES:,} states")
        self.steps[state] = self._rest_of_turn(state) if state.ending else self._turn(state)
        return self.steps[state]

    def _turn(self, state: State) -> Spread[State]:
        sheet = self.sheet(state)
        moves = [
            (move.weight, odds)
            for move, stages, memo in self._moves
            if (odds := memo.get(sheet, self._move, move, stages))
        ]
        if not moves:
            raise self.stuck(state, "no move can be made")
        rests = [
            (weight, self._rest_of_turn(self._state(sheet.after(changes), state.milestones)))
            for changes, weight in mixture(moves).weights
        ]
        return mixture(rests)

    def _move(self, move: Move, stages: list[Stage], sheet: Sheet) -> Spread[Changes] | None:
        return self._changes(stages, sheet) if self.turns.is_open(move, sheet) else None

    def _changes(self, stages: list[Stage], sheet: Sheet) -> Spread[Changes]:
        odds = self._odds.changes(stages, sheet)
        self.exact = self.exact and not odds.cut
        return odds

    def _rest_of_turn(self, state: State) -> Spread[State]:
        if state in self._rests:
            return self._rests[state]
        rest = Spread([(state, 1)], 1)
        if not state.ending:
            sheet, (stages, memo) = self.sheet(state), self._between
            between = memo.get(sheet, self._changes, stages)
            passed = [
                (self._passed(sheet.after(changes), state.milestones), weight)
                for changes, weight in between.weights
            ]
            rest = Spread(passed, between.whole)
        self._rests[state] = rest
        return rest

    def _passed(self, sheet: Sheet, reached: frozenset[Ending]) -> State:
        if (state := self._state(sheet, reached)).ending:
            return state
        if (turned := self.turns.pass_turn(sheet)) is None:
            raise self.stuck(state, "every character is out of play")
        return self._only(tuple(map(turned.value, self.slots)), state.milestones, None)

    def _state(self, sheet: Sheet, reached: frozenset[Ending]) -> State:
        values = tuple(map(sheet.value, self.slots))
        if (state := self._judged.get((values, reached))) is None:
            holding = self.turns.holding
            endings = self._endings.get(sheet, holding, self.turns.endings)
            milestones = reached.union(self._milestones.get(sheet, holding, self.style.milestones))
            state = self._only(values, milestones, endings[0] if endings else None)
            self._judged[values, reached] = state
        return state

    def _only(self, values: _Values, reached: frozenset[Ending], ending: Ending | None) -> State:
        if (key := (values, reached, ending)) not in self._states:
            self._states[key] = State(*key)
        return self._states[key]

    def explore(self) -> dict[State, dict[State, Fraction]]:
        """Every step but an ending's. Going deep first finds a track that runs away soonest."""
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
            if state not in self._edges:
                step = self.step(state)
                self._edges[state] = {} if state.ending else dict(step.chances)
            waiting += [to for to in self._edges[state] if to not in self._edges]
        return self._edges

    def stuck(self, state: State, why: str) -> Refusal:
        values = zip(self.slots, state.values, strict=True)
        where = listing(f"{self.library.tracks[slot[0]].name} {value}" for slot, value in values)
        message = f"this playstyle cannot always end: {why}" + (f" at {where}" if where else "")
        hint = "Add an ending or a move that leads to one, or give it a `horizon`."
        return Refusal("endless-game", message, hint, self.style.span)


def _relevant_tracks(library: Library, style: Playstyle) -> set[str]:
    game = library.games[style.pack]
    sums = [
        each.when for each in (*Turns(library, style).endings, *style.milestones, game.out) if each
    ]
    sums += [move.when for move in style.moves if move.when]
    sums += [preference.when for preference in style.preferences]
    return tracks_that_matter(library, sums, style.effects, style.watched)


def _too_many(library: Library, style: Playstyle, tracks: set[str], what: str) -> Refusal:
    names = listing(sorted({library.tracks[track].name for track in tracks}))
    hint = f"It follows {names}. Give each a `max`, use fewer, or set a short `horizon`."
    return Refusal("too-large", f"this playstyle is past the limit, with {what}", hint, style.span)
