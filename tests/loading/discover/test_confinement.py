"""Content reads nothing outside its pack, and its ids are names that any system can store."""

import os

import pytest

from dreadpress.diagnostics import Refusal
from dreadpress.loading.images.svg_sanitiser import sanitise_svg
from helpers.importing import bring
from helpers.workspaces import NIGHT_FERRY, PACK

SVG = '<svg xmlns="http://www.w3.org/2000/svg">{}</svg>'


@pytest.mark.parametrize("name", ["content", "content/house", "theme.yaml"])
def test_a_link_out_of_the_workspace_is_not_followed(workspace, tmp_path, name):
    workspace.table("private: words")
    (workspace.root / "theme.yaml").write_text("colour: '#000000'")
    if name == "theme.yaml":
        workspace.table("rows: [a]")
    (workspace.root / name).rename(tmp_path / "away")
    (workspace.root / name).symlink_to(tmp_path / "away")
    assert workspace.only("outside-pack")["file"] == name


def test_an_import_is_not_written_through_a_linked_content_folder(workspace, tmp_path):
    (workspace.root / "content").rename(tmp_path / "away")
    (workspace.root / "content").symlink_to(tmp_path / "away")
    assert "[outside-pack]" in bring(workspace, "a.txt", "d2\n1 A\n2 B", status=1).stderr
    assert not (tmp_path / "away/house/tables").exists()


@pytest.mark.skipif(not hasattr(os, "mkfifo"), reason="this system has no named pipes")
def test_a_pipe_is_never_opened_and_a_linked_picture_stays_outside(workspace, tmp_path):
    for name in ("theme.yaml", "content/house/game.yaml", "content/house/a.svg"):
        os.mkfifo(workspace.root / name)
    (tmp_path / "away.svg").write_text(SVG.format(""))
    (workspace.root / "content/house/.b.svg").symlink_to(tmp_path / "away.svg")
    workspace.require("quietus")
    pictures = "images: [{image: a.svg, alt: A}, {image: .b.svg, alt: B}]"
    workspace.write("scenarios/s.yaml", NIGHT_FERRY + pictures)
    assert workspace.codes("lint") == ["bad-image", "outside-pack"]


@pytest.mark.parametrize(
    "line",
    [
        "based_on: [{title: A, url: 'javascript:1'}]",
        "based_on: [{title: A, url: 'file:///a'}]",
        "language: ../en",
        "theme: {colour: 'red; background: url(a)'}",
        "theme: {display: ../a.ttf}",
    ],
)
def test_a_packs_settings_cannot_name_a_file_or_a_script(workspace, line):
    workspace.write("pack.yaml", PACK + line)
    workspace.only("wrong-value")


def test_a_licence_and_a_source_stay_text(workspace):
    about = "license: <script>1</script>\nbased_on: [{title: A, url: 'https://a\"><script>1'}]"
    workspace.write("pack.yaml", PACK.replace("license: CC-BY-4.0", about))
    workspace.table("rows: [a]")
    workspace.build("html")
    page = workspace.built("gm")["html/packs/house.html"]
    assert b"&lt;script&gt;1" in page and b"<script>1" not in page


@pytest.mark.parametrize(
    "text",
    [
        SVG.format("<style>@imp<g/>ort 'a.css';</style>"),
        SVG.format("<style>@imp<!-- -->ort 'a.css';</style>"),
        SVG.format("<style>g { fill: \\75rl(a.svg) }</style>"),
        SVG.format("<style>g { fill: src('a.svg') }</style>"),
        SVG.format("<g fill='url(\xa0#a)'/>"),
        '<!DOCTYPE svg [<!ENTITY a SYSTEM "a.txt">]>' + SVG.format("&a;"),
        '<!DOCTYPE svg [<!ENTITY a "a"><!ENTITY b "&a;&a;">]>' + SVG.format("&b;"),
        '<!DOCTYPE svg [<!ATTLIST g class CDATA "a">]>' + SVG.format("<g/>"),
    ],
)
def test_an_svg_cannot_reach_out_in_disguise(text):
    with pytest.raises(Refusal, match="does more than"):
        sanitise_svg(text.encode())


def test_an_svg_may_name_its_namespace_and_use_its_own_parts():
    head = '<!DOCTYPE svg [<!ENTITY ns "http://www.w3.org/2000/svg">]><svg xmlns="&ns;">'
    body = '<pattern id="a" /><g id="b" fill="url(#a)" /><use href="#b" /></svg>'
    assert sanitise_svg((head + body).encode()).endswith(body.encode())


@pytest.mark.parametrize("name", ["nul", "COM1", "com¹"])
@pytest.mark.parametrize("place", ["file", "pack", "glossary", "game"])
def test_an_id_that_windows_keeps_is_caught_wherever_it_is(workspace, place, name):
    if place == "file":
        workspace.table("rows: [a]", name=name)
    elif place == "pack":
        workspace.write("pack.yaml", PACK, pack=name)
    else:
        workspace.write(
            f"{place}.yaml", f"{'guides' if place == 'game' else 'terms'}: {{{name}: a}}"
        )
    assert "Windows" in workspace.only("bad-id")["message"]


def test_an_alias_and_a_track_make_no_file_and_so_may_have_such_a_name(workspace):
    workspace.table("aliases: [nul]\nrows: [a]")
    workspace.write("game.yaml", "tracks: {con: {max: 3}}")
    workspace.build("html", "json", "obsidian", "foundry")
    assert not [path for path in workspace.built() if "/nul." in path or "/con." in path]


@pytest.mark.parametrize(
    ("terms", "code"),
    [
        ("{Moth: a, moth: b}", "duplicate-id"),
        ('{"\\uf900": a, "\\u8c48": b}', "duplicate-key"),
        ('{"moth\\n": a}', "bad-id"),
        ("{CONIN$: a}", "wrong-value"),
    ],
)
def test_ids_that_a_file_system_would_confuse(workspace, terms, code):
    workspace.write("glossary.yaml", f"terms: {terms}")
    workspace.only(code)


def test_a_pack_cannot_differ_from_a_bundled_one_only_in_its_capitals(workspace):
    workspace.write("pack.yaml", PACK, pack="Quietus")
    assert "`quietus`" in workspace.only("duplicate-id")["message"]
