"""The view of a table."""

from collections import defaultdict
from fractions import Fraction
from functools import partial

from dreadpress.analysis.tables import RowOdds, every_result, held, row_odds, table_results
from dreadpress.diagnostics import AlreadyReported
from dreadpress.engine.results import closed, tracks_read
from dreadpress.model.library import Library
from dreadpress.model.links import acts
from dreadpress.model.tables import Again, Table
from dreadpress.views.effect_phrasing import effects_prose
from dreadpress.views.notation import band_words
from dreadpress.views.phrasing import Phrasing
from dreadpress.views.reader import Reader
from dreadpress.views.shapes.common import Labelled
from dreadpress.views.shapes.tables import AgainView, GmRowView, RowView, TableView
from dreadpress.views.trees import effect_trees, expression_tree


def table_view(table: Table, reader: Reader) -> TableView:
    library, say = reader.library, reader.say
    tracks = [library.tracks[track] for track in tracks_read(library, table.dice)]
    odds = row_odds(library, table)
    return TableView(
        **vars(reader.common(table, table.text)),
        dice=say.dice(table.dice_written),
        dice_tree=expression_tree(table.dice),
        assumes=say.listing(say("rules.setting", name=t.name, value=t.start) for t in tracks),
        overlap=table.overlap,
        acts=acts(library, table.id),
        columns=table.columns,
        roll_each=table.roll_each,
        deck=table.deck,
        rows=tuple(_row_view(table, each, reader) for each in odds),
        landings=partial(_landings, library, table),
    )


def _landings(library: Library, table: Table) -> list[tuple[int, Fraction, tuple[int, ...]]]:
    chances = table_results(library, table).chances
    results = list(chances)
    rows_at: dict[int, tuple[int, ...]] = defaultdict(tuple)
    for place, row in enumerate(table.rows):
        for result in held(row.band, results):
            rows_at[result] += (place,)
    return [(result, chance, rows_at[result]) for result, chance in chances.items()]


def _row_view(table: Table, odds: RowOdds, reader: Reader) -> RowView:
    row, band, say = odds.row, odds.band, reader.say
    if band.low is None:  # it cannot be rolled
        raise AlreadyReported
    view = RowView(
        id=row.id,
        min=band.low,
        max=band.high,
        ranges=tuple((each.low or 0, each.high) for each in band.ranges),
        label=", ".join(band_words(each, say) for each in band.ranges),
        probability=odds.chance,
        name=row.name,
        text=reader.text(row.text),
        cells=tuple(map(reader.text, row.cells)),
        details=tuple(
            Labelled(k, say(f"rules.detail.{k}"), (reader.text(v),)) for k, v in row.details.items()
        ),
        effects=reader.text(effects_prose(row.effects, Phrasing(reader.library, say))),
        effect_trees=effect_trees(row.effects, reader.text),
        again=_again_view(table, row.again, reader) if row.again else None,
        warnings=row.warnings,
        span=row.span,
    )
    return GmRowView(**vars(view), secret=reader.text(row.secret)) if reader.is_gm else view


def _again_view(table: Table, again: Again, reader: Reader) -> AgainView:
    possible, say = every_result(reader.library, table), reader.say
    results = list(possible.chances)
    bands = list(filter(None, (closed(each, results, possible.endless) for each in again.ignoring)))
    ignored = [band_words(band, say) for band in bands]
    if again.distinct:
        ignored += [say("rules.ignored.repeats"), say("rules.ignored.rerolls")]
    times = {"1": "once", "2": "twice"}.get(again.times.written, "often")
    words = say(f"rules.again.{times}", count=again.times.written)
    if ignored:
        words = say("rules.again.ignoring", roll=words, results=say.listing(ignored))
    ends = tuple((band.low or 0, band.high) for band in bands)
    return AgainView(
        again.times.most, ends, again.distinct, f"{words}.", expression_tree(again.times.dice)
    )
