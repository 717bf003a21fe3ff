"""Reads tables from other people's formats, one module to a format, and writes them as YAML."""

import re

from dreadpress.importers import data, datasworn, foundry, ods
from dreadpress.importers.file_kinds import Opened
from dreadpress.importers.found import ImportJob
from dreadpress.importers.markdown import read_document
from dreadpress.importers.pastes import read_paste
from dreadpress.importers.spreadsheets import read_sheet
from dreadpress.importers.workbooks import read_workbook

_INSPIRATION_PAD = re.compile(
    r"(?im)^table: *\S.*\n(?:(?:roll|type): .*\n(?:type|roll): |(?:.+\n){0,50}?.*\[@\w)"
)
_MARKDOWN = re.compile(
    r"^ *-{2,}(?: +-{2,})+ *$|^\+[-=+]+\+$|^#{1,6} \S|^[ |:]*-[- :]*\|[- |:]*$|<table\b|^\|.*\|$",
    re.MULTILINE,
)
_FENCED = re.compile(r"```\w*(\n(?:(?!```).*\n)*)```")
_SHEET = re.compile(r"\A(?:.*\n){0,3}?(?:\"?table\"?[,;\t]|\"?(?:\d*[dD]\d+|[Rr]oll)\"?[,;]\S)")


def read_office_tables(file: Opened, job: ImportJob) -> None:
    # mammoth and openpyxl are slow to import.
    if file.kind == "docx":
        from dreadpress.importers.word_tables import read_word_tables

        read_word_tables(file.parts, job)
    elif file.kind == "xlsx":
        from dreadpress.importers import xlsx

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
