"""Lowers play aids."""

from collections.abc import Iterator

from dreadpress.diagnostics import Span
from dreadpress.language.ids import pack_of
from dreadpress.loading.discover.registry import Listing
from dreadpress.loading.lower.linker import Linker
from dreadpress.loading.validate.fields import Fields
from dreadpress.loading.validate.placeholders import is_placeholder
from dreadpress.model.items import label_of
from dreadpress.model.library import Library
from dreadpress.model.print import Aid, Blank, Panel
from dreadpress.model.rules import Game, Roll

_SHOWN = ("roll", "guide", "condition", "term", "chart")


def lower_aid(listing: Listing, fields: Fields, linker: Linker) -> Aid:
    return Aid(
        **linker.heading(listing, fields),
        text=linker.prose(fields.scalar("text")),
        panels=tuple(_panel(Fields(node), linker) for node in fields.nodes("panels")),
        large=fields.flag("large"),
    )


def _panel(fields: Fields, linker: Linker) -> Panel:
    tracks = []
    for name in fields.scalars("tracks"):
        with linker.report.catching(name.span):
            tracks.append((linker.track(name.text.replace("-", "_"), name.span).track, name.span))
    starts = fields.text("starts")
    return Panel(
        heading=fields.text("heading"),
        text=linker.prose(fields.scalar("text")),
        blanks=tuple(
            Blank(key.text, each.text("label", label_of(key.text)), each.number("lines") or 1)
            for key, each in fields.entries("write", shorthand="label")
        ),
        tracks=tuple(tracks),
        shows=tuple(named_items(fields, "show", _SHOWN, linker)),
        starts="half" if starts == "half" else "page" if starts == "page" else "",
    )


def named_items(
    fields: Fields, key: str, kinds: tuple[str, ...], linker: Linker
) -> Iterator[tuple[str, Span]]:
    seen = set()
    for name in (each for each in fields.scalars(key) if not is_placeholder(each)):
        found = linker.find(name.text, name.span)
        if found and found.kind not in kinds:
            message = f"`{name.text}` is a {found.kind}, which cannot go here"
            linker.report.error("wrong-kind", name.span, message, f"These can: {', '.join(kinds)}.")
        elif found and found.id in seen:
            message = f"`{name.text}` is listed twice"
            linker.report.error("duplicate-id", name.span, message, "Remove one of them.")
        elif found:
            seen.add(found.id)
            yield found.id, name.span


def default_aids(library: Library, game: Game) -> Iterator[Aid]:
    """For a game that lays out none of its own."""
    tracks = [
        t for t in library.tracks.values() if pack_of(t.id) == game.pack and not t.is_condition
    ]
    own = tuple((track.id, track.span) for track in tracks if track.held_by == "character")
    rolls = [r for r in library.every(Roll) if r.pack == game.pack and r.audience == "players"]
    say = library.labels(game.pack)
    name = Blank("name", say("rules.aid.name"), 1)
    notes = Blank("description", say("rules.aid.notes"), 10)
    layouts = {
        "character-sheet": (
            own,
            (Panel(blanks=(name,)), Panel(tracks=own), Panel(blanks=(notes,))),
        ),
        "track-mat": (tracks, (Panel(tracks=tuple((track.id, track.span) for track in tracks)),)),
        "reference": (rolls, (Panel(shows=tuple((roll.id, roll.span) for roll in rolls)),)),
    }
    for stem, (needs, panels) in layouts.items():
        if needs:
            yield Aid(
                id=f"{game.pack}/{stem}",
                kind="aid",
                title=say(f"rules.aid.{stem}"),
                audience="players",
                span=game.span,
                panels=panels,
                large=stem == "track-mat",
            )
