"""The keys that the content schemas have, and the uses that the reference workspace makes of them.

A key is named by its schema, its definition if it is in one, and the keys above it, as in
`scenario.scenes.read_aloud` or `game.roll.summary`.
"""

import json
import re
from dataclasses import dataclass, field
from pathlib import Path

import yaml

from helpers.workspaces import ROOT

SOURCE = Path(__file__).parent / "workspace"
SCHEMAS = {
    path.name.removesuffix(".schema.json"): json.loads(path.read_bytes())
    for path in sorted(ROOT.glob("schemas/*.schema.json"))
    if path.name != "data-pack.schema.json"
}
# Two words run together, or a number in the 9000s. The compiler writes neither of its own accord.
MARKER = re.compile(r"\b(?:[A-Z][a-z]+){2,}\b|\b90\d\d\b")


@dataclass
class Use:
    """`markers` are in the key's own value. One that `has_keys` leaves the rest to those."""

    key: str
    file: Path
    markers: list[str] = field(default_factory=list)
    has_keys: bool = False


def schema_keys():
    return {key for name, schema in SCHEMAS.items() for key in _keys(schema, name)}


def _keys(schema, name):
    if isinstance(schema, list):
        for each in schema:
            yield from _keys(each, name)
    elif isinstance(schema, dict):
        for word, inner in schema.items():
            if word not in ("properties", "definitions"):
                yield from _keys(inner, name)
                continue
            for key, each in inner.items():
                if word == "properties":
                    yield f"{name}.{key}"
                yield from _keys(each, f"{name}.{key}")


def kind_of(file):
    """A file's schema is named by the file, or else by its folder."""
    names = (file.stem, file.parent.name, file.parent.name.removesuffix("s"))
    return next(name for name in names if name in SCHEMAS)


def uses():
    found = []
    for file in sorted(SOURCE.rglob("*.yaml")):
        kind, value = kind_of(file), yaml.load(file.read_bytes(), yaml.BaseLoader)
        found += _uses(value, [(SCHEMAS[kind], kind)], Use(kind, file.relative_to(SOURCE)))
    return found


def _followed(schema, name):
    """A schema, and all that it refers to or branches into, each with its name."""
    yield schema, name
    if "$ref" in schema:
        file, _, definition = schema["$ref"].partition("#/definitions/")
        file = file.removesuffix(".schema.json") or name.partition(".")[0]
        yield from _followed(SCHEMAS[file]["definitions"][definition], f"{file}.{definition}")
    branches = [schema[word] for word in ("then", "else") if word in schema]
    for word in ("allOf", "anyOf", "oneOf"):
        branches += schema.get(word, [])
    for each in branches:
        yield from _followed(each, name)


def _uses(value, schemas, owner):
    schemas = [pair for each in schemas for pair in _followed(*each)]

    def under(word):
        return [(s[word], name) for s, name in schemas if isinstance(s.get(word), dict)]

    if isinstance(value, str):
        owner.markers += MARKER.findall(value)
    elif isinstance(value, list):
        for each in value:
            yield from _uses(each, under("items"), owner)
    elif named_freely := under("additionalProperties"):
        for each in value.values():
            yield from _uses(each, named_freely, owner)
    else:
        owner.has_keys = True
        # No schema has the sections and fields that a game declares. Their entries are the common one.
        known = under("properties") or [
            (SCHEMAS["common"]["definitions"]["entry"]["properties"], "common.entry")
        ]
        for key, each in value.items():
            inner = [(keys[key], f"{name}.{key}") for keys, name in known if key in keys]
            use = Use(inner[0][1] if inner else f"{owner.key}.{key}", owner.file)
            yield use
            yield from _uses(each, inner, use)
