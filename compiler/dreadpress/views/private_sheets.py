"""A scenario's private sheets, each seen by a reader who is one of the players."""

from collections.abc import Iterator
from dataclasses import replace

from dreadpress.language.ids import owner_of
from dreadpress.model.links import reached_from
from dreadpress.model.private_sheets import private_links, private_part
from dreadpress.model.scenarios import Scenario
from dreadpress.views.reader import Reader
from dreadpress.views.scenarios import anchors_of, hand_over, scenario_view
from dreadpress.views.shapes.scenarios import PrivateSheetView


def private_sheet_views(scenario: Scenario, players: Reader) -> Iterator[PrivateSheetView]:
    """A sheet's id has only its place, and its anchors count only what is on it."""
    library = players.library
    for place, sheet in enumerate(scenario.private_sheets, start=1):
        sheet_id = f"{scenario.id}/sheet-{place}"
        part = private_part(scenario, sheet, library.labels(scenario.id)("page.secret"))
        own = {k: sheet_id + to.removeprefix(scenario.id) for k, to in anchors_of(part, players)}
        reader = replace(players, anchors=players.anchors | own, shown=[])
        view = scenario_view(part, reader)
        named = (owner_of(each.target) for each in private_links(scenario, sheet))
        used = reached_from(library, (each for each in named if each != scenario.id), "players")
        shows = reader.visible([each.target for each in sheet.items])
        copies = (
            replace(hand_over(entry, sheet_id, players), anchor="")
            for section in scenario.sections.values()
            for entry in section.entries
            if entry.is_handout and sheet.holds(section.id, entry.id)
        )
        yield replace(
            PrivateSheetView(**vars(view), shows=shows, copies=tuple(copies)),
            id=sheet_id,
            kind="private-sheet",
            title=sheet.name,
            aliases=(),
            home=scenario.id,
            uses=reader.visible(used),
            span=sheet.span,
            pictures=tuple(reader.shown),
        )
