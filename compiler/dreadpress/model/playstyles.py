"""A playstyle fixes the mix of rolls and every choice, which makes a game a Markov chain."""

from collections.abc import Mapping
from dataclasses import replace
from fractions import Fraction

from dreadpress.diagnostics import Span
from dreadpress.immutable import immutable
from dreadpress.language.expressions import Expression
from dreadpress.model.effects import Effects, FollowUp
from dreadpress.model.items import Item
from dreadpress.model.rules import Ending, Input, Written


@immutable(eq=False)
class Move:
    roll: FollowUp
    weight: int
    when: Expression | None


@immutable(eq=False)
class Preference:
    span: Span
    option: str
    when: Expression


@immutable(eq=False)
class Target:
    """What the writer means to be true: a chance, or the expected number of rolls."""

    span: Span
    of: str
    written: str
    low: Fraction | None
    high: Fraction | None


@immutable(eq=False, kw_only=True)
class Playstyle(Item):
    characters: int
    inputs: Mapping[str, Input]
    # Inputs and tracks that do not begin at their defaults.
    start: Mapping[str, Written]
    moves: tuple[Move, ...]
    preferences: tuple[Preference, ...]
    between: Effects
    endings: tuple[Ending, ...]
    milestones: tuple[Ending, ...]
    horizon: int | None
    watched: tuple[str, ...]
    targets: tuple[Target, ...]
    whole: bool

    @property
    def effects(self) -> Effects:
        return (*(move.roll for move in self.moves), *self.between)

    def varied(self, settings: Mapping[str, Written]) -> "Playstyle":
        """The same playstyle from another start. The writer's targets are not about that one."""
        if not settings:
            return self
        changed = {name.lower().replace("-", "_"): value for name, value in settings.items()}
        return replace(self, start={**self.start, **changed}, targets=())
