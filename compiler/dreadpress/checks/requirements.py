"""Scenarios and horrors meet the checks that their game declares."""

import re

from dreadpress.analysis.facts import Facts, requested_odds
from dreadpress.diagnostics import Diagnostic, Report, Span
from dreadpress.language.prose import flatten_all, tag_words
from dreadpress.model.forms import Meaning, Requirement
from dreadpress.model.library import Library
from dreadpress.model.scenarios import Entry, Scenario

# After one of these, something that a check needs may be missing only by that mistake.
_MISREAD = ("missing-key", "unknown-key", "unknown-id", "wrong-count", "wrong-kind", "bad-dice")
_NUMBER = r"(?:[-+]?\d*d?\d+)"


def check_requirements(library: Library, report: Report) -> None:
    misread = report.files_with(*_MISREAD)
    for scenario in library.own(Scenario):
        form = library.forms.get((scenario.game, scenario.kind))
        if form is None:
            continue
        doubtful = not scenario.whole or scenario.span.file in misread
        facts = Facts(library, scenario)
        for requirement in form.requirements:
            entries = scenario.part(requirement.each) if requirement.each else (None,)
            for place, entry in enumerate(entries, start=1):
                if not doubtful or _is_self_contained(requirement, entry):
                    with report.catching(scenario.span):
                        _check(requirement, scenario, facts, entry, place, report)
        is_sound = not (doubtful or report.has_errors_in(scenario.span.file))
        if form.odds and is_sound and scenario.id not in library.unsolved:
            with report.catching(form.odds.span):
                requested_odds(library, scenario, form.odds)


def _meanings_read(requirement: Requirement) -> list[Meaning]:
    names = requirement.must.names() if requirement.must else ()
    return [requirement.meanings[name] for name in names if name in requirement.meanings]


def _is_self_contained(requirement: Requirement, entry: Entry | None) -> bool:
    """Whether the check reads only fields that this entry does have."""
    return entry is not None and all(
        each.kind == "option" or (each.kind == "field" and each.key in entry.details)
        for each in _meanings_read(requirement)
    )


def _check(
    requirement: Requirement,
    scenario: Scenario,
    facts: Facts,
    entry: Entry | None,
    place: int,
    report: Report,
) -> None:
    found = ""
    if entry and requirement.no_numbers_for:
        words = "|".join(map(re.escape, requirement.no_numbers_for))
        lines = (line for detail in entry.details.values() for line in detail.lines)
        text = "\n".join(
            flatten_all(each, tag_words) for each in (entry.text, entry.secret, *lines)
        )
        pattern = rf"\b(?:(?:{words}):? {_NUMBER}|{_NUMBER} ?(?:{words}))\b"
        found = f": “{match[0]}”" if (match := re.search(pattern, text, re.IGNORECASE)) else ""
    must = requirement.must
    if found or (must and not facts.work_out(must, requirement.meanings, entry, place)):
        where = f"The rule is in {must.span.file}, line {must.span.line}." if must else ""
        hint = requirement.hint or where or "Remove the number."
        span, message = _place_of(requirement, scenario, entry), requirement.message + found
        report.add(Diagnostic("game-rule", requirement.severity, span, message, hint))


def _place_of(requirement: Requirement, scenario: Scenario, entry: Entry | None) -> Span:
    """The first thing that the check names, where the writer has it."""
    for meaning in _meanings_read(requirement):
        if entry and meaning.kind == "field" and meaning.key in entry.details:
            return entry.details[meaning.key].span
        if not entry and (section := scenario.sections.get(meaning.section)):
            detail = None if section.listed else section.entries[0].details.get(meaning.key)
            return detail.span if detail else section.span
    return entry.span if entry else scenario.span
