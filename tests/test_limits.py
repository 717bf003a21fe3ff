"""Past each limit there is a refusal that names it. Slow limits are lowered for the test.

Files that would swell as they are read meet the true limits, under a cap on memory and time.
"""

import json
from io import BytesIO
from zipfile import ZIP_BZIP2

import pytest
from PIL import Image

from dreadpress import limits
from dreadpress.diagnostics.phrases import nearest
from helpers.capped import run_capped
from helpers.office_files import ods, ods_row, paragraph, word, xlsx, zipped
from helpers.workspaces import NIGHT_FERRY, PACK
from samples.typefaces import font_of_every_character, font_of_nested_calls, font_that_swells

SVG = '<svg xmlns="http://www.w3.org/2000/svg">{}</svg>'
SCENARIO = {"pack.yaml": PACK + "requires: [quietus]", "scenarios/s.yaml": NIGHT_FERRY}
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


def drawing(inside):
    return picture("a.svg", SVG.format(inside))


def styled(css):
    return themed("stylesheet", "a.css", css)


def written(text):
    return manuscript("a.md", text)


def in_word(body, **others):
    return manuscript("a.docx", word(body, **others))


def in_ods(rows):
    return source("a.ods", ods(f"<table:table>{rows}</table:table>"))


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
    ("MANUSCRIPT_PICTURE_BYTES", 99, *manuscript("a.md", "![](9.png) ![](8.png)", {f"{n}.png": png(n) for n in (8, 9)})),
    ("OFFICE_BYTES", 99, *manuscript("a.docx", word(""))),
    ("OFFICE_UNPACKED_BYTES", 99, *manuscript("a.docx", word(""))),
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
    ("FONT_BYTES", 9, *themed("text", "a.ttf", bytes(10))),
    ("STYLE_NUMBER", None, *themed("stylesheet", "a.css", "p { top: 10001px }")),
]  # fmt: skip


FIELD = '<w:r><w:fldChar w:fldCharType="begin"/></w:r>'
LONG_LINK = f'{FIELD}<w:r><w:instrText>HYPERLINK "{"a" * 99_000}"</w:instrText></w:r>{FIELD.replace("begin", "separate")}'
WIDE_CELL = (
    '<table:table-cell table:number-columns-repeated="9000"><text:p>a</text:p></table:table-cell>'
)

# The limit, and what makes the files and the command.
SWELLING = [
    ("OFFICE_PARTS", lambda: source("a.docx", zipped(dict.fromkeys(map(str, range(5001)), "")))),
    ("OFFICE_XML_BYTES", lambda: in_word(" " * limits.OFFICE_XML_BYTES)),
    ("OFFICE_NESTING", lambda: in_word("<w:sdt>" * 90_000)),
    ("XML_NAMESPACE_LENGTH", lambda: in_word(f'<a xmlns="{"a" * 10**6}">{repeated(9000, "<a{}/>")}</a>')),
    ("WORD_NODES", lambda: in_word("<w:p/>" * 10**6)),
    ("MANUSCRIPT_LINES", lambda: in_word("<w:p/>" * 100_001)),
    ("MANUSCRIPT_TEXT", lambda: in_word(paragraph("a " * 3 * 10**6))),
    ("TEXT_LENGTH", lambda: in_word(paragraph("a " * 10**6))),
    ("NESTING", lambda: in_word(f"<w:p>{FIELD * 40_000}</w:p>")),
    ("IMPORTED_TEXT", lambda: in_word(f"<w:p>{LONG_LINK}{'<w:r/>' * 2000}</w:p>")),
    ("WORKBOOK_NODES", lambda: source("a.xlsx", xlsx("<c/>" * 3 * 10**6))),
    ("ROWS", lambda: source("a.xlsx", xlsx(f"<sheetData>{'<row><c><v>1</v></c></row>' * 30_000}</sheetData>"))),
    ("WORKBOOK_STYLES", lambda: source("a.xlsx", xlsx(f"<cols>{'<col/>' * 200_000}</cols>"))),
    ("IMPORTED_CELLS", lambda: source("a.xlsx", xlsx('<mergeCells><mergeCell ref="D1:XFD99999"/></mergeCells>'))),
    ("IMPORTED_CELLS", lambda: in_ods(ods_row("1", "a", more='table:number-rows-repeated="999999999"'))),
    ("IMPORTED_TEXT", lambda: in_ods(ods_row("a" * 90_000, more='table:number-rows-repeated="19000"'))),
    ("IMPORTED_COLUMNS", lambda: in_ods(f"<table:table-row>{WIDE_CELL}</table:table-row>")),
    ("MANUSCRIPT_LINES", lambda: written("- a\n" * 200_000)),
    ("MANUSCRIPT_TEXT", lambda: written("a " * 3 * 10**6)),
    ("MANUSCRIPT_MARKS", lambda: written(("*a* " * 1000 + "\n\n") * 900)),
    ("MANUSCRIPT_SECTIONS", lambda: written("# a\n" * 5001)),
    ("MANUSCRIPT_PICTURES", lambda: written(repeated(501, "![]({}.png)"))),
    ("TEXT_LENGTH", lambda: written("[" * 90_000)),
    ("TEXT_LENGTH", lambda: written("---\na: [\n" + ("a," * 9000 + "\n") * 199 + "]\n---\na")),
    ("ALIAS_GROWTH", lambda: written("# a\n\nb[^a]\n\n" * 99 + "[^a]: " + "a " * 40_000)),
    ("IMPORTED_TEXT", lambda: written("[a] " * 900 + "\n\n[a]: " + "a" * 90_000)),
    ("IMPORTED_CELLS", lambda: written("a\n" + "-- " * 20_000 + "\na" * 20_000)),
    ("FONT_BYTES", lambda: themed("text", "a.woff", font_that_swells("woff", limits.FONT_BYTES))),
    ("FONT_CHARACTERS", lambda: themed("text", "a.ttf", font_of_every_character())),
    ("FONT_STEPS", lambda: themed("text", "a.otf", font_of_nested_calls())),
    ("STYLESHEET_BYTES", lambda: styled(b" " * 100_001)),
    ("STYLE_NESTING", lambda: styled("p { top: " + "(" * 90_000)),
    ("STYLE_NUMBER", lambda: styled("p { top: " + "9" * 9000 + " }")),
    ("SELECTOR_PARTS", lambda: styled("p " * 9000 + "{ top: 0 }")),
    ("IMAGE_PIXELS", lambda: picture("a.png", png(6400))),
    ("ALIAS_GROWTH", lambda: picture("a.svg", f'<!DOCTYPE svg [<!ENTITY a "{"a" * 10**5}">]>' + SVG.format("&a;" * 10**5))),
    ("XML_NAMESPACE_LENGTH", lambda: drawing(f'<g xmlns="{"a" * 10**6}">{repeated(9000, "<a{}/>")}</g>')),
    ("SVG_PARTS", lambda: drawing(USES)),
    ("SVG_PARTS", lambda: drawing(MASKS)),
    ("SVG_NESTING", lambda: drawing("<g>" * 3000 + "</g>" * 3000)),
    ("SVG_NESTING", lambda: drawing('<g id="a"><use href="#a"/></g>')),
    ("SVG_DRAWN_BYTES", lambda: drawing(f'<text id="a">{"a" * 10**6}</text>' + '<use href="#a"/>' * 900)),
    ("SVG_SHEET_BYTES", lambda: drawing(f"<style>{'a,' * 4 * 10**6}</style>")),
    ("SVG_PROPERTIES", lambda: drawing(f'<g style="{repeated(900, "--a{}:1;")}"/>')),
    ("SVG_SELECTOR_STEPS", lambda: drawing(f"<style>a{' g' * 12} {{fill:red}}</style>{'<g>' * 60}{'</g>' * 60}")),
    ("SVG_STYLE_BYTES", lambda: drawing(f"<style>g {{font-family:{'a' * 900_000}}}</style>{'<g/>' * 9000}")),
]  # fmt: skip

RING = repeated(
    1000, '<w:style w:type="paragraph" w:styleId="{0}"><w:basedOn w:val="0"/></w:style>'
)
# What the output says, and what makes the files and the command.
AWKWARD = {
    "brackets": ("No mistakes", lambda: table(f"rows: ['{'[' * 90_000}', a]")),
    "backslashes": ("No mistakes", lambda: table("rows: ['" + "\\" * 90_000 + "', a]")),
    "a vast die": ("No mistakes", lambda: table("dice: d100000+1\nrows: {2-9: a, 10-100001: b}")),
    "styles in a ring": ("Wrote", lambda: in_word(paragraph("a", '<w:pStyle w:val="0"/>') * 1000, styles=RING)),
    "a zip of another method": ("damaged", lambda: source("a.docx", zipped({"word/a": "a"}, ZIP_BZIP2))),
    "a sheet listed often": ("damaged", lambda: source("a.xlsx", xlsx("<sheetData/>", copies=9000))),
    "selectors that search twice": ("more than one `~`", lambda: styled("a ~ p ~ p { top: 0 }")),
    "a long number in an SVG": ("cannot be read", lambda: drawing(f'<g style="opacity:{"9" * 9000}"/>')),
}  # fmt: skip


def capped(workspace, make):
    files, words = make()
    for file, content in files.items():
        workspace.write(file, content if isinstance(content, bytes) else content.encode())
    return run_capped(workspace, *words)


@pytest.mark.slow
@pytest.mark.parametrize(("name", "make"), SWELLING, ids=[name for name, _ in SWELLING])
def test_a_file_that_would_swell_is_refused_within_the_cap(workspace, name, make):
    status, output = capped(workspace, make)
    assert status == 1 and "[too-large]" in output and f" {getattr(limits, name):,}" in output


@pytest.mark.parametrize(("said", "make"), AWKWARD.values(), ids=AWKWARD)
def test_awkward_input_is_dealt_with_within_the_cap(workspace, said, make):
    assert said in capped(workspace, make)[1]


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
    assert {case[0] for case in CASES + SWELLING} | elsewhere == {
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
