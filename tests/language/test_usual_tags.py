"""A line whose only markup is the usual tags is read without the parser, and to the same tree."""

import re

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from dreadpress.diagnostics import Report, Span
from dreadpress.language import markdown
from dreadpress.language.prose import flatten_all

PIECES = [
    *("<d6>", "<2d6+1>", "<d6->", "<d0>", "<draw omens>", "<draw 2 different omens>"),
    *("<draw omens with d4+1>", "<see hall>", "<see omens#1,2 as Al's own>", "<see a b>"),
    *" \xa0-!:=%~{>#(.’",
    *("1.", "word", "*", "<", "\\", "\n"),
]


def read(text):
    def locate(start, end):
        return Span("", 1, start, 1, end)

    prose = markdown.parse_prose(text, locate, lambda tag: tag, report := Report())
    return repr(prose), flatten_all(prose), report.diagnostics


@settings(max_examples=400)
@given(st.lists(st.sampled_from(PIECES), max_size=6).map("".join))
def test_the_parser_would_have_given_the_same(text):
    found = read(text)
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(markdown, "_USUAL_TAG", re.compile("(?!)"))
        assert read(text) == found


def test_the_parser_is_not_asked(monkeypatch):
    monkeypatch.delattr(markdown, "_parser")
    assert read("Rats, <2d6> of them, by <see well as the well>.")[1:] == (
        "Rats, 2d6 of them, by the well.",
        (),
    )
