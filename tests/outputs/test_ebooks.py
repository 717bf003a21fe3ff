"""EPUB and Markdown, from one build of an anthology with an awkward scenario in it."""

import json
import re
from io import BytesIO
from itertools import pairwise
from xml.etree import ElementTree
from zipfile import ZIP_STORED, ZipFile

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from PIL import Image

from dreadpress.document.nodes import Node, bullets, cell, node, nodes, paragraph, row, section
from dreadpress.labels import labels_for
from dreadpress.writers.github_markdown import GithubWriter
from helpers.ebooks import EBOOKS, assert_conforms, epub_html, epub_parts, on_github
from helpers.workspaces import PACK, new_workspace
from samples.anthology import write_anthology
from samples.salt_house import write_salt_house

NAME = "<b>A & *B*</b> [c](d) www.e.org f@g.org http://h.org :ghost: $1 | `2` #"
AWKWARD = f"""\
title: {json.dumps(NAME)}
authors: [{json.dumps(NAME)}]
warnings: []
pitch: Odd.
sections:
  - heading: {json.dumps(NAME)}
    text: |
      Ten m^1^ of rope.[^a] <draw odd>

      Again.[^a] And [more](<https://example.org/a b|é>).[^b]

      > [!SECRET]
      > Hidden.[^c]
      >
      > [^c]: Third.

      > [!SIDEBAR] Aside
      > A word.

      # Deeper

      ```
      <i>as typed</i>
      ```

      [^a]: First.
      [^b]: Second.
npcs:
  - {{name: Ann, stats: {{Hands: "One.\\n\\nTwo."}}}}
scenes:
  - {{name: Only, start: true, ending: true, cast: Ann}}
handouts:
  - {{title: A bill, text: For <redact the vicar>., secret: Forged.}}
tables:
  - {{id: odd, title: Odd, rows: ["A crow.[^a]\\n\\n[^a]: Black.", "| x | y |\\n|---|---|\\n| 1 | 2 |"]}}
"""


def write(root):
    workspace = write_salt_house(write_anthology(new_workspace(root)))
    workspace.write("scenarios/awkward.yaml", AWKWARD)
    workspace.edit("packets/book.yaml", "include:", "contents: [awkward, salt]\ninclude:")
    return workspace


@pytest.fixture(scope="module")
def workspace(tmp_path_factory, shared_cache):
    made = write(tmp_path_factory.mktemp("ebooks"))
    made.build(*EBOOKS)
    return made


@pytest.fixture(scope="module")
def files(workspace):
    return workspace.built()


def xml(html):
    closed = re.sub(r"<br>", "<br/>", html)
    return ElementTree.fromstring(f'<body xmlns:epub="epub">{closed}</body>')


def words(element):
    return " ".join("".join(element.itertext()).split())


@pytest.fixture(params=EBOOKS)
def read(request, files):
    """A book as one tree of elements."""

    def book(stem, edition="gm"):
        if request.param == "epub":
            return xml(epub_html(files[f"{edition}/epub/house/{stem}.epub"]))
        return xml(on_github(files[f"{edition}/markdown/house/{stem}.md"].decode()))

    return book


@pytest.mark.slow
def test_the_anthology_passes_epubcheck(workspace):
    assert_conforms(workspace.root / "build/gm/epub/house/book.epub")


@pytest.mark.slow
def test_the_bytes_repeat_elsewhere_and_with_nothing_cached(files, tmp_path, new_cache):
    new_cache()
    again = write(tmp_path)
    again.build("epub", more=["awkward"])
    name = "gm/epub/house/awkward.epub"
    assert again.built()[name] == files[name]
    assert "gm/epub/house/book.epub" not in again.built()
    first = ZipFile(BytesIO(files[name])).infolist()[0]
    assert (first.filename, first.compress_type) == ("mimetype", ZIP_STORED)


@pytest.mark.parametrize("edition", ["gm", "player"])
def test_every_link_lands_and_no_heading_skips_a_level(read, edition):
    book = read("book", edition)
    ids = [each.get("id") for each in book.iter() if each.get("id")]
    links = [a.get("href") for a in book.iter("a") if "#" in a.get("href", "")]
    assert len(ids) == len(set(ids))
    assert len(links) > 10 and {each.partition("#")[2] for each in links} <= set(ids)
    levels = [int(each.tag[1]) for each in book.iter() if re.fullmatch(r"h\d", each.tag)]
    assert levels[0] == 1 and all(after <= before + 1 for before, after in pairwise(levels))


def test_a_writers_words_stay_words(read):
    book = read("awkward")
    assert words(book.find(".//h1")) == NAME
    assert not list(book.iter("b")) and "<i>as typed</i>" in words(book.find(".//pre"))
    outward = [a.get("href") for a in book.iter("a") if "#" not in a.get("href", "#")]
    assert outward == ["https://example.org/a%20b%7C%C3%A9"]


def test_each_mark_leads_to_its_own_note_and_a_superscript_to_none(read):
    book = read("awkward")
    parents = {child: parent for parent in book.iter() for child in parent}
    places = {each.get("id"): each for each in book.iter()}

    def note(mark):
        found = places[mark.get("href").partition("#")[2]]
        while found.tag not in ("p", "td", "aside"):
            found = parents[found]
        return words(found).split()[-1]

    links = book.findall(".//sup/a[@href]")
    marks = [each for each in links if not each.get("href").endswith(".mark")]
    assert [note(each) for each in marks] == ["First.", "Black.", "First.", "Second.", "Third."]


def test_an_epubs_notes_are_marked_as_notes(files):
    book = xml(epub_html(files["gm/epub/house/awkward.epub"]))
    assert [each.get("{epub}type") for each in book.iter("aside")] == ["footnote"] * 4
    assert len(book.findall(".//a[@role='doc-noteref']")) == 5


def test_the_gms_book_ends_with_the_players_copies(read):
    before, _, copy = words(read("awkward")).rpartition("Players’ copy: Handout 1")
    assert "the vicar" in before and "Forged" in before
    assert copy.replace(" ", "") == "AbillFor[redacted]."
    assert words(read("awkward/handout-1")).replace(" ", "") == "AbillFor[redacted]."


def test_it_has_what_the_gm_ticks_and_nothing_that_needs_paper(read):
    book = read("salt")
    said = words(book)
    assert "Run sheet" in said and "☐ Every lamp burns green." in said
    assert "The gatehouse: 10% across, 20% down" in said
    assert "for players too" in said and "Read aloud: Forty towels" in said
    assert "Notes" not in said and "(p." not in said
    alts = [each.get("alt") for each in book.iter("img")]
    assert "A plan of the works" in alts and any("clue: Returns" in each for each in alts)


def test_markdown_has_its_pictures_beside_it_and_no_others(files):
    top = "gm/markdown/house/"
    shown = {
        top + each.get("src")
        for each in xml(on_github(files[f"{top}book.md"].decode())).iter("img")
    }
    assert shown == {name for name in files if name.startswith(f"{top}book.images/")}
    sizes = [Image.open(BytesIO(files[name])).size for name in shown if name.endswith(".jpg")]
    assert len(sizes) == 2 and all(width * height <= 3_000_000 for width, height in sizes)


def test_a_markdown_map_has_its_pins_drawn_on_it(files):
    path = re.search(
        r"!\[A plan of the works\]\((.*)\)", files["gm/markdown/house/salt.md"].decode()
    )[1]
    drawn = ElementTree.fromstring(files[f"gm/markdown/house/{path}"])
    assert drawn.find("{*}image").get("href").startswith("data:image/svg+xml")
    assert [(each.text, each.get("x")) for each in drawn.findall(".//{*}text")] == [
        ("1", "80"),
        ("3", "640"),
    ]


def package(files, name):
    return epub_parts(files[name])["package.opf"].decode()


def test_a_shop_is_told_who_made_it_and_no_secret(files):
    gms, players = (package(files, f"{each}/epub/house/book.epub") for each in ("gm", "player"))
    assert ">urn:isbn:9780306406157<" in gms and ">urn:uuid:" in players
    people = re.findall(r'<dc:(\w+) id="person-\d+">(.*)<.*\n.*>(\w+)</meta>', gms)
    assert people[:2] == [("creator", "Edda Marsh", "edt"), ("contributor", "Wren Hale", "aut")]
    assert {("contributor", "Ash Inkwell", "ill"), ("contributor", "Pen Nib", "ill")} <= {*people}
    assert "<dc:publisher>Sluice Press" in gms and re.search("<dc:rights>.*CC-BY-4.0", gms)
    assert "Zbacksecret" not in gms + epub_html(files["gm/epub/house/book.epub"])
    assert 'accessMode">visual' in gms
    assert 'accessMode">visual' not in package(files, "gm/epub/house/awkward/handout-1.epub")


def test_no_two_books_share_an_identifier(files):
    books = [name for name in files if name.endswith(".epub")]
    assert len({re.search("urn:[^<]+", package(files, each))[0] for each in books}) == len(books)


def test_it_has_a_cover_and_landmarks_and_signs_each_piece(files):
    parts = epub_parts(files["gm/epub/house/book.epub"])
    assert Image.open(BytesIO(parts["images/cover.jpg"])).size == (1200, 1800)
    assert b"A red sky" in parts["cover.xhtml"]
    marks = dict(
        re.findall(r'<a epub:type="(\w+)" href="[^"]+">([^<]+)', parts["nav.xhtml"].decode())
    )
    assert marks.keys() == {"cover", "titlepage", "toc", "bodymatter", "credits", "index"}
    assert marks["bodymatter"] == "Foreword"
    assert "The Mill · By Wren Hale" in words(xml(epub_html(files["gm/epub/house/book.epub"])))


def test_a_draft_says_so_and_borrowed_words_keep_their_language(tmp_path):
    workspace = new_workspace(tmp_path)
    workspace.write("pack.yaml", PACK + "language: fi\n", "sauna")
    workspace.write("tables/sounds.yaml", "title: Äänet\nrows: [Kolina, Huuto]", "sauna")
    workspace.require("sauna")
    workspace.table("rows: [TODO, <draw sauna/sounds>]")
    workspace.build(*EBOOKS, more=["house"])
    files = workspace.built("gm")
    assert files["markdown/house.md"].startswith(b"**Draft**")
    book = xml(epub_html(files["epub/house.epub"]))
    assert "Draft" in book.find(".//img").get("alt")
    assert "Kolina" in words(book.find(".//section[@lang='fi']"))


@pytest.mark.parametrize(
    ("title", "layout", "size"),
    [("塩の家", "inset", (1200, 1800)), ("Salt", "picture-only", (90, 70))],
)
def test_a_cover_is_made_with_no_ornament_and_whatever_its_script(tmp_path, title, layout, size):
    workspace = new_workspace(tmp_path)
    Image.new("RGB", (90, 70)).save(saved := BytesIO(), "JPEG")
    workspace.write("a.jpg", saved.getvalue())
    workspace.write("pack.yaml", PACK + "theme: {ornament: none}\n")
    workspace.table("rows: [a, b]")
    cover = f"{{image: a.jpg, alt: Sky, layout: {layout}}}"
    workspace.write("packets/p.yaml", f"title: {title}\ncover: {cover}\ncontents: [t]\n")
    workspace.build("epub")
    parts = epub_parts(workspace.built()["gm/epub/house/p.epub"])
    path = re.search(r'href="([^"]+)"[^>]+"cover-image"', parts["package.opf"].decode())[1]
    assert Image.open(BytesIO(parts[path])).size == size


SIGNS = [*"ab1 .!*_~`[]()<>#|\\&;:@$-+=/", "www.", "http://", "a.org", "&amp;"]
WORDS = st.lists(st.sampled_from(SIGNS), min_size=1, max_size=6).map("".join).filter(str.strip)
RUNS = st.lists(
    st.tuples(st.sampled_from(["span", "emphasis", "strong", "strike"]), WORDS),
    min_size=1,
    max_size=4,
)


@settings(derandomize=True, max_examples=300, deadline=None)
@given(RUNS)
def test_github_reads_any_words_as_words(runs):
    said = nodes(node(kind, text) for kind, text in runs)
    grid = node("table", row(cell(said), role="head"))
    tree = nodes(section("Top", Node("heading", said), paragraph(said), bullets([said]), grid))
    page = xml(on_github(GithubWriter(labels_for(), tree, "").write(tree)))
    expected = " ".join("".join(text for _, text in runs).split())
    assert [words(each) for each in page] == ["Top", *[expected] * 4]
    assert not list(page.iter("a"))
    assert len(page.findall("p/em")) == sum(kind == "emphasis" for kind, _ in runs)
