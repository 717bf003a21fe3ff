"""YAML as writers really type and save it."""

import unicodedata

import pytest
from hypothesis import given
from hypothesis import strategies as st

from dreadpress.diagnostics import Report
from dreadpress.source.reader import read_text

CLEAN = "title: Café\ndice: d2\nrows:\n  1: Příšera\n  2: >-\n    Two\n    lines\n"


@pytest.mark.parametrize(
    "text",
    ["No", "010", "11:30", "1.10", "null", "~", "2024-13-45", "0x1F", "1e3", "true", "1984. A year",
     "+ 1 Strain", "d6*10 + d4*10", "a < b", "<script>x</script>", "=SUM(1)", "fight | flee", "a#x#"],
)  # fmt: skip
def test_a_row_is_the_very_text_that_was_typed(workspace, text):
    workspace.table(f"dice: d2\nrows:\n  1: {text}\n  2: Other\n")
    assert workspace.rows()[0]["text"] == text


def test_percentile_keys(workspace):
    workspace.table("dice: d100\nrows:\n  01-06: a\n  07: b\n  08: c\n  09-99: d\n  00: e\n")
    assert [row["min"] for row in workspace.rows()] == [1, 7, 8, 9, 100]


def test_a_flow_list_of_odd_texts(workspace):
    workspace.table("rows: [Who is there?, 11:30]")
    assert [row["text"] for row in workspace.rows()] == ["Who is there?", "11:30"]


@pytest.mark.parametrize("lead", ["1: ", "- "])
@pytest.mark.parametrize(
    ("text", "code"),
    [
        ("Room #4 is locked", "hash-in-text"),
        ("#1 fan", "hash-in-text"),
        ("On a miss: scream", "colon-in-text"),
        ("Paranoia: trust no one", "colon-in-text"),
        ("It says: one: two", "colon-in-text"),
        ("It whispers:", "colon-in-text"),
        ("*Screams*", "needs-quotes"),
        ("*Screams* from below", "needs-quotes"),
        ("**Loud** noises", "needs-quotes"),
        ('"Run," she said', "needs-quotes"),
        ("'Tis the season", "needs-quotes"),
        ("&c", "needs-quotes"),
        ("&c and so on", "needs-quotes"),
        ("@midnight", "needs-quotes"),
        ("[[link]]", "needs-quotes"),
        ("[[link]] to nowhere", "needs-quotes"),
        ("[Whispering] help", "needs-quotes"),
        ("{{ 7*7 }}", "needs-quotes"),
        ("!Boo there", "needs-quotes"),
        ("% of you", "needs-quotes"),
        ("`code` word", "needs-quotes"),
    ],
)
def test_the_hint_is_the_line_that_gives_that_text(workspace, lead, text, code):
    rest = "2: It's fine" if lead == "1: " else "- It's fine"
    workspace.table(f"dice: d2\nrows:\n  {lead}{text}\n  {rest}\n")
    found = workspace.only(code)
    assert found["line"] == 4
    mended = f"rows:\n  {found['hint'].splitlines()[-1]}\n"
    report = Report()
    rows = read_text(mended, "t", report).values["rows"]
    assert (rows.values["1"] if lead == "1: " else rows.items[0]).text == text
    assert report.diagnostics == ()


@pytest.mark.parametrize(
    ("row", "mended"),
    [
        ("{text: cold, wet hands}", '{text: "cold, wet hands"}'),
        ("{text: cold, wet, white hands, name: A}", '{text: "cold, wet, white hands", name: A}'),
        ("{text: a, do: x += min(1, y)}", '{text: a, do: "x += min(1, y)"}'),
    ],
)
def test_a_comma_that_ends_a_value(workspace, row, mended):
    workspace.table(f"rows:\n  - {row}\n")
    assert workspace.only("comma-in-text")["hint"].endswith(mended)


def test_a_list_that_cannot_be_read_is_one_mistake(workspace):
    workspace.table("rows: [See [the web](https://example.org), b]")
    assert "If this is a list" in workspace.only("needs-quotes")["hint"]


def test_a_comma_inside_a_number(workspace):
    workspace.table("rows: [rats, 1,000 moths]")
    assert '"1,000 moths"' in workspace.only("comma-in-text")["hint"]


def test_a_hash_that_starts_a_wrapped_line(workspace):
    workspace.table("description: The key to room\n  #4 is here\nrows: [a]")
    workspace.only("hash-in-text")


def test_real_comments_are_left_alone(workspace):
    workspace.table("dice: d2  # a coin\nrows:\n  1: a # heads\n  #2: old\n  2: b\n")
    assert [row["text"] for row in workspace.rows()] == ["a", "b"]


@pytest.mark.parametrize("key", [">=4", ">3", ">= 4"])
def test_a_key_that_starts_with_greater_than(workspace, key):
    workspace.table(f"dice: d6\nrows:\n  1-3: a\n  {key}: b\n")
    assert "4+: b" in workspace.only("range-needs-plus")["hint"]


def test_a_key_given_twice_names_both_lines(workspace):
    workspace.table("rows: [a]\ntitle: Again\n")
    assert "line 1 and line 3" in workspace.only("duplicate-key")["message"]


@pytest.mark.parametrize(("indent", "cause"), [("\t", "tab"), ("\xa0\xa0", "no-break space")])
def test_odd_indentation_names_its_cause_and_hides_nothing(workspace, indent, cause):
    workspace.table(f"dice: d3\nrows:\n  1: a\n{indent}2: b\n")
    found = workspace.diagnostics()
    assert [each["code"] for each in found] == ["tab-indent", "gap"]
    assert cause in found[0]["message"]


@pytest.mark.parametrize(
    ("name", "data"),
    [
        ("t.yaml", b"\xef\xbb\xbf" + CLEAN.encode()),
        ("t.yaml", CLEAN.replace("\n", "\r\n").encode()),
        ("t.yml", CLEAN.encode()),
        ("t.YAML", CLEAN.encode()),
        ("t.yaml", f"---\n{CLEAN}".encode()),
        ("t.yaml", f"{CLEAN}---\n".encode()),
        ("t.yaml", unicodedata.normalize("NFD", CLEAN).encode()),
        ("t.yaml", CLEAN.replace("1: ", "1:\t").replace("d2\n", "d2\t\n").encode()),
        ("t.yaml", CLEAN.rstrip().encode()),
    ],
)
def test_a_file_as_people_save_it_builds_the_same_bytes(workspace, name, data):
    clean = workspace.write("tables/t.yaml", CLEAN.encode())
    workspace.build("json")
    expected = workspace.built()
    clean.unlink()
    workspace.write(f"tables/{name}", data)
    workspace.build("json")
    assert workspace.built() == expected


@pytest.mark.parametrize("encoding", ["cp1252", "utf-16"])
def test_other_encodings_are_refused_with_advice(workspace, encoding):
    workspace.write("tables/t.yaml", "title: Café\nrows: [a]\n".encode(encoding))
    found = workspace.only("not-utf8")
    assert found["file"] == "content/house/tables/t.yaml" and "Save As" in found["hint"]


def test_aliases_work_until_they_grow_past_the_limit(workspace):
    workspace.table("rows:\n  - &same Again\n  - *same\n")
    assert [row["text"] for row in workspace.rows()] == ["Again", "Again"]
    bomb = "".join(f"a{n}: &a{n} [{', '.join([f'*a{n - 1}'] * 9)}]\n" for n in range(1, 12))
    workspace.table("a0: &a0 [x]\n" + bomb)
    assert "1,000,000" in workspace.only("too-large")["message"]


@pytest.mark.parametrize("text", ["rows: " + "[" * 50_000, "rows:\n  - " + "- " * 5_000 + "x"])
def test_deep_nesting_is_refused(workspace, text):
    workspace.table(text)
    assert "40 levels" in workspace.only("too-large")["message"]


def test_every_independent_mistake_is_found_in_one_run(workspace):
    workspace.write(
        "tables/t.yaml",
        """\
        titel: Things
        dice: d8
        rows:
          1: On a miss: scream
          2: *Screams* below
          3: Room #4
          5: See <draw nothing>
          6: "Run," she said
          >=7: Last
        """,
    )
    assert [(each["line"], each["code"]) for each in workspace.diagnostics()] == [
        (1, "unknown-key"),
        (4, "colon-in-text"),
        (5, "needs-quotes"),
        (6, "hash-in-text"),
        (7, "gap"),
        (7, "unknown-id"),
        (8, "needs-quotes"),
        (9, "range-needs-plus"),
    ]


def test_a_blank_line_in_folded_text_starts_a_paragraph(workspace):
    workspace.table("rows:\n  - >-\n    One\n    two.\n\n    Three.\n")
    assert workspace.rows()[0]["text"] == "One two.\n\nThree."


@given(st.text(" \n\t-:#&*!|>'\"[]{},?%@`ab1\\", max_size=60))
def test_any_text_gives_a_tree_or_a_diagnostic(text):
    report = Report()
    assert read_text(text, "t", report) is not None or report.diagnostics


def test_a_comma_before_a_suffix_is_part_of_the_name(workspace):
    workspace.table("rows: [Al, Bo Dee, Jr.]")
    assert '[Al, "Bo Dee, Jr."]' in workspace.only("comma-in-text")["hint"]


def test_a_stray_space_on_the_first_line_of_a_block_does_no_harm(workspace):
    workspace.write("tables/t.yaml", b"title: T\nrows:\n  - >-\n \n    Moths\n")
    assert workspace.rows()[0]["text"] == "Moths"
