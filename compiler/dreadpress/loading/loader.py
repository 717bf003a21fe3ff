"""Reads the packs of a workspace, and those that they require, into one library."""

from collections.abc import Collection, Iterator
from dataclasses import dataclass, replace
from pathlib import Path

from dreadpress.diagnostics import Refusal, Report, Span
from dreadpress.diagnostics.phrases import suggestion
from dreadpress.loading import aids, games, packs
from dreadpress.loading.discovery import (
    SINGLE_FILES,
    ContentFile,
    PackFolder,
    find_files,
    find_packs,
)
from dreadpress.loading.fields import Fields, is_whole
from dreadpress.loading.forms import FORMS, form_schema, gameless_schema
from dreadpress.loading.linker import Linker
from dreadpress.loading.loops import report_loops
from dreadpress.loading.playstyles import lower_playstyle
from dreadpress.loading.registry import Listing, Registry
from dreadpress.loading.requirements import lower_form
from dreadpress.loading.rolls import input_words, lower_roll
from dreadpress.loading.scenarios import lower_scenario
from dreadpress.loading.schemas import Schema, schema_for
from dreadpress.loading.silences import silences_in
from dreadpress.loading.tables import lower_table
from dreadpress.loading.validation import validate
from dreadpress.model.items import Item, label_of, pack_of
from dreadpress.model.library import Library
from dreadpress.model.links import links_of, pack_links
from dreadpress.model.tables import TABLE_KINDS
from dreadpress.source.reader import read_file
from dreadpress.source.tree import Mapping

# The named things inside a pack's single files: (file, key, kind, what a bare value stands for).
_NAMED = [
    ("glossary", "conditions", "condition", "text"),
    ("glossary", "terms", "term", "text"),
    ("game", "tracks", "track", ""),
    ("game", "charts", "chart", ""),
    ("game", "formulas", "formula", "is"),
    ("game", "guides", "guide", "text"),
    ("game", "rolls", "roll", ""),
    ("game", "playstyles", "playstyle", ""),
    ("game", "aids", "aid", ""),
]


@dataclass(frozen=True)
class _Found:
    listing: Listing
    fields: Fields


def load_workspace(
    workspace: Path | None,
    report: Report,
    only: Collection[str] = (),
    adopted: Collection[str] = (),
) -> "Loader":
    """Load the workspace's packs, or `only` those named, with all that they require."""
    folders = find_packs(workspace, report)
    folders |= {pack: replace(folders[pack], own=True) for pack in adopted if pack in folders}
    wanted = [pack for pack in only if pack in folders]
    loader = Loader(folders, report, Library(theme=packs.workspace_theme(workspace, report)))
    loader.load(wanted or [each.id for each in folders.values() if each.own])
    return loader


class Loader:
    def __init__(self, folders: dict[str, PackFolder], report: Report, library: Library) -> None:
        self.folders = folders
        self.report = report
        self.registry = Registry(
            report,
            {pack: each.path for pack, each in folders.items()},
            vocabularies={"": packs.shared_vocabulary()},
        )
        self.singles: dict[tuple[str, str], Fields] = {}
        self.found: list[_Found] = []
        self.schemas: dict[tuple[str, str], Schema] = {}
        self.library = library
        self.files: dict[Path, ContentFile] = {}
        # The order of the items, which one that is read again must keep.
        self.places: dict[str, int] = {}

    def load(self, wanted: list[str]) -> None:
        direct: dict[str, list[str]] = {}
        for pack in wanted:  # grows as requirements come to light
            direct[pack] = self._read_pack(self.folders[pack])
            wanted += [other for other in dict.fromkeys(direct[pack]) if other not in wanted]
        for pack in wanted:
            self._register_requirements(pack, direct)
        for each in self.found:
            if self.registry.items.get(each.listing.id) is each.listing:
                self.registry.add_aliases(each.listing.id, each.fields.scalars("aliases"))
        for pack in sorted(wanted):
            self._lower_pack(pack)
        # Rules first: the rows of a list are dealt from dice that may use them.
        for each in sorted(self.found, key=lambda each: each.listing.kind in TABLE_KINDS):
            with self.report.catching(each.listing.span):
                self._lower(each.listing, each.fields)
        looped = report_loops(self.library, self.report)
        for rules in (self.library.formulas, self.library.charts, self.library.items):
            for rule_id in looped & rules.keys():
                del rules[rule_id]
        self._add_default_aids()
        self.places = {each: place for place, each in enumerate(self.library.items)}
        self.library.ids.update({name: each.id for name, each in self.registry.items.items()})
        self.library.files.update({each.listing.id: each.listing.span.file for each in self.found})
        self.library.passages.extend(p for p in self.registry.passages if self.folders[p.pack].own)
        self.library.doubtful.update(self.registry.doubtful)
        self.library.mentions.extend(self.registry.mentions)
        for vocabulary in self.registry.vocabularies.values():
            self.library.vocabulary.update(vocabulary)

    def reload(self, path: Path) -> set[str] | None:
        """Read one item's file again, in place, and give the ids of the items that this changes.

        None means that more may be affected, and that all must be loaded afresh.
        """
        library, file = self.library, self.files.get(path)
        if file is None or file.id not in self.places or path.is_symlink() or not path.is_file():
            return None
        if self.report.has("pack-not-required", "duplicate-id"):
            return None
        self.report.forget(file.name)
        library.silences[:] = [each for each in library.silences if each.span.file != file.name]
        fields, before = self._read(file), self.registry.items[file.id]
        first = next(each for each in self.found if each.listing.id == file.id)
        if fields.texts("aliases") != first.fields.texts("aliases"):
            return None
        listing = replace(before, title=fields.text("title", label_of(file.stem)))
        names = self.registry.items
        names.update({name: listing for name, each in names.items() if each is before})
        self._lower_again(file, listing, fields)
        return {file.id} if listing == before else self._reload_links_to(file.id)

    def _lower_again(self, file: ContentFile, listing: Listing, fields: Fields) -> None:
        library = self.library
        library.items.pop(file.id, None)
        self.registry.passages.clear()
        with self.report.catching(listing.span):
            self._lower(listing, fields)
        kept = [each for each in library.passages if each.file != file.name]
        library.passages[:] = kept + (self.registry.passages if self.folders[file.pack].own else [])
        for each in sorted(library.items, key=self.places.__getitem__):
            library.items[each] = library.items.pop(each)

    def _reload_links_to(self, target: str) -> set[str] | None:
        """A link holds the title of what it leads to."""
        library, changed = self.library, {target}
        if any(k.target == target for pack in library.packs for k in pack_links(library, pack)):
            return None
        paths = {file.id: path for path, file in self.files.items()}
        for item in list(library.items.values()):
            if any(link.target == target for link in links_of(item)):
                if item.id not in paths or (more := self.reload(paths[item.id])) is None:
                    return None
                changed |= more
        return changed

    def _read_pack(self, folder: PackFolder) -> list[str]:
        """Read and register a pack's files, and give the packs that it requires."""
        files = find_files(folder, self.report)
        for file in files:
            if file.kind not in SINGLE_FILES:
                self._register_file(file)
            elif (folder.id, file.kind) in self.singles:
                message = f"this pack has two {file.kind} files"
                self.report.error("duplicate-id", Span(file.name), message, "Keep only one.")
            else:
                self.singles[folder.id, file.kind] = fields = self._read(file)
                if file.kind != "pack":
                    self._register_named(file, fields)
        if (folder.id, "pack") not in self.singles:
            self.report.error(
                "missing-pack",
                Span(f"{folder.name}/pack.yaml"),
                "this pack has no pack.yaml",
                f"Create it:\ntitle: {label_of(folder.id)}\nversion: 0.1.0\n"
                "authors: [Your name]\nlicense: CC-BY-4.0",
            )
        self.registry.vocabularies[folder.id] = packs.vocabulary_in(self._single(folder.id, "pack"))
        return list(self._required(folder.id))

    def _single(self, pack: str, kind: str) -> Fields:
        return self.singles.get((pack, kind), Fields(None))

    def _read(self, file: ContentFile) -> Fields:
        root = read_file(file.path, file.name, self.report)
        if isinstance(root, Mapping) and root.keys:
            self.library.sources[file.name] = next(iter(root.keys.values())).source
        if root and file.kind not in FORMS:  # those wait until their game is known
            validate(root, schema_for(file.kind), self.report)
        if root and file.name in self.library.sources and self.folders[file.pack].own:
            self.library.silences.extend(
                silences_in(root, self.library.sources[file.name], self.report)
            )
        return Fields(root)

    def _required(self, pack: str) -> Iterator[str]:
        for name in self._single(pack, "pack").scalars("requires"):
            if name.text in self.folders:
                yield name.text
                continue
            hint = suggestion(name.text, [each for each in self.folders if each != pack])
            self.report.error(
                "unknown-id", name.span, f"there is no pack called `{name.text}`", hint
            )
            self.registry.doubtful |= {name.text}

    def _register_requirements(self, pack: str, direct: dict[str, list[str]]) -> None:
        reach = [pack]
        for each in reach:
            reach += [other for other in dict.fromkeys(direct[each]) if other not in reach]
        self.registry.requires[pack] = tuple(reach[1:])
        manifest = self._single(pack, "pack")
        listed = manifest.get("requires")
        unsure = len(manifest.nodes("requires")) > len(direct[pack]) or not is_whole(listed)
        if unsure or not manifest.keys or ("requires" in manifest and not listed):
            self.registry.unsure_of_requirements.add(pack)

    def _register_file(self, file: ContentFile) -> None:
        self.files[file.path] = file
        fields = self._read(file)
        listing = Listing(
            file.id, file.kind, fields.text("title", label_of(file.stem)), Span(file.name)
        )
        self.registry.add(listing)
        self.found.append(_Found(listing, fields))

    def _register_named(self, file: ContentFile, fields: Fields) -> None:
        groups = [fields.get(key) for key in fields.keys]
        if (
            not fields.keys
            or not all(groups)
            or any(isinstance(node, Mapping) and node.incomplete for node in (fields.node, *groups))
        ):
            self.registry.doubtful.add(file.pack)
        for _, key, kind, shorthand in (each for each in _NAMED if each[0] == file.kind):
            for name, entry in fields.entries(key, shorthand):
                takes = 1 if kind == "chart" else len(entry.texts("takes"))
                title = entry.text("name", label_of(name.text))
                listing = Listing(
                    f"{file.pack}/{name.text}", kind, title, name.span, takes, input_words(entry)
                )
                if kind in ("condition", "track", "chart", "formula"):
                    self.registry.add_rule(listing)
                if kind not in ("track", "chart", "formula"):
                    self.registry.add(listing)
                self.found.append(_Found(listing, entry))

    def _add_default_aids(self) -> None:
        for pack, game in self.library.games.items():
            for aid in (
                ()
                if "aids" in self._single(pack, "game")
                else aids.default_aids(self.library, game)
            ):
                if aid.id not in self.registry.items:
                    self.library.items[aid.id], self.library.ids[aid.id] = aid, aid.id

    def _linker(self, pack: str) -> Linker:
        return Linker(pack, self.registry, self.report)

    def _lower_pack(self, pack: str) -> None:
        linker = self._linker(pack)
        self.library.packs[pack] = packs.lower_pack(
            self.folders[pack], self._single(pack, "pack"), linker
        )
        if (game := self._single(pack, "game")).node:
            self.library.games[pack] = games.lower_game(game, linker)
            for kind in FORMS:
                if (
                    is_whole(game.get(kind))
                    and not game.node.broken
                    and (kind not in game or game.get(kind))
                ):
                    self.schemas[pack, kind] = form_schema(kind, game.within(kind), linker)
            known = {
                kind: self.schemas[pack, kind] for kind in FORMS if (pack, kind) in self.schemas
            }
            for kind in known:
                self.library.forms[pack, kind] = lower_form(kind, game.within(kind), known, linker)

    def _lower(self, listing: Listing, fields: Fields) -> None:
        linker = self._linker(pack_of(listing.id))
        item: Item | None = None
        match listing.kind:
            case "track":
                self.library.tracks[listing.id] = games.lower_track(listing, fields, linker)
            case "chart":
                self.library.charts[listing.id] = games.lower_chart(listing, fields, linker)
            case "formula":
                self.library.formulas[listing.id] = games.lower_formula(listing, fields, linker)
            case "condition" | "term":
                item = packs.lower_term(listing, fields, linker)
                if listing.kind == "condition":
                    self.library.tracks[listing.id] = packs.condition_track(listing)
            case "guide":
                item = games.lower_guide(listing, fields, linker)
            case "aid":
                item = aids.lower_aid(listing, fields, linker)
            case "packet" if fields.keys:
                item = aids.lower_packet(listing, fields, linker)
            case "roll":
                item = lower_roll(listing, fields, linker)
            case "playstyle":
                item = lower_playstyle(listing, fields, linker, self.library.games[linker.pack])
            case "scenario" | "horror" if fields.node:
                game = self._game_of(fields, linker.pack)
                schema = self.schemas.get((game, listing.kind)) or gameless_schema(listing.kind)
                validate(fields.node, schema, self.report)
                fields = Fields(fields.node)
                if (game, listing.kind) in self.schemas:
                    item = lower_scenario(listing, game, fields, schema, linker)
            case _ if fields.keys:
                item = lower_table(listing, fields, linker, self.library)
        if item and self.registry.items.get(listing.id) is listing:
            self.library.items[listing.id] = item

    def _game_of(self, fields: Fields, pack: str) -> str:
        name = fields.scalar("game")
        if name is None or not name.text:
            return ""
        with self.report.catching(name.span):
            self.registry.check_required(pack, name.text, name.span)
            if (name.text, "game") not in self.singles and name.text not in self.registry.doubtful:
                known = [each.id for each in self.folders.values() if each.is_game]
                message = f"there is no game called `{name.text}`"
                raise Refusal("unknown-id", message, suggestion(name.text, known))
        return name.text
