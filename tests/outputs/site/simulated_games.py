"""A game played at random by the compiler's own engine, for the site to be held to."""

from contextlib import suppress
from dataclasses import dataclass
from random import Random

from dreadpress.diagnostics import Refusal
from dreadpress.engine.chance import Dealer
from dreadpress.engine.evaluator import Evaluator
from dreadpress.engine.play import Play
from dreadpress.engine.sheet import Sheet
from dreadpress.model.playstyles import Playstyle
from dreadpress.model.rules import Roll


class _Recorded(Random):
    """Notes what `Math.random` must give for the same faces."""

    def __init__(self, seed):
        super().__init__(seed)
        self.shares = []

    def randint(self, low, high):
        face = super().randint(low, high)
        self.shares.append((face - low + 0.5) / (high - low + 1))
        return face


@dataclass
class Move:
    """`values` has every track afterwards: each character's, and last the shared ones."""

    who: int
    roll: str
    inputs: dict
    shares: list
    choices: list
    values: list
    is_over: bool


class Simulation:
    def __init__(self, library, game, characters, seed):
        """`characters` has the tracks of each, where they do not begin at their start."""
        self.library, self.game, self.random = library, library.games[game], Random(seed)
        self.own, self.shared = [dict(each) for each in characters], {}
        self.rolls = [r for r in library.items.values() if isinstance(r, Roll) and r.pack == game]

    def keep_to_playstyles(self):
        """Leaves out the rolls that heal, or begin again."""
        styles = (each for each in self.library.items.values() if isinstance(each, Playstyle))
        played = {move.roll.roll for style in styles for move in style.moves}
        self.rolls = [each for each in self.rolls if each.id in played]

    def _round(self, who):
        return (self.own[who:] + self.own[:who])[: self.game.characters[-1]]

    def _sheet(self, who):
        seated = enumerate(self._round(who))
        values = {(track, seat): v for seat, own in seated for track, v in own.items()}
        values |= {(track, 0): v for track, v in self.shared.items()}
        return Sheet(self.library.tracks, len(self._round(who)), values)

    def playing(self):
        def is_out(who):
            evaluator = Evaluator(self.library, self._sheet(who), Dealer())
            return any(evaluator.holds(each.when) for each in self.game.endings_and_out)

        return [who for who in range(len(self.own)) if not is_out(who)]

    def _inputs(self, roll):
        """Each as the engine takes it, and as a form does."""
        for each in (each for each in roll.inputs.values() if each.on_site):
            number = self.random.choice(each.values[:8])
            if each.type == "flag":
                number = self.random.random() < 0.4
            typed = each.options[number] if each.options else number
            yield each.id, ((number,) if each.type == "list" else number), typed

    def move(self):
        while True:
            with suppress(Refusal):
                return self._try(self.random.choice(self.playing()), self.random.choice(self.rolls))

    def _try(self, who, roll):
        inputs, dice, choices = list(self._inputs(roll)), _Recorded(self.random.random()), []

        def choose(_, options, __):
            choices.append((chosen := self.random.choice(options)).id)
            return chosen

        play = Play(self.library, self._sheet(who), Dealer(random=dice), choose)
        play.roll(roll, {name: value for name, value, _ in inputs})
        for (track, seat), value in play.sheet.values.items():
            is_own = self.library.tracks[track].held_by == "character"
            (self._round(who)[seat] if is_own else self.shared)[track] = value
        values = [moved(self.library, each) for each in (*self.own, self.shared)]
        typed = {name: value for name, _, value in inputs}
        return Move(who, roll.id, typed, dice.shares, choices, values, not self.playing())


def moved(library, values):
    """The tracks that are not at their start, as text."""
    tracks = ((library.tracks.get(key), str(value)) for key, value in values.items())
    return {track.id: value for track, value in tracks if track and value != str(track.start)}
