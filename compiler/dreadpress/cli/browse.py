"""`list` and `show`."""

from collections import ChainMap
from collections.abc import Iterator
from itertools import groupby
from pathlib import Path

import click

from dreadpress.cli import completion
from dreadpress.cli.examples import Command
from dreadpress.cli.options import json_option, print_json
from dreadpress.cli.progress import status_line
from dreadpress.compilation.compile import compile_for, compile_workspace
from dreadpress.diagnostics import ContentError, Refusal
from dreadpress.diagnostics.phrases import counted
from dreadpress.document.context import Context
from dreadpress.document.items import body
from dreadpress.document.nodes import blocks
from dreadpress.loading.discover.workspace import find_workspace
from dreadpress.model.items import Item
from dreadpress.model.library import Library
from dreadpress.model.writing import warning_key
from dreadpress.views.editions import item_view, reader_for
from dreadpress.views.shapes.packs import Edition
from dreadpress.writers.terminal import TerminalWriter

_ORDER = ("scenario", "packet", "horror", "table", "madness", "mutation", "roll", "playstyle")


@click.command("list", cls=Command)
@click.argument("packs", metavar="[PACK]...", nargs=-1, shell_complete=completion.packs)
@click.option(
    "--warnings", is_flag=True, help="List the content warnings that can be used, instead."
)
@json_option
@click.pass_obj
def list_items(start: Path, packs: tuple[str, ...], warnings: bool, as_json: bool) -> None:
    """List scenarios, tables, rolls and other items, with ids.

    It lists the workspace and the packs that it requires, or only the packs that you name.
    """
    with status_line() as show:
        compilation = compile_workspace(find_workspace(start), only=packs, progress=show)
    library = compilation.library
    for pack in (pack for pack in packs if pack not in library.packs):
        raise Refusal(
            "unknown-id", f"there is no pack called `{pack}`", "`dreadpress list` shows them."
        )

    if warnings:
        _list_warnings(library, as_json)
    else:
        _list_items(
            library, [i for i in library.items.values() if not packs or i.pack in packs], as_json
        )
    if compilation.errors:
        errors = counted(len(compilation.errors), "error")
        click.echo(
            f"The content has {errors}, so this may not be all. See `dreadpress lint`.", err=True
        )
        raise SystemExit(1)


def _list_warnings(library: Library, as_json: bool) -> None:
    vocabulary = ChainMap(*reversed(library.vocabularies))
    synonyms: dict[str, list[str]] = {name: [] for name in sorted(vocabulary.values())}
    for word, name in vocabulary.items():
        if word != warning_key(name):
            synonyms[name].append(word)
    if as_json:
        print_json({"warnings": synonyms})
        return
    for name, also in synonyms.items():
        click.echo(f"{name:<22}{', '.join(also)}".rstrip())


def _list_items(library: Library, items: list[Item], as_json: bool) -> None:
    def place(item: Item) -> tuple[bool, str, int, str]:
        rank = _ORDER.index(item.kind) if item.kind in _ORDER else len(_ORDER)
        return not library.is_own(item.id), item.pack, rank, item.kind

    items.sort(key=place)
    if as_json:
        print_json(
            {
                "items": [
                    {k: getattr(i, k) for k in ("id", "kind", "title", "audience")} for i in items
                ]
            }
        )
        return
    width = max((len(item.id) for item in items), default=0)
    for pack_id, group in groupby(items, lambda item: item.pack):
        about = library.packs[pack_id]
        click.secho(
            f"{about.title} {about.version}" + ("" if about.own else " (bundled)"), bold=True
        )
        for item in group:
            seen_by = "players" if item.audience == "players" else "GM"
            click.echo(f"  {item.id:<{width}}  {item.kind:<9}  {seen_by:<7}  {item.title}")


@click.command(cls=Command)
@click.argument("what", metavar="ID", shell_complete=completion.ids())
@click.option("--player", is_flag=True, help="Show only what players may see.")
@click.option("--steps", is_flag=True, help="Show a roll's generated steps beside its summary.")
@click.pass_obj
def show(start: Path, what: str, player: bool, steps: bool) -> None:
    """Show one item, secrets and all."""
    with status_line(f"Reading {what}"):
        lines = list(_lines_of(start, what, player, steps))
    click.echo("\n".join(lines))


def _lines_of(start: Path, what: str, player: bool, steps: bool) -> Iterator[str]:
    compilation = compile_for(find_workspace(start), what)
    item = compilation.sound_item(what)
    reader = reader_for(compilation.library, "player" if player else "gm")
    if not reader.may_see(item.audience):
        raise Refusal("wrong-kind", f"`{item.id}` is the GM's", "Show it without `--player`.")
    if mistakes := compilation.rule_errors(item):
        raise ContentError(mistakes)
    view, say = item_view(item, reader), compilation.library.labels(item.id)
    yield f"{click.style(view.title, bold=True)}  ({view.id}, {view.kind})"
    if view.print_only:
        said = blocks(Context().prose(view.text), f"This is for print: dreadpress build {view.id}")
    else:
        written = {
            each.id: item_view(each, reader)
            for each in compilation.library.items.values()
            if each.home == item.id and reader.may_see(each.audience)
        }
        edition = Edition("player" if player else "gm", {}, written, {})
        said = body(view, Context(edition, say, "terminal", with_steps=steps))
    yield from TerminalWriter(say).screen(said)
