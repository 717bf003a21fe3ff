"""`list` and `show`."""

from collections.abc import Iterator
from itertools import groupby
from pathlib import Path

import click

from dreadpress.cli.play import json_option, print_json
from dreadpress.diagnostics import Refusal
from dreadpress.diagnostics.phrases import counted, percent
from dreadpress.loading.discovery import find_workspace
from dreadpress.model.items import Item
from dreadpress.pipeline.compile import ContentError, compile_for, compile_workspace
from dreadpress.views.editions import item_view, reader_for
from dreadpress.views.rule_shapes import GuideView, PlaystyleView, RollView
from dreadpress.views.shapes import (
    GmEntryView,
    GmRowView,
    ItemView,
    Labelled,
    ScenarioView,
    TableView,
    Text,
)

_ORDER = ("scenario", "packet", "horror", "table", "madness", "mutation", "roll", "playstyle")
# A line to print: its indent, a label in bold, and its words.
_Line = tuple[int, str, str]


@click.command("list")
@click.argument("packs", metavar="[PACK]...", nargs=-1)
@json_option
@click.pass_obj
def list_items(start: Path, packs: tuple[str, ...], as_json: bool) -> None:
    """List what is in the workspace and the packs that it requires, or in these packs."""
    compilation = compile_workspace(find_workspace(start), only=packs)
    library = compilation.library
    for pack in (pack for pack in packs if pack not in library.packs):
        raise Refusal(
            "unknown-id", f"there is no pack called `{pack}`", "`dreadpress list` shows them."
        )

    def place(item: Item) -> tuple[bool, str, int, str]:
        rank = _ORDER.index(item.kind) if item.kind in _ORDER else len(_ORDER)
        return not library.is_own(item.id), item.pack, rank, item.kind

    items = sorted((i for i in library.items.values() if not packs or i.pack in packs), key=place)
    if as_json:
        print_json(
            {
                "items": [
                    {"id": i.id, "kind": i.kind, "title": i.title, "audience": i.audience}
                    for i in items
                ]
            }
        )
    width = max((len(item.id) for item in items), default=0)
    for pack_id, group in groupby([] if as_json else items, lambda item: item.pack):
        about = library.packs[pack_id]
        click.secho(f"{about.title} {about.version}" + " (bundled)" * (not about.own), bold=True)
        for item in group:
            seen_by = "players" if item.audience == "players" else "GM"
            click.echo(f"  {item.id:<{width}}  {item.kind:<9}  {seen_by:<7}  {item.title}")
    if compilation.errors:
        click.echo(
            f"The content has {counted(len(compilation.errors), 'error')}, so this list may be short. See `dreadpress lint`.",
            err=True,
        )
        raise SystemExit(1)


@click.command()
@click.argument("what", metavar="ID")
@click.option("--player", is_flag=True, help="Show only what players may see.")
@click.pass_obj
def show(start: Path, what: str, player: bool) -> None:
    """Show one item, secrets and all."""
    compilation = compile_for(find_workspace(start), what)
    item = compilation.sound_item(what)
    reader = reader_for(compilation.library, "player" if player else "gm")
    if not reader.may_see(item.audience):
        raise Refusal("wrong-kind", f"`{item.id}` is the GM's", "Show it without `--player`.")
    if mistakes := compilation.rule_errors(item):
        raise ContentError(mistakes)
    view = item_view(item, reader)
    click.echo(f"{click.style(view.title, bold=True)}  ({view.id}, {view.kind})")
    for indent, label, words in _lines(view):
        if label or words:
            text = f"{click.style(label, bold=True)} {words}" if label else words
            pad = "  " * indent
            wrapped = (
                click.wrap_text(line, 96, pad, pad + "  " * bool(label))
                for line in text.split("\n")
            )
            click.echo("\n" * (indent == 0) + "\n".join(wrapped))


def _said(indent: int, label: str, text: Text | str) -> Iterator[_Line]:
    if text:
        yield indent, label, text if isinstance(text, str) else text.plain


def _details(details: tuple[Labelled, ...], note: str = "") -> Iterator[_Line]:
    for each in details:
        yield 2, f"{each.label}{note}:", "; ".join(line.plain for line in each.lines)


def _lines(view: ItemView) -> Iterator[_Line]:
    yield from _said(0, "", view.text)
    yield from _said(0, "Warnings:", ", ".join(view.warnings))
    if isinstance(view, TableView):
        yield 0, f"Roll {view.dice}", ""
        for row in view.rows:
            words = (
                row.name + ":" * bool(row.name and row.text),
                row.text.plain,
                row.again.words if row.again else "",
            )
            yield 1, f"{row.label} ({percent(row.probability)})", " ".join(filter(None, words))
            yield from _details(row.details)
            yield from _said(2, "Effect:", row.effects)
            yield from _said(2, "Secret:", row.secret if isinstance(row, GmRowView) else "")
    elif isinstance(view, ScenarioView):
        for section in view.sections:
            yield 0, section.heading, ""
            for entry in section.entries:
                yield 1, entry.name + "." * bool(entry.name and entry.text), entry.text.plain
                yield from _details(entry.details)
                if isinstance(entry, GmEntryView):
                    yield from _details(entry.hidden_details, " (GM)")
                    yield from _said(2, "Secret:", entry.secret)
    elif isinstance(view, RollView):
        yield from _roll_lines(view)
    elif isinstance(view, PlaystyleView):
        yield 0, "Assumes", ""
        yield from ((1, "", line.plain) for line in view.assumptions)
    if isinstance(view, RollView | GuideView):
        yield from _said(0, "Ruling:", view.ruling)


def _roll_lines(roll: RollView) -> Iterator[_Line]:
    yield from _said(0, "Only if", roll.available)
    yield 0, "Set with --set" * bool(roll.inputs), ""
    for asked in roll.inputs:
        needs = f"Only if {asked.needs}." * bool(asked.needs)
        yield (
            1,
            f"{asked.id} ({asked.takes or 'yes or no'})",
            f"{asked.name}. {asked.text.plain} {needs}",
        )
    yield from _said(0, "First:", roll.before)
    yield 0, "Work out" * bool(roll.steps), ""
    yield from ((1, f"{name}:", words) for name, words in roll.steps)
    yield 0, "Outcomes" * bool(roll.outcomes), ""
    for outcome in roll.outcomes:
        yield (
            1,
            f"{outcome.name} ({', or '.join(filter(None, (outcome.when, outcome.condition)))})",
            f"{outcome.text.plain} {outcome.effects.plain}".strip(),
        )
    yield from _said(0, "Then:", roll.after)
