"""The site's data, as scripts, since a page opened from disk may not fetch a file."""

import json
from collections.abc import Callable
from typing import Any
from urllib.parse import quote

from dreadpress.document.context import Context
from dreadpress.document.site.copies import players_copies
from dreadpress.labels import Labels, labels_for, spelt_out
from dreadpress.outputs.data_packs import data_pack
from dreadpress.outputs.site.copies import copy_path
from dreadpress.outputs.site.scripts import SCRIPTS
from dreadpress.views.shapes.packs import Edition, PackView
from dreadpress.views.shapes.scenarios import ScenarioView

# The labels that scripts use.
_SAID = (
    "script.",
    "mark.",
    "rules.who.",
    "rules.held",
    "rules.named",
    "rules.detail.",
    "rules.die_letter",
)
_OF_A_PACK = ("id", "title", "edition", "language", "tables", "glossary", "rules")
_OF_A_SCENARIO = ("id", "title", "aliases", "game", "players", "uses", "play")


def _call(function: str, value: object, *more: str) -> bytes:
    arguments = ", ".join([json.dumps(value, separators=(",", ":")), *more])
    return f"{function}({arguments});\n".encode()


def catalogues(edition: Edition) -> dict[str, dict[str, Any]]:
    """The scripts' words, by language, and for each pack that has labels of its own."""
    spoken = {"": edition.say} | {pack.id: pack.say for pack in edition.packs.values()}
    used = {"en": labels_for()} | {
        f"pack/{pack}" if say.own else say.language.lower(): say for pack, say in spoken.items()
    }
    return {name: _for_scripts(say) for name, say in used.items()}


def _for_scripts(say: Labels) -> dict[str, Any]:
    words = {key: spelt_out(each) for key, each in say.entries.items() if key.startswith(_SAID)}
    locale = str(say.locale).replace("_", "-")
    return words | {"language": say.language, "locale": locale, "singulars": say.singulars}


def words_script(edition: Edition) -> bytes:
    page = ("document.documentElement.lang", "document.documentElement.dataset.speaker")
    return (SCRIPTS / "words.js").read_bytes() + _call("chooseWords", catalogues(edition), *page)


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
