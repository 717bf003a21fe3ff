"""What HTML for the printer has of its own: sources, inline pictures, and places to write."""

from base64 import b64encode
from itertools import count

from dreadpress.diagnostics import Span
from dreadpress.document.nodes import Node, Nodes, blocks, walk
from dreadpress.labels import Labels
from dreadpress.outputs.pdf.rasters import PICTURE_SCHEME
from dreadpress.views.shapes.common import PictureView
from dreadpress.writers.html import HtmlWriter, element, html_id


class PrintWriter(HtmlWriter):
    """A `fillable` document's lines and boxes are the fields of a form."""

    def __init__(self, say: Labels, tree: Nodes, fillable: bool) -> None:
        super().__init__(say)
        self.sources: list[Span] = []
        self.pictures: dict[str, PictureView] = {}
        self._anchors = {each.anchor for each in walk(tree)}
        self._fields = count(1) if fillable else None

    def address(self, link: Node) -> str | None:
        if link.kind == "picture":
            return self._picture_address(link.get("file"))
        return f"#{html_id(link.target)}" if link.target in self._anchors else None

    def _picture_address(self, picture: PictureView) -> str:
        """A path would make the PDF depend on where the workspace lies."""
        if picture.pixels is None:
            return f"data:{picture.media_type};base64,{b64encode(picture.read()).decode()}"
        self.pictures[picture.name] = picture
        return PICTURE_SCHEME + picture.name

    def attributes(self, node: Node) -> dict[str, object]:
        """A source goes by its number, so that a page stays the same when lines move."""
        if node.span is None:
            return super().attributes(node)
        self.sources.append(node.span)
        return super().attributes(node) | {"data_source": len(self.sources) - 1}

    def _input(self, label: str, kind: str) -> str:
        if not (self._fields and label):
            return ""
        name = f"{label} {next(self._fields)}"
        return (
            element("textarea", name=name)
            if kind == "lines"
            else element("input", type=kind, name=name)
        )

    def _box(self, node: Node) -> str:
        is_open = node.has("open")
        inner = self._all(node.children) + self._input(node.text, "text" if is_open else "checkbox")
        # A row of boxes may break after any of them.
        return self.wrap("span", node, inner, "box") + (
            "" if is_open or node.has("tick") else "&#8203;"
        )

    def _blank(self, node: Node) -> str:
        if node.has("notes"):  # ruled when the page is fitted
            return self.wrap("div", node, data_label=node.text)
        if node.children:
            space = element("div", self._all(blocks(node.children)), class_="filled")
        else:
            lines = element("div", class_="line") * node.get("lines")
            lines += self._input(node.text, "lines" if node.get("lines") > 1 else "text")
            space = element("div", lines, class_="lines")
        label = element("p", self.spell(self.label(node.text)))
        return self.wrap("div", node, label + space, "blank")
