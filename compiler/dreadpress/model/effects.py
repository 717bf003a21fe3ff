"""What a row or an outcome does."""

from collections.abc import Iterator, Mapping
from typing import Literal

from dreadpress.diagnostics import Span
from dreadpress.immutable import immutable
from dreadpress.language.expressions import Expression
from dreadpress.language.prose import Prose


@immutable(eq=False)
class Change:
    """A track changes. A condition is a track too: gaining it sets it to 1."""

    span: Span
    track: str
    seat: int
    operator: Literal["+=", "-=", "="]
    amount: Expression
    lasts: Prose = ()


@immutable(eq=False)
class Draw:
    """With `at`, the table is read at that value, and its own dice are not rolled."""

    span: Span
    table: str
    at: Expression | None = None


@immutable(eq=False)
class FollowUp:
    """Another roll is made at once."""

    span: Span
    roll: str
    inputs: Mapping[str, Expression]


@immutable(eq=False)
class Note:
    """Something that happens in the story. It is printed and counted, but changes nothing."""

    span: Span
    text: Prose


@immutable(eq=False)
class Branch:
    span: Span
    condition: Expression
    then: "Effects"
    otherwise: "Effects" = ()


@immutable(eq=False)
class Option:
    id: str
    name: str
    text: Prose
    offered_if: Expression | None
    effects: "Effects"
    is_usual: bool


@immutable(eq=False)
class Choice:
    span: Span
    by: Literal["player", "gm"]
    options: tuple[Option, ...]


Effect = Change | Draw | FollowUp | Note | Branch | Choice
Effects = tuple[Effect, ...]


def every_effect(effects: Effects) -> Iterator[Effect]:
    """The effects, and all those inside their branches and options."""
    for effect in effects:
        yield effect
        if isinstance(effect, Branch):
            yield from every_effect(effect.then + effect.otherwise)
        elif isinstance(effect, Choice):
            for option in effect.options:
                yield from every_effect(option.effects)


def every_expression(effects: Effects) -> list[Expression]:
    return [each for effect in every_effect(effects) for each in expressions_of(effect)]


def expressions_of(effect: Effect) -> list[Expression]:
    """The sums that this effect itself works out."""
    match effect:
        case Change():
            return [effect.amount]
        case Draw(at=Expression() as at):
            return [at]
        case FollowUp():
            return list(effect.inputs.values())
        case Branch():
            return [effect.condition]
        case Choice():
            return [option.offered_if for option in effect.options if option.offered_if]
    return []
