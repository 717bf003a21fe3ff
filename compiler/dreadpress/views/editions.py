"""Builds an edition: the workspace's packs, and what they use from the packs that they require."""

from collections.abc import Iterable, Mapping
from dataclasses import astuple, replace

from dreadpress.language.ids import owner_of, pack_of
from dreadpress.model.items import Item, Pack
from dreadpress.model.library import Library
from dreadpress.model.links import links_of, pack_links, reached_from
from dreadpress.model.playstyles import Playstyle
from dreadpress.model.print import Aid, Packet
from dreadpress.model.private_sheets import private_links
from dreadpress.model.rules import Guide, Roll
from dreadpress.model.scenarios import Scenario
from dreadpress.model.tables import Table
from dreadpress.views.aids import aid_view
from dreadpress.views.packets import chapter_anchors, packet_view
from dreadpress.views.playstyles import playstyle_view
from dreadpress.views.private_sheets import private_sheet_views
from dreadpress.views.reader import Reader
from dreadpress.views.rolls import roll_view
from dreadpress.views.rules import guide_view, rules_view
from dreadpress.views.scenarios import anchors_of, scenario_view
from dreadpress.views.shapes.common import ItemView
from dreadpress.views.shapes.packs import Edition, EditionName, PackView, SourceView
from dreadpress.views.tables import table_view
from dreadpress.views.themes import theme_of


def reader_for(library: Library, name: EditionName) -> Reader:
    if name == "gm":
        reader = Reader(library, "gm", players=reader_for(library, "player"))
    else:
        reader = Reader(library, "players")
    for scenario in library.every(Scenario):
        reader.anchors.update(anchors_of(scenario, reader))
    for packet in library.every(Packet):
        reader.anchors.update(chapter_anchors(packet, reader))
    return reader


def make_edition(
    library: Library,
    name: EditionName,
    unchanged: Mapping[str, ItemView] | None = None,
    with_odds: bool = True,
) -> Edition:
    """The library must be free of errors. Views that are `unchanged` are not made again."""
    reader = replace(reader_for(library, name), with_odds=with_odds)
    wanted = _wanted(reader)
    items = {
        i.id: (unchanged or {}).get(i.id) or item_view(i, reader)
        for i in library.items.values()
        if i.id in wanted and reader.may_see(i.audience)
    }
    held: dict[str, list[ItemView]] = {each: [] for each in library.packs if each in wanted}
    for view in items.values():
        held[view.pack].append(view)
    packs = {each: pack_view(library.packs[each], held[each], reader) for each in held}
    themes = {each: theme_of(library, each) for each in (*packs, *items)}
    scenarios = (each for each in library.every(Scenario) if each.id in items and not reader.is_gm)
    sheets = tuple(sheet for each in scenarios for sheet in private_sheet_views(each, reader))
    themes |= {each.id: themes[each.home] for each in sheets}
    return Edition(name, packs, items, themes, sheets)


def item_view(item: Item, reader: Reader) -> ItemView:
    reader = reader.reading(item.id)
    if item.id in reader.library.unsolved:
        reader = replace(reader, with_odds=False)
    view = _view_of(item, reader)
    return replace(view, pictures=tuple(reader.shown)) if reader.shown else view


def _view_of(item: Item, reader: Reader) -> ItemView:
    match item:
        case Table():
            return table_view(item, reader)
        case Scenario():
            return scenario_view(item, reader)
        case Roll():
            return roll_view(item, reader)
        case Aid():
            return aid_view(item, reader)
        case Packet():
            return packet_view(item, reader)
        case Guide():
            return guide_view(item, reader)
        case Playstyle() if reader.with_odds:
            return playstyle_view(item, reader)
    return reader.common(item, item.text)


def _wanted(reader: Reader) -> set[str]:
    """The ids of packs and items, found only through links that this reader can read."""
    library = reader.library
    waiting = [pack.id for pack in library.own_packs] + [item.id for item in library.own(Item)]
    wanted: set[str] = set()
    rules: dict[str, list[str]] = {}
    for rule in (each for each in library.items.values() if isinstance(each, Roll | Guide | Aid)):
        rules.setdefault(rule.pack, []).append(rule.id)
    while waiting:
        item = library.items.get(each := waiting.pop())
        if each in wanted or (item and not reader.may_see(item.audience)):
            continue
        wanted.add(each)
        links = list(links_of(item) if item else ())
        if each in library.packs:
            links += pack_links(library, each)
        if isinstance(item, Scenario):
            links += (link for sheet in item.private_sheets for link in private_links(item, sheet))
        waiting.append(pack_of(each))
        waiting += (owner_of(link.target) for link in links if reader.may_see(link.audience))
        if isinstance(item, Scenario) and item.game:
            waiting += [item.game, *rules.pop(item.game, ())]
    return wanted


def pack_view(pack: Pack, items: Iterable[ItemView], reader: Reader) -> PackView:
    library, reader = reader.library, reader.reading(pack.id)
    linked = (link.target for link in pack_links(library, pack.id))
    return PackView(
        id=pack.id,
        title=pack.title,
        version=pack.version,
        authors=pack.authors,
        license=pack.license,
        say=pack.say,
        description=reader.text(pack.description),
        based_on=tuple(SourceView(*astuple(source)) for source in pack.based_on),
        requires=pack.requires,
        excerpt=not pack.own,
        rules=rules_view(library.games[pack.id], reader) if pack.id in library.games else None,
        items=tuple(items),
        uses=reader.visible(reached_from(library, linked, reader.audience)),
        pictures=tuple(reader.shown),
    )
