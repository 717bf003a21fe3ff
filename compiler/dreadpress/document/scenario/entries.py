"""One entry of a scenario, such as a person or a place, with its fields."""

from collections.abc import Iterable, Sequence

from dreadpress.document.context import Context, picture
from dreadpress.document.nodes import (
    Content,
    Node,
    bullets,
    field,
    group,
    joined,
    node,
    nodes,
    panel,
    paragraph,
    roles,
    title,
)
from dreadpress.document.secrets import secret
from dreadpress.views.shapes.common import Labelled
from dreadpress.views.shapes.scenarios import EntryView, GmEntryView

# Fields that are short enough to share a line.
_STATS = ("number", "dice", "option")


def titled_entry(
    entry: EntryView,
    c: Context,
    number: str = "",
    shown: Content = None,
    more: Content = None,
    after: Content = None,
) -> Node:
    """What is `shown` stands in place of its picture. `more` is the GM's. `after` comes last."""
    name = joined([node("span", number, role="number", derived=True), entry.name], " ")
    more, after = nodes(more), nodes(after)
    body = (
        title(name, role="name") if entry.name else None,
        openers(entry.details, c),
        shown or picture(entry.picture),
        c.prose(entry.text),
        details(entry.details, c),
        gm_only(entry, c, more),
        after,
    )
    is_long = len(entry.text.plain) >= 330 or after or shown or any(e.has("clues") for e in more)
    role = roles(
        "entry",
        nameless=entry.details and not entry.name,
        compact=entry.name and not is_long,
        keyed=number,
    )
    made = node("section", body, text=entry.name, role=role, anchor=entry.anchor, span=entry.span)
    return made or Node("group", anchor=entry.anchor)


def gm_only(entry: EntryView, c: Context, more: Content = None) -> Content:
    """`more` is the GM's too, and so is set with the hidden fields of an entry that players see."""
    if not isinstance(entry, GmEntryView):
        return None
    hidden = openers(entry.hidden_details, c), details(entry.hidden_details, c)
    fields = more
    if entry.for_players:
        fields = panel("secret", "", hidden, more, target=f"{entry.anchor} fields")
    return fields, secret(entry.secret, entry.anchor, c)


def openers(found: Sequence[Labelled], c: Context) -> Content:
    """The fields that stand above an entry's text."""
    flags = [each.label for each in found if each.type == "flag" and each.values[0] and c.designed]
    aloud = (each for each in found if each.key == "read_aloud")
    spoken = (panel("aloud", each.label, map(c.prose, each.lines)) for each in aloud)
    return paragraph(" · ".join(flags), role="tags"), spoken


def details(found: Sequence[Labelled], c: Context) -> Content:
    """The fields that stand below an entry's text."""
    short = [each for each in found if each.type in _STATS]
    stats = group("stats", (field(each.label, lines(each, c), role="stat") for each in short))
    own = [each for each in found if each.type == "stat"]
    block = group("stat-block", (_stat(each, c) for each in own))
    apart = [*short, *own, *(each for each in found if each.type == "flag" and c.designed)]
    others = [_detail(each, c) for each in found if each not in apart and each.key != "read_aloud"]
    return block, (stats, others) if short and short[0] is found[0] else (others, stats)


def stat_line(found: Iterable[Labelled], c: Context) -> Content:
    """The numbers among these fields, and a stat block's values, in one line."""

    def said(stat: Labelled) -> Content:
        in_words = stat.plain.partition(" ")[0].rstrip(",;.").isalpha()
        key = "page.stat_in_words" if in_words else "page.stat"
        value = nodes(lines(stat, c, c.say("mark.semicolon")))
        return c.say.pieces(key, name=stat.label, value=value)

    return joined((said(e) for e in found if e.type in ("number", "dice", "stat")), " · ")


def _stat(stat: Labelled, c: Context) -> Content:
    return field(stat.label, lines(stat, c), role=roles("stat", long=len(stat.plain) > 18))


def _detail(detail: Labelled, c: Context) -> Content:
    if len(detail.lines) == 1:
        return field(detail.label, c.prose(detail.lines[0]))
    if detail.type == "text":
        return field(detail.label, bullets(map(c.prose, detail.lines)))
    return field(detail.label, lines(detail, c, c.say("mark.semicolon")))


def lines(detail: Labelled, c: Context, between: str = ", ") -> Content:
    return joined(map(c.inline, detail.lines), between)
