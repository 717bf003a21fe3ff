"""The page at the top of an edition's folder, which links what has been built there."""

from collections.abc import Mapping
from itertools import groupby

from dreadpress.document.context import Context
from dreadpress.document.nodes import Content, bullets, group, node, paragraph, section, see, title

_BOOKS = ("pdf", "epub", "md")
# A Markdown book's pictures lie in a folder that is named as it is, with this ending.
PICTURES = ".images/"


def front_page(files: Mapping[str, str], c: Context) -> Content:
    """`files` has the id that each is about, by its path within the folder."""

    def line(path: str) -> Content:
        about, name = files[path], path.partition("/")[2]
        shown = c.edition.items.get(about) or c.edition.packs.get(about)
        if not (shown and name in (f"{about}.{each}" for each in _BOOKS)):
            return see(name, path, "plain")
        return see(shown.title, path, "title"), " ", node("span", name, role="note")

    others = sorted(path for path in files if not (path.startswith("html/") or PICTURES in path))
    folders = groupby(sorted(others, key=lambda path: not path.startswith("pdf/")), _folder)
    masthead = group(
        "masthead",
        title(c.say(f"page.edition.{c.edition.name}")),
        paragraph(see(c.say("page.open_reference"), "html/index.html", "title"), role="pitch"),
    )
    return node("section", masthead, (section(k, bullets(map(line, v))) for k, v in folders))


def _folder(path: str) -> str:
    return path.partition("/")[0].upper()
