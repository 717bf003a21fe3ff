"""Reads the oracles of a Datasworn package, version 0.0.10 or 0.1."""

import re
from dataclasses import replace

from dreadpress.importers import keys
from dreadpress.importers.found import (
    Credit,
    FoundRow,
    FoundTable,
    Fragment,
    ImportJob,
    TableLink,
    Text,
    as_secret,
    is_name,
    joined,
    labelled,
    words_of,
)
from dreadpress.importers.grids.columns import keep_unrolled
from dreadpress.importers.licences import licence_in
from dreadpress.importers.markup import read_markdown
from dreadpress.importers.records.data import (
    Record,
    band_of,
    line_of,
    record,
    records,
    whole,
    words,
)
from dreadpress.importers.secret_headings import is_secret_heading
from dreadpress.importers.secret_marks import parted, unmarked
from dreadpress.importers.sizes import check_depth, check_rows
from dreadpress.language.bands import Band
from dreadpress.model.items import label_of

_MOST_ROLLS = 20  # what `again` allows
_TEXTS = ("text", "text2", "text3")


def is_datasworn(data: Record) -> bool:
    return "datasworn_version" in data or words(data.get("type")).startswith("oracle_")


def read_package(data: Record, job: ImportJob) -> None:
    _walk(data, [], _credit(data, Credit()), job, 0)


def _walk(node: Record, above: list[Record], credit: Credit, job: ImportJob, depth: int) -> None:
    """Tables may be anywhere: moves and truths hold their own."""
    check_depth(depth)
    credit = _credit(record(node.get("_source")), credit)
    if isinstance(node.get("rows"), list):
        return _read_table(node, above, credit, job)
    for key, value in node.items():
        listed = records(value) if isinstance(value, list) else []
        named = [*above, node] if words(node.get("name")) else above
        if listed and all("min" in each or "roll" in each for each in listed):
            title = f"{words(node.get('name'))}: {key}"
            hint = "Only oracles are read. Paste these rows to import them."
            job.skip(line_of(job, node.get("_id")), title, "it is not an oracle", hint)
        for child in [value] if isinstance(value, dict) else listed:
            _walk(child, named, credit, job, depth + 1)
    return None


def _credit(source: Record, otherwise: Credit) -> Credit:
    if not source.get("title"):
        return otherwise
    licence = words(source.get("license"))
    return Credit(
        words(source.get("title")),
        tuple(filter(None, (words(each.get("name")) for each in records(source.get("authors"))))),
        words(source.get("url")),
        licence_in(licence) or licence,
    )


def _text(value: object) -> Text:
    def macros(text: str) -> list[Fragment]:
        parts = re.split(r"(\{\{table[:>][^{}]+\}\})", text)
        # One that the source does not have to the letter was escaped there, and is words.
        return [
            TableLink((part[len("{{table:") : -2],), "") if n % 2 and part in words(value) else part
            for n, part in enumerate(parts)
        ]

    return read_markdown(words(value), macros)


def _cell(row: Record, key: str, labels: Record) -> tuple[Text, Text]:
    """What is shown of one of a row's columns, and what is secret."""
    text = _text(row.get(key))
    if key != "text" and is_secret_heading(words(labels.get(key))):
        return (), unmarked(text)
    return parted(text)


def _read_table(node: Record, above: list[Record], credit: Credit, job: ImportJob) -> None:
    own_id, names = words(node.get("_id")), [words(each.get("name")) for each in above]
    line, title = line_of(job, own_id), words(node.get("name")) or job.stem
    check_rows(len(node["rows"]), job.at(line))
    parent = above[-1] if above else {}
    if names and words(node.get("oracle_type")).startswith("column"):
        title = f"{names.pop()}: {title}"
    title = words(node.get("canonical_name")) or title
    labels = record(node.get("column_labels") or parent.get("column_labels"))
    rows: list[FoundRow] = []
    unrolled, band = [], None
    for number, row in enumerate(map(record, node["rows"]), 1):
        (first, second, third), secrets = zip(*(_cell(row, k, labels) for k in _TEXTS), strict=True)
        more = joined([second, labelled(words(labels.get("text3")), third)])
        text = joined([first, more], ": ")
        ends, follows_range = record(row.get("roll")) or row, band is not None
        if band := band_of(ends.get("min"), ends.get("max")):
            is_named = bool(more) and is_name(first)
            rows.append(_row(band, more if is_named else text, joined(secrets), row, own_id))
            rows[-1].name = words_of(first) if is_named else ""
        elif row and ends.get("min") is None and ends.get("max") is None:
            if follows_range and not text:  # as we export a row's secret
                rows[-1].details["secret"] = joined([rows[-1].details["secret"], *secrets])
            else:
                unrolled.append(text + as_secret(joined(secrets)))
        else:
            message = f"row {number} of `{title}` has no range that can be rolled"
            raise job.refusal(line, message, "Give `min` and `max` whole numbers, in order.")
        for roll in records(row.get("oracle_rolls")):
            if roll.get("dice") or (whole(roll.get("number_of_rolls")) or 1) > _MOST_ROLLS:
                message = f"row {number} of `{title}` asks for a roll that a draw cannot make"
                hint = f"A draw uses its table's own dice, at most {_MOST_ROLLS} times."
                job.changed(line, message, hint)
    if not rows:
        return job.skip(line, title, "none of its rows has a range", "Give them ranges.")
    dice = keys.from_formula(words(node.get("dice"))) or keys.implied_dice([r.band for r in rows])
    if fault := keys.dice_fault(dice):
        return job.skip(line, title, f"its dice cannot be read: {fault}", "Mend them.")
    table = FoundTable(title, job.at(line), dice, rows, credit=credit, addresses=(own_id,))
    table.within = (label_of(re.split("[/:]", own_id)[":" in own_id] or job.stem), *names)
    table.description = joined(
        [
            _text(node.get("summary")),
            _text(node.get("description")),
            labelled("Match", _text(record(node.get("match")).get("text"))),
        ]
    )
    if unrolled:
        keep_unrolled(table, unrolled, job)
    return job.add(table)


def _row(band: Band, text: Text, secret: Text, source: Record, own_id: str) -> FoundRow:
    row, pieces = FoundRow(band), [*text, *secret]
    unplaced: list[Text] = []
    for roll in records(source.get("oracle_rolls")):
        target = words(roll.get("oracle"))
        times = min(max(whole(roll.get("number_of_rolls")) or 1, 1), _MOST_ROLLS)
        places = [
            (n, piece)
            for n, piece in enumerate(pieces)
            if isinstance(piece, TableLink) and piece.addresses == (target,) and not piece.draws
        ][:times]
        if not target or (target == own_id and not places):
            row.again = min(row.again + times, _MOST_ROLLS)
            row.distinct = roll.get("duplicates") == "reroll"
            continue
        for n, link in places:
            pieces[n] = replace(link, draws=True)
        unplaced += [(TableLink((target,), "", draws=True),)] * (times - len(places))
    pieces, row.details["secret"] = pieces[: len(text)], tuple(pieces[len(text) :])
    row.text = tuple(pieces)
    if unplaced:
        draws = joined(unplaced, ", ")
        row.text = (*pieces, " (", *draws, ")") if pieces else draws
    return row
