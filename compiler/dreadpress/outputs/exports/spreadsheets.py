"""A CSV file for each table, which a spreadsheet opens without changing or running anything."""

import csv
import io
import re
from collections.abc import Iterator

from dreadpress.document.context import Context
from dreadpress.labels import Labels
from dreadpress.outputs import File, Request
from dreadpress.outputs.exports.bundles import about_line, credit_line
from dreadpress.outputs.exports.losses import note_losses
from dreadpress.views.shapes.packs import Edition
from dreadpress.views.shapes.tables import GmRowView, RowView, TableView

_ALWAYS = ("table", "dice", "min", "max", "percent", "name", "text")
# A cell says these as a page would.
_IN_WORDS = ("columns", "again", "times", "different", "with", "column", "same", "row")
# A spreadsheet rolls nothing, so it loses nothing by these.
_NOT_ROLLED = ("tracks", "effects", "rerolls")
_WHERE_USED = ("lasts", "gift", "cost", "effects", "secret", "warnings")


def files(edition: Edition, request: Request) -> Iterator[File]:
    for pack in (each for each in edition.packs.values() if request.wanted(each.id)):
        tables = [item for item in pack.items if isinstance(item, TableView)]
        for table in tables:
            note_losses(table, request, kept=(*_IN_WORDS, *_NOT_ROLLED))
            yield File(f"{table.id}.csv", _sheet(table, pack.say), pack.id, (table.id,))
        if tables:
            about = "".join(f"{about_line(each, Context(say=pack.say))}\n" for each in tables)
            yield File(f"{pack.id}/about.txt", about.encode(), pack.id, tuple(t.id for t in tables))
            yield File(
                f"{pack.id}/credits.txt", f"{credit_line(pack)}\n".encode(), pack.id, (pack.id,)
            )


def _sheet(table: TableView, say: Labels) -> bytes:
    views = table.by_range()
    rows = [_cells(table, row, say) for row in views]
    columns = [*_ALWAYS, *(key for key in _WHERE_USED if any(row.get(key) for row in rows))]
    writer = csv.writer(buffer := io.StringIO())
    writer.writerow([*columns, *map(_inert, table.columns)])
    for row, view in zip(rows, views, strict=True):
        cells = [each.plain for each in view.cells] or [""] * len(table.columns)
        writer.writerow(map(_inert, (*(row.get(key, "") for key in columns), *cells)))
    return buffer.getvalue().encode("utf-8-sig")  # the mark tells Excel that it is UTF-8


def _cells(table: TableView, row: RowView, say: Labels) -> dict[str, str]:
    """The range is two numbers and the chance a decimal, since `1-3` and `1/6` turn into dates."""
    return {
        "table": table.title,
        "dice": table.dice,
        "min": str(row.min),
        "max": "" if row.max is None else str(row.max),
        "percent": f"{float(row.probability * 100):.6g}",
        "name": row.name,
        "text": "\n\n".join(filter(None, (row.text.plain, row.again.words if row.again else ""))),
        **{detail.key: detail.lines[0].plain for detail in row.details},
        "effects": row.effects.plain,
        "secret": row.secret.plain if isinstance(row, GmRowView) else "",
        "warnings": say.warnings(row.warnings),
    }


def _inert(cell: str) -> str:
    is_formula = cell.startswith(("=", "+", "-", "@", "'")) and not re.fullmatch(r"-\d+", cell)
    return f"'{cell}" if is_formula else cell
