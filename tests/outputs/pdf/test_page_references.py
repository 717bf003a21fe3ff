"""A page number in a link is that of the page on which its target ends up."""

from weasyprint import HTML

from dreadpress.outputs.pdf.patches import MENDS, patched

STYLE = """
@page {size: 99px 20px; margin: 0} html {font: 10px / 10px monospace; width: 5.5ch} body, p {margin: 0}
a::after {content: target-counter(attr(href), page, upper-roman)}
"""


def pages(body):
    with patched(MENDS):
        document = HTML(string=f"<style>{STYLE}</style>{body}").render()
    boxes = (page._page_box.descendants() for page in document.pages)
    return [[box.text.strip() for box in each if hasattr(box, "text")] for each in boxes]


def test_a_target_that_is_pushed_on_by_the_width_of_its_own_number():
    filling = "<p>x</p>" * 4
    set_out = pages(f"<p>see <a href=#t></a></p>{filling}<p id=t>it</p><p>end</p>")
    assert (set_out[0], set_out[3]) == (["see", "IV"], ["it", "end"])


def test_a_link_back():
    assert pages("<p id=t>it</p><p>x</p><p>see <a href=#t></a></p>")[1] == ["see", "I"]
