"""Writes a stylesheet again from its tokens, without comments, if it does nothing but style.

What it may use is listed, so that a new way for CSS to fetch something is refused unseen.
"""

import re
from collections.abc import Iterator
from itertools import groupby, pairwise
from typing import Any

import tinycss2
from cssselect2 import parser as selectors

from dreadpress import limits
from dreadpress.diagnostics import Refusal, Report, Span, too_large
from dreadpress.diagnostics.phrases import nearest
from dreadpress.language.typography import StyleRule, Stylesheet
from dreadpress.loading.styles.roles import ROLES
from dreadpress.source.tree import SourceFile

_IS_FUNCTION = re.compile(
    r"var|calc|min|max|clamp|rgba?|hsla?|hwb|(ok)?l(ab|ch)|color|color-mix|light-dark"
    r"|(linear|radial)-gradient|(translate|scale|skew)[xy]?|rotate|matrix|rect|inset|polygon"
    r"|circle|repeat|minmax|fit-content|counters?|string|content"
    r"|is|not|where|has|lang|nth(-(last-)?(child|of-type))?"
).fullmatch
_IS_MARGIN = re.compile(
    r"(top|bottom)-(center|(left|right)(-corner)?)|(left|right)-(top|middle|bottom)"
).fullmatch
_FETCHING = ("url", "src", "image", "image-set", "-webkit-image-set", "import", "font-face")
# A build's options decide these.
_OF_THE_SHEET = re.compile(r"size|marks|bleed(-\w+)?")
_END = "end-of-stylesheet"
_SYNTAX = "A rule is written so:\n.sidebar { border: 2pt solid; }"


def read_stylesheet(text: str, name: str, report: Report) -> Stylesheet:
    text = re.sub(r"\r\n?|\f", "\n", text)  # as the parser counts lines
    reader = _Reader(SourceFile(name, tuple(text.split("\n"))), report)
    # The parser closes what is left open without a word, and would take this with it.
    try:
        tokens = tinycss2.parse_component_value_list(f"{text}\n@{_END}")
    except ValueError:  # Python reads no number of thousands of digits
        raise _large_number(Span(name)) from None
    reader.check(tokens)
    if tokens[-1].type != "at-keyword":
        raise reader.refusal(tokens[-1], "this is never closed", "Add its closing mark.")
    bare = tinycss2.parse_component_value_list(text, skip_comments=True)
    css = "".join(reader.sheet(bare))
    # It may be put in a page's <style>. To CSS, the two are the same.
    return Stylesheet(css.replace("</", "<\\/"), Span(name), tuple(reader.rules))


def _large_number(span: Span) -> Refusal:
    past = f"a number here is larger than {limits.STYLE_NUMBER:,}"
    return too_large(past, "Use a smaller one.", span)


def _inside(token: Any) -> list[Any]:
    return getattr(token, "arguments", None) or getattr(token, "content", None) or []


def _flattened(tokens: list[Any]) -> Iterator[Any]:
    for token in tokens:
        yield token
        yield from _flattened(_inside(token))


def _written(tokens: list[Any]) -> str:
    return str(tinycss2.serialize(tokens)).strip(" \n\t")


class _Reader:
    def __init__(self, source: SourceFile, report: Report) -> None:
        self._source, self._report = source, report
        self.rules: list[StyleRule] = []

    def _span(self, token: Any) -> Span:
        line = min(token.source_line, len(self._source.lines))
        return self._source.rest_of_line(line - 1, token.source_column - 1)

    def refusal(self, token: Any, message: str, hint: str) -> Refusal:
        return Refusal("bad-stylesheet", message, hint, self._span(token))

    def check(self, tokens: list[Any], depth: int = 0) -> None:
        """Names are compared after their escapes are undone, as a browser compares them."""
        for token in tokens:
            name = getattr(token, "lower_name", token.type)
            if token.type == "at-keyword":
                name = token.lower_value
            if name in _FETCHING:
                message = f"a stylesheet cannot fetch a file, as `{name}` does"
                hint = (
                    "Name fonts under the theme's `display` and `text`, and pictures in the text."
                )
                raise self.refusal(token, message, hint)
            if token.type == "error":
                raise self.refusal(token, "a quote or a bracket here has no partner", _SYNTAX)
            if token.type == "function" and not _IS_FUNCTION(name):
                raise self.refusal(token, f"a stylesheet cannot use `{name}()`", "Take it out.")
            if hasattr(token, "int_value") and abs(token.value) > limits.STYLE_NUMBER:
                raise _large_number(self._span(token))
            if depth > limits.STYLE_NESTING:
                past = f"this is inside more than {limits.STYLE_NESTING} brackets"
                raise too_large(past, "Write it more simply.", self._span(token))
            self.check(_inside(token), depth + 1)

    def sheet(self, tokens: list[Any]) -> Iterator[str]:
        for rule in tinycss2.parse_rule_list(tokens, skip_whitespace=True):
            if rule.type == "error":
                raise self.refusal(rule, "this is not a rule of CSS", _SYNTAX)
            if rule.type == "qualified-rule":
                yield self._style_rule(rule)
            elif rule.lower_at_keyword == "media" and rule.content is not None:
                yield f"@media {_written(rule.prelude)} {{\n{''.join(self.sheet(rule.content))}}}\n"
            elif rule.lower_at_keyword == "page" and rule.content is not None:
                yield f"@page {_written(rule.prelude)} {{ {self._block(rule, on_page=True)}}}\n"
            elif rule.lower_at_keyword != "charset":
                message = f"a stylesheet cannot use `@{rule.at_keyword}` like this"
                raise self.refusal(rule, message, "It can have `@media` and `@page` blocks.")

    def _check_selector(self, selector: list[Any]) -> None:
        """Each search among an element's neighbours multiplies the work of those after it."""
        tokens, span = list(_flattened(selector)), self._span(selector[0])
        parts = sum(each.type in ("ident", "function") or each == "*" for each in tokens)
        if parts > limits.SELECTOR_PARTS:
            past = f"this selector has more than {limits.SELECTOR_PARTS} parts"
            raise too_large(past, "Write it more simply.", span)
        if sum(each == "~" or getattr(each, "lower_name", "") == "has" for each in tokens) > 1:
            past = "this selector has more than one `~` or `:has()`"
            raise too_large(past, "Write it more simply.", span)

    def _style_rule(self, rule: Any) -> str:
        for is_comma, selector in groupby(rule.prelude, lambda token: token == ","):
            if not is_comma:
                self._check_selector(list(selector))
        try:
            list(selectors.parse(rule.prelude))
        except selectors.SelectorError as error:
            raise self.refusal(rule, "this is not a selector", _SYNTAX) from error
        tokens, block = list(_flattened(rule.prelude)), self._block(rule)
        if named := next((t for t in tokens if t.type in ("hash", "[] block")), None):
            # Players get the stylesheet too, and an id is made from a name that may be secret.
            message = "this rule is left out, since it selects by an id or an attribute"
            self._report.warning("unknown-role", self._span(named), message, "Select by a role.")
            return ""
        for dot, role in pairwise(tokens):
            if dot == "." and role.type == "ident" and role.value not in ROLES:
                meant = nearest(role.value, ROLES)
                hint = f"Did you mean `.{meant}`?" if meant else "docs/looks.md lists the roles."
                message = f"`.{role.value}` is not a documented role"
                self._report.warning("unknown-role", self._span(dot), message, hint)
        declared = tinycss2.parse_blocks_contents(rule.content, skip_whitespace=True)
        properties = tuple((each.lower_name, self._span(each)) for each in declared)
        self.rules.append(StyleRule(_written(rule.prelude), properties))
        return f"{_written(rule.prelude)} {{ {block}}}\n"

    def _block(self, rule: Any, on_page: bool = False) -> str:
        written = []
        for each in tinycss2.parse_blocks_contents(rule.content, skip_whitespace=True):
            is_block = each.type == "at-rule" and each.content is not None
            if each.type == "declaration":
                self._check_declaration(each)
                written.append(f"{each.serialize()}; ")
            elif on_page and is_block and _IS_MARGIN(each.lower_at_keyword):
                written.append(f"@{each.lower_at_keyword} {{ {self._block(each)}}} ")
            else:
                message = "this is not a property with its value"
                raise self.refusal(each, message, f"Rules cannot be nested. {_SYNTAX}")
        return "".join(written)

    def _check_declaration(self, declared: Any) -> None:
        name, tokens = declared.lower_name, list(_flattened(declared.value))
        if _OF_THE_SHEET.fullmatch(name):
            hint = "Choose it with `--paper` or `--bleed`, when you build."
            raise self.refusal(declared, f"a stylesheet cannot set the page's `{name}`", hint)
        if colon := next((each for each in declared.value if each == ":"), None):
            raise self.refusal(colon, f"the value of `{name}` runs on", "End it with `;`.")
        uses = sum(each.type == "function" and each.lower_name == "var" for each in tokens)
        if name.startswith("--") and uses > 1:  # a chain of these would double at each step
            past = f"`{name}` is made of more than one other variable"
            raise too_large(past, "Write its value out.", self._span(declared))
