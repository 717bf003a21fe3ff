"""The tree of a dice expression or a sum. Nodes compare by identity and know where they stand."""

from collections.abc import Iterator
from dataclasses import field
from fractions import Fraction
from functools import cached_property
from itertools import product
from typing import Literal

from dreadpress.diagnostics import Span
from dreadpress.immutable import immutable

# Functions that reduce a pool, a list or all the characters to one value.
GATHERING = frozenset({"highest", "lowest", "count", "sum", "any", "all", "min", "max"})
ROUNDING = frozenset({"floor", "ceil", "round", "abs"})
COMPARISONS = frozenset({"==", "!=", "<", "<=", ">", ">="})
# Whose track is meant: the one who rolls, then the others in seat order.
SEATS = ("", "other", "third", "fourth", "fifth", "sixth", "seventh", "eighth")
# How many characters there are taken to be where no game says.
USUAL_PARTY = 4


@immutable(eq=False)
class Expression:
    span: Span = field(repr=False)
    parts: tuple["Expression", ...]

    def walk(self) -> Iterator["Expression"]:
        yield self
        for part in self.parts:
            yield from part.walk()

    def names(self) -> list[str]:
        return [node.name for node in self.walk() if isinstance(node, Name)]

    @cached_property
    def has_dice(self) -> bool:
        return isinstance(self, Dice | DiceInput) or any(part.has_dice for part in self.parts)

    @cached_property
    def steps(self) -> int:
        return 1 + sum(part.steps for part in self.parts) if self.parts else 0

    @cached_property
    def stands_alone(self) -> bool:
        """Whether it means the same whatever the tracks and inputs are."""
        return not isinstance(self, Name | TrackValue | FormulaCall) and all(
            part.stands_alone for part in self.parts
        )


@immutable(eq=False)
class Number(Expression):
    value: int | Fraction | bool


@immutable(eq=False)
class Name(Expression):
    """An input or a named value. Before linking, a track is a name too."""

    name: str


@immutable(eq=False)
class DiceInput(Name):
    """An input that is itself dice, which are rolled here."""


@immutable(eq=False)
class TrackValue(Expression):
    track: str
    seat: int = 0


@immutable
class Die:
    """`digits` is 2 for d66 and 3 for d666: that many dice, read as the digits of a number."""

    sides: int
    digits: int = 1
    explodes_on: tuple[int, ...] = ()
    # A Fate die has three sides, which show -1, 0 and 1.
    fate: bool = False

    def faces(self) -> list[int]:
        """What it can show, in order, before any explosion."""
        if self.fate:
            return [-1, 0, 1]
        every = product(range(1, self.sides + 1), repeat=self.digits)
        return [int("".join(map(str, digits))) for digits in every]

    def once(self, span: Span) -> "Dice":
        return Dice(span, (Number(span, (), 1),), self)

    def __str__(self) -> str:
        if self.fate:
            return "dF"
        # d66 is taken by tens and units, so a die of 66 sides is written d066.
        name = ("d0" if self.sides in (66, 666) else "d") + str(self.sides) * self.digits
        if self.explodes_on in ((), (self.sides,)):
            return f"{name}!" if self.explodes_on else name
        return f"{name} exploding on {' or '.join(map(str, self.explodes_on))}"


@immutable
class Keep:
    """Which dice of a pool count. With `dropping`, `count` is how many do not."""

    end: Literal["highest", "lowest"]
    count: int
    dropping: bool = False

    def kept(self, rolled: int) -> int:
        return max(0, rolled - self.count) if self.dropping else min(rolled, self.count)

    def __str__(self) -> str:
        if self.dropping:
            return f"drop {'lowest' if self.end == 'highest' else 'highest'} {self.count}"
        return f"keep {self.end} {self.count}"


@immutable(eq=False)
class Dice(Expression):
    """Its first part is the number of dice. A second is their sides, in place of `die`'s."""

    die: Die
    keep: Keep | None = None

    @property
    def is_one_die(self) -> bool:
        count, keeps_one = (
            self.parts[0],
            self.keep and not self.keep.dropping and self.keep.count == 1,
        )
        return bool(keeps_one) or (isinstance(count, Number) and count.value == 1)

    @property
    def size(self) -> Expression | None:
        return self.parts[1] if len(self.parts) > 1 else None


@immutable(eq=False)
class Operation(Expression):
    """An operator and its parts. The parts of `if` are the condition, then, and otherwise."""

    operator: str


@immutable(eq=False)
class Call(Expression):
    """A built-in function. Before linking, a chart or formula is a call too."""

    function: str

    @property
    def gathers(self) -> bool:
        return self.function in GATHERING and len(self.parts) == 1


@immutable(eq=False)
class ChartLookup(Expression):
    chart: str


@immutable(eq=False)
class FormulaCall(Expression):
    formula: str


@immutable(eq=False)
class Unreadable(Expression):
    """Stands in for an expression that has been reported."""
