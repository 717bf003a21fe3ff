"""Packs each book: a file for each chapter, its pictures, and the lists of them."""

import re
from collections.abc import Iterator, Mapping

from dreadpress.document.book.ebooks import contents_list
from dreadpress.document.context import picture
from dreadpress.document.nodes import Node, nodes, walk
from dreadpress.outputs import File, Request
from dreadpress.outputs.archives import zipped
from dreadpress.outputs.ebooks import Ebook, ebooks, pictures_in
from dreadpress.outputs.epub.covers import cover_picture
from dreadpress.outputs.epub.markup import EpubWriter
from dreadpress.outputs.epub.metadata import metadata_of
from dreadpress.outputs.scaling import for_screens
from dreadpress.outputs.templates import rendered
from dreadpress.views.shapes.packs import Edition

_NOT_XML = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\ud800-\udfff\ufffe\uffff]")
_COVER = "cover.xhtml"
# Each landmark, by the role of its chapter.
_LANDMARKS = {"title-page": "titlepage", "contents": "toc", "index": "index", "colophon": "credits"}


def files(edition: Edition, request: Request) -> Iterator[File]:
    for book in ebooks(edition, request, ".epub"):
        yield book.file(f"{book.stem}.epub", zipped(_parts(book), uncompressed=["mimetype"]))


def _parts(book: Ebook) -> dict[str, bytes]:
    cover = cover_picture(book)
    # One that is drawn in SVG cannot be painted into the shelf's, and so follows it.
    covers = [cover, *([book.cover] if book.cover and not book.cover.pixels else [])]
    pictures = pictures_in(book.chapters) | {each.name: each for each in covers}
    chapters = {f"chapter-{n}.xhtml": each for n, each in enumerate(book.chapters, start=1)}
    homes = {e.anchor: name for name, top in chapters.items() for e in walk([top]) if e.anchor}
    writer = EpubWriter(book.c.say, homes, _other_languages(book))
    about = metadata_of(book, pictures.values())
    pages = {_COVER: Node("group", nodes(map(picture, covers)), book.title, "cover"), **chapters}
    texts = {
        name: rendered("epub/page.xhtml.j2", about=about, title=e.text, body=writer.write([e]))
        for name, e in pages.items()
    }
    texts["nav.xhtml"] = rendered(
        "epub/nav.xhtml.j2",
        about=about,
        title=book.c.say("page.chapter.contents"),
        contents=contents_list(book.chapters),
        landmarks=[("cover", _COVER, book.title), *_landmarks(chapters)],
        address=writer.address,
    )
    texts["book.css"] = rendered("epub/book.css")
    texts["package.opf"] = rendered(
        "epub/package.opf.j2", about=about, pages=pages, pictures=pictures.values(), cover=cover
    )
    return {
        "mimetype": b"application/epub+zip",
        "META-INF/container.xml": rendered("epub/container.xml").encode(),
        **{f"EPUB/{name}": _NOT_XML.sub("", text).encode() for name, text in texts.items()},
        **{f"EPUB/{each.path}": for_screens(each) for each in pictures.values()},
    }


def _other_languages(book: Ebook) -> dict[str, str]:
    """Those of the items that it borrows from a pack in another."""
    packs, own = book.c.edition.packs, book.held.pack.language
    languages = {e.id: packs[e.pack].language for e in (*book.held.front, *book.held.back)}
    return {item: language for item, language in languages.items() if language != own}


def _landmarks(chapters: Mapping[str, Node]) -> Iterator[tuple[str, str, str]]:
    """Each one's type, file and name. The text starts after the contents, if there are any."""
    names = list(chapters)
    start = next((n + 1 for n, name in enumerate(names) if chapters[name].has("contents")), 0)
    for name, chapter in chapters.items():
        if name == names[start]:
            yield "bodymatter", name, chapter.text
        yield from ((kind, name, chapter.text) for r, kind in _LANDMARKS.items() if chapter.has(r))
