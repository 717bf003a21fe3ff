"""Renames what is known only inside one scenario: an entry, a section, or a table written in it."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace
from pathlib import Path

from dreadpress.authoring.saving import rehearse_rename, save
from dreadpress.diagnostics import Edit, Refusal, Report, Span
from dreadpress.diagnostics.phrases import listing, suggestion
from dreadpress.language.ids import entry_of, inner_id, stem_of
from dreadpress.loading.discover.names import check_new_id, path_of
from dreadpress.model.items import Item, slug
from dreadpress.model.library import Library
from dreadpress.model.links import links_of
from dreadpress.model.scenarios import Scenario
from dreadpress.source import edits
from dreadpress.source.quoting import typed
from dreadpress.source.reader import read_text
from dreadpress.source.text import text_of
from dreadpress.source.tree import Scalar, SourceFile, scalars_in


@dataclass(frozen=True)
class RenamedPart:
    old: str
    new: str
    references: int
    file: str


@dataclass(frozen=True)
class _Part:
    # What links to it hold.
    id: str
    name: str
    # One of its keys, by which it is found in the file.
    span: Span
    is_table: bool = False


def rename_part(root: Path, library: Library, home: Item, written: str, wanted: str) -> RenamedPart:
    """A table gets a new `id`, and anything else a new name. The library must have no errors."""
    if not (isinstance(home, Scenario) and library.is_own(home.id)):
        message = f"`{home.id}` is not a scenario or a horror of this workspace"
        raise Refusal("wrong-kind", message, "`dreadpress list` shows what is yours.")
    parts = list(_parts(library, home))
    part, new = _named(parts, written, home), " ".join(wanted.split())
    if part.is_table and new != stem_of(check_new_id(f"{home.pack}/{new}")):
        raise Refusal("wrong-kind", "this table stays in its scenario", "Give only its new name.")
    if not slug(new):
        raise Refusal("wrong-value", f"`{wanted}` cannot be a name", "Use letters or digits.")
    path = path_of(root, name := library.files[home.id])
    file = path.relative_to(root).as_posix()
    own, references = _edits(path, name, part, _links_to(library, home, part.id), new)
    files = {file: edits.edited(path.read_bytes(), [own, *references])}
    after = rehearse_rename(root, files)
    if _targets(after, after.items[home.id]) != _targets(library, home):
        message = f"`{new}` is a name that this scenario uses for something else"
        raise Refusal("duplicate-id", message, "Choose another name.")
    save(root, files)
    return RenamedPart(part.name, new, len(references), file)


def _parts(library: Library, home: Item) -> Iterator[_Part]:
    assert isinstance(home, Scenario)
    for section in home.sections.values():
        if section.source == "writer":
            yield _Part(section.id, section.heading, section.span)
        yield from (_Part(each.id, each.name, each.span) for each in section.entries if each.name)
    for table in (each for each in library.items.values() if each.home == home.id):
        yield _Part(table.id, table.id.removeprefix(inner_id(home.id, "")), table.span, True)


def _named(parts: list[_Part], written: str, home: Item) -> _Part:
    """By its whole id, such as `locations.cellar`, or else by its name or its own id."""
    found = [each for each in parts if each.id in (written, f"{home.id}#{written}")] or [
        each for each in parts if slug(written) in (slug(each.name), entry_of(each.id))
    ]
    if not found:
        hint = suggestion(written, (each.name for each in parts)) if parts else "It has no parts."
        raise Refusal("unknown-id", f"`{home.id}` has no part called `{written}`", hint)
    if found[1:]:
        message = f"`{written}` could be {listing((each.id for each in found), 'or')}"
        raise Refusal("ambiguous-id", message, "Write the whole id of the one that you mean.")
    return found[0]


def _links(library: Library, home: Item) -> Iterator[tuple[str, Span]]:
    """Each reference in the scenario's file, with what it leads to."""
    assert isinstance(home, Scenario)
    for item in (home, *(each for each in library.items.values() if each.home == home.id)):
        yield from ((link.target, link.span) for link in links_of(item))
    for sheet in home.private_sheets:
        yield from ((tag.target, tag.span) for tag in (*sheet.shown, *sheet.with_secrets))
    for entry in home.entries():
        tags = [tag for way in entry.exits for tag in (way.to, *way.needs)]
        yield from ((tag.target, tag.span) for tag in (*tags, *(pin.place for pin in entry.pins)))


def _links_to(library: Library, home: Item, target: str) -> set[Span]:
    return {span for each, span in _links(library, home) if each == target}


def _targets(library: Library, home: Item) -> list[int | str]:
    """What each reference leads to, in terms that a rename leaves alone."""
    places = {each.id: place for place, each in enumerate(_parts(library, home))}
    return [places.get(target, target) for target, _ in _links(library, home)]


def _edits(
    path: Path, file: str, part: _Part, links: set[Span], new: str
) -> tuple[Edit, list[Edit]]:
    """That of its own name, and those of the references that use it, and not an `id` or a key."""
    root = read_text(text_of(path, file), file, Report())
    mapping = edits.mapping_with_key_at(root, part.span)
    assert root and mapping
    keys = ["id"] if part.is_table else ["name", "title", "heading"]
    own = next(mapping.values[key] for key in keys if key in mapping.values)
    assert isinstance(own, Scalar)
    own_id = mapping.values.get("id")
    lasting = own_id.text if isinstance(own_id, Scalar) and not part.is_table else None
    whole = {
        each.span: each for key, each in scalars_in(root) if key is not each or not part.is_table
    }
    found = []
    for span in links:
        if (name := whole.get(span)) and slug(name.text) == slug(part.name):
            found += [_retyped(name, new)] if name.text != lasting else []
        elif (tag := _id_in_tag(own.source, span)) and slug(tag.text) == slug(part.name):
            words = new if part.is_table else slug(new)
            found += [replace(tag, text=words)] if tag.text != lasting else []
    return _retyped(own, new), found


def _retyped(scalar: Scalar, new: str) -> Edit:
    if scalar.span.line != scalar.span.end_line:
        message = "this name runs over more than one line"
        raise Refusal("wrong-value", message, "Put it on one line first.", scalar.span)
    return Edit.at(scalar.span, typed(new))


def _id_in_tag(source: SourceFile, span: Span) -> Edit | None:
    """An edit that changes nothing, of the id in a tag or an effect. It may be on a later line."""
    text = "\n".join(source.lines[span.line - 1 : span.end_line])
    found = re.compile(r"[\"']?<?(?:draw|see)[\s>]+([\w-]+)").match(text, span.column - 1)
    if not found:
        return None
    line_start = text.rfind("\n", 0, found.start(1)) + 1
    line = span.line + text.count("\n", 0, line_start)
    return Edit(line, found.start(1) - line_start + 1, found.end(1) - line_start + 1, found[1])
