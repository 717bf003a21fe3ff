"""The view of a scenario or a horror."""

from collections.abc import Iterator

from dreadpress.model.items import Audience
from dreadpress.model.scenarios import Entry, Scenario, Section
from dreadpress.views.reader import Reader
from dreadpress.views.shapes import EntryView, GmEntryView, Labelled, ScenarioView, SectionView


def anchors_of(scenario: Scenario, reader: Reader) -> Iterator[tuple[str, str]]:
    for section in scenario.sections.values():
        yield section.id, section.id
        for number, entry in enumerate(_visible(section, reader), start=1):
            yield entry.id, f"{section.id}.{number}"


def _visible(section: Section, reader: Reader) -> list[Entry]:
    return [entry for entry in section.entries if reader.may_see(entry.audience)]


def scenario_view(scenario: Scenario, reader: Reader) -> ScenarioView:
    pitch = scenario.text if reader.may_see(scenario.pitch_audience) else ()
    return ScenarioView(
        **reader.heading(scenario, pitch),
        game=scenario.game,
        authors=scenario.authors or reader.library.packs[scenario.pack].authors,
        sections=tuple(
            SectionView(
                anchor=section.id,
                key=section.key,
                heading=section.heading,
                listed=section.listed,
                for_players=section.audience == "players",
                entries=tuple(_entry_view(entry, reader) for entry in entries),
            )
            for section in scenario.sections.values()
            if (entries := _visible(section, reader))
        ),
    )


def _entry_view(entry: Entry, reader: Reader) -> EntryView:
    def details(audience: Audience) -> tuple[Labelled, ...]:
        return tuple(
            Labelled(detail.key, detail.label, tuple(map(reader.text, detail.lines)), detail.type)
            for detail in entry.details.values()
            if detail.audience == audience
        )

    view = EntryView(
        anchor=reader.anchors[entry.id],
        name=entry.name,
        text=reader.text(entry.text),
        details=details(entry.audience),
    )
    if not reader.is_gm:
        return view
    return GmEntryView(
        **vars(view),
        id=entry.id.rpartition(".")[2],
        for_players=entry.audience == "players",
        secret=reader.text(entry.secret),
        hidden_details=details("gm") if entry.audience == "players" else (),
    )
