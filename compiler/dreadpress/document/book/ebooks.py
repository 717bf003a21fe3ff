"""A book for a reader that chooses its own page: what print has, as a list of chapters."""

from collections.abc import Iterator
from dataclasses import replace

from dreadpress.document.book import matter
from dreadpress.document.book.contents import Contents
from dreadpress.document.book.footnotes import with_linked_notes
from dreadpress.document.book.pages import book, bound_copies
from dreadpress.document.book.reflow import reflowed
from dreadpress.document.context import Context
from dreadpress.document.nodes import (
    BLOCKS,
    Content,
    Node,
    Nodes,
    bullets,
    item,
    name_of,
    node,
    nodes,
    paragraph,
    section,
    see,
    walk,
)
from dreadpress.document.scenario.handouts import handout, handout_title
from dreadpress.views.shapes.scenarios import EntryView

# These are in no list of contents.
_UNLISTED = ("title-page", "copyright-page", "contents", "back-cover")
_FRONT = ("title-page", "copyright-page")


def ebook(held: Contents, c: Context, is_draft: bool) -> Nodes:
    """Each chapter has a name and an anchor, and no two nodes have the same anchor."""
    made = _chapters((book(held, c), _hand_overs(held, c)), held.subject.title, c, is_draft)
    front = [each for each in made if any(map(each.has, _FRONT))]
    rest = made[len(front) :]
    if not front:
        return made
    lines = contents_list(rest, held.has_several_makers)
    return nodes(front, matter.chapter("contents", lines, c=c, role="contents"), rest)


def hand_over(copy: EntryView, c: Context, is_draft: bool) -> Nodes:
    """A handout as a document of its own."""
    name = handout_title(copy, c)
    return _chapters(handout(replace(copy, name=name), c), name, c, is_draft)


def contents_list(chapters: Nodes, signed: bool = False) -> Content:
    """Links to the chapters, and to the parts of each."""

    def line(chapter: Node) -> Content:
        by = _byline(chapter) if signed else ()
        link = see(chapter.text, chapter.anchor, "plain")
        return item(link, (" · ", by) if by else None, bullets(_parts(chapter)))

    return bullets(line(each) for each in chapters if not any(map(each.has, _UNLISTED)))


def _parts(parent: Node) -> Iterator[Content]:
    """The writer's own sections are listed however deep they go, and so are keyed places."""
    for each in (each for each in parent.children if each.kind in BLOCKS):
        if each.kind != "section":
            yield from _parts(replace(each, role=parent.role))
        elif each.anchor and (parent.has("chapter") or each.has("own") or each.has("keyed")):
            yield item(see(name_of(each), each.anchor, "plain"), bullets(_parts(each)))


def _byline(chapter: Node) -> Nodes:
    return next((each.children for each in walk([chapter]) if each.has("byline")), ())


def _hand_overs(held: Contents, c: Context) -> Iterator[Content]:
    for name, copy in bound_copies(held, c):
        shown = handout(replace(copy, anchor=""), c)
        yield section(name, shown, role="chapter", anchor=copy.anchor)


def _chapters(content: Content, name: str, c: Context, is_draft: bool) -> Nodes:
    first, *others = (_as_chapter(each, name) for each in reflowed(nodes(content), c))
    if is_draft:
        mark = paragraph(node("strong", c.say("page.draft")), role="draft")
        first = replace(first, children=nodes(mark, first.children))
    named = (
        replace(each, anchor=each.anchor or f"chapter.{number}")
        for number, each in enumerate(_with_unique_anchors((first, *others), set()), start=1)
    )
    return with_linked_notes(named)


def _as_chapter(top: Node, book_name: str) -> Node:
    """Print wraps some in a frame. One with no heading goes by the book's name."""
    if top.kind == "group" and [each.kind for each in top.children] == ["section"]:
        top = replace(top.children[0], role=f"{top.role} {top.children[0].role}")
    return replace(top, text=top.text or book_name)


def _with_unique_anchors(tree: Nodes, seen: set[str]) -> Nodes:
    def visit(each: Node) -> Node:
        anchor = "" if each.anchor in seen else each.anchor
        seen.add(anchor)
        return each.holding(_with_unique_anchors(each.children, seen), anchor)

    return tuple(map(visit, tree))
