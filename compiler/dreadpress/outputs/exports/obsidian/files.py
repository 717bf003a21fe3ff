"""An Obsidian vault of linked notes, whose tables roll in the Dice Roller plugin."""

import json
from collections.abc import Callable, Iterable, Iterator
from dataclasses import replace
from functools import cache, partial

from dreadpress.document.context import Context, pack_of_rule
from dreadpress.document.credits import credit
from dreadpress.document.items import body
from dreadpress.document.nodes import Node, nodes
from dreadpress.document.scenario.handouts import handout, handout_title
from dreadpress.document.tables import row_body, table_intro
from dreadpress.language.ids import owner_of
from dreadpress.outputs import File, Request, picture_files
from dreadpress.outputs.exports.losses import SOME_DICE, note_losses
from dreadpress.outputs.exports.obsidian.dice_roller import rollable, uniform
from dreadpress.outputs.exports.obsidian.headings import Outline
from dreadpress.outputs.exports.shares import rollable_shares
from dreadpress.views.shapes.common import ItemView
from dreadpress.views.shapes.packs import Edition, PackView
from dreadpress.views.shapes.scenarios import EntryView, ScenarioView
from dreadpress.views.shapes.tables import RowView, TableView
from dreadpress.writers.markdown import MarkdownWriter, escaped, pipe_table


def files(edition: Edition, request: Request) -> Iterator[File]:
    outline = cache(partial(_outline, edition))
    for pack in (each for each in edition.packs.values() if request.wanted(each.id)):
        vault = _Vault(Context(edition, pack.say), pack, request, outline)
        items = [item for item in pack.items if not item.print_only]
        yield File(
            f"{pack.id}.md", vault.pack_note(items), pack.id, (pack.id, *(i.id for i in items))
        )
        for item in items:
            notes = {item.id: vault.item_note(item)}
            notes |= {each.anchor: vault.hand_over(each) for each in item.hand_overs}
            yield from (
                File(f"{n}.md", text, pack.id, (pack.id, item.id)) for n, text in notes.items()
            )
        yield from picture_files([pack], items, full_size=True)


def _outline(edition: Edition, note: str) -> Outline:
    """That of a pack's note or a scenario's, which have parts to link to."""
    shown = edition.packs.get(note) or edition.items[note]
    say = edition.pack_of(note).say
    return Outline(shown.title, body(shown, Context(edition, say)), say)


def _note(title: str, tag: str, parts: Iterable[str]) -> bytes:
    head = f"---\naliases: {json.dumps([title], ensure_ascii=False)}\ntags: [{tag}]\n---"
    return ("\n\n".join(filter(None, [head, f"# {escaped(title)}", *parts])) + "\n").encode()


def _link(note: str, label: str) -> str:
    return f"[[{note}|{label.translate(str.maketrans('[]|<>', '()/‹›'))}]]"


class _Vault:
    def __init__(
        self, c: Context, pack: PackView, request: Request, outline: Callable[[str], Outline]
    ) -> None:
        self.c, self.pack, self.request, self._outline = c, pack, request, outline
        self._markdown = MarkdownWriter(c.say, self._tag).write

    def _said(self, key: str, **markdown: str) -> str:
        """A label, as a line of text around slots that are Markdown already."""
        slots = {name: [Node("dice", text=each)] for name, each in markdown.items()}
        line = Node("paragraph", nodes(self.c.say.pieces(key, **slots)))
        return MarkdownWriter(self.c.say, lambda slot: slot.text).write([line])

    def pack_note(self, items: list[ItemView]) -> bytes:
        pack, c = self.pack, self.c
        parts = [self._markdown(self._outline(pack.id).body), self._markdown(credit(pack, c))]
        for kind in dict.fromkeys(item.kind for item in items):
            links = (f"- {_link(item.id, item.title)}" for item in items if item.kind == kind)
            parts += [f"## {self._said(f'page.kinds.{kind}')}", "\n".join(links)]
        return _note(pack.title, "pack", parts)

    def item_note(self, item: ItemView) -> bytes:
        pack, c = self.pack, self.c
        if isinstance(item, TableView):
            parts = list(self._table(item))
        elif isinstance(item, ScenarioView):
            parts = [self._markdown(self._outline(item.id).body)]
        else:
            parts = [self._markdown(body(item, c))]
        credited = self._markdown(credit(pack, c, getattr(item, "authors", ())))
        source = self._said("page.from", pack=_link(pack.id, pack.title))
        return _note(item.title, item.kind, [*parts, credited, source])

    def hand_over(self, copy: EntryView) -> bytes:
        words = MarkdownWriter(self.c.say, self._words).write(
            nodes(handout(replace(copy, name=""), self.c))
        )
        return _note(handout_title(copy, self.c), "handout", [words])

    def _grid(self, heading: str, lines: Iterable[tuple[str, str]]) -> str:
        return pipe_table([(heading, self._said("page.result")), *lines])

    def _table(self, table: TableView) -> Iterator[str]:
        note_losses(table, self.request)
        yield self._markdown(table_intro(table, self.c))
        yield self._said("page.roll_button", button=f"`dice: [[{table.id}^rows]]`")
        dice = rollable(table.dice_tree)
        if dice and not table.overlap and all(r.min >= 0 and r.max is not None for r in table.rows):
            placed = [((row,), low, high) for row, low, high in table.placed]
            yield self._lookup(table, dice, placed)
            return
        # The plugin reads only closed ranges from 0 up, and takes the first row that matches.
        faces = rollable_shares(table, self.request)
        dice, offset = uniform(faces[-1].high)
        yield self._lookup(table, dice, [(s.rows, s.low + offset, s.high + offset) for s in faces])
        yield self._said("page.real_dice")
        lines = ((escaped(row.label), self._markdown(row_body(row, self.c))) for row in table.rows)
        yield self._grid(escaped(table.dice), lines)

    def _lookup(
        self,
        table: TableView,
        dice: str,
        placed: Iterable[tuple[tuple[RowView, ...], int, int | None]],
    ) -> str:
        def rolled(node: Node) -> str:
            if node.kind == "draw":
                roller = f"`dice: [[{node.target}^rows]]`"
                return f"{roller} ({self._tag(node)})" if node.get("asks") else roller
            if node.kind == "dice" and not rollable(node.get("dice")):
                self.request.lose(table, SOME_DICE)
            return self._tag(node)

        write, lines = MarkdownWriter(self.c.say, rolled).write, []
        for rows, low, high in placed:
            faces = f"{low}-{high}" if low != high else str(low)
            lines.append((faces, write(nodes(row_body(row, self.c) for row in rows))))
        return self._grid(f"dice: {dice}", lines) + "\n\n^rows"

    def _words(self, node: Node) -> str:
        words = escaped(node.text)
        return f"![{words}]({node.target})" if node.kind == "picture" else words

    def _tag(self, node: Node) -> str:
        if node.kind == "dice" and (dice := rollable(node.get("dice"))):
            return f"`dice: {dice}`"
        note = owner_of(node.target)
        item = self.c.edition.items.get(note)
        if node.kind in ("dice", "picture") or (item and item.print_only):
            return self._words(node)
        note = pack_of_rule(note) or note  # a rule is on its pack's note
        if note in self.c.edition.packs or isinstance(item, ScenarioView):
            note += self._outline(note).subpaths.get(node.target, "")
        return _link(note, node.text)
