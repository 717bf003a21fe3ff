"""An editor's book, read from its tree."""

import pytest

import dreadpress
from dreadpress.document.book.contents import contents_of
from dreadpress.document.book.pages import book
from dreadpress.document.context import Context
from dreadpress.document.nodes import of_kind, walk
from dreadpress.views.editions import make_edition
from helpers.programs import commit
from helpers.workspaces import NIGHT_FERRY
from samples.anthology import BOOK, ISBN, write_anthology


def tree(workspace, name="gm", subject="house/book"):
    compilation = dreadpress.load(workspace.root)
    assert not compilation.errors
    edition = make_edition(compilation.library, name)
    return book(contents_of(edition.items[subject], edition), Context(edition, medium="print"))


def chapters(nodes):
    return [each.text for each in nodes if each.has("chapter") and each.text]


def words(nodes):
    return " ".join(each.text for each in walk(nodes))


def having(nodes, role):
    return [each for each in walk(nodes) if each.has(role)]


@pytest.fixture
def low_water(workspace):
    return write_anthology(workspace)


@pytest.fixture
def ferry(workspace):
    workspace.require("quietus")
    workspace.write("scenarios/s.yaml", NIGHT_FERRY)
    return workspace


def test_a_book_is_in_its_editors_order_and_says_who_made_what(low_water):
    made = tree(low_water)
    assert chapters(made) == [
        "Contents", "Foreword", "Ebb", "The Mill", "Run sheet", "Zflood", "The Weir", "Run sheet",
        "Afterword", "Flotsam and jetsam", "Safety sheet", "Index", "Credits",
    ]  # fmt: skip
    front, title_page, copyright_page, contents, *_, back = made
    assert "Edited by Edda Marsh" in words([front]) and "GM" not in words([front, back])
    assert "Sluice Press" in words([title_page]) and "Art by Ash Inkwell" in words([title_page])
    notice = words([copyright_page])
    assert "© Edda Marsh, Wren Hale and Osip Vane" in notice and "for the GM" in notice
    assert ISBN in notice and "drowning" in notice and "CC-BY-4.0" in notice
    assert ISBN in words([back]) and "Twice a day" in words([back]) and "Zback" not in words([back])
    bylines = ["By Wren Hale", "By Osip Vane  ·  Art by Pen Nib"]
    for place in ([contents], having(made, "opening")):
        assert [words([each]).strip() for each in having(place, "byline")] == bylines
    anchors = {each.anchor for each in walk(made)}
    assert {each.target for each in of_kind(made, "see")} <= anchors


def test_players_get_no_section_secret_id_or_isbn_of_the_gms(low_water):
    made = tree(low_water, "player")
    assert chapters(made)[:7] == [
        "Contents", "Foreword", "Ebb", "The Mill", "The Weir", "Afterword", "Flotsam and jetsam",
    ]  # fmt: skip
    assert "Z" not in words(made) and "ISBN" not in words(made)
    assert "Players’ edition" in words(made[:1])
    anchors = [each.anchor for each in made if each.has("editorial")]
    assert anchors == [f"house/book#sections-{n}" for n in (1, 3, 4)]


def test_the_contents_list_the_sections_of_scenarios_only_while_they_are_few(low_water):
    assert "What is going on" in words(having(tree(low_water), "contents"))
    more = "".join(f"  - {{heading: Day {n}, text: Rain.}}\n" for n in range(40))
    low_water.edit("scenarios/weir.yaml", "sections:\n", "sections:\n" + more)
    listed = words(having(tree(low_water), "contents"))
    assert "The Weir" in listed and "What is going on" not in listed and "Day 1" not in listed


def test_parts_are_left_out_or_placed(ferry):
    ferry.write("packets/book.yaml", "title: B\ncontents: [s]")
    usual = chapters(tree(ferry))
    assert {"Rules", "Glossary", "Index"} < {*usual} and "Run sheet" not in usual
    include = "{rules: false, glossary: false, index: false, safety: false, maps: false}"
    ferry.write("packets/book.yaml", f"title: B\ncontents: [s]\ninclude: {include}")
    assert [each for each in chapters(tree(ferry)) if each != "Tables"] == [
        "Contents", "The Night Ferry", "Credits",
    ]  # fmt: skip
    sections = "[{show: rules, heading: How to play}, {show: contents}, {show: run_sheets}]"
    ferry.write("packets/book.yaml", f"title: B\ncontents: [s]\nsections: {sections}")
    made = tree(ferry)
    assert chapters(made)[1:4] == ["How to play", "The Night Ferry", "Run sheet"]
    assert "Rules" not in chapters(made) and "Run sheet: The Night Ferry" in words(made)


def test_maps_follow_their_scenarios_or_are_gathered(low_water):
    clues = "".join(
        f"  - {{name: Clue {n}, found_in: [Arrival], reveals: [Truth]}}\n" for n in "ABC"
    )
    revelation = "revelations: [{name: Truth, leads_to: [The wheel]}]\nclues:\n"
    low_water.edit("scenarios/mill.yaml", "clues:\n", revelation + clues)
    head = "title: B\nsections:\n  - show: mill\n  - {heading: End, text: Bye.}\n"
    for more, order in (("", ["map", "editorial"]), ("  - show: maps", ["editorial", "map"])):
        low_water.write("packets/book.yaml", head + more)
        assert [r for each in tree(low_water) for r in ("map", "editorial") if each.has(r)] == order
    low_water.write("packets/book.yaml", head + "include: {maps: false}")
    assert not having(tree(low_water), "map")


@pytest.mark.parametrize(("layout", "lettered"), [("full", True), ("picture-only", False)])
def test_a_scenario_with_a_full_cover_has_its_warnings_overleaf(low_water, layout, lettered):
    cover = f"cover: {{image: images/plate.jpg, alt: Sky, layout: {layout}}}\n"
    low_water.edit("scenarios/mill.yaml", "system:", cover + "system:")
    front, title_page, *_ = tree(low_water, subject="house/mill")
    assert having([front], "backdrop") and ("The Mill" in words([front])) == lettered
    assert all(each in words([title_page]) for each in ("lamp going out", "drowning", "for the GM"))


@pytest.mark.parametrize(
    ("old", "new", "code", "said"),
    [
        (ISBN, "978-0-306-40615-8", "wrong-value", "check digit"),
        (ISBN, "0-306-40615-2", "wrong-value", "is not an ISBN"),
        ("show: weir", "show: mill", "duplicate-id", "shown twice"),
        ("show: weir", "show: wier", "unknown-id", "wier"),
        ("show: weir", "show: run-sheets", "unknown-id", "run-sheets"),
        ("show: weir", "{show: weir, heading: W}", "unknown-key", "its own headings"),
        ("{run_sheets: true}", "{index: false}\nsections2: x", "unknown-key", "sections2"),
        ("id: afterword, audience: players", "id: afterword", "leaked-secret", "afterword"),
        ("Thank you for reading.", "Zforesecret is the editor's.", "exposed-secret", "repeats"),
    ],
)
def test_a_mistake_in_a_book_has_one_diagnostic(low_water, old, new, code, said):
    low_water.edit("packets/book.yaml", old, new)
    assert said in low_water.only(code)["message"]


def test_a_packet_must_hold_something_and_cannot_show_what_it_leaves_out(workspace):
    workspace.write("packets/book.yaml", "title: B")
    workspace.only("missing-key")
    workspace.write(
        "packets/book.yaml", "title: B\ninclude: {index: no}\nsections: [{show: index}]"
    )
    workspace.only("wrong-value")


@pytest.mark.slow
def test_a_sections_warning_is_on_the_book_and_can_be_left_out(low_water):
    marked = BOOK.replace("    text: Zfloodtext", "    warnings: [spiders]\n    text: Zfloodtext")
    low_water.write("packets/book.yaml", marked)
    assert "spiders" in words(having(tree(low_water), "copyright-page"))
    low_water.build("pdf", more=["book", "--without=spiders", "--paper=a5"])
    text = " ".join(low_water.pages("gm/pdf/house/book.pdf"))
    assert "(left out)" in text and "only for the GM" not in text and "spiders" not in text


def test_a_rename_and_a_review_follow_a_books_sections(low_water):
    low_water.run("rename", "weir", "sluice")
    assert "show: sluice" in low_water.read("packets/book.yaml")
    commit(low_water.root)
    low_water.edit("packets/book.yaml", "text: Zfloodtext is only for the GM.", "text: New words.")
    low_water.edit("packets/book.yaml", "Zflood\n", "Zflood\n    audience: players\n")
    said = low_water.run("review", "--base", "main").stdout
    assert "New words" in said.partition("now shown to players")[2].partition("\n## ")[0]


def test_the_gms_book_ends_with_the_players_copy_of_each_handout(low_water):
    letter = "handouts: [{title: A bill, text: Paid by <redact Zwho>., secret: Zforged}]\nclues:"
    low_water.edit("scenarios/weir.yaml", "clues:", letter)
    *pages, copy, _ = tree(low_water)
    said = words([copy])
    assert "The Weir: Players’ copy: Handout 1" in said and "Paid by" in said and "Z" not in said
    [link] = (each for each in of_kind(pages, "see") if each.text == "Handout 1")
    assert link.has("far") and link.target in {each.anchor for each in walk([copy])}
    assert "Paid by" not in words(tree(low_water, "player"))
    low_water.edit("packets/book.yaml", "run_sheets: true", "handouts: false")
    assert not having(tree(low_water), "to-copy")


def test_the_copyright_page_speaks_of_other_works_only_if_there_are_any(low_water):
    assert "draws on" not in words(having(tree(low_water), "copyright-page"))
    low_water.edit("pack.yaml", "license:", "based_on: [{title: An old song}]\nlicense:")
    assert "draws on" in words(having(tree(low_water), "copyright-page"))


def test_an_ebooks_contents_say_whose_each_run_sheet_is(low_water):
    low_water.build("markdown", more=["book"])
    text = low_water.built("gm/markdown")["house/book.md"].decode()
    assert "- [Run sheet: The Mill](" in text and "- [Run sheet: The Weir](" in text
    assert text.count("## Run sheet\n") == 2
