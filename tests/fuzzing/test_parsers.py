"""Any input gives a result or a diagnostic, and never a traceback."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from fuzzing.seeds import SEEDS, WORDS
from fuzzing.targets import TARGETS

_EDITS = st.lists(
    st.tuples(st.integers(0, 999), st.integers(0, 3), st.sampled_from(WORDS) | st.characters(codec="utf-8")),
    max_size=4,
)  # fmt: skip
FINDINGS = [
    ("table", "title: T\ndescription: >-\n \u2028  a\nrows: [a]\n"),
    ("md", "# Omens (d4)\x0e\n|d4|A|\n|-|-|\n|1-4|CC BY 4.0|"),
    ("csv", "table,dice,min,max,text,warnings\nA,d2,1,2,b,c\x01"),
    ("yml", "results: !!bool maybe"),
    ("yml", "results: !!timestamp soon"),
    ("yml", "results: !!float ''"),
    ("yml", "results: []\nname: 0x" + "f" * 4000),
    ("json", '{"results": [' + ", ".join(['{"range": [1, 2], "name": "a"}'] * 1030) + "]}"),
    ("md", "\x1b Omens\n\n|d2|A|\n|-|-|\n|1-2|b|\n|x|c|"),
    ("table", "title: T\nrows:\n  - |\n    A note.\n    signed:\n"),
    ("dice", "d1000 exploding on 1"),
    ("csv", "d9,A\n-4 to 4,b\n-4 to 4,c\n"),
    ("manuscript", "% A\n" + "# A\n" * 1100 + "b"),
    ("csv", 'd2,A\n1,"Tis ""so"": a"\n2,b\n'),
    ("prose", "*a*\rb"),
]


@pytest.mark.parametrize("name", TARGETS)
@given(data=st.data(), edits=_EDITS)
def test_damaged_input(name, data, edits):
    text = data.draw(st.sampled_from(SEEDS[name]))
    for place, cut, word in edits:
        at = place % (len(text) + 1)
        text = text[:at] + word + text[at + cut :]
    assert TARGETS[name](text)


@pytest.mark.parametrize(("name", "text"), FINDINGS, ids=lambda each: ascii(each[:20]))
def test_input_that_once_broke_a_parser(name, text):
    assert TARGETS[name](text)
