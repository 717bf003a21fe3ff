"""What is exported and then imported has the same ranges, text and odds."""

import json
from itertools import pairwise

import pytest
from hypothesis import HealthCheck, Phase, given, settings
from hypothesis import strategies as st

from helpers.workspaces import new_workspace
from outputs.exports.exported import AWKWARD, write_nested

DICE = {"d6": (1, 6), "d100": (1, 100), "2d6": (2, 12), "2d6+1": (3, 13), "d8-3": (-2, 5)}
FILES = {"foundry": "tables/house/*.json", "datasworn": "house.json", "csv": "house/*.csv"}
WORDS = st.sampled_from([*AWKWARD, "No", "010", "it's", '"Run"', "a, b; c", "50% & up", "d6 rats"])


@st.composite
def tables(draw):
    dice = draw(st.sampled_from(sorted(DICE)))
    low, high = DICE[dice]
    starts = sorted({low, *draw(st.sets(st.integers(low, high), max_size=5))})
    texts = st.lists(WORDS, min_size=1, max_size=3).map(" ".join)
    rows = (
        f"  {a} to {b - 1}: {json.dumps(draw(texts))}\n" for a, b in pairwise([*starts, high + 1])
    )
    return f"dice: {dice}\nrows:\n{''.join(rows)}"


def there_and_back(workspace, name):
    """The rows of each table, by its title: before, and after."""
    workspace.build(name)
    files = sorted((workspace.root / "build/gm" / name).glob(FILES[name]))
    workspace.run("import", *map(str, files), "--into", "back")
    workspace.build("json")
    return [
        {
            table["title"]: [
                (r["min"], r["max"], r["text"], r["probability"]) for r in table["rows"]
            ]
            for table in workspace.data(pack=pack)["tables"]
        }
        for pack in ("house", "back")
    ]


@pytest.mark.parametrize("name", FILES)
@settings(max_examples=15, phases=[Phase.generate], suppress_health_check=list(HealthCheck))
@given(st.lists(tables(), min_size=4, max_size=4))
def test_any_table_comes_back_the_same(tmp_path_factory, name, bodies):
    workspace = new_workspace(tmp_path_factory.mktemp("round"))
    for number, body in enumerate(bodies):
        workspace.table(body, name=f"t{number}", title=f"Table {number}")
    before, after = there_and_back(workspace, name)
    for title, rows in before.items():
        assert after[title] == rows


@pytest.mark.parametrize("name", ["foundry", "datasworn"])
def test_a_draw_comes_back_as_a_draw(workspace, name):
    write_nested(workspace)
    workspace.table("rows: [<d4> rats and <draw u>, Nothing]")
    before, after = there_and_back(workspace, name)
    assert after["Things"][0] == before["Things"][0] == (1, 1, "d4 rats and [roll on Other]", "1/2")


@pytest.mark.parametrize("name", ["foundry", "csv"])
def test_a_d66_and_a_secret_come_back(workspace, name):
    workspace.table("dice: d66\nrows:\n  11-26: {text: A door, secret: Zebra}\n  31-66: A well")
    before, after = there_and_back(workspace, name)
    assert after == before
    assert workspace.data(pack="back")["tables"][0]["rows"][0]["secret"] == "Zebra"


@pytest.mark.parametrize("name", FILES)
def test_secrets_come_back_secret(workspace, name):
    workspace.table("rows: [{text: A door, secret: Zebra}, {text: A pit, secret: Gnu}, A well]")
    there_and_back(workspace, name)
    rows = workspace.data(pack="back")["tables"][0]["rows"]
    assert [row["text"] for row in rows] == ["A door", "A pit", "A well"]
    assert [row.get("secret") or "" for row in rows] == ["Zebra", "Gnu", ""]


def test_a_secret_of_several_blocks_comes_back_from_datasworn(workspace):
    workspace.table('rows: [{text: A door, secret: "- Zebra\\n- Yak\\n\\nGnu"}, A well]')
    there_and_back(workspace, "datasworn")
    door, well = workspace.data(pack="back")["tables"][0]["rows"]
    assert (door["text"], well["text"]) == ("A door", "A well")
    assert all(each in door["secret"] for each in ("Zebra", "Yak", "Gnu"))


def test_a_description_comes_back_from_foundry(workspace):
    workspace.table("description: Roll at dusk.\nrows: [A door]")
    there_and_back(workspace, "foundry")
    assert (
        "description: Roll at dusk.\n"
        in (workspace.root / "content/back/tables/things.yaml").read_text()
    )
