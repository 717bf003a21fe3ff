"""The odds of a game's roll: of each outcome, and of each thing that it does."""

import math
from collections import defaultdict
from collections.abc import Iterator, Mapping
from contextlib import suppress
from fractions import Fraction
from functools import lru_cache, partial

from dreadpress.analysis.memoisation import Question
from dreadpress.diagnostics import AlreadyReported, Refusal
from dreadpress.engine import events
from dreadpress.engine.inputs import Situation, Unavailable, set_up, starting_names
from dreadpress.engine.play import Chooser, Play, leave_open
from dreadpress.engine.results import Results, bounded
from dreadpress.engine.sheet import Sheet
from dreadpress.engine.survey import OddsCalculator, Path, Surveyor
from dreadpress.immutable import immutable
from dreadpress.labels import Labels, capital
from dreadpress.language.expressions import SEATS
from dreadpress.language.ids import stem_of
from dreadpress.language.prose import flatten
from dreadpress.model.effects import Draw
from dreadpress.model.items import slug
from dreadpress.model.library import Library
from dreadpress.model.rules import Outcome, Roll, Written
from dreadpress.model.tables import Table


@immutable(order=True)
class Consequence:
    """Something that a roll may do. They sort tracks first, then draws, story and choices."""

    rank: int
    id: str
    text: str


@immutable
class RollOdds:
    outcomes: dict[Outcome, Fraction]
    # Only for a roll that has a result and no outcomes.
    results: Results | None
    consequences: dict[Consequence, Fraction]
    margin: Fraction


def roll_odds(
    library: Library, roll: Roll, situation: Situation, chooser: Chooser = leave_open
) -> RollOdds:
    def work(path: Path) -> tuple[Outcome | None, frozenset[Consequence]]:
        play = Play(library, situation.sheet.copy(), path, chooser)
        outcome = play.roll(roll, situation.given).outcome
        return outcome, frozenset(_consequences(play, situation.sheet, library.labels(roll.id)))

    def result(path: Path, _: Surveyor) -> int:
        play = Play(library, situation.sheet.copy(), path, chooser)
        names = starting_names(roll, situation.given)
        play.carry_out(roll.before, names)
        return math.floor(play.read_dice(roll, names) or 0)

    odds = OddsCalculator().odds(work)
    outcomes = dict.fromkeys(roll.outcomes, Fraction(0))
    consequences: dict[Consequence, Fraction] = defaultdict(Fraction)
    for (outcome, happened), chance in odds.chances.items():
        if outcome:
            outcomes[outcome] += chance
        for consequence in happened:
            consequences[consequence] += chance
    results = bounded(result, roll.result, 0) if roll.result and not roll.outcomes else None
    return RollOdds(outcomes, results, dict(sorted(consequences.items())), odds.margin)


_Compared = list[tuple[Mapping[str, Written], RollOdds]]


@lru_cache(maxsize=256)
def compared_odds(library: Library, roll: Roll) -> _Compared:
    """The odds of each case that the roll asks to have printed."""
    return compared_odds_question(library, roll).answer()


def compared_odds_question(library: Library, roll: Roll) -> Question[_Compared]:
    work, parts = partial(_compared_odds, library, roll), (*roll.outcomes, *roll.compared)
    wording = f"odds in {library.labels(roll.id).digest}"  # the answer holds words
    return Question(library, [roll], wording, work, (RollOdds, Results, Consequence), parts)


def _compared_odds(library: Library, roll: Roll) -> _Compared:
    found = []
    for case in roll.compared:
        # With no case named, the roll may simply not be available at the start of play.
        with suppress(*([] if case else [Unavailable])):
            found.append((case, roll_odds(library, roll, set_up(library, roll.pack, case, roll))))
    return found


@lru_cache(maxsize=256)
def passing_chance(library: Library, roll: Roll) -> tuple[Fraction, Fraction] | None:
    """At its usual settings, with its margin. None unless the game says which outcomes miss."""

    def work() -> tuple[Fraction, Fraction] | None:
        with suppress(Refusal, AlreadyReported):  # the checks of rolls report a faulty one
            odds = roll_odds(library, roll, set_up(library, roll.pack, {}, roll))
            misses = (chance for each, chance in odds.outcomes.items() if each.fails)
            return 1 - sum(misses, Fraction(0)), odds.margin
        return None

    can_miss = roll.whole and any(each.fails for each in roll.outcomes)
    return Question(library, [roll], "passing chance", work).answer() if can_miss else None


def _consequences(play: Play, before: Sheet, say: Labels) -> Iterator[Consequence]:
    for slot, value in play.sheet.values.items():
        if value != before.value(slot):
            track, seat = play.sheet.tracks[slot[0]], SEATS[slot[1]]
            verbs = ("gained", "lost") if track.is_condition else ("rises", "falls")
            verb = verbs[value < before.value(slot)]
            key = ".".join(filter(None, (seat, stem_of(track.id), verb)))
            name = track.name
            if seat:
                name = capital(say("rules.held", who=say(f"rules.who.{slot[1]}"), track=name))
            text = say(f"rules.consequence.{verb}", track=name)
            yield Consequence(len(SEATS) if track.is_condition else slot[1], key, text)
    for _, event in play.record:
        match event:
            case Draw():
                title = play.library.item(event.table, Table).title
                text = say("rules.consequence.draw", table=title)
                yield Consequence(10, f"draw.{event.table}", text)
            case events.Noted():
                text = flatten(event.effect.text, say=say).rstrip(".")
                yield Consequence(11, f"text.{slug(flatten(event.effect.text))}", text)
            case events.Offered(chosen=None):
                names = say.listing((option.name for option in event.options), "or")
                key = ".".join(["choice", *(option.id for option in event.options)])
                yield Consequence(12, key, say("rules.consequence.choice", options=names))
