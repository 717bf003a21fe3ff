"""A scenario's places as the GM has them: each with its key, and with its exits both ways."""

from itertools import count

from dreadpress.analysis.exits import Way, starts, ways_out
from dreadpress.language.prose import Styled
from dreadpress.model.scenarios import Entry, Scenario
from dreadpress.views.reader import Reader
from dreadpress.views.shapes.scenarios import ExitView, PinView, PlaceView


class Places:
    def __init__(self, scenario: Scenario, reader: Reader) -> None:
        self._reader = reader
        places = scenario.places if reader.is_gm else ()
        self._ways = ways_out(places)
        self._views: dict[str, PlaceView] = {}
        taken, first = {each.key for each in places}, set(starts(places))
        for number, place in enumerate(places, start=1):
            key = place.key or next(str(n) for n in count(number) if str(n) not in taken)
            taken.add(key)
            anchor = reader.anchors[place.id]
            self._views[place.id] = PlaceView(anchor, key, place.name, place in first)

    def key(self, entry: Entry) -> str:
        return self._views[entry.id].key if entry.id in self._views else ""

    def exits(self, place: Entry) -> tuple[ExitView, ...]:
        return tuple(map(self._exit, self._ways.get(place.id, ())))

    def _exit(self, way: Way) -> ExitView:
        text, about = self._reader.text, way.exit
        return ExitView(
            start=self._views[way.start],
            to=self._views[way.end],
            text=text(about.text),
            hidden=about.hidden,
            one_way=about.one_way,
            needs=tuple(text((Styled("paragraph", (each,)),)) for each in about.needs),
            written=way.written,
        )

    def pins(self, drawn: Entry) -> tuple[PinView, ...]:
        """In the order of the places, which is that of a legend."""
        order = {place: number for number, place in enumerate(self._views)} if drawn.pins else {}
        pins = sorted(drawn.pins, key=lambda pin: order[pin.place.target])
        return tuple(PinView(self._views[p.place.target], p.across, p.down) for p in pins)
