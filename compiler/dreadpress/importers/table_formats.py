"""Tells the format of a file of tables, and hands it to that format's reader."""

import re
from pathlib import Path

from dreadpress.diagnostics import Span
from dreadpress.importers.file_kinds import Opened, open_file
from dreadpress.importers.found import ImportJob, words_of
from dreadpress.importers.markdown.documents import read_document
from dreadpress.importers.pastes.rows import read_paste
from dreadpress.importers.records import data, datasworn, foundry
from dreadpress.importers.secret_marks import set_secrets_apart
from dreadpress.importers.sheets import ods
from dreadpress.importers.sheets.spreadsheets import read_sheet
from dreadpress.importers.sheets.workbooks import read_workbook

_INSPIRATION_PAD = re.compile(
    r"(?im)^table: *\S.*\n(?:(?:roll|type): .*\n(?:type|roll): |(?:.+\n){0,50}?.*\[@\w)"
)
_MARKDOWN = re.compile(
    r"^ *-{2,}(?: +-{2,})+ *$|^\+[-=+]+\+$|^#{1,6} \S|^[ |:]*-[- :]*\|[- |:]*$|<table\b|^\|.*\|$",
    re.MULTILINE,
)
_FENCED = re.compile(r"```\w*(\n(?:(?!```).*\n)*)```")
_SHEET = re.compile(r"\A(?:.*\n){0,3}?(?:\"?table\"?[,;\t]|\"?(?:\d*[dD]\d+|[Rr]oll)\"?[,;]\S)")
_AS_SCENARIO = "To import all of a manuscript in Markdown or .docx, add `--as scenario`."


def read_file(data: bytes, job: ImportJob) -> None:
    """Give `job` the tables of a file of any kind."""
    if (file := open_file(data, job.name)).kind != "text":
        _read_office_file(file, job)
    else:
        job.text = file.text
        read_tables(job, Path(job.name).suffix.lower())
        if _is_manuscript(file.text, job):
            message = "this has the headings and prose of a manuscript, and only tables are read"
            job.report.warning("import-differs", Span(job.name), message, _AS_SCENARIO)
    for table in job.tables:
        set_secrets_apart(table)
    if not job.tables and not any(each.span.file == job.name for each in job.report.diagnostics):
        hint = "Begin each row with its number or range, as in `1-3 Whispers`."
        hint += f" {_AS_SCENARIO}" if file.kind == "docx" else ""
        job.skip(1, job.name, "there is no table in it", hint)


def _read_office_file(file: Opened, job: ImportJob) -> None:
    # mammoth and openpyxl are slow to import.
    if file.kind == "docx":
        from dreadpress.importers.manuscripts.word_tables import read_word_tables

        read_word_tables(file.parts, job)
    elif file.kind == "xlsx":
        from dreadpress.importers.sheets import xlsx

        read_workbook(xlsx.read_sheets(file.parts), job)
    else:
        read_workbook(ods.read_sheets(file.parts), job)


def read_tables(job: ImportJob, ending: str) -> None:
    """The file's ending gives its format. Without a known one, its text does."""
    if fenced := _FENCED.fullmatch(job.text.rstrip()):
        job.text = fenced[1]
    text = job.text
    if ending == ".ipt" or (ending != ".md" and _INSPIRATION_PAD.search(text)):
        message = "this is an Inspiration Pad Pro file, which is not read"
        raise job.refusal(
            1, message, "Write each table as ranged rows under a line such as `d6 Omens`."
        )
    if ending in (".json", ".db") or (ending != ".md" and re.match(r'\s*(\[\s*)?\{\s*"', text)):
        _read_data(data.read_json(job), job)
    elif ending in (".yaml", ".yml") or re.search(r"^results:\n *- ", text, re.MULTILINE):
        _read_data(data.read_yaml(job), job)
    elif ending in (".csv", ".tsv"):
        read_sheet(job)
    elif ending in (".md", ".markdown", ".html", ".htm") or _MARKDOWN.search(text):
        read_document(job)
    elif _SHEET.match(text) or _has_columns(text):
        read_sheet(job)
    else:
        read_paste(job)


def _is_manuscript(text: str, job: ImportJob) -> bool:
    """Whether it has headings, and more prose than its tables hold."""
    in_tables = sum(len(words_of(row.text)) for table in job.tables for row in table.rows)
    lines = (line for line in text.split("\n") if "   " not in line.strip())
    prose = sum(len(line) for line in lines if re.match(r"[ *_>-]*[^\W\d].* ", line))
    is_headed = re.search(r"(?m)^#{1,6} \S", text)
    return bool(is_headed) and (prose > 2 * in_tables + 500 or (prose > 0 and not job.tables))


def _has_columns(text: str) -> bool:
    lines = [line for line in text.split("\n", 200)[:200] if line.strip()]
    return sum("\t" in line.strip() for line in lines) * 5 > len(lines) * 4


def _read_data(values: list[object], job: ImportJob) -> None:
    for value in values:
        for each in data.records(value) if isinstance(value, list) else [data.record(value)]:
            if foundry.is_roll_table(each):
                foundry.read_roll_table(each, job)
            elif datasworn.is_datasworn(each):
                datasworn.read_package(each, job)
            else:
                name = data.words(each.get("name") or each.get("title"))
                reason = "it is neither a Foundry RollTable nor a Datasworn package"
                hint = "A RollTable has `results`, and a package has `datasworn_version`."
                job.skip(data.line_of(job, name), name or job.stem, reason, hint)
