"""What everything with an id has in common, and the simplest such things."""

import re
import unicodedata
from typing import Literal

from dreadpress.diagnostics import Span
from dreadpress.immutable import immutable
from dreadpress.labels import Labels
from dreadpress.language.ids import pack_of
from dreadpress.language.prose import Prose
from dreadpress.language.typography import Stylesheet, Typeface

Audience = Literal["gm", "players"]


@immutable
class Theme:
    """How pages look. An empty value is taken from a theme further off, or is the default."""

    look: str = ""
    colour: str = ""
    display: Typeface | None = None
    text: Typeface | None = None
    ornament: str = ""
    columns: int = 0
    stylesheet: Stylesheet | None = None


@immutable(eq=False, kw_only=True)
class Item:
    id: str
    kind: str
    title: str
    audience: Audience
    span: Span
    aliases: tuple[str, ...] = ()
    text: Prose = ()
    # The scenario that it is written in, if it has no file or entry of its own.
    home: str = ""
    theme: Theme = Theme()

    @property
    def pack(self) -> str:
        return pack_of(self.id)


@immutable(eq=False, kw_only=True)
class Term(Item):
    """A glossary entry: its kind is `term` or `condition`."""


@immutable
class Source:
    """A published work that a pack is based on."""

    title: str
    by: str
    url: str
    note: str


@immutable
class Pack:
    id: str
    title: str
    version: str
    authors: tuple[str, ...]
    license: str
    say: Labels
    language_span: Span
    description: Prose
    based_on: tuple[Source, ...]
    requires: tuple[str, ...]
    theme: Theme
    # False for a bundled pack that is loaded only because a workspace uses it.
    own: bool

    @property
    def language(self) -> str:
        return self.say.language


def slug(name: str) -> str:
    """`Moth’s Eyes` becomes `moths-eyes`. Latin letters lose their accents; others are kept."""
    bare = re.sub(r"(?<=[a-z])[\u0300-\u036f]+", "", unicodedata.normalize("NFKD", name).lower())
    words = re.findall(r"\w+", re.sub("['’]", "", unicodedata.normalize("NFC", bare)))
    return "-".join(words)


def label_of(key: str) -> str:
    """A heading for something that was given only an id."""
    words = re.sub("[-_]", " ", key)
    return words[:1].upper() + words[1:]
