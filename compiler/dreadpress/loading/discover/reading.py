"""Reads files and holds them to their schemas. One with no mistakes need never be parsed again."""

import json
from collections.abc import Sequence
from functools import cached_property

from dreadpress import cache
from dreadpress.diagnostics import Report, Span
from dreadpress.immutable import immutable
from dreadpress.loading.discover.workspace import ContentFile
from dreadpress.loading.validate.fields import Fields
from dreadpress.loading.validate.schemas import FORMS, schema_for
from dreadpress.source.packing import packed, unpacked
from dreadpress.source.text import text_of
from dreadpress.source.tree import Mapping, Node, SourceFile
from dreadpress.workers import spread

# The keys that say what a file is called, which must be known whether or not it is wanted.
_NAMING = ("title", "aliases")
# Less text than this is parsed sooner than other processes can start.
_WORTH_SHARING = 100_000


@immutable
class Reading:
    """`stored` has two lines, each a packed tree: the naming keys alone, and then all."""

    file: ContentFile
    key: str = ""
    text: str = ""
    stored: bytes = b""
    # The tree as it was mended, if the file has mistakes.
    mended: Node | None = None

    @cached_property
    def source(self) -> SourceFile:
        return SourceFile(self.file.name, tuple(self.text.split("\n")))

    def naming(self) -> Fields:
        return self._fields(0)

    def fields(self) -> Fields:
        return self._fields(1)

    def _fields(self, line: int) -> Fields:
        if not self.stored:
            return Fields(self.mended)
        return Fields(unpacked(json.loads(self.stored.split(b"\n")[line]), self.source))


def read_files(files: Sequence[ContentFile], report: Report, workers: int = 1) -> list[Reading]:
    texts: dict[ContentFile, tuple[str, str]] = {}
    for file in files:
        with report.catching(Span(file.name)):
            text = text_of(file.path, file.name)
            texts[file] = cache.key_for("tree", file.kind, text), text
    stored = {key: cache.recall(key) for key, _ in texts.values()}
    unknown = {key: (file.kind, text) for file, (key, text) in texts.items() if not stored[key]}
    keys, jobs = list(unknown), list(unknown.values())
    is_much = sum(len(text) for _, text in jobs) > _WORTH_SHARING
    for place, data in spread(_stored, jobs, workers if is_much else 1):
        if data:
            cache.keep(keys[place], data)
            stored[keys[place]] = data

    def reading(file: ContentFile) -> Reading:
        if file not in texts:
            return Reading(file)
        key, text = texts[file]
        if data := stored[key]:
            return Reading(file, key, text, data)
        return Reading(file, key, text, mended=parsed(file.kind, text, file.name, report))

    return [reading(file) for file in files]


def parsed(kind: str, text: str, name: str, report: Report) -> Node | None:
    # These are slow to import, and a run that has every file in the cache needs neither.
    from dreadpress.loading.validate.validation import validate
    from dreadpress.source.reader import read_text

    with report.catching(Span(name)):
        root = read_text(text, name, report)
        if root and kind not in FORMS:  # those wait until their game is known
            validate(root, schema_for(kind), report)
        return root
    return None


def _stored(job: tuple[str, str]) -> bytes:
    """Nothing, if there is anything to report."""
    root = parsed(*job, "", report := Report())
    if report.diagnostics or not isinstance(root, Mapping):
        return b""
    naming = Mapping(root.span, root.inline)
    for key in (key for key in _NAMING if key in root.keys):
        naming.put(root.keys[key], root.values[key])
    trees = (json.dumps(packed(each), separators=(",", ":")) for each in (naming, root))
    return "\n".join(trees).encode()
