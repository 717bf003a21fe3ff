"""Reads the packs that are wanted, and registers every id in them. Nothing is lowered yet."""

from collections.abc import Collection, Iterator
from dataclasses import replace
from pathlib import Path

from dreadpress.diagnostics import Report, Span
from dreadpress.diagnostics.phrases import suggestion
from dreadpress.immutable import immutable
from dreadpress.labels import labels_for
from dreadpress.loading.discover.reading import Reading, read_files
from dreadpress.loading.discover.registry import Listing, Registry
from dreadpress.loading.discover.workspace import SINGLE_FILES, ContentFile, find_files, find_packs
from dreadpress.loading.lower import vocabulary
from dreadpress.loading.lower.labels import own_labels
from dreadpress.loading.lower.rolls import dice_inputs, input_words
from dreadpress.loading.validate.fields import Fields
from dreadpress.model.items import label_of
from dreadpress.source.tree import Mapping, Scalar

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


@immutable(eq=False)
class Found:
    """Something with an id: an entry of a game or a glossary, or else a whole file."""

    listing: Listing
    aliases: list[Scalar]
    written: Fields | Reading


class Roster:
    """The workspace's packs, or `only` those named, with all that they require.

    A bundled pack that is `adopted` counts as the workspace's own.
    """

    def __init__(
        self,
        workspace: Path | None,
        report: Report,
        only: Collection[str] = (),
        adopted: Collection[str] = (),
        workers: int = 1,
    ) -> None:
        folders = find_packs(workspace, report)
        folders |= {pack: replace(folders[pack], own=True) for pack in adopted if pack in folders}
        self.workspace, self.report, self.folders = workspace, report, folders
        self.registry = Registry(
            report,
            {pack: each.path for pack, each in folders.items()},
            vocabularies={"": vocabulary.shared_vocabulary()},
        )
        # Each pack.yaml, game.yaml and glossary.yaml, by its pack and its kind.
        self.singles: dict[tuple[str, str], tuple[Reading, Fields]] = {}
        self.found: list[Found] = []
        self.packs = [pack for pack in only if pack in folders] or [
            each.id for each in folders.values() if each.own
        ]
        self._read(workers)

    def single(self, pack: str, kind: str) -> Fields:
        return self.singles[pack, kind][1] if (pack, kind) in self.singles else Fields(None)

    def _read(self, workers: int) -> None:
        direct: dict[str, list[str]] = {}
        files: list[ContentFile] = []
        for pack in self.packs:  # grows as requirements come to light
            files += self._open_pack(pack)
            direct[pack] = list(self._required(pack))
            self.packs += [each for each in dict.fromkeys(direct[pack]) if each not in self.packs]
        for reading in read_files(files, self.report, workers):
            self._register(reading)
        for pack in self.packs:
            self._register_requirements(pack, direct)
        self._register_words()
        for each in self.found:
            if self.registry.items.get(each.listing.id) is each.listing:
                self.registry.add_aliases(each.listing.id, each.aliases)

    def _open_pack(self, pack: str) -> list[ContentFile]:
        """Read its pack.yaml, and give its other files."""
        folder, files, kinds = self.folders[pack], [], set()
        for file in find_files(folder, self.report):
            if file.kind in SINGLE_FILES and file.kind in kinds:
                message = f"this pack has two {file.kind} files"
                self.report.error("duplicate-id", Span(file.name), message, "Keep only one.")
            elif file.kind == "pack":
                [reading] = read_files([file], self.report)
                self.singles[pack, "pack"] = reading, reading.fields()
            else:
                files.append(file)
            kinds.add(file.kind)
        if "pack" not in kinds:
            self.report.error(
                "missing-pack",
                Span(f"{folder.name}/pack.yaml"),
                "this pack has no pack.yaml",
                f"Create it:\ntitle: {label_of(pack)}\nversion: 0.1.0\n"
                "authors: [Your name]\nlicense: CC-BY-4.0",
            )
        return files

    def _required(self, pack: str) -> Iterator[str]:
        for name in self.single(pack, "pack").scalars("requires"):
            if name.text in self.folders:
                yield name.text
                continue
            hint = suggestion(name.text, [each for each in self.folders if each != pack])
            message = f"there is no pack called `{name.text}`"
            self.report.error("unknown-id", name.span, message, hint)
            self.registry.doubtful |= {name.text}

    def _register_requirements(self, pack: str, direct: dict[str, list[str]]) -> None:
        reach = [pack]
        for each in reach:
            reach += [other for other in dict.fromkeys(direct[each]) if other not in reach]
        self.registry.requires[pack] = tuple(reach[1:])
        manifest = self.single(pack, "pack")
        some_unknown = len(manifest.nodes("requires")) > len(direct[pack])
        if some_unknown or not manifest.keys or not manifest.is_sound("requires"):
            self.registry.unsure_of_requirements.add(pack)

    def _register_words(self) -> None:
        """A pack takes the labels that it leaves out from the required packs in its language."""
        manifests = {pack: self.single(pack, "pack") for pack in self.packs}
        tags = {pack: each.text("language", "en") for pack, each in manifests.items()}
        bases = {pack: labels_for(tag).base_language for pack, tag in tags.items()}
        own = {pack: own_labels(each, self.report) for pack, each in manifests.items()}
        for pack, manifest in manifests.items():
            kin = [each for each in self.registry.reach(pack) if bases[each] == bases[pack]]
            words = {key: entry for each in reversed(kin) for key, entry in own[each].items()}
            self.registry.labels[pack] = say = labels_for(tags[pack], tuple(words.items()))
            translated = vocabulary.translated_vocabulary(say)
            added = vocabulary.added_vocabulary(manifest, translated)
            self.registry.vocabularies[pack] = translated | added

    def _register(self, reading: Reading) -> None:
        if reading.file.kind in SINGLE_FILES:
            fields = reading.fields()
            self.singles[reading.file.pack, reading.file.kind] = reading, fields
            self._register_named(reading.file, fields)
        else:
            self.found.append(found := found_in(reading))
            self.registry.add(found.listing)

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
                    f"{file.pack}/{name.text}",
                    kind,
                    title,
                    name.span,
                    takes,
                    input_words(entry),
                    dice_inputs(entry),
                )
                if kind in ("condition", "track", "chart", "formula"):
                    self.registry.add_rule(listing)
                if kind not in ("track", "chart", "formula"):
                    self.registry.add(listing)
                self.found.append(Found(listing, entry.scalars("aliases"), entry))


def found_in(reading: Reading) -> Found:
    file, naming = reading.file, reading.naming()
    title = naming.text("title", label_of(file.stem))
    return Found(
        Listing(file.id, file.kind, title, Span(file.name)), naming.scalars("aliases"), reading
    )
