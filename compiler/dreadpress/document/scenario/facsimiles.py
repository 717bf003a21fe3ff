"""A handout as the thing itself: a letter, a form, a scrap of newsprint, a phone's screen."""

import re
from collections.abc import Callable
from dataclasses import replace

from dreadpress.document.context import Context, picture
from dreadpress.document.nodes import (
    Content,
    Node,
    Nodes,
    group,
    node,
    nodes,
    of_kind,
    roles,
    title,
)
from dreadpress.views.shapes.scenarios import EntryView

# These bear their title, as a headline or a form's name. On the rest it is a caption above.
_HEADED = ("report", "clipping", "telegram", "ticket", "receipt", "transcript", "notice", "leaflet")
# A name and a colon, but not the colon of a time.
_SPEAKER = re.compile(r"([^:.!?]{1,30}:)\s")
_LONGEST_SIGNATURE = 30
_LONG_TEXT = 400


def facsimile(entry: EntryView, c: Context) -> Content:
    style = next((str(each.values[0]) for each in entry.details if each.key == "style"), "letter")
    words = c.prose(entry.text)
    if style in _ARRANGEMENTS:
        words = _ARRANGEMENTS[style](words)
    look = roles("handout", f"as-{style}", lengthy=len(entry.text.plain) > _LONG_TEXT)
    body = picture(entry.picture), group("wording", words)
    if style in _HEADED:
        return group(look, title(entry.name, role="name"), body)
    return title(entry.name, role="name handout-caption"), group(look, body)


def _signed(words: Nodes) -> Nodes:
    """A last line that is short, and is no sentence, is the signature."""
    if len(words) < 2 or words[-1].kind != "paragraph":
        return words
    last = _plain(words[-1])
    is_sentence = " " in last and last.endswith((".", "!", "?", "…"))
    if is_sentence or len(last) > _LONGEST_SIGNATURE:
        return words
    return (*words[:-1], replace(words[-1], role="signature"))


def _spoken(words: Nodes) -> Nodes:
    return tuple(map(_with_speaker, words))


def _with_speaker(block: Node) -> Node:
    """A paragraph that opens with a name, plain or bold, is that speaker's."""
    if block.kind != "paragraph" or not block.children:
        return block
    first, *rest = block.children
    if first.kind == "strong" and _plain(first).endswith(":"):
        return replace(block, children=nodes(replace(first, role="speaker"), rest), role="speech")
    if first.kind == "text" and (found := _SPEAKER.match(first.text)):
        name = node("strong", found[1], role="speaker")
        return replace(block, children=nodes(name, first.text[found.end(1) :], rest), role="speech")
    return block


def _threaded(words: Nodes) -> Nodes:
    """The phone belongs to the second person who speaks."""
    thread = _spoken(words)
    speakers = list(dict.fromkeys(filter(None, map(_speaker, thread))))
    owner = speakers[1] if len(speakers) > 1 else None
    return tuple(
        replace(each, role="speech sent") if _speaker(each) == owner else each for each in thread
    )


def _speaker(block: Node) -> str:
    return _plain(block.children[0]) if block.has("speech") else ""


def _plain(held: Node) -> str:
    return "".join(each.text for each in of_kind([held], "text"))


_ARRANGEMENTS: dict[str, Callable[[Nodes], Nodes]] = {
    "letter": _signed,
    "transcript": _spoken,
    "messages": _threaded,
}
