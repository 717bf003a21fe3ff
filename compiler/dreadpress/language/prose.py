"""The tree of a piece of prose, and how to flatten it to plain text."""

import re
from collections.abc import Callable, Iterator, Sequence
from dataclasses import field, replace
from fractions import Fraction
from typing import Literal

from dreadpress.diagnostics import Span
from dreadpress.immutable import immutable
from dreadpress.labels import Labels, labels_for
from dreadpress.language.expressions import Expression

Style = Literal[
    "paragraph",
    "heading",
    "quote",
    "bullets",
    "numbers",
    "item",
    "verbatim",
    "divider",
    "emphasis",
    "strong",
    "code",
    "link",
    "break",
    "redacted",
    "strike",
    "superscript",
    "table",
    "row",
    "cell",
    "picture",
    "caption",
    "panel",
    "secret",
    "speaker",
    "footnotes",
    # These two last only until a text's notes are numbered.
    "footnote mark",
    "footnote text",
]
# What would be taken for a tag in a name or a title, where none is read.
LIKE_A_TAG = re.compile(
    r"<\s*redact[^<>]*>?|<(?:draw|see) [^<>]+>|<\d*d[\d%][^<>]*>", re.IGNORECASE
)
_BLOCKS: tuple[Style, ...] = (
    "paragraph",
    "heading",
    "quote",
    "bullets",
    "numbers",
    "verbatim",
    "divider",
    "table",
    "picture",
    "caption",
    "panel",
    "secret",
    "footnotes",
)
_ENGLISH = labels_for()


@immutable
class Picture:
    """`name` is made from the bytes, since a file's own name can be a spoiler.

    `read` gives those bytes, which may take a while. An SVG has no `pixels`.
    """

    name: str
    media_type: str
    alt: str
    pixels: tuple[int, int] | None
    read: Callable[[], bytes] = field(compare=False, repr=False)


@immutable(slots=True)
class Styled:
    """`detail` is a link's address, a list's first number, a panel's kind, a picture's size, a
    cell's alignment, or `head` for a row.
    """

    style: Style
    children: tuple["Piece", ...] = ()
    detail: str = ""
    # For an outermost block, the text that it is a part of.
    span: Span | None = field(default=None, compare=False)
    picture: Picture | None = None
    # For a panel, its lines in that text, from 0.
    lines: range = field(default=range(0), compare=False)


@immutable(slots=True)
class DiceTag:
    written: str
    dice: Expression
    span: Span


@immutable(slots=True)
class Count:
    """How many results are asked for: each number that it can be, in order, with its chance."""

    written: str = "1"
    chances: tuple[tuple[int, Fraction], ...] = ((1, Fraction(1)),)
    dice: Expression | None = None

    @staticmethod
    def of(number: int) -> "Count":
        return Count(str(number), ((number, Fraction(1)),))

    @property
    def most(self) -> int:
        return self.chances[-1][0]

    @property
    def mean(self) -> Fraction:
        return sum((number * chance for number, chance in self.chances), Fraction(0))


ONCE = Count()


@immutable(slots=True)
class DrawTag:
    """`using` are dice to roll in place of the table's own. `column` is as it was written."""

    target: str
    label: str
    span: Span
    count: Count = ONCE
    different: bool = False
    using: DiceTag | None = None
    column: str = ""


@immutable(slots=True)
class SeeTag:
    """`reworded` says that the label is the writer's own, and not the target's name.

    With a `row`, it leads to that row of a table. One that `recalls` is written `<same ID>`: in a
    roll, it gives the last result of that table.
    """

    target: str
    label: str
    span: Span
    reworded: bool = False
    row: str = ""
    recalls: bool = False


Tag = DiceTag | DrawTag | SeeTag
Piece = str | Styled | Tag
Prose = tuple[Piece, ...]


def is_only_words(prose: Prose) -> bool:
    """Whether it is one paragraph with no tag or style in it, as most texts are."""
    if len(prose) != 1 or not isinstance(block := prose[0], Styled):
        return False
    return (
        block.style == "paragraph" and len(block.children) == 1 and type(block.children[0]) is str
    )


def sums_in(prose: Prose) -> Iterator[Expression]:
    """The dice that its tags roll."""
    for tag in tags(prose):
        if isinstance(tag, DiceTag):
            yield tag.dice
        elif isinstance(tag, DrawTag):
            yield from filter(None, (tag.count.dice, tag.using.dice if tag.using else None))


def tags(prose: Prose) -> Iterator[Tag]:
    for piece in prose:
        if isinstance(piece, Styled):
            yield from tags(piece.children)
        elif not isinstance(piece, str):
            yield piece


def styled(prose: Prose) -> Iterator[Styled]:
    for piece in (each for each in prose if isinstance(each, Styled)):
        yield piece
        yield from styled(piece.children)


def without_secrets(prose: Prose) -> Prose:
    """Nothing is left of a secret panel, not even a bullet or a box that held nothing else."""
    kept: list[Piece] = []
    for piece in prose:
        if not (isinstance(piece, Styled) and _holds_secret(piece)):
            kept.append(piece)
        elif not _is_secret(piece) and (children := without_secrets(piece.children)):
            kept.append(replace(piece, children=children))
    return tuple(kept)


def secrets_in(prose: Prose) -> Prose:
    """What `without_secrets` leaves out."""
    found: list[Piece] = []
    for piece in prose:
        if isinstance(piece, Styled) and _holds_secret(piece):
            found += piece.children if _is_secret(piece) else secrets_in(piece.children)
    return tuple(found)


def _holds_secret(piece: Piece) -> bool:
    return isinstance(piece, Styled) and (
        _is_secret(piece) or any(map(_holds_secret, piece.children))
    )


def _is_secret(piece: Styled) -> bool:
    return piece.style == "secret"


def flatten(
    prose: Sequence[Piece], fill: Callable[[Tag], str] | None = None, say: Labels = _ENGLISH
) -> str:
    """Plain text, with no secret panel. Any `fill` is asked for the words of each tag, in order."""
    return flatten_all(without_secrets(tuple(prose)), fill, say)


def flatten_all(
    prose: Sequence[Piece], fill: Callable[[Tag], str] | None = None, say: Labels = _ENGLISH
) -> str:
    text = ""
    for piece in prose:
        if isinstance(piece, str):
            text += piece
        elif isinstance(piece, Styled):
            if text and piece.style in _BLOCKS:
                text += "\n\n"
            text += _flatten_styled(piece, fill, say)
        else:
            text += fill(piece) if fill else tag_words(piece, say)
    return text


def _flatten_styled(piece: Styled, fill: Callable[[Tag], str] | None, say: Labels) -> str:
    if piece.style in ("bullets", "numbers"):
        return "\n".join(
            f"{f'{number}.' if piece.style == 'numbers' else '-'} {flatten_all([item], fill, say)}"
            for number, item in enumerate(piece.children, start=int(piece.detail or 1))
        )
    if piece.style in ("table", "row"):
        between = "\n" if piece.style == "table" else " | "
        return between.join(flatten_all([each], fill, say) for each in piece.children)
    inner = flatten_all(piece.children, fill, say)
    if piece.style in ("secret", "strike", "superscript", "picture"):
        return say(f"rules.text.{piece.style}", text=inner)
    if piece.style == "link" and inner != piece.detail:
        return f"{inner} ({piece.detail})"
    if piece.style == "redacted":
        return say("rules.redacted.shown" if inner else "rules.redacted.hidden", text=inner)
    return {"break": "\n", "divider": "* * *"}.get(piece.style, inner)


def tag_words(tag: Tag, say: Labels = _ENGLISH) -> str:
    """What a tag says when it is not rolled."""
    if isinstance(tag, DiceTag):
        return tag.written
    return say("rules.unrolled", table=tag.label) if isinstance(tag, DrawTag) else tag.label


def is_redacted(prose: Prose) -> bool:
    return any(piece.style == "redacted" for piece in styled(prose))


def is_reworded(tag: Tag) -> bool:
    return isinstance(tag, SeeTag) and tag.reworded
