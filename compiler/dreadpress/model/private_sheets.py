"""What one player alone is given of a scenario."""

from collections.abc import Collection
from dataclasses import replace

from dreadpress.language.prose import Piece, Prose, Styled
from dreadpress.model.links import Link, links_of
from dreadpress.model.scenarios import Detail, Entry, PrivateSheet, Scenario, Section


def private_part(scenario: Scenario, sheet: PrivateSheet, secret_label: str = "") -> Scenario:
    """The entries that the sheet names, as entries for players, and nothing else of the GM's."""
    held = [
        (section, [entry for entry in section.entries if sheet.holds(section.id, entry.id)])
        for section in scenario.sections.values()
    ]
    known = {each.id for each in scenario.entries() if each.audience == "players"}
    known.update(entry.id for _, entries in held for entry in entries)

    def given(section: Section, entry: Entry) -> Entry:
        if sheet.tells_secrets_of(section.id, entry.id):
            entry = _with_secrets(entry, secret_label)
        details = {
            key: replace(_naming_only(known, detail), audience="players")
            for key, detail in entry.details.items()
            if not detail.hidden
        }
        return replace(
            entry,
            audience="players",
            details={key: each for key, each in details.items() if each.lines},
            secret=(),
            exits=(),
            pins=(),
        )

    sections = {
        key: replace(section, parent="", entries=tuple(given(section, each) for each in entries))
        for key, (section, entries) in zip(scenario.sections, held, strict=True)
        if entries
    }
    return replace(scenario, text=(), cover=None, sections=sections, private_sheets=())


def private_links(scenario: Scenario, sheet: PrivateSheet) -> list[Link]:
    """All that the player with this sheet is shown, or can follow from it."""
    shown = (Link(each.target, each.span, "players") for each in sheet.items)
    inside = links_of(private_part(scenario, sheet))
    return [*shown, *(each for each in inside if each.audience == "players")]


def _with_secrets(entry: Entry, label: str) -> Entry:
    """Its secret becomes a field like any other."""
    secret = Detail("secret", label, "players", entry.span, (entry.secret,), (), "text", False)
    details = {**entry.details, "secret": secret} if entry.secret else entry.details
    opened = {
        key: replace(each, hidden=False, lines=tuple(map(_uncovered, each.lines)))
        for key, each in details.items()
    }
    return replace(entry, text=_uncovered(entry.text), details=opened)


def _uncovered(prose: Prose) -> Prose:
    """With the words of its secret panels and redactions in the open."""
    pieces: list[Piece] = []
    for piece in prose:
        if not isinstance(piece, Styled):
            pieces.append(piece)
        elif piece.style in ("secret", "redacted"):
            pieces += _uncovered(piece.children)
        else:
            pieces.append(replace(piece, children=_uncovered(piece.children)))
    return tuple(pieces)


def _naming_only(known: Collection[str], detail: Detail) -> Detail:
    """A list of entries, without those that this player has not heard of."""
    if detail.type != "part":
        return detail
    kept = [pair for pair in zip(detail.lines, detail.facts, strict=True) if pair[1] in known]
    return replace(detail, lines=tuple(p[0] for p in kept), facts=tuple(p[1] for p in kept))
