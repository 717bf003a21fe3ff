"""A private sheet shows only what it may, and in a game with no GM, everything has a reader."""

from collections.abc import Iterator

from dreadpress.diagnostics import Report
from dreadpress.language.ids import owner_of, stem_of
from dreadpress.language.prose import is_redacted, is_reworded, secrets_in
from dreadpress.model.library import Library
from dreadpress.model.private_sheets import private_links, private_part
from dreadpress.model.scenarios import Entry, PrivateSheet, Scenario, Section


def check_private_sheets(library: Library, report: Report) -> None:
    for scenario in (each for each in library.own(Scenario) if each.kind == "scenario"):
        for sheet in scenario.private_sheets:
            _check_links(scenario, sheet, library, report)
        game = library.games.get(scenario.game)
        if game and not game.has_gm and scenario.whole and scenario.audience == "players":
            _check_readers(scenario, library, report)


def _check_links(scenario: Scenario, sheet: PrivateSheet, library: Library, report: Report) -> None:
    known = {*_players_parts(scenario), *_players_parts(private_part(scenario, sheet))}
    for link in private_links(scenario, sheet):
        target = library.items.get(owner_of(link.target))
        if target is None or link.to_rule:
            continue
        if isinstance(target, Scenario) and target.id != link.target:
            if link.target in known or link.target in _players_parts(target):
                continue
        elif target.audience == "players":
            continue
        if link.tag is None:
            message = f"`{stem_of(target.id)}` is the GM's, so a private sheet cannot show it"
            hint = (
                "Give it the line `audience: players`, or put its words in a part of the scenario."
            )
            report.error("leaked-secret", link.span, message, hint)
        elif not is_reworded(link.tag):
            message = f"this is not on the sheet `{sheet.name}`, whose player sees a black bar here"
            hint = "Put it on that sheet too, or give the link words of its own, after `as`."
            report.warning("leaked-secret", link.span, message, hint)


def _players_parts(scenario: Scenario) -> Iterator[str]:
    parts: list[Section | Entry] = [*scenario.sections.values(), *scenario.entries()]
    return (each.id for each in parts if each.audience == "players")


def _check_readers(scenario: Scenario, library: Library, report: Report) -> None:
    """One warning for the scenario, at the first thing that nobody can read."""
    sheets, unread = scenario.private_sheets, {}
    for section in scenario.sections.values():
        for entry in section.entries:
            linked = library.items.get(str(entry.fact)) if section.type == "link" else None
            is_shared = "players" in (entry.audience, linked and linked.audience)
            if _has_secrets(entry):
                is_read = any(each.tells_secrets_of(section.id, entry.id) for each in sheets)
            else:
                is_read = is_shared or any(each.holds(section.id, entry.id) for each in sheets)
            if not is_read:
                is_whole = section.source == "writer" or not entry.name
                name = section.heading if section.source == "writer" else section.key
                unread[name if is_whole else entry.name] = entry.span
    if unread:
        first = next(iter(unread))
        names = "".join(f"\n      - {each}" for each in unread)
        report.warning(
            "no-reader",
            unread[first],
            f"this game has no GM, and no player can read all of `{first}`",
            "Give each of these `audience: players` and no secret, or share them out among sheets:"
            f"\nprivate_sheets:\n  - name: The first player\n    show_with_secrets:{names}",
        )


def _has_secrets(entry: Entry) -> bool:
    details = entry.details.values()
    texts = [entry.text, *(line for each in details for line in each.lines)]
    is_marked = any(secrets_in(each) or is_redacted(each) for each in texts)
    return bool(entry.secret) or is_marked or any(each.hidden for each in details)
