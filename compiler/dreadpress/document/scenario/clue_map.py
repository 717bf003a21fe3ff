"""The map of a scenario's clues: a box for each scene, with its clues inside.

Only ways from scene to scene are lines. A line from each clue to what it reveals would tangle
however it was laid out, so revelations have letters, which stand beside their clues.
"""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from itertools import count, pairwise, product
from string import ascii_uppercase

from dreadpress.document.context import Context
from dreadpress.document.nodes import Node, drawing, joined, paragraph, section
from dreadpress.document.scenario.map_room import room_for_map
from dreadpress.document.scenario.plot import Plot
from dreadpress.labels import Labels
from dreadpress.views.shapes.maps import ClueLine, MapBox, MapWay, Room
from dreadpress.views.shapes.scenarios import GmScenarioView, PointView, ScenarioView

_SITES = ("scene", "place")
# On the site, a map is narrow enough to be read on a phone with no scrolling sideways.
_PHONE = Room(26, 90, 0.72)


def clue_map(scenario: ScenarioView, c: Context) -> Node | None:
    if not isinstance(scenario, GmScenarioView):
        return None
    graph = _Graph(scenario, c.say)
    if not graph.is_worth_a_map():
        return None
    boxes, ways = tuple(graph.boxes()), graph.ways()
    room = _PHONE if c.medium == "site" else room_for_map(c)
    drawn = replace(drawing("clue-map", boxes, ways, room, c.theme.colour), span=scenario.span)
    key = paragraph(joined(_key(boxes, ways, c.say), " "), role="note", derived=True)
    role = "chapter runs-on map" if c.medium != "site" else ""
    return section(c.say("page.clue_map"), key, drawn, role=role)


def _key(boxes: Sequence[MapBox], ways: Sequence[MapWay], say: Labels) -> list[str]:
    clues = [clue for box in boxes for clue in box.clues]
    used = {
        "arrows": any(not way.by_clue for way in ways),
        "broken": any(way.by_clue for way in ways),
        "letters": any(clue.reveals for clue in clues),
        "hollow": any(clue.takes_a_roll for clue in clues),
    }
    return [say(f"page.clue_map_key.{mark}") for mark, is_used in used.items() if is_used]


def _letters() -> Iterator[str]:
    """A to Z, and then AA."""
    return ("".join(each) for size in count(1) for each in product(ascii_uppercase, repeat=size))


class _Graph:
    def __init__(self, scenario: GmScenarioView, say: Labels) -> None:
        points, plot = scenario.points, Plot(scenario, say)
        self._say = say
        self._points = {point.anchor: point for point in points}
        self._after: dict[str, list[PointView]] = defaultdict(list)
        for point in points:
            for way in dict.fromkeys(point.ways_in):
                self._after[way].append(point)
        self._marks = {e.anchor: plot.number(plot.entries[e.anchor]) for e in self._all(*_SITES)}
        if self._all("scene"):  # a place's key alone would be taken for a scene's number
            for place in self._all("place"):
                self._marks[place.anchor] = say("page.art.place", place=self._marks[place.anchor])
        for revelation, letter in zip(self._all("revelation"), _letters(), strict=False):
            self._marks[revelation.anchor] = letter

    def _all(self, *kinds: str) -> list[PointView]:
        return [point for point in self._points.values() if point.kind in kinds]

    def _next(self, point: PointView, *kinds: str) -> list[str]:
        return [each.anchor for each in self._after[point.anchor] if each.kind in kinds]

    def _before(self, point: PointView, *kinds: str) -> list[str]:
        return [each for each in point.ways_in if self._points[each].kind in kinds]

    def is_worth_a_map(self) -> bool:
        """It is if the scenes branch, or if it matters where a clue lies."""
        in_a_line = set(pairwise(scene.anchor for scene in self._all("scene")))
        branches = any((way.start, way.end) not in in_a_line for way in self.ways())
        needed = {need for point in self._points.values() for need in point.needs}
        placed = (clue.anchor for clue in self._all("clue") if self._before(clue, *_SITES))
        tells = any(self._after[clue] or clue in needed for clue in placed)
        return len(self._all(*_SITES)) > 1 and (branches or tells)

    def ways(self) -> tuple[MapWay, ...]:
        by_clue = {}
        for scene in self._all("scene"):
            for clue in self._before(scene, "clue"):
                for site in self._before(self._points[clue], *_SITES):
                    by_clue[site, scene.anchor] = True
            for before in self._before(scene, "scene"):
                by_clue[before, scene.anchor] = False
        return tuple(MapWay(a, b, holds) for (a, b), holds in by_clue.items() if a != b)

    def boxes(self) -> Iterator[MapBox]:
        for site in self._all(*_SITES):
            notes = [self._say(f"page.art.note.{note}") for note in site.notes]
            openers = (each for each in self._before(site, "revelation") if each not in site.needs)
            notes.append(self._cite("opened_by", openers))
            clues = tuple(self._clue(self._points[each]) for each in self._next(site, "clue"))
            yield replace(self._box(site, notes), clues=clues, is_start_or_end=bool(site.notes))
        if loose := [clue for clue in self._all("clue") if not self._before(clue, *_SITES)]:
            title = self._say("page.art.elsewhere")
            yield MapBox("", "place", "", title, clues=tuple(map(self._clue, loose)))
        for revelation in self._all("revelation"):
            clues_to_it = (self._points[each] for each in self._before(revelation, "clue"))
            sites = {site for clue in clues_to_it for site in self._before(clue, *_SITES)}
            notes = [
                self._cite("clues_in", (each for each in self._points if each in sites)),
                self._cite("after", self._before(revelation, "scene", "revelation")),
                self._cite("opens", self._next(revelation, "scene")),
            ]
            yield self._box(revelation, notes)

    def _box(self, point: PointView, notes: list[str]) -> MapBox:
        mark = self._marks[point.anchor]
        title = self._say("page.art.titled", mark=mark, name=point.name)
        return MapBox(point.anchor, point.kind, mark, title, self._note(point, notes))

    def _clue(self, clue: PointView) -> ClueLine:
        notes = [
            self._cite("after", self._before(clue, "clue", "revelation")),
            self._cite("opens", self._next(clue, "scene")),
        ]
        letters = ", ".join(self._marks[each] for each in self._next(clue, "revelation"))
        note = self._note(clue, notes)
        return ClueLine(clue.anchor, clue.name, letters, note, "roll" in clue.notes)

    def _note(self, point: PointView, notes: list[str]) -> str:
        return " · ".join(filter(None, [*notes, self._cite("needs", point.needs)]))

    def _cite(self, phrase: str, anchors: Iterable[str]) -> str:
        """A clue has no mark, and goes by its name."""
        shown = (each for each in anchors if each in self._points)
        names = ", ".join(self._marks.get(each) or self._points[each].name for each in shown)
        return self._say(f"page.art.{phrase}", names=names) if names else ""
