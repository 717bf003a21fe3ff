"""The address that `init` gives the workflow to install Dreadpress from."""

import json
from importlib import metadata

import pytest
from ruamel.yaml import YAML

from dreadpress.authoring.origin import installed_from, requirement
from dreadpress.authoring.starter import WORKFLOW
from helpers.programs import commit, git

ADDRESS = "https://example.org/us/press.git"
COMMIT = "0123456789" * 4


@pytest.fixture
def record(tmp_path, monkeypatch):
    """Sets what the installer recorded. Until it is called, that is nothing."""
    monkeypatch.setattr(metadata, "distribution", lambda _: metadata.PathDistribution(tmp_path))
    return lambda **keys: (tmp_path / "direct_url.json").write_text(json.dumps(keys))


@pytest.fixture
def clone(tmp_path):
    (folder := tmp_path / "my clone").mkdir()
    commit(folder)
    git(folder, "remote", "add", "origin", "https://me:hunter2@example.org/us/press.git")
    return folder


def written(folder):
    return YAML(typ="safe").load(folder / WORKFLOW)["env"]["DREADPRESS_SOURCE"]


@pytest.mark.parametrize(
    ("given", "wanted"),
    [
        (ADDRESS, ADDRESS),
        (f"git+{ADDRESS}@release/1.0", f"{ADDRESS}@release/1.0"),
        ("https://me:hunter2@example.org/us/press.git?token=hunter2", ADDRESS),
        ("https://example.org:8443/press/", "https://example.org:8443/press"),
        ("git@github.com:OWNER/REPOSITORY.git", "https://github.com/OWNER/REPOSITORY.git"),
        ("ssh://git@github.com:22/OWNER/REPOSITORY@v1", "https://github.com/OWNER/REPOSITORY@v1"),
    ],
)
def test_an_address_is_put_as_pip_takes_it(given, wanted):
    assert requirement(given) == f"git+{wanted}"


@pytest.mark.parametrize(
    "given",
    [
        "",
        "dreadpress",
        "../press",
        "C:\\press",
        "file:///home/me/press",
        "http://example.org/press",
        "https://localhost/press",
        "https://192.0.2.1/press",
        "https://example.org",
        "https://example.org:port/press",
        "https://example.org/${{github.token}}",
        'https://example.org/a"b',
        "git@example.org:press.git",
    ],
)
def test_an_address_that_a_runner_could_not_use_is_refused(given, nowhere):
    assert "--source" in nowhere.run("init", "demo", "--source", given, status=2).stderr
    assert not (nowhere.root / "demo").exists()


def test_an_install_from_git_gives_its_commit(record, nowhere):
    record(url=ADDRESS, vcs_info={"vcs": "git", "commit_id": COMMIT, "requested_revision": "main"})
    said = nowhere.run("init", "demo").stdout
    assert written(nowhere.root / "demo") == f"git+{ADDRESS}@{COMMIT}"
    assert f"git+{ADDRESS}@{COMMIT}" in said


def test_an_install_from_a_clone_gives_its_origin_without_the_password(record, clone):
    record(url=clone.as_uri(), dir_info={"editable": True})
    assert installed_from() == f"git+{ADDRESS}@{git(clone, 'rev-parse', 'HEAD')}"
    record(url=clone.as_uri(), vcs_info={"vcs": "git", "commit_id": COMMIT})
    assert installed_from() == f"git+{ADDRESS}@{COMMIT}"


def test_a_clone_of_a_folder_gives_nothing(record, clone):
    git(clone, "remote", "set-url", "origin", str(clone.parent))
    record(url=clone.as_uri(), dir_info={})
    assert installed_from() is None


def test_a_copy_inside_some_other_repository_gives_nothing(record, clone):
    (clone / "unpacked").mkdir()
    record(url=(clone / "unpacked").as_uri(), dir_info={})
    assert installed_from() is None


def test_an_install_from_an_archive_gives_nothing(record):
    record(url="https://example.org/press.whl", archive_info={})
    assert installed_from() is None


def test_an_unknown_source_is_left_blank_and_asked_for(record, nowhere):
    said = nowhere.run("init", "demo").stdout
    assert written(nowhere.root / "demo") == ""
    assert WORKFLOW in said and "DREADPRESS_SOURCE: " in said


def test_a_given_source_wins_and_is_written_once(record, nowhere):
    record(url="https://example.org/other", vcs_info={"vcs": "git", "commit_id": COMMIT})
    nowhere.run("init", "demo", "--source", f"{ADDRESS}@v1")
    assert written(nowhere.root / "demo") == f"git+{ADDRESS}@v1"
    files = [path for path in (nowhere.root / "demo").rglob("*") if path.is_file()]
    assert sum(path.read_bytes().count(ADDRESS.encode()) for path in files) == 1


def test_a_workflow_that_is_there_is_kept(nowhere):
    (mine := nowhere.root / WORKFLOW).parent.mkdir(parents=True)
    mine.write_text("Mine")
    said = nowhere.run("init", ".", "--source", ADDRESS).stdout
    assert mine.read_text() == "Mine"
    assert "unchanged" in said and ADDRESS not in said
