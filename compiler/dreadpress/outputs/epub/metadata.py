"""What a shop or a library is told of a book."""

from collections.abc import Collection
from dataclasses import dataclass
from uuid import NAMESPACE_URL, uuid5

from dreadpress.document.credits import brief_credit
from dreadpress.document.secrets import posted
from dreadpress.outputs.ebooks import Ebook, pictures_in
from dreadpress.views.shapes.common import PictureView
from dreadpress.views.shapes.packs import PackView
from dreadpress.views.shapes.scenarios import ScenarioView
from dreadpress.writers.plain import PlainWriter

_FEATURES = ["structuralNavigation", "tableOfContents", "readingOrder", "displayTransformability"]


@dataclass(frozen=True)
class Metadata:
    identifier: str
    title: str
    language: str
    # Each one's element, name and MARC relator.
    people: list[tuple[str, str, str]]
    publisher: str
    description: str
    rights: str
    # The properties of schema.org, and their values.
    accessibility: list[tuple[str, str]]


def metadata_of(book: Ebook, pictures: Collection[PictureView]) -> Metadata:
    """A shelf shows it to anyone, so it has no secret. A handout's has nothing of its scenario."""
    held, c = book.held, book.c
    plain = PlainWriter(c.say).write
    notice = plain(posted(c.prose(held.imprint.copyright)))
    return Metadata(
        identifier=_identifier(book),
        title=book.title,
        language=held.pack.language,
        people=_people(book),
        publisher=held.imprint.publisher,
        description=plain(posted(c.prose(held.pitch))) if book.is_whole else "",
        rights=" ".join([notice, *(brief_credit(each, c) for each in _credited(book))]).strip(),
        accessibility=_accessibility(book, pictures),
    )


def _credited(book: Ebook) -> list[PackView]:
    return book.held.credited if book.is_whole else [book.held.pack]


def _identifier(book: Ebook) -> str:
    """It stays the same from version to version, so that a reader's notes do."""
    if isbn := book.held.imprint.isbn:
        return "urn:isbn:" + "".join(filter(str.isdigit, isbn))
    by = "/".join(book.held.pack.authors[:1])
    return uuid5(NAMESPACE_URL, f"dreadpress:{by}/{book.c.edition.name}/{book.stem}").urn


def _people(book: Ebook) -> list[tuple[str, str, str]]:
    held, imprint = book.held, book.held.imprint
    written = [each for each in held.front if isinstance(each, ScenarioView)]
    authors = imprint.authors if imprint.editors else held.authors
    writers = (name for each in written for name in each.authors if name not in authors)
    artists = (*imprint.artists, *(name for each in written for name in each.artists))
    people = [
        *(("creator", name, "aut") for name in authors),
        *(("creator", name, "edt") for name in imprint.editors),
        *(("contributor", name, "aut") for name in writers),
        *(("contributor", name, "ill") for name in artists),
    ]
    return list(dict.fromkeys(people))


def _accessibility(book: Ebook, pictures: Collection[PictureView]) -> list[tuple[str, str]]:
    """Only what can be known from the book, which no one has judged against WCAG."""
    modes = ["textual", "visual"] if pictures_in(book.chapters) else ["textual"]
    is_described = all(each.alt for each in pictures)
    features = [*_FEATURES, "alternativeText"] if is_described else _FEATURES
    return [
        *(("accessMode", each) for each in modes),
        ("accessModeSufficient", "textual" if is_described else ",".join(modes)),
        *(("accessibilityFeature", each) for each in features),
        ("accessibilityHazard", "none"),
    ]
