"""What a game asks of its scenarios or its horrors, beyond their shape."""

from collections.abc import Mapping
from typing import Literal

from dreadpress.diagnostics import Severity, Span
from dreadpress.immutable import immutable
from dreadpress.language.expressions import Expression
from dreadpress.model.rules import Written


@immutable
class Meaning:
    """What a name in a requirement stands for. `many` makes it a list.

    `field`    a field of the entry in hand
    `option`   one of the words that a field may hold
    `section`  a section's value, or its entries
    `within`   a field of a section's entries
    `linked`   a section of the horror that a section names, or the `rows` of its table
    """

    kind: Literal["field", "option", "section", "within", "linked", "this", "place"]
    section: str = ""
    key: str = ""
    many: bool = False


@immutable(eq=False)
class Requirement:
    each: str
    must: Expression | None
    no_numbers_for: tuple[str, ...]
    meanings: Mapping[str, Meaning]
    message: str
    hint: str
    severity: Severity


@immutable(eq=False)
class OddsRequest:
    """A table of one ending's chance, under a playstyle that is set from the sections."""

    span: Span
    heading: str
    playstyle: str
    ending: Written
    settings: Mapping[str, Expression]
    meanings: Mapping[str, Meaning]
    lines: tuple[str, tuple[Written, ...]]
    columns: tuple[str, tuple[Written, ...]]


@immutable(eq=False)
class EntrySum:
    """An amount that is worked out for each entry of a section."""

    section: str
    amount: Expression
    meanings: Mapping[str, Meaning]


@immutable(eq=False)
class Currency:
    """Something that players earn in some parts of a scenario, and pay to reach others."""

    name: str
    earned: tuple[EntrySum, ...]
    paid: tuple[EntrySum, ...]
    hint: str


@immutable(eq=False)
class Form:
    requirements: tuple[Requirement, ...]
    currencies: tuple[Currency, ...]
    odds: OddsRequest | None
    # Each section and field that holds a stat. A section that is itself one has no field.
    stats: tuple[tuple[str, str], ...]
