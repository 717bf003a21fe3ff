"""Rewrites what mammoth would pass over in a Word file, as things that it reads.

A paragraph's number and heading level become bookmarks, hidden words get the style `Secret`, a
text box becomes a table of one cell, and fields and equations become their words.
"""

import re
from collections.abc import Iterator
from functools import cache
from xml.etree.ElementTree import Element, SubElement, tostring

from dreadpress import limits
from dreadpress.importers.manuscripts.word_numbering import Numbering
from dreadpress.importers.office_package import Parts, W, is_xml, tree_of, value_of
from dreadpress.importers.sizes import check_depth, check_manuscript

LABEL, LEVEL = "dreadpress label ", "dreadpress level "
_ALTERNATIVES = "{http://schemas.openxmlformats.org/markup-compatibility/2006}AlternateContent"
_STORIES = {f"{W}{tag}" for tag in ("document", "footnotes", "endnotes", "comments")}
_WRAPPERS = {f"{W}{tag}" for tag in ("fldSimple", "dir", "bdo", "ruby", "rubyBase")}
_DELETED = {f"{W}del", f"{W}moveFrom"}
_OFF = (None, "0", "false", "off")


class Prepared:
    """`parts` are for mammoth, and `texts` are every run of words that it should find in them."""

    def __init__(self, parts: Parts) -> None:
        trees = {name: tree_of(part) for name, part in parts.items() if is_xml(name)}
        _check_size([tree for tree in trees.values() if tree.tag in _STORIES])
        # Word keeps spare copies of some parts, such as stylesWithEffects.xml, under longer names.
        by_tag = {trees[name].tag: trees[name] for name in sorted(trees, key=len, reverse=True)}
        styles = by_tag.get(f"{W}styles", Element("none")).iter(f"{W}style")
        self._styles = {style.get(f"{W}styleId"): style for style in styles}
        self._of_style = cache(self._find_in_style)
        self._numbering = Numbering(by_tag.get(f"{W}numbering", Element("none")))
        self.parts = dict(parts)
        self.texts: list[str] = []
        self.margins: list[str] = []
        for name, tree in trees.items():
            if tree.tag in _STORIES:
                self._prepare(tree)
                self.parts[name] = tostring(tree)
                self.texts += [each.text or "" for each in tree.iter(f"{W}t")]
            elif tree.tag in (f"{W}hdr", f"{W}ftr"):
                self.margins += map(_words, tree.iter(f"{W}p"))
            elif tree.tag.endswith("}dataModel"):  # SmartArt
                self.texts += map(_words, tree.iterfind(".//{*}p"))

    def _prepare(self, parent: Element) -> None:
        children: list[Element] = []
        for child in _unwrapped(parent):
            boxes = list(_take_boxes(child)) if child.tag == f"{W}p" else []
            for each in (child, *boxes):
                self._prepare(each)
                children.append(each)
            if child.tag == f"{W}p":
                self._mark(child)
            elif child.tag == f"{W}r":
                self._style(child)
        parent[:] = children

    def _inherited(self, element: Element, style_path: str, path: str) -> str | None:
        """A property of a paragraph or a run: its own, or its style's."""
        own = value_of(element, path)
        return self._of_style(value_of(element, style_path), path, 1) if own is None else own

    def _find_in_style(self, name: str | None, path: str, depth: int) -> str | None:
        style = self._styles.get(name)
        if style is None or depth > limits.NESTING:  # styles may be based on one another in a ring
            return None
        own = value_of(style, path)
        return self._of_style(value_of(style, "basedOn"), path, depth + 1) if own is None else own

    def _mark(self, paragraph: Element) -> None:
        outline, list_id, depth = (
            self._inherited(paragraph, "pPr/pStyle", f"pPr/{path}") or ""
            for path in ("outlineLvl", "numPr/numId", "numPr/ilvl")
        )
        if re.fullmatch("[0-8]", outline):
            _bookmark(paragraph, f"{LEVEL}{int(outline) + 1}")
        level = int(depth) if re.fullmatch("[0-8]", depth) else 0
        if label := self._numbering.next_label(list_id, level):
            _bookmark(paragraph, f"{LABEL}{level}{label}")

    def _style(self, run: Element) -> None:
        properties = run.find(f"{W}rPr")
        if properties is None:
            return
        for name in ("b", "i"):
            value = self._inherited(run, "rPr/rStyle", f"rPr/{name}")
            if value not in _OFF and properties.find(W + name) is None:
                SubElement(properties, W + name)
        if self._inherited(run, "rPr/rStyle", "rPr/vanish") not in _OFF:
            properties.insert(0, Element(f"{W}rStyle", {f"{W}val": "Secret"}))


def _check_size(stories: list[Element]) -> None:
    def every(tag: str) -> list[Element]:
        return [each for story in stories for each in story.iter(W + tag)]

    check_manuscript(len(every("p")), sum(len(each.text or "") for each in every("t")))
    fields = 0  # mammoth goes through all that are open, for each run
    for mark in every("fldChar"):
        step = {"begin": 1, "end": -1}.get(mark.get(f"{W}fldCharType", ""), 0)
        check_depth(fields := max(0, fields + step))


def _bookmark(paragraph: Element, name: str) -> None:
    SubElement(paragraph, f"{W}bookmarkStart", {f"{W}name": name})


def _words(element: Element) -> str:
    return "".join(each.text or "" for each in element.iterfind(".//{*}t"))


def _unwrapped(parent: Element) -> Iterator[Element]:
    for child in parent:
        if child.tag in _WRAPPERS:
            yield from _unwrapped(child)
        elif child.tag == _ALTERNATIVES and len(child):
            yield from _unwrapped(child[0])
        elif child.tag.endswith(("}oMath", "}oMathPara")):
            SubElement(run := Element(f"{W}r"), f"{W}t").text = _words(child)
            yield run
        elif child.tag not in _DELETED or not len(child):  # an empty one marks its row or paragraph
            yield child


def _take_boxes(parent: Element) -> Iterator[Element]:
    parent[:] = list(_unwrapped(parent))
    for child in list(parent):
        if child.tag == f"{W}txbxContent":
            parent.remove(child)
            SubElement(SubElement(table := Element(f"{W}tbl"), f"{W}tr"), f"{W}tc").extend(child)
            yield table
        else:
            yield from _take_boxes(child)
