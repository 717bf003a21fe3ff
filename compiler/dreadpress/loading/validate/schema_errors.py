"""Words a JSON Schema error for a writer, from the keyword that failed.

A schema may give hints of its own: `x-shape` for a value of the wrong shape, and `x-other-keys` for
a key that is like none of its keys.
"""

import re
from collections.abc import Callable
from dataclasses import replace

from dreadpress import limits
from dreadpress.diagnostics import Edit, Fix, Report, Span
from dreadpress.diagnostics.phrases import counted, listing, nearest, suggestion, surely, ticked
from dreadpress.immutable import immutable
from dreadpress.loading.validate.schemas import Schema, example_in, types_of
from dreadpress.source import slips
from dreadpress.source.tree import Mapping, Node, Scalar, Sequence

# Keys that writers reach for, and which are no misspelling of the key that is wanted.
_SYNONYMS = [
    {"title", "name", "heading", "label"},
    {"text", "description", "desc", "summary", "effect", "body", "content"},
    {"rows", "entries", "results", "table", "items"},
    {"dice", "die", "roll"},
    {"lasts", "duration"},
    {"warnings", "content_warnings", "cw", "triggers"},
    {"pitch", "summary", "premise", "blurb"},
    {"requires", "dependencies", "depends"},
    {"sections", "subsections", "chapters", "parts"},
    {"locations", "places", "rooms", "areas"},
    {"npcs", "cast", "monsters", "creatures", "enemies"},
    {"exits", "doors", "connections", "leads_to"},
    {"read_aloud", "boxed_text"},
    {"steps", "stages", "segments", "ticks"},
    {"hidden", "secret"},
]
_TYPES = {
    "string": "text",
    "integer": "a whole number",
    "number": "a number",
    "boolean": "`true` or `false`",
    "array": "a list",
    "object": "`name: value` lines",
}


@immutable
class SchemaError:
    """`key` is the nearest key above the node."""

    keyword: str
    schema: Schema
    node: Node
    key: Scalar | None

    @property
    def name(self) -> str:
        return self.key.text if self.key else ""

    @property
    def subject(self) -> str:
        return f"`{self.key.text}`" if self.key else "this file"

    @property
    def types(self) -> list[str]:
        return types_of(self.schema)

    @property
    def head(self) -> Span:
        """A short place to point at for an error in the node as a whole."""
        node = self.node
        if isinstance(node, Mapping) and node.keys and not node.inline:
            return next(iter(node.keys.values())).span
        return node.span


def report_error(error: SchemaError, report: Report) -> None:
    _BY_KEYWORD[error.keyword](error, report)


def _example(key: str, schema: Schema) -> str:
    """A line to type, from the schema's own example."""
    if "examples" not in schema:
        return ""
    return f" For example:\n{key}: {example_in(schema)}".replace(" \n", "\n")


def _is_sentence(node: Node) -> bool:
    """Whether YAML made a mapping out of text such as `Paranoia: trust no one`."""
    return (
        isinstance(node, Mapping)
        and len(node.values) == 1
        and all(isinstance(value, Scalar) for value in node.values.values())
        and node.span.excerpt[node.span.column - 1 :][:1] != "{"
    )


def _unknown_keys(error: SchemaError, report: Report) -> None:
    node, known = error.node, [key for key in error.schema["properties"] if key != "$schema"]
    assert isinstance(node, Mapping)
    for name in [name for name in node.keys if name not in error.schema["properties"]]:
        alike = (
            key for group in _SYNONYMS if name.lower() in group for key in known if key in group
        )
        sure = surely(name, known)
        if name == "do" and "after" in known:  # a roll's own effects
            sure = "after"
        meant = sure or next(alike, None) or nearest(name, known)
        capitalised = not name.islower() and name.lower() not in known
        may_be_text = "string" in error.types and _is_sentence(node)
        if may_be_text and (capitalised or not meant):
            advice = error.schema.get("x-other-keys", "")
            _colon_in_text(node, report, fixable=not (sure or advice), advice=advice)
            return
        key, value = node.keys.pop(name), node.values.pop(name)
        # `Name: Bob` may be a row's words, and a key that is there twice needs a choice.
        unsure = sure in node.values or (may_be_text and not name.islower())
        hint = f"Did you mean `{meant}`?" if meant else f"It can have {ticked(known)}."
        if not meant and "x-other-keys" in error.schema:
            hint += f" {error.schema['x-other-keys']}"
        if name[:1].isdigit() and "x-other-keys" not in error.schema:
            hint = "If this is a row, line it up with the other rows, under `rows:`."
        if meant and meant not in node.values:
            node.put(replace(key, text=meant), value)
        elif name[:1].isdigit() or name == "<<" or not node.values:
            node.incomplete = True
        message = f"`{name}` is not something that this {error.schema['title']} can have"
        report.error("unknown-key", key.span, message, hint, () if unsure else _retyped(key, sure))


def _retyped(scalar: Scalar, word: str | None) -> Fix:
    """A fix for a plain word that stands on one line."""
    sure = word and scalar.typed == scalar.text and "\n" not in scalar.typed
    return (Edit.at(scalar.span, word),) if sure and word else ()


def _colon_in_text(node: Node, report: Report, fixable: bool = True, advice: str = "") -> None:
    assert isinstance(node, Mapping)
    span = node.span
    if span.excerpt.rstrip().endswith(":"):
        span = replace(span, end_line=span.line, end_column=len(span.excerpt.rstrip()) + 1)
    slip = slips.colon_in_text(span, next(iter(node.keys.values())).source)
    if advice:
        slip = replace(slip, hint=f"{slip.hint}\n{advice}")
    report.add(slip if fixable else replace(slip, fix=()))
    node.broken = True


def _missing_keys(error: SchemaError, report: Report) -> None:
    node = error.node
    assert isinstance(node, Mapping)
    wanted = error.schema[error.keyword]
    if error.keyword == "dependencies":
        wanted = [needed for key in wanted if key in node.values for needed in wanted[key]]
    for key in (key for key in wanted if key not in node.values and not node.incomplete):
        about = error.schema.get("properties", {}).get(key, {})
        example = _example(key, about) or f" Add it:\n{key}: ..."
        message = f"this {error.schema['title']} has no `{key}`"
        report.error(
            "missing-key", error.head, message, (about.get("description", "") + example).strip()
        )


def _wrong_type(error: SchemaError, report: Report) -> None:
    node, types, name = error.node, error.types, error.name
    if isinstance(node, Scalar) and not node.text.strip():
        return _empty(error, report)
    node.broken = True
    if isinstance(node, Scalar) and node.mended:
        return report.refix(node.span, ())  # quotes would not make it what is wanted
    is_huge = isinstance(node, Scalar) and re.fullmatch(r"[-+]?\d{13,}", node.text)
    if is_huge and {"integer", "number"} & {*types}:
        message = f"{error.subject} is not below {limits.NUMBER:,}, which is the limit"
        return report.error("too-large", node.span, message, "Use a smaller number.")
    if "string" in types and _is_sentence(node):
        return _colon_in_text(node, report)
    shape = error.schema.get("x-shape")
    is_bracketed = not isinstance(node, Scalar) and node.inline
    if "string" in types and is_bracketed and error.key and not shape:
        return report.add(slips.special_start(node.span, error.key.source))
    if "string" in types:  # any scalar can be read as text
        wanted = ["text", *(_TYPES[each] for each in types if each in ("array", "object"))]
    else:
        wanted = [_TYPES[each] for each in types]
    found = {Sequence: "a list", Mapping: "`name: value` lines"}.get(type(node), "")
    hint = error.schema.get("description", "") + _example(name, error.schema)
    fix: Fix = ()
    if isinstance(node, Scalar):
        found = f"`{node.text}`" if len(node.text) < 30 else "text"
        if types == ["array"] and error.schema["items"].get("type") != "object":
            entries = "" if node.text.lower() in ("none", "no", "null") else node.text
            hint = f"Put it in square brackets, with commas between entries:\n{name}: [{entries}]"
            # `Smith, Jo` may be one author or two.
            if re.fullmatch(r"[\w .'’/-]*|[a-z ,-]*", entries):
                fix = _retyped(node, f"[{entries}]")
    elif types == ["array"]:
        hint = "Start each entry on a line of its own, with `- `."
    message = f"{error.subject} needs {listing(wanted, 'or')}, not {found}"
    where = node.span if isinstance(node, Scalar) else error.head
    if "string" in types and isinstance(node, Sequence) and "- - " in node.span.excerpt:
        hint = slips.quoting_hint(replace(node.span, end_line=node.span.line))
    if shape:  # brackets alone would not make it what is wanted
        hint, fix = shape, ()
    hint = hint.strip() or f"Write {listing(wanted, 'or')}."
    report.error("wrong-shape", where, message, hint, fix)
    return None


def _empty(error: SchemaError, report: Report) -> None:
    error.node.broken = True
    hint = "Write something here, or remove the line." + _example(error.name, error.schema)
    if error.types == ["array"] and "minItems" not in error.schema:
        hint = f"List its entries, or say that there are none:\n{error.name}: []"
    report.error("empty-value", error.node.span, f"{error.subject} is left empty", hint)


def _wrong_word(error: SchemaError, report: Report) -> None:
    node, words = error.node, error.schema["enum"]
    typed = node.text if isinstance(node, Scalar) else ""
    message = f"{error.subject} must be {ticked(words, 'or')}"
    fix = _retyped(node, surely(typed, words)) if isinstance(node, Scalar) else ()
    report.error("wrong-value", node.span, message, suggestion(typed, words), fix)
    if isinstance(node, Scalar) and (meant := nearest(typed, words)):
        node.text = meant
    else:
        node.broken = True


def _wrong_pattern(error: SchemaError, report: Report) -> None:
    assert isinstance(error.node, Scalar)
    message = f"`{error.node.text}` cannot be used here"
    report.error("wrong-value", error.node.span, message, error.schema["patternErrorMessage"])
    error.node.broken = True


def _out_of_bounds(error: SchemaError, report: Report) -> None:
    side = "least" if error.keyword == "minimum" else "most"
    bound = f"at {side} {error.schema[error.keyword]:,}"
    message = f"{error.subject} must be {bound}"
    report.error("wrong-value", error.node.span, message, f"Write a number that is {bound}.")
    error.node.broken = True


def _wrong_count(error: SchemaError, report: Report) -> None:
    node, wanted = error.node, error.schema[error.keyword]
    assert not isinstance(node, Scalar)
    if isinstance(node, Mapping) and node.incomplete:
        return
    count = len(node.children)
    too_few = error.keyword.startswith("min")
    message = (
        f"{error.subject} has {counted(count, 'entry', 'entries')}, "
        f"and {'needs at least' if too_few else 'can have at most'} {wanted}"
    )
    change = f"{'Add' if too_few else 'Remove'} {abs(wanted - count)}."
    hint = error.schema.get("x-shape") or f"{change} {error.schema.get('description', '')}".strip()
    report.error("wrong-count", error.key.span if error.key else node.span, message, hint)
    node.broken = count == 0


_BY_KEYWORD: dict[str, Callable[[SchemaError, Report], None]] = {
    "additionalProperties": _unknown_keys,
    "required": _missing_keys,
    "dependencies": _missing_keys,
    "type": _wrong_type,
    "enum": _wrong_word,
    "pattern": _wrong_pattern,
    "minimum": _out_of_bounds,
    "maximum": _out_of_bounds,
    "minItems": _wrong_count,
    "maxItems": _wrong_count,
    "minProperties": _wrong_count,
}
