"""Reads a tree of HTML elements as blocks. Both Markdown and Word are brought to such a tree."""

import re
from collections import Counter
from pathlib import PurePosixPath
from urllib.parse import quote, unquote
from xml.etree.ElementTree import Element

from dreadpress.importers.found import Fragment, Markup, SecretText, TableLink, words_of
from dreadpress.importers.manuscripts.blocks import (
    RULE,
    Block,
    Comment,
    Grid,
    Heading,
    Items,
    Literally,
    Manuscript,
    NoteMark,
    Panel,
    Paragraph,
    Picture,
    as_text,
    trimmed,
)
from dreadpress.importers.manuscripts.panels import kind_named, quotation
from dreadpress.importers.manuscripts.pictures import SIZES, Pictures
from dreadpress.importers.manuscripts.styled_runs import (
    BOLD,
    ITALIC,
    RAISED,
    STRUCK,
    Runs,
    Style,
    Styles,
    printable_words,
)
from dreadpress.importers.sizes import Total, check_cells, check_depth, check_growth
from dreadpress.language.markdown import LINK_SCHEMES
from dreadpress.model.items import slug

_STYLES = {
    **dict.fromkeys(["b", "strong", "mark", "dt", "summary", "caption"], BOLD),
    **dict.fromkeys(["i", "em", "u", "cite", "figcaption"], ITALIC),
    **dict.fromkeys(["s", "del", "strike"], STRUCK),
    "sup": RAISED,
}
_HEADINGS = {f"h{level}": level for level in range(10)}
_CONTAINERS = {"div", "section", "aside", "details", "center", "figure", "article", "p", "dl"}
_CONTAINERS |= {"dt", "dd", "li", "summary", "caption", "figcaption", "header", "footer"}
_BLOCKS = {*_HEADINGS, *_CONTAINERS, "blockquote", "ul", "ol", "table", "pre", "hr"}
_INLINE = {"a", "img", "br", "span", "code", "sub", "small", "big", "font", "ins", "kbd", "abbr"}
TAGS = {
    *_STYLES,
    *_BLOCKS,
    *_INLINE,
    "tr",
    "td",
    "th",
    "thead",
    "tbody",
    "tfoot",
    "col",
    "colgroup",
}
_WIDEST_SPAN = 100


def read_tree(root: Element, manuscript: Manuscript) -> None:
    """`data-line` gives an element's line, and `data-note` and `data-calls` a footnote's name."""
    _check_notes(root)
    manuscript.blocks = _Reader(root, manuscript).blocks(root, frozenset())


def _check_notes(root: Element) -> None:
    """A footnote is written again in each text that calls it."""
    calls = Counter(filter(None, (each.get("data-calls") for each in root.iter())))
    repeats = ((calls[each.get("data-note", "")] - 1, each) for each in root.iter())
    growth = sum(n * len("".join(note.itertext())) for n, note in repeats if n > 0)
    check_growth(growth, "footnotes")


class _Flow:
    """The blocks of one element, and the paragraph that is being gathered."""

    def __init__(self) -> None:
        self.blocks: list[Block] = []
        self.runs = Runs()

    def end_paragraph(self, line: int) -> None:
        """A picture is a paragraph of its own."""
        parts: list[list[Fragment]] = [[]]
        for piece in self.runs.text():
            if isinstance(piece, Picture):
                parts += [[piece], []]
            else:
                parts[-1].append(piece)
        self.blocks += [Paragraph(text, line) for part in parts if (text := trimmed(tuple(part)))]
        self.runs = Runs()


class _Reader:
    def __init__(self, root: Element, manuscript: Manuscript) -> None:
        self.manuscript = manuscript
        self.line, self.depth = 1, 0
        self.heading: Heading | None = None
        self.pictures = Pictures(root, manuscript)
        self.cells = Total(check_cells)
        defined = {each.get("data-note") for each in root.iter()}
        called = dict.fromkeys(each.get("data-calls") for each in root.iter())
        names = [name for name in called if name and name in defined]
        self.marks = {name: NoteMark(f"[^{n}]") for n, name in enumerate(names, 1)}

    def blocks(self, element: Element, styles: Styles) -> list[Block]:
        flow = _Flow()
        self._children(element, styles, flow)
        flow.end_paragraph(self.line)
        return flow.blocks

    def _children(self, element: Element, styles: Styles, flow: _Flow) -> None:
        self.depth += 1
        check_depth(self.depth, self.manuscript.job.at(self.line))
        flow.runs.add_words(element.text or "", styles)
        for child in element:
            self._element(child, styles, flow)
            flow.runs.add_words(child.tail or "", styles)
        self.depth -= 1

    def _element(self, element: Element, styles: Styles, flow: _Flow) -> None:
        if style := _STYLES.get(element.tag):
            styles |= {style}
        if element.tag not in _BLOCKS:
            return self._inline(element, styles, flow)
        flow.end_paragraph(self.line)
        self.line = _number(element.get("data-line"), self.line)
        blocks = self._block(element, styles)
        mark = self.marks.get(element.get("data-note", ""))
        if mark and mark not in self.manuscript.notes:
            self.manuscript.notes[mark] = blocks
        elif _is_secret(element):
            flow.blocks.append(Panel("SECRET", blocks))
        else:
            flow.blocks += blocks
        return None

    def _block(self, element: Element, styles: Styles) -> list[Block]:
        tag = element.tag
        if tag in _HEADINGS:
            return self._heading(element)
        if tag == "table":
            return self._table(element)
        if "toc" in re.split("[ ,]", element.get("class", "")):  # the build makes its own contents
            return []
        if tag == "hr":
            return [RULE]
        if tag == "pre":
            return _verbatim("".join(element.itertext()))
        if tag in ("ul", "ol") and all(child.tag == "li" for child in element):
            return self._list(element, styles)
        blocks = self.blocks(element, styles)
        if tag == "blockquote":
            return [quotation(blocks)]
        kind = kind_named(f"{tag} {element.get('class', '')}")
        if not kind or kind == "SECRET" or not blocks:
            return blocks
        if isinstance(blocks[0], Heading) and kind == "SIDEBAR":
            return [Panel(kind, blocks[1:], (blocks[0].words,))]
        return [Panel(kind, blocks)]

    def _list(self, element: Element, styles: Styles) -> list[Block]:
        """One list for each run of entries that count up, since the numbers may be keys."""
        lists: list[Items] = []
        number = _number(element.get("start"), 1)
        for child in element:
            self.line = _number(child.get("data-line"), self.line)
            typed = _number(child.get("value"), number)
            if not lists or typed != number:
                lists.append(Items(typed if element.tag == "ol" else None, [], self.line))
            blocks = self.blocks(child, styles)
            lists[-1].items.append([Panel("SECRET", blocks)] if _is_secret(child) else blocks)
            number = typed + 1
        stray = " ".join(filter(None, [element.text, *(child.tail for child in element)]))
        return [*_plain(stray), *lists]

    def _heading(self, element: Element) -> list[Block]:
        """A heading is plain words. Whatever else it holds stands under it."""
        above, self.heading = self.heading, Heading(_HEADINGS[element.tag], "", self.line)
        self._anchor(element)
        text = as_text(self.blocks(element, frozenset()))
        heading, others = self.heading, (SecretText, Picture, NoteMark)
        heading.words = words_of(tuple(each for each in text if not isinstance(each, others)))
        under = [Paragraph((each,), self.line) for each in text if isinstance(each, others)]
        if not heading.words:
            self.heading = above
            return [*under]
        return [heading, *under]

    def _anchor(self, element: Element) -> None:
        if self.heading and (name := element.get("id") or element.get("name")):
            self.heading.anchors.append(slug(name))

    def _table(self, element: Element) -> list[Block]:
        line = self.line
        captions = [
            b for c in element.findall("caption") for b in self.blocks(c, frozenset([BOLD]))
        ]
        rows: list[list[list[Block]]] = []
        hanging: dict[int, int] = {}  # by column, the last row that a cell above reaches
        cells = 0
        for n, row in enumerate(r for part in element for r in (part, *part) if r.tag == "tr"):
            rows.append([])
            for cell in row:
                while hanging.get(len(rows[n]), -1) >= n:
                    rows[n].append([])
                blocks = self.blocks(cell, frozenset())
                if _is_secret(cell) or _is_secret(row):
                    blocks = [Panel("SECRET", blocks)]
                for place in range(min(_number(cell.get("colspan"), 1) or 1, _WIDEST_SPAN)):
                    hanging[len(rows[n])] = n + _number(cell.get("rowspan"), 1) - 1
                    rows[n].append([] if place else blocks)
                cells = max(cells, len(rows[n]))
                check_cells(cells * len(rows), self.manuscript.job.at(line))
        self.cells.add(cells * len(rows))
        rows = [row for row in rows if any(row)]
        inside = [block for row in rows for cell in row for block in cell]
        if sum(bool(cell) for row in rows for cell in row) == 1:  # a box
            return [*captions, Panel("SIDEBAR", inside)]
        if not rows or any(isinstance(block, Heading | Grid) for block in inside):  # a layout
            return [*captions, *inside]
        texts = [[as_text(cell) for cell in row] + [()] * (cells - len(row)) for row in rows]
        return [*captions, Grid(texts, line)]

    def _inline(self, element: Element, styles: Styles, flow: _Flow) -> None:
        self._anchor(element)
        words = printable_words("".join(element.itertext())).strip()
        if name := element.get("data-calls"):
            flow.runs.add(self.marks.get(name) or f"[{name}]", styles)
        elif mark := self.marks.get(element.get("data-note", "")):
            self.manuscript.notes[mark] = self.blocks(element, frozenset())
        elif _is_secret(element):
            if text := as_text(self.blocks(element, styles)):
                kind = Comment if element.get("class") == "comment" else SecretText
                flow.runs.add_words(" " if (element.text or "").startswith(" ") else "", styles)
                flow.runs.add(kind(text), frozenset())
        elif element.tag == "br":
            flow.runs.add_break()
        elif element.tag == "img":
            flow.runs.add(self.pictures.picture(element, self.line), styles)
            if (title := element.get("title", "")) not in SIZES:
                flow.runs.add_words(title, frozenset([ITALIC]))
        elif element.tag == "code" and re.fullmatch(r"[^`<|]+", words) and not len(element):
            flow.runs.add(Markup(f"`{words}`", words), styles)
        elif element.tag == "a" and words and (href := element.get("href")):
            self._link(element, href, styles, flow)
        else:
            self._children(element, styles, flow)

    def _link(self, element: Element, href: str, styles: Styles, flow: _Flow) -> None:
        if href.lower().startswith(LINK_SCHEMES):
            address = quote(printable_words(href), safe="%/:?#@!$&+,;=~")
            outer = {style for style in styles if style.opening != Markup("[")}
            link = Style(Markup("["), Markup(f"]({address})"))
            return self._children(element, frozenset([*outer, link]), flow)
        text = as_text(self.blocks(element, frozenset()))
        others = [each for each in text if isinstance(each, SecretText | Picture | NoteMark)]
        label = words_of(tuple(each for each in text if each not in others))
        path, _, anchor = unquote(href).partition("#")
        page = slug(PurePosixPath(path).stem)
        is_here = not anchor or page in ("", slug(self.manuscript.job.stem))
        address = slug(anchor.rpartition("#")[2]) or page
        typed = "".join(element.itertext())
        flow.runs.add_words(typed[: len(typed) - len(typed.lstrip())], styles)
        own = {
            style
            for style in (BOLD, ITALIC)
            if style.opening in text[:2] and style.closing in text[-2:]
        }
        flow.runs.add(TableLink((address if is_here else "",), label), styles | own)
        for each in others:
            flow.runs.add(each, styles)
        flow.runs.add_words(typed[len(typed.rstrip()) :], styles)
        return None


def _is_secret(element: Element) -> bool:
    names = f"{element.get('class', '')} {element.get('data-visibility', '')}"
    unseen = "hidden" in element.attrib or re.search(r"display: *none", element.get("style", ""))
    return element.tag == "details" or bool(unseen) or kind_named(names) == "SECRET"


def _number(typed: str | None, otherwise: int) -> int:
    return int(typed) if typed and re.fullmatch("[0-9]{1,8}", typed) else otherwise


def _plain(words: str) -> list[Block]:
    return [Paragraph((words,))] if (words := printable_words(words).strip()) else []


def _verbatim(code: str) -> list[Block]:
    lines = [
        "".join(c if c.isprintable() else " " for c in line.expandtabs(4)).rstrip()
        for line in code.split("\n")
    ]
    body = "\n".join(lines).strip("\n")
    if not body or "<redact" in body.lower():
        return _plain(body)
    fence = "`" * max([2, *map(len, re.findall("`+", body))]) + "`"
    return [Literally(f"{fence}\n{body}\n{fence}")]
