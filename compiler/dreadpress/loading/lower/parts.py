"""Finds a scenario's entries and sections by id, name or key, before they are lowered."""

from collections.abc import Collection, Iterator

from dreadpress.diagnostics import AlreadyReported, Refusal, Span
from dreadpress.diagnostics.phrases import listing, suggestion, ticked
from dreadpress.immutable import immutable
from dreadpress.loading.discover.registry import Listing
from dreadpress.loading.lower.linker import Linker
from dreadpress.loading.validate.fields import Fields
from dreadpress.loading.validate.schemas import Schema
from dreadpress.model.items import slug

# The key of the writer's own sections.
OWN = "sections"


@immutable
class Part:
    """An entry, or one of the writer's sections. Its listing's kind is its section's key."""

    listing: Listing
    fields: Fields


def heading_of(schema: Schema, linker: Linker) -> str:
    return linker.say(schema["x-label"]) if "x-label" in schema else str(schema["title"])


def table_name(table: Fields) -> str:
    """What a whole table is drawn by. One that lacks its `id` is not also unknown to each draw."""
    return table.text("id") or slug(table.text("title"))


class Parts:
    def __init__(
        self, scenario: str, fields: Fields, declared: dict[str, Schema], linker: Linker
    ) -> None:
        self.fields = fields
        self.entries: dict[str, list[Part]] = {key: [] for key in declared}
        self.sections: dict[str, Listing] = {}
        # The writer's own, by their nodes.
        self.own: dict[object, Listing] = {}
        self._report = linker.report
        self._first: dict[str, Listing] = {}
        self._called: dict[tuple[str, str], list[Part]] = {}
        for key, schema in declared.items():
            about = Listing(f"{scenario}#{key}", key, heading_of(schema, linker), fields.where(key))
            self.sections[key] = about
            fields_known = schema.get("items", {}).get("properties", {})
            is_keyed = fields_known.get("key", {}).get("x-holds") == "key"
            is_mapping = schema.get("x-reads") == "stats"
            for number, node in enumerate(fields.nodes(key), start=1):
                entry = Fields(node)
                is_named = not (is_mapping or "x-kinds" in schema.get("items", ()))
                name = (entry.text("name") or entry.text("title")) if is_named else ""
                own_id = (entry.text("id") or slug(name)) if is_named else ""
                part = self._add(about, entry, name, own_id or f"({number})", is_keyed)
                self.entries[key].append(part)
        own = Listing(f"{scenario}#{OWN}", OWN, "", fields.span)
        for number, entry in enumerate(() if OWN in declared else _outlined(fields), start=1):
            if "show" not in entry:
                name, own_id = entry.text("heading"), entry.text("id") or f"({number})"
                self.own[entry.node] = self._add(own, entry, name, own_id).listing

    def _add(
        self, section: Listing, entry: Fields, name: str, own_id: str, is_keyed: bool = False
    ) -> Part:
        span = entry.where("name" if "name" in entry else next(iter(entry.keys), ""))
        part = Part(
            Listing(f"{section.id}.{own_id}", section.kind, name or section.title, span), entry
        )
        if (twin := self._first.setdefault(part.listing.id, part.listing)) is not part.listing:
            message = f"this and the entry on line {twin.span.line} both have the id `{own_id}`"
            hint = f"An id is made from the name. Give this one its own:\nid: {own_id}-2"
            self._report.error("duplicate-id", span, message, hint)
        key = entry.text("key") if is_keyed else ""
        for called in {"" if own_id[0] == "(" else slug(own_id), slug(name), slug(key)} - {""}:
            self._called.setdefault((section.kind, called), []).append(part)
        return part

    def find(self, written: str, span: Span, within: Collection[str] = ()) -> Listing | None:
        """With nothing to look `within`, any entry will do, or else a section, or else None."""
        # Of the sections that it may be in, the first that has it is meant.
        in_each = (self._named(written, [key]) for key in within)
        found = next(filter(None, in_each), []) if within else self._named(written, self.entries)
        if not (found or within or written in self.sections):
            found = self._named(written, [OWN])
        if len({part.listing.id for part in found}) > 1:
            lines = listing(part.listing.span.line for part in found)
            message = f"`{written}` could mean any of the entries on lines {lines}"
            raise Refusal("ambiguous-id", message, "Give the one that you mean an `id`.", span)
        if found or not within:
            return found[0].listing if found else self.sections.get(written)
        if not all(map(self.fields.is_sound, within)):
            raise AlreadyReported
        parts = [part for key in within for part in self.entries.get(key, [])]
        known = [name for p in parts for name in (p.listing.title, p.fields.text("id")) if name]
        hint = suggestion(written, known, "" if known else "Add it there first.")
        names = [each.strip() for each in written.split(",")]
        if names[1:] and all(self._named(each, within) for each in names):
            hint = f"To name more than one, put them in square brackets: `[{written}]`."
        raise Refusal(
            "unknown-id", f"there is no `{written}` under {ticked(within, 'or')}", hint, span
        )

    def _named(self, written: str, within: Collection[str]) -> list[Part]:
        found = [part for key in within for part in self._called.get((key, slug(written)), [])]
        return [part for part in found if part.fields.text("id") == written] or found


def _outlined(fields: Fields) -> Iterator[Fields]:
    for entry in map(Fields, fields.nodes(OWN)):
        yield entry
        yield from _outlined(entry)
