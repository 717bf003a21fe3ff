"""A scenario's `play` in a data pack: its stat blocks, clocks and clue graph, ready to count."""

import re
from collections.abc import Iterable, Iterator

from dreadpress.document.scenario.plot import fields_of
from dreadpress.language.stats import STAT_TYPES, stat_key
from dreadpress.views import Json
from dreadpress.views.shapes.common import Labelled, Text
from dreadpress.views.shapes.packs import Edition
from dreadpress.views.shapes.scenarios import (
    EntryView,
    GmEntryView,
    GmScenarioView,
    ScenarioView,
    SectionView,
)

_Object = dict[str, Json]
# As in `3`, `+1`, `1/2` or `6, one for each body`; not `2d6`, `40%`, `2-4` or `1,000`.
_NUMBER = re.compile(r"[-+−]?[0-9]{1,9}(/[1-9][0-9]{0,5}|\.[0-9]{1,6})?(?=$|[,;]?\s)")


def play_pieces(scenario: ScenarioView, edition: Edition) -> _Object:
    if scenario.kind == "horror":
        return {"characters": [], "foes": [_horror(scenario)], "clocks": [], "points": []}
    entries = [(part, entry) for part in scenario.sections for entry in part.entries]
    keys = dict(_keys(entries))

    def piece(entry: EntryView) -> _Object:
        return {"key": keys[entry.anchor], "anchor": entry.anchor, "name": entry.name}

    characters = [e for part, e in entries if part.key == "characters" and e.name]
    linked = (edition.items.get(each) for each in scenario.mentions)
    horrors = (each for each in linked if isinstance(each, ScenarioView) and each.kind == "horror")
    foes: list[Json] = [_horror(each) for each in horrors]
    foes += [
        piece(entry) | {"stats": _stats(fields_of(entry))}
        for part, entry in entries
        if part.key != "characters" and any(each.type == "stat" for each in fields_of(entry))
    ]
    return {
        "characters": [piece(each) | {"stats": _stats(fields_of(each))} for each in characters],
        "foes": foes,
        "clocks": [
            piece(each) | {"steps": [step.plain for step in each.lines("steps")]}
            for each in scenario.entries("clocks")
        ],
        "points": [
            {
                "key": keys[each.anchor],
                "anchor": each.anchor,
                "name": each.name,
                "kind": each.kind,
                "start": "start" in each.notes,
                "ending": "ending" in each.notes,
                "ways_in": list(each.ways_in),
                "needs": list(each.needs),
            }
            for each in (scenario.points if isinstance(scenario, GmScenarioView) else ())
        ],
    }


def _keys(entries: Iterable[tuple[SectionView, EntryView]]) -> Iterator[tuple[str, str]]:
    """By anchor. Unlike that, a key stays as it is when other entries come and go.

    Players have no ids, so theirs is made from the name.
    """
    seen: dict[str, int] = {}
    for part, entry in entries:
        key = f"{part.key}.{entry.id if isinstance(entry, GmEntryView) else entry.name}"
        seen[key] = seen.get(key, 0) + 1
        yield entry.anchor, key if seen[key] == 1 else f"{key} {seen[key]}"


def _horror(horror: ScenarioView) -> _Object:
    """Its stats are the sections that are one value, and the fields of those that are one entry."""
    stats: list[Json] = []
    for part in (each for each in horror.sections if not each.listed):
        entry = part.entries[0]
        if part.type in STAT_TYPES and entry.text:
            flag = {"flag": entry.is_set} if part.type == "flag" else {}
            stats.append(_stat(part.key, part.heading, entry.text) | flag)
        stats += _stats(fields_of(entry), part)
    return {"key": horror.id, "anchor": horror.id, "name": horror.title, "stats": stats}


def _stats(fields: Iterable[Labelled], within: SectionView | None = None) -> list[Json]:
    def stat(field: Labelled) -> Json:
        key, name = field.key, field.label
        if field.type == "stat":
            key = field.label
        elif within:
            key, name = f"{within.key}.{key}", f"{within.heading} ({name})"
        flag = {"flag": bool(field.values[0])} if field.type == "flag" else {}
        return _stat(key, name, field.lines[0]) | flag

    return [stat(each) for each in fields if each.type in STAT_TYPES and len(each.lines) == 1]


def _stat(key: str, name: str, value: Text) -> _Object:
    stat: _Object = {"key": stat_key(key), "name": name, "text": value.plain}
    pieces = [piece for block in value.nodes for piece in block.children]
    # `2 * d6` opens with a number, and is dice.
    opens_with_dice = any(each.dice and re.search(r"[^-+0-9]", each.text) for each in pieces[:1])
    if not opens_with_dice and (number := _NUMBER.match(value.plain)):
        digits = number[0].replace("−", "-").removeprefix("+")
        return stat | {"number": digits if number[1] else int(digits)}
    dice = [piece.dice for piece in pieces if piece.dice]
    return stat | ({"dice": dice[0]} if len(dice) == 1 else {})
