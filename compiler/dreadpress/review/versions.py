"""A workspace before and after a change, and which item in one is which in the other."""

import re
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property

from dreadpress.diagnostics import Diagnostic
from dreadpress.document.book.contents import contents_of
from dreadpress.document.statements import Statement
from dreadpress.language.ids import pack_of
from dreadpress.views.shapes.common import ItemView
from dreadpress.views.shapes.packs import Edition, PackView, ThemeView
from dreadpress.views.shapes.scenarios import PrivateSheetView


@dataclass(frozen=True)
class Version:
    """The workspace's own packs. What has an id and no view could not be read."""

    # Every id and alias, with the id that it stands for.
    ids: Mapping[str, str] = field(default_factory=dict)
    # These are without their items.
    packs: dict[str, PackView] = field(default_factory=dict)
    themes: dict[str, ThemeView] = field(default_factory=dict)
    gm: dict[str, ItemView] = field(default_factory=dict)
    player: dict[str, ItemView] = field(default_factory=dict)
    private_sheets: Sequence[PrivateSheetView] = ()
    # Packs whose own files could not all be read, so that any id may be missing from them.
    unread_packs: frozenset[str] = frozenset()
    # By pack: what its game.yaml sets that no view shows, such as its checks of a scenario.
    settings: dict[str, list[Statement]] = field(default_factory=dict)
    errors: Sequence[Diagnostic] = ()
    # Items with an error in their own file, whose views may lack something.
    flawed: frozenset[str] = frozenset()

    @property
    def unread(self) -> list[str]:
        return sorted({*self.ids.values()} - self.gm.keys() | self.unread_packs)

    def may_hold(self, item_id: str) -> bool:
        return item_id in self.ids or pack_of(item_id) in self.unread_packs


@dataclass(frozen=True)
class Comparison:
    old: Version
    new: Version

    @cached_property
    def earlier(self) -> dict[str, str]:
        """For each item that there was before, its id then. An alias leads across a rename."""
        found = {
            self.new.ids[each]: was for each, was in self.old.ids.items() if each in self.new.ids
        }
        return found | {each: each for each in found if self.old.ids.get(each) == each}

    @cached_property
    def heirs(self) -> dict[str, str]:
        """For an item that is gone, a new one of its kind and title, which it may have become."""
        newcomers = {(view.kind, view.title): view.id for view in self.added()}
        gone = {view.id: (view.kind, view.title) for view in self.removed()}
        return {item_id: newcomers[key] for item_id, key in gone.items() if key in newcomers}

    def pairs(self) -> Iterator[tuple[ItemView, ItemView]]:
        """Each item that can be read in both versions, and is not the same in them."""
        for item_id, view in self.new.gm.items():
            before = self.old.gm.get(self.earlier.get(item_id, ""))
            if before and (before != view or self.is_restyled(before, view)):
                yield before, view

    def is_restyled(self, old: ItemView, new: ItemView) -> bool:
        """Whether its theme changed, and not only with that of its pack or its scenario."""
        before, after = self.old.themes, self.new.themes
        is_alone = not new.home and before.get(old.pack) == after.get(new.pack)
        return is_alone and before[old.id] != after[new.id]

    def added(self) -> list[ItemView]:
        return [
            view
            for item_id, view in self.new.gm.items()
            if item_id not in self.earlier and not self.old.may_hold(item_id)
        ]

    def removed(self) -> list[ItemView]:
        kept = {*self.earlier.values()}
        return [
            view
            for item_id, view in self.old.gm.items()
            if item_id not in kept and pack_of(item_id) not in self.new.unread_packs
        ]

    def to_preview(self) -> list[str]:
        """The ids to build, so as to have every PDF that differs."""
        new, old = self.new, self.old
        packs = {
            pack
            for pack, view in new.packs.items()
            if (view, new.themes[pack]) != (old.packs.get(pack), old.themes.get(pack))
        }
        changed = {
            each
            for each, view in new.gm.items()
            if (view, new.themes[each]) != (old.gm.get(each), old.themes.get(each))
        }
        changed |= {each.home for each in new.private_sheets if each not in old.private_sheets}
        users = {each for each, view in new.gm.items() if changed & self.printed_with(view)}
        items = (each for each in changed | users if pack_of(each) not in packs)
        return sorted(each for each in (*packs, *items) if re.fullmatch(r"\w[\w/-]*", each))

    def printed_with(self, view: ItemView) -> set[str]:
        """All that an item uses, and all that its own document holds."""
        held = contents_of(view, self._edition)
        return {*view.uses, *(each.id for each in (held.back if held else ()))}

    @cached_property
    def _edition(self) -> Edition:
        held: dict[str, list[ItemView]] = defaultdict(list)
        for view in self.new.gm.values():
            held[view.pack].append(view)
        packs = {key: replace(pack, items=tuple(held[key])) for key, pack in self.new.packs.items()}
        return Edition("gm", packs, self.new.gm, {})
