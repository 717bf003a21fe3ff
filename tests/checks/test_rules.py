import pytest


def roll(workspace, body, top="tracks: {nerve: {max: 5}}\n"):
    workspace.write(
        "game.yaml",
        f"{top}rolls:\n  dare:\n" + "".join(f"    {line}\n" for line in body.splitlines()),
    )


@pytest.mark.parametrize(
    ("body", "code", "words"),
    [
        ("result: 2d6\noutcomes: {low: 2-6, high: 8+}", "gap", "nothing on 7"),
        ("result: 2d6\noutcomes: {low: 2-7, high: 7+}", "overlap", "both have 7"),
        ("result: d6 + nerve\noutcomes: {low: 1-3, high: 4-10}", "gap", "nothing on 11"),
        (
            "ask: {n: 0-2}\nresult: highest((n)d6)\noutcomes: {low: 1-3, high: 4-6}",
            "gap",
            "nothing on 0",
        ),
        ("result: d6!\noutcomes: {low: 1-5, high: 7-11}", "gap", "nothing on 13"),
        ("result: 2 * d6\noutcomes: {low: 2-6, odd: 7, high: 8+}", "cannot-happen", "`odd`"),
        ("result: d6\noutcomes: {any: 1-6, rare: {if: nerve > 5}}", "cannot-happen", "`rare`"),
        ("available: nerve > 5\nresult: d6", "cannot-happen", "never be made"),
        ("after: roll dare", "rule-loop", "dare → dare"),
        ("ask: {n: 1-500}\nresult: (n)d6", "too-large", "limit is 100"),
        ("result: count(60d20 > 9)\noutcomes: {any: 0+}", "too-large", "limit"),
        ("result: floor(1, 2)", "bad-sum", "takes 1 value"),
        ("ask: {xs: list of 1-6}\nresult: xs", "bad-sum", "list"),
        ("ask: {nerve: 1-2}", "duplicate-id", "already means"),
        ("result: d6\nodds: {nreve: [1]}", "wrong-setting", "`nreve`"),
        ("result: d6\nexamples: [{dice: [1], tracks: {nerve: 2}}]", "wrong-example", "give 0"),
    ],
)
def test_mistakes_in_a_roll(workspace, body, code, words):
    roll(workspace, body)
    assert words in workspace.only(code)["message"]


def test_an_error_points_inside_the_expression(workspace):
    roll(workspace, "result: 2d6 + max(1, nreve)")
    found = workspace.only("unknown-name")
    assert (found["line"], found["column"], found["hint"]) == (4, 26, "Did you mean `nerve`?")


def test_a_wrong_effect_does_not_hide_a_gap(workspace):
    roll(workspace, "result: d6\noutcomes:\n  low: {when: 1-3, do: grit += 1}\n  high: 5-6")
    assert workspace.codes() == ["unknown-name", "gap"]


@pytest.mark.parametrize("ending", ["nerve > 5", "doom >= 1", "nerve < 0"])
def test_an_ending_that_cannot_happen(workspace, ending):
    top = f"tracks: {{nerve: {{max: 5}}, doom: {{max: 5}}}}\nendings: {{lost: {ending}}}\n"
    roll(workspace, "after: nerve += 1", top)
    workspace.only("cannot-happen")


@pytest.mark.parametrize(
    ("rows", "codes"),
    [("{1-2: 0, 4+: 1}", ["gap"]), ("{1-4: 0, 4+: 1}", ["overlap"]), ("{1-3: 0, 4-99: 1}", [])],
)
def test_charts_share_the_coverage_check(workspace, rows, codes):
    roll(workspace, "result: luck(d6)", f"charts: {{luck: {{rows: {rows}}}}}\n")
    assert sorted(set(workspace.codes())) == codes


def test_formulas_that_recur_through_each_other_are_one_mistake(workspace):
    roll(workspace, "result: one", "formulas: {one: two + 1, two: one + 1}\n")
    assert "one → two → one" in workspace.only("rule-loop")["message"]


def test_a_track_that_runs_away_is_refused_by_name(workspace):
    top = "tracks: {doom: {min: none}}\nendings: {lost: doom >= 3}\nplaystyles: {usual: {moves: [dare]}}\n"
    roll(workspace, "after: doom += 2 * d2 - 3", top)
    assert "Doom moving more than 500" in workspace.only("too-large")["message"]


def test_too_many_states_are_refused(workspace, monkeypatch):
    monkeypatch.setattr("dreadpress.limits.STATES", 50)
    top = "tracks: {a: {max: 99}, b: {max: 99}}\nendings: {lost: a + b >= 99}\nplaystyles: {usual: {moves: [dare]}}\n"
    roll(workspace, "after: [a += d2, b += d2]", top)
    assert "more than 50 states" in workspace.only("too-large")["message"]
    assert "more than 50 states" in workspace.run("pacing", "usual", status=1).stderr


def test_lint_leaves_the_rule_checks_to_check(workspace):
    roll(workspace, "result: d6\noutcomes: {low: 1-3}")
    assert (workspace.codes("lint"), workspace.codes("check")) == ([], ["gap"])
