"""Numbers, ranges and dice, as a book sets them."""

from dataclasses import replace
from functools import reduce

from dreadpress.labels import Labels
from dreadpress.language.bands import Band
from dreadpress.language.expressions import Die, Keep


def signed(number: object) -> str:
    """With a true minus sign."""
    return str(number).replace("-", "−")


def band_words(band: Band, say: Labels) -> str:
    """A range as a book sets it."""
    if band.low == band.high:
        return signed(band.low)
    if band.low is None or band.high is None:
        form = "up_to" if band.low is None else "from"
    else:
        form = "signed" if band.low < 0 else "between"
    return say(f"rules.band.{form}", low=signed(band.low), high=signed(band.high))


def die_words(die: Die, say: Labels) -> str:
    if is_plain_die(die):
        return say.dice(str(die))
    faces = reduce(lambda a, b: say("rules.or", left=a, right=b), map(str, die.explodes_on))
    return say("rules.exploding", die=die_words(replace(die, explodes_on=()), say), faces=faces)


def dice_words(count: object, die: Die, say: Labels) -> str:
    return f"{'' if count == 1 else count}{die_words(die, say)}"


def keep_words(keep: Keep, say: Labels) -> str:
    if keep.dropping:
        return say(
            f"rules.drop.{'lowest' if keep.end == 'highest' else 'highest'}", count=keep.count
        )
    return say(f"rules.keep.{keep.end}", count=keep.count)


def is_plain_die(die: Die) -> bool:
    """Whether its notation says it all, with no words."""
    return die.explodes_on in ((), (die.sides,))
