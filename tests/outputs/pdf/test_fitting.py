"""Aids and run sheets fill one page: by the size of their type, and then with ruled lines."""

import pytest
from pypdf import PdfReader

from art.drawn import pdf_drawing
from helpers.workspaces import QUICKLY

# So many one-line paragraphs leave most of an A5 page empty, overrun it a little, and fit at no size.
SHORT, LONG, TOO_LONG = 3, 31, 70


def paragraphs(count):
    return '"' + "\\n\\n".join(f"Line{n}z" for n in range(count)) + '"'


def aid(workspace, count):
    workspace.write("game.yaml", f"aids: {{sheet: {{panels: [{{text: {paragraphs(count)}}}]}}}}")
    workspace.build("pdf", more=["house/sheet", QUICKLY])
    return list(PdfReader(workspace.root / "build/gm/pdf/house/sheet.pdf").pages)


def run_sheet(workspace, count):
    workspace.write("game.yaml", "scenario: {sections: {plan: {run_sheet: true}}}")
    head = "title: Tale\ngame: house\nauthors: [Me]\nwarnings: []\npitch: Dark.\naudience: gm\n"
    workspace.write("scenarios/s.yaml", f"{head}plan: {paragraphs(count)}\n")
    workspace.build("pdf", more=["house/s", QUICKLY])
    pdf = PdfReader(workspace.root / "build/gm/pdf/house/s.pdf")
    texts = [page.extract_text() for page in pdf.pages]
    first = next(n for n, text in enumerate(texts) if "Line0z" in text)
    last = next(n for n, text in enumerate(texts) if f"Line{count - 1}z" in text)
    assert "Run sheet" in texts[first]
    return list(pdf.pages)[first : last + 1]


def type_size(page):
    return next(label.size for label in pdf_drawing(page).labels if "Line0z" in label.text)


def rules_under_notes(page):
    """The heights of the level lines that cross the page below the word "Notes"."""
    drawing = pdf_drawing(page)
    notes = [each.y for each in drawing.labels if each.text.lower().replace(" ", "") == "notes"]
    edges = {
        round(max(y for _, y in line))
        for line in drawing.lines
        if max(x for x, _ in line) - min(x for x, _ in line) > page.mediabox.width / 2
    }
    return sorted(y for y in edges if notes and y > notes[0])


@pytest.mark.parametrize("sheet", [aid, run_sheet])
class TestFitting:
    def test_one_that_is_a_little_long_shrinks_to_one_page(self, workspace, sheet):
        usual, fitted = sheet(workspace, TOO_LONG), sheet(workspace, LONG)
        assert len(usual) > 1 and len(fitted) == 1
        assert 0.7 < type_size(fitted[0]) / type_size(usual[0]) < 0.95

    def test_a_short_one_grows_and_is_ruled_to_the_foot(self, workspace, sheet):
        usual, (page,) = sheet(workspace, TOO_LONG), sheet(workspace, SHORT)
        assert type_size(page) / type_size(usual[0]) > 1.05
        rules = rules_under_notes(page)
        assert len(rules) >= 8 and rules[-1] > 0.8 * float(page.mediabox.height)
        assert rules_under_notes(usual[-1]) == []
