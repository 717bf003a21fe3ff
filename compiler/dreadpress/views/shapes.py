"""What documents and data packs are made from.

Only the classes named `Gm...` have a field that can hold a secret, and the player edition is
built without them.
"""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field, replace
from fractions import Fraction

from dreadpress.diagnostics import Span
from dreadpress.views import Json


@dataclass(frozen=True, slots=True)
class TextNode:
    """`target` is a `see` or `draw`'s id, or else the `detail` of its style."""

    type: str
    text: str = ""
    children: tuple["TextNode", ...] = ()
    target: str = ""
    dice: Json = None
    # Works out the odds of `dice`. Empty if they read a track, have no top, or are past a limit.
    chances: Callable[[], Mapping[int, Fraction]] = field(default=dict, compare=False, repr=False)
    span: Span | None = field(default=None, compare=False)
    picture: "PictureView | None" = None
    # What a `draw` asks for beyond one plain roll, or a `see` beyond its target, as in a data pack.
    asks: Mapping[str, Json] | None = field(default=None, hash=False)


@dataclass(frozen=True, slots=True)
class Text:
    plain: str = ""
    nodes: tuple[TextNode, ...] = ()

    def __bool__(self) -> bool:
        return bool(self.nodes)

    @property
    def target(self) -> str:
        """What it leads to, if it is nothing but a link."""
        return "".join(piece.target for block in self.nodes for piece in block.children)


@dataclass(frozen=True)
class PictureView:
    name: str
    media_type: str
    alt: str
    pixels: tuple[int, int] | None
    read: Callable[[], bytes] = field(compare=False, repr=False)

    @property
    def path(self) -> str:
        return f"images/{self.name}"


@dataclass(frozen=True)
class Labelled:
    key: str
    label: str
    lines: tuple[Text, ...]
    type: str = "text"
    # For a flag or an option, what each line says. For a part, its anchor.
    values: tuple[object, ...] = ()

    @property
    def plain(self) -> str:
        return "; ".join(each.plain for each in self.lines)


@dataclass(frozen=True, kw_only=True)
class ItemView:
    id: str
    kind: str
    title: str
    text: Text
    aliases: tuple[str, ...]
    for_players: bool
    warnings: tuple[str, ...]
    # How many of the warnings, from the first, are not merely inherited from what it uses.
    own_warnings: int
    # All that it leads to, nearest first; and of those, all that it can have rolled.
    uses: tuple[str, ...]
    plays: tuple[str, ...]
    # The items that it names itself.
    mentions: tuple[str, ...]
    # The tracks and conditions that rolling it can read or change, each with a seat.
    touches: tuple[tuple[str, int], ...]
    # The scenario that it is written in, and printed with.
    home: str
    span: Span = field(compare=False)
    pictures: tuple[PictureView, ...] = ()

    @property
    def pack(self) -> str:
        return self.id.partition("/")[0]

    @property
    def stem(self) -> str:
        return self.id.partition("/")[2]

    @property
    def print_only(self) -> bool:
        return self.kind in ("aid", "packet")

    @property
    def stands_apart(self) -> bool:
        """Whether it is never a part of a pack's book, nor of a packet's back matter."""
        return self.print_only or self.kind == "scenario" or bool(self.home)

    @property
    def is_term(self) -> bool:
        return self.kind in ("condition", "term")

    @property
    def hand_overs(self) -> list["EntryView"]:
        return []


@dataclass(frozen=True)
class AgainView:
    """If the number of rolls is `dice`, then `times` is the most that they can give."""

    times: int
    ignoring: tuple[tuple[int, int | None], ...]
    distinct: bool
    words: str
    dice: Json = None


@dataclass(frozen=True, kw_only=True)
class RowView:
    id: str
    min: int
    max: int | None
    # The ends of each of its ranges. There are several in a row such as `1,3,5`.
    ranges: tuple[tuple[int, int | None], ...]
    label: str
    probability: Fraction
    name: str
    text: Text
    # In a table with columns. `text` then holds them all, each after its heading.
    cells: tuple[Text, ...]
    details: tuple[Labelled, ...]
    effects: Text
    effect_trees: list[Json]
    again: AgainView | None
    warnings: tuple[str, ...]
    span: Span = field(compare=False)


@dataclass(frozen=True, kw_only=True)
class GmRowView(RowView):
    secret: Text


@dataclass(frozen=True, kw_only=True)
class TableView(ItemView):
    dice: str
    dice_tree: Json
    # What the odds assume, if the dice read a track.
    assumes: str
    overlap: bool
    acts: bool
    columns: tuple[str, ...]
    roll_each: bool
    deck: bool
    rows: tuple[RowView, ...]
    # Works out each result of the dice, its chance, and the places of the rows that it gives.
    landings: Callable[[], list[tuple[int, Fraction, tuple[int, ...]]]] = field(compare=False)

    @property
    def placed(self) -> list[tuple[RowView, int, int | None]]:
        """Each unbroken range, with its row."""
        found = [(row, low, high) for row in self.rows for low, high in row.ranges]
        return sorted(found, key=lambda each: each[1]) if found[len(self.rows) :] else found

    def by_range(self) -> list[RowView]:
        """The rows, for a format in which each has one range. One that has more is repeated."""
        landings = self.landings() if any(row.ranges[1:] for row in self.rows) else []

        def part(row: RowView, low: int, high: int | None) -> RowView:
            chances = (p for n, p, _ in landings if low <= n and (high is None or n <= high))
            chance = sum(chances, Fraction(0))
            return replace(row, min=low, max=high, ranges=((low, high),), probability=chance)

        return [part(row, low, high) if row.ranges[1:] else row for row, low, high in self.placed]

    @property
    def even(self) -> bool:
        return len({row.probability for row in self.rows}) == 1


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
    steps: int
    notes: tuple[str, ...]
    ways_in: tuple[str, ...]
    needs: tuple[str, ...]
    # A place's key.
    key: str = ""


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
