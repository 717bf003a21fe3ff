"""A scenario's or a horror's sections, whatever its game has declared."""

from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from dataclasses import replace

from dreadpress.document.context import Context
from dreadpress.document.nodes import (
    Content,
    Node,
    Nodes,
    blocks,
    bullets,
    field,
    group,
    item,
    joined,
    node,
    nodes,
    of_kind,
    paragraph,
    roles,
    run_in,
    section,
    see,
    tick,
)
from dreadpress.document.scenario.clues import clue_list, revelation
from dreadpress.document.scenario.entries import gm_only, titled_entry
from dreadpress.document.scenario.handouts import handout, handout_link
from dreadpress.document.scenario.odds import goal_odds, requested_odds
from dreadpress.document.scenario.places import drawn_map, pinned_map
from dreadpress.document.scenario.plot import Plot
from dreadpress.document.scenario.scenes import printed_with, scene_or_place
from dreadpress.document.scenario.written_tables import undrawn, with_tables, written_tables
from dreadpress.views.shapes.common import Text
from dreadpress.views.shapes.scenarios import EntryView, GmEntryView, ScenarioView, SectionView

_WITH_GOALS = ("scenes", "revelations")


def sections(scenario: ScenarioView, c: Context, without: Collection[str] = ()) -> Content:
    """On a page, those that are only numbers are left to `figures`."""
    shown = [s for s in scenario.sections if not (s.key in without or (c.designed and s.is_figure))]
    plot, written = Plot(scenario, c.say), written_tables(scenario, c)
    waiting = dict(written)
    bodies = {part.anchor: with_tables(blocks(_body(part, plot, c)), waiting, c) for part in shown}
    # A table that nothing draws on is printed where the tables are listed, or else last.
    for part in (each for each in shown if (each.key, each.source) == ("tables", "common")):
        listed = [each for each in part.entries if each.text.target not in written]
        links = _values(replace(part, entries=tuple(listed)), plot, c)
        bodies[part.anchor] = blocks(links, undrawn(waiting, c))
    # The odds follow the last of the parts that they are of.
    if with_goals := [e for e in shown if e.key in _WITH_GOALS and e.source == "common"]:
        bodies[with_goals[-1].anchor] += blocks(goal_odds(scenario, c))
    return _nested(shown, bodies, c), undrawn(waiting, c), requested_odds(scenario, c)


def outline(body: Iterable[Node]) -> Nodes:
    """A line of contents for each of these sections, if the writer has any of their own."""
    parts = [each for each in of_kind(body, "section") if each.get("level") and each.anchor]
    if not any(each.has("own") for each in parts):
        return ()
    return nodes(
        paragraph(see(s.text, s.anchor), role=f"level-{min(s.get('level'), 4)}", derived=True)
        for s in parts
    )


def _nested(parts: Sequence[SectionView], bodies: Mapping[str, Nodes], c: Context) -> Nodes:
    """Each section, around the deeper ones that follow it."""
    outer: list[tuple[SectionView, list[SectionView]]] = []
    for part in parts:
        if outer and part.level > outer[-1][0].level:
            outer[-1][1].append(part)
        else:
            outer.append((part, []))
    return nodes(
        section(
            part.heading,
            bodies[part.anchor],
            _nested(inner, bodies, c),
            role=roles(
                own=part.source == "writer" or part.level > 1,
                shared=part.for_players and c.edition.name == "gm" and not _has_pins(part),
            ),
            anchor=part.anchor,
            span=part.span,
            data={"level": part.level},
        )
        for part, inner in outer
    )


def figures(scenario: ScenarioView, c: Context) -> Content:
    def figure(part: SectionView) -> Content:
        entry = part.entries[0]
        value = entry.text.plain or " / ".join(each.lines[0].plain for each in entry.details)
        label = c.say.headed(part.heading, " / ".join(d.label for d in entry.details))
        shown = node("span", value, anchor=entry.anchor)
        return field(label, shown, role="figure", anchor=part.anchor)

    return group("figures", (figure(each) for each in scenario.sections if each.is_figure))


def _has_pins(part: SectionView) -> bool:
    return any(isinstance(each, GmEntryView) and each.pins for each in part.entries)


def _body(part: SectionView, plot: Plot, c: Context) -> Content:
    if part.source == "writer":
        [entry] = part.entries
        # A heading with nothing under it is still the writer's.
        return (c.prose(entry.text) or Node("group")), gm_only(entry, c)
    usual = _values if part.listed and part.type else _entries
    compose = _PARTS.get(part.key, usual) if part.source == "common" else usual
    return compose(part, plot, c)


def _values(part: SectionView, plot: Plot, c: Context) -> Content:
    are_short = all(len(each.text.plain) < 28 for each in part.entries)
    if are_short and c.designed and not c.reflows:
        spans = (node("span", c.inline(each.text), anchor=each.anchor) for each in part.entries)
        return paragraph(joined(spans, " "), role="run-in")
    return bullets(item(c.prose(each.text), anchor=each.anchor) for each in part.entries)


def _entries(part: SectionView, plot: Plot, c: Context) -> Content:
    return [titled_entry(each, c) for each in part.entries]


def _scenes(part: SectionView, plot: Plot, c: Context) -> Content:
    return [scene_or_place(each, plot, c) for each in part.entries]


def _locations(part: SectionView, plot: Plot, c: Context) -> Content:
    return drawn_map(plot.scenario, c), _scenes(part, plot, c)


def _clues(part: SectionView, plot: Plot, c: Context) -> Content:
    return clue_list(part.entries, plot, c)


def _revelations(part: SectionView, plot: Plot, c: Context) -> Content:
    return [revelation(each, plot, c) for each in part.entries]


def _maps(part: SectionView, plot: Plot, c: Context) -> Content:
    return [titled_entry(each, c, shown=pinned_map(each, c)) for each in part.entries]


def _clocks(part: SectionView, plot: Plot, c: Context) -> Content:
    def clock(entry: EntryView) -> Content:
        shown = c.prose(entry.text), steps(entry, c)
        return titled_entry(replace(entry, text=Text(), details=()), c, shown=shown)

    return map(clock, part.entries)


def steps(clock: EntryView, c: Context) -> Content:
    box = tick(clock.name, clock.anchor)
    ticked = (item(run_in(box, c.prose(each))) for each in clock.lines("steps"))
    return node("numbers", ticked, role="clock")


def _handouts(part: SectionView, plot: Plot, c: Context) -> Content:
    """Those that are printed where they are found are only listed here."""
    placed = [each for each in part.entries if printed_with(each, plot, c)]
    links = (handout_link(each, c) for each in placed)
    return bullets(links), [handout(each, c) for each in part.entries if each not in placed]


# The parts that have a look of their own, by their keys.
_PARTS: dict[str, Callable[[SectionView, Plot, Context], Content]] = {
    "scenes": _scenes,
    "locations": _locations,
    "clues": _clues,
    "revelations": _revelations,
    "maps": _maps,
    "clocks": _clocks,
    "handouts": _handouts,
}
