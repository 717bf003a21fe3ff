"""Reads what a Markdown manuscript says of itself, above its text."""

import re

from ruamel.yaml import YAML
from ruamel.yaml.error import YAMLError

from dreadpress.importers.manuscripts.blocks import Manuscript
from dreadpress.importers.sizes import check_one_text

_YAML = re.compile(
    r"\s*(?:---+|```metadata) *\n((?:#.*\n)*[\w-]+:.*\n(?:.*\n){0,200}?)"
    r"(?:---+|\.\.\.|```) *(?:\n|\Z)"
)
_PANDOC_TITLE = re.compile(r"% +(.+)\n(?:% *(.*)\n)?(?:% *(.*)\n)?")
_ALIAS = re.compile(r"(?<!\w)&\w")


def split_front_matter(manuscript: Manuscript) -> tuple[str, int]:
    """The rest of the text, and the number of its first line."""
    text = manuscript.job.text
    if found := _PANDOC_TITLE.match(text):
        values = [found[1], *[found[n] or "" for n in (2, 3)]]
        for key, value in zip(("title", "author", "date"), values, strict=True):
            manuscript.stated[key] = value.split(";") if key == "author" else [value]
    elif (found := _YAML.match(text)) and (stated := _mapping(found[1])):
        manuscript.stated.update(stated)
    else:
        return text, 1
    return text[found.end() :], found[0].count("\n") + 1


def _mapping(text: str) -> dict[str, list[str]]:
    """It is empty if this is no front matter, but text between two rules."""
    check_one_text(len(text))
    try:
        loaded = None if _ALIAS.search(text) else YAML(typ="base", pure=True).load(text)
    except (YAMLError, RecursionError, TypeError):
        loaded = None
    if isinstance(loaded, dict):
        return {str(key).lower(): _values(value) for key, value in loaded.items()}
    pairs = [line.partition(":") for line in text.split("\n") if line.strip()]
    if all(re.fullmatch(r"[\w-]+", key) and colon for key, colon, _ in pairs):
        return {key.lower(): [value.strip("\"' ")] for key, _, value in pairs}
    return {}


def _values(value: object) -> list[str]:
    if isinstance(value, dict):
        return _values(list(value.values()))
    if isinstance(value, list):
        return [each for item in value for each in _values(item)]
    return [str(value)] if value else []
