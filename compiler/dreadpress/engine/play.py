"""Makes rolls, draws on tables and carries out effects, and keeps a record of it all."""

import math
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from dataclasses import replace

from dreadpress import limits
from dreadpress.diagnostics import AlreadyReported, Refusal
from dreadpress.engine import events
from dreadpress.engine.arithmetic import Pool, single
from dreadpress.engine.chance import Chance
from dreadpress.engine.decks import Decks
from dreadpress.engine.evaluator import Evaluator, Named, Names, NotKnown
from dreadpress.engine.inputs import check_inputs, starting_names
from dreadpress.engine.named_dice import named_values, steps_of
from dreadpress.engine.results import expand
from dreadpress.engine.sheet import Sheet
from dreadpress.immutable import immutable
from dreadpress.labels import Labels, labels_for
from dreadpress.language.agreement import ONE, agreed, as_a_list, marked, with_singulars
from dreadpress.language.expressions import Expression
from dreadpress.language.prose import (
    ONCE,
    Count,
    DiceTag,
    DrawTag,
    Prose,
    SeeTag,
    Styled,
    Tag,
    flatten,
    tags,
    without_secrets,
)
from dreadpress.model.effects import (
    Branch,
    Change,
    Choice,
    Draw,
    Effects,
    FollowUp,
    Note,
    Option,
)
from dreadpress.model.library import Library
from dreadpress.model.links import acts, see_words
from dreadpress.model.rules import Amount, Outcome, Roll, Unrolled
from dreadpress.model.tables import Again, Row, Table

Chooser = Callable[[Choice, tuple[Option, ...], Evaluator], Option | None]


def leave_open(choice: Choice, options: tuple[Option, ...], evaluator: Evaluator) -> None:
    """The chooser that makes no choice."""


@immutable
class _Asked:
    """How a table is to be rolled, if not in its usual way."""

    again: Again | None = None
    dice: Expression | None = None
    column: int | None = None
    # Whether a cell is given after its heading.
    headed: bool = False


_AS_USUAL = _Asked()


class Play:
    def __init__(
        self,
        library: Library,
        sheet: Sheet,
        chance: Chance,
        chooser: Chooser = leave_open,
        decks: Decks | None = None,
        labels: Labels | None = None,
    ) -> None:
        self.decks = decks or Decks()
        self.labels = labels or labels_for()
        self.library = library
        self.sheet = sheet
        self.chance = chance
        self.chooser = chooser
        self.record: list[tuple[int, events.Event]] = []
        self._depth = 0
        self._draws = 0
        self._quoting = 0
        self._whispering = False
        # The last result of each table, for `<same>`.
        self._last: dict[str, str] = {}

    def evaluator(self, names: Names) -> Evaluator:
        return Evaluator(self.library, self.sheet, self.chance, names)

    def throw(self, dice: Expression, names: Names) -> Amount:
        total = self.evaluator(names).amount(dice)
        self._log()
        return total

    def roll(self, roll: Roll, given: Names, named: Outcome | None = None) -> events.Rolled:
        """Make a roll. If its outcome is `named`, the dice that would decide it are not rolled."""
        names = self.prepare(roll, given)
        self.read_dice(roll, names, skip_dice=named is not None)
        rolled = self.decide(roll, names, named)
        with self._incidentally():
            self.carry_out(roll.after, names)
        return rolled

    def inputs_for(self, follow_up: FollowUp, names: Names) -> Names:
        evaluator = self.evaluator(names)
        return {name: evaluator.value(to) for name, to in follow_up.inputs.items()}

    def prepare(self, roll: Roll, given: Names) -> dict[str, Named]:
        """Do all that comes before a roll's dice, and give the names that it starts with."""
        names = starting_names(roll, given)
        check_inputs(roll, self.evaluator(names))
        self.carry_out(roll.before, names)
        return names

    def decide(self, roll: Roll, names: Names, named: Outcome | None = None) -> events.Rolled:
        """Find the outcome of the dice that have been read, and carry it out."""
        result = _result_in(names)
        outcome = named or self.outcome_of(roll, names)
        if outcome is None and roll.outcomes:
            if not roll.whole:
                raise AlreadyReported
            message = f"{roll.title} has no outcome for a result of {result}"
            raise Refusal("gap", message, "Widen a `when` to cover it.", roll.span)
        with self._incidentally():
            text = self.say(outcome.text if outcome else (), names)
            self._log(rolled := events.Rolled(roll, result, outcome, text))
            self.carry_out(outcome.effects if outcome else (), names)
        return rolled

    def read_dice(
        self, roll: Roll, names: dict[str, Named], skip_dice: bool = False
    ) -> Amount | None:
        """Work out the roll's named values into `names`, and give its result."""
        evaluator = self.evaluator(names)
        if not skip_dice:
            names.update(named_values(roll, evaluator))
        for step in steps_of(roll) if skip_dice else ():
            nodes = expand(self.library, step.value)
            if step.name not in names and not any(node.has_dice for node in nodes):
                with suppress(NotKnown):
                    names[step.name] = evaluator.value(step.value)
        return _result_in(names)

    def outcome_of(self, roll: Roll, names: Names) -> Outcome | None:
        evaluator = self.evaluator(names)
        for outcome in roll.outcomes:
            if outcome.condition and evaluator.holds(outcome.condition):
                return outcome
        if (result := _result_in(names)) is None:
            return None
        whole = math.floor(result)
        return next((each for each in roll.outcomes if each.band and whole in each.band), None)

    def carry_out(self, effects: Effects, names: Names) -> None:
        if not effects:
            return
        evaluator = self.evaluator(names)
        for effect in effects:
            self.chance.purpose = effect
            try:
                match effect:
                    case Change():
                        self._change(effect, evaluator)
                    case Branch():
                        met = evaluator.holds(effect.condition)
                        self.carry_out(effect.then if met else effect.otherwise, names)
                    case Choice():
                        self._offer(effect, evaluator)
                    case Note():
                        self._log(events.Noted(effect, self.say(effect.text, names)))
                    case Draw(at=Expression() as at):
                        result = math.floor(evaluator.amount(at))
                        self._log(effect)
                        self.read_at(self.library.item(effect.table, Table), result)
                    case Draw():
                        self._log(effect)
                        if self.chance.narrates or acts(self.library, effect.table):
                            self.draw(self.library.item(effect.table, Table))
                    case FollowUp():
                        given = self.inputs_for(effect, names)
                        with self._deeper():
                            self.roll(self.library.item(effect.roll, Roll), given)
            except Refusal as refusal:
                raise refusal.at(effect.span) from None

    def _change(self, effect: Change, evaluator: Evaluator) -> None:
        amount = evaluator.amount(effect.amount)
        slot = self.sheet.slot(effect.track, effect.seat)
        before = self.sheet.value(slot)
        after = self.sheet.change(slot, effect.operator, amount)
        lasts = self.say(effect.lasts, evaluator.names, opens=False)
        self._log(events.Changed(effect, slot, amount, before, after, lasts))

    def _offer(self, choice: Choice, evaluator: Evaluator) -> None:
        options = tuple(each for each in choice.options if evaluator.holds(each.offered_if))
        if options:
            chosen = self.chooser(choice, options, evaluator) if options[1:] else options[0]
            self._log(events.Offered(choice, options, chosen))
            self.carry_out(chosen.effects if chosen else (), evaluator.names)

    def draw(self, table: Table) -> list[events.Read]:
        """Roll on a table, and give the rows that it comes to."""
        return self._result(table, _AS_USUAL, {})

    def read_at(self, table: Table, result: int) -> list[events.Read]:
        """Read a table at a value that is already known."""
        if not (rows := table.rows_at(result)):
            hint = "Keep the value within the rows, with `min(...)` or `max(...)`."
            raise Refusal("gap", f"{table.title} has no row for {result}", hint)
        if not (self.chance.narrates or acts(self.library, table.id)):
            return []
        with self._deeper():
            self._log(events.Landed(table, result, rows))
            reads = [read for row in rows for read in self._read(table, row)]
        words = [read.text for read in reads if read.text]
        self._last[table.id] = as_a_list(words, self.library.labels(table.id))
        return reads

    def _result(
        self, table: Table, asked: _Asked, taken: dict[int | None, list[Row]]
    ) -> list[events.Read]:
        """One result. It takes a roll for each column, if the table says so."""
        rolls = [asked]
        if table.roll_each and asked.column is None:
            rolls = [replace(asked, column=n, headed=True) for n in range(len(table.columns))]
        reads = [
            read
            for each in rolls
            for read in self._draw(table, each, taken.setdefault(each.column, []))
        ]
        if self.chance.narrates:
            words = [read.text for read in reads if read.text]
            say = self.library.labels(table.id)
            self._last[table.id] = say.series(words) if rolls[1:] else as_a_list(words, say)
        return reads

    def _draw(self, table: Table, asked: _Asked, taken: list[Row]) -> list[events.Read]:
        again, dice, dealt = asked.again, asked.dice or table.dice, set[Row]()
        if table.deck:
            # Secrets are dealt from a deck of their own, so that they change no odds of players'.
            pile = (asked.column if table.roll_each else None, self._whispering)
            dealt = self.decks.dealt(table, pile, again, taken)

        def land(chance: Chance) -> tuple[tuple[Row, ...], bool]:
            result = math.floor(Evaluator(self.library, self.sheet, chance).amount(dice))
            rows = table.rows_at(result)
            if not dealt.isdisjoint(rows):
                chance.take_throws()  # a card that is out is not worth telling of
                return rows, False
            stands = again is None or (again.allows(result, rows) and not set(rows) & set(taken))
            if chance.narrates:
                self._log(events.Landed(table, result, rows if stands else ()))
            return rows, stands

        with self._deeper():
            rows, _ = self.chance.until(land, lambda landing: landing[1])
            dealt.update(rows)
            if again and again.distinct:
                taken += rows
            return [read for row in rows for read in self._read(table, row, asked)]

    def _read(self, table: Table, row: Row, asked: _Asked = _AS_USUAL) -> list[events.Read]:
        opens, labels = not self._quoting, self.library.labels(table.id)
        if asked.column is None or not row.cells:
            text = labels.headed(row.name, self.say(row.text, {}, opens, labels))
        else:
            text = self.say(row.cells[asked.column], {}, opens and not asked.headed, labels)
            text = (
                labels.headed(table.columns[asked.column], text) if asked.headed and text else text
            )
        for key, detail in row.details.items():
            stop = "." if text[-1:].isalnum() else ""
            name, value = labels(f"rules.detail.{key}"), self.say(detail, {}, False, labels)
            text += f"{stop} {labels('rules.named', name=name, value=value)}"
        read = events.Read(table, row, text.strip(), self._whisper(row.secret), self._quoting > 0)
        self._log(read)
        with self._incidentally():
            self.carry_out(row.effects, {})
        reads = [read]
        if row.again:
            taken: list[Row] = []
            # Other dice may give only this row, so it rolls again on the table's own.
            onward = replace(asked, again=row.again, dice=None)
            for _ in range(self._count(row.again.times)):
                reads += self._draw(table, onward, taken)
        return reads

    def _count(self, count: Count) -> int:
        return math.floor(self.evaluator({}).amount(count.dice)) if count.dice else count.most

    def _whisper(self, secret: Prose) -> str:
        """A secret's words. Rolling them changes no track and leaves nothing in the record."""
        if not (secret and self.chance.narrates):
            return ""
        with self._aside():
            words = [self.say(secret, {})]
            words += [event.secret for _, event in self.record if isinstance(event, events.Read)]
        return " ".join(filter(None, words))

    @contextmanager
    def _aside(self) -> Iterator[None]:
        self._log()
        before = self.sheet, self.record, self._last, self._whispering
        self.sheet, self.record, self._last = self.sheet.copy(), [], dict(self._last)
        self._whispering = True
        with self._incidentally():
            yield
        self._log()
        self.sheet, self.record, self._last, self._whispering = before

    def say(
        self, prose: Prose, names: Names, opens: bool = True, labels: Labels | None = None
    ) -> str:
        """The words of a passage, with its tags rolled. `opens` is whether it opens a sentence.

        `labels` are those of its own pack, if that may not be the one that is played.
        """
        return self._say(prose, names, opens, labels or self.labels) if prose else ""

    def _say(self, prose: Prose, names: Names, opens: bool, labels: Labels) -> str:
        def fill(tag: Tag) -> str:
            if isinstance(tag, DiceTag):
                with self._incidentally():
                    total = self.evaluator(names).amount(tag.dice) + 0
                return f"1{ONE}" if total == 1 else str(total)
            if isinstance(tag, SeeTag) and not tag.recalls:
                return see_words(self.library, tag)
            table = self.library.item(tag.target, Table)
            self._quoting += 1
            words = self._drawn(table, tag) if isinstance(tag, DrawTag) else self._recalled(table)
            self._quoting -= 1
            return marked(words, labels.is_english and self.library.labels(table.id).is_english)

        if self.chance.narrates:
            text = with_singulars(flatten(prose, fill, labels), labels.singulars)
            # A draw with nothing around it is a sentence only if it ends as one.
            is_phrase = _is_only_a_draw(prose) and not text.endswith((".", "!", "?"))
            return agreed(text, opens and not is_phrase)
        for tag in tags(without_secrets(prose)):
            if isinstance(tag, DrawTag) and acts(self.library, tag.target):
                fill(tag)
        return ""

    def _drawn(self, table: Table, tag: DrawTag) -> str:
        asked = _Asked(
            Again(tag.span, tag.count, (), distinct=True) if tag.different else None,
            tag.using.dice if tag.using else None,
            table.column(tag.column) if tag.column else None,
        )
        taken: dict[int | None, list[Row]] = {}
        results = []
        for _ in range(self._count(tag.count)):
            self._result(table, asked, taken)
            results.append(self._last.get(table.id, ""))
        say = self.library.labels(table.id)
        return as_a_list([*filter(None, results)], say) if results else say("script.no_results")

    def _recalled(self, table: Table) -> str:
        """A table that is rolled by itself may have nothing to recall. It then gets only words."""
        if table.id not in self._last:
            with self._aside():
                self.draw(table)
                words = self._last[table.id]
            self._last[table.id] = words
        return self._last[table.id]

    def _log(self, event: events.Event | None = None) -> None:
        for thrown in self.chance.take_throws():
            self.record.append((self._depth, thrown))
        if event:
            self.record.append((self._depth, event))

    @contextmanager
    def _incidentally(self) -> Iterator[None]:
        before, self.chance.incidental = self.chance.incidental, True
        yield
        self.chance.incidental = before

    @contextmanager
    def _deeper(self) -> Iterator[None]:
        self._log()
        self._draws += 1
        self._depth += 1
        if self._depth > limits.DRAW_DEPTH or self._draws > limits.DRAWS:
            raise Refusal(
                "too-large",
                f"one result took more than {limits.DRAWS:,} draws, or draws more than "
                f"{limits.DRAW_DEPTH} deep, which is the limit",
                "Make the rows that draw again rarer.",
            )
        yield
        self._log()
        self._depth -= 1


def _result_in(names: Names) -> Amount | None:
    result = names.get("result")
    if result is None or type(result) is int:
        return result
    return None if isinstance(result, (Pool, Unrolled)) else single(result) + 0


def _is_only_a_draw(prose: Prose) -> bool:
    match prose:
        case (Styled(children=(DrawTag() as draw,)),):
            return draw.count == ONCE
    return False
