"""Lowers the parts of game.yaml that rolls are built from: tracks, charts, formulas, endings."""

from dreadpress.language.bands import Band
from dreadpress.language.expressions import Expression, Unreadable
from dreadpress.loading.discover.registry import Listing
from dreadpress.loading.lower.linker import Linker
from dreadpress.loading.validate.fields import Fields, is_whole
from dreadpress.model.items import label_of
from dreadpress.model.rules import Chart, ChartRow, Ending, Formula, Game, Guide, Track
from dreadpress.model.writing import Wording


def lower_game(fields: Fields, linker: Linker) -> Game:
    out = fields.within("out", shorthand="when")
    return Game(
        pack=linker.pack,
        span=fields.span,
        characters=linker.counts(fields, "characters") or range(1, 2),
        players=linker.counts(fields, "players"),
        has_gm="gm" not in fields or fields.flag("gm"),
        endings=endings_under(fields, "endings", linker),
        out=_ending("out", linker.say("rules.out_of_play"), out, linker) if out.node else None,
        wording=_wording(fields.within("wording")),
        courses={key.text: each.texts("words") for key, each in fields.entries("courses", "words")},
    )


def _wording(fields: Fields) -> Wording:
    prefer = fields.entries("prefer", shorthand="over")
    return Wording(
        terms=fields.texts("terms"),
        synonyms={synonym: term.text for term, each in prefer for synonym in each.texts("over")},
        foreign={term.text: each.text("is") for term, each in fields.entries("foreign", "is")},
    )


def endings_under(fields: Fields, key: str, linker: Linker) -> tuple[Ending, ...]:
    entries = fields.entries(key, shorthand="when")
    return tuple(_ending(name.text, label_of(name.text), each, linker) for name, each in entries)


def _ending(ending_id: str, name: str, fields: Fields, linker: Linker) -> Ending:
    when = steady_sum(fields, "when", linker) or Unreadable(fields.span, ())
    text, summary = (linker.prose(fields.scalar(key)) for key in ("text", "summary"))
    return Ending(ending_id, fields.text("name", name), when.span, when, text, summary)


def in_packets(fields: Fields) -> bool:
    return "packets" not in fields or fields.flag("packets")


def steady_sum(fields: Fields, key: str, linker: Linker) -> Expression | None:
    """A condition on the state of play, which must not roll dice."""
    condition = linker.sum(fields, key)
    if condition and condition.has_dice:
        message = "this is tested between rolls, so it cannot roll dice"
        linker.report.error("bad-sum", condition.span, message, "Roll the dice in a roll instead.")
        return Unreadable(condition.span, ())
    return condition


def lower_track(listing: Listing, fields: Fields, linker: Linker) -> Track:
    low = None if fields.text("min") == "none" else fields.number("min") or 0
    bounds = Band(low, fields.number("max"))
    key = "start" if "start" in fields else "typical"
    start = fields.number(key) if key in fields else max(0, low or 0)
    if "start" in fields and "typical" in fields:
        message = f"{listing.title} has both a `start` and a `typical` value"
        hint = "Keep `start` if everyone begins there, and `typical` if they do not."
        linker.report.error("wrong-value", fields.where("typical"), message, hint)
    if start is not None and start not in bounds:
        message = f"{listing.title} starts at {start}, outside its own limits"
        hint = f"Put `{key}` between `min` and `max`. The `min` is 0 unless you say."
        linker.report.error("wrong-value", fields.where(key), message, hint)
        bounds = Band(start, start)
    holder = fields.text("held_by")
    return Track(
        listing.id,
        listing.title,
        listing.span,
        start or 0,
        bounds,
        "party" if holder == "party" else "gm" if holder == "gm" else "character",
        linker.prose(fields.scalar("text")),
        start_is_given="start" in fields,
        source=fields.text("from"),
    )


def lower_chart(listing: Listing, fields: Fields, linker: Linker) -> Chart:
    of = fields.text("of", "number")
    rows = [
        (key.span, linker.band(key), linker.knowing(of).sum(row, "is"), row.text("summary"))
        for key, row in fields.entries("rows", shorthand="is")
    ]
    entries = tuple(
        ChartRow(span, band, value, summary)
        for span, band, value, summary in rows
        if band and value
    )
    text, ruling = (linker.prose(fields.scalar(key)) for key in ("text", "ruling"))
    whole = len(entries) == len(rows) > 0 and is_whole(fields.node)
    return Chart(
        listing.id,
        listing.title,
        listing.span,
        of,
        entries,
        text,
        ruling,
        in_packets(fields),
        whole,
    )


def lower_formula(listing: Listing, fields: Fields, linker: Linker) -> Formula:
    takes = fields.texts("takes")
    body = linker.knowing(*takes).sum(fields, "is") or Unreadable(listing.span, ())
    text, summary, ruling = (linker.prose(fields.scalar(k)) for k in ("text", "summary", "ruling"))
    return Formula(
        listing.id,
        listing.title,
        listing.span,
        takes,
        body,
        text,
        summary,
        ruling,
        in_packets(fields),
    )


def lower_guide(listing: Listing, fields: Fields, linker: Linker) -> Guide:
    return Guide(
        **linker.heading(listing, fields),
        text=linker.prose(fields.scalar("text")),
        ruling=linker.prose(fields.scalar("ruling")),
        safety=fields.flag("safety"),
        in_packets=in_packets(fields),
        on_run_sheet=fields.flag("run_sheet"),
    )
