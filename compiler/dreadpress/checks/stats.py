"""Each `from` on a track or an input names a stat that a character or a foe has."""

from collections.abc import Iterable

from dreadpress.diagnostics import Report
from dreadpress.diagnostics.phrases import suggestion
from dreadpress.language.stats import STAT_TYPES, stat_key
from dreadpress.model.library import Library, in_pack
from dreadpress.model.links import links_of
from dreadpress.model.rules import Input, Roll, Track
from dreadpress.model.scenarios import Entry, Scenario


def check_stats(library: Library, report: Report) -> None:
    for game in library.own_games:
        rolls = (each for each in library.every(Roll) if each.pack == game.pack)
        inputs = [each for roll in rolls for each in roll.inputs.values() if each.source]
        tracks = [each for each in in_pack(library.tracks, game.pack) if each.source]
        if not (inputs or tracks):
            continue
        own, foes = _stats_of(library, game.pack)
        for track in tracks:
            if track.held_by == "character":
                _check(track, "character", own, report)
            else:
                _check(track, "foe", foes, report)
        for asked in inputs:
            at_start = stat_key(asked.source).endswith(".start")
            _check(asked, "foe", foes | {f"{e}.start" for e in foes} if at_start else foes, report)


def _check(filled: Track | Input, holder: str, known: set[str], report: Report) -> None:
    """A game with no stats yet has nothing to be judged by."""
    if known and (key := stat_key(filled.source)) not in known:
        message = f"no {holder} has a stat called `{filled.source}`, so nothing fills {filled.name}"
        hint = suggestion(key, sorted(known), f"Give a {holder} that stat, or change `from`.")
        report.warning("unknown-stat", filled.span, message, hint)


def _stats_of(library: Library, game: str) -> tuple[set[str], set[str]]:
    """The keys of its characters' stats, and of its foes', whether declared or written."""
    played = [each for each in library.every(Scenario) if each.game == game]
    linked = (library.items.get(link.target) for each in played for link in links_of(each))
    horrors = [e for e in (*played, *linked) if isinstance(e, Scenario) and e.kind == "horror"]
    own: set[str] = set()
    foes: set[str] = set()
    if form := library.forms.get((game, "scenario")):
        own.update(field for section, field in form.stats if section == "characters")
    if form := library.forms.get((game, "horror")):
        foes.update(f"{section}.{field}" if field else section for section, field in form.stats)
    for scenario in (each for each in played if each.kind == "scenario"):
        own |= _keys(scenario.part("characters"))
        others = (s for key, s in scenario.sections.items() if key != "characters")
        foes |= _keys(entry for section in others for entry in section.entries if _is_foe(entry))
    for horror in horrors:
        for key, section in horror.sections.items():
            foes |= _keys(section.entries, f"{key}.")
            foes.update([key] if section.type in STAT_TYPES else [])
    return set(map(stat_key, own)), set(map(stat_key, foes))


def _is_foe(entry: Entry) -> bool:
    return any(each.type == "stat" for each in entry.details.values())


def _keys(entries: Iterable[Entry], prefix: str = "") -> set[str]:
    details = (d for entry in entries for d in entry.details.values() if d.type in STAT_TYPES)
    return {each.label if each.type == "stat" else prefix + each.key for each in details}
