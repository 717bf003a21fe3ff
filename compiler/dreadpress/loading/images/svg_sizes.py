"""Holds an SVG to the limits, before it is read and again as it would be drawn."""

from collections.abc import Iterator
from functools import cache
from xml.etree.ElementTree import Element
from xml.parsers import expat

from dreadpress import limits
from dreadpress.diagnostics import Refusal, too_large
from dreadpress.loading.images.svg_names import Ids, links_of, urls_in


def check_source(data: bytes) -> None:
    """Refuse what would swell as it is read. Some programs do name a few short entities."""
    mentions, parts = data.count(b"&"), 0

    def entity(name: str, is_parameter: bool, value: str | None, *_: object) -> None:
        if value is None or is_parameter or "&" in value:
            refuse()
        if len(value or "") * mentions > limits.ALIAS_GROWTH:
            raise svg_past(
                f"has entities that may add more than {limits.ALIAS_GROWTH:,} characters"
            )

    def refuse(*_: object) -> None:
        message = "this SVG has a DOCTYPE that does more than name text"
        raise Refusal("bad-image", message, "Export it as plain SVG, or as a PNG.")

    def namespace(prefix: str | None, address: str | None) -> None:
        if len(address or "") > limits.XML_NAMESPACE_LENGTH:
            raise svg_past(f"has a namespace of more than {limits.XML_NAMESPACE_LENGTH} characters")

    def count(*_: object) -> None:
        nonlocal parts
        _check_size(parts := parts + 1, 0)

    parser = expat.ParserCreate(namespace_separator="}")
    parser.StartNamespaceDeclHandler = namespace
    parser.EntityDeclHandler = entity
    parser.AttlistDeclHandler = lambda tag, name, kind, default, _: refuse() if default else None
    parser.StartElementHandler = count
    parser.Parse(data, True)


def check_uses(root: Element, ids: Ids) -> None:
    """Measure the picture as it is drawn, with a copy of each part wherever it is used."""
    known: dict[Element | str, tuple[int, int]] = {}

    def inside(part: Element | str) -> Iterator[Element | str]:
        if isinstance(part, str):
            yield from ids.every(part)
        else:
            yield from part
            yield from (link[1:] for link in links_of(part))
            yield from urls_in(" ".join(part.attrib.values()))

    def measure(part: Element | str, depth: int) -> tuple[int, int]:
        """How many elements it comes to, and how deep they go."""
        _check_size(0, depth)
        if part not in known:
            below = [measure(each, depth + 1) for each in inside(part)]
            sizes, heights = zip((0, 0), *below, strict=True)
            # Programs differ over which of the elements that share an id is meant.
            size = max(sizes) if isinstance(part, str) else 1 + sum(sizes)
            known[part] = size, 1 + max(heights)
            _check_size(*known[part])
        return known[part]

    measure(root, 1)
    _check_bytes(root, ids)


def _check_bytes(root: Element, ids: Ids) -> None:
    """Only `use` counts here, since a pattern or a mask is gone through just once."""

    @cache
    def size(element: Element) -> int:
        own = [*element.attrib.values(), element.text or "", element.tail or ""]
        used = ids.linked(element)
        return sum(map(len, own)) + sum(map(size, element)) + (0 if used is None else size(used))

    if size(root) > limits.SVG_DRAWN_BYTES:
        raise svg_past(f"draws more than {limits.SVG_DRAWN_BYTES:,} bytes, with all that it reuses")


def _check_size(parts: int, depth: int) -> None:
    if parts > limits.SVG_PARTS:
        raise svg_past(f"draws more than {limits.SVG_PARTS:,} elements")
    if depth > limits.SVG_NESTING:
        raise svg_past(f"uses itself, or is nested more than {limits.SVG_NESTING} levels deep")


def svg_past(limit: str) -> Refusal:
    return too_large(f"this SVG {limit}", "Save it as a PNG.")
