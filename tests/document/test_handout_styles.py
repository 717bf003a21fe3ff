"""Each style of handout is set as the thing itself."""

import json
import re

import pytest

from helpers.workspaces import ROOT, new_workspace

PAPERS = (ROOT / "tests/document/handout_styles.yaml").read_text(encoding="utf-8")


@pytest.fixture(scope="module")
def papers(tmp_path_factory):
    workspace = new_workspace(tmp_path_factory.mktemp("papers"))
    workspace.write("scenarios/s.yaml", PAPERS)
    workspace.build("html")
    return workspace


def sheet(papers, number):
    return papers.built("gm/html/packs/house")[f"s/handout-{number}.html"].decode()


def test_every_style_has_a_sample_and_a_look(papers):
    schema = json.loads((ROOT / "schemas/scenario.schema.json").read_bytes())
    styles = schema["properties"]["handouts"]["items"]["properties"]["style"]["enum"]
    page = papers.built("gm/html/packs/house")["s.html"].decode()
    assert sorted(re.findall(r'"handout as-(\w+)', page)) == sorted(styles)
    css = (ROOT / "templates/parts/handouts.css").read_text(encoding="utf-8")
    assert set(re.findall(r"\.as-(\w+)", css)) == set(styles)


def test_a_headline_is_on_the_paper_and_a_letters_title_is_not(papers):
    letter, clipping = (sheet(papers, number).partition("<main")[2] for number in (1, 8))
    assert letter.index("Her last letter") < letter.index("as-letter")
    assert clipping.index("as-clipping") < clipping.index("Ferry Docks")


def test_a_letter_is_signed(papers):
    assert re.findall(r'class="signature">(\w+)', sheet(papers, 1)) == ["Ines"]


def test_the_second_to_speak_holds_the_phone(papers):
    bubbles = re.findall(r'<p class="(speech[ \w]*)"><strong[^>]*>(\w+)', sheet(papers, 4))
    assert bubbles == [("speech", "Ines"), ("speech sent", "Tam"), ("speech", "Ines")]


def test_the_proof_passes_on_the_smallest_page_with_greek_and_cyrillic(papers):
    papers.build("pdf", more=["--paper=a5", "house/s"])
    assert "спускайся" in papers.pages("gm/pdf/house/s/handout-2.pdf")[0]
