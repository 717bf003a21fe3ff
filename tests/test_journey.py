"""From a blank page to a reviewed branch."""

import re

import pytest

from helpers.programs import commit, git
from helpers.workspaces import QUICKLY, Workspace

WELL = "scenarios/the-well.yaml"


@pytest.mark.slow
def test_a_writer_submits_and_an_editor_reviews(nowhere):
    nowhere.run("init", "crypt")
    crypt = Workspace(nowhere.root / "crypt")
    crypt.run("new", "scenario", "crypt/the-well", "--game", "quietus")
    assert "warning [placeholder]" in crypt.build("json").stderr
    crypt.run("check", "--strict", status=1)

    text = (
        crypt.read(WELL, "crypt")
        .replace("[TODO]", "[drowning]")
        .replace("anxiety: TODO", "anxiety: 2")
    )
    text = re.sub(r"(?m)(^  - (?:name|character)): TODO", r"\1: Ada", text)
    text = text.replace("pitch: TODO", "pitch: One rule: never look down").replace(
        "yesterday: TODO", "yesterdy: Room #4 flooded"
    )
    text = re.sub(r"(?m)^( *[a-z]+): TODO", r"\1: It says <draw fates>.", text).replace(
        "name: It says <draw fates>.", "name: The Well"
    )
    crypt.write(WELL, text, "crypt")
    crypt.write(
        "tables/fates.yaml",
        "title: Fates\naudience: players\ndice: d6\nrows:\n  1: Death\n  2-6:\n    text: A chill\n    secret: Her sister is down there.\n",
        "crypt",
    )
    annotations = crypt.run("check", "--format", "github", status=1).stdout
    assert re.findall(r"::error title=([\w-]+)", annotations) == [
        "colon-in-text",
        "unknown-key",
        "hash-in-text",
    ]

    crypt.run("lint", "--fix")
    assert crypt.read(WELL, "crypt").count("#") == text.count("#")
    crypt.build("pdf", more=[QUICKLY, "--strict", "the-well"])
    assert "One rule: never look down" in crypt.pages("player/pdf/crypt/the-well.pdf")[0]

    commit(crypt.root)
    git(crypt.root, "switch", "--quiet", "--create", "deadlier")
    crypt.edit("tables/fates.yaml", "1: Death\n  2-6:", "1-2: Death\n  3-6:", "crypt")
    crypt.edit("tables/fates.yaml", "chill\n    secret:", "chill.", "crypt")
    commit(crypt.root)
    said = crypt.run("review", "--base", "main").stdout
    assert "Death: 17% → 33%" in said
    assert re.search("now shown to players\n\n.*Fates.*\n.*Her sister is down there", said)
    assert re.search("reaches 1 scenario\n.*crypt/the-well", said)
    assert git(crypt.root, "status", "--porcelain") == ""
