"""Pacing charts. Each curve is named where it ends, so that none depends on colour."""

from collections.abc import Iterator, Sequence
from itertools import accumulate
from math import ceil, floor

from markupsafe import Markup

from dreadpress.art.lettering import label, text_width, wrapped
from dreadpress.art.svg import Point, drawing, element, stroke, through
from dreadpress.labels import Labels
from dreadpress.views.shapes.rules import Curve

_WIDTH, _HEIGHT = 320, 150
_LEFT, _RIGHT, _TOP, _BOTTOM = 30, 232, 8, 122
_TYPE, _LINE = 10.5, 11
_DASHES = ("none", "5 2.5", "1.2 2.2", "7 2 1.2 2")


def endings_chart(say: Labels, curves: Sequence[Curve], colour: str) -> Markup:
    most = max(curve.values[-1] for curve in curves)
    step = next(step for step in (1, 2, 5, 10, 25) if most * 100 <= 4 * step)
    percentages = [Curve(c.name, tuple(100 * value for value in c.values)) for c in curves]
    ticks = range(0, 4 * step + 1, step)
    return _chart(say, "endings", percentages, ticks, colour)


def averages_chart(say: Labels, curves: Sequence[Curve], colour: str) -> Markup:
    values = [0, *(value for curve in curves for value in curve.values)]
    step = _round_step((max(values) - min(values)) / 5)
    ticks = range(
        step * floor(min(values) / step), step * max(1, ceil(max(values) / step)) + 1, step
    )
    return _chart(say, "averages", curves, ticks, colour)


def _round_step(at_least: float) -> int:
    return next(
        s for power in range(14) for n in (1, 2, 5) if (s := int(n * 10**power)) >= at_least
    )


def _chart(say: Labels, name: str, curves: Sequence[Curve], ticks: range, colour: str) -> Markup:
    rolls = max(1, len(curves[0].values) - 1)
    values = [say("percent", number=e) if name == "endings" else say.decimal(e) for e in ticks]
    left = max(_LEFT, *(text_width(value, _TYPE) + 5 for value in values))

    def at(roll: float, value: float) -> Point:
        up = (value - ticks[0]) / (ticks[-1] - ticks[0])
        return left + (_RIGHT - left) * roll / rolls, _BOTTOM - (_BOTTOM - _TOP) * up

    ranked = sorted(curves, key=lambda curve: -curve.values[-1])
    ends = (at(rolls, curve.values[-1])[1] for curve in ranked)
    named_at = list(accumulate(ends, lambda above, end: max(above + _LINE, end)))

    def parts() -> Iterator[Markup]:
        for tick, value in zip(ticks, values, strict=True):
            shade = "#555" if tick == 0 else "#ccc"
            yield element(
                "path",
                d=through([at(0, tick), at(rolls, tick)]),
                stroke=shade,
                stroke_width=0.5,
                class_="grid",
            )
            yield _label(value, left - 4, at(0, tick)[1] + 3, "end")
        for roll in range(0, rolls + 1, _round_step(rolls / 8)):
            yield _label(str(roll), at(roll, 0)[0], _BOTTOM + 12, "middle")
        yield _label(say("page.art.rolls"), (left + _RIGHT) / 2, _BOTTOM + 24, "middle")
        for number, (curve, y) in enumerate(zip(ranked, named_at, strict=True)):
            points = [at(roll, value) for roll, value in enumerate(curve.values)]
            dashes = _DASHES[number % len(_DASHES)]
            yield stroke(through(points), colour, 1.6, dashes, "inked")
            (short,) = wrapped(curve.name, _WIDTH - _RIGHT - 5, _TYPE, most=1)
            yield _label(short, _RIGHT + 5, y + 3, "start")

    height = max(_HEIGHT, named_at[-1] + _LINE)
    return drawing(_WIDTH, height, say(f"page.art.{name}"), *parts())


def _label(words: str, x: float, y: float, align: str) -> Markup:
    return label(words, x, y, _TYPE, "#222", align)
