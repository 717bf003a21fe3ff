"""Front and back matter: contents, reference chapters, safety sheets and indexes."""

from collections.abc import Iterable, Iterator, Sequence
from functools import partial

from dreadpress.document.book.contents import Contents
from dreadpress.document.columns import in_columns
from dreadpress.document.context import Context
from dreadpress.document.credits import bylines, credits
from dreadpress.document.items import glossary, titled
from dreadpress.document.nodes import (
    Content,
    Node,
    bullets,
    drawing,
    group,
    joined,
    nodes,
    paragraph,
    roles,
    section,
    see,
)
from dreadpress.document.rules import game_rules
from dreadpress.labels import sorting_key
from dreadpress.views.shapes.common import ItemView
from dreadpress.views.shapes.rules import GuideView
from dreadpress.views.shapes.scenarios import ScenarioView
from dreadpress.views.shapes.tables import TableView

IN_BOOKS = ("rules", "tables", "horrors", "glossary", "pacing")
IN_PACKETS = ("horrors", "tables", "rules", "glossary", "pacing")


def chapter(key: str, *content: Content, c: Context, role: str = "runs-on") -> Node | None:
    name = c.say(f"page.chapter.{key}")
    return section(name, *content, role=f"chapter {role}", anchor=f"chapter.{key}")


def table_of_contents(lead: Content, chapters: Iterable[Node], c: Context) -> Content:
    lines = lead, contents_lines(chapters, c)
    return chapter("contents", group("columns", lines), c=c, role="contents")


def contents_lines(chapters: Iterable[Node], c: Context) -> Content:
    """Each chapter, and under those of the reference, their items."""
    lines: list[Content] = []
    for each in chapters:
        lines.append(paragraph(see(each.text, each.anchor), role="part"))
        runs = each.children[1:] if each.has("reference") else ()
        inside = (item for run in runs for item in run.children)
        items = (i for i in inside if i.kind == "section" and i.anchor in c.edition.items)
        lines += (paragraph(see(item.text, item.anchor)) for item in items)
    return lines


def reference(held: Contents, order: Sequence[str], c: Context, fresh_page: bool) -> list[Node]:
    """Each chapter follows on from the last, so that a short one leaves no page half empty."""

    def of(kind: str) -> Iterator[Node]:
        return (titled(i, c) for i in held.back if i.kind == kind and not _is_safety(i))

    rules = (c.borrowed(g.id, partial(game_rules, g.rules)) for g in held.games if g.rules)
    bodies: dict[str, Content] = {
        "horrors": of("horror"),
        "tables": (titled(each, c) for each in held.back if isinstance(each, TableView)),
        "rules": (of("guide"), rules, of("roll")),
        "glossary": glossary((each for each in held.back if each.is_term), c),
        "pacing": of("playstyle"),
    }
    chapters: list[Node] = []
    # A packet's rules are sheets to keep at hand, and so begin one.
    fresh = "rules" if held.scenarios else ""
    for key in order:
        role = roles("reference", runs_on=key != fresh and bool(chapters or not fresh_page))
        chapters += nodes(chapter(key, in_columns(bodies[key], c), c=c, role=role))
    return chapters


def _is_safety(item: ItemView) -> bool:
    return isinstance(item, GuideView) and item.safety


def safety_sheet(held: Contents, c: Context) -> Node | None:
    """Whatever can be played has one, in its game's words or else in ours."""
    guides = [titled(each, c) for each in held.back if _is_safety(each)]
    if not (guides or held.games or held.scenarios):
        return None
    usual = (
        section(c.say(f"page.safety.{key}"), c.say(f"page.safety.{key}_text"), role="guide")
        for key in ("before", "during")
    )
    labels = c.say("page.safety.lines"), c.say("page.safety.veils")
    limits = group("pair", (Node("blank", text=each, data={"lines": 3}) for each in labels))
    words = Node("field", text=c.say("page.safety.x_card"))
    card = group("x-card", drawing("cross", c.theme.colour), words)
    return chapter(
        "safety", group("columns", guides or usual), limits, card, c=c, role="safety runs-on"
    )


def index(items: Iterable[ItemView], c: Context) -> Node | None:
    """Every name in a book, in order, with the places where it is set out."""
    places: dict[str, list[str]] = {}
    for item in items:
        places.setdefault(item.title, []).append(item.id)
        for part in item.sections if isinstance(item, ScenarioView) else ():
            for entry in part.entries:
                if entry.name and part.key not in ("scenes", "clues", "revelations"):
                    places.setdefault(entry.name, []).append(entry.anchor)

    def order(name: str) -> tuple[str, str]:
        return sorting_key(c.say.without_article(name.casefold())), name

    names = sorted(places, key=order)
    if c.reflows:
        return chapter("index", bullets(_linked(n, places[n]) for n in names), c=c, role="index")
    lines = (paragraph(n, (see("", each) for each in places[n])) for n in names)
    return chapter("index", group("columns", lines), c=c, role="index")


def _linked(name: str, places: Sequence[str]) -> Content:
    """With no pages to cite, a name leads to its first place, and numbers to the rest."""
    links = (see(str(n) if n > 1 else name, each, "plain") for n, each in enumerate(places, 1))
    return joined(links, ", ")


def colophon(held: Contents, c: Context) -> Node | None:
    named = map(paragraph, bylines([*held.front, *held.back], c))
    body = group("columns", named, (credits(each, c) for each in held.credited))
    return chapter("credits", body, c=c, role="runs-on colophon")
