from collections import Counter

import pytest

import dreadpress

SOUNDS = """
dice: d6
rows:
  1-2: Scratching, <d4> feet up.
  3: Silence.
  4-5: {name: A voice, text: It asks for <draw names>., secret: It is <draw names>.}
  6: {again: {times: 2, ignoring: 6}}
"""


@pytest.fixture
def sounds(workspace):
    workspace.table(SOUNDS)
    workspace.table("rows: [Ada, Bram]", name="names")
    return workspace


@pytest.mark.parametrize(
    ("faces", "text"),
    [
        ("1,3", "Scratching, 3 feet up."),
        ("4,2,1", "A voice: It asks for Bram."),
        ("6,6,6,3,2,4", "Silence.\nScratching, 4 feet up."),
    ],
)
def test_dice_rolled_by_hand_go_through_draws_and_rerolls(sounds, faces, text):
    assert sounds.rolled("t", "--dice", faces)["text"] == text


def test_a_secret_is_apart_from_the_text_and_the_trace(sounds):
    result = sounds.rolled("t", "--dice", "4,2,1")
    assert result.pop("secrets") == ["It is Ada."]
    assert "Ada" not in str(result)


@pytest.mark.parametrize(
    ("faces", "words"),
    [("7", "has no 7"), ("6,3", "needs a d6"), ("4", "needs a d2"), ("3,1", "1 over")],
)
def test_dice_that_do_not_fit_are_refused(sounds, faces, words):
    assert words in sounds.run("roll", "t", "--dice", faces, status=2).stderr


def test_dice_in_the_text_are_rolled_for_you_and_say_so(sounds):
    assert "(rolled for you)" in sounds.run("roll", "t", "--dice", "1").stdout


def test_a_seed_repeats(sounds):
    def run(seed):
        return sounds.json("roll", "t", "--seed", seed, "--times", "20")["results"]

    assert len(run("1")) == 20 and run("1") == run("1") != run("2")


def test_distinct_rerolls_never_repeat(workspace):
    workspace.table("rows: [a, b, c, {again: {times: 3, distinct: true}, weight: 20}]")
    texts = {result.text for result in dreadpress.roll("t", workspace.root, times=60, seed=1)}
    assert {"".join(sorted(text.split())) for text in texts} <= {"a", "b", "c", "abc"}


def test_seeded_rolls_follow_the_odds():
    seen = Counter(result.text for result in dreadpress.roll("2d6", times=3600, seed=1))
    assert 520 < seen["7"] < 680 and 65 < seen["2"] < 135


def text_of(bundled, roll, **how):
    return dreadpress.roll(roll, bundled, seed=1, **how)[0].text


def test_a_games_roll_shows_changes_and_the_choice_left_to_make(bundled):
    text = text_of(bundled, "quietus/tense", dice=[4, 1, 2], settings={"push": "yes"})
    assert text.startswith("Anxiety 0 → 4\nFailure (2)\nChoose one:\n  [despair]")
    assert "Despair 0 → 1" in text_of(bundled, "quietus/tense", dice=[2], choices=["despair"])


def test_an_outcome_can_be_named_directly(bundled):
    text = text_of(bundled, "madness/save", outcome="failure", dice=[6, 1])
    assert "Mania" in text and "Kleptomania" in text


def test_a_named_outcome_asks_for_a_result_that_it_needs(bundled):
    with pytest.raises(dreadpress.Refusal, match="`result`"):
        text_of(bundled, "orrorsh/resistance-check", outcome="failure")
    text = text_of(bundled, "orrorsh/resistance-check", outcome="failure", settings={"result": -3})
    assert "True Fear 10 → 13" in text


def test_an_ending_is_announced(bundled):
    text = text_of(bundled, "quietus/tense", dice=[6], settings={"hope": 4, "toward_escape": 1})
    assert text.splitlines()[-1].startswith("Escaped.")


@pytest.mark.parametrize(
    ("roll", "settings"),
    [
        ("quietus/tense", {"anxiety": 10}),
        ("quietus/desperate", {"anxiety": 10, "push": 1}),
        ("quietus/tense", {"betray": 1, "other.despair": 4}),
        ("quietus/tense", {"help": 1, "characters": 1}),
        ("midsummer/reduction", {"attunement": 4}),
        ("midsummer/risk", {"light_dice": 1, "helpers": 1}),
    ],
)
def test_what_the_rules_forbid_is_refused(bundled, roll, settings):
    with pytest.raises(dreadpress.Refusal, match="as things stand"):
        text_of(bundled, roll, settings=settings)


def test_the_fifth_despair_is_not_for_sale(bundled):
    assert "[tighten]" in text_of(
        bundled, "quietus/spend-dread", settings={"dread": 9, "despair": 3}
    )
    assert "[tighten]" not in text_of(
        bundled, "quietus/spend-dread", settings={"dread": 9, "despair": 4}
    )
