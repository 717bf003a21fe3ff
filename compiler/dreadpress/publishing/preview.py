"""A workspace's site, kept up to date in memory while its files are edited."""

from collections.abc import Callable, Collection
from contextlib import suppress
from dataclasses import dataclass, field, replace
from functools import cache
from pathlib import Path

from dreadpress.analysis.facts import requested_odds
from dreadpress.checks.requirements import check_requirements
from dreadpress.checks.silences import apply_silences
from dreadpress.checks.wording import check_wording
from dreadpress.compilation.checklist import CHECKS, OF_GAMES
from dreadpress.compilation.compile import compile_workspace
from dreadpress.diagnostics import AlreadyReported, Diagnostic, Refusal, Report, Span
from dreadpress.loading.loader import Loader
from dreadpress.loading.reloading import Reloader
from dreadpress.loading.roster import Roster
from dreadpress.model.library import Library
from dreadpress.model.links import acts, reached_from
from dreadpress.outputs import File
from dreadpress.outputs.site.files import site_files
from dreadpress.views.editions import make_edition
from dreadpress.views.shapes.packs import Edition
from dreadpress.workers import seldom_collecting

# The checks that solve games.
_SLOW = (*OF_GAMES, check_requirements)


@dataclass(frozen=True)
class Snapshot:
    """The last good site, and what is wrong now. `built` counts the good ones."""

    built: int = 0
    diagnostics: tuple[Diagnostic, ...] = ()
    # By path, such as `gm/index.html`. A page is made when it is first asked for.
    files: dict[str, Callable[[], File]] = field(default_factory=dict)
    editions: dict[str, Edition] = field(default_factory=dict)
    library: Library | None = None
    # Whether the slow checks are still to come, and with them all odds and pacing.
    solving: bool = False
    # The id of the item or pack that was saved last.
    edited: str = ""

    @property
    def failed(self) -> bool:
        return any(each.severity == "error" for each in self.diagnostics)


def solve_games(root: Path | None) -> None:
    """Fills the cache, so that a preview in another process finds the slow checks quick."""
    with seldom_collecting():
        compile_workspace(root, rules=True)


class Preview:
    """One that is `solving` skips the slow checks, until it is told that the games are solved."""

    def __init__(self, root: Path | None, solving: bool = False) -> None:
        self._solving = solving
        self._root = root
        self._reloader: Reloader | None = None
        # What each check of the games' rules found, which no reloaded file can change.
        self._of_games: dict[object, list[Diagnostic]] = {}
        self._wording = Report()
        self._editions: dict[str, Edition] = {}
        # Items that have been read again since the editions were made.
        self._changed: set[str] = set()
        self.snapshot = Snapshot()

    def refresh(self, paths: Collection[Path] = ()) -> Snapshot:
        """Take in changes to these files. With none, or with one that matters widely, load all."""
        try:
            return self._refresh(paths)
        except (Refusal, OSError) as stopped:
            # A folder can go, or a file be locked, in the middle of a save.
            self._reloader = None
            self.snapshot = replace(
                self.snapshot, diagnostics=(_as_diagnostic(stopped),), solving=self._solving
            )
            return self.snapshot

    def solved(self) -> Snapshot:
        self._solving = False
        return self.refresh()

    def _refresh(self, paths: Collection[Path]) -> Snapshot:
        reloaded = bool(paths) and self._reload(paths)
        if not (reloaded and self._reloader):
            self._reloader, self._editions = Reloader(Loader(Roster(self._root, Report()))), {}
        library, report = self._reloader.loader.library, self._reloader.loader.report.copy()
        for check in (each for each in CHECKS if not (self._solving and each in _SLOW)):
            if check is check_wording:
                self._check_wording(library, reloaded)
                report.extend(self._wording.diagnostics)
            elif check not in OF_GAMES:
                check(library, report)
            elif reloaded:
                report.extend(self._of_games[check])
            else:
                before = set(report.diagnostics)
                check(library, report)
                self._of_games[check] = [each for each in report.diagnostics if each not in before]
        found, last = apply_silences(library, report, not self._solving), self.snapshot
        edited = _owner(paths, library) or last.edited
        self.snapshot = new = replace(last, diagnostics=found, solving=self._solving, edited=edited)
        if not new.failed:
            # Rules that cannot be put into words are for the slow checks to explain.
            with suppress(*((Refusal, AlreadyReported) if self._solving else ())):
                files, editions = self._site(library), dict(self._editions)
                self.snapshot = replace(
                    new, built=last.built + 1, files=files, editions=editions, library=library
                )
        return self.snapshot

    def _check_wording(self, library: Library, reloaded: bool) -> None:
        """This is the slowest check, and no item's file has a say in another's wording."""
        if reloaded:
            files = {library.files[each] for each in self._changed if each in library.files}
            for file in files:
                self._wording.forget(file)
            library = replace(library, passages=[p for p in library.passages if p.file in files])
        else:
            self._wording = Report()
        check_wording(library, self._wording)

    def _reload(self, paths: Collection[Path]) -> bool:
        """Read just these files again, if no game's rules roll on them."""
        if self._reloader is None:
            return False
        library = self._reloader.loader.library
        rules = [item.id for item in library.items.values() if item.kind in ("roll", "playstyle")]
        in_rules = set(reached_from(library, rules, played_only=True))
        for path in paths:
            changed = self._reloader.reload(path)
            if changed is None or changed & in_rules:
                return False
            self._changed |= changed
        acts.cache_clear()
        horrors = {each.id for each in library.items.values() if each.kind == "horror"}
        if horrors & self._changed:
            requested_odds.cache_clear()  # a scenario's odds may read its horror's numbers
        return True

    def _site(self, library: Library) -> dict[str, Callable[[], File]]:
        # A player's view inherits warnings through links that only the GM's view has.
        gm_views = self._editions["gm"].items.values() if self._editions else ()
        stale = {
            view.id
            for view in gm_views
            if view.kind == "packet" or self._changed & {view.id, *view.uses}
        }
        files: dict[str, Callable[[], File]] = {}
        for name in ("gm", "player"):
            views = self._editions[name].items if name in self._editions else {}
            unchanged = {each: view for each, view in views.items() if each not in stale}
            self._editions[name] = edition = make_edition(
                library, name, unchanged, not self._solving
            )
            files |= {f"{name}/{path}": cache(make) for path, make in site_files(edition).items()}
        self._changed.clear()
        return files


def _owner(paths: Collection[Path], library: Library) -> str:
    """The item that one of these files is, or else the pack that it lies in."""
    for path in map(Path.as_posix, paths):
        owners = [each for each, file in library.files.items() if path.endswith(f"/{file}")]
        if len(owners) == 1 or (owners and "/pack." not in path and "/game." not in path):
            return min(owners, key=len)
        if packs := [each for each in library.packs if f"/content/{each}/" in path]:
            return packs[0]
    return ""


def _as_diagnostic(stopped: Refusal | OSError) -> Diagnostic:
    if isinstance(stopped, OSError):
        message = f"this could not be read: {stopped.strerror}"
        span = Span(str(stopped.filename or "content"))
        return Diagnostic("build-failed", "error", span, message, "Put it back, and save again.")
    span = stopped.span or Span("content")
    return Diagnostic(stopped.code, "error", span, stopped.message, stopped.hint)
