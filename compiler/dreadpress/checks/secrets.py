"""Nothing that players can read draws on, or links to, what is the GM's."""

from collections.abc import Iterator

from dreadpress.diagnostics import Report
from dreadpress.language.ids import entry_of
from dreadpress.language.prose import DiceTag, Prose, is_reworded, tags, without_secrets
from dreadpress.model.items import Item
from dreadpress.model.library import Library
from dreadpress.model.links import links_of, pack_links
from dreadpress.model.print import Packet
from dreadpress.model.scenarios import Scenario


def check_secrets(library: Library, report: Report) -> None:
    hidden = {item.id for item in library.items.values() if item.audience == "gm"}
    handouts = [each for s in library.every(Scenario) for each in s.entries() if each.is_handout]
    awaited = {each.id for each in handouts if each.awaits_giving}
    for scenario in library.every(Scenario):
        awaited.update(
            section.id
            for section in scenario.sections.values()
            if any(each.awaits_giving for each in section.entries)
        )
        hidden.update(part.id for part in scenario.sections.values() if part.audience == "gm")
        hidden.update(part.id for part in scenario.entries() if part.audience == "gm")
    for packet in library.every(Packet):
        hidden.update(part.id for part in packet.entries() if part.audience == "gm")
    links = [link for item in library.every(Item) for link in links_of(item)]
    links += [link for pack in library.packs for link in pack_links(library, pack)]
    kept = hidden - awaited
    conditions = {track.id for track in library.tracks.values() if track.is_condition}
    for link in (each for each in links if each.target in conditions or not each.to_rule):
        if link.audience == "players" and link.target in kept and not link.optional:
            name = _name_of(link.target)
            report.error(
                "leaked-secret",
                link.span,
                f"players can read this, but it {'draws on' if link.played else 'links to'} "
                f"`{name}`, which is the GM's",
                f"Give `{name}` the line `audience: players`. To keep it hidden, use it only under "
                "a `secret`, or from something that has `audience: gm`.",
            )
    for prose, targets in _read_in_play(library, hidden, hidden & awaited):
        for tag in tags(without_secrets(prose)):
            if not isinstance(tag, DiceTag) and tag.target in targets and not is_reworded(tag):
                name = _name_of(tag.target)
                message = f"`{name}` is the GM's, so players see a black bar here"
                hint = f"Give them words of your own, as in `<see {name} as the old place>`."
                report.warning("leaked-secret", tag.span, message, hint)


def _read_in_play(
    library: Library, hidden: set[str], awaited: set[str]
) -> Iterator[tuple[Prose, set[str]]]:
    """Text that players read sooner or later, with what it may link to but cannot name."""
    for scenario in library.own(Scenario):
        if scenario.pitch_audience == "players":
            yield scenario.text, awaited
        for entry in scenario.entries():
            lines = (line for d in entry.details.values() if not d.hidden for line in d.lines)
            if entry.audience == "players" or entry.is_handout:
                targets = awaited if entry.audience == "players" else hidden
                yield from ((prose, targets) for prose in (entry.text, *lines))


def _name_of(target: str) -> str:
    return entry_of(target.rpartition("#")[2])
