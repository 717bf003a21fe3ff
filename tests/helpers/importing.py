"""Imports text into a scratch workspace, and reads back what the compiler makes of it."""

import re
from io import BytesIO
from textwrap import dedent

import yaml
from PIL import Image

from dreadpress.compilation.compile import compile_workspace
from dreadpress.diagnostics import Refusal, Report
from dreadpress.importers.found import ImportJob
from dreadpress.importers.manuscripts import scenario_from
from dreadpress.importers.table_formats import read_tables
from dreadpress.language.prose import DiceTag, DrawTag, SeeTag, Styled
from dreadpress.model.tables import Table


def bring(workspace, name, text, *more, status=0):
    path = workspace.root / name
    path.write_bytes(text if isinstance(text, bytes) else text.encode())
    return workspace.run("import", str(path), "--into", "house", *more, status=status)


def said(prose):
    """The words of compiled text, with `|` between blocks and each live tag in braces."""
    words = ""
    for piece in prose:
        if isinstance(piece, Styled):
            is_block = piece.style in ("paragraph", "break")
            words += said(piece.children) + "|" * is_block
        elif isinstance(piece, DiceTag):
            words += "{dice}"
        elif isinstance(piece, DrawTag | SeeTag):
            words += f"{{{'draw' if isinstance(piece, DrawTag) else 'see'} {piece.target}}}"
        else:
            words += piece
    return words


def tables(workspace):
    library = compile_workspace(workspace.root).library
    return {table.id.partition("/")[2]: table for table in library.own(Table)}


def outline(table):
    rows = (
        f"{row.band} {row.name}{': ' if row.name and row.text else ''}{said(row.text).rstrip('|')}"
        for row in table.rows
    )
    return f"{table.title} [{table.dice_written}] " + "; ".join(rows)


def outlines(workspace):
    return sorted(map(outline, tables(workspace).values()))


def rows_lost_in_silence(text):
    """Lines that look like rows, with words in no table, and with no skipped table at their head."""
    read_tables(job := ImportJob("a.md", "a", text, Report()), ".md")
    kept = set(re.findall(r"[^\W_]+", repr(job.tables).lower()))
    skipped = {each.span.line for each in job.report.diagnostics if each.code == "skipped-table"}
    row = r"[> ]*(?:<div>)?\d+(?:[-–]\d+)?[.)]? +\w.*|.*\|.*|<tr>.*"
    lost = []
    for block in re.finditer(r"(?m)(?:^.*\S.*\n)+", text + "\n"):
        first, lines = text.count("\n", 0, block.start()) + 1, block[0].split("\n")
        rows = [line for line in lines if re.fullmatch(row, line)]
        if len(rows) < 2 or skipped & {*range(first, first + len(lines))}:
            continue
        for line in rows[1:]:
            words = re.findall(
                r"[^\W_]+", re.sub(r"\]\(.*?\)|<.*?>|&\w+;|\[\^.*?\]", " ", line).lower()
            )
            is_header = re.search(r"\bd\d+\W*\|", line)
            if not is_header and {word for word in words if word.isalpha()} - kept:
                lost.append(line)
    return lost


class NoPictures:
    size = 0

    def copy(self, address):
        raise Refusal("missing-picture", "there is none", "")

    def keep(self, name, data):
        return f"images/{name}"


def scenario_yaml(source, report=None):
    """The file that a manuscript gives, with nothing written."""
    data = source if isinstance(source, bytes) else dedent(source).encode()
    return scenario_from(data, "mill", "mill", NoPictures(), report or Report()).yaml


def scenario(source, report=None):
    return yaml.load(scenario_yaml(source, report), yaml.BaseLoader)


def only_text(source):
    [section] = scenario(source)["sections"]
    return section["text"].strip()


def bring_scenario(workspace, name, source, *more, status=0):
    data = source if isinstance(source, bytes) else dedent(source)
    return bring(workspace, name, data, "--as", "scenario", *more, status=status)


def faults(workspace):
    """What `check` says, but for the TODOs."""
    return [each for each in workspace.diagnostics() if each["code"] != "placeholder"]


def picture(kind="PNG", size=(40, 30), colour="red"):
    Image.new("RGB", size, colour).save(saved := BytesIO(), kind)
    return saved.getvalue()


def saved(document):
    document.save(file := BytesIO())
    return file.getvalue()
