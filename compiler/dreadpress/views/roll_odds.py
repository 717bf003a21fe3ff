"""The table of odds that is printed with a roll."""

from fractions import Fraction

from dreadpress.analysis.rolls import compared_odds
from dreadpress.engine.results import expand, tracks_read
from dreadpress.labels import capital
from dreadpress.language.ids import stem_of
from dreadpress.model.effects import Change, every_effect
from dreadpress.model.rules import Roll
from dreadpress.views.phrasing import Phrasing
from dreadpress.views.settings import named_setting, setting_words
from dreadpress.views.shapes.rules import OddsTable

_MOST_CHANGES = 3


def odds_table(roll: Roll, phrasing: Phrasing) -> OddsTable | None:
    library, say, cases = phrasing.library, phrasing.say, compared_odds(phrasing.library, roll)
    deciding = [each.value for each in roll.values] + ([roll.result] if roll.result else [])
    if not (
        cases
        and roll.outcomes
        and any(n.has_dice for each in deciding for n in expand(library, each))
    ):
        return None
    lines = {o.name: tuple(odds.outcomes[o] for _, odds in cases) for o in roll.outcomes}
    outcomes = len(lines)
    # Then the roll's own changes to tracks, where they say something that the outcomes do not.
    own = {stem_of(each.track) for each in every_effect(roll.effects) if isinstance(each, Change)}
    for change in sorted(
        {each for _, odds in cases for each in odds.consequences if not each.rank}
    ):
        chances = tuple(odds.consequences.get(change, Fraction(0)) for _, odds in cases)
        if (
            len(lines) < outcomes + _MOST_CHANGES
            and change.id.rpartition(".")[0] in own
            and chances not in lines.values()
            and not set(chances) <= {0, 1}
        ):
            lines[change.text] = chances
    read = (stem_of(track) for each in deciding for track in tracks_read(library, each))
    names = dict.fromkeys([*(name for case, _ in cases for name in case), *read])
    settings = {
        name: [named_setting(phrasing, roll.pack, name, case.get(name)) for case, _ in cases]
        for name in names
    }
    varying = [name for name, each in settings.items() if len(set(each)) > 1]
    fixed = (
        setting_words(phrasing, roll.pack, name, cases[0][0].get(name))
        for name in names
        if name not in varying
    )
    flags: dict[str | bool, str] = {True: say("rules.flag.yes"), False: say("rules.flag.no")}
    return OddsTable(
        settings=tuple(
            (capital(settings[n][0][0]), tuple(flags.get(v, str(v)) for _, v in settings[n]))
            for n in varying
        ),
        lines=tuple(lines.items()),
        outcomes=outcomes,
        assumes=say.listing(filter(None, fixed)),
        exact=not any(odds.margin for _, odds in cases),
    )
