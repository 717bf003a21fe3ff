"""The view of a playstyle: what it assumes, and what comes of that."""

from collections.abc import Iterator
from fractions import Fraction

from dreadpress.analysis.pacing import solve
from dreadpress.diagnostics.phrases import counted, listing
from dreadpress.language.expressions import Number
from dreadpress.language.prose import Piece, SeeTag, Styled
from dreadpress.model.items import label_of
from dreadpress.model.playstyles import Playstyle
from dreadpress.model.rules import Roll
from dreadpress.views.english import English, capital
from dreadpress.views.reader import Reader
from dreadpress.views.rolls import setting_words
from dreadpress.views.rule_shapes import Curve, Figure, PlaystyleView
from dreadpress.views.sentences import effects_prose, inline, settings_words


def playstyle_view(style: Playstyle, reader: Reader) -> PlaystyleView:
    pacing = solve(reader.library, style)
    endings = [Figure(each.id, each.name, chance) for each, chance in pacing.endings.items()]
    if style.horizon:
        endings.append(
            Figure("unfinished", f"Still going after {style.horizon}", pacing.unfinished)
        )
    first, moments = pacing.moments[0], pacing.moments
    return PlaystyleView(
        **reader.heading(style, style.text),
        assumptions=tuple(
            reader.text((Styled("paragraph", tuple(line)),))
            for line in _assumptions(style, English(reader.library).about(style))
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


def _assumptions(style: Playstyle, english: English) -> Iterator[list[Piece]]:
    settled = {**dict.fromkeys(style.inputs), **style.start}
    characters = int(given.text) if (given := settled.pop("characters", None)) else style.characters
    start = list(
        filter(None, (setting_words(english, style.pack, *each) for each in settled.items()))
    )
    turns = ", taking turns" * (characters > 1)
    yield [
        f"{counted(characters, 'character')}{turns}"
        + f", with {listing(start)}" * bool(start)
        + "."
    ]
    fixed = not any(move.when for move in style.moves)
    whole = sum(move.weight for move in style.moves)
    for move in style.moves:
        roll = english.library.item(move.roll.roll, Roll)
        share = Fraction(move.weight, whole)
        often = (
            f"{share.numerator} in {share.denominator} rolls" if fixed else f"weight {move.weight}"
        )
        said = [f"if {english.condition(move.when)}"] if move.when else []
        said += ["every roll" if share == 1 else often] * (fixed or whole > len(style.moves))
        settings = settings_words(roll, move.roll.inputs, english)
        lead = capital(", ".join(said) or "at any time")
        yield [
            f"{lead}: ",
            SeeTag(roll.id, roll.title, move.roll.span),
            f" ({settings})" * bool(settings) + ".",
        ]
    if style.preferences:
        liked = (
            f"“{label_of(each.option)}”"
            + ("" if isinstance(each.when, Number) else f" if {english.condition(each.when)}")
            for each in style.preferences
        )
        yield [f"Choices, in order of preference: {'; '.join(liked)}."]
    if style.between:
        yield ["After each roll: ", *inline(effects_prose(style.between, english))]
    for state in style.endings + style.milestones:
        yield [f"“{state.name}” means that {english.condition(state.when)}."]
    if style.horizon:
        yield [f"Play is followed for {counted(style.horizon, 'roll')}."]
