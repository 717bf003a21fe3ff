"""Clues where they are found, and revelations with their clues."""

from dreadpress.document.context import Context, picture
from dreadpress.document.nodes import (
    Content,
    Node,
    Nodes,
    bullets,
    field,
    group,
    item,
    joined,
    node,
    nodes,
    paragraph,
    run_in,
    see,
    tick,
)
from dreadpress.document.scenario.entries import details, gm_only, openers, titled_entry
from dreadpress.document.scenario.plot import Plot, field_of, without
from dreadpress.views.shapes.scenarios import (
    EntryView,
    GmEntryView,
)

# A clue that lies in more places than this is set out at the first, and named at the rest.
_MOST_COPIES = 4


def clues_at(here: list[EntryView], plot: Plot, c: Context) -> Content:
    """`here` is a scene or a place, and then the places in which the scene is set."""
    found = {e.anchor: e for each in here for e in plot.naming(each, "clues", "found_in")}

    def named(clue: EntryView) -> Content:
        roll = node("span", roll_note(clue, c, briefly=True), role="note")
        return joined([see(clue.name, clue.anchor, "far"), roll], ", ")

    def shown(clue: EntryView) -> Content:
        places = plot.named(clue, "found_in")
        if (is_home := places[0] is here[0]) or len(places) <= _MOST_COPIES:
            return _in_full(clue, is_home, [e for e in places if e not in here], plot, c)
        return group("clue", box_for(clue), " ", named(clue), derived=True)

    if not c.designed:
        return field(
            c.say("part.clues"),
            joined(map(named, found.values()), c.say("mark.semicolon")),
            derived=True,
        )
    return field(c.say("part.clues"), map(shown, found.values()), role="clues")


def box_for(entry: EntryView) -> Node:
    return tick(entry.name, entry.anchor)


def _in_full(
    clue: EntryView, is_home: bool, elsewhere: list[EntryView], plot: Plot, c: Context
) -> Content:
    rest = without(clue, "roll", "chance", "leads_to", "found_in")
    name = box_for(clue), " ", node("strong", clue.name, "" if clue.name[-1:] in ".!?…" else ".")
    roll = field(c.say("field.roll"), roll_note(clue, c))
    also = field(c.say("page.also_in"), plot.references(elsewhere), derived=True)
    facts = openers(rest.details, c), details(rest.details, c)
    body = (
        (paragraph(name), roll, c.prose(clue.text)) if roll else run_in(name, c.prose(clue.text)),
        picture(clue.picture),
        group("facts", facts, plot.numbered(clue, "leads_to"), also),
        gm_only(rest, c),
    )
    anchor = clue.anchor if is_home else ""
    return node(
        "section",
        body,
        text=clue.name,
        role="clue",
        anchor=anchor,
        span=clue.span,
        derived=not is_home,
    )


def roll_note(entry: EntryView, c: Context, briefly: bool = False) -> Nodes:
    """The roll that a scene or a clue takes, and its chance if that is known."""
    roll, stated = field_of(entry, "roll", "text"), field_of(entry, "chance", "chance")
    passes = entry.passes if isinstance(entry, GmEntryView) and (roll or stated) else None
    chance = c.say("page.passes", chance=c.say.percent(passes)) if passes is not None else ""
    worked_out = node("span", chance, role="chance", derived=not stated)
    if briefly and (roll or stated):
        return nodes(joined([c.say("page.way.roll"), worked_out], " "))
    return joined([c.inline(roll.lines[0]) if roll else None, worked_out], " ")


def clue_list(clues: tuple[EntryView, ...], plot: Plot, c: Context) -> Content:
    """Those that are set out where they are found are only listed here."""
    placed = {each.anchor: plot.named(each, "found_in") for each in clues if c.designed}

    def line(clue: EntryView) -> Content:
        where = plot.references(placed[clue.anchor], "plain")
        found = node("span", c.say.pieces("page.found_in", places=where), role="note")
        return see(clue.name, clue.anchor, "far"), " ", found

    listed = bullets(
        (line(e) for e in clues if placed.get(e.anchor)), role="index-of", derived=True
    )
    return listed, [_loose(each, c) for each in clues if not placed.get(each.anchor)]


def _loose(clue: EntryView, c: Context) -> Content:
    taken = field(c.say("field.roll"), roll_note(clue, c))
    return titled_entry(without(clue, "roll", "chance"), c, more=taken)


def revelation(entry: EntryView, plot: Plot, c: Context) -> Content:
    def line(clue: EntryView) -> Content:
        where = plot.references(plot.named(clue, "found_in"), "plain")
        notes = node("span", joined([where, roll_note(clue, c, briefly=True)], " · "), role="note")
        return item(box_for(clue), " ", joined([see(clue.name, clue.anchor, "far"), notes], " "))

    clues = bullets(map(line, plot.naming(entry, "clues", "reveals")), role="checklist")
    more = plot.numbered(entry, "leads_to"), field(c.say("part.clues"), clues, derived=True)
    return titled_entry(without(entry, "leads_to"), c, more=more)
