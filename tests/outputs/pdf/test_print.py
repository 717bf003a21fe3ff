import re
import select
import socket
from io import BytesIO

import pytest
from pypdf import PdfReader

from dreadpress.outputs import PrintJob
from dreadpress.outputs.pdf.booklets import folding_order
from dreadpress.outputs.pdf.printer import render
from helpers.slow_cases import slow_except
from helpers.workspaces import NIGHT_FERRY

BOOK = "gm/pdf/house.pdf"
SIZES = {"a4": (210, 297), "letter": (216, 279), "a5": (148, 210)}


def reader(workspace, path):
    return PdfReader(workspace.root / "build" / path)


def size_in_mm(page):
    return round(page.mediabox.width / 72 * 25.4), round(page.mediabox.height / 72 * 25.4)


@pytest.mark.parametrize("paper", slow_except(SIZES, "a4"))
def test_tables_of_many_lengths_lose_no_word_and_strand_no_title(workspace, paper):
    lengths = [1, 2, 3, 7, 13, 24, 37, 53, 100, 120]
    for length in lengths:
        rows = "".join(f"  - r{length}x{n}z and a few more words\n" for n in range(length))
        workspace.table(f"rows:\n{rows}", name=f"t{length}", title=f"Title{length}z")
    workspace.build("pdf", more=["--paper", paper])
    assert size_in_mm(reader(workspace, BOOK).pages[0]) == SIZES[paper]
    pages = workspace.pages(BOOK)
    found = re.findall(r"r\d+x\d+z", " ".join(pages))
    assert sorted(found) == sorted(f"r{length}x{n}z" for length in lengths for n in range(length))
    for page in pages[2:]:
        # A table's name is on just the pages that have its rows: as a title, or a repeated head.
        assert set(re.findall(r"Title(\d+)z", page)) == set(re.findall(r"r(\d+)x", page))


@pytest.mark.parametrize(
    "options",
    slow_except(
        [[], ["--paper=a5"], ["--large-print"], ["--paper=a5", "--booklet"]], ["--paper=a5"]
    ),
)
def test_a_long_scene_and_a_long_word_are_all_there(workspace, options):
    words, long_word = [f"w{n}q" for n in range(2000)], "ab12" * 30
    workspace.require("quietus")
    workspace.table(f"rows: [{long_word}]")
    workspace.write(
        "scenarios/s.yaml",
        f"{NIGHT_FERRY}last_shot: {' '.join(words)} {long_word} <draw t>\naudience: gm\n",
    )
    workspace.build("pdf", more=["house/s", *options])
    text = " ".join(workspace.pages("gm/pdf/house/s.pdf"))
    assert sorted(re.findall(r"w\d+q", text)) == sorted(words)
    assert "".join(text.split()).count("ab12") >= 58


def test_writers_text_stays_text_in_every_format(workspace):
    texts = [
        "<script>x</script>",
        "{{ 7*7 }}",
        "fight | flee",
        "#x#",
        "=SUM(1)",
        "Příšera, Őr, Жах, Ωμέγα",
    ]
    rows = "".join(f"  - {{name: 'N{n} {text}', text: '{text}'}}\n" for n, text in enumerate(texts))
    workspace.table(f"rows:\n{rows}", title="'</style><b>{{ 7*7 }}'")
    workspace.build()
    page = workspace.built()["gm/html/packs/house/t.html"].decode()
    assert "<script>x" not in page and "&lt;script&gt;x" in page and "</style><b>" not in page
    assert [row["text"] for row in workspace.data()["tables"][0]["rows"]] == texts
    printed = " ".join(workspace.pages(BOOK))
    assert all(text in printed for text in texts)
    pages = reader(workspace, BOOK).pages
    assert all(
        "+dp-" in font.get_object()["/BaseFont"]
        for font in pages[1]["/Resources"]["/Font"].values()
    )


def test_a_character_that_no_font_has_stops_the_build_at_its_line(workspace):
    workspace.table("rows:\n  - Fine\n  - A door marked 門\n")
    assert "tables/t.yaml:4:19: error [missing-glyph]" in workspace.build(status=1).stderr
    assert workspace.built() == {}


@pytest.mark.parametrize(
    ("body", "code"),
    [
        (f'<div style="height: 2cm">{"<p>Some words</p>" * 80}</div>', "overflow"),
        ('<div style="height: 1em; overflow: hidden"><p>One</p><p>Two</p></div>', "overflow"),
        (f'<p style="width: 3cm">{"x" * 60}</p>', "overflow"),
        (f'<p style="white-space: nowrap">{"word " * 90}</p>', "overflow"),
        ('<p style="display: none">Gone</p>', "overflow"),
        ('<a href="#nowhere">Here</a>', "dead-link"),
    ],
)
def test_the_proof_finds_each_way_of_losing_text(body, code, caplog):
    caplog.set_level("CRITICAL", "weasyprint")
    printed = render(PrintJob(f'<html lang="en"><title>T</title><body>{body}', ""))
    assert {each.code for each in printed.misprints} == {code}


def test_overflow_stops_the_build_at_its_line(workspace):
    # A condition's name is never broken across lines, so that it stays beside its tick box.
    workspace.write(
        "glossary.yaml", f"conditions:\n  dazed: {{text: Slow., name: {'Dazed ' * 40}}}"
    )
    workspace.write("game.yaml", "aids: {sheet: {panels: [{tracks: [dazed]}]}}")
    result = workspace.build("pdf", more=["house/sheet"], status=1)
    assert re.search(r"glossary.yaml:2:\d+: error \[overflow\]", result.stderr)
    assert workspace.built() == {}


def cards(workspace, count, text="Short.", paper="a4"):
    rows = "".join(
        f"  - {{name: Card{n}z, text: {text}, gift: a, cost: b}}\n" for n in range(count)
    )
    workspace.write("mutations/m.yaml", f"title: M\nrows:\n{rows}")
    workspace.build("pdf", more=["--paper", paper])
    return workspace.pages("gm/pdf/house/m.pdf")


@pytest.mark.parametrize("paper", slow_except(["a4", "letter"], "letter"))
def test_cards_are_nine_to_a_page(workspace, paper):
    assert [len(re.findall(r"Card\d+z", page)) for page in cards(workspace, 20, paper=paper)] == [
        9,
        9,
        2,
    ]


def test_a_card_with_too_much_text_grows(workspace):
    words = [f"w{n}q" for n in range(900)]
    assert re.findall(r"w\d+q", " ".join(cards(workspace, 1, " ".join(words)))) == words


def test_a_booklet_is_padded_and_imposed(workspace):
    assert folding_order(6) == [(8, 1), (2, 7), (6, 3), (4, 5)]
    workspace.table("rows:\n" + "".join(f"  - Row{n}z\n" for n in range(110)))
    workspace.build("pdf", more=["--paper=a5"])
    flat = [set(re.findall(r"Row\d+z", page)) for page in workspace.pages(BOOK)]
    workspace.build("pdf", more=["--booklet"])
    assert size_in_mm(reader(workspace, BOOK).pages[0]) == (297, 210)
    padded = flat + [set()] * 3
    expected = [padded[left - 1] | padded[right - 1] for left, right in folding_order(len(flat))]
    assert [set(re.findall(r"Row\d+z", page)) for page in workspace.pages(BOOK)] == expected


@pytest.fixture
def ferry(workspace):
    workspace.require("quietus")
    workspace.table("rows: [Gullcry]", name="used", title="Noises")
    workspace.table("rows: [Foghorn]", name="unused")
    handouts = "handouts: [{title: First, text: Dear Ines, audience: players}, {title: Second, text: Dear Mirel, audience: players}]\n"
    workspace.write("scenarios/s.yaml", f"{NIGHT_FERRY}last_shot: <draw used>\n{handouts}")
    return workspace


def test_a_packet_has_bookmarks_page_references_and_sheets_of_their_own(ferry):
    ferry.build("pdf", more=["house/s"])
    pdf, pages = reader(ferry, "gm/pdf/house/s.pdf"), ferry.pages("gm/pdf/house/s.pdf")
    chapters = {
        each.title: pdf.get_destination_page_number(each)
        for each in pdf.outline
        if not isinstance(each, list)
    }
    assert "drowning" in pages[0] and chapters["The Night Ferry"] == chapters["Run sheet"] + 1
    text = " ".join(pages)
    assert re.search(rf"Noises\s*\(p\. {chapters['Tables'] + 1}\)", text)
    assert pdf.metadata.title == "The Night Ferry" and pdf.root_object["/Lang"] == "en"
    assert "/StructTreeRoot" in pdf.root_object

    pages = ferry.pages("player/pdf/house/s.pdf")
    starts = [
        n
        for words in ("was relief", "never asked", "Dear Ines", "Dear Mirel")
        for n, p in enumerate(pages)
        if words in p
    ]
    assert len(set(starts)) == 4 and all(n % 2 == 0 for n in starts)


@pytest.mark.slow
def test_an_anthology_has_true_page_numbers(ferry):
    ferry.write("packets/book.yaml", "title: Book\ncontents: [unused, s, quietus/character-sheet]")
    ferry.build("pdf", more=["house/book"])
    pages = ferry.pages("gm/pdf/house/book.pdf")
    start = int(re.search(r"The Night Ferry[ .]+(\d+)", pages[1])[1])
    assert "Thirty-eight" in pages[start - 1]
    indexed = int(re.search(r"The Uncounted\s*, (\d+)", pages[-1])[1])
    assert "walking home" in pages[indexed - 1]
    assert not any(name.endswith("book.pdf") for name in ferry.built("player"))


def test_a_character_sheet_can_be_filled_in_on_screen(workspace):
    workspace.write("game.yaml", "tracks: {nerve: {max: 5}}")
    workspace.build("pdf", more=["house/character-sheet"])
    fields = reader(workspace, "player/pdf/house/character-sheet.pdf").get_fields().values()
    assert sorted(field["/FT"] for field in fields) == ["/Btn"] * 5 + ["/Tx"] * 2


def test_a_workspace_overrides_the_theme(ferry):
    def colours():
        ferry.build("html")
        return set(
            re.findall(r"--ink: (#\w+)", ferry.built()["gm/html/packs/house/s.html"].decode())
        )

    assert colours() == {"#1f3a4d"}
    (ferry.root / "theme.yaml").write_text('colour: "#010203"\n')
    assert colours() == {"#010203"}
    (ferry.root / "theme.yaml").write_text("colour: red; } body { display\n")
    ferry.only("wrong-value")


def test_a_line_that_is_full_but_for_a_space_before_italics():
    """Every width is tried, so that some are within a space of the words' own."""
    words = "one two three four <i>five</i>"
    html = "".join(f"<p style='width: {width}px'>{words}</p>" for width in range(100, 260))
    pages = PdfReader(BytesIO(render(PrintJob(f"<html lang=en><body>{html}", "")).data)).pages
    lines = [line.split() for page in pages for line in page.extract_text().splitlines()]
    firsts = [line for line in lines if "one" in line]
    assert len(firsts) == 160 and all("two" in line for line in firsts)
    assert {"four", "five"} <= {line[-1] for line in firsts}


def test_the_typesetter_reads_no_file_and_asks_no_server(tmp_path, caplog):
    """Content cannot write such a page, so this is the second line of defence."""
    (tmp_path / "private.css").write_text("body::after { content: 'Wormwood' }")
    with socket.create_server(("127.0.0.1", 0)) as server:
        address = f"http://127.0.0.1:{server.getsockname()[1]}/x"
        html = f'<link rel=stylesheet href="{(tmp_path / "private.css").as_uri()}"><body><p>Seen <img alt=x src="{address}">'
        printed = render(PrintJob(html, f"@import '{address}';"))
        assert not select.select([server], [], [], 0)[0]
    text = PdfReader(BytesIO(printed.data)).pages[0].extract_text()
    assert "Seen" in text and "Wormwood" not in text
    assert caplog.text.count("is not a font of this document") == 3
    caplog.clear()


def words_on(workspace, path, page):
    """Each run of text on a page, with its height."""
    found = []

    def note(text, matrix, within, *_):
        if text.strip():
            found.append((text.strip(), matrix[5] + matrix[3] * within[5]))

    reader(workspace, path).pages[page].extract_text(visitor_text=note)
    return found


@pytest.mark.slow
@pytest.mark.parametrize("paper", ["a4", "a5"])
def test_a_long_pitch_stays_above_the_covers_footer(workspace, paper):
    workspace.write("game.yaml", "tracks: {nerve: {max: 3}}")
    pitch = " ".join(f"w{n}q" for n in range(480))
    head = f"title: {'The Long Dark Water ' * 5}\ngame: house\nauthors: [Zed]\nwarnings: [grief]\n"
    workspace.write("scenarios/s.yaml", f"{head}pitch: {pitch}")
    workspace.build("pdf", more=["house/s", f"--paper={paper}"])
    pages = workspace.pages("gm/pdf/house/s.pdf")
    last = next(n for n, page in enumerate(pages) if "spoilers" in page.lower().replace(" ", ""))
    assert len(re.findall(r"w\d+q", " ".join(pages[: last + 1]))) == 480
    heights = words_on(workspace, "gm/pdf/house/s.pdf", last)
    above = min(y for text, y in heights if re.search(r"w\d+q|grief", text))
    assert heights[-1][1] < above - 10


@pytest.mark.slow
def test_a_horror_in_an_anthology_has_its_own_running_head_and_keeps_its_headings(workspace):
    workspace.write("game.yaml", "scenario: {sections: {road: {}}}\nhorror: {sections: {ways: {}}}")
    tall = '<svg xmlns="http://www.w3.org/2000/svg" width="900" height="1600"><rect width="900" height="1600"/></svg>'
    workspace.write("a.svg", tall)
    workspace.write(
        "scenarios/s.yaml", "title: Moor\ngame: house\nauthors: [Me]\nwarnings: []\npitch: Wet."
    )
    horror = f"title: Hound\ngame: house\nways: {'Bark. ' * 700}\n"
    workspace.write(
        "horrors/h.yaml",
        horror + "images: [{name: Sketch, image: a.svg, alt: A dog, description: Inked.}]",
    )
    workspace.write("packets/book.yaml", "title: Book\ncontents: [s, h]")
    workspace.build("pdf", more=["--paper=a5"])
    pages = ["".join(page.lower().split()) for page in workspace.pages("gm/pdf/house/book.pdf")]
    barking = [page for page in pages if "bark" in page]
    assert len(barking) > 1 and all("hound" in page and "moor" not in page for page in barking)
    for path in ("house/book", "house/h", "house"):
        [page] = [
            p
            for p in reader(workspace, f"gm/pdf/{path}.pdf").pages[1:]
            if "ictures" in p.extract_text().lower().replace(" ", "")
        ]
        assert "Sketch" in page.extract_text() and b" re" in page.get_contents().get_data()
        assert b"900 1600 re" in page.get_contents().get_data() + b"".join(
            x.get_object().get_data() for x in page["/Resources"].get("/XObject", {}).values()
        )
