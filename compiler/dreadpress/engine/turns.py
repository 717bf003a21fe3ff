"""A turn of play under a playstyle. Pacing surveys these steps; a simulation rolls them."""

from collections.abc import Callable, Iterable
from functools import cached_property

from dreadpress.diagnostics import Refusal
from dreadpress.diagnostics.phrases import ticked
from dreadpress.engine.chance import Dealer
from dreadpress.engine.evaluator import Evaluator, Names
from dreadpress.engine.inputs import Situation, is_allowed, set_up, starting_names
from dreadpress.engine.sheet import Sheet
from dreadpress.immutable import immutable
from dreadpress.model.effects import Choice, Option
from dreadpress.model.library import Library
from dreadpress.model.playstyles import Move, Playstyle
from dreadpress.model.rules import Ending, Roll


@immutable
class Turns:
    """`matters` says whether a choice makes any difference, and so must be settled."""

    library: Library
    style: Playstyle
    matters: Callable[[Choice], bool] = lambda _: True

    @property
    def endings(self) -> tuple[Ending, ...]:
        return self.library.games[self.style.pack].endings + self.style.endings

    @cached_property
    def _start(self) -> Situation:
        style = self.style
        return set_up(self.library, style.pack, style.start, style, style.characters)

    @cached_property
    def names(self) -> Names:
        return starting_names(self.style, self._start.given)

    def opening(self) -> Sheet:
        sheet = self._start.sheet.copy()
        for (track, seat), value in list(sheet.values.items()):
            if seat == 0:
                for other in range(1, sheet.characters):
                    sheet.values.setdefault(sheet.slot(track, other), value)
        return sheet

    def _evaluator(self, sheet: Sheet, seat: int = 0) -> Evaluator:
        return Evaluator(self.library, sheet, Dealer(), self.names, seat)

    def holding(self, states: Iterable[Ending], sheet: Sheet) -> list[Ending]:
        evaluator = self._evaluator(sheet)
        return [each for each in states if evaluator.holds(each.when)]

    def is_open(self, move: Move, sheet: Sheet) -> bool:
        evaluator = self._evaluator(sheet)
        if not evaluator.holds(move.when):
            return False
        roll = self.library.item(move.roll.roll, Roll)
        steady = {name: value for name, value in move.roll.inputs.items() if not value.has_dice}
        given = {name: evaluator.value(value) for name, value in steady.items()}
        evaluator.names = starting_names(roll, given)
        return is_allowed(roll, evaluator)

    def choose(self, choice: Choice, options: tuple[Option, ...], evaluator: Evaluator) -> Option:
        offered = {option.id: option for option in options}
        for preference in self.style.preferences:
            if preference.option in offered and evaluator.holds(preference.when):
                return offered[preference.option]
        if usual := next((option for option in options if option.is_usual), None):
            return usual
        if not self.matters(choice):
            return options[0]
        message = f"this playstyle does not say whether to take {ticked(offered, 'or')}"
        hint = f"Add the one to fall back on:\nchoose: {{{options[-1].id}: yes}}"
        raise Refusal("open-choice", message, hint, self.style.span)

    def pass_turn(self, sheet: Sheet) -> Sheet | None:
        """The sheet with the next character still in play moved to the first seat."""
        out, seats = self.library.games[self.style.pack].out, sheet.characters
        for step in range(1, seats + 1):
            if out is None or not self._evaluator(sheet, step % seats).holds(out.when):
                values = {
                    sheet.slot(track, (seat - step) % seats): value
                    for (track, seat), value in sheet.values.items()
                }
                return Sheet(sheet.tracks, seats, values)
        return None
