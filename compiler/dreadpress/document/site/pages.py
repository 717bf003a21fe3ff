"""The site's pages, within their frame."""

from collections.abc import Iterable, Iterator
from dataclasses import replace

from dreadpress.document.content_warnings import cover_warnings
from dreadpress.document.context import Context, opening_words, pdf_link, picture
from dreadpress.document.credits import makers, players, series
from dreadpress.document.items import body, glossary, titled
from dreadpress.document.nodes import (
    Content,
    Node,
    Nodes,
    bullets,
    drawing,
    field,
    group,
    item,
    joined,
    node,
    nodes,
    paragraph,
    section,
    see,
    title,
)
from dreadpress.document.rules import game_rules
from dreadpress.document.scenario.clue_map import clue_map
from dreadpress.document.scenario.private_sheets import private_sheet, sheet_list
from dreadpress.document.scenario.sections import figures, sections
from dreadpress.document.site.navigation import anchored
from dreadpress.views.shapes.common import ItemView
from dreadpress.views.shapes.packs import PackView
from dreadpress.views.shapes.scenarios import PrivateSheetView, ScenarioView, scenarios_among
from dreadpress.views.shapes.tables import TableView


def page(subject: PackView | ItemView | None, c: Context) -> Node:
    """With no subject, the home page."""
    content: Content
    if isinstance(subject, ItemView):
        users = joined((see(each.title, each.id) for each in c.edition.used_by(subject.id)), ", ")
        used = field(c.say("page.used_by"), users, role="used-by plain", derived=True)
        content = _item(subject, c), used
    else:
        content = _pack(subject, c) if subject else _home(c)
    return Node("section", anchored(nodes(content)))


def _control(name: str, *values: object) -> Node:
    return Node("control", text=name, data={"of": values})


def _home(c: Context) -> Iterator[Content]:
    def entry(pack: PackView) -> Content:
        theme = c.edition.themes[pack.id]
        note = paragraph(c.say("page.excerpt"), role="note") if pack.excerpt else None
        words = _unrollable(c.prose(pack.description))
        about = node("section", title(see(pack.title, pack.id)), words, note)
        art = Node("picture", role="ornament", target=ornament_path(pack))
        return item(group("pack plain", art, about), role="themed", data={"theme": theme})

    yield group("masthead", title(c.say("page.reference")))
    yield bullets(
        map(entry, sorted(c.edition.packs.values(), key=lambda p: p.excerpt)), role="shelf"
    )
    yield _part("scenarios", _scenario_shelf(c.edition.items.values(), c), c)


def ornament_path(pack: PackView) -> str:
    """On the home page each is a file, which is fetched only when it comes into sight."""
    return f"assets/ornaments/{pack.id}.svg"


def _unrollable(tree: Nodes) -> Nodes:
    """The home page loads no pack's data, so there a draw is only a link, and dice are words."""
    kinds = {"draw": "see", "dice": "text"}
    return tuple(
        replace(each, kind=kinds.get(each.kind, each.kind), children=_unrollable(each.children))
        for each in tree
    )


def _part(key: str, content: Content, c: Context) -> Node | None:
    return section(c.say(f"page.chapter.{key}"), content, role="part", anchor=key)


def _pack(pack: PackView, c: Context) -> Content:
    rules = (
        [titled(each, c) for each in pack.of_kind("guide")],
        game_rules(pack.rules, c) if pack.rules else None,
        [(titled(each, c), _control("roller", each)) for each in pack.of_kind("roll")],
    )
    parts = [
        _part("scenarios", _scenario_shelf(pack.items, c), c),
        _part("tables", _shelf(each for each in pack.items if isinstance(each, TableView)), c),
        _part("horrors", _shelf(pack.of_kind("horror")), c),
        _part("rules", rules, c),
        _part("glossary", glossary((each for each in pack.items if each.is_term), c), c),
        _part("pacing", [titled(each, c) for each in pack.of_kind("playstyle")], c),
    ]
    printed = (pdf_link(each.id, each.title, c) for each in pack.of_kind("packet", "aid"))
    masthead = group(
        "masthead",
        drawing("ornament", c.theme, pack.title, role="art decoration"),
        title(pack.title),
        group("pitch", c.prose(pack.description)),
        paragraph(pdf_link(pack.id, c.say("page.the_book"), c), printed, role="jump"),
    )
    return masthead, parts


def _shelf(items: Iterable[ItemView]) -> Content:
    def entry(shown: ItemView) -> Content:
        dice = node("span", shown.dice, role="dice") if isinstance(shown, TableView) else None
        name = joined([see(shown.title, shown.id, "title"), dice], " ")
        return paragraph(name), paragraph(opening_words(shown.text))

    return bullets(map(entry, items), role="shelf")


def _scenario_shelf(items: Iterable[ItemView], c: Context) -> Content:
    scenarios = scenarios_among(items)

    def entry(shown: ScenarioView) -> Content:
        facts = joined([c.edition.system_of(shown), players(shown, c)], " · ")
        return item(
            paragraph(see(shown.title, shown.id, "title"), " ", node("span", facts, role="note")),
            paragraph(shown.text.plain),
            paragraph(c.say.warnings(shown.warnings[: shown.own_warnings]), role="warnings"),
            data={"game": shown.played_with, "players": shown.players, "warnings": shown.warnings},
        )

    filters = _control("filters", scenarios) if scenarios else None
    return filters, bullets(map(entry, scenarios), role="shelf")


def _item(shown: ItemView, c: Context) -> Content:
    if isinstance(shown, PrivateSheetView):
        return private_sheet(shown, c)
    if isinstance(shown, ScenarioView):
        return _scenario(shown, c)
    if isinstance(shown, TableView):
        cards = paragraph(pdf_link(shown.id, c.say("page.cards"), c))
        whole = group("table", body(shown, c), anchor=shown.id)
        return title(shown.title), _control("roller", shown), whole, cards
    kind = paragraph(c.say(f"page.kind.{shown.kind}"), role="kicker")
    return kind, title(shown.title), body(shown, c)


def _scenario(shown: ScenarioView, c: Context) -> Iterator[Content]:
    is_played = shown.kind == "scenario"
    art = drawing("ornament", c.theme, shown.title, role="art decoration") if is_played else None
    rules = see(c.say("page.rules_and_rolls"), f"{shown.game}#rules") if shown.game else None
    printed = pdf_link(shown.id, c.say("page.the_packet" if is_played else "page.the_dossier"), c)
    yield group(
        "masthead",
        picture(shown.cover) or art,
        paragraph(series(shown, c), role="kicker"),
        title(shown.title),
        group("pitch", c.prose(shown.text)),
        cover_warnings(shown, c),
        paragraph(joined([*makers(shown, c), players(shown, c)], " · "), role="note"),
        paragraph(printed, rules, role="jump"),
    )
    yield figures(shown, c), sections(shown, c), sheet_list(shown, c)
    yield clue_map(shown, c)
