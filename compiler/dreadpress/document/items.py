"""Any item, by the composer for its kind."""

from collections.abc import Iterable, Iterator
from functools import partial

from dreadpress.document.aids import panels
from dreadpress.document.book.editorial import packet_body
from dreadpress.document.content_warnings import cover_warnings, warnings
from dreadpress.document.context import Context, picture
from dreadpress.document.credits import makers, players, series
from dreadpress.document.nodes import (
    Content,
    Node,
    Nodes,
    blocks,
    group,
    joined,
    nodes,
    paragraph,
    roles,
    term,
    title,
)
from dreadpress.document.playstyles import playstyle_body
from dreadpress.document.rolls import roll_body
from dreadpress.document.rules import game_rules, ruling
from dreadpress.document.scenario.sections import figures, sections
from dreadpress.document.tables import table_body, titled_table
from dreadpress.labels import sorting_key
from dreadpress.views.shapes.common import ItemView
from dreadpress.views.shapes.packs import PackView
from dreadpress.views.shapes.print import AidView, PacketView
from dreadpress.views.shapes.rules import GuideView, PlaystyleView, RollView
from dreadpress.views.shapes.scenarios import PrivateSheetView, ScenarioView
from dreadpress.views.shapes.tables import TableView


def body(shown: ItemView | PackView, c: Context) -> Nodes:
    """All that it says below its title. A pack's is without its items."""
    return blocks(_body(shown, c))


def _body(shown: ItemView | PackView, c: Context) -> Content:
    match shown:
        case PackView():
            return c.prose(shown.description), game_rules(shown.rules, c) if shown.rules else None
        case TableView():
            return table_body(shown, c)
        case PrivateSheetView():
            return sections(shown, c)
        case ScenarioView():
            return introduction(shown, c), sections(shown, c)
        case RollView():
            return roll_body(shown, c)
        case PlaystyleView():
            return playstyle_body(shown, c)
        case GuideView():
            return c.prose(shown.text), ruling(shown.ruling, c)
        case AidView():
            return c.prose(shown.text), panels(shown.panels, c)
        case PacketView():
            return packet_body(shown, c)
    return c.prose(shown.text)


def introduction(shown: ScenarioView, c: Context) -> Content:
    """What stands above the sections, where there is no cover to hold it."""
    if not c.designed:
        about = joined([series(shown, c), *makers(shown, c), players(shown, c)], " · ")
        facts = paragraph(about, derived=True)
        return picture(shown.cover), c.prose(shown.text), facts, cover_warnings(shown, c)
    intro = group("intro", c.prose(shown.text), warnings(shown, c))
    return picture(shown.cover), intro, figures(shown, c)


def titled(shown: ItemView, c: Context) -> Node:
    return c.borrowed(shown.pack, partial(_titled, shown))[0]


def _titled(shown: ItemView, c: Context) -> Node:
    if isinstance(shown, TableView):
        return titled_table(shown, c)
    role = "procedure" if isinstance(shown, RollView) else shown.kind
    if isinstance(shown, ScenarioView):
        role = roles(role, short=len(shown.sections) < 9 and not shown.pictures)
    content = nodes(title(shown.title), body(shown, c))
    return Node("section", content, shown.title, role, shown.id, span=shown.span)


def glossary(terms: Iterable[ItemView], c: Context) -> Iterator[Content]:
    for each in sorted(terms, key=lambda each: sorting_key(each.title)):
        yield c.borrowed(each.pack, partial(_defined, each))


def _defined(shown: ItemView, c: Context) -> Content:
    page, body = shown.id if c.medium == "site" else "", c.prose(shown.text)
    return term(shown.title, body, role="term", anchor=shown.id, target=page, span=shown.span)
