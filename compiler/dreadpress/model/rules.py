"""A game's rules: tracks, charts, formulas and rolls."""

from collections.abc import Mapping
from dataclasses import field
from fractions import Fraction
from typing import Literal

from dreadpress.diagnostics import Span
from dreadpress.immutable import immutable
from dreadpress.language.bands import Band
from dreadpress.language.expressions import Expression
from dreadpress.language.prose import Prose
from dreadpress.model.effects import Effects
from dreadpress.model.items import Item
from dreadpress.model.writing import Wording

Amount = int | Fraction


@immutable(eq=False)
class Track:
    id: str
    name: str
    span: Span
    start: int
    limits: Band
    held_by: Literal["character", "party", "gm"] = "character"
    text: Prose = ()
    is_condition: bool = False
    # Whether its writer gave `start`. Otherwise that is only what rolls and odds assume.
    start_is_given: bool = False
    # The stat of a character or a foe that fills it, if that has another name.
    source: str = ""


@immutable(eq=False)
class ChartRow:
    span: Span
    band: Band
    value: Expression
    summary: str


@immutable(eq=False)
class Chart:
    """A lookup. Its values may use the number looked up, under the name `of`."""

    id: str
    name: str
    span: Span
    of: str
    entries: tuple[ChartRow, ...]
    text: Prose
    ruling: Prose
    in_packets: bool
    whole: bool


@immutable(eq=False)
class Formula:
    id: str
    name: str
    span: Span
    takes: tuple[str, ...]
    body: Expression
    text: Prose
    summary: Prose
    ruling: Prose
    in_packets: bool


@immutable
class Unrolled:
    """Dice that are given as an input."""

    text: str
    dice: Expression = field(compare=False, repr=False)

    def __str__(self) -> str:
        return self.text


@immutable(eq=False)
class Input:
    """Something that a roll asks. A flag is 0 or 1; one of `options` is its place in the list."""

    id: str
    name: str
    span: Span
    type: Literal["flag", "number", "option", "list", "dice"]
    values: range
    options: tuple[str, ...]
    default: Amount | tuple[Amount, ...] | Unrolled
    needs: Expression | None
    text: Prose
    # The stat of a foe that fills it, and what that stat says for each of `options`.
    source: str = ""
    matching: tuple[str, ...] = ()
    on_site: bool = True


@immutable(eq=False)
class NamedValue:
    """With `keeps_faces`, it is a pool whose dice are read one by one."""

    name: str
    value: Expression
    keeps_faces: bool


@immutable(eq=False)
class Outcome:
    """It applies if `condition` holds, whatever the result; otherwise, if `band` holds that."""

    id: str
    name: str
    span: Span
    band: Band | None
    condition: Expression | None
    fails: bool
    text: Prose
    summary: Prose
    effects: Effects


@immutable
class Written:
    """A value as a writer or a user gave it."""

    text: str
    span: Span | None = None


@immutable(eq=False)
class Example:
    span: Span
    text: Prose
    settings: Mapping[str, Written]
    dice: tuple[int, ...]
    choices: tuple[str, ...]
    outcome: Written | None
    result: Written | None
    tracks: Mapping[str, Written]


@immutable(eq=False, kw_only=True)
class Roll(Item):
    available: Expression | None
    in_packets: bool
    summary: Prose
    inputs: Mapping[str, Input]
    before: Effects
    values: tuple[NamedValue, ...]
    result: Expression | None
    outcomes: tuple[Outcome, ...]
    after: Effects
    ruling: Prose
    examples: tuple[Example, ...]
    # The settings that each line of the printed odds assumes.
    compared: tuple[Mapping[str, Written], ...]
    whole: bool

    @property
    def effects(self) -> Effects:
        return (*self.before, *(e for each in self.outcomes for e in each.effects), *self.after)


@immutable(eq=False)
class Ending:
    """A state of play with a name: an ending, or a milestone on the way to one."""

    id: str
    name: str
    span: Span
    when: Expression
    text: Prose
    summary: Prose


@immutable(eq=False, kw_only=True)
class Guide(Item):
    """Rules and advice that are prose."""

    ruling: Prose
    safety: bool
    in_packets: bool
    on_run_sheet: bool


@immutable(eq=False)
class Game:
    pack: str
    span: Span
    characters: range
    players: range
    has_gm: bool
    endings: tuple[Ending, ...]
    out: Ending | None
    wording: Wording
    # The courses that a madness can run, each with the words by which `lasts` shows it.
    courses: Mapping[str, tuple[str, ...]]

    @property
    def endings_and_out(self) -> tuple[Ending, ...]:
        return (*self.endings, self.out) if self.out else self.endings
