"""Every playstyle can be solved, and meets the targets that its writer states."""

from dreadpress.analysis.pacing import Pacing, solve
from dreadpress.diagnostics import Report
from dreadpress.diagnostics.phrases import decimal, percent
from dreadpress.engine.choices import check_option
from dreadpress.model.library import Library
from dreadpress.model.links import links_of
from dreadpress.model.playstyles import Playstyle, Target

_FAULTS_IN_RULES = ("gap", "overlap", "cannot-happen", "unknown-name", "bad-sum")


def check_playstyles(library: Library, report: Report) -> None:
    # A playstyle over rules that are themselves wrong would only say so again.
    unsound = report.files_with(*_FAULTS_IN_RULES)
    for style in (style for style in library.to_solve(Playstyle) if style.whole):
        found = Report()
        played = [link.target for link in links_of(style) if link.played]
        for preference in style.preferences:
            with found.catching(preference.span):
                check_option(library, played, preference.option)
        if not (found.diagnostics or style.span.file in unsound):
            with found.catching(style.span):
                pacing = solve(library, style)
                for target in style.targets:
                    _check_target(target, pacing, found)
        report.extend(found.diagnostics)


def _check_target(target: Target, pacing: Pacing, report: Report) -> None:
    chances = {each.id: chance for each, chance in (pacing.endings | pacing.milestones).items()}
    value = chances.get(target.of, pacing.expected_rolls)
    if (target.low is None or target.low <= value) and (
        target.high is None or value <= target.high
    ):
        return
    found = f"`{target.of}` happens in {percent(value)} of games"
    if target.of not in chances:
        found = f"a game takes {decimal(value)} rolls on average"
    hint = "Tune the rules or the playstyle, or change the target. `dreadpress pacing` shows more."
    report.error("missed-target", target.span, f"{found}, and the target is {target.written}", hint)
