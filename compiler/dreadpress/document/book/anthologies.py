"""A packet's pages in its editor's order, with the contents that list them."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import takewhile

from dreadpress.document.book import matter
from dreadpress.document.book.contents import Contents
from dreadpress.document.book.editorial import chapter_text, own_sections
from dreadpress.document.columns import in_columns
from dreadpress.document.context import Context, opening_words
from dreadpress.document.credits import byline
from dreadpress.document.nodes import (
    Content,
    Node,
    Nodes,
    drawing,
    group,
    nodes,
    paragraph,
    roles,
    see,
    title,
    walk,
)
from dreadpress.document.scenario.run_sheets import run_sheet, run_sheet_parts
from dreadpress.document.scenario.sections import outline
from dreadpress.views.shapes.common import ItemView
from dreadpress.views.shapes.print import ChapterView, PacketView, PlacementView
from dreadpress.views.shapes.scenarios import ScenarioView

# What follows the editor's sections, unless they place it.
_USUAL = ("contents", *matter.IN_PACKETS, "safety", "index", "credits")
_MOST_SECTIONS = 40


@dataclass(frozen=True)
class _Piece:
    """Some chapters, and their lines in the contents."""

    chapters: Nodes
    lines: Content


def anthology(
    packet: PacketView, held: Contents, pages_of: Callable[[ItemView], Content], c: Context
) -> Content:
    pieces = list(_Binding(packet, held, pages_of, c).pieces())
    contents = matter.table_of_contents([each.lines for each in pieces], (), c)
    return contents, [each.chapters for each in pieces]


@dataclass(frozen=True)
class _Binding:
    packet: PacketView
    held: Contents
    pages_of: Callable[[ItemView], Content]
    c: Context

    @cached_property
    def _placed(self) -> set[str]:
        return {each.target for each in self.packet.placements}

    @cached_property
    def _pages(self) -> dict[str, Nodes]:
        return {item.id: nodes(self.pages_of(item)) for item in self.held.front}

    def pieces(self) -> Iterator[_Piece]:
        """A short chapter shares its page with the last, if that is of the same sort."""
        rest = (PlacementView(each, "") for each in _USUAL if each not in self._placed)
        follows = ""
        for piece in self._in_order([*self.packet.outline, *rest]):
            first, *others = piece.chapters
            sort = next(filter(first.has, ("reference", "listed")), "")
            if sort and sort == follows:
                first = replace(first, role=roles(first.role, runs_on=True))
            yield replace(piece, chapters=(first, *others))
            follows = sort

    def _in_order(self, parts: Iterable[ChapterView | PlacementView]) -> Iterator[_Piece]:
        for each in parts:
            if isinstance(each, ChapterView):
                yield from self._chapter(each)
            elif each.target not in self.packet.left_out:
                yield from (piece for piece in self._placement(each) if piece.chapters)

    def _chapter(self, chapter: ChapterView) -> Iterator[_Piece]:
        """One that holds more than words opens a division of the book, and the rest follows it."""
        c = self.c
        own = list(takewhile(_is_only_words, chapter.inside))
        following = list(self._in_order(chapter.inside[len(own) :]))
        inner = nodes(own_sections(own, c))
        body = chapter_text(chapter, c), inner
        opening = group("opening", title(chapter.heading), drawing("fleuron", c.theme))
        preamble = roles("preamble", short=len(chapter.text.plain) < 240 and not inner)
        content = nodes(opening, group(preamble, body) if following else in_columns(body, c))
        role = roles("chapter", "editorial", division=following)
        lines = (
            paragraph(see(chapter.heading, chapter.anchor), role=roles("part", division=following)),
            [paragraph(see(each.text, each.anchor), role="level-2") for each in inner],
        )
        made = Node("section", content, chapter.heading, role, chapter.anchor, span=chapter.span)
        yield _Piece((made,), lines)
        yield from following

    def _placement(self, placed: PlacementView) -> Iterator[_Piece]:
        held, target = self.held, placed.target
        if target in ("run_sheets", "maps"):
            compose = self._run_sheet if target == "run_sheets" else self._maps
            for each in held.scenarios:
                yield self._gathered(nodes(compose(each)), each)
        elif target == "contents":
            yield from (self._item(each) for each in held.front if each.id not in self._placed)
        elif target in self._pages:
            yield self._item(held.edition.items[target])
        else:
            chapters = tuple(_headed(each, placed.heading) for each in nodes(self._part(target)))
            yield _Piece(chapters, matter.contents_lines(chapters, self.c))

    def _part(self, key: str) -> Content:
        held, c = self.held, self.c
        if key == "safety":
            return matter.safety_sheet(held, c)
        if key == "credits":
            return matter.colophon(held, c)
        if key == "index":
            printed = (k for k in (*matter.IN_PACKETS, "safety") if k not in self.packet.left_out)
            back = nodes(map(self._part, printed))
            anchors = {each.anchor for each in walk(back)}
            return matter.index([*held.front, *(i for i in held.back if i.id in anchors)], c)
        return self._reference.get(key)

    @cached_property
    def _reference(self) -> dict[str, Node]:
        """Composed once, since a roll's words are given only where it is first set out."""
        chapters = matter.reference(self.held, matter.IN_PACKETS, self.c, fresh_page=True)
        return {
            each.anchor.removeprefix("chapter."): replace(each, role="chapter reference")
            for each in chapters
        }

    def _item(self, item: ItemView) -> _Piece:
        elsewhere = {*self._placed, *self.packet.left_out}
        sheets = nodes(
            None if "maps" in elsewhere else self._maps(item),
            None if "run_sheets" in elsewhere else self._run_sheet(item),
        )
        chapters = nodes(
            (each for each in self._pages[item.id] if not each.has("map")),
            self._told_apart(sheets, item),
        )
        is_signed = self.held.has_several_makers
        lines = (
            paragraph(see(item.title, item.id), role="part"),
            byline(item, self.c) if is_signed and isinstance(item, ScenarioView) else None,
            paragraph(opening_words(item.text), role="blurb") if item.kind == "scenario" else None,
            self._outlines.get(item.id),
        )
        return _Piece(chapters, lines)

    @cached_property
    def _outlines(self) -> dict[str, Nodes]:
        """The sections of each scenario, unless those of several would swamp the contents."""
        found = {
            item.id: outline(each for each in self._pages[item.id] if each.anchor == item.id)
            for item in self.held.scenarios
        }
        return found if len(found) == 1 or sum(map(len, found.values())) <= _MOST_SECTIONS else {}

    def _maps(self, item: ItemView) -> Content:
        return [each for each in self._pages[item.id] if each.has("map")]

    def _run_sheet(self, item: ItemView) -> Content:
        is_wanted = self.packet.has_run_sheets and item.kind == "scenario"
        if is_wanted and isinstance(item, ScenarioView):
            return _under(item.title, run_sheet(item, run_sheet_parts(item, self.c), self.c))
        return None

    def _gathered(self, chapters: Nodes, scenario: ScenarioView) -> _Piece:
        """Pages that are away from their scenario say whose they are."""
        if not chapters:
            return _Piece((), None)
        first, *others = (_under(scenario.title, each) for each in chapters)
        anchor = f"{scenario.id}#{'map' if first.has('map') else 'run-sheet'}-page"
        role = " ".join(each for each in first.role.split() if each != "runs-on")
        name = self.c.say("page.sheet_of", sheet=first.text, scenario=scenario.title)
        first = replace(first, anchor=first.anchor or anchor, role=role)
        chapters = self._told_apart((first, *others), scenario)
        return _Piece(chapters, paragraph(see(name, first.anchor)))

    def _told_apart(self, sheets: Nodes, item: ItemView) -> Nodes:
        """An ebook's contents list every chapter, so each map and run sheet says whose it is."""
        if not (self.c.reflows and self.held.scenarios[1:]):
            return sheets
        return tuple(
            replace(each, text=self.c.say("page.sheet_of", sheet=each.text, scenario=item.title))
            for each in sheets
        )


def _is_only_words(part: ChapterView | PlacementView) -> bool:
    return isinstance(part, ChapterView) and not part.placements


def _under(name: str, chapter: Node) -> Node:
    rest = (each for each in chapter.children if not each.has("kicker"))
    return replace(chapter, children=nodes(paragraph(name, role="kicker"), rest))


def _headed(chapter: Node, heading: str) -> Node:
    if not heading:
        return chapter
    return replace(chapter, text=heading, children=nodes(title(heading), chapter.children[1:]))
