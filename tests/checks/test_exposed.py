"""What a writer meant for the GM never reaches players, and ordinary English stays quiet."""

import os
import re
import textwrap
from pathlib import Path

import pytest

from dreadpress.language.gm_marks import gm_marks
from helpers.workspaces import NIGHT_FERRY

LINES = [
    "Secret: He forged it.", "secrets: He forged it.", "secret : He forged it.", "SECRET: He forged it.",
    "GM: He forged it.", "Audience: gm", "**Secret:** He forged it.", "**GM note**: He forged it.",
    "Keeper: He forged it.", "Warden's notes: He forged it.", "Spoiler: He forged it.",
    "Secret - He forged it.", "- GM only: He forged it.", "> For the GM: He forged it.", "## GM notes",
    "# note to self", "# He forged it", "#todo he forged it", "// he forged it", "[//]: # (he forged it)",
]  # fmt: skip
MARKS = [
    "<!-- He forged it. -->", "%%He forged it.%%", "||He forged it.||", ">!He forged it.!<",
    "<secret He forged it.>", "<secret>He forged it.</secret>", "<gm He forged it.>",
    "[redact He forged it.]", "{redact He forged it.}", "[spoiler]He forged it.[/spoiler]",
    "[redacted: He forged it]", "(GM: he forged it)", "(GM only) He forged it.", "Secret: He forged it.",
    "<details>He forged it.</details>", '<span class="spoiler">He forged it.</span>', "/* He forged it. */",
    " # he forged it", "(GM) He forged it.", "Ask the game master (GM). GM: He forged it.",
    "Game master (GM): He forged it.",
]  # fmt: skip
ENGLISH = [
    "He kept a secret: the well was dry.", "He kept two\nsecrets: the well, and the rope.",
    "He kept a\nsecret: the well was dry.", "TOP SECRET: burn after reading", "It was [REDACTED] at noon.",
    "The GM rolls: nobody else does.", "Secret doors line the hall.", "A panel (secret) slides back.",
    "Press # to go on, in room # 13.", "# The Harbour Times\n\nNo ships today.", "#blessed",
    "A 50% chance, and then 25%.", "| Name || Age || Trade |", "See [secret doors](https://example.org).",
    "The lighthouse keeper: a quiet man.", "Warden: Lights out.\nInmate: No.", "{{ 7*7 }} and x < gmt",
    "One of you is the game master (GM), who never rolls.", "Ask the **Dungeon\nMaster** (DM).",
]  # fmt: skip


def row(workspace, text, style="|", audience="players"):
    workspace.table(f"audience: {audience}\nrows:\n  - {style}\n{textwrap.indent(text, '    ')}\n")


def story(workspace, more):
    workspace.require("quietus")
    workspace.write("scenarios/s.yaml", NIGHT_FERRY + textwrap.dedent(more))


def stops(workspace):
    [found] = workspace.diagnostics()
    assert found["severity"] == "error" and found["code"] in ("exposed-secret", "swallowed-line")
    workspace.build("json", status=1)
    return found


@pytest.mark.parametrize("style", ["|", ">-"])
@pytest.mark.parametrize("line", LINES)
def test_a_line_for_the_gm_stops_the_build_there(workspace, line, style):
    row(workspace, f"Dear Sir,\n{line}", style)
    assert stops(workspace)["line"] == 6


@pytest.mark.parametrize("mark", MARKS)
def test_another_tools_mark_stops_the_build(workspace, mark):
    row(workspace, f"A letter. {mark}")
    assert stops(workspace)["line"] == 5


@pytest.mark.parametrize(
    "text", ["GM: You hear it.", "A ||bar|| here", "<!-- old -->", "# a label", "[redact this]"]
)
def test_the_hint_keeps_words_that_are_meant(workspace, text):
    row(workspace, f"Read:\n\n{text}")
    found = stops(workspace)
    kept = re.findall("`([^`]*)`", found["hint"])[-1]
    row(workspace, f"Read:\n\n{text.replace(kept.replace(chr(92), ''), kept)}")
    assert workspace.rows("player")[0]["text"] == f"Read:\n\n{text}"


@pytest.mark.parametrize("text", ENGLISH)
def test_ordinary_english_stays_quiet(workspace, text):
    row(workspace, text)
    assert workspace.diagnostics() == []


def test_the_gms_own_text_may_hold_any_mark(workspace):
    row(workspace, "A letter. " + " ".join(MARKS) + "\nSecret: He forged it.", audience="gm")
    story(workspace, "npcs: [{name: Tam, audience: players, secret: 'GM: ||he did it||'}]")
    assert set(workspace.codes()) == {"unset-markup"}


@pytest.mark.parametrize(
    "more",
    [
        "handouts: [{text: Dear Sir. <!-- forged -->}]",
        "handouts: [{title: A letter ||forged||, text: Dear Sir.}]",
        "npcs: [{name: 'Tam (secret: the killer)', audience: players}]",
        'handouts:\n  - text: "Dear Sir\n    secret: He forged it."',
        "handouts:\n  - text: 'Dear Sir\nlast_shot: He forged it.'",
        'handouts:\n  - text: "Dear Sir.\\nSecret: He forged it."',
    ],
)
def test_handouts_names_and_open_quotes(workspace, more):
    story(workspace, more)
    stops(workspace)


def test_an_open_quote_in_the_gms_text_is_named(workspace):
    workspace.table('rows:\n  - "Dear Sir\n  - A second row"\n')
    assert workspace.only("swallowed-line")["severity"] == "warning"


@pytest.mark.parametrize(
    "shown",
    [
        "He forged it.",
        "A deckhand. he FORGED it!",
        "They say that he sleeps in the boiler room now.",
    ],
)
def test_a_secret_that_is_repeated_stops_the_build(workspace, shown):
    secret = "He forged it. He sleeps in the boiler room."
    npcs = f"  - {{name: Tam, secret: {secret}}}\n  - {{name: Ada, audience: players, description: {shown}}}"
    story(workspace, f"npcs:\n{npcs}")
    assert f"line {NIGHT_FERRY.count(chr(10)) + 2}" in stops(workspace)["message"]


def test_a_secret_repeated_in_another_file(workspace):
    story(workspace, "npcs: [{name: Tam, secret: He has been dead since the first crossing.}]")
    row(workspace, "He has been dead since the first crossing.")
    assert "scenarios/s.yaml" in stops(workspace)["message"]


def test_a_handout_may_tell_a_secret_but_not_its_own(workspace):
    npc = "npcs: [{name: Tam, secret: He forged it.}]\n"
    story(workspace, npc + "handouts: [{text: He forged it.}]")
    assert workspace.diagnostics() == []
    story(workspace, "handouts: [{text: He forged it., secret: He forged it.}]")
    stops(workspace)


def test_words_that_are_redacted_are_not_repeated(workspace):
    words = "He forged it in the night."
    story(workspace, f"handouts: [{{text: Then <redact GM:{words}>, secret: {words}}}]")
    assert workspace.diagnostics() == []


@pytest.mark.skipif("DREADPRESS_CORPUS" not in os.environ, reason="DREADPRESS_CORPUS is not set")
def test_published_prose_stays_quiet():
    paths = sorted(Path(os.environ["DREADPRESS_CORPUS"]).glob("*/*.md"))
    paragraphs = [each for path in paths for each in path.read_text("utf-8").split("\n\n")]
    prose = [each for each in paragraphs if not each.lstrip().startswith(("#", "---"))]
    assert len(prose) > 1000
    assert [each[m.start : m.end + 30] for each in prose for m in gm_marks(each)] == []
