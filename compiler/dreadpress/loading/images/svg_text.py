"""The runs of an SVG's `text`: how far they may reach, and how hidden ones are taken out."""

from collections.abc import Iterator
from typing import NamedTuple
from xml.etree.ElementTree import Element

from dreadpress.geometry import Box, around
from dreadpress.loading.images.svg_geometry import length, lengths
from dreadpress.loading.images.svg_styles import CssStyle

_GAP = "\N{EN SPACE}"  # about as wide as a letter
_ACROSS = ("lr", "lr-tb", "horizontal-tb")


class Run(NamedTuple):
    """The text of `owner` that follows its child `after`, or else that it starts with."""

    owner: Element
    after: Element | None

    @property
    def words(self) -> str:
        return (self.owner.text if self.after is None else self.after.tail) or ""

    @property
    def starts_line(self) -> bool:
        return self.after is None and "x" in self.owner.attrib

    def write(self, words: str) -> None:
        if self.after is None:
            self.owner.text = words
        else:
            self.after.tail = words


def runs(element: Element, laid_out: dict[Element, CssStyle]) -> Iterator[Run]:
    yield Run(element, None)
    for child in element:
        if child in laid_out:
            yield from runs(child, laid_out)
        yield Run(element, child)


def reach(text: Element, laid_out: dict[Element, CssStyle]) -> Box:
    """A box that surely holds the text, in a typeface that is not known."""
    xs: list[float] = []
    ys: list[float] = []
    widths, across, down, em = [0.0], 0.0, 0.0, 0.0
    for run in runs(text, laid_out):
        style, owner = laid_out[run.owner], run.owner
        size = length(style["font-size"])
        if "textLength" in owner.attrib or style.get("writing-mode", "lr") not in _ACROSS:
            raise ValueError(style)
        if run.after is None:
            x, y, dx, dy = (lengths(owner.get(name, ""), size) for name in ("x", "y", "dx", "dy"))
            xs += x
            ys += y
            across, down = across + sum(map(abs, dx)), down + sum(map(abs, dy))
            down += _spacing(style, "baseline-shift", size)
        if run.words.strip():
            xs, ys, em = xs or [0], ys or [0], max(em, size)
            if run.starts_line:
                widths.append(0)
        spacing = _spacing(style, "letter-spacing", size) + _spacing(style, "word-spacing", size)
        widths[-1] += sum(size * _widest(letter) + spacing for letter in run.words)
    back = 0 if all(map(_starts_at_left, laid_out.values())) else max(widths)
    if not em:
        raise ValueError(text.tag)
    box = around([(min(xs) - back, min(ys)), (max(xs) + max(widths), max(ys))])
    return box.grown(across + em, down + 1.5 * em)


def _spacing(style: CssStyle, name: str, em: float) -> float:
    written = style.get(name, "normal")
    if written in ("normal", "baseline"):
        return 0
    return em if written in ("sub", "super") else abs(length(written, em))


def _widest(letter: str) -> float:
    """In ems."""
    if not letter.isascii():
        return 1.5
    return 1.1 if letter.isupper() or letter in "mw@%&#" else 0.75


def _starts_at_left(style: CssStyle) -> bool:
    return style.get("text-anchor", "start") == "start" and style.get("direction", "ltr") == "ltr"


def blank(text: Element, laid_out: dict[Element, CssStyle], seen: set[Element]) -> set[Element]:
    """Hidden words leave a gap where they hold seen ones in place. Returns who has such a gap."""
    lines: list[list[Run]] = [[]]
    for run in runs(text, laid_out):
        if run.starts_line:
            lines.append([])
        lines[-1].append(run)
    gaps, seen_later = set(), False
    for line in reversed(lines):
        shown = {run for run in line if run.owner in seen and run.words.strip()}
        holds_place = bool(shown) and not _starts_at_left(laid_out[line[0].owner])
        for run in reversed(line):
            if run in shown:
                holds_place = seen_later = True
            if run.owner in seen or not run.words:
                continue
            if not (holds_place or seen_later):
                run.write("")
                continue
            gaps.add(run.owner)
            if run.words.strip():
                has_width = holds_place and laid_out[run.owner]["font-size"] != "0.0"
                run.write(_gap_for(run.words) if has_width else _GAP)
    return gaps


def _gap_for(words: str) -> str:
    """The spaces at its ends stay, but not those that would tell the length of each word."""
    return words.replace(words.strip(), _GAP * len(" ".join(words.split())))
