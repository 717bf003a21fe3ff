"""Reads JSON and YAML, and takes values out of them without trusting their types."""

import json
import warnings
from datetime import date
from typing import Any

from ruamel.yaml import YAML, events
from ruamel.yaml.error import YAMLError

from dreadpress import limits
from dreadpress.importers.found import ImportJob
from dreadpress.importers.sizes import check_depth, check_growth
from dreadpress.language.bands import Band

Record = dict[str, Any]
# The loader lets through whatever Python raises for a value that does not fit its tag.
_UNFIT = (ValueError, TypeError, LookupError, AttributeError, AssertionError, OverflowError)


def read_json(job: ImportJob) -> list[Any]:
    """The file's one value, or each of them where it has one to a line."""
    text, decoder = job.text.rstrip(), json.JSONDecoder()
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
        raise job.refusal(line, message, "Export it again, or mend this line.") from None
    return values


def read_yaml(job: ImportJob) -> list[Any]:
    try:
        _check_shape(job)
        with warnings.catch_warnings(action="ignore"):
            return list(YAML(typ="safe", pure=True).load_all(job.text))
    except (YAMLError, RecursionError, *_UNFIT) as e:
        mark, why = getattr(e, "problem_mark", None), getattr(e, "problem", "it cannot be read")
        hint = "Export it again, or mend this line."
        raise job.refusal(mark.line + 1 if mark else 1, f"this is not YAML: {why}", hint) from None


def _check_shape(job: ImportJob) -> None:
    """Refuse deep nesting, and aliases that repeat too much, before anything is built of them."""
    sizes: dict[str, int] = {}
    opened: list[tuple[str, int]] = []  # each collection's anchor, and the size before it
    size = growth = 0
    for event in YAML(typ="safe", pure=True).parse(job.text):
        span = job.at(event.start_mark.line + 1)
        if isinstance(event, events.AliasEvent):
            size += sizes.get(event.anchor, 0)
            check_growth(growth := growth + sizes.get(event.anchor, 0), "aliases", span)
        elif isinstance(event, events.ScalarEvent):
            sizes[event.anchor] = len(event.value) + 10
            size += sizes[event.anchor]
        elif isinstance(event, events.CollectionStartEvent):
            opened.append((event.anchor, size))
            sizes[event.anchor] = limits.ALIAS_GROWTH + 1  # inside itself, it would have no end
            size += 10
            check_depth(len(opened), span)
        elif isinstance(event, events.CollectionEndEvent):
            anchor, before = opened.pop()
            sizes[anchor] = size - before


def record(value: object) -> Record:
    return value if isinstance(value, dict) else {}


def records(value: object) -> list[Record]:
    """The records in a list, or under the keys of a mapping."""
    items = value.values() if isinstance(value, dict) else value if isinstance(value, list) else ()
    return [item for item in items if isinstance(item, dict)]


def words(value: object) -> str:
    if not isinstance(value, str | int | float | date):
        return ""
    if isinstance(value, int) and value.bit_length() > 1000:  # Python may refuse to write it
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


def line_of(job: ImportJob, *values: object) -> int:
    """The line where the first of these values that can be found stands."""
    for value in filter(None, map(words, values)):
        for typed in (f'"{value}"', value):
            if (at := job.text.find(typed)) >= 0:
                return job.text.count("\n", 0, at) + 1
    return 1
