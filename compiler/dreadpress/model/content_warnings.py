"""Content warnings roll up, from rows and entries to all that uses them."""

from dreadpress.model.items import Item
from dreadpress.model.library import Library
from dreadpress.model.links import reached_from
from dreadpress.model.print import Packet
from dreadpress.model.scenarios import Scenario
from dreadpress.model.tables import Table


def own_warnings(library: Library, item: Item) -> tuple[str, ...]:
    """The warnings written on an item, then those of its parts, whose order is no clue."""
    parts: set[str] = set()
    if isinstance(item, Table):
        parts.update(*(row.warnings for row in item.rows))
    elif isinstance(item, Scenario | Packet):
        parts.update(*(entry.warnings for entry in item.entries()))
    if isinstance(item, Packet):
        parts.update(*(own_warnings(library, library.items[each]) for each, _ in item.contents))
    written = item.warnings if isinstance(item, Table | Scenario) else ()
    return tuple(dict.fromkeys([*written, *sorted(parts)]))


def warnings_of(library: Library, item: Item) -> tuple[str, ...]:
    """An item's own warnings, then those that it inherits from tables and horrors."""
    held = [each for each, _ in item.contents] if isinstance(item, Packet) else []
    used = filter(None, map(library.items.get, reached_from(library, [item.id, *held])))
    inherited = {
        w
        for each in used
        if each.kind not in ("scenario", "packet")
        for w in own_warnings(library, each)
    }
    return tuple(dict.fromkeys([*own_warnings(library, item), *sorted(inherited)]))
