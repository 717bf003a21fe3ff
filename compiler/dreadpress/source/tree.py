"""The nodes of a parsed file. A node marked `broken` has been reported, and is passed over."""

from collections.abc import Collection, Iterator
from dataclasses import dataclass, field
from functools import cached_property

from dreadpress.diagnostics import Span
from dreadpress.immutable import immutable


@immutable
class SourceFile:
    name: str
    lines: tuple[str, ...]

    def span(self, line: int, column: int, end_line: int, end_column: int) -> Span:
        """The span between two places that are counted from 0."""
        excerpt = self.lines[line] if line < len(self.lines) else ""
        return Span(self.name, line + 1, column + 1, end_line + 1, end_column + 1, excerpt)

    def rest_of_line(self, line: int, column: int) -> Span:
        return self.span(line, column, line, max(column + 1, len(self.lines[line].rstrip())))


@dataclass(eq=False)
class Scalar:
    text: str
    span: Span
    source: SourceFile
    typed: str  # as it stands in the file, with its quotes and indentation
    style: str = ""  # a quote, `|` or `>`; empty for plain text
    broken: bool = False
    # It was reported as needing quotes, and is read as if it had them.
    mended: bool = False

    @property
    def text_start(self) -> int:
        """Where in `typed` the text begins, after any quote or line such as `|  # a comment`."""
        return self.typed.find("\n") + 1 if self.style in ("|", ">") else len(self.style)

    def locate(self, start: int, end: int) -> Span:
        """Where `text[start:end]` stands in the file."""
        offsets = range(len(self.text) + 1) if self.typed == self.text else self._offsets
        first = offsets[min(start, len(offsets) - 1)]
        last = offsets[min(max(end - 1, start), len(offsets) - 1)]
        return self.locate_typed(first, last + 1)

    def locate_typed(self, start: int, end: int) -> Span:
        """Where `typed[start:end]` stands in the file."""
        return self.source.span(*self._place(start), *self._place(end))

    @cached_property
    def _offsets(self) -> list[int]:
        """For each character of the text, and for its end, the offset in what was typed."""
        at, offsets = self.text_start, []
        for character in self.text:
            found = -1 if character.isspace() else self.typed.find(character, at)
            offsets.append(max(found, at))
            at = max(found + 1, at)
        return [*offsets, at]

    def _place(self, offset: int) -> tuple[int, int]:
        line = self.span.line - 1
        if breaks := self.typed.count("\n", 0, offset):
            return line + breaks, offset - self.typed.rfind("\n", 0, offset) - 1
        return line, self.span.column - 1 + offset


@dataclass(eq=False)
class Sequence:
    span: Span
    inline: bool
    items: list["Node"] = field(default_factory=list)
    broken: bool = False

    @property
    def children(self) -> Collection["Node"]:
        return self.items


@dataclass(eq=False)
class Mapping:
    span: Span
    inline: bool
    values: dict[str, "Node"] = field(default_factory=dict)
    keys: dict[str, Scalar] = field(default_factory=dict)
    broken: bool = False
    # An entry was reported and left out, so what seems to be missing may have been there.
    incomplete: bool = False

    @property
    def children(self) -> Collection["Node"]:
        return self.values.values()

    def put(self, key: Scalar, value: "Node") -> None:
        self.keys[key.text] = key
        self.values[key.text] = value


Node = Scalar | Sequence | Mapping
# A scalar, after the nearest key above it. A key comes with itself.
Keyed = tuple[Scalar | None, Scalar]


def scalars_in(node: Node, key: Scalar | None = None) -> Iterator[Keyed]:
    if isinstance(node, Scalar):
        yield key, node
    elif isinstance(node, Sequence):
        for item in node.items:
            yield from scalars_in(item, key)
    elif isinstance(node, Mapping):
        for name, value in node.values.items():
            yield node.keys[name], node.keys[name]
            yield from scalars_in(value, node.keys[name])
