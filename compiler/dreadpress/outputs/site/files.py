"""The site's files, and the address of everything in it."""

from collections.abc import Callable, Collection, Iterator, Mapping
from dataclasses import dataclass, field, replace
from functools import partial
from urllib.parse import quote

from markupsafe import Markup

from dreadpress.art import draw
from dreadpress.document.context import Context, pack_of_rule
from dreadpress.document.credits import credits
from dreadpress.document.nodes import Content, Node, node, nodes
from dreadpress.document.scenario.handouts import handout, handout_title
from dreadpress.document.site import pages as site_pages
from dreadpress.document.site.copies import Copy, players_copies
from dreadpress.document.site.definitions import definitions
from dreadpress.document.site.front_page import front_page
from dreadpress.document.site.navigation import page_contents
from dreadpress.outputs import File, Request, fonts, picture_files
from dreadpress.outputs.site import data as site_data
from dreadpress.outputs.site import search_index
from dreadpress.outputs.site.copies import copy_path, copy_script
from dreadpress.outputs.site.markup import SiteWriter
from dreadpress.outputs.site.scripts import SCRIPTS, screen_script
from dreadpress.outputs.site.styles import style_files, theme_styles
from dreadpress.outputs.templates import rendered
from dreadpress.views.shapes.common import ItemView
from dreadpress.views.shapes.packs import DEFAULT_THEME, Edition, PackView
from dreadpress.views.shapes.scenarios import EntryView, ScenarioView
from dreadpress.writers.html import html_id

# Those for finding things, which need no data.
_FINDING = ("matching", "search-index", "landing", "search", "contents", "filters", "definitions")
_ON_PACK_PAGE = ("guide", "roll", "playstyle")


def files(edition: Edition, request: Request) -> Iterator[File]:
    """A site is always whole, or its links would break."""
    return (make() for make in site_files(edition, request.printed).values())


def site_files(edition: Edition, printed: Collection[str] = ()) -> dict[str, Callable[[], File]]:
    """How to make each file, by its path. `printed` are the ids whose PDFs can be linked to."""
    site = _Site(edition, printed)
    packs = tuple(edition.packs)
    makers: dict[str, Callable[[str], File]] = {
        "index.html": partial(site.page, None, (*packs, *edition.items)),
        "assets/words.js": lambda path: File(path, site_data.words_script(edition)),
        "assets/screen.js": lambda path: File(path, screen_script()),
        "assets/index.js": lambda path: File(path, search_index.list_script(edition), "", packs),
    }
    for pack in edition.packs.values():
        held = (pack.id, *(item.id for item in pack.items))
        makers[_path(pack.id)] = partial(site.page, pack, held)
        makers[f"assets/data/{pack.id}.js"] = partial(site.data, pack, held)
        makers[f"assets/index/{pack.id}.js"] = partial(site.index, pack, held)
        makers[site_pages.ornament_path(pack)] = partial(site.ornament, pack)
    for item in edition.items.values():
        if not (item.print_only or item.kind in _ON_PACK_PAGE):
            held = (item.id, item.pack, *item.mentions, *(i.id for i in edition.used_by(item.id)))
            makers[_path(item.id)] = partial(site.page, item, held)
        makers |= {
            _path(each.anchor): partial(site.hand_over, item, each) for each in item.hand_overs
        }
        if isinstance(item, ScenarioView):
            makers |= {
                copy_path(each): partial(site.copy, item, each) for each in players_copies(item)
            }
    for sheet in edition.private_sheets:
        held = (sheet.id, sheet.home, sheet.pack, *sheet.shows, *sheet.mentions)
        makers[_path(sheet.id)] = partial(site.private_sheet, sheet, held)
    sources = style_files(dict.fromkeys([DEFAULT_THEME, *edition.themes.values()]))
    scripts = ("page", *_FINDING, "library")
    sources |= {f"assets/{name}.js": (SCRIPTS / f"{name}.js").read_bytes for name in scripts}
    makers |= dict.fromkeys(sources, lambda path: File(path, sources[path]()))
    pictured = [*edition.private_sheets, *edition.items.values()]
    pictures = {file.path: file for file in picture_files(edition.packs.values(), pictured)}
    makers |= dict.fromkeys(pictures, pictures.__getitem__)
    return {path: partial(make, path) for path, make in makers.items()}


def front_page_bytes(edition: Edition, beside: Mapping[str, str]) -> bytes:
    """It lies above the site's folder. `beside` are the edition's files, with their subjects."""
    c = Context(edition, edition.say, "site")
    main = SiteWriter(c, "", quote).write(nodes(front_page(beside, c)))
    title, properties = c.say(f"page.edition.{edition.name}"), fonts.theme_properties(c.theme)
    frame = {"edition": edition, "say": c.say, "root": "html/", "properties": properties}
    return rendered(
        "site/base.html.j2", title=title, pack=None, main=main, styles=(), **frame
    ).encode()


def _path(page_id: str) -> str:
    return f"packs/{page_id}.html"


def _game_of(subject: PackView | ItemView | None) -> str:
    """The id of the scenario that a page is a part of, or else of its pack."""
    if isinstance(subject, ItemView):
        return subject.id if subject.kind == "scenario" else subject.home or subject.pack
    return subject.id if subject else ""


@dataclass(frozen=True)
class _Site:
    edition: Edition
    printed: Collection[str]
    # By id. The search index is made from the same trees as the pages.
    _trees: dict[str, Node] = field(default_factory=dict)

    def address(self, target: str) -> str | None:
        """Where something is, from the top of the site."""
        owner, _, part = target.removeprefix("rule.").partition("#")
        item = self.edition.items.get(owner)
        if owner.count("/") > 1:  # a hand-over copy, or a private sheet
            return quote(_path(owner)) + (f"#{html_id(target)}" if part else "")
        if owner in self.edition.packs:
            return quote(_path(owner)) + (f"#{part}" if part else "")
        if item and item.print_only:
            return None
        if item and item.kind not in _ON_PACK_PAGE:
            return quote(_path(owner)) + (f"#{html_id(target)}" if part else "")
        return f"{quote(_path(owner.partition('/')[0]))}#{html_id(target)}"

    def data(self, pack: PackView, holds: tuple[str, ...], path: str) -> File:
        script = site_data.pack_script(pack, self._context(pack), self.address)
        foes = (each for item in pack.of_kind("scenario") for each in item.mentions)
        return File(path, script, pack.id, tuple(dict.fromkeys((*holds, *foes))))

    def copy(self, scenario: ScenarioView, copy: Copy, path: str) -> File:
        script = copy_script(copy, scenario, self._context(scenario))
        return File(path, script, scenario.id, (scenario.id,))

    def index(self, pack: PackView, holds: tuple[str, ...], path: str) -> File:
        script = search_index.pack_index(pack, self._tree, self.address)
        return File(path, script, pack.id, holds)

    def ornament(self, pack: PackView, path: str) -> File:
        theme = self.edition.themes[pack.id]
        theme = replace(theme, look=replace(theme.look, pen=""))  # it has no cover behind it
        drawn, properties = (
            draw("ornament", pack.say, theme, pack.title),
            fonts.theme_properties(theme),
        )
        svg = rendered("site/ornament.svg.j2", drawn=drawn, properties=properties)
        return File(path, svg.encode(), pack.id, (pack.id,))

    def _context(self, subject: PackView | ItemView | None) -> Context:
        c = Context(self.edition, self.edition.say, "site", printed=self.printed)
        if subject is None:
            return c
        pack = self.edition.pack_of(subject.id)
        return replace(c, say=pack.say, theme=self.edition.themes[subject.id])

    def _tree(self, subject: PackView | ItemView | None) -> Node:
        if (key := subject.id if subject else "") not in self._trees:
            self._trees[key] = site_pages.page(subject, self._context(subject))
        return self._trees[key]

    def _html(self, template: str, path: str, c: Context, **values: object) -> bytes:
        root = "../" * path.count("/")
        properties = Markup.escape(fonts.theme_properties(c.theme) + fonts.word_properties(c.say))
        frame = {"edition": self.edition, "say": c.say, "root": root, "properties": properties}
        return rendered(
            f"site/{template}.html.j2",
            address=self.address,
            styles=theme_styles(c.theme),
            **frame,
            **values,
        ).encode()

    def _written(
        self, content: Content, path: str, c: Context, defined: Collection[str] = ()
    ) -> Markup:
        return SiteWriter(c, "../" * path.count("/"), self.address, defined).write(nodes(content))

    def page(self, subject: PackView | ItemView | None, holds: tuple[str, ...], path: str) -> File:
        packs, c = self.edition.packs, self._context(subject)
        pack = self.edition.pack_of(subject.id) if subject else None
        games = [subject.game] if isinstance(subject, ScenarioView) and subject.game else []
        credited = dict.fromkeys([pack.id, *games]) if pack else packs
        needed = [each for each in packs if pack and each in (pack.id, *pack.requires)]
        tree = self._tree(subject)
        defined = definitions(tree, c)
        html = self._html(
            "page",
            path,
            c,
            title=subject.title if subject else c.say("page.reference"),
            pack=pack,
            within=pack if pack is not subject else None,
            game=_game_of(subject),
            about=subject.id if subject else "",
            near=needed,
            scripts=[
                *_FINDING,
                "library",
                *(f"data/{quote(each)}" for each in needed),
                "screen",
            ],
            contents=self._written(page_contents(tree), path, c),
            main=self._written(tree, path, c, defined),
            definitions={key: self._written(each, path, c) for key, each in defined.items()},
            footer=self._written(
                node("section", (credits(packs[p], c) for p in credited)), path, c
            ),
        )
        quoted = (each if each in self.edition.items else pack_of_rule(each) for each in defined)
        return File(path, html, subject.id if subject else "", (*holds, *quoted))

    def private_sheet(self, sheet: ItemView, holds: tuple[str, ...], path: str) -> File:
        return replace(self.page(sheet, holds, path), about=sheet.home)

    def hand_over(self, item: ItemView, copy: EntryView, path: str) -> File:
        """A page to show to the table, so it has nothing else on it, and leads nowhere."""
        c = self._context(item)
        writer = SiteWriter(c, "../" * path.count("/"), lambda target: None)
        main = writer.write(nodes(handout(replace(copy, anchor=""), c)))
        title, pack = handout_title(copy, c), self.edition.packs[item.pack]
        return File(path, self._html("base", path, c, title=title, pack=pack, main=main), item.id)
