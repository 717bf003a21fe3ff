"""Loads a workspace as it is and as it was, for a review."""

from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from hashlib import sha256
from pathlib import Path

from dreadpress import limits
from dreadpress.compilation.compile import Compilation, compile_workspace
from dreadpress.diagnostics import AlreadyReported, Refusal, Report
from dreadpress.document.statements import Place, Statement
from dreadpress.loading.discover.workspace import paths_under
from dreadpress.loading.validate.schemas import FORMS
from dreadpress.model.items import Item
from dreadpress.model.library import Library
from dreadpress.model.scenarios import Scenario
from dreadpress.review import history
from dreadpress.review.summary import summary
from dreadpress.review.versions import Comparison, Version
from dreadpress.source.reader import read_text
from dreadpress.source.tree import Node, Scalar, Sequence
from dreadpress.views.editions import item_view, pack_view, reader_for
from dreadpress.views.private_sheets import private_sheet_views
from dreadpress.views.shapes.scenarios import PrivateSheetView
from dreadpress.views.themes import theme_of


@dataclass(frozen=True)
class Review:
    change: Comparison
    base: str
    # The content files that differ, and all else that the commits touch.
    files: list[str]
    others: list[str]

    def markdown(self) -> str:
        return summary(self.change, self.base, self.files, self.others)


def review(root: Path, ref: str) -> Review:
    commit = history.base_commit(root, ref)
    with history.checked_out(root, commit) as copy:
        old, before = compile_workspace(copy), _content_files(copy)
    change = Comparison(_version(old), _version(compile_workspace(root)))
    files = sorted({name for name, _ in before ^ _content_files(root)})
    base = commit[:8] if commit.startswith(ref) else f"{ref} ({commit[:8]})"
    return Review(change, base, files, history.other_files(root, commit))


def _content_files(root: Path) -> set[tuple[str, bytes]]:
    """Each one's name, with a checksum. Git may have changed its line ends."""
    paths = (root / "theme.yaml", *paths_under(root / "content"))
    return {
        (
            path.relative_to(root).as_posix(),
            sha256(path.read_bytes().replace(b"\r\n", b"\n")).digest(),
        )
        for path in paths
        if path.is_file() and not path.is_symlink() and path.stat().st_size <= limits.IMAGE_BYTES
    }


def _version(compilation: Compilation) -> Version:
    library = compilation.library
    gm, player = reader_for(library, "gm"), reader_for(library, "player")
    packs, views, shown = {}, {}, {}
    sheets: list[PrivateSheetView] = []
    for pack in library.own_packs:
        with _unless_broken(compilation):
            packs[pack.id] = pack_view(pack, (), gm)
    for item in library.own(Item):
        if getattr(item, "whole", True):
            with _unless_broken(compilation):
                view = item_view(item, gm)
                if player.may_see(item.audience):
                    shown[item.id] = item_view(item, player)
                views[item.id] = view
                if isinstance(item, Scenario) and item.id in shown:
                    sheets += private_sheet_views(item, player)
    in_error = {each.span.file for each in compilation.errors}
    return Version(
        ids={name: each for name, each in library.ids.items() if library.is_own(each)},
        packs=packs,
        themes={each: theme_of(library, each) for each in (*packs, *views)},
        gm=views,
        player=shown,
        private_sheets=sheets,
        unread_packs=frozenset(
            pack.id
            for pack in library.own_packs
            if pack.id not in packs or pack.id in library.doubtful
        ),
        settings={pack: _settings(library, pack) for pack in packs if pack in library.games},
        errors=compilation.errors,
        flawed=frozenset(each for each, file in library.files.items() if file in in_error),
    )


def _settings(library: Library, pack: str) -> list[Statement]:
    """The parts of game.yaml that only the checks and `new` make use of, as they were typed."""

    def within(node: Node, place: Place) -> Iterator[Statement]:
        if isinstance(node, Scalar):
            yield Statement(place, node.text)
        elif isinstance(node, Sequence):
            yield from (each for item in node.items for each in within(item, place))
        else:
            for key, value in node.values.items():
                yield from within(value, (*place, key))

    source = library.sources[library.games[pack].span.file]
    root = read_text("\n".join(source.lines), source.name, Report())
    found = within(root, ()) if root else ()
    return [each for each in found if {*each.place[:1]} & {*FORMS, "wording", "courses"}]


@contextmanager
def _unless_broken(compilation: Compilation) -> Iterator[None]:
    """Views take it that every link leads somewhere, which with errors about it may not."""
    with suppress(AlreadyReported, Refusal, *([LookupError] if compilation.errors else [])):
        yield
