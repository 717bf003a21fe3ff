"""Loads a workspace and checks it."""

import unicodedata
from collections.abc import Callable, Collection
from contextlib import suppress
from dataclasses import replace
from pathlib import Path

from dreadpress.compilation.narrowing import out_of_reach
from dreadpress.compilation.soundness import SOUNDNESS
from dreadpress.diagnostics import ContentError, Diagnostic, Refusal, Report
from dreadpress.diagnostics.phrases import counted, listing, nearest
from dreadpress.immutable import immutable
from dreadpress.language.ids import home_of, inner_id, pack_of, stem_of
from dreadpress.loading.loader import Loader
from dreadpress.loading.roster import Found, Roster
from dreadpress.loading.validate.schemas import FORMS
from dreadpress.model.items import Item
from dreadpress.model.library import Library
from dreadpress.model.links import reached_from


@immutable
class Compilation:
    """`root` is the workspace, or None when the bundled packs stand in for one."""

    root: Path | None
    library: Library
    diagnostics: tuple[Diagnostic, ...]

    @property
    def errors(self) -> list[Diagnostic]:
        return [each for each in self.diagnostics if each.severity == "error"]

    @property
    def drafts(self) -> frozenset[str]:
        """The items whose files have a TODO, and the packs whose manifests or games have."""
        files = {each.span.file for each in self.diagnostics if each.code == "placeholder"}
        paths = (each.split("/") for each in files)
        packs = (p[1] for p in paths if len(p) == 3 and p[2].startswith(("pack.", "game.")))
        items = (each for each, file in self.library.files.items() if file in files)
        return frozenset((*packs, *items))

    def strictly(self) -> "Compilation":
        """Finished work has no placeholders."""
        found = self.diagnostics
        errors = (replace(d, severity="error") if d.code == "placeholder" else d for d in found)
        return replace(self, diagnostics=tuple(errors))

    def resolve(self, written: str) -> str:
        """The id that a user means by an id, an alias, or a stem that only one pack has."""
        ids = self.library.ids
        written = unicodedata.normalize("NFC", written)
        if written in ids:
            return ids[written]
        same_stem = {ids[name] for name in ids if stem_of(name) == written}
        # A table that is written in a scenario goes by its name there, if nothing else does.
        inner = {
            each.id: each.id.removeprefix(inner_id(each.home, ""))
            for each in self.library.items.values()
            if each.home
        }
        same_stem = same_stem or {
            each for each, name in inner.items() if written in (name, f"{pack_of(each)}/{name}")
        }
        found = {each for each in same_stem if self.library.is_own(each)} or same_stem
        if len(found) == 1:
            return found.pop()
        if found:
            message = f"`{written}` could be {listing(sorted(found), 'or')}"
            raise Refusal("ambiguous-id", message, "Write the whole id of the one that you mean.")
        home = self.library.files.get(ids.get(home_of(written), ""))
        if unread := [
            each
            for each in self.errors
            if each.span.file == home or _is_pack_wide(each, [pack_of(written)])
        ]:
            raise ContentError(unread)
        stems = {name: each for each, name in inner.items()} | {stem_of(name): name for name in ids}
        meant = stems.get(nearest(written.rpartition("/")[2], stems) or "")
        hint = f"Did you mean `{meant}`?" if meant else "`dreadpress list` shows every id."
        raise Refusal("unknown-id", f"there is nothing called `{written}`", hint)

    def resolve_all(self, written: Collection[str]) -> set[str]:
        """Packs and items. A table that is written in a scenario brings that scenario."""
        library = self.library
        found = {each if each in library.packs else self.resolve(each) for each in written}
        return found | {item.home for item in map(library.items.get, found) if item and item.home}

    def sound_item(self, written: str) -> Item:
        """The item, provided that there is no mistake in it or in anything that it uses."""
        item_id = self.resolve(written)
        reached = reached_from(self.library, [item_id])
        files = {self.library.files.get(each) for each in reached}
        packs = [pack for each in reached for pack in self.library.reach(pack_of(each))]
        errors = [e for e in self.errors if e.span.file in files or _is_pack_wide(e, packs)]
        if errors or not all(i in self.library.items for i in reached if i in self.library.ids):
            raise ContentError(errors or self.errors)
        return self.library.items[item_id]

    def rule_errors(self, item: Item) -> list[Diagnostic]:
        """The mistakes that `check` would find in the rules behind a roll or a playstyle."""
        report = Report()
        if item.kind in ("roll", "playstyle"):
            from dreadpress.checks.rolls import check_rolls

            check_rolls(self.library, report, set(reached_from(self.library, [item.id])))
        return report.errors


def _is_pack_wide(diagnostic: Diagnostic, packs: list[str]) -> bool:
    parts = diagnostic.span.file.split("/")
    return len(parts) == 3 and parts[1] in packs and diagnostic.code != "stray-file"


def compile_workspace(
    root: Path | None,
    rules: bool = False,
    only: Collection[str] = (),
    asked: Collection[str] = (),
    workers: int = 1,
    progress: Callable[[str], None] = lambda _: None,
    only_print: bool = False,
) -> Compilation:
    """Lint the packs, or `only` those named. With `rules`, run the games' checks as well.

    A bundled pack that holds an id in `asked` is treated as the workspace's own. If a build is
    `only_print`, odds are worked out only where the pages of those ids need them.
    """
    # `roll` needs none of these, which are slow to import.
    from dreadpress.checks.silences import apply_silences
    from dreadpress.compilation.checklist import CHECKS, LINT
    from dreadpress.compilation.solving import solving

    progress("Reading")
    roster = Roster(root, Report(), only, {pack_of(each) for each in asked}, workers)
    progress(f"Loading {counted(len(roster.found), 'item')}")
    library, report = Loader(roster).library, roster.report
    if asked and only_print:
        with suppress(Refusal, ContentError):  # the build will say so
            loaded = Compilation(root, library, report.diagnostics)
            library.unsolved.update(out_of_reach(library, loaded.resolve_all(asked)))
    checks = CHECKS if rules else LINT
    with solving(library, report, workers if rules else 1):
        for number, check in enumerate(checks, 1):
            subject = check.__name__.removeprefix("check_").replace("_", " ")
            progress(f"Checking [{number}/{len(checks)}] {subject}")
            check(library, report)
    return Compilation(root, library, apply_silences(library, report, rules))


def compile_for(root: Path | None, written: str) -> Compilation:
    """Just enough to use one item, which may be in a bundled pack that nothing requires."""
    roster = Roster(root, Report(), [pack_of(written)])
    name = unicodedata.normalize("NFC", written)
    wanted = {each.id for key, each in roster.registry.items.items() if name in (key, stem_of(key))}

    def is_needed(found: Found) -> bool:
        """What has no file of its own may be in any scenario."""
        return found.listing.id in wanted if wanted else found.listing.kind in FORMS

    library = Loader(roster, is_needed).library
    for check in SOUNDNESS:
        check(library, roster.report)
    return Compilation(root, library, roster.report.diagnostics)
