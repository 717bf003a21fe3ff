import re
import shutil

import pytest
from markdown_it import MarkdownIt

from helpers.programs import commit, git
from helpers.workspaces import PACK, Workspace, new_workspace

REVEALED = "Was the GM's, and is now shown to players"
FILES = {
    "game.yaml": """\
tracks: {miles: {max: 2}}
endings: {home: miles >= 2}
rolls:
  trudge:
    result: d6
    outcomes: {lost: {when: 1-3, do: draw weather}, onward: {when: 4+, do: miles += 1}}
playstyles: {steady: {moves: [trudge], horizon: 3}}
scenario:
  sections:
    road: {audience: players}
    truth: {heading: What happened}
""",
    "scenarios/moor.yaml": """\
title: The Moor
game: house
authors: [Me]
warnings: []
pitch: Six miles of heather.
road: You meet <draw fates>.
truth: The vicar drowned his own brother in the mill race.
npcs:
  - {name: Mr Crake, description: The miller., secret: He saw it all from the loft.}
handouts:
  - {title: A note, text: Meet me at <redact Gallows Oak> tonight.}
""",
    "tables/fates.yaml": """\
title: Fates
audience: players
dice: d6
rows:
  1: {name: Death, text: It is quick.}
  2-3: {text: A limp., secret: The hound has marked you.}
  4-5: Nothing at all.
  6: {id: luck, text: A coin.}
""",
    "tables/weather.yaml": "title: Weather\naudience: players\nrows: [Rain, Fog]\n",
    "tables/names.yaml": "title: Names\nrows: [Ash, Pryce]\n",
}


@pytest.fixture
def moor(workspace):
    for name, text in FILES.items():
        workspace.write(name, text)
    commit(workspace.root)
    return workspace


def review(workspace, base="main"):
    """The text under each heading."""
    _, *parts = re.split(r"(?m)^#+ (.*)\n", workspace.run("review", "--base", base).stdout)
    return {heading: text.strip() for heading, text in zip(parts[::2], parts[1::2], strict=True)}


def test_comments_and_layout_are_no_change(moor):
    moor.edit("tables/fates.yaml", "4-5: Nothing at all.", "# Often.\n  4–5: 'Nothing at all.'")
    found = review(moor)
    assert list(found) == ["Review", "Files"] and "No words, odds or ids" in found["Review"]
    assert moor.run("review", "--base", "main", "--ids").stdout == ""


def test_rows_are_matched_by_id_name_text_and_then_range(moor):
    moor.write("tables/fates.yaml", """\
        title: Fates
        audience: players
        dice: d6
        rows:
          1: {id: luck, text: A purse.}
          2-3: {text: A stumble., secret: The hound has marked you.}
          4: Nothing at all.
          5-6: {name: Death, text: It is slow.}
    """)  # fmt: skip
    found = review(moor)
    assert (
        found["Odds that moved"]
        == "- **Fates** (`house/fates`)\n  - Nothing at all: 33% → 17%\n  - Death: 17% → 33%"
    )
    assert found["Changed"].splitlines()[1:] == [
        "  - Row 1: “A coin.” → “A purse.”",
        "  - Row 2–3: “A limp.” → “A stumble.”",
        "  - Death: “It is quick.” → “It is slow.”",
        "  - 3 rows have new ranges",
    ]
    assert REVEALED not in found


def test_rows_that_come_and_go_and_the_scenarios_that_they_reach(moor):
    moor.edit("tables/weather.yaml", "[Rain, Fog]", "[{text: Sleet, warnings: [fire]}, Hail, Rain]")
    moor.edit("tables/names.yaml", ", Pryce", "")
    moor.edit("tables/fates.yaml", "A coin.", "A coin., warnings: [drowning]")
    found = review(moor)
    assert "Row added, on 1 (33.3%): “Sleet”" in found["Changed"]
    assert "Row removed, from 2 (50%): “Pryce”" in found["Changed"]
    assert "**The Moor** (`house/moor`) now warns of **drowning**" in found["Content warnings"]
    reach = found["What the changed tables reach"]
    assert "(`house/weather`) reaches 1 scenario\n  - **The Moor**" in reach  # through the rules
    assert "No scenario uses **Names**" in reach


def test_a_long_table_that_grows_is_told_in_a_line(workspace):
    workspace.table(f"rows: {[f'r{n}' for n in range(100)]}")
    commit(workspace.root)
    workspace.edit("tables/t.yaml", "[", "[new, ")
    assert review(workspace)["Odds that moved"].endswith("  - Each of 100 rows: 1% → 0.99%")


def test_a_rule_moves_odds_and_pacing(moor):
    moor.edit("game.yaml", "1-3", "1-4")
    moor.edit("game.yaml", "4+", "5+")
    found = review(moor)
    assert "Lost: 50% → 67%" in found["Odds that moved"]
    assert "Home: 50% → 26%" in found["Pacing that moved"]
    assert "Rolls in a game: 2.8 → 2.9" in found["Pacing that moved"]
    assert "Lost › When: “1–3” → “1–4”" in found["Changed"]


@pytest.mark.parametrize(
    ("name", "old", "new", "said"),
    [
        ("tables/names.yaml", "rows", "audience: players\nrows", "**Names** (`house/names`) was the GM's alone"),
        ("tables/fates.yaml", "., secret:", ".", "“The hound has marked you.” (was in Row 2–3 › Secret)"),
        ("tables/fates.yaml", "A limp., secret: The hound has marked you.", "A dog wants you.", "This secret is gone: “The hound"),
        ("tables/fates.yaml", "2-3: {text: A limp., secret: The hound has marked you.}\n  4-5", "2: A dog wants you.\n  3-5", "And this is new: Row 2: “A dog"),
        ("scenarios/moor.yaml", "A note, text: Meet me at <redact Gallows Oak>", "A scrap, text: Meet me at the hanging tree", "This secret is gone: “Gallows Oak”"),
        ("scenarios/moor.yaml", "Mr Crake, description: The miller.", "Old Tom, audience: players, description: A baker.", "Cast › Old Tom: “A baker.”"),
        ("scenarios/moor.yaml", "heather.", "heather, with Mr Crake.", "“Mr Crake”"),
        ("tables/weather.yaml", "Fog", "He saw it all from the loft", "(was in The Moor › Cast › Mr Crake › Secret)"),
        ("scenarios/moor.yaml", "heather.", "heather. They say the vicar drowned his own brother in drink.", "(was in What happened)"),
        ("scenarios/moor.yaml", "<redact Gallows Oak>", "Gallows Oak", "“Gallows Oak”"),
        ("scenarios/moor.yaml", "description: The miller.", "audience: players, description: A baker.", "Cast › Mr Crake: “A baker.”"),
        ("game.yaml", "What happened}", "What happened, audience: players}", "What happened: “The vicar drowned"),
        ("pack.yaml", "title", "description: The hound has marked you\ntitle", "**House** (`house`)"),
    ],
)  # fmt: skip
def test_whatever_was_the_gms_and_is_now_shown_comes_first(moor, name, old, new, said):
    moor.edit(name, old, new)
    found = review(moor)
    assert list(found)[1] == REVEALED and said in found[REVEALED]


@pytest.mark.parametrize(
    ("name", "old", "new"),
    [
        ("scenarios/moor.yaml", "Six miles of heather.", "Nine miles, by the mill."),
        ("scenarios/moor.yaml", "tonight", "tomorrow"),
        ("scenarios/moor.yaml", "The miller.", "He saw it all from the loft."),
        ("scenarios/moor.yaml", "pitch", "audience: gm\npitch"),
        ("tables/fates.yaml", ", secret: The hound has marked you.", ""),
    ],
)
def test_other_edits_raise_no_alarm(moor, name, old, new):
    moor.edit(name, old, new)
    found = review(moor)
    assert REVEALED not in found and "Changed" in found


def test_a_table_that_is_moved_by_hand_and_opened_up_is_still_known(moor):
    (moor.root / "content/house/tables/names.yaml").unlink()
    moor.table("audience: players\nrows: [Ash, Pryce]", name="people", title="Names")
    assert "(`house/people`) was the GM's alone" in review(moor)[REVEALED]


@pytest.mark.parametrize(
    ("name", "old", "new", "said"),
    [
        ("game.yaml", "What happened", "The truth", "What happened is now The truth"),
        (
            "game.yaml",
            "road: {",
            "road: {required: true, ",
            "scenario › sections › road › required: added “true”",
        ),
        ("tables/weather.yaml", "rows", "aliases: [skies]\nrows", "Also known as `house/skies`"),
        ("tables/weather.yaml", "[Rain, Fog]", "[Rain, Hail, Thick black Fog]", "Row added, on 3"),
        (
            "tables/fates.yaml",
            "4-5: Nothing at all.",
            "4: Fog.\n  5: Nothing much.",
            "“Nothing at all.” → “Nothing much.”",
        ),
    ],
)
def test_smaller_changes_are_told_too(moor, name, old, new, said):
    moor.edit(name, old, new)
    assert said in review(moor)["Changed"]


def test_with_errors_about_there_is_no_all_clear(moor):
    moor.edit("tables/fates.yaml", "marked you.}", "marked you.")
    commit(moor.root)
    moor.edit("tables/fates.yaml", "{text: A limp., secret:", "A limp.")
    found = review(moor)
    assert (
        "`content/house/tables/fates.yaml`, line 6" in found["Review"]
        and "Nothing that" not in found["Review"]
    )
    assert "had errors before" in found[REVEALED]


def test_a_vanished_id_is_breaking_unless_an_alias_keeps_it(moor):
    moor.run("rename", "names", "people", "--no-alias")
    moor.run("rename", "fates", "dooms")
    found = review(moor)
    assert (
        found["Breaking changes"]
        == "- **Breaking:** `house/names` is gone, and no alias keeps it. If it is now `house/people`, add it to that one's `aliases`."
    )
    assert (
        found["Changed"]
        == "- The table **Fates** (`house/dooms`)\n  - Renamed from `house/fates`, which an alias keeps"
    )
    commit(moor.root)
    moor.edit("tables/dooms.yaml", "aliases: [fates]\n", "")
    assert "`house/fates` is gone" in review(moor)["Breaking changes"]


def test_scenarios_licences_and_other_files(moor):
    git(moor.root, "switch", "--quiet", "--create", "work")
    (moor.root / "content/house/scenarios/moor.yaml").unlink()
    moor.write(
        "scenarios/fen.yaml",
        "title: The Fen\ngame: house\nauthors: [You]\nwarnings: [grief]\npitch: Wet.\ntruth: Dry.\nroad: Long.\n",
    )
    moor.write("pack.yaml", PACK.replace("CC-BY-4.0", "All rights reserved").replace("Me", "You"))
    (moor.root / "run.sh").write_text("true")
    commit(moor.root)
    found = review(moor)
    assert "Players see: Road\n  - Only the GM sees: What happened" in found["Added"]
    assert found["Removed"] == "- The scenario **The Moor** (`house/moor`)"
    assert "CC-BY-4.0 → **All rights reserved**" in found["Licences and credits"]
    assert "now credits **You**, and no longer credits **Me**" in found["Licences and credits"]
    assert "Look at these yourself.**\n  - `run.sh`" in found["Files"]


def test_the_ids_to_preview_are_what_changed_and_what_prints_it(moor):
    moor.edit("tables/fates.yaml", "A coin", "A key")
    assert moor.run("review", "--base", "main", "--ids").stdout.split() == [
        "house/fates",
        "house/moor",
    ]
    moor.edit("pack.yaml", "1.0.0", "1.1.0")
    assert moor.run("review", "--base", "main", "--ids").stdout.split() == ["house"]


def test_what_landed_on_the_base_meanwhile_is_not_this_changes_doing(moor):
    git(moor.root, "branch", "work")
    moor.edit("tables/names.yaml", "Ash", "Elm")
    commit(moor.root)
    git(moor.root, "switch", "--quiet", "work")
    assert list(review(moor)) == ["Review"]


def test_nothing_in_the_repository_is_touched(tmp_path):
    workspace = new_workspace(tmp_path / "games" / "été")
    workspace.table("rows: [a, b]")
    (tmp_path / ".gitattributes").write_text("*.yaml export-ignore\n")
    commit(tmp_path)
    workspace.table("rows: [a, b, c]")
    before = {
        p: (p.stat().st_mtime_ns, p.is_file() and p.read_bytes()) for p in tmp_path.rglob("*")
    }
    assert "a: 50% → 33%" in review(workspace)["Odds that moved"]
    assert {
        p: (p.stat().st_mtime_ns, p.is_file() and p.read_bytes()) for p in tmp_path.rglob("*")
    } == before


@pytest.mark.parametrize("name", ["pack.yaml", *FILES])
@pytest.mark.parametrize(
    "broken", [b"title: [", b"\xff", b"rows: {0 or less: a}\ndice: d2\nroad: <see x>\ntracks: 3"]
)
def test_either_side_may_be_broken(moor, name, broken):
    good = moor.read(name)
    moor.write(name, broken)
    moor.edit("tables/names.yaml", "Ash", "Elm, Oak") if "names" not in name else None
    found = review(moor)
    assert (
        "This change has" in found["Review"] and not {"Removed", "Breaking changes"} & found.keys()
    )
    assert "names" in name or "Pryce: 50% → 33%" in found["Odds that moved"]
    commit(moor.root)
    moor.write(name, good)
    found = review(moor)
    assert "The base has" in found["Review"] and "Added" not in found


def test_a_table_with_a_gap_is_still_compared(moor):
    moor.edit("tables/fates.yaml", "4-5", "4")
    commit(moor.root)
    moor.edit("tables/fates.yaml", "  4:", "  4-5:")
    assert "Nothing at all: 17% → 33%" in review(moor)["Odds that moved"]


def test_a_base_with_no_content(moor, tmp_path):
    (root := tmp_path / "new").mkdir()
    commit(root)
    shutil.copytree(moor.root / "content", root / "content")
    found = review(Workspace(root))
    assert "no content" in found["Review"] and "The scenario **The Moor**" in found["Added"]


def test_a_link_in_the_base_reads_nothing_outside_it(moor, tmp_path):
    (private := tmp_path / "private.yaml").write_text("title: Wormwood\nrows: [a]\n")
    (link := moor.root / "content/house/tables/link.yaml").symlink_to(private)
    commit(moor.root)
    link.unlink()
    assert "Wormwood" not in str(review(moor))


def test_no_such_base(moor, tmp_path):
    for ref in ("mian", "--output=x", "main:content"):
        assert "knows of no commit" in moor.run("review", f"--base={ref}", status=1).stderr
    assert (
        "not a git repository"
        in new_workspace(tmp_path / "plain").run("review", "--base=main", status=1).stderr
    )


def test_a_writers_words_stay_words(moor):
    words = r"1. \<img src=x> \[a](https://b.c) a|b \~\~c\~\~ $d$ \`e\` \*f\* &amp;amp;"
    moor.edit("tables/weather.yaml", "Fog", f"'{words}', Hail")
    moor.edit("tables/weather.yaml", "Weather", "'**</b> # _x_'")
    commit(moor.root)
    moor.edit("tables/weather.yaml", ", Hail", "")
    for base in ("main", "main~"):
        html = (
            MarkdownIt()
            .enable(["table", "strikethrough"])
            .render(moor.run("review", "--base", base).stdout)
        )
        assert set(re.findall(r"<(\w+)", html)) <= {"h1", "h2", "p", "ul", "li", "strong", "code"}
        assert "1. &lt;img src=x&gt; [a](https://b.c) a|b ~~c~~ $d$ `e` *f* &amp;amp;" in html


def test_a_huge_change_fits_a_job_summary(workspace):
    commit(workspace.root)
    for number in range(60):
        workspace.table("rows:\n" + f"  - {'Жах ' * 200}\n" * 30, name=f"t{number}")
    said = workspace.run("review", "--base", "main").stdout
    assert len(said.encode()) < 2**20 and "for which there is no room" in said


def test_a_replaced_picture_is_one_change_and_one_file(moor):
    drawn = '<svg xmlns="http://www.w3.org/2000/svg"><rect width="{}" height="9"/></svg>'
    moor.write("a.svg", drawn.format(8))
    moor.edit("scenarios/moor.yaml", "pitch", "cover: {image: a.svg, alt: Heather}\npitch")
    commit(moor.root)
    moor.write("a.svg", drawn.format(9))
    found = review(moor)
    assert len(found["Changed"].splitlines()) == 2
    assert found["Files"].endswith("1 file of content changed\n  - `content/house/a.svg`")


def test_a_new_file_that_repeats_its_own_secret_gets_no_all_clear(moor):
    moor.table("audience: players\nrows: [{text: He forged it., secret: He forged it.}]")
    assert "repeats the secret" in review(moor)["Review"]


def test_a_handout_that_players_now_hold_from_the_start(moor):
    moor.edit("scenarios/moor.yaml", "A note,", "A note, audience: players,")
    assert "Meet me at" in review(moor)[REVEALED]


def test_what_comes_on_to_a_private_sheet_is_reported_and_a_correction_there_is_not(moor):
    sheets = "private_sheets: [{name: Miller, show: Mr Crake}, {name: Sexton, show: truth}]\n"
    moor.edit("scenarios/moor.yaml", "handouts:", f"{sheets}handouts:")
    miller, sexton = review(moor)[REVEALED].split("\n- ")
    assert "private sheet “Miller”" in miller and "The miller." in miller and "loft" not in miller
    assert "drowned his own brother" in sexton
    commit(moor.root)
    moor.edit("scenarios/moor.yaml", "show: Mr Crake", "show_with_secrets: Mr Crake")
    assert moor.run("review", "--base", "main", "--ids").stdout.split() == ["house/moor"]
    moor.edit("scenarios/moor.yaml", "in the mill race", "in the old mill race")
    found = review(moor)[REVEALED]
    assert "from the loft" in found and "Sexton" not in found and "The miller." not in found


def test_a_change_to_a_scenarios_stylesheet_is_told_and_previewed(moor):
    moor.write("a.css", "p { color: red }")
    moor.edit("scenarios/moor.yaml", "warnings: []", "warnings: []\ntheme: {stylesheet: a.css}")
    commit(moor.root)
    moor.write("a.css", "p { color: blue }")
    assert "".join(review(moor).values()).count("Its theme changed") == 1
    assert moor.run("review", "--base", "main", "--ids").stdout.split() == ["house/moor"]
