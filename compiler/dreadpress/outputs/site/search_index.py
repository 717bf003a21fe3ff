"""The search index, as scripts: one for each pack, and one that lists them."""

import json
from collections.abc import Callable, Iterator

from dreadpress.document.nodes import Node
from dreadpress.document.site.search_entries import search_entries
from dreadpress.views.shapes.common import ItemView
from dreadpress.views.shapes.packs import Edition, PackView
from dreadpress.views.shapes.scenarios import ScenarioView
from dreadpress.writers.html import html_id

_PageOf = Callable[[PackView | ItemView], Node]
_Address = Callable[[str], str | None]


def list_script(edition: Edition) -> bytes:
    return _call("searchIndex.expect", list(edition.packs))


def pack_index(pack: PackView, page_of: _PageOf, address: _Address) -> bytes:
    """`searchIndex.add` in search-index.js says what it is given."""
    return _call(
        "searchIndex.add", {"pack": pack.id, "pages": list(_pages(pack, page_of, address))}
    )


def _pages(pack: PackView, page_of: _PageOf, address: _Address) -> Iterator[object]:
    """What stands on a pack's page or a scenario's is found there, and not on its own as well."""
    items = sorted(pack.items, key=lambda each: not isinstance(each, ScenarioView))
    subjects: list[PackView | ItemView] = [pack, *items]
    placed: set[str] = set()
    for subject in subjects:
        if subject.id in placed or not (path := address(subject.id)):
            continue
        entries = search_entries(page_of(subject), subject.title)
        placed.update(each.anchor for each in entries)
        if isinstance(subject, ItemView):
            about = [pack.say(f"page.kind.{subject.kind}"), pack.title]
        else:
            about = [pack.say("page.kind.game" if pack.rules else "page.kind.pack")]
        places = [(html_id(each.anchor), each.name, each.within, each.text) for each in entries]
        yield {"path": path, "title": subject.title, "about": about, "places": places}


def _call(function: str, value: object) -> bytes:
    return f"{function}({json.dumps(value, separators=(',', ':'))});\n".encode()
