"""Which manuscripts and pictures `import --as scenario` reads, and what it writes."""

from base64 import b64encode

import docx
import pytest

from helpers.importing import bring, bring_scenario, faults, picture, saved
from helpers.office_files import zipped

WORD = docx.Document()
WORD.add_paragraph("Rain.")
OLD_OFFICE = b"\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1"


REFUSED = {
    "or Word (.doc) file": ("a.doc", OLD_OFFICE),
    "is encrypted": ("a.docx", OLD_OFFICE + "EncryptedPackage".encode("utf-16-le")),
    "this is a PDF": ("a.docx", b"%PDF-1.7"),
    "Rich Text": ("a.rtf", b"{\\rtf1 Rain}"),
    "OpenDocument": ("a.odt", zipped({"mimetype": "application/vnd.oasis.opendocument.text"})),
    "holds no Word document": ("a.zip", zipped({"notes.xml": "<a/>"})),
    "a workbook": ("a.xlsx", zipped({"xl/workbook.xml": "<a/>"})),
    "is damaged": ("a.docx", saved(WORD)[:3000]),
    "damaged or has": ("a.docx", zipped({"word/document.xml": "<a>"})),
    "file is damaged": ("a.docx", zipped({"word/document.xml": '<!DOCTYPE a [<!ENTITY b "c">]><a>&b;</a>'})),
    "leave out `--as scenario`": ("a.csv", b"1,a"),
    "not saved as UTF-8": ("a.md", "Rain".encode("utf-16")),
    "no text in this file": ("a.md", b"\n"),
    "nested more than": ("a.md", b"<div>" * 5000),
    "levels deep": ("a.md", b"> " * 500 + b"a"),
}  # fmt: skip


@pytest.mark.parametrize("said", REFUSED)
def test_a_file_that_cannot_be_read_is_named_and_nothing_is_written(workspace, said):
    (workspace.root / "good.md").write_text("Rain.")
    refused = bring_scenario(workspace, *REFUSED[said], str(workspace.root / "good.md"), status=1)
    assert said in refused.stderr
    assert list(workspace.sources()) == ["house/pack.yaml"]


def test_nothing_is_replaced_without_force(workspace):
    bring_scenario(workspace, "a.md", "Rain.")
    assert "--force" in bring_scenario(workspace, "a.md", "Snow.", status=1).stderr
    assert "Rain." in workspace.read("scenarios/a.yaml")
    bring_scenario(workspace, "a.md", "Snow.", "--force")
    assert "Snow." in workspace.read("scenarios/a.yaml")


def test_a_table_keeps_its_id(workspace):
    workspace.table("rows: [a, b]", name="mill")
    assert "scenarios/mill-2.yaml" in bring_scenario(workspace, "Mill.md", "Rain.").stdout


def test_a_new_pack_builds_and_players_get_none_of_it(nowhere):
    bring_scenario(nowhere, "a.md", "---\ntitle: Ghoul\nsummary: Ghoul\n---\nGhoul.")
    nowhere.build("html", "json")
    assert b"Ghoul" in b"".join(nowhere.built("gm").values())
    assert b"Ghoul" not in b"".join(nowhere.built("player").values())


@pytest.mark.parametrize(("name", "data"), [("a.docx", saved(WORD)), ("a.md", b"# Mill\n\nIt rains.")], ids=["word", "markdown"])  # fmt: skip
def test_a_manuscript_imported_as_tables_gets_a_hint(workspace, name, data):
    assert "add `--as scenario`" in bring(workspace, name, data, status=1).stderr


def test_pictures_are_copied_once_and_converted(workspace):
    (folder := workspace.root / "art").mkdir()
    (folder / "Old Map.png").write_bytes(picture())
    (folder / "rat.webp").write_bytes(picture("WEBP"))
    (folder / "key.svg").write_text(
        '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9"><circle r="4"/></svg>'
    )
    source = f"""
        ![A [map]](art/Old%20Map.png "wide"){{width=50%}} ![[old map.png|300]] ![A rat](/art/rat.webp "Life size")
        <img src="art/key.svg" alt="A key"> ![Blue](data:image/png;base64,{b64encode(picture(colour="blue")).decode()})
        """
    assert "4 pictures" in bring_scenario(workspace, "a.md", source).stdout
    assert workspace.read("scenarios/a.yaml").split("text: |\n      ")[1].strip().split("\n\n      ") == [
        '![A \\[map\\]](images/a/old-map.png "wide")', "![TODO: say what this shows](images/a/old-map.png)",
        "![A rat](images/a/rat.png)", "*Life size*", "![A key](images/a/key.svg)", "![Blue](images/a/picture.png)",
    ]  # fmt: skip
    assert faults(workspace) == []


@pytest.mark.parametrize(
    ("address", "reason"),
    [
        ("../out.png", "outside the manuscript's folder"),
        ("link.png", "outside the manuscript's folder"),
        ("https://pictures.invalid/a.png", "nothing is fetched"),
        ("gone.png", "no such file"),
        ("a.md", "cannot be read"),
    ],
)
def test_a_picture_that_cannot_be_had_leaves_a_todo(workspace, address, reason):
    (workspace.root / "out.png").write_bytes(picture())
    (workspace.root / "book").mkdir()
    (workspace.root / "book/link.png").symlink_to("../out.png")
    assert reason in bring_scenario(workspace, "book/a.md", f"![A mill]({address})").stderr
    assert f"TODO: add the picture {address} (A mill)" in workspace.read("scenarios/a.yaml")
    assert len(workspace.sources()) == 2 and faults(workspace) == []
