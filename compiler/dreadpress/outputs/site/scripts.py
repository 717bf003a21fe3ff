"""Joins the small files of the site's scripts into the few that a page loads."""

from collections.abc import Iterable

from dreadpress import bundled

SCRIPTS = bundled.TEMPLATES / "site" / "scripts"
# Each is in the order in which it must run. The first has no DOM, and is also `--format js`.
ENGINE = (
    "engine/names",
    "engine/fractions",
    "engine/questions",
    "engine/dice",
    "engine/sheet",
    "engine/sums",
    "engine/inputs",
    "engine/agreement",
    "engine/play",
    "engine/costs",
    "engine/rolling",
    "state/setup",
    "state/cast",
    "state/plot",
    "state/turns",
    "state/saves",
    "state/game",
)
SCREEN = (
    "screen/elements",
    "screen/files",
    "screen/store",
    "screen/telling",
    "screen/roll_form",
    "screen/roll_tab",
    "screen/cast_tab",
    "screen/copies",
    "screen/story_tab",
    "screen/log_tab",
    "screen/tray",
    "screen/page_hooks",
    "screen/start",
)


def joined_scripts(names: Iterable[str]) -> str:
    return "\n".join((SCRIPTS / f"{name}.js").read_text(encoding="utf-8") for name in names)


def screen_script() -> bytes:
    """In a block, so that its names are its own."""
    return f'"use strict";\n{{\n{joined_scripts((*ENGINE, *SCREEN))}}}\n'.encode()
