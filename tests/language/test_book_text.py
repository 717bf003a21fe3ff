"""Tables, pictures, panels and footnotes in a writer's text."""

import random
from textwrap import indent

import pytest

from dreadpress.diagnostics import Report, Span
from dreadpress.language.markdown import parse_prose
from dreadpress.language.prose import Styled, flatten, flatten_all, without_secrets

SVG = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9"><circle r="4"/></svg>'
HEAD = "title: S\nauthors: [Me]\nwarnings: []\npitch: Come in.\n"


def parsed(text):
    return parse_prose(text, lambda *_: Span("f", 1, 1, 1, 1), lambda tag: tag, Report())


def shape(pieces):
    """`panel:sidebar(heading(Title))`"""

    def one(piece):
        if not isinstance(piece, Styled):
            return str(piece)
        name = f"{piece.style}:{piece.detail}".rstrip(":").replace("paragraph", "p")
        return f"{name}({shape(piece.children)})"

    return "".join(map(one, pieces))


def section(workspace, text, audience="players"):
    body = f"sections:\n  - heading: H\n    audience: {audience}\n    text: |\n"
    workspace.write("scenarios/s.yaml", (HEAD + body + indent(text, "      ") + "\n").encode())


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("~~not~~ so", "p(strike(not) so)"),
        ("3^rd^, x<sup>2</sup>", "p(3superscript(rd), xsuperscript(2))"),
        ("^_^ and 2^3 or 4^5", "p(^_^ and 2^3 or 4^5)"),
        ("a | b, a == b, ~5", "p(a | b, a == b, ~5)"),
        ("|A|B|\n|-|-:|\n|1|2|", "table(row:head(cell(A)cell:right(B))row(cell(1)cell:right(2)))"),
        ("| | |\n|-|-|\n|1|2|3|", "table(row(cell(1)cell(2 | 3)))"),
        ("|A|\n|-|\n|1<br>2 \\| 3|", "table(row:head(cell(A))row(cell(1break()2 | 3)))"),
        ("> [!SIDEBAR] On *it*\n> Words", "panel:sidebar(heading(On emphasis(it))p(Words))"),
        ("> [!note]-\n> Words", "panel:sidebar(p(Words))"),
        ("> [!Read aloud]\n> Words", "panel:read-aloud(p(Words))"),
        ("> [!EPIGRAPH]\n> Words\n> -- Anon", "panel:epigraph(p(Words)caption(— Anon))"),
        (
            "> [!EXAMPLE]\n> GM: Well?\n> **Ann:** I go.\n> **Bo**: No.",
            "panel:example(p(speaker(GM:) Well?)p(speaker(Ann:) I go.)p(speaker(Bo:) No.))",
        ),
        ("> [!SECRET] He did it.", "secret(p(He did it.))"),
        ("> [!secert]\n> He did it.", "secret(p(He did it.))"),
        (
            "A[^x] b[^y] c[^x]\n\n[^y]: Two\n[^x]: One",
            "p(Asuperscript:mark(1) bsuperscript:mark(2) csuperscript:mark(1))"
            "footnotes(p(superscript:note(1) One)p(superscript:note(2) Two))",
        ),
        ("A\n\n[^x]: Lone", "p(A)footnotes(p(superscript:note(x) Lone))"),
        (
            "A[^x]\n\n[^x]: B[^x]",
            "p(Asuperscript:mark(1))footnotes(p(superscript:note(1) Bsuperscript:mark(1)))",
        ),
    ],
)
def test_markup_is_read(text, expected):
    assert shape(parsed(text)) == expected


@pytest.mark.parametrize(
    ("hidden", "plain"),
    [
        ("> [!SECRET]\n> x[^1]\n\nA[^2]\n\n[^1]: y\n[^2]: B", "A[^2]\n\n[^2]: B"),
        ("- A\n- > [!SECRET]\n  > x\n- B", "- A\n- B"),
        ("A\n\n> [!SIDEBAR]\n> > [!SECRET]\n> > x", "A\n\n"),
        ("A\n> [!SECRET]\n> x\ncarried on lazily", "A"),
    ],
)
def test_a_secret_panel_leaves_no_trace(hidden, plain):
    assert shape(without_secrets(parsed(hidden))) == shape(parsed(plain))


def test_no_word_is_dropped_from_any_mixture():
    chance = random.Random(15)
    lines = ["@", "", "| @ | @ |", "|---|---|", "| @ | @ | @ |", "> [!SIDEBAR] @", "> @", "- @"]
    lines += ["> [!SECRET] @", "> [!EXAMPLE]", "> Ann: @", "> [!EPIGRAPH]", "> — @", "~~@~~ ^@^"]
    lines += ["@[^1]", "[^1]: @", "[^2]: @", "![@](x.png)", "[[@]] ==@==", "    @", "> [^1]: @"]
    for _ in range(400):
        first, *rest = "\n".join(chance.choices(lines, k=7)).split("@")
        text = first + "".join(f"w{n}w{each}" for n, each in enumerate(rest))
        said = flatten_all(parsed(text))
        assert [n for n in range(len(rest)) if f"w{n}w" not in said] == [], text


@pytest.mark.parametrize(
    ("text", "printed"),
    [
        ("See [[Old Mill|the mill]].", "See the mill."),
        ("See [the mill](../mill.md).", "See the mill."),
        ("It is ==wet==.", "It is wet."),
        ("It is <b>wet", "It is <b>wet"),
        ("{{note Wet", "{{note Wet"),
        ("Wet[^1]", "Wet^1"),
        ("> [!DREAM]\n> Wet", "Wet"),
        ("|A|B| |---|---| |1|2|", "|A|B| |---|---| |1|2|"),
    ],
)
def test_markup_that_is_not_set_is_named(workspace, text, printed):
    section(workspace, text)
    found = workspace.only("unset-markup")
    assert (found["severity"], found["line"]) == ("warning", 9)
    assert flatten(parsed(text)) == printed


@pytest.mark.parametrize(
    ("text", "line"),
    [
        ("> [!SECRET]\n\nThe vicar did it.", 11),
        ("> [!SECRET] The truth\n\nThe vicar did it.", 11),
        ("> [!SECRET]\n> One.\n\n> The vicar did it.", 12),
        ("> [!SECRET]\n> They are:\n- the vicar", 11),
        ("Words. > [!SECRET] > The vicar did it.", 9),
        ("[!SECRET]\nThe vicar did it.", 9),
        ("> [!SIDEBAR]\n> Words.\n> [!SECRET]\n> The vicar did it.", 11),
        ("> [!SPOILER]\n> The vicar did it.", 9),
        ("> [!SECRET]\n> One.\n\nGM: the vicar did it.", 12),
        ("> [!EXAMPLE]\n> Secret: the vicar did it.", 10),
        ("The vicar did it.\n\n> [!SECRET]\n> The vicar did it.", 9),
        ("It was <redact him[^1]>.\n\n[^1]: The vicar.", 11),
    ],
)
def test_a_secret_that_is_almost_in_a_panel_stops_the_build(workspace, text, line):
    section(workspace, text)
    errors = [each for each in workspace.diagnostics() if each["severity"] == "error"]
    assert [(each["code"], each["line"]) for each in errors] == [("exposed-secret", line)]


def test_a_secret_panel_may_hold_what_only_a_secret_may(workspace):
    workspace.table("rows: [a]")
    section(workspace, "> [!SECRET]\n> GM: <draw t>.\n\n> [!EXAMPLE]\n> GM: You see a door.")
    assert workspace.codes() == []


def test_a_secret_panel_in_a_row_is_the_rows_secret(workspace):
    workspace.table(
        "audience: players\nrows:\n  - |\n    A noise.\n    > [!SECRET]\n    > The vicar."
    )
    assert [(row["text"], row["secret"]) for row in workspace.rows()] == [
        ("A noise.", "The vicar.")
    ]
    assert "vicar" not in str(workspace.data("player"))


def test_a_picture_has_the_audience_of_its_text(workspace):
    workspace.write("images/old door.svg", SVG)
    workspace.write("images/b.svg", SVG.replace("4", "3"))
    section(
        workspace, '![A door](images/old door.svg "wide")\n\n> [!SECRET]\n> ![Him](images/b.svg)'
    )
    assert workspace.codes() == []
    workspace.build("html", "json", "obsidian", "foundry")
    for folder in ("html", "json", "obsidian", "foundry"):
        counts = [
            sum("images/" in name for name in workspace.built(f"{edition}/{folder}"))
            for edition in ("gm", "player")
        ]
        assert counts == [2, 1], folder


def test_a_picture_in_a_packs_description_is_published(workspace):
    workspace.write("a.svg", SVG)
    workspace.edit("pack.yaml", "license", "description: Ours. ![A door](a.svg)\nlicense")
    workspace.build("html")
    assert sum("images/" in name for name in workspace.built("player/html")) == 1


@pytest.mark.parametrize(
    ("path", "code"),
    [("gone.png", "bad-image"), ("../a.svg", "outside-pack"), ("https://example.org/a.png", "outside-pack")],
)  # fmt: skip
def test_a_picture_that_cannot_be_had_leaves_its_description(workspace, path, code):
    workspace.write("../a.svg", SVG)
    section(workspace, f"![A door]({path})")
    assert code in workspace.codes()
    workspace.build("json")
    assert workspace.data()["scenarios"][0]["sections"][0]["entries"][0]["text"] == "A door"
    assert not any("images/" in name for name in workspace.built())


def test_a_long_row_of_a_table_is_not_the_margin_of_the_prose():
    line = "The pears are faintly warm, and nobody who has eaten one will say why not."
    assert "break" not in shape(parsed(f"{line}\nThey rot.\n\n| {'a ' * 60}|\n|---|"))


@pytest.mark.parametrize("text", ["Then <draw 2 cards>.", "Then <see page#4>.", "<same again>"])
def test_words_that_are_like_a_tag_and_name_no_table_still_build(workspace, text):
    workspace.table(f"rows:\n  - {text}")
    assert workspace.only("mistyped-tag")["severity"] == "warning"
    assert workspace.rows()[0]["text"] == text
