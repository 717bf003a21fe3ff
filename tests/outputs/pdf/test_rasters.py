"""Pictures are scaled to where they are shown, and none is decoded twice."""

from io import BytesIO
from random import Random

import pytest
from PIL import Image
from pypdf import PdfReader

from helpers.workspaces import QUICKLY

HEAD = "title: S\nauthors: [Me]\nwarnings: []\npitch: Wet.\n"


def photo(size, kind):
    grain = Image.frombytes("RGB", (400, 300), Random(1).randbytes(400 * 300 * 3))
    grain.resize(size).save(saved := BytesIO(), kind, compress_level=1)
    return saved.getvalue()


@pytest.fixture
def album(workspace):
    workspace.write("large.jpg", photo((2800, 2100), "JPEG"))
    workspace.write("grainy.png", photo((1200, 900), "PNG"))
    workspace.write("small.png", photo((200, 150), "PNG"))
    text = "![A](large.jpg) ![B](grainy.png) ![C](small.png)"
    workspace.write("scenarios/s.yaml", f"{HEAD}sections:\n  - heading: H\n    text: '{text}'")
    return workspace


def test_each_format_has_pictures_of_the_size_that_it_needs(album):
    album.build("pdf", "html", "json", "obsidian", more=[QUICKLY])
    pages = PdfReader(album.root / "build/gm/pdf/house/s.pdf").pages
    images = (each.get_object() for each in pages[0]["/Resources"]["/XObject"].values())
    found = sorted((each["/Width"], each["/Filter"]) for each in images if "/Width" in each)
    # A line of A5 is 122 mm, which is 960 pixels at 200 to the inch.
    assert found == [(200, "/FlateDecode"), (960, "/DCTDecode"), (960, "/DCTDecode")]

    def widths(folder):
        pictures = (data for name, data in album.built(folder).items() if "images/" in name)
        return sorted(Image.open(BytesIO(each)).width for each in pictures)

    assert widths("gm/html") == widths("gm/json") == [200, 1200, 2000]
    assert widths("gm/obsidian") == [200, 1200, 2800]


def test_a_rebuild_decodes_no_picture_and_a_changed_one_is_seen(album, monkeypatch):
    album.build(more=[QUICKLY])
    with monkeypatch.context() as patch:
        patch.setattr(Image, "open", lambda *_, **__: pytest.fail("a picture was opened"))
        assert "Wrote 0 files" in album.build(more=[QUICKLY]).stdout
    album.write("small.png", photo((210, 150), "PNG"))
    album.build("json")
    sizes = {Image.open(each).size for each in album.root.glob("build/gm/json/images/*")}
    assert (210, 150) in sizes and (200, 150) not in sizes


def test_a_picture_that_has_left_the_cache_is_sanitised_again(album, monkeypatch, new_cache):
    new_cache()
    monkeypatch.setattr("dreadpress.loading.images.raster_cache._LARGEST_KEPT", 0)
    album.build("obsidian")
    assert "Wrote 0 files" in album.build("obsidian").stdout
