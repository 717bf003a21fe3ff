"""Inlines an SVG's style sheets, and drops each attribute and property that does not draw."""

import re
from collections.abc import Iterator
from functools import lru_cache
from typing import Any
from xml.etree.ElementTree import Element

import cssselect2
import tinycss2

from dreadpress import limits
from dreadpress.loading.images.svg_names import XLINK, XML, tag_of
from dreadpress.loading.images.svg_sizes import svg_past

CssStyle = dict[str, str]
_Declaration = tuple[str, str, bool]  # a name, a value, and whether it is !important

_STEPS_EACH = 100  # that any element may take in matching selectors
MARKERS = ("marker-start", "marker-mid", "marker-end")
_PRESENTATION = (
    r"(fill|stroke|marker|stop|clip|mask|font|text|color|transform)(-[a-z-]+)?"
    r"|(alignment|dominant)-baseline|baseline-shift|direction|display|filter|opacity|overflow"
    r"|glyph-orientation-vertical|(letter|word)-spacing|paint-order|shape-rendering|unicode-bidi"
    r"|vector-effect|visibility|white-space(-collapse)?|writing-mode"
)
_GEOMETRY = r"[cr]?[xy]|r|d|width|height"
_IS_PRESENTATION = re.compile(_PRESENTATION).fullmatch
_IS_PROPERTY = re.compile(
    rf"{_PRESENTATION}|{_GEOMETRY}|--.+|(background|border|outline|padding)(-[a-z-]+)?"
    r"|isolation|line-height|mix-blend-mode|rotate|scale|translate|tab-size"
).fullmatch
_IS_ATTRIBUTE = re.compile(
    rf"{_PRESENTATION}|{_GEOMETRY}|[xy][12]|[df][xy]|fr|points|pathLength|rotate|offset|orient"
    r"|(gradient|pattern)Transform|(clipPath|gradient|marker|(mask|pattern)(Content)?)Units"
    r"|marker(Width|Height)|ref[XY]|spreadMethod|viewBox|preserveAspectRatio|textLength"
    rf"|lengthAdjust|systemLanguage|id|({re.escape(XLINK)})?href|{re.escape(XML)}(space|lang)|lang"
).fullmatch
_LIGHT_SCREEN = re.compile(
    r"((only)?(all|screen)(and)?)?(\(prefers-color-scheme:light\))?", re.IGNORECASE
).fullmatch


def inline_styles(root: Element) -> dict[Element, CssStyle]:
    """Leaves no class or selector at work. Returns the properties that each element sets."""
    matched = _matched(root)
    styles, names = {}, set[str]()
    for element in root.iter():
        rules = [*matched.get(element, ()), _declarations(element.get("style", ""))]
        declared = [declaration for rule in rules for declaration in rule]
        declared.sort(key=lambda declaration: declaration[2])
        element.attrib = {
            name: _plain(tinycss2.parse_component_value_list(_within_limit(value)))
            if "/*" in value
            else value
            for name, value in element.attrib.items()
            if _IS_ATTRIBUTE(name)
        }
        style = {k: v.strip() for k, v in element.attrib.items() if _IS_PRESENTATION(k)}
        for name, value, _ in declared:
            style.update(_longhands(name, value))
        names.update(style)
        if len(names) > limits.SVG_PROPERTIES:  # each element has a copy of all that it inherits
            raise svg_past(f"sets more than {limits.SVG_PROPERTIES} different properties")
        if declared:  # those that lose stay, as fallbacks for a program that lacks the winner
            element.set("style", ";".join(f"{name}:{value}" for name, value, _ in declared))
        styles[element] = style
    return styles


def _matched(root: Element) -> dict[Element, list[tuple[_Declaration, ...]]]:
    """What the sheets say of each element, the weakest first."""
    matcher = cssselect2.Matcher()
    for sheet in root.iter():
        is_css = tag_of(sheet) == "style" and sheet.get("type", "").lower() in ("", "text/css")
        if not (is_css and _applies(sheet.get("media", ""))):
            continue
        for rule in _rules(_within_limit(sheet.text or "")):
            try:
                selectors = cssselect2.compile_selector_list(rule.prelude)
            except (cssselect2.SelectorError, SyntaxError):
                continue
            declarations = _declarations(tinycss2.serialize(rule.content))
            size = sum(len(name) + len(value) for name, value, _ in declarations)
            for selector in selectors:
                if selector.pseudo_element is None:
                    matcher.add_selector(selector, (size, declarations))
    matched, written = {}, 0
    for each in _metered(root).iter_subtree() if matcher.order else ():
        found = [rule for *_, rule in matcher.match(each)]
        if (written := written + sum(size for size, _ in found)) > limits.SVG_STYLE_BYTES:
            raise svg_past(f"has styles that come to more than {limits.SVG_STYLE_BYTES:,} bytes")
        matched[each.etree_element] = [declarations for _, declarations in found]
    return matched


def _metered(root: Element) -> Any:
    """The tree for cssselect2, with a count of all that it looks at. A selector may backtrack."""
    left = limits.SVG_SELECTOR_STEPS + _STEPS_EACH * sum(1 for _ in root.iter())

    class Metered(cssselect2.ElementWrapper):  # type: ignore[misc]
        def __getattribute__(self, name: str) -> Any:
            nonlocal left
            value = object.__getattribute__(self, name)
            left -= 1 + len(value) if name == "previous_siblings" else 1
            if left < 0:
                raise svg_past(f"has selectors that take over {limits.SVG_SELECTOR_STEPS:,} steps")
            return value

    return Metered.from_xml_root(root)


def _within_limit(css: str) -> str:
    if len(css) > limits.SVG_SHEET_BYTES:
        raise svg_past(f"has a style sheet of more than {limits.SVG_SHEET_BYTES:,} characters")
    return css


def _rules(sheet: Any) -> Iterator[Any]:
    for rule in tinycss2.parse_stylesheet(sheet, skip_comments=True, skip_whitespace=True):
        if rule.type == "qualified-rule":
            yield rule
        elif rule.type == "at-rule" and rule.content:
            keyword = rule.lower_at_keyword
            if keyword == "layer" or (keyword == "media" and _applies(_plain(rule.prelude))):
                yield from _rules(rule.content)


def _applies(media: str) -> bool:
    return any(map(_LIGHT_SCREEN, "".join(media.split()).split(",")))


@lru_cache(maxsize=1024)
def _declarations(block: str) -> tuple[_Declaration, ...]:
    return tuple(
        (each.name if each.name.startswith("--") else each.lower_name, value, each.important)
        for each in tinycss2.parse_blocks_contents(_within_limit(block), skip_comments=True)
        if each.type == "declaration"
        and _IS_PROPERTY(each.lower_name)
        and (value := _plain(each.value))
    )


def _plain(tokens: Any) -> str:
    """As text, without comments, at any depth."""
    again = tinycss2.parse_component_value_list(tinycss2.serialize(tokens), skip_comments=True)
    return str(tinycss2.serialize(again)).strip()


def _longhands(name: str, value: str) -> CssStyle:
    if name == "marker":
        return dict.fromkeys(MARKERS, value)
    if name == "font":
        sizes = (
            str(token.serialize())
            for token in tinycss2.parse_component_value_list(value)
            if token.type in ("dimension", "percentage")
            or (token.type == "number" and token.value == 0)
        )
        return {"font-size": next(sizes, value)}
    return {name: value}
