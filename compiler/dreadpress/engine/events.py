"""What happened in one roll, in order. Events at a greater depth belong to the one before."""

from dreadpress.engine.chance import Thrown
from dreadpress.engine.sheet import Slot
from dreadpress.immutable import immutable
from dreadpress.model.effects import Change, Choice, Draw, Note, Option
from dreadpress.model.rules import Amount, Outcome, Roll
from dreadpress.model.tables import Row, Table


@immutable
class Rolled:
    roll: Roll
    result: Amount | None
    outcome: Outcome | None
    text: str


@immutable
class Landed:
    """With no rows, the result was ignored and the dice were rolled again."""

    table: Table
    result: int
    rows: tuple[Row, ...]


@immutable
class Read:
    """A row's words, once everything in it has been rolled."""

    table: Table
    row: Row
    text: str
    secret: str
    # Whether the words went into the text of what drew them.
    quoted: bool


@immutable
class Changed:
    effect: Change
    slot: Slot
    amount: Amount
    before: Amount
    after: Amount
    lasts: str


@immutable
class Noted:
    effect: Note
    text: str


@immutable
class Offered:
    """A choice. If nothing was `chosen`, it is left to make."""

    choice: Choice
    options: tuple[Option, ...]
    chosen: Option | None


Event = Thrown | Rolled | Draw | Landed | Read | Changed | Noted | Offered
