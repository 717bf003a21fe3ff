"""Whatever stops a command, what was there before is whole, and the next run recovers."""

import os
import signal
import subprocess
import sys
from pathlib import Path

import pytest

from dreadpress import workers
from dreadpress.publishing import typesetting as printing
from helpers.workspaces import Workspace, new_workspace

# Runs the command line, and sends itself a signal at the nth time that a file is put in place.
STOPPED = """
import os, pathlib, signal, sys
from dreadpress.cli import main
signal.signal(signal.SIGINT, signal.default_int_handler)  # a background job is born ignoring it
left, replace = int(sys.argv[2]), pathlib.Path.replace

def stopping(path, target):
    global left
    left -= sys.argv[4] in str(target)
    if left == 0:
        left -= 1
        os.kill(os.getpid(), int(sys.argv[1]))
    return replace(path, target)

pathlib.Path.replace = stopping
main(sys.argv[3:])
"""


def stopped(workspace, how, at, *arguments):
    command = [
        sys.executable,
        "-c",
        STOPPED,
        str(how.value),
        str(at),
        "-C",
        workspace.root,
        *arguments,
    ]
    done = subprocess.run(command, capture_output=True, text=True, check=False)
    assert done.returncode != 0 and "Traceback" not in done.stderr


def editions(workspace):
    return {name: data for name, data in workspace.built().items() if not name.startswith(".")}


@pytest.fixture
def edited(workspace, tmp_path):
    """A workspace that has changed since its build, with what was built and what should be."""
    for folder, words in ((workspace, "old"), (clean := new_workspace(tmp_path / "clean"), "new")):
        folder.table(f"audience: players\nrows: [{words}]")
        folder.build("html", "json")
    workspace.table("audience: players\nrows: [new]")
    return workspace, editions(workspace), editions(clean)


@pytest.mark.slow
@pytest.mark.parametrize("how", [signal.SIGINT, signal.SIGTERM])
def test_a_request_to_stop_waits_until_every_file_is_in_place(edited, how):
    workspace, _, new = edited
    stopped(workspace, how, 3, "build", "--format=html", "--format=json")
    assert editions(workspace) == new


@pytest.mark.parametrize("at", [1, 4])
def test_a_killed_build_leaves_each_file_whole_and_the_next_finishes(edited, at):
    workspace, old, new = edited
    stopped(workspace, signal.SIGKILL, at, "build", "--format=html", "--format=json")
    assert all(data in (old[name], new[name]) for name, data in editions(workspace).items())
    assert (editions(workspace) == old) == (at == 1)
    [aside] = workspace.root.glob("build/.dreadpress-aside-*")
    os.utime(aside, (0, 0))
    workspace.build("html", "json")
    assert editions(workspace) == new and not aside.exists()


def die(job):
    os.kill(os.getpid(), signal.SIGKILL)


def test_a_lost_worker_leaves_the_last_build_whole(edited, monkeypatch, new_cache):
    workspace, old, new = edited
    new_cache()
    monkeypatch.setattr(workers, "available", lambda: 2)
    workspace.table("rows: [hidden]", name="u")
    with monkeypatch.context() as patch:
        patch.setattr(printing, "render", die)
        assert "build-failed" in workspace.build(status=1).stderr
    assert editions(workspace) == old
    workspace.build()
    assert editions(workspace)["player/json/house.json"] == new["player/json/house.json"]


@pytest.mark.skipif(sys.platform != "linux", reason="It looks in /proc")
def test_workers_do_not_outlive_a_killed_build():
    script = """
import os, time
from dreadpress.workers import spread
def work(job):
    os.write(1, b"%d\\n" % os.getpid())
    time.sleep(600)
list(spread(work, [1, 2], 2))"""
    with subprocess.Popen([sys.executable, "-c", script], stdout=subprocess.PIPE) as parent:
        children = [int(parent.stdout.readline()) for _ in range(2)]
        parent.kill()
        assert len(set(children)) == 2
        assert parent.communicate(timeout=60)[0] == b""  # the pipe closes when the last has gone


@pytest.mark.slow
@pytest.mark.parametrize("at", [1, 2, 3, 4, 5])
def test_a_killed_rename_is_finished_by_running_it_again(workspace, at):
    workspace.table("rows: [a]")
    workspace.table("rows: [<draw t>]", name="v")
    stopped(workspace, signal.SIGKILL, at, "rename", "t", "u")
    workspace.run("rename", "t", "u")
    assert "house/tables/t.yaml" not in workspace.sources()
    assert "aliases: [t]" in workspace.read("tables/u.yaml")
    assert "<draw u>" in workspace.read("tables/v.yaml")


def test_words_that_only_a_killed_build_wrote_can_still_be_withheld(edited):
    workspace, _, _ = edited
    workspace.table("audience: players\nrows: [old. The vicar did it.]")
    stopped(workspace, signal.SIGKILL, 5, "build", "--format=json")
    assert b"vicar" in workspace.built("player")["json/house.json"]
    workspace.table("audience: players\nrows: [{text: old, secret: The vicar did it.}]")
    workspace.build("csv")
    assert not any(b"vicar" in data for data in workspace.built("player").values())


@pytest.mark.parametrize("arguments", ["lint --fix", "import rows.txt --into house --force"])
def test_a_killed_command_leaves_no_source_half_written(
    workspace, tmp_path, monkeypatch, arguments
):
    monkeypatch.chdir(tmp_path)
    Path("rows.txt").write_text("d2 T\n1 Rain\n2 Hail\n\nd2 V\n1 Fog\n2 Mist\n")
    twin = new_workspace(tmp_path / "twin")
    for each in (workspace, twin):
        each.table("rows:\n  - Room #4\n" if "fix" in arguments else "rows: [a]")
        each.table(
            "rows:\n  - <draw t> #4\n" if "fix" in arguments else "rows: [<draw t>]", name="v"
        )
    old = workspace.sources()
    twin.run(*arguments.split())
    new = twin.sources()
    stopped(workspace, signal.SIGKILL, 2, *arguments.split())
    now = workspace.sources()
    assert now not in (old, new) and now.keys() >= old.keys()
    assert all(data in (old.get(name), new.get(name)) for name, data in now.items())


def test_a_full_disk_leaves_the_last_good_build_whole(edited):
    """A limit on the size of files fails a write half way, as a full disk does."""
    workspace, old, new = edited
    script = "import resource; resource.setrlimit(resource.RLIMIT_FSIZE, (600, 600))\nfrom dreadpress.cli import main; main()"
    command = [
        sys.executable,
        "-B",
        "-c",
        script,
        "-C",
        workspace.root,
        "build",
        "--format=html",
        "--format=json",
    ]
    done = subprocess.run(command, capture_output=True, text=True, check=False)
    assert (done.returncode, done.stderr.strip()) == (1, "error: File too large")
    assert editions(workspace) == old
    workspace.build("html", "json")
    assert editions(workspace) == new


@pytest.mark.slow
@pytest.mark.parametrize("coerced", ["0", "1"])
def test_a_locale_that_is_not_utf8_makes_no_difference(tmp_path, new_cache, coerced):
    made = []
    for folder, locale in (("plain", "C.UTF-8"), ("Mes récits à moi", "C")):
        new_cache()
        workspace = Workspace(tmp_path / folder)
        workspace.write(
            "pack.yaml", "title: Жах\nversion: 1\nauthors: [Őr]\nlicense: CC0-1.0\n", "été"
        )
        workspace.write("tables/příšera.yaml", "title: Příšera\nrows: [Жах <draw ombre>]\n", "été")
        workspace.write("tables/ombre.yaml", "title: Ombre\nrows: [à l’aube]\n", "été")
        environment = os.environ | {
            "LC_ALL": locale,
            "PYTHONUTF8": coerced,
            "PYTHONCOERCECLOCALE": coerced,
        }
        said = [
            subprocess.run([sys.executable, "-m", "dreadpress", *each.split()], cwd=workspace.root, env=environment, capture_output=True, check=False)
            for each in ("roll příšera", "build --format=html --format=json")
        ]  # fmt: skip
        made.append(
            ([(each.returncode, each.stdout, each.stderr) for each in said], workspace.built())
        )
    assert "Жах à l’aube".encode() in made[0][0][0][1]
    assert made[0] == made[1]
