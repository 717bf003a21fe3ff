from io import BytesIO

import pytest
from PIL import Image, PngImagePlugin

from workspaces import NIGHT_FERRY

SVG = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9">{}<circle r="4"/></svg>'


def png():
    notes = PngImagePlugin.PngInfo()
    notes.add_text("Comment", "the vicar did it")
    Image.new("RGB", (40, 30), "grey").save(saved := BytesIO(), "PNG", pnginfo=notes)
    return saved.getvalue()


def with_picture(workspace, entry):
    workspace.require("quietus")
    workspace.write("scenarios/s.yaml", f"{NIGHT_FERRY}images:\n  - {entry}\n")


def test_a_players_picture_keeps_neither_its_name_nor_its_notes(workspace):
    workspace.write("images/vicars-grave.png", png())
    workspace.write("images/plan.svg", SVG.format("<title>the vicar</title><!-- vicar -->"))
    with_picture(
        workspace,
        "{image: images/vicars-grave.png, alt: A churchyard, audience: players}\n"
        "  - {image: images/plan.svg, alt: A plan, audience: players}",
    )
    workspace.build("html", "json", "pdf", more=["house/s"])
    files = workspace.built("player")
    assert sum(name.endswith((".png", ".svg")) for name in files) == 4
    assert not any("vicar" in name or b"vicar" in data for name, data in files.items())
    assert b'alt="A churchyard"' in files["html/packs/house/s.html"]
    assert b"/Image" in files["pdf/house/s.pdf"]


def test_a_picture_is_the_gms_unless_it_says_otherwise(workspace):
    workspace.write("images/map.png", png())
    with_picture(workspace, "{image: images/map.png, alt: The hidden stair}")
    workspace.build("html")
    assert any(name.endswith(".png") for name in workspace.built("gm"))
    assert not any(name.endswith(".png") for name in workspace.built("player"))


@pytest.mark.parametrize(
    ("entry", "code"),
    [
        ("{image: images/map.png}", "missing-key"),
        ("{image: images/mop.png, alt: A}", "bad-image"),
        ("{image: images/text.png, alt: A}", "bad-image"),
        ("{image: pack.yaml, alt: A}", "bad-image"),
        ("{image: ../../outside.png, alt: A}", "outside-pack"),
        ("{image: 'https://example.org/a.png', alt: A}", "outside-pack"),
    ],
)
def test_a_picture_must_be_described_readable_and_in_the_pack(workspace, entry, code):
    workspace.write("images/map.png", png())
    workspace.write("images/text.png", "not a picture")
    (workspace.root / "outside.png").write_bytes(png())
    with_picture(workspace, entry)
    workspace.only(code)


@pytest.mark.parametrize(
    "part",
    [
        "<script>1</script>",
        '<rect onload="1"/>',
        '<image href="other.png"/>',
        '<use href="other.svg#a"/>',
        "<style>@import 'other.css';</style>",
        "<rect style=\"fill: url( 'other.svg' )\"/>",
        "<foreignObject/>",
    ],
)
def test_an_svg_may_only_draw(workspace, part):
    workspace.write("images/a.svg", SVG.format(part))
    with_picture(workspace, "{image: images/a.svg, alt: A}")
    workspace.only("bad-image")
