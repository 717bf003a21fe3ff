import struct
import zlib
from io import BytesIO

import pytest
from PIL import Image, ImageCms, PngImagePlugin

from dreadpress.loading.images.raster_sanitiser import sanitise_raster
from dreadpress.loading.images.svg_sanitiser import sanitise_svg
from helpers.workspaces import NIGHT_FERRY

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
    assert sum("/images/" in name for name in files) == 4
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


def saved(image, kind="PNG", **options):
    image.save(file := BytesIO(), kind, **options)
    return file.getvalue()


def raw_png(depth, colour_type, row, *chunks):
    """Two pixels side by side, at depths that Pillow cannot write."""
    header = struct.pack(">IIBBBBB", 2, 1, depth, colour_type, 0, 0, 0)
    pixels = zlib.compress(b"\0" + bytes.fromhex(row))
    return b"\x89PNG\r\n\x1a\n" + b"".join(
        struct.pack(">I", len(body)) + name + body + struct.pack(">I", zlib.crc32(name + body))
        for name, body in [(b"IHDR", header), *chunks, (b"IDAT", pixels), (b"IEND", b"")]
    )


def key(levels):
    return b"tRNS", bytes.fromhex(levels)


def pixels(data):
    image = Image.open(BytesIO(sanitise_raster(data)[0])).convert("RGBA")
    return [image.getpixel((x, 0)) for x in range(image.width)]


CLEAR, GREY, WHITE = (0, 0, 0, 0), (128, 128, 128, 255), (255, 255, 255, 255)


@pytest.mark.parametrize(
    ("data", "expected"),
    [
        (raw_png(8, 6, "c8102000 808080ff"), [CLEAR, GREY]),
        (raw_png(8, 6, "c8102003 808080ff"), [CLEAR, GREY]),
        (raw_png(8, 6, "10101005 00000005"), [(0, 0, 0, 5), (0, 0, 0, 5)]),
        (raw_png(8, 4, "c800 80ff"), [CLEAR, GREY]),
        (raw_png(8, 3, "00 01", (b"PLTE", bytes.fromhex("c81020 808080")), key("00")), [CLEAR, GREY]),
        (raw_png(8, 3, "00 01", (b"PLTE", bytes.fromhex("c81020 808080")), key("01ff")), [CLEAR, GREY]),
        (raw_png(8, 2, "c81020 808080", key("00c8 0010 0020")), [CLEAR, GREY]),
        (raw_png(8, 0, "c8 80", key("00c8")), [CLEAR, GREY]),
        (raw_png(4, 0, "5f", key("0005")), [CLEAR, WHITE]),
        (raw_png(2, 0, "70", key("0001")), [CLEAR, WHITE]),
        (raw_png(1, 0, "80", key("0001")), [CLEAR, (0, 0, 0, 255)]),
        (raw_png(1, 0, "80"), [WHITE, (0, 0, 0, 255)]),
        (raw_png(16, 0, "8080 ffff"), [GREY, WHITE]),
        (raw_png(16, 0, "8081 8080", key("8081")), [CLEAR, GREY]),
        (raw_png(16, 4, "c8c80000 8080ffff"), [CLEAR, GREY]),
        (raw_png(16, 2, "c80110022003 808080808080", key("c801 1002 2003")), [CLEAR, GREY]),
        (raw_png(16, 6, "c801100220030000 808080808080ffff"), [CLEAR, GREY]),
        (raw_png(8, 0, "80 ff", (b"gAMA", struct.pack(">I", 45455))), [GREY, WHITE]),
        (raw_png(8, 0, "38 ff", (b"gAMA", struct.pack(">I", 100000))), [GREY, WHITE]),
        (saved(Image.new("CMYK", (1, 1), (0, 0, 0, 127)), "JPEG"), [GREY]),
        (saved(Image.new("RGB", (1, 1), GREY[:3]), icc_profile=b"broken"), [GREY]),
    ],
    ids=lambda value: "",
)  # fmt: skip
def test_a_pixel_is_what_a_viewer_shows_and_no_more(data, expected):
    assert pixels(data) == expected


def test_a_colour_profile_is_applied_and_dropped():
    srgb = ImageCms.ImageCmsProfile(ImageCms.createProfile("sRGB")).tobytes()
    swapped = srgb.replace(b"rXYZ", b"temp").replace(b"bXYZ", b"rXYZ").replace(b"temp", b"bXYZ")
    red = Image.new("RGBA", (1, 1), (255, 0, 0, 128))
    assert pixels(saved(red, icc_profile=swapped)) == [(0, 0, 255, 128)]
    assert b"iCCP" not in sanitise_raster(saved(red, icc_profile=swapped))[0]
    assert sanitise_raster(saved(red, icc_profile=srgb)) == sanitise_raster(saved(red))


@pytest.mark.parametrize(("kind", "still"), [("PNG", "PNG"), ("MPO", "JPEG")])
def test_later_frames_are_dropped(kind, still):
    first, second = Image.new("RGB", (8, 8), "grey"), Image.new("RGB", (8, 8), "red")
    both = saved(first, kind, save_all=True, append_images=[second])
    assert sanitise_raster(both) == sanitise_raster(saved(first, still))


@pytest.mark.parametrize(
    ("name", "data", "suffix"),
    [
        ("a.jpg", saved(Image.new("RGBA", (8, 8))), ".png"),
        ("a.svg", png(), ".png"),
        ("a.png", saved(Image.new("RGB", (8, 8)), "JPEG"), ".jpg"),
        ("a.png", SVG.format(""), ".svg"),
    ],
    ids=lambda value: "",
)
def test_a_picture_is_what_it_holds_whatever_its_name(workspace, name, data, suffix):
    workspace.write(name, data)
    with_picture(workspace, f"{{image: {name}, alt: A}}")
    workspace.build("html")
    (published,) = (path for path in workspace.built("gm") if "images/" in path)
    assert published.endswith(suffix)


def test_what_is_hidden_changes_no_byte_of_the_players_edition(workspace):
    with_picture(
        workspace,
        "{image: a.png, alt: A, audience: players}\n  - {image: b.svg, alt: B, audience: players}",
    )
    builds = []
    for under, layer in [("000000", ""), ("c81020", f'<g data-name="Room" display="none">{T}</g>')]:
        workspace.write("a.png", raw_png(8, 6, f"{under}00 808080ff"))
        workspace.write("b.svg", SVG.format(layer))
        workspace.build("html", "json")
        builds.append(workspace.built("player"))
    assert builds[0] == builds[1]
    assert sum("/images/" in name for name in builds[0]) == 4


def drawing(body):
    head = '<svg xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink"'
    return f'{head} viewBox="0 0 200 200">{body}</svg>'.encode()


T = '<text x="20" y="40">vicar</text>'
BOX = '<rect width="90" height="90"/>'
HIDDEN = [
    *(f"<g {how}>{T}{BOX}</g>" for how in [
        'display="none"', 'style="DISPLAY: None"', 'visibility="hidden"', 'visibility="collapse"',
        'opacity="0"', 'style="opacity:0%"', 'fill="none"', 'fill="transparent"', 'fill="#f000"',
        'fill="rgba(0,0,0,0)"', 'fill-opacity="0"', 'fill="currentColor" color="transparent"',
        'fill="none" stroke="red" stroke-width="0"', 'fill="none" stroke="red" stroke-opacity="0"',
        'transform="scale(0)"', 'transform="translate(300)"', 'transform="rotate(180 -50 0)"',
        'transform="matrix(1,0,0,1,0,-200)"', 'style="--vicar:none;fill:var(--vicar)"',
        'style="display:none!important;display:inline"',
    ]),
    f'<g font-size="0">{T}</g>',
    f'<g opacity=".1"><g opacity=".05">{T}</g></g>',
    '<g style="font:bold 0/0 a"><text y="40" font-size="2em">vicar</text></g>',
    f'<style>.st0{{display:none}} .st1{{display:inline}}</style><g class="st0"><g class="st1">{T}</g></g>',
    f'<style>#a text{{fill:none}} text{{fill:red}}</style><g id="a">{T}</g>',
    f'<style>g{{opacity:0!important}}</style><g style="opacity:1">{T}</g>',
    f"<style>a:::b{{}} @media screen{{text{{display:none}}}}</style>{T}",
    f"<style>text{{display:none}} text:hover{{display:block}} @media print{{text{{display:block}}}}</style>{T}",
    "<style>/* vicar */ .vicar{fill:red} @keyframes vicar{}</style>",
    f'<defs>{T}</defs><symbol id="a">{T}</symbol><pattern id="b">{T}</pattern>',
    f'<symbol id="a">{T}</symbol><use href="#a" visibility="hidden"/><use href="#a" x="400"/>',
    f'<g id="a" display="none">{T}</g><use href="#a"/><use href="#vicar"/>',
    f'<pattern id="a">{T}</pattern><rect width="9" height="9" fill="url(#a)" opacity="0"/>',
    f'<clipPath id="a"><rect x="150" y="150" width="9" height="9"/></clipPath><g clip-path="url(#a)">{T}{BOX}</g>',
    f'vicar<g opacity="0">vicar{BOX}</g><tspan>vicar</tspan>',
    '<text x="-300" y="40"><tspan x="-300" y="40">The vicar</tspan><tspan x="-300" y="60">did it</tspan></text>',
    '<text transform="translate(0 260)">\n  <tspan x="0" y="0">vicar</tspan>\n</text>',
    '<path d="m300 0 a9 9 0 019 9z"/><circle cx="-20" r="9"/><polygon points="0,300 9,300 9,309"/>',
]  # fmt: skip


@pytest.mark.parametrize("part", HIDDEN)
def test_what_an_svg_does_not_show_changes_none_of_its_bytes(part):
    assert sanitise_svg(drawing(f'{part}<circle r="4"/>')) == sanitise_svg(
        drawing('<circle r="4"/>')
    )


MIXED = [
    ('<g id="vicar" class="vicar" data-name="vicar" aria-label="vicar" name="vicar">vicar<text y="40">hall</text></g>', ">hall<"),
    ('<text y="40" style="/* vicar */fill:rgb(9,/* vicar */9,9);-inkscape-x:vicar;--vicar:1">hall</text>', "fill:rgb(9,9,9)"),
    ('<text y="40" style="--vicar:red;fill:var(--vicar)">hall</text>', "--a:red;fill:var(--a)"),
    ('<style>.vicar{fill:red;fill:color(display-p3 1 0 0)}</style><text y="40" class="vicar">hall</text>', "fill:red;fill:color("),
    ('<text y="40"><title>vicar</title>hall</text>', ">hall<"),
    ('<text y="40" xml:space="preserve">a   hall</text>', 'xml:space="preserve"'),
    (f'<g visibility="hidden">{T}<text y="70" visibility="visible">hall</text></g>', ">hall<"),
    (f'<g fill="none">{T}<text y="70" stroke="red">hall</text></g>', ">hall<"),
    ('<text y="40" font-size="0">vicar<tspan font-size="20">hall</tspan></text>', ">hall<"),
    ('<text y="40">the <tspan display="none">vicar</tspan>hall</text>', ">the hall<"),
    ('<text y="40">the hall<tspan opacity="0">vicar</tspan></text>', ">the hall<"),
    ('<text y="40"><tspan>the</tspan><tspan> </tspan><tspan>hall</tspan></text>', "<tspan> </tspan>"),
    ('<text y="40">the <tspan fill="none">vicar</tspan> hall</text>', "\N{EN SPACE}" * 5 + "</tspan> hall"),
    ('<text y="40"><tspan x="9" dy="20" fill="none">vicar</tspan><tspan x="9" dy="20">hall</tspan></text>', ">\N{EN SPACE}<"),
    (f'<g display="none">{T}<text id="vicar" y="70">hall</text></g><use xlink:href="#vicar"/>', ">hall<"),
    ('<g fill="none"><text id="vicar" y="70">hall</text></g><use href="#vicar" fill="red"/>', ">hall<"),
    ('<text id="vicar é" x="900" y="70">hall</text><use href="#vicar%20%C3%A9" x="-880"/>', ">hall<"),
    (f'<symbol id="vicar" viewBox="900 0 90 90"><g opacity="0">{T}</g><text x="900" y="70">hall</text></symbol><use href="#vicar"/>', ">hall<"),
    ('<style>.a{fill:none}.b{clip-path:url(#vicar)}</style><defs><circle id="c" class="a" r="50"/></defs>'
     f'<clipPath id="vicar"><use href="#c"/></clipPath><g class="b">{BOX}</g>', 'r="50"'),
    ('<linearGradient id="vicar"><stop stop-color="red"/><stop offset="1" stop-opacity="0"/></linearGradient>'
     f'<linearGradient id="b" href="#vicar"/><g fill="url(\'#b\')">{BOX}</g>', 'stop-opacity="0"'),
    ('<marker id="vicar" overflow="visible"><circle r="30"/></marker><path d="M-9 9h-9" fill="none" style="marker:url(#vicar)"/>', 'r="30"'),
    ('<clipPath id="vicar" clipPathUnits="objectBoundingBox"><rect width=".3" height=".3"/></clipPath>'
     f'<g clip-path="url(#vicar)">{BOX}<path d="M0 0L200 200" fill="none"/></g>', 'width="200.0"'),
    ('<path d="M-20 0V200" stroke="red" stroke-width="60"/>', "M-20"),
    ('<path d="M-20 0Q200 100 -20 200"/>', "M-20"),
    ('<text x="-30" y="40">the great hall</text>', "hall"),
    ('<text x="230" y="40" text-anchor="end">the great hall</text>', "hall"),
    ('<text x="900" y="40" style="transform:translate(-880px)">hall</text>', "hall"),
]  # fmt: skip


@pytest.mark.parametrize(("body", "kept"), MIXED)
def test_an_svg_keeps_what_is_seen_and_what_that_needs(body, kept):
    cleaned = sanitise_svg(drawing(body)).decode()
    assert kept in cleaned
    assert "vicar" not in cleaned and "#missing" not in cleaned


def test_what_shows_beside_the_view_box_is_kept():
    wide = drawing('<text x="230" y="40">hall</text>').replace(
        b"viewBox", b'width="400" height="200" viewBox'
    )
    assert b"hall" in sanitise_svg(wide)


@pytest.mark.parametrize(
    "part",
    [
        '<path d="M900 9L"/><path d="M900 9a0 0 0 0 0 0 0z 1"/><path/><polygon points="1"/>',
        '<g transform="rotate(1e999)"><rect width="50%"/></g><g transform="skewX(1e999) ("/>',
        '<text font-size="calc(1em)" x="a" fill="color()" opacity="nan">a</text>',
        "<style>} g { fill: ; ) } @media { :nth-child(x) {} </style><g style='fill:\"a'/>",
        '<g style="--a:var(--a);fill:var(--a)"><rect/></g>',
        '<style>rect{mask:url(#a)}</style><mask id="a"><rect/></mask><rect/>',
    ],
)
def test_an_svg_with_slips_in_it_still_builds(part):
    assert sanitise_svg(drawing(f'{part}<circle r="4"/>')).endswith(b'<circle r="4" /></svg>')
