"""The words that an editor adds to a packet."""

from collections.abc import Iterable, Iterator

from dreadpress.document.content_warnings import warnings
from dreadpress.document.context import Context, picture
from dreadpress.document.nodes import Content, Node, nodes, title
from dreadpress.document.secrets import secret
from dreadpress.views.shapes.print import ChapterView, GmChapterView, PacketView, PlacementView


def packet_body(packet: PacketView, c: Context) -> Iterator[Content]:
    """All that it says of its own, without the items that it holds."""
    yield picture(packet.cover), c.prose(packet.text), warnings(packet, c)
    yield own_sections(packet.outline, c)
    if imprint := packet.imprint:
        yield c.prose(imprint.copyright), picture(imprint.back_picture), c.prose(imprint.back_text)


def chapter_text(chapter: ChapterView, c: Context) -> Content:
    if isinstance(chapter, GmChapterView):
        return c.prose(chapter.text), secret(chapter.secret, chapter.anchor, c)
    return c.prose(chapter.text)


def own_sections(outline: Iterable[ChapterView | PlacementView], c: Context) -> Iterator[Node]:
    for each in (each for each in outline if isinstance(each, ChapterView)):
        name = title(each.heading, role="name")
        content = nodes(name, chapter_text(each, c), own_sections(each.inside, c))
        yield Node("section", content, each.heading, "own", each.anchor, span=each.span)
