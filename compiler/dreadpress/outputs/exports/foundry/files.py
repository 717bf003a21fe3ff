"""A Foundry VTT module for each pack: its manifest, its compendium packs, and a zip of them."""

import json
import re
from collections.abc import Iterator
from typing import Any

from markupsafe import Markup

from dreadpress.outputs import File, Request, picture_files
from dreadpress.outputs.archives import zipped
from dreadpress.outputs.exports.bundles import Bundle, bundles, credit_line
from dreadpress.outputs.exports.foundry.documents import CORE_VERSION, Document, Documents
from dreadpress.outputs.exports.foundry.leveldb import database
from dreadpress.outputs.exports.foundry.markup import document_id
from dreadpress.outputs.json_files import indented_json
from dreadpress.views.shapes.packs import Edition

# For each compendium: its type, its keys' prefix, and the field that holds children.
_COMPENDIUMS = {
    "tables": ("RollTable", "tables", "results"),
    "journals": ("JournalEntry", "journal", "pages"),
}


def files(edition: Edition, request: Request) -> Iterator[File]:
    for bundle in bundles(edition, request):
        module = _module_id(bundle)
        documents = Documents(bundle, module, request)
        made = {"tables": documents.tables(), "journals": documents.journals()}
        made = {name: each for name, each in made.items() if each}
        files = {"module.json": indented_json(_manifest(bundle, module, list(made)), end=b"")}
        for name, listed in made.items():
            stored = database(dict(_entries(listed, *_COMPENDIUMS[name][1:])))
            files |= {f"packs/{name}/{path}": data for path, data in stored.items()}
        for picture in picture_files(bundle.packs, bundle.items.values(), full_size=True):
            if isinstance(picture.content, bytes):
                files[picture.path] = picture.content
        files = {f"{module}/{path}": data for path, data in files.items()}
        files[f"{module}.zip"] = zipped(files)
        for table, document in zip(bundle.tables, made.get("tables", []), strict=True):
            if table.pack == bundle.pack.id:
                files[f"tables/{table.id}.json"] = indented_json(document, end=b"")
        yield from (File(path, data, bundle.pack.id, bundle.holds) for path, data in files.items())


def _module_id(bundle: Bundle) -> str:
    pack = bundle.pack.id
    plain = re.sub(r"[^a-z0-9]+", "-", pack.lower()).strip("-")
    name = pack if plain == pack else f"{plain}-{document_id(pack)[:6]}".lstrip("-")
    return f"dreadpress-{bundle.edition.name}-{name}"


def _manifest(bundle: Bundle, module: str, names: list[str]) -> dict[str, Any]:
    pack, is_gm = bundle.pack, bundle.edition.name == "gm"
    title = pack.say(f"page.module.{bundle.edition.name}", title=pack.title)
    paragraphs = filter(None, [pack.description.plain, *map(credit_line, bundle.packs)])
    # Foundry lets players read a compendium unless it is told otherwise.
    role = "NONE" if is_gm else "OBSERVER"
    return {
        "id": module,
        "title": title,
        "description": "".join(Markup("<p>{}</p>").format(each) for each in paragraphs),
        "version": re.sub(r"""['"<>&]""", "", pack.version),
        "compatibility": {"minimum": CORE_VERSION},
        "authors": [{"name": name} for name in pack.authors],
        "license": pack.license,
        "packs": [
            {
                "name": name,
                "label": pack.say(f"page.module.{name}", title=title),
                "type": _COMPENDIUMS[name][0],
                "path": f"packs/{name}",
                "ownership": {"PLAYER": role, "TRUSTED": role, "ASSISTANT": "OWNER"},
            }
            for name in names
        ],
    }


def _entries(documents: list[Document], prefix: str, field: str) -> Iterator[tuple[str, bytes]]:
    for each in documents:
        ids = [child["_id"] for child in each[field]]
        yield f"!{prefix}!{each['_id']}", _json({**each, field: ids})
        for child in each[field]:
            yield f"!{prefix}.{field}!{each['_id']}.{child['_id']}", _json(child)


def _json(value: object) -> bytes:
    return json.dumps(value, ensure_ascii=False).encode()
