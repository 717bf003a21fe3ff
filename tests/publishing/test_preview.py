"""Whatever the preview skips, it must show what a build from nothing would."""

import shutil
import socket
import sys
from dataclasses import replace
from http.client import HTTPConnection
from subprocess import PIPE, STDOUT, Popen
from threading import Thread, Timer

import pytest

from dreadpress.cli import preview_server
from dreadpress.cli.preview_server import PreviewServer
from dreadpress.compilation.compile import compile_workspace
from dreadpress.publishing import preview as previews
from dreadpress.publishing.preview import Preview, Snapshot
from samples import salt_house

FILES = {
    "game.yaml": """\
tracks: {nerve: {max: 3}}
rolls: {dare: {after: draw fates}}
scenario:
  sections:
    road: {audience: players}
    foe: {links: horror}
  checks: [{must: foe.might <= 5, message: too strong}]
horror:
  sections: {might: {type: number}}
""",
    "scenarios/moor.yaml": "title: The Moor\ngame: house\nauthors: [Me]\nwarnings: []\npitch: Six miles.\nroad: You hear <draw sounds>.\nfoe: hound\n",
    "horrors/hound.yaml": "title: The Hound\ngame: house\nauthors: [Me]\nwarnings: []\ndescription: It has <draw names>.\nmight: 4\n",
    "tables/fates.yaml": "title: Fates\naudience: players\nrows: [Ill luck, Worse]\n",
    "tables/sounds.yaml": "title: Sounds\naudience: players\nrows: [A knock, A cry]\n",
    "tables/names.yaml": "title: Names\nrows: [Ash, Pryce]\n",
    "packets/book.yaml": "title: Book\ncontents: [moor, sounds]\n",
}


@pytest.fixture
def moor(workspace):
    for name, text in FILES.items():
        workspace.write(name, text)
    return workspace


def pages(snapshot):
    return {path: make().content for path, make in snapshot.files.items()}


def assert_as_built(snapshot, workspace):
    assert snapshot.diagnostics == compile_workspace(workspace.root, rules=True).diagnostics
    if not snapshot.failed:
        workspace.build("html")
        built = {
            f"{edition}/{path}": data
            for edition in ("gm", "player")
            for path, data in workspace.built(f"{edition}/html").items()
        }
        shown = pages(snapshot)
        assert [path for path in shown | built if shown.get(path) != built.get(path)] == []


@pytest.mark.slow
@pytest.mark.parametrize(
    ("name", "old", "new", "reads_all", "fails"),
    [
        ("scenarios/moor.yaml", "Six miles", "Nine miles", False, False),
        ("scenarios/moor.yaml", "Six miles", "You lose 1 Nerbe", False, False),
        ("scenarios/moor.yaml", "The Moor", "The Fen", False, False),
        ("scenarios/moor.yaml", "<draw sounds>", "nothing", False, False),
        ("scenarios/moor.yaml", "pitch", "audience: gm\npitch", False, False),
        ("scenarios/moor.yaml", "game: house", "game: hose", False, True),
        ("scenarios/moor.yaml", "Six miles.", "[Six", False, True),
        ("scenarios/moor.yaml", FILES["scenarios/moor.yaml"], "", False, True),
        ("horrors/hound.yaml", "The Hound", "Old Shuck", False, False),
        ("horrors/hound.yaml", "might: 4", "might: 9", False, True),
        ("tables/names.yaml", "Ash", "{text: Ash, warnings: [fire]}", False, False),
        ("tables/sounds.yaml", "Sounds", "Noises", False, False),
        ("tables/sounds.yaml", "A cry", "{text: A cry, do: nerve += 1}", False, False),
        ("tables/sounds.yaml", "audience: players\n", "", False, True),
        ("tables/sounds.yaml", "rows", "aliases: [noises]\nrows", True, False),
        ("tables/fates.yaml", "Worse", "{text: Worse, do: nerve += 1}", True, False),
        ("game.yaml", "max: 3", "max: 4", True, False),
    ],
)
def test_an_edit_and_its_undoing(moor, monkeypatch, name, old, new, reads_all, fails):
    preview, loads, load = Preview(moor.root), [], previews.Roster
    good = pages(preview.refresh())
    monkeypatch.setattr(previews, "Roster", lambda *given: loads.append(1) or load(*given))

    edited = preview.refresh([moor.write(name, FILES[name].replace(old, new))])
    assert edited.failed == fails
    assert_as_built(edited, moor)
    assert not fails or pages(edited) == good

    undone = preview.refresh([moor.write(name, FILES[name])])
    assert undone.diagnostics == ()
    assert pages(undone) == good
    assert bool(loads) == reads_all


@pytest.mark.parametrize(
    ("old", "new", "fails"),
    [
        ("the gulls", "the terns", False),
        ("What the village says", "Gossip", False),
        ("rumours", "gossip", False),
        ("id: rumours", "id: gossip", True),
        ("[drowning]", "[fire]", False),
        ("heading: The bargain", "heading: The bargain\n        audience: players", False),
        ("tables:\n", "tables:\n  - {id: more, title: More, audience: players, rows: [a, b]}\n", False),
        ("    rows:", "    dice: d4 +\n    rows:", True),
        ("system: Any system", "game: nope", True),
        ("[10, 20]", "[30, 20]", False),
    ],
)  # fmt: skip
def test_an_edit_to_a_section_or_to_a_table_that_is_written_in_a_scenario(salt, old, new, fails):
    salt.write("packets/book.yaml", "title: Book\ncontents: [salt]\n")
    preview = Preview(salt.root)
    good = pages(preview.refresh())
    edited = preview.refresh([salt.write(salt_house.FILE, salt_house.changed(old, new))])
    assert edited.failed == fails
    assert_as_built(edited, salt)
    assert pages(preview.refresh([salt.write(salt_house.FILE, salt_house.TEXT)])) == good


def test_a_table_in_a_scenario_follows_the_title_of_one_that_it_draws_on(salt):
    preview = Preview(salt.root)
    preview.refresh()
    assert_as_built(preview.refresh([salt.edit("tables/smells.yaml", "Smells", "Reeks")]), salt)


def test_the_first_pages_do_not_wait_for_games_to_be_solved(moor):
    dare = "{result: d6, outcomes: {falter: {when: 1-3}, stride: {when: 4-6}}}"
    moor.edit("game.yaml", "{after: draw fates}", dare)
    preview = Preview(moor.root, solving=True)
    first = pages(preview.refresh())["gm/packs/house.html"]
    assert b"Falter" in first and b"50%" not in first
    edited = preview.refresh([moor.edit("scenarios/moor.yaml", "Six", "Nine")])
    assert edited.solving and edited.edited == "house/moor"
    solved = preview.solved()
    assert b"50%" in pages(solved)["gm/packs/house.html"]
    assert_as_built(solved, moor)


def test_a_warning_outlasts_edits_to_other_files(moor):
    moor.table("rows: [You lose 1 Nerbe, b]")
    preview = Preview(moor.root)
    preview.refresh()
    found = preview.refresh([moor.table("rows: [c, d]", name="names")]).diagnostics
    assert [each.code for each in found] == ["term-near-miss"]
    assert preview.refresh([moor.table("rows: [You lose 1 Nerve, b]")]).diagnostics == ()


def test_files_and_folders_come_and_go(moor, tmp_path):
    preview, content = Preview(moor.root), moor.root / "content"
    preview.refresh()
    added = moor.table("rows: [a, b]")
    assert "gm/packs/house/t.html" in preview.refresh([added]).files
    added.unlink()
    assert "gm/packs/house/t.html" not in preview.refresh([added]).files
    shutil.move(content, tmp_path / "away")
    assert preview.refresh([content]).failed
    shutil.move(tmp_path / "away", content)
    assert_as_built(preview.refresh([content]), moor)


@pytest.fixture
def server(moor):
    with PreviewServer(0, Preview(moor.root).refresh()) as made:
        Thread(target=made.serve_forever, args=[0.01], daemon=True).start()
        yield made
        made.shutdown()


def status(server, path, **headers):
    connection = HTTPConnection(*server.server_address)
    connection.request("GET", path, headers=headers)
    with connection.getresponse() as response:
        response.read()
        return response.status


def test_it_serves_only_its_own_output_and_only_on_loopback(server):
    assert server.socket.getsockname()[0] == "127.0.0.1"
    assert status(server, "/") == 302
    assert status(server, "/player/") == status(server, "/gm/packs/house/hound.html") == 200
    assert status(server, "/gm/", Host="elsewhere.example") == 403
    for path in (
        "/player/packs/house/hound.html",
        "/content/house/pack.yaml",
        "/gm/../content/house/pack.yaml",
        "/gm/%2e%2e/content/house/pack.yaml",
        "/preview/../site.css",
    ):
        assert status(server, path) == 404, path


@pytest.mark.parametrize(("platform", "reuses"), [("win32", False), ("linux", True)])
def test_the_address_is_reused_only_where_that_cannot_share_a_port(monkeypatch, platform, reuses):
    monkeypatch.setattr(sys, "platform", platform)
    with PreviewServer(0, Snapshot()) as made:
        assert bool(made.socket.getsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR)) == reuses


def test_a_port_in_use_is_explained(server, moor):
    said = moor.run("serve", "--port", str(server.server_port), status=1).stderr
    assert "is in use" in said and "--port" in said


def test_a_page_that_is_up_to_date_is_answered_when_there_is_news(server, monkeypatch):
    monkeypatch.setattr(preview_server, "_MOMENT", 600)
    turn, old = server.news_after(None)
    Timer(0.05, server.show, [new := replace(old, built=old.built + 1)]).start()
    assert server.news_after(str(turn)) == (turn + 1, new)
    assert status(server, f"/preview/state?after={turn}") == 200


@pytest.mark.skipif(sys.platform == "win32", reason="There a process is not asked to stop")
def test_it_stops_without_a_word_while_the_games_are_being_solved(moor):
    command = [sys.executable, "-m", "dreadpress", "-C", moor.root, "serve", "--port", "0"]
    with Popen(command, stdout=PIPE, stderr=STDOUT, text=True) as process:
        assert any("Ctrl+C" in line for line in process.stdout)
        process.terminate()
        assert (process.stdout.read(), process.wait()) == ("", 0)
