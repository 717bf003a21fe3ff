"""A tree that has no mistakes, as plain lists that JSON can hold, and back."""

from typing import Any

from dreadpress.diagnostics import Span
from dreadpress.source.tree import Mapping, Node, Scalar, Sequence, SourceFile


def packed(node: Node) -> list[Any]:
    """Its place, then a scalar's text or a collection's contents, then what is left to say."""
    span = node.span
    place = (span.line, span.column, span.end_line, span.end_column)
    if isinstance(node, Scalar):
        return [*place, node.text, node.style, None if node.typed == node.text else node.typed]
    if isinstance(node, Sequence):
        return [*place, [packed(item) for item in node.items], node.inline, None]
    keys = [packed(key) for key in node.keys.values()]
    return [*place, [packed(value) for value in node.values.values()], node.inline, keys]


def unpacked(stored: list[Any], source: SourceFile) -> Any:
    line, column, end_line, end_column, held, style, more = stored
    excerpt = source.lines[line - 1] if line <= len(source.lines) else ""
    span = Span(source.name, line, column, end_line, end_column, excerpt)
    if isinstance(held, str):
        return Scalar(held, span, source, held if more is None else more, style)
    inside = [unpacked(each, source) for each in held]
    if more is None:
        return Sequence(span, style, inside)
    mapping = Mapping(span, style)
    for key, value in zip(more, inside, strict=True):
        mapping.put(unpacked(key, source), value)
    return mapping
