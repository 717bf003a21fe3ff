"""The index of a folder of data packs, made from their bytes so that it is true to them."""

import json
from collections.abc import Iterator, Mapping
from contextlib import suppress
from hashlib import sha256
from typing import Any

from dreadpress.outputs.data_packs import FORMAT
from dreadpress.outputs.json_files import indented_json

# No id has a dot, so no pack can take this name.
INDEX = "packs.index.json"
_INDEXED = ("id", "title", "version", "license", "requires", "excerpt")


def index_bytes(edition: str, packs: Mapping[str, bytes]) -> bytes:
    """`packs` are by file name. One that has been edited into something else is left out."""
    listed = []
    aliases: dict[str, str] = {}
    for path, data in sorted(packs.items()):
        with suppress(ValueError, KeyError, TypeError, AttributeError, RecursionError):
            pack = json.loads(data)
            known = {**pack, "license": pack["credits"]["license"]}
            about = {key: known[key] for key in _INDEXED}
            aliases |= {old: item["id"] for item in _items(pack) for old in item["aliases"]}
            listed.append({**about, "path": path, "sha256": sha256(data).hexdigest()})
    index = {"format": FORMAT, "edition": edition, "packs": listed, "aliases": aliases}
    return indented_json(index)


def _items(pack: dict[str, Any]) -> Iterator[dict[str, Any]]:
    """The items of every list, in the pack or in its rules."""
    for value in (*pack.values(), *(pack["rules"] or {}).values()):
        if isinstance(value, list):
            yield from (each for each in value if isinstance(each, dict) and "aliases" in each)
