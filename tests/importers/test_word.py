"""What a Word manuscript becomes."""

from io import BytesIO
from zipfile import ZipFile

import docx
import pytest
from docx.enum.style import WD_STYLE_TYPE
from docx.oxml import parse_xml
from docx.oxml.ns import nsdecls
from docx.shared import Pt

from helpers.importing import (
    bring_scenario,
    faults,
    only_text,
    picture,
    saved,
    scenario,
    scenario_yaml,
)
from helpers.office_files import word_document

SPACES = (
    f"{nsdecls('w', 'm', 'wp', 'a')} "
    'xmlns:mc="http://schemas.openxmlformats.org/markup-compatibility/2006" '
    'xmlns:v="urn:schemas-microsoft-com:vml"'
)


def run(words, properties=""):
    return f'<w:r><w:rPr>{properties}</w:rPr><w:t xml:space="preserve">{words}</w:t></w:r>'


def add(document, inside):
    document.element.body.sectPr.addprevious(parse_xml(f"<w:p {SPACES}>{inside}</w:p>"))
    return document


BOX = f"<w:txbxContent><w:p>{run('Boxed.')}</w:p></w:txbxContent>"


@pytest.mark.parametrize(
    ("inside", "text"),
    [
        (run("Very ", "<w:b/>") + run("cold ", "<w:b/><w:i/>") + run("tea"), "**Very *cold*** tea"),
        (run("Rats") + run(", alas", "<w:i/>") + run(" ") + f'<w:hyperlink w:anchor="a">{run("here", "<w:b/>")}</w:hyperlink>', "Rats, *alas* **here**"),
        (run("No", "<w:strike/>") + run(" m") + run("2", '<w:vertAlign w:val="superscript"/>'), "~~No~~ m^2^"),
        (f"<w:ins>{run('New')}</w:ins><w:del><w:r><w:delText>Old</w:delText></w:r></w:del>", "New"),
        (f"<w:moveFrom>{run('Was')}</w:moveFrom><w:moveTo>{run('Is')}</w:moveTo>", "Is"),
        (run("Calm. ") + run("A ghoul.", "<w:vanish/>"), "Calm.\n\n> [!SECRET]\n> A ghoul."),
        (f'<w:fldSimple w:instr="REF a">{run("Field")}</w:fldSimple>', "Field"),
        (run("Sum ") + "<m:oMath><m:r><m:t>x+1</m:t></m:r></m:oMath>", "Sum x+1"),
        (run("Hi.") + f"<w:r><w:pict><v:oval><v:textbox>{BOX}</v:textbox></v:oval></w:pict></w:r>", "Hi.\n\n> [!SIDEBAR]\n> Boxed."),
        (
            f'<w:r><mc:AlternateContent><mc:Choice Requires="wps"><w:drawing><wp:anchor><a:graphic>{BOX}</a:graphic></wp:anchor></w:drawing></mc:Choice>'
            f"<mc:Fallback><w:pict><v:shape><v:textbox>{BOX}</v:textbox></v:shape></w:pict></mc:Fallback></mc:AlternateContent></w:r>",
            "> [!SIDEBAR]\n> Boxed.",
        ),
        (run("# *Not* &lt;draw x&gt; [[markup]]"), r"\# \*Not\* \<draw x> \[[markup]]"),
    ],
)  # fmt: skip
def test_runs(inside, text):
    assert only_text(saved(add(word_document(), inside))) == text


def test_styles_comments_and_pictures(workspace):
    document = docx.Document()
    for name in ("Read aloud", "Sidebar", "GM Note"):
        document.styles.add_style(name, WD_STYLE_TYPE.PARAGRAPH)
    document.styles.add_style("Chapter", WD_STYLE_TYPE.PARAGRAPH).base_style = document.styles[
        "Heading 1"
    ]
    document.sections[0].header.paragraphs[0].text = "Second draft"
    for style, words in [
        ("Title", "The Mill"), ("Subtitle", "A wet night"), ("Chapter", "Arrival"), ("Read aloud", "Dark."),
        ("Read aloud", "Cold."), ("Quote", "Said he."), ("Sidebar", "Aside."), ("GM Note", "Ghoul."),
        ("List Bullet", "Rope"), ("List Bullet", "Lamp"),
    ]:  # fmt: skip
        document.add_paragraph(words, style)
    document.add_comment(document.add_paragraph("Calm.").runs, "Too calm.", author="Ann")
    document.add_picture(BytesIO(picture("GIF")))
    bring_scenario(workspace, "mill.docx", saved(document))
    made = scenario(saved(document))
    assert (made["title"], made["pitch"], made["sections"][0]["heading"]) == (
        "The Mill",
        "A wet night",
        "Arrival",
    )
    assert made["sections"][0]["text"].split("\n\n")[:-1] == [
        "> [!READ-ALOUD]\n> Dark.\n>\n> Cold.", "> Said he.", "> [!SIDEBAR]\n> Aside.", "> [!SECRET]\n> Ghoul.",
        "- Rope\n- Lamp", "Calm.", "> [!SECRET]\n> Too calm.",
    ]  # fmt: skip
    written = workspace.read("scenarios/mill.yaml")
    assert "![TODO: say what this shows](images/mill/image1.png)" in written
    assert "#   Second draft\n" in written
    assert faults(workspace) == []


def test_a_footnote():
    packed = saved(add(word_document(), run("Old.") + '<w:r><w:footnoteReference w:id="2"/></w:r>'))
    with ZipFile(file := BytesIO(packed), "a") as package:
        note = f'<w:footnote w:id="2"><w:p>{run("Very.")}</w:p></w:footnote>'
        package.writestr("word/footnotes.xml", f"<w:footnotes {SPACES}>{note}</w:footnotes>")
    assert only_text(file.getvalue()) == "Old.[^1]\n\n[^1]: Very."


def test_words_own_numbers_are_keys():
    document = word_document("Heading 2")
    level = '<w:lvl w:ilvl="0"><w:start w:val="7"/><w:numFmt w:val="decimal"/><w:lvlText w:val="B%1."/></w:lvl>'
    numbering = document.part.numbering_part.element
    numbering.append(
        parse_xml(f'<w:abstractNum {SPACES} w:abstractNumId="90">{level}</w:abstractNum>')
    )
    numbering.append(
        parse_xml(f'<w:num {SPACES} w:numId="90"><w:abstractNumId w:val="90"/></w:num>')
    )
    for name in ("Pit", "Font"):
        add(
            document,
            f'<w:pPr><w:pStyle w:val="Heading2"/><w:numPr><w:numId w:val="90"/></w:numPr></w:pPr>{run(name)}',
        )
    assert scenario(saved(document))["locations"] == [
        {"key": "B7", "name": "Pit"},
        {"key": "B8", "name": "Font"},
    ]


def test_a_numbered_list_keeps_counting_past_a_paragraph():
    document = word_document("List Number")
    for style, words in [("List Number", "Sit"), ("Normal", "Then:"), ("List Number", "Talk")]:
        document.add_paragraph(words, style)
    assert only_text(saved(document)) == "1. Sit\n\nThen:\n\n2. Talk"


def test_large_lines_are_headings_where_no_style_is_used():
    document = word_document()
    for size, words in [
        (24, "The Mill"),
        (16, "Arrival"),
        (11, "It has rained all week."),
        (16, "After"),
    ]:
        document.add_paragraph().add_run(words).font.size = Pt(size)
    made = scenario(saved(document))
    assert [made["title"], *(each["heading"] for each in made["sections"])] == [
        "The Mill",
        "Arrival",
        "After",
    ]


def test_a_dice_table():
    document = word_document()
    table = document.add_table(3, 2)
    for n, words in enumerate(["d4", "Sky", "1–3", "Red", "4", "Grey"]):
        table.cell(*divmod(n, 2)).text = words
    assert scenario(saved(document))["tables"][0]["rows"] == {"1-3": "Red", "4": "Grey"}


def test_words_that_mammoth_passes_over_are_kept_at_the_end():
    document = add(word_document(), run("Seen") + f"<w:unheardOf>{run('Stray')}</w:unheardOf>")
    assert "- heading: Loose text\n    text: Stray\n" in scenario_yaml(saved(document))
