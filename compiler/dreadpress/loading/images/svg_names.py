"""How the parts of an SVG name one another, and new names for them that tell nothing."""

import re
from collections.abc import Iterator
from itertools import count, product
from string import ascii_lowercase
from urllib.parse import unquote
from xml.etree.ElementTree import Element

SVG = "{http://www.w3.org/2000/svg}"
XLINK = "{http://www.w3.org/1999/xlink}"
XML = "{http://www.w3.org/XML/1998/namespace}"
_URL = re.compile(r"""url\(\s*+(?:"#([^"]*)"|'#([^']*)'|#([^\s"'()]*))\s*+\)?""", re.IGNORECASE)
_VARIABLE = re.compile(r"(?<![\w#-])--[\w-]+")
_VARIABLE_READ = re.compile(r"var\(\s*(--[\w-]+)", re.IGNORECASE)


def tag_of(element: Element) -> str:
    return element.tag.removeprefix(SVG)


def links_of(element: Element) -> list[str]:
    return [value for key, value in element.attrib.items() if key.endswith("href")]


def urls_in(value: str) -> list[str]:
    return ["".join(quotings) for quotings in _URL.findall(value)]


def take_out(parent: Element, unwanted: set[Element]) -> None:
    """Removes children, but not the text that follows them."""
    kept: list[Element] = []
    texts = [[parent.text or ""]]
    for child in parent:
        if child not in unwanted:
            kept.append(child)
            texts.append([])
        texts[-1].append(child.tail or "")
    parent[:] = kept
    parent.text = "".join(texts[0])
    for child, tail in zip(kept, texts[1:], strict=True):
        child.tail = "".join(tail)


class Ids:
    def __init__(self, root: Element) -> None:
        self._named: dict[str, list[Element]] = {}
        for element in root.iter():
            if name := element.get("id"):
                self._named.setdefault(name, []).append(element)

    def every(self, name: str) -> list[Element]:
        return self._named.get(name) or self._named.get(unquote(name).strip(), [])

    def first(self, name: str) -> Element | None:
        return next(iter(self.every(name)), None)

    def linked(self, element: Element) -> Element | None:
        return self.first(element.get("href", element.get(f"{XLINK}href", ""))[1:])


def rename(root: Element, ids: Ids) -> None:
    """Ids and CSS variables become a, b, c, in the order they stand. Those not in use go."""
    elements = list(root.iter())
    values = [value for element in elements for value in element.attrib.values()]
    used = {ids.first(name) for value in values for name in urls_in(value)}
    used |= {ids.linked(element) for element in elements}
    names: dict[Element | None, str] = dict(
        zip((each for each in elements if each in used), _letters(), strict=False)
    )
    read = dict.fromkeys(name for value in values for name in _VARIABLE_READ.findall(value))
    variables = dict(zip(read, _letters(), strict=False))

    def fragment(name: str) -> str:
        return "#" + names.get(ids.first(name), "missing")

    def renamed(value: str) -> str:
        value = _URL.sub(lambda url: f"url({fragment(''.join(url.groups('')))})", value)
        return _VARIABLE.sub(lambda name: "--" + variables.get(name[0], "unused"), value)

    for element in elements:
        if "--" in element.get("style", ""):
            _drop_variables(element, but=variables)
        if element in names:
            element.set("id", names[element])
        else:
            element.attrib.pop("id", None)
        for key, value in element.items():
            if key.endswith("href"):
                element.set(key, fragment(value[1:]))
            elif "(" in value or "--" in value:
                element.set(key, renamed(value))


def _drop_variables(element: Element, but: dict[str, str]) -> None:
    import tinycss2

    kept = [
        each.serialize()
        for each in tinycss2.parse_blocks_contents(element.attrib.pop("style"))
        if each.type == "declaration" and (each.name in but or not each.name.startswith("--"))
    ]
    if kept:
        element.set("style", ";".join(kept))


def _letters() -> Iterator[str]:
    for length in count(1):
        yield from map("".join, product(ascii_lowercase, repeat=length))
