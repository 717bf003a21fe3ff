"""The catalogue holds the words that the source asks for, and no others."""

import re
from fractions import Fraction

import pytest

from dreadpress import bundled
from dreadpress.labels import labels_for

say = labels_for()
SECTIONS = "|".join({key.partition(".")[0] for key in say.entries if "." in key})
# A whole key, a family of keys, or the start of a key whose end is filled in.
QUOTED = re.compile(rf"""["'`]((?:{SECTIONS})\.[\w.-]*)(?:["'`]|\$?\{{)""")
FILE_NAME = re.compile(r".*\.(j2|js|json|yaml|html|css)")


@pytest.fixture(scope="module")
def asked_for():
    files = [
        *bundled.PACKAGE.rglob("*.py"),
        *bundled.SCHEMAS.glob("*.json"),
        *bundled.TEMPLATES.rglob("*.j2"),
        *bundled.TEMPLATES.rglob("*.js"),
    ]
    found = {key for path in files for key in QUOTED.findall(path.read_text("utf-8"))}
    # The site is handed all of "script.", which is no use of any one of them.
    return {
        key.rstrip(".")
        for key in found
        if not FILE_NAME.fullmatch(key) and key not in ("script.", "mark.")
    }


def covers(asked, key):
    return key == asked or key.startswith(f"{asked}.")


def test_every_key_in_the_source_is_in_the_catalogue(asked_for):
    assert {each for each in asked_for if not any(covers(each, k) for k in say.entries)} == set()


def test_every_key_in_the_catalogue_is_used(asked_for):
    keys = (key for key in say.entries if "." in key)
    assert [key for key in keys if not any(covers(each, key) for each in asked_for)] == []


def test_a_count_picks_its_plural():
    assert say("rules.playstyle.characters", count=1) == "1 character"
    assert say("rules.playstyle.characters", count=2) == "2 characters, taking turns"


@pytest.mark.parametrize(
    ("words", "joiner", "listed"),
    [("", "and", ""), ("a", "and", "a"), ("ab", "or", "a or b"), ("abc", "and", "a, b and c")],
)
def test_lists(words, joiner, listed):
    assert say.listing(words, joiner) == listed


@pytest.mark.parametrize(
    ("chance", "words"),
    [
        ("0", "0%"),
        ("1/10000", "<0.1%"),
        ("1/16", "6.3%"),
        ("1/2", "50%"),
        ("9999/10000", ">99.9%"),
        ("1", "100%"),
    ],
)
def test_a_percentage_is_never_rounded_to_impossible_or_certain(chance, words):
    assert say.percent(Fraction(chance)) == words


def test_numbers():
    assert [say.decimal(each) for each in (1000, Fraction(-7, 3))] == ["1,000", "−2.3"]


def test_pieces_keep_what_is_not_words():
    link = object()
    assert say.pieces("rules.lasting", change=[link], time="a day") == [link, " for ", "a day"]


def test_english_stands_in_for_a_language_with_no_catalogue():
    assert labels_for("tlh").entries == labels_for("en-US").entries == say.entries
    assert labels_for("pt").listing("abc") == "a, b and c"
