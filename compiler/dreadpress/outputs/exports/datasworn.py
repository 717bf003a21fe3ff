"""A Datasworn 0.1.0 ruleset of oracles for each pack."""

import re
from collections.abc import Iterator
from hashlib import sha256
from typing import Any

from dreadpress.document.nodes import Node, Nodes, nodes, of_kind, term
from dreadpress.document.secrets import posted, withheld
from dreadpress.document.tables import row_body, table_intro
from dreadpress.outputs import File, Request
from dreadpress.outputs.exports.bundles import Bundle, bundles, credit_line
from dreadpress.outputs.exports.dice_notation import formula
from dreadpress.outputs.exports.losses import note_losses
from dreadpress.outputs.exports.shares import rollable_shares
from dreadpress.outputs.json_files import indented_json
from dreadpress.views.shapes.packs import Edition, PackView
from dreadpress.views.shapes.tables import RowView, TableView
from dreadpress.writers.markdown import MarkdownWriter, escaped

_Object = dict[str, Any]
_RULES = ("stats", "condition_meters", "impacts", "special_tracks", "tags")
_PLAIN_DICE = re.compile(r"\d+d\d+([-+][1-9]\d*)?")
_MOST_ROLLS = 10


def files(edition: Edition, request: Request) -> Iterator[File]:
    for bundle in (each for each in bundles(edition, request) if each.tables):
        data = indented_json(_Ruleset(bundle, request).root())
        yield File(f"{bundle.pack.id}.json", data, bundle.pack.id, bundle.holds)


def _key(name: str) -> str:
    """Keys have only small letters. Where that loses something, a hash keeps them apart."""
    if re.fullmatch(r"[a-z]+(-[a-z]+)*", name):
        return name.replace("-", "_")
    letters = "".join(chr(ord("a") + byte % 26) for byte in sha256(name.encode()).digest()[:6])
    return "_".join([*re.findall("[a-z]+", name.lower()), letters])


def _source(pack: PackView) -> _Object:
    is_spdx = re.fullmatch(r"[\w.]+(-[\w.]+)+|MIT", pack.license, re.ASCII)
    return {
        "title": pack.title,
        "authors": [{"name": name} for name in pack.authors],
        # The format requires both, and a pack has neither.
        "date": "1970-01-01",
        "url": "about:blank",
        "license": f"https://spdx.org/licenses/{pack.license}.html" if is_spdx else None,
    }


class _Ruleset:
    def __init__(self, bundle: Bundle, request: Request) -> None:
        self.bundle, self.request = bundle, request
        self.id = f"dreadpress_{_key(bundle.pack.id)}"
        self.ids = {
            t.id: f"oracle_rollable:{self.id}/{_key(t.pack)}/{_key(t.stem)}" for t in bundle.tables
        }

    def root(self) -> _Object:
        collections = {_key(pack.id): self._collection(pack) for pack in self.bundle.packs}
        return {
            "_id": self.id,
            "datasworn_version": "0.1.0",
            "type": "ruleset",
            **_source(self.bundle.pack),
            "rules": {name: {} for name in _RULES},
            "oracles": {key: each for key, each in collections.items() if each["contents"]},
            "assets": {},
            "moves": {},
        }

    def _collection(self, pack: PackView) -> _Object:
        tables = (table for table in self.bundle.tables if table.pack == pack.id)
        return {
            "_id": f"oracle_collection:{self.id}/{_key(pack.id)}",
            "type": "oracle_collection",
            "oracle_type": "tables",
            "name": pack.title,
            "description": escaped(credit_line(pack)),
            "contents": {_key(table.stem): self._table(table, pack) for table in tables},
            "collections": {},
            "_source": _source(pack),
        }

    def _table(self, table: TableView, pack: PackView) -> _Object:
        note_losses(table, self.request, kept=("times", "different", "rerolls"))
        dice = (formula(table.dice_tree) or "").replace(" ", "")
        placed: list[tuple[tuple[RowView, ...], _Object | None]]
        if _PLAIN_DICE.fullmatch(dice) and not table.overlap:
            in_order = sorted(table.placed, key=lambda each: each[1])
            placed = [
                ((r,), _range(low, low if high is None else high)) for r, low, high in in_order
            ]
        else:
            faces = rollable_shares(table, self.request)
            dice = f"1d{faces[-1].high}"
            placed = [(each.rows, _range(each.low, each.high)) for each in faces]
            placed += [((row,), None) for row in table.rows if not row.probability]
        rows = [row for each in placed for row in self._rows(table, *each)]
        row_id = self.ids[table.id].replace(":", ".row:")
        about = self._text(table_intro(table, self.bundle.context))
        return {
            "_id": self.ids[table.id],
            "type": "oracle_rollable",
            "oracle_type": "table_text",
            "name": table.title,
            **({"description": about} if about else {}),
            "dice": dice,
            "column_labels": {"roll": pack.say("page.roll"), "text": pack.say("page.result")},
            "rows": [{"_id": f"{row_id}.{place}", **row} for place, row in enumerate(rows)],
            "_source": _source(pack),
        }

    def _rows(
        self, table: TableView, rows: tuple[RowView, ...], roll: _Object | None
    ) -> Iterator[_Object]:
        """The result, and then any secret in a row that has no range, and so is never rolled."""
        c = self.bundle.context
        whole = tuple(block for row in rows for block in row_body(row, c))
        blocks = posted(whole)
        if any(of_kind(blocks, "dice")):
            self.request.lose(table, "cannot roll the dice in a row's text")
        rolls = [self._draw(table, draw) for draw in of_kind(blocks, "draw")]
        for again in filter(None, (row.again for row in rows)):
            rolls.append(_roll(None, 1 if again.dice else again.times, again.distinct))
            if again.ignoring and not again.distinct:
                self.request.lose(table, "cannot ignore some results when it rolls again")
        more = {"oracle_rolls": self._merged(table, rolls)} if rolls else {}
        yield {"roll": roll, "text": self._text(blocks), **more}
        if secret := withheld(whole):
            yield {"roll": None, "text": self._text(nodes(term(c.say("page.secret"), secret)))}

    def _draw(self, table: TableView, draw: Node) -> _Object:
        asks = draw.get("asks") or {}
        times = asks.get("times", {"value": 1}).get("value")
        if times is None:
            self.request.lose(table, "rolls once for a draw whose count is dice")
        return _roll(self.ids[draw.target], times or 1, "different" in asks)

    def _merged(self, table: TableView, rolls: list[_Object]) -> list[_Object]:
        """Iron Vault throws if a row names an oracle twice, or asks too many rolls of one."""
        merged: dict[str, _Object] = {}
        for roll in rolls:
            first = merged.setdefault(roll["oracle"] or self.ids[table.id], roll)
            if first is roll:
                continue
            first["number_of_rolls"] += roll["number_of_rolls"]
            if first["duplicates"] != roll["duplicates"]:
                first["duplicates"] = "keep"
                self.request.lose(table, "cannot rule out repeats in only some rolls on a table")
        for roll in merged.values():
            if roll["number_of_rolls"] > _MOST_ROLLS:
                roll["auto"] = False
                self.request.lose(table, "leaves it to the GM to roll more than ten times")
        return list(merged.values())

    def _text(self, blocks: Nodes) -> str:
        def tag(node: Node) -> str:
            words = escaped(node.text)
            oracle = self.ids.get(node.target)
            return f"[{words}](datasworn:{oracle})" if oracle else words

        return MarkdownWriter(self.bundle.pack.say, tag).write(blocks)


def _range(low: int, high: int) -> _Object:
    return {"min": low, "max": high}


def _roll(oracle: str | None, times: int = 1, distinct: bool = False) -> _Object:
    return {
        "oracle": oracle,
        "dice": None,
        "auto": True,
        "duplicates": "reroll" if distinct else "keep",
        "number_of_rolls": times,
    }
