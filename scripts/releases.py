"""Installs an earlier revision beside this one, to compare the two."""

import subprocess
import sys
from dataclasses import dataclass
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
# The last release, 0.2.0, which is also what "format 1" means.
LAST = "b519cba"
OURS = Path(sys.executable).with_name("dreadpress")


@dataclass(frozen=True)
class Release:
    command: Path
    content: Path


def install(revision: str, folder: Path) -> Release:
    source, environment = folder / "source", folder / "environment"
    commands: list[list[str | Path]] = [
        ["git", "clone", "--quiet", "--no-checkout", ROOT, source],
        ["git", "-C", source, "checkout", "--quiet", revision],
        [sys.executable, "-m", "venv", environment],
        [environment / "bin/pip", "install", "--quiet", source],
    ]
    for command in commands:
        subprocess.run(command, check=True)
    return Release(environment / "bin/dreadpress", source / "content")
