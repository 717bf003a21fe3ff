"""Reads JSON and YAML, and takes values out of them without trusting their types."""

import json
from datetime import date
from typing import Any

from ruamel.yaml import YAML
from ruamel.yaml.error import YAMLError

from dreadpress import limits
from dreadpress.diagnostics import Refusal, Report
from dreadpress.importers.found import Reading
from dreadpress.language.bands import Band
from dreadpress.source.reader import read_text

Record = dict[str, Any]


def read_json(reading: Reading) -> list[Any]:
    """The file's one value, or each of them where it has one to a line."""
    text, decoder = reading.text.rstrip(), json.JSONDecoder()
    values, at = [], 0
    try:
        while at < len(text):
            if text[at].isspace():
                at += 1
            else:
                value, at = decoder.raw_decode(text, at)
                values.append(value)
    except (ValueError, RecursionError) as error:
        line, why = getattr(error, "lineno", 1), getattr(error, "msg", "it is too deep or too long")
        message = f"this is not JSON: {why[0].lower()}{why[1:].removesuffix(' at')}"
        raise reading.refusal(line, message, "Export it again, or mend this line.") from None
    return values


def read_yaml(reading: Reading) -> list[Any]:
    if "*" in reading.text and "&" in reading.text:
        _check_aliases(reading)
    try:
        return list(YAML(typ="safe", pure=True).load_all(reading.text))
    except (YAMLError, ValueError, TypeError, AssertionError, OverflowError, RecursionError) as e:
        mark, why = getattr(e, "problem_mark", None), getattr(e, "problem", "it cannot be read")
        hint = "Export it again, or mend this line."
        raise reading.refusal(
            mark.line + 1 if mark else 1, f"this is not YAML: {why}", hint
        ) from None


def _check_aliases(reading: Reading) -> None:
    report = Report()
    read_text(reading.text, reading.name, report)
    for each in report.diagnostics:
        if each.code == "too-large":
            raise Refusal("too-large", each.message, each.hint, each.span)


def record(value: object) -> Record:
    return value if isinstance(value, dict) else {}


def records(value: object) -> list[Record]:
    """The records in a list, or under the keys of a mapping."""
    items = value.values() if isinstance(value, dict) else value if isinstance(value, list) else ()
    return [item for item in items if isinstance(item, dict)]


def words(value: object) -> str:
    if not isinstance(value, str | int | float | date):
        return ""
    return str(value).encode(errors="replace").decode()


def whole(value: object) -> int | None:
    try:
        number = float(words(value))
    except ValueError:
        return None
    return int(number) if number.is_integer() and abs(number) < limits.NUMBER else None


def band_of(low: object, high: object) -> Band | None:
    first, last = whole(low), whole(high)
    return None if first is None or last is None or first > last else Band(first, last)


def line_of(reading: Reading, *values: object) -> int:
    """The line where the first of these values that can be found stands."""
    for value in filter(None, map(words, values)):
        for typed in (f'"{value}"', value):
            if (at := reading.text.find(typed)) >= 0:
                return reading.text.count("\n", 0, at) + 1
    return 1
