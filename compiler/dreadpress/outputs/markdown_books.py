"""Each book as one Markdown file, with its pictures in a folder beside it."""

from base64 import b64encode
from collections.abc import Iterator
from dataclasses import replace
from pathlib import PurePosixPath

from dreadpress.art.standalone import pinned
from dreadpress.document.context import picture
from dreadpress.document.nodes import Node, nodes
from dreadpress.document.site.front_page import PICTURES
from dreadpress.outputs import File, Request
from dreadpress.outputs.ebooks import ebooks, pictures_in, svg_picture
from dreadpress.outputs.scaling import for_screens
from dreadpress.views.shapes.packs import Edition
from dreadpress.writers.github_markdown import GithubWriter


def files(edition: Edition, request: Request) -> Iterator[File]:
    for book in ebooks(edition, request, ".md"):
        # The first chapter has the book's title, and the rest stand under that.
        first, *others = map(_with_pins_drawn, book.chapters)
        whole = replace(first, children=nodes(picture(book.cover), first.children, others))
        writer = GithubWriter(book.c.say, [whole], PurePosixPath(book.stem).name + PICTURES)
        yield book.file(f"{book.stem}.md", f"{writer.write([whole])}\n".encode())
        for name, shown in pictures_in([whole]).items():
            yield book.file(book.stem + PICTURES + name, for_screens(shown))


def _with_pins_drawn(node: Node) -> Node:
    """Markdown cannot lay one thing over another, so a map and its pins become one picture."""
    if not (node.has("pinned") and node.children[1:]):
        return node.holding(tuple(map(_with_pins_drawn, node.children)))
    plan, *pins = node.children
    shown = plan.get("file")
    address = f"data:{shown.media_type};base64,{b64encode(for_screens(shown)).decode()}"
    keys = ((each.text, each.get("at")) for each in pins)
    drawn = pinned(address, float(node.get("sizes")["ratio"]), keys)
    return replace(node, children=nodes(picture(svg_picture(shown.alt, drawn))))
