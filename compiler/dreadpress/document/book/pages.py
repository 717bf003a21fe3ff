"""Whole documents for print: a pack's book, a packet, and loose sheets."""

from collections.abc import Iterator
from dataclasses import replace

from dreadpress.document.aids import aid_pages, sheet
from dreadpress.document.book import matter
from dreadpress.document.book.anthologies import anthology
from dreadpress.document.book.contents import Contents
from dreadpress.document.book.title_pages import end_matter, front_matter
from dreadpress.document.cards import cards
from dreadpress.document.columns import in_columns
from dreadpress.document.content_warnings import cover_warnings
from dreadpress.document.context import Context, opening_words
from dreadpress.document.credits import brief_credit, byline, bylines
from dreadpress.document.items import introduction, titled
from dreadpress.document.nodes import (
    Content,
    Node,
    Nodes,
    drawing,
    group,
    joined,
    node,
    nodes,
    paragraph,
    roles,
    section,
    see,
    title,
    walk,
)
from dreadpress.document.scenario.clue_map import clue_map
from dreadpress.document.scenario.handouts import copy_name, handout
from dreadpress.document.scenario.private_sheets import private_sheet, sheet_list
from dreadpress.document.scenario.run_sheets import run_sheet, run_sheet_parts
from dreadpress.document.scenario.sections import figures, outline, sections
from dreadpress.views.shapes.common import ItemView
from dreadpress.views.shapes.packs import PackView
from dreadpress.views.shapes.print import AidView, PacketView
from dreadpress.views.shapes.scenarios import (
    EntryView,
    GmEntryView,
    GmScenarioView,
    PrivateSheetView,
    ScenarioView,
)
from dreadpress.views.shapes.tables import TableView

_SHORT_CONTENTS = 14
_FEW_PAGES = 16_000  # letters


def book(held: Contents, c: Context) -> Nodes:
    return with_source(_chapters(held, c), held)


def with_source(content: Content, held: Contents) -> Nodes:
    """What no part accounts for is traced to the whole."""
    span = held.subject.span if isinstance(held.subject, ItemView) else None
    return tuple(replace(each, span=each.span or span) for each in nodes(content))


def _chapters(held: Contents, c: Context) -> Content:
    subject, foot = held.subject, _small_print(held, c)
    if isinstance(subject, PackView):
        return front_matter(held, c), _pack_book(held, c), end_matter(held, c)
    if isinstance(subject, PrivateSheetView):
        return _private_sheet(subject, held, foot, c)
    if isinstance(subject, AidView):
        return aid_pages(subject, foot, c)
    if isinstance(subject, TableView):
        return cards(subject, foot, c)
    if isinstance(subject, ScenarioView) and subject.kind == "horror":
        played = c.edition.system_of(subject) or c.edition.packs[subject.pack].title
        kicker = c.say("page.dossier", game=played)
        body = introduction(subject, c), in_columns(sections(subject, c), c)
        return sheet("aid dossier", kicker, subject.title, body, foot, c)
    pages = _packet(held, foot, replace(c, in_packet=True))
    return front_matter(held, c), pages, _pages_to_copy(held, c), end_matter(held, c)


def bound_copies(held: Contents, c: Context) -> Iterator[tuple[str, EntryView]]:
    """The players' copy of each of the GM's handouts, with its name in the book."""
    if isinstance(held.subject, PacketView) and "handouts" in held.subject.left_out:
        return
    for scenario in held.scenarios:
        for entry in scenario.entries("handouts"):
            if isinstance(entry, GmEntryView) and entry.hand_over:
                name = c.say(
                    "page.sheet_of", sheet=c.say("page.hand_over"), scenario=copy_name(entry, c)
                )
                if held.scenarios[1:]:
                    name = c.say("page.sheet_of", sheet=scenario.title, scenario=name)
                yield name, entry.hand_over


def _pages_to_copy(held: Contents, c: Context) -> Iterator[Content]:
    """Whoever buys a book has no loose files of its handouts."""
    if c.reflows or not (held.is_book or c.page.for_press):
        return
    for name, copy in bound_copies(held, c):
        yield group("chapter prop to-copy", paragraph(name, role="kicker"), handout(copy, c))


def prop(entry: EntryView, c: Context) -> Content:
    """A handout on paper of its own."""
    return group("chapter own-sheet prop", handout(entry, c))


def _private_sheet(shown: PrivateSheetView, held: Contents, foot: Content, c: Context) -> Content:
    """Then its aids, and a copy of each of its handouts to give to the others."""
    aids = (each for each in held.front if isinstance(each, AidView))
    home = c.edition.items[shown.home].title
    role = roles("chapter private", one_page=not c.page.large_print)
    return (
        node("section", private_sheet(shown, c), foot, text=shown.title, role=role),
        matter.reference(held, matter.IN_PACKETS, c, fresh_page=False),
        (aid_pages(each, foot, c, kicker=home) for each in aids),
        (prop(each, c) for each in shown.copies),
    )


def _small_print(held: Contents, c: Context) -> Content:
    lines = (brief_credit(pack, c) for pack in held.credited)
    return paragraph(joined([*bylines(held.front, c), *lines], " "), role="small-print")


def _pack_book(held: Contents, c: Context) -> Content:
    chapters = nodes(
        matter.reference(held, matter.IN_BOOKS, c, fresh_page=False),
        matter.safety_sheet(held, c),
        matter.colophon(held, c),
    )
    return matter.table_of_contents(None, chapters, c), chapters


def _packet(held: Contents, foot: Content, c: Context) -> Iterator[Content]:
    subject = held.subject
    if isinstance(subject, PacketView):
        yield anthology(subject, held, lambda item: _pages_of(item, False, foot, c), c)
    elif isinstance(subject, ScenarioView):
        front = nodes(_pages_of(subject, True, foot, c))
        # Players who have the rules must learn them first. A GM looks them up.
        order = matter.IN_BOOKS if c.edition.name == "player" and held.games else matter.IN_PACKETS
        back = nodes(
            matter.reference(held, order, c, fresh_page=False),
            matter.safety_sheet(held, c),
        )
        yield _opening_pages(subject, front, back, c)
        yield front, back, matter.colophon(held, c)
    for scenario in (each for each in held.scenarios if not isinstance(each, GmScenarioView)):
        if aid := c.edition.character_sheet(scenario):
            for character in scenario.entries("characters"):
                yield aid_pages(aid, foot, c, character, scenario.title)
        yield [prop(each, c) for each in scenario.entries("handouts")]


def _opening_pages(scenario: ScenarioView, front: Nodes, back: Nodes, c: Context) -> Content:
    """Contents share the GM's run sheet if they can. A few pages need none of their own."""
    lines = outline(front)
    if not isinstance(scenario, GmScenarioView):
        return matter.table_of_contents(lines, back, c) if len(lines) > _SHORT_CONTENTS else None
    parts = nodes(run_sheet_parts(scenario, c))
    if len(lines) > _SHORT_CONTENTS * (1 if parts else 2 * c.page.columns):
        if parts and sum(len(each.text) for each in walk(front)) < _FEW_PAGES:
            return run_sheet(scenario, parts, c)
        return matter.table_of_contents(lines, back, c), run_sheet(scenario, parts, c)
    contents = section(c.say("page.chapter.contents"), lines, role="contents")
    return run_sheet(scenario, (parts, contents), c)


def _pages_of(item: ItemView, alone: bool, foot: Content, c: Context) -> Content:
    if isinstance(item, ScenarioView) and item.kind == "scenario":
        compose = _for_the_gm if isinstance(item, GmScenarioView) else _briefing
        return compose(item, alone, c)
    if isinstance(item, AidView):
        return aid_pages(item, foot, c)
    made = titled(item, c)
    if isinstance(item, ScenarioView):
        made = replace(made, children=nodes(made.children[0], byline(item, c), made.children[1:]))
    return group("chapter listed", made)


def _chapter(scenario: ScenarioView, alone: bool, role: str, body: Content, c: Context) -> Content:
    """A scenario that is `alone` has its byline and pitch on the cover."""
    about = byline(scenario, c), group("pitch", c.prose(scenario.text)), cover_warnings(scenario, c)
    name = title(scenario.title, role=roles(same_as_cover=alone))
    opening = group("opening", name, None if alone else about, drawing("fleuron", c.theme))
    content = nodes(opening, figures(scenario, c), body)
    return Node("section", content, scenario.title, role, scenario.id, span=scenario.span)


def _for_the_gm(scenario: ScenarioView, alone: bool, c: Context) -> Iterator[Content]:
    body = in_columns([sections(scenario, c), sheet_list(scenario, c)], c)
    yield _chapter(scenario, alone, "chapter", body, c)
    yield clue_map(scenario, c)


def _briefing(scenario: ScenarioView, alone: bool, c: Context) -> Content:
    """What is handed to one player waits for the end of the packet, on paper of its own."""
    apart = ("handouts", "characters") if c.edition.character_sheet(scenario) else ("handouts",)
    body = [sections(scenario, c, without=apart), sheet_list(scenario, c)]
    for part in (each for each in scenario.sections if each.key in apart):
        people = [
            paragraph(
                node("strong", see(e.name, e.anchor, "far plain")), ". ", opening_words(e.text)
            )
            for e in part.entries
            if part.key == "characters"
        ]
        body.append(section(part.heading, people, anchor=part.anchor))
    return _chapter(scenario, alone, "chapter briefing", body, c)
