"""Settles a theme from those of the workspace, the item, its pack and what that pack requires."""

import tomllib
from dataclasses import replace
from functools import cache
from typing import Any

from dreadpress import bundled
from dreadpress.language.ids import pack_of
from dreadpress.language.typography import Typeface
from dreadpress.model.items import Theme
from dreadpress.model.library import Library
from dreadpress.model.scenarios import Scenario
from dreadpress.views.shapes.packs import DEFAULT_THEME, LookView, ThemeView


def theme_of(library: Library, any_id: str) -> ThemeView:
    """Each value comes from the nearest theme that has it."""
    themes = _themes(library, any_id)
    named = next((n for n, each in enumerate(themes) if each.look), None)
    look = DEFAULT_THEME.look
    if named is not None:
        look, usual = _look(themes[named].look)
        # What was chosen further off was for another look. But own fonts may bring a script.
        further = [Theme(display=_own(t.display), text=_own(t.text)) for t in themes[named + 1 :]]
        themes[named + 1 : named + 1] = [*further, usual]
    chosen = {key: value for each in themes[::-1] for key, value in vars(each).items() if value}
    chosen["look"] = look
    return replace(DEFAULT_THEME, **chosen)


def _themes(library: Library, any_id: str) -> list[Theme]:
    item, pack = library.items.get(any_id), library.packs[pack_of(any_id)]
    item = library.items.get(item.home, item) if item else None
    game = item.game if isinstance(item, Scenario) else ""
    packs = (library.packs[each] for each in (pack.id, game, *pack.requires) if each)
    return [library.theme, *(each.theme for each in (item, *packs) if each)]


def _own(typeface: Typeface | None) -> Typeface | None:
    return typeface if typeface and typeface.fonts else None


@cache
def _look(name: str) -> tuple[LookView, Theme]:
    """A look, and the theme that it has unless it is given another."""
    written = tomllib.loads((bundled.TEMPLATES / "looks" / name / "look.toml").read_text("utf-8"))
    usual: dict[str, Any] = written.pop("theme", {})
    usual |= {key: Typeface(usual[key]) for key in ("display", "text") if key in usual}
    return LookView(name, **written), Theme(**usual)
