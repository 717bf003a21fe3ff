"""Where dice come from: a seed or a hand. `survey` is the third source, which tries them all."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Hashable, Sequence
from dataclasses import field
from random import Random
from typing import Literal, TypeVar

from dreadpress import limits
from dreadpress.diagnostics import Refusal
from dreadpress.diagnostics.phrases import counted, listing
from dreadpress.immutable import immutable
from dreadpress.language.expressions import Die, Keep
from dreadpress.model.effects import Effect
from dreadpress.model.rules import Amount, NamedValue

H = TypeVar("H", bound=Hashable)
# `sum`, `max` or `min` over a pool, and the number that each face of its die puts in.
Statistic = tuple[str, tuple[Amount, ...]]


@immutable
class ByPlace:
    """Statistics to which each die puts in its own numbers, as it is set against another list."""

    places: tuple[tuple[Statistic, ...], ...]


# All that is wanted of a pool: some statistics, or which faces came up, or their order as well.
Interest = tuple[Statistic, ...] | ByPlace | Literal["faces", "order"]
# Says what is wanted, given the faces that the die has.
Asking = Callable[[tuple[int, ...]], Interest]


@immutable
class Throw:
    """A handful of like dice."""

    count: int
    die: Die
    keep: Keep | None = None

    def __str__(self) -> str:
        return f"{'' if self.count == 1 else self.count}{self.die} {self.keep or ''}".rstrip()

    def kept(self, values: Sequence[int]) -> tuple[int, ...]:
        if self.keep is None:
            return tuple(values)
        ordered = sorted(values, reverse=self.keep.end == "highest")
        return tuple(ordered[: self.keep.kept(self.count)])


@immutable
class Thrown:
    """`faces` is every face in the order rolled, explosions and digits included."""

    throw: Throw
    faces: tuple[int, ...]
    kept: tuple[int, ...]
    # Whether dice were being rolled by hand, and these were not among them.
    supplied: bool
    purpose: NamedValue | Effect | None = field(default=None, compare=False)


class Chance(ABC):
    # Whether the words of a result are wanted, or only what it does.
    narrates = True
    # Set while the dice asked for decide no outcome and no row of the thing being rolled.
    incidental = False
    # What the dice are being asked for.
    purpose: NamedValue | Effect | None = None

    @abstractmethod
    def faces(self, throw: Throw, asking: Asking | None = None) -> tuple[int, ...]:
        """The values of the dice that count, or any that are the same to whoever is `asking`."""

    def total(self, throw: Throw) -> int:
        return sum(self.faces(throw))

    def settle(self, work: Callable[["Chance"], H], key: Hashable = None) -> H:
        """Do work that changes nothing, and of which only the answer matters.

        Work with the same `key` always has the same odds.
        """
        return work(self)

    def until(self, work: Callable[["Chance"], H], accept: Callable[[H], bool]) -> H:
        """Repeat the work until its answer is accepted."""
        for _ in range(limits.REROLLS):
            if accept(answer := work(self)):
                return answer
        raise Refusal(
            "too-large",
            f"{limits.REROLLS:,} rolls, which is the limit, gave only results that are ignored",
            "Ignore fewer results.",
        )

    def take_throws(self) -> list[Thrown]:
        """The dice thrown since this was last asked."""
        return []


class Dealer(Chance):
    """Dice that come one face at a time: those rolled by hand first, then `random`'s.

    If there are dice rolled by hand, `random` supplies only incidental ones after them.
    """

    def __init__(
        self, by_hand: Sequence[int] = (), random: Random | None = None, narrates: bool = True
    ) -> None:
        self._by_hand = list(reversed(by_hand))
        self._given = bool(by_hand)
        self._random = random
        self.narrates = narrates
        self._throws: list[Thrown] = []
        self.dealt: list[int] = []

    def faces(self, throw: Throw, asking: Asking | None = None) -> tuple[int, ...]:
        start, supplied = len(self.dealt), self._given and not self._by_hand
        kept = throw.kept([self._value(throw.die) for _ in range(throw.count)])
        if throw.count:
            faces = tuple(self.dealt[start:])
            self._throws.append(Thrown(throw, faces, kept, supplied, self.purpose))
        return kept

    def take_throws(self) -> list[Thrown]:
        throws, self._throws = self._throws, []
        return throws

    def finish(self) -> None:
        """Refuse dice left over, since they show that the roll was misunderstood."""
        if self._by_hand:
            raise Refusal(
                "wrong-dice",
                f"the roll took only {counted(len(self.dealt), 'die', 'dice')}, which leaves "
                f"{listing(reversed(self._by_hand))} over",
                "Give one face for each die, in the order in which they are rolled.",
            )

    def _value(self, die: Die) -> int:
        if die.fate:
            return self._fate()
        if die.digits > 1:
            if self._by_hand and len(str(self._by_hand[-1])) == die.digits:
                self._by_hand += map(int, reversed(str(self._by_hand.pop())))
            return int("".join(str(self._face(die.sides)) for _ in range(die.digits)))
        total = face = self._face(die.sides)
        while face in die.explodes_on:
            total += (face := self._face(die.sides))
        return total

    def _fate(self) -> int:
        if self._by_hand:
            if (face := self._by_hand.pop()) not in (-1, 0, 1):
                message = f"die number {len(self.dealt) + 1} is a dF, which has no {face}"
                raise Refusal("wrong-dice", message, "Give -1, 0 or 1 for each Fate die.")
        else:
            face = self._unseen("dF").randint(-1, 1)
        self.dealt.append(face)
        return face

    def _unseen(self, die: str) -> Random:
        """The source of a die that was not rolled by hand, if it may have one."""
        if self._random and (self.incidental or not self._given):
            return self._random
        message = f"after {counted(len(self.dealt), 'die', 'dice')}, the roll needs a {die}"
        raise Refusal("wrong-dice", message, f"Roll a {die} and add its face to the list.")

    def _face(self, sides: int) -> int:
        if self._by_hand:
            face = self._by_hand.pop()
            if face == 0 and sides in (10, 100, 1000):  # such dice show their top face as 0
                face = sides
            if not 1 <= face <= sides:
                message = f"die number {len(self.dealt) + 1} is a d{sides}, which has no {face}"
                raise Refusal("wrong-dice", message, "Give each die's own face, not the total.")
        else:
            face = self._unseen(f"d{sides}").randint(1, sides)
        self.dealt.append(face)
        return face
