"""Sanitises an SVG: it may only draw, and only so much, and only what can be seen is kept."""

import re
from xml.etree import ElementTree
from xml.etree.ElementTree import Element
from xml.parsers import expat

from dreadpress.diagnostics import Refusal
from dreadpress.loading.images.svg_names import (
    SVG,
    XLINK,
    XML,
    Ids,
    links_of,
    rename,
    tag_of,
    take_out,
)
from dreadpress.loading.images.svg_sizes import check_source, check_uses, svg_past

_DRAWN = re.compile(
    r"svg|g|defs|use|symbol|path|rect|circle|ellipse|line|polyline|polygon|text|tspan|style"
    r"|linearGradient|radialGradient|stop|pattern|clipPath|mask|marker"
)
_REACHES_OUT = re.compile(
    r"""url\(\s*+["']?+\s*+(?!#)|(?:src|image)\(\s*["']|@import|image-set|\\""",
    re.IGNORECASE | re.ASCII,
)
_NOTES = ("title", "desc", "metadata")
_KEPT_PREFIXED = (f"{XLINK}href", f"{XML}space", f"{XML}lang")
_HINT = "Export it as plain SVG with nothing linked or embedded, or as a PNG."


def sanitise_svg(data: bytes) -> bytes:
    try:
        check_source(data)
        root = ElementTree.fromstring(data)
    except (expat.ExpatError, ElementTree.ParseError, LookupError, ValueError):
        raise Refusal("bad-image", "this picture cannot be read", _HINT) from None
    for element in root.iter():
        _strip(element)
        if not _only_draws(element):
            message = f"this SVG has a `{element.tag.rpartition('}')[2]}` that does more than draw"
            raise Refusal("bad-image", message, _HINT)
    ids = Ids(root)
    check_uses(root, ids)
    _keep_what_is_seen(root, ids)
    ElementTree.register_namespace("", SVG[1:-1])
    ElementTree.register_namespace("xlink", XLINK[1:-1])
    return ElementTree.tostring(root, encoding="unicode").encode()


def _keep_what_is_seen(root: Element, ids: Ids) -> None:
    # The CSS and geometry libraries are slow to import.
    from dreadpress.loading.images.svg_styles import inline_styles
    from dreadpress.loading.images.svg_visibility import drop_hidden

    try:
        drop_hidden(root, inline_styles(root), ids)
        rename(root, ids)
    except RecursionError:
        raise svg_past("has styles that are nested too deeply") from None
    except ValueError:  # such as a number of thousands of digits
        raise Refusal("bad-image", "this picture's styles cannot be read", _HINT) from None


def _strip(element: Element) -> None:
    """Notes, and whatever a drawing program keeps for itself, are dropped."""
    if element.tag == f"{SVG}style":  # a browser joins the text around what stands in it
        take_out(element, set(element))
    take_out(element, {c for c in element if not c.tag.startswith(SVG) or tag_of(c) in _NOTES})
    element.attrib = {k: v for k, v in element.items() if k[0] != "{" or k in _KEPT_PREFIXED}


def _only_draws(element: Element) -> bool:
    sheet = element.text if element.tag == f"{SVG}style" else None
    return not (
        not (element.tag.startswith(SVG) and _DRAWN.fullmatch(tag_of(element)))
        or any(key.lower().startswith("on") for key in element.attrib)
        or any(not link.startswith("#") for link in links_of(element))
        or any(map(_REACHES_OUT.search, [*element.attrib.values(), sheet or ""]))
    )
