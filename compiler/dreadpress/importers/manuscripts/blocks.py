"""A manuscript as a run of blocks, in the one shape that both of its readers give."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Literal, Protocol

from dreadpress.importers.found import (
    LINE_BREAK,
    Fragment,
    ImportJob,
    Markup,
    SecretText,
    Text,
    as_secret,
    joined,
)

PanelKind = Literal["QUOTE", "SIDEBAR", "READ-ALOUD", "EXAMPLE", "EPIGRAPH", "SECRET"]


class Comment(SecretText):
    """Unlike a spoiler, it is no part of the sentence that it stands in."""


class Picture(Markup):
    """A picture, or the TODO that stands for a missing one."""


class NoteMark(Markup):
    """Where a footnote is called. It is the note's key in `Manuscript.notes`."""


@dataclass
class Paragraph:
    text: Text
    line: int = 1


@dataclass
class Heading:
    """Level 0 is the title of the whole."""

    level: int
    words: str
    line: int = 1
    anchors: list[str] = field(default_factory=list)


@dataclass
class Items:
    """A list. Bullets have no `start`."""

    start: int | None
    items: list[list["Block"]]
    line: int = 1


@dataclass
class Panel:
    kind: PanelKind
    blocks: list["Block"]
    title: Text = ()


@dataclass
class Grid:
    """Its first row is its header."""

    rows: list[list[Text]]
    line: int = 1


@dataclass
class Literally:
    """A block that is already in our markup, such as a rule or a draw."""

    markup: str


Block = Paragraph | Heading | Items | Panel | Grid | Literally
RULE = Literally("* * *")


class PictureStore(Protocol):
    """Each method gives a picture's path in the pack, or raises a `Refusal` that says why not."""

    size: int  # the bytes of all that it keeps

    def copy(self, address: str) -> str: ...

    def keep(self, name: str, data: bytes) -> str: ...


@dataclass
class Manuscript:
    job: ImportJob
    pictures: PictureStore
    blocks: list[Block] = field(default_factory=list)
    notes: dict[NoteMark, list[Block]] = field(default_factory=dict)
    stated: dict[str, list[str]] = field(default_factory=dict)  # such as `title` and `author`
    margins: list[str] = field(default_factory=list)  # running heads, and other words on no page
    embedded: dict[str, bytes] = field(default_factory=dict)  # pictures, by their address


def as_text(blocks: list[Block]) -> Text:
    """Blocks as lines, for a place that can hold no blocks."""
    return joined(map(_as_text, blocks), LINE_BREAK)


def _as_text(block: Block) -> Text:
    match block:
        case Paragraph():
            return block.text
        case Heading():
            return (block.words,)
        case Items(start=None):
            return joined(map(as_text, block.items), LINE_BREAK)
        case Items(start=int(start)):
            numbered = ((f"{n}. ", *as_text(item)) for n, item in enumerate(block.items, start))
            return joined(numbered, LINE_BREAK)
        case Panel():
            text = joined([block.title, as_text(block.blocks)], LINE_BREAK)
            return as_secret(text) if block.kind == "SECRET" else text
        case Grid():
            return joined((joined(row, ", ") for row in block.rows), LINE_BREAK)
        case Literally() if block != RULE:
            return (" ".join(block.markup.strip("`").split()),)
    return ()


def lines_of(text: Text) -> list[Text]:
    lines: list[list[Fragment]] = [[]]
    for piece in text:
        if piece == LINE_BREAK:
            lines.append([])
        else:
            lines[-1].append(piece)
    return [tuple(line) for line in lines if line]


def trimmed(text: Text, signs: str = " ") -> Text:
    """Without line breaks or spaces at either end, or any of these `signs` at the start."""
    pieces = list(text)
    while pieces and _is_only(pieces[0], signs):
        pieces.pop(0)
    while pieces and _is_only(pieces[-1], " "):
        pieces.pop()
    if pieces and isinstance(pieces[0], str):
        pieces[0] = pieces[0].lstrip(signs)
    if pieces and isinstance(pieces[-1], str):
        pieces[-1] = pieces[-1].rstrip(" ")
    return tuple(pieces)


def _is_only(piece: Fragment, signs: str) -> bool:
    return piece == LINE_BREAK or (isinstance(piece, str) and not piece.strip(signs))


def every_piece(text: Text) -> Iterator[Fragment]:
    """Those inside its secrets too."""
    for piece in text:
        if isinstance(piece, SecretText):
            yield from every_piece(piece.text)
        else:
            yield piece
