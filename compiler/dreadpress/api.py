"""The functions that `import dreadpress` offers. The command line is a thin shell over them."""

from collections.abc import Collection, Mapping, Sequence
from os import PathLike
from pathlib import Path
from typing import TYPE_CHECKING

from dreadpress.compilation.compile import Compilation, compile_for, compile_workspace
from dreadpress.diagnostics import Diagnostic, Refusal
from dreadpress.loading.discover.workspace import find_workspace
from dreadpress.outputs import DEFAULT_FORMATS, FORMATS, PrintOptions, is_print
from dreadpress.queries.rolling import RollResult, roll_subject
from dreadpress.queries.subjects import Subject, find_subject

if TYPE_CHECKING:
    from dreadpress.publishing.build import BuildResult
    from dreadpress.queries.odds import OddsResult

Folder = str | PathLike[str]
Settings = Mapping[str, int | str | Sequence[int]]


def load(workspace: Folder = ".") -> Compilation:
    """Read and lint the workspace at or above a folder, or else the bundled packs."""
    return compile_workspace(find_workspace(Path(workspace)))


def check(workspace: Folder = ".") -> tuple[Diagnostic, ...]:
    """Every mistake that `dreadpress check` finds."""
    return compile_workspace(find_workspace(Path(workspace)), rules=True).diagnostics


def roll(
    what: str,
    workspace: Folder | Compilation = ".",
    *,
    times: int = 1,
    seed: int | str | None = None,
    dice: Sequence[int] = (),
    settings: Settings | None = None,
    choices: Sequence[str] = (),
    outcome: str | None = None,
) -> list[RollResult]:
    """Roll a table, a game's roll or plain dice. Pass what `load` gave to read files only once."""
    subject = _subject(what, workspace, settings, choices, unrolled=outcome is not None)
    return roll_subject(subject, times, seed, dice, outcome)


def odds(
    what: str,
    workspace: Folder | Compilation = ".",
    *,
    settings: Settings | None = None,
    choices: Sequence[str] = (),
) -> "OddsResult":
    """The exact odds of a table, a game's roll, a scenario's revelations and endings, or dice."""
    from dreadpress.queries.odds import odds_of

    return odds_of(_subject(what, workspace, settings, choices))


def build(
    workspace: Folder = ".",
    *,
    ids: Sequence[str] = (),
    formats: Collection[str] = DEFAULT_FORMATS,
    options: PrintOptions | None = None,
    without: Sequence[str] = (),
    out: Folder | None = None,
) -> "BuildResult":
    """Check the workspace, and write both editions."""
    from dreadpress.publishing.build import build as run
    from dreadpress.publishing.locking import build_lock

    if unknown := set(formats) - set(FORMATS):
        raise Refusal("wrong-setting", f"there is no format {min(unknown)}", f"Use {FORMATS}.")
    root = find_workspace(Path(workspace))
    folder = Path(out) if out else (root or Path.cwd()) / "build"
    with build_lock(folder):
        compilation = compile_workspace(root, rules=True, asked=ids, only_print=is_print(formats))
        return run(compilation, ids, formats, options or PrintOptions(), folder, without)


def _subject(
    what: str,
    workspace: Folder | Compilation,
    settings: Settings | None,
    choices: Sequence[str],
    unrolled: bool = False,
) -> Subject:
    def compiled() -> Compilation:
        if isinstance(workspace, Compilation):
            return workspace
        return compile_for(find_workspace(Path(workspace)), what)

    typed = {
        name: str(value if isinstance(value, int | str) else list(value))
        for name, value in (settings or {}).items()
    }
    return find_subject(compiled, what, typed, choices, unrolled)
