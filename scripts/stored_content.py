"""Builds an earlier revision's content with that revision and with this one, and compares them.

It exits with 1 if a data pack has lost a key, or a word that its writers typed. Words that
Dreadpress generates may change, and players may be shown less.
"""

import json
import re
import shutil
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from pathlib import Path

from releases import LAST, OURS, install

# What these hold is ours to word or to decide.
GENERATED = (".audience", ".effects_text", ".working")


def parts(value: object, path: str = "") -> Iterator[tuple[str, str]]:
    """Each key, and each word under it. What has an id or an anchor is known by that."""
    if isinstance(value, dict):
        for key, held in value.items():
            yield f"{path}.{key}", ""
            yield from parts(held, f"{path}.{key}")
    elif isinstance(value, list):
        for each in value:
            name = each.get("anchor", each.get("id", "")) if isinstance(each, dict) else ""
            yield from parts(each, f"{path}[{name}]")
    elif isinstance(value, str) and not path.endswith(GENERATED):
        yield from ((path, word) for word in words(value))


def words(text: str) -> list[str]:
    return re.findall(r"\w+", text.casefold())


def losses(old: object, new: object, typed: set[str]) -> list[str]:
    lost = set(parts(old)) - set(parts(new))
    return sorted(f"{path} {word}".strip() for path, word in lost if not word or word in typed)


def main(revision: str = LAST) -> int:
    with tempfile.TemporaryDirectory() as name:
        scratch = Path(name)
        release = install(revision, scratch)
        content = shutil.copytree(release.content, scratch / "workspace" / "content")
        for command, out in ((release.command, "old"), (OURS, "new")):
            build = [
                command,
                "-C",
                content.parent,
                "build",
                "--format=json",
                "--out",
                scratch / out,
            ]
            subprocess.run([str(each) for each in build], check=True)
        typed = {w for path in content.rglob("*.yaml") for w in words(path.read_text("utf-8"))}
        packs = sorted((scratch / "old/gm/json").glob("*.json"))
        lost = [
            f"{path.name}: {each}"
            for path in packs
            for each in losses(
                json.loads(path.read_bytes()),
                json.loads((scratch / "new/gm/json" / path.name).read_bytes()),
                typed,
            )
        ]
    print(
        *lost, f"{len(lost)} keys and words lost from {len(packs)} files of {revision}.", sep="\n"
    )
    return int(bool(lost) or not packs)


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]))
