"""Each way for words to be laid out and yet unreadable, and what must not be taken for one."""

import re

import pytest

from dreadpress.art import draw
from dreadpress.art.lettering import label
from dreadpress.art.svg import drawing, element
from dreadpress.labels import labels_for
from dreadpress.outputs import PrintJob
from dreadpress.outputs.pdf import jobs
from dreadpress.outputs.pdf.printer import render
from dreadpress.views.shapes.rules import Curve
from helpers.workspaces import PACK, QUICKLY


def styled(style, inner="Some words"):
    return f'<div style="{style}">{inner}</div>'


def over(style):
    lid = styled(f"position: absolute; top: 0; left: 0; width: 9cm; height: 1cm; {style}", "")
    return styled("position: relative", f"Some words{lid}")


def drawn(width, *labels):
    return drawing(200, 60, "A map", *labels, style=f"width: {width}pt")


def named(words, x=50, y=20):
    return label(words, x, y, 10, "#000")


SMALL, OVER, HIDDEN, LOST = "small-type", "overprint", "hidden-text", "overflow"
CASES = [
    (styled("font-size: 6.9pt"), SMALL),
    (styled("font-size: 7pt"), None),
    (styled("font-size: .4em"), SMALL),
    (styled("font-size: .7em", styled("font-size: .7em")), None),
    (styled("transform: scale(.4)"), SMALL),
    (styled("transform: scaleX(0)"), SMALL),
    (drawn(130, named("Porch")), SMALL),
    (drawn(140, named("Porch"), named("Attic", y=32)), None),
    (drawn(200, named("Porch"), named("Attic", x=60)), OVER),
    (
        drawn(200, named("Porch"), element("g", named("Attic", 0), transform="translate(50 0)")),
        OVER,
    ),
    (drawn(200, named("Porch", x=198)), HIDDEN),
    (styled("") + styled("margin-top: -1em"), OVER),
    (styled("line-height: .2; padding: 1em 0", "One<br>Two"), OVER),
    (styled("line-height: .9", "One<br>Two<sup>2</sup>"), None),
    (styled("letter-spacing: -.3em"), OVER),
    (styled("transform: rotate(-3deg)", "Some words " * 30), None),
    (styled("display: none"), LOST),
    (styled("font-size: 0"), LOST),
    (styled("visibility: hidden"), HIDDEN),
    (styled("opacity: .2", styled("opacity: .2")), HIDDEN),
    (styled("opacity: .6"), None),
    (styled("color: transparent"), HIDDEN),
    (styled("color: #fafafa"), HIDDEN),
    (styled("color: oklch(99% 0 0)"), HIDDEN),
    (styled("background: #111", styled("color: black")), HIDDEN),
    (styled("background: #111", styled("color: white")), None),
    (styled("background: linear-gradient(#111, #333); color: white"), None),
    (styled("position: absolute; clip: rect(0, 0, 0, 0)"), HIDDEN),
    (styled("overflow: hidden", styled("transform: translateY(2cm)")), HIDDEN),
    (styled("transform: translateX(-30cm)"), HIDDEN),
    (styled("position: relative; top: -90cm"), LOST),
    (over("background: white"), HIDDEN),
    (over("background: linear-gradient(white, grey)"), HIDDEN),
    (over("border-top: 1cm solid white"), HIDDEN),
    (over("background: #ff03"), None),
    ('<b class="pin" style="position: absolute; color: white; background: black">1</b>' * 2, None),
    (over("background: #eee; z-index: -1"), None),
]


def test_the_proof_fails_just_those_words_that_cannot_be_read():
    pages = (
        f'<section data-source="{n}" style="break-after: page">{body}</section>'
        for n, (body, _) in enumerate(CASES)
    )
    printed = render(PrintJob(f'<html lang="en"><title>T</title><body>{"".join(pages)}', ""))
    found = {(CASES[each.source][0], each.code) for each in printed.misprints}
    assert found == {(body, code) for body, code in CASES if code}


def test_a_crowded_chart_can_be_read():
    curves = [Curve(f"{n} {'W' * 30}", (0, -(10**7) - n)) for n in range(20)]
    chart = styled("width: 84mm", draw("averages-chart", labels_for(), curves, "#000"))
    printed = render(PrintJob(f'<html lang="en"><title>T</title><body>{chart}', ""))
    assert printed.misprints == ()


def test_small_type_stops_the_build_at_its_line(workspace, monkeypatch):
    ours = jobs._styles
    monkeypatch.setattr(jobs, "_styles", lambda *a, **k: ours(*a, **k) + "em { font-size: 5pt }")
    monkeypatch.setattr("dreadpress.workers.available", lambda: 1)
    workspace.table("rows:\n  - Fine\n  - A *whisper*\n")
    said = workspace.build("pdf", more=[QUICKLY], status=1).stderr
    assert re.search(r"t.yaml:4:8: error \[small-type\].*“whisper” prints at 5 pt", said)


@pytest.mark.parametrize("paper", [["--paper=a5", "--booklet"], ["--paper=letter"]])
def test_our_own_layouts_pass_where_sizes_multiply_and_the_ink_is_white(workspace, paper):
    cells = "|" + "Considerable[^1]|" * 14
    grid = f"{cells}\n{'|-' * 14}|\n{cells}\n\n[^1]: A note on `code`.".replace("\n", "\n    ")
    workspace.write("pack.yaml", PACK + 'theme: {colour: "#ffffff"}')
    head = "title: Tale\nauthors: [Me]\nwarnings: []\npitch: Dark.\naudience: gm\n"
    workspace.write(
        "scenarios/s.yaml", f"{head}sections:\n- heading: Wide\n  text: |\n    {grid}\n"
    )
    workspace.build("pdf", more=["house/s", *paper])
    assert "A note on" in " ".join(workspace.pages("gm/pdf/house/s.pdf"))
