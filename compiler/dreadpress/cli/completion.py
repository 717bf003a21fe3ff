"""`completion`, and the words that a shell is offered."""

from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

import click
from click.shell_completion import get_completion_class

from dreadpress.cli.examples import Command
from dreadpress.diagnostics import Report
from dreadpress.diagnostics.explanations import explanations
from dreadpress.language.ids import pack_of, stem_of
from dreadpress.loading.discover.workspace import find_games, find_packs, find_workspace
from dreadpress.loading.roster import Roster

Completer = Callable[[click.Context, click.Parameter, str], list[str]]


@click.command(cls=Command)
@click.argument("shell", type=click.Choice(["bash", "zsh", "fish"]))
@click.pass_context
def completion(context: click.Context, shell: str) -> None:
    """Print a script that makes Tab complete commands and ids."""
    script = get_completion_class(shell)
    assert script
    click.echo(
        script(context.find_root().command, {}, "dreadpress", "_DREADPRESS_COMPLETE").source()
    )


def _offering(words: Callable[[Path | None], list[str]]) -> Completer:
    def complete(context: click.Context, _: click.Parameter, typed: str) -> list[str]:
        with suppress(OSError):
            root = find_workspace(Path(context.find_root().params.get("start") or "."))
            return sorted(
                each for each in words(root) if each.startswith(typed) and each.isprintable()
            )
        return []

    return complete


def ids(*kinds: str) -> Completer:
    """Ids of these kinds, or of any. The workspace's own are offered without their pack too."""

    def words(root: Path | None) -> list[str]:
        roster = Roster(root, Report())
        found = [e.id for e in roster.registry.items.values() if not kinds or e.kind in kinds]
        stems = (stem_of(each) for each in found if roster.folders[pack_of(each)].own)
        return list({*found, *stems})

    return _offering(words)


packs = _offering(lambda root: list(find_packs(root, Report())))
own_packs = _offering(lambda root: [p.id for p in find_packs(root, Report()).values() if p.own])
games = _offering(find_games)
codes = _offering(lambda _: list(explanations()))
