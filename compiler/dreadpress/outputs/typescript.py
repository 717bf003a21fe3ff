"""TypeScript declarations for a JSON Schema, in as much of that language as our own use."""

import json
from collections.abc import Mapping
from textwrap import indent
from typing import Any

_Schema = Mapping[str, Any]
_PLAIN = {"integer": "number", "array": "unknown[]", "object": "Record<string, unknown>"}


def declarations(schema: _Schema, name: str) -> str:
    """The schema as the type of this name, and each of its definitions as `name` plus its own."""
    named = {name: schema} | {_named(name, k): each for k, each in schema["definitions"].items()}
    return "\n".join(
        f"{_comment(each)}export type {key} = {_type(each, name)};\n" for key, each in named.items()
    )


def _named(prefix: str, key: str) -> str:
    return prefix + key.title().replace("-", "")


def _comment(schema: _Schema) -> str:
    words = schema.get("description")
    return f"/** {words} */\n" if words else ""


def _type(schema: _Schema, prefix: str) -> str:
    def union(options: list[_Schema]) -> str:
        return " | ".join(_type(each, prefix) for each in options)

    if "$ref" in schema:
        return _named(prefix, schema["$ref"].rpartition("/")[2])
    if "const" in schema or "enum" in schema:
        return " | ".join(map(json.dumps, schema.get("enum") or [schema["const"]]))
    if "anyOf" in schema:
        return union(schema["anyOf"])
    if "allOf" in schema:  # one reference, or an `if` and a `then` for each value of `type`
        return union([each.get("then", each) for each in schema["allOf"]])
    if "properties" in schema:
        return _object(schema, prefix)
    if "items" in schema:
        return f"Array<{_type(schema['items'], prefix)}>"
    if isinstance(values := schema.get("additionalProperties"), Mapping):
        return f"{{ [key: string]: {_type(values, prefix)} }}"
    kinds = [schema["type"]] if isinstance(schema["type"], str) else schema["type"]
    return " | ".join(_PLAIN.get(each, each) for each in kinds)


def _object(schema: _Schema, prefix: str) -> str:
    required = schema.get("required", ())
    members = "".join(
        f"{_comment(each)}{key}{'' if key in required else '?'}: {_type(each, prefix)};\n"
        for key, each in schema["properties"].items()
    )
    return f"{{\n{indent(members, '  ')}}}"
