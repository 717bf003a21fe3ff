"""Sheets for the table: play aids, with their blanks and tracks."""

from collections.abc import Iterable, Iterator, Mapping

from dreadpress.document.context import Context, picture
from dreadpress.document.nodes import (
    Content,
    Node,
    field,
    group,
    joined,
    node,
    nodes,
    paragraph,
    roles,
    section,
    term,
    tick,
    title,
)
from dreadpress.document.rolls import roll_body
from dreadpress.document.rules import chart, ruling
from dreadpress.document.scenario.entries import details, lines
from dreadpress.views.shapes.print import AidView, PanelView
from dreadpress.views.shapes.rules import GuideView, RollView, TrackView
from dreadpress.views.shapes.scenarios import EntryView


def sheet(
    role: str, kicker: str, name: str, body: Content, foot: Content, c: Context, anchor: str = ""
) -> Node:
    """A page that is sized to fit, with lines for notes in whatever room is left."""
    notes = Node("blank", text=c.say("page.notes"), role="notes")
    content = nodes(paragraph(kicker, role="kicker"), title(name), body, notes, foot)
    role = roles("chapter", role, one_page=not c.page.large_print)
    return Node("section", content, name, role, anchor)


def aid_pages(
    aid: AidView, foot: Content, c: Context, character: EntryView | None = None, kicker: str = ""
) -> Iterator[Node]:
    """A `character` fills in each blank and track for which it has a field."""
    opening: Content = None
    filled: dict[str, Content] = {}
    if character:
        keys = {each.key for p in aid.panels for each in p.blanks}
        keys |= {each.key for p in aid.panels for each in p.tracks}
        filled = {each.key: nodes(lines(each, c)) for each in character.details}
        filled |= {"description": c.prose(character.text), "name": character.name}
        spare = details([each for each in character.details if each.key not in keys], c)
        text = None if "description" in keys else filled["description"]
        opening = picture(character.picture), text, spare
    role = roles("aid", large=aid.large, own_sheet=character)
    kicker = kicker or c.edition.packs[aid.pack].title
    name, anchor = (character.name, character.anchor) if character else (aid.title, aid.id)
    for page in [[list(aid.panels)]] if c.reflows else aid.pages():
        halves = (
            group(roles("half", lower=n, upper=page[1:] and not n), panels(each, c, filled))
            for n, each in enumerate(page)
        )
        yield sheet(role, kicker, name, (c.prose(aid.text), opening, halves), foot, c, anchor)
        # A second page is the back of the first.
        opening, anchor, role = None, "", roles("aid", large=aid.large)


def panels(
    found: Iterable[PanelView], c: Context, filled: Mapping[str, Content] | None = None
) -> Content:
    return [_panel(each, filled or {}, c) for each in found]


def _panel(panel: PanelView, filled: Mapping[str, Content], c: Context) -> Content:
    blanks = (
        Node("blank", nodes(filled.get(each.key)), each.label, data={"lines": each.lines})
        for each in panel.blanks
        if not (filled and each.key == "name")
    )
    counted = [each for each in panel.tracks if not each.is_condition]
    boxed = [_track(each, filled.get(each.key), c) for each in counted if each.boxes]
    written = [_track(each, filled.get(each.key), c) for each in counted if not each.boxes]
    ticks = (
        node("span", tick(t.name), t.name, span=t.span) for t in panel.tracks if t.is_condition
    )
    body = (
        c.prose(panel.text),
        blanks,
        boxed,
        group(roles(several=written[1:]), written),
        paragraph(joined(ticks, " "), role="conditions"),
    )
    rules = (_in_brief(each, c) for each in panel.shows if c.designed)
    own = node("section", title(panel.heading, role="name"), body, text=panel.heading)
    shown = group(roles(columns=panel.shows[1:]), rules)
    return group(roles("panel", shown=panel.shows), own, shown)


def _in_brief(target: str, c: Context) -> Content:
    shown = c.edition.items.get(target)
    if shown is None:
        rules = c.edition.pack_of(target).rules
        return [
            chart(each, c, True) for each in (rules.charts if rules else ()) if each.id == target
        ]
    if isinstance(shown, RollView):
        return section(shown.title, roll_body(shown, c, brief=True), role="procedure")
    if isinstance(shown, GuideView):
        return section(shown.title, c.prose(shown.text), ruling(shown.ruling, c), role="guide")
    return term(shown.title, c.prose(shown.text), role="term")


def boxes(track: TrackView, value: Content = None) -> Content:
    """Boxes to tick, or one to write in if there is a value already, or too many."""
    if value or not track.boxes:
        return paragraph(Node("box", nodes(value), track.name, "open"), role="boxes", derived=True)
    boxes = (
        Node("box", nodes(str(n)), track.name, roles(last=n == track.boxes[-1]))
        for n in track.boxes
    )
    return paragraph(boxes, role="boxes", derived=True)


def _track(track: TrackView, value: Content, c: Context) -> Content:
    if c.reflows:
        ends = "–".join(map(str, dict.fromkeys([*track.boxes[:1], *track.boxes[-1:]])))
        said = node("span", c.inline(track.text) or track.extent, role="note")
        return field(track.name, joined([value or ends, said], " "), span=track.span)
    note = group("note", c.prose(track.text) or track.extent, derived=True)
    about = group("about", paragraph(track.name, role="name"), note)
    return group("track", about, group("", boxes(track, value)), span=track.span)
