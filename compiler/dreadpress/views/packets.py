"""The view of a packet."""

from collections.abc import Iterator

from dreadpress.model.print import Chapter, Imprint, Outline, Packet
from dreadpress.views.reader import Reader
from dreadpress.views.shapes.print import (
    ChapterView,
    GmChapterView,
    ImprintView,
    PacketView,
    PlacementView,
)


def chapter_anchors(packet: Packet, reader: Reader) -> Iterator[tuple[str, str]]:
    """They are counted, so that their ids are in no file."""
    seen = (each for each in packet.entries() if reader.may_see(each.audience))
    return ((each.id, f"{packet.id}#sections-{n}") for n, each in enumerate(seen, start=1))


def packet_view(packet: Packet, reader: Reader) -> PacketView:
    """Players get a book of whichever contents and sections they may see."""
    return PacketView(
        **vars(reader.common(packet, packet.text)),
        contents=reader.visible([each for each, _ in packet.contents]),
        outline=tuple(_outline(packet.outline, reader)),
        has_run_sheets=packet.has_run_sheets and reader.is_gm,
        left_out=packet.left_out,
        cover=reader.picture(packet.cover),
        cover_layout=packet.cover_layout,
        imprint=_imprint(packet.imprint, reader) if packet.imprint else None,
    )


def _outline(outline: Outline, reader: Reader) -> Iterator[ChapterView | PlacementView]:
    """What this reader may see moves up in place of any chapter around it that they may not."""
    for each in outline:
        if not isinstance(each, Chapter):
            if "/" not in each.target or reader.visible([each.target]):
                yield PlacementView(each.target, each.heading)
        elif reader.may_see(each.entry.audience):
            yield _chapter(each, reader)
        else:
            yield from _outline(each.inside, reader)


def _chapter(chapter: Chapter, reader: Reader) -> ChapterView:
    entry, inside = chapter.entry, tuple(_outline(chapter.inside, reader))
    anchor = reader.anchors[entry.id]
    view = ChapterView(anchor, chapter.heading, reader.text(entry.text), inside, entry.span)
    return GmChapterView(**vars(view), secret=reader.text(entry.secret)) if reader.is_gm else view


def _imprint(imprint: Imprint, reader: Reader) -> ImprintView:
    """An ISBN is for one edition, which is the whole book."""
    return ImprintView(
        authors=imprint.authors,
        editors=imprint.editors,
        artists=imprint.artists,
        publisher=imprint.publisher,
        isbn=imprint.isbn if reader.is_gm else "",
        copyright=reader.text(imprint.copyright),
        back_text=reader.text(imprint.back_text),
        back_picture=reader.picture(imprint.back_picture),
    )
