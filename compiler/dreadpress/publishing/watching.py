"""Tells which of a workspace's files have been saved."""

from collections.abc import Iterator
from pathlib import Path

import watchfiles

from dreadpress import bundled


def saves(root: Path | None) -> Iterator[set[Path]]:
    """Batches of changed paths, until interrupted.

    The first is empty and comes once the watch has begun, so that no save can fall before it.
    """
    content = root / "content" if root else bundled.CONTENT
    themes = [root / "theme.yaml"] if root else []

    def matters(_: object, changed: str) -> bool:
        path = Path(changed)
        return path in themes or (path.is_relative_to(content) and not _is_editors(path.name))

    known = {*content.rglob("*"), *themes}
    batches = watchfiles.watch(
        root or content,
        watch_filter=matters,
        step=20,
        rust_timeout=50,
        yield_on_timeout=True,
    )
    for number, changes in enumerate(batches):
        # Many editors save through a file that is gone again at once.
        paths = {path for _, name in changes if (path := Path(name)) in known or path.exists()}
        known |= {each for path in paths for each in (path, *path.rglob("*"))}
        if number == 0:
            yield set()
        elif paths:
            yield paths


def _is_editors(name: str) -> bool:
    """Whether this is named as a swap file, lock or backup."""
    return name.startswith((".", "~", "#")) or name.endswith("~") or name.isdigit()
