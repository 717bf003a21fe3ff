"""A pack's language and its labels, alone and beside other packs."""

import json
import re
import shutil

import pytest
import tinycss2

from dreadpress.labels import Labels, catalogue, spelt_out
from dreadpress.outputs import FORMATS, TYPESET_FORMATS, fonts
from helpers.ebooks import epub_html
from helpers.engines import in_node
from helpers.programs import commit
from helpers.workspaces import PACK, QUICKLY, Workspace
from reference import readers
from reference.keys import SOURCE

SCENARIO = "title: Nuit\nauthors: [Moi]\nwarnings: [{}]\npitch: Une nuit.\n"
GAME = "tracks: {peur: {max: 3}}\nrolls:\n  fuir: {result: d6, outcomes: {non: 1-3, oui: 4-6}}\n"


def speak(workspace, language, more="", pack="house"):
    workspace.write("pack.yaml", f"{PACK}language: {language}\n{more}", pack)


@pytest.mark.parametrize(
    ("line", "code", "hint"),
    [
        ("page.secrett: x", "unknown-label", "`page.secret`"),
        ("page: {secrett: x}", "unknown-label", "`secret`"),
        ("run_sheet: x", "unknown-label", "`page.run_sheet`"),
        ("page.edition: x", "unknown-label", "`page.edition.gm`"),
        ("page.handout: Nr {numbr}", "bad-label", "`{number}`"),
        ("page.handout: Nr {number.__class__}", "bad-label", "`{number}`"),
        ("page.handout: Nr {number:>999999999}", "bad-label", "`{number}`"),
        ("page.handout: Nr {number} }", "bad-label", "`{number}`"),
        ("page.handout: Nr {number}{number}", "bad-label", "once"),
        ("page.handout: Nr", "bad-label", "Put it"),
        ("page.secret: a {0}", "bad-label", "no slots"),
        ("page.secret: [a]", "bad-label", "quotes"),
        ('page.secret: " "', "bad-label", "Give its words"),
        (f"page.secret: {'a' * 501}", "too-large", "Shorten"),
        ('page.players: {onee: x, other: "{range}"}', "bad-label", "`one`"),
        ("page.players: {one: x}", "bad-label", "`other`"),
        ('warning.blood: ", gore"', "bad-label", "Give its words"),
        ("rules.die_letter: dd", "bad-label", "2d6"),
        ("locale: root", "bad-label", "`pt`"),
    ],
)
def test_a_mistake_in_a_label_has_its_line_and_a_hint(workspace, line, code, hint):
    speak(workspace, "en", f"labels:\n  {line}\n")
    found = workspace.only(code)
    assert (found["file"], found["line"]) == ("content/house/pack.yaml", 7)
    assert hint in found["hint"]


def test_labels_pass_to_packs_that_require_them_in_the_same_language(workspace):
    speak(workspace, "fr", "labels: {page.secret: Gardien, page: {notes: Carnet}}\n", "jeu")
    speak(workspace, "fr-BE", "requires: [jeu]\nlabels: {page.notes: Cahier}\n")
    speak(workspace, "de", "requires: [jeu]\n", "haus")
    listed = workspace.run("labels", "house").stdout
    assert 'page.secret: "Gardien"' in listed and 'page.notes: "Cahier"' in listed
    assert 'page.secret: "Geheimnis"' in workspace.run("labels", "haus").stdout


def test_a_language_with_no_catalogue_builds_in_english_and_is_told_so(workspace):
    speak(workspace, "pt-BR", "labels: {warning.blood: sangue}\n")
    workspace.write("game.yaml", GAME + "  ver: {summary: Role um dado., result: d6}\n")
    workspace.write("scenarios/s.yaml", SCENARIO.format("sangue, fire"))
    found = [(d["code"], d["severity"], d["file"], d["line"]) for d in workspace.diagnostics()]
    assert sorted(found) == [
        ("untranslated", "warning", "content/house/game.yaml", 3),
        ("untranslated", "warning", "content/house/pack.yaml", 5),
    ]
    assert "Content warnings: sangue, fire" in workspace.run("show", "s").stdout
    missing = workspace.run("labels", "house", "--missing").stdout
    assert "warning.fire" in missing and "warning.blood" not in missing
    workspace.build("html")


def test_packs_in_several_languages_share_one_vocabulary_of_warnings(workspace):
    speak(workspace, "fr", "content_warnings: {sang: [hémoglobine]}\n")
    speak(workspace, "de", "labels: {warning.fire: blood}\n", "haus")
    workspace.write("scenarios/a.yaml", SCENARIO.format("hémoglobine"))
    workspace.write("scenarios/b.yaml", SCENARIO.format("fire"))
    workspace.write("scenarios/c.yaml", SCENARIO.format("blood"), "haus")
    assert "Inhaltswarnungen: Blut" in workspace.run("show", "haus/c").stdout
    workspace.build("html")
    home = workspace.built("gm/html")["index.html"].decode()
    assert '<html lang="fr"' in home
    assert re.findall(r'name="without" value="(\w+)"> (\w+)', home) == [
        ("fire", "feu"),
        ("blood", "sang"),
    ]
    for word in ("sang", "Blut", "blood"):
        workspace.build("json", more=["--without", word])
        kept = (workspace.data(pack=each)["scenarios"] for each in ("house", "haus"))
        assert [each["id"] for scenarios in kept for each in scenarios] == ["house/b"]


def test_a_french_scenario_for_an_english_game_marks_the_games_rules_as_english(workspace):
    workspace.write("game.yaml", GAME)
    speak(workspace, "fr", "requires: [house]\n", "nuits")
    workspace.write("scenarios/s.yaml", SCENARIO.format("") + "game: house\n", "nuits")
    assert workspace.only("mixed-languages")["line"] == 5
    workspace.run("build", "nuits/s", "--format=pdf", "--format=epub", QUICKLY)
    said = " ".join(workspace.pages("gm/pdf/nuits/s.pdf")).lower()
    assert "règles" in said and "tracks" in said and "jauges" not in said
    ebook = epub_html(workspace.built("gm")["epub/nuits/s.epub"])
    assert re.search(r'<section[^>]* lang="en"[^>]*><h2>Tracks<', ebook)


def test_german_dice_are_printed_with_w_and_exported_with_d(workspace):
    speak(workspace, "de")
    workspace.table("rows: [<2d6> Ratten., <W4> Raben.]\n")
    assert [row["text"] for row in workspace.rows()] == ["2W6 Ratten.", "W4 Raben."]
    workspace.build("foundry")
    [module] = (workspace.root / "build/gm/foundry").glob("*/module.json")
    assert "[[2d6]]" in readers.foundry_html(module.parent)


@pytest.mark.parametrize(("language", "rolls"), [("de", True), ("en", False)])
def test_a_stat_rolls_the_dice_of_its_language(workspace, language, rolls):
    speak(workspace, language)
    workspace.write(
        "scenarios/s.yaml", SCENARIO.format("") + "npcs: [{name: Hund, stats: {Biss: 2W6}}]\n"
    )
    workspace.build("json")
    [stat] = workspace.data()["scenarios"][0]["play"]["foes"][0]["stats"]
    assert ("dice" in stat) is rolls


def test_a_french_sentence_does_not_agree_with_an_english_result(workspace):
    workspace.table("rows: [apples]\n", "fruit")
    speak(workspace, "fr", "requires: [house]\n", "nuits")
    workspace.write("tables/t.yaml", "title: T\nrows: [Il a <draw house/fruit>.]\n", "nuits")
    assert "Il a apples." in workspace.run("roll", "nuits/t").stdout


def test_slips_are_looked_for_only_in_english(workspace):
    text = "npcs: [{name: Marta, description: Er sieht dort Marte stehen.}]\n"
    workspace.write("scenarios/s.yaml", SCENARIO.format("") + text)
    assert workspace.codes("lint") == ["name-near-miss"]
    speak(workspace, "de")
    assert workspace.codes("lint") == []


@pytest.mark.parametrize(
    ("language", "text", "leaks"),
    [
        ("fr", "Une porte. MJ\xa0: elle est piégée.", True),
        ("fr", "Une porte. Secret\u202f: elle est piégée.", True),
        ("fr-CA", "Une porte (note au MJ : elle est piégée).", True),
        ("fr", "Une porte. GM: elle est piégée.", True),
        ("fr", "Une porte [MJ] piégée.", True),
        ("fr", "Le MJ décrit la porte : elle est close.", False),
        ("fr", "> [!EXAMPLE]\n    > MJ : Que faites-vous ?", False),
        ("de", "Eine Tür. Geheimnis: Sie ist offen.", True),
        ("de", "Eine Tür. **SL:** Sie ist offen.", True),
        ("de", "Eine Tür. Nur für die Spielleitung: Sie ist offen.", True),
        ("de", "Sie hat ein Geheimnis: Niemand kennt es.", False),
        ("es", "Una puerta. Secreto: está abierta.", True),
        ("es", "Una puerta. DJ: está abierta.", True),
        ("es", "Tiene un\n    secreto: nadie lo sabe.", False),
        ("en", "The radio. DJ: Good evening.", False),
    ],
)
def test_the_words_that_mark_a_secret_are_the_languages(workspace, language, text, leaks):
    speak(workspace, language)
    workspace.write("tables/t.yaml", f"title: T\naudience: players\nrows:\n  - |\n    {text}\n")
    assert workspace.codes("lint") == (["exposed-secret"] if leaks else [])


MARKUP = '<zz>"\\ *zz* [zz](zz) #zz# [[zz]] @UUID[zz] </script></style>'


def test_a_label_stays_text_in_a_stylesheet():
    rule = fonts.word_properties(Labels("en", (("page.css.shared", f"{MARKUP};}} url(x)"),)))
    first = tinycss2.parse_declaration_list(rule, skip_whitespace=True)[0]
    assert [each.value for each in first.value] == [" ", f"{MARKUP};}} url(x)"]


def test_a_label_stays_text_on_the_site_and_in_every_export(tmp_path):
    """The reference workspace uses every key, and here every label has markup in it."""

    def marked(entry):
        return (
            entry + MARKUP if isinstance(entry, str) else {k: marked(v) for k, v in entry.items()}
        )

    plain = ("locale", "rules.die_letter")
    labels = {k: marked(spelt_out(v)) for k, v in catalogue("en").items() if k not in plain}
    labels["rules.singulars"] = marked("-s=- ")  # the whole list would then be too long a label
    workspace = Workspace(shutil.copytree(SOURCE, tmp_path / "workspace"))
    for pack in ("fen", "tales"):
        manifest = workspace.read("pack.yaml", pack).partition("\nlabels:")[0]
        workspace.write("pack.yaml", f"{manifest}\nlabels: {json.dumps(labels)}\n".encode(), pack)
    workspace.build(*(each for each in FORMATS if each not in TYPESET_FORMATS))
    top = workspace.root / "build/gm"
    live = {
        "**/*.html": r"<zz>",
        "**/*.svg": r"<zz>",
        "**/*.md": r"(?<!\\)(<zz>|\[zz\]\(|\[\[zz)",
        "roll20/fen.txt": r"\[\[zz|\[zz\]\(|<zz>",
        "tracery/*": r"(?<!\\)#zz#",
    }
    found = [
        (path.name, line[max(0, at.start() - 30) : at.end()])
        for pattern, markup in live.items()
        for path in top.glob(pattern)
        for line in path.read_text("utf-8").splitlines()
        if (at := re.search(markup, line))
    ]
    for module in top.glob("foundry/*/module.json"):
        html = readers.foundry_html(module.parent)
        assert "<zz>" not in html
        # Foundry runs what is in a document's text, but not in its name or a module's description.
        html = re.sub(r"(?s)\A.*?<article>|<header>.*?</header>", "", html)
        found += re.findall(r".{30}(?:\[\[zz|@UUID\[zz)", html)
    assert found == []
    assert "<zz>" in readers.html_words((top / "html/index.html").read_text("utf-8"))


def test_a_review_tells_of_a_changed_label(workspace):
    commit(workspace.root)
    workspace.write("pack.yaml", PACK + "labels: {page.secret: For all to read}\n")
    assert "For all to read" in workspace.run("review", "--base", "main").stdout


def test_each_pages_scripts_have_the_words_of_its_own_pack(workspace):
    speak(workspace, "fr", "requires: [madness]\nlabels: {script.roll.again: Encore}\n")
    workspace.table("rows: [<see madness/stupefied>]\n")
    workspace.build("html")
    site, said = workspace.built("gm/html"), []
    for path in ("index.html", "packs/house.html", "packs/madness.html"):
        root = dict(re.findall(r'([\w-]+)="([^"]*)"', site[path].decode().splitlines()[1]))
        page = {"lang": root["lang"], "dataset": {"speaker": root.get("data-speaker", "")}}
        script = f"const document = {{documentElement: {json.dumps(page)}}};\n"
        script += site["assets/words.js"].decode()
        said.append(in_node(f'{script}console.log(JSON.stringify(say("script.roll.again")))'))
    assert said == ["Encore", "Encore", "Again"]
