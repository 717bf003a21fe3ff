"""The views of a game's rules: plain English for people, and trees for programs."""

from dataclasses import dataclass, field
from fractions import Fraction

from dreadpress.diagnostics import Span
from dreadpress.language.ids import stem_of
from dreadpress.views import Json
from dreadpress.views.shapes.common import ItemView, Text


@dataclass(frozen=True)
class TrackView:
    id: str
    name: str
    start: int
    min: int | None
    max: int | None
    held_by: str
    is_condition: bool
    extent: str
    text: Text
    span: Span = field(compare=False)
    source: str

    @property
    def key(self) -> str:
        return stem_of(self.id)

    @property
    def boxes(self) -> range:
        """The values to tick. A track that is long, open-ended or signed is written instead."""
        if self.max is None or not 0 < self.max <= 12 or (self.min or 0) < 0:
            return range(0)
        return range(max(1, self.min or 0), self.max + 1)


@dataclass(frozen=True)
class EndingView:
    id: str
    name: str
    when: str
    tree: Json
    text: Text
    summary: Text


@dataclass(frozen=True)
class LookupView:
    """A chart, which has `rows`, or a formula, which has `words`."""

    id: str
    name: str
    takes: tuple[str, ...]
    rows: tuple[tuple[str, str], ...]
    words: str
    tree: dict[str, Json]
    text: Text
    summary: Text
    ruling: Text
    in_packets: bool


@dataclass(frozen=True)
class RulesView:
    characters: tuple[int, int]
    has_gm: bool
    tracks: tuple[TrackView, ...]
    out: EndingView | None
    endings: tuple[EndingView, ...]
    charts: tuple[LookupView, ...]
    formulas: tuple[LookupView, ...]

    @property
    def ids(self) -> list[str]:
        return [each.id for each in self.tracks] + [each.id for each in self.charts + self.formulas]


@dataclass(frozen=True, kw_only=True)
class GuideView(ItemView):
    ruling: Text
    safety: bool
    in_packets: bool
    on_run_sheet: bool


@dataclass(frozen=True)
class InputView:
    id: str
    name: str
    # What it takes: as print notes it, which may be not at all, and in every case.
    takes: str
    range_words: str
    text: Text
    needs: str

    @property
    def is_noted(self) -> bool:
        """Whether there is more to say of it than the sums that use it say."""
        return bool(self.text or self.needs or self.takes)


@dataclass(frozen=True)
class OutcomeView:
    name: str
    when: str
    condition: str
    text: Text
    effects: Text
    summary: Text


@dataclass(frozen=True)
class OddsTable:
    """A column for each case: its settings at the top, and then a line of chances for each name."""

    # Only those that differ between the cases, so there may be none.
    settings: tuple[tuple[str, tuple[str, ...]], ...]
    lines: tuple[tuple[str, tuple[Fraction, ...]], ...]
    # How many of the lines, from the first, are outcomes that add up to 1.
    outcomes: int
    assumes: str
    exact: bool

    @property
    def cases(self) -> list[str]:
        """Each column's settings in one phrase."""
        columns = range(len(self.lines[0][1]))
        return [", ".join(f"{name} {each[n]}" for name, each in self.settings) for n in columns]


@dataclass(frozen=True, kw_only=True)
class RollView(ItemView):
    available: str
    in_packets: bool
    summary: Text
    inputs: tuple[InputView, ...]
    before: Text
    steps: tuple[tuple[str, str], ...]
    outcomes: tuple[OutcomeView, ...]
    after: Text
    ruling: Text
    examples: tuple[tuple[Text, str], ...]
    odds: OddsTable | None
    tree: dict[str, Json]
    vectors: list[Json]


@dataclass(frozen=True)
class Figure:
    id: str
    name: str
    value: Fraction


@dataclass(frozen=True)
class Curve:
    """A value after 0, 1, 2... rolls."""

    name: str
    values: tuple[float, ...]


@dataclass(frozen=True, kw_only=True)
class PlaystyleView(ItemView):
    assumptions: tuple[Text, ...]
    endings: tuple[Figure, ...]
    milestones: tuple[Figure, ...]
    expected_rolls: Fraction
    ended: tuple[Curve, ...]
    averages: tuple[Curve, ...]
    exact: bool
