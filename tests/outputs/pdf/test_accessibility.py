import pytest

from helpers.programs import assert_pdf_ua
from helpers.workspaces import NIGHT_FERRY


@pytest.mark.slow
def test_a_packet_a_sheet_and_a_book_are_pdf_ua(workspace):
    workspace.require("quietus")
    workspace.write("scenarios/s.yaml", NIGHT_FERRY)
    workspace.write("game.yaml", "tracks: {nerve: {max: 5}}\nrolls: {dare: {result: d6}}")
    workspace.table("rows:\n  - See <draw u> and [the *wide* web](https://example.org)")
    workspace.table("rows: [a]", name="u")
    workspace.write("packets/p.yaml", "title: P\ncontents: [t, u]")
    workspace.build("pdf")
    pdfs = sorted((workspace.root / "build").rglob("*.pdf"))
    assert len(pdfs) > 5
    assert_pdf_ua(*pdfs)
