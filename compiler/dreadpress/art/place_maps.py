"""Draws a map of places from their exits: a box for each place, and a line for each way."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass

from markupsafe import Markup

from dreadpress.art.lettering import label, text_width, wrapped
from dreadpress.art.map_lines import GREY, Lanes, arrowhead, crossing_gap, sized, way_line
from dreadpress.art.map_sheets import Sheet, sheets
from dreadpress.art.orthogonal_routing import LANES
from dreadpress.art.svg import Point, drawing, element, number, stroke, through
from dreadpress.labels import Labels
from dreadpress.views.shapes.maps import Room
from dreadpress.views.shapes.scenarios import ExitView, PlaceView

_TYPE, _LINE, _BOX, _GUTTER, _MARGIN, _FOOT = 11, 12, 88, 36, 4, 18
# The greatest size of a name, beside that of the text.
_LARGEST = 0.85


def place_map(
    say: Labels,
    places: Sequence[PlaceView],
    ways: Sequence[ExitView],
    room: Room,
    colour: str,
    addresses: Mapping[str, str | None] | None = None,
) -> Markup:
    """One drawing for each sheet, none larger than `room`."""
    numbers = {place.anchor: n for n, place in enumerate(places)}
    names = [wrapped(place.name, _BOX - 8, _TYPE) for place in places]
    height = 10 + _LINE * (1 + max(map(len, names)))
    columns, rows, em = _fitted(height, room)
    grid = Lanes([_BOX] * columns, [height] * rows, _GUTTER)
    edges = tuple((numbers[way.start.anchor], numbers[way.to.anchor]) for way in ways)
    laid = sheets(len(places), edges, columns, rows)
    pen = _Pen(say, colour, grid, addresses or {})
    drawn = []
    for page, sheet in enumerate(laid, start=1):
        boxes = (
            pen.place(
                places[node],
                names[node],
                grid.point((x * LANES, y * LANES)),
                [n for n, other in enumerate(laid, 1) if n != page and node in other.cells],
            )
            for node, (x, y) in sheet.cells.items()
        )
        heading = say("page.art.sheet", number=page, total=len(laid)) if laid[1:] else ""
        marks = _marks_on(sheet, places, ways)
        drawn.append(pen.sheet(sheet, [*pen.ways(sheet, ways), *boxes], heading, marks, em))
    return Markup().join(drawn)


def _marks_on(sheet: Sheet, places: Sequence[PlaceView], ways: Sequence[ExitView]) -> list[str]:
    shown = [ways[each] for each in sheet.routes]
    used = {
        "start": any(places[each].starts for each in sheet.cells),
        "hidden": any(way.hidden for way in shown),
        "one_way": any(way.one_way for way in shown),
        "needs": any(way.needs for way in shown),
    }
    return [mark for mark, is_used in used.items() if is_used]


def _fitted(height: float, room: Room) -> tuple[int, int, float]:
    """Columns, rows, and the units in an em. A sheet of fewer cells would be no map."""
    across, down, spare = _BOX + _GUTTER, height + _GUTTER, 3 * _FOOT
    columns = max(2, int((room.width * _TYPE / room.least_type - 2 * _MARGIN) / across))
    em = max(_TYPE / _LARGEST, (columns * across + 2 * _MARGIN) / room.width)
    rows = max(4, int((room.height * em - 2 * _MARGIN - spare) / down))
    return columns, rows, max(em, (rows * down + 2 * _MARGIN + spare) / room.height)


@dataclass(frozen=True)
class _Pen:
    say: Labels
    colour: str
    grid: Lanes
    addresses: Mapping[str, str | None]

    def sheet(
        self, sheet: Sheet, parts: list[Markup], heading: str, marks: list[str], em: float
    ) -> Markup:
        centres = [self.grid.point((x * LANES, y * LANES)) for x, y in sheet.cells.values()]
        reach = [
            (x + s * _BOX / 2, y + s * self.grid.heights[0] / 2)
            for x, y in centres
            for s in (-1, 1)
        ]
        reach += [self.grid.point(spot) for route in sheet.routes.values() for spot in route]
        (left, right), (top, bottom) = (
            (min(each) - 2 * _MARGIN, max(each) + 2 * _MARGIN) for each in zip(*reach, strict=True)
        )
        width, head = max(right - left, 2 * _BOX + _GUTTER), _FOOT if heading else 0
        shift = f"translate({number((width - left - right) / 2)} {number(head - top)})"
        height = head + bottom - top
        key = list(self._key(marks, width, height))
        height += _FOOT * len(key)
        name = self.say("page.art.place_map")
        return drawing(
            width,
            height,
            f"{name} ({heading})" if heading else name,
            self._words(heading.upper(), width / 2, 11, bold=True) if heading else "",
            element("g", *parts, transform=shift),
            *key,
            role="group" if self.addresses else "img",
            style=sized(width, em, _TYPE),
        )

    def place(self, place: PlaceView, name: list[str], centre: Point, also: list[int]) -> Markup:
        (x, y), height = centre, self.grid.heights[0]
        top = y - _LINE * (len(name) + 1) / 2 + 9.5
        parts = [
            self._frame(x, y, _BOX, height, place.starts),
            *self._heading(place.key, also, x, top),
            *(
                label(line, x, top + _LINE * n, _TYPE, "#111")
                for n, line in enumerate(name, start=1)
            ),
        ]
        if to := self.addresses.get(place.anchor):
            return element("a", *parts, href=to, aria_label=f"{place.key} {place.name}")
        return element("g", *parts)

    def _heading(self, key: str, also: list[int], x: float, y: float) -> Iterator[Markup]:
        """Its key, and any other sheets that it is on."""
        key = wrapped(key, _BOX - 8, _TYPE + 1.5, bold=True, most=1)[0]
        if not also:
            yield self._words(key, x, y, bold=True)
            return
        listed = [*map(str, also)]
        note = self.say("page.art.also_on", sheets=",".join(listed))
        spare = _BOX - 10 - text_width(key, _TYPE + 1.5, bold=True)
        while listed[1:] and text_width(note, _TYPE) > spare:
            listed.pop()
            note = self.say("page.art.also_on", sheets=",".join(listed) + "…")
        yield self._words(key, x - _BOX / 2 + 4, y, bold=True, anchor="start")
        if text_width(note, _TYPE) > spare:  # beside a long key
            note = self.say("page.art.also_on_briefly", sheet=also[0])
        if text_width(note, _TYPE) <= spare:
            yield self._words(note, x + _BOX / 2 - 4, y, anchor="end")

    def _words(
        self, words: str, x: float, y: float, bold: bool = False, anchor: str = "middle"
    ) -> Markup:
        if bold:
            return label(words, x, y, _TYPE + 1.5, self.colour, anchor, bold)
        return label(words, x, y, _TYPE, GREY, anchor)

    def _frame(self, x: float, y: float, width: float, height: float, starts: bool) -> Markup:
        return element(
            "rect",
            x=x - width / 2,
            y=y - height / 2,
            width=width,
            height=height,
            rx=2,
            fill="#fff",
            stroke=self.colour,
            stroke_width=2.6 if starts else 0.9,
            class_="box",
        )

    def ways(self, sheet: Sheet, ways: Sequence[ExitView]) -> Iterator[Markup]:
        used = Counter(spot for route in sheet.routes.values() for spot in route)
        for n, route in sheet.routes.items():
            line = self.grid.line(route)
            if any(used[spot] > 1 for spot in route[1:-1]):
                yield crossing_gap(line)
            yield self._way(line, ways[n].hidden, ways[n].one_way)
        for route in (route for n, route in sheet.routes.items() if ways[n].needs):
            middle = (len(route) - 1) / 2
            spots = [(used[s], abs(n - middle), s) for n, s in enumerate(route)][1:-1]
            yield self._padlock(*self.grid.point(min(spots)[-1]))

    def _way(self, line: list[Point], hidden: bool, one_way: bool) -> Markup:
        return way_line(line, hidden) + (arrowhead(line, self.colour) if one_way else "")

    def _padlock(self, x: float, y: float) -> Markup:
        shackle = f"M{number(x - 2.5)} {number(y - 1)}v-2a2.5 2.5 0 0 1 5 0v2"
        body = through([(x - 4, y - 1.5), (x + 4, y - 1.5), (x + 4, y + 5), (x - 4, y + 5)]) + "Z"
        return element(
            "g",
            stroke(shackle + body, "#fff", 4, class_="gap"),
            stroke(shackle, self.colour, 1.3, class_="inked"),
            element("path", d=body, fill=self.colour, class_="solid padlock"),
        )

    def _key(self, marks: list[str], width: float, top: float) -> Iterator[Markup]:
        """What the marks mean, in centred lines."""
        words = {mark: self.say(f"page.art.mark.{mark}") for mark in marks}
        widths = {mark: 40 + text_width(words[mark], _TYPE) for mark in marks}
        lines: list[list[str]] = []
        for mark in marks:
            if not lines or sum(widths[each] for each in (*lines[-1], mark)) > width:
                lines.append([])
            lines[-1].append(mark)
        for n, line in enumerate(lines):
            x, y = (width - sum(widths[each] for each in line)) / 2 + 6, top + _FOOT * (n + 0.5)
            parts = []
            for mark in line:
                parts += [
                    self._sample(mark, x, y),
                    self._words(words[mark], x + 26, y + 3.5, anchor="start"),
                ]
                x += widths[mark]
            yield element("g", *parts, class_="map-key")

    def _sample(self, mark: str, x: float, y: float) -> Markup:
        if mark == "start":
            return self._frame(x + 12, y, 18, 10, starts=True)
        line = self._way([(x, y), (x + 22, y)], mark == "hidden", mark == "one_way")
        return line + self._padlock(x + 11, y) if mark == "needs" else line
