import dataclasses

import pytest

from dreadpress.outputs import FORMATS, TYPESET_FORMATS
from dreadpress.views.editions import make_edition
from helpers.ebooks import EBOOKS, unpacked
from helpers.workspaces import NIGHT_FERRY, QUICKLY, new_workspace

SVG = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9"><circle r="{}"/></svg>'
# Each @ is a word of the GM's, and each # a number.
FILES = {
    "scenarios/s.yaml": NIGHT_FERRY.replace("The Uncounted", "The @").replace("Tam, the deckhand, took", "@ took")
    .replace("    fear: That he never", "    secret: She is @.\n    id: @\n    fear: That he never")
    + """\
last_shot: It is <draw @-table>, and <see madness/blind>.
npcs:
  - {name: The @, description: Hidden.}
  - {name: Tam, description: A deckhand., audience: players, secret: He is @.}
handouts:
  - {title: Only @, text: For the GM., audience: gm}
  - {id: @-forgery, title: A letter, audience: players, text: It was <redact the @ all along>., secret: By @.}
""",
    "scenarios/any.yaml": """\
title: Any
authors: [Me]
warnings: []
pitch: |
  Come in.
  > [!SECRET]
  > Meet the @.
sections:
  - {id: @, heading: The @, text: "It is @. ![The @](@.svg)", sections: [{heading: Shown, audience: players, text: Within.}]}
  - id: @-job
    heading: The job
    audience: players
    secret: Paid by @.
    text: |
      > [!SECRET] About @
      > See <see @>,[^@] and <draw @-talk>.
      >
      > ![A @](@.svg)

      A survey.[^seen] <draw omens>

      - Chalk
      - > [!SECRET]
        > A @.

      [^@]: A @.
      [^seen]: By morning.
    sections: [{heading: More @, audience: gm, text: "| @ | b |\\n|---|---|"}]
  - {show: clocks, heading: The @ wakes}
locations:
  - {name: The @ room, key: @, start: true, read_aloud: A @., image: @.svg, alt: A @, exits: [{to: porch, text: A @ door, hidden: true}]}
  - {id: porch, name: The porch, audience: players, secret: A @., exits: [{to: The @ room, text: By the @}]}
maps:
  - {image: plan.svg, alt: The house, audience: players, pins: {The @ room: [#, 20], porch: [50, #]}}
  - {image: @.svg, alt: The @ cellar}
npcs:
  - {name: The @, stats: {@: d#}}
clocks:
  - {name: The @, steps: [A @., Another @.]}
tables:
  - {id: @-talk, title: Of the @, rows: [A @]}
  - {id: omens, title: Omens, audience: players, rows: ["A crow.\\n> [!SECRET]\\n> The @."]}
characters:
  - {id: @-nurse, name: The nurse, description: "Tired of <redact the @>, and <see The-@-room>.\\n> [!SECRET]\\n> A @.", secret: She is @.}
handouts:
  - {title: A bill, text: For <redact the @>., secret: By @., found_in: The @ room}
private_sheets:
  - {name: Nurse, show: [@-nurse, porch, handouts, omens]}
""",
    "@.svg": SVG.format("#"),
    "plan.svg": SVG.format(3),
    "scenarios/@-sequel.yaml": NIGHT_FERRY.replace("title: The Night Ferry", "title: Son of @\naudience: gm"),
    "tables/open.yaml": "title: Open\naudience: players\nrows: [{text: A noise., secret: It is @ <d6> <draw @-table>.}]",
    "tables/@-table.yaml": "title: The @\nrows: [A @]",
    "glossary.yaml": "terms:\n  seen: Anyone may know.\n  @-word: {text: Means @., audience: gm}",
    "packets/book.yaml": "title: Book\naudience: players\ncontents: [s, any, @-sequel, @-table, open]",
}  # fmt: skip


def build_with(root, word):
    workspace = new_workspace(root)
    workspace.require("quietus", "madness")
    for name, text in FILES.items():
        text = text.replace("key: @", f"key: {word[0]}").replace("#", str(len(word)))
        workspace.write(name.replace("@", word), text.replace("@", word).encode())
    return workspace


@pytest.mark.slow
def test_changing_every_secret_leaves_the_player_edition_the_same(tmp_path):
    first, second = (
        build_with(tmp_path / "a", "vicar"),
        build_with(tmp_path / "elsewhere b", "zoologist"),
    )
    second.table("rows: [<draw madness/manias>]", name="another")
    first.build(more=[QUICKLY])
    second.build(more=[QUICKLY])
    assert first.built("player") == second.built("player")
    assert {name.partition("/")[0] for name in first.built("player")} == {
        "index.html",
        "pdf",
        "html",
        "json",
    }
    assert not any(
        "vicar" in name or b"vicar" in data for name, data in first.built("player").items()
    )
    for pdf in ("pdf/house/s.pdf", "pdf/house/book.pdf"):
        assert "vicar" in " ".join(first.pages(f"gm/{pdf}"))
        text = " ".join(first.pages(f"player/{pdf}"))
        assert "vicar" not in text and "Mirel Varga" in text and "A deckhand" in text
    assert "By morning" in " ".join(first.pages("player/pdf/house/any.pdf"))
    assert "Tired of" in " ".join(first.pages("player/pdf/house/any/sheet-1.pdf"))


def test_changing_every_secret_leaves_the_same_all_that_is_not_typeset(tmp_path):
    built = []
    for word in ("vicar", "zoologist"):
        workspace = build_with(tmp_path / word, word)
        workspace.build(*(each for each in FORMATS if each not in TYPESET_FORMATS))
        built.append(workspace.built("player"))
    assert built[0] == built[1]
    for name in ("obsidian/house/any.md", "markdown/house/any.md", "epub/house/any.epub"):
        assert b"By morning" in unpacked(built[0])[name]


# Each @ is a word that only the first sheet has.
PRIVATE = """\
title: The Wake
game: house
authors: [Me]
warnings: []
pitch: Three mourners.
npcs:
  - {name: The @, description: "A <redact @> <d#>.\\n> [!SECRET]\\n> ![A @](@.svg)", stats: {@: #}, secret: Not @.}
  - {name: Widow, description: She weeps., secret: She laughs.}
  - {name: Priest, audience: players, description: He prays., secret: To a @.}
handouts:
  - {title: A will, text: All to <redact the @>., secret: Give it to the @.}
private_sheets:
  - {name: First, show: [keening], show_with_secrets: [The @, Priest, handouts]}
  - {name: Second, show_with_secrets: Widow}
"""


def test_what_is_on_one_private_sheet_is_in_no_other_file(tmp_path):
    built = []
    for word in ("vicar", "zoologist"):
        workspace = new_workspace(tmp_path / word)
        workspace.write("game.yaml", "gm: false\nguides: {keening: Wail in turn.}\n")
        text = PRIVATE.replace("@", word).replace("#", str(len(word)))
        workspace.write("scenarios/wake.yaml", text)
        workspace.write(f"{word}.svg", SVG.format(len(word)))
        assert workspace.diagnostics() == []
        workspace.build("pdf", "html", "json", "foundry", "obsidian", *EBOOKS, more=[QUICKLY])
        built.append(workspace.built("player"))
    first, second = built
    pictures = first.keys() ^ second.keys()
    assert sorted(name.rpartition("/")[0] for name in pictures) == [
        *["html/images"] * 2,
        *["markdown/house/wake/sheet-1.images"] * 2,
    ]
    assert {name for name in first.keys() & second.keys() if first[name] != second[name]} == {
        "pdf/house/wake/sheet-1.pdf",
        "html/packs/house/wake/sheet-1.html",
        "epub/house/wake/sheet-1.epub",
        "markdown/house/wake/sheet-1.md",
    }
    *own, copy = workspace.pages("player/pdf/house/wake/sheet-1.pdf")
    for words in ("Wail in turn", "Not zoologist", "To a zoologist", "All to the zoologist"):
        assert words in " ".join(own)
    assert "All to" in copy and "zoologist" not in copy
    assert {name for name, data in unpacked(second).items() if b"She laughs" in data} == {
        "html/packs/house/wake/sheet-2.html",
        "epub/house/wake/sheet-2.epub",
        "markdown/house/wake/sheet-2.md",
    }
    assert b"wake/sheet-2.md" in second["markdown/house/wake.md"]
    assert b"wake/sheet-2.html" in second["html/packs/house/wake.html"]
    shared = " ".join(workspace.pages("player/pdf/house/wake.pdf"))
    assert "Wail in turn" in shared and "wake/sheet-2.pdf" in shared and "laughs" not in shared


def test_a_game_with_no_gm_shows_nothing_that_its_scenario_has_not_shared_out(workspace):
    workspace.write("game.yaml", "gm: false\nscenario: {sections: {road: {audience: players}}}\n")
    text = PRIVATE.partition("npcs")[0] + "road: Long.\nnpcs: [{name: Widow, secret: A vicar.}]\n"
    workspace.write("scenarios/wake.yaml", text)
    assert "- Widow" in workspace.only("no-reader")["hint"]
    workspace.build("html", "json")
    assert not any(b"vicar" in d or b"Widow" in d for d in workspace.built("player").values())


@pytest.mark.parametrize(
    ("description", "sheet", "code", "severity"),
    [
        ("Pale.", "show: t", "leaked-secret", "error"),
        ("Pale.", "show: Nobody", "unknown-id", "error"),
        ("Pale.", "show_with_secrets: t", "unknown-id", "error"),
        ("Fears <see priest>.", "show: Widow", "leaked-secret", "warning"),
        ("Pale. ||She did it.||", "show: npcs", "exposed-secret", "error"),
    ],
)
def test_a_private_sheet_is_checked_as_players_text(workspace, description, sheet, code, severity):
    workspace.table("rows: [a]")
    workspace.write("scenarios/wake.yaml", f"""\
        title: The Wake
        authors: [Me]
        warnings: []
        pitch: Three mourners.
        npcs: [{{name: Widow, description: "{description}"}}, {{name: Priest}}]
        private_sheets: [{{name: First, {sheet}}}]
    """)  # fmt: skip
    assert workspace.only(code)["severity"] == severity


def walk(value):
    yield value
    if dataclasses.is_dataclass(value):
        value = [getattr(value, field.name) for field in dataclasses.fields(value)]
    elif isinstance(value, dict):
        value = list(value.values())
    for each in value if isinstance(value, list | tuple) else ():
        yield from walk(each)


def test_the_players_view_has_no_class_that_can_hold_a_secret(tmp_path):
    import dreadpress

    library = dreadpress.load(build_with(tmp_path, "vicar").root).library

    def gm_classes(edition):
        return {
            type(v).__name__
            for v in walk(make_edition(library, edition))
            if type(v).__name__.startswith("Gm")
        }

    assert gm_classes("gm") == {"GmRowView", "GmEntryView", "GmScenarioView", "GmSheetView"}
    assert gm_classes("player") == set()


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("tables/p.yaml", "title: P\naudience: players\nrows: [<see t>]"),
        ("tables/p.yaml", "title: P\naudience: players\nrows: [{text: a, do: draw t}]"),
        ("tables/p.yaml", "title: P\naudience: players\ndescription: <draw t>\nrows: [a]"),
        ("glossary.yaml", "terms: {word: See <see t>.}"),
        ("game.yaml", "rolls: {dare: {after: draw t}}"),
        ("game.yaml", "tracks: {nerve: {text: <see t>}}"),
        ("scenarios/s.yaml", NIGHT_FERRY.replace("two hours.", "two hours. <draw t>")),
        ("scenarios/s.yaml", NIGHT_FERRY.replace("in the end neither", "<see the-uncounted>")),
        ("scenarios/s.yaml", NIGHT_FERRY.replace("in the end neither", "<see scars>")),
    ],
)
def test_player_text_may_not_reach_the_gms(workspace, name, text):
    workspace.require("quietus")
    workspace.table("rows: [a]")
    workspace.write(name, text)
    workspace.only("leaked-secret")


@pytest.mark.parametrize(
    "text",
    [
        "<redact the vicar",
        "<redcat the vicar>",
        "<Redact the vicar>",
        "<redact <d6> vicars>",
        "<redact>the vicar</redact>",
        "< redact the vicar >",
    ],
)
def test_a_redaction_that_would_not_work_stops_the_build(workspace, text):
    workspace.require("quietus")
    workspace.write("scenarios/s.yaml", f"{NIGHT_FERRY}handouts:\n  - text: It was {text}\n")
    assert workspace.only("mistyped-tag")["severity"] == "error"


def test_show_can_keep_to_what_players_see(workspace):
    workspace.table("audience: players\nrows: [{text: A noise., secret: The vicar.}]")
    assert "vicar" in workspace.run("show", "t").stdout
    assert "vicar" not in workspace.run("show", "t", "--player").stdout


def test_a_track_is_not_mistaken_for_a_hidden_table_of_the_same_name(workspace):
    workspace.write("game.yaml", "tracks: {omens: {max: 3}}\nrolls: {look: {after: omens += 1}}\n")
    workspace.table("rows: [Wormwood]", name="omens")
    workspace.build("html", "json")
    assert not any(b"Wormwood" in data for data in workspace.built("player").values())
