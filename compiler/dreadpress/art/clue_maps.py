"""Draws a clue map: boxes joined by arrows, and then the revelations, on one sheet or many."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from markupsafe import Markup

from dreadpress.art.clue_boxes import TYPE, SetBox
from dreadpress.art.clue_sheets import GUTTER, ClueSheet, clue_sheets
from dreadpress.art.lettering import label
from dreadpress.art.map_lines import Lanes, arrowhead, crossing_gap, sized, way_line
from dreadpress.art.svg import drawing, element
from dreadpress.labels import Labels
from dreadpress.views.shapes.maps import MapBox, MapWay, Room

_LEAST_BOX, _MOST_BOX, _MOST_COLUMNS = 140, 190, 3
_EDGE, _HEAD, _GAP = GUTTER / 2 + 3, 18, 8
# The size of its type, beside that of the text, where there is room.
_USUAL = 0.85
# It stands for the number of a sheet that is yet to be laid out.
_ANY_SHEET = 999


@dataclass
class _Page:
    parts: list[Markup]
    boxes: list[MapBox]
    height: float


def clue_map(
    say: Labels, boxes: Sequence[MapBox], ways: Sequence[MapWay], room: Room, colour: str
) -> Markup:
    """One drawing for each sheet."""
    em = TYPE / room.least_type
    columns = max(2, min(_MOST_COLUMNS, int(room.width * em / (_LEAST_BOX + GUTTER))))
    em = min(em, max(TYPE / _USUAL, columns * (_LEAST_BOX + GUTTER) / room.width))
    box_width = min(_MOST_BOX, (room.width * em - 2 * _EDGE + GUTTER) / columns - GUTTER)
    width, height = columns * (box_width + GUTTER) - GUTTER + 2 * _EDGE, room.height * em - _HEAD
    set_boxes = [
        piece
        for box in boxes
        if box.kind != "revelation"
        for piece in SetBox(box, box_width).pieces(height / 2, say("page.art.continued"))
    ]
    chart = _Flowchart(say, set_boxes, ways, colour)
    pages = chart.pages(columns, width, height)
    revelations = [box for box in boxes if box.kind == "revelation"]
    _add_revelations(pages, revelations, columns, (width, height), colour)
    drawn = []
    for number, page in enumerate(pages, start=1):
        heading = say("page.art.sheet", number=number, total=len(pages)) if pages[1:] else ""
        name, head = say("page.art.clue_map"), _HEAD if heading else 0
        drawn.append(
            drawing(
                width,
                head + page.height,
                f"{name} ({heading})" if heading else name,
                element("desc", " ".join(map(chart.in_words, page.boxes))),
                label(heading.upper(), width / 2, 13, TYPE, colour, bold=True) if heading else "",
                element("g", *page.parts, transform=f"translate(0 {head})"),
                style=sized(width, em, TYPE),
            )
        )
    return Markup().join(drawn)


def _add_revelations(
    pages: list[_Page], boxes: list[MapBox], columns: int, size: tuple[float, float], colour: str
) -> None:
    """In rows: below the last scene if all fit there, and otherwise on sheets of their own."""
    width, most = size
    step = (width - 2 * _EDGE + _GAP) / columns
    set_boxes = [SetBox(box, step - _GAP) for box in boxes]
    rows = [set_boxes[first : first + columns] for first in range(0, len(boxes), columns)]
    heights = [max(each.height for each in row) for row in rows]
    for number, (row, height) in enumerate(zip(rows, heights, strict=True)):
        needed = height + _GAP if number else sum(each + _GAP for each in heights)
        if pages[-1].height + needed > most:
            pages.append(_Page([], [], _GAP))
        page = pages[-1]
        for n, each in enumerate(row):
            page.parts.append(each.drawn(_EDGE + step * n, page.height, height, colour))
            page.boxes.append(each.box)
        page.height += height + _GAP


class _Flowchart:
    def __init__(
        self, say: Labels, boxes: list[SetBox], ways: Sequence[MapWay], colour: str
    ) -> None:
        self._say, self._boxes, self._colour = say, boxes, colour
        # A box that is continued has its ways on its first piece.
        self._numbers = {each.box.anchor: n for n, each in reversed([*enumerate(boxes)])}
        self._by_clue = {(self._numbers[w.start], self._numbers[w.end]): w.by_clue for w in ways}
        self._to: list[list[int]] = [[] for _ in boxes]
        self._from: list[list[int]] = [[] for _ in boxes]
        for start, end in sorted(self._by_clue):
            self._to[start].append(end)
            self._from[end].append(start)
        self._sheet_of: dict[int, int] = {}

    def pages(self, columns: int, width: float, height: float) -> list[_Page]:
        edges = sorted({(min(way), max(way)) for way in self._by_clue})
        sheets = clue_sheets(len(self._boxes), edges, columns, height, self._on)
        self._sheet_of = {box: n for n, sheet in enumerate(sheets, 1) for box in sheet.cells}
        return [self._page(sheet, width) for sheet in sheets]

    def _on(self, number: int, sheet: ClueSheet) -> SetBox:
        """The box, with a mark for each way that leaves the sheet or has no clear line on it."""

        def cite(other: int) -> str:
            mark, where = self._boxes[other].box.mark, self._sheet_of.get(other, _ANY_SHEET)
            if other in sheet.cells:
                return mark
            return self._say("page.art.on_sheet", mark=mark, sheet=where)

        notes = []
        for phrase, others in (("from", self._from[number]), ("to", self._to[number])):
            unshown = [e for e in others if (min(number, e), max(number, e)) not in sheet.routes]
            if unshown:
                notes.append(self._say(f"page.art.{phrase}", names=", ".join(map(cite, unshown))))
        return replace(self._boxes[number], onward=" · ".join(reversed(notes)))

    def _page(self, sheet: ClueSheet, width: float) -> _Page:
        heights, box_width = sheet.heights(self._on), self._boxes[0].width
        columns = 1 + max(x for x, _ in sheet.cells.values())
        left = (width - columns * (box_width + GUTTER) + GUTTER) / 2
        lanes = Lanes([box_width] * columns, heights, GUTTER, (left, _EDGE))
        parts = list(self._arrows(sheet, lanes))
        for number, cell in sheet.cells.items():
            box = self._on(number, sheet)
            parts.append(box.drawn(*lanes.corner(cell), heights[cell[1]], self._colour))
        height = sum(each + GUTTER for each in heights) - GUTTER + 2 * _EDGE
        return _Page(parts, [self._boxes[number].box for number in sheet.cells], height)

    def _arrows(self, sheet: ClueSheet, lanes: Lanes) -> Iterator[Markup]:
        """Two scenes that lead to each other share a line."""
        used = Counter(spot for route in sheet.routes.values() for spot in route)
        for (a, b), route in sheet.routes.items():
            line = lanes.line(route)
            ways = {(a, b): line, (b, a): line[::-1]}
            ways = {way: points for way, points in ways.items() if way in self._by_clue}
            if any(used[spot] > 1 for spot in route[1:-1]):
                yield crossing_gap(line)
            yield way_line(line, is_broken=all(self._by_clue[way] for way in ways))
            yield from (arrowhead(points, self._colour) for points in ways.values())

    def in_words(self, box: MapBox) -> str:
        """For those who cannot see the drawing."""
        say, number = self._say, self._numbers.get(box.anchor)
        onward = [] if number is None else [self._boxes[e].box.mark for e in self._to[number]]
        said = [box.title, box.note]
        for clue in box.clues:
            said += [
                say("page.art.clue", name=clue.name),
                say("page.art.note.roll") if clue.takes_a_roll else "",
                say("page.art.reveals", names=clue.reveals) if clue.reveals else "",
                clue.note,
            ]
        said.append(say("page.art.to", names=", ".join(onward)) if onward else "")
        return say.series(filter(None, said)) + "."
