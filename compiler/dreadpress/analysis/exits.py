"""The ways out of each place, with the way back of every exit that has one."""

from collections.abc import Sequence

from dreadpress.immutable import immutable
from dreadpress.model.scenarios import Entry, Exit


@immutable
class Way:
    """An exit, taken in one direction. `written` is false for its way back."""

    start: str
    end: str
    exit: Exit
    written: bool

    @property
    def needs(self) -> tuple[str, ...]:
        return tuple(each.target for each in self.exit.needs)


def ways_out(places: Sequence[Entry]) -> dict[str, list[Way]]:
    """An exit that is written on both of its places is one exit, in each place's own words."""
    written = [Way(p.id, each.to.target, each, True) for p in places for each in p.exits]
    two_way = [way for way in written if not way.exit.one_way]
    pairs = {(way.start, way.end) for way in two_way}
    back = [Way(w.end, w.start, w.exit, False) for w in two_way if (w.end, w.start) not in pairs]
    found: dict[str, list[Way]] = {place.id: [] for place in places}
    for way in (*written, *back):
        found[way.start].append(way)
    return found


def starts(places: Sequence[Entry]) -> list[Entry]:
    """Those that are marked, or else the first. A game's own `start` may be no flag at all."""
    flags = ((place, place.details.get("start")) for place in places)
    marked = [place for place, flag in flags if flag and flag.type == "flag" and flag.facts[0]]
    return marked or list(places[:1])
