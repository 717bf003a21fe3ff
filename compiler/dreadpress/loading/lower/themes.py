"""Lowers a theme, with the fonts and the stylesheet that it names."""

from hashlib import sha256
from pathlib import Path

from dreadpress import limits
from dreadpress.diagnostics import Report
from dreadpress.language.typography import Font, Stylesheet, Typeface
from dreadpress.loading.discover.reading import read_files
from dreadpress.loading.discover.workspace import ContentFile, stays_inside
from dreadpress.loading.lower.pack_files import FileKind, find_file
from dreadpress.loading.styles.fonts import read_font
from dreadpress.loading.validate.fields import Fields
from dreadpress.model.items import Theme
from dreadpress.source.text import text_of

_FONT = FileKind(
    "font",
    "bad-font",
    (".ttf", ".otf", ".woff", ".woff2"),
    "TTF, OTF, WOFF or WOFF2",
    "fonts/Mine.ttf",
)
_STYLESHEET = FileKind("stylesheet", "bad-stylesheet", (".css",), "CSS", "style.css")
_STYLES = {"regular": "Regular", "italic": "Italic", "bold": "Bold", "bold_italic": "BoldItalic"}


def workspace_theme(workspace: Path | None, report: Report) -> Theme:
    """Its paths start from `content/`, since nothing else of a workspace is read."""
    if workspace is None:
        return Theme()
    path, content = workspace / "theme.yaml", workspace / "content"
    if not (path.is_file() and stays_inside(path, workspace, path.name, report)):
        return Theme()
    [reading] = read_files([ContentFile("theme", "", "theme", path, path.name)], report)
    is_confined = stays_inside(content, workspace, content.name, report)
    return _theme(reading.fields(), content, content.name, report) if is_confined else Theme()


def lower_theme(holder: Fields, pack: Path, report: Report) -> Theme:
    """That of a pack, a scenario or a packet."""
    shown_as = "/".join(holder.span.file.split("/")[:2])
    return _theme(holder.within("theme"), pack, shown_as, report)


def _theme(fields: Fields, folder: Path, shown_as: str, report: Report) -> Theme:
    return Theme(
        look=fields.text("look"),
        colour=fields.text("colour"),
        display=_typeface(fields.within("display", shorthand="regular"), folder, report),
        text=_typeface(fields.within("text", shorthand="regular"), folder, report),
        ornament=fields.text("ornament"),
        columns=fields.number("columns") or 0,
        stylesheet=_stylesheet(fields, folder, shown_as, report),
    )


def _typeface(family: Fields, folder: Path, report: Report) -> Typeface | None:
    if "." not in (name := family.text("regular")):
        return Typeface(name) if name else None
    fonts: list[Font] = []
    for key, style in _STYLES.items():
        if written := family.scalar(key):
            with report.catching(written.span):
                path = find_file(folder, written.text, _FONT, limits.FONT_BYTES)
                fonts.append(read_font(path.read_bytes(), style))
    digest = sha256(repr(fonts).encode()).hexdigest()[:8]
    return Typeface(f"own-{digest}", tuple(fonts)) if fonts else None


def _stylesheet(fields: Fields, folder: Path, shown_as: str, report: Report) -> Stylesheet | None:
    if written := fields.scalar("stylesheet"):
        from dreadpress.loading.styles.stylesheets import read_stylesheet  # slow to import

        with report.catching(written.span):
            path = find_file(folder, written.text, _STYLESHEET, limits.STYLESHEET_BYTES)
            name = f"{shown_as}/{path.relative_to(folder.resolve()).as_posix()}"
            with path.open("rb") as file:
                return read_stylesheet(text_of(file, name), name, report)
    return None
