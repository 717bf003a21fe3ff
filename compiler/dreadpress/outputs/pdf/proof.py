"""Proofreads a laid-out document, since the typesetter loses text without a word.

This walks WeasyPrint's boxes, which are no public interface: the version is pinned, and the
tests make each fault on purpose.
"""

import unicodedata
from collections import Counter, defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import Any
from xml.etree.ElementTree import Element

from dreadpress.diagnostics import Span
from dreadpress.language.typography import Font, Stylesheet
from dreadpress.outputs import fonts
from dreadpress.outputs.pdf.blame import Blame
from dreadpress.outputs.pdf.display_list import SVG
from dreadpress.outputs.pdf.legibility import unreadable

_SLACK = 1.5  # CSS pixels
_NOT_SET = ("head", "style", "textarea", f"{SVG}svg")


@dataclass(frozen=True)
class Misprint:
    """`source` is the number that the nearest element has, and `words` are to be found there."""

    code: str
    words: str
    message: str
    hint: str
    source: int | None
    # The line of the pack's stylesheet, if that is to blame.
    styled_at: Span | None = None


def missing_glyphs(root: Element, own: tuple[Font, ...]) -> Iterator[Misprint]:
    """Otherwise an installed font would stand in, or an empty box."""
    settable = fonts.settable(own)
    missing = {each for each in set("".join(root.itertext())) if not _is_settable(each, settable)}
    elements = _sources(root).items() if missing else ()
    for element, source in sorted(elements, key=lambda each: each[1] is None):
        for character in sorted(missing.intersection(_own_text(element))):
            missing.remove(character)
            name = unicodedata.name(character, "no name").lower()
            message = (
                f"no bundled font has the character {character} (U+{ord(character):04X}, {name})"
            )
            hint = (
                "Use another character, or name a font that has it under the theme's `text`. "
                "Or leave PDFs out: `--format html --format json`."
            )
            yield Misprint("missing-glyph", character, message, hint, source)


def _is_settable(character: str, settable: frozenset[int]) -> bool:
    is_unseen = unicodedata.category(character) in ("Cf", "Cc", "Zs", "Zl", "Zp")
    return is_unseen or "\ufe00" <= character <= "\ufe0f" or ord(character) in settable


def proofread(root: Element, document: Any, stylesheet: Stylesheet | None) -> Iterator[Misprint]:
    found = [*_misprints(root, document), *(_lost_drawings(root, document) if stylesheet else ())]
    blame = Blame(root, stylesheet) if stylesheet and found else None
    for element, each in found:
        yield replace(each, styled_at=blame.line_for(each.code, element)) if blame else each


def _misprints(root: Element, document: Any) -> Iterator[tuple[Element, Misprint]]:
    sources = _sources(root)
    set_text: dict[Element, list[str]] = defaultdict(list)
    faulted = set()  # one fault of an element is enough
    for page in document.pages:
        box = page._page_box
        for text, fits in _text_boxes(box, (0, 0, box.margin_width(), box.margin_height())):
            set_text[text.element].append(text.text)
            if not fits:
                faulted.add(text.element)
                words, source = text.text.strip(), sources.get(text.element)
                message = f"“{words[:40]}” runs out of its place on the page"
                yield (
                    text.element,
                    Misprint("overflow", words, message, "Shorten it, or break it up.", source),
                )
        for code, run, message, hint in unreadable(box):
            if run.element not in faulted:
                faulted.add(run.element)
                yield run.element, Misprint(code, run.text, message, hint, sources.get(run.element))
    anchors = {name for page in document.pages for name in page.anchors}
    for element in _elements(root):
        own, source, to = _own_text(element), sources[element], element.get("href", "")
        if _letters(own) - _letters("".join(set_text[element])):
            words = " ".join(own.split()[:6])
            message = f"part of the text that begins “{words}” does not fit, and would be lost"
            yield (
                element,
                Misprint("overflow", words, message, "Shorten it, or use larger paper.", source),
            )
        if to.startswith("#") and to[1:] not in anchors:
            message = f"the link “{own}” has no target in this PDF"
            hint = "Link to something else, or use plain words."
            yield element, Misprint("dead-link", own, message, hint, source)


def _lost_drawings(root: Element, document: Any) -> Iterator[tuple[Element, Misprint]]:
    """Maps and charts have words too, and only a stylesheet can take one off the page."""
    boxes = (box for page in document.pages for box in page._page_box.descendants(True))
    laid_out, sources = {box.element for box in boxes}, _sources(root)
    for drawing in (each for each in root.iter(f"{SVG}svg") if each not in laid_out):
        if words := next((each.text for each in drawing.iter(f"{SVG}text") if each.text), ""):
            message = f"the drawing that says “{words}” is not printed"
            yield drawing, Misprint("hidden-text", words, message, "Show it.", sources[drawing])


def _own_text(element: Element) -> str:
    return "".join(filter(None, [element.text, *(child.tail for child in element)]))


def _sources(root: Element) -> dict[Element, int | None]:
    """Every element, with its own source or else that of what holds it."""
    found: dict[Element, int | None] = {root: None}
    for parent in root.iter():
        for child in parent:
            own = child.get("data-source")
            found[child] = int(own) if own else found[parent]
    return found


def _elements(element: Element) -> Iterator[Element]:
    if isinstance(element.tag, str) and element.tag not in _NOT_SET:
        yield element
        for child in element:
            yield from _elements(child)


def _letters(text: str) -> Counter[str]:
    return Counter(filter(str.isalnum, unicodedata.normalize("NFKD", text.upper().casefold())))


def _text_boxes(box: Any, frame: tuple[float, float, float, float]) -> Iterator[tuple[Any, bool]]:
    """Each run of text, and whether it lies within the page and within every block around it."""
    from weasyprint.formatting_structure import boxes

    left, top, right, bottom = frame
    if isinstance(box, boxes.TextBox):
        if box.text.strip():
            x, middle = box.position_x, box.position_y + box.height / 2
            hanging = box.style["font_size"] / 3 if box.text.endswith(" ") else 0
            yield (
                box,
                left - _SLACK <= x
                and x + box.width - hanging <= right + _SLACK
                and top <= middle <= bottom,
            )
        return
    if isinstance(box, boxes.BlockContainerBox) and not isinstance(box, boxes.MarginBox):
        x, y = box.border_box_x(), box.border_box_y()
        frame = (max(left, x), top, min(right, x + box.border_width()), bottom)
        if box.style["height"] != "auto" or box.style["overflow"] != "visible":
            frame = (frame[0], max(top, y), frame[2], min(bottom, y + box.border_height()))
    for child in getattr(box, "children", ()):
        is_marker = (child.element_tag or "").endswith("::marker")
        inner = getattr(child, "_box", child)  # what is placed absolutely has a stand-in
        yield from () if is_marker else _text_boxes(inner, frame)
