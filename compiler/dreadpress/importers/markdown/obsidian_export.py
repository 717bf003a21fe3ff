"""Reads a table's note from our own Obsidian export, with its names, details and real dice."""

import re
from collections.abc import Callable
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
    words_of,
)
from dreadpress.importers.markdown.dice_roller import block_address
from dreadpress.language.bands import Band
from dreadpress.model.items import slug

_NOTE = re.compile(
    r"---\naliases: .*\ntags: \[(?:table|madness|mutation)\]\n---\n\n# (?P<title>.+)\n\n"
    r"(?P<intro>(?:.*\n)*?)Roll: `dice: \[\[[^\[\]\n]+\^rows\]\]`\n\n"
    r"\| dice: (?P<formula>[^|\n]+) \| Result \|\n\| --- \| --- \|\n"
    r"(?P<lookup>(?:\|.*\n)++)\n\^rows\n\n"
    r"(?:With real dice:\n\n\| (?P<dice>[^|\n]+) \| Result \|\n\| --- \| --- \|\n"
    r"(?P<real>(?:\|.*\n)++)\n)?"
    r"(?P<credit>(?:[^|\n].*\n|\n)*?)From \[\[[^|\n]+\|(?P<pack>.+)\]\]\.\s*"
)
_ROW = re.compile(r"(?m)^\| ([^|\n]+) \|(.*)\|$")
_LINK = re.compile(r"\[\[([^\[\]|\\]+)\\\|[^\[\]]*\]\]")
_DETAIL = re.compile(r"(?:^|<br>)\*\*(Lasts|Gift|Cost|Secret):\*\* ")
_NAME = re.compile(r"\*\*((?:[^*\\]|\\.)+?)(?::\*\* |(?<=[.!?])\*\* |\*\*(?=<br>|$)(?:<br>)?)")
_AGAIN = re.compile(
    r"(?:^|<br>)Roll (?:again|(twice) more|(\d{1,3}) more times)(, ignoring repeats)?\.$"
)
_HEADING = re.compile(r"(?:^|; |(?<=[.!?]) )(\w[\w ]{0,30}): ")
_ASKS = re.compile(
    r" \((?P<times>[\dd+-]+ (?:times|different))?(?:, )?"
    r"(?:with (?P<using>[\w+*-]+))?(?:, )?(?:(?P<column>[^(),]+) column)?\)$"
)
_WARNINGS = re.compile(r"(?m)^\*\*Content warnings:\*\* (.+)\n")
_Read = Callable[[str], Text]


def read_exported_note(job: ImportJob, read: _Read) -> bool:
    """False for any other note, and for one that has been edited out of this shape."""
    if not (note := _NOTE.fullmatch(job.text)):
        return False
    dice = words_of(read(note["dice"])) if note["dice"] else keys.from_formula(note["formula"])
    typed = _ROW.findall(note["real"] or note["lookup"])
    ranges = [keys.bands_in(key) for key, _ in typed]
    if (
        not all(ranges)
        or keys.dice_fault(dice)
        or len(typed) != (note["real"] or note["lookup"]).count("\n")
    ):
        return False
    sources = []
    for bands, (_, cell) in zip(ranges, typed, strict=True):
        source = _with_draws(cell.strip(), note["lookup"]) if note["real"] else cell.strip()
        sources += [(band, source.replace("\\|", "|")) for band in bands]
    headings = _headings([source for _, source in sources])
    rows = [
        _row(band, source, headings, lambda text: _asking(read(text))) for band, source in sources
    ]
    warned = _WARNINGS.search(note["intro"])
    stated = re.search(r"(?m), by (.+)\. Licence: (.+?)\.$", note["credit"])
    authors, licence = (words_of(read(each)) for each in stated.groups()) if stated else ("", "")
    table = FoundTable(
        words_of(read(note["title"])),
        job.at(job.text.count("\n", 0, note.start("formula")) + 1),
        dice,
        rows,
        columns=tuple(words_of(read(each)) for each in headings),
        addresses=(slug(job.stem), block_address(job.stem, "rows")),
        description=read(_WARNINGS.sub("", note["intro"])),
        warnings=tuple(words_of(read(warned[1])).split(", ")) if warned else (),
        credit=Credit(note["pack"], (authors,) if authors else (), license=licence),
    )
    table.overlap = table.rows_overlap()
    job.add(table)
    return True


def _with_draws(cell: str, lookup: str) -> str:
    """The table for real dice has links, where the one for the plugin tells which are draws."""
    parts = _LINK.split(cell)
    if len(parts) == 1:
        return cell
    pattern = "".join(
        rf"(?:\[\[{re.escape(part)}\\\|[^\[\]]*\]\]|`dice: \w*\[\[{re.escape(part)}\^rows\]\]`"
        rf"(?: \(\[\[{re.escape(part)}\\\|[^\[\]]*\]\]\))?)"
        if n % 2
        else re.escape(part)
        for n, part in enumerate(parts)
    )
    found = re.search(rf"(?:\| |<br>)({pattern})(?: \||<br>)", lookup)
    return found[1] if found else cell


def _headings(cells: list[str]) -> list[str]:
    """Those of its columns, if every row is like `Who: Ann; Mood: Sly`."""
    texts = [_DETAIL.split(cell)[0] for cell in cells]
    first, *others = (_HEADING.findall(text) for text in texts)
    is_whole = all(_HEADING.match(text) and not _AGAIN.search(text) for text in texts)
    is_even = len({*map(slug, first)}) == len(first) > 1 and all(each == first for each in others)
    has_details = any(label != "Secret" for cell in cells for label in _DETAIL.findall(cell))
    return first if others and is_whole and is_even and not has_details else []


def _asking(text: Text) -> Text:
    """What the plugin cannot do is said in a link, such as `(Names (2 different))` after a draw."""
    pieces: list[Fragment] = []
    is_open = False
    for piece in text:
        draw = pieces[-2] if pieces[1:] and pieces[-1] == " (" else None
        if is_open and isinstance(piece, str):
            pieces += filter(None, [piece.removeprefix(")")])
        elif not isinstance(piece, TableLink):
            pieces.append(piece)
        elif isinstance(draw, TableLink) and draw.draws and (asked := _asked(draw, piece.label)):
            pieces[-2:], is_open = [asked], True
            continue
        else:
            pieces.append(replace(piece, recalls=piece.label.endswith(", as before)")))
        is_open = False
    return tuple(pieces)


def _asked(draw: TableLink, label: str) -> TableLink | None:
    found = _ASKS.search(label)
    if not (found and any(found.groups())):
        return None
    times = (found["times"] or "").removesuffix(" times")
    return replace(draw, times=times, using=found["using"] or "", column=found["column"] or "")


def _row(band: Band, cell: str, headings: list[str], read: _Read) -> FoundRow:
    text, *labelled = _DETAIL.split(cell)
    row = FoundRow(band)
    if again := _AGAIN.search(text):
        row.again = 2 if again[1] else int(again[2] or 1)
        row.distinct = bool(again[3])
        text = text[: again.start()]
    if (name := _NAME.match(text)) and not re.search(r"`|\[\[", name[1]):
        row.name, text = words_of(read(name[1])), text[name.end() :]
    row.text = read(text.replace("<br>", "\n\n"))
    if headings:
        row.cells = tuple(read(each.replace("<br>", "\n\n")) for each in _HEADING.split(text)[2::2])
    for label, words in zip(labelled[::2], labelled[1::2], strict=True):
        if "secret" in row.details:  # a secret runs to the end
            row.details["secret"] += (" ", *read(f"{label}: {words}"))
        else:
            row.details[label.lower()] = read(words.replace("<br>", "\n\n"))
    return row
