"""Writes docs/reference/ from the schemas, the games, the commands and the diagnostics."""

import inspect
import re
from collections.abc import Iterator
from pathlib import Path

import click

from dreadpress.cli import main
from dreadpress.cli.examples import Command
from dreadpress.diagnostics.explanations import families
from dreadpress.loading.discover.workspace import FOLDERS, SINGLE_FILES, find_games
from dreadpress.loading.loader import load_games
from dreadpress.loading.validate.schemas import Schema, example_in, schema_for, types_of

FOLDER = Path(__file__).resolve().parent.parent / "docs" / "reference"
_TYPES = {
    "string": "text",
    "integer": "whole number",
    "number": "number",
    "boolean": "true or false",
    "array": "list",
    "object": "keys",
}
_FAMILIES = {
    "yaml": "Typing YAML",
    "shape": "Keys, ids and files",
    "tables": "Tables",
    "scenarios": "Scenarios and wording",
    "rules": "Rules",
    "import": "Importing",
    "build": "Building and other commands",
}


def pages() -> dict[str, str]:
    made = {"format.md": _format(), "commands.md": _commands(), "diagnostics.md": _diagnostics()}
    note = "<!-- Written by `make docs`. Edit what it is made from, and not this page. -->\n"
    return {name: note + "\n\n".join(parts) + "\n" for name, parts in made.items()}


def _table(heads: list[str], rows: list[list[str]]) -> str:
    lines = [heads, ["---"] * len(heads), *rows]
    cells = ([" ".join(cell.split()).replace("|", "\\|") for cell in line] for line in lines)
    return "\n".join(f"| {' | '.join(line)} |" for line in cells)


def _plain(words: str) -> str:
    """Outside backticks, nothing is markup."""
    return re.sub(
        r"`[^`]*`|([<*\[\\])", lambda found: f"\\{found[1]}" if found[1] else found[0], words
    )


def _format() -> Iterator[str]:
    yield "# The format"
    yield (
        "Every key of every kind of file. A key in **bold** is required. Wherever text is wanted, "
        "a value is read as it was typed. For what they mean together, see [packs](../packs.md), "
        "[scenarios](../scenarios.md), [tables](../tables.md) and [games](../games.md)."
    )
    places = {kind: f"{kind}.yaml" for kind in (*SINGLE_FILES, "theme")}
    places |= {kind: f"{folder}/" for folder, kind in FOLDERS.items()}
    told: dict[int, str] = {}
    for kind, place in places.items():
        yield f"## `{place}`\n\n{_plain(schema_for(kind)['description'])}"
        yield from _keys(schema_for(kind), (), told, place)
    loader = load_games(None, find_games(None))
    for (game, kind), schema in loader.schemas.items():
        sections = {k: s for k, s in schema["properties"].items() if "x-run-sheet" in s}
        if sections:
            yield f"## A {kind} for {loader.library.packs[game].title}"
            rows = [
                _section(key, each, key in schema["required"]) for key, each in sections.items()
            ]
            yield _table(["Section", "Printed as", "Seen by", "Holds", "Prompt"], rows)


def _merged(schema: Schema) -> Schema:
    """With what it takes in through `allOf`, and with what it is when it is not a list."""
    others = [*schema.get("allOf", ()), schema.get("else", {})]
    inner = {key: value for each in others if each for key, value in _merged(each).items()}
    return inner | schema | {"required": [*schema.get("required", ()), *inner.get("required", ())]}


def _holder(schema: Schema) -> Schema | None:
    """The part of a value that has keys of its own: itself, or its entries."""
    schema = _merged(schema)
    if "properties" in schema:
        return schema
    inner = (schema.get(key) for key in ("items", "additionalProperties"))
    return next(filter(None, (_holder(each) for each in inner if isinstance(each, dict))), None)


def _keys(schema: Schema, path: tuple[str, ...], told: dict[int, str], place: str) -> Iterator[str]:
    told[id(schema["properties"])] = f"`{'` › `'.join((place, *path))}`"
    rows, inside = [], []
    for key, each in schema["properties"].items():
        about, holder = _merged(each), _holder(each)
        words = _plain(about.get("description", ""))
        if holder and id(holder["properties"]) in told:
            words += f" Its keys are those of {told[id(holder['properties'])]}."
        elif holder:
            told[id(holder["properties"])] = f"`{'` › `'.join((place, *path, key))}`"
            inside.append((key, holder))
        if key != "$schema":
            name = _key(key, key in schema.get("required", ()))
            rows.append([name, _takes(about), words, _example(about)])
    yield _table(["Key", "Takes", "Meaning", "Example"], rows)
    for key, holder in inside:
        yield f"### `{'` › `'.join((place, *path, key))}`"
        yield from _keys(holder, (*path, key), told, place)


def _key(key: str, required: bool) -> str:
    return f"**`{key}`**" if required else f"`{key}`"


def _takes(schema: Schema) -> str:
    if "enum" in schema:
        return ", ".join(f"`{each}`" for each in schema["enum"])
    types = types_of(schema)
    if "string" in types:
        types = [each for each in types if each in ("string", "array", "object")]
    if "then" in schema and "array" not in types:
        types.append("array")
    return " or ".join(_TYPES[each] for each in types)


def _example(schema: Schema) -> str:
    return f"`{example_in(schema).strip()}`" if "examples" in schema else ""


def _section(key: str, section: Schema, required: bool) -> list[str]:
    entry = section.get("items", section)
    fields = [
        _key(name, name in entry.get("required", ()))
        for name, each in entry.get("properties", {}).items()
        if name in entry.get("required", ()) or "x-reads" in each
    ]
    holds = ", ".join(fields) or ", ".join(entry.get("x-kinds", ())) or _takes(entry)
    least, most = section.get("minItems", 0), section.get("maxItems")
    count = f"{least}" if least == most else f"{least} to {most}" if most else "a list"
    return [
        _key(key, required),
        _plain(section["title"]),
        "Players" if section["x-audience"] == "players" else "GM",
        f"{count} of: {holds}" if "items" in section else holds,
        _plain(section["description"]),
    ]


def _commands() -> Iterator[str]:
    top = click.Context(main, info_name="dreadpress")
    yield "# Commands"
    yield _plain(inspect.cleandoc(main.help or "").partition("\n\n")[2])
    yield _options(main, top)
    for name in main.list_commands(top):
        command = main.get_command(top, name)
        assert isinstance(command, Command)
        context = click.Context(command, top, name)
        usage = " ".join(command.collect_usage_pieces(context)).replace("[OPTIONS]", "").strip()
        yield f"## `{f'{name} {usage}'.strip()}`"
        yield _plain(inspect.cleandoc(command.help or ""))
        yield from filter(None, [_options(command, context)])
        rows = [[f"`dreadpress {line}`", _plain(does)] for line, does in command.examples.items()]
        yield _table(["Example", "What for"], rows)


def _options(command: click.Command, context: click.Context) -> str:
    records = filter(None, (each.get_help_record(context) for each in command.params))
    rows = [[f"`{name}`", _plain(words)] for name, words in records if name[0] == "-"]
    return _table(["Option", "Meaning"], rows) if rows else ""


def _diagnostics() -> Iterator[str]:
    yield "# Diagnostics"
    yield (
        "Each message carries one of these codes, and `dreadpress explain CODE` prints its entry. "
        "To keep something that draws a warning, "
        "see [allowing one](../checking.md#allowing-a-warning)."
    )
    for family, entries in sorted(families().items(), key=lambda f: list(_FAMILIES).index(f[0])):
        yield f"## {_FAMILIES[family]}"
        for code, each in entries.items():
            yield f"### `{code}`\n\n{_plain(each.about)}"
            for label, example in (("Wrong", each.wrong), ("Right", each.right)):
                shown = "".join(c if c.isprintable() or c in "\n\t" else "�" for c in example)
                where = f", in `{each.file}`" if each.file and label == "Wrong" else ""
                yield f"{label}{where}:\n\n```text\n{shown.rstrip()}\n```"


if __name__ == "__main__":
    for name, text in pages().items():
        (FOLDER / name).write_text(text, encoding="utf-8", newline="\n")
