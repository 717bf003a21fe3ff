"""What a tag asks of a table is there: its row, its column, its results."""

from collections.abc import Iterator

from dreadpress.analysis.draws import with_dice
from dreadpress.analysis.tables import every_result
from dreadpress.diagnostics import Report
from dreadpress.diagnostics.phrases import listing, suggestion, ticked
from dreadpress.language.ids import stem_of
from dreadpress.language.prose import DiceTag, DrawTag, SeeTag
from dreadpress.model.items import Item
from dreadpress.model.library import Library
from dreadpress.model.links import links_of, pack_links, reached_from
from dreadpress.model.tables import Table


def table_tags(library: Library) -> Iterator[tuple[DrawTag | SeeTag, Table, Item | None]]:
    """Each of the workspace's tags that names a table, with that table and the item it is in."""
    in_items = ((link, item) for item in library.own(Item) for link in links_of(item))
    in_packs = ((link, None) for pack in library.own_packs for link in pack_links(library, pack.id))
    for link, item in (*in_items, *in_packs):
        if link.tag and isinstance(table := library.items.get(link.target), Table):
            yield link.tag, table, item


def check_table_tags(library: Library, report: Report) -> None:
    for tag, table, item in table_tags(library):
        if not table.whole:
            continue
        if isinstance(tag, DrawTag):
            _check_column(tag, table, report)
            if tag.using:
                with report.catching(tag.span):
                    _check_dice(library, tag.using, table, report)
        elif tag.row and not table.row(tag.row):
            ids = [row.id for row in table.rows]
            hint = suggestion(tag.row, ids, f"Its rows are {listing(ids, most=9)}.")
            message = f"`{stem_of(table.id)}` has no row called `{tag.row}`"
            report.error("unknown-id", tag.span, message, hint)
        elif tag.recalls and item and not _is_drawn_before(library, tag, item):
            name = stem_of(table.id)
            message = f"nothing draws on `{name}` before this, so there is no result to repeat"
            report.error("nothing-drawn", tag.span, message, "Write `draw` in place of `same`.")


def _check_column(tag: DrawTag, table: Table, report: Report) -> None:
    if tag.column and table.column(tag.column) is None:
        message = f"`{stem_of(table.id)}` has no column called `{tag.column}`"
        hint = f"It has no columns, so remove `column {tag.column}`."
        if table.columns:
            hint = f"Its columns are {ticked(table.columns)}."
        report.error("bad-columns", tag.span, message, hint)


def _check_dice(library: Library, using: DiceTag, table: Table, report: Report) -> None:
    name = stem_of(table.id)
    if table.deck:
        message = f"`{name}` is a deck, so it is dealt only with its own dice"
        report.error("bad-deck", using.span, message, f"Remove `with {using.written}`.")
        return
    results = every_result(library, with_dice(table, using)).chances
    if missing := [result for result in results if not table.rows_at(result)]:
        message = f"`{using.written}` can give {listing(missing, most=6)}, and `{name}` cannot"
        hint = "Use other dice, or leave the table's first or last row open, as in `6+`."
        report.error("gap", using.span, message, hint)


def _is_drawn_before(library: Library, tag: SeeTag, item: Item) -> bool:
    """Whether a draw higher up in this item, or anything that rolls this item, can have."""

    def leads_there(root: str) -> bool:
        return tag.target in reached_from(library, [root], played_only=True)

    for link in links_of(item):
        if link.tag is tag:  # links come in the order in which they are rolled
            break
        if (link.played or isinstance(link.tag, DrawTag)) and leads_there(link.target):
            return True
    return any(
        each is not item
        and item.id in reached_from(library, [each.id], played_only=True)
        and leads_there(each.id)
        for each in library.items.values()
    )
