"""A scenario's sections as values that its game's sums can use."""

import math
from collections.abc import Mapping
from fractions import Fraction
from functools import lru_cache

from dreadpress.analysis.clues import clue_graph
from dreadpress.analysis.memoisation import Question
from dreadpress.analysis.pacing import chances_question
from dreadpress.analysis.tables import row_odds
from dreadpress.diagnostics import AlreadyReported, Refusal
from dreadpress.diagnostics.phrases import suggestion
from dreadpress.engine.arithmetic import Value
from dreadpress.engine.chance import Dealer
from dreadpress.engine.evaluator import Evaluator
from dreadpress.engine.results import possible_results
from dreadpress.engine.sheet import Sheet
from dreadpress.engine.turns import Turns
from dreadpress.language.expressions import Expression
from dreadpress.language.prose import DiceTag, Prose, flatten, tag_words, tags
from dreadpress.model.forms import Meaning, OddsRequest
from dreadpress.model.library import Library, linked
from dreadpress.model.playstyles import Playstyle
from dreadpress.model.rules import Amount, Written
from dreadpress.model.scenarios import Entry, Fact, Scenario
from dreadpress.model.tables import Table


class Facts:
    """Words become numbers that are equal only for equal words. What is absent is `no`.

    A sum that reads a section which a linked horror lacks is dropped, unless it `allows_gaps`.
    """

    def __init__(self, library: Library, scenario: Scenario, allows_gaps: bool = False) -> None:
        self._allows_gaps = allows_gaps
        self._library = library
        self._scenario = scenario
        self._words: dict[str, int] = {}

    def work_out(
        self,
        node: Expression,
        meanings: Mapping[str, Meaning],
        entry: Entry | None = None,
        place: int = 0,
    ) -> Amount:
        used = meanings.keys() & node.names()
        names = {name: self._value(meanings[name], entry, place) for name in sorted(used)}
        return Evaluator(self._library, Sheet(self._library.tracks), Dealer(), names).amount(node)

    def _value(self, meaning: Meaning, entry: Entry | None, place: int) -> Value:
        section = self._scenario.sections.get(meaning.section)
        entries = section.entries if section else ()
        match meaning.kind:
            case "option":
                return self._number(meaning.key)
            case "this":
                return self._number(entry.id if entry else "")
            case "place":
                return place
            case "field":
                values = self._field(entry, meaning.key) if entry else []
            case "section":
                values = self._section(self._scenario, meaning.section)
            case "within":
                values = [
                    value for each in entries for value in self._field(each, meaning.key) or [False]
                ]
            case "linked":
                values = [
                    value for each in entries for value in self._linked(str(each.fact), meaning.key)
                ]
        return tuple(values) if meaning.many else values[0] if values else False

    def _section(self, scenario: Scenario, key: str) -> list[Amount]:
        section = scenario.sections.get(key)
        if section is None:
            return []
        if not section.type:
            return [self._number(each.id) for each in section.entries]
        return [self._number(each.fact, each.text, section.type) for each in section.entries]

    def _field(self, entry: Entry, key: str) -> list[Amount]:
        if key == "reachable":
            return [entry.id in clue_graph(self._scenario).reachable]
        detail = entry.details.get(key)
        pairs = zip(detail.facts, detail.lines, strict=True) if detail else ()
        return [self._number(fact, line, entry.details[key].type) for fact, line in pairs]

    def _linked(self, item_id: str, key: str) -> list[Amount]:
        item = linked(self._library.items, item_id)
        if isinstance(item, Table):
            rows = (each.row for each in row_odds(self._library, item) if each.chance)
            results = (row for row in rows if not row.again)
            return [len({row.name.casefold() or flatten(row.text, tag_words) for row in results})]
        if not (isinstance(item, Scenario) and item.whole):
            raise AlreadyReported
        if key not in item.sections and not self._allows_gaps:
            raise AlreadyReported
        return self._section(item, key)

    def _number(self, fact: Fact, line: Prose = (), kind: str = "") -> Amount:
        for tag in tags(line) if kind == "dice" else ():
            if isinstance(tag, DiceTag):  # dice stand for the most that they can give
                return max(possible_results(self._library, tag.dice, 0).chances)
        if not isinstance(fact, str):
            return fact
        if not fact:
            raise AlreadyReported
        return self._words.setdefault(fact, len(self._words) + 1)


@lru_cache(maxsize=256)
def requested_odds(
    library: Library, scenario: Scenario, request: OddsRequest
) -> list[list[Fraction]]:
    """The ending's chance for each line and each column."""
    question = odds_question(library, scenario, request)
    chances = iter(question.answer() if question.subjects else ())
    return [[next(chances) for _ in request.columns[1]] for _ in request.lines[1]]


def odds_question(
    library: Library, scenario: Scenario, request: OddsRequest
) -> Question[list[Fraction]]:
    style, facts = library.item(request.playstyle, Playstyle), Facts(library, scenario)
    endings = [each.id for each in Turns(library, style).endings]
    if (ending := request.ending.text) not in endings:
        message = f"this playstyle has no ending `{ending}`"
        raise Refusal("unknown-id", message, suggestion(ending, endings), request.ending.span)
    settings = {}
    for name, node in request.settings.items():
        value = facts.work_out(node, request.meanings) + 0
        options = style.inputs[name].options if name in style.inputs else ()
        word = options[math.floor(value)] if 0 <= value < len(options) else str(value)
        settings[name] = Written(word, scenario.span)
    (down, lines), (across, columns) = request.lines, request.columns
    styles = [style.varied({**settings, down: a, across: b}) for a in lines for b in columns]
    return chances_question(library, styles, ending)
