"""Sums and conditions in plain English, for the printed rules."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field, replace

from dreadpress.diagnostics.phrases import listing
from dreadpress.language.bands import Band
from dreadpress.language.expressions import (
    SEATS,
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

_COMPARISONS = {
    "==": "{}",
    "!=": "not {}",
    "<": "under {}",
    ">": "over {}",
    "<=": "{} or less",
    ">=": "{} or more",
    "in": "among {}",
}
_OPPOSITES = {"==": "!=", "!=": "==", "<": ">=", ">=": "<", ">": "<=", "<=": ">"}
_DETERMINER = re.compile(r"^(The|An?|Your|Their|Its|What|All) ")
_SIGNS = {"+": "+", "-": "−", "*": "×", "/": "÷"}
_ROUNDED = {
    "floor": "rounded down",
    "ceil": "rounded up",
    "round": "rounded",
    "abs": "ignoring its sign",
}


def band_words(band: Band) -> str:
    """A range as a book sets it."""
    if band.low is not None and band.high is not None and 0 <= band.low < band.high:
        return f"{band.low}–{band.high}"
    return str(band).replace("-", "−")


def capital(words: str) -> str:
    return words if re.match(r"d\d", words) else words[:1].upper() + words[1:]


@dataclass(frozen=True)
class English:
    library: Library
    inputs: Mapping[str, Input] = field(default_factory=dict)
    # While `all` or `any` is being put into words: "every" or "any".
    quantifier: str = ""
    values: Mapping[str, Expression] = field(default_factory=dict)

    def about(self, subject: Roll | Playstyle) -> "English":
        values = subject.values if isinstance(subject, Roll) else ()
        return replace(self, inputs=subject.inputs, values={v.name: v.value for v in values})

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
                return English(self.library).is_condition(self.library.formulas[node.formula].body)
        return isinstance(node, Operation) and node.operator in (*_COMPARISONS, "and", "or", "not")

    def condition(self, node: Expression) -> str:
        """A clause that can follow "if"."""
        match node:
            case Operation(operator="not", parts=(inner,)):
                return self._denial(inner)
            case Operation(operator=">", parts=(Name(name="characters"), Number(value=1))):
                return "you are not alone"
            case Operation(operator="and", parts=(left, Operation(operator="not", parts=(inner,)))):
                if not isinstance(inner, TrackValue):
                    return f"{self._clause(left, 'and')}, unless {self.condition(inner)}"
            case Operation(operator=operator, parts=(left, right)) if operator in _COMPARISONS:
                return f"{self.value(left, nested=True)} is {self._compared(operator, right)}"
            case Call(function="any" | "all", parts=(inner,)):
                quantifier = "every" if node.function == "all" else "any"
                return replace(self, quantifier=quantifier).condition(inner)
            case TrackValue() if self.is_condition(node):
                return f"{self._subject(node)} {self.library.tracks[node.track].name}"
            case Number(value=value):
                return "always" if value else "never"
        if isinstance(node, Operation) and node.operator in ("and", "or"):
            return f" {node.operator} ".join(
                self._clause(part, node.operator) for part in node.parts
            )
        asked = self._input(node)
        if asked and asked.type == "flag" and asked.name != label_of(asked.id):
            first, _, rest = asked.name.partition(" ")
            return f"{first if first.isupper() and first != 'A' else first.lower()} {rest}".strip()
        return f"{self._amount(node, True)} {'applies' if self.is_condition(node) else 'is not 0'}"

    def _clause(self, node: Expression, joiner: str) -> str:
        mixed = isinstance(node, Operation) and node.operator in {"and", "or"} - {joiner}
        words = self.condition(node)
        reaches_on = ", unless " in words or words.startswith("it is not so that")
        return f"({words})" if mixed or reaches_on else words

    def _denial(self, node: Expression) -> str:
        if isinstance(node, Operation) and node.operator in _OPPOSITES:
            return self.condition(replace(node, operator=_OPPOSITES[node.operator]))
        if isinstance(node, TrackValue) and self.is_condition(node):
            return f"{self._subject(node)} not {self.library.tracks[node.track].name}"
        clause = self.condition(node)
        if clause.endswith(" applies") and not node.parts:
            return clause.removesuffix("applies") + "does not apply"
        if isinstance(node, Operation) and node.operator in ("and", "or"):
            return f"it is not so that ({clause})"
        return f"it is not so that {clause}"

    def _compared(self, operator: str, right: Expression) -> str:
        other = replace(self, quantifier="").value(right, nested=True)
        if operator in ("<=", ">=") and not isinstance(right, Number):
            return f"at {'most' if operator == '<=' else 'least'} {other}"
        return _COMPARISONS[operator].format(other)

    def _subject(self, node: TrackValue) -> str:
        if self.quantifier:
            return f"{self.quantifier} character is"
        return f"the {SEATS[node.seat]} character is" if node.seat else "you are"

    def track(self, track_id: str, seat: int) -> str:
        track = self.library.tracks[track_id]
        whose = f"the {SEATS[seat]}" if seat else self.quantifier
        return (
            f"{whose} character’s {track.name}"
            if whose and track.held_by == "character"
            else track.name
        )

    def meaning(self, node: Expression) -> str:
        """What a named value or a formula stands for."""
        if self._is_many(node) and not self._input(node):
            return f"the total of {self.value(node)}"
        return f"applies if {self.condition(node)}" if self.is_condition(node) else self.value(node)

    def value(self, node: Expression, nested: bool = False) -> str:
        """A noun phrase. A `nested` one is bracketed where it could be misread."""
        if self.is_condition(node):
            return f"(1 if {self.condition(node)})" if nested else f"1 if {self.condition(node)}"
        return self._amount(node, nested)

    def _amount(self, node: Expression, nested: bool) -> str:
        match node:
            case Number(value=value):
                return ("yes" if value else "no") if isinstance(value, bool) else str(value)
            case Name():
                return self._name(node)
            case TrackValue():
                return self.track(node.track, node.seat)
            case ChartLookup(parts=(of,)):
                return f"the {self.library.charts[node.chart].name} of {self.value(of, True)}"
            case FormulaCall():
                name = self.library.formulas[node.formula].name
                given = listing(self.value(part, True) for part in node.parts)
                return f"the {name} for {given}" if given else name
            case Dice(parts=(Number(value=count),)):
                words = f"{'' if count == 1 else count}{node.die}"
                if not (node.keep or " " in words):
                    return words
                words += f", {node.keep}" * bool(node.keep)
            case Dice(parts=(Name() as count,)) if not node.keep:
                return f"{self.value(count)} (a {node.die} each)"
            case Dice(parts=(count,)):
                words = f"this many {node.die}: {self.value(count)}" + f"; {node.keep}" * bool(
                    node.keep
                )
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
            return "the result" if node.name == "result" else "the number of characters"
        if any(node.name in each.options for each in self.inputs.values()):
            return label_of(node.name).lower()
        asked = self._input(node)
        name = (
            _DETERMINER.sub(lambda word: word[0].lower(), asked.name)
            if asked
            else label_of(node.name)
        )
        if self.quantifier and self._is_many(node):
            return f"{self.quantifier} {'entry' if asked else 'die'} of {name}"
        return name

    def _is_many(self, node: Expression) -> bool:
        asked = self._input(node)
        return (
            asked.type == "list"
            if asked
            else isinstance(node, Name) and isinstance(self.values.get(node.name), Dice)
        )

    def _operation(self, node: Operation) -> str:
        if node.operator == "if":
            test, then, otherwise = node.parts
            return (
                f"{self.value(then)} if {self.condition(test)}, otherwise {self.value(otherwise)}"
            )
        left, right = node.parts
        if node.operator == "/" and isinstance(left, Number) and isinstance(right, Number):
            return f"{left.value}/{right.value}"
        if node.operator == "/" and isinstance(right, Number) and right.value == 2:
            return f"half of {self.value(left, True)}"
        if node.operator == "*" and isinstance(left, Number) and self.is_condition(right):
            return f"{left.value} if {self.condition(right)}"
        if node.operator in "*/":
            return f"{self.value(left, True)} {_SIGNS[node.operator]} {self.value(right, True)}"
        terms = list(_terms(node))
        if any(self._is_optional(term) for _, term in terms):
            said = [
                (f", {'plus' if sign == '+' else 'less'} ", self.value(t, _is_sum(t)))
                for sign, t in terms
            ]
        else:
            said = [(f" {_SIGNS[sign]} ", self.value(t, not _is_product(t))) for sign, t in terms]
        return said[0][1] + "".join(joiner + words for joiner, words in said[1:])

    def _is_optional(self, node: Expression) -> bool:
        return self.is_condition(node) or (_is_product(node) and self.is_condition(node.parts[1]))

    def _function(self, node: Call) -> str:
        if node.function in _ROUNDED:
            inner = node.parts[0]
            return f"{self.value(inner, _is_sum(inner))}, {_ROUNDED[node.function]}"
        fixed = [part for part in node.parts if isinstance(part, Number)]
        if len(node.parts) == 2 and len(fixed) == 1:
            other = next(part for part in node.parts if part is not fixed[0])
            bound = "at most" if node.function == "min" else "at least"
            return f"{self.value(other)}, but {bound} {fixed[0].value}"
        end = "lowest" if node.function == "min" else "highest"
        end = end.replace("est", "er") if len(node.parts) == 2 else end
        return f"the {end} of {listing(self.value(part, True) for part in node.parts)}"

    def _gathered(self, function: str, node: Expression, nested: bool) -> str:
        plain = replace(self, quantifier="")
        if function == "count" and isinstance(node, Operation) and node.operator in _COMPARISONS:
            left, right = node.parts
            if isinstance(left, Dice) or self._is_many(left):
                things = "entries" if self._input(left) else "dice"
                such = self._compared(node.operator, right)
                words = f"the number of {things} in {plain.value(left, True)} that are {such}"
                return f"({words})" if nested else words
        many = any(isinstance(each, Dice) or self._is_many(each) for each in node.walk())
        if function == "count" and self.is_condition(node):
            things = "entries" if many else "characters"
            return f"the number of {things} for which {plain.condition(node)}"
        word = {"min": "lowest", "max": "highest", "sum": "total", "count": "number"}.get(
            function, function
        )
        if isinstance(node, Dice) and not nested:
            return f"the {word} of {plain.value(node)}"
        if self._is_many(node) and not self._input(node) and word in ("highest", "lowest"):
            return f"the {word} die in {plain.value(node)}"
        return f"the {word} {'of ' * many}{plain.value(node, True)}"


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
