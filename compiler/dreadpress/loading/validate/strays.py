"""Finds what is valid YAML, but stands where it would be printed instead of obeyed."""

import re
from collections.abc import Iterable
from itertools import pairwise

from dreadpress.diagnostics import Report, Span
from dreadpress.language.gm_marks import wraps_a_sentence
from dreadpress.language.prose import LIKE_A_TAG
from dreadpress.loading.validate.schemas import Schema
from dreadpress.source.slips import swallowed_by_quote
from dreadpress.source.tree import Keyed, Node, Scalar, scalars_in

# Keys whose values are printed as they stand. So is every key itself.
_PLAIN = {
    "title",
    "name",
    "heading",
    "label",
    "alt",
    "authors",
    "editors",
    "publisher",
    "by",
    "note",
    "also",
    "options",
}
_SETTING = re.compile(r"(?:- +)?([a-z_]+):(?!//)(.*)")
_HIDING = ("secret", "audience")


def names_in(node: Node) -> list[Scalar]:
    return [
        each for key, each in scalars_in(node) if key and key is not each and key.text in _PLAIN
    ]


def report_strays(scalars: Iterable[Keyed], schema: Schema, report: Report) -> None:
    for key, scalar in scalars:
        if (key is scalar or (key and key.text in _PLAIN)) and (
            tag := LIKE_A_TAG.search(scalar.text)
        ):
            report.error(
                "mistyped-tag",
                scalar.locate(*tag.span()),
                f"tags do not work in a name or a title, so `{tag[0]}` would be printed as typed",
                "Reword it here, and put the tag in the text.",
            )
        if "\n" in scalar.typed and scalar.style not in ('"', "'"):
            _check_lines(key, scalar, schema, report)
        elif line := swallowed_by_quote(scalar):
            message = f"the quote on line {scalar.span.line} is not closed, so this is part of it"
            report.warning("swallowed-line", line, message, "Close the quote where its text ends.")


def _is_key(name: str, schema: Schema) -> bool:
    waiting: list[object] = [schema]
    seen = set()  # a schema may hold itself, as that of an effect does
    while waiting:
        if id(part := waiting.pop()) in seen:
            continue
        seen.add(id(part))
        if isinstance(part, dict):
            if name in part.get("properties", ()):
                return True
            waiting += part.values()
        elif isinstance(part, list):
            waiting += part
    return False


def _check_lines(key: Scalar | None, scalar: Scalar, schema: Schema, report: Report) -> None:
    """A line that is indented too far becomes part of the text above it."""
    lines = [(n, line) for n, line in enumerate(scalar.typed.split("\n")) if line.strip()]
    for (_, above), (number, typed) in pairwise(lines):
        line = typed.strip()
        span = scalar.source.rest_of_line(scalar.span.line - 1 + number, typed.index(line))
        if setting := _SETTING.fullmatch(line):
            # In mid-sentence, `follows: this` is only where the line happened to wrap.
            apart = not setting[2] or above.rstrip()[-1] in '.!?…"”'
            hides = setting[1] in _HIDING and not wraps_a_sentence(above)
            if hides or (apart and _is_key(setting[1], schema)):
                return _swallowed(span, f"`{setting[1]}:`", f"{setting[1]}\\:", report)
        elif not scalar.style and line.startswith("- "):
            return _swallowed(span, "this entry", "\\-", report)
        elif not scalar.style and (row := _next_range(key, line)):
            return _swallowed(span, f"the row `{row}`", row.replace("-", "\\-"), report)
    return None


def _next_range(key: Scalar | None, line: str) -> str:
    """The range that starts the line, if it carries on from the range that is the key."""
    last = re.fullmatch(r"(?:\d{1,9}-)?(\d{1,9})", key.text) if key else None
    found = re.match(rf"{int(last[1]) + 1}-\d+\b", line) if last else None
    return found[0] if found else ""


def _swallowed(span: Span, what: str, escaped: str, report: Report) -> None:
    report.error(
        "swallowed-line",
        span,
        f"{what} is indented so far that it would be printed as part of the text above",
        "Move it left, to line up with the lines that it belongs with. "
        f"If it is part of the text, write `{escaped}`.",
    )
