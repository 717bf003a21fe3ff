"""The view of a playstyle: what it assumes, and what comes of that."""

from collections.abc import Iterator
from fractions import Fraction

from dreadpress.analysis.pacing import solve
from dreadpress.labels import capital
from dreadpress.language.expressions import Number
from dreadpress.language.prose import Piece, Styled
from dreadpress.model.items import label_of
from dreadpress.model.playstyles import Playstyle
from dreadpress.views.effect_phrasing import effects_prose, inline, roll_words
from dreadpress.views.phrasing import Phrasing
from dreadpress.views.reader import Reader
from dreadpress.views.settings import setting_words
from dreadpress.views.shapes.rules import Curve, Figure, PlaystyleView


def playstyle_view(style: Playstyle, reader: Reader) -> PlaystyleView:
    pacing, phrasing = solve(reader.library, style), Phrasing(reader.library).about(style)
    endings = [Figure(each.id, each.name, chance) for each, chance in pacing.endings.items()]
    if style.horizon:
        name = phrasing.say("rules.playstyle.unfinished", count=style.horizon)
        endings.append(Figure("unfinished", name, pacing.unfinished))
    first, moments = pacing.moments[0], pacing.moments
    return PlaystyleView(
        **vars(reader.common(style, style.text)),
        assumptions=tuple(
            reader.text((Styled("paragraph", tuple(line)),))
            for line in _assumptions(style, phrasing)
        ),
        endings=tuple(endings),
        milestones=tuple(Figure(m.id, m.name, chance) for m, chance in pacing.milestones.items()),
        expected_rolls=pacing.expected_rolls,
        ended=tuple(
            Curve(ending.name, tuple(float(moment.ended[ending]) for moment in moments))
            for ending in first.ended
            if pacing.endings[ending]
        ),
        averages=tuple(
            Curve(track.name, tuple(float(moment.averages[track]) for moment in moments))
            for track in first.averages
        ),
        exact=pacing.exact,
    )


def _assumptions(style: Playstyle, phrasing: Phrasing) -> Iterator[list[Piece]]:
    say, settled = phrasing.say, {**dict.fromkeys(style.inputs), **style.start}
    characters = int(given.text) if (given := settled.pop("characters", None)) else style.characters
    start = (setting_words(phrasing, style.pack, *each) for each in settled.items())
    who = say("rules.playstyle.characters", count=characters)
    if settings := say.listing(filter(None, start)):
        who = say("rules.playstyle.start", characters=who, settings=settings)
    yield [f"{who}."]
    fixed = not any(move.when for move in style.moves)
    whole = sum(move.weight for move in style.moves)
    for move in style.moves:
        share = Fraction(move.weight, whole)
        said = [say("rules.if", condition=phrasing.condition(move.when))] if move.when else []
        if fixed or whole > len(style.moves):
            often = "every_roll" if share == 1 else "share" if fixed else "weight"
            numbers = {"part": share.numerator, "count": share.denominator, "weight": move.weight}
            said.append(say(f"rules.playstyle.{often}", **numbers))
        lead = capital(", ".join(said) or say("rules.playstyle.any_time"))
        yield [*say.pieces("rules.named", name=lead, value=roll_words(move.roll, phrasing)), "."]
    liked = []
    for each in style.preferences:
        name = say("rules.playstyle.option", name=label_of(each.option))
        liked.append(name if isinstance(each.when, Number) else phrasing.provided(name, each.when))
    if liked:
        yield [say("rules.playstyle.preferences", options=say.series(liked))]
    if style.between:
        effects = inline(effects_prose(style.between, phrasing))
        yield say.pieces("rules.playstyle.between", effects=effects)
    for end in style.endings + style.milestones:
        yield [say("rules.playstyle.means", name=end.name, condition=phrasing.condition(end.when))]
    if style.horizon:
        yield [
            say("rules.playstyle.horizon", count=style.horizon, number=say.decimal(style.horizon))
        ]
