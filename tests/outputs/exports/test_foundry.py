import html
import json
import re
import zipfile
from pathlib import Path

import jsonschema

from helpers.workspaces import NIGHT_FERRY
from outputs.exports.exported import (
    AWKWARD,
    exported,
    odds_of,
    unpack,
    write_awkward,
    write_nested,
    write_odds,
    write_secrets,
)

SCHEMA = json.loads(Path(__file__).with_name("foundry.schema.json").read_bytes())
HANDOUTS = """
handouts:
  - {title: A bill, text: Paid., secret: Forged.}
  - {title: A note, text: Come., secret: A trap.}
"""


def table(workspace, name="t"):
    return json.loads(exported(workspace, "foundry", f"tables/house/{name}.json"))


def plain(markup):
    return html.unescape(re.sub("<[^>]*>", "", markup))


def test_foundrys_own_tool_unpacks_a_module_whose_links_all_resolve(workspace, tmp_path):
    workspace.require("quietus")
    workspace.write("scenarios/ferry.yaml", NIGHT_FERRY)
    write_nested(workspace)
    write_secrets(workspace)
    workspace.build("foundry")
    zipfile.ZipFile(workspace.root / "build/gm/foundry/dreadpress-gm-house.zip").extractall(
        tmp_path
    )
    module = tmp_path / "dreadpress-gm-house"
    manifest = json.loads((module / "module.json").read_bytes())
    assert manifest["id"] == module.name
    known, text = set(), ""
    for pack in manifest["packs"]:
        assert pack["ownership"]["PLAYER"] == "NONE"
        for path in unpack(module, pack["name"], tmp_path):
            jsonschema.validate(document := json.loads(path.read_bytes()), SCHEMA)
            assert document["ownership"] == {"default": 0}
            uuid = f"Compendium.{module.name}.{pack['name']}.{pack['type']}.{document['_id']}"
            known |= {
                uuid,
                *(f"{uuid}.JournalEntryPage.{p['_id']}" for p in document.get("pages", [])),
            }
            text += json.dumps(document)
    links = set(re.findall(r"Compendium\.[\w.-]+", text))
    assert len(links) > 1 and links <= known
    assert "The Night Ferry" in text and "Tense roll" in text


def test_every_row_keeps_its_odds(workspace):
    expected = write_odds(workspace)
    workspace.build("foundry")
    for name, odds in expected.items():
        made = json.loads(workspace.built("gm/foundry")[f"tables/house/{name}.json"])
        rows = [(*each["range"], plain(each["description"])) for each in made["results"]]
        assert odds_of(made["formula"], rows) == odds, name


def test_weights_count_the_outcomes_in_a_range(workspace):
    write_odds(workspace)
    assert [each["weight"] for each in table(workspace, "plain")["results"]] == [5, 1]
    assert [each["weight"] for each in table(workspace, "digits")["results"]] == [12, 24]


def test_text_stays_text(workspace):
    write_awkward(workspace)
    descriptions = [each["description"] for each in table(workspace)["results"]]
    assert list(map(plain, descriptions)) == AWKWARD
    assert not re.search(r"<script|\[\[|@UUID\[", "".join(descriptions))


def test_a_draw_is_a_second_result_that_names_the_other_table(workspace):
    write_nested(workspace)
    words, draw, _ = table(workspace)["results"]
    assert words["description"] == f"<p>[[1d4]] rats and @UUID[{draw['documentUuid']}]{{Other}}</p>"
    assert draw["range"] == words["range"]
    assert draw["documentUuid"].endswith(table(workspace, "u")["_id"])


def test_a_secret_and_its_draw_stay_out_of_the_chat(workspace):
    write_nested(workspace)
    workspace.table("rows: [{text: A door., secret: It hides <draw u>.}, A well.]")
    posted = [re.sub(r"\[.*\]", "", each["description"]) for each in table(workspace)["results"]]
    assert posted == [f"<p>A {each}.</p><p>@UUID{{GM notes}}</p>" for each in ("door", "well")]


def test_what_a_draw_leaves_out_is_on_the_page_that_it_links_to(workspace, tmp_path):
    workspace.table("description: Yak\nrows: [{text: A door, secret: Zebra}]")
    made = table(workspace)
    module = workspace.root / "build/gm/foundry/dreadpress-gm-house"
    journals = [json.loads(path.read_bytes()) for path in unpack(module, "journals", tmp_path)]
    pages = {page["_id"]: page["text"]["content"] for each in journals for page in each["pages"]}
    for document, words in ((made, ["Yak"]), (made["results"][0], ["Zebra"])):
        page = pages[re.search(r"JournalEntryPage\.(\w+)", document["description"])[1]]
        assert all(each in page and each not in document["description"] for each in words)
        assert document["_stats"] == {"coreVersion": "13.341"}


def test_each_secret_on_a_page_has_an_id_of_its_own(workspace, tmp_path):
    workspace.require("quietus")
    write_secrets(workspace)
    workspace.write("scenarios/ferry.yaml", NIGHT_FERRY + HANDOUTS)
    workspace.build("foundry")
    module = workspace.root / "build/gm/foundry/dreadpress-gm-house"
    text = "".join(path.read_text() for path in unpack(module, "journals", tmp_path))
    ids = re.findall(r'<section class="secret" id="secret-(\w{16})">', text.replace("\\", ""))
    assert len(set(ids)) == text.count("<section") == 4


def test_the_description_of_a_players_table_is_posted(workspace):
    workspace.table("audience: players\ndescription: By Ann\nrows: [A door]")
    assert table(workspace)["description"] == "<p>By Ann</p>"


def test_ids_outlast_a_correction(workspace):
    workspace.table("rows: [A dor, A well]")
    before = table(workspace)
    workspace.table("rows: [A door, A well]", title="Other things")
    after = table(workspace)
    assert before != after
    assert re.findall(r"'_id': '\w+'", str(before)) == re.findall(r"'_id': '\w+'", str(after))


def nesting(workspace):
    """How many draws deep a roll on each table can go. Foundry throws past five."""
    files = workspace.built("gm/foundry/tables/house")
    made = {each["_id"]: each for each in map(json.loads, files.values())}

    def depth(each):
        drawn = (r["documentUuid"][-16:] for r in each["results"] if r["type"] == "document")
        return max((1 + depth(made[inner]) for inner in drawn), default=0)

    return {each["name"]: depth(each) for each in made.values()}


def test_five_nested_draws_are_rolled_and_a_sixth_is_a_link(workspace):
    workspace.table("rows: [End]", name="t0", title="0")
    for n in range(1, 7):
        workspace.table(f"rows: [<draw t{n - 1}>]", name=f"t{n}", title=str(n))
    told = workspace.build("foundry").stderr
    assert nesting(workspace) == {"0": 0, "1": 1, "2": 2, "3": 3, "4": 4, "5": 5, "6": 0}
    assert "t6.yaml" in told and "past five" in told
    assert "@UUID[" in table(workspace, "t6")["results"][0]["description"]


def test_a_draw_that_can_lead_back_is_a_link(workspace):
    workspace.table("rows: [<draw a>, <draw b>, <draw c>, x]", name="a", title="A")
    workspace.table("rows: [<draw a>, x]", name="b", title="B")
    workspace.table("rows: [x]", name="c", title="C")
    workspace.table("rows: [<draw a>]", name="d", title="D")
    assert "past five" in workspace.build("foundry").stderr
    assert nesting(workspace) == {"A": 1, "B": 0, "C": 0, "D": 2}


def test_no_build_that_the_module_allows_is_older_than_its_documents(workspace):
    write_secrets(workspace)
    manifest = json.loads(exported(workspace, "foundry", "dreadpress-gm-house/module.json"))
    stamps = re.findall(
        rb'"coreVersion": "([^"]*)"', b"".join(workspace.built("gm/foundry").values())
    )
    assert (
        {each.decode() for each in stamps} == {manifest["compatibility"]["minimum"]} == {"13.341"}
    )
