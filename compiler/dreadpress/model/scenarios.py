"""Scenarios and horrors: documents whose sections are ours, their game's or their writer's."""

from collections.abc import Iterator, Mapping
from fractions import Fraction
from typing import Literal

from dreadpress.diagnostics import Span
from dreadpress.immutable import immutable
from dreadpress.language.ids import owner_of
from dreadpress.language.prose import Picture, Prose, SeeTag, tags
from dreadpress.model.items import Audience, Item

Fact = int | Fraction | bool | str


@immutable(eq=False)
class Detail:
    """A labelled field of an entry. `lines` are for reading, and `facts` are the same for sums."""

    key: str
    label: str
    audience: Audience
    span: Span
    lines: tuple[Prose, ...]
    facts: tuple[Fact, ...]
    type: str
    # Whether it is the GM's even when its entry is shown or handed over.
    hidden: bool

    @property
    def links(self) -> list[SeeTag]:
        return [tag for line in self.lines for tag in tags(line) if isinstance(tag, SeeTag)]


@immutable
class Exit:
    """A way from one place to another, and back unless it is `one_way`."""

    to: SeeTag
    text: Prose
    hidden: bool
    one_way: bool
    needs: tuple[SeeTag, ...]


@immutable
class Pin:
    """Where a place is on a map, in percent from the top left."""

    place: SeeTag
    across: float
    down: float


@immutable(eq=False)
class Entry:
    """A character, a scene, a clue; or, with only `text`, a section's prose."""

    id: str
    span: Span
    audience: Audience
    name: str
    text: Prose
    details: Mapping[str, Detail]
    secret: Prose = ()
    warnings: tuple[str, ...] = ()
    fact: Fact = ""
    picture: Picture | None = None
    is_handout: bool = False
    # A handout that does not say whose it is, and so is the GM's until it is given.
    awaits_giving: bool = False
    # A place's key, if its writer gave it one, and the exits that are written on it.
    key: str = ""
    exits: tuple[Exit, ...] = ()
    pins: tuple[Pin, ...] = ()


@immutable(eq=False)
class Section:
    id: str
    key: str
    heading: str
    span: Span
    entries: tuple[Entry, ...]
    # The id of the writer's section that it is inside.
    parent: str = ""
    listed: bool = False
    on_run_sheet: bool = False
    # How an entry with no fields is read.
    type: str = ""
    # Who gave it its meaning: we, its game, or the scenario's writer.
    source: Literal["common", "game", "writer"] = "common"

    @property
    def audience(self) -> Audience:
        return "players" if any(entry.audience == "players" for entry in self.entries) else "gm"


@immutable
class PrivateSheet:
    """What one player alone is given: parts of the scenario, and items that any player may see."""

    name: str
    span: Span
    shown: tuple[SeeTag, ...]
    with_secrets: tuple[SeeTag, ...]

    @property
    def items(self) -> list[SeeTag]:
        return [each for each in self.shown if each.target == owner_of(each.target)]

    def holds(self, *parts: str) -> bool:
        return any(each.target in parts for each in (*self.shown, *self.with_secrets))

    def tells_secrets_of(self, *parts: str) -> bool:
        return any(each.target in parts for each in self.with_secrets)


@immutable(eq=False, kw_only=True)
class Scenario(Item):
    """Its `text` is the pitch. It is for players if any part of it is."""

    # Empty if it has none. It may then name a `system`, which is only words.
    game: str
    system: str
    players: range
    cover: Picture | None
    cover_layout: str
    authors: tuple[str, ...]
    artists: tuple[str, ...]
    warnings: tuple[str, ...]
    pitch_audience: Audience
    sections: Mapping[str, Section]
    # False if part of it could not be read, so that rule checks would only say so again.
    whole: bool
    private_sheets: tuple[PrivateSheet, ...] = ()

    @property
    def places(self) -> tuple[Entry, ...]:
        return self.part("locations")

    def part(self, key: str) -> tuple[Entry, ...]:
        """The entries of a section, if it has that."""
        return self.sections[key].entries if key in self.sections else ()

    def entries(self) -> Iterator[Entry]:
        for section in self.sections.values():
            yield from section.entries
