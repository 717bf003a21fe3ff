"""Foundry's RollTables and JournalEntries, in the shape that versions 13 and 14 share."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

from dreadpress.document.content_warnings import warnings
from dreadpress.document.context import Context
from dreadpress.document.credits import credit
from dreadpress.document.items import body
from dreadpress.document.nodes import Nodes, nodes, of_kind, paragraph, see, walk
from dreadpress.document.scenario.handouts import handout, handout_title
from dreadpress.document.secrets import posted, withheld
from dreadpress.document.tables import row_body, table_intro
from dreadpress.outputs import Request
from dreadpress.outputs.exports.bundles import Bundle
from dreadpress.outputs.exports.dice_notation import formula
from dreadpress.outputs.exports.foundry.markup import FoundryWriter, document_id
from dreadpress.outputs.exports.foundry.nesting import rolled_draws
from dreadpress.outputs.exports.losses import SOME_DICE, note_losses
from dreadpress.outputs.exports.shares import rollable_shares
from dreadpress.views.shapes.common import ItemView
from dreadpress.views.shapes.packs import PackView
from dreadpress.views.shapes.scenarios import ScenarioView
from dreadpress.views.shapes.tables import RowView, TableView

Document = dict[str, Any]

# The first stable build of version 13. A build refuses documents that are stamped by a later one.
CORE_VERSION = "13.341"
_NO_TOP = 1_000_000


@dataclass(frozen=True)
class Page:
    title: str
    anchor: str
    blocks: Nodes


def _common(*names: str) -> Document:
    return {"_id": document_id(*names), "flags": {}, "_stats": {"coreVersion": CORE_VERSION}}


def _gm_link(anchor: str, c: Context) -> Nodes:
    return nodes(paragraph(see(c.say("page.gm_notes"), anchor)))


def _hides_description(table: TableView) -> bool:
    """A draw posts its table's description, which may be the GM's alone."""
    return bool(table.text) and not table.for_players


def _gm_pages(table: TableView, c: Context) -> list[Page]:
    """What a draw must not post. If one row has a secret, all have a page, so none stands out."""
    pages = [Page(row.label, f"{table.id}~row-{row.id}", row_body(row, c)) for row in table.rows]
    about = Page(table.title, f"{table.id}~about", table_intro(table, c))
    if any(withheld(each.blocks) for each in pages):
        return [about, *pages]
    return [about] if _hides_description(table) else []


def _drawn_on(table: TableView, c: Context) -> set[str]:
    shown = posted(block for row in table.rows for block in row_body(row, c))
    return {each.target for each in of_kind(shown, "draw")}


def _pages(shown: ItemView | PackView, c: Context) -> list[Page]:
    """A scenario has a page for each of its sections."""
    if isinstance(shown, TableView):
        return _gm_pages(shown, c)
    blocks = body(shown, c)
    if isinstance(shown, PackView):
        return [Page(shown.title, shown.id, blocks + credit(shown, c))]
    if not isinstance(shown, ScenarioView):
        return [Page(shown.title, shown.id, blocks)]
    opening = nodes(each for each in blocks if each.kind != "section")
    credited = opening + credit(c.edition.packs[shown.pack], c, shown.authors)
    parts = (Page(n.text, n.anchor, n.children[1:]) for n in blocks if n.kind == "section")
    return [Page(shown.title, shown.id, credited), *parts]


class Documents:
    def __init__(self, bundle: Bundle, module: str, request: Request) -> None:
        self.bundle, self.module, self.request, c = bundle, module, request, bundle.context
        shown: list[ItemView | PackView] = [*bundle.packs, *bundle.items.values()]
        self.articles = {each.id: pages for each in shown if (pages := _pages(each, c))}
        for copy in (each for item in bundle.items.values() for each in item.hand_overs):
            name = handout_title(copy, c)
            self.articles[copy.anchor] = [Page(name, copy.anchor, nodes(handout(copy, c)))]
        at = f"Compendium.{module}"
        self.uuids = {
            anchor: f"{at}.journals.JournalEntry.{document_id(owner)}"
            f".JournalEntryPage.{document_id(owner, page.anchor)}"
            for owner, pages in self.articles.items()
            for page in pages
            for anchor in (page.anchor, *(each.anchor for each in walk(page.blocks)))
        } | {t.id: f"{at}.tables.RollTable.{document_id(t.id)}" for t in bundle.tables}
        self._rolled = rolled_draws({t.id: _drawn_on(t, c) for t in bundle.tables})
        # In a journal dice are a button. In a result they are rolled with it.
        self._html = FoundryWriter(c.say, module, self.uuids, "[[/r {}]]").write
        self._rolled_html = FoundryWriter(c.say, module, self.uuids, "[[{}]]").write

    def _top(self, item_id: str, name: str) -> Document:
        return _common(item_id) | {
            "name": name,
            "folder": None,
            "sort": 0,
            "ownership": {"default": 0 if self.bundle.edition.name == "gm" else 2},
            "flags": {self.module: {"id": item_id}},
        }

    def journals(self) -> list[Document]:
        return [
            self._top(owner, pages[0].title)
            | {"categories": [], "pages": [self._page(owner, *each) for each in enumerate(pages)]}
            for owner, pages in self.articles.items()
        ]

    def _page(self, owner: str, place: int, page: Page) -> Document:
        return _common(owner, page.anchor) | {
            "name": page.title,
            "type": "text",
            "title": {"show": True, "level": 1},
            "text": {"format": 1, "content": self._html(page.blocks)},
            "sort": 100_000 * (place + 1),
            "ownership": {"default": -1},
        }

    def tables(self) -> list[Document]:
        return [self._table(table) for table in self.bundle.tables]

    def _table(self, table: TableView) -> Document:
        note_losses(table, self.request)
        placed = [(row, low, _NO_TOP if high is None else high) for row, low, high in table.placed]
        if not (dice := formula(table.dice_tree, self.bundle.edition)):
            faces = rollable_shares(table, self.request)
            dice = f"1d{faces[-1].high}"
            placed = [(row, each.low, each.high) for each in faces for row in each.rows]
        outcomes = [result for result, _, _ in table.landings()] if "*" in dice else []
        results = []
        for row, low, high in placed:
            # Dice such as d66 skip numbers, which count for nothing.
            covered = sum(low <= each <= high for each in outcomes) or high - low + 1
            weight = 1 if high == _NO_TOP and row.max is None else covered
            ranged = {"weight": weight, "range": [low, high], "drawn": False}
            which = [str(low)] if table.overlap or row.ranges[1:] else []
            for place, result in enumerate(self._results(table, row)):
                results.append(_common(table.id, row.id, str(place), *which) | result | ranged)
        c = self.bundle.context
        top, about = self._top(table.id, table.title), table_intro(table, c)
        if _hides_description(table):
            about = nodes(warnings(table, c), _gm_link(f"{table.id}~about", c))
            top["flags"][self.module] |= {
                "page": self.uuids[f"{table.id}~about"],
                "description": self._html(c.prose(table.text)),
            }
        return top | {
            "description": self._html(about),
            "formula": dice,
            "replacement": True,
            "displayRoll": True,
            "results": results,
        }

    def _results(self, table: TableView, row: RowView) -> Iterator[Document]:
        """The row's words, and beside them each table that it draws on, which Foundry rolls."""
        whole = row_body(row, self.bundle.context, named=False)
        blocks, flags = posted(whole), {}
        if (page := f"{table.id}~row-{row.id}") in self.uuids:
            blocks += _gm_link(page, self.bundle.context)
            # Flags are never posted. With this copy, the table's own file holds all of it.
            secret = self._rolled_html(withheld(whole))
            flags = {self.module: {"page": self.uuids[page], "secret": secret}}
        if any(not formula(n.get("dice")) for n in of_kind(whole, "dice")):
            self.request.lose(table, SOME_DICE)
        description = self._rolled_html(blocks)
        yield {"type": "text", "name": row.name, "description": description, "flags": flags}
        for draw in of_kind(blocks, "draw"):
            if draw.target not in self._rolled[table.id]:
                self.request.lose(table, "leaves a draw to the GM if it could nest past five deep")
                continue
            target = self.uuids[draw.target]
            yield {"type": "document", "name": draw.text, "description": "", "documentUuid": target}
