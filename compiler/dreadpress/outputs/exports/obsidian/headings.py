"""The heading in a note that a link to each of its anchors should name."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, replace

from dreadpress.document.nodes import Node, Nodes, nodes, walk
from dreadpress.labels import Labels
from dreadpress.writers.markdown import MarkdownWriter, escaped

# Obsidian takes these for spaces when it compares a link with a heading.
_IGNORED = re.compile(r"""[!"#$%&()*+,.:;<=>?@^`{|}~/\\\[\]]""")


@dataclass(frozen=True)
class _Heading:
    words: str
    level: int


class Outline:
    """`subpaths` has what follows the note's name in a link, such as `#Places#Cellar`.

    A link finds the first heading that matches it. So `body` is the note's, with a number after
    any heading that neither its own words nor those of the headings above it can single out.
    """

    def __init__(self, title: str, body: Nodes, say: Labels) -> None:
        self._markdown = MarkdownWriter(say, lambda node: escaped(node.text)).write
        self._headings = [_Heading(_words(escaped(title)), 1)]
        self.subpaths: dict[str, str] = {}
        self.body = self._visit(body, 1, "")[0]

    def _visit(self, tree: Nodes, depth: int, subpath: str) -> tuple[Nodes, str]:
        """Also gives the subpath of the title among them, or else of the one that is above."""
        visited = []
        for node in tree:
            own = subpath
            if node.kind == "title":
                node, subpath = self._titled(node, min(depth, 6))
            elif node.kind == "heading":
                self._headings.append(_Heading(_words(self._markdown(node.children)), 3))
            elif node.kind == "section":
                children, own = self._visit(node.children, depth + 1, subpath)
                node = replace(node, children=children)
            elif node.kind == "group":  # a handout's title is inside its frame
                children, subpath = self._visit(node.children, depth, subpath)
                node, own = replace(node, children=children), subpath
            for each in walk([node]):
                if each.anchor:
                    self.subpaths.setdefault(each.anchor, own)
            visited.append(node)
        return tuple(visited), subpath

    def _titled(self, title: Node, level: int) -> tuple[Node, str]:
        shown, copies = title, 1
        while True:
            self._headings.append(_Heading(_words(self._markdown(shown.children)), level))
            if path := self._path_to_last():
                return shown, "".join(f"#{each}" for each in path)
            self._headings.pop()
            copies += 1
            shown = replace(title, children=nodes(title.children, f" ({copies})"))

    def _path_to_last(self) -> list[str]:
        path: list[str] = []
        level = 7
        for heading in reversed(self._headings):
            if heading.level < level:
                path, level = [heading.words, *path], heading.level
                if all(path) and self._found_by(path) == len(self._headings) - 1:
                    return path
        return []

    def _found_by(self, path: Sequence[str]) -> int | None:
        """As Obsidian does it: each step is the next heading that matches and is deeper."""
        steps, level = [each.lower() for each in path], 0
        for place, heading in enumerate(self._headings):
            if heading.level > level and heading.words.lower() == steps[0]:
                steps, level = steps[1:], heading.level
                if not steps:
                    return place
        return None


def _words(markdown: str) -> str:
    return " ".join(_IGNORED.sub(" ", markdown).split())
