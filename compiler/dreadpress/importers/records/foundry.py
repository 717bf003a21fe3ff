"""Reads Foundry VTT's RollTables, from before and after version 13 renamed their fields."""

import re
from dataclasses import replace

from dreadpress.importers import keys
from dreadpress.importers.found import (
    LONGEST_NAME,
    FoundRow,
    FoundTable,
    Fragment,
    ImportJob,
    Markup,
    TableLink,
    Text,
    joined,
    words_of,
)
from dreadpress.importers.markup import read_html
from dreadpress.importers.records.data import Record, band_of, line_of, record, records, words
from dreadpress.importers.secret_marks import parted, unmarked
from dreadpress.importers.sizes import check_rows
from dreadpress.language.bands import Band

_MACRO = re.compile(
    r"(?:@(?:UUID|Embed|Compendium|RollTable|JournalEntry|Actor|Item)\[(?P<uuid>[^\[\]]+)\]"
    r"|&Reference\[(?P<term>[^\[\]]+)\]"
    r"|\[\[(?P<roll>(?:[^\[\]]|\[[^\[\]]*\])+)\]\])(?:\{(?P<label>[^{}]*)\})?"
)
_LINKING = ("document", "pack", "1", "2")
_OWN_SCOPE = "dreadpress-"


def is_roll_table(data: Record) -> bool:
    return isinstance(data.get("results"), list)


def read_roll_table(data: Record, job: ImportJob) -> None:
    title = words(data.get("name")) or job.stem
    line = line_of(job, data.get("name"), data.get("_id"))
    results = records(data["results"])
    check_rows(len(results), job.at(line))
    if not results or len(results) < len(data["results"]):
        hint = "Export it with its results inside it, as `fvtt package unpack` does."
        return job.skip(line, title, "its results are not in this file", hint)
    rows = _rows(results, line, job)
    formula = words(data.get("formula"))
    dice = keys.from_formula(formula) or keys.implied_dice([row.band for row in rows])
    if keys.dice_fault(dice) or re.search(r"(?<![a-z])(?!d\d)[a-z]\w*\.", dice):
        hint = "Change it to plain dice, such as `1d20` or `2d6 + 1`."
        return job.skip(line, title, f"its formula `{formula}` has no match here", hint)
    own_id = words(data.get("_id")) or words(record(data.get("_stats")).get("compendiumSource"))
    table = FoundTable(title, job.at(line), dice, rows, addresses=(_address(own_id),))
    moved = read_html(words(_own_flags(data).get("description")), _macros)
    table.description = joined([moved, _description(data)])
    table.overlap = table.rows_overlap()
    if data.get("replacement") is False:
        message = f"`{title}` gives each result only once, and will now repeat them"
        job.changed(line, message, "Roll again by hand when a result has been used.")
    return job.add(table)


def _own_flags(document: Record) -> Record:
    """Where our own export keeps a copy of what it has moved to the GM's journal."""
    flags = record(document.get("flags")).items()
    return next((record(each) for scope, each in flags if words(scope).startswith(_OWN_SCOPE)), {})


def _description(document: Record, older_field: str = "description") -> Text:
    """Without the link to that journal."""
    html = words(document.get("description") or document.get(older_field))
    if page := words(_own_flags(document).get("page")):
        html = re.sub(rf"@UUID\[{re.escape(page)}\](\{{[^{{}}]*\}})?", "", html)
    return read_html(html, _macros)


def _rows(results: list[Record], line: int, job: ImportJob) -> list[FoundRow]:
    rows: list[FoundRow] = []
    worded: dict[Band, list[FoundRow]] = {}
    for result in sorted(results, key=lambda each: words(each.get("type")) in _LINKING):
        ends = result.get("range")
        band = band_of(*ends) if isinstance(ends, list) and len(ends) == 2 else None
        if band is None:
            at = line_of(job, result["_id"]) if result.get("_id") else line
            hint = "Give it two whole numbers, the lower first."
            raise job.refusal(at, "this result has no `range` that can be rolled", hint)
        name = words(result.get("name"))
        if words(result.get("type")) in _LINKING:
            target = words(result.get("documentUuid") or result.get("documentId"))
            target = target or words(result.get("resultId"))
            link = TableLink((_address(target),), name or words(result.get("text")), draws=True)
            shown, secret = parted(_description(result))
            beside = worded.setdefault(band, [])
            if not beside:
                beside.append(FoundRow(band, details={"secret": ()}))
                rows += beside
            row = next((each for each in beside if _make_draw(each, link)), None)
            if row is None:
                row = beside[0]
                row.text = joined([row.text, (link,)])
            row.text = joined([row.text, shown])
            row.details["secret"] = joined([row.details["secret"], secret])
        else:
            shown, secret = parted(_description(result, "text"))
            flagged = read_html(words(_own_flags(result).get("secret")), _macros)
            secret = joined([secret, unmarked(flagged)])
            rows.append(FoundRow(band, shown, name, {"secret": secret}))
            worded.setdefault(band, []).append(rows[-1])
    for row in rows:
        if not row.text and not row.details["secret"] and len(row.name) > LONGEST_NAME:
            row.name, row.text = "", (row.name,)
    return sorted(rows, key=lambda row: row.band.edges)


def _make_draw(row: FoundRow, draw: TableLink) -> bool:
    """Turn the row's next link to the drawn table into the draw itself."""

    def drawn(text: Text) -> Text:
        for n, piece in enumerate(text):
            if (
                isinstance(piece, TableLink)
                and not piece.draws
                and piece.addresses == draw.addresses
            ):
                return (*text[:n], replace(piece, draws=True), *text[n + 1 :])
        return text

    before = (row.text, row.details["secret"])
    row.text = drawn(row.text)
    if row.text == before[0]:
        row.details["secret"] = drawn(before[1])
    return (row.text, row.details["secret"]) != before


def _address(uuid: str) -> str:
    return re.split(r"[#\s]", uuid.strip())[0].rpartition(".")[2]


def _macros(text: str) -> list[Fragment]:
    pieces: list[Fragment] = []
    at = 0
    for found in _MACRO.finditer(text):
        pieces += [text[at : found.start()], _macro(found)]
        at = found.end()
    return [*pieces, text[at:]]


def _macro(found: re.Match[str]) -> Fragment:
    label = found["label"] or ""
    if found["uuid"]:
        return TableLink((_address(found["uuid"]),), label)
    if found["term"]:
        return label or found["term"]
    roll = found["roll"].strip()
    if roll.startswith("/"):  # a button, which is an instruction to roll
        command, _, rest = roll[1:].partition(" ")
        is_roll = re.fullmatch(r"r|(gm|b|blind|self|public|s|p)?r(oll)?", command)
        return label or words_of((rest.partition("#")[0] if is_roll else rest,)) or roll
    dice = keys.from_formula(roll)
    if keys.dice_fault(dice) or not re.fullmatch(r"[\d(]*d\d[-+*/()!\dkhld]*( exploding.*)?", dice):
        return label or found[0]
    return Markup(f"<{dice}>", dice)
