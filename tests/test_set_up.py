"""`make` on a machine that lacks things. Its Python and package managers are stand-ins."""

import shutil
import subprocess

import pytest

from helpers.programs import program
from helpers.workspaces import ROOT

# What the machine has is a file of that name in $HAS, and each call is a line of $HAS/calls.
PYTHON = """
case "$*" in
  *"sys.exit(sys.version_info"*) test ! -e "$HAS/old-python" -o "$0" != "$PATH/python3" ;;
  *"print("*) echo 3.11 ;;
  "-c import ensurepip") test -e "$HAS/python3.11-venv" -o -e "$HAS/python3-venv" ;;
  "-c import pip") test -e .venv/bin/pip ;;
  "-c import weasyprint") test -e "$HAS/libpango-1.0-0" -o -e "${DYLD_FALLBACK_LIBRARY_PATH%%:*}/stand-in-pango" ;;
  "-m venv --clear .venv") rm -rf .venv; mkdir -p .venv/bin; cp "$0" .venv/bin/python; touch .venv/bin/pip ;;
  "-m pip install"*) test ! -e "$HAS/no-network" && cp "$HAS/dreadpress" "$HAS/pytest" .venv/bin ;;
  *) exit 2 ;;
esac
"""
STAND_INS = {
    "python3": PYTHON,
    "apt-get": """
        test "$1" = update && exec test ! -e "$HAS/dead-repository"
        shift 2
        for name; do
          if [ "$name" = python3 ]; then cp "$HAS/python3" "$PATH"; else touch "$HAS/$name"; fi
        done""",
    "brew": """
        case "$*" in
          --prefix) echo "$HAS" ;;
          "install python") mkdir "$HAS/bin"; cp "$HAS/python3" "$HAS/bin" ;;
          "install pango") mkdir "$HAS/lib"; touch "$HAS/lib/stand-in-pango" ;;
          *) exit 2 ;;
        esac""",
    "sudo": 'test ! -e "$HAS/wrong-password" && "$@"',
    "id": 'if [ -e "$HAS/root" ]; then echo 0; else echo 1000; fi',
    "dreadpress": "",
    "pytest": "",
}
PANGO = "apt-get install -y libpango-1.0-0 libpangoft2-1.0-0 libharfbuzz-subset0"
VENV = "python3 -m venv --clear .venv"
DEBIAN = ("python3", "apt-get", "sudo")


class Machine:
    def __init__(self, folder, programs, has):
        self.clone, self.path, self.has = folder / "clone", folder / "bin", folder / "has"
        shutil.copytree(ROOT / "scripts", self.clone / "scripts")
        for name in ("Makefile", "pyproject.toml"):
            shutil.copy(ROOT / name, self.clone)
        self.path.mkdir()
        self.has.mkdir()
        for name in ("sh", "cp", "echo", "mkdir", "rm", "test", "touch"):
            (self.path / name).symlink_to(program(name))
        for name, script in STAND_INS.items():
            (self.has / name).write_text(f'#!/bin/sh\necho "{name} $*" >>"$HAS/calls"\n{script}\n')
            (self.has / name).chmod(0o755)
        for name in ("id", *programs):
            shutil.copy(self.has / name, self.path)
        for name in has:
            (self.has / name).touch()

    def make(self, *arguments):
        """Whether it succeeded. What it `said`, the commands that it `showed` and its `calls` are kept."""
        (self.has / "calls").write_text("")
        result = subprocess.run(
            [program("make"), *arguments],
            cwd=self.clone,
            env={"PATH": str(self.path), "HAS": str(self.has)},
            capture_output=True,
            text=True,
        )
        self.said = result.stdout + result.stderr
        lines = result.stdout.splitlines()
        self.showed = [line.removeprefix("Running: ") for line in lines if "Running: " in line]
        self.calls = (self.has / "calls").read_text().splitlines()
        return result.returncode == 0


@pytest.mark.parametrize(("target", "job"), [((), "dreadpress build"), (("test",), "pytest ")])
def test_a_fresh_debian_is_set_up_once(tmp_path, target, job):
    machine = Machine(tmp_path, DEBIAN, [])
    assert machine.make(*target), machine.said
    assert machine.showed == [
        "sudo apt-get update",
        "sudo apt-get install -y python3.11-venv",
        VENV,
        "sudo apt-get update",
        f"sudo {PANGO}",
    ]
    assert set(machine.showed) <= set(machine.calls) and machine.calls[-1].startswith(job)
    assert "still missing" not in machine.said
    assert machine.make(*target) and len(machine.calls) == 1


def test_root_needs_no_sudo_nor_python_nor_every_repository(tmp_path):
    machine = Machine(tmp_path, ["apt-get"], ["root", "dead-repository"])
    assert machine.make(), machine.said
    installs = [line for line in machine.showed if line != "apt-get update"]
    assert installs == ["apt-get install -y python3 python3-venv", VENV, PANGO]


def test_macos_uses_homebrew_and_finds_what_it_installed(tmp_path):
    machine = Machine(tmp_path, ["python3", "brew", "sudo"], ["python3-venv"])
    assert machine.make() and machine.showed == [VENV, "brew install pango"]
    assert "still missing" not in machine.said


def test_macos_gets_a_newer_python_than_its_own(tmp_path):
    machine = Machine(tmp_path, ["python3", "brew"], ["python3-venv", "old-python"])
    assert machine.make(), machine.said
    assert machine.showed[:2] == ["brew install python", f"{machine.has}/bin/{VENV}"]


def test_a_machine_with_everything_has_nothing_installed(tmp_path):
    machine = Machine(tmp_path, DEBIAN, ["python3-venv", "libpango-1.0-0"])
    assert machine.make() and machine.showed == [VENV]


@pytest.mark.parametrize(
    ("programs", "advice"),
    [
        (DEBIAN, "docs/installing.md"),
        (["python3", "apt-get"], f"ask an administrator to run: {PANGO}"),
        (["python3"], "docs/installing.md"),
    ],
)
def test_without_pango_the_build_goes_on_and_the_next_run_tries_again(tmp_path, programs, advice):
    machine = Machine(tmp_path, programs, ["python3-venv", "wrong-password"])
    assert machine.make() and machine.calls[-1] == "dreadpress build"
    assert advice in machine.said
    assert machine.make() and advice in machine.said


def test_an_old_python_is_refused_before_anything_is_made(tmp_path):
    machine = Machine(tmp_path, DEBIAN, ["old-python"])
    assert not machine.make() and "Python 3.11 or later" in machine.said
    assert machine.showed == [] and not (machine.clone / ".venv").exists()


def test_a_half_made_venv_is_made_again_and_a_whole_one_is_kept(tmp_path):
    machine = Machine(tmp_path, DEBIAN, ["python3-venv", "libpango-1.0-0", "no-network"])
    (machine.clone / ".venv/bin").mkdir(parents=True)
    shutil.copy(machine.has / "python3", machine.clone / ".venv/bin/python")
    assert not machine.make() and machine.showed == [VENV]
    (machine.has / "no-network").unlink()
    assert machine.make() and machine.showed == []
    assert machine.calls[-1] == "dreadpress build"


def test_a_venv_whose_python_has_gone_is_made_again(tmp_path):
    machine = Machine(tmp_path, DEBIAN, ["python3-venv", "libpango-1.0-0"])
    assert machine.make()
    link = machine.clone / ".venv/bin/python"
    link.unlink()
    link.symlink_to(tmp_path / "removed")
    assert machine.make() and machine.showed == [VENV]
