"""`new`, `rename` and `schemas`."""

import os
from collections.abc import Iterable
from pathlib import Path

import click

from dreadpress.authoring import editors
from dreadpress.authoring.drafting import GAME_KINDS, new_game, new_item
from dreadpress.authoring.renaming.items import rename as rename_item
from dreadpress.authoring.renaming.parts import RenamedPart
from dreadpress.authoring.saving import own_workspace
from dreadpress.cli import completion
from dreadpress.cli.examples import Command
from dreadpress.cli.progress import status_line
from dreadpress.diagnostics.phrases import counted, listing
from dreadpress.loading.discover.workspace import FOLDERS
from dreadpress.loading.validate.schemas import FORMS


@click.command(cls=Command)
@click.argument("kind", metavar="KIND", type=click.Choice(sorted([*FOLDERS.values(), "game"])))
@click.argument("what", metavar="PACK/NAME", shell_complete=completion.own_packs)
@click.option(
    "--game",
    metavar="GAME",
    shell_complete=completion.games,
    help="The game that a scenario or horror is for. The pack will then require it.",
)
@click.option(
    "--system",
    metavar="WORDS",
    help="For a scenario or horror with no game: what its cover says that it is played with.",
)
@click.option("--like", type=click.Choice(GAME_KINDS), help="For a game: the kind to start from.")
@click.pass_obj
def new(
    start: Path, kind: str, what: str, game: str | None, system: str | None, like: str | None
) -> None:
    """Begin a scenario, a table or another kind of file.

    KIND is scenario, horror, table, madness, mutation, packet or game. The file is a draft that
    builds at once, with a TODO wherever your words go. The pack is made if there is none.

    A scenario or horror is for any system, unless you give --game or its pack is written for just
    one game. A game takes PACK with no NAME, and --like, and starts as a small one that works.
    """
    if kind == "game" and (game or not like):
        kinds = listing(GAME_KINDS, "or")
        raise click.UsageError(f"a new game takes --like, and no --game. It can be like {kinds}.")
    if like and kind != "game":
        raise click.UsageError("--like is only for a new game")
    if system and game:
        raise click.UsageError("Give --game or --system, and not both.")
    if system and kind not in FORMS:
        raise click.UsageError("--system is only for a scenario or a horror.")
    root = own_workspace(start)
    if like:
        with status_line(f"Making {what}"):
            files = new_game(root, what, like)
        _say_written(root, files)
        click.echo("It plays as it stands. Change its rules, and run `dreadpress check`.")
        return
    with status_line(f"Making {what}"):
        made = new_item(root, kind, what, game, system)
    _say_written(root, made.files)
    if made.game and not game:
        click.echo(f"It is for {made.game}, as its pack is. `--system` makes one with no game.")
    elif kind in FORMS and not (game or system):
        click.echo("It is for any system. `--game` makes one with a game's own prompts.")
    click.echo("Open it, and replace each TODO. `dreadpress check` lists those that are left.")


def _say_written(root: Path, files: Iterable[str]) -> None:
    click.echo("Wrote " + " and ".join(os.path.relpath(root / name) for name in files))


@click.command(cls=Command)
@click.argument("old", shell_complete=completion.ids())
@click.argument("new")
@click.option(
    "--no-alias",
    is_flag=True,
    help="Do not keep the old id. Use this if it was never published, or is a spoiler.",
)
@click.pass_obj
def rename(start: Path, old: str, new: str, no_alias: bool) -> None:
    """Give an item a new id, and rewrite the references to it.

    An alias keeps the old id working for other people. NEW may be in another of your packs.
    If the command is interrupted, run it again.

    If OLD is SCENARIO#NAME, it renames a place, a clue or any other part of that scenario.
    """
    with status_line(f"Renaming {old}"):
        done = rename_item(own_workspace(start), old, new, alias=not no_alias)
    references = counted(done.references, "reference")
    if isinstance(done, RenamedPart):
        click.echo(f"Renamed “{done.old}” to “{done.new}”, with {references}.\n  {done.file}")
        return
    click.echo(f"Renamed {done.old} to {done.item.id}, with {references}.")
    for name in done.files:
        click.echo(f"  {name}")
    if done.retitled:
        click.echo(f"It has no `name` of its own, so it is now printed as “{done.item.title}”.")
    if done.item.audience == "players" and not no_alias:
        click.echo("The old id is kept under `aliases`, where players' data packs show it.")


@click.command(cls=Command)
@click.pass_obj
def schemas(start: Path) -> None:
    """Refresh the schemas that your editor uses.

    They give completion, help and errors, and hold each game's own sections.
    Editor settings are written too, if there are none.
    """
    root = own_workspace(start)
    with status_line("Writing the schemas"):
        editors.write_schemas(root)
    click.echo(f"Wrote the schemas in {os.path.relpath(root / editors.FOLDER)}")
