"""Each look, and a pack's own fonts and stylesheet, in print and on the site."""

import json
import re
from io import BytesIO
from math import hypot

import pytest
from PIL import Image
from pypdf import PdfReader

from dreadpress.compilation.compile import compile_workspace
from dreadpress.loading.styles.roles import ROLES
from dreadpress.outputs import PrintOptions, Request, files_of
from dreadpress.views.editions import make_edition
from helpers.programs import assert_pdf_ua
from helpers.screens import PHONE, violations
from helpers.slow_cases import slow_except
from helpers.workspaces import PACK, QUICKLY, ROOT, new_workspace
from samples.specimen import write_specimen
from samples.typefaces import font

LOOKS = sorted(each.name for each in (ROOT / "templates/looks").iterdir())
# The faces of each one's titles, and of its Greek and Cyrillic.
FACES = {"classic": "fell alegreya", "zine": "heavy fira", "casefile": "typewriter cousine"}
SHORT = "title: Gate\nauthors: [Me]\nwarnings: []\npitch: It opens.\n"


def edition_of(workspace, name="gm"):
    compilation = compile_workspace(workspace.root)
    assert not compilation.errors
    return make_edition(compilation.library, name)


def print_jobs(workspace, edition="gm", paper="a4"):
    files = files_of("pdf", edition_of(workspace, edition), Request(PrintOptions(paper)))
    return {each.path: each.content for each in files}


def faces_in(path):
    used = (
        f for page in PdfReader(path).pages for f in page["/Resources"].get("/Font", {}).values()
    )
    return {each["/BaseFont"].partition("+")[2] for each in used}


@pytest.fixture(scope="module", params=slow_except(LOOKS))
def built(request, tmp_path_factory):
    """That it builds shows that each page passed the proof."""
    workspace = new_workspace(tmp_path_factory.mktemp("look"))
    write_specimen(workspace, f"{{look: {request.param}}}").look = request.param
    workspace.write("scenarios/s.yaml", SHORT)  # for the cover of a packet that is no book
    items = ("house/book", "house/s", "house/fits", "house/character-sheet")
    workspace.build("pdf", "html", more=[*items, "--paper=6x9in"])
    return workspace


def test_an_anthology_is_set_in_the_looks_own_faces(built):
    book = built.root / "build/gm/pdf/house/book.pdf"
    assert {(p.mediabox.width, p.mediabox.height) for p in PdfReader(book).pages} == {(432, 648)}
    faces = faces_in(book)
    assert all(each.startswith("dp-") for each in faces), faces
    assert {each.split("-")[1] for each in faces} >= set(FACES[built.look].split())
    words = " ".join(built.pages("gm/pdf/house/book.pdf"))
    assert all(each in words for each in ("Θάλασσα", "Соль", "Nessa never drowned"))


def test_no_look_gives_players_a_secret(built):
    printed = " ".join(built.pages("player/pdf/house/book.pdf")).lower()
    assert "the receivers want" in printed and "nessa" not in printed
    assert not [path for path, data in built.built("player").items() if b"Nessa" in data]


def test_each_look_is_pdf_ua(built):
    pdfs = sorted((built.root / "build").rglob("*.pdf"))
    assert len(pdfs) > 3
    assert_pdf_ua(*pdfs)


@pytest.mark.parametrize("scheme", ["light", "dark"])
def test_each_look_is_accessible_and_fits_a_phone(built, browser, scheme):
    with browser.new_context(color_scheme=scheme, viewport=PHONE) as context:
        page = context.new_page()
        for name in ("house", "house/salt"):
            page.goto((built.root / f"build/gm/html/packs/{name}.html").as_uri())
            assert violations(page) == []
            assert page.evaluate("document.documentElement.scrollWidth") <= PHONE["width"]
            face = page.evaluate("getComputedStyle(document.querySelector('h1')).fontFamily")
            assert face.startswith(f"dp-{FACES[built.look].split()[0]}")


def test_the_schema_offers_every_look_and_the_library_uses_each(bundled):
    common = json.loads((ROOT / "schemas/common.schema.json").read_bytes())
    assert sorted(common["definitions"]["theme-look"]["enum"]) == LOOKS
    used = {each.theme.look or "classic" for each in bundled.library.items.values()}
    assert sorted(used) == LOOKS


def test_the_documented_roles_are_those_that_pages_have(workspace):
    manual = (ROOT / "docs/looks.md").read_text(encoding="utf-8").partition("### Roles")[2]
    assert sorted(re.findall(r"`\.([a-z-]+)`", manual)) == sorted(ROLES)
    html = "".join(job.html for job in print_jobs(write_specimen(workspace, "{}")).values())
    given = {role for each in re.findall('class="([^"]*)"', html) for role in each.split()}
    assert set(ROLES) - given == set()


def test_a_nearer_look_brings_its_own_faces_and_colour_but_keeps_a_packs_fonts(workspace):
    workspace.write("fonts/a.ttf", font())
    theme = "{colour: '#010203', display: oswald, text: fonts/a.ttf, ornament: whorl}"
    workspace.write("pack.yaml", PACK + f"theme: {theme}")
    workspace.write("scenarios/s.yaml", SHORT + "theme: {look: zine}")
    themes = edition_of(workspace).themes
    pack, own = themes["house"], themes["house/s"]
    assert (pack.look.name, pack.colour, pack.display.name) == ("classic", "#010203", "oswald")
    assert (own.look.name, own.colour, own.display.name) == ("zine", "#d1004b", "heavy")
    assert (own.text, own.ornament) == (pack.text, "whorl")
    (workspace.root / "theme.yaml").write_text("look: casefile")
    assert {each.look.name for each in edition_of(workspace).themes.values()} == {"casefile"}


@pytest.mark.parametrize(("columns", "paper"), [(1, "a4"), (2, "a5")])
def test_a_theme_chooses_its_columns_and_may_have_no_ornament(workspace, columns, paper):
    workspace.write("scenarios/s.yaml", SHORT + f"theme: {{columns: {columns}, ornament: none}}")
    html = print_jobs(workspace, paper=paper)["house/s.pdf"].html
    assert ("two-columns" in html) == (columns == 2)
    assert "<svg" not in html.partition("x-card")[0] and "fleuron" not in html


def front_cover(workspace, book):
    workspace.table("rows: [Gullcry]")
    workspace.write("packets/book.yaml", f"editors: [Edda]\ncontents: [t]\n{book}")
    workspace.build("pdf", more=["house/book", "--paper=6x9in"])
    return PdfReader(workspace.root / "build/gm/pdf/house/book.pdf").pages[0]


def test_zine_leaves_room_above_capitals_for_a_languages_accents(workspace):
    workspace.write("pack.yaml", PACK + "language: fr\ntheme: {look: zine}")
    lines = []

    def note(text, _, within, __, size):
        if "É" in text:
            lines.append(within[5] / size)

    front_cover(workspace, "title: Éternellement écartelée").extract_text(visitor_text=note)
    assert abs(lines[1] - lines[0]) > 1.1


def test_casefile_keeps_a_tall_picture_inside_its_frame(workspace):
    Image.new("RGB", (20, 60)).save(tall := BytesIO(), "PNG")
    workspace.write("a.png", tall.getvalue())
    heights = []

    def note(operator, _, matrix, __):
        if operator == b"Do":
            heights.append(hypot(*matrix[2:4]) * 25.4 / 72)

    page = front_cover(
        workspace, "title: T\ntheme: {look: casefile}\ncover: {image: a.png, alt: A}"
    )
    page.extract_text(visitor_operand_before=note)
    room = re.search(
        r"--art: ?([\d.]+)mm", print_jobs(workspace, paper="6x9in")["house/book.pdf"].html
    )
    assert max(heights) == pytest.approx(float(room[1]) * 0.82 - 8, abs=0.1)


@pytest.mark.slow
@pytest.mark.parametrize("look", LOOKS)
def test_a_long_title_and_pitch_fit_a_cover_in_large_print(workspace, look):
    long = SHORT.replace("Gate", "The Exceedingly Vexing Opening of the Gate at Evilacre")
    pitch = "The lamp has been dark for three nights, and still the boats come home. " * 5
    own = f"audience: gm\ntheme: {{look: {look}}}"
    workspace.write("scenarios/s.yaml", long.replace("It opens.", pitch) + own)
    workspace.build("pdf", more=["house/s", "--paper=a5", "--large-print"])
    assert "spoilers" in workspace.pages("gm/pdf/house/s.pdf")[0].lower().replace(" ", "")


def test_a_packs_fonts_bring_a_script_to_print_and_the_site(workspace):
    workspace.write("scenarios/s.yaml", SHORT.replace("It opens", "It says 門 and **鍵**"))
    assert "missing-glyph" in workspace.build("pdf", more=["house/s", QUICKLY], status=1).output
    for ending in ("woff2", "otf"):
        workspace.write(f"fonts/a.{ending}", font(ending))
    family = "{regular: fonts/a.woff2, bold: fonts/a.otf}"
    workspace.write("pack.yaml", PACK + f"theme: {{text: {family}}}")
    workspace.build("pdf", "html", more=["house/s", QUICKLY])
    assert re.search("門.*鍵", workspace.pages("gm/pdf/house/s.pdf")[0])
    faces = faces_in(workspace.root / "build/gm/pdf/house/s.pdf")
    assert sorted("Bold" in each for each in faces if each.startswith("dp-own")) == [False, True]
    site = workspace.built("player/html/assets")
    own = re.findall(r"dp-own-\w+; src: url\((.*?)\)", site["styles.css"].decode())
    assert sorted(site[each][:4] for each in own) == [b"\0\1\0\0", b"OTTO"]


def test_nothing_of_the_gms_in_a_theme_changes_the_players_edition(workspace):
    def for_players(secret, side):
        workspace.write("a.css", f"/* {secret} */ h1 {{ color: red }} #{secret} {{ color: red }}")
        workspace.write("a.woff", font("woff", secret=secret))
        workspace.write("gm.css", f"h1::after {{ content: '{secret}' }}")
        workspace.write("gm.ttf", font(side=side))
        own = "audience: gm\ntheme: {look: casefile, stylesheet: gm.css, display: gm.ttf}"
        workspace.write("scenarios/gm.yaml", SHORT + own)
        workspace.build("html")
        return workspace.built("player"), print_jobs(workspace, "player")

    workspace.write("pack.yaml", PACK + "theme: {look: zine, stylesheet: a.css, text: a.woff}")
    workspace.write("scenarios/s.yaml", SHORT)
    site, jobs = for_players("Zbutler", 800)
    assert (site, jobs) == for_players("Zgardener", 700)
    linked = re.findall(
        r'stylesheet" href="\.\./\.\./(.*?)"', site["html/packs/house/s.html"].decode()
    )
    assert linked[:2] == ["assets/styles.css", "assets/looks/zine.css"]
    assert site[f"html/{linked[2]}"] == b"h1 { color: red ; }\n"
    assert any(b"Zgardener" in each for each in workspace.built("gm/html/assets/looks").values())


@pytest.mark.parametrize(
    ("look", "rule", "code"),
    [
        ("classic", "display: none", "overflow"),
        ("classic", "color: #fff", "hidden-text"),
        ("zine", "visibility: hidden", "hidden-text"),
        ("zine", "font-size: 4pt", "small-type"),
        ("casefile", "letter-spacing: -.4em", "overprint"),
    ],
)
def test_the_proof_fails_a_stylesheet_that_hides_words_at_its_line(workspace, look, rule, code):
    workspace.write("a.css", f"p {{ orphans: 3 }}\n.cover .pitch p {{\n  margin: 0;\n  {rule};\n}}")
    workspace.write("scenarios/s.yaml", SHORT + f"theme: {{look: {look}, stylesheet: a.css}}")
    said = workspace.build("pdf", more=["house/s", QUICKLY], status=1).output
    assert said.count(f"[{code}]") == 1, said
    assert "content/house/a.css:4" in said and "scenarios/s.yaml:4" in said
    assert not list(workspace.root.glob("build/**/*.pdf"))


def test_the_proof_fails_a_stylesheet_that_takes_a_map_away(workspace):
    workspace.write("a.css", "p { orphans: 3 }\nsvg { display: none }")
    places = "locations: [{name: Porch, exits: [Hall]}, {name: Hall}]\n"
    workspace.write("scenarios/s.yaml", SHORT + places + "audience: gm\ntheme: {stylesheet: a.css}")
    said = workspace.build("pdf", more=["house/s", QUICKLY], status=1).output
    assert "the drawing that says" in said and "content/house/a.css:2" in said


def test_a_stylesheet_that_breaks_the_typesetter_is_a_diagnostic(workspace, monkeypatch):
    monkeypatch.setattr("dreadpress.outputs.pdf.printer.fit_pages", lambda *_: 1 / 0)
    workspace.write("a.css", "p { orphans: 3 }")
    workspace.write("scenarios/s.yaml", SHORT + "theme: {stylesheet: a.css}")
    said = workspace.build("pdf", more=["house/s", QUICKLY], status=1).output
    assert "[bad-stylesheet]" in said and "content/house/a.css:1" in said
