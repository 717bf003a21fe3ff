"""The ways in which plain writing trips YAML up, each with the line as it should be typed."""

import re
from dataclasses import dataclass

from dreadpress.diagnostics import Diagnostic, Span
from dreadpress.source.quoting import may_be_secret, quoted, quoting_fix
from dreadpress.source.tree import SourceFile

_DASHES = r"(?P<lead>\s*(?:-\s+)*)"
_KEY = r"""(?P<key>"[^"]*"|'[^']*'|[^\s:"'\[{*&@!|#](?:[^:]*[^\s:])?)\s*:(?:\s+|$)"""
_SETTING = re.compile(r"[a-z_][\w-]*")
LOOK_AROUND = 1_000  # how much of a line is read on each side of a slip


@dataclass(frozen=True)
class Line:
    """One line, split as its writer sees it: `  - key: value  # comment`."""

    text: str
    key: str
    key_at: int
    value_at: int

    @property
    def value(self) -> str:
        return re.sub(r"(?<!\s)\s+#\s.*", "", self.text[self.value_at :]).rstrip()


def split_line(text: str) -> Line:
    lead = re.match(_DASHES, text)
    assert lead
    keyed = re.compile(_KEY).match(text, lead.end())
    # After a dash, words that look like no setting are the start of a sentence.
    if keyed and ("-" not in lead["lead"] or _SETTING.fullmatch(keyed["key"])):
        return Line(text, keyed["key"], lead.end(), keyed.end())
    return Line(text, "", lead.end(), lead.end())


def quoting_hint(span: Span) -> str:
    """Show the line with the text at `span` in quotes."""
    start = span.column - 1
    if span.end_line != span.line:
        return "Write `>-` where the text starts, and put the text on indented lines below it."
    line, end = span.excerpt, span.end_column - 1
    before = "…" * (start > LOOK_AROUND) + line[max(0, start - LOOK_AROUND) : start]
    after = line[end : end + LOOK_AROUND] + "…" * (len(line) > end + LOOK_AROUND)
    hint = f"Put the text in quotes:\n{(before + quoted(line[start:end]) + after).strip()}"
    if may_be_secret(line[start:end]):
        return (
            "A secret needs a `secret:` line of its own, below a `text:` line, since players see "
            f"all that is in quotes. If there is no secret, p{hint[1:]}"
        )
    return hint


def colon_in_text(span: Span, source: SourceFile) -> Diagnostic:
    message = "the colon in this text is read as the start of a setting"
    hint = quoting_hint(span)
    if row := re.match(r"\s*- +([-–\d+]+: .*)", span.excerpt):
        hint = f"Rows with ranges have no dash, and their table needs `dice`:\n{row[1]}"
    return Diagnostic("colon-in-text", "error", span, message, hint, quoting_fix(span, source))


def special_start(span: Span, source: SourceFile) -> Diagnostic:
    first = span.excerpt[span.column - 1 : span.column]
    message = f"text that starts with {first} is read as an instruction to YAML"
    hint = quoting_hint(span)
    if first in ("[", "{", '"', "'"):
        message = f"the {first} that starts this text has a special meaning in YAML"
    if first + span.excerpt[span.end_column - 2 : span.end_column - 1] in ("[]", "{}"):
        hint = "If this is a list, quote the entries that hold brackets or quotes. " + hint.replace(
            "Put the", "If not, put the", 1
        )
    return Diagnostic("needs-quotes", "error", span, message, hint, quoting_fix(span, source))


def hash_in_text(span: Span, source: SourceFile) -> Diagnostic:
    message = "everything from the # onward would be dropped as a comment"
    hint = "If it is a comment, put a space after the #. " + quoting_hint(span).replace(
        "Put the", "If not, put the", 1
    )
    return Diagnostic("hash-in-text", "error", span, message, hint, quoting_fix(span, source))


def comma_in_text(span: Span, source: SourceFile) -> Diagnostic:
    message = "the comma ends this value, and the rest is cut off from it"
    hint = quoting_hint(span)
    return Diagnostic("comma-in-text", "error", span, message, hint, quoting_fix(span, source))
