"""A scenario's places: their exits, and their maps."""

from dataclasses import replace

from dreadpress.document.context import Context, picture
from dreadpress.document.nodes import (
    Content,
    Node,
    bullets,
    drawing,
    field,
    group,
    item,
    joined,
    node,
    nodes,
    paragraph,
    roles,
    see,
)
from dreadpress.document.scenario.aspect_ratio import aspect_ratio
from dreadpress.document.scenario.map_room import room_for_map
from dreadpress.document.scenario.plot import is_marked
from dreadpress.views.shapes.scenarios import (
    EntryView,
    ExitView,
    GmEntryView,
    PinView,
    PlaceView,
    ScenarioView,
)

# Past either of these, no map is drawn.
MOST_PLACES, MOST_EXITS = 200, 400
# So few places fit in one column of print.
_FEW = 6


def exits(place: EntryView, c: Context) -> Content:
    ways = place.exits if isinstance(place, GmEntryView) else ()
    listed = bullets(_exit(each, c) for each in ways)
    return field(c.say("page.exits"), listed, role="exits")


def _exit(way: ExitView, c: Context) -> Content:
    """A way back is derived, since it repeats what is written on the other place."""
    needs = joined(map(c.inline, way.needs), ", ")
    notes = (
        c.say("page.exit.hidden") if way.hidden else None,
        c.say("page.exit.one_way") if way.one_way else None,
        c.say.pieces("page.exit.needs", names=needs) if needs else None,
    )
    noted = node("span", joined(notes, ", "), role="exit-notes")
    lead = joined([_reference(way.to), noted], ", ")
    text = c.inline(way.text)
    is_a_line = len(text) == 1 and text[0].kind == "span"
    body = joined([lead, text], " — ") if is_a_line else (lead, text)
    return item(body, derived=not way.written)


def _reference(place: PlaceView) -> Content:
    """The key is derived, so that a new place does not alter every exit after it."""
    key = node("span", node("strong", place.key, role="key"), " ", derived=True)
    return key, see(place.name, place.anchor, "far")


def pinned_map(entry: EntryView, c: Context) -> Content:
    """Pins need a page to lie on. Elsewhere, the legend says where each place is."""
    pins = entry.pins if isinstance(entry, GmEntryView) else ()
    if not (c.designed and entry.picture):
        legend = bullets(_in_words(each, c) for each in pins)
        return picture(entry.picture), field(c.say("page.legend"), legend)
    # The frame is given the picture's shape, so a percentage of one is that of the other.
    sizes = {"ratio": f"{aspect_ratio(entry.picture) or 1:.4f}"}
    held = picture(entry.picture, "plan"), map(_pin, pins)
    frame = node("group", held, role="pinned", data={"sizes": sizes})
    places = dict.fromkeys(each.place for each in pins)
    # A book's reader may not show the pins, or may be listening.
    lines = (_in_words(each, c) for each in pins) if c.reflows else map(_reference, places)
    legend = bullets(lines, role="legend", derived=True)
    is_shared = pins and isinstance(entry, GmEntryView) and entry.for_players
    note = paragraph(c.say("page.clean_copy") if is_shared else "", role="note", derived=True)
    return group(roles("site-map", wide=c.medium == "print"), frame, legend, note)


def _in_words(pin: PinView, c: Context) -> Content:
    at = {"across": c.say.decimal(pin.across), "down": c.say.decimal(pin.down)}
    return c.say.pieces("page.pin", place=nodes(_reference(pin.place)), **at)


def _pin(pin: PinView) -> Node:
    """It is measured from the nearer side, so that one on the edge is not set outside the page."""
    place, is_right = pin.place, pin.across > 50
    sizes = {"in": f"{min(pin.across, 100 - pin.across):.2f}%", "down": f"{pin.down:.2f}%"}
    data = {"sizes": sizes, "name": f"{place.key} {place.name}", "at": (pin.across, pin.down)}
    role = "from-right" if is_right else "from-left"
    return Node("pin", (), place.key, role, target=place.anchor, data=data, derived=True)


def drawn_map(scenario: ScenarioView, c: Context) -> Content:
    entries = [each for each in scenario.entries("locations") if isinstance(each, GmEntryView)]
    ways = _passages(entries)
    if not (ways and c.designed) or scenario.entries("maps"):
        return None
    if len(entries) > MOST_PLACES or len(ways) > MOST_EXITS:
        words = c.say("page.no_map", places=MOST_PLACES, exits=MOST_EXITS)
        return paragraph(words, role="note", derived=True)
    linked = {each.anchor: each for way in ways for each in (way.start, way.to)}
    places = [linked.get(e.anchor) or _unlinked(e) for e in entries]
    is_wide = c.medium == "site" or len(places) > _FEW
    drawn = drawing("place-map", places, ways, room_for_map(c, is_wide), c.theme.colour)
    links = (see(each.name, each.anchor) for each in places if c.medium == "site")
    drawn = replace(drawn, children=nodes(links), span=scenario.span)
    return group(roles("drawn-map", wide=is_wide), drawn, derived=True)


def _unlinked(place: GmEntryView) -> PlaceView:
    return PlaceView(place.anchor, place.key, place.name, is_marked(place, "start"))


def _passages(places: list[GmEntryView]) -> list[ExitView]:
    """Each exit once. One that is written on both of its places has the marks of both."""
    found: list[ExitView] = []
    unanswered: dict[tuple[PlaceView, PlaceView], list[int]] = {}
    for way in (w for place in places for w in place.exits if w.written and w.start != w.to):
        if not way.one_way and (twins := unanswered.get((way.to, way.start))):
            twin = found[at := twins.pop(0)]
            found[at] = replace(
                twin, hidden=twin.hidden or way.hidden, needs=twin.needs or way.needs
            )
            continue
        if not way.one_way:
            unanswered.setdefault((way.start, way.to), []).append(len(found))
        found.append(way)
    return found
