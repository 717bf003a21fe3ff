import os
import subprocess

import pytest
from hypothesis import given
from hypothesis import strategies as st

from helpers.programs import commit, program
from helpers.workspaces import new_workspace

HEAD = "# My table.\ntitle:   Things   # as it is printed\n\n"


@pytest.mark.parametrize(
    ("typed", "mended"),
    [
        ("rows:\n  - Room #4 is locked\n", 'rows:\n  - "Room #4 is locked"\n'),
        ("rows:\n  - Paranoia: trust no one  # good\n", 'rows:\n  - "Paranoia: trust no one"  # good\n'),
        ("dice: d2\nrows:\n  1-2: On a miss: scream\n", 'dice: d2\nrows:\n  1-2: "On a miss: scream"\n'),
        ("rows:\n  - *Screams* below\n  - &c\n  - @ dawn\n", 'rows:\n  - "*Screams* below"\n  - "&c"\n  - "@ dawn"\n'),
        ('rows:\n  - "Run," she said. It\'s late\n', "rows:\n  - '\"Run,\" she said. It''s late'\n"),
        ("rows:\n  - [[link]] here\n  - [Sigh] she says\n", 'rows:\n  - "[[link]] here"\n  - "[Sigh] she says"\n'),
        ("rows: [{text: cold, wet hands}, {text: hot, dry, old bones}]\n", 'rows: [{text: "cold, wet hands"}, {text: "hot, dry, old bones"}]\n'),
        ("rows: [rats, 1,000 moths]\n", 'rows: [rats, "1,000 moths"]\n'),
        ("description: One night: clear it\n  by dawn.\nrows: [a]\n", 'description: "One night: clear it\n  by dawn."\nrows: [a]\n'),
        ("description: One night,\n  all that he would say was: run\nrows: [a]\n", 'description: "One night,\n  all that he would say was: run"\nrows: [a]\n'),
        ("dice: d6\nrows:\n  1-3: a\n  >=4: b\n", "dice: d6\nrows:\n  1-3: a\n  4+: b\n"),
        ("dice:d2\nrows:\n  1:Room #4\n  2: b\n", 'dice: d2\nrows:\n  1: "Room #4"\n  2: b\n'),
        ("rows:\n\t- text: Room #4\n\t\tsecrt: b\n", 'rows:\n  - text: "Room #4"\n    secret: b\n'),
        ("“rows”: [a]\nDescription: b\naudiance: Player\n", "rows: [a]\ndescription: b\naudience: players\n"),
        ("warnings: grief, fire\nrows: [{text: a, warnings: none}]\n", "warnings: [grief, fire]\nrows: [{text: a, warnings: []}]\n"),
    ],
)  # fmt: skip
def test_a_safe_correction_is_made_once_and_nothing_else_moves(workspace, typed, mended):
    workspace.write("tables/t.yaml", (HEAD + typed).encode())
    assert any(each["fixable"] for each in workspace.diagnostics("lint"))
    workspace.run("lint", "--fix")
    assert workspace.read("tables/t.yaml") == HEAD + mended
    assert "Nothing to mend" in workspace.run("lint", "--fix").stderr


def test_a_file_that_was_pasted_with_its_code_fence(workspace):
    table = "title: T\nrows:\n  - |\n    ```\n    RUN\n    ```\n"
    workspace.write("tables/t.yaml", f"```yaml\n{table}```\n".encode())
    assert "backticks" in workspace.only("unreadable-line")["message"]
    workspace.run("lint", "--fix")
    assert workspace.read("tables/t.yaml") == f"\n{table}\n"


@pytest.mark.parametrize(
    "typed",
    [
        "dice: d2\nrows:\n  1-2: A noise. secret: the vicar\n",
        "dice: d2\nrows:\n  1-2: A noise. GM only: the vicar\n",
        "dice: d2\nrows:\n  1-2: name: Door\n",
        "rows:\n  - Secret: the vicar\n",
        "rows:\n  - A chill. secrt: Her twin.\n",
        "dice: d2\nrows:\n  1-2: A mitten, Secert: a hand\n",
        "rows:\n  - A mitten (Keeper: a hand)\n",
        "rows:\n  - A mitten. warnings: [gore]\n",
        "rows:\n  - {name: Mitten, next: it bites}\n",
        "rows:\n  - *He* took room # 4 and died\n",
        "description: He said: go.\n  audience: gm\nrows: [a]\n",
        "description: *Nothing* happened.\n  audience:gm\nrows: [a]\n",
        "description: He went\n  Note to self: she is dead\nrows: [a]\n",
        "rows:\n  - A door #the vicar has the key\n",
        "rows: [{text: A door, secret the vicar has the key}]\n",
        "rows: [Room #4, b]\n",
        "rows:\n  - 1-3: Scratching\n",
        "rows:\n  - *party\n",
        "rows:\n  - [a, b]\n",
        "rows: [a, b\n",
        "rows: *Screams* below\n",
        'rows:\n  - "Never closed\n',
        "rows:\n  - text: > A door\n",
        "rows:\n  - text: Now: run\n      - a row of its own\n",
        "rows:\n  - text: a\n\tsecret: b\n",
        "desc: a\nrows: [a]\n",
        "titel: Twice\nrows: [a]\n",
        "dice: d4\nrows: {1: a, 3-4: b}\n",
        "rows: [<draw u>]\n",
    ],
)
def test_what_may_have_meant_something_else_is_left(workspace, typed):
    workspace.write("tables/t.yaml", (HEAD + typed).encode())
    workspace.run("lint", "--fix", status=1)
    assert workspace.read("tables/t.yaml") == HEAD + typed


def test_a_file_whose_mistake_outlives_its_fix_is_left_as_it_was(workspace, monkeypatch):
    workspace.table("rows:\n  - Now: run\n")
    before = workspace.sources()
    monkeypatch.setattr("dreadpress.source.quoting.quoted", lambda text: f"{text}!")
    assert "Nothing to mend" in workspace.run("lint", "--fix", status=1).stderr
    assert workspace.sources() == before


def test_the_hint_does_not_lead_into_a_leak(workspace):
    workspace.table("dice: d2\nrows:\n  1-2: A mitten. Secret: a hand\n")
    assert workspace.only("colon-in-text")["hint"].startswith("A secret needs a `secret:` line")


def test_a_file_keeps_its_mark_line_ends_accents_and_mode(workspace):
    typed = "\ufefftitle: Cafe\u0301\r\nrows:\r\n  - Ze\u0301ro: un\r\n  - b"
    path = workspace.write("tables/e\u0301te\u0301.yaml", typed.encode())
    path.chmod(0o600)
    workspace.run("lint", "--fix")
    assert path.read_bytes().decode() == typed.replace("Ze\u0301ro: un", '"Zéro: un"')
    assert path.stat().st_mode & 0o777 == 0o600


def test_the_diff_changes_nothing_and_applies_as_the_fix_does(workspace):
    workspace.write("tables/t.yaml", b"titel: T\r\nrows:\r\n  - Now: run")
    workspace.table("rows:\n  - Room #4\n", name="u")
    commit(workspace.root)
    before = workspace.sources()
    diff = workspace.run("lint", "--fix", "--diff", status=1).stdout_bytes
    assert workspace.sources() == before
    workspace.run("lint", "--fix")
    assert workspace.sources() != before
    subprocess.run(
        [program("git"), "apply", "--reverse"], input=diff, cwd=workspace.root, check=True
    )
    assert workspace.sources() == before


def test_a_full_disk_leaves_every_file_as_it_was(workspace, monkeypatch):
    for name in "tu":
        workspace.table("rows:\n  - Room #4\n", name=name)
    before, fsync, written = workspace.sources(), os.fsync, []

    def fill_up(handle):
        written.append(handle)
        if len(written) == 4:  # the rehearsal takes two
            raise OSError(28, "No space left on device")
        fsync(handle)

    monkeypatch.setattr(os, "fsync", fill_up)
    assert "No space left" in workspace.run("lint", "--fix", status=1).stderr
    assert workspace.sources() == before
    assert [path.name for path in workspace.root.iterdir()] == ["content"]


WORDS = st.sampled_from(
    ["Run", "it's", "Then:", "#4", "*so*", '"no,"', "&c", "@", "[x]", "a,", "C:\\", "%", "!"]
)


@given(st.lists(st.lists(WORDS, min_size=1, max_size=4).map(" ".join), min_size=1, max_size=3))
def test_a_fix_only_adds_quotes_around_all_that_was_typed(tmp_path_factory, rows):
    workspace = new_workspace(tmp_path_factory.mktemp("fix"))
    workspace.table("rows:\n" + "".join(f"  - {row}\n" for row in rows))
    workspace.run("lint", "--fix", status=None)
    once = workspace.read("tables/t.yaml")
    for row, line in zip(rows, once.splitlines()[2:], strict=True):
        assert line[4:] in (row, f'"{row}"', "'" + row.replace("'", "''") + "'")
    workspace.run("lint", "--fix", status=None)
    assert workspace.read("tables/t.yaml") == once


LINES = st.sampled_from(
    [
        "He said: go",
        "*So* it is",
        '"No," she said',
        "and then",
        "secret: Wormwood",
        "secret:Wormwood",
        "Secrt: Wormwood",
        "- {secret: Wormwood}",
        "GM only: Wormwood",
    ]
)


@given(
    LINES.filter(lambda line: "Wormwood" not in line),
    st.lists(st.tuples(st.sampled_from([" ", "\n    ", "\n      "]), LINES), max_size=3),
)
def test_no_fix_shows_players_what_was_labelled_as_secret(tmp_path_factory, first, rest):
    workspace = new_workspace(tmp_path_factory.mktemp("fix"))
    path = workspace.table(
        f"audience: players\nrows:\n  - text: {first}{''.join(map(''.join, rest))}\n"
    )
    typed = path.read_text()
    if workspace.run("lint", "--fix", status=None).exit_code == 0 and path.read_text() != typed:
        assert "Wormwood" not in workspace.run("show", "t", "--player").stdout
    assert len(path.read_text()) < len(typed) + 12
