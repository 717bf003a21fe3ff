"""A pack with all that it uses from others, so that its export stands alone."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass

from dreadpress.document.book.contents import rules_of
from dreadpress.document.context import Context
from dreadpress.document.credits import credit
from dreadpress.document.nodes import nodes, term
from dreadpress.document.tables import table_intro
from dreadpress.outputs import Request
from dreadpress.views.shapes.common import ItemView
from dreadpress.views.shapes.packs import Edition, PackView
from dreadpress.views.shapes.tables import TableView
from dreadpress.writers.plain import PlainWriter


@dataclass(frozen=True)
class Bundle:
    edition: Edition
    pack: PackView
    items: Mapping[str, ItemView]
    context: Context

    @property
    def tables(self) -> list[TableView]:
        return [item for item in self.items.values() if isinstance(item, TableView)]

    @property
    def packs(self) -> list[PackView]:
        ids = dict.fromkeys([self.pack.id, *(item.pack for item in self.items.values())])
        return [self.edition.packs[each] for each in ids]

    @property
    def holds(self) -> tuple[str, ...]:
        return (*(pack.id for pack in self.packs), *self.items)


def bundles(edition: Edition, request: Request) -> Iterator[Bundle]:
    for pack in (p for p in edition.packs.values() if not p.excerpt and request.wanted(p.id)):
        used = (*pack.items, *rules_of(pack.items, edition))
        wanted = {*pack.uses, *(each for item in used for each in (item.id, *item.uses))}
        items = sorted(edition.items.values(), key=lambda item: item.pack != pack.id)
        kept = {i.id: i for i in items if i.id in wanted and not i.print_only}
        yield Bundle(edition, pack, kept, Context(edition, pack.say))


def credit_line(pack: PackView) -> str:
    return PlainWriter(pack.say).write(credit(pack, Context(say=pack.say)))


def about_line(table: TableView, c: Context) -> str:
    """Its title, description and content warnings, for a format whose tables have only rows."""
    return PlainWriter(c.say).write(nodes(term(table.title, table_intro(table, c))))
