import pytest

from dreadpress.compilation.compile import compile_workspace
from dreadpress.views.editions import make_edition


@pytest.mark.parametrize(
    ("effect", "sentence"),
    [
        ("nerve += 1", "Nerve +1."),
        ("nerve -= ceil(d6 / 2)", "Nerve falls by half of d6, rounded up."),
        ("other.nerve = 0", "The other character’s Nerve becomes 0."),
        ("nerve += push", "If you push, Nerve +1."),
        ("nerve += 1 + 2 * push", "Nerve rises by 1, plus 2 if you push."),
        ("nerve += 2 * (nerve - 1)", "Nerve rises by 2 × (Nerve − 1)."),
        ("nerve += 5 - (nerve - 1)", "Nerve rises by 5 − (Nerve − 1)."),
        ("'nerve += min(3, d6)'", "Nerve rises by d6, but at most 3."),
        ("nerve = abs(nerve - 3)", "Nerve becomes (Nerve − 3), ignoring its sign."),
        ("{if: push, do: {if: dazed, do: nerve = 1}, else: nerve = 2}",
         "If you push, (if you are Dazed, Nerve becomes 1); otherwise Nerve becomes 2."),
        ("{if: push, do: {if: dazed, do: nerve = 1, else: nerve = 2}}",
         "If you push, (if you are Dazed, Nerve becomes 1; otherwise Nerve becomes 2)."),
        ("{if: not (push or dazed) or nerve == 3, do: nerve = 0}",
         "If (it is not so that (you push or you are Dazed)) or Nerve is 3, Nerve becomes 0."),
        ("gain dazed for a minute", "You are Dazed for a minute."),
        ("{if: not push, do: lose dazed}", "Unless you push, you are no longer Dazed."),
        ("{if: all(nerve >= 3), do: nerve = 0}", "If every character’s Nerve is 3 or more, Nerve becomes 0."),
        ("{if: push and not dazed, do: nerve = 0}", "If you push and you are not Dazed, Nerve becomes 0."),
        ("{if: nerve < 2, do: [nerve += 1, gain dazed], else: nerve -= 1}",
         "If Nerve is under 2, Nerve +1, and you are Dazed; otherwise Nerve −1."),
    ],
)  # fmt: skip
def test_rules_read_as_english(workspace, effect, sentence):
    workspace.write("glossary.yaml", "conditions: {dazed: Slow.}")
    workspace.write(
        "game.yaml",
        "characters: 2\ntracks: {nerve: {max: 5}}\n"
        f"rolls:\n  dare:\n    ask: {{push: {{name: You push, is: flag}}}}\n    after: {effect}\n",
    )
    assert f"Then: {sentence}" in " ".join(workspace.run("show", "dare").stdout.split())


def roll_view(workspace, roll):
    workspace.write("game.yaml", f"rolls:\n  dare: {roll}\n")
    return make_edition(compile_workspace(workspace.root).library, "gm").items["house/dare"]


@pytest.mark.parametrize(
    ("kind", "takes", "range_words"),
    [
        ("flag", "", "yes or no"),
        ("1-6", "1–6", "1–6"),
        ("1-20", "", "1–20"),
        ("[near, far]", "near or far", "near or far"),
    ],
)
def test_an_input_always_says_what_it_takes(workspace, kind, takes, range_words):
    (asked,) = roll_view(workspace, f"{{ask: {{edge: {{is: {kind}}}}}, result: d6 + edge}}").inputs
    assert (asked.takes, asked.range_words) == (takes, range_words)


def test_a_writers_words_are_not_taken_for_generated_ones(workspace):
    roll = roll_view(
        workspace,
        "{ask: {reply: {is: [no, maybe]}, late: {is: flag, name: Always late}}, result: d6 + reply,"
        " outcomes: {missed: {if: late}, met: {when: 1+}}, odds: [{reply: no}]}",
    )
    assert roll.outcomes[0].condition == "if always late"
    assert (roll.odds.settings, roll.odds.assumes) == ((), "Reply no")
