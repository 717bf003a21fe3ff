"""The content filter: leaves out whatever carries a content warning, and mends the rest."""

import re
from collections import ChainMap
from collections.abc import Sequence
from dataclasses import fields, is_dataclass, replace
from typing import Any

from dreadpress.analysis.reranging import rerange, rolled_over
from dreadpress.checks.draws import check_draws
from dreadpress.diagnostics import Refusal, Report, Span
from dreadpress.diagnostics.phrases import counted, listing, suggestion
from dreadpress.labels import Labels
from dreadpress.language.bands import Band
from dreadpress.language.expressions import Expression
from dreadpress.language.prose import ONCE, Count, DrawTag, SeeTag, Styled, flatten_all
from dreadpress.model.content_warnings import own_warnings
from dreadpress.model.items import Item
from dreadpress.model.library import Library
from dreadpress.model.links import links_of, row_links
from dreadpress.model.print import Chapter, Outline, Packet
from dreadpress.model.scenarios import Scenario
from dreadpress.model.tables import Row, Table
from dreadpress.model.writing import warning_key

_NUMBER = r"(?:\d+|one|two|three|four|five|six|seven|eight|nine|ten|eleven|twelve|twenty)\b"
_QUOTES_A_RESULT = re.compile(
    rf"\b(?:on an?|(?:re-?)?roll(?:s|ed|ing)?(?: of)?(?: an?)?|(?:results?|rows?|entry)(?: of)?"
    rf"|(?:as|for) an?) {_NUMBER}|\bon \d|\d(?:\+| or (?:more|less|higher|lower))"
    r"|\bon doubles\b|\b(?:to|from) (?:the|this|your) (?:next )?roll\b",
    re.IGNORECASE,
)


def leave_out(library: Library, warnings: Sequence[str]) -> tuple[Library, tuple[str, ...]]:
    """The library without those warnings, and a sentence on each change."""
    if not warnings:
        return library, ()
    unwanted = {name for each in warnings for name in _known(library, each)}
    gone, dropped = _casualties(library, unwanted)
    needed = {
        k.target
        for i in library.items.values()
        if i.kind in ("roll", "playstyle")
        for k in links_of(i)
        if k.played
    }
    items: dict[str, Item] = {}
    changes: list[tuple[Item, str]] = []
    for item in library.items.values():
        if isinstance(item, Table) and item.id in gone and item.id in needed:
            items[item.id] = _emptied(library, item)
            changes.append((item, f"Emptied {item.id}, which the rules roll on: {gone[item.id]}."))
        elif item.home in gone:
            continue  # it goes with its scenario, of which a sentence tells
        elif item.id in gone:
            changes.append((item, f"Left out {item.id}: {gone[item.id]}."))
        elif isinstance(item, Table) and (rows := [row for row in item.rows if row in dropped]):
            items[item.id], change = _without_rows(library, item, rows)
            changes.append((item, change))
        elif isinstance(item, Packet):
            contents = tuple(each for each in item.contents if each[0] not in gone)
            outline = _without_words(item.outline, unwanted, library.labels(item.id))
            items[item.id] = replace(item, contents=contents, outline=outline)
            if count := sum(1 for each in item.entries() if unwanted & {*each.warnings}):
                said = f"Left out the words of {counted(count, 'section')} of {item.id}."
                changes.append((item, said))
        else:
            items[item.id] = item
    missing = library.items.keys() - items.keys()
    left = {k: v for k, v in items.items() if isinstance(v, Table) and v is not library.items[k]}
    for item in items.values():
        draws = (k.tag for k in links_of(item) if isinstance(k.tag, DrawTag) and k.target in left)
        cut = (tag.target for tag in draws if _within(tag, left[tag.target]) != tag)
        changes += [
            (item, f"A draw in {item.id} asks less of {each}, which has too few rows left.")
            for each in dict.fromkeys(cut)
        ]
    parts = {
        name: getattr(library, name) for name in ("packs", "games", "tracks", "charts", "formulas")
    }
    mended: dict[str, Any] = {
        name: {
            key: _unlinked(each, missing, left, library.labels(key)) for key, each in part.items()
        }
        for name, part in {**parts, "items": items}.items()
    }
    trimmed = replace(library, **mended)
    _check(trimmed)
    told = tuple(sentence for item, sentence in changes if _is_built(library, item))
    return trimmed, told or (f"Nothing here carries {listing(sorted(unwanted), 'or')}.",)


def _without_words(outline: Outline, unwanted: set[str], say: Labels) -> Outline:
    """A chapter keeps its heading, for the sake of what it holds and what links to it."""

    def mended(chapter: Chapter) -> Chapter:
        entry = chapter.entry
        if unwanted & {*entry.warnings}:
            notice = Styled("paragraph", (say("rules.left_out", name=chapter.heading),))
            entry = replace(entry, text=(notice,), secret=(), warnings=())
        return Chapter(chapter.heading, entry, _without_words(chapter.inside, unwanted, say))

    return tuple(mended(each) if isinstance(each, Chapter) else each for each in outline)


def _without_rows(library: Library, table: Table, rows: list[Row]) -> tuple[Table, str]:
    cut = f"{counted(len(rows), 'row')} ({listing(row.id for row in rows)})"
    is_read = _is_read_with_other_dice(library, table)
    if (is_read or _numbers_are_quoted(library, table, rows)) and not table.overlap:
        change = f"Kept the numbers of {table.id}, which text refers to. Roll again for {cut}."
        return rolled_over(table, rows), change
    table = rerange(library, table, rows)
    return table, f"Re-ranged {table.id} on {table.dice_written}, without {cut}."


def _is_read_with_other_dice(library: Library, table: Table) -> bool:
    links = (k for item in library.items.values() for k in links_of(item) if k.target == table.id)
    return any(isinstance(link.tag, DrawTag) and link.tag.using for link in links)


def _numbers_are_quoted(library: Library, table: Table, dropped: list[Row]) -> bool:
    """Whether its own words, or words that link to it, speak of what is rolled on it."""
    if re.search(r"\d", flatten_all(table.text, lambda _: "")):
        return True
    own = [table.text, *(each for row in table.rows if row not in dropped for each in row.passages)]
    links = [each.span for each in library.mentions if each.target == table.id]
    if table.home:  # a draw on it is no mention, since it is known only in its own file
        near = (each for each in library.items.values() if table.home in (each.id, each.home))
        links += [k.span for each in near for k in links_of(each) if k.target == table.id]
    linking = (
        each.scalar.text
        for each in library.passages
        if any(each.scalar.span.holds(link) for link in links)
    )
    texts = (*(flatten_all(each, lambda _: "") for each in own), *linking)
    return any(map(_QUOTES_A_RESULT.search, texts))


def _is_built(library: Library, item: Item) -> bool:
    whole = library.items[item.home or item.id]
    return library.is_own(item.id) or whole.kind not in ("scenario", "horror", "packet")


def _known(library: Library, typed: str) -> set[str]:
    """A slip here would leave in exactly what someone asked to be spared, so it is refused."""
    used = {each for item in library.items.values() for each in own_warnings(library, item)}
    # One word may mean a warning of one pack's own, and a shared one in another's language.
    known = [{warning_key(each): each for each in used}, *library.vocabularies]
    meant = {each[warning_key(typed)] for each in known if warning_key(typed) in each}
    if not meant:
        hint = suggestion(typed, ChainMap(*known), "`dreadpress list --warnings` shows them all.")
        raise Refusal("unknown-id", f"there is no content warning called `{typed}`", hint)
    return meant


def _casualties(library: Library, unwanted: set[str]) -> tuple[dict[str, str], set[Row]]:
    """The items that must go, each with the reason, and the rows that must."""
    gone: dict[str, str] = {}
    dropped = {
        row for table in library.every(Table) for row in table.rows if unwanted & {*row.warnings}
    }
    while True:
        before = len(gone), len(dropped)
        for table in library.every(Table):
            dropped.update(
                r
                for r in table.rows
                if any(k.played and k.target in gone for k in row_links(r, "gm"))
            )
            plain = sum(not row.again and row not in dropped for row in table.rows)
            dropped.update(
                r for r in table.rows if r.again and r.again.distinct and r.again.times.most > plain
            )
            if table.home in gone:
                gone.setdefault(table.id, f"it is a part of {table.home}")
            elif carried := unwanted & {*table.warnings}:
                gone.setdefault(table.id, f"it carries {listing(sorted(carried))}")
            elif not plain:
                gone.setdefault(table.id, "none of its rows is left")
        for scenario in library.every(Scenario):
            if carried := unwanted & {*own_warnings(library, scenario)}:
                gone.setdefault(scenario.id, f"it carries {listing(sorted(carried))}")
            for target in (each for each in _essentials(library, scenario) if each in gone):
                gone.setdefault(scenario.id, f"it needs {target}")
        if before == (len(gone), len(dropped)):
            return gone, dropped


def _essentials(library: Library, scenario: Scenario) -> list[str]:
    """What it draws on, its horrors, and what a section of its own names."""
    named = [
        str(e.fact)
        for s in scenario.sections.values()
        if s.type == "link" and s.key != "tables"
        for e in s.entries
    ]
    horrors = {item.id for item in library.every(Scenario) if item.kind == "horror"}
    return named + [k.target for k in links_of(scenario) if k.played or k.target in horrors]


def _emptied(library: Library, table: Table) -> Table:
    say, band = library.labels(table.id), Band(None, table.highest_edge)
    name, text = say("rules.emptied.name"), (Styled("paragraph", (say("rules.emptied.text"),)),)
    row = Row("nothing", table.span, band, name, text)
    return rerange(
        library, replace(table, rows=(row,), warnings=(), text=(), columns=(), roll_each=False), ()
    )


def _unlinked(value: Any, missing: set[str], left: dict[str, Table], say: Labels) -> Any:
    """The same value, but that links to what is missing are only words."""
    if isinstance(value, DrawTag) and value.target in left:
        return _within(value, left[value.target])
    if isinstance(value, SeeTag | DrawTag):
        return say("rules.left_out", name=value.label) if value.target in missing else value
    if isinstance(value, dict):
        return {key: _unlinked(each, missing, left, say) for key, each in value.items()}
    if isinstance(value, tuple):
        return tuple(_unlinked(each, missing, left, say) for each in value)
    if is_dataclass(value) and not isinstance(value, type | Expression | Span):
        return replace(
            value,
            **{
                f.name: _unlinked(getattr(value, f.name), missing, left, say) for f in fields(value)
            },
        )
    return value


def _within(tag: DrawTag, table: Table) -> DrawTag:
    """The draw, asking for no more than what is left of its table can give."""
    rows = sum(not row.again for row in table.rows)
    if tag.different and tag.count.most > rows:
        tag = (
            replace(tag, count=Count.of(rows))
            if not tag.count.dice
            else replace(tag, different=False)
        )
    if table.row("nothing") and not table.rows[1:]:  # it was emptied
        tag = replace(tag, count=ONCE, using=None, column="")
    return tag


def _check(library: Library) -> None:
    report = Report()
    check_draws(library, report)
    for fault in report.diagnostics:
        raise Refusal(
            fault.code, f"with those rows left out, {fault.message}", fault.hint, fault.span
        )
