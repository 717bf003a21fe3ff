import csv
import hashlib
import io
import json
import re
import subprocess
import zipfile
from collections import Counter
from fractions import Fraction
from math import prod

import pytest
import tracery

from dreadpress.outputs import DEFAULT_FORMATS, FORMATS, TYPESET_FORMATS
from helpers.ebooks import unpacked
from helpers.programs import node_package
from helpers.workspaces import NIGHT_FERRY
from outputs.exports.exported import (
    AWKWARD,
    exported,
    write_awkward,
    write_nested,
    write_odds,
    write_secrets,
)

EXPORTS = [each for each in FORMATS if each not in (*DEFAULT_FORMATS, *TYPESET_FORMATS, "js")]


def expansions(rules, symbol, monkeypatch):
    """The chance of each text, from leading the real library through every choice it makes."""
    odds, taken = Counter(), []
    while True:
        sizes = []

        def choose(options, sizes=sizes):
            sizes.append(len(options))
            taken.extend([0] * (len(sizes) - len(taken)))
            return options[taken[len(sizes) - 1]]

        monkeypatch.setattr(tracery.random, "choice", choose)
        text, chance = tracery.Grammar(rules).flatten(f"#{symbol}#"), Fraction(1)
        for size in sizes:
            chance /= size
        odds[text] += chance
        while taken and taken[-1] == sizes[len(taken) - 1] - 1:
            taken.pop()
        if not taken:
            return odds
        taken[-1] += 1


def test_tracery_expands_with_the_right_odds(workspace, monkeypatch):
    expected = write_odds(workspace)
    write_nested(workspace)
    rules = json.loads(exported(workspace, "tracery", "house.json"))
    for name, odds in expected.items():
        assert expansions(rules, f"house/{name}", monkeypatch) == odds
    nested = expansions(rules, "house/t", monkeypatch)
    assert nested["3 rats and y"] == Fraction(1, 16)
    assert nested["1 rats and x 4 rats and y"] == Fraction(1, 128)
    assert max(map(len, rules.values())) < 400


def test_tracery_text_stays_text(workspace, monkeypatch):
    write_awkward(workspace)
    workspace.table("rows: [<draw t>]", name="outer")
    rules = json.loads(exported(workspace, "tracery", "house.json"))
    assert list(expansions(rules, "house/outer", monkeypatch)) == AWKWARD


# Leads the library through every choice. It picks with `floor(rng() * rules.length)`.
EVERY_EXPANSION = """
const tracery = require(process.argv[1]);
const [rules, symbols] = JSON.parse(require("fs").readFileSync(0, "utf8"));
const grammar = tracery.createGrammar(rules);
const select = tracery.RuleSet.prototype.selectRule;
let taken, sizes;
tracery.RuleSet.prototype.selectRule = function (errors) {
  sizes.push(this.defaultRules.length);
  return select.call(this, errors);
};
tracery.setRng(() => ((taken[sizes.length - 1] ??= 0) + 0.5) / sizes.at(-1));
console.log(JSON.stringify(symbols.map((symbol) => {
  const found = [];
  for (taken = []; ; taken[taken.length - 1]++) {
    sizes = [];
    found.push([grammar.flatten(`#${symbol}#`), sizes]);
    while (taken.length && taken.at(-1) === sizes[taken.length - 1] - 1) taken.pop();
    if (!taken.length) return found;
  }
})));
"""


def test_the_npm_tracery_expands_as_the_python_one_does(workspace, monkeypatch):
    library = node_package("tracery-grammar")
    write_odds(workspace)
    write_nested(workspace)
    write_secrets(workspace)
    workspace.table(f"rows: {json.dumps(AWKWARD)}", name="жах")
    workspace.table("rows: [<draw жах>]", name="outer")
    rules = json.loads(exported(workspace, "tracery", "house.json"))
    symbols = [each for each in rules if each != "origin"]
    printed = subprocess.check_output(
        ["node", "-e", EVERY_EXPANSION, library], input=json.dumps([rules, symbols]).encode()
    )
    for symbol, found in zip(symbols, json.loads(printed), strict=True):
        odds = Counter()
        for text, sizes in found:
            odds[text] += Fraction(1, prod(sizes))
        assert odds == expansions(rules, symbol, monkeypatch), symbol
        assert "((" not in "".join(odds)


def test_roll20_keeps_the_odds_and_the_text(workspace):
    expected = write_odds(workspace)
    write_awkward(workspace)
    tables, commands = {}, exported(workspace, "roll20", "house.txt")
    assert not re.search(r"\[|[@?]\{|<script", commands)
    for command, name, *rest in (re.split(r"\s+--", line) for line in commands.splitlines()):
        if command == "!import-table":
            assert rest == ["hide"]
            tables[name] = {}
        else:
            text = (
                rest[0].replace("<%%91%%>", "[").replace("<%%93%%>", "]").replace("<%%-%%>", "--")
            )
            tables[name][text.replace("\u2060", "")] = int(rest[1])
    assert list(tables["house_t"]) == AWKWARD
    for name, odds in expected.items():
        weights = tables[f"house_{name}"]
        assert {text: Fraction(w, sum(weights.values())) for text, w in weights.items()} == odds


def test_roll20_has_its_secrets_in_a_file_of_their_own(workspace):
    write_secrets(workspace)
    commands = exported(workspace, "roll20", "house.txt")
    assert "--house_s --A door --1" in commands and not re.search("Zebra|Gnu", commands)
    assert workspace.built("gm/roll20")["house.secrets.txt"].decode() == (
        "house_s\n- A door Secret: Zebra (roll on house_v)\n- A pit Secret: Gnu\n"
    )
    assert "house.secrets.txt" not in workspace.built("player/roll20")


def test_tracery_has_its_secrets_in_symbols_of_their_own(workspace, monkeypatch):
    write_secrets(workspace)
    rules = json.loads(exported(workspace, "tracery", "house.json"))
    assert list(expansions(rules, "house/s", monkeypatch)) == ["A door", "A pit", "A well"]
    secrets = [list(expansions(rules, f"house/s~secret-{n}", monkeypatch)) for n in (1, 2)]
    assert secrets == [["A door Secret: Zebra Yak"], ["A pit Secret: Gnu"]]


def test_a_spreadsheet_is_given_nothing_to_run(workspace):
    write_awkward(workspace)
    rows = list(csv.DictReader(io.StringIO(exported(workspace, "csv", "house/t.csv"))))
    assert [row["text"].removeprefix("'") for row in rows] == AWKWARD
    assert not any(cell.startswith(("=", "+", "@")) for row in rows for cell in row.values())


def test_what_a_format_cannot_say_is_a_warning_that_strict_stops_at(workspace):
    write_nested(workspace)
    told = workspace.build("roll20").stderr
    assert "content/house/tables/t.yaml:1:1: warning [lost-in-export]: roll20 leaves it" in told
    assert workspace.build("tracery", "csv", more=["--strict"]).stderr == ""
    workspace.build("foundry", more=["--strict"], status=1)
    assert not workspace.built("gm/foundry")


@pytest.mark.parametrize("name", EXPORTS)
def test_gm_material_changes_no_byte_of_a_player_export(workspace, name):
    def players(secret):
        workspace.require("quietus")
        workspace.table(f"audience: players\nrows: [{{text: A door, secret: {secret}}}, B]")
        workspace.table(f"rows: [{secret}]", name="hidden", title=secret)
        workspace.write("scenarios/s.yaml", NIGHT_FERRY)
        workspace.build(name)
        return workspace.built("player")

    first = players("Zebra")
    assert first and first == players("Yak")
    assert any(b"Yak" in data for data in unpacked(workspace.built("gm")).values())
    for path in (each for each in first if each.endswith(".zip")):
        archive = zipfile.ZipFile(io.BytesIO(first[path]))
        assert all(archive.read(each) == first[f"{name}/{each}"] for each in archive.namelist())


def test_the_index_lists_each_pack_with_its_hash_and_each_alias(workspace):
    workspace.table("aliases: [old]\nrows: [a]")
    index = json.loads(exported(workspace, "json", "packs.index.json"))
    [pack] = index["packs"]
    assert pack["sha256"] == hashlib.sha256(workspace.built("gm/json")[pack["path"]]).hexdigest()
    assert index["aliases"] == {"house/old": "house/t"}
    credits = workspace.data()["tables"][0]["credits"]
    assert (credits["authors"], credits["license"]) == (["Me"], "CC-BY-4.0")
