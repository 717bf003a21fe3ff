"""Lowers a scenario or a horror: its game's sections, the writer's own, and the tables in it."""

from collections.abc import Iterator
from dataclasses import replace

from dreadpress.diagnostics.phrases import suggestion
from dreadpress.language.ids import inner_id
from dreadpress.loading.discover.registry import Listing
from dreadpress.loading.lower.entries import EntryLowering
from dreadpress.loading.lower.forms import is_section
from dreadpress.loading.lower.linker import Linker
from dreadpress.loading.lower.parts import OWN, Part, Parts, table_name
from dreadpress.loading.lower.private_sheets import lower_private_sheets
from dreadpress.loading.lower.tables import lower_table
from dreadpress.loading.lower.themes import lower_theme
from dreadpress.loading.validate.fields import Fields, is_whole
from dreadpress.loading.validate.schemas import Schema, shared_definition
from dreadpress.loading.validate.strays import names_in
from dreadpress.model.items import Audience, Item, slug
from dreadpress.model.library import Library
from dreadpress.model.scenarios import Scenario, Section
from dreadpress.model.tables import Table


def lower_scenario(
    item: Listing, game: str, fields: Fields, schema: Schema, linker: Linker, library: Library
) -> list[Item]:
    """The scenario, and then the tables that are written in it."""
    known = {key: each for key, each in schema["properties"].items() if is_section(each)}
    declared = {key: each for key, each in known.items() if fields.nodes(key)}
    parts = Parts(item.id, fields, declared, linker)
    is_ours = "x-kinds" in declared.get("tables", {}).get("items", ())
    inner = list(_inner_tables(item, parts.entries["tables"] if is_ours else [], linker))
    listings = {table_name(each): listing for listing, each in inner}
    linker = replace(linker, part=parts.find, tables=listings, game=game)
    at_most = fields.audience("players")
    private = Fields(None) if "private_sheets" in known else fields
    sheets = lower_private_sheets(private, replace(linker, readers=at_most))
    lowering = EntryLowering(replace(linker, may_redact=True), parts, at_most, sheets)
    common = {key: _section(key, each, lowering) for key, each in declared.items()}
    outline = () if OWN in known else _outline(fields, "gm", "", common, known, lowering)
    sections = {each.id.partition("#")[2]: each for each in outline}
    sections |= {key: each for key, each in common.items() if key not in sections}
    is_scenario = item.kind == "scenario"
    # With no game to say what players see, they have at least the pitch.
    shown = (
        fields.audience("players" if is_scenario and (sheets or not game) else "gm") == "players"
    )
    shown = shown or any(each.audience == "players" for each in sections.values())
    front = replace(lowering.linker, readers="players" if shown else "gm")
    # Each of these may be a section of the game's own.
    keys = "cover", "system", "artists", "theme"
    own = {key: Fields(None) if key in known else fields for key in keys}
    cover = own["cover"].within("cover")
    front.note_names([fields.scalar("title"), cover.scalar("alt"), own["system"].scalar("system")])
    pitch = front if is_scenario else replace(front, readers="gm")
    scenario = Scenario(
        **front.heading(item, fields),
        text=pitch.prose(fields.scalar("pitch" if is_scenario else "description")),
        game=game,
        system=own["system"].text("system"),
        players=linker.counts(fields, "players"),
        theme=lower_theme(own["theme"], linker.registry.folders[linker.pack], linker.report),
        cover=linker.picture(cover),
        cover_layout=cover.text("layout", "inset"),
        authors=fields.texts("authors"),
        artists=own["artists"].texts("artists"),
        warnings=linker.warnings(fields),
        pitch_audience="players" if shown and is_scenario else "gm",
        sections=sections,
        whole=is_whole(fields.node),
        private_sheets=sheets,
    )
    tables = (_table(listing, each, scenario, linker, library) for listing, each in inner)
    return [scenario, *filter(None, tables)]


def _section(key: str, schema: Schema, lowering: EntryLowering) -> Section:
    about, of_entry = lowering.parts.sections[key], schema.get("items", schema)
    audience: Audience = schema.get("x-audience", "gm")
    return Section(
        about.id,
        key,
        about.title,
        about.span,
        tuple(lowering.entry(each, of_entry, audience) for each in lowering.parts.entries[key]),
        listed="items" in schema,
        on_run_sheet=schema.get("x-run-sheet", False),
        type=of_entry.get("x-reads", ""),
        source="game" if schema.get("x-declared") else "common",
    )


def _outline(
    holder: Fields,
    audience: Audience,
    parent: str,
    waiting: dict[str, Section],
    known: dict[str, Schema],
    lowering: EntryLowering,
) -> Iterator[Section]:
    """The writer's sections in order, with each part that they `show`, which stops `waiting`."""
    report = lowering.linker.report
    for fields in map(Fields, holder.nodes(OWN)):
        if name := fields.scalar("show"):
            if placed := waiting.pop(name.text, None):
                replace(lowering.linker, readers=placed.audience).note_names(
                    [fields.scalar("heading")]
                )
                yield replace(placed, parent=parent, heading=fields.text("heading", placed.heading))
            elif name.text in lowering.parts.sections:
                report.error(
                    "duplicate-id", name.span, f"`{name.text}` is shown twice", "Remove one."
                )
            elif name.text not in known or name.text not in lowering.parts.fields:
                hint = _what_to_show(name.text, known, lowering)
                report.error("unknown-id", name.span, f"there is no `{name.text}` to show", hint)
        elif about := lowering.parts.own.get(fields.node):
            body = Part(replace(about, id=f"{about.id}.text"), fields)
            entry = lowering.entry(body, shared_definition("section")["else"], audience)
            yield Section(
                about.id,
                OWN,
                about.title,
                about.span,
                (entry,),
                parent,
                on_run_sheet=fields.flag("run_sheet"),
                source="writer",
            )
            yield from _outline(fields, entry.audience, about.id, waiting, known, lowering)


def _what_to_show(written: str, known: dict[str, Schema], lowering: EntryLowering) -> str:
    if written in known:
        return f"Add `{written}:` to this file, or remove this line."
    if written in lowering.linker.tables:
        return f"A table is printed where it is first drawn. In a text, write `<draw {written}>`."
    headed = (key for key, each in known.items() if slug(each["title"]) == slug(written))
    return suggestion(next(headed, written), known)


def _inner_tables(
    scenario: Listing, listed: list[Part], linker: Linker
) -> Iterator[tuple[Listing, Fields]]:
    taken: set[str] = set()
    for fields in (each.fields for each in listed if table_name(each.fields)):
        table_id = inner_id(scenario.id, table_name(fields))
        if table_id.casefold() in taken or table_id in linker.registry.items:
            message = f"there is another table called `{table_name(fields)}`"
            linker.report.error("duplicate-id", fields.where("id"), message, "Rename one of them.")
        else:
            yield Listing(table_id, "table", fields.text("title"), fields.where("id")), fields
        taken.add(table_id.casefold())


def _table(
    about: Listing, fields: Fields, home: Scenario, linker: Linker, library: Library
) -> Table | None:
    linker = replace(linker, readers=fields.audience("gm") if home.audience == "players" else "gm")
    if linker.readers == "players" and fields.node:
        linker.note_names(names_in(fields.node))
    with linker.report.catching(about.span):
        aliases = tuple(inner_id(each, table_name(fields)) for each in home.aliases)
        return replace(lower_table(about, fields, linker, library), home=home.id, aliases=aliases)
    return None
