"""What is worked out of a scenario for its GM: its clue graph, and its odds."""

from collections.abc import Iterator

from dreadpress.analysis.clues import clue_graph
from dreadpress.analysis.facts import requested_odds
from dreadpress.analysis.scenario_odds import scenario_odds
from dreadpress.diagnostics import AlreadyReported
from dreadpress.labels import capital
from dreadpress.model.items import label_of
from dreadpress.model.playstyles import Playstyle
from dreadpress.model.scenarios import Scenario
from dreadpress.views.phrasing import Phrasing
from dreadpress.views.reader import Reader
from dreadpress.views.settings import setting_words
from dreadpress.views.shapes.scenarios import (
    GoalView,
    OddsGrid,
    PointView,
)


def point_views(scenario: Scenario, reader: Reader) -> Iterator[PointView]:
    """A place is shown only if a clue lies in it, and needs what every way to it needs."""
    graph = clue_graph(scenario)
    steps = graph.reachable
    holding = {way for p in graph.points.values() if p.kind == "clue" for way in p.ways_in}
    keys = (need for p in graph.points.values() for door in p.doors for need in door.needs)
    shut = {k: steps.keys() - graph.reached([k], past_endings=True) for k in dict.fromkeys(keys)}
    for point_id, point in graph.points.items():
        needs, ways_in = point.needs, point.ways_in
        if point.kind == "place":
            if point_id not in holding:
                continue
            needs, ways_in = tuple(key for key, lost in shut.items() if point_id in lost), ()
        notes = {
            "start": point.kind == "scene" and steps.get(point_id) == 0,
            "ending": point.ends,
            "roll": point.takes_a_roll,
        }
        yield PointView(
            anchor=reader.anchors[point_id],
            kind=point.kind,
            name=point.entry.name,
            notes=tuple(note for note, holds in notes.items() if holds),
            ways_in=tuple(reader.anchors[each] for each in ways_in),
            needs=tuple(reader.anchors[each] for each in needs),
        )


def goal_views(scenario: Scenario, reader: Reader) -> tuple[GoalView, ...] | None:
    if (odds := scenario_odds(reader.library, scenario)) is None:
        return None
    goals = {each.entry.id: each for each in odds.goals}
    return tuple(
        GoalView(reader.anchors[key], goal.entry.name, goal.ends, odds.least[key], odds.most[key])
        for key, goal in goals.items()
    )


def odds_grid(scenario: Scenario, reader: Reader) -> OddsGrid | None:
    library = reader.library
    request = library.forms[scenario.game, scenario.kind].odds if scenario.game else None
    if request is None:
        return None
    style = library.item(request.playstyle, Playstyle)
    phrasing = Phrasing(library).about(style)
    (down, lines), (across, columns) = request.lines, request.columns
    labels = (capital(setting_words(phrasing, style.pack, down, line)) for line in lines)
    try:
        chances = map(tuple, requested_odds(library, scenario, request))
    except AlreadyReported:  # a draft, whose numbers are still to be written
        return None
    return OddsGrid(
        request.heading,
        tuple(
            label_of(column.text)
            if across in style.inputs and style.inputs[across].options
            else setting_words(phrasing, style.pack, across, column)
            for column in columns
        ),
        tuple(zip(labels, chances, strict=True)),
        reader.text(style.text),
    )
