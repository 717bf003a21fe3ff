import pytest
from spellchecker import SpellChecker

from dreadpress.language.usage import is_ordinary
from helpers.workspaces import NIGHT_FERRY


def say(workspace, sentence, game):
    workspace.require(game)
    workspace.table(f"rows:\n  - {sentence}")


@pytest.mark.parametrize(
    ("game", "sentence", "code"),
    [
        ("madness", "If your Stain reaches 12, sit down.", "term-near-miss"),
        ("madness", "Gain 1 stain.", "term-near-miss"),
        ("madness", "Take <d6> Stain.", "term-near-miss"),
        ("madness", "You are stupified.", "term-near-miss"),
        ("madness", "On a complete success, nothing.", "discouraged-term"),
        ("midsummer", "Mark 1 Ruin.", "foreign-term"),
        ("midsummer", "Make a Ruin roll.", "foreign-term"),
        ("midsummer", "Offer a Devil's Bargain.", "discouraged-term"),
        ("midsummer", "Her Atunement shows.", "term-near-miss"),
        ("orrorsh", "It wears away his Perseverance.", "discouraged-term"),
    ],
)
def test_slips_are_caught(workspace, game, sentence, code):
    say(workspace, sentence, game)
    assert workspace.only(code)["severity"] == "warning"


@pytest.mark.parametrize(
    ("game", "sentence"),
    [
        (
            "madness",
            "A stain on the carpet. Stains everywhere. Stain upon stain, and 2 stains more.",
        ),
        ("madness", "The Night Train leaves Spain. Strains of music. Brown bread, and Blond Tom."),
        ("midsummer", "They reach the ruin. Ruin follows ruin, and the Ruin of Ash stands empty."),
        ("midsummer", "An act of atonement."),
        ("orrorsh", "Her perseverance paid off. Perseverance is a virtue."),
        ("quietus", "The Dream comes again. Dream on. They went Home, under great stress."),
        ("forensic-fable", "Still, the Skull Room is locked. Luck had nothing to do with it."),
    ],
)
def test_ordinary_english_is_left_alone(workspace, game, sentence):
    say(workspace, sentence, game)
    assert workspace.diagnostics() == []


def ferry(workspace, more):
    workspace.require("quietus")
    workspace.write("scenarios/s.yaml", NIGHT_FERRY + more)


@pytest.mark.parametrize(
    "text", ["Miral waits.", "It looks at Inez and waits.", "It takes Miral’s coat."]
)
def test_a_near_miss_of_a_declared_name(workspace, text):
    ferry(workspace, f"last_shot: {text}\n")
    workspace.only("name-near-miss")


def test_words_that_only_resemble_a_name(workspace):
    ferry(workspace, "last_shot: Mired in silt, the Vargas wait. Inks run.\nnames: [Dorcas Inez]\n")
    assert workspace.diagnostics() == []


ALLOW = "# dreadpress: allow name-near-miss because Miral is her cousin"


@pytest.mark.parametrize(
    "text",
    [
        f"{ALLOW}\nlast_shot: >-\n  Far off,\n  Miral waits.\n",
        f"last_shot: Miral waits.  {ALLOW}\n",
        f"last_shot: >-  {ALLOW}\n  Miral waits.\n",
        f"{ALLOW}\nsigns:\n- A bell.\n- Miral waits.\n",
    ],
)
def test_a_warning_can_be_silenced_in_place(workspace, text):
    ferry(workspace, text)
    assert workspace.diagnostics() == []


def test_a_silence_covers_only_its_own_entry(workspace):
    ferry(workspace, f"signs:\n  {ALLOW}\n  - A bell.\n  - Miral waits.\n")
    assert workspace.codes() == ["unused-silence", "name-near-miss"]


def test_an_error_cannot_be_silenced(workspace):
    workspace.table("dice: d2\n# dreadpress: allow gap because I say so\nrows: {1: a}")
    assert workspace.codes() == ["unused-silence", "gap"]


def test_warnings_go_by_their_shared_names_and_roll_up(workspace):
    ferry(workspace, "last_shot: <draw t>\n")
    workspace.table("rows: [{text: <draw u>, warnings: [Arachnophobia]}]")
    workspace.table("rows: [{text: a, warnings: [body-horror]}]", name="u")
    workspace.build("json")
    assert workspace.data("player")["scenarios"][0]["warnings"] == [
        "drowning",
        "grief",
        "body horror",
        "spiders",
    ]


def test_a_pack_can_extend_the_vocabulary(workspace):
    workspace.table("rows: [{text: a, warnings: [beacons]}]")
    workspace.only("unknown-warning")
    pack = workspace.root / "content/house/pack.yaml"
    pack.write_text(pack.read_text() + "content_warnings: {lighthouses: [beacons]}\n")
    assert workspace.rows()[0]["warnings"] == ["lighthouses"]
    assert workspace.json("list", "--warnings")["warnings"]["lighthouses"] == ["beacons"]


def test_a_word_is_ordinary_if_the_spell_checker_knows_it():
    checker = SpellChecker(language="en")
    words = [*sorted(checker.word_frequency.keys())[::4001], "Abbé", "stupified", "ttle", "hous"]
    assert [is_ordinary(each) for each in words] == [each in checker for each in words]
    assert is_ordinary("Abbé") and not is_ordinary("stupified")
