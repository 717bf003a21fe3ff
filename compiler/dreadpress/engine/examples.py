"""Plays a roll's worked example, with the dice and the choices that its writer gave."""

from dreadpress.engine.chance import Dealer
from dreadpress.engine.choices import Script
from dreadpress.engine.events import Rolled
from dreadpress.engine.inputs import set_up
from dreadpress.engine.play import Play
from dreadpress.model.library import Library
from dreadpress.model.rules import Example, Roll


def play_example(library: Library, roll: Roll, example: Example) -> tuple[Play, Rolled]:
    situation = set_up(library, roll.pack, example.settings, roll)
    dealer, script = Dealer(example.dice, narrates=False), Script(example.choices)
    play = Play(library, situation.sheet, dealer, script)
    rolled = play.roll(roll, situation.given)
    dealer.finish()
    script.finish()
    return play, rolled
