"""A theme as fonts and CSS. Each typeface has a name of ours, so no installed font can stand in."""

import json
from collections.abc import Callable
from functools import cache, partial

from dreadpress import bundled
from dreadpress.labels import Labels
from dreadpress.language.typography import Font, Typeface
from dreadpress.views.shapes.packs import ThemeView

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
    "heavy": {"SofiaSansExtraCondensed-Black": "Regular"},
    "fira": {f"FiraSans-{style}": style for style in _STYLES},
    "cousine": {f"Cousine-{style}": style for style in ("Regular", "Italic", "Bold")},
    "hand": {f"Caveat-{style}": style for style in ("Regular", "Bold")},
    "symbols": {"NotoSansSymbols2-Regular": "Regular"},
}
_FALLBACKS = ("alegreya", "garamond", "symbols")
# What sets Greek and Cyrillic for a typeface that has neither, and would not suit those above.
_COMPANIONS = {"typewriter": "cousine"}
# What handouts are set in, whatever the theme.
_HANDOUTS = {"hand": "hand", "bookish": "garamond", "headline": "playfair", "poster": "oswald"}
# Faces differ in how large they look at one size.
_DISPLAY_SCALE = {
    "cormorant": 1.16,
    "playfair": 0.9,
    "oswald": 0.9,
    "typewriter": 0.85,
    "heavy": 1.4,
}
_TEXT_SCALE = {"garamond": 1.05, "fira": 0.87, "typewriter": 0.87}
_SIZES = {"giant": 4.2, "huge": 3.1, "large": 2.2, "medium": 1.55, "small": 1.3, "slight": 1.12}


def _with_companions(*names: str) -> list[str]:
    return [each for name in names for each in (name, _COMPANIONS.get(name)) if each]


def families_for(*themes: ThemeView) -> list[Typeface]:
    chosen = [each for theme in themes for each in (theme.display, theme.text)]
    names = (
        *(*_FALLBACKS, "sans", "typewriter", *_HANDOUTS.values()),
        *(name for theme in themes for name in (theme.look.sans, theme.look.stamp)),
        *_with_companions(*(each.name for each in chosen if not each.fonts)),
    )
    return list(dict.fromkeys([*map(Typeface, names), *(each for each in chosen if each.fonts)]))


def own_fonts(theme: ThemeView) -> tuple[Font, ...]:
    return (*theme.display.fonts, *theme.text.fonts)


def lettering_family(theme: ThemeView) -> list[Typeface]:
    """Our drawings know a pack's fonts by one name, for the letters that ours lack."""
    regular = tuple(each for each in own_fonts(theme) if each.style == "Regular")
    return [Typeface("own", regular)] if regular else []


def _faces(family: Typeface) -> list[tuple[str, str]]:
    """Each file's name, and the style that it serves as."""
    own = [(each.name, each.style) for each in family.fonts]
    return own or [(f"{stem}.ttf", style) for stem, style in _FAMILIES[family.name].items()]


def font_files(families: list[Typeface]) -> dict[str, Callable[[], bytes]]:
    """How to read the families' files and the licences of ours, by their names."""
    ours = [name for each in families if not each.fonts for name, _ in _faces(each)]
    ours += [f"{name.partition('-')[0]}-OFL.txt" for name in ours]
    own = {font.name: partial(bytes, font.data) for each in families for font in each.fonts}
    return {**{name: (FOLDER / name).read_bytes for name in ours}, **own}


def font_faces(families: list[Typeface], url: Callable[[str], str]) -> str:
    return "".join(
        f"@font-face {{ font-family: dp-{family.name}; src: url({url(name)}); "
        f"font-weight: {_STYLES[style][0]}; font-style: {_STYLES[style][1]}; }}\n"
        for family in families
        for name, style in _faces(family)
    )


def look_styles(theme: ThemeView, medium: str) -> str:
    """What its look adds to the stylesheet of `print` or the `site`."""
    folder = bundled.TEMPLATES / "looks" / theme.look.name
    paths = (folder / f"{each}.css" for each in ("parts", medium))
    return "".join(each.read_text("utf-8") for each in paths if each.exists())


def theme_properties(theme: ThemeView) -> str:
    """The theme as CSS custom properties."""
    own = [each.name for each in (theme.text, theme.display) if each.fonts]

    def stack(*families: str) -> str:
        return ", ".join(f"dp-{each}" for each in dict.fromkeys((*families, *_FALLBACKS, *own)))

    properties = {
        "ink": theme.colour,
        "wash": _mixed(theme.colour, 255, 0.93),
        "dark-ink": _mixed(theme.colour, 255, 0.62),
        "dark-wash": _mixed(theme.colour, 26, 0.7),
        "text": stack(*_with_companions(theme.text.name)),
        "display": stack(*_with_companions(theme.display.name, theme.text.name)),
        "sans": stack(theme.look.sans),
        "stamp": stack(theme.look.stamp),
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
    return _TEXT_SCALE.get(theme.text.name, 1)


def display_scale(theme: ThemeView) -> float:
    return _DISPLAY_SCALE.get(theme.display.name, 1)


def settable(own: tuple[Font, ...]) -> frozenset[int]:
    """The characters that every font stack can set, with these fonts of a pack's."""
    return _bundled_characters().union(*(e.characters for e in own if e.style == "Regular"))


@cache
def _bundled_characters() -> frozenset[int]:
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
