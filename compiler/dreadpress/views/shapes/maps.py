"""What a composer hands to the art of maps."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Room:
    """The room for one sheet, and the least size of its type, in ems of the text beside it."""

    width: float
    height: float
    least_type: float


@dataclass(frozen=True)
class ClueLine:
    """`reveals` has the letters of revelations."""

    anchor: str
    name: str
    reveals: str
    note: str
    takes_a_roll: bool


@dataclass(frozen=True)
class MapBox:
    """A scene or a place with the clues in it, or a revelation. `mark` is how others cite it."""

    anchor: str
    kind: str
    mark: str
    title: str
    note: str = ""
    clues: tuple[ClueLine, ...] = ()
    is_start_or_end: bool = False


@dataclass(frozen=True)
class MapWay:
    """From one box to another, by their anchors."""

    start: str
    end: str
    by_clue: bool
