"""The value that an input or a track is given, in words."""

from dreadpress.engine.inputs import number_in, slot_named
from dreadpress.engine.sheet import Sheet
from dreadpress.language.expressions import SEATS, Name
from dreadpress.model.items import label_of
from dreadpress.model.rules import Written
from dreadpress.views.notation import signed
from dreadpress.views.phrasing import Phrasing


def named_setting(
    phrasing: Phrasing, pack: str, name: str, written: Written | None
) -> tuple[str, str | bool]:
    """What a setting is called, and its value. If it is not given, that is its default."""
    library, text = phrasing.library, signed(written.text) if written else ""
    if asked := phrasing.inputs.get(name.replace("-", "_")):
        if asked.type == "flag":
            is_on = bool(number_in("", text or str(asked.default)))
            return phrasing.condition(Name(asked.span, (), asked.id)), is_on
        if asked.options:
            option = written.text if written else asked.options[int(str(asked.default))]
            return asked.name, label_of(option).lower()
        return asked.name, text or str(asked.default).strip("(,)")
    if name == "characters":
        return phrasing.say("rules.characters"), text
    track, seat = slot_named(library, pack, Sheet(library.tracks, len(SEATS)), name, [])
    text = text or str(library.tracks[track].start)
    value = bool(number_in("", text)) if library.tracks[track].is_condition else text
    return phrasing.track(track, seat), value


def setting_words(phrasing: Phrasing, pack: str, name: str, written: Written | None) -> str:
    """One setting of an example, a playstyle or a table. A flag that is off says nothing."""
    label, value = named_setting(phrasing, pack, name, written)
    if isinstance(value, bool):
        return label if value else ""
    return phrasing.say("rules.setting", name=label, value=value)
