"""How sums read a pool of dice. Odds need not tell apart two hands that no use does."""

from collections.abc import Iterator
from dataclasses import replace

from dreadpress.immutable import immutable
from dreadpress.language.expressions import (
    Call,
    ChartLookup,
    Dice,
    Expression,
    FormulaCall,
    Name,
    Operation,
    TrackValue,
)

# The name of a pool that is written where it is used. No writer can type it.
THESE_DICE = "these dice"


@immutable
class PoolUse:
    """`function` gathers what `each` makes of each die. With no `each`, any face may matter."""

    function: str
    each: Expression | None
    # What is worked entry by entry with the pool, if it turns out to be a pool or a list too.
    beside: tuple[Expression, ...] = ()


def _is_in(node: Expression) -> bool:
    return isinstance(node, Operation) and node.operator == "in"


def _gathers(node: Expression) -> bool:
    return isinstance(node, Call) and node.gathers


def spread_over(node: Expression) -> Iterator[Name | Dice]:
    """The names and dice that a gathering of this sum takes entry by entry."""
    if isinstance(node, Name | Dice):
        yield node
    elif not _gathers(node):
        for part in node.parts[: 1 if _is_in(node) else None]:
            yield from spread_over(part)


def uses_of(name: str, node: Expression, later: bool, by_face: bool = False) -> Iterator[PoolUse]:
    """Each way that a sum reads a named pool. If it is worked `later`, tracks may have moved."""
    if isinstance(node, Name) and node.name == name and not by_face:
        yield PoolUse("sum", node)
    parts = [(part, by_face and not isinstance(node, Dice)) for part in node.parts]
    if _gathers(node) or _is_in(node):
        parts[-1] = (node.parts[-1], True)
        if any(_is_named(each, name) for each in spread_over(node.parts[-1])):
            yield _gathered(name, node, later)
    # A gathering may run over the characters, each of whom has their own tracks.
    later = later or _gathers(node) or _is_in(node)
    for part, is_by_face in parts:
        yield from uses_of(name, part, later, is_by_face)


def _gathered(name: str, node: Expression, later: bool) -> PoolUse:
    if isinstance(node, Call):
        return _use(node.function, node.parts[0], name, later)
    # `6 in pool` is `any(6 == pool)`, so long as what is sought is one plain number.
    sought, among = node.parts
    is_plain = not any(spread_over(sought))
    if is_plain:
        return _use("any", Operation(node.span, node.parts, "=="), name, later)
    return replace(_use("any", among, name, later), each=None)


def inline_use(function: str, gathered: Expression, dice: Dice) -> PoolUse:
    """How a gathering reads dice that are written inside it."""

    def renamed(node: Expression) -> Expression:
        if node is dice:
            return Name(node.span, (), THESE_DICE)
        return replace(node, parts=tuple(map(renamed, node.parts)))

    use = _use(function, renamed(gathered), THESE_DICE, later=False)
    return replace(use, each=None) if function == "in" else use


def _is_named(node: Expression, name: str) -> bool:
    return isinstance(node, Name) and node.name == name


def _use(function: str, each: Expression, name: str, later: bool) -> PoolUse:
    leaves = list(spread_over(each))
    beside = tuple(leaf for leaf in leaves if not _is_named(leaf, name))
    reads_whole_pool = each.names().count(name) > len(leaves) - len(beside)
    # A formula or a chart may roll dice, or gather what it is given.
    unsure = (FormulaCall, ChartLookup, *([TrackValue] if later else []))
    if reads_whole_pool or each.has_dice or any(isinstance(n, unsure) for n in each.walk()):
        return PoolUse(function, None, beside)
    return PoolUse(function, each, beside)
