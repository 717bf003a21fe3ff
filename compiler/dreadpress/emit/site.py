"""The HTML reference: a page for each pack and for each item. It works straight from disk."""

from collections.abc import Iterator
from urllib.parse import quote

from markupsafe import Markup

from dreadpress.emit import File, fonts
from dreadpress.emit.markup import environment, place_of
from dreadpress.emit.pictures import picture_files, picture_path
from dreadpress.views.pack_shapes import DEFAULT_THEME, Edition, PackView
from dreadpress.views.shapes import ItemView, ScenarioView

# These are set out on their pack's page. Aids and packets are for print alone.
_ON_PACK_PAGE = ("term", "condition", "guide", "roll", "playstyle")
_PRINT_ONLY = ("aid", "packet")


def site_files(edition: Edition) -> Iterator[File]:
    yield _page(edition, "index", "index.html", None, tuple(edition.packs))
    for pack in edition.packs.values():
        yield _page(edition, "pack", _path(pack.id), pack, (pack.id, *(i.id for i in pack.items)))
        for item in pack.items:
            if item.kind not in _ON_PACK_PAGE + _PRINT_ONLY:
                yield _page(edition, "item", _path(item.id), item, (item.id, pack.id))
    families = fonts.families_for(DEFAULT_THEME, *edition.themes.values())
    faces = fonts.font_faces(sorted(families), lambda name: f"fonts/{name}")
    styles = environment().get_template("site/styles.css.j2").render(font_faces=Markup(faces))
    yield File("assets/styles.css", styles.encode())
    for name in fonts.font_files(families):
        yield File(f"assets/fonts/{name}", (fonts.FOLDER / name).read_bytes())
    yield from picture_files(edition)


def _path(page_id: str) -> str:
    return f"packs/{page_id}.html"


def _page(
    edition: Edition,
    template: str,
    path: str,
    subject: PackView | ItemView | None,
    holds: tuple[str, ...],
) -> File:
    root = "../" * path.count("/")

    def href(target: str) -> str | None:
        owner, _, part = target.partition("#")
        item = edition.items.get(owner)
        if item and item.kind in _PRINT_ONLY:
            return None
        has_page = target in edition.packs or (item and item.kind not in _ON_PACK_PAGE)
        page = quote(_path(owner if has_page else owner.partition("/")[0]))
        return root + page + f"#{place_of(edition, target)}" * bool(part or not has_page)

    pack = edition.packs[subject.id.partition("/")[0]] if subject else None
    theme = edition.themes[subject.id] if subject else DEFAULT_THEME
    games = [subject.game] if isinstance(subject, ScenarioView) else []
    credited = dict.fromkeys([pack.id, *games]) if pack else edition.packs
    html = (
        environment()
        .get_template(f"site/{template}.html.j2")
        .render(
            edition=edition,
            subject=subject,
            pack=pack,
            theme=theme,
            credited=[edition.packs[each] for each in credited],
            root=root,
            href=href,
            place=lambda target: place_of(edition, target),
            picture_url=lambda picture: root + picture_path(picture),
            theme_properties=lambda theme: Markup(fonts.theme_properties(theme)),
            fillable=False,
            roomy=True,
        )
    )
    return File(path, html.encode(), subject.id if subject else "", holds)
