"""All that an item says and sets, each with the place where an editor would look for it."""

from collections.abc import Iterable, Iterator
from dataclasses import replace

from dreadpress.document.context import Context
from dreadpress.document.statements import Statement, said_by, statements_in
from dreadpress.document.tables import row_body, row_name
from dreadpress.labels import spelt_out
from dreadpress.review.structure import unnested, without_plan, written_exits
from dreadpress.views.shapes.common import ItemView
from dreadpress.views.shapes.packs import PackView
from dreadpress.views.shapes.print import AidView, ImprintView, PacketView
from dreadpress.views.shapes.scenarios import ScenarioView
from dreadpress.views.shapes.tables import RowView, TableView


def statements(view: ItemView | PackView) -> Iterator[Statement]:
    shown = without_plan(view) if isinstance(view, ScenarioView) else view
    yield from _labelled(said_by(shown, with_steps=True))
    for label, values in _settings(view).items():
        yield from (Statement((label,), str(each), "setting") for each in values)


def all_statements(view: ItemView | PackView) -> Iterator[Statement]:
    """With the words of a scenario's plan as well, any of which could give a secret away."""
    if not isinstance(view, ScenarioView):
        yield from statements(view)
        return
    yield from statements(unnested(view))
    for section in (each for each in view.sections if each.source == "writer"):
        yield Statement((section.heading, "Heading"), section.heading, "name")
    for place, way in written_exits(view):
        yield Statement((place.name, "Exits"), way.text.plain)


def row_statements(row: RowView, called: RowView) -> Iterator[Statement]:
    """A row that has moved is `called` by its new range."""
    return _labelled(statements_in(row_body(row, Context()), (row_name(called, Context()),)))


def _labelled(found: Iterable[Statement]) -> Iterator[Statement]:
    for each in found:
        is_words = each.kind in ("text", "secret")
        yield each if is_words else replace(each, place=(*each.place, each.kind.capitalize()))


def _settings(view: ItemView | PackView) -> dict[str, Iterable[object]]:
    """What its document does not say in words."""
    match view:
        case PackView():
            seats = [f"{view.rules.characters[0]}–{view.rules.characters[1]}"] if view.rules else []
            about = {"Version": [view.version], "Language": [view.language], "Characters": seats}
            labels = [f"{key}: {spelt_out(words)}" for key, words in view.say.own]
            return {**about, "Requires": view.requires, "Labels": labels}
        case ScenarioView():
            players = [", ".join(map(str, view.players))]
            handouts = view.entries("handouts")
            styles = [d.plain for each in handouts for d in each.details if d.key == "style"]
            return {
                "Game": [view.game],
                "System": [view.system],
                "Authors": view.authors,
                "Artists": view.artists,
                "Players": players,
                "Styles": styles,
            }
        case TableView():
            return {"Dice": [view.dice]}
        case PacketView():
            imprint = view.imprint or ImprintView()
            return {
                "Contents": view.contents,
                "Placed": [f"{each.target} {each.heading}".strip() for each in view.placements],
                "Left out": view.left_out,
                "Run sheets": [view.has_run_sheets],
                "Authors": imprint.authors,
                "Editors": imprint.editors,
                "Artists": imprint.artists,
                "Publisher": [imprint.publisher],
                "ISBN": [imprint.isbn],
            }
        case AidView():
            return {"Shows": [each for panel in view.panels for each in panel.shows]}
    return {}
