import json
import os
import subprocess
import sys

import pytest

from dreadpress import workers
from helpers.workspaces import NIGHT_FERRY, PACK, QUICKLY

OPEN = "audience: players\nrows:\n  - text: A noise. The vicar did it.\n"


@pytest.fixture
def built(workspace):
    workspace.table(OPEN)
    workspace.table("audience: players\nrows: [b]", name="u")
    workspace.build("html", "json")
    return workspace


@pytest.mark.slow
def test_the_same_content_gives_the_same_bytes_anywhere(
    workspace, tmp_path, monkeypatch, new_cache
):
    workspace.table(OPEN)
    copy = workspace.copy(tmp_path / "другой place")
    workspace.build()
    new_cache()
    monkeypatch.setenv("PYTHONHASHSEED", "7")
    subprocess.run(
        [sys.executable, "-m", "dreadpress", "-C", copy.root, "build"],
        check=True,
        capture_output=True,
    )
    assert copy.built() == workspace.built()


def test_what_is_no_longer_made_goes_and_nothing_else_does(built):
    mine = built.root / "build/gm/html/packs/house/notes.html"
    mine.write_text("mine")
    (built.root / "content/house/tables/u.yaml").unlink()
    built.build("json")
    assert "gm/html/packs/house/u.html" in built.built()
    built.build("html")
    assert "gm/html/packs/house/u.html" not in built.built()
    assert mine.read_text() == "mine"


def test_a_stale_file_that_someone_has_changed_is_kept(built):
    page = built.root / "build/player/html/packs/house/u.html"
    page.write_text("annotated")
    (built.root / "content/house/tables/u.yaml").unlink()
    assert "yours to delete" in built.build("html").stderr
    assert page.read_text() == "annotated"


def test_a_file_that_we_did_not_write_is_not_replaced(workspace):
    workspace.table(OPEN)
    mine = workspace.root / "build/gm/html/index.html"
    mine.parent.mkdir(parents=True)
    mine.write_text("mine")
    assert "in-the-way" in workspace.build("html", status=1).stderr
    assert workspace.built() == {"gm/html/index.html": b"mine"}


def test_a_planted_ledger_cannot_delete_outside_the_editions(built):
    ledger = built.root / "build/.dreadpress-ledger.json"
    stored = json.loads(ledger.read_bytes())
    victim = built.root / "precious.json"
    victim.write_bytes((built.root / "build/gm/json/house.json").read_bytes())
    (built.root / "build/gm/json/link").symlink_to(built.root)
    for path in ("gm/json/../../../precious.json", "gm/json/link/precious.json", str(victim)):
        stored["files"][path] = stored["files"]["gm/json/house.json"]
    ledger.write_text(json.dumps(stored))
    built.build("json")
    assert victim.exists()


@pytest.mark.parametrize(
    "now",
    [
        OPEN.replace("audience: players\n", ""),
        OPEN.replace(" The vicar", "\n    secret: The vicar"),
        OPEN.replace(" The vicar did it.", "\n    secret: It was the vicar."),
    ],
)
def test_player_files_of_any_format_go_when_they_hold_what_is_now_withheld(built, now):
    built.table(now)
    built.build("json")
    assert not any(b"vicar" in data for data in built.built("player").values())
    assert "html/packs/house/u.html" in built.built("player")
    assert "html/packs/house/t.html" in built.built("gm")


def test_withheld_files_go_whichever_ids_were_asked_for(built):
    built.write("pack.yaml", PACK, pack="other")
    built.table(OPEN.replace("audience: players\n", ""))
    built.build("json", more=["other"])
    assert not any(b"vicar" in data for data in built.built("player").values())


def test_a_correction_costs_no_other_format_its_files(built):
    before = built.built("player/html")
    built.table(OPEN.replace("noise", "sound"))
    built.build("json")
    assert built.built("player/html") == before


def test_after_an_error_the_last_good_build_is_whole(built):
    before = built.built()
    built.table("dice: d6\nrows: {1: a}")
    assert "Nothing was written" in built.build("html", "json", status=1).stderr
    assert built.built() == before


def test_ids_limit_what_is_typeset(workspace, new_cache):
    new_cache()
    workspace.require("quietus")
    workspace.table(OPEN)
    for name in ("one", "two"):
        workspace.write(f"scenarios/{name}.yaml", NIGHT_FERRY)
    assert "Typesetting [2/2]" in workspace.build("pdf", more=[QUICKLY, "house/one"]).stderr
    assert {n for n in workspace.built() if n.endswith(".pdf")} == {
        "gm/pdf/house/one.pdf",
        "player/pdf/house/one.pdf",
    }


def test_only_what_is_used_comes_from_a_required_pack(workspace):
    workspace.require("madness", "quietus")
    workspace.table("rows: [<draw madness/manias>]")
    workspace.build("json")
    assert sorted(workspace.built("gm")) == [
        "json/house.json",
        "json/madness.json",
        "json/packs.index.json",
    ]
    borrowed = workspace.data(pack="madness")
    assert borrowed["excerpt"] and [table["id"] for table in borrowed["tables"]] == [
        "madness/manias"
    ]


def test_without_pango_all_else_is_built(workspace, monkeypatch, tmp_path):
    (tmp_path / "weasyprint.py").write_text("print('noise'); raise OSError('cannot load library')")
    monkeypatch.syspath_prepend(tmp_path)
    monkeypatch.delitem(sys.modules, "weasyprint", raising=False)
    workspace.table(OPEN)
    result = workspace.build(status=1)
    assert "install" in result.stderr and "pango" in result.stderr and "noise" not in result.output
    assert {name.split("/")[0] for name in workspace.built("gm")} == {"index.html", "html", "json"}
    workspace.build("html", "json")


def test_workers_give_the_same_pdfs_as_one_process(workspace, monkeypatch, new_cache):
    workspace.table(OPEN)
    workspace.build("pdf")
    new_cache()
    monkeypatch.setattr(workers, "available", lambda: 2)
    assert "Wrote 0 files; 2 unchanged" in workspace.build("pdf").stdout


def test_a_ledger_that_is_no_plain_file_is_not_read(workspace):
    workspace.table(OPEN)
    (workspace.root / "build").mkdir()
    os.mkfifo(workspace.root / "build/.dreadpress-ledger.json")
    assert "Wrote 4 files" in workspace.build("json").stdout
