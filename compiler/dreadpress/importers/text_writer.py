"""Writes found text in our Markdown, so that its words are read back as they were."""

import re
from collections.abc import Iterator
from itertools import groupby

from dreadpress.diagnostics import Report, Span
from dreadpress.importers.found import (
    EMPHASIS,
    STRIKE,
    STRONG,
    SUPERSCRIPT,
    FoundTable,
    Fragment,
    Markup,
    SecretText,
    TableLink,
    Text,
)
from dreadpress.importers.naming import Directory
from dreadpress.importers.sizes import check_one_text
from dreadpress.language.markdown import parse_prose
from dreadpress.language.prose import Prose, Styled
from dreadpress.model.items import slug

_INLINE = re.compile(
    r"[\\`<]|(?<! )\*|\*(?! )|(?<![^\W_])_|_(?![^\W_])|&(?=#?\w+;)|(?<=\])\("
    r"|\^|~(?=~)|(?<=~)~|^~|~$|\[(?=[\[!])|(?<==)=|(?<=%)%|(?<=\{)\{|(?<=::):"
    r"|(?:(?<=\|)|(?<=\|[ :]))-(?=--)"
)
_OPENS_BLOCK = re.compile(r"^(\d+)([.)])(?= |$)|^()([-+#>~=|:])")


class TextWriter:
    """Writes the text of one table, and keeps the links that lead to no table."""

    def __init__(self, table: FoundTable, directory: Directory) -> None:
        self.table = table
        self.directory = directory
        self.lost: dict[str, None] = {}

    def write(self, text: Text, drawing: bool = True) -> str:
        pieces = tuple(each for piece in text for each in self._linked(piece, drawing))
        return markdown_of(pieces, self.table.span)

    def _linked(self, piece: Fragment, drawing: bool) -> Iterator[str | Markup]:
        assert not isinstance(piece, SecretText), "secrets are set apart before a table is written"
        if not isinstance(piece, TableLink):
            yield piece
            return
        label = piece.label
        if not (found := self.directory.find(piece, self.table)):
            self.lost[label or piece.addresses[0]] = None
            yield label or piece.addresses[0]
            return
        table_id, table = found
        if piece.recalls and drawing:
            yield Markup(f"<same {table_id}>")
            return
        if piece.draws and drawing and (piece.times or piece.using or piece.column):
            yield Markup(self._draw(piece, table_id, table))
            return
        says_more = bool(label) and slug(label) not in slug(table.title)
        if piece.draws and drawing and not (piece.keeps_label and table is self.table):
            draw = Markup(f"<draw {table_id}>")
            yield from (label, " (", draw, ")") if says_more and piece.keeps_label else (draw,)
        elif label in ("", table.title):
            yield Markup(f"<see {table_id}>")
        elif re.search(r"[<>*]", label) or len(label) > 200:
            yield from (label, " (", Markup(f"<see {table_id}>"), ")")
        else:
            yield Markup(f"<see {table_id} as {label}>")

    def _draw(self, link: TableLink, table_id: str, table: FoundTable) -> str:
        column = slug(link.column)
        if column not in map(slug, table.columns):
            if column and column != slug(table.subject):
                self.lost[f"{link.label}|{link.column}"] = None
            column = ""
        words = ["draw", link.times, table_id, link.using and f"with {link.using}"]
        words += [column and f"column {column}"]
        return f"<{' '.join(filter(None, words))}>"


def markdown_of(text: Text, span: Span, in_blocks: bool = False) -> str:
    """Text whose links and secrets are dealt with. `in_blocks`, it is one paragraph of several."""
    pieces = [piece for piece in text if isinstance(piece, str | Markup) and piece != ""]
    written = _markdown(pieces, in_blocks)
    check_one_text(len(written), span)
    # Markdown cannot start or end a style everywhere that HTML can.
    for sign, styles in (("*", (EMPHASIS, STRONG)), ("~", (STRIKE,)), ("^", (SUPERSCRIPT,))):
        if any(style in pieces for style in styles):
            plain = [each for each in pieces if each not in styles]
            bare = _markdown(plain, in_blocks)
            is_typed = sign in bare
            if _count(sign, written, span) != (_count(sign, bare, span) if is_typed else 0):
                pieces, written = plain, bare
    return written


def escaped_label(words: str) -> str:
    """Words that are to stand between square brackets."""
    return re.sub(
        r"\\.|([\[\]])", lambda found: f"\\{found[1]}" if found[1] else found[0], _escaped(words)
    )


def _escaped(words: str) -> str:
    return _INLINE.sub(r"\\\g<0>", words.replace("\n", " "))


def _count(sign: str, markdown: str, span: Span) -> int:
    """How often this sign would be printed."""

    def within(prose: Prose) -> int:
        return sum(
            within(piece.children) if isinstance(piece, Styled) else str(piece).count(sign)
            for piece in prose
        )

    return within(parse_prose(markdown, lambda *_: span, lambda _: "", Report()))


def _markdown(pieces: list[str | Markup], in_blocks: bool) -> str:
    breaks = (isinstance(piece, Markup) and "\n" in piece.markup for piece in pieces)
    several_lines = in_blocks or any(breaks)
    parts: list[str] = []
    in_link = False
    for are_words, run in groupby(pieces, lambda piece: isinstance(piece, str)):
        if not are_words:
            for markup in (piece.markup for piece in run if isinstance(piece, Markup)):
                if markup.startswith("[") and parts and parts[-1].endswith(("!", "[")):
                    parts[-1] = f"{parts[-1][:-1]}\\{parts[-1][-1]}" if parts[-1] != "[" else "["
                parts.append(markup)
                in_link = markup == "[" or (in_link and not markup.startswith("]("))
            continue
        words = (escaped_label if in_link else _escaped)("".join(map(str, run)))
        if parts and parts[-1].endswith("]") and words.startswith(("(", ":")):
            words = f"\\{words}"
        if not parts or "\n" in parts[-1]:
            words = words.lstrip()
            if several_lines or words.startswith(">"):
                words = _OPENS_BLOCK.sub(r"\1\3\\\2\4", words)
        parts.append(words)
    return "".join(parts).strip()
