"""The site's data, as scripts, since a page opened from disk may not fetch a file."""

import json
from typing import Any

from dreadpress import bundled
from dreadpress.labels import labels_for
from dreadpress.outputs.data_packs import data_pack
from dreadpress.views.pack_shapes import Edition, PackView
from dreadpress.views.shapes import TableView


def _call(function: str, value: object) -> bytes:
    return f"{function}({json.dumps(value, separators=(',', ':'))});\n".encode()


def words_script(edition: Edition) -> bytes:
    """The scripts' `say`, and their part of the catalogue in each language of the edition."""
    used = (labels_for(), *(labels_for(pack.language) for pack in edition.packs.values()))
    catalogues = {
        say.language: {k: v for k, v in say.entries.items() if k.startswith(("script.", "locale"))}
        for say in used
    }
    script = (bundled.TEMPLATES / "site" / "scripts" / "words.js").read_bytes()
    return script + _call("chooseWords", catalogues)


def pack_script(pack: PackView, edition: Edition) -> bytes:
    """The parts of the data pack that rolling needs."""
    whole: dict[str, Any] = data_pack(pack, edition)
    tables = (item for item in pack.items if isinstance(item, TableView))
    for table, data in zip(tables, whole["tables"], strict=True):
        for row, row_data in zip(table.by_range(), data["rows"], strict=True):
            if row.again and not (row.text or row.name):
                row_data["rerolls_only"] = True
    if rules := whole["rules"]:
        del rules["playstyles"], rules["guides"]
        for roll in rules["rolls"]:
            for key in ("vectors", "examples", "odds"):
                roll.pop(key, None)
    return _call(
        "library.add", {key: whole[key] for key in ("language", "tables", "glossary", "rules")}
    )
