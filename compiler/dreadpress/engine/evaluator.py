"""Evaluates an expression. Each is compiled once into closures, since odds work it many times."""

import math
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import lru_cache, partial

from dreadpress import limits
from dreadpress.diagnostics import AlreadyReported, Refusal
from dreadpress.engine.arithmetic import (
    BINARY_OPERATORS,
    GATHERERS,
    OPERATORS,
    Pool,
    Value,
    apply,
    single,
)
from dreadpress.engine.chance import ByPlace, Chance, Interest, Throw
from dreadpress.engine.pool_statistics import statistic
from dreadpress.engine.sheet import Sheet
from dreadpress.immutable import immutable
from dreadpress.language.expressions import (
    COMPARISONS,
    Call,
    ChartLookup,
    Dice,
    Die,
    Expression,
    FormulaCall,
    Keep,
    Name,
    Number,
    Operation,
    TrackValue,
)
from dreadpress.language.pool_uses import THESE_DICE, PoolUse, inline_use, spread_over
from dreadpress.model.library import Library, linked
from dreadpress.model.rules import Amount, Chart, Unrolled

Named = Value | Pool | Unrolled
Names = Mapping[str, Named]


class NotKnown(Refusal):
    """A value comes from dice that were not rolled."""

    def __init__(self, name: str) -> None:
        message = f"this needs to know `{name}`, and the dice were not rolled"
        super().__init__("wrong-setting", message, f"Give it with `--set {name}=NUMBER`.")


class _Effort:
    steps = 0


@dataclass(slots=True)
class Evaluator:
    library: Library
    sheet: Sheet
    chance: Chance
    names: Names = field(default_factory=dict)
    seat: int = 0
    effort: _Effort = field(default_factory=_Effort)
    # How far inside formulas and charts the sum in hand stands.
    depth: int = 0

    def amount(self, node: Expression) -> Amount:
        if not isinstance(value := self.value(node), tuple):
            return value
        try:
            return single(value)
        except Refusal as refusal:
            raise refusal.at(node.span) from None

    def holds(self, node: Expression | None) -> bool:
        """Whether a condition is met. No condition always is."""
        return node is None or bool(self.amount(node))

    def value(self, node: Expression) -> Value:
        try:
            self.spend(node)
            return _compiled(node)(self)
        except Refusal as refusal:
            raise refusal.at(node.span) from None

    def pool(self, node: Dice, name: str, uses: Sequence[PoolUse]) -> Pool:
        """Throw dice whose faces will be kept under `name`, and read only in these ways."""
        throw = self.throw(node)
        return Pool(self.chance.faces(throw, partial(self._interest, name, uses, throw)))

    def throw(self, node: Dice) -> Throw:
        count, die = max(0, math.floor(self.amount(node.parts[0]))), node.die
        if count > limits.DICE:
            message = f"this rolls {count:,} dice at once, and the limit is {limits.DICE}"
            raise Refusal("too-large", message, "Cap the pool: `(min(10, ...))d6`.", node.span)
        if node.size:
            sides = math.floor(self.amount(node.size))
            if sides > limits.SIDES:
                message = f"this die has {sides:,} sides, and the limit is {limits.SIDES:,}"
                raise Refusal("too-large", message, "Cap it: `d(min(100, ...))`.", node.span)
            count, die = (count, Die(sides)) if sides > 0 else (0, Die(1))
        return Throw(count, die, node.keep)

    def _interest(
        self, name: str, uses: Sequence[PoolUse], throw: Throw, faces: tuple[int, ...]
    ) -> Interest:
        """What these uses make of each face, found by working them on one die of each."""
        beside = (each for use in uses for each in use.beside)
        if any(self._is_several(each) for each in beside):
            return "order" if throw.keep else self._by_place(name, uses, throw.count, faces)
        trial = self.changed(self.chance, {**self.names, name: Pool(faces)}, self.seat)
        found = set()
        for use in uses:
            if use.each is None:
                return "faces"
            try:
                values = _compiled_by_face(use.each)(trial)
            except Refusal:  # it needs what is not rolled yet, or fails on some face
                return "faces"
            if isinstance(values, tuple):
                found.add(statistic(use.function, values))
        return tuple(sorted(found))

    def _by_place(
        self, name: str, uses: Sequence[PoolUse], count: int, faces: tuple[int, ...]
    ) -> Interest:
        """The same for each place in the pool, from hands whose dice all show one face."""
        hands = ({**self.names, name: Pool((face,) * count)} for face in faces)
        trials = [self.changed(self.chance, names, self.seat) for names in hands]
        found = []
        for use in uses:
            if use.each is None:
                return "order"
            try:
                values = [_compiled_by_face(use.each)(trial) for trial in trials]
            except Refusal:
                return "order"
            if lists := [each for each in values if isinstance(each, tuple)]:
                if len(lists[0]) != count:
                    return "order"
                found.append([statistic(use.function, each) for each in zip(*lists, strict=True)])
        return ByPlace(tuple(zip(*found, strict=True))) if found else ()

    def _is_several(self, node: Expression) -> bool:
        if isinstance(node, Name):
            value = self.names.get(node.name)
            entries = value.faces if isinstance(value, Pool) else value
            return isinstance(entries, tuple) and len(entries) > 1
        return isinstance(node, Dice) and not node.is_one_die

    def changed(self, chance: Chance, names: Names, seat: int) -> "Evaluator":
        effort = self.effort if chance is self.chance else _Effort()
        return Evaluator(self.library, self.sheet, chance, names, seat, effort, self.depth)

    def spend(self, node: Expression) -> None:
        self.effort.steps += node.steps
        if self.effort.steps > limits.STEPS or self.depth > 2 * limits.NESTING:
            message = (
                f"this takes more than {limits.STEPS:,} steps or goes more than "
                f"{2 * limits.NESTING} deep, which is the limit"
            )
            raise Refusal("too-large", message, "Use fewer formulas inside one another.")

    def enter(self, body: Expression, names: Names, depth: int) -> Value:
        """Work a formula's or a chart's own sum, called from this deep in another."""
        inside = self.changed(self.chance, names, self.seat)
        inside.depth += depth
        return inside.value(body)


_Work = Callable[[Evaluator], Value]


@immutable
class _Place:
    """Where a node stands: how deep, and in which gathering, where a pool is each of its dice."""

    depth: int = 1
    gathering: tuple[str, Expression] | None = None


@lru_cache(maxsize=8192)
def _compiled(node: Expression) -> _Work:
    return _compile(node, _Place())


@lru_cache(maxsize=1024)
def _compiled_by_face(node: Expression) -> _Work:
    return _compile(node, _Place(gathering=("sum", node)))


def _compile(node: Expression, place: _Place) -> _Work:
    match node:
        case Number(value=value):
            return lambda _: value
        case Name():
            return _name(node, by_face=place.gathering is not None)
        case Dice() if place.gathering:
            uses = [inline_use(*place.gathering, node)]
            return lambda at: at.pool(node, THESE_DICE, uses).faces
        case Dice():
            return lambda at: at.chance.total(at.throw(node))
        case TrackValue():
            return _track(node)
    work = _combination(node, replace(place, depth=place.depth + 1))
    if not node.has_dice or place.gathering:
        return work
    key = node if node.stands_alone else None
    return lambda at: at.chance.settle(lambda by: work(at.changed(by, at.names, at.seat)), key)


def _located(node: Expression, work: _Work) -> _Work:
    def located(at: Evaluator) -> Value:
        try:
            return work(at)
        except Refusal as refusal:
            raise refusal.at(node.span) from None

    return located


def _name(node: Name, by_face: bool) -> _Work:
    name = node.name

    def named(at: Evaluator) -> Value:
        value = at.names.get(name)
        if type(value) is int:
            return value
        if isinstance(value, Pool):
            return value.faces if by_face else sum(value.faces)
        if isinstance(value, Unrolled):
            return at.value(value.dice)
        if value is not None:
            return value
        if name == "characters":
            return at.sheet.characters
        raise NotKnown(name).at(node.span)

    return named


def _combination(node: Expression, inside: _Place) -> _Work:
    if isinstance(node, Call) and node.gathers:
        return _located(node, _gathering(node.function, node.parts[0], inside))
    if isinstance(node, Operation) and node.operator == "in":
        sought, among = _compile(node.parts[0], inside), _entries("in", node.parts[1], inside)
        return _located(node, lambda at: _among(sought(at), among(at)))
    parts, depth = [_compile(part, inside) for part in node.parts], inside.depth - 1
    match node:
        case Operation(operator="if" | "and" | "or"):
            return _located(node, _lazy(node.operator, parts))
        case Operation() if node.operator in COMPARISONS:
            return _located(node, _comparison(node, *parts))
        case Operation(operator=name) | Call(function=name) if len(parts) == 2:
            return _binary(node, BINARY_OPERATORS[name], *parts)
        case Operation(operator=name) | Call(function=name):
            function = OPERATORS[name]
            return _located(node, lambda at: apply(function, [part(at) for part in parts]))
        case ChartLookup():
            return _located(node, partial(_chart, node, parts, depth))
        case FormulaCall():
            return _located(node, partial(_formula, node, parts, depth))
    return _unreadable


def _unreadable(_: Evaluator) -> Value:
    raise AlreadyReported


def _track(node: TrackValue) -> _Work:
    def read(at: Evaluator) -> Value:
        sheet = at.sheet
        try:
            sheet.reads.add(slot := sheet.slot(node.track, node.seat, at.seat))
        except Refusal as refusal:
            raise refusal.at(node.span) from None
        return sheet.value(slot)

    return read


def _binary(node: Expression, function: Callable[..., Amount], left: _Work, right: _Work) -> _Work:
    """Most of what odds work out, so whole numbers take the shortest way."""
    most = limits.NUMBER

    def binary(at: Evaluator) -> Value:
        try:
            first, second = left(at), right(at)
            if type(first) is not tuple and type(second) is not tuple:
                value = function(first, second)
                if type(value) is int and -most <= value <= most:
                    return value
            return apply(function, (first, second))
        except Refusal as refusal:
            raise refusal.at(node.span) from None

    return binary


def _among(sought: Value, among: tuple[Amount, ...]) -> Value:
    return apply(lambda value: value in among, [sought])


def _formula(node: FormulaCall, parts: list[_Work], depth: int, at: Evaluator) -> Value:
    values = [part(at) for part in parts]
    formula = linked(at.library.formulas, node.formula)
    if not parts and formula.body.has_dice and formula.body.stands_alone:
        # Its odds never change, so a survey need not enter it again.
        return at.chance.settle(
            lambda by: at.changed(by, {}, at.seat).enter(formula.body, {}, depth), formula
        )
    return at.enter(formula.body, dict(zip(formula.takes, values, strict=True)), depth)


def _chart(node: ChartLookup, parts: list[_Work], depth: int, at: Evaluator) -> Value:
    look_up = partial(_look_up, at, linked(at.library.charts, node.chart), depth)
    return apply(look_up, [part(at) for part in parts])


def _look_up(at: Evaluator, chart: Chart, depth: int, number: Amount) -> Amount:
    whole = math.floor(number)
    for entry in chart.entries:
        if whole in entry.band:
            return single(at.enter(entry.value, {chart.of: whole}, depth))
    if not chart.whole:
        raise AlreadyReported
    message = f"the chart {chart.name} has no entry for {whole}"
    raise Refusal("gap", message, "Add one, or leave an end open: `21+`, `0 or less`.")


def _lazy(operator: str, parts: list[_Work]) -> _Work:
    """What is not needed is not worked out, and its dice are not rolled."""
    head, *rest = parts

    def lazy(at: Evaluator) -> Value:
        first = head(at)
        if not isinstance(first, tuple):
            if operator == "if":
                return rest[0 if first else 1](at)
            if operator == ("or" if first else "and"):
                return bool(first)
        return apply(OPERATORS[operator], [first, *[part(at) for part in rest]])

    return lazy


def _comparison(node: Operation, left: _Work, right: _Work) -> _Work:
    test = OPERATORS[node.operator]

    def compare(at: Evaluator) -> Value:
        first, second = left(at), right(at)
        if not isinstance(second, tuple):
            if isinstance(first, tuple):
                return tuple([test(each, second) for each in first])
            return test(first, second)
        if isinstance(first, tuple):
            first = _lone_die(at, node.parts[0], first)
            second = _lone_die(at, node.parts[1], second)
        return apply(test, [first, second])

    return compare


def _lone_die(at: Evaluator, node: Expression, value: tuple[Amount, ...]) -> Value:
    """One die against a pool is the number to beat."""
    named = at.names.get(node.name) if isinstance(node, Name) else None
    is_dice = isinstance(node, Dice) or isinstance(named, Pool)
    return value[0] if is_dice and len(value) == 1 else value


def _gathering(function: str, node: Expression, place: _Place) -> _Work:
    if isinstance(node, Dice) and not node.keep and function in ("highest", "lowest"):
        # The same as keeping one die, which is how it is shown.
        keep = Keep("highest" if function == "highest" else "lowest", 1)
        return lambda at: at.chance.total(replace(at.throw(node), keep=keep))
    gather, entries = GATHERERS[function], _entries(function, node, place)
    return lambda at: gather(entries(at))


def _entries(
    function: str, node: Expression, place: _Place
) -> Callable[[Evaluator], tuple[Amount, ...]]:
    """The value for each die or list entry that is named; failing those, for each character."""
    work = _compile(node, replace(place, gathering=(function, node)))
    leaves = list(spread_over(node))
    has_pool = any(isinstance(each, Dice) for each in leaves)
    names = [each.name for each in leaves if isinstance(each, Name)]

    def entries(at: Evaluator) -> tuple[Amount, ...]:
        if has_pool or any(isinstance(at.names.get(name), (tuple, Pool)) for name in names):
            value = work(at)
            return value if isinstance(value, tuple) else (value,)
        values = []
        for seat in range(at.sheet.characters):
            at.spend(node)
            values.append(single(work(at.changed(at.chance, at.names, seat))))
        return tuple(values)

    return entries
