"""Every id in the workspace, known before anything is lowered, so that links can be resolved."""

from collections import ChainMap
from collections.abc import Collection, Mapping
from dataclasses import dataclass, field
from pathlib import Path

from dreadpress.diagnostics import AlreadyReported, Refusal, Report, Span
from dreadpress.diagnostics.phrases import nearest
from dreadpress.immutable import immutable
from dreadpress.labels import Labels
from dreadpress.language.ids import home_of, pack_of, stem_of
from dreadpress.model.tables import TABLE_KINDS
from dreadpress.model.writing import Mention, Passage
from dreadpress.source.tree import Scalar

_KIND_NAMES = {"madness": "madness table", "mutation": "mutation table"}


@immutable
class Listing:
    id: str
    kind: str
    title: str
    span: Span
    # How many values a chart or formula takes.
    takes: int = 0
    # The words that a roll's inputs take, with their places in their lists.
    options: Mapping[str, tuple[str, ...]] = field(default_factory=dict)
    # A roll's inputs that are dice.
    dice: tuple[str, ...] = ()


@dataclass
class Registry:
    report: Report
    # Every pack that there is, loaded or not.
    folders: Mapping[str, Path]
    requires: dict[str, tuple[str, ...]] = field(default_factory=dict)
    items: dict[str, Listing] = field(default_factory=dict)
    # Tracks, charts and formulas have a namespace of their own, which conditions share.
    rules: dict[str, Listing] = field(default_factory=dict)
    # Packs with a file that could not be read, which may be where a missing name is.
    doubtful: set[str] = field(default_factory=set)
    # Packs whose `requires` could not be read.
    unsure_of_requirements: set[str] = field(default_factory=set)
    # The content warnings that each pack adds or translates, and under "" the shared ones.
    vocabularies: dict[str, dict[str, str]] = field(default_factory=dict)
    labels: dict[str, Labels] = field(default_factory=dict)
    passages: list[Passage] = field(default_factory=list)
    mentions: list[Mention] = field(default_factory=list)
    pictures: dict[tuple[str, str], str] = field(default_factory=dict)
    _folded: dict[str, Listing] = field(default_factory=dict)
    _told: set[tuple[str, str]] = field(default_factory=set)

    def add(self, listing: Listing) -> None:
        self._claim(listing.id, listing, listing.span)

    def add_aliases(self, item_id: str, aliases: list[Scalar]) -> None:
        for alias in aliases:
            full = alias.text if "/" in alias.text else f"{pack_of(item_id)}/{alias.text}"
            self._claim(full, self.items[item_id], alias.span)

    def add_rule(self, listing: Listing) -> None:
        in_sums = f"{pack_of(listing.id)}/{stem_of(listing.id).replace('-', '_')}"
        first = self.rules.setdefault(in_sums, listing)
        if first is not listing:
            self._collision(listing.id, first, listing.span)

    def _claim(self, name: str, listing: Listing, span: Span) -> None:
        if first := self._folded.get(name.casefold()):
            self._collision(name, first, span)
        else:
            self.items[name] = self._folded[name.casefold()] = listing

    def _collision(self, name: str, first: Listing, span: Span) -> None:
        where = f"{first.span.file}, line {first.span.line}"
        message = f"`{stem_of(name)}` is already the id of the {kind_name(first.kind)} in {where}"
        hint = "Rename one of them. Within a pack each id stands for one thing, capitals aside."
        self.report.error("duplicate-id", span, message, hint)

    def reach(self, pack: str) -> tuple[str, ...]:
        return (pack, *self.requires.get(pack, ()))

    def vocabulary_for(self, pack: str) -> ChainMap[str, str]:
        return ChainMap(*(self.vocabularies.get(each, {}) for each in (*self.reach(pack), "")))

    def doubts(self, pack: str) -> bool:
        return pack in self.unsure_of_requirements or not self.doubtful.isdisjoint(self.reach(pack))

    def rule(self, pack: str, name: str) -> Listing | None:
        """The track, condition, chart or formula that a name means in this pack's sums."""
        found = (self.rules.get(f"{each}/{name}") for each in self.reach(pack))
        return next(filter(None, found), None)

    def rule_names(self, pack: str) -> list[str]:
        return [stem_of(name) for name in self.rules if pack_of(name) in self.reach(pack)]

    def find(
        self,
        pack: str,
        written: str,
        span: Span,
        kinds: Collection[str] = (),
        also: Collection[str] = (),
        game: str = "",
    ) -> Listing:
        """What an id means in this pack. With no `kinds`, a track or chart will do.

        `also` are names that the caller has tried, and that a hint may offer. An id that the
        pack lacks may be that of something in `game`.
        """
        full = written if "/" in written else f"{pack}/{written}"
        if "table" in kinds:
            kinds = TABLE_KINDS
        listing = self.items.get(full) or (None if kinds else self.rules.get(full))
        if game and not (listing or kinds):
            listing = self.items.get(f"{game}/{written}") or self.rules.get(f"{game}/{written}")
        self.check_required(pack, pack_of(listing.id if listing else full), span)
        if listing is None:
            raise self._unknown(pack, written, full, span, kinds, also)
        if kinds and listing.kind not in kinds:
            wanted = kind_name(next(iter(kinds)))
            message = f"`{written}` is a {kind_name(listing.kind)}, and a {wanted} is needed here"
            hint = f"Name a {wanted}. To link to this in prose, write `<see {written}>`."
            raise Refusal("wrong-kind", message, hint, span)
        self.mentions.append(Mention(pack, span, written, listing.id))
        return listing

    def check_required(self, pack: str, other: str, span: Span) -> None:
        if other in self.reach(pack) or other not in self.folders:
            return
        # Said once a pack, since one line mends it.
        if pack in self.unsure_of_requirements or (pack, other) in self._told:
            raise AlreadyReported
        needed = ", ".join([*self.requires[pack], other])
        self._told.add((pack, other))
        message = f"this uses the pack `{other}`, which `{pack}` does not require"
        raise Refusal(
            "pack-not-required", message, f"In pack.yaml, write:\nrequires: [{needed}]", span
        )

    def _unknown(
        self,
        pack: str,
        written: str,
        full: str,
        span: Span,
        kinds: Collection[str],
        also: Collection[str],
    ) -> Exception:
        elsewhere = set(kinds) & {*TABLE_KINDS, "scenario", "horror"}  # these are files' names
        if pack_of(full) in self.doubtful and not (elsewhere and pack_of(full) in self.folders):
            return AlreadyReported()
        known = {
            stem_of(name) if pack_of(name) == pack else name: stem_of(name)
            for name, each in (self.items if kinds else self.rules | self.items).items()
            if pack_of(name) in self.reach(pack) and (not kinds or each.kind in kinds)
        } | {name: name for name in also}
        stem = nearest(stem_of(full), known.values())
        alike = [name for name, its_stem in known.items() if its_stem == stem]
        meant = nearest(written, alike) or next(iter(alike), None)
        hint = f"Did you mean `{meant}`?" if meant else "`dreadpress list` shows every id."
        home = self.items.get(home_of(full))
        if home and home.kind in ("scenario", "horror"):
            hint = f"A table that is written in `{home.id}` is known only there, by its `id`."
            hint += " To share it, give it a file in the tables folder."
        nothing = f"no {kind_name(next(iter(kinds)))}" if kinds else "nothing"
        return Refusal("unknown-id", f"there is {nothing} called `{written}`", hint, span)


def kind_name(kind: str) -> str:
    return _KIND_NAMES.get(kind, kind)
