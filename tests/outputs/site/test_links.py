import re

from helpers.links import assert_links_resolve


def test_pages_link_to_the_pdfs_of_their_own_edition(workspace):
    workspace.write(
        "mutations/é.yaml", "title: Changes\nrows: [{name: Moth eyes, gift: Sight., cost: Flames.}]"
    )
    workspace.table("audience: players\nrows: [a, b]")
    workspace.build("html", "pdf")
    linked = {}
    for edition in ("gm", "player"):
        files = workspace.built(edition)
        assert_links_resolve(files)
        pages = b"".join(data for name, data in files.items() if name.endswith(".html"))
        linked[edition] = set(re.findall(rb'/pdf/([^"]+)"', pages))
    assert linked == {"gm": {b"house.pdf", b"house/%C3%A9.pdf"}, "player": {b"house.pdf"}}
