"""One box of a clue map: its words in lines, and then its SVG."""

from collections.abc import Iterator
from dataclasses import dataclass, replace

from markupsafe import Markup

from dreadpress.art.lettering import label, text_width, wrapped
from dreadpress.art.svg import element
from dreadpress.views.shapes.maps import ClueLine, MapBox

TYPE, LINE = 11, 12.5
_PAD, _INDENT, _SPACE = 6, 8, 2.5
_BLACK, _GREY = "#111", "#444"


@dataclass(frozen=True)
class SetBox:
    """A box at its width. `onward` tells of the ways that no arrow shows."""

    box: MapBox
    width: float
    onward: str = ""

    @property
    def height(self) -> float:
        lines = len(self._title()) + len(self._wrap(self.box.note)) + len(self._onward())
        return 2 * _PAD + LINE * lines + sum(map(self._clue_height, self.box.clues))

    def pieces(self, most: float, continued: str) -> Iterator["SetBox"]:
        """As many boxes as its clues need, none taller than `most` unless one clue is."""
        piece = replace(self.box, clues=())
        for clue in self.box.clues:
            fuller = replace(piece, clues=(*piece.clues, clue))
            if piece.clues and replace(self, box=fuller).height > most:
                yield replace(self, box=piece)
                fuller = replace(piece, note=continued, clues=(clue,), is_start_or_end=False)
            piece = fuller
        yield replace(self, box=piece)

    def _wrap(self, words: str, bold: bool = False, indent: float = 0, most: int = 6) -> list[str]:
        return wrapped(words, self.width - 2 * _PAD - indent, TYPE, bold, most) if words else []

    def _title(self) -> list[str]:
        return self._wrap(self.box.title, bold=True, most=4)

    def _onward(self) -> list[str]:
        return self._wrap(self.onward, most=10)

    def _clue_lines(self, clue: ClueLine) -> tuple[list[str], list[str], list[str], int]:
        """Its name, note and letters, and the line where the letters begin."""
        name, note = (self._wrap(each, indent=_INDENT, most=4) for each in (clue.name, clue.note))
        letters, lines = self._wrap(clue.reveals, bold=True, most=4), [*name, *note]
        last = text_width("".join(lines[-1:]), TYPE) + text_width(clue.reveals, TYPE, bold=True)
        shares = lines and last + _INDENT + 4 <= self.width - 2 * _PAD
        return name, note, letters, len(lines) - 1 if shares else len(lines)

    def _clue_height(self, clue: ClueLine) -> float:
        name, note, letters, first = self._clue_lines(clue)
        return _SPACE + LINE * max(len(name) + len(note), first + len(letters))

    def drawn(self, x: float, y: float, height: float, colour: str) -> Markup:
        frame = element(
            "rect",
            x=x,
            y=y,
            width=self.width,
            height=height,
            rx=9 if self.box.kind == "revelation" else 0,
            fill="#fff",
            stroke=colour,
            stroke_width=2.4 if self.box.is_start_or_end else 0.9,
            class_="box",
        )
        left, title, note = x + _PAD, self._title(), self._wrap(self.box.note)
        top = y + _PAD + LINE * len(title)
        own = [*_lines(title, left, y + _PAD, colour, bold=True), *_lines(note, left, top, _GREY)]
        top += LINE * len(note)
        clues = []
        for clue in self.box.clues:
            clues.append(self._clue(clue, left, top + _SPACE, colour))
            top += self._clue_height(clue)
        own += _lines(self._onward(), left, y + height - _PAD - LINE * len(self._onward()), _GREY)
        # A clue is beside its scene's element and not in it, so that each can be marked alone.
        named = {"data_anchor": self.box.anchor} if self.box.anchor else {}
        part = element("g", frame, *own, class_=f"map-{self.box.kind}", **named)
        return part + Markup().join(clues)

    def _clue(self, clue: ClueLine, x: float, y: float, colour: str) -> Markup:
        name, note, letters, first = self._clue_lines(clue)
        dot = element(
            "rect",
            x=x,
            y=y + 4.3,
            width=4.6,
            height=4.6,
            rx=2.3,
            fill="#fff" if clue.takes_a_roll else colour,
            stroke=colour,
            stroke_width=0.8,
            class_="box" if clue.takes_a_roll else "solid inked",
        )
        right = x + self.width - 2 * _PAD
        return element(
            "g",
            dot,
            *_lines(name, x + _INDENT, y, _BLACK),
            *_lines(note, x + _INDENT, y + LINE * len(name), _GREY),
            *_lines(letters, right, y + LINE * first, colour, "end", bold=True),
            class_="map-clue",
            data_anchor=clue.anchor,
        )


def _lines(
    lines: list[str], x: float, top: float, fill: str, anchor: str = "start", bold: bool = False
) -> list[Markup]:
    return [
        label(line, x, top + 9.5 + LINE * n, TYPE, fill, anchor, bold)
        for n, line in enumerate(lines)
    ]
