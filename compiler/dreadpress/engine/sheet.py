"""The state of play: the value of every track, for every character."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field

from dreadpress.diagnostics import Refusal
from dreadpress.language.expressions import SEATS
from dreadpress.model.library import linked
from dreadpress.model.rules import Amount, Track

# A track's id and whose it is. Shared tracks are all in seat 0.
Slot = tuple[str, int]


@dataclass(slots=True)
class Sheet:
    tracks: Mapping[str, Track]
    characters: int = 1
    values: dict[Slot, Amount] = field(default_factory=dict)
    # Every slot that a sum has read, on this sheet or on a copy of it.
    reads: set[Slot] = field(default_factory=set)

    def copy(self) -> "Sheet":
        return Sheet(self.tracks, self.characters, self.values.copy(), self.reads)

    def after(self, changes: Iterable[tuple[Slot, str, Amount]]) -> "Sheet":
        changed = self.copy()
        for slot, operator, amount in changes:
            changed.change(slot, operator, amount)
        return changed

    def slot(self, track: str, seat: int, seen_from: int = 0) -> Slot:
        if linked(self.tracks, track).held_by != "character":
            return track, 0
        if seat >= self.characters:
            raise Refusal(
                "no-such-character",
                f"this needs the `{SEATS[seat]}` character, but only {self.characters} can be here",
                f"Raise `characters`, or first make sure that `characters > {seat}`.",
            )
        return track, (seat + seen_from) % self.characters

    def value(self, slot: Slot) -> Amount:
        value = self.values.get(slot)
        return self.tracks[slot[0]].start if value is None else value

    def change(self, slot: Slot, operator: str, amount: Amount) -> Amount:
        """Make a change, as far as the track's limits allow, and give the new value."""
        if operator != "=":
            amount = self.value(slot) + (amount if operator == "+=" else -amount)
        bounds = self.tracks[slot[0]].limits
        if bounds.low is not None and amount < bounds.low:
            amount = bounds.low
        elif bounds.high is not None and amount > bounds.high:
            amount = bounds.high
        self.values[slot] = amount = amount.numerator if amount.denominator == 1 else amount
        return amount
