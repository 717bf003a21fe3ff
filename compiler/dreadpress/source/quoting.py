"""Puts text in quotes, where it is sure that all of it was meant as text.

Quotes turn whatever they hold into words that are printed. So there is no fix where the writer may
have meant a secret, a setting, a list or a comment.
"""

import re

from dreadpress.diagnostics import Edit, Fix, Span
from dreadpress.diagnostics.phrases import one_letter_apart
from dreadpress.source.tree import SourceFile

_DOUBTFUL = re.compile(
    r"""
      (?:[.!?…]\s|[\n(\[])[ \t]*\w+(?:[ ]\w+){0,2}:(?!\d|//)     # a label: `Note to self:`
    | (?:\A|\n|,)[ \t]*(?:[a-z_]+|[-–\d+]+)[ \t]*:(?:\s|\Z)    # a setting or a row
    | (?:\A|\n)[ \t]*[-?][ \t] | \n[ \t]*\d+[-–]\d                # a list's entry, or a range
    | \A[|>] | :\s+[|>][-+]?$ | :\s*\Z                            # the start of a block
    | \A\*[\w-]+\Z                                                # an alias
    | \A"[^"]*\Z | \A"[^"]*",\s*\w+\Z | \A'[^']*',\s*\w+\Z          # quotes of the writer's own
    | \A\[(?!\[)(?![^][]*\]\s*[^][,\s]) | \A\{(?!\{)               # a list, or braces
    | (?:\A|\s)\#(?!\d{1,4}\b|[0-9a-fA-F]{6}\Z)                     # a comment
    """,
    re.VERBOSE | re.MULTILINE,
)
ELIDED = re.compile(
    r"'(?:tis|twas|twere|twill|twould|em|ere|ello|til|cause|cos|bout|neath|tween|twixt|\d\ds)\b",
    re.IGNORECASE,
)
_SECRETIVE = re.compile(r"\b(?:secrets?|spoilers?|gm|audience)\b[^:.\n]{0,12}:|,\s*secret\b")


def may_be_secret(text: str) -> bool:
    labels = re.findall(r"\b(\w+):", text := text.lower())
    return bool(_SECRETIVE.search(text)) or any(one_letter_apart(each, "secret") for each in labels)


def quoted(text: str) -> str:
    """The text in whichever quotes leave it most readable."""
    if ('"' in text or "\\" in text) and not ELIDED.match(f"'{text}"):
        return "'" + text.replace("'", "''") + "'"
    return '"' + text.replace("\\", "\\\\").replace('"', '\\"') + '"'


def typed(text: str) -> str:
    """One line of text as it can be typed anywhere, even inside brackets."""
    return text if re.fullmatch(r"\w[\w .'’-]*", text) else quoted(text)


def quoting_fix(span: Span, source: SourceFile) -> Fix:
    """An edit to each line of the text at `span`, or none if there is doubt."""
    lines = list(source.lines[span.line - 1 : span.end_line])
    lines[-1], after = lines[-1][: span.end_column - 1], lines[-1][span.end_column - 1 :]
    before, lines[0] = lines[0][: span.column - 1], lines[0][span.column - 1 :]
    text = "\n".join(lines)
    # Inside brackets, the rest of a line is more than one value.
    runs_out = re.search(r"[\[{]", before) and re.search(r"\s#.*[,\]}]", text)
    goes_on = re.match(r"\s*:|\s+#\s*\d", after)
    if not text or runs_out or goes_on or may_be_secret(text) or _DOUBTFUL.search(text):
        return ()
    starts = [span.column] + [1] * (len(lines) - 1)
    parts = zip(starts, lines, quoted(text).split("\n"), strict=True)
    return tuple(
        Edit(number, start, start + len(old), new)
        for number, (start, old, new) in enumerate(parts, span.line)
    )
