"""What `import` writes, and what it refuses to."""

import pytest
from click.testing import CliRunner

from dreadpress import limits
from dreadpress.cli import main
from helpers.importing import bring, outlines

SKY = "d2 Sky\n1 Red\n2 Grey\n"


def files(workspace):
    content = workspace.root / "content"
    return sorted(p.relative_to(content).as_posix() for p in content.rglob("*") if p.is_file())


def test_a_paste_makes_a_workspace_and_a_pack(nowhere):
    CliRunner().invoke(main, ["-C", str(nowhere.root), "import", "-", "--into", "moor"], input=SKY)
    written = (nowhere.root / "content/moor/tables/sky.yaml").read_text()
    assert written == "title: Sky\ndice: d2\nrows:\n  1: Red\n  2: Grey\n"
    assert nowhere.diagnostics() == []


def test_nothing_is_replaced_without_force(workspace):
    bring(workspace, "a.txt", SKY)
    both = "d2 Bog\n1 Wet\n2 Deep\n" + SKY.replace("Red", "Blue")
    assert "--force" in bring(workspace, "a.txt", both, status=1).stderr
    assert outlines(workspace) == ["Sky [d2] 1 Red; 2 Grey"]
    bring(workspace, "a.txt", both, "--force")
    assert outlines(workspace)[1] == "Sky [d2] 1 Blue; 2 Grey"


@pytest.mark.parametrize("pack", ["madness", "Quietus", "House", "../out", "a/b"])
def test_a_pack_cannot_hide_another_or_leave_the_workspace(workspace, pack):
    (workspace.root / "a.txt").write_text(SKY)
    workspace.run("import", str(workspace.root / "a.txt"), "--into", pack, status=1)
    assert files(workspace) == ["house/pack.yaml"]


def test_any_title_gives_a_file_in_the_pack(workspace):
    titles = ["../../x", "CON", "???", "pack", "<d6> " + "ж" * 400]
    bring(workspace, "a.md", "".join(f"# {t}\n|d2|A|\n|-|-|\n|1-2|b|\n\n" for t in titles))
    assert [name.rpartition("/")[0] for name in files(workspace)[1:]] == ["house/tables"] * 5
    assert workspace.diagnostics() == []


def test_a_linked_folder_is_not_written_through(workspace, tmp_path):
    (tmp_path / "away").mkdir()
    (workspace.root / "content/house/tables").symlink_to(tmp_path / "away")
    assert "[outside-pack]" in bring(workspace, "a.txt", SKY, status=1).stderr
    assert list((tmp_path / "away").iterdir()) == []


BAD = {
    "latin.txt": (b"1 a\n2 caf\xe9", "latin.txt:2:6: error [not-utf8]"),
    "cut.json": ('{\n"results": [', "cut.json:2:1: error [bad-import]"),
    "deep.json": ("[" * 100_000, "[bad-import]"),
    "range.json": ('{"results": [{"range": [2, "x"]}]}', "[bad-import]"),
    "bad.yml": ("name: a\nresults: [\n}", "bad.yml:3:1: error [bad-import]"),
    "quote.csv": ('1,a\n2,"b\n3,c\n', "quote.csv:2:1: error [bad-import]"),
    "own.csv": ("table,dice,min,max,text\nA,d2,1,two,b", "own.csv:2:1: error [bad-import]"),
    "big.txt": (b"a" * (limits.FILE_BYTES + 1), "[too-large]"),
    "long.md": ("|d6|a|\n|-|-|\n" + "|1|b|\n" * 500_000, "[too-large]"),
}


@pytest.mark.parametrize("name", BAD)
def test_one_bad_file_stops_them_all(workspace, name):
    (workspace.root / "good.txt").write_text(SKY)
    text, told = BAD[name]
    assert told in bring(workspace, name, text, str(workspace.root / "good.txt"), status=1).stderr
    assert files(workspace) == ["house/pack.yaml"]
