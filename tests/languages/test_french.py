"""A French pack, with its own game, has no English word in any format."""

import json
import re
import shutil
from html import unescape
from pathlib import Path
from zipfile import ZipFile

import pytest
from pypdf import PdfReader

from dreadpress.labels import catalogue, spelt_out
from dreadpress.outputs import FORMATS, TYPESET_FORMATS
from helpers.screens import PHONE, Screen
from helpers.workspaces import QUICKLY, Workspace
from reference import readers

SOURCE = Path(__file__).parent / "phare"


def words(text):
    return set(re.findall(r"[^\W\d_]{2,}", text.casefold()))


def values(data):
    """The texts of parsed YAML or JSON, without its keys."""
    if isinstance(data, dict | list):
        return " ".join(map(values, data.values() if isinstance(data, dict) else data))
    return str(data)


def catalogue_words(language):
    texts = values([spelt_out(each) for each in catalogue(language).values()])
    return words(re.sub(r"\{\w+\}", " ", texts))


# What the pack says, which is all but its keys and keywords.
KEYWORDS = r"\w+:|\[!.*\]|<\w+ |or less|draw|gain|lose|true|party|players|letter|corpses|darkness"
WRITTEN = " ".join(path.read_text("utf-8") for path in SOURCE.rglob("*.yaml"))
FRENCH = catalogue_words("fr") | words(re.sub(KEYWORDS, " ", WRITTEN)) | {"gaffe", "hantises"}


@pytest.fixture(scope="module")
def built(tmp_path_factory):
    workspace = Workspace(tmp_path_factory.mktemp("french"))
    shutil.copytree(SOURCE, workspace.root / "content/phare")
    assert workspace.codes() == []
    workspace.build(*(each for each in FORMATS if each not in TYPESET_FORMATS))
    workspace.build("pdf", more=["phare/la-releve", QUICKLY])
    return workspace.root / "build"


def pdf(path):
    reader = PdfReader(path)
    unprinted = readers.pdf_unprinted(path) if "/StructTreeRoot" in reader.root_object else []
    # Spaced capitals come apart at an accent.
    printed = re.sub(r"(?<!\S)[éè] \w+", " ", " ".join(readers.pdf_pages(path)))
    about = reader.metadata.title or "", reader.metadata.subject or ""
    return " ".join([printed, *about, *(each.partition(": ")[2] for each in unprinted)])


def html(markup):
    said = re.findall(r'\b(?:alt|title|aria-label|placeholder)="([^"]*)"', markup)
    return unescape(" ".join([*said, re.sub(r"(?s)<style.*?</style>|<[^>]*>", " ", markup)]))


def page(path):
    return html(path.read_text("utf-8"))


def epub(path):
    with ZipFile(path) as book:
        return html(" ".join(book.read(n).decode() for n in book.namelist() if n.endswith("html")))


def markdown(path):
    """Less its front matter, the names of callouts, its code and where its links lead."""
    syntax = (
        r"(?s)\A---.*?\n---|\[![\w-]+\]|`[^`]*`|\| dice: |\]\([^)]*\)|\[\[[^]|]*\||<[^>]*>|\^[\w-]+"
    )
    return re.sub(syntax, " ", path.read_text("utf-8"))


def data(path):
    """What is to be shown, which leaves out ids and keywords."""
    shown = {"text", "name", "title", "label", "heading", "summary", "description", "condition"}

    def texts(found):
        for key, value in found.items() if isinstance(found, dict) else enumerate(found):
            if isinstance(value, dict | list):
                yield from texts(value)
            elif isinstance(value, str) and (key in shown or " " in value):
                yield re.sub(r"#[^#\s]*#|\]\([^)]*\)|\{\{.*?\}\}|\[\S+:\S+\]", " ", value)

    return " ".join(texts(json.loads(path.read_bytes())))


def text(path):
    """Less a spreadsheet's column names and Roll20's commands, which programs read."""
    return re.sub(r"\Atable,.*|!import-table\S*|--(?:show|hide)", " ", path.read_text("utf-8-sig"))


READERS = {
    "pdf": ("**/*.pdf", pdf),
    "press": ("**/*.pdf", pdf),
    "html": ("**/*.html", page),
    "json": ("phare.json", data),
    "foundry": ("*/module.json", lambda path: html(readers.foundry_html(path.parent))),
    "obsidian": ("**/*.md", markdown),
    "datasworn": ("*.json", data),
    "tracery": ("*.json", data),
    "roll20": ("*.txt", text),
    "csv": ("*/*", text),
    "epub": ("**/*.epub", epub),
    "markdown": ("**/*.md", markdown),
}


def assert_all_french(built, format):
    pattern, read = READERS[format]
    said = " ".join(map(read, built.glob(f"*/{format}/{pattern}")))
    said = re.sub(r"@\w+\[[^]]*\]|\[\[/.*?\]\]", " ", said)  # Foundry's links and rolls
    assert len(words(said)) > 15
    assert words(said) - FRENCH == set()


@pytest.mark.parametrize("format", [each for each in FORMATS if each not in ("js", "press")])
def test_every_word_is_the_packs_or_the_french_catalogues(built, format):
    assert_all_french(built, format)


@pytest.mark.slow
def test_so_is_every_word_of_every_pdf_and_of_a_book_for_the_press(built, tmp_path):
    workspace = Workspace(built.parent).copy(tmp_path / "copy")
    workspace.build("pdf", "html", more=[QUICKLY])
    workspace.build("press", more=["phare/la-releve", QUICKLY])
    for format in ("pdf", "html", "press"):  # the site now links to the PDFs
        assert_all_french(workspace.root / "build", format)


def test_the_front_page_and_the_home_page_are_in_the_packs_language(built):
    for path in ("gm/index.html", "gm/html/index.html"):
        assert '<html lang="fr-CA"' in (built / path).read_text("utf-8")
    assert "Édition du MJ" in page(built / "gm/index.html")


def test_a_pdf_is_set_in_french_and_in_our_fonts(built):
    path = built / "gm/pdf/phare/la-releve.pdf"
    reader, said = PdfReader(path), " ".join(pdf(path).split())
    assert reader.root_object["/Lang"] == "fr-CA"
    assert "avertissements de contenu sang, obscurité" in said
    assert re.search(r"santé mentale −1\. tirez sur la table bruits", said)
    assert "58,3 %" in said
    fonts = {
        f.get_object()["/BaseFont"] for p in reader.pages for f in p["/Resources"]["/Font"].values()
    }
    assert all("+dp-" in each for each in fonts), fonts


def test_a_data_pack_keeps_the_shared_names_of_warnings_and_says_how_to_print_them(built):
    pack = json.loads((built / "gm/json/phare.json").read_bytes())
    assert pack["scenarios"][0]["warnings"] == ["blood", "darkness", "corpses", "drowning"]
    assert pack["warning_labels"]["corpses"] == "cadavres"


@pytest.mark.slow
def test_the_site_speaks_french_after_a_roll(built, browser):
    with browser.new_page(viewport=PHONE) as tab:
        screen = Screen(tab, (built / "gm/html/packs/phare/la-releve.html").as_uri())
        screen.form("phare/sang-froid")
        screen.press("Saisir les dés")
        screen.type("4 4")
        screen.choose("bruler")
        screen.shows("Huile 2 → 1")
        said = ""
        for name in ("roll", "cast", "story", "log"):
            screen.tab(name)
            screen.unfold()
            assert screen.fits(), name
            said += html(tab.locator("body").inner_html())
        assert (words(said) - FRENCH, screen.faults) == (set(), [])
