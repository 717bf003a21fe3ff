"""The view of a scenario or a horror."""

from collections.abc import Iterator
from itertools import count

from dreadpress.analysis.clues import ClueGraph
from dreadpress.analysis.facts import requested_odds
from dreadpress.analysis.scenario_odds import chance_of_passing, scenario_odds
from dreadpress.diagnostics import AlreadyReported
from dreadpress.labels import capital
from dreadpress.model.items import Audience, label_of
from dreadpress.model.playstyles import Playstyle
from dreadpress.model.scenarios import Detail, Entry, Scenario, Section, owner_of
from dreadpress.views.phrasing import Phrasing
from dreadpress.views.places import Places
from dreadpress.views.reader import Reader
from dreadpress.views.settings import setting_words
from dreadpress.views.shapes.common import Labelled
from dreadpress.views.shapes.scenarios import (
    EntryView,
    GmEntryView,
    GmScenarioView,
    GmSheetView,
    GoalView,
    OddsGrid,
    PointView,
    ScenarioView,
    SectionView,
)


def anchors_of(scenario: Scenario, reader: Reader) -> Iterator[tuple[str, str]]:
    """The writer's sections are counted like entries, so that their ids are in no file."""
    counted = count(1)
    for section in (each for each in scenario.sections.values() if reader.may_see(each.audience)):
        anchor = section.id
        if section.source == "writer":
            anchor = f"{scenario.id}#{section.key}-{next(counted)}"
        yield section.id, anchor
        for number, entry in enumerate(_visible(section, reader), start=1):
            yield entry.id, f"{anchor}.{number}"


def _visible(section: Section, reader: Reader) -> list[Entry]:
    return [entry for entry in section.entries if reader.may_see(entry.audience)]


def scenario_view(scenario: Scenario, reader: Reader) -> ScenarioView:
    pitch = scenario.text if reader.may_see(scenario.pitch_audience) else ()
    view = ScenarioView(
        **reader.heading(scenario, pitch),
        game=scenario.game,
        players=_players(scenario, reader),
        cover=reader.picture(scenario.cover),
        cover_layout=scenario.cover_layout,
        authors=scenario.authors or reader.library.packs[scenario.pack].authors,
        artists=scenario.artists,
        system=scenario.system,
        sections=tuple(_sections(scenario, reader)),
    )
    if not reader.is_gm:
        return view
    return GmScenarioView(
        **vars(view),
        points=tuple(_points(scenario, reader)),
        odds=_odds(scenario, reader) if reader.with_odds else None,
        goals=_goals(scenario, reader),
        sheets=tuple(_sheets(scenario, reader)),
    )


def _sheets(scenario: Scenario, reader: Reader) -> Iterator[GmSheetView]:
    for sheet in scenario.private_sheets:
        shown, with_secrets = (
            tuple(reader.anchors.get(each.target, each.target) for each in named)
            for named in (sheet.shown, sheet.with_secrets)
        )
        yield GmSheetView(sheet.name, shown, with_secrets)


def _sections(scenario: Scenario, reader: Reader) -> Iterator[SectionView]:
    """One that this reader may see moves up in place of any around it that they may not."""
    levels, places = {"": 0}, Places(scenario, reader)
    for section in scenario.sections.values():
        entries = _visible(section, reader)
        levels[section.id] = levels[section.parent] + (1 if entries else 0)
        if entries:
            yield SectionView(
                anchor=reader.anchors[section.id],
                key=section.key,
                heading=section.heading,
                listed=section.listed,
                type=section.type,
                on_run_sheet=section.on_run_sheet,
                for_players=section.audience == "players",
                entries=tuple(_entry_view(entry, places, reader) for entry in entries),
                span=section.span,
                level=levels[section.id],
                source=section.source,
            )


def _players(scenario: Scenario, reader: Reader) -> tuple[int, ...]:
    game = reader.library.games.get(scenario.game)
    if stated := scenario.players or (game.players if game else ()):
        return tuple(stated)
    characters = scenario.sections.get("characters")
    ready = len(_visible(characters, reader)) if characters else 0
    return (ready,) if ready else ()


def _points(scenario: Scenario, reader: Reader) -> Iterator[PointView]:
    """A place is shown only if a clue lies in it, and needs what every way to it needs."""
    graph, places = ClueGraph(scenario), Places(scenario, reader)
    steps = graph.reached(past_endings=True)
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
            steps=steps.get(point_id, len(steps)),
            notes=tuple(note for note, holds in notes.items() if holds),
            ways_in=tuple(reader.anchors[each] for each in ways_in),
            needs=tuple(reader.anchors[each] for each in needs),
            key=places.key(point.entry),
        )


def _goals(scenario: Scenario, reader: Reader) -> tuple[GoalView, ...] | None:
    if (odds := scenario_odds(reader.library, scenario)) is None:
        return None
    goals = {each.entry.id: each for each in odds.goals}
    return tuple(
        GoalView(reader.anchors[key], goal.entry.name, goal.ends, odds.least[key], odds.most[key])
        for key, goal in goals.items()
    )


def _odds(scenario: Scenario, reader: Reader) -> OddsGrid | None:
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


def _entry_view(entry: Entry, places: Places, reader: Reader) -> EntryView:
    def details(audience: Audience) -> tuple[Labelled, ...]:
        return tuple(_labelled(d, reader) for d in entry.details.values() if d.audience == audience)

    view = EntryView(
        anchor=reader.anchors[entry.id],
        name=entry.name,
        text=reader.text(entry.text),
        details=details(entry.audience),
        picture=reader.picture(entry.picture),
        key=places.key(entry) if reader.is_gm else entry.key,
        is_set=entry.fact is True,
        span=entry.span,
    )
    if not reader.players:
        return view
    return GmEntryView(
        **vars(view),
        id=entry.id.rpartition(".")[2],
        for_players=entry.audience == "players",
        secret=reader.text(entry.secret),
        hidden_details=details("gm") if entry.audience == "players" else (),
        hand_over=hand_over(entry, view.anchor, reader.players) if entry.is_handout else None,
        exits=places.exits(entry),
        pins=places.pins(entry),
        passes=passing[0] if (passing := chance_of_passing(reader.library, entry)) else None,
    )


def hand_over(entry: Entry, anchor: str, players: Reader) -> EntryView:
    """A handout as players are given it."""
    shown = (each for each in entry.details.values() if not each.hidden)
    return EntryView(
        anchor=f"{owner_of(anchor)}/handout-{anchor.rpartition('.')[2]}",
        name=entry.name,
        text=players.text(entry.text),
        details=tuple(_labelled(each, players) for each in shown),
        picture=players.picture(entry.picture),
        span=entry.span,
    )


def _labelled(detail: Detail, reader: Reader) -> Labelled:
    values: tuple[object, ...] = detail.facts if detail.type in ("flag", "option") else ()
    if detail.type == "part":
        values = tuple(filter(None, (reader.anchors.get(each.target) for each in detail.links)))
    lines = tuple(map(reader.text, detail.lines))
    return Labelled(detail.key, detail.label, lines, detail.type, values)
