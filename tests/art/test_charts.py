from math import dist

import pytest

from helpers.workspaces import QUICKLY, new_workspace

# Each roll ends the game half of the time, so every value can be worked out by hand.
GAME = """
    tracks:
      miles: {max: 1}
      wounds: {max: 1}
      hours: {max: 9}
    endings:
      home: miles == 1
      slain: wounds == 1
    rolls:
      step:
        before: hours += 1
        result: d8
        outcomes:
          hurt: {when: 1, do: wounds += 1}
          lost: {when: 2-5}
          there: {when: 6-8, do: miles += 1}
    playstyles:
      walking: {moves: [step], horizon: 6, watch: [hours]}
"""
ENDED = [1 - 0.5**rolls for rolls in range(7)]


@pytest.fixture(scope="module")
def game(tmp_path_factory):
    workspace = new_workspace(tmp_path_factory.mktemp("charts"))
    workspace.write("game.yaml", GAME + "    aids: {sheet: {panels: [{text: Walk.}]}}\n")
    workspace.build("pdf", "html", more=[QUICKLY])
    return workspace


@pytest.mark.parametrize(
    ("name", "ticks", "values"),
    [
        ("Home", ("0%", "100%"), [0.75 * each for each in ENDED]),
        ("Slain", ("0%", "100%"), [0.25 * each for each in ENDED]),
        ("Hours", ("0", "2"), ENDED),
    ],
    ids=["home", "slain", "hours"],
)
def test_a_curve_is_named_and_reads_true_against_its_axes(game, drawing, name, ticks, values):
    """`values` are shares of the way from the first of `ticks` to the second."""
    chart = drawing(game, "house", name, "rolls")

    def nearest(text, point):
        labels = (each for each in chart.labels if each.text == text)
        return min(labels, key=lambda each: dist((each.x, each.y), point))

    curves = [line for line in chart.lines if len(line) == len(values)]
    (curve,) = (each for each in curves if is_beside(nearest(name, each[-1]), each[-1]))
    start, end = curve[0], curve[-1]
    low, high = nearest(ticks[0], start), nearest(ticks[1], (start[0], end[1]))
    heights = [(start[1] - y) / (low.y - high.y) for _, y in curve]
    assert is_beside(low, start) and heights == pytest.approx(values, abs=0.02)
    assert is_beside(nearest("6", (end[0], start[1])), (end[0], start[1]))
    assert nearest("rolls", start).y > start[1]


def is_beside(label, point):
    return dist((label.x, label.y), point) < 2.5 * label.size
