"""The site's data, as scripts, since a page opened from disk may not fetch a file."""

import json
from collections.abc import Callable
from typing import Any
from urllib.parse import quote

from dreadpress.document.context import Context
from dreadpress.document.copies import players_copies
from dreadpress.labels import labels_for
from dreadpress.outputs.data_packs import data_pack
from dreadpress.outputs.site.copies import copy_path
from dreadpress.outputs.site.scripts import SCRIPTS
from dreadpress.views.pack_shapes import Edition, PackView
from dreadpress.views.shapes import ScenarioView

_OF_A_PACK = ("id", "title", "edition", "language", "tables", "glossary", "rules")
_OF_A_SCENARIO = ("id", "title", "aliases", "game", "players", "uses", "play")


def _call(function: str, value: object, *more: str) -> bytes:
    arguments = ", ".join([json.dumps(value, separators=(",", ":")), *more])
    return f"{function}({arguments});\n".encode()


def catalogues(edition: Edition) -> dict[str, dict[str, Any]]:
    """The scripts' part of the catalogue, in each language of the edition."""
    used = (labels_for(), *(labels_for(pack.language) for pack in edition.packs.values()))
    return {
        say.language: {k: v for k, v in say.entries.items() if k.startswith(("script.", "locale"))}
        for say in used
    }


def words_script(edition: Edition) -> bytes:
    chosen = _call("chooseWords", catalogues(edition), "document.documentElement.lang")
    return (SCRIPTS / "words.js").read_bytes() + chosen


def pack_script(pack: PackView, c: Context, address: Callable[[str], str | None]) -> bytes:
    """The parts of the data pack that playing needs, and where a scenario's parts are."""
    whole: dict[str, Any] = data_pack(pack, c.edition)
    if rules := whole["rules"]:
        del rules["playstyles"], rules["guides"]
        for roll in rules["rolls"]:
            for key in ("vectors", "examples", "odds"):
                roll.pop(key, None)
            roll["address"] = address(roll["id"])

    def played(scenario: dict[str, Any]) -> dict[str, Any]:
        view = c.edition.items[scenario["id"]]
        copies = players_copies(view) if isinstance(view, ScenarioView) else []
        anchors = [view.id, *(each["anchor"] for each in scenario["play"]["points"])]
        return {key: scenario[key] for key in _OF_A_SCENARIO} | {
            "addresses": {a: address(a) for a in (*anchors, *(each.anchor for each in copies))},
            "copies": [
                {"anchor": each.anchor, "name": each.name(c), "script": quote(copy_path(each))}
                for each in copies
            ],
        }

    kept = {key: whole[key] for key in _OF_A_PACK}
    kept |= {key: list(map(played, whole[key])) for key in ("scenarios", "horrors")}
    kept["requires"] = [each for each in pack.requires if each in c.edition.packs]
    return _call("library.add", kept)
