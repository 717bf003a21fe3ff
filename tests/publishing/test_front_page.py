"""Each edition's front page follows its folder, whichever build wrote the files."""

from helpers.ebooks import EBOOKS
from samples.salt_house import write_salt_house


def test_it_follows_later_builds_and_leaves_with_the_site(workspace):
    workspace.table("audience: players\nrows: [a, b]")
    workspace.build("html")
    workspace.build("json")
    assert b'href="json/house.json"' in workspace.built("player")["index.html"]
    workspace.table("audience: gm\nrows: [a, b]")
    workspace.build("json")
    assert "index.html" in workspace.built("gm")
    assert "index.html" not in workspace.built("player")


def test_it_names_each_ebook_and_none_of_their_pictures(workspace):
    write_salt_house(workspace).build("html", *EBOOKS)
    page = workspace.built("gm")["index.html"].decode()
    for path in ("epub/house/salt.epub", "markdown/house/salt.md"):
        assert f'href="{path}">The Salt House<' in page
    assert workspace.built("gm/markdown/house/salt.images") and ".images" not in page


def test_a_publishers_own_is_left_alone(workspace):
    workspace.table("audience: players\nrows: [a, b]")
    (workspace.root / "build/player").mkdir(parents=True)
    (workspace.root / "build/player/index.html").write_bytes(b"mine")
    workspace.build("html")
    assert workspace.built("player")["index.html"] == b"mine"
