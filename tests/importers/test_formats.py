"""Foundry, Datasworn and our own CSV, and text that comes back as it went in."""

import csv
import io
import json
import re
import tempfile
import unicodedata
from html import escape
from pathlib import Path

import pytest
from hypothesis import Phase, given, settings
from hypothesis import strategies as st

from helpers.importing import bring, outlines, said, tables
from helpers.workspaces import new_workspace


def roll_table(name, formula, *results):
    return {"_id": name.lower(), "name": name, "formula": formula, "results": list(results)}


def result(low, high, **fields):
    return {"type": "text", "range": [low, high], "weight": 1, **fields}


def sheet(*rows, more=()):
    out = io.StringIO()
    csv.writer(out).writerows(
        [["table", "dice", "min", "max", "percent", "name", "text", *more], *rows]
    )
    return out.getvalue()


@pytest.mark.parametrize(
    ("formula", "dice", "low", "high"),
    [
        ("1d6 * 10 + 1d6", "d66", 11, 66),
        ("1d66", "d066", 1, 66),
        ("2d6 + 1", "2d6+1", 3, 13),
        ("3d6kh2", "3d6kh2", 2, 12),
        ("1d6x", "d6!", 1, 20),
        ("", "d8", 1, 8),
    ],
)
def test_formulas(workspace, formula, dice, low, high):
    bring(workspace, "a.json", json.dumps(roll_table("A", formula, result(low, high, text="x"))))
    assert tables(workspace)["a"].dice_written == dice


def test_foundry_links_rolls_secrets_and_overlaps(workspace):
    uuid = "Compendium.m.p.RollTable.names"
    html = f'<p>[[1d4]] of @UUID[{uuid}]{{Names}} [<span></span>[x]] [[/r 1d6]]</p><section class="secret"><p>Dead.</p></section>'
    sounds = roll_table(
        "Sounds",
        "1d4",
        result(
            3, 4, description=f"<ul><li>See @UUID[{uuid}]{{them}}</li><li><em>b.</em>c</li></ul>"
        ),
        result(1, 2, type="document", name="Names", documentUuid=uuid),
        result(1, 2, name="A voice", description=html),
        result(4, 4, type="pack", text="Rat", documentId="rat"),
    )
    old = roll_table("Names", "d2", result(1, 2, type=0, text="Ann"))
    told = bring(workspace, "a.json", json.dumps([sounds, old])).stderr
    assert outlines(workspace)[1] == (
        "Sounds [d4] 1-2 A voice: {dice} of {draw house/names} [[x]] 1d6; "
        "3-4 See {see house/names}|b.c; 4 Rat"
    )
    table = tables(workspace)["sounds"]
    assert (said(table.rows[0].secret), table.audience, table.overlap) == ("Dead.|", "gm", True)
    assert "`Rat`" in told
    assert workspace.diagnostics("lint") == []


@pytest.mark.parametrize("nested", [False, True])
def test_datasworn_draws_rolls_again_and_credits(nowhere, nested):
    def row(low, high, text, *oracles):
        ends = {"min": low, "max": high}
        rolls = [{"oracle": each, "auto": True, "number_of_rolls": 1} for each in oracles]
        return {**({"roll": ends} if nested else ends), "text": text, "oracle_rolls": rolls}

    names = "oracle_rollable:p/t/names" if nested else "p/oracles/t/names"
    link = f"[Names]({'datasworn' if nested else 'id'}:{names})"
    contents = {
        "names": {"_id": names, "name": "Names", "dice": "1d2", "rows": [row(1, 2, r"\*Ann\*")]},
        "calls": {"name": "Calls", "dice": "1d3", "rows": [row(1, 2, f"For {link}", names), row(3, 3, "More", None)]},
    }  # fmt: skip
    package = {"datasworn_version": "0.0.10", "title": "Moor", "authors": [{"name": "Bo"}], "license": "https://creativecommons.org/licenses/by-sa/4.0", "oracles": {"t": {"name": "T", "contents": contents}}}  # fmt: skip
    bring(nowhere, "a.json", json.dumps(package))
    assert outlines(nowhere) == [
        "Calls [d3] 1-2 For {draw house/names}; 3 More",
        "Names [d2] 1-2 *Ann*",
    ]
    assert tables(nowhere)["calls"].rows[1].again.times.most == 1
    assert "license: CC-BY-SA-4.0" in (nowhere.root / "content/house/pack.yaml").read_text()
    assert nowhere.diagnostics("lint") == []


def test_our_own_sheet(workspace):
    rows = [
        ["Sums", "d6!", 1, 5, "83", "Twin", "'=SUM(1)\n\n''tis", "", "Dead.", "drowning, grief"],
        ["Sums", "d6!", 7, "", "17", "Twin", "-3", "", "", ""],
        ["Frights", "d2", 1, 2, "100", "Counting", "Stairs.", "a day", "", ""],
    ]
    bring(workspace, "a.csv", "\ufeff" + sheet(*rows, more=["lasts", "secret", "warnings"]))
    assert outlines(workspace)[1] == "Sums [d6!] 1-5 Twin: =SUM(1)|''tis; 7+ Twin: -3"
    assert said(tables(workspace)["frights"].rows[0].details["lasts"]) == "a day|"
    assert len(tables(workspace)["sums"].rows[0].warnings) == 2
    assert workspace.diagnostics("lint") == []


_BITS = [*"*_`<>[]()\\&#!|:-+~='\"{}%@,.1a \xad\u200dé", "<d6>", "<draw x>", "<redact y>", "lasts: ", "&amp;", "](https://a.b)", "1. ", "---", "word " * 12, "~~a~~", "^a^", "![a](b.png)", "[^1]", "[^1]: a", "[[a]]", "==a==", "{{a", "a|b", ":-|:-", "> [!NOTE]", "::: a", "\\page", "<sup>a</sup>", "<b>"]  # fmt: skip
_LINE = st.lists(st.sampled_from(_BITS), min_size=1, max_size=7).map(lambda bits: " ".join("".join(bits).split())).filter(lambda line: line and not re.search(r"\|\||%%|>!|<!--", line))  # fmt: skip


@settings(max_examples=25, phases=[Phase.generate])
@given(st.lists(st.lists(_LINE, min_size=1, max_size=3), min_size=8, max_size=20), st.sampled_from(["\n", "\n\n", "html"]))  # fmt: skip
def test_any_words_come_back_and_lint_clean(rows, gap):
    with tempfile.TemporaryDirectory() as folder:
        workspace = new_workspace(Path(folder))
        if gap == "html":
            html = ["".join(f"<p>{escape(line).replace('[', '[<span></span>')}</p>" for line in row) for row in rows]  # fmt: skip
            results = [result(n, n, description=each) for n, each in enumerate(html, 1)]
            bring(workspace, "a.json", json.dumps(roll_table("A", "", *results)))
        else:
            cells = [("'" if row[0][0] in "=+-@'" else "") + gap.join(row) for row in rows]
            bring(workspace, "a.csv", sheet(*(["A", "", n, n, "", "", c] for n, c in enumerate(cells, 1))))  # fmt: skip
        assert workspace.diagnostics("lint") == []
        expected = [unicodedata.normalize("NFC", "|".join(row)) + "|" for row in rows]
        assert [said(row.text) for row in tables(workspace)["a"].rows] == expected
