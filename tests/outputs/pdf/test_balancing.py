"""Columns end level, in few passes, and lose nothing."""

import pytest
from weasyprint import HTML

from dreadpress.outputs.pdf.patches import MENDS, balancing, patched

STYLE = "@page {size: 300px 400px; margin: 0} body, p {margin: 0; font: 10px / 13px serif}"


def columns(body, count=2):
    """For each page, the paragraphs in each of its columns."""
    html = f"<style>{STYLE}</style><div style='columns: {count}'>{body}</div>"
    with patched(MENDS):
        pages = HTML(string=html).render().pages
    return [
        [len(box.children) for box in page._page_box.descendants() if box.is_column]
        for page in pages
    ]


@pytest.mark.parametrize(
    ("lines", "count", "expected"),
    [
        (1, 2, [[1]]),
        (20, 2, [[10, 10]]),
        (21, 2, [[11, 10]]),
        (21, 3, [[7, 7, 7]]),
        (70, 2, [[30, 30], [5, 5]]),
    ],
)
def test_full_pages_are_filled_and_the_last_is_level(lines, count, expected):
    assert columns("<p>x</p>" * lines, count) == expected


def test_what_cannot_break_is_found_room_in_a_few_passes(monkeypatch):
    passes, fill = [], balancing._fill
    monkeypatch.setattr(balancing, "_fill", lambda *given: passes.append(fill(*given)))
    tall = f"<p style='break-inside: avoid'>{'x<br>' * 20}</p>"
    assert columns("<p>x</p>" * 6 + tall + "<p>x</p>") == [[6, 2]]
    assert len(passes) <= 8
