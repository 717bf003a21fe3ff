"""Reads a Word manuscript with mammoth, and brings it to a tree of HTML elements."""

import re
import unicodedata
from collections import Counter
from collections.abc import Iterator
from itertools import pairwise
from typing import Any
from xml.etree.ElementTree import Element, SubElement

from mammoth import documents, docx

from dreadpress.importers.manuscripts.blocks import Manuscript
from dreadpress.importers.manuscripts.html_blocks import read_tree
from dreadpress.importers.manuscripts.panels import kind_named
from dreadpress.importers.manuscripts.word_numbering import BULLET
from dreadpress.importers.manuscripts.word_preparing import LABEL, LEVEL, Prepared
from dreadpress.importers.office_package import Parts, refusing_damage, repack
from dreadpress.importers.sizes import Total, check_characters, check_depth, check_one_text

_STATING = ("subtitle", "author", "date", "abstract")  # styles that say what the whole is
_CONTENTS = re.compile(r"toc (?:\d|heading)|contents (?:\d|heading)")
_LONGEST_HEADING, _LONGEST_STYLE = 80, 255


def read_word_manuscript(parts: Parts, manuscript: Manuscript) -> None:
    prepared = Prepared(parts)
    with refusing_damage():
        document = docx.read(repack(prepared.parts)).value
    converter = _Converter(document, parts, manuscript)
    root = converter.tree()
    manuscript.margins += [each for each in prepared.margins if not each.strip().isdecimal()]
    if missed := [each for each in Counter(prepared.texts) - converter.seen if each.strip()]:
        SubElement(root, "h1").text = "Loose text"
        for words in missed:
            SubElement(root, "p").text = words
        message = "some words stand in diagrams or shapes, and their place in the text is not known"
        manuscript.job.changed(1, message, "Move them from the last section, `Loose text`.")
    read_tree(root, manuscript)


def _descendants(node: Any) -> Iterator[Any]:
    for child in getattr(node, "children", ()):
        yield child
        yield from _descendants(child)


def _words(node: Any) -> str:
    return "".join(each.value for each in _descendants(node) if isinstance(each, documents.Text))


def _style_of(node: Any) -> str:
    return str(node.style_name or node.style_id or "")[:_LONGEST_STYLE]


def _mark(paragraph: Any, prefix: str) -> str:
    names = (each.name or "" for each in paragraph.children if isinstance(each, documents.Bookmark))
    return next((name.removeprefix(prefix) for name in names if name.startswith(prefix)), "")


def _styled_level(paragraph: Any) -> int | None:
    style = _style_of(paragraph).lower()
    if found := re.fullmatch(r"heading ?([1-9])", style):
        return int(found[1])
    if style == "title":
        return 0
    return int(level) if (level := _mark(paragraph, LEVEL)) else None


def _size(paragraph: Any) -> float:
    """Of its smallest letters, or 0 if they are of their style's own size."""
    runs = (each for each in _descendants(paragraph) if isinstance(each, documents.Run))
    return min((run.font_size or 0 for run in runs if _words(run).strip()), default=0)


def _levels_by_size(document: Any) -> dict[float, int]:
    """A writer who uses no heading styles makes headings by setting short lines larger."""
    paragraphs = [each for each in document.children if isinstance(each, documents.Paragraph)]
    if not paragraphs or any(map(_styled_level, paragraphs)):
        return {}
    letters = Counter[float]()
    for each in paragraphs:
        letters[_size(each)] += len(_words(each))
    body = letters.most_common(1)[0][0] or 12
    larger = sorted((size for size in letters if size > body), reverse=True)
    return {size: min(level, 9) for level, size in enumerate(larger, 1)}


def _append(parent: Element, words: str) -> None:
    words = unicodedata.normalize("NFC", words)
    if len(parent):
        parent[-1].tail = (parent[-1].tail or "") + words
    else:
        parent.text = (parent.text or "") + words


class _Converter:
    def __init__(self, document: Any, parts: Parts, manuscript: Manuscript) -> None:
        self.document, self.parts, self.manuscript = document, parts, manuscript
        self.comments = {each.comment_id: each for each in document.comments}
        self.sizes = _levels_by_size(document)
        self.notes: dict[str, Any] = {}
        self.seen = Counter[str]()
        self.addresses = Total(check_characters)  # many links may refer to one that is long
        self.depth = 0

    def tree(self) -> Element:
        self._blocks(self.document.children, root := Element("body"))
        for name, note in list(self.notes.items()):
            self._blocks(note.body, SubElement(root, "div", {"data-note": name}))
        return root

    def _blocks(self, nodes: list[Any], parent: Element) -> None:
        self.depth += 1
        check_depth(self.depth)
        lists: list[Element] = []  # those that are open, outermost first
        for node in nodes:
            if isinstance(node, documents.Paragraph):
                self._paragraph(node, parent, lists)
            elif isinstance(node, documents.Table):
                lists.clear()
                self._table(node, SubElement(parent, "table"))
            elif isinstance(node, documents.Bookmark):  # it names the heading that follows
                SubElement(parent, "a", {"data-next": node.name or ""})
            else:
                self._inline(node, parent)
        for before, after in pairwise(list(parent)):
            if name := before.get("data-next"):
                SubElement(after if after.tag != "table" else before, "a", id=name)
        self.depth -= 1

    def _table(self, table: Any, element: Element) -> None:
        for row in (each for each in table.children if isinstance(each, documents.TableRow)):
            cells = SubElement(element, "tr")
            for cell in (each for each in row.children if isinstance(each, documents.TableCell)):
                spans = {"colspan": str(cell.colspan), "rowspan": str(cell.rowspan)}
                self._blocks(cell.children, SubElement(cells, "td", spans))

    def _paragraph(self, paragraph: Any, parent: Element, lists: list[Element]) -> None:
        style, words, level = _style_of(paragraph), _words(paragraph), _styled_level(paragraph)
        check_one_text(len(words))
        if _CONTENTS.fullmatch(style.lower()):  # the build makes its own
            return self._inlines(paragraph, Element("p"))
        if style.lower() in _STATING and all(map(_is_plain, _descendants(paragraph))):
            self.manuscript.stated.setdefault(style.lower(), []).append(words)
            return self._inlines(paragraph, Element("p"))
        if level is None and self.depth == 1 and len(words) <= _LONGEST_HEADING:
            level = self.sizes.get(_size(paragraph)) if self.sizes else None
        mark = _mark(paragraph, LABEL)
        depth, label = int(mark[:1] or 0), mark[1:]
        if level is None and (kind := kind_named(style)):
            if not (len(parent) and parent[-1].get("class") == kind):
                lists.clear()
                SubElement(parent, "div", {"class": kind})
            parent = parent[-1]
            level = 5 if re.search("(?i)head|title", style) else None
        elif lists and lists[0] not in parent[-1:]:
            lists.clear()
        is_entry = level is None and re.fullmatch(rf"{BULLET}|\d+[.)]?", label)
        if level is None and label and lists and depth and not is_entry:  # `a)`, under a number
            element = SubElement(lists[min(depth, len(lists)) - 1][-1], "p")
        elif is_entry:
            element = _entry(parent, lists, depth, label)
        else:
            lists.clear()
            element = SubElement(parent, "p" if level is None else f"h{level}")
        if label and label != BULLET and not is_entry:
            _append(element, f"{label} ")
        if style.lower().endswith("caption"):
            element = SubElement(element, "b" if "Table" in (style[:5], words[:5]) else "i")
        return self._inlines(paragraph, element)

    def _inlines(self, node: Any, parent: Element) -> None:
        for child in node.children:
            self._inline(child, parent)

    def _inline(self, node: Any, parent: Element) -> None:
        match node:
            case documents.Text():
                self.seen[node.value] += 1
                _append(parent, node.value)
            case documents.Run():
                self._inlines(node, _styled(node, parent))
            case documents.Hyperlink():
                self.addresses.add(len(address := node.href or f"#{node.anchor}"))
                self._inlines(node, SubElement(parent, "a", href=address))
            case documents.Bookmark() if not (node.name or "").startswith((LABEL, LEVEL)):
                SubElement(parent, "a", id=node.name or "")
            case documents.Break(break_type="line"):
                SubElement(parent, "br")
            case documents.Tab() | documents.Break():
                _append(parent, " ")
            case documents.Checkbox():
                _append(parent, "☑" if node.checked else "☐")
            case documents.Image():
                SubElement(parent, "img", src=self._picture(node), alt=node.alt_text or "")
            case documents.NoteReference():
                name = f"{node.note_type} {node.note_id}"
                with refusing_damage():
                    self.notes[name] = self.document.notes.resolve(node)
                SubElement(parent, "span", {"data-calls": name})
            case documents.CommentReference() if node.comment_id in self.comments:
                body = self.comments.pop(node.comment_id).body
                self._blocks(body, SubElement(parent, "span", {"class": "comment"}))

    def _picture(self, image: Any) -> str:
        try:
            with image.open() as file:
                name = str(file.name).rpartition("/")[2]
                self.manuscript.embedded.setdefault(name, self.parts[file.name])
                return name
        except (ValueError, KeyError):  # it is only linked, and links are not followed
            return "linked:" + str(image.alt_text or "picture")


def _is_plain(node: Any) -> bool:
    is_secret = isinstance(node, documents.Run) and kind_named(_style_of(node)) == "SECRET"
    return isinstance(node, documents.Run | documents.Text | documents.Bookmark) and not is_secret


def _entry(parent: Element, lists: list[Element], depth: int, label: str) -> Element:
    tag = "ul" if label == BULLET else "ol"
    del lists[depth + 1 :]
    if len(lists) == depth + 1 and lists[-1].tag != tag:
        lists.pop()
    if len(lists) <= depth:
        lists.append(SubElement(lists[-1][-1] if lists else parent, tag))
    return SubElement(lists[-1], "li", {} if tag == "ul" else {"value": label.rstrip(".)")})


def _styled(run: Any, parent: Element) -> Element:
    if kind_named(_style_of(run)) == "SECRET" and not _style_of(run).lower().startswith("comment"):
        if not (len(parent) and parent[-1].get("class") == "secret" and not parent[-1].tail):
            SubElement(parent, "span", {"class": "secret"})
        parent = parent[-1]
    styles = {
        "b": run.is_bold or run.highlight,
        "i": run.is_italic,
        "s": run.is_strikethrough,
        "sup": run.vertical_alignment == "superscript",
    }
    for tag in (tag for tag, is_set in styles.items() if is_set):
        parent = SubElement(parent, tag)
    return parent
