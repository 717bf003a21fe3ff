"""The views of a game's tracks, endings, charts, formulas and guides."""

from dreadpress.labels import capital
from dreadpress.language.expressions import Number
from dreadpress.model.effects import Change, every_effect
from dreadpress.model.items import label_of
from dreadpress.model.library import Library, in_pack
from dreadpress.model.rules import Chart, Ending, Formula, Game, Guide, Roll, Track
from dreadpress.views.notation import band_words, signed
from dreadpress.views.phrasing import Phrasing
from dreadpress.views.reader import Reader
from dreadpress.views.shapes.rules import EndingView, GuideView, LookupView, RulesView, TrackView
from dreadpress.views.trees import band_tree, expression_tree


def rules_view(game: Game, reader: Reader) -> RulesView:
    library, phrasing = reader.library, Phrasing(reader.library, reader.say)
    tracks = (each for each in in_pack(library.tracks, game.pack) if not each.is_condition)
    charts, formulas = in_pack(library.charts, game.pack), in_pack(library.formulas, game.pack)
    return RulesView(
        characters=(game.characters[0], game.characters[-1]),
        has_gm=game.has_gm,
        tracks=tuple(track_view(track, reader) for track in tracks),
        out=_ending_view(game.out, phrasing, reader) if game.out else None,
        endings=tuple(_ending_view(ending, phrasing, reader) for ending in game.endings),
        charts=tuple(_chart_view(each, phrasing, reader) for each in charts),
        formulas=tuple(_formula_view(each, phrasing, reader) for each in formulas),
    )


def guide_view(guide: Guide, reader: Reader) -> GuideView:
    return GuideView(
        **vars(reader.common(guide, guide.text)),
        ruling=reader.text(guide.ruling),
        safety=guide.safety,
        in_packets=guide.in_packets,
        on_run_sheet=guide.on_run_sheet,
    )


def track_view(track: Track, reader: Reader) -> TrackView:
    low, high, say = track.limits.low, track.limits.high, reader.library.labels(track.id)
    is_stated = _start_is_a_rule(track, reader.library)
    extent = [say("rules.extent.start", value=signed(track.start))] if is_stated else []
    if low != 0 and not (is_stated and low == track.start):
        extent.append(
            say("rules.extent.no_min" if low is None else "rules.extent.min", value=signed(low))
        )
    if high is not None:
        extent.append(say("rules.extent.max", value=signed(high)))
    holder = "" if track.held_by == "character" else say(f"rules.holder.{track.held_by}")
    sentences = holder, capital(say.series(extent))
    words = " ".join(f"{each}." for each in sentences if each)
    return TrackView(
        track.id,
        track.name,
        track.start,
        low,
        high,
        track.held_by,
        track.is_condition,
        words,
        reader.text(track.text),
        track.span,
        track.source,
    )


def _start_is_a_rule(track: Track, library: Library) -> bool:
    """Where a roll works out the track's value, `start` can only stand in for that."""
    return track.start_is_given and not any(
        isinstance(effect, Change)
        and (effect.track, effect.operator) == (track.id, "=")
        and not isinstance(effect.amount, Number)
        for roll in library.every(Roll)
        for effect in every_effect(roll.effects)
    )


def _ending_view(ending: Ending, phrasing: Phrasing, reader: Reader) -> EndingView:
    when = phrasing.condition(ending.when)
    return EndingView(
        ending.id,
        ending.name,
        when,
        expression_tree(ending.when),
        reader.text(ending.text),
        reader.text(ending.summary),
    )


def _chart_view(chart: Chart, phrasing: Phrasing, reader: Reader) -> LookupView:
    return LookupView(
        id=chart.id,
        name=chart.name,
        takes=(label_of(chart.of),),
        rows=tuple(
            (band_words(r.band, phrasing.say), r.summary or phrasing.value(r.value))
            for r in chart.entries
        ),
        words="",
        tree={
            "of": chart.of,
            "rows": [
                {**band_tree(r.band), "value": expression_tree(r.value)}
                | ({"summary": r.summary} if r.summary else {})
                for r in chart.entries
            ],
        },
        text=reader.text(chart.text),
        summary=reader.text(()),
        ruling=reader.text(chart.ruling),
        in_packets=chart.in_packets,
    )


def _formula_view(formula: Formula, phrasing: Phrasing, reader: Reader) -> LookupView:
    return LookupView(
        id=formula.id,
        name=formula.name,
        takes=tuple(map(label_of, formula.takes)),
        rows=(),
        words=capital(phrasing.meaning(formula.body)),
        tree={"takes": list(formula.takes), "value": expression_tree(formula.body)},
        text=reader.text(formula.text),
        summary=reader.text(formula.summary),
        ruling=reader.text(formula.ruling),
        in_packets=formula.in_packets,
    )
