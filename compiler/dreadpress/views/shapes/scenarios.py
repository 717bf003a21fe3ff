"""The views of a scenario or a horror, and of its parts."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from fractions import Fraction

from dreadpress.diagnostics import Span
from dreadpress.views.shapes.common import ItemView, Labelled, PictureView, Text


@dataclass(frozen=True, kw_only=True)
class EntryView:
    """`anchor` counts only the entries of its own edition, so it gives nothing away."""

    anchor: str
    name: str
    text: Text
    details: tuple[Labelled, ...]
    picture: PictureView | None
    span: Span = field(compare=False)
    # A place's key. Players have only one that its writer gave it, since a count would tell.
    key: str = ""
    # Whether it is a flag that is set.
    is_set: bool = False

    def lines(self, key: str) -> tuple[Text, ...]:
        return next((each.lines for each in self.details if each.key == key), ())

    def number(self, key: str) -> str:
        """The number in this field, if there is one."""
        return "".join(d.lines[0].plain for d in self.details if (d.key, d.type) == (key, "number"))


@dataclass(frozen=True)
class PlaceView:
    anchor: str
    key: str
    name: str
    starts: bool = False


@dataclass(frozen=True)
class ExitView:
    """`written` is false for the way back, of an exit that is written on the other place."""

    start: PlaceView
    to: PlaceView
    text: Text
    hidden: bool
    one_way: bool
    needs: tuple[Text, ...]
    written: bool


@dataclass(frozen=True)
class PinView:
    place: PlaceView
    across: float
    down: float


@dataclass(frozen=True, kw_only=True)
class GmEntryView(EntryView):
    id: str
    for_players: bool
    secret: Text
    hidden_details: tuple[Labelled, ...]
    # For a handout, the copy that players are given. Its anchor is the name of its files.
    hand_over: EntryView | None
    exits: tuple[ExitView, ...]
    pins: tuple[PinView, ...]
    # The chance of passing the roll that a scene or a clue takes, if that is known.
    passes: Fraction | None


@dataclass(frozen=True)
class SectionView:
    anchor: str
    key: str
    heading: str
    listed: bool
    # How entries with no fields are read: as `text`, a `number`, a `link` and so on.
    type: str
    on_run_sheet: bool
    for_players: bool
    entries: tuple[EntryView, ...]
    span: Span = field(compare=False)
    # 1, or more inside the writer's own sections.
    level: int
    # Who gave it its meaning: `common`, `game` or `writer`.
    source: str

    @property
    def is_figure(self) -> bool:
        """Whether it is nothing but a number or two."""
        entry = self.entries[0]
        if (
            self.listed
            or self.source == "writer"
            or self.level > 1
            or entry.name
            or (isinstance(entry, GmEntryView) and (entry.secret or entry.hidden_details))
        ):
            return False
        types = {each.type for each in entry.details} | ({self.type} if entry.text else set())
        return types <= {"number", "dice"}


@dataclass(frozen=True, kw_only=True)
class ScenarioView(ItemView):
    game: str
    system: str
    players: tuple[int, ...]
    authors: tuple[str, ...]
    artists: tuple[str, ...]
    cover: PictureView | None
    cover_layout: str
    sections: tuple[SectionView, ...]

    @property
    def played_with(self) -> str:
        return self.game or self.system

    def entries(self, key: str) -> tuple[EntryView, ...]:
        """Those of one of the common parts."""
        return next((s.entries for s in self.sections if (s.key, s.source) == (key, "common")), ())

    @property
    def findings(self) -> list[SectionView]:
        """The lists that the GM ticks off."""
        return [each for each in self.sections if each.key in ("clues", "revelations")]

    @property
    def hand_overs(self) -> list[EntryView]:
        handouts = (each for each in self.entries("handouts") if isinstance(each, GmEntryView))
        return [each.hand_over for each in handouts if each.hand_over]


@dataclass(frozen=True, kw_only=True)
class PrivateSheetView(ScenarioView):
    """What one player has of the scenario that is its `home`. It `shows` these items too."""

    shows: tuple[str, ...]
    # Its handouts as they are given to the others, with no secrets.
    copies: tuple[EntryView, ...]


@dataclass(frozen=True)
class GmSheetView:
    """What is on a private sheet, for the GM: the anchors of parts, and the ids of items."""

    name: str
    shown: tuple[str, ...]
    with_secrets: tuple[str, ...]


@dataclass(frozen=True)
class PointView:
    """A scene, place, clue or revelation on the map. It names others by their anchors."""

    anchor: str
    kind: str
    name: str
    notes: tuple[str, ...]
    ways_in: tuple[str, ...]
    needs: tuple[str, ...]


@dataclass(frozen=True)
class GoalView:
    """A revelation or an ending. The two differ if it hangs on a roll of unknown chance."""

    anchor: str
    name: str
    ends: bool
    least: Fraction
    most: Fraction


@dataclass(frozen=True)
class OddsGrid:
    heading: str
    columns: tuple[str, ...]
    lines: tuple[tuple[str, tuple[Fraction, ...]], ...]
    assumes: Text


@dataclass(frozen=True, kw_only=True)
class GmScenarioView(ScenarioView):
    points: tuple[PointView, ...]
    odds: OddsGrid | None
    # The chance of each revelation and ending. None if they are past working out.
    goals: tuple[GoalView, ...] | None
    sheets: tuple[GmSheetView, ...]


def scenarios_among(items: Iterable[ItemView]) -> list[ScenarioView]:
    """Without the horrors and the private sheets, which have the same shape."""
    return [each for each in items if isinstance(each, ScenarioView) and each.kind == "scenario"]
