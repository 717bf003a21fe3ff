"""A sheet that is for one player alone, and the list of them that all may read."""

from collections.abc import Iterator
from dataclasses import replace

from dreadpress.document.columns import in_columns
from dreadpress.document.context import Context, pdf_link
from dreadpress.document.items import titled
from dreadpress.document.nodes import (
    Content,
    bullets,
    field,
    group,
    joined,
    node,
    paragraph,
    section,
    see,
    title,
)
from dreadpress.document.scenario.sections import figures, sections
from dreadpress.views.shapes.scenarios import (
    GmScenarioView,
    GmSheetView,
    PrivateSheetView,
    ScenarioView,
)


def sheet_list(scenario: ScenarioView, c: Context) -> Content:
    if isinstance(scenario, GmScenarioView):
        lead, listed = c.say("page.private_sheet.who_has_what"), _who_holds_what(scenario, c)
    else:
        lead, listed = c.say("page.private_sheet.take_one"), _to_choose_from(scenario, c)
    if not listed:
        return None
    heading, anchor = c.say("page.private_sheet.heading"), f"{scenario.id}#private-sheets"
    return section(heading, paragraph(lead), listed, anchor=anchor)


def _to_choose_from(scenario: ScenarioView, c: Context) -> Content:
    """Players get their names, and nothing of what is on them."""

    def line(sheet: PrivateSheetView) -> Content:
        if c.medium == "site":
            printed = pdf_link(sheet.id, c.say("page.to_print"), c)
            return joined([see(sheet.title, sheet.id), printed], " · ")
        return c.say("page.private_sheet.file", name=sheet.title, path=sheet.stem + c.suffix)

    return bullets(map(line, c.edition.sheets_of(scenario.id)))


def _who_holds_what(scenario: GmScenarioView, c: Context) -> Content:
    parts = {each.anchor: each.heading for each in scenario.sections}
    parts |= {e.anchor: e.name or s.heading for s in scenario.sections for e in s.entries}

    def name(target: str) -> Content:
        if target in parts:
            return see(parts[target], target, "far")
        return c.edition.items[target].title if target in c.edition.items else None

    def names(targets: tuple[str, ...]) -> Content:
        return joined(map(name, targets), c.say("mark.semicolon"))

    def line(sheet: GmSheetView) -> Content:
        return group(
            "entry compact",
            paragraph(node("strong", sheet.name), role="lead-in"),
            field(c.say("page.private_sheet.holds"), names(sheet.shown)),
            field(c.say("page.private_sheet.tells"), names(sheet.with_secrets)),
        )

    return [line(each) for each in scenario.sheets]


def private_sheet(sheet: PrivateSheetView, c: Context) -> Iterator[Content]:
    """In print, its aids and handouts are left for paper of their own."""
    items = c.edition.items
    shown = [titled(items[each], c) for each in sheet.shows if not items[each].print_only]
    c = replace(c, edition=replace(c.edition, items={**items, sheet.id: sheet}))
    scenario = see(items[sheet.home].title, sheet.home, "plain")
    yield paragraph(c.say.pieces("page.private_sheet.of", scenario=[scenario]), role="kicker")
    yield title(sheet.title)
    yield paragraph(c.say("page.private_sheet.yours_alone"), role="note")
    if c.medium == "site":
        yield paragraph(pdf_link(sheet.id, c.say("page.to_print"), c), role="jump")
        yield figures(sheet, c), shown, sections(sheet, c)
    else:
        yield figures(sheet, c), in_columns([shown, sections(sheet, c)], c)
