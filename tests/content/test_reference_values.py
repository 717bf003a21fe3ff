"""Figures for the bundled games that were worked out apart from Dreadpress."""

from fractions import Fraction

import pytest

import dreadpress
from dreadpress.analysis.pacing import solve


@pytest.mark.parametrize(
    ("roll", "settings", "expected"),
    [
        ("quietus/tense", {"extra_dice": 0}, "success 1/6 mixed 1/3 failure 1/2"),
        ("quietus/desperate", {"extra_dice": 2}, "success 91/216 mixed 49/108 failure 1/8"),
        ("madness/save", {"will": 0, "strain": 0},
         "critical_success 1/36 success 5/36 partial 5/12 failure 7/18 critical_failure 1/36"),
        ("madness/save", {"will": 0, "strain": 6},
         "critical_success 1/216 success 5/108 partial 29/108 failure 131/216 critical_failure 2/27"),
        ("forensic-fable/mettle", {"advantages": 0}, "pass 5/18"),
        ("forensic-fable/mettle", {"advantages": 1}, "pass 113/216"),
        ("forensic-fable/mettle", {"advantages": 2}, "pass 1"),
        ("forensic-fable/attack", {"target_skill": 8}, "pass 5/12"),
        ("midsummer/attunement-roll", {"attunement": 4}, "rises 1/3"),
        ("midsummer/risk", {"light_dice": 1, "dark_dice": 1}, "success 11/36 complication 4/9 failure 1/4"),
        ("orrorsh/resistance-check", {"mind": 10, "resistance": 2, "true_fear": 10},
         "failure 3/10 minimal 1/10 average 31/200 good 21/80 superior 1209/8000 spectacular 251/8000"),
        ("orrorsh/persistence-check", {"persistence": 20, "fear": 17, "risk": 4}, "failure 327/400"),
    ],
)  # fmt: skip
def test_odds(bundled, roll, settings, expected):
    odds = dreadpress.odds(roll, bundled, settings=settings)
    assert " ".join(f"{each.id} {each.probability}" for each in odds.outcomes).startswith(expected)
    assert odds.margin == 0


def test_the_odds_of_an_effect(bundled):
    settings = {"light_dice": 1, "dark_dice": 1, "attunement": 3}
    effects = dreadpress.odds("midsummer/risk", bundled, settings=settings).effects
    assert {each.text: each.probability for each in effects}["Attunement rises"] == Fraction(5, 12)


@pytest.mark.parametrize(
    ("style", "chances", "rolls"),
    [
        (
            "quietus/last-stand",
            {"escaped": "124659/131072", "four-and-four": "2835/32768"},
            "214315/32768",
        ),
        ("midsummer/attunement-only", {"lost": "1"}, "137/10"),
        ("forensic-fable/always-insight", {"retired": "1"}, "90/13"),
    ],
)
def test_pacing(bundled, style, chances, rolls):
    found = solve(bundled.library, bundled.library.items[style])
    by_id = {each.id: str(chance) for each, chance in (found.endings | found.milestones).items()}
    assert {name: by_id[name] for name in chances} == chances
    assert str(found.expected_rolls) == rolls


@pytest.mark.parametrize(
    ("amount", "value"), [(0, 0), (6, 4), (9, 4), (10, 5), (13, 5), (15, 6), (45, 8), (60, 9)]
)
def test_orrorsh_values_round_down(bundled, amount, value):
    [result] = dreadpress.roll("orrorsh/meet-horror", bundled, settings={"evils": [max(1, amount)]})
    assert result.trace[0].facts["result"] == value
