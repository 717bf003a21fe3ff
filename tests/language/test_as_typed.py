"""A writer's words, signs and line breaks are printed as typed, or a diagnostic names the cause."""

import re
import textwrap
from collections import Counter

import pytest
from hypothesis import assume, given, settings
from hypothesis import strategies as st

import dreadpress
from dreadpress.diagnostics import Report, Span
from dreadpress.language.markdown import parse_prose
from dreadpress.language.prose import flatten, tag_words
from helpers.workspaces import new_workspace

PROSE = (
    "The receivers want the building surveyed by morning, and Mrs Okonkwo will pay double for a "
    "signed report. Three other surveyors went in before you. Nobody in the village will say what "
    "became of them, though the gulls have not crossed that roof since Easter."
)


def read(text):
    return parse_prose(text, lambda *_: Span(""), lambda tag: tag, Report())


def printed(text):
    return flatten(read(text), tag_words)


@pytest.mark.parametrize(
    "text",
    [
        "2*d6 and 3*d6 gold", "f**k this s**t", "2*(d6+1)*3", "x*y and y*z", "d6*10 + d4*10",
        "Born __/__/19__", "Signed (___), witnessed (___)", 'Say "___" or "___"', "**/**/1923",
        "体力*2と敏捷*3", "名前は****です", "don`t say can`t", "`tis late and `twas cold", r"\\server\share", "Mr B***, of L***",
        "+ 40 bricks\n- 12 nails", "+ 1 Strain\n+ 2 Dread", "+ brave\n- slow", "Cost:\n- 2 to Will",
        "If it takes\n> 5 damage, it flees", "Room\n# 13 is locked", "~~~~~~\nThe end",
        "I saw a man upon the stair,\nand he was wet,\nand had no hair.",
        "Once upon an evening, when the lamps along the quay were failing,\nWhile the ferry and her crew of thirty-eight were homeward sailing",
        "The tide came in at four and it has never yet gone out again.\nThe lamps are lit at noon and nobody will tell you who lit them.\nThe bread is salt, and the milk is salt, and so now is the rain.\nWe are all quite well, and hope that you will come and visit us.",
        "OPERATOR: Which service do you require, caller, and from where?\nCALLER: I am ringing from the house that is not there any more.\nOPERATOR: Hold the line.",
        "03:10 The generator has stopped, and the second one will not turn over\n03:40 Knocking",
        "Yours faithfully,\nL. Adler",
    ],
)  # fmt: skip
def test_text_is_printed_as_typed(text):
    assert printed(text) == text


@pytest.mark.parametrize(
    ("text", "plain"),
    [
        ("a *cold* hand", "a cold hand"), ("**S**ecret **O**rder", "Secret Order"), ("*roll 2*d6 now*", "roll 2*d6 now"),
        ("*the f**k word*", "the f**k word"), ('**"Run!"** she said', '"Run!" she said'), ("***Bite.*** It bites", "Bite. It bites"),
        ("_soft_ and __loud__", "soft and loud"), ("*…and then*", "…and then"), ("(*aside*)", "(aside)"),
        ("これは**重要**で*赤い*です", "これは重要で赤いです"), ("彼は**「逃げろ」**と言った", "彼は「逃げろ」と言った"), ("**注意：**門は**d6**回", "注意：門はd6回"),
        ("**<d6>** rats", "d6 rats"), ("a `code` word", "a code word"), ("one  \ntwo\\\nthree", "one\ntwo\nthree"),
    ],
)  # fmt: skip
def test_markup_that_is_meant_still_works(text, plain):
    assert printed(text) == plain


@pytest.mark.parametrize(
    "text", ["- 12 nails\n- 3 hammers", "+ nails\n+ rope", "Take:\n- rope", "- a\n  * b\n- c"]
)
def test_a_list_is_still_a_list(text):
    assert read(text)[-1].style == "bullets"


@pytest.mark.parametrize("margin", range(34, 121, 3))
def test_prose_wrapped_at_any_margin_flows(margin):
    assert printed("\n\n".join([textwrap.fill(PROSE, margin)] * 2)) == f"{PROSE}\n\n{PROSE}"


def test_a_dash_where_a_line_wraps_is_no_bullet():
    text = "They opened what had once been the door of the harbour master's office\n- or of his tomb - and went in."
    assert printed(text) == text.replace("\n", " ")


def test_verse_keeps_its_lines_in_a_build(workspace):
    workspace.table("rows:\n  - |\n    Hush now,\n    the tide is in.\n")
    workspace.build("html")
    assert "Hush now,<br>the tide" in workspace.built()["gm/html/packs/house/t.html"].decode()


@pytest.mark.parametrize(
    ("typed", "code"),
    [
        ("Room # 13 is locked", "hash-in-text"), ("It costs $5 # 2 for 1", "hash-in-text"),
        ("Press # to go on", "hash-in-text"), ("Locker # B4", "hash-in-text"), ("The # key is worn", "hash-in-text"),
        ("'Tis the dogs'", "needs-quotes"), ("'Twas nothin'", "needs-quotes"),
        (r'"C:\new\table"', "invisible-character"), (r'"this\that"', "invisible-character"),
    ],
)  # fmt: skip
def test_what_yaml_would_change_is_named(workspace, typed, code):
    workspace.table(f"rows:\n  - {typed}\n")
    found = workspace.only(code)
    assert (found["line"], found["severity"]) == (3, "warning")


@pytest.mark.parametrize(
    "typed",
    [
        "A crow # needs work",
        "Room  # 13 was too many",
        "A crow. # 2 of these",
        r'"One\nTwo"',
        "'Timber'",
    ],
)
def test_comments_and_quotes_that_are_meant_stay_quiet(workspace, typed):
    workspace.table(f"dice: d1 # 1 row\nrows:\n  - {typed}\n".replace("d1", "d2") + "  - b\n")
    assert workspace.diagnostics() == []


@pytest.mark.parametrize("name", ["scenarios/well.md", "tables/loot.xlsx", "scenarios/well.ymal"])
def test_a_file_that_is_not_read_is_named(workspace, name):
    workspace.write(name, "# The well")
    workspace.write("scenarios/README.md", "Put scenarios here.")
    assert workspace.only("stray-file")["file"].endswith(name)


@pytest.mark.parametrize(
    "rows",
    ["dice: d6\nrows: {1-4: a, 5-99999999999999: b}", "rows: [{text: a, weight: 99999999999999}]"],
)
def test_a_huge_number_is_told_the_limit(workspace, rows):
    workspace.table(rows)
    assert "1,000,000,000,000" in workspace.only("too-large")["message"]


WORDS = st.sampled_from(
    ["the", "Well", "dry", "Mrs", "13", "1984.", "2*d6", "3*d6", "f**k", "s**t", "5*", "#", "#4", "# 13", "$5",
     "50%", "+", "-", "+1", "–", "—", "…", "...", "&", "&c", "R&D", "it's", "'tis", "dogs'", "“Run,”", '"no"',
     "(so)", "[sic]", "{x}", "a:b", "note:", "why?", "no!", "and/or", "C:\\new", "a|b", "<", ">", "=", "~", "@home",
     "____", "snake_case", "1)", "№", "°", "x,", "y;", "end."]
)  # fmt: skip
LINES = st.lists(st.lists(WORDS, min_size=1, max_size=7).map(" ".join), min_size=1, max_size=4)
STYLES = st.sampled_from(["plain", "|", ">-"])


def signs(text):
    return Counter(re.findall(r"\w+|\S", text))


@settings(max_examples=150)
@given(LINES, STYLES)
def test_every_word_and_sign_is_built_or_named(tmp_path_factory, lines, style):
    # At the start of a line these are markup: a rule, a quotation, a heading or a list.
    lines = [
        f"so {line}"
        if re.match(r"[>#+-]( |$)(?!\d)|[-_ ]+$|(\d+[.)]|[-+]) (\d+[.)] )*([>#+_-]|\d+[.)])", line)
        else line
        for line in lines
    ]
    body = "\n    ".join(lines)
    assume(style != "plain" or not re.fullmatch('"[^"]*"', body))  # YAML's own quotes
    workspace = new_workspace(tmp_path_factory.mktemp("typed"))
    typed = body if style == "plain" else f"{style}\n    {body}"
    workspace.write("tables/t.yaml", f"title: T\nrows:\n  - {typed}\n".encode())
    if dreadpress.check(workspace.root):
        return
    # A comment is what follows a # that nothing suggests is part of the text.
    meant = re.sub(r" # [^\d\n].*| #$|(?<=[.!?…]) # .*", "", body) if style == "plain" else body
    dreadpress.build(workspace.root, formats=["json"])
    built = workspace.data()["tables"][0]["rows"][0]["text"]
    assert not signs(meant) - signs(built)


def test_a_number_may_open_a_line_of_a_quotation():
    assert printed("> They came.\n>\n> 5 men died.") == "They came.\n\n5 men died."
