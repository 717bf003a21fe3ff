"""Which odds the PDFs of a few ids can do without."""

from collections.abc import Collection

from dreadpress.language.ids import pack_of
from dreadpress.model.items import Item
from dreadpress.model.library import Library
from dreadpress.model.links import pack_links, reached_from
from dreadpress.model.rules import Guide, Roll


def out_of_reach(library: Library, asked: Collection[str]) -> set[str]:
    """The items that are on none of the pages asked for.

    A scenario's packets hold only what it and its game's rules lead to. Any other id may call for
    its pack's book.
    """
    packs = {pack for each in asked for pack in library.reach(pack_of(each))}
    needed = {key for key, item in library.items.items() if item.pack in packs}
    items = [library.items.get(each) for each in asked]
    if all(item and item.kind == "scenario" for item in items):
        rules = (key for key in needed if _is_packet_rule(library.items[key]))
        linked = (link.target for pack in packs for link in pack_links(library, pack))
        needed = {*asked, *rules, *linked}
    return library.items.keys() - reached_from(library, sorted(needed))


def _is_packet_rule(item: Item) -> bool:
    """A guide that is left to the book still travels if it is about safety."""
    return isinstance(item, Guide) or (isinstance(item, Roll) and item.in_packets)
