"""The site's stylesheets and fonts. A page links to those of its own theme."""

from collections.abc import Callable, Collection
from functools import partial
from hashlib import sha256

from markupsafe import Markup

from dreadpress.language.typography import Typeface
from dreadpress.outputs import fonts
from dreadpress.outputs.templates import rendered
from dreadpress.views.shapes.packs import ThemeView


def theme_styles(theme: ThemeView) -> dict[str, str]:
    """The CSS that follows the site's own, in order, by its path."""
    found = {f"assets/looks/{theme.look.name}.css": fonts.look_styles(theme, "site")}
    if sheet := theme.stylesheet:
        found[f"assets/looks/{sha256(sheet.css.encode()).hexdigest()[:16]}.css"] = sheet.css
    return {path: css for path, css in found.items() if css}


def style_files(themes: Collection[ThemeView]) -> dict[str, Callable[[], bytes]]:
    """How to make each, by its path."""
    families = sorted(fonts.families_for(*themes), key=lambda each: each.name)
    files: dict[str, Callable[[], bytes]] = {"assets/styles.css": partial(_shared, families)}
    files |= {f"assets/fonts/{name}": read for name, read in fonts.font_files(families).items()}
    return files | {p: css.encode for each in themes for p, css in theme_styles(each).items()}


def _shared(families: list[Typeface]) -> bytes:
    faces = Markup(fonts.font_faces(families, lambda name: f"fonts/{name}"))
    return rendered("site/styles.css.j2", font_faces=faces).encode()
