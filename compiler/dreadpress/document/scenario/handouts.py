"""A handout with all that is said of it, and what its copies are called."""

from dreadpress.document.context import Context, pdf_link
from dreadpress.document.nodes import Content, Node, field, joined, node, roles, see
from dreadpress.document.scenario.entries import details, gm_only
from dreadpress.document.scenario.facsimiles import facsimile
from dreadpress.views.shapes.scenarios import EntryView, GmEntryView


def handout(entry: EntryView, c: Context) -> Content:
    """The thing itself, and then whatever is said of it."""
    about = [each for each in entry.details if each.key != "style"]
    return node(
        "section",
        facsimile(entry, c),
        details(about, c),
        gm_only(entry, c),
        _copies(entry, c),
        text=entry.name,
        role=roles(compact=len(entry.text.plain) < 900),
        anchor=entry.anchor,
        span=entry.span,
    )


def copy_name(entry: EntryView, c: Context) -> str:
    assert isinstance(entry, GmEntryView) and entry.hand_over
    return c.say("page.handout", number=entry.hand_over.anchor.rpartition("-")[2])


def handout_title(copy: EntryView, c: Context) -> str:
    """What a players' copy is called where it is a document of its own."""
    return copy.name or c.say("page.untitled_handout")


def handout_link(entry: EntryView, c: Context) -> Node:
    return see(entry.name or copy_name(entry, c), entry.anchor, "far")


def _copies(entry: EntryView, c: Context) -> Content:
    if not (isinstance(entry, GmEntryView) and entry.hand_over):
        return None
    copy = entry.hand_over.anchor
    link = see(copy_name(entry, c), copy, roles(far=c.medium == "print"))
    links = [link, pdf_link(copy, c.say("page.to_print"), c)]
    return field(c.say("page.hand_over"), joined(links, " · "), role="note", derived=True)
