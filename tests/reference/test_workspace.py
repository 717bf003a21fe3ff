"""The reference workspace is sound, and leaves nothing out."""

import json

from helpers.workspaces import ROOT
from reference.keys import schema_keys, uses


def test_it_has_no_mistakes(built):
    assert "No mistakes" in built.workspace.run("check", "--strict").output


def test_it_uses_every_key_of_every_schema():
    assert sorted(schema_keys() - {use.key for use in uses()}) == []


def test_no_marker_can_be_taken_for_another():
    markers = [
        marker.lower() for use in uses() if "options" not in use.key for marker in use.markers
    ]
    assert [one for one in markers if sum(one in other for other in markers) > 1] == []


def test_it_uses_every_kind_of_markup(built):
    def kinds(value):
        if isinstance(value, dict):
            for node in [*value.get("tree", []), *value.get("children", [])]:
                yield node["type"]
            value = list(value.values())
        if isinstance(value, list):
            for each in value:
                yield from kinds(each)

    schema = json.loads((ROOT / "schemas/data-pack.schema.json").read_bytes())
    every = schema["definitions"]["tree"]["items"]["properties"]["type"]["enum"]
    assert set(kinds(built.workspace.data(pack="tales")["scenarios"])) == set(every)
