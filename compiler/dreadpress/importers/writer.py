"""Writes a found table, and a new pack's pack.yaml, as a person would type them."""

import re
import textwrap
from collections import Counter
from collections.abc import Callable, Iterator, Sequence

from dreadpress.diagnostics import Report
from dreadpress.diagnostics.phrases import listing, printable, ticked
from dreadpress.importers.found import (
    STRONG,
    Credit,
    FoundRow,
    FoundTable,
    Text,
    joined,
    labelled,
    words_of,
)
from dreadpress.importers.naming import Directory
from dreadpress.importers.text_writer import TextWriter
from dreadpress.language.bands import Band
from dreadpress.language.prose import LIKE_A_TAG
from dreadpress.model.items import label_of, slug
from dreadpress.source.quoting import quoted
from dreadpress.source.repair import UNPRINTABLE

WIDTH = 100
_LONGEST_KEY = 1000  # that YAML allows
_NEEDS_QUOTES = re.compile(r"""^[-?:,\[\]{}#&*!|>'"%@`~=\s]|:(\s|$)|\s#|\s$|^$""")
_LIKE_A_KEY = re.compile(r"^\s*(?:- +)?[a-z_]+:", re.MULTILINE)
# The details that a row may have in each folder, and then the parts that it must have.
_FOLDERS = {
    "tables": ((), ()),
    "madness": (("lasts",), ("name", "lasts")),
    "mutations": (("gift", "cost"), ("name", "gift", "cost")),
}


def folder_for(table: FoundTable) -> str:
    parts = [
        {key for key, value in {"name": row.name, "text": row.text, **row.details}.items() if value}
        for row in table.rows
    ]
    tagged = any(LIKE_A_TAG.search(row.name) for row in table.rows)
    for folder, (details, needed) in _FOLDERS.items():
        if all(set(needed) <= each <= {"name", "text", "secret", *details} for each in parts):
            return "tables" if tagged else folder
    return "tables"


def table_yaml(table: FoundTable, directory: Directory, report: Report) -> str:
    text_writer, line = TextWriter(table, directory), table.span
    title = one_line(table.title)
    if title != " ".join(table.title.split()):
        message = f"a title cannot hold a tag, so this one is now `{title}`"
        report.warning("import-differs", line, message, "Reword it if you like.")
    lines = [*_credit_lines(table.credit), *entry_lines("title", title, "")]
    if table.secret:
        lines += _secret_lines(text_writer.write(table.secret, drawing=False))
        message = f"`{title}` has a secret that belongs to no row, which is kept as a comment"
        hint = "A comment is in neither edition. To print it, move it to a row's `secret`."
        report.warning("import-differs", line, message, hint)
    lines += entry_lines("description", text_writer.write(table.description, drawing=False), "")
    lines += _warning_lines(table.warnings, "")
    lines += entry_lines("dice", table.dice, "")
    details = ("secret", *_FOLDERS[folder_for(table)][0])
    lines += rows_lines(table, details, text_writer.write, report)
    if text_writer.lost:
        lost = ticked(text_writer.lost)
        message = f"links in `{title}` lead to no imported table, or to several: {lost}"
        hint = "They stay as text. To keep links between tables, import their files together."
        report.warning("link-kept-as-text", line, message, hint)
    if any(UNPRINTABLE.search(words) for words in _words(table)):
        message = f"`{title}` holds control characters, which cannot be printed and are left out"
        report.warning("import-differs", line, message, "Check the text around them.")
    return "\n".join(lines) + "\n"


def rows_lines(
    table: FoundTable, details: tuple[str, ...], write: Callable[[Text], str], report: Report
) -> list[str]:
    """`details` are the keys that a row may have, beside its name and text."""
    lines = ["overlap: true", "rows:"] if table.overlap else ["rows:"]
    if table.columns:
        headings = ", ".join(scalar(each, in_brackets=True) for each in table.columns)
        lines[:0] = [f"columns: [{headings}]", *(["roll_each: true"] if table.roll_each else [])]
    spellings: dict[Band, int] = {}
    ids = Counter({str(row.band): 1 for row in table.rows})
    empty = []
    for row, faces in _with_faces(table):
        parts = _parts(row, details, ids, write)
        if not (parts.keys() - {"secret"} or row.again):
            parts = {"text": "—", **parts}
            empty.append(row.band)
        spellings[row.band] = spellings.get(row.band, -1) + 1
        key = faces or _key(row.band, spellings[row.band])
        cells = [write(cell) for cell in row.cells] if table.columns else []
        lines += _cell_lines(key, cells, parts) if cells else _row_lines(key, parts, row)
    if empty:
        message = f"`{table.title}` says nothing on {listing(empty)}, so a dash stands there"
        report.warning("import-differs", table.span, message, "Write the missing text.")
    return lines


def _with_faces(table: FoundTable) -> Iterator[tuple[FoundRow, str]]:
    """Each row, with a key such as `1,3,5` if it has several ranges."""
    can_join = not table.rows_overlap()
    runs: list[list[FoundRow]] = []
    for row in table.rows:
        if row.is_repeat and can_join and runs:
            runs[-1].append(row)
        else:
            runs.append([row])
    for run in runs:
        faces = ",".join(str(row.band) for row in run)
        if len(run) > 1 and len(faces) < _LONGEST_KEY:
            yield run[0], faces
        else:
            yield from ((row, "") for row in run)


def _cell_lines(key: str, cells: list[str], parts: dict[str, str]) -> list[str]:
    cells = cells if any(cells) else ["—", *cells[1:]]
    secret = entry_lines("secret", parts.get("secret", ""), "    ")
    lines, indent = ([f"  {key}:", "    text:"], " " * 6) if secret else ([f"  {key}:"], " " * 4)
    row = ", ".join(scalar(_cleaned(each), in_brackets=True) if each else '""' for each in cells)
    if len(lines[-1]) + len(row) + 3 <= WIDTH and not any("\n" in each for each in cells):
        return [*lines[:-1], f"{lines[-1]} [{row}]", *secret]
    for cell in cells:
        first, *rest = entry_lines("", cell, indent) or [': ""']
        lines += [f"{indent}-{first.lstrip()[1:]}", *rest]
    return lines + secret


def _words(table: FoundTable) -> Iterator[str]:
    yield from (table.title, words_of(table.description))
    for row in table.rows:
        yield from (row.name, *map(words_of, (row.text, *row.details.values())))


def pack_yaml(pack: str, credits: Sequence[Credit], is_own: bool = False) -> str:
    """Work that `is_own` is the pack's itself, and nothing that the pack is based on."""
    stated = [each for each in dict.fromkeys(credits) if each.license or each.authors]
    authors = dict.fromkeys(name for each in stated for name in each.authors) or ["Unknown"]
    licences = dict.fromkeys(each.license or "Not stated" for each in credits)
    lines = [*entry_lines("title", label_of(pack), ""), "version: 0.1.0", "authors:"]
    lines += [f"  - {scalar(one_line(name))}" for name in authors]
    lines += entry_lines("license", one_line(" AND ".join(licences)), "")
    if is_own:
        stated = []
    if stated:
        lines.append("based_on:")
    for each in stated:
        lines.append(f"  - title: {scalar(one_line(each.title) or 'Untitled')}")
        lines += entry_lines("by", one_line(listing(each.authors)), "    ")
        if re.fullmatch(r"https?://\S+", each.url):
            lines += entry_lines("url", each.url, "    ")
        lines += entry_lines("note", one_line(each.license), "    ")
    return "\n".join(lines) + "\n"


def _credit_lines(credit: Credit) -> list[str]:
    if not (credit.license or credit.authors):
        return []
    by = f", by {listing(credit.authors)}" if credit.authors else ""
    licence = f". Licence: {credit.license}" if credit.license else ""
    return [printable(f"# From {credit.title}{by}{licence}.")]


def _secret_lines(secret: str) -> list[str]:
    lines = textwrap.wrap(f"For the GM: {_cleaned(secret)}", WIDTH - 2, break_long_words=False)
    return [f"# {printable(each)}" for each in lines]


def one_line(words: str) -> str:
    """Titles and credits are printed as they stand, and have no way to escape a tag."""
    words = " ".join(words.split())
    return words.replace("<", "‹").replace(">", "›") if LIKE_A_TAG.search(words) else words


def _parts(
    row: FoundRow, details: tuple[str, ...], ids: Counter[str], write: Callable[[Text], str]
) -> dict[str, str]:
    name, text = " ".join(row.name.split()), row.text
    if LIKE_A_TAG.search(name):
        name, text = "", joined([(STRONG, name, STRONG), text], " ")
    others = (labelled(label_of(k), each) for k, each in row.details.items() if k not in details)
    parts = {"id": "", "name": name, "text": write(joined([text, *others]))}
    parts |= {key: write(row.details.get(key, ())) for key in (*details[1:], "secret")}
    if (own := slug(name)) in ids:
        own = stem = f"{own}-{slug(str(row.band))}"
        while own in ids:
            ids[stem] += 1
            own = f"{stem}-{ids[stem]}"
        parts["id"] = own
    ids.update(filter(None, [own]))
    return {key: value for key, value in parts.items() if value}


def _key(band: Band, repeat: int) -> str:
    """YAML allows a key once, so a range that comes again is spelt another way."""
    if not repeat:
        return str(band)
    spaces = repeat if " to " in str(band) else repeat - 1
    # Two gaps, since YAML also allows a key only so much length.
    second, first = (" " * (1 + each) for each in divmod(spaces, WIDTH))
    if band.low is None:
        return f"{band.high}{first}or{second}lower"
    if band.high is None:
        return f"{band.low}{first}or{second}more"
    return f"{band.low}{first}to{second}{band.high}"


def _row_lines(key: str, parts: dict[str, str], row: FoundRow) -> Iterator[str]:
    if list(parts) == ["text"] and not (row.again or row.warnings):
        yield from entry_lines(key, parts["text"], "  ")
        return
    yield f"  {key}:"
    for name, value in parts.items():
        yield from entry_lines(name, value, "    ")
    yield from _warning_lines(row.warnings, "    ")
    if row.again:
        yield f"    again: {{times: {row.again}{', distinct: true' if row.distinct else ''}}}"


def _warning_lines(warnings: Sequence[str], indent: str) -> list[str]:
    words = (w if re.fullmatch(r"\w[\w -]*", w) else _quoted(w) for w in warnings)
    return [f"{indent}warnings: [{', '.join(words)}]"] if warnings else []


def entry_lines(key: str, value: str, indent: str) -> list[str]:
    """A key and its text: on one line, or as a block if it is long or has several."""
    if not value:
        return []
    value = _cleaned(value)
    line = f"{indent}{key}: {scalar(value)}"
    if "\n" in value:
        style, body = "|-", value.split("\n")
    elif len(line) > WIDTH and " " in value and "  " not in value:
        width = WIDTH - len(indent) - 2
        style = ">-"
        body = textwrap.wrap(value, width, break_long_words=False, break_on_hyphens=False)
    else:
        return [line]
    if not "".join(body).isprintable() or _LIKE_A_KEY.search("\n".join(body)):
        return [line]
    return [f"{indent}{key}: {style}", *(f"{indent}  {each}" if each else "" for each in body)]


def _cleaned(value: str) -> str:
    spaced = re.sub("[\t\x0b\x0c\x85\u2028\u2029]", " ", value)
    return UNPRINTABLE.sub("", spaced).strip() or "—"


def scalar(value: str, in_brackets: bool = False) -> str:
    if in_brackets and re.search(r"[,\[\]{}:?]", value):
        return _quoted(value)
    return _quoted(value) if _NEEDS_QUOTES.search(value) or not value.isprintable() else value


def _quoted(value: str) -> str:
    """Characters that cannot be seen are spelt out, so that a maintainer knows they are there."""
    value = _cleaned(value)
    if value.isprintable():
        return quoted(value)
    spelt = (
        each if each.isprintable() and each != "\\" else each.encode("unicode_escape").decode()
        for each in value
    )
    return '"' + "".join(spelt).replace('"', '\\"') + '"'
