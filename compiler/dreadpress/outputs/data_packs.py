"""JSON data packs, as schemas/data-pack.schema.json describes them."""

from collections.abc import Iterable, Iterator
from dataclasses import asdict
from fractions import Fraction

from dreadpress.language.stats import stat_key
from dreadpress.outputs import File, Request, picture_files
from dreadpress.outputs.json_files import indented_json
from dreadpress.outputs.play_pieces import play_pieces
from dreadpress.views.shapes.common import ItemView, Labelled, PictureView, Text, TextNode
from dreadpress.views.shapes.packs import Edition, PackView
from dreadpress.views.shapes.rules import (
    EndingView,
    Figure,
    GuideView,
    LookupView,
    PlaystyleView,
    RollView,
)
from dreadpress.views.shapes.scenarios import (
    EntryView,
    ExitView,
    GmEntryView,
    GmScenarioView,
    GoalView,
    ScenarioView,
)
from dreadpress.views.shapes.tables import GmRowView, RowView, TableView
from dreadpress.views.trees import text_json

FORMAT = 1
_Object = dict[str, object]


def files(edition: Edition, request: Request) -> Iterator[File]:
    for pack in (each for each in edition.packs.values() if request.wanted(each.id)):
        holds = (pack.id, *(item.id for item in pack.items))
        yield File(f"{pack.id}.json", indented_json(data_pack(pack, edition)), pack.id, holds)
        yield from picture_files([pack], pack.items)


def _credits(pack: PackView) -> _Object:
    based_on = [asdict(source) for source in pack.based_on]
    return {"authors": pack.authors, "license": pack.license, "based_on": based_on}


def _credited(items: Iterable[_Object], pack: PackView) -> list[_Object]:
    """Each item carries its credits, so that it keeps them when it is taken out alone."""
    return [
        item | {"credits": _credits(pack) | {"authors": item.get("authors") or pack.authors}}
        for item in items
    ]


def data_pack(pack: PackView, edition: Edition) -> _Object:
    scenarios = [item for item in pack.items if isinstance(item, ScenarioView)]
    return {
        "format": FORMAT,
        "id": pack.id,
        "edition": edition.name,
        "excerpt": pack.excerpt,
        "title": pack.title,
        "version": pack.version,
        "language": pack.language,
        "warning_labels": {w: pack.say.warning(w) for item in pack.items for w in item.warnings},
        "requires": pack.requires,
        **text_json("text", pack.description),
        "credits": _credits(pack),
        "tables": _credited(
            [_table(item) for item in pack.items if isinstance(item, TableView)], pack
        ),
        "scenarios": _credited(
            [_scenario(each, edition) for each in scenarios if each.kind == "scenario"], pack
        ),
        "horrors": _credited(
            [_scenario(each, edition) for each in scenarios if each.kind == "horror"], pack
        ),
        "glossary": _credited([_item(item) for item in pack.of_kind("condition", "term")], pack),
        "rules": _rules(pack),
    }


def _item(item: ItemView) -> _Object:
    return {
        "id": item.id,
        "kind": item.kind,
        "title": item.title,
        "audience": "players" if item.for_players else "gm",
        "aliases": item.aliases,
        "warnings": item.warnings,
        **text_json("text", item.text),
    }


def _optional(key: str, text: Text) -> _Object:
    return {**text_json(key, text)} if text else {}


def _picture(key: str, picture: PictureView | None) -> _Object:
    return {key: {"path": picture.path, "alt": picture.alt}} if picture else {}


def _table(table: TableView) -> _Object:
    return {
        **_item(table),
        "dice": table.dice,
        "dice_tree": table.dice_tree,
        "overlap": table.overlap,
        "acts": table.acts,
        **({"scenario": table.home} if table.home else {}),
        **({"columns": table.columns, "roll_each": table.roll_each} if table.columns else {}),
        **({"deck": True} if table.deck else {}),
        "rows": [_row(row) for row in table.by_range()],
    }


def _row(row: RowView) -> _Object:
    text = row.text
    if row.again and not text:
        text = Text(
            row.again.words, (TextNode("paragraph", children=(TextNode("text", row.again.words),)),)
        )
    data: _Object = {
        "id": row.id,
        "min": row.min,
        "max": row.max,
        "probability": str(row.probability),
    }
    data |= {"name": row.name} if row.name else {}
    data |= {"rerolls_only": True} if row.again and not (row.text or row.name) else {}
    data |= text_json("text", text)
    data |= {"cells": [text_json("text", each) for each in row.cells]} if row.cells else {}
    for detail in row.details:
        data |= text_json(detail.key, detail.lines[0])
    if row.effect_trees:
        data |= {"effects": row.effect_trees, "effects_text": row.effects.plain}
    if again := row.again:
        ignoring = [{"min": low, "max": high} for low, high in again.ignoring]
        data["again"] = {
            "times": again.times,
            "ignoring": ignoring,
            "distinct": again.distinct,
            **({"dice": again.dice} if again.dice else {}),
        }
    data |= {"warnings": row.warnings} if row.warnings else {}
    return data | (_optional("secret", row.secret) if isinstance(row, GmRowView) else {})


def _odds(
    heading: str, cases: Iterable[str], lines: Iterable[tuple[str, Iterable[Fraction]]]
) -> _Object:
    rows = [{"name": name, "probabilities": list(map(str, chances))} for name, chances in lines]
    return {"heading": heading, "cases": list(cases), "rows": rows}


def _scenario(scenario: ScenarioView, edition: Edition) -> _Object:
    odds = scenario.odds if isinstance(scenario, GmScenarioView) else None
    goals = scenario.goals if isinstance(scenario, GmScenarioView) else None
    sections = [
        {
            "anchor": section.anchor,
            "key": section.key,
            "heading": section.heading,
            "level": section.level,
            "entries": [_entry(entry) for entry in section.entries],
        }
        for section in scenario.sections
    ]
    return {
        **_item(scenario),
        "game": scenario.game,
        "system": scenario.system,
        "authors": scenario.authors,
        "artists": scenario.artists,
        "players": scenario.players,
        "uses": scenario.uses,
        **_picture("cover", scenario.cover),
        "sections": sections,
        "play": play_pieces(scenario, edition),
        **({"odds": _odds(odds.heading, odds.columns, odds.lines)} if odds else {}),
        **({"goals": list(map(_goal, goals))} if goals else {}),
    }


def _goal(goal: GoalView) -> _Object:
    return {
        "target": goal.anchor,
        "kind": "ending" if goal.ends else "revelation",
        "at_least": str(goal.least),
        "at_most": str(goal.most),
    }


def _entry(entry: EntryView) -> _Object:
    def details(found: tuple[Labelled, ...]) -> list[_Object]:
        return [
            {
                "key": d.key,
                "label": d.label,
                "values": [text_json("text", line) for line in d.lines],
            }
            for d in found
        ]

    data: _Object = {"anchor": entry.anchor, "name": entry.name, **text_json("text", entry.text)}
    data |= {"details": details(entry.details), **_picture("image", entry.picture)}
    data |= {"key": entry.key} if entry.key else {}
    if isinstance(entry, GmEntryView):
        data |= {"exits": list(map(_exit, entry.exits))} if entry.exits else {}
        pins = [{"target": p.place.anchor, "across": p.across, "down": p.down} for p in entry.pins]
        data |= {"pins": pins} if pins else {}
        data |= {"id": entry.id, "audience": "players" if entry.for_players else "gm"}
        data |= {
            "hidden_details": details(entry.hidden_details),
            **_optional("secret", entry.secret),
        }
        if entry.hand_over:
            data["hand_over"] = {k: v for k, v in _entry(entry.hand_over).items() if k != "anchor"}
    return data


def _exit(way: ExitView) -> _Object:
    return {
        "target": way.to.anchor,
        **text_json("text", way.text),
        "hidden": way.hidden,
        "one_way": way.one_way,
        "needs": [text_json("text", each) for each in way.needs],
    }


def _rules(pack: PackView) -> _Object | None:
    if (rules := pack.rules) is None:
        return None
    return {
        "characters": {"min": rules.characters[0], "max": rules.characters[1]},
        "tracks": [
            {
                "id": t.id,
                "name": t.name,
                "start": t.start,
                "min": t.min,
                "max": t.max,
                "held_by": t.held_by,
            }
            | ({"from": stat_key(t.source)} if t.source else {})
            | text_json("text", t.text)
            for t in rules.tracks
        ],
        "out": _ending(rules.out) if rules.out else None,
        "endings": [_ending(each) for each in rules.endings],
        "charts": [_lookup(each) for each in rules.charts],
        "formulas": [_lookup(each) for each in rules.formulas],
        "rolls": _credited(
            [_roll(item) for item in pack.items if isinstance(item, RollView)], pack
        ),
        "playstyles": _credited(
            [_playstyle(item) for item in pack.items if isinstance(item, PlaystyleView)], pack
        ),
        "guides": _credited(
            [
                {**_item(item), "safety": item.safety, **_optional("ruling", item.ruling)}
                for item in pack.items
                if isinstance(item, GuideView)
            ],
            pack,
        ),
    }


def _ending(ending: EndingView) -> _Object:
    return {
        "id": ending.id,
        "name": ending.name,
        "when": ending.tree,
        **text_json("text", ending.text),
        **_optional("summary", ending.summary),
    }


def _lookup(lookup: LookupView) -> _Object:
    about = {**text_json("text", lookup.text), **_optional("ruling", lookup.ruling)}
    return {
        "id": lookup.id,
        "name": lookup.name,
        **about,
        **_optional("summary", lookup.summary),
        **lookup.tree,
    }


def _roll(roll: RollView) -> _Object:
    odds = roll.odds
    return {
        **_item(roll),
        **_optional("summary", roll.summary),
        **_optional("ruling", roll.ruling),
        "in_packets": roll.in_packets,
        "touches": [{"track": track, "seat": seat} for track, seat in roll.touches],
        **roll.tree,
        "examples": [text_json("text", text) | {"working": how} for text, how in roll.examples],
        **({"odds": _odds(odds.assumes, odds.cases, odds.lines)} if odds else {}),
        "vectors": roll.vectors,
    }


def _playstyle(style: PlaystyleView) -> _Object:
    def figures(found: tuple[Figure, ...]) -> list[_Object]:
        return [
            {"id": each.id, "name": each.name, "probability": str(each.value)} for each in found
        ]

    return {
        **_item(style),
        "assumptions": [each.plain for each in style.assumptions],
        "endings": figures(style.endings),
        "milestones": figures(style.milestones),
        "expected_rolls": str(style.expected_rolls),
        "exact": style.exact,
    }
