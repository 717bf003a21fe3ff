"""Keeps each edition's indexes true to the files in its folder, whichever build wrote them."""

from collections.abc import Collection, Iterable, Mapping
from pathlib import Path, PurePosixPath

from dreadpress.outputs.data_index import INDEX, index_bytes
from dreadpress.publishing.publish import read_built
from dreadpress.views.shapes.packs import Edition

INDEXES = {edition: f"{edition}/json/{INDEX}" for edition in ("gm", "player")}
FRONT_PAGES = {edition: f"{edition}/index.html" for edition in INDEXES}


def index_files(
    out: Path, made: Mapping[str, bytes], staying: Collection[str], asked: bool
) -> dict[str, bytes]:
    """By path. Unless JSON was `asked` for, a folder with no data packs has no index."""
    indexes = {}
    for edition, index in INDEXES.items():
        packs = {}
        for path in {*made, *staying} - {index}:
            file = PurePosixPath(path)
            if file.parent == PurePosixPath(index).parent and file.suffix == ".json":
                data = made[path] if path in made else read_built(out / path)
                if data is not None:
                    packs[file.name] = data
        if packs or asked:
            indexes[index] = index_bytes(edition, packs)
    return indexes


def front_pages(
    out: Path, editions: Iterable[Edition], files: Mapping[str, str], ours: Collection[str]
) -> dict[str, bytes]:
    """One for each edition that has a site, unless someone has put a page of their own there.

    `files` has the id that each is about, by its path.
    """
    from dreadpress.outputs.site.files import front_page_bytes

    pages = {}
    for edition in editions:
        top, page = f"{edition.name}/", FRONT_PAGES[edition.name]
        beside = {p.removeprefix(top): about for p, about in files.items() if p.startswith(top)}
        if "html/index.html" in beside and (page in ours or not (out / page).exists()):
            pages[page] = front_page_bytes(edition, beside)
    return pages
