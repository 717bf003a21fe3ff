"""A summary names only dice and numbers that its rule has."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field

from dreadpress.diagnostics import Report
from dreadpress.diagnostics.phrases import ticked
from dreadpress.engine.results import expand
from dreadpress.language.bands import Band, open_ranges_in
from dreadpress.language.expressions import (
    ChartLookup,
    Dice,
    Expression,
    Number,
    Operation,
    TrackValue,
)
from dreadpress.language.prose import DiceTag, Prose, Styled, flatten_all
from dreadpress.model.effects import Change, Choice, Effects, every_effect, every_expression
from dreadpress.model.items import Item
from dreadpress.model.library import Library
from dreadpress.model.links import passages_of, prose_links, reached_from, sums_of
from dreadpress.model.rules import Ending, Formula, Roll
from dreadpress.model.tables import Table

_DICE = re.compile(r"(?<!\w)(\d{0,4})[dDWk](\d{1,4}|%|F)(?!\w)")
# Not a part of a word, a decimal or a percentage, nor the number of an item in a list.
_NUMBER = re.compile(r"(?<![\w.,])(?!^\d+\. )\d{1,12}(?![\w%]|[.,]\d)", re.MULTILINE)
# Dice that are rolled by means of others, and how many of which.
_ROLLED_AS = {"2": (1, "6"), "3": (1, "6"), "66": (2, "6"), "666": (3, "6"), "100": (2, "10")}


@dataclass
class _Facts:
    """What a summary may name. Numbers have no sign, since words may stand for that."""

    library: Library
    numbers: set[int] = field(default_factory=lambda: {0, 1})
    bands: list[Band] = field(default_factory=list)
    # By their sides, how many dice there are in each throw. None is any number, or any sides.
    dice: dict[str | None, list[int | None]] = field(default_factory=dict)

    def has_dice(self, count: int, sides: str) -> bool:
        """One of the dice, or whole throws that may be rolled together."""
        throws = self.dice.get(sides, []) + self.dice.get(None, [])
        totals = {0}
        for each in filter(None, throws):
            totals |= {total + each for total in totals if total + each <= count}
        return None in throws or (bool(throws) and (count == 1 or count in totals))

    def has_number(self, number: int) -> bool:
        edges = (abs(edge) for band in self.bands for edge in band.edges)
        return number in self.numbers or number in edges

    def has_open_range(self, named: Band) -> bool:
        """`8 or more` is wrong of a roll that fails on 8 or less, though it has an 8."""
        [edge] = named.edges
        ends = (band.low if named.high is None else band.high for band in self.bands)
        return abs(edge) in self.numbers or edge in ends

    def add_item(self, item: Item) -> None:
        self.add_words(item.text)
        if isinstance(item, Table):
            self.add_sums([item.dice])
            self.add_effects(item.effects)
        elif isinstance(item, Roll):
            self.add_sums(sums_of(item))
            self.add_effects(item.effects)
            self.bands += [each.band for each in item.outcomes if each.band]
            unchecked = [*_summaries(item), *(each.text for each in item.examples)]
            for passage in passages_of(item):
                self.add_words(() if any(passage is each for each in unchecked) else passage)
            for asked in item.inputs.values():
                if asked.type == "dice":
                    self.dice[None] = [None]
                elif asked.type != "option":
                    self.numbers |= {abs(asked.values[0]), abs(asked.values[-1])}

    def add_effects(self, effects: Effects) -> None:
        self.add_sums(every_expression(effects))
        for effect in every_effect(effects):
            if isinstance(effect, Change):
                self._add_track(effect.track)
                self.add_words(effect.lasts)
            for option in effect.options if isinstance(effect, Choice) else ():
                self.add_words(option.text)

    def add_sums(self, sums: Iterable[Expression]) -> None:
        for node in (node for each in sums for node in expand(self.library, each)):
            match node:
                case Number():
                    self.numbers.add(abs(int(node.value)))
                case Operation(operator="<" | ">", parts=(_, Number(value=limit))):
                    self.numbers.add(abs(int(limit) + (1 if node.operator == ">" else -1)))
                case TrackValue():
                    self._add_track(node.track)
                case ChartLookup():
                    self.bands += [each.band for each in self.library.charts[node.chart].entries]
                case Dice(die=die, parts=(count, *_)):
                    sides = None if node.size else "F" if die.fate else str(die.sides) * die.digits
                    self._add_dice(int(count.value) if isinstance(count, Number) else None, sides)
                    self.numbers |= {*die.explodes_on, node.keep.count if node.keep else 0}
                    self.bands.append(Band(1, die.sides))

    def add_words(self, prose: Prose) -> None:
        """What the rule says elsewhere, such as a price, is a fact of it too."""
        words = _words(prose)
        self.numbers.update(map(int, _NUMBER.findall(words)))
        for _, count, sides in _dice_in(words):
            self._add_dice(count, sides)

    def _add_dice(self, count: int | None, sides: str | None) -> None:
        self.dice.setdefault(sides, []).append(count)
        if sides in _ROLLED_AS:
            each, other = _ROLLED_AS[sides]
            self.dice.setdefault(other, []).append(count and count * each)

    def _add_track(self, track_id: str) -> None:
        track = self.library.tracks[track_id]
        self.numbers.update(map(abs, track.limits.edges))
        if track.start_is_given:
            self.numbers.add(abs(track.start))


def check_summaries(library: Library, report: Report) -> None:
    for roll in (each for each in library.own(Roll) if each.whole and any(_summaries(each))):
        with report.catching(roll.span):
            facts = _Facts(library)
            linked = (link.target for each in _summaries(roll) for link in prose_links(each, "gm"))
            for item_id in reached_from(library, [roll.id, *linked], played_only=True):
                if item_id in library.items:
                    facts.add_item(library.items[item_id])
            for summary in _summaries(roll):
                _check(summary, facts, roll.title, report)
    rules: list[tuple[Ending | Formula, Expression]] = [
        *((each, each.when) for game in library.own_games for each in game.endings_and_out),
        *((each, each.body) for each in library.formulas.values() if library.is_own(each.id)),
    ]
    for rule, its_sum in ((rule, its_sum) for rule, its_sum in rules if rule.summary):
        with report.catching(rule.span):
            facts = _Facts(library)
            facts.add_sums([its_sum])
            facts.add_words(rule.text)
            _check(rule.summary, facts, rule.name, report)


def _summaries(roll: Roll) -> list[Prose]:
    return [roll.summary, *(each.summary for each in roll.outcomes)]


def _words(prose: Prose) -> str:
    return flatten_all(prose, lambda tag: tag.written if isinstance(tag, DiceTag) else tag.label)


def _dice_in(words: str) -> Iterator[tuple[str, int, str]]:
    for found in _DICE.finditer(words):
        yield found[0], int(found[1] or 1), found[2].replace("%", "100")


def _check(summary: Prose, facts: _Facts, name: str, report: Report) -> None:
    words = _words(summary)
    strays = [typed for typed, count, sides in _dice_in(words) if not facts.has_dice(count, sides)]
    strays += [each for each in _NUMBER.findall(words) if not facts.has_number(int(each))]
    strays += [
        typed
        for typed, band in open_ranges_in(words)
        if facts.has_number(abs(band.edges[0])) and not facts.has_open_range(band)
    ]
    span = next((each.span for each in summary if isinstance(each, Styled)), None)
    if strays and span:
        message = (
            f"this summary says {ticked(dict.fromkeys(strays), 'and')}, which {name} does not have"
        )
        hint = (
            "Change the words or the rule, since players will go by the words. "
            "What is only in the story can go under `text`."
        )
        report.warning("wrong-summary", span, message, hint)
