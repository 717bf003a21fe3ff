"""Adds a new file to a pack, and the pack itself if need be."""

import os
import re
from collections import defaultdict
from dataclasses import dataclass
from pathlib import Path

from dreadpress import bundled
from dreadpress.authoring import editors
from dreadpress.authoring.saving import save
from dreadpress.authoring.skeletons import FormSkeleton, plain_skeleton, private_sheets_skeleton
from dreadpress.diagnostics import ContentError, Refusal, Report
from dreadpress.diagnostics.phrases import suggestion
from dreadpress.language.ids import pack_of, stem_of
from dreadpress.loading.discover.names import check_new_id, check_new_pack, path_of
from dreadpress.loading.discover.reading import Reading
from dreadpress.loading.discover.workspace import FOLDERS, find_games, find_packs
from dreadpress.loading.loader import Loader, load_games
from dreadpress.loading.validate.placeholders import WORD
from dreadpress.loading.validate.schemas import FORMS
from dreadpress.model.items import label_of
from dreadpress.source.edits import add_to_list, edited
from dreadpress.source.quoting import typed
from dreadpress.source.tree import Mapping

GAME_KINDS = ("percentile", "dice-pool", "2d6", "cards")
_FOLDER_OF = {kind: folder for folder, kind in FOLDERS.items()}
# Who wrote the sample pack, and not what someone adds to it.
_OURS = "Dreadpress contributors"


@dataclass(frozen=True)
class Drafted:
    # The files that were written, the item's own first.
    files: list[str]
    game: str | None


def new_item(
    root: Path, kind: str, written: str, game: str | None, system: str | None = None
) -> Drafted:
    """No file is replaced. With a `system`, it has no game, whatever its pack requires."""
    written = re.sub(r"\.ya?ml$", "", written)
    item_id = check_new_id(written if "/" in written else f"{_only_pack(root)}/{written}")
    pack, games = pack_of(item_id), find_games(root)
    check_new_pack(root, pack)
    if game and game not in games:
        hint = f"{suggestion(game, games)} For any other, use `--system` in place of `--game`."
        raise Refusal("unknown-id", f"there is no game called `{game}`", hint)
    loader = load_games(root, [pack, *games])
    if taken := loader.library.ids_like(item_id):
        raise Refusal("duplicate-id", f"there is a `{taken[0]}` already", "Choose another name.")
    if kind in FORMS and not (game or system):
        game = _usual_game(loader, pack, kind)
    if kind in FORMS and game:
        text = _form_skeleton(loader, kind, item_id, game)
    elif kind in FORMS:
        words = typed(" ".join((system or "").split()) or "Any system")
        text = plain_skeleton(kind, item_id, system=words, authors=_authors(loader, pack))
    else:
        text = plain_skeleton(kind, item_id)
    folder = path_of(root, f"content/{pack}").relative_to(root).as_posix()
    name = f"{folder}/{_FOLDER_OF[kind]}/{stem_of(item_id)}.yaml"
    if (root / name).is_symlink() or (root / name).exists():
        raise Refusal("in-the-way", f"there is a {name} already", "Choose another name.")
    has_schemas = (root / editors.FOLDER).is_dir()
    files = {name: (editors.modeline(kind) + text if has_schemas else text).encode()}
    files |= _manifest(root, loader, pack, game)
    save(root, files)
    if has_schemas:  # the game may be newer than they are
        editors.write_schemas(root)
    return Drafted(list(files), game)


def new_game(root: Path, pack: str, like: str) -> list[str]:
    """Start a pack's game.yaml from one of `GAME_KINDS`. It gives the files that were written."""
    if "/" in pack:
        hint = f"Write `dreadpress new game {pack.partition('/')[0]} --like {like}`."
        raise Refusal("wrong-setting", "a game takes the name of its pack", hint)
    check_new_id(f"{pack}/game")
    check_new_pack(root, pack)
    loader = load_games(root, [pack])
    folder = path_of(root, f"content/{pack}").relative_to(root).as_posix()
    name = f"{folder}/game.yaml"
    if (pack, "game") in loader.roster.singles or os.path.lexists(root / name):
        raise Refusal("in-the-way", f"`{pack}` has a game already", "Choose another pack.")
    text = (bundled.TEMPLATES / "games" / f"{like}.yaml").read_text(encoding="utf-8")
    has_schemas = (root / editors.FOLDER).is_dir()
    files = {name: text.encode()} | _manifest(root, loader, pack, None)
    save(root, files)
    if has_schemas:
        editors.write_schemas(root)
    return list(files)


def _only_pack(root: Path) -> str:
    own = [pack.id for pack in find_packs(root, Report()).values() if pack.own]
    if len(own) != 1:
        hint = f"Write it as `{next(iter(own), 'my-pack')}/NAME`."
        raise Refusal("ambiguous-id", "this does not say which pack it is for", hint)
    return own[0]


def _has_form(loader: Loader, game: str, kind: str) -> bool:
    properties = loader.schemas.get((game, kind), {}).get("properties", {})
    return any("x-run-sheet" in each for each in properties.values())


def _usual_game(loader: Loader, pack: str, kind: str) -> str | None:
    """The one game in the pack's reach with sections for this kind, unless it writes for none."""
    for found in loader.roster.found:
        is_form = found.listing.kind in FORMS and pack_of(found.listing.id) == pack
        if is_form and isinstance(found.written, Reading):
            fields = found.written.fields()
            if fields.keys and "game" not in fields:
                return None
    games = [game for game in loader.library.games if _has_form(loader, game, kind)]
    reach = loader.registry.reach(pack)
    own = [pack] if pack in loader.library.games else []
    near = [game for game in games if game in reach] or own
    return near[0] if len(near) == 1 else None


def _authors(loader: Loader, pack: str) -> str:
    credited = loader.library.packs[pack].authors if pack in loader.library.packs else ()
    authors = [each for each in credited if each != _OURS]
    return f"[{', '.join(map(typed, authors or [WORD]))}]"


def _form_skeleton(loader: Loader, kind: str, item_id: str, game: str) -> str:
    library, pack = loader.library, pack_of(item_id)
    if (game, kind) not in loader.schemas:
        raise ContentError(loader.report.errors)
    linkable = defaultdict(list)
    for each in loader.registry.items.values():
        if pack_of(each.id) in (pack, game):
            linkable[each.kind].append(each.id.removeprefix(f"{pack}/"))
    given = {
        "title": typed(label_of(stem_of(item_id))),
        "game": game,
        "authors": _authors(loader, pack),
    }
    about = f"A {kind} for {library.packs[game].title}."
    text = FormSkeleton(loader.schemas[game, kind], linkable).skeleton(about, given)
    needs_sheets = kind == "scenario" and not library.games[game].has_gm
    return text + private_sheets_skeleton() if needs_sheets else text


def _manifest(root: Path, loader: Loader, pack: str, game: str | None) -> dict[str, bytes]:
    """pack.yaml, if there is none, or if it does not yet require the game."""
    needs = game and game not in loader.registry.reach(pack)
    if (pack, "pack") not in loader.roster.singles:
        text = plain_skeleton("pack", pack) + (f"requires: [{game}]\n" if needs else "")
        return {f"content/{pack}/pack.yaml": text.encode()}
    if not (game and needs):
        return {}
    reading, manifest = loader.roster.singles[pack, "pack"]
    name, path = reading.file.name, reading.file.path
    errors = [each for each in loader.report.errors if each.span.file == name]
    if errors or not isinstance(manifest.node, Mapping):
        raise ContentError(errors)
    edit = add_to_list(manifest.node, "requires", game)
    return {path.relative_to(root).as_posix(): edited(path.read_bytes(), [edit])}
