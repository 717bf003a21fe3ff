"""Lowers what a roster has found into one library."""

from collections.abc import Callable, Collection, Sequence
from pathlib import Path

from dreadpress.diagnostics import Edit, Refusal, Report
from dreadpress.diagnostics.phrases import nearest, surely, ticked
from dreadpress.language.ids import pack_of
from dreadpress.loading.discover.reading import Reading
from dreadpress.loading.discover.registry import Listing
from dreadpress.loading.lower import aids, games, packs
from dreadpress.loading.lower.forms import form_schema, gameless_schema, unknown_games_schema
from dreadpress.loading.lower.linker import Linker
from dreadpress.loading.lower.loops import report_loops
from dreadpress.loading.lower.packets import lower_packet
from dreadpress.loading.lower.playstyles import lower_playstyle
from dreadpress.loading.lower.requirements import lower_form
from dreadpress.loading.lower.rolls import lower_roll
from dreadpress.loading.lower.scenarios import lower_scenario
from dreadpress.loading.lower.tables import lower_table
from dreadpress.loading.lower.themes import workspace_theme
from dreadpress.loading.roster import Found, Roster
from dreadpress.loading.validate.fields import Fields
from dreadpress.loading.validate.schemas import FORMS, Schema
from dreadpress.loading.validate.silences import silences_in
from dreadpress.loading.validate.strays import names_in
from dreadpress.model.items import Item
from dreadpress.model.library import Library
from dreadpress.model.tables import TABLE_KINDS
from dreadpress.source.quoting import typed
from dreadpress.source.tree import Node

# These are the GM's unless they say otherwise.
_THE_GMS = (*TABLE_KINDS, "packet")
# What writers put under `game` to say that there is none.
_NO_GAME = ("none", "no", "any", "generic")


def load_games(workspace: Path | None, only: Collection[str]) -> "Loader":
    """These packs' rules, and of their files only what the rules use."""
    return Loader(Roster(workspace, Report(), only), lambda found: False)


class Loader:
    """Of the items that have files, it lowers those that are `needed`, and all that they name."""

    def __init__(
        self, roster: Roster, needed: Callable[[Found], bool] = lambda found: True
    ) -> None:
        self.roster, self.registry, self.report = roster, roster.registry, roster.report
        self.schemas: dict[tuple[str, str], Schema] = {}
        self.library = library = Library(
            theme=workspace_theme(roster.workspace, roster.report),
            passages=self.registry.passages,
            mentions=self.registry.mentions,
            pictures=self.registry.pictures,
            doubtful=self.registry.doubtful,
            vocabularies=list(self.registry.vocabularies.values()),
            ids={name: each.id for name, each in self.registry.items.items()},
            files={each.listing.id: each.listing.span.file for each in roster.found},
        )
        for reading, fields in roster.singles.values():
            self._note_source(reading, fields)
        for pack in sorted(roster.packs):
            self._lower_pack(pack)
        self._lower_items(needed)
        looped = report_loops(library, self.report)
        for rules in (library.formulas, library.charts, library.items):
            for rule_id in looped & rules.keys():
                del rules[rule_id]
        self._add_default_aids()

    def _lower_items(self, needed: Callable[[Found], bool]) -> None:
        # Rules first: the rows of a list are dealt from dice that may use them.
        order = sorted(self.roster.found, key=lambda each: each.listing.kind in TABLE_KINDS)
        waiting, named, seen = order, set[str](), 0
        while due := {
            each: None
            for each in waiting
            if isinstance(each.written, Fields) or each.listing.id in named or needed(each)
        }:
            for each in due:
                self.lower(each)
            waiting = [each for each in waiting if each not in due]
            named = {each.target for each in self.registry.mentions[seen:]}
            seen = len(self.registry.mentions)
        items = self.library.items
        places = {each.listing.id: place for place, each in enumerate(order)}
        for item in sorted(items.values(), key=lambda each: places[each.home or each.id]):
            items[item.id] = items.pop(item.id)

    def lower(self, found: Found) -> None:
        if isinstance(found.written, Reading):
            self._note_source(found.written, fields := found.written.fields())
        else:
            fields = found.written
        with self.report.catching(found.listing.span):
            self._lower(found.listing, fields)

    def _note_source(self, reading: Reading, fields: Fields) -> None:
        self.library.sources[reading.file.name] = reading.source
        if fields.node and self.roster.folders[reading.file.pack].own:
            self.library.silences.extend(silences_in(fields.node, reading.source, self.report))

    def _add_default_aids(self) -> None:
        for pack, game in self.library.games.items():
            if "aids" in self.roster.single(pack, "game"):
                continue
            for aid in aids.default_aids(self.library, game):
                if aid.id not in self.registry.items:
                    self.library.items[aid.id], self.library.ids[aid.id] = aid, aid.id

    def _lower_pack(self, pack: str) -> None:
        linker = Linker(pack, self.registry, self.report)
        manifest = self.roster.single(pack, "pack")
        linker.note_names([manifest.scalar("title")])
        self.library.packs[pack] = packs.lower_pack(self.roster.folders[pack], manifest, linker)
        if (game := self.roster.single(pack, "game")).node:
            self.library.games[pack] = games.lower_game(game, linker)
            kinds = [kind for kind in FORMS if game.is_sound(kind) and not game.node.broken]
            known = {kind: form_schema(kind, game.within(kind), linker) for kind in kinds}
            for kind, schema in known.items():
                self.schemas[pack, kind] = schema
                self.library.forms[pack, kind] = lower_form(kind, game.within(kind), known, linker)

    def _lower(self, listing: Listing, fields: Fields) -> None:
        audience = fields.audience("gm" if listing.kind in _THE_GMS else "players")
        linker = Linker(pack_of(listing.id), self.registry, self.report, readers=audience)
        if audience == "players" and fields.node and listing.kind not in FORMS:
            linker.note_names(names_in(fields.node))
        item: Item | None = None
        inner: Sequence[Item] = ()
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
                item = lower_packet(listing, fields, linker)
            case "roll":
                item = lower_roll(listing, fields, linker)
            case "playstyle":
                item = lower_playstyle(listing, fields, linker, self.library.games[linker.pack])
            case "scenario" | "horror" if fields.node:
                if made := self._scenario(listing, fields.node, linker):
                    item, *inner = made
            case _ if fields.keys:
                item = lower_table(listing, fields, linker, self.library)
        if item and self.registry.items.get(listing.id) is listing:
            self.library.items[listing.id] = item
            for table in inner:
                self.library.items[table.id] = table
                self.library.files[table.id] = listing.span.file
                self.library.ids.update(dict.fromkeys((table.id, *table.aliases), table.id))

    def _scenario(self, listing: Listing, node: Node, linker: Linker) -> list[Item]:
        """Nothing, if it names a game whose form is not known."""
        from dreadpress.loading.validate.validation import validate

        fields = Fields(node)
        game = self._game_of(fields, linker.pack)
        # After a slip for `game`, that game's sections are no further mistakes.
        slip = next((key for key in fields.keys if surely(key, ["game"])), None)
        if slip and "game" not in fields:
            message = f"`{slip}` is not something that this {listing.kind} can have"
            fix = (Edit.at(fields.where(slip), "game"),)
            self.report.error(
                "unknown-key", fields.where(slip), message, "Did you mean `game`?", fix
            )
        forgotten = None if slip else self._forgotten_game(listing.kind, fields)
        if forgotten:
            message = f"this {listing.kind} has the sections of `{forgotten}`, but has no `game`"
            hint = f"If it is for no game, put them under `sections`. Or add:\ngame: {forgotten}"
            self.report.error("missing-key", listing.span, message, hint)
        has_game = slip or forgotten
        schema = (
            self.schemas.get((game, listing.kind)) if has_game else gameless_schema(listing.kind)
        )
        validate(node, schema or unknown_games_schema(listing.kind), self.report)
        if schema is None:
            return []
        return lower_scenario(listing, game, Fields(node), schema, linker, self.library)

    def _forgotten_game(self, kind: str, fields: Fields) -> str | None:
        """The game that declares every key that needs one, if there are several such keys."""
        strange = set(fields.keys) - gameless_schema(kind)["properties"].keys()
        games = (
            game
            for (game, its_kind), schema in self.schemas.items()
            if its_kind == kind and strange <= schema["properties"].keys()
        )
        return next(games, None) if len(strange) > 1 else None

    def _game_of(self, fields: Fields, pack: str) -> str:
        name = fields.scalar("game")
        if name is None or not name.text:
            return ""
        with self.report.catching(name.span):
            self.registry.check_required(pack, name.text, name.span)
            is_game = (name.text, "game") in self.roster.singles
            if not is_game and name.text not in self.registry.doubtful:
                known = [each.id for each in self.roster.folders.values() if each.is_game]
                message = f"there is no game called `{name.text}`"
                meant = nearest(name.text, known)
                hint = f"Did you mean `{meant}`?" if meant else f"The games are {ticked(known)}."
                words = "Any system" if name.text.lower() in _NO_GAME else name.text
                hint += f" For any other, put this line in its place:\nsystem: {typed(words)}"
                raise Refusal("unknown-id", message, hint)
        return name.text
