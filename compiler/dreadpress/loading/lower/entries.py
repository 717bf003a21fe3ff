"""Lowers one entry of a scenario, guided by its schema."""

from dataclasses import replace
from fractions import Fraction

from dreadpress.diagnostics import Span
from dreadpress.immutable import immutable
from dreadpress.language.prose import DiceTag, Piece, Prose, SeeTag, Styled
from dreadpress.loading.discover.registry import Listing
from dreadpress.loading.lower.bare_dice import with_bare_dice
from dreadpress.loading.lower.chances import chance_in
from dreadpress.loading.lower.linker import Linker
from dreadpress.loading.lower.parts import Part, Parts, heading_of, table_name
from dreadpress.loading.validate.fields import FLAGS, Fields, line_of
from dreadpress.loading.validate.placeholders import is_placeholder
from dreadpress.loading.validate.schemas import Schema
from dreadpress.model.items import Audience, label_of
from dreadpress.model.scenarios import Detail, Entry, Exit, Fact, Pin, PrivateSheet
from dreadpress.model.writing import Readers
from dreadpress.source.tree import Scalar, Sequence


@immutable
class EntryLowering:
    linker: Linker
    parts: Parts
    # The widest audience that any part may have.
    at_most: Audience
    sheets: tuple[PrivateSheet, ...]

    def entry(self, part: Part, schema: Schema, audience: Audience) -> Entry:
        fields, about = part.fields, part.listing
        if schema.get("x-reads") == "stats":  # a horror's, which has nothing else
            stats = self._for("gm", about.id)._stats(fields, "gm", is_hidden=False)
            return Entry(about.id, about.span, "gm", "", (), stats)
        audience = "gm" if self.at_most == "gm" else fields.audience(audience)
        properties: dict[str, Schema] = schema.get("properties", {})
        is_handout = about.kind == "handouts" and "text" in properties
        is_given = is_handout or self._is_on_a_sheet(about)
        readers: Readers = "handout" if is_given and audience == "gm" else audience
        own = self._for(readers, about.id)
        if node := fields.node if isinstance(fields.node, Scalar) else None:
            line, fact = own._read(node, schema)
            return Entry(about.id, about.span, audience, "", line, {}, fact=fact)
        if "x-kinds" in schema:  # a whole table, which is an item of its own
            table = self.linker.tables.get(table_name(fields))
            line = _line(SeeTag(table.id, table.title, about.span)) if table else ()
            return Entry(
                about.id, about.span, audience, "", line, {}, fact=table.id if table else ""
            )
        text_key = "description" if "description" in properties else "text"
        is_hidden = properties.get(text_key, {}).get("x-audience") == "gm"
        text = (own.linker.secret if is_hidden else own.linker.prose)(fields.scalar(text_key))
        secret = own.linker.secret(fields.scalar("secret"))
        name_key = "name" if "name" in properties else "title"
        own.linker.note_names(map(fields.scalar, (name_key, "alt", "heading")))
        # A game may have a field of its own by one of these names.
        special = {each["x-holds"] for each in properties.values() if "x-holds" in each}
        gms = self._for("gm", about.id)
        return Entry(
            about.id,
            about.span,
            audience,
            fields.text(name_key),
            () if is_hidden else text,
            own._details(fields, properties, audience),
            text + secret if is_hidden else secret,
            self.linker.warnings(fields),
            picture=self.linker.picture(fields),
            is_handout=is_handout,
            awaits_giving=is_handout and audience == "gm" and "audience" not in fields,
            key=fields.text("key") if "key" in special else "",
            exits=gms._exits(fields) if "exits" in special else (),
            pins=gms._pins(fields) if "pins" in special else (),
        )

    def _is_on_a_sheet(self, entry: Listing) -> bool:
        """Whether some player reads it without its secrets, as they do a handout."""
        ids = entry.id, entry.id.rpartition(".")[0]  # the second is its section's
        return any(each.holds(*ids) and not each.tells_secrets_of(*ids) for each in self.sheets)

    def _for(self, readers: Readers, holder: str) -> "EntryLowering":
        return replace(self, linker=replace(self.linker, readers=readers, holder=holder))

    def _details(
        self, fields: Fields, known: dict[str, Schema], audience: Audience
    ) -> dict[str, Detail]:
        details: dict[str, Detail] = {}
        for key, schema in known.items():
            is_hidden = schema.get("x-audience") == "gm"
            own = self._for("gm", self.linker.holder) if is_hidden and key in fields else self
            readers = "gm" if is_hidden else audience
            if schema.get("x-holds") == "stats":
                details |= own._stats(fields.within(key), readers, is_hidden)
            elif "x-reads" in schema and (scalars := fields.scalars(key)):
                lines, facts = zip(*(own._read(each, schema) for each in scalars), strict=True)
                label, span = heading_of(schema, self.linker), scalars[0].span
                details[key] = Detail(
                    key, label, readers, span, lines, facts, schema["x-reads"], is_hidden
                )
        return details

    def _stats(self, stats: Fields, audience: Audience, is_hidden: bool) -> dict[str, Detail]:
        """Any labels and values. Dice need no brackets here to be rolled."""

        def rolling(scalar: Scalar) -> Prose:
            return with_bare_dice(self.linker.prose(scalar), scalar, self.linker)

        lines = {label: tuple(map(rolling, stats.scalars(label))) for label in stats.keys}
        return {
            f"stats {label}": Detail(
                "stats", label, audience, stats.where(label), each, (), "stat", is_hidden
            )
            for label, each in lines.items()
            if each
        }

    def _exits(self, place: Fields) -> tuple[Exit, ...]:
        found = []
        for way in (Fields(node, shorthand="to") for node in place.nodes("exits")):
            to = self._parts_named(way, "to", ["locations"])
            needs = self._parts_named(way, "needs", ["clues", "revelations"])
            text = self.linker.prose(way.scalar("text"))
            found += [
                Exit(each, text, way.flag("hidden"), way.flag("one_way"), needs) for each in to
            ]
        return tuple(found)

    def _parts_named(self, fields: Fields, key: str, within: list[str]) -> tuple[SeeTag, ...]:
        names = (each for each in fields.scalars(key) if not is_placeholder(each))
        return tuple(filter(None, (self._link(each, {"x-sections": within}) for each in names)))

    def _pins(self, drawn: Fields) -> tuple[Pin, ...]:
        found = []
        for name, pin in drawn.entries("pins"):
            if is_placeholder(name):
                continue
            place = self._link(name, {"x-sections": ["locations"]})
            figures = (
                pin.node.items if isinstance(pin.node, Sequence) and not pin.node.broken else []
            )
            at = [
                Fraction(each.text)
                for each in figures
                if isinstance(each, Scalar) and not each.broken
            ]
            if len(at) == 2 and not all(0 <= each <= 100 for each in at):
                hint = "Give how far across it is, and how far down, each from 0 to 100 percent."
                self.linker.report.error("wrong-value", pin.span, "this pin is off its map", hint)
            elif place and len(at) == 2:
                found.append(Pin(place, float(at[0]), float(at[1])))
        return tuple(found)

    def _read(self, scalar: Scalar, schema: Schema) -> tuple[Prose, Fact]:
        """A value as prose to print, and as a fact for sums."""
        text = line_of(scalar)
        if is_placeholder(scalar):
            return self.linker.prose(scalar), ""
        match schema.get("x-reads"):
            case "number":
                number = Fraction(text)
                return _line(text), number.numerator if number.denominator == 1 else number
            case "flag":
                flag = FLAGS[text.lower()]
                return _line(self.linker.say("field.true" if flag else "field.false")), flag
            case "option" if "x-option-labels" in schema:
                return _line(self.linker.say(f"{schema['x-option-labels']}.{text}")), text
            case "option":
                return _line(label_of(text)), text
            case "dice":
                return _line(DiceTag(text, self.linker.expression(scalar), scalar.span)), text
            case "chance":
                return _line(text), chance_in(scalar, self.linker.report)
            case "part" | "link":
                link = self._link(scalar, schema)
                return (_line(link), link.target) if link else ((), "")
        return self.linker.prose(scalar), text.casefold().rstrip(".")

    def _link(self, name: Scalar, schema: Schema) -> SeeTag | None:
        found = self._find(line_of(name), name.span, schema)
        return SeeTag(found.id, found.title, name.span) if found else None

    def _find(self, written: str, span: Span, schema: Schema) -> Listing | None:
        if "x-kinds" in schema:
            return self.linker.find(written, span, schema["x-kinds"])
        if self.linker.report.is_full(span.file):
            return None
        with self.linker.report.catching(span):
            return self.parts.find(written, span, schema["x-sections"])
        return None


def _line(piece: Piece) -> Prose:
    return (Styled("paragraph", (piece,)),)
