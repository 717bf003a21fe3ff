"""Writes the settings and schemas by which yaml-language-server helps a writer."""

import json
from pathlib import Path

from dreadpress.authoring.saving import save
from dreadpress.loading.discover.workspace import FOLDERS, SINGLE_FILES, find_games
from dreadpress.loading.loader import load_games
from dreadpress.loading.lower.forms import gameless_schema, unknown_games_schema
from dreadpress.loading.lower.vocabulary import shared_vocabulary
from dreadpress.loading.validate.fields import FLAGS
from dreadpress.loading.validate.schemas import FORMS, Schema, read_schemas, schema_for, types_of

FOLDER = ".vscode/schemas"
# These hold themselves, so they cannot be written out in full.
_RECURSIVE = (("common", "section"), ("common", "effects"), ("common", "effect"))


def modeline(kind: str) -> str:
    """The first line of a file in a pack's folder, for editors that have no settings of ours."""
    return f"# yaml-language-server: $schema=../../../{FOLDER}/{kind}.schema.json\n"


def write_schemas(root: Path) -> None:
    """The schemas are replaced. Settings are written only where there are none."""
    schemas, games = read_schemas(), find_games(root)
    forms = load_games(root, games).schemas
    for kind in FORMS:
        by_game = {game: forms[game, kind] for game in games if (game, kind) in forms}
        schemas[f"{kind}.schema.json"] = _for_any_game(kind, by_game)
    files = {f"{FOLDER}/{name}": _as_editors_read(each) for name, each in schemas.items()}
    files |= {name: each for name, each in _settings().items() if not (root / name).exists()}
    save(root, {name: json.dumps(each, indent=1).encode() + b"\n" for name, each in files.items()})


def _settings() -> dict[str, object]:
    globs = {kind: f"content/*/{folder}/**/*" for folder, kind in FOLDERS.items()}
    globs |= {kind: f"content/*/{kind}" for kind in SINGLE_FILES}
    schemas = {
        f"./{FOLDER}/{kind}.schema.json": [f"{glob}.yaml", f"{glob}.yml"]
        for kind, glob in globs.items()
    }
    # A glob matches at any depth, and an item may be called `theme` too.
    schemas[f"./{FOLDER}/theme.schema.json"] = [
        "theme.yaml",
        *(f"!content/*/{folder}/**/theme.yaml" for folder in FOLDERS),
    ]
    return {
        ".vscode/settings.json": {
            "yaml.schemas": schemas,
            "[yaml]": {"editor.insertSpaces": True, "editor.tabSize": 2},
        },
        ".vscode/extensions.json": {"recommendations": ["redhat.vscode-yaml"]},
    }


def _for_any_game(kind: str, by_game: dict[str, Schema]) -> Schema:
    """A schema in which the file's `game` line chooses the sections."""
    base = unknown_games_schema(kind)
    game = base["properties"]["game"] | {"examples": list(by_game)}
    alone = gameless_schema(kind)
    alone["properties"] = alone["properties"] | {"game": game}
    return {
        "$schema": "http://json-schema.org/draft-07/schema#",
        **base,
        "properties": base["properties"] | {"game": game},
        "allOf": [
            {
                "if": {"properties": {"game": {"const": name}}, "required": ["game"]},
                "then": form | {"properties": form["properties"] | {"game": game}},
            }
            for name, form in by_game.items()
        ]
        + [{"if": {"not": {"required": ["game"]}}, "then": alone}],
    }


def _as_editors_read(value: object, key: str = "") -> object:
    """The compiler reads each scalar as the type wanted. An editor types it first, as YAML does."""
    if isinstance(value, list):
        return [_as_editors_read(each) for each in value]
    if not isinstance(value, dict):
        return value
    for file, name in _RECURSIVE:
        if value is schema_for(file)["definitions"][name]:
            return {"$ref": f"{file}.schema.json#/definitions/{name}"}
    schema = {name: _as_editors_read(each, name) for name, each in value.items()}
    if key == "properties":
        return schema
    types = types_of(value)
    if isinstance(pattern := value.get("pattern"), str):  # in JavaScript, \w is only ASCII
        schema["pattern"] = pattern.replace(r"[\w", r"[\p{L}\p{N}_").replace(
            r"\w", r"[\p{L}\p{N}_]"
        )
    if "enum" in value:
        schema["enum"] = value["enum"] + [int(each) for each in value["enum"] if each.isdecimal()]
    elif "string" not in types and {"boolean", "number"} & {*types}:
        flag = "boolean" in types
        words = "|".join(w for each in FLAGS for w in (each, each.title(), each.upper()))
        schema |= {
            "type": [*types, "string"],
            "pattern": f"^({words})$" if flag else r"^[-+]?\d+/\d+$",
            "patternErrorMessage": "Write true or false." if flag else "Write a number.",
        }
    if key.endswith("warnings") and isinstance(items := schema.get("items"), dict):
        schema["items"] = items | {"examples": sorted({*shared_vocabulary().values()})}
    return schema
