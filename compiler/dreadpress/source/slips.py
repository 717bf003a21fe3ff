"""The ways in which plain writing trips YAML up, each with the line as it should be typed."""

import re
from dataclasses import replace

from dreadpress.diagnostics import Diagnostic, Span
from dreadpress.immutable import immutable
from dreadpress.source.quoting import ELIDED, may_be_secret, quoted, quoting_fix
from dreadpress.source.tree import Scalar, SourceFile

_DASHES = r"(?P<lead>\s*(?:-\s+)*)"
_KEY = r"""(?P<key>"[^"]*"|'[^']*'|[^\s:"'\[{*&@!|#](?:[^:]*[^\s:])?)\s*:(?:\s+|$)"""
_SETTING = re.compile(r"[a-z_][\w-]*")
_GOES_ON = re.compile(
    r"\S*\d|[A-Z]\b(?! [a-z]+ )|(?:to|and|then|or|on|of|in|at|for|is|was|keys?|signs?|marks?|#)\b"
)
_AWAITS_HASH = re.compile(
    r"\b(?:the|[a-z]+ an?|and|or|with|press(?:es|ed)?|dials?|marked|number|room|flat|cell)$",
    re.IGNORECASE,
)
# After a drive's letter, in a path of several parts, or making white space other than a new line.
_BACKSLASH = re.compile(r"""\b[A-Z]:\\[a-z]|\w\\[a-z]\w+\\[a-z]\w*\.\w|\\[tNLP_ ]|\\/""")
LOOK_AROUND = 1_000  # how much of a line is read on each side of a slip


@immutable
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
    before = ("…" if start > LOOK_AROUND else "") + line[max(0, start - LOOK_AROUND) : start]
    after = line[end : end + LOOK_AROUND] + ("…" if len(line) > end + LOOK_AROUND else "")
    hint = f"Put the text in quotes:\n{(before + quoted(line[start:end]) + after).strip()}"
    if may_be_secret(line[start:end]):
        return (
            "A secret needs a `secret:` line of its own, below a `text:` line, since players see "
            f"all that is in quotes. If there is no secret, p{hint[1:]}"
        )
    return hint


def _if_not(span: Span) -> str:
    return quoting_hint(span).replace("Put the", "If not, put the", 1)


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
        hint = "If this is a list, quote the entries that hold brackets or quotes. " + _if_not(span)
    return Diagnostic("needs-quotes", "error", span, message, hint, quoting_fix(span, source))


def hash_in_text(span: Span, source: SourceFile) -> Diagnostic:
    message = "everything from the # onward would be dropped as a comment"
    hint = "If it is a comment, put a space after the #, and two before it. " + _if_not(span)
    return Diagnostic("hash-in-text", "error", span, message, hint, quoting_fix(span, source))


def comma_in_text(span: Span, source: SourceFile) -> Diagnostic:
    message = "the comma ends this value, and the rest is cut off from it"
    hint = quoting_hint(span)
    return Diagnostic("comma-in-text", "error", span, message, hint, quoting_fix(span, source))


def swallowed_by_quote(scalar: Scalar) -> Span | None:
    """The first line within these quotes that stands where the next key or entry would."""
    if scalar.style not in ('"', "'") or "\n" not in scalar.typed:
        return None
    first = split_line(scalar.span.excerpt)
    for number in range(scalar.span.line, scalar.span.end_line):
        line = split_line(scalar.source.lines[number])
        indent = len(line.text) - len(line.text.lstrip())
        is_next = re.fullmatch(r"[a-z_]+|[-–\d+]+", line.key) or line.key_at > indent
        if is_next and indent <= first.key_at:
            return scalar.source.rest_of_line(number, indent)
    return None


def cut_at_hash(text: Scalar, comment: str) -> Diagnostic | None:
    """`Room # 13 is locked` is a word and a comment to YAML. `comment` is what follows the `# `."""
    if re.fullmatch(r"[-+\dd%]+|true|false|yes|no", text.text) or text.text[-1] in ".!?…":
        return None
    follows = _GOES_ON.match(comment) or (comment[:1].islower() and comment[-1] in ".!?")
    if not (follows or _AWAITS_HASH.search(text.text)) or comment.startswith("dreadpress:"):
        return None
    span = text.span
    whole = replace(span, end_column=len(text.source.lines[span.end_line - 1].rstrip()) + 1)
    message = f"`# {comment[:30]}` is read as a comment, and is left out of the text"
    hint = "If it is a comment, put two spaces before the #. " + _if_not(whole)
    return Diagnostic("hash-in-text", "warning", whole, message, hint)


def changed_by_quotes(text: Scalar) -> Diagnostic | None:
    """Apostrophes that YAML takes for quotes, and backslashes that it takes for instructions."""
    if text.style == "'" and ELIDED.match(text.typed):
        message = "the ' at each end of this text is read as a quote, and is left out"
        hint = "If they are apostrophes, type them as ’. " + quoting_hint(text.span)
        return Diagnostic("needs-quotes", "warning", text.span, message, hint)
    if text.style == '"' and (found := _BACKSLASH.search(text.typed.replace("\\\\", "__"))):
        sign = found[0][found[0].index("\\") :][:2]
        message = f"in double quotes `{sign}` is read as an instruction, and is not printed"
        hint = "Use single quotes, in which a backslash is only a backslash."
        return Diagnostic("invisible-character", "warning", text.span, message, hint)
    return None
