"""Numbers a text's footnotes, and sets them at its end.

A number is a superscript whose detail is `mark` where it calls for a note, and `note` at its head.
"""

from collections.abc import Callable, Iterator
from dataclasses import replace

from dreadpress.language.prose import Piece, Prose, Styled


def with_footnotes(prose: Prose, stray: Callable[[str, bool], None]) -> Prose:
    """`stray` hears of each label that has no note, or (with True) is a note with no mark."""
    return _Footnotes(stray).numbered(prose, {}, "{}")


class _Footnotes:
    """A secret has notes of its own, inside it, so that what players count has no gap."""

    def __init__(self, stray: Callable[[str, bool], None]) -> None:
        self._stray = stray
        self._used: set[int] = set()

    def numbered(self, prose: Prose, outer: dict[str, Styled], form: str) -> Prose:
        own = list(_notes_in(prose))
        known = outer | {each.detail: each for each in reversed(own)}
        order: list[Styled] = []

        def marked(pieces: Prose) -> Prose:
            return tuple(mark(each) for each in pieces if not _is(each, "footnote text"))

        def mark(piece: Piece) -> Piece:
            if not isinstance(piece, Styled):
                return piece
            if piece.style == "secret":
                return replace(piece, children=self.numbered(piece.children, known, "*{}"))
            if not _is(piece, "footnote mark"):
                return replace(piece, children=marked(piece.children))
            note = known.get(piece.detail)
            if note is None:
                self._stray(piece.detail, False)
                return Styled("superscript", (piece.detail,))
            if note not in order:
                order.append(note)
                self._used.add(id(note))
            return Styled("superscript", (form.format(order.index(note) + 1),), "mark")

        body, notes, done = marked(prose), [], 0
        while True:  # a note may call for another
            if done < len(order):
                done += 1
                notes += _led(form.format(done), marked(order[done - 1].children))
            elif lone := next((each for each in own if id(each) not in self._used), None):
                self._used.add(id(lone))
                self._stray(lone.detail, True)
                notes += _led(lone.detail, marked(lone.children))
            else:
                break
        return (*body, Styled("footnotes", tuple(notes))) if notes else body


def _is(piece: Piece, kind: str) -> bool:
    return isinstance(piece, Styled) and piece.style == kind


def _notes_in(prose: Prose) -> Iterator[Styled]:
    for piece in (each for each in prose if isinstance(each, Styled) and each.style != "secret"):
        yield from [piece] if _is(piece, "footnote text") else ()
        yield from _notes_in(piece.children)


def _led(mark: str, note: Prose) -> list[Piece]:
    lead: Prose = (Styled("superscript", (mark,), "note"), " ")
    if note and isinstance(first := note[0], Styled) and first.style == "paragraph":
        return [replace(first, children=(*lead, *first.children)), *note[1:]]
    return [Styled("paragraph", lead), *note]
