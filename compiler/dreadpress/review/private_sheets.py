"""What one player is now told, that was the GM's or another player's."""

from collections.abc import Iterator

from dreadpress.document.statements import Statement
from dreadpress.review.findings import Finding, at, named, quote
from dreadpress.review.secret_index import Secrets
from dreadpress.review.statements import all_statements
from dreadpress.review.versions import Comparison, Version
from dreadpress.views.shapes.scenarios import PrivateSheetView


def revealed_on_sheets(change: Comparison, secrets: Secrets) -> Iterator[Finding]:
    old, new = change.old, change.new
    for sheet in new.private_sheets:
        was = change.earlier.get(sheet.home, "")
        whole, earlier = old.gm.get(was), _earlier_sheet(old, was, sheet)
        if earlier == sheet:
            continue
        known = [s for view in (old.player.get(was), earlier) if view for s in all_statements(view)]
        closed = {s.place for s in all_statements(whole)} if whole else set()
        closed -= {each.place for each in known}
        had = " ".join(each.text for each in known)
        lines = []
        for each in _said_on(sheet):
            if each.place in closed:
                lines.append(at(each.place, quote(each.text)))
            elif each.text not in had:
                told = (s for s in secrets.told_in(each.text, whole) if s.text not in had)
                lines += (at(each.place, quote(secret.text)) for secret in told)
        if lines:
            where = f"{named(new.gm[sheet.home])}, on the private sheet {quote(sheet.title)}"
            yield Finding(where, list(dict.fromkeys(lines)))


def _earlier_sheet(old: Version, home: str, sheet: PrivateSheetView) -> PrivateSheetView | None:
    """The one of the same name, or else in the same place."""
    sheets = [each for each in old.private_sheets if each.home == home]
    namesakes = [each for each in sheets if each.title == sheet.title]
    in_place = [each for each in sheets if each.id == home + sheet.id.removeprefix(sheet.home)]
    return next(iter(namesakes or in_place), None)


def _said_on(sheet: PrivateSheetView) -> Iterator[Statement]:
    return (each for each in all_statements(sheet) if each.kind not in ("setting", "title"))
