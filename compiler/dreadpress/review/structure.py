"""How a scenario's plan changes: its sections' order and audience, its places' exits and pins."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import replace
from difflib import SequenceMatcher

from dreadpress.diagnostics.phrases import counted, listing
from dreadpress.review.findings import quote, words
from dreadpress.views.shapes.scenarios import (
    EntryView,
    ExitView,
    GmEntryView,
    ScenarioView,
    SectionView,
)

# A heading or a name, and how many of the same there are before it.
_Name = tuple[str, int]


def without_plan(view: ScenarioView) -> ScenarioView:
    """Exits, pins and keys are told of here, so a place that is put in does not reword the rest."""

    def bare(entry: EntryView) -> EntryView:
        entry = replace(entry, key="")
        return replace(entry, exits=(), pins=()) if isinstance(entry, GmEntryView) else entry

    parts = (replace(each, entries=tuple(map(bare, each.entries))) for each in view.sections)
    return replace(view, sections=tuple(parts))


def unnested(view: ScenarioView) -> ScenarioView:
    """A section is then in the same place for players as for the GM, who sees those around it."""
    return replace(view, sections=tuple(replace(each, level=1) for each in view.sections))


def written_exits(view: ScenarioView) -> Iterator[tuple[GmEntryView, ExitView]]:
    for place in _gms(view, "locations"):
        yield from ((place, way) for way in place.exits if way.written)


def restructured(old: ScenarioView, new: ScenarioView) -> Iterator[str]:
    for differences in (_sections, _keys, _exits, _pins, _steps):
        yield from differences(old, new)


def _by_heading(view: ScenarioView) -> dict[_Name, SectionView]:
    seen: Counter[str] = Counter()
    found = {}
    for section in view.sections:
        found[section.heading, seen[section.heading]] = section
        seen[section.heading] += 1
    return found


def _sections(old: ScenarioView, new: ScenarioView) -> Iterator[str]:
    before, after = _by_heading(old), _by_heading(new)
    was, now = [each for each in before if each in after], [e for e in after if e in before]
    runs = SequenceMatcher(None, was, now, autojunk=False).get_matching_blocks()
    stayed = {each for run in runs for each in now[run.b : run.b + run.size]}
    # A section whose heading alone has changed is told of with its words.
    gone, come = (
        {each.entries[0].text.plain for name, each in side.items() if name not in other}
        for side, other in ((before, after), (after, before))
    )
    retitled = (gone & come) - {""}
    earlier = None
    for name, section in after.items():
        said, seen_by = words(section.heading), "for players" if section.for_players else "the GM's"
        where = f"after {words(earlier.heading)}" if earlier else "first"
        earlier = section
        if name not in before:
            if section.source == "writer" and section.entries[0].text.plain not in retitled:
                yield f"Section added, {where}: {said}, {seen_by}"
            continue
        if name not in stayed:
            yield f"Section moved: {said}, which now comes {where}"
        if before[name].for_players != section.for_players:
            yield f"Section changes hands: {said}, which is now {seen_by}"
    for name, section in before.items():
        is_kept = name in after or section.entries[0].text.plain in retitled
        if section.source == "writer" and not is_kept:
            yield f"Section removed: {words(section.heading)}"


def _gms(view: ScenarioView, key: str) -> list[GmEntryView]:
    return [each for each in view.entries(key) if isinstance(each, GmEntryView)]


def _renamed(old: ScenarioView, new: ScenarioView) -> dict[str, str]:
    """Each old place's name now. One is itself if it keeps its id, its words or else its key."""
    before, after = _gms(old, "locations"), _gms(new, "locations")
    names = {each.name: each.name for each in before}
    come = [each for each in after if each.name not in names]
    kept = {each.name for each in after}
    for place in (each for each in before if each.name not in kept):
        alike = (
            *(each for each in come if each.id == place.id),
            *(each for each in come if each.text.plain and each.text.plain == place.text.plain),
            *(each for each in come if each.key == place.key and len(before) == len(after)),
        )
        if alike:
            names[place.name] = alike[0].name
            come.remove(alike[0])
    return names


def _keys(old: ScenarioView, new: ScenarioView) -> Iterator[str]:
    names = _renamed(old, new)
    before = {names[each.name]: each.key for each in _gms(old, "locations")}
    moved = [
        f"{words(each.name)} ({words(before[each.name])} → {words(each.key)})"
        for each in _gms(new, "locations")
        if before.get(each.name, each.key) != each.key
    ]
    if moved:
        said = counted(len(moved), "place has a new key", "places have new keys")
        yield f"{said}: {listing(moved, most=6)}"


def _ways(view: ScenarioView, names: dict[str, str]) -> dict[tuple[str, ...], list[str]]:
    """What there is between each two places, whichever of them it is written on."""
    found: dict[tuple[str, ...], list[str]] = {}
    for place, way in written_exits(view):
        ends = [names.get(each, each) for each in (place.name, way.to.name)]
        notes = [f"one way, to {words(ends[1])}" if way.one_way else "both ways"]
        notes += ["hidden"] if way.hidden else []
        notes += [f"needs {words(listing(each.plain for each in way.needs))}"] if way.needs else []
        notes += [quote(way.text.plain)] if way.text else []
        found.setdefault(tuple(sorted(ends)), []).append(", ".join(notes))
    return {ends: sorted({*ways}) for ends, ways in found.items()}


def _exits(old: ScenarioView, new: ScenarioView) -> Iterator[str]:
    before, after = _ways(old, _renamed(old, new)), _ways(new, {})
    for ends in after | before:
        between = f"between {words(ends[0])} and {words(ends[1])}"
        was, now = ("; ".join(side.get(ends, ())) for side in (before, after))
        if not (was and now):
            yield f"Exit {'added' if now else 'removed'} {between}: {was or now}"
        elif was != now:
            yield f"Exit changed {between}: {was} → {now}"


def _pinned(view: ScenarioView, names: dict[str, str]) -> dict[tuple[int, str], str]:
    return {
        (number, names.get(pin.place.name, pin.place.name)): f"[{pin.across:g}, {pin.down:g}]"
        for number, drawn in enumerate(_gms(view, "maps"), start=1)
        for pin in drawn.pins
    }


def _pins(old: ScenarioView, new: ScenarioView) -> Iterator[str]:
    before, after = _pinned(old, _renamed(old, new)), _pinned(new, {})
    for pin in after | before:
        was, now = words(before.get(pin, "")), words(after.get(pin, ""))
        said = f"on map {pin[0]} for {words(pin[1])}"
        if not (was and now):
            yield f"Pin {'added' if now else 'removed'} {said}: {was or now}"
        elif was != now:
            yield f"Pin moved {said}: {was} → {now}"


def _steps(old: ScenarioView, new: ScenarioView) -> Iterator[str]:
    before = {each.name: each.lines("steps") for each in old.entries("clocks")}
    for clock in (each for each in new.entries("clocks") if each.name in before):
        was, now = ([e.plain for e in side] for side in (before[clock.name], clock.lines("steps")))
        if len(was) != len(now):
            yield f"{words(clock.name)} runs out in {counted(len(now), 'step')}, not {len(was)}"
        elif was != now and sorted(was) == sorted(now):
            yield f"{words(clock.name)} has its steps in a new order"
