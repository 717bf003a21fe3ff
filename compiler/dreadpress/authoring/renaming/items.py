"""Gives an item another id: moves it, rewrites what refers to it, and leaves an alias."""

import re
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from dreadpress.authoring.renaming.journal import Journal, close_journal, recover, write_rename
from dreadpress.authoring.renaming.parts import RenamedPart, rename_part
from dreadpress.authoring.saving import rehearse_rename
from dreadpress.compilation.compile import Compilation, compile_workspace
from dreadpress.diagnostics import ContentError, Edit, Refusal, Report
from dreadpress.language.ids import pack_of, stem_of
from dreadpress.language.table_tags import COUNT
from dreadpress.loading.discover.names import check_new_id, path_of
from dreadpress.loading.discover.workspace import FOLDERS
from dreadpress.model.items import Item
from dreadpress.model.library import Library
from dreadpress.model.writing import Mention
from dreadpress.source import edits
from dreadpress.source.reader import read_text
from dreadpress.source.text import text_of
from dreadpress.source.tree import Mapping, Scalar, Sequence


@dataclass(frozen=True)
class Renamed:
    old: str
    # As it is now.
    item: Item
    # A title that is made from the id changes with it.
    retitled: bool
    references: int
    files: tuple[str, ...]


def rename(root: Path, written: str, wanted: str, alias: bool = True) -> Renamed | RenamedPart:
    """Nothing is written unless the workspace is free of errors, before and after.

    One that was cut short has left references to an id that is not there yet. So when it is run
    again, only the errors after it count.
    """
    command = f"dreadpress rename {written} {wanted}" + ("" if alias else " --no-alias")
    begun = recover(root)
    compilation = compile_workspace(root, rules=True)
    library = compilation.library
    resumed = begun if begun and begun.command == command else None
    if resumed and resumed.old not in library.items and resumed.new in library.items:
        close_journal(root)  # which was all that it had left to do
        references = _references(library, resumed.new)
        return Renamed(resumed.old, library.items[resumed.new], False, references, ())
    if resumed and resumed.old in library.items:
        item = library.items[resumed.old]
    else:
        whole, is_part, part = written.partition("#")
        item = _sound_item(compilation, whole, begun)
        if is_part or item.home:
            home = library.items[item.home] if item.home and not is_part else item
            return rename_part(root, library, home, part if is_part else item.id, wanted)
    new = _new_id(library, item, wanted)
    files, source, target = _plan(root, library, item, new, alias)
    after = rehearse_rename(root, files, [] if source == target else [source])
    before, references = _references(library, item.id), _references(after, new)
    # Those that were rewritten before it was cut short are counted only after.
    if references < before or (references > before and not resumed):
        message = f"a scenario that links to this has a part of its own called `{stem_of(new)}`"
        raise Refusal("duplicate-id", message, "Choose another name.")
    write_rename(root, Journal(command, item.id, new, source, target), files)
    renamed = after.items[new]
    return Renamed(item.id, renamed, renamed.title != item.title, references, tuple(files))


def _sound_item(compilation: Compilation, written: str, begun: Journal | None) -> Item:
    if compilation.errors and begun:
        raise ContentError(compilation.errors, f"`{begun.command}` was cut short. Run it again")
    if compilation.errors:  # a file that cannot be read may hold references
        raise ContentError(compilation.errors)
    return compilation.library.items[compilation.resolve(written)]


def _plan(
    root: Path, library: Library, item: Item, new: str, alias: bool
) -> tuple[dict[str, bytes], str, str]:
    """What each file will say, and the name of the item's own file, before and after."""
    changes: dict[str, list[Edit]] = defaultdict(list)
    for mention in library.mentions:
        if library.packs[mention.pack].own:
            changes[mention.span.file] += _rewritten(library, mention, item, new)
    home = library.files[item.id]
    changes[home] += _own_edits(path_of(root, home), home, item, new, alias)
    paths = {name: path_of(root, name).relative_to(root).as_posix() for name in changes}
    files = {
        paths[name]: edits.edited((root / paths[name]).read_bytes(), each)
        for name, each in changes.items()
        if each or name == home
    }
    source = target = paths[home]
    if item.kind in FOLDERS.values():
        pack = path_of(root, f"content/{pack_of(new)}").relative_to(root)
        target = pack.joinpath(*Path(source).parts[2:]).with_stem(stem_of(new)).as_posix()
        files = {target: files.pop(source), **files}
    return files, source, target


def _new_id(library: Library, item: Item, wanted: str) -> str:
    new = check_new_id(wanted if "/" in wanted else f"{item.pack}/{wanted}")
    if not library.is_own(item.id) or item.id not in library.files:
        message = f"`{item.id}` is not written in this workspace, so it cannot be renamed here"
        raise Refusal("wrong-kind", message, "`dreadpress list` shows which packs are yours.")
    if pack_of(new) not in library.packs or not library.is_own(new):
        message = f"this workspace has no pack called `{pack_of(new)}`"
        raise Refusal("unknown-id", message, "`dreadpress list` shows its packs.")
    if pack_of(new) != item.pack and item.kind not in FOLDERS.values():
        message = f"a {item.kind} is part of {library.files[item.id]}, and stays in its pack"
        raise Refusal("wrong-kind", message, f"Give it a new name within `{item.pack}`.")
    for taken in library.ids_like(new):
        if taken not in item.aliases or taken != new:
            message = f"`{taken}` is taken, and ids must differ by more than their capitals"
            raise Refusal("duplicate-id", message, "Choose another name.")
    return new


def _rewritten(library: Library, mention: Mention, item: Item, new: str) -> Iterator[Edit]:
    moves = mention.span.file == library.files[item.id]
    pack = pack_of(new) if moves else mention.pack
    target = new if mention.target == item.id else mention.target
    if mention.in_sum and (target == mention.target or item.kind != "condition"):
        return
    if mention.in_sum:  # where a condition has no pack, and no hyphens
        words = stem_of(target).replace("-", "_")
    else:
        bare = pack_of(target) == pack and ("/" not in mention.written or pack != mention.pack)
        words = stem_of(target) if bare else target
    if words == mention.written or (target == mention.target and pack == mention.pack):
        return
    span, lines = mention.span, library.sources[mention.span.file].lines
    text = "\n".join(lines[span.line - 1 : span.end_line])
    name = re.escape(mention.written).replace("_", "[-_]" if mention.in_sum else "_")
    # In a tag the id comes after the verb, which may be the very same word.
    ends = r"\b" if mention.in_sum else r"(?![\w/-])"
    count = rf"(?:(?:{COUNT})[\s>]+(?:different[\s>]+)?)?"
    pattern = re.compile(rf"(?:<(?:draw|see|same)[\s>]+{count})?\b({name}){ends}")
    if found := pattern.search(text, span.column - 1):
        line_start = text.rfind("\n", 0, found.start(1)) + 1
        line = span.line + text.count("\n", 0, line_start)
        yield Edit(line, found.start(1) - line_start + 1, found.end(1) - line_start + 1, words)


def _own_edits(path: Path, name: str, item: Item, new: str, alias: bool) -> Iterator[Edit]:
    """Its key, if it is one entry of a file, and its aliases."""
    node, moves = read_text(text_of(path, name), name, Report()), pack_of(new) != item.pack
    old = item.id if moves else stem_of(item.id)
    if item.kind not in FOLDERS.values():
        parent = edits.mapping_with_key_at(node, item.span)
        assert parent
        yield Edit.at(item.span, stem_of(new))
        node = parent.values[stem_of(item.id)]
        if isinstance(node, Scalar):
            if alias:
                yield from edits.spelt_out(parent, stem_of(item.id), f"aliases: [{old}]")
            return
    assert isinstance(node, Mapping)
    listed = node.values.get("aliases")
    entries = listed.items if isinstance(listed, Sequence) else []
    for entry, full in zip(entries, item.aliases, strict=True):
        if full == new or moves:
            yield Edit.at(entry.span, old if full == new else full)
    if alias and new not in item.aliases:
        yield edits.add_to_list(node, "aliases", old)


def _references(library: Library, target: str) -> int:
    # A track may have the same id as an item, and is not renamed with it.
    in_sums = library.items[target].kind == "condition"
    mentions = (each for each in library.mentions if in_sums or not each.in_sum)
    return len({each.span for each in mentions if each.target == target})
