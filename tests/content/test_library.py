import json
import re
from collections import Counter

import pytest
from jsonschema import Draft7Validator
from ruamel.yaml import YAML

from helpers.links import assert_links_resolve
from helpers.workspaces import ROOT


@pytest.mark.slow
def test_the_library_passes_strict_checks_and_builds_valid_data_packs(nowhere):
    nowhere.build("json", "html", more=["--strict"])
    validator = Draft7Validator(json.loads((ROOT / "schemas/data-pack.schema.json").read_bytes()))
    for edition in ("gm", "player"):
        files = nowhere.built(f"{edition}/json")
        packs = [
            json.loads(files[each["path"]])
            for each in json.loads(files["packs.index.json"])["packs"]
        ]
        assert len(packs) == 6
        for pack in packs:
            validator.validate(pack)
            assert pack["credits"]["authors"] == ["Dreadpress contributors"]
            if pack["id"] != "any-system":
                assert "unofficial" in pack["credits"]["based_on"][0]["note"]
        site = nowhere.built(f"{edition}/html")
        assert_links_resolve(site)


def test_there_is_a_game_to_run_tonight(bundled):
    counts = Counter((item.pack, item.kind) for item in bundled.library.items.values())
    expected = {
        ("quietus", "scenario"): 13,
        ("midsummer", "scenario"): 2,
        ("forensic-fable", "scenario"): 3,
        ("forensic-fable", "horror"): 12,
        ("orrorsh", "scenario"): 2,
        ("orrorsh", "horror"): 4,
        ("any-system", "scenario"): 3,
    }
    assert {key: counts[key] for key in expected} == expected


def test_no_game_is_named_in_the_compiler_or_its_templates():
    folders = ["compiler", "templates/parts", "templates/print", "templates/site"]
    files = [
        p
        for folder in folders
        for p in (ROOT / folder).rglob("*")
        if p.suffix in (".py", ".j2", ".css", ".js")
    ]
    names = re.compile(
        r"quietus|orrorsh|midsummer|forensic|attunement|despair|anxiety", re.IGNORECASE
    )
    assert [p.name for p in files if names.search(p.read_text(encoding="utf-8"))] == []


def test_the_quietus_scenarios_are_not_one_template():
    paths = sorted((ROOT / "content/quietus/scenarios").glob("*.yaml"))
    nights = [YAML(typ="safe").load(path) for path in paths]
    lists = ("questions", "signs", "ways_out", "consequences")
    shapes = {tuple(len(night[key]) for key in lists) for night in nights}
    assert len(shapes) == len(nights)
    assert all("[!READ-ALOUD]" in night["opening"] for night in nights)


def test_no_two_cases_have_one_shape():
    paths = sorted((ROOT / "content/forensic-fable/scenarios").glob("*.yaml"))
    cases = [YAML(typ="safe").load(path) for path in paths]
    for key in ("scenes", "handouts"):
        assert len({len(case[key]) for case in cases}) == len(cases)
