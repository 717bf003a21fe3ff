"""The bundled typefaces. Each has a name of ours, so that no installed font can stand in for it."""

import json
from collections.abc import Callable
from functools import cache

from dreadpress import bundled
from dreadpress.labels import Labels
from dreadpress.views.pack_shapes import ThemeView

FOLDER = bundled.TEMPLATES / "fonts"
_STYLES = {
    "Regular": (400, "normal"),
    "Italic": (400, "italic"),
    "Bold": (700, "normal"),
    "BoldItalic": (700, "italic"),
}
# By the name that a theme uses: each file, with the style that it serves as.
_FAMILIES = {
    "alegreya": {f"Alegreya-{style}": style for style in _STYLES},
    "garamond": {f"EBGaramond-{style}": style for style in _STYLES},
    "sans": {f"AlegreyaSans-{style}": style for style in ("Regular", "Italic", "Bold")},
    "typewriter": {f"CourierPrime-{style}": style for style in ("Regular", "Italic", "Bold")},
    "fell": {"IMFellEnglish-Regular": "Regular"},
    "cormorant": {"CormorantGaramond-SemiBoldItalic": "Regular"},
    "playfair": {"PlayfairDisplay-Bold": "Regular"},
    "oswald": {"Oswald-Medium": "Regular"},
    "hand": {f"Caveat-{style}": style for style in ("Regular", "Bold")},
    "symbols": {"NotoSansSymbols2-Regular": "Regular"},
}
_FALLBACKS = ("alegreya", "garamond", "symbols")
# What handouts are set in, whatever the theme.
_HANDOUTS = {"hand": "hand", "bookish": "garamond", "headline": "playfair", "poster": "oswald"}
# Faces differ in how large they look at one size.
_DISPLAY_SCALE = {"cormorant": 1.16, "playfair": 0.9, "oswald": 0.9, "typewriter": 0.85}
_TEXT_SCALE = {"garamond": 1.05}
_SIZES = {"huge": 3.1, "large": 2.2, "medium": 1.55, "small": 1.3}


def families_for(*themes: ThemeView) -> list[str]:
    chosen = (name for theme in themes for name in (theme.display, theme.text))
    return list(dict.fromkeys([*_FALLBACKS, "sans", "typewriter", *_HANDOUTS.values(), *chosen]))


def font_files(families: list[str]) -> list[str]:
    """The families' files, with their licences."""
    stems = [stem for family in families for stem in _FAMILIES[family]]
    licences = dict.fromkeys(f"{stem.partition('-')[0]}-OFL.txt" for stem in stems)
    return [*(f"{stem}.ttf" for stem in stems), *licences]


def font_faces(families: list[str], url: Callable[[str], str]) -> str:
    return "".join(
        f"@font-face {{ font-family: dp-{family}; src: url({url(stem + '.ttf')}); "
        f"font-weight: {_STYLES[style][0]}; font-style: {_STYLES[style][1]}; }}\n"
        for family in families
        for stem, style in _FAMILIES[family].items()
    )


def theme_properties(theme: ThemeView) -> str:
    """The theme as CSS custom properties."""

    def stack(*families: str) -> str:
        return ", ".join(f"dp-{each}" for each in dict.fromkeys((*families, *_FALLBACKS)))

    properties = {
        "ink": theme.colour,
        "wash": _mixed(theme.colour, 255, 0.93),
        "dark-ink": _mixed(theme.colour, 255, 0.62),
        "dark-wash": _mixed(theme.colour, 26, 0.7),
        "text": stack(theme.text),
        "display": stack(theme.display, theme.text),
        "sans": stack("sans"),
        "typed": stack("typewriter"),
        **{name: stack(family) for name, family in _HANDOUTS.items()},
        "text-scale": text_scale(theme),
        **{name: f"{size * display_scale(theme):.2f}em" for name, size in _SIZES.items()},
    }
    return " ".join(f"--{name}: {value};" for name, value in properties.items())


def _mixed(colour: str, grey: int, share: float) -> str:
    return "#" + "".join(
        f"{round(part + (grey - part) * share):02x}" for part in bytes.fromhex(colour[1:])
    )


def text_scale(theme: ThemeView) -> float:
    return _TEXT_SCALE.get(theme.text, 1)


def display_scale(theme: ThemeView) -> float:
    return _DISPLAY_SCALE.get(theme.display, 1)


@cache
def settable() -> frozenset[int]:
    """The characters that every font stack can set."""
    from fontTools.ttLib import TTFont

    found: set[int] = set()
    for family in _FALLBACKS:
        with TTFont(FOLDER / f"{next(iter(_FAMILIES[family]))}.ttf", lazy=True) as font:
            found.update(font.getBestCmap())
    return frozenset(found)


def word_properties(say: Labels) -> str:
    """The words that stylesheets print, as CSS custom properties."""
    names = ("shared", "page-before", "page-after", "rolled")
    return "".join(
        f" --{n}: {json.dumps(say(f'page.css.{n}'), ensure_ascii=False)};" for n in names
    )
