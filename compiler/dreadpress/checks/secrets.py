"""Nothing that players can read draws on, or links to, what is the GM's."""

from dreadpress.diagnostics import Report
from dreadpress.model.items import Item
from dreadpress.model.library import Library
from dreadpress.model.links import links_of, pack_links
from dreadpress.model.scenarios import Scenario


def check_secrets(library: Library, report: Report) -> None:
    hidden = {item.id for item in library.items.values() if item.audience == "gm"}
    for scenario in library.every(Scenario):
        hidden.update(part.id for part in scenario.sections.values() if part.audience == "gm")
        hidden.update(part.id for part in scenario.entries() if part.audience == "gm")
    links = [link for item in library.every(Item) for link in links_of(item)]
    links += [link for pack in library.packs for link in pack_links(library, pack)]
    conditions = {track.id for track in library.tracks.values() if track.is_condition}
    for link in (each for each in links if each.target in conditions or not each.to_rule):
        if link.audience == "players" and link.target in hidden and not link.optional:
            name = link.target.rpartition("#")[2].rpartition(".")[2]
            report.error(
                "leaked-secret",
                link.span,
                f"players can read this, but it {'draws on' if link.played else 'links to'} "
                f"`{name}`, which is the GM's",
                f"Give `{name}` the line `audience: players`. To keep it hidden, use it only under "
                "a `secret`, or from something that has `audience: gm`.",
            )
