"""Lowers the prose and sums of one pack, resolving every name in them."""

import re
from collections.abc import Callable, Collection, Iterable, Iterator, Mapping
from dataclasses import field, replace
from itertools import filterfalse, permutations
from typing import TypedDict, TypeVar

from dreadpress.diagnostics import AlreadyReported, Refusal, Report, Span
from dreadpress.diagnostics.phrases import counted, nearest, suggestion, ticked
from dreadpress.immutable import immutable
from dreadpress.labels import Labels, labels_for
from dreadpress.language.bands import Band, parse_band
from dreadpress.language.expressions import (
    COMPARISONS,
    GATHERING,
    ROUNDING,
    SEATS,
    Call,
    ChartLookup,
    DiceInput,
    Expression,
    FormulaCall,
    Name,
    Number,
    Operation,
    TrackValue,
    Unreadable,
)
from dreadpress.language.grammar import parse_expression
from dreadpress.language.ids import pack_of, stem_of
from dreadpress.language.markdown import parse_prose
from dreadpress.language.prose import (
    DiceTag,
    DrawTag,
    Picture,
    Piece,
    Prose,
    SeeTag,
    Tag,
    is_redacted,
    styled,
)
from dreadpress.loading.discover.names import check_name
from dreadpress.loading.discover.registry import Listing, Registry
from dreadpress.loading.lower.counts import with_chances
from dreadpress.loading.lower.pictures import read_picture
from dreadpress.loading.validate.fields import Fields
from dreadpress.loading.validate.placeholders import is_placeholder
from dreadpress.model.items import Audience
from dreadpress.model.writing import Mention, Passage, Readers, warning_key
from dreadpress.source.tree import Scalar

# A panel or a table, whose lines belong together.
_LAID_OUT = re.compile(r"^> ?\[!|^\|? ?:?-+:? ?\|", re.MULTILINE)
T = TypeVar("T", bound=Expression | None)


class ItemBasics(TypedDict):
    id: str
    kind: str
    title: str
    audience: Audience
    span: Span
    aliases: tuple[str, ...]


def _no_parts(written: str, span: Span) -> Listing | None:
    return None


def _may_be_words(tag: DrawTag | SeeTag) -> bool:
    """`<draw 2 cards>` and `<same again>` may be only text, so they need not name a table."""
    if isinstance(tag, SeeTag):
        return bool(tag.recalls or tag.row)
    return tag != DrawTag(tag.target, "", tag.span)


def _values(node: Expression) -> Iterator[Name]:
    """The names that a sum may come to as they stand."""
    if isinstance(node, Name):
        yield node
    elif isinstance(node, Operation) and node.operator == "if":
        for side in node.parts[1:]:
            yield from _values(side)


@immutable
class Linker:
    """`names` are the inputs and named values in scope. `part` finds a part of the scenario."""

    pack: str
    registry: Registry
    report: Report
    names: tuple[str, ...] = ()
    # Who may read the text in hand, and the entry of a scenario that holds it.
    readers: Readers = "players"
    holder: str = ""
    part: Callable[[str, Span], Listing | None] = _no_parts
    # The tables that are written in the scenario, by their names there.
    tables: Mapping[str, Listing] = field(default_factory=dict)
    # The scenario's game, whose rules need no pack before their ids.
    game: str = ""
    may_redact: bool = False
    # The words of each input in scope that takes words.
    words: Mapping[str, tuple[str, ...]] = field(default_factory=dict)
    # The inputs in scope that are dice.
    dice: tuple[str, ...] = ()
    # Inputs whose own mistakes have been reported.
    reported: tuple[str, ...] = ()
    # While another roll's input is being set, its words. Each stands for its place.
    options: tuple[str, ...] = ()

    @property
    def say(self) -> Labels:
        return self.registry.labels.get(self.pack) or labels_for()

    def knowing(self, *names: str) -> "Linker":
        return replace(self, names=(*self.names, *names))

    def heading(self, listing: Listing, fields: Fields) -> ItemBasics:
        """What every item starts with."""
        if re.search(r"^\w[\w-]*$", stem_of(listing.id)):  # any other has been reported
            check_name(stem_of(listing.id), listing.span, self.report)
        return ItemBasics(
            id=listing.id,
            kind=listing.kind,
            title=listing.title,
            audience="players" if self.readers == "players" else "gm",
            span=fields.where("title") if "title" in fields else listing.span,
            aliases=tuple(a if "/" in a else f"{self.pack}/{a}" for a in fields.texts("aliases")),
        )

    def find(self, written: str, span: Span, kinds: Collection[str] = ()) -> Listing | None:
        if self.report.is_full(span.file):
            return None
        with self.report.catching(span):
            return self._listed(written, span, kinds)
        return None

    def _listed(self, written: str, span: Span, kinds: Collection[str] = ()) -> Listing:
        if written in self.tables and (not kinds or "table" in kinds):
            return self.tables[written]
        return self.registry.find(self.pack, written, span, kinds, self.tables, self.game)

    def picture(self, fields: Fields) -> Picture | None:
        """The picture that `image` names, described by `alt`."""
        if name := fields.scalar("image"):
            with self.report.catching(name.span):
                return self._read_picture(name.text, fields.text("alt"))
        return None

    def _read_picture(self, path: str, alt: str) -> Picture:
        picture = read_picture(self.registry.folders[self.pack], path, alt)
        self.registry.pictures[self.pack, path] = picture.name
        return picture

    def warnings(self, fields: Fields) -> tuple[str, ...]:
        """Content warnings, each under its name in the vocabulary."""
        vocabulary = self.registry.vocabulary_for(self.pack)
        found = []
        for scalar in filterfalse(is_placeholder, fields.scalars("warnings")):
            typed = warning_key(scalar.text)
            if typed == "none":
                hint = "To say that there are none, write:\nwarnings: []"
                self.report.warning("unknown-warning", scalar.span, "`none` is not a warning", hint)
                continue
            if typed not in vocabulary and not self.registry.doubts(self.pack):
                meant = vocabulary.get(nearest(typed, vocabulary) or "")
                hint = (
                    f"Did you mean `{self.say.warning(meant)}`? If not, add"
                    if meant
                    else "See `dreadpress list --warnings`, or add"
                )
                hint += f" it to pack.yaml:\ncontent_warnings: {{{typed}: []}}"
                message = f"`{scalar.text}` is not in the vocabulary of content warnings"
                self.report.warning("unknown-warning", scalar.span, message, hint)
            found.append(vocabulary.get(typed, typed))
        return tuple(dict.fromkeys(found))

    def band(self, scalar: Scalar | None, parse: Callable[[str], Band] = parse_band) -> Band | None:
        if scalar:
            with self.report.catching(scalar.span):
                return parse(scalar.text)
        return None

    def counts(self, fields: Fields, key: str) -> range:
        """A closed range of people. It is empty if the key is not there."""
        band = self.band(fields.scalar(key))
        return range(band.edges[0], band.edges[-1] + 1) if band else range(0)

    def note_names(self, scalars: Iterable[Scalar | None]) -> None:
        """Names and titles are not prose, but they can give a secret away."""
        for scalar in filter(None, scalars):
            passage = Passage(self.pack, scalar, self.readers, self.holder, is_name=True)
            self.registry.passages.append(passage)

    def secret(self, scalar: Scalar | None) -> Prose:
        return replace(self, readers="secret").prose(scalar) if scalar else ()

    def prose(self, scalar: Scalar | None) -> Prose:
        if scalar is None:
            return ()
        prose = self._parsed(scalar)
        if scalar.mended:  # its signs have been reported as YAML's
            self.report.withdraw(scalar.span, "unset-markup")
        panels = tuple(each for each in styled(prose) if each.lines) if "[!" in scalar.text else ()
        passage = Passage(self.pack, scalar, self.readers, self.holder, panels=panels)
        self.registry.passages.append(passage)
        return prose

    def _parsed(self, scalar: Scalar) -> Prose:
        text, is_shown = scalar.text, self.readers in ("players", "handout")
        if (
            scalar.style != "|"
            and "\n" in text
            and "\n" in scalar.typed
            and not _LAID_OUT.search(text)
        ):
            # Here a line break is what is left of an empty line, which was a new paragraph.
            text = re.sub(r"(?<=\S)\n(?=\S)", "\n\n", text)
        locate = replace(scalar, text=text).locate if text is not scalar.text else scalar.locate
        with self.report.catching(scalar.span):
            prose = parse_prose(
                text, locate, self._link, self.report, scalar.span, self._in_text, is_shown
            )
            if "<" in text and not self.may_redact and is_redacted(prose):
                hint = "Use it in a scenario's handout. Here, put the words under `secret`."
                raise Refusal("mistyped-tag", "`<redact>` works only in a scenario", hint)
            return prose
        return (text,)

    def _in_text(self, path: str, alt: str, span: Span) -> Picture | None:
        """Text that has a picture's markup built before pictures were set, so it still does."""
        try:
            picture = self._read_picture(path, alt)
        except Refusal as refusal:
            hint = f"{refusal.hint} Until then, only its description is printed."
            self.report.warning(refusal.code, span, refusal.message, hint)
            return None
        if not alt:
            hint = f"Say what it shows, for those who cannot see it:\n![A locked door]({path})"
            self.report.warning("bad-image", span, "this picture has no description", hint)
        return picture

    def _link(self, tag: Tag) -> Piece:
        if isinstance(tag, DiceTag):
            return replace(tag, dice=self.bind(tag.dice))
        if self.report.is_full(tag.span.file):
            return tag.target
        with self.report.catching(tag.span):
            if isinstance(tag, DrawTag):
                table = self._table_of(tag)
                count = with_chances(tag.count, tag.span)
                # A table is read by dice and tracks, and knows nothing of a roll's own values.
                bind = replace(self, names=()).bind
                using = tag.using and replace(tag.using, dice=bind(tag.using.dice))
                return replace(tag, target=table.id, label=table.title, count=count, using=using)
            if tag.recalls or tag.row:
                table = self._table_of(tag)
                return replace(tag, target=table.id, label=tag.label or table.title)
            found = self.tables.get(tag.target) or self.part(tag.target, tag.span)
            found = found or self._listed(tag.target, tag.span)
            return replace(tag, target=found.id, label=tag.label or found.title)
        return tag.target

    def _table_of(self, tag: DrawTag | SeeTag) -> Listing:
        try:
            return self._listed(tag.target, tag.span, ["table"])
        except Refusal as refusal:
            if not _may_be_words(tag):
                raise
            message = f"{refusal.message}, so this will be printed as it stands"
            hint = f"{refusal.hint} To keep it as text, write \\<."
            self.report.warning("mistyped-tag", tag.span, message, hint)
            raise AlreadyReported from refusal

    def sum(self, fields: Fields, key: str) -> Expression | None:
        """The expression under a key, if the key is there."""
        if key not in fields:
            return None
        scalar = fields.scalar(key)
        return self.expression(scalar) if scalar else Unreadable(fields.span, ())

    def expression(self, scalar: Scalar, start: int = 0, end: int | None = None) -> Expression:
        def locate(first: int, last: int) -> Span:
            return scalar.locate(start + first, start + last)

        with self.report.catching(scalar.span):
            return self.bind(parse_expression(scalar.text[start:end].rstrip(), locate))
        return Unreadable(scalar.span, ())

    def bind(self, node: Expression) -> Expression:
        is_test = isinstance(node, Operation) and node.operator in COMPARISONS
        # In a test, a word is one of this roll's own, even while another's input is being set.
        parts = tuple(map((replace(self, options=()) if is_test else self).bind, node.parts))
        with self.report.catching(node.span):
            if isinstance(node, Name):
                return self._bind_name(node)
            if isinstance(node, Call):
                return self._bind_call(replace(node, parts=parts))
            if is_test:
                self._check_words(node)
            return replace(node, parts=parts)
        return Unreadable(node.span, ())

    def _check_words(self, test: Expression) -> None:
        """A word is only its place in a list, so one from another list would match by accident."""
        names = [part.name for part in test.parts if isinstance(part, Name)]
        for asked, other in permutations(names, 2):
            own = self.words.get(asked, ())
            is_word = any(other in words for words in self.words.values())
            if own and (self.words.get(other, own) != own or (is_word and other not in own)):
                message = f"`{asked}` cannot be compared with `{other}`"
                raise Refusal("bad-sum", message, f"`{asked}` is {ticked(own, 'or')}.")

    def setting(self, options: tuple[str, ...], read: Callable[["Linker"], T]) -> T:
        """Read the value given to another roll's input, which takes these words, if any."""
        value = read(replace(self, options=options))
        for node in _values(value) if options and isinstance(value, Expression) else ():
            is_word = any(node.name in words for words in self.words.values())
            if is_word or self.words.get(node.name, options) != options:
                message = f"`{node.name}` does not take the words that this input does"
                self.report.error("bad-sum", node.span, message, f"Use {ticked(options, 'or')}.")
        return value

    def track(self, written: str, span: Span) -> TrackValue:
        seat, _, name = written.rpartition(".")
        if seat not in SEATS:
            hint = suggestion(written, [f"{each}.{name}" for each in SEATS[1:]])
            raise Refusal("unknown-name", f"`{seat}` is not one of the characters", hint, span)
        found = self.registry.rule(self.pack, name)
        if found is None or found.kind not in ("track", "condition"):
            raise self._unknown("track", name, self.registry.rule_names(self.pack), span)
        self.registry.mentions.append(Mention(self.pack, span, name, found.id, in_sum=True))
        return TrackValue(span, (), found.id, SEATS.index(seat))

    def note_settings(self, fields: Fields) -> None:
        """These keys are looked up only in play, but a rename must know which are conditions."""
        for key in fields.keys:
            name = key.rpartition(".")[2].replace("-", "_")
            if found := self.registry.rule(self.pack, name):
                mention = Mention(self.pack, fields.where(key), name, found.id, in_sum=True)
                self.registry.mentions.append(mention)

    def _bind_name(self, node: Name) -> Expression:
        if node.name in self.reported:
            raise AlreadyReported
        if node.name in self.options:
            return Number(node.span, (), self.options.index(node.name))
        if node.name in self.dice:
            return DiceInput(node.span, (), node.name)
        if node.name in (*self.names, "characters"):
            return node
        found = self.registry.rule(self.pack, node.name)
        if found and found.kind in ("formula", "chart"):
            return self._bind_call(Call(node.span, (), node.name))
        if found or node.name.partition(".")[0] in SEATS:
            return self.track(node.name, node.span)
        if re.fullmatch(r"[wk][0-9]+", node.name):
            return parse_expression(node.name.upper(), lambda _, __: node.span)
        known = [*self.names, *self.registry.rule_names(self.pack)]
        raise self._unknown("input, value or track", node.name, known, node.span)

    def _bind_call(self, node: Call) -> Expression:
        name, given = node.function, len(node.parts)
        found = self.registry.rule(self.pack, name)
        if found is None or found.kind not in ("chart", "formula"):
            if name not in GATHERING | ROUNDING:
                known = [*sorted(GATHERING | ROUNDING), *self.registry.rule_names(self.pack)]
                raise self._unknown("function, chart or formula", name, known, node.span)
            if given == 1 or name in ("min", "max"):
                return node
        elif given == found.takes:
            kind = ChartLookup if found.kind == "chart" else FormulaCall
            return kind(node.span, node.parts, found.id)
        takes = counted(found.takes if found else 1, "value")
        message = f"`{name}` takes {takes}, and is given {given}"
        raise Refusal("bad-sum", message, f"Give it {takes}, in brackets.", node.span)

    def _unknown(self, what: str, name: str, known: list[str], span: Span) -> Exception:
        if self.registry.doubts(self.pack) or self.report.is_full(span.file):
            return AlreadyReported()
        otherwise = "Declare it in game.yaml, or add its game to `requires` in pack.yaml."
        elsewhere = (each for each in self.registry.rules if each.endswith(f"/{name}"))
        if (other := next(elsewhere, None)) and pack_of(other) not in self.registry.reach(
            self.pack
        ):
            otherwise = f"It belongs to `{pack_of(other)}`. Add that to `requires` in pack.yaml."
        hint = suggestion(name, [each for each in known if each != name], otherwise)
        return Refusal("unknown-name", f"there is no {what} called `{name}`", hint, span)
