"""Lowers a table: gives each row its range and its id."""

import re
from collections.abc import Iterator
from dataclasses import replace
from itertools import accumulate

from dreadpress import limits
from dreadpress.diagnostics import Refusal, Report, Span, too_large
from dreadpress.engine.results import possible_results
from dreadpress.language.bands import Band, highest_edge, parse_faces
from dreadpress.language.expressions import Die, Expression, Unreadable
from dreadpress.language.prose import ONCE, Count, is_only_words, secrets_in, without_secrets
from dreadpress.language.table_tags import COUNT
from dreadpress.loading.discover.registry import Listing
from dreadpress.loading.lower.columns import cells_of, check_rolled_apart, column_names, in_one_text
from dreadpress.loading.lower.counts import with_chances
from dreadpress.loading.lower.effects import effects_under
from dreadpress.loading.lower.linker import Linker
from dreadpress.loading.lower.rolls import written
from dreadpress.loading.validate.fields import FLAGS, Fields, is_whole
from dreadpress.model.items import slug
from dreadpress.model.library import Library
from dreadpress.model.tables import ROW_DETAILS, Again, Row, Table
from dreadpress.source.tree import Mapping, Node, Scalar, Sequence

_Placed = tuple[Band | None, Span, Fields]


def lower_table(listing: Listing, fields: Fields, linker: Linker, library: Library) -> Table:
    node = fields.get("rows")
    if isinstance(node, Mapping | Sequence) and len(node.children) > limits.ROWS:
        past = f"this table has more than {limits.ROWS:,} rows"
        raise too_large(past, "Split it into several tables.", fields.where("rows"))
    dice, typed = linker.sum(fields, "dice"), fields.text("dice")
    if isinstance(node, Sequence):
        listed = [Fields(item, shorthand="text") for item in node.items]
        weights = [row.number("weight") or 1 for row in listed]
        if dice is None:
            die, span = Die(sum(weights)), fields.where("rows")
            dice, typed = _implied(die, span), str(die)
        bands = _deal(weights, dice, library, linker.report)
        placed: list[_Placed] = [(b, row.span, row) for b, row in zip(bands, listed, strict=True)]
    else:
        placed = list(_keyed(fields, linker))
        dice = dice or _ask_for_dice(fields, [band for band, _, _ in placed if band], linker.report)
    columns = column_names(fields, linker)
    for _, _, each in placed if columns and fields.flag("roll_each") else ():
        check_rolled_apart(each, linker)
    rows = [_row(band or Band(0, 0), span, row, columns, linker) for band, span, row in placed]
    rows = [row for row, (band, _, _) in zip(rows, placed, strict=True) if band]
    _check_ids(rows, linker.report)
    parts = (fields.node, node, *(row.node for _, _, row in placed))
    return Table(
        **linker.heading(listing, fields),
        text=linker.prose(fields.scalar("description")),
        dice=dice,
        dice_written=typed,
        rows=tuple(rows),
        overlap=fields.flag("overlap"),
        course=written(fields, "course"),
        warnings=linker.warnings(fields),
        whole=len(rows) == len(placed) > 0 and not any(map(_lost_a_key, parts)),
        columns=columns,
        roll_each=bool(columns) and fields.flag("roll_each"),
        deck=fields.flag("deck"),
    )


def _lost_a_key(node: Node | None) -> bool:
    return isinstance(node, Mapping) and node.incomplete


def _implied(die: Die, span: Span) -> Expression:
    if die.sides > limits.SIDES:
        past = f"the weights add up to more than {limits.SIDES:,}"
        raise too_large(past, "Use smaller weights.", span)
    return die.once(span)


def _deal(
    weights: list[int], dice: Expression, library: Library, report: Report
) -> list[Band | None]:
    """Share the dice's results out, in order, among the rows of a list."""
    with report.catching(dice.span):
        results = possible_results(library, dice, above=0)
        if results.endless:
            results = possible_results(library, dice, min(results.chances) + 2 * sum(weights))
        values = list(results.chances)

        def nth(place: int) -> int:  # rows left over get results that are never rolled
            return values[min(place, len(values) - 1)] + max(0, place - len(values) + 1)

        ends = accumulate(weights)
        return [Band(nth(end - w), nth(end - 1)) for end, w in zip(ends, weights, strict=True)]
    return [None] * len(weights)


def _keyed(fields: Fields, linker: Linker) -> Iterator[_Placed]:
    for key, row in fields.entries("rows", shorthand="text"):
        if "weight" in row:
            message = "this row has a range, so it cannot have a weight too"
            hint = "Remove `weight`. To make the row likelier, widen its range."
            linker.report.error("weight-and-range", row.where("weight"), message, hint)
        yield linker.band(key, parse_faces), key.span, row


def _ask_for_dice(fields: Fields, bands: list[Band], report: Report) -> Expression:
    if bands:
        low, high = min(edge for band in bands for edge in band.edges), highest_edge(bands)
        is_one_die = low in (1, 11) or low < 1 or high % low
        likely = f"d{max(high, 2)}" if is_one_die else f"{low}d{high // low}"
        message = "this table has ranges, but does not say what to roll"
        report.error("missing-key", fields.where("rows"), message, f"Add a line:\ndice: {likely}")
    return Unreadable(fields.span, ())


def _row(band: Band, span: Span, fields: Fields, columns: tuple[str, ...], linker: Linker) -> Row:
    node = fields.node
    if isinstance(node, Scalar) and not columns:  # most rows, and there may be very many
        row = Row(str(band), span, band, text=linker.prose(None if node.broken else node))
        return row if is_only_words(row.text) else _secrets_apart(row)
    name = fields.text("name")
    says = any(key in fields for key in ("name", "text", "again", "do", *ROW_DETAILS))
    if isinstance(node, Mapping) and not (says or node.broken or node.incomplete):
        hint = "Give it some `text`. A `secret` alone would leave the row blank."
        linker.report.error("empty-value", span, "this row says nothing", hint)
    cells = cells_of(fields, span, columns, linker) if columns else ()
    row = Row(
        id=fields.text("id") or slug(name) or str(band),
        span=span,
        band=band,
        name=name,
        text=in_one_text(cells, columns, linker)
        if columns
        else linker.prose(fields.scalar("text")),
        cells=tuple(map(without_secrets, cells)),
        details={key: linker.prose(fields.scalar(key)) for key in ROW_DETAILS if key in fields},
        detail_spans={key: node.span for key in ROW_DETAILS if (node := fields.get(key))},
        effects=effects_under(fields, "do", linker),
        again=_again(fields, linker),
        secret=linker.secret(fields.scalar("secret")),
        warnings=linker.warnings(fields),
    )
    return _secrets_apart(row)


def _secrets_apart(row: Row) -> Row:
    """A secret panel joins the row's `secret`, which every format keeps out of a result."""
    if not (hidden := secrets_in(sum(row.details.values(), row.text))):
        return row
    details = {key: kept for key, each in row.details.items() if (kept := without_secrets(each))}
    return replace(row, text=without_secrets(row.text), details=details, secret=hidden + row.secret)


def _again(row: Fields, linker: Linker) -> Again | None:
    fields = row.within("again", shorthand="times")
    times = fields.text("times", "1").lower()
    ignoring = [linker.band(each) for each in fields.scalars("ignoring")]
    if not (
        row.get("again") and FLAGS.get(times, True) and is_whole(fields.node) and all(ignoring)
    ):
        return None
    span = row.where("again")
    with linker.report.catching(span):
        if times in FLAGS:
            count = ONCE
        elif times.lstrip("+-").isdigit():
            count = Count.of(int(times))
        elif not re.fullmatch(COUNT, times):
            message = f"`{times}` is not a number or plain dice"
            raise Refusal("bad-dice", message, "Write a count such as `2` or `d4+1`.")
        elif isinstance(dice := linker.sum(fields, "times"), Unreadable):
            return None
        else:
            count = Count(fields.text("times"), dice=dice)
        bands = tuple(filter(None, ignoring))
        return Again(span, with_chances(count, span), bands, fields.flag("distinct"))
    return None


def _check_ids(rows: list[Row], report: Report) -> None:
    first: dict[str, Row] = {}
    for row in rows:
        twin = first.setdefault(row.id, row)
        if twin is not row and not (row.id == str(row.band) and twin.band == row.band):
            message = f"this row and the one on line {twin.span.line} both have the id `{row.id}`"
            hint = f"A row's id is made from its name. Give this one its own:\nid: {row.id}-2"
            report.error("duplicate-id", row.span, message, hint)
