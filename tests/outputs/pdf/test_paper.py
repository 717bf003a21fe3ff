import pytest

from dreadpress.outputs import PrintOptions
from dreadpress.outputs.paper import PAPERS, paper_size
from dreadpress.outputs.pdf.layouts import page_layout


@pytest.mark.parametrize(
    ("written", "size"),
    [
        ("A4", (210, 297)),
        ("half-letter", (139.7, 215.9)),
        ("6x9in", (152.4, 228.6)),
        ("6 × 9 in", (152.4, 228.6)),
        ("6in x 9in", (152.4, 228.6)),
        ("148x210mm", (148, 210)),
        ("29,7x21cm", (297, 210)),
        ("432x648pt", (152.4, 228.6)),
    ],
)
def test_a_size_is_read_as_people_write_it(written, size):
    assert paper_size(written) == size


@pytest.mark.parametrize(
    ("options", "said"),
    [
        (["--paper=6x9"], "a width, a height and a unit"),
        (["--paper=lettr"], "Did you mean `letter`?"),
        (["--paper=-6x9in"], "is not a size of paper"),
        (["--paper=6x9mm"], "6 by 9 mm is too small"),
        (["--paper=0x9in"], "too small"),
        (["--paper=148x210in"], "Is the unit right?"),
        (["--paper=a6", "--booklet"], "74 by 105 mm, which is half of that sheet, is too small"),
    ],
)
def test_a_size_that_cannot_be_set_is_refused(workspace, options, said):
    assert said in workspace.build("pdf", more=options, status=2).stderr
    assert workspace.built() == {}


@pytest.mark.parametrize("paper", [*PAPERS, "7x10in", "170x240mm", "8.5x8.5in", "297x210mm"])
def test_a_line_is_a_readable_length_on_any_paper(paper):
    page = page_layout(PrintOptions(paper))
    assert 40 <= page.letters / page.columns <= 85
