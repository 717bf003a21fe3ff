"""What a Markdown manuscript becomes."""

import pytest

from dreadpress.diagnostics import Report
from helpers.importing import bring_scenario, faults, only_text, scenario, scenario_yaml

MARKUP = [
    ("A *soft* __tap__, ~~no~~ ==loud==, H~2~O and 2^10^.", "A *soft* **tap**, ~~no~~ **loud**, H2O and 2^10^."),
    ("10<sup>-3</sup> of [a]\\(b.md) \\|----\\|", r"10<sup>-3</sup> of [a]\(b.md) |\----|"),
    ("Roll 2*d6 for <name>, or <d6>.", r"Roll 2\*d6 for \<name>, or \<d6>."),
    ("<b>Bold </b><i>then</i><br>a line, <u>under</u>.", "**Bold** *then*\\\na line, *under*."),
    ("Ring a ring\nA pocket full", "Ring a ring\\\nA pocket full"),
    ("| Ring a ring\n| a pocket full", "Ring a ring\\\na pocket full"),
    ("    An indented paragraph.", "An indented paragraph."),
    ("See [[Elsewhere|the well]], [it](../a.md) and [us][1].\n\n[1]: https://example.org/a", "See the well, it and [us](https://example.org/a)."),
    ("One\n\n\\page\n\n:\n\n{{pageNumber,auto}}\n\\column\nTwo", "One\n\nTwo"),
    ("<style>\np { color: red }\n</style>\n\n{{color:red Blood}} and [bone]{.smallcaps}, {{name}}.", "Blood and bone, name."),
    ("> [!warning]- Mind *it*\n> Deep.", "> [!SIDEBAR] Mind *it*\n> Deep."),
    ("> [!tip]\n> Deep.", "> [!SIDEBAR] Tip\n> Deep."),
    ("> [!read-aloud]\n> Dark.", "> [!READ-ALOUD]\n> Dark."),
    ("**Read aloud:** It is dark.", "> [!READ-ALOUD]\n> It is dark."),
    ("{{descriptive\nDark.\n}}", "> [!READ-ALOUD]\n> Dark."),
    ("{{note\n##### Rats\nMany.\n}}", "> [!SIDEBAR] Rats\n> Many."),
    ("{{monster,frame\n## Rat\n**Bite** :: d4\n**Speed** :: 20\n}}", "> [!SIDEBAR] Rat\n> **Bite** d4\\\n> **Speed** 20"),
    ("<div class='descriptive'>\n**Dark**.\n</div>", "> [!READ-ALOUD]\n> **Dark**."),
    ("::: {.sidebar title=\"Rats\"}\nMany.\n:::", "> [!SIDEBAR] Rats\n> Many."),
    ("::: epigraph\nAll flesh.\n:::", "> [!EPIGRAPH]\n> All flesh."),
    ("# T\n## S\nRat\n:   A beast.", "**Rat**\n\nA beast."),
    ("- [ ] Rope\n- [x] Lamp", "- ☐ Rope\n- ☑ Lamp"),
    ("Old.[^a] New.^[Quite.]\n\n[^a]: Very.\n\n    Truly.\n\n[^b]: Uncalled.", "Old.[^1] New.[^2]\n\nUncalled.\n\n[^1]: Very. Truly.\n\n[^2]: Quite."),
    ("|A|B|\n|-|-|\n|a\\|b|c<br>d|extra|", "| A    | B      |       |\n| ---- | ------ | ----- |\n| a\\|b | c<br>d | extra |"),
    ("  Item   Cost\n  ------ ----\n  Rope   2", "| Item | Cost |\n| ---- | ---- |\n| Rope | 2    |"),
    ("-----------\nItem   Cost\n------ ----\nLong   2\nrope\n\nLamp   3\n-----------", "| Item      | Cost |\n| --------- | ---- |\n| Long rope | 2    |\n| Lamp      | 3    |"),
    ("+------+------+\n| Item | Cost |\n+======+======+\n| Rope | 2    |\n+------+------+", "| Item | Cost |\n| ---- | ---- |\n| Rope | 2    |"),
    ("**GM**: Go.\n\n**Al:** No.\n\nGM: Why?\n\nAl: Rats.", "> [!EXAMPLE]\n> GM: Go.\n>\n> Al: No.\n>\n> GM: Why?\n>\n> Al: Rats."),
    ("1984. A bad year\n\n1990. A worse", "1984. A bad year\n\n1990. A worse"),
    ("```\n%% a\n{{ b\n```", "```\n%% a\n{{ b\n```"),
    (r"\{\{a}} \=\=b\=\= \[\[c]] \~\~d\~\~ \^e^ \[^f]", r"{\{a}} =\=b=\= \[[c]] \~\~d\~\~ \^e\^ [\^f]"),
]  # fmt: skip
SECRETS = [
    "Calm. %%ghoul%%", "Calm <!-- ghoul --> sea.", "Calm. ||ghoul||", "A ||ghoul|| waits.", ">!ghoul!<",
    "Calm.\n\n%%\nA\n\n# ghoul\n%%", "Calm. <!-- A\n\nghoul -->", "Calm. %% a\n\nghoul", "[//]: # (ghoul)",
    "**GM note:** ghoul", "Calm. (GM: ghoul)", "- a\n- Secret: ghoul", "> [!secret]\n> ghoul", "> [!note] GM only\n> ghoul",
    "::: spoiler\nghoul\n:::", "{{gm\nghoul\n}}", "<details><summary>Who</summary>\n\nghoul\n\n</details>",
    'A <span class="spoiler">ghoul</span>.', "<p hidden>ghoul</p>", "### GM notes\n\nghoul", "### Mill %%ghoul%%\n\nA",
    "|A|GM notes|\n|-|-|\n|a|ghoul|", "|A|B|\n|-|-|\n|a|b ||ghoul|||", "|d2|A|Secret|\n|-|-|-|\n|1|a|ghoul|\n|2|b||",
    "A.[^1]\n\n[^1]: B. %%ghoul%%", "A. ||B[^1]||\n\n[^1]: ghoul", "> [!note] A %%ghoul%%\n> B",
    "A: Go.\n\nB: No.\n\nA: Why? %%ghoul%%\n\nB: So.",
]  # fmt: skip


@pytest.mark.parametrize(("source", "text"), MARKUP)
def test_markup_becomes_ours(source, text):
    assert only_text(source) == text


def test_all_of_that_markup_is_set(workspace):
    bring_scenario(workspace, "a.md", "".join(f"# S\n\n{each}\n\n" for each, _ in MARKUP))
    assert faults(workspace) == []


@pytest.mark.parametrize("source", SECRETS)
def test_a_secret_stays_one_when_its_section_is_opened_to_players(workspace, source):
    bring_scenario(workspace, "a.md", f"# T\n\n## Shore\n\nShingle.\n\n{source}\n")
    text = workspace.read("scenarios/a.yaml").replace("\naudience: gm\n", "\n")
    text = text.replace("heading: Shore\n", "heading: Shore\n    audience: players\n")
    workspace.write(
        "scenarios/a.yaml", text.replace("    dice:", "    audience: players\n    dice:")
    )
    workspace.build("json")
    gm, player = (b"".join(workspace.built(each).values()) for each in ("gm", "player"))
    assert b"ghoul" in gm and b"Shingle" in player and b"ghoul" not in player


def test_a_spoiler_that_its_sentence_needs_keeps_its_place():
    assert only_text("It was ||the cook||, alone.") == "> [!SECRET]\n> It was the cook, alone."
    assert only_text("He died. ||The cook.||") == "He died.\n\n> [!SECRET]\n> The cook."


def test_the_file_is_as_a_person_would_type_it():
    source = """
        # The Mill

        by Ann Lee and Bo de Wit

        Content warnings: drowning, rats (many, large)

        ## Rumours

        The miller has not been seen since the night that the wheel began to turn against the stream, and nobody in the [yard](#1-yard) will say why.

        | d4 | Result |
        |---|---|
        | 1-3 | He fled |
        | 4 | He is in room 2 |

        ## The rooms

        ### 1. Yard

        > Mud.

        As the [[#Rumours|gossips]] say.

        ### Room 2: Loft

        Sacks.

        #### Rat

        Bites. %%It talks.%%

        ## After
        """
    assert scenario_yaml(source) == """\
title: The Mill
authors: [Ann Lee, Bo de Wit]
warnings: [drowning, "rats (many, large)"]
pitch: TODO
# All of this is the GM's. To show players its title, pitch and warnings, remove the next line.
# Then give `audience: players` to each section that they may read.
audience: gm

sections:
  - heading: Rumours
    id: rumours-2
    text: |
      The miller has not been seen since the night that the wheel began to turn against the stream,
      and nobody in the <see yard as yard> will say why.

      <draw rumours>

  - show: locations
    heading: The rooms

  - heading: After

locations:
  - key: 1
    name: Yard
    read_aloud: Mud.
    description: As the <see rumours-2 as gossips> say.

  - key: 2
    name: Loft
    description: |
      Sacks.

      ### Rat

      Bites.
    secret: It talks.

tables:
  - id: rumours
    title: Rumours
    dice: d4
    rows:
      1-3: He fled
      4: He is in <see loft as room 2>
"""  # fmt: skip


@pytest.mark.parametrize(
    "front",
    [
        "---\ntitle: Mill\nauthor:\n  - Ann\n  - Bo\n---\n",
        "```metadata\ntitle: Mill\nauthors: [Ann, Bo]\nrenderer: V3\n```\n",
        "% Mill\n% Ann; Bo\n",
    ],
)
def test_front_matter(front):
    made = scenario(f"{front}\n# Mill\n\n## A\n\nB")
    assert (made["title"], made["authors"]) == ("Mill", ["Ann", "Bo"])
    assert made["sections"] == [{"heading": "A", "text": "B"}]


def test_front_matter_with_no_key_of_ours_is_kept_as_a_comment():
    assert "#   tags: rats, mud\n" in scenario_yaml("---\ntags: [rats, mud]\n---\nA")


def rooms(source, report=None):
    return [f"{e['key']} {e['name']}" for e in scenario(source, report).get("locations", [])]


@pytest.mark.parametrize(
    ("source", "expected"),
    [
        ("## 1. Pit\n## 2) Font\n## 2a - Niche\n## 3 Nave", ["1 Pit", "2 Font", "2a Niche", "3 Nave"]),
        ("## A1: Pit\n## A2: Font\n## B1: Nave", ["A1 Pit", "A2 Font", "B1 Nave"]),
        ("##\xa01.\xa0Pit\n## 2. Font", ["1 Pit", "2 Font"]),
        ("## A. Pit\n## B. Font", ["A Pit", "B Font"]),
        ("# T\n## Area 7\n## Notes", ["7 Area 7"]),
        ("**1. Pit.** Deep.\n\nVery.\n\n2\\. **Font**: Dry.", ["1 Pit", "2 Font"]),
        ("# T\n## Key\n1. **Pit.** Deep.\n2. **Font.** Dry.", ["1 Pit", "2 Font"]),
        ("1. **Cellar.** Deep.\n2. **Attic.** Dry.", ["1 Cellar", "2 Attic"]),
        ("- **1. Pit** – Deep.\n- **2. Font** – Dry.", ["1 Pit", "2 Font"]),
        ("# T\n## 1. Up\n### 1. Pit\n### 2. Font\n## 2. Down\n### 3. Nave\n### 4. Apse", ["1 Pit", "2 Font", "3 Nave", "4 Apse"]),
        ("## 1. Introduction\n## 2. The mill\n## 3. Aftermath", []),
        ("# T\n## Timeline\n### 1. Dusk\n### 2. Dawn", []),
        ("## 1984: Fire\n## 1985: Flood", []),
        ("## D6 Rumours\n## D8 Omens", []),
        ("# T\n## Advice\n1. **Go slowly.** Yes.\n2. **Be kind.** Yes.", []),
        ("**1 rat** lives here.\n\n**2 rats** live there.", []),
    ],
)  # fmt: skip
def test_numbered_rooms_become_locations(source, expected):
    assert rooms(source) == expected


def test_rooms_whose_numbers_clash_stay_sections():
    source = "# T\n## Up\n### 1. Pit\n### 2. Font\n## Down\n### 1. Nave\n### 2. Apse\n### 3. Hall"
    assert rooms(source, report := Report()) == ["1 Nave", "2 Apse", "3 Hall"]
    assert "from `1. Pit` on stay as sections" in report.diagnostics[0].message
    assert [e["heading"] for e in scenario(source)["sections"][0]["sections"]] == [
        "1. Pit",
        "2. Font",
    ]


def test_rooms_of_one_name_build(workspace):
    bring_scenario(workspace, "a.md", "## 1. Cell\nSee room 2.\n## 2. Cell\nA way to **1**.")
    assert faults(workspace) == []
    assert "<see cell-2 as room 2>" in workspace.read("scenarios/a.yaml")


@pytest.mark.parametrize(
    ("source", "expected"),
    [
        ("## Sky (d2)\n1. Red\n2. Grey", {"Sky (d2)": ["Red", "Grey"]}),
        ("## Sky\nRoll d4:\n- 1-3: Red\n- **4** Grey", {"Sky (d4)": ["Red", "Grey"]}),
        ("## Sky\nRoll d4:\n\n1–3 Red\n\n4 Grey", {"Sky (d4)": ["Red", "Grey"]}),
        ("## A\n**Sky**\n\n|d2|Hue|\n|-|-|\n|1|Red|\n|2|Grey|", {"Sky: Hue (d2)": ["Red", "Grey"]}),
        ("## Sky\nRoll for each column.\n\n|d2|Sky|Wind|\n|-|-|-|\n|1|Red|Low|\n|2|Grey|High|", {"Sky (d2)": [["Red", "Low"], ["Grey", "High"]]}),
        ("## A\n\n  ---- ----\n  d2   Sky\n\n  1    Red\n       sky\n\n  2    Grey\n  ---- ----\n\n  : Sky", {"Sky (d2)": ["Red sky", "Grey"]}),
        ("## Steps\n1. Sit\n2. Talk\n3. Roll d6\n4. Stop", {}),
        ("## Pay\n|Level|Pay|\n|-|-|\n|1|d4|\n|2|d6|\n|3|d8|\n|4|d10|", {}),
    ],
)  # fmt: skip
def test_what_is_rolled_becomes_a_table(source, expected):
    tables = scenario(f"# T\n{source}").get("tables", [])
    assert {f"{t['title']} ({t['dice']})": list(t["rows"].values()) for t in tables} == expected


@pytest.mark.parametrize(
    ("rows", "fault"),
    [
        ("|1-2|a|\n|4|b|", "there is nothing on 3"),
        ("|1-3|a|\n|3-4|b|", "two rows have 3"),
        ("|1-4|a|\n|5-6|b|", "it has a row for 5-6, but `d4` gives 1-4"),
    ],
)
def test_an_unsound_table_is_named_and_does_not_stop_the_build(workspace, rows, fault):
    said = bring_scenario(workspace, "a.md", f"# T\n## Sky\n|d4|Hue|\n|-|-|\n{rows}").stderr
    assert "a.md:3:1: warning [unsound-table]" in said and fault in said
    assert "| d4  | Hue |" in workspace.read("scenarios/a.yaml")
    assert faults(workspace) == []


def test_a_section_too_long_for_one_text_is_continued(workspace):
    bring_scenario(workspace, "a.md", "# T\n## Log\n" + ("It rained. " * 200 + "\n\n") * 60)
    written = workspace.read("scenarios/a.yaml")
    assert "heading: Log, continued" in written and written.count("rained") == 12_000
    assert faults(workspace) == []
