import struct
import zlib
from io import BytesIO

import brotli
import pytest
from fontTools.ttLib import TTFont

from dreadpress import limits
from dreadpress.diagnostics import Refusal
from dreadpress.loading.styles.font_sanitiser import sanitise_font
from helpers.workspaces import PACK
from samples.typefaces import LICENCE, font

ENDINGS = ("ttf", "otf", "woff", "woff2")


@pytest.mark.parametrize("ending", ENDINGS)
def test_a_font_keeps_its_shapes_and_licence_and_no_other_words(ending):
    data, characters = sanitise_font(font(ending))
    assert data == sanitise_font(font(ending, secret="Zgardener"))[0]
    kept = TTFont(BytesIO(data))
    assert sorted({32, *characters}) == sorted(kept.getBestCmap()) == sorted(map(ord, " 門鍵"))
    assert kept["name"].getDebugName(13) == LICENCE
    assert data != sanitise_font(font(ending, side=700))[0]


@pytest.mark.parametrize("ending", ENDINGS)
def test_a_font_that_is_cut_short_is_refused(ending):
    whole = font(ending)
    for length in (0, 3, 30, 60, len(whole) // 2):
        with pytest.raises(Refusal) as refused:
            sanitise_font(whole[:length])
        assert refused.value.code == "bad-font"


def test_a_web_font_is_measured_before_it_is_unpacked(monkeypatch):
    monkeypatch.setattr(limits, "FONT_BYTES", 50_000)
    packed = zlib.compress(bytes(10**6))
    entry = struct.pack(">4sLLLL", b"glyf", 64, len(packed), 9_000, 0)
    woff = struct.pack(">4s8xH30x", b"wOFF", 1) + entry + packed
    packed = brotli.compress(bytes(10**6), quality=1)
    woff2 = struct.pack(">4s8xH6xL24x", b"wOF2", 0, len(packed)) + packed
    for each in (woff, woff2):
        with pytest.raises(Refusal, match="unpacks to more than 50,000 bytes"):
            sanitise_font(each)


@pytest.mark.parametrize(
    ("theme", "code"),
    [
        ("text: fonts/none.ttf", "bad-font"),
        ("text: fonts/zip.ttf", "bad-font"),
        ("text: {regular: fonts/a.ttf, bold: fonts/zip.ttf}", "bad-font"),
        ("text: {bold: fonts/a.ttf}", "missing-key"),
        ("text: fonts/a.pfb", "wrong-value"),
        ("text: garamund", "wrong-value"),
        ("text: fonts/../../other/a.ttf", "outside-pack"),
        ("display: 'https://example.org/a.ttf'", "outside-pack"),
        ("stylesheet: ../other/a.css", "outside-pack"),
        ("stylesheet: none.css", "bad-stylesheet"),
        ("stylesheet: pack.yaml", "bad-stylesheet"),
        ("columns: 3", "wrong-value"),
        ("look: ../print", "wrong-value"),
    ],
)
def test_a_mistake_in_a_theme_is_reported_at_its_line(workspace, theme, code):
    workspace.write("fonts/a.ttf", font())
    workspace.write("fonts/zip.ttf", b"PK\3\4")
    workspace.write("a.ttf", font(), pack="other")
    workspace.write("a.css", "p { color: red }", pack="other")
    workspace.write("pack.yaml", PACK + f"theme: {{{theme}}}")
    found = workspace.only(code)
    assert (found["file"], found["line"]) == ("content/house/pack.yaml", 5)
