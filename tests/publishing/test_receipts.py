"""A build that would change nothing makes no page, and any other is not mistaken for one."""

from io import BytesIO

import pytest
from PIL import Image

from helpers.workspaces import PACK
from samples.typefaces import font


def picture(colour):
    Image.new("RGB", (4, 4), colour).save(data := BytesIO(), "PNG")
    return data.getvalue()


@pytest.fixture
def built(workspace):
    workspace.write("pack.yaml", PACK + "theme: {display: own.ttf, stylesheet: own.css}\n")
    workspace.write("own.ttf", font())
    workspace.write("own.css", "h1 { color: red }")
    workspace.write("a.png", picture("red"))
    workspace.table(
        "audience: players\ndescription: '![A door](a.png)'\nrows: [Dust., {text: Ash., warnings: [fire]}]"
    )
    workspace.build("html")
    return workspace


@pytest.mark.parametrize("more", [[], ["--without=fire"]])
def test_it_says_what_a_whole_build_would_and_makes_no_page(built, monkeypatch, new_cache, more):
    built.build("html", more=more)
    with monkeypatch.context() as patch:
        patch.setattr("dreadpress.publishing.build.make_edition", None)
        said = built.build("html", more=more).output
    new_cache()
    assert "Wrote 0 files" in said and said == built.build("html", more=more).output


CHANGES = {
    "words": lambda w: w.edit("tables/t.yaml", "Dust", "Rust"),
    "picture": lambda w: w.write("a.png", picture("blue")),
    "font": lambda w: w.write("own.ttf", font(side=700)),
    "stylesheet": lambda w: w.write("own.css", "h1 { color: blue }"),
    "theme": lambda w: (w.root / "theme.yaml").write_text('colour: "#010203"'),
    "page deleted": lambda w: (w.root / "build/player/html/index.html").unlink(),
    "page edited": lambda w: (w.root / "build/player/html/index.html").write_text("Mine"),
}


@pytest.mark.parametrize("change", CHANGES)
def test_a_change_to_what_is_read_or_to_what_was_written_is_seen(built, change):
    CHANGES[change](built)
    assert "Wrote 0 files" not in built.build("html").output


def test_a_front_page_is_made_once_someones_own_is_out_of_its_way(workspace):
    page = workspace.root / "build/player/index.html"
    page.parent.mkdir(parents=True)
    page.write_text("Mine")
    workspace.build("html")
    page.unlink()
    workspace.build("html")
    assert page.exists()
