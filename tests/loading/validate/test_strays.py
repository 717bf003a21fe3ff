"""Valid YAML that would be printed, or quietly changed, instead of obeyed."""

import pytest

from helpers.workspaces import NIGHT_FERRY


@pytest.mark.parametrize(
    "row",
    [
        "text: >-\n      Dear Sir,\n      secret: Zebra forged it.",
        "text: |\n      Dear Sir\n\n      audience: gm",
        "text: A voice\n      secret:It is him.",
        "text: >-\n      A voice.\n      warnings: [spiders]",
        "Rats\n   - Bats",
    ],
)
def test_a_line_indented_into_the_text_above(workspace, row):
    workspace.table(f"rows:\n  - {row}\n  - Other\n")
    assert workspace.only("swallowed-line")["line"] == 3 + row.count("\n")


def test_a_ranged_row_indented_into_the_one_above(workspace):
    workspace.table("dice: d6\nrows:\n  1-3: a\n   4-6 b\n")
    assert "swallowed-line" in workspace.codes()


@pytest.mark.parametrize(
    ("lines", "text"),
    [
        (("He keeps one", "secret\\: his age."), "He keeps one secret: his age."),
        (("She reads out the", "text: a warning."), "She reads out the text: a warning."),
    ],
)
def test_a_colon_where_a_line_wraps_is_text(workspace, lines, text):
    workspace.table("rows:\n  - >-\n    {}\n    {}\n  - Other\n".format(*lines))
    assert workspace.rows()[0]["text"] == text


@pytest.mark.parametrize(
    "handout",
    [
        "{title: Letter from <redact Zebra>, text: x}",
        "{title: Letter, text: 'Of `<redact Zebra>`.'}",
        "{title: Letter, text: 'Of <redact a -> Zebra>.'}",
    ],
)
def test_a_redaction_that_would_not_hide_is_an_error(workspace, handout):
    workspace.require("quietus")
    story = NIGHT_FERRY.replace("\nhandouts:\n", f"\nhandouts:\n  - {handout}\n")
    workspace.write(
        "scenarios/s.yaml", story + (f"handouts: [{handout}]\n" if story == NIGHT_FERRY else "")
    )
    assert workspace.only("mistyped-tag")["severity"] == "error"


@pytest.mark.parametrize("row", ["{name: <d6> rats, text: bite}", "{name: <draw t>}", "<d6 rats"])
def test_a_tag_that_would_not_be_rolled(workspace, row):
    workspace.table(f"rows:\n  - {row}\n  - Other\n")
    workspace.only("mistyped-tag")


def test_numbers_that_do_not_count_up_are_kept(workspace):
    workspace.table("rows:\n  - |\n    7. seven\n    3. three\n    9. nine\n  - Other\n")
    assert workspace.rows()[0]["text"] == "7. seven\n\n3. three\n\n9. nine"


@pytest.mark.parametrize(
    ("row", "hint"),
    [
        ("{text: A voice, secret:Zebra}", "secret: Zebra"),
        ("text: A voice secret: Zebra", "`secret:` line of its own"),
        ("A voice\n    secret: Zebra", "Put `text:` before"),
        ("1-3: Rats", "no dash"),
        ("- dash dialogue", '- "- dash dialogue"'),
    ],
)
def test_the_hint_gives_what_was_meant(workspace, row, hint):
    workspace.table(f"rows:\n  - {row}\n  - Other\n")
    assert [hint in each["hint"] for each in workspace.diagnostics()] == [True]


def test_an_escaped_redaction_is_text(workspace):
    workspace.table("rows:\n  - See \\<redact this>>\n  - Other\n")
    assert workspace.rows()[0]["text"] == "See <redact this>>"
