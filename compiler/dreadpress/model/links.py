"""Walks an item for its prose and for what it refers to."""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from functools import lru_cache
from weakref import WeakKeyDictionary

from dreadpress.diagnostics import Span
from dreadpress.immutable import immutable
from dreadpress.language.expressions import ChartLookup, Expression, FormulaCall, TrackValue
from dreadpress.language.ids import owner_of
from dreadpress.language.prose import (
    DiceTag,
    DrawTag,
    Prose,
    SeeTag,
    is_only_words,
    secrets_in,
    tags,
    without_secrets,
)
from dreadpress.model.effects import (
    Change,
    Choice,
    Draw,
    Effects,
    FollowUp,
    Note,
    every_effect,
    expressions_of,
)
from dreadpress.model.items import Audience, Item
from dreadpress.model.library import Library, in_pack
from dreadpress.model.playstyles import Playstyle
from dreadpress.model.print import Aid, Packet
from dreadpress.model.rules import Example, Guide, Input, Outcome, Roll
from dreadpress.model.scenarios import Scenario
from dreadpress.model.tables import Row, Table


@immutable
class Link:
    """`audience` is who can read the place that the link is made from."""

    target: str
    span: Span
    audience: Audience
    # Whether the target is rolled, and not merely mentioned.
    played: bool = False
    # Whether it is simply left out for a reader who may not see its target.
    optional: bool = False
    # Whether it means a track, chart or formula, whose id an item may have as well.
    to_rule: bool = False
    # If it is made in prose.
    tag: DrawTag | SeeTag | None = None


def row_links(row: Row, audience: Audience) -> Iterator[Link]:
    for passage in (row.text, *row.details.values()):
        yield from prose_links(passage, audience)
    if row.effects:
        yield from effect_links(row.effects, audience)
    if row.secret:
        yield from _secret_links(row.secret)


_links: WeakKeyDictionary[Item, tuple[Link, ...]] = WeakKeyDictionary()


def links_of(item: Item) -> tuple[Link, ...]:
    if item not in _links:
        _links[item] = tuple(_find_links(item))
    return _links[item]


def _find_links(item: Item) -> Iterator[Link]:
    audience = item.audience
    if isinstance(item, Scenario):
        yield from prose_links(item.text, item.pitch_audience)
        for entry in item.entries():
            yield from prose_links(entry.text, entry.audience)
            for hidden in (entry.secret, *(each.text for each in entry.exits)):
                yield from prose_links(hidden, "gm")
            for detail in entry.details.values():
                for line in detail.lines:
                    yield from prose_links(line, detail.audience)
        return
    yield from prose_links(item.text, audience)
    if isinstance(item, Table):
        yield from sum_links([item.dice], audience)
        for row in item.rows:
            if not row.is_only_words:
                yield from row_links(row, audience)
    elif isinstance(item, Aid):
        for panel in item.panels:
            yield from prose_links(panel.text, audience)
            yield from (Link(to, span, audience, to_rule=True) for to, span in panel.tracks)
            yield from (Link(to, span, audience) for to, span in panel.shows)
    elif isinstance(item, Packet):
        yield from (Link(to, span, audience, optional=True) for to, span in item.contents)
        for entry in item.entries():
            yield from prose_links(entry.text, entry.audience)
            yield from prose_links(entry.secret, "gm")
        if item.imprint:
            yield from prose_links(item.imprint.copyright + item.imprint.back_text, audience)
    elif isinstance(item, Guide):
        yield from prose_links(item.ruling, audience)
    elif isinstance(item, Roll):
        for passage in passages_of(item):
            yield from prose_links(passage, audience)
        yield from sum_links(sums_of(item), audience)
        yield from effect_links(item.effects, audience)
    elif isinstance(item, Playstyle):
        yield from effect_links(item.effects, audience)
        for ending in item.endings + item.milestones:
            yield from prose_links(ending.text + ending.summary, audience)
            yield from sum_links([ending.when], audience)


def sums_of(roll: Roll) -> list[Expression]:
    """The sums that decide whether a roll may be made, and how it comes out."""
    sums = [roll.available, *(each.needs for each in roll.inputs.values())]
    sums += [*(named.value for named in roll.values), roll.result]
    return [each for each in (*sums, *(o.condition for o in roll.outcomes)) if each]


def passages_of(roll: Roll) -> list[Prose]:
    described: tuple[Input | Outcome | Example, ...] = (
        *roll.inputs.values(),
        *roll.outcomes,
        *roll.examples,
    )
    passages = [roll.ruling, roll.summary, *(each.text for each in described)]
    passages += [each.summary for each in roll.outcomes]
    return passages + [each.text for each in every_effect(roll.effects) if isinstance(each, Note)]


def pack_links(library: Library, pack: str) -> Iterator[Link]:
    """Links from the parts of a pack that are no item, all of which players can read."""
    passages = [library.packs[pack].description]
    passages += [track.text for track in in_pack(library.tracks, pack)]
    charts, formulas = in_pack(library.charts, pack), in_pack(library.formulas, pack)
    passages += [each for chart in charts for each in (chart.text, chart.ruling)]
    passages += [each for rule in formulas for each in (rule.text, rule.ruling, rule.summary)]
    sums = [formula.body for formula in formulas]
    if game := library.games.get(pack):
        passages += [each for end in game.endings_and_out for each in (end.text, end.summary)]
        sums += [ending.when for ending in game.endings_and_out]
    yield from sum_links(sums, "players")
    for passage in passages:
        yield from prose_links(passage, "players")


def prose_links(prose: Prose, audience: Audience) -> Iterator[Link]:
    if not prose or is_only_words(prose):
        return
    if hidden := secrets_in(prose):
        yield from _secret_links(hidden)
    for tag in tags(without_secrets(prose) if hidden else prose):
        if isinstance(tag, DiceTag):
            yield from sum_links([tag.dice], audience)
        else:
            yield Link(tag.target, tag.span, audience, isinstance(tag, DrawTag), tag=tag)
        if isinstance(tag, DrawTag) and tag.using:
            yield from sum_links([tag.using.dice], audience)


def _secret_links(secret: Prose) -> Iterator[Link]:
    """What a secret draws is only read, so that no secret can change the players' odds."""
    return (replace(link, played=False) for link in prose_links(secret, "gm"))


def sum_links(sums: Iterable[Expression], audience: Audience) -> Iterator[Link]:
    for node in (node for each in sums for node in each.walk()):
        match node:
            case TrackValue(track=to) | ChartLookup(chart=to) | FormulaCall(formula=to):
                yield Link(to, node.span, audience, to_rule=True)


def effect_links(effects: Effects, audience: Audience) -> Iterator[Link]:
    for effect in every_effect(effects):
        yield from sum_links(expressions_of(effect), audience)
        match effect:
            case Change():
                yield Link(effect.track, effect.span, audience, to_rule=True)
                yield from prose_links(effect.lasts, audience)
            case Draw():
                yield Link(effect.table, effect.span, audience, played=True)
            case FollowUp():
                yield Link(effect.roll, effect.span, audience, played=True)
            case Note():
                yield from prose_links(effect.text, audience)
            case Choice():
                for option in effect.options:
                    yield from prose_links(option.text, audience)


def reached_from(
    library: Library, roots: Iterable[str], audience: Audience = "gm", played_only: bool = False
) -> list[str]:
    """The roots and all that they lead to, by links that this audience can read, nearest first."""
    found = list(dict.fromkeys(roots))
    seen = set(found)
    root_count = len(found)
    for place, item_id in enumerate(found):
        # A mention of another scenario does not bring in all that it uses.
        item = library.items.get(item_id)
        if (
            item
            and audience in ("gm", item.audience)
            and (item.kind != "scenario" or place < root_count)
        ):
            for link in links_of(item):
                target = owner_of(link.target)
                followed = audience in ("gm", link.audience) and (link.played or not played_only)
                if followed and target not in seen:
                    seen.add(target)
                    found.append(target)
    return found


def played_from(library: Library, roots: Iterable[str]) -> list[Roll | Table]:
    """These rolls and tables, and all those that they can set off."""
    items = map(library.items.get, reached_from(library, roots, played_only=True))
    return [item for item in items if isinstance(item, Roll | Table)]


@lru_cache(maxsize=256)
def acts(library: Library, table_id: str) -> bool:
    """Whether drawing on this table can do anything but give words."""
    return any(each.effects for each in played_from(library, [table_id]) if isinstance(each, Table))


def other_dice(links: Iterable[Link]) -> list[Expression]:
    """The dice that these links roll in place of a table's own."""
    draws = (link.tag for link in links if link.played and isinstance(link.tag, DrawTag))
    return [tag.using.dice for tag in draws if tag.using]


def see_words(library: Library, tag: SeeTag) -> str:
    """A row's name is known only once its table is loaded, and a filter may renumber it."""
    table = library.items.get(tag.target) if tag.row else None
    if tag.reworded or not isinstance(table, Table):
        return tag.label
    say, row = library.labels(table.id), table.row(tag.row)
    if row is None:
        return say("rules.left_out", name=table.title)
    return row.name or say("rules.row_of", table=table.title, range=row.band)
