"""Whatever the cache spares a command, the result is that of starting from nothing."""

import os
import shutil
from unittest import mock

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from dreadpress.compilation.compile import compile_workspace
from helpers.workspaces import PACK, Workspace, new_workspace

GAME = """\
tracks: {{miles: {{max: 2}}, odds: {{max: 1}}}}
endings: {{home: miles >= 2, odd: odds > 0}}
rolls:
  trudge:
    result: d6
    outcomes: {{lost: {{when: 1-{}, do: draw fates}}, onward: {{when: {}+, do: miles += 1}}}}
playstyles: {{steady: {{moves: [trudge], horizon: 3}}}}
scenario: {{sections: {{road: {{audience: players}}, truth: {{}}}}}}
"""
SCENARIO = "title: {}\ngame: house\nauthors: [Me]\nwarnings: []\npitch: Far.\nroad: {}\ntruth: {}\n"
NAMES = st.sampled_from(["a", "b", "c", "miles"])
WORDS = st.sampled_from(
    ["Rain.", "Fog.", "<d6> crows", "<see miles>", "Lose 1 Milas", "TODO"]
) | NAMES.map("<draw {}>".format)
TABLES = st.builds(
    "title: {}\n{}rows:\n  - Dust.\n  - Ash.\n  - text: {}\n{}".format,
    st.sampled_from(["Omens", "Signs"]),
    st.sampled_from(["audience: players\n", "audience: players\n", "", "aliases: [c]\n", "dice: d4\n"]),
    WORDS,
    st.sampled_from(["", "", "    secret: Rain.\n", "    warnings: [fire]\n", "    do: odds += 1\n"]),
)  # fmt: skip
STEPS = st.one_of(
    st.tuples(st.just("write"), NAMES.map("tables/{}.yaml".format), TABLES),
    st.tuples(st.just("write"), st.just("scenarios/moor.yaml"), st.builds(SCENARIO.format, st.sampled_from(["Moor", "Fen"]), WORDS, WORDS)),
    st.tuples(st.just("write"), st.just("game.yaml"), st.integers(2, 4).map(lambda n: GAME.format(n, n + 1))),
    st.tuples(st.just("write"), st.just("tables/fates.yaml"), st.sampled_from(["odds += 1", "[odds += 1, miles += 1]", "miles += 1"]).map("title: Fates\naudience: players\nrows: [a, {{do: {}}}]\n".format)),
    st.tuples(st.just("write"), st.just("pack.yaml"), st.sampled_from([PACK, PACK + "theme: {ornament: cracks}\n"])),
    st.tuples(st.sampled_from(["rename", "move"]), NAMES, NAMES),
    st.tuples(st.just("delete"), NAMES.map("tables/{}.yaml".format) | st.just("scenarios/moor.yaml"), st.none()),
)  # fmt: skip


def begun(folder):
    workspace = new_workspace(folder / "workspace")
    workspace.write("game.yaml", GAME.format(3, 4))
    workspace.table("audience: players\nrows: [a, {do: odds += 1}]", name="fates")
    workspace.table("audience: players\nrows: [Dust., <draw b>, <see miles>]", name="a")
    workspace.table("audience: players\nrows: [Rain., Hail.]", name="b")
    workspace.write("scenarios/moor.yaml", SCENARIO.format("Moor", "<draw a>", "<draw b>"))
    return workspace


def take(workspace, step):
    pack = workspace.root / "content/house"
    match step:
        case "write", name, text:
            workspace.write(name, text)
        case "rename", old, new:
            workspace.run("rename", f"house/{old}", new, status=None)
        case "move", old, new if (pack / f"tables/{old}.yaml").exists():
            (pack / f"tables/{old}.yaml").replace(pack / f"tables/{new}.yaml")
        case "delete", name, _:
            (pack / name).unlink(missing_ok=True)


def from_nothing(workspace, folder, *formats):
    """What is said and what is built, in a new place with an empty cache."""
    shutil.copytree(workspace.root / "content", folder / "copy/content")
    clean = Workspace(folder / "copy")
    with mock.patch.dict(os.environ, DREADPRESS_CACHE=str(folder / "cache")):
        found = compile_workspace(clean.root, rules=True)
        return found.diagnostics, None if found.errors else clean.build(*formats) and clean.built()


@pytest.mark.slow
@settings(max_examples=25)
@given(st.lists(STEPS, min_size=1, max_size=5))
def test_after_any_edits_renames_and_deletions_a_build_equals_a_clean_one(tmp_path_factory, steps):
    workspace = begun(tmp_path_factory.mktemp("edited"))
    for step in [None, *steps]:
        take(workspace, step)
        before, formats = workspace.built(), ("html", "json", "csv")
        said = compile_workspace(workspace.root, rules=True).diagnostics
        workspace.build(*formats, status=None)
        if step:
            diagnostics, built = from_nothing(workspace, tmp_path_factory.mktemp("clean"), *formats)
            assert said == diagnostics
            assert workspace.built() == (built or before)


def test_only_the_pdfs_that_hold_an_edit_are_typeset_and_all_equal_a_clean_build(
    workspace, tmp_path, new_cache
):
    def typeset():
        return sorted(line.split()[-1] for line in workspace.build("pdf").stderr.splitlines())

    new_cache()
    workspace.write("game.yaml", "scenario: {sections: {road: {audience: players}, truth: {}}}\n")
    for name in ("moor", "fen"):
        workspace.write(f"scenarios/{name}.yaml", SCENARIO.format(name, "Long.", "Wet."))
    assert len(typeset()) > 4
    assert typeset() == []
    workspace.edit("scenarios/moor.yaml", "Wet", "Dry")
    assert typeset() == ["gm/pdf/house/moor.pdf"]
    workspace.run("rename", "fen", "bog")
    assert {name.rpartition("/")[2] for name in typeset()} <= {"bog.pdf"}
    assert workspace.built() == from_nothing(workspace, tmp_path / "clean", "pdf")[1]


@pytest.mark.slow
def test_one_scenario_is_printed_without_solving_what_it_does_not_use(workspace):
    workspace.write("game.yaml", GAME.format(3, 4).replace("horizon: 3", "targets: {rolls: 99+}"))
    workspace.table("audience: players\nrows: [a, {do: odds += 1}]", name="fates")
    workspace.write("scenarios/moor.yaml", SCENARIO.format("Moor", "Rain.", "Fog."))
    workspace.build("pdf", more=["moor", "--paper=a5"])
    narrowed = workspace.built("gm/pdf")
    for more in (["moor", "--format=html"], ["trudge"], []):
        assert "missed-target" in workspace.build("pdf", more=more, status=1).output
    workspace.edit("game.yaml", "targets: {rolls: 99+}", "horizon: 3")
    workspace.build("pdf", more=["--paper=a5"])
    assert narrowed and narrowed.items() <= workspace.built("gm/pdf").items()
