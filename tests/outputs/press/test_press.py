"""A small 6 by 9 inch anthology, measured as a printer would."""

import re
from dataclasses import dataclass
from itertools import pairwise
from xml.etree import ElementTree

import pytest
from pypdf import PdfReader

from dreadpress.art.barcodes import barcode
from dreadpress.labels import labels_for
from dreadpress.outputs import PrintJob
from dreadpress.outputs.pdf.printer import render
from dreadpress.outputs.press.options import PressOptions
from helpers.programs import assert_pdf_ua
from helpers.workspaces import Workspace, new_workspace
from samples.anthology import ISBN, write_anthology

INTERIOR, COVER = (f"gm/press/house/book.{each}.pdf" for each in ("interior", "cover"))
TRADE = ["book", "--paper=6x9in"]


@dataclass
class Built:
    workspace: Workspace
    said: str

    def pdf(self, path):
        return PdfReader(self.workspace.root / "build" / path)


@pytest.fixture(scope="module")
def built(tmp_path_factory):
    workspace = write_anthology(new_workspace(tmp_path_factory.mktemp("press")))
    return Built(workspace, workspace.build("press", more=TRADE).output)


@pytest.fixture
def copy(built, tmp_path):
    return built.workspace.copy(tmp_path / "copy")


@pytest.fixture
def thin(workspace):
    """The least that makes a book."""
    workspace.table("rows: [Gullcry]")
    workspace.write("packets/book.yaml", "title: Thin\neditors: [Edda]\ncontents: [t]")
    return workspace


def inches(box):
    return [round(each / 72, 3) for each in box]


def starts(page):
    """Where each run of text begins, in inches from the trim's lower left."""
    found = []

    def note(text, matrix, within, *_):
        if text.strip():
            found.append([(matrix[4 + n] + matrix[3 * n] * within[4 + n]) / 72 for n in (0, 1)])

    page.extract_text(visitor_text=note)
    return found


def test_the_interior_has_bleed_boxes_and_pages_in_fours(built):
    pages, texts = built.pdf(INTERIOR).pages, built.workspace.pages(INTERIOR)
    assert len(pages) % 4 == 0 and texts[-1] == "" and any(texts[-5:])
    for page in pages:
        assert inches(page.trimbox) == [0, 0, 6, 9] and "/Annots" not in page
        assert inches(page.bleedbox) == inches(page.mediabox) == [-0.125, -0.125, 6.125, 9.125]
    assert "Low Water" in texts[0] and ISBN in texts[1] and texts[2].startswith("Contents")
    mill = int(re.search(r"The Mill[ .]+(\d+)", texts[2])[1])
    assert "What is going on" in texts[mill - 1] and texts[mill] == ""  # which is its plate


def test_a_left_page_has_the_books_name_unless_it_opens_a_chapter(built):
    left = [each.lower() for each in built.workspace.pages(INTERIOR)[3::2]]
    [opening] = (each for each in left if "a night at the mill" in each)
    assert "lowwater" not in opening.replace(" ", "")
    assert any("lowwater" in each.replace(" ", "") for each in left)


def test_margins_are_mirrored_and_all_text_is_inside_the_safety_margin(built):
    placed = [starts(page) for page in built.pdf(INTERIOR).pages]
    right, left = (min(x for page in placed[side::2] for x, _ in page) for side in (0, 1))
    assert left > 0.5 and right - left == pytest.approx(0.25, abs=0.01)
    assert all(0.5 < y < 8.42 for page in placed for _, y in page)
    assert "outside-safety-margin" not in built.said


def test_the_cover_is_as_wide_as_the_pages_make_it(built):
    [page], count = built.pdf(COVER).pages, len(built.pdf(INTERIOR).pages)
    width = 12 + count / 444 + 0.06
    assert inches(page.trimbox) == [0, 0, round(width, 3), 9]
    assert inches(page.mediabox) == [-0.125, -0.125, round(width + 0.125, 3), 9.125]
    [text] = built.workspace.pages(COVER)
    assert text.count("Low Water") == 2 and ISBN in text and "spoilers" not in text.lower()
    assert f"{INTERIOR} has {count} pages" in built.said


def test_pictures_keep_up_to_600_to_the_inch_and_a_coarse_one_is_reported(built):
    def widths(path):
        held = (
            each.get_object()
            for each in built.pdf(path).pages[0]["/Resources"]["/XObject"].values()
        )
        return [each["/Width"] for each in held if "/Width" in each]

    [front] = widths(COVER)
    assert front * 1.5 / 9.25 == pytest.approx(600, abs=1) and widths(INTERIOR) == [1000]
    [warning] = re.findall(r".*\[low-resolution\].*", built.said)
    assert "scenarios/mill.yaml:9:" in warning and "has 160 pixels to the inch" in warning
    assert re.search(r"packets/book.yaml:1:\d+: warning \[too-few-pages\]", built.said)


def test_a_rebuild_typesets_nothing_and_warns_again_and_strict_stops(built, copy):
    again = copy.build("press", more=TRADE).output
    assert "Typesetting" not in again and "Wrote 0 files; 4 unchanged" in again
    assert again.count("warning [") == built.said.count("warning [") == 3
    assert "low-resolution" in copy.build("press", more=[*TRADE, "--strict"], status=1).stderr


def test_the_players_files_hold_nothing_of_the_gms(built):
    paths = (each.replace("gm/", "player/") for each in (INTERIOR, COVER))
    text = " ".join(page for path in paths for page in built.workspace.pages(path))
    assert "Thank you for reading" in text and "Twice a day" in text
    assert not re.search(r"Z|ISBN|Wet boots", text)
    assert "Zforesecret" in " ".join(built.workspace.pages(INTERIOR))


def test_a_section_that_becomes_the_gms_takes_the_players_files_with_it(copy):
    copy.build("json")
    assert len(copy.built("player/press")) == 2
    copy.edit("packets/book.yaml", "Ebb\n    audience: players\n", "Ebb\n")
    copy.build("json")
    assert copy.built("player/press") == {} and len(copy.built("gm/press")) == 2


def test_another_printers_figures(thin):
    figures = ["--bleed=0.25in", "--bleed-edges=outer", "--spine=0.5in", "--min-pages=4"]
    said = thin.build("press", more=[*TRADE, *figures, "--safety-margin=0.75in"]).output
    made = Built(thin, said)
    pages = made.pdf(INTERIOR).pages
    assert "warning" not in said
    assert [inches(each.bleedbox) for each in pages[:2]] == [
        [0, -0.25, 6.25, 9.25], [-0.25, -0.25, 6, 9.25],
    ]  # fmt: skip
    assert all(min(x, y) > 0.75 for page in pages for x, y in starts(page))
    assert inches(made.pdf(COVER).pages[0].mediabox) == [-0.25, -0.25, 12.75, 9.25]
    assert thin.pages(COVER)[0].count("Thin") == 3  # a spine this thick has the title too


def test_a_booklet_has_both_covers_on_its_outside(thin):
    thin.build("pdf", more=["book", "--booklet"])
    sides = thin.pages("gm/pdf/house/book.pdf")
    assert len(sides) == 4 and sides[0].count("Thin") == 2


def test_a_spine_may_be_given_for_each_page():
    assert PressOptions(spine="0.06mm/page").spine_mm(200) == pytest.approx(12)


@pytest.mark.slow
def test_a_draft_is_marked_on_every_page_of_every_file(thin):
    thin.table("rows: [TODO]")
    thin.write(
        "a.svg", '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 6 9"><circle r="9"/></svg>'
    )
    plate = """sections: [{heading: H, text: '![Ink](a.svg "plate")'}]"""
    cover = "cover: {image: a.svg, alt: Ink, layout: picture-only}"
    thin.edit("packets/book.yaml", "contents:", f"{plate}\n{cover}\ncontents:")
    said = thin.build("press", "pdf", more=[*TRADE, "--spine=0"]).output
    assert "too-few-pages" not in said and "outside-safety-margin" not in said
    for path in (INTERIOR, COVER, "gm/pdf/house/book.pdf"):
        assert all("DRAFT" in page.replace(" ", "") for page in thin.pages(path))
    assert thin.pages(COVER)[0].replace(" ", "").count("DRAFT") == 2  # on the back and the front


def test_a_finished_book_is_not_marked(built):
    assert "DRAFT" not in "".join(built.workspace.pages(INTERIOR)).replace(" ", "")


def test_the_proof_stops_a_back_cover_that_does_not_fit(thin):
    thin.write(
        "packets/book.yaml", f"title: T\ncontents: [t]\nback_cover: {'Far too long. ' * 900}"
    )
    said = thin.build("press", more=TRADE, status=1).stderr
    assert re.search(r"packets/book.yaml:3:\d+: error \[overflow\]", said) and thin.built() == {}


@pytest.mark.parametrize("side", ["left", "right", "top", "bottom"])
def test_text_near_any_edge_is_reported(side):
    def codes(distance):
        place = f"position: absolute; margin: 0; left: 2in; top: 2in; {side}: {distance}"
        place += {"right": "; left: auto", "bottom": "; top: auto"}.get(side, "")
        job = PrintJob(f'<p style="{place}">Edge', "@page { margin: 0 }", press=PressOptions())
        return [each.code for each in render(job).warnings]

    assert codes("0.45in") == ["outside-safety-margin"] and codes("0.5in") == []


@pytest.mark.parametrize(
    ("options", "said"),
    [
        (["--format=press", "--bleed=3"], "with its unit"),
        (["--format=press", "--bleed=3in"], "at most 13 mm"),
        (["--format=press", "--spine=thick"], "cannot be a spine"),
        (["--format=press", "--spine=1in/page"], "a page's thickness"),
        (["--bleed=3mm"], "--bleed is only for --format press"),
    ],
)
def test_a_figure_that_cannot_be_meant_is_refused(thin, options, said):
    assert said in thin.build(more=options, status=2).stderr


def test_the_barcode_reads_back_as_the_isbn():
    """By the widths of each digit's four bars and spaces, as the EAN-13 standard gives them."""
    widths = ["3211", "2221", "2122", "1411", "1132", "1231", "1114", "1312", "1213", "3112"]
    drawn = ElementTree.fromstring(barcode(labels_for(), ISBN))
    bars = [(int(e.get("x")), int(e.get("width"))) for e in drawn.findall(".//{*}rect")]
    edges = [edge for x, width in bars for edge in (x, x + width)]
    runs = "".join(str(b - a) for a, b in pairwise(edges))
    assert runs[:3] + runs[27:32] + runs[56:] == "1" * 11 and edges[0] == 11
    digits = re.findall("....", runs[3:27] + runs[32:56])
    read = "".join(str(widths.index(each if each in widths else each[::-1])) for each in digits)
    mirrored = "".join("L" if each in widths else "G" for each in digits[:6])
    assert mirrored == "LGGLGL" and f"9{read}" == ISBN.replace("-", "")  # that pattern is a 9


@pytest.mark.slow
def test_the_same_book_for_a_screen_is_pdf_ua_even_as_a_draft(copy):
    copy.edit("packets/book.yaml", "Thank you for reading.", "TODO")
    copy.build("pdf", more=TRADE)
    assert_pdf_ua(copy.root / "build/gm/pdf/house/book.pdf")
