"""The quick reader gives the tree that the mending reader gives, or it gives nothing."""

import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st

from dreadpress import bundled
from dreadpress.diagnostics import Report
from dreadpress.source.packing import packed
from dreadpress.source.reader import read_faultless, read_mending, read_text
from dreadpress.source.tree import SourceFile

PIECES = [
    *"a\n\t -:[]{},\"'|>#?&*!%\\é😀\xa0\u2028",
    *["k: ", "\n  ", "- ", ": ", "|\n  ", ">+", " # c", "---", "11:30", "[a, b]", "{a: b}"],
]


def read_quickly(text):
    source, report = SourceFile("t", tuple(text.split("\n"))), Report()
    if quick := read_faultless(source):
        assert packed(quick) == packed(read_mending(source, report))
        assert not report.diagnostics
    return quick


@settings(max_examples=600)
@given(st.lists(st.sampled_from(PIECES), max_size=8).map("".join))
@example("|#\n  a")
@example("a\tb")
@example("😀é\nj: [😀, b]")
def test_any_text(text):
    read_quickly(f"k: {text}")


def test_every_bundled_file_is_read_quickly():
    paths = list(bundled.CONTENT.rglob("*.yaml"))
    assert paths
    assert [path for path in paths if not read_quickly(path.read_text("utf-8"))] == []


@pytest.mark.parametrize("value", ["[11:30]", "[Who?, a?b]", "[:a]"])
def test_good_text_that_a_parser_of_older_yaml_may_refuse(value):
    root = read_text(f"k: {value}", "t", report := Report())
    assert not report.diagnostics
    assert [item.text for item in root.values["k"].items] == value.strip("[]").split(", ")
