import json

import pytest


def handouts(files):
    """Each handout of an edition's data packs, with its scenario's id."""
    for listed in json.loads(files["packs.index.json"])["packs"]:
        for scenario in json.loads(files[listed["path"]])["scenarios"]:
            for section in scenario["sections"]:
                if section["key"] == "handouts":
                    yield from ((scenario["id"], entry) for entry in section["entries"])


@pytest.mark.slow
def test_players_start_with_three_handouts_and_the_gm_is_told_when_to_give_the_rest(nowhere):
    nowhere.build("json")
    held = {(where, entry["name"]) for where, entry in handouts(nowhere.built("player/json"))}
    assert held == {
        ("forensic-fable/ninety-feet-indoors", "Police surgeon’s report"),
        ("orrorsh/let-them-lie", "Dr Okoro’s case notes"),
        ("quietus/bearing-two-four-zero", "From the report of the inquiry"),
    }
    unplaced = {
        (where, entry["name"])
        for where, entry in handouts(nowhere.built("gm/json"))
        if not entry.get("secret") and all(each["key"] != "found_in" for each in entry["details"])
    }
    assert unplaced <= held
