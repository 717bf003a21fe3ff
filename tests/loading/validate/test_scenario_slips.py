"""A slip in a scenario with no game is one mistake, with a hint that would mend it."""

import pytest

from helpers.workspaces import NIGHT_FERRY
from samples.salt_house import FILE, TEXT, changed

STEPS = TEXT[TEXT.index("    steps:") : TEXT.index("maps:")]
STATS = "{Health: 6, Salt rake: d6 and <draw smells>}"


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ("\nsections:", "\nsection:"),
        ("system:", "sytem:"),
        ("- show: clocks", "- shwo: clocks"),
        ("exits: [The", "exit: [The"),
        ("hidden: true", "hiden: true"),
        ("read_aloud", "read-aloud"),
        ("\nclocks:", "\nclock:"),
        ("    pins:", "    pin:"),
        ("    stats:", "    Stats:"),
        ("    rows:", "    row:"),
    ],
)
def test_a_slip_with_one_meaning_is_mended(salt, old, new):
    salt.write(FILE, changed(old, new))
    salt.only("unknown-key")
    salt.run("lint", "--fix")
    assert salt.read(FILE) == TEXT


@pytest.mark.parametrize(
    ("old", "new", "code", "hint"),
    [
        ("system: Any system", "game: Call of Cthulhu", "unknown-id", "\nsystem: Call of Cthulhu"),
        ("system: Any system", "game: none", "unknown-id", "\nsystem: Any system"),
        ("players: 2-5", "background: Long ago.", "unknown-key", "\nsections:\n  - heading:"),
        ("\nsections:", "\nchapters:", "unknown-key", "`sections`?"),
        ("\nlocations:", "\nplaces:", "unknown-key", "`locations`?"),
        ("heading: The bargain", "title: The bargain", "unknown-key", "`heading`?"),
        ("text: He will", "body: He will", "unknown-key", "`text`?"),
        ("- show: clocks", "- clocks", "wrong-shape", "- show: locations"),
        ("show: clocks", "show:", "empty-value", "show: locations"),
        ("show: clocks", "show: scenes", "unknown-id", "Add `scenes:`"),
        ("show: clocks", "show: pitch", "unknown-id", "`handouts`"),
        ("show: clocks", "show: rumours", "unknown-id", "`<draw rumours>`"),
        ("show: clocks", "show: [clocks, npcs]", "wrong-shape", "one part in each"),
        ("show: clocks", "show: locations", "duplicate-id", "Remove one"),
        ("show: locations", "show: Places", "unknown-id", "`locations`?"),
        ("hidden: true", "secret: true", "unknown-key", "`hidden`?"),
        ("hidden: true", "locked: true", "unknown-key", "text: A locked door"),
        ("[The pan room]", "The pan room, The cistern", "unknown-id", "square brackets"),
        ("[The pan room]", "\n      - The pan room: a door", "colon-in-text", "{to: "),
        ("[10, 20]", "10", "wrong-shape", "two plain numbers"),
        ("[10, 20]", "[10]", "wrong-count", "two plain numbers"),
        ("[10, 20]", "{x: 10, y: 20}", "wrong-shape", "two plain numbers"),
        ("[10, 20]", "[10%, 20]", "wrong-shape", "no % sign"),
        ("[10, 20]", "[110, 20]", "wrong-value", "0 to 100"),
        (STATS, "[Health 6]", "wrong-shape", "stats: {Health: 6"),
        (f"stats: {STATS}", "health: 6", "unknown-key", "under `stats`"),
        (STEPS, "", "missing-key", "\nsteps:\n"),
        (STEPS, "    steps: 6\n", "wrong-shape", "at each step"),
        ("id: rumours\n    title: What the village says", "title: Rumours", "missing-key", "id: "),
    ],
)
def test_any_other_says_what_to_write_and_is_left_alone(salt, old, new, code, hint):
    salt.write(FILE, text := changed(old, new))
    assert hint in salt.only(code)["hint"]
    salt.run("lint", "--fix", status=1)
    assert salt.read(FILE) == text


def test_a_scenario_that_forgot_its_game_is_told_only_that(workspace):
    workspace.require("quietus")
    workspace.write("scenarios/ferry.yaml", NIGHT_FERRY.replace("game: quietus\n", ""))
    assert workspace.only("missing-key")["hint"].endswith("\ngame: quietus")


@pytest.mark.slow
def test_no_line_that_is_lost_or_left_empty_gives_a_traceback(salt):
    lines = TEXT.splitlines(keepends=True)
    for at, line in enumerate(lines):
        for other in ("", line.partition(":")[0].rstrip() + ":\n"):
            salt.write(FILE, "".join([*lines[:at], other, *lines[at + 1 :]]))
            assert salt.build("json", status=None).exit_code in (0, 1)
