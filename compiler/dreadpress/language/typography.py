"""Typefaces and stylesheets, as a theme names them and as every output takes them."""

from dataclasses import field

from dreadpress.diagnostics import Span
from dreadpress.immutable import immutable


@immutable
class Font:
    """A pack's own font file, sanitised. Its `name` is a digest of its `data`."""

    name: str
    style: str
    data: bytes = field(compare=False, repr=False)
    characters: frozenset[int] = field(compare=False, repr=False)


@immutable
class Typeface:
    """A bundled one has only a name. A pack's own has `fonts`, of which the first is regular."""

    name: str
    fonts: tuple[Font, ...] = ()


@immutable
class StyleRule:
    selector: str
    # Each property that it sets, and where.
    properties: tuple[tuple[str, Span], ...]


@immutable
class Stylesheet:
    """A pack's own, sanitised. `rules` serve to trace a misprint to its line."""

    css: str
    span: Span = field(compare=False)
    rules: tuple[StyleRule, ...] = field(compare=False, repr=False)
