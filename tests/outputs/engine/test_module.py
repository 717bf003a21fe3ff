"""`--format js`, as another front end uses it."""

import json
import subprocess

import pytest

from dreadpress import limits
from dreadpress.outputs.site.scripts import ENGINE, SCREEN, SCRIPTS, joined_scripts
from helpers.engines import with_module
from helpers.manuals import blocks
from helpers.programs import node_package, program
from helpers.workspaces import ROOT, new_workspace
from samples.hunts import GAME, SCENARIO, write_hunt

HUNT = 'const game = engine.game("house/hunt");'


@pytest.fixture(scope="module")
def hunt(tmp_path_factory):
    workspace = write_hunt(new_workspace(tmp_path_factory.mktemp("hunt")))
    workspace.table(
        "aliases: [old]\ndice: d66\nrows: {11-36: {text: low, secret: Hush.}, 41-66: high}"
    )
    workspace.build("json", "js", "html")
    return workspace


@pytest.fixture
def run(hunt):
    return lambda body, edition="gm": with_module(hunt.root / "build" / edition, body)


def test_it_is_the_sites_own_code_and_has_no_dom(hunt):
    built, engine = hunt.built("gm"), joined_scripts(ENGINE).encode()
    assert engine in built["js/dreadpress.mjs"]
    assert engine in built["html/assets/screen.js"]
    assert not any(word in built["js/dreadpress.mjs"] for word in (b"document.", b"localStorage"))
    assert hunt.built("gm/js") == hunt.built("player/js")


def test_a_roll_says_what_the_command_says(hunt, run):
    cases = [
        ("strike", [6, 1, 5], {"guard": 9, "luck": 1, "dawn": 2}, []),
        ("strike", [1, 1, 1, 2], {"guard": 12, "luck": 1, "other.nerve": 3}, ["shove"]),
        ("house/strike", [2, 1, 1, 1], {"guard": 9, "luck": 1, "reckless": "yes"}, ["flinch"]),
        ("pray", [2, 1], {"loss": "1W4 + 1"}, []),
        ("old", [35], {}, []),
        ("2d6+1", [3, 4], {}, []),
    ]
    got = run(
        f"return {json.dumps(cases)}.map(([id, dice, set, choose]) => engine.roll(id, {{dice, set, choose}}))"
    )
    for (name, dice, settings, choices), result in zip(cases, got, strict=True):
        options = [f"--set={k}={v}" for k, v in settings.items()] + [
            f"--choose={c}" for c in choices
        ]
        wanted = hunt.rolled(name, f"--dice={','.join(map(str, dice))}", *options)
        assert (result["outcome"], result["secrets"]) == (wanted["outcome"], wanted["secrets"])
        assert result["text"] == wanted["text"]


def test_an_open_choice_has_its_costs_and_a_refusal_its_reason(run):
    result, *refusals = run("""
        const strike = (options) => refusal(() => engine.roll("strike", options));
        return [
          engine.roll("strike", { dice: [1, 1, 1], set: { guard: 9, luck: 1, bite: "hard" } }),
          strike({}),
          strike({ set: { luck: 1, nerve: 2, reckless: true } }),
          strike({ set: { luck: 1 }, dice: [7] }),
          strike({ set: { luck: 1 }, dice: [6, 6, 6, 6] }),
          strike({ set: { luck: 10 } }),
          strike({ set: { luck: 1, aim: 1.5 } }),
          strike({ set: { luck: 1, wit: 1 } }),
          refusal(() => engine.roll("pray", { set: { loss: "lots" } })),
          refusal(() => engine.roll("nothing")),
          refusal(() => load([{}])),
        ];""")
    assert result["outcome"] == "miss"
    assert [each["cost"] for each in result["question"]["options"]] == [
        ["Nerve 5 → 3"],
        ["The other character’s Nerve 5 → 4", "Roll on Changes"],
    ]
    assert refusals == [
        "Strike: only if Luck is over 0.",
        "You are reckless: only if Nerve is over 2.",
        "3d6 cannot show 7. Each die shows 1 to 6.",
        "That is one face too many.",
        "Luck cannot be 10.",
        "“Aim” takes 0 to 3.",
        "There is no value for wit here.",
        "“Loss” takes dice or a number, such as 2d6+1.",
        "There is no one thing called “nothing” here.",
        "This is not a Dreadpress data pack of format 1.",
    ]


def test_each_load_has_a_library_of_its_own(run):
    assert run(
        'load([]); return [engine.roll("t").dice.length, refusal(() => load([]).roll("t"))]'
    ) == [
        2,
        "There is no one thing called “t” here.",
    ]


def test_stat_blocks_fill_tracks_and_inputs(run):
    assert run(
        HUNT
        + """
        const hit = game.roll("strike", { dice: [6, 1, 4] });
        const miss = game.roll("strike", { dice: [1, 1, 1], who: "Bo", choose: "flinch" });
        game.add("The beast");
        return [hit.text, miss.text, game.value("house/luck", "Bo"), game.foes.map((foe) => [foe.name, game.value("stat blood", foe.key)])];
    """
    ) == [
        "Hit (2). It bleeds.\nIts blood 6 → 3\nDawn 0 → 1",
        "Miss (-7)\nFlinch. You give ground.\nNerve 7 → 5",
        "7",
        [["The beast", "3"], ["The beast 2", "6"]],
    ]


def test_a_roll_waits_for_each_answer_through_a_save_and_undo_takes_one_back(run):
    asked, left, refused, text, tails, undone = run(
        HUNT
        + """
        const asked = [game.roll("strike", { byHand: true, other: "Cy", set: { reckless: true } }), game.answer(1), game.answer("111")];
        const refused = refusal(() => game.roll("rest"));
        const later = engine.game("house/hunt", game.save());
        later.answer("shove");
        const { text } = later.answer(2);
        const tails = later.characters.map((each) => each.afflictions.map(({ name }) => name));
        later.undo();
        later.undo();
        const undone = [later.waiting.result.question.type, later.log.length];
        later.cancel();
        return [asked.map((each) => each.question.text), later.value("house/nerve"), refused, text, tails, undone];
    """
    )
    assert asked == ["Throw d2 for Nerve:", "Throw 3d6 for Steel:", "Choose one:"]
    assert (left, refused) == ("3", "Finish “Strike” first, or cancel it.")
    assert "Cy’s Nerve 5 → 4\nTail" in text
    assert (tails, undone) == ([[], [], ["Tail"]], ["choice", 0])


def test_faces_that_are_typed_wrongly_are_refused_and_the_roll_still_waits(run):
    assert run(
        HUNT
        + """
        game.roll("strike", { byHand: true });
        return [...["1 1 1 1", "1 7", "one"].map((typed) => refusal(() => game.answer(typed))), game.waiting.result.dice];
    """
    ) == [
        "That is one face too many.",
        "3d6 cannot show 7. Each die shows 1 to 6.",
        "“one” is not a number.",
        [],
    ]


def test_a_picked_outcome_asks_for_the_result_only_if_it_needs_it(run):
    assert run(
        HUNT
        + """
        const asked = game.roll("strike", { outcome: "hit" }).question.text;
        return [asked, refusal(() => game.answer(-2)), game.answer(1).text, game.roll("strike", { outcome: "miss" }).question.type];
    """
    ) == [
        "What did “Result” come to?",
        "A result of -2 is not “Hit”.",
        "Hit (1). It bleeds.\nIts blood 6 → 4\nDawn 0 → 1",
        "choice",
    ]


def test_only_what_changed_is_told_and_endings_are_told_once(run):
    assert run(
        HUNT
        + """
        const told = ["rest", "pray", "rest"].map((id) => game.roll(id).text);
        told.push(game.roll("pray", { set: { loss: 3 } }).text.split("\\n").at(-1), refusal(() => game.roll("rest", { who: "Ada" })));
        game.set("house/dawn", 9);
        told.push(game.log.at(-1).steps.map((step) => step.text), refusal(() => game.roll("rest")));
        game.undo();
        return [...told, game.roll("rest").text, game.log.at(-1).title];
    """
    ) == [
        "",
        "Cold: gained, for 1 hour",
        "Cold: lost",
        "Ada: Fled.",
        "Ada is out of play: Fled.",
        ["Dawn 0 → 3", "The end: Saved. The sun is up."],
        "The game has ended: Saved. To play on, undo or change a track.",
        "",
        "Bo: Rest",
    ]


def test_a_damaged_or_foreign_file_is_refused(run):
    refusals = run(
        HUNT
        + f"""
        game.roll("strike", {{ dice: [1, 1, 1] }});
        const good = game.save();
        const changed = (change) => {{ const saved = JSON.parse(good); change(saved); return JSON.stringify(saved); }};
        return [
          good.slice(0, -9), "null", "[]", JSON.stringify(packs[0]),
          changed((s) => (s.state.values["house/dawn"] = "1/0")),
          changed((s) => (s.state.characters[1].key = "1")),
          changed((s) => (s.state.log = [{{ title: 3 }}])),
          changed((s) => delete s.state.decks),
          changed((s) => (s.of = "house/other")),
          changed((s) => (s.edition = "player")),
          changed((s) => (s.format = 2)),
          good.padEnd({limits.SAVED_GAME_BYTES} + 1),
          good.padEnd({limits.SAVED_GAME_BYTES}),
        ].map((text) => refusal(() => engine.game("house/hunt", text)) ?? "");"""
    )
    words = [*["damaged"] * 8, "not a game of The Hunt", "other edition", "newer", "at most 2 MB"]
    assert all(word in said for word, said in zip(words, refusals, strict=False))
    assert refusals[-1] == ""


def test_any_value_in_a_saved_game_opens_or_is_refused_within_the_cap(run, monkeypatch):
    monkeypatch.setenv("NODE_OPTIONS", "--max-old-space-size=200")
    faults = run(
        HUNT
        + """
        game.roll("rest");
        game.roll("strike", { dice: [1, 1, 1] });
        const good = game.save(1);
        const paths = (value) => Object.entries(typeof value === "object" && value ? value : {})
          .flatMap(([key, each]) => [[key], ...paths(each).map((path) => [key, ...path])]);
        const texts = paths(JSON.parse(good)).flatMap((path) =>
          [null, 2 ** 53 - 1, "__proto__", {}].map((odd) => {
            const saved = JSON.parse(good);
            path.slice(0, -1).reduce((part, key) => part[key], saved)[path.at(-1)] = odd;
            return JSON.stringify(saved);
          }));
        const [deep, long] = ["[".repeat(900000) + "]".repeat(900000), `[${"1,".repeat(900000)}1]`];
        texts.push(deep, ...[deep, long].map((each) => good.replace('"set":{', `"set":{"guard":${each},`)));
        texts.push(good.replace('"turn":', `"unknown":${deep},"turn":`), good.replace(/"dice":\\[.*?]/, `"dice":${long}`));
        return texts.flatMap((text) => {
          try {
            const opened = engine.game("house/hunt", text);
            opened.save(9);
            opened.undo();
            opened.roll("rest");
          } catch (error) {  // a refusal is a plain Error
            if (error instanceof TypeError || error instanceof RangeError) return [`${error.stack} ${text.slice(0, 99)}`];
          }
          return [];
        });"""
    )
    assert faults == []


def test_a_long_game_can_always_be_opened_again(run):
    length, count = run(
        HUNT
        + """
        game.person("Ada").name = "A".repeat(9000);
        for (let turn = 0; turn < 250; turn++) game.roll("rest");
        return [game.save(50).length, engine.game("house/hunt", game.save(50)).log.length];"""
    )
    assert length < limits.SAVED_GAME_BYTES / 2
    assert 10 < count < 250


@pytest.mark.parametrize("edition", ["gm", "player"])
def test_a_game_outlives_a_rebuild(run, workspace, edition):
    marks = (
        'game.mark("Fur"); game.mark("Tracks"); game.mark("The fire", 2);'
        if edition == "gm"
        else ""
    )
    saved = run(
        HUNT
        + marks
        + """game.set("house/nerve", 2, "Bo"); game.set("house/nerve", 8, "Ada");
        game.roll("strike", { byHand: true, who: "Bo", dice: [6] });
        return game.save();""",
        edition,
    )
    text = SCENARIO.replace(
        "characters:\n", "aliases: [hunt]\ncharacters:\n  - {name: Di, audience: players}\n"
    )
    text = text.replace("clues:\n", "clues:\n  - {name: Blood, found_in: The yard}\n")
    text = text.replace("name: Fur", "name: Hair").replace(
        "name: Tracks", "name: Tracks, id: prints"
    )
    text = text.replace(
        "  - {name: Ada, audience: players, stats: {Nerve: 3, Aim: 1}, secret: She is the vicar’s child.}\n",
        "",
    )
    write_hunt(workspace).write("scenarios/chase.yaml", text)
    (workspace.root / "content/house/scenarios/hunt.yaml").unlink()
    workspace.write("game.yaml", GAME.replace("3d6 keep highest 2", "3d4"))
    workspace.build("json", "js")
    people, marked, waiting = with_module(
        workspace.root / "build" / edition,
        f"""const game = engine.game("house/chase", {json.dumps(saved)});
        return [game.characters.map((each) => [each.name, game.value("house/nerve", each.key)]), game.state.marks, game.waiting];""",
    )
    assert people == [["Ada", "8"], ["Bo", "2"], ["Cy", "5"]]
    assert waiting is None  # its 6 is on no die now
    assert [(each["key"], each["name"], each["count"]) for each in marked] == (
        [
            ("clues.fur", "Hair", 1),
            ("clues.prints", "Tracks", 1),
            ("clocks.the-fire", "The fire", 2),
        ]
        if marks
        else []
    )


def test_matching_needs_a_value_for_each_word(workspace):
    write_hunt(workspace).edit("game.yaml", "matching: [1, d6]", "matching: [1]")
    [found] = [each for each in workspace.diagnostics() if each["severity"] == "error"]
    assert (found["code"], found["line"]) == ("wrong-value", 15)


def test_the_types_fit_real_data_and_catch_a_mistake(hunt):
    folder = hunt.root / "build/gm/js"
    pack = (hunt.root / "build/gm/json/house.json").read_text(encoding="utf-8")
    (folder / "use.mts").write_text(
        f"""import {{ load, type DataPack, type Result }} from "./dreadpress.mjs";
        const pack: DataPack = {pack};
        const result: Result = load([pack]).game("house/hunt").roll("strike", {{ who: "Bo", dice: [1] }});
        const outcome: string | null = result.outcome;
        const sum = pack.tables[0].dice_tree;
        const sides = sum.type === "dice" ? sum.sides : undefined;
        // @ts-expect-error
        pack.tables[0].rows[0].min = "1";
        // @ts-expect-error
        load([pack]).roll("t", {{ dice: "six" }});
        """,
        encoding="utf-8",
    )
    options = [
        "--strict",
        "--noEmit",
        "--module",
        "nodenext",
        "--lib",
        "es2022",
        "--typeRoots",
        ".",
    ]
    command = [program("node"), node_package("typescript") / "bin/tsc", *options, "use.mts"]
    done = subprocess.run(command, cwd=folder, capture_output=True, text=True)
    (folder / "use.mts").unlink()
    assert (done.returncode, done.stdout) == (0, "")


def test_the_manuals_bot_plays_a_game(hunt, tmp_path):
    [source] = [text for _, text in blocks(ROOT / "docs/data.md") if "function reply" in text]
    (bot := tmp_path / "bot.mjs").write_text(source, encoding="utf-8")

    def said(*lines):
        command = [program("node"), bot, hunt.root / "build/gm", "house/hunt", tmp_path / "g.json"]
        return subprocess.check_output(command, input="\n".join(lines), encoding="utf-8")

    first = said("Bo: strike guard=12 1 2 1", "Bo: rest")
    assert "flinch: Nerve 7 → 5" in first
    assert "Finish “Strike” first" in first
    assert "Nerve 7 → 5" in said("Bo: flinch")  # after it has been stopped and started


def test_every_script_is_a_part_of_something():
    folders = ("engine", "state", "screen")
    files = {f"{each}/{path.stem}" for each in folders for path in (SCRIPTS / each).glob("*.js")}
    assert files == {*ENGINE, *SCREEN}
