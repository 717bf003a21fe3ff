"""The view of a scenario or a horror."""

from collections.abc import Iterator
from itertools import count

from dreadpress.analysis.scenario_odds import chance_of_passing
from dreadpress.language.ids import entry_of, owner_of
from dreadpress.model.items import Audience
from dreadpress.model.scenarios import Detail, Entry, Scenario, Section
from dreadpress.views.places import Places
from dreadpress.views.plots import goal_views, odds_grid, point_views
from dreadpress.views.reader import Reader
from dreadpress.views.shapes.common import Labelled
from dreadpress.views.shapes.scenarios import (
    EntryView,
    GmEntryView,
    GmScenarioView,
    GmSheetView,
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
        **vars(reader.common(scenario, pitch)),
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
        points=tuple(point_views(scenario, reader)),
        odds=odds_grid(scenario, reader) if reader.with_odds else None,
        goals=goal_views(scenario, reader),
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
        id=entry_of(entry.id),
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
        anchor=f"{owner_of(anchor)}/handout-{entry_of(anchor)}",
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
