"""What is generated for a pack is in that pack's language."""

from collections.abc import Iterator

from dreadpress.diagnostics import Report, Span
from dreadpress.diagnostics.phrases import counted
from dreadpress.language.ids import pack_of
from dreadpress.model.items import Pack
from dreadpress.model.library import Library, in_pack
from dreadpress.model.links import reached_from
from dreadpress.model.rules import Ending, Formula, Roll
from dreadpress.model.scenarios import Scenario


def check_languages(library: Library, report: Report) -> None:
    for pack in (each for each in library.own_packs if not each.say.is_english):
        _check_labels(library, pack, report)
        _check_borrowed(library, pack, report)


def _check_labels(library: Library, pack: Pack, report: Report) -> None:
    if not (missing := pack.say.untranslated):
        return
    listed = f"`dreadpress labels {pack.id} --missing` lists them, to translate under `labels`."
    message = f"`{pack.language}` lacks {counted(len(missing), 'label')}, so English stands in"
    report.warning("untranslated", pack.language_span, message, listed)
    if any(key.startswith("rules.") for key in missing):
        for name, span in _rules_with_no_summary(library, pack.id):
            message = f"“{name}” has no `summary`, so its steps are printed with English words"
            hint = f"Give it a `summary`, or give the labels that start with `rules`.\n{listed}"
            report.warning("untranslated", span, message, hint)


def _rules_with_no_summary(library: Library, pack: str) -> Iterator[tuple[str, Span]]:
    yield from ((r.title, r.span) for r in library.every(Roll) if r.pack == pack and not r.summary)
    game = library.games.get(pack)
    rules: list[Ending | Formula] = [*in_pack(library.formulas, pack)]
    rules += game.endings_and_out if game else ()
    yield from ((each.name, each.span) for each in rules if not each.summary)


def _check_borrowed(library: Library, pack: Pack, report: Report) -> None:
    """Another pack's rules and tables keep their own language, wherever they are printed."""
    own = [each for each in library.items.values() if each.pack == pack.id]
    games = {each.game for each in own if isinstance(each, Scenario)}
    used = games | {pack_of(each) for each in reached_from(library, [each.id for each in own])}
    for other in (library.packs[each] for each in pack.requires if each in used):
        if other.say.base_language != pack.say.base_language:
            what = "rolls, rules and tables" if other.id in games else "tables and terms"
            message = f"the {what} of `{other.id}` are printed in its language, `{other.language}`"
            hint = (
                "Use a translation of that pack. If your readers know both, put this above:\n"
                "# dreadpress: allow mixed-languages because ..."
            )
            report.warning("mixed-languages", pack.language_span, message, hint)
