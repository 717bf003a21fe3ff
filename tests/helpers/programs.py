"""Other people's programs, which some tests run."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from helpers.workspaces import ROOT

# `make test` does not activate the environment that holds the dev extra's programs.
PATH = os.pathsep.join([str(Path(sys.executable).parent), os.environ.get("PATH", "")])


def program(name):
    """Its path. Without it, the test is skipped."""
    return shutil.which(name, path=PATH) or pytest.skip(f"{name} is not installed")


def node_package(name):
    path = ROOT / "node_modules" / name
    if not (path.exists() and shutil.which("node")):
        pytest.skip(f"{name} is not installed: run `npm install`")
    return path


def git(folder, *arguments):
    settings = ["user.name=Me", "user.email=me@example.org", "commit.gpgsign=false"]
    command = [program("git"), *(part for each in settings for part in ("-c", each)), *arguments]
    return subprocess.check_output(command, cwd=folder, text=True).strip()


def commit(folder):
    """Commit everything, in a new repository if need be, and give the commit's id."""
    if not (folder / ".git").exists():
        git(folder, "init", "--quiet", "--initial-branch=main")
    git(folder, "add", "--all")
    git(folder, "commit", "--quiet", "--allow-empty", "--message=Write")
    return git(folder, "rev-parse", "HEAD")


def assert_pdf_ua(*pdfs):
    """By veraPDF, which is slow to start, and so is given them all at once."""
    command = [program("verapdf"), "-f", "ua1", "--format", "text", "-v", *pdfs]
    checked = subprocess.run(command, capture_output=True, text=True, check=False)
    assert checked.stdout.count("PASS ") == len(pdfs), checked.stdout
