"""The GM's one page for the table: how to open, the order of play, and what to tick."""

from collections.abc import Iterator

from dreadpress.document.aids import boxes, sheet
from dreadpress.document.context import Context, opening_words
from dreadpress.document.nodes import (
    Content,
    Node,
    bullets,
    cell,
    group,
    item,
    joined,
    node,
    panel,
    paragraph,
    roles,
    row,
    section,
    see,
    term,
    tick,
)
from dreadpress.document.scenario.clues import box_for
from dreadpress.document.scenario.entries import details, stat_line
from dreadpress.document.scenario.plot import Plot, field_of, fields_of, is_marked
from dreadpress.document.scenario.scenes import quoted, ways_from
from dreadpress.document.scenario.sections import steps
from dreadpress.views.shapes.common import Text
from dreadpress.views.shapes.rules import GuideView
from dreadpress.views.shapes.scenarios import EntryView, ScenarioView, SectionView

_LOOKED_UP = ("npcs", "locations")


def run_sheet(scenario: ScenarioView, parts: Content, c: Context) -> Node:
    body = None if c.reflows else _tally(scenario, c), group("columns", parts)
    return sheet("run-sheet", "", c.say("page.run_sheet"), body, None, c)


def run_sheet_parts(scenario: ScenarioView, c: Context) -> Content:
    """With no game to choose its sections, it has the people and places."""
    plot = Plot(scenario, c.say)
    chosen = [each for each in scenario.sections if each.on_run_sheet]
    common = [each for each in scenario.sections if each.source == "common"]
    guides = c.edition.packs[scenario.game].of_kind("guide") if scenario.game else []
    parts = [(c.say("page.open_with"), _opening(plot, c))]
    parts += [(c.say("page.order_of_play"), _order_of_play(plot, c))]
    parts += [
        (g.title, c.prose(g.text)) for g in guides if isinstance(g, GuideView) and g.on_run_sheet
    ]
    parts += [(each.heading, _summary(each, c)) for each in chosen]
    if not scenario.game:
        parts += [(each.heading, _directory(each, c)) for each in common if each.key in _LOOKED_UP]
    clocks = (each for each in common if each.key == "clocks")
    parts += [(each.heading, [_clock(entry, c) for entry in each.entries]) for each in clocks]
    parts += [(each.heading, _findings(each, plot, c)) for each in scenario.findings]
    return [section(heading, body) for heading, body in parts]


def _opening(plot: Plot, c: Context) -> Content:
    """The words with which the first scene opens, or else the first place."""
    entries = plot.scenario.entries("scenes") or plot.scenario.entries("locations")
    if not entries:
        return None
    first = next((each for each in entries if is_marked(each, "start")), entries[0])
    aloud = field_of(first, "read_aloud", "text")
    if not (aloud or plot.scenario.entries("scenes") or is_marked(first, "start")):
        return None
    words = (
        panel("aloud", aloud.label, c.prose(aloud.lines[0])) if aloud else opening_words(first.text)
    )
    name = paragraph(node("strong", plot.reference(first, "far plain")), role="lead-in")
    return group("entry", name, words, derived=True)


def _order_of_play(plot: Plot, c: Context) -> Content:
    def line(scene: EntryView) -> Content:
        needs = plot.named(scene, "needs")
        onward = [plot.number(to) for to, _ in ways_from(scene, plot)]
        onward.sort(key=lambda number: (len(number), number))
        notes = (
            c.say("page.exit.needs", names=quoted(needs, c)) if needs else "",
            c.say("page.then_scenes", scenes=c.say.listing(onward, "or")) if onward else "",
            c.say("page.way.ending") if is_marked(scene, "ending") else "",
        )
        said = node("span", joined(notes, " · "), role="note")
        return item(box_for(scene), joined([plot.reference(scene, "far plain"), said], " "))

    return bullets(map(line, plot.scenario.entries("scenes")), role="checklist", derived=True)


def _directory(part: SectionView, c: Context) -> Content:
    """Each entry with its page, and if they are few, with enough to call it to mind."""

    def line(entry: EntryView) -> Content:
        name = node("strong", joined([entry.key, see(entry.name, entry.anchor, "far plain")], " "))
        said = next(filter(None, (entry.text, *entry.lines("read_aloud"))), Text())
        if len(part.entries) > 16:
            return name
        stats = node("span", stat_line(fields_of(entry), c), role="stat-line")
        return joined([name, opening_words(said), stats], " ")

    named = [line(each) for each in part.entries if each.name]
    if len(named) > 24:
        return paragraph(joined(named, " · "), derived=True)
    return [group("entry", each, derived=True) for each in named]


def _clock(clock: EntryView, c: Context) -> Content:
    about = opening_words(clock.text)
    name = term(clock.name, about, role="name") if about else paragraph(node("strong", clock.name))
    return group("entry", group("lead-in", name), steps(clock, c))


def _summary(part: SectionView, c: Context) -> Content:
    if part.listed and part.type:
        return bullets(((tick(), c.inline(each.text)) for each in part.entries), role="checklist")

    def line(entry: EntryView) -> Content:
        brief = [each for each in entry.details if len(each.lines) == 1]
        block = [each for each in brief if each.type == "stat" and part.listed]
        stats = node("span", stat_line(block, c), role="stat-line")
        said = joined([opening_words(entry.text), stats], " ") if part.listed else None
        name = term(entry.name, said or c.prose(entry.text), role="name")
        others = (details([each], c) for each in brief if each not in block)
        return group("entry", name, others, span=entry.span)

    return [line(each) for each in part.entries]


def _findings(part: SectionView, plot: Plot, c: Context) -> Content:
    def line(entry: EntryView) -> Content:
        places = plot.references(plot.named(entry, "found_in"), "plain")
        notes = node("span", joined([places, stat_line(entry.details, c)], " · "), role="note")
        return paragraph(box_for(entry), node("strong", entry.name), " ", notes, span=entry.span)

    return bullets(map(line, part.entries), role="checklist")


def _tally(scenario: ScenarioView, c: Context) -> Iterator[Content]:
    kept = c.edition.tally(scenario)
    crowded = sum(len(each.boxes) for each in kept.own) > 16

    def line(who: EntryView | None) -> Node:
        values = ((who and who.number(each.key)) or (" " if crowded else "") for each in kept.own)
        return row(cell(who.name if who else ""), map(cell, map(boxes, kept.own, values)))

    if kept.own:
        names = (c.say("page.character"), *(each.name for each in kept.own))
        role = roles("tally", crammed=len(kept.own) > (5 if c.page.columns == 1 else 8))
        yield node(
            "table", row(map(cell, names), role="head"), map(line, kept.characters), role=role
        )
    if kept.shared:
        cells = ((cell(each.name, role="head"), cell(boxes(each))) for each in kept.shared)
        yield node("table", row(cells), role="tally")
