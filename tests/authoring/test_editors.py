import pytest

from authoring.language_servers import editing
from helpers.workspaces import NIGHT_FERRY, ROOT, Workspace
from samples import salt_house

HEAD = "title: T\ngame: {}\nauthors: [Me]\nwarnings: []\npitch: P\n"


@pytest.fixture(scope="module")
def demo(tmp_path_factory):
    parent = Workspace(tmp_path_factory.mktemp("editors"))
    parent.run("init", "Mes démons")
    made = Workspace(parent.root / "Mes démons")
    made.write(
        "game.yaml",
        "scenario:\n  sections:\n    road: {prompt: Where it goes.}\n    pace: {type: number}\n    lit: {type: flag}\n",
        "mes-demons",
    )
    made.run("schemas")
    return made


@pytest.fixture(scope="module")
def editor(demo):
    with editing(demo.root) as made:
        yield made


def test_a_games_own_sections_are_completed_explained_and_checked(editor):
    errors = editor.open(
        "content/a/scenarios/one.yaml", HEAD.format("quietus") + "yesterday: Y\nroad: R\n\n"
    )
    assert any(line == 7 and "road" in message for line, message in errors)
    assert any("scars" in message for _, message in errors)
    assert "What went wrong the day before" in str(editor.at("hover", 6, 3))
    offered = editor.offers(8, 1)
    assert {"scars", "ways_out", "handouts"} <= offered and "temptations" not in offered


def test_so_are_those_of_the_workspaces_own_game(editor):
    assert (
        editor.open(
            "content/a/scenarios/two.yml",
            HEAD.format("mes-demons") + "road: R\npace: 1/2\nlit: yes\n",
        )
        == []
    )
    assert "Where it goes" in str(editor.at("hover", 6, 2))
    assert [
        line
        for line, _ in editor.open(
            "content/a/scenarios/three.yaml", HEAD.format("mes-demons") + "pace: fast\nlit: maybe\n"
        )
    ] == [6, 7]


def test_games_warnings_and_words_are_offered(editor):
    editor.open("content/a/scenarios/four.yaml", "game: \nwarnings:\n  - \n")
    assert {"quietus", "mes-demons"} <= editor.offers(1, 7)
    assert "drowning" in editor.offers(3, 5)
    editor.open("content/a/tables/deep/t.yaml", "title: T\naudience: \nrows: [a]\n")
    assert {"gm", "players"} <= editor.offers(2, 11)


@pytest.mark.slow
def test_the_editor_finds_nothing_wrong_where_the_compiler_does_not(editor):
    files = {
        path.relative_to(ROOT): path.read_text("utf-8") for path in ROOT.glob("content/**/*.yaml")
    }
    files["content/a/tables/été.yaml"] = (
        "title: 1984\naliases: [été]\noverlap: yes\nrows: [No, 11:30]\n"
    )
    assert editor.open_all(files) == {name: [] for name in files}
    assert editor.open("theme.yaml", "colour: red\n")


def test_a_scenario_with_no_game_is_completed_and_checked_to_any_depth(editor):
    samples = ROOT.glob("templates/starter/pack/scenarios/*.yaml")
    files = {f"content/a/scenarios/{path.name}": path.read_text("utf-8") for path in samples}
    files["content/a/scenarios/salt.yaml"] = salt_house.TEXT
    assert editor.open_all(files) == {name: [] for name in files}

    for number, (old, new) in enumerate([
        ("        text: He will", "        txet: He will"),
        ("hidden: true", "hiden: true"),
        ("    title: What the", "    titel: What the"),
        ("players: 2-5", "yesterday: It rained."),
    ]):  # fmt: skip
        errors = editor.open(f"content/a/scenarios/s{number}.yaml", salt_house.changed(old, new))
        assert any(new.split(":")[0].strip() in message for _, message in errors)
    editor.open("content/a/scenarios/blank.yaml", "title: T\n\n")
    assert {"sections", "locations", "clocks", "system"} <= editor.offers(2, 1)


def test_a_table_called_theme_is_not_taken_for_the_theme(editor):
    for name in ("content/a/tables/theme.yaml", "content/a/tables/deep/theme.yaml"):
        assert editor.open(name, "title: Themes\nrows: [a]\n") == []
    [(_, message)] = editor.open("content/b/tables/theme.yaml", "title: T\nrows: [a]\ncolour: x\n")
    assert "colour" in message


def test_a_new_file_names_its_schema_for_editors_without_our_settings(demo):
    demo.run("new", "scenario", "mes-demons/well", "--game", "quietus")
    modeline = demo.read("scenarios/well.yaml", "mes-demons").partition("\n")[0]
    with editing(demo.root, with_settings=False) as bare:
        [(line, message)] = bare.open(
            "content/a/scenarios/well.yaml", f"{modeline}\nroad: R\n{NIGHT_FERRY}"
        )
    assert line == 2 and "road" in message


def test_settings_of_ones_own_are_kept(workspace):
    (settings := workspace.root / ".vscode/settings.json").parent.mkdir()
    settings.write_text("{} // mine")
    workspace.run("schemas")
    assert settings.read_text() == "{} // mine"
