"""A scene or a place, with all that a GM needs there: who, what can be found, and the ways on."""

from collections.abc import Iterator
from dataclasses import replace
from typing import Literal

from dreadpress.document.context import Context, opening_words
from dreadpress.document.nodes import (
    Content,
    Node,
    bullets,
    field,
    item,
    joined,
    node,
    of_kind,
    paragraph,
    see,
)
from dreadpress.document.scenario.clues import clues_at, roll_note
from dreadpress.document.scenario.entries import stat_line, titled_entry
from dreadpress.document.scenario.handouts import handout, handout_link
from dreadpress.document.scenario.places import exits
from dreadpress.document.scenario.plot import Plot, field_of, fields_of, is_marked, without
from dreadpress.views.shapes.common import Labelled
from dreadpress.views.shapes.scenarios import EntryView, GmEntryView, ScenarioView


def scene_or_place(entry: EntryView, plot: Plot, c: Context) -> Node:
    number = plot.number(entry)
    if not isinstance(entry, GmEntryView):
        return titled_entry(entry, c, number)
    is_scene = not entry.key
    settings = plot.named(entry, "location") if is_scene else []
    more = (
        field(c.say("field.roll"), roll_note(entry, c)) if is_scene else None,
        plot.numbered(entry, "location") if is_scene else None,
        _cast(entry, plot, c),
        _foes(entry, c),
        clues_at([entry, *settings], plot, c),
        _handouts_elsewhere([entry, *settings], plot, c),
        exits(entry, c),
        _ways_on(entry, plot, c),
    )
    here = (each for each in plot.naming(entry, "handouts", "found_in"))
    given = [handout(each, c) for each in here if printed_with(each, plot, c) is entry]
    rest = without(entry, "cast", "leads_to", *(("location", "roll", "chance") if is_scene else ()))
    return titled_entry(rest, c, number, more=more, after=given)


def printed_with(entry: EntryView, plot: Plot, c: Context) -> EntryView | None:
    """The scene or place that a handout is printed with, if any."""
    return next(iter(plot.named(entry, "found_in")), None) if c.designed else None


def _handouts_elsewhere(here: list[EntryView], plot: Plot, c: Context) -> Content:
    found = {e.anchor: e for each in here for e in plot.naming(each, "handouts", "found_in")}
    away = (each for each in found.values() if printed_with(each, plot, c) is not here[0])
    links = (handout_link(each, c) for each in away)
    return field(c.say("part.handouts"), joined(links, c.say("mark.semicolon")), derived=True)


def _cast(entry: EntryView, plot: Plot, c: Context) -> Content:
    def line(person: EntryView) -> Content:
        manner = opening_words(person.text) if c.designed else None
        stats = node("span", stat_line(fields_of(person), c), role="stat-line")
        about = node("span", ((" ", each) for each in (manner, stats) if each), derived=True)
        return node("strong", see(person.name, person.anchor, "far plain")), about

    cast, people = field_of(entry, "cast", "part"), plot.named(entry, "cast")
    return field(cast.label, bullets(map(line, people)), role="at-hand") if cast else None


def _foes(entry: EntryView, c: Context) -> Iterator[Content]:
    """The numbers of each horror that its text names."""
    named = dict.fromkeys(each.target for each in of_kind(c.prose(entry.text), "see"))
    for foe in map(c.edition.items.get, named):
        if isinstance(foe, ScenarioView) and foe.kind == "horror" and (stats := _figures(foe, c)):
            name = node("strong", see(foe.title, foe.id, "far plain"))
            yield paragraph(
                name, " ", node("span", stats, role="stat-line"), role="foe", derived=True
            )


def _figures(foe: ScenarioView, c: Context) -> Content:
    found = [each for entry in foe.entries("stats") for each in entry.details]
    for part in (each for each in foe.sections if each.is_figure):
        if (entry := part.entries[0]).text:
            found.append(Labelled(part.key, part.heading, (entry.text,), "number"))
        for each in entry.details:
            label = c.say("page.figure_of", name=part.heading, part=each.label)
            found.append(replace(each, label=label))
    return stat_line(found, c)


def ways_from(scene: EntryView, plot: Plot) -> list[tuple[EntryView, list[EntryView]]]:
    """The scenes that it names, and then those that its clues open, each with what opens it."""
    always = plot.named(scene, "leads_to")
    here = [] if is_marked(scene, "ending") else [scene, *plot.named(scene, "location")]
    opened: dict[str, dict[str, EntryView]] = {each.anchor: {} for each in always}
    for clue in (e for each in here for e in plot.naming(each, "clues", "found_in")):
        for key in (clue, *plot.named(clue, "reveals")):
            for to in (*plot.named(key, "leads_to"), *_opened_by_need(key, plot)):
                if to is not scene and not any(to is each for each in always):
                    opened.setdefault(to.anchor, {})[key.anchor] = key
    return [(plot.entries[to], [*keys.values()]) for to, keys in opened.items()]


def _ways_on(scene: EntryView, plot: Plot, c: Context) -> Content:
    ways = [_way_on(to, keys, plot, c) for to, keys in ways_from(scene, plot)]
    onward = field_of(scene, "leads_to", "part")
    return field(onward.label if onward else c.say("field.leads_to"), bullets(ways), role="exits")


def _opened_by_need(key: EntryView, plot: Plot) -> list[EntryView]:
    """A scene that nothing leads to opens once its needs are met."""
    parts = ("scenes", "clues", "revelations")
    needing = plot.naming(key, "scenes", "needs")
    return [e for e in needing if not any(plot.naming(e, part, "leads_to") for part in parts)]


def _way_on(to: EntryView, keys: list[EntryView], plot: Plot, c: Context) -> Content:
    needs = plot.named(to, "needs")
    keys = [] if any(key is need for key in keys for need in needs) else keys
    notes = (
        c.say("page.way.with", names=quoted(keys, c, "or")) if keys else "",
        c.say("page.exit.needs", names=quoted(needs, c)) if needs else "",
        c.say("page.way.roll") if roll_note(to, c) else "",
        c.say("page.way.ending") if is_marked(to, "ending") else "",
    )
    noted = node("span", ((", ", each) for each in notes if each), role="exit-notes", derived=True)
    return item(plot.reference(to), noted, derived=bool(keys))


def quoted(entries: list[EntryView], c: Context, joiner: Literal["and", "or"] = "and") -> str:
    return c.say.listing((c.say("page.quoted", name=each.name) for each in entries), joiner)
