"""Scenarios and horrors meet the checks that their game declares."""

import re

from dreadpress.analysis.facts import Facts, requested_odds
from dreadpress.diagnostics import Diagnostic, Report, Span
from dreadpress.language.expressions import Name
from dreadpress.language.prose import flatten, tag_words
from dreadpress.model.forms import Requirement
from dreadpress.model.library import Library
from dreadpress.model.scenarios import Entry, Scenario

# After one of these, something that a check needs may be missing only by that mistake.
_MISREAD = ("missing-key", "unknown-key", "unknown-id", "wrong-count", "wrong-kind", "bad-dice")
_NUMBER = r"(?:[-+]?\d*d?\d+)"


def check_requirements(library: Library, report: Report) -> None:
    misread = {each.span.file for each in report.diagnostics if each.code in _MISREAD}
    for scenario in library.own(Scenario):
        form = library.forms.get((scenario.game, scenario.kind))
        if form is None:
            continue
        doubtful = not scenario.whole or scenario.span.file in misread
        facts = Facts(library, scenario)
        for requirement in form.requirements:
            section = scenario.sections.get(requirement.each)
            entries: list[Entry | None] = (
                list(section.entries) if section else [] if requirement.each else [None]
            )
            for place, entry in enumerate(entries, start=1):
                if not doubtful or _is_self_contained(requirement, entry):
                    with report.catching(scenario.span):
                        _check(requirement, scenario, facts, entry, place, report)
        if (
            form.odds
            and not doubtful
            and not any(
                d.span.file == scenario.span.file
                for d in report.diagnostics
                if d.severity == "error"
            )
        ):
            with report.catching(form.odds.span):
                requested_odds(library, scenario, form.odds)


def _names(requirement: Requirement) -> list[str]:
    nodes = requirement.must.walk() if requirement.must else ()
    return [n.name for n in nodes if isinstance(n, Name) and n.name in requirement.meanings]


def _is_self_contained(requirement: Requirement, entry: Entry | None) -> bool:
    """Whether the check reads only fields that this entry does have."""
    meanings = (requirement.meanings[name] for name in _names(requirement))
    return entry is not None and all(
        each.kind == "option" or (each.kind == "field" and each.key in entry.details)
        for each in meanings
    )


def _check(
    requirement: Requirement,
    scenario: Scenario,
    facts: Facts,
    entry: Entry | None,
    place: int,
    report: Report,
) -> None:
    hint, found = requirement.hint, ""
    if entry and requirement.no_numbers_for:
        words = "|".join(map(re.escape, requirement.no_numbers_for))
        passages = (
            entry.text,
            entry.secret,
            *(line for d in entry.details.values() for line in d.lines),
        )
        text = "\n".join(flatten(each, tag_words) for each in passages)
        pattern = rf"\b(?:(?:{words}):? {_NUMBER}|{_NUMBER} ?(?:{words}))\b"
        found = f": “{match[0]}”" if (match := re.search(pattern, text, re.IGNORECASE)) else ""
    must = requirement.must
    if found or (must and not facts.work_out(must, requirement.meanings, entry, place)):
        if not hint:
            hint = (
                f"The rule is in {must.span.file}, line {must.span.line}."
                if must
                else "Remove the number."
            )
        span = _place_of(requirement, scenario, entry)
        report.add(
            Diagnostic("game-rule", requirement.severity, span, requirement.message + found, hint)
        )


def _place_of(requirement: Requirement, scenario: Scenario, entry: Entry | None) -> Span:
    """The first thing that the check names, where the writer has it."""
    for meaning in (requirement.meanings[name] for name in _names(requirement)):
        if entry and meaning.kind == "field" and meaning.key in entry.details:
            return entry.details[meaning.key].span
        if not entry and (section := scenario.sections.get(meaning.section)):
            detail = None if section.listed else section.entries[0].details.get(meaning.key)
            return detail.span if detail else section.span
    return entry.span if entry else scenario.span
