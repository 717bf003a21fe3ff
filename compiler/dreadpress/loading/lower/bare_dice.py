"""Finds dice that are written with no brackets, as they are in a stat block."""

import re
from collections.abc import Iterator
from dataclasses import replace
from functools import cache

from dreadpress.diagnostics import Refusal, Span
from dreadpress.language.grammar import parse_expression
from dreadpress.language.prose import DiceTag, Piece, Prose, Styled
from dreadpress.loading.lower.linker import Linker
from dreadpress.source.tree import Scalar

_AS_TYPED = ("code", "verbatim", "link", "picture")


@cache
def _dice(letter: str) -> re.Pattern[str]:
    """With a `d`, or the letter of the pack's language."""
    die = rf"(?:[1-9]\d?)?(?i:[d{letter}])(?:[1-9]\d{{1,2}}|[2-9]|%)"
    return re.compile(rf"(?<!\w)({die}(?: ?[-+] ?(?:{die}|\d{{1,4}})(?![\w%]))*)(?![\w!])")


def with_bare_dice(prose: Prose, source: Scalar, linker: Linker) -> Prose:
    """The prose that was read from `source`, with a tag for each throw in its words."""

    def pieces(piece: Piece) -> Iterator[Piece]:
        if isinstance(piece, str):
            for place, words in enumerate(_dice(linker.say("rules.die_letter")).split(piece)):
                if words:
                    yield _tag(words, source.span, linker) if place % 2 else words
        elif isinstance(piece, Styled) and piece.style not in _AS_TYPED:
            yield replace(piece, children=with_bare_dice(piece.children, source, linker))
        else:
            yield piece

    return tuple(each for piece in prose for each in pieces(piece))


def _tag(words: str, span: Span, linker: Linker) -> Piece:
    """Nobody asked for a roll, so dice that cannot be rolled are only words."""
    try:
        return DiceTag(words, linker.bind(parse_expression(words, lambda *_: span)), span)
    except Refusal:
        return words
