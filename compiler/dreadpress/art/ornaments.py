"""Line drawings for covers. Each is seeded by its title, so that no two covers are the same."""

from collections.abc import Callable, Iterator
from functools import lru_cache
from math import cos, pi, sin, tau
from random import Random

from markupsafe import Markup

from dreadpress.art.svg import Point, drawing, element, through
from dreadpress.labels import Labels
from dreadpress.views.shapes.packs import ThemeView

SIZE = 600
_MIDDLE = SIZE / 2
# A line and its thickness. With no thickness, it is a shape to fill.
_Stroke = tuple[list[Point], float]


def _polar(radius: float, angle: float, centre: Point = (_MIDDLE, _MIDDLE)) -> Point:
    return centre[0] + radius * cos(angle), centre[1] + radius * sin(angle)


def _ring(radius: float, centre: Point = (_MIDDLE, _MIDDLE), steps: int = 90) -> list[Point]:
    return [_polar(radius, tau * step / steps, centre) for step in range(steps + 1)]


def _ripples(random: Random) -> Iterator[_Stroke]:
    """A round window on still water, with something pushing up from beneath."""
    at, depth = _MIDDLE + random.uniform(-90, 90), _MIDDLE + random.uniform(30, 120)
    waves = [
        (random.uniform(0.02, 0.09), random.uniform(0, tau), random.uniform(0.02, 0.1))
        for _ in range(4)
    ]
    calms = [min(1, 4 * sin(pi * step / 120)) for step in range(121)]
    for y in range(216, 580, 6):
        half = max(0.0, 280**2 - (y - _MIDDLE) ** 2) ** 0.5
        below = (2.2 * (y - depth)) ** 2
        line = []
        for step, calm in enumerate(calms):
            x = _MIDDLE - half + 2 * half * step / 120
            away = ((x - at) ** 2 + below) ** 0.5
            swell, chop = 17 * cos(away / 15) / (1 + (away / 95) ** 2), 0.0
            for pitch, phase, drift in waves:
                chop += sin(x * pitch + phase + y * drift)
            line.append((x, y - (swell + chop * (y - 200) / 330) * calm))
        yield line, 0.5 + (y - 216) / 300
    moon = (_MIDDLE + random.uniform(-110, 110), random.uniform(110, 150))
    yield _ring(random.uniform(26, 40), moon), 0
    yield _ring(280), 1.6
    yield _ring(288), 0.6


def _cracks(random: Random) -> Iterator[_Stroke]:
    """A round mirror, struck once."""
    hit = _polar(random.uniform(40, 100), random.uniform(0, tau))
    rays = []
    for number in range(23):
        angle, points, radius = tau * (number + random.uniform(-0.35, 0.35)) / 23, [hit], 9.0
        while _away(point := _polar(radius, angle, hit)) < 280:
            points.append(point)
            radius, angle = radius * 1.3 + 6, angle + random.uniform(-0.05, 0.05)
        while _away(point := _polar(radius, angle, hit)) > 280:
            radius -= 1
        rays.append([*points, point])
        yield rays[-1], random.uniform(0.6, 1.9)
    for ray, beside in zip(rays, rays[1:] + rays[:1], strict=True):
        for step in range(1, min(len(ray), len(beside)) - 2):
            if random.random() < 0.85 - 0.06 * step:
                yield [ray[step], beside[step + random.choice((0, 0, 1))]], 0.7
            if random.random() < 0.07:
                yield [ray[step], beside[step], beside[step + 1], ray[step + 1]], 0
    yield _ring(280), 1.6
    yield _ring(288), 0.6


def _away(point: Point) -> float:
    return float(((point[0] - _MIDDLE) ** 2 + (point[1] - _MIDDLE) ** 2) ** 0.5)


def _briars(random: Random) -> Iterator[_Stroke]:
    """A wreath of thorns round a low sun."""
    for _ in range(9):
        radius, sway = random.uniform(205, 240), random.uniform(12, 30)
        turns, phase = random.randint(3, 7), random.uniform(0, tau)
        stem = [
            _polar(radius + sway * sin(turns * tau * n / 180 + phase), tau * n / 180)
            for n in range(181)
        ]
        yield stem, random.uniform(0.9, 2.8)
        for n in range(0, 178, 3):
            outward = tau * n / 180 + random.choice((0, pi)) + random.uniform(-0.7, 0.7)
            if random.random() < 0.55:
                yield [stem[n], _polar(random.uniform(9, 17), outward, stem[n]), stem[n + 1]], 0
            elif random.random() < 0.2:
                length = random.uniform(20, 30)
                sides = [
                    (length * cos(a) ** 9, outward + a)
                    for a in (pi * (k - 8) / 20 for k in range(17))
                ]
                yield [stem[n], *(_polar(r, a, stem[n]) for r, a in sides), stem[n]], 0.9
    for ray in range(72):
        reach = 92 + (34 if ray % 2 else 14) + random.uniform(0, 12)
        yield [_polar(78, tau * ray / 72), _polar(reach, tau * ray / 72)], 0.7
    yield _ring(66), 1.6


def _whorl(random: Random) -> Iterator[_Stroke]:
    """A thumbprint."""
    bends = [(random.randint(1, 4), random.uniform(0, tau)) for _ in range(3)]
    tilt = random.uniform(-0.3, 0.3)
    for ridge in range(1, 30):
        line: list[Point] = []
        start = random.uniform(0, tau)
        for step in range(141):
            angle = start + tau * step / 140
            bend = sum(sin(turns * angle + phase + ridge / 9) for turns, phase in bends)
            radius = ridge * 9.3 * (1 + bend * 0.028)
            x, y = 0.76 * radius * cos(angle), radius * sin(angle)
            line.append(
                (_MIDDLE + x * cos(tilt) - y * sin(tilt), _MIDDLE + x * sin(tilt) + y * cos(tilt))
            )
            if random.random() < 0.02 + (ridge / 34) ** 7 or step == 140:
                if len(line) > 2:
                    yield line[:-1], random.uniform(1.7, 3.1)
                line = []


def _eclipse(random: Random) -> Iterator[_Stroke]:
    """The sun's corona, with something in front of it."""
    flares = [(random.randint(2, 9), random.uniform(0, tau)) for _ in range(4)]
    for ray in range(300):
        angle = tau * ray / 300
        flare = sum(sin(turns * angle + phase) for turns, phase in flares)
        reach = min(296, 215 + 17 * flare + random.uniform(-32, 32))
        yield [_polar(132, angle), _polar(max(142, reach), angle)], random.choice((0.5, 0.6, 1.1))
    bite = _polar(15, random.uniform(0, tau))
    yield _ring(124) + _ring(108, bite)[::-1], 0
    yield _ring(84, bite), 0.5


_DRAWINGS: dict[str, Callable[[Random], Iterator[_Stroke]]] = {
    "ripples": _ripples,
    "cracks": _cracks,
    "briars": _briars,
    "whorl": _whorl,
    "eclipse": _eclipse,
}
# A small mark of the same family, 60 by 12.
_FLEURONS = {
    "ripples": "M0 4q5-4 10 0t10 0 10 0 10 0 10 0 10 0M10 9q5-4 10 0t10 0 10 0 10 0",
    "cracks": "M0 6h18l4-5 5 10 5-9 4 7 3-3h21",
    "briars": "M0 7q15-7 30-1t30-1M9 4l-2-4M19 4l2 6M33 7l3-6M44 8l-2 4M52 7l3-5",
    "whorl": "M0 6h20M40 6h20M25 10a6 6 0 1 1 10 0M28 9a3 3 0 1 1 4 0",
    "eclipse": "M0 6h20M40 6h20M25 6a5 5 0 1 0 10 0 5 5 0 1 0-10 0M31 2a4 4 0 0 1 0 8",
}


def strokes(theme: ThemeView, title: str) -> Iterator[_Stroke]:
    """Those of a cover's drawing, in a square of `SIZE`."""
    if theme.ornament != "none":
        yield from _DRAWINGS[theme.ornament](Random(title))


def cover_art(say: Labels, theme: ThemeView, title: str) -> Markup:
    if theme.ornament == "none":
        return Markup()
    pen = theme.look.pen or theme.colour
    paths = (
        element("path", d=through(points), stroke_width=width * theme.look.pen_weight)
        if width
        else element("path", d=through(points) + "Z", fill=pen, stroke="none", class_="solid")
        for points, width in strokes(theme, title)
    )
    inked = element(
        "g",
        *paths,
        fill="none",
        stroke=pen,
        stroke_linecap="round",
        stroke_linejoin="round",
        class_="inked",
    )
    return drawing(SIZE, SIZE, say("page.art.ornament"), inked)


@lru_cache(maxsize=128)
def fleuron(say: Labels, theme: ThemeView) -> Markup:
    if theme.ornament == "none":
        return Markup()
    line = element(
        "path",
        d=_FLEURONS[theme.ornament],
        fill="none",
        stroke=theme.colour,
        stroke_width=0.9,
        class_="inked",
    )
    return drawing(60, 13, say("page.art.ornament"), line)


def cross(say: Labels, colour: str) -> Markup:
    lines = element(
        "path", d="M8 8 92 92M92 8 8 92", stroke=colour, stroke_width=9, stroke_linecap="round"
    )
    return drawing(100, 100, say("page.art.cross"), lines)
