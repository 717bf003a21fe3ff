"""Past each limit there is a refusal that names it. Slow limits are lowered for the test."""

import json
from io import BytesIO

import docx
import pytest
from PIL import Image

from dreadpress import limits
from dreadpress.diagnostics.phrases import nearest
from helpers.importing import saved
from helpers.workspaces import NIGHT_FERRY, PACK

SVG = '<svg xmlns="http://www.w3.org/2000/svg">{}</svg>'
SCENARIO = {"pack.yaml": PACK + "requires: [quietus]", "scenarios/s.yaml": NIGHT_FERRY}
WORD = saved(docx.Document())
SKY = "# Sky\n|roll|A|\n|-|-|\n|{0}|b|\n\n"


def repeated(count, pattern):
    return "".join(pattern.format(n, n + 1) for n in range(count))


def table(text):
    return {"tables/t.yaml": f"title: T\n{text}"}, ["check"]


def themed(key, name, content):
    return {"pack.yaml": PACK + f"theme: {{{key}: {name}}}", name: content}, ["check"]


def tables(count, row):
    files = {
        f"tables/t{n}.yaml": f"title: T\nrows: [{row.format((n + 1) % count)}]"
        for n in range(count)
    }
    return files, ["check"]  # fmt: skip


def chain(count, row):
    files, command = tables(count, row)
    return files | {f"tables/t{count - 1}.yaml": "title: T\nrows: [end]"}, command


def game(text):
    return {"game.yaml": text}, ["check"]


def playstyle(track, effect):
    return game(
        f"tracks: {{a: {track}}}\nendings: {{lost: a >= 30}}\n"
        f"rolls: {{dare: {{after: {effect}}}}}\nplaystyles: {{usual: {{moves: [dare]}}}}"
    )


def picture(name, content):
    text = f"{NIGHT_FERRY}cover: {{image: {name}, alt: A}}"
    return SCENARIO | {"scenarios/s.yaml": text, name: content}, ["lint"]


def png(side):
    Image.new("1", (side, side)).save(saved := BytesIO(), "PNG")
    return saved.getvalue()


def manuscript(name, content, beside=None):
    return {name: content, **(beside or {})}, ["import", name, "--as=scenario", "--into=moor"]


def source(name, text):
    return {name: text}, ["import", name, "--into", "moor"]


def command(*words):
    return {}, words


ALIASES = "a0: &a0 [x]\n" + repeated(9, "a{1}: &a{1} [" + "*a{0}, " * 9 + "]\n")
USES = '<g id="a0"/>' + repeated(9, '<g id="a{1}">' + '<use href="#a{0}"/>' * 9 + "</g>")
MASKS = repeated(9, '<mask id="a{1}">' + '<g mask="url(#a{0})"/>' * 9 + "</mask>")
PLOT = "scenes:\n" + repeated(4, "  - {{name: S{0}, description: A}}\n")

# The limit, what it is lowered to if at all, the files and the command.
CASES = [
    ("FILE_BYTES", None, *table("#" * limits.FILE_BYTES)),
    ("NESTING", None, *table("rows: " + "[" * 50)),
    ("NESTING", None, *table("rows: ['" + "> " * 50 + "a\n\n b']")),
    ("NESTING", None, *command("roll", "d6" + "+1" * 50)),
    ("NESTING", None, {"tables/" + "a/" * 50 + "t.yaml": ""}, ["lint"]),
    ("NESTING", None, *source("a.yml", "[" * 50)),
    ("NESTING", None, *source("a.md", "|d2|A|\n|-|-|\n|1-2|" + "<ul><li>a" * 50)),
    ("ALIAS_GROWTH", None, *table(ALIASES)),
    ("ALIAS_GROWTH", None, *source("a.yml", "- !!str a\n" * 210 + "---\ntype: oracle_a\n" + ALIASES)),
    ("ALIAS_GROWTH", None, *source("a.yml", "&a [*a]")),
    ("ALIAS_GROWTH", None, *source("a.md", SKY.format("[^a]" * 1001) + "[^a]: " + "a" * 1000)),
    ("ALIAS_GROWTH", None, *picture("a.svg", f'<!DOCTYPE svg [<!ENTITY a "{"a" * 1000}">]>' + SVG.format("&a;" * 1001))),
    ("TEXT_LENGTH", 99, *table(f"rows: [{'a' * 100}]")),
    ("LABEL_LENGTH", None, {"pack.yaml": PACK + f"labels: {{page.notes: {'a' * 501}}}"}, ["check"]),
    ("CASES", 1, *game("rolls: {dare: {ask: {a: 0-3}, result: d6, odds: {a: [0, 1]}}}")),
    ("ROWS", 3, *table("rows: [a, b, c, d]")),
    ("ROWS", 3, *source("a.md", repeated(4, SKY.format("{1}")))),
    ("ID_BYTES", None, {"glossary.yaml": f"terms: {{{'ж' * 121}: a}}"}, ["lint"]),
    ("ERRORS", None, *table("rows:\n" + repeated(300, "  - <draw t{0}>\n"))),
    ("IMPORTED_TABLES", 3, *source("a.md", SKY.format("1-2") * 4)),
    ("IMPORTED_TABLES", 3, *source("a.json", json.dumps([{}] * 4))),
    ("IMPORTED_CELLS", 999, *source("a.md", "<table>" + "<td colspan=100>a" * 10)),
    ("IMPORTED_TEXT", 999, *source("a.txt", "d6\n1, 3, 5 " + "a" * 400)),
    ("IMPORTED_PICTURES", 2, *manuscript("a.md", "![](9.png) ![](8.png) ![](7.png)", {f"{n}.png": png(n) for n in (7, 8, 9)})),
    ("WORD_BYTES", 999, *manuscript("a.docx", WORD)),
    ("WORD_UNPACKED_BYTES", 999, *manuscript("a.docx", WORD)),
    ("WORD_XML_BYTES", 999, *manuscript("a.docx", WORD)),
    ("EXPRESSION_LENGTH", None, *command("roll", "d6" + " " * 500)),
    ("NUMBER", None, *command("roll", "d6 + 1000000 * 1000001")),
    ("DICE", None, *command("roll", "101d6")),
    ("SIDES", None, *table("rows: [a, {text: b, weight: 100000}]")),
    ("STEPS", 3, *command("roll", "d6 + 1 + 1 + 1 + 1")),
    ("COUNT", None, *table("rows: [<draw 101 t>, a]")),
    ("DECK", None, *table("deck: true\nrows: [a, {text: b, weight: 500}]")),
    ("DRAW_DEPTH", None, *chain(63, "<draw t{}>")),
    ("DRAWS", 40, chain(2, "<draw t{0}>" * 41)[0], ["check"]),
    ("REROLLS", 7, table("rows: [{again: {ignoring: 1-99999}, weight: 99999}, a]")[0], ["roll", "t", "--seed", "1"]),
    ("POOL_SPREAD", None, *command("odds", "100d21")),
    ("KEPT_POOL_SPREAD", None, *command("odds", "31d20kh2")),
    ("EXPLOSION", None, *table("dice: d6!\nrows: {1-1999: a, 2000+: b}")),
    ("BRANCHES", None, *command("odds", "d999 * d999")),
    ("LOOP_SIZE", 3, *tables(4, "<draw t{}>, end")),
    ("STATES", 9, *playstyle("{max: 30}", "a += d2")),
    ("LOOP_STATES", 9, *playstyle("{max: 30}", "a += 2 * d2 - 3")),
    ("DRIFT", None, *playstyle("{min: none}", "a += 2 * d2 - 3")),
    ("TIMES", None, *command("roll", "d6", "--times", "100001")),
    ("PLOT_POINTS", 3, SCENARIO | {"scenarios/s.yaml": NIGHT_FERRY + PLOT}, ["check"]),
    ("IMAGE_BYTES", 9, *picture("a.png", png(9))),
    ("IMAGE_PIXELS", None, *picture("a.png", png(6400))),
    ("FONT_BYTES", 9, *themed("text", "a.ttf", bytes(10))),
    ("STYLESHEET_BYTES", None, *themed("stylesheet", "a.css", b" " * 100_001)),
    ("STYLE_NESTING", None, *themed("stylesheet", "a.css", "p { top: " + "calc(" * 9)),
    ("STYLE_NUMBER", None, *themed("stylesheet", "a.css", "p { top: 10001px }")),
    ("SVG_PARTS", None, *picture("a.svg", SVG.format(USES))),
    ("SVG_PARTS", None, *picture("a.svg", SVG.format(MASKS))),
    ("SVG_NESTING", None, *picture("a.svg", SVG.format("<g>" * 3000 + "</g>" * 3000))),
    ("SVG_NESTING", None, *picture("a.svg", SVG.format('<g id="a"><use href="#a"/></g>'))),
    ("SVG_STYLE_BYTES", 9, *picture("a.svg", SVG.format("<style>*{fill:black}</style><g/>"))),
]  # fmt: skip


@pytest.mark.parametrize(("name", "lowered", "files", "words"), CASES, ids=[c[0] for c in CASES])
def test_the_refusal_names_the_limit(workspace, monkeypatch, name, lowered, files, words):
    if lowered:
        monkeypatch.setattr(limits, name, lowered)
    for file, content in files.items():
        workspace.write(file, content)
    monkeypatch.chdir(workspace.root / "content/house")
    result = workspace.run(*words, status=None)
    assert result.exit_code in (1, 2)
    if name == "TIMES":
        assert f"<={limits.TIMES}" in result.output
    else:
        # `check` holds the average number of draws to a quarter of the limit.
        stated = getattr(limits, name) // (4 if name == "DRAWS" else 1)
        assert f" {stated:,}" in result.output.replace("(", " ") and "limit" in result.output


def test_every_limit_has_a_case():
    # Past these no command refuses. The tests of odds, costs, the proof and the site hold to them.
    elsewhere = {"DIAGRAM_STEPS", "PAYMENTS", "SMALLEST_TYPE", "SAVED_GAME_BYTES"}
    assert {case[0] for case in CASES} | elsewhere == {
        name for name in vars(limits) if name.isupper()
    }


def test_a_slip_is_matched_among_many_words():
    assert (
        nearest("the-cellra", [*(f"the-room-{n}" for n in range(999)), "the-cellar"])
        == "the-cellar"
    )


def test_a_hint_shows_only_part_of_a_very_long_line(workspace):
    workspace.table(f"rows: [{'a' * 9000}, Bo, Jr., {'b' * 9000}]")
    hint = workspace.only("comma-in-text")["hint"]
    assert 'a, "Bo, Jr.", b' in hint and len(hint) < 3000


def test_a_fraction_is_refused_by_an_input_with_a_vast_range(workspace):
    workspace.write("game.yaml", "rolls: {r: {ask: {n: 1-99999999999}, result: d6 + n}}")
    assert "cannot be 3/2" in workspace.run("roll", "r", "--set", "n=1.5", status=2).stderr
