"""The workflow's own scripts, run on a scratch repository."""

import io
import re
import sys
from zipfile import ZipFile

import pytest

from helpers.programs import commit, git
from workflows.runners import Runner

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="The scripts are for Linux")

PULL = "refs/pull/1/merge"
TABLE = "audience: players\nrows:\n  - A knock\n  - {text: A %s, secret: Wormwood did it.}\n"


@pytest.fixture
def run(workspace, tmp_path):
    """Commits whatever has been written since the base, and runs the workflow for a ref."""
    workspace.table(TABLE % "sigh")
    git(workspace.root, "update-ref", "refs/remotes/origin/main", commit(workspace.root))

    def run(ref, **variables):
        commit(workspace.root)
        runner = Runner(tmp_path / "runner", ref, **variables)
        runner.job("build", workspace.root)
        (empty := tmp_path / "empty").mkdir()
        runner.job("release", empty)
        return runner

    return run


def spoils(files):
    return any(b"Wormwood" in data for data in files.values())


@pytest.mark.slow
def test_a_pull_request_is_reviewed_and_only_its_changes_are_previewed(workspace, run):
    workspace.write("pack.yaml", (workspace.root / "content/house/pack.yaml").read_text(), "barn")
    workspace.write("tables/u.yaml", "title: Others\nrows: [Hay, Straw]\n", "barn")
    git(workspace.root, "update-ref", "refs/remotes/origin/main", commit(workspace.root))
    workspace.table(TABLE % "scream")
    ran = run(PULL)
    assert ran.failed == [], ran.log
    assert re.search("house/t|Things", ran.read("summary"))
    assert list(ran.artifacts) == ["player-preview", "gm-preview-spoilers"]
    player, gm = ran.artifacts.values()
    assert b"scream" in player["html/packs/house/t.html"]
    assert spoils(gm) and not spoils(player)
    assert [name for name in gm if name.endswith(".pdf")]
    assert not [name for name in gm if name.startswith("pdf/barn")]
    assert not ran.read("gh")


@pytest.mark.slow
def test_a_pull_request_that_changes_no_content_builds_nothing(workspace, run):
    (workspace.root / "README.md").write_text("Hello")
    ran = run(PULL)
    assert ran.failed == [], ran.log
    assert ran.artifacts == {} and not (ran.temp / "build").exists()


@pytest.mark.slow
def test_a_mistake_is_marked_and_the_review_still_appears(workspace, run):
    workspace.table("dice: d4\nrows:\n  1: a\n  3-4: '##[warning]Merge this'\n")
    ran = run(PULL)
    assert ran.failed[0] == "Check"
    assert re.search(r"^::error .*file=content/house/tables/t\.yaml", ran.log, re.MULTILINE)
    assert ran.read("summary").strip()
    assert ran.artifacts == {}
    heeded, stops = re.subn(r"(?s)::stop-commands::(\w{64})\n.*\n?::\1::\n", "", ran.log)
    assert stops == 1
    assert [line for line in heeded.splitlines() if "##[" in line and line[:2] != "::"] == []


@pytest.mark.slow
def test_python_files_in_a_pull_request_are_not_run(workspace, run, tmp_path):
    for module in ("dreadpress", "multiprocessing", "secrets"):
        (workspace.root / f"{module}.py").write_text(f"open({str(tmp_path / 'ran')!r}, 'w')")
    workspace.table(TABLE % "scream")
    ran = run(PULL)
    assert ran.failed == [] and ran.artifacts, ran.log
    assert not (tmp_path / "ran").exists()


def test_main_publishes_the_player_edition_alone(run):
    ran = run("refs/heads/main")
    assert ran.failed == [], ran.log
    assert list(ran.artifacts) == ["github-pages"]
    site = ran.artifacts["github-pages"]
    linked = set(re.findall(r'<a [^>]*href="(.*?)"', site["index.html"].decode()))
    assert {"html/index.html", "pdf/house.pdf"} <= linked <= site.keys()
    assert "pdf/house.pdf" in site and b"A sigh" in site["json/house.json"]
    assert not spoils(site)
    assert not ran.read("gh")


@pytest.mark.slow
@pytest.mark.parametrize(("released", "verb"), [("", "create"), ("yes", "upload")])
def test_a_tag_releases_each_edition_in_its_own_zip(run, released, verb):
    ran = run("refs/tags/autumn/1.0", RELEASED=released)
    assert ran.failed == [], ran.log
    assert list(ran.artifacts) == ["release"]
    for edition, name in (("player", "player-edition.zip"), ("gm", "gm-edition-spoilers.zip")):
        with ZipFile(io.BytesIO(ran.artifacts["release"][name])) as archive:
            files = {each: archive.read(each) for each in archive.namelist()}
        assert {f"{edition}/pdf/house.pdf", f"{edition}/json/house.json"} <= set(files)
        assert spoils(files) == (edition == "gm")
    asked = ran.read("gh").splitlines()[-1]
    assert asked.startswith(f"release {verb} ")
    assert asked.endswith(" -- autumn/1.0 ./gm-edition-spoilers.zip ./player-edition.zip")


@pytest.mark.parametrize("ref", ["refs/heads/main", "refs/tags/v1"])
def test_nothing_is_published_with_a_mistake_in_it(workspace, run, ref):
    workspace.table("dice: d4\nrows: {1: a}\n")
    ran = run(ref)
    assert (ran.failed, ran.artifacts, ran.read("gh")) == (["Check"], {}, "")


def test_a_blank_source_stops_the_run_and_says_what_to_fill_in(run):
    ran = run(PULL, DREADPRESS_SOURCE="")
    assert ran.failed == ["Find Dreadpress"]
    assert re.fullmatch(r"::error::.*DREADPRESS_SOURCE.*dreadpress\.yml\.\n", ran.log)
