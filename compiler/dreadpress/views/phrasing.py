"""Sums and conditions put into words, for the printed rules."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field, replace

from dreadpress.labels import Labels, labels_for
from dreadpress.language.expressions import (
    COMPARISONS,
    ROUNDING,
    Call,
    ChartLookup,
    Dice,
    Expression,
    FormulaCall,
    Name,
    Number,
    Operation,
    TrackValue,
)
from dreadpress.model.items import label_of
from dreadpress.model.library import Library
from dreadpress.model.playstyles import Playstyle
from dreadpress.model.rules import Input, Roll
from dreadpress.views.notation import dice_words, die_words, is_plain_die, keep_words

_COMPARISONS = COMPARISONS | {"in"}
_OPPOSITES = {"==": "!=", "!=": "==", "<": ">=", ">=": "<", ">": "<=", "<=": ">"}
_SIGNS = {"+": "+", "-": "−", "*": "×", "/": "÷"}


@dataclass(frozen=True)
class Phrasing:
    library: Library
    say: Labels = field(default_factory=labels_for)
    inputs: Mapping[str, Input] = field(default_factory=dict)
    # While `all` or `any` is being put into words: which of them.
    quantifier: str = ""
    values: Mapping[str, Expression] = field(default_factory=dict)

    def about(self, subject: Roll | Playstyle) -> "Phrasing":
        values = {v.name: v.value for v in subject.values} if isinstance(subject, Roll) else {}
        say = self.library.labels(subject.id)
        return replace(self, say=say, inputs=subject.inputs, values=values)

    def _input(self, node: Expression) -> Input | None:
        return self.inputs.get(node.name) if isinstance(node, Name) else None

    def is_condition(self, node: Expression) -> bool:
        if asked := self._input(node):
            return asked.type == "flag"
        match node:
            case Name():
                return node.name in self.values and self.is_condition(self.values[node.name])
            case TrackValue():
                return self.library.tracks[node.track].is_condition
            case Call():
                return node.function in ("any", "all")
            case FormulaCall():
                return Phrasing(self.library).is_condition(self.library.formulas[node.formula].body)
        return isinstance(node, Operation) and node.operator in (*_COMPARISONS, "and", "or", "not")

    def condition(self, node: Expression) -> str:
        """A clause that can follow "if"."""
        say = self.say
        match node:
            case Operation(operator="not", parts=(inner,)):
                if denial := self._denial(inner):
                    return denial
                words = self.condition(inner)
                return say("rules.not", condition=f"({words})" if _joiner(inner) else words)
            case Operation(operator=">", parts=(Name(name="characters"), Number(value=1))):
                return say("rules.not_alone")
            case Operation(
                operator="==" | "!=", parts=(Operation(operator="%") as left, Number(value=0))
            ):
                value, divisor = (self.value(part, True) for part in left.parts)
                return say(f"rules.multiple.{node.operator}", value=value, divisor=divisor)
            case Operation(parts=(left, right)) if _has_exception(node):
                exception = self.condition(right.parts[0])
                return say("rules.unless", left=self._clause(left, "and"), right=exception)
            case Operation(operator="and" | "or" as joiner):
                first, second = (self._clause(part, joiner) for part in node.parts)
                return say("rules.and" if joiner == "and" else "rules.or", left=first, right=second)
            case Operation(operator=operator, parts=(left, right)) if operator in _COMPARISONS:
                such = self._compared(operator, right)
                return say("rules.compared", value=self.value(left, True), such=such)
            case Call(function="any" | "all", parts=(inner,)):
                return replace(self, quantifier=node.function).condition(inner)
            case TrackValue() if self.is_condition(node):
                return self.state("rules.is", node.track, node.seat)
            case Number(value=value):
                return say("rules.always" if value else "rules.never")
        if name := self._flag_name(node):
            is_a_letter = name.partition(" ")[0].isupper() and not say.is_determiner(name)
            return name if is_a_letter else say.in_mid_sentence(name)
        if self.is_condition(node):
            return say("rules.applies", name=self._amount(node, True))
        return say("rules.not_zero", value=self._amount(node, True))

    def _flag_name(self, node: Expression) -> str:
        """What a writer has called a flag, which is taken to be a clause."""
        asked = self._input(node)
        is_named = asked and asked.type == "flag" and asked.name != label_of(asked.id)
        return asked.name if asked and is_named else ""

    def _clause(self, node: Expression, joiner: str) -> str:
        """Bracketed where it would seem to take in the clause beside it."""
        words, head = self.condition(node), node
        while isinstance(head, Call) and head.function in ("any", "all"):
            head = head.parts[0]
        reaches_on = any(map(_has_exception, node.walk())) or (
            is_negation(head) and self._denial(head.parts[0]) is None
        )
        return f"({words})" if reaches_on or _joiner(node) not in ("", joiner) else words

    def _denial(self, node: Expression) -> str | None:
        """The opposite of a condition, if it has one of its own."""
        if isinstance(node, Operation) and node.operator in _OPPOSITES:
            return self.condition(replace(node, operator=_OPPOSITES[node.operator]))
        if node.parts or self._flag_name(node) or not self.is_condition(node):
            return None
        if isinstance(node, TrackValue):
            return self.state("rules.is_not", node.track, node.seat)
        return self.say("rules.does_not_apply", name=self._amount(node, True))

    def _compared(self, operator: str, right: Expression) -> str:
        other = replace(self, quantifier="").value(right, nested=True)
        if operator in ("<=", ">=") and isinstance(right, Number):
            return self.say(f"rules.such_number.{operator}", value=other)
        return self.say(f"rules.such.{operator}", value=other)

    def state(self, key: str, track_id: str, seat: int) -> str:
        state = self.library.tracks[track_id].name
        if who := self.quantifier or seat:
            return self.say(f"{key}.they", who=self.say(f"rules.who.{who}"), state=state)
        return self.say(f"{key}.you", state=state)

    def track(self, track_id: str, seat: int) -> str:
        track, who = self.library.tracks[track_id], seat or self.quantifier
        if who and track.held_by == "character":
            return self.say("rules.held", who=self.say(f"rules.who.{who}"), track=track.name)
        return track.name

    def provided(self, value: object, condition: Expression) -> str:
        return self.say("rules.provided", value=value, condition=self.condition(condition))

    def meaning(self, node: Expression) -> str:
        """What a named value or a formula stands for."""
        if self._is_many(node) and not self._input(node):
            return self.say("rules.of_many.sum", value=self.value(node))
        if self.is_condition(node):
            return self.say("rules.applies_if", condition=self.condition(node))
        return self.value(node)

    def value(self, node: Expression, nested: bool = False) -> str:
        """A noun phrase. A `nested` one is bracketed where it could be misread."""
        if self.is_condition(node):
            return f"({self.provided(1, node)})" if nested else self.provided(1, node)
        return self._amount(node, nested)

    def _amount(self, node: Expression, nested: bool) -> str:
        say = self.say
        match node:
            case Number(value=bool(value)):
                return say("rules.flag.yes" if value else "rules.flag.no")
            case Number():
                return str(node.value)
            case Name():
                return self._name(node)
            case TrackValue():
                return self.track(node.track, node.seat)
            case ChartLookup(parts=(of,)):
                name = self.library.charts[node.chart].name
                return say("rules.chart", name=name, value=self.value(of, True))
            case FormulaCall():
                name = self.library.formulas[node.formula].name
                given = say.listing(self.value(part, True) for part in node.parts)
                return say("rules.formula", name=name, values=given) if given else name
            case Dice(parts=(Number(value=1), size)):
                words = say("rules.sized_die", sides=self.value(size, True))
            case Dice(parts=(many, size)):
                number, sides = self.value(many, True), self.value(size, True)
                words = say("rules.sized_dice", value=number, sides=sides)
            case Dice(parts=(Number(value=count),)):
                words = dice_words(count, node.die, say)
                if node.keep:
                    words += f", {keep_words(node.keep, say)}"
                elif is_plain_die(node.die):
                    return words
            case Dice(parts=(Name() as many,)) if not node.keep:
                return say("rules.die_each", value=self.value(many), die=die_words(node.die, say))
            case Dice(parts=(many,)):
                words = say("rules.this_many", value=self.value(many), die=die_words(node.die, say))
                if node.keep:
                    words = say.series([words, keep_words(node.keep, say)])
            case Call() if node.gathers:
                return self._gathered(node.function, node.parts[0], nested)
            case Call():
                words = self._function(node)
            case _:
                assert isinstance(node, Operation)
                if len(node.parts) == 1:
                    return _SIGNS[node.operator] + self.value(node.parts[0], True)
                words = self._operation(node)
        return f"({words})" if nested else words

    def _name(self, node: Name) -> str:
        if node.name in ("result", "characters"):
            return self.say(f"rules.name.{node.name}")
        if any(node.name in each.options for each in self.inputs.values()):
            return label_of(node.name).lower()
        name = asked.name if (asked := self._input(node)) else label_of(node.name)
        if asked and self.say.is_determiner(name):
            name = self.say.in_mid_sentence(name)
        if self.quantifier and self._is_many(node):
            key = "rules.each_entry" if asked else "rules.each_die"
            return self.say(f"{key}.{self.quantifier}", name=name)
        return name

    def _is_many(self, node: Expression) -> bool:
        if asked := self._input(node):
            return asked.type == "list"
        return isinstance(node, Name) and isinstance(self.values.get(node.name), Dice)

    def _operation(self, node: Operation) -> str:
        if node.operator == "if":
            then, otherwise = map(self.value, node.parts[1:])
            test = self.condition(node.parts[0])
            return self.say("rules.either", then=then, condition=test, otherwise=otherwise)
        left, right = node.parts
        if node.operator == "%":
            top, bottom = self.value(left, True), self.value(right, True)
            return self.say("rules.remainder", value=top, divisor=bottom)
        if node.operator == "/" and isinstance(left, Number) and isinstance(right, Number):
            return f"{left.value}/{right.value}"
        if node.operator == "/" and isinstance(right, Number) and right.value == 2:
            return self.say("rules.half", value=self.value(left, True))
        if node.operator == "*" and isinstance(left, Number) and self.is_condition(right):
            return self.provided(left.value, right)
        if node.operator in "*/":
            return f"{self.value(left, True)} {_SIGNS[node.operator]} {self.value(right, True)}"
        terms = list(_terms(node))
        in_words, words = any(self._is_optional(term) for _, term in terms), ""
        for sign, term in terms:
            said = self.value(term, _is_sum(term) if in_words else not _is_product(term))
            if words and in_words:
                words = self.say(f"rules.term.{sign}", left=words, right=said)
            else:
                words = f"{words} {_SIGNS[sign]} {said}" if words else said
        return words

    def _is_optional(self, node: Expression) -> bool:
        return self.is_condition(node) or (_is_product(node) and self.is_condition(node.parts[1]))

    def _function(self, node: Call) -> str:
        if node.function in ROUNDING:
            inner = self.value(node.parts[0], _is_sum(node.parts[0]))
            return self.say(f"rules.rounded.{node.function}", value=inner)
        fixed = [part for part in node.parts if isinstance(part, Number)]
        if len(node.parts) == 2 and len(fixed) == 1:
            other = self.value(next(part for part in node.parts if part is not fixed[0]))
            return self.say(f"rules.bounded.{node.function}", value=other, bound=fixed[0].value)
        key = "rules.of_two" if len(node.parts) == 2 else "rules.of_many"
        values = self.say.listing(self.value(part, True) for part in node.parts)
        return self.say(f"{key}.{node.function}", value=values)

    def _gathered(self, function: str, node: Expression, nested: bool) -> str:
        plain, say = replace(self, quantifier=""), self.say
        if function == "count" and isinstance(node, Operation) and node.operator in _COMPARISONS:
            left, right = node.parts
            if isinstance(left, Dice) or self._is_many(left):
                key = "rules.count_in.entries" if self._input(left) else "rules.count_in.dice"
                such = self._compared(node.operator, right)
                words = say(key, value=plain.value(left, True), such=such)
                return f"({words})" if nested else words
        many = any(isinstance(each, Dice) or self._is_many(each) for each in node.walk())
        if function == "count" and self.is_condition(node):
            key = "rules.count_if.entries" if many else "rules.count_if.characters"
            return say(key, condition=plain.condition(node))
        function = {"lowest": "min", "highest": "max"}.get(function, function)
        key = "rules.of_many" if many else "rules.of_characters"
        if self._is_many(node) and not self._input(node) and function in ("min", "max"):
            key = "rules.of_pool"
        return say(
            f"{key}.{function}", value=plain.value(node, nested or not isinstance(node, Dice))
        )


def is_negation(node: Expression) -> bool:
    return isinstance(node, Operation) and node.operator == "not"


def _joiner(node: Expression) -> str:
    return node.operator if isinstance(node, Operation) and node.operator in ("and", "or") else ""


def _has_exception(node: Expression) -> bool:
    """Whether it reads as one thing unless another."""
    if _joiner(node) != "and" or not is_negation(node.parts[1]):
        return False
    return not isinstance(node.parts[1].parts[0], TrackValue)


def _is_sum(node: Expression) -> bool:
    return isinstance(node, Operation) and node.operator in ("+", "-") and len(node.parts) == 2


def _is_product(node: Expression) -> bool:
    return isinstance(node, Operation) and node.operator == "*"


def _terms(node: Expression) -> Iterator[tuple[str, Expression]]:
    if isinstance(node, Operation) and _is_sum(node):
        yield from _terms(node.parts[0])
        yield node.operator, node.parts[1]
    else:
        yield "+", node
