import json
import re
import subprocess

import jsonschema

from helpers.programs import node_package
from outputs.exports.exported import (
    AWKWARD,
    exported,
    odds_of,
    rendered,
    write_awkward,
    write_nested,
    write_odds,
    write_secrets,
)

# The library's own check of what its schema cannot say: that ranges run on, within the dice.
CHECK_RANGES = """
const { validate } = require(process.argv[1]);
console.log(JSON.parse(require("fs").readFileSync(0, "utf8")).filter(validate).length);
"""


def oracles(workspace):
    return json.loads(exported(workspace, "datasworn", "house.json"))["oracles"]["house"][
        "contents"
    ]


def rolls(table):
    return [
        (r["oracle"], r["number_of_rolls"], r["auto"]) for r in table["rows"][0]["oracle_rolls"]
    ]


def test_the_odds_are_kept_on_dice_that_it_has(workspace):
    expected = write_odds(workspace)
    for name, table in oracles(workspace).items():
        assert re.fullmatch(r"\d+d\d+([-+]\d+)?", table["dice"])
        rows = [
            (r["roll"]["min"], r["roll"]["max"], " ".join(r["text"].split())) for r in table["rows"]
        ]
        assert odds_of(table["dice"], rows) == expected.pop(name)
    assert not expected


def test_its_own_schema_and_validator_accept_the_export(workspace):
    library = node_package("@datasworn/core")
    write_odds(workspace)
    write_nested(workspace)
    write_secrets(workspace)
    workspace.require("madness")
    workspace.table("dice: d6\nrows: {4+: b, 1-3: a}", name="backwards")
    for name in ("d6-rats", "d8-rats", "жах"):
        workspace.table("rows: [<draw madness/temporary>]", name=name)
    text = exported(workspace, "datasworn", "house.json")
    ruleset = json.loads(text)
    assert ruleset["datasworn_version"] == "0.1.0"
    schema = json.loads((library / "json/datasworn.schema.json").read_bytes())
    jsonschema.Draft7Validator(schema).validate(ruleset)
    keys = [key for each in ruleset["oracles"].values() for key in each["contents"]]
    assert all(re.fullmatch("[a-z][a-z_]*", key) for key in keys)  # the schema misses this
    tables = [table for each in ruleset["oracles"].values() for table in each["contents"].values()]
    assert len(ruleset["oracles"]["house"]["contents"]) == len(
        list(workspace.root.glob("content/house/tables/*"))
    )
    command = ["node", "-e", CHECK_RANGES, library / "dist/Validators/OracleRollable.js"]
    assert int(subprocess.check_output(command, input=json.dumps(tables).encode())) == len(tables)
    assert set(re.findall(r"oracle_rollable:[\w/]+", text)) == {each["_id"] for each in tables}
    assert "[Other](datasworn:oracle_rollable:dreadpress_house/house/u)" in text
    ids = re.findall(r'"_id": "(.*)"', text)
    assert len(ids) == len(set(ids))


def test_text_stays_text(workspace):
    write_awkward(workspace)
    texts = [row["text"] for row in oracles(workspace)["t"]["rows"]]
    assert list(map(rendered, texts)) == AWKWARD
    assert "{{" not in "".join(texts)


def test_a_secret_is_in_a_row_that_cannot_be_rolled(workspace):
    write_secrets(workspace)
    rows = oracles(workspace)["s"]["rows"]
    assert [(row["roll"] and row["roll"]["min"], rendered(row["text"])) for row in rows] == [
        (1, "A door"), (None, "Secret: Zebra Behind"), (2, "A pit"), (None, "Secret: Gnu"), (3, "A well"),
    ]  # fmt: skip
    assert all(row.keys() == {"_id", "roll", "text"} for row in rows)


def test_a_row_names_each_oracle_once_and_leaves_too_many_rolls_to_the_gm(workspace):
    write_nested(workspace)
    workspace.table("rows: [<draw u> and <draw u>]", name="twice")
    workspace.table(f"rows: [{'<draw u> ' * 11}]", name="often")
    workspace.table(
        "dice: d20\nrows: {1: {text: <draw own>, again: {times: 2}}, 2-20: x}", name="own"
    )
    made = oracles(workspace)
    assert rolls(made["twice"]) == [(made["u"]["_id"], 2, True)]
    assert rolls(made["often"]) == [(made["u"]["_id"], 11, False)]
    assert rolls(made["own"]) == [(made["own"]["_id"], 3, True)]
    assert "more than ten times" in workspace.build("datasworn").stderr


def test_odds_too_fine_for_javascript_are_rounded_with_a_warning(workspace):
    workspace.table("dice: 30d6 / 2\nrows: {15: a, 16-89: b, 90: c}")
    assert "rounds odds" in workspace.build("datasworn").stderr
    table = oracles(workspace)["t"]
    assert table["dice"] == f"1d{10**15}"
    ranges = [tuple(row["roll"].values()) for row in table["rows"]]
    assert ranges == [(1, 1), (2, 10**15 - 2), (10**15 - 1, 10**15)]
