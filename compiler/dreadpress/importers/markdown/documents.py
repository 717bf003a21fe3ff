"""Reads a Markdown document: its pipe tables, HTML tables and numbered lists."""

import re
from dataclasses import replace
from itertools import pairwise, zip_longest

from markdown_it import MarkdownIt
from markdown_it.rules_block.table import escapedSplit
from markdown_it.tree import SyntaxTreeNode

from dreadpress import limits
from dreadpress.importers import keys
from dreadpress.importers.found import (
    Credit,
    Fragment,
    ImportJob,
    TableLink,
    Text,
    joined,
    words_of,
)
from dreadpress.importers.grids.cells import Cell, Column, Surroundings
from dreadpress.importers.grids.layouts import read_grid
from dreadpress.importers.grids.lists import read_evenly, read_list
from dreadpress.importers.licences import licence_in
from dreadpress.importers.markdown.dialects import plain_markdown
from dreadpress.importers.markdown.dice_roller import ROLLER, block_address, read_roller
from dreadpress.importers.markdown.html_tables import html_grids
from dreadpress.importers.markdown.obsidian_export import read_exported_note
from dreadpress.importers.markdown.unread import report_unread
from dreadpress.importers.markup import escape_spoilers, page_link, read_html, read_markdown
from dreadpress.importers.pastes.rows import PastedLine, is_keyed, read_items, read_lines
from dreadpress.importers.secret_marks import BEFORE_LABEL, marked_words
from dreadpress.importers.sizes import check_growth, check_rows
from dreadpress.model.items import label_of, slug

_FRONT_MATTER = re.compile(r"\A---\n(?:\w+:.*\n)(?:.*\n){0,200}?---\n")
_NOTE_MARK = r"\[\^([^\[\]\s]+)\]"
_FOOTNOTE = re.compile(rf"^{_NOTE_MARK}: *(.+)$", re.MULTILINE)
_CAPTION = re.compile(
    r"\*\*(?:Table ?[-:–—.] *)?([^*\n]{1,80})(?<!\.)\*\*:?|(?:Table:|: ) *(.{1,80})"
)
_HIDDEN = re.compile(r"\|\|[^|]+\|\||%%.{1,2000}?%%|<!--.{1,2000}?-->|>!.{1,2000}?!<")
_CAPTION_LEVEL = 7  # below every heading
_PANDOC_CAPTION = re.compile(r"(Table)?: +(.{1,80})")
_HELD_ROLLER = re.compile("\ue000([0-9]+)\ue001")


def read_document(job: ImportJob) -> None:
    front = found[0] if (found := _FRONT_MATTER.match(job.text)) else ""
    text = "\n" * front.count("\n") + escape_spoilers(job.text[len(front) :])
    check_length(text, job)
    text, block_ids = plain_markdown(text)
    parser = MarkdownIt("commonmark").enable("table").disable(["reference", "inline"])
    document = _Document(job, text, block_ids)
    if read_exported_note(job, document.text):
        return
    document.read(SyntaxTreeNode(parser.parse(text)))
    report_unread(document.lines, document.dealt_with, job)
    stated = {k: v.strip("\"' ") for k, v in re.findall(r"^(\w+): *(.+)$", front, re.MULTILINE)}
    credit = Credit(
        stated.get("title") or document.title or job.stem,
        tuple(filter(None, [stated.get("author")])),
        license=stated.get("license") or stated.get("licence") or licence_in(text),
    )
    for table in job.tables:
        table.credit = credit


def check_length(text: str, job: ImportJob) -> None:
    """Refuse a table or list that is too long before parsing it, which is slow."""
    run = 0
    for number, line in enumerate(text.split("\n"), 1):
        run = run + 1 if "|" in line or line[:1].isdigit() else 0
        if run > limits.ROWS:
            check_rows(run - 2, job.at(number - run + 1))


def _line(node: SyntaxTreeNode) -> int:
    return node.map[0] + 1 if node.map else 1


def _source(node: SyntaxTreeNode) -> str:
    return "\n\n".join(
        each.content
        for each in node.walk()
        if each.type == "inline" or (each.type == "html_block" and "<!--" in each.content[:8])
    )


def _captions_first(nodes: list[SyntaxTreeNode]) -> list[SyntaxTreeNode]:
    """Pandoc's caption may stand under its table."""
    result: list[SyntaxTreeNode] = []
    for n, node in enumerate(nodes):
        caption = _pandoc_caption(node)
        is_under = (
            n > 0 and result[-1].type == "table" and not any(map(_pandoc_caption, result[-2:-1]))
        )
        heads_next = (
            caption and caption[1] and [each.type for each in nodes[n + 1 : n + 2]] == ["table"]
        )
        result.insert(-1 if caption and is_under and not heads_next else len(result), node)
    return result


def _pandoc_caption(node: SyntaxTreeNode) -> re.Match[str] | None:
    return _PANDOC_CAPTION.fullmatch(_source(node)) if node.type == "paragraph" else None


def split_row(row: str, width: int) -> list[str]:
    """The pipes of a `||spoiler||` or a comment part no cells, if the row then has too many."""

    def split(text: str) -> list[str]:
        cells = escapedSplit(text.strip())[text.startswith("|") :]
        return cells[:-1] if cells and not cells[-1] else cells

    whole = split(_HIDDEN.sub(lambda found: re.sub(r"(?<!\\)\|", r"\\|", found[0]), row))
    plain = split(row)
    return (whole if width and len(plain) > width else plain) or [""]


class _Document:
    def __init__(self, job: ImportJob, text: str, block_ids: dict[int, str]) -> None:
        self.job = job
        self.block_ids = block_ids
        self.dealt_with: set[int] = set()  # lines
        self.lines = text.split("\n")
        self.page = slug(job.stem)
        self.rollers = {code: read_roller(code, self.page) for code in ROLLER.findall(text)}
        self.rolled = {e.addresses[0] for e in self.rollers.values() if isinstance(e, TableLink)}
        self.held: list[Fragment] = []  # rollers, while the Markdown around them is read
        self.footnotes = dict(_FOOTNOTE.findall(text))
        self.noted = 0  # characters that footnotes have added
        self.title = ""
        self.headings = {0: label_of(job.stem)}
        self.tables_before = 0  # how many were found above the latest heading
        self.lead = ""  # the paragraph just above
        self.in_comment = False  # whether a paragraph above left a `%%` open

    def text(self, source: str) -> Text:
        source = re.sub(_NOTE_MARK, self._note, source).replace("\ue000", "")
        return read_markdown(ROLLER.sub(self._hold, source), self._expand, self.page)

    def _hold(self, roller: re.Match[str]) -> str:
        self.held.append(read_roller(roller[1], self.page))
        return f"\ue000{len(self.held) - 1}\ue001"

    def _expand(self, words: str) -> list[Fragment]:
        pieces: list[Fragment] = []
        for n, part in enumerate(_HELD_ROLLER.split(words)):
            pieces += self.held[int(part) :][:1] if n % 2 else self._wiki_links(part)
        return list(filter(None, pieces))

    def _note(self, mark: re.Match[str]) -> str:
        if mark[1] not in self.footnotes:
            return mark[0]
        self.noted += len(self.footnotes[mark[1]])
        check_growth(self.noted, "footnotes")
        return f" ({self.footnotes[mark[1]]})"

    def _wiki_links(self, words: str) -> list[Fragment]:
        pieces: list[Fragment] = []
        for n, part in enumerate(re.split(r"\[\[([^\[\]]+)\]\]", words)):
            target, _, label = part.partition("|")
            link = page_link(target, label or target.strip("#"), self.page) if n % 2 else None
            # A note that has rollers would have used one, if it meant a draw.
            pieces.append(replace(link, draws=not self.rollers) if link else part)
        return pieces

    def read(self, parent: SyntaxTreeNode) -> None:
        for node in _captions_first(parent.children):
            before, tables = self.job.dealt_with, len(self.job.tables)
            if node.type == "heading":
                self._heading(int(node.tag[1]), _source(node))
            elif node.type == "blockquote":
                self.read(node)
            elif node.type == "paragraph":
                self._paragraph(node)
            else:
                self._block(node)
                self.lead = ""
            if self.job.dealt_with > before and node.map and node.type != "blockquote":
                self.dealt_with.update(range(node.map[0] + 1, node.map[1] + 1))
                if address := self._address(node):
                    for table in self.job.tables[tables:]:
                        table.addresses += (address,)

    def _address(self, node: SyntaxTreeNode) -> str:
        """That of the name which Obsidian puts under a block, if this has one."""
        end = node.map[1] if node.map else 0
        while end and not self.lines[end - 1].strip("> "):
            end -= 1
        name = self.block_ids.get(end + 1) or self.block_ids.get(end + 2)
        return block_address(self.page, name) if name else ""

    def _is_rolled_evenly(self, node: SyntaxTreeNode, is_one_column: bool) -> bool:
        """Dice Roller draws evenly from a named block. Its roller may be in another note."""
        address = self._address(node)
        if address and address not in self.rolled and is_one_column:
            message = (
                f"it is a guess that `{self._surroundings(node).title}` is rolled, with even odds"
            )
            self.job.changed(_line(node), message, "If it is not, delete the imported table.")
        return bool(address) and (is_one_column or address in self.rolled)

    def _heading(self, level: int, source: str) -> None:
        self.headings = {n: words for n, words in self.headings.items() if n < level}
        self.headings[level] = words_of(self.text(source))
        self.tables_before = len(self.job.tables)
        if level == 1 and not self.title:
            self.title = self.headings[level]
        self.lead = ""

    def _surroundings(self, node: SyntaxTreeNode) -> Surroundings:
        return Surroundings(_line(node), tuple(self.headings.values()), self.text(self.lead))

    def _paragraph(self, node: SyntaxTreeNode) -> None:
        source = _source(node)
        opening = "%%" if self.in_comment else ""
        if source.count("%%") % 2 and (self.in_comment or re.search(r"(?<!\S)%%", source)):
            self.in_comment = not self.in_comment
        lines = [PastedLine(n, words) for n, words in enumerate(source.split("\n"), _line(node))]
        if re.fullmatch(rf"(?:[^`\n]{{1,20}}: )?{ROLLER.pattern}", source) and "[[" in source:
            return  # a button, and no description
        if caption := _CAPTION.fullmatch(source):
            self._heading(_CAPTION_LEVEL, caption[1] or caption[2])
        elif is_keyed(lines):
            read_lines(lines, self._surroundings(node), self.job, self.text)
        elif len(lines) > 1 and all(line.words.count("|") > 1 for line in lines):
            grid = self._grid([(line.number, line.words) for line in lines])
            rows = [row for row in grid if not all(re.fullmatch(":?-*:?", c.words) for c in row)]
            read_grid(rows, self._surroundings(node), self.job)
        elif not source.startswith("{:"):
            self.lead = opening + source
            if len(self.job.tables) > self.tables_before:  # a caption is for one table
                self.headings.pop(_CAPTION_LEVEL, None)

    def _block(self, node: SyntaxTreeNode) -> None:
        if node.type == "table":
            # The parser drops the cells that a row has beyond its header's, so rows are recut.
            numbers = [_line(row) for part in node.children for row in part.children]
            grid = self._grid([(n, self.lines[n - 1].lstrip("> \t")) for n in numbers])
            around = replace(self._surroundings(node), needs_columns=bool(self._address(node)))
            has_ranges = any(row[0].bands or keys.is_roll_heading(row[0].words) for row in grid)
            if grid[1:] and not has_ranges and self._is_rolled_evenly(node, len(grid[0]) == 1):
                blank = Cell((), around.line)
                columns = zip_longest(*grid, fillvalue=blank)
                read_evenly([Column(top.words, cells) for top, *cells in columns], around, self.job)
                return
            stacked = sum(keys.is_dice_heading(row[0].words) for row in grid) > 1
            titles = {
                row[1].words for row in grid if row[1:] and keys.is_dice_heading(row[0].words)
            }
            read_grid(grid, replace(around, shared=stacked and len(titles) > 1), self.job)
        elif node.type == "html_block":
            self._html(node)
        elif node.type in ("ordered_list", "bullet_list"):
            self._list(node)
        elif node.type in ("fence", "code_block"):
            first = _line(node) + (node.type == "fence")
            lines = [
                PastedLine(n, words) for n, words in enumerate(node.content.split("\n"), first)
            ]
            if is_keyed([line for line in lines if line.words]):
                read_lines(lines, self._surroundings(node), self.job, lambda words: (words,))

    def _grid(self, rows: list[tuple[int, str]]) -> list[list[Cell]]:
        width = len(split_row(rows[0][1], 0))
        return [[Cell(self.text(cell), n) for cell in split_row(row, width)] for n, row in rows]

    def _html(self, node: SyntaxTreeNode) -> None:
        if grids := html_grids(node.content, _line(node), self.page):
            for grid in grids:
                read_grid(grid, self._surroundings(node), self.job)
            return
        lines = [
            PastedLine(n, marked_words(read_html(part)))
            for n, html in enumerate(node.content.split("\n"), _line(node))
            for part in re.split(r"(?i)</(?:div|p|li)>|<br ?/?>", html)
        ]
        if is_keyed(lines := [line for line in lines if line.words]):
            read_items(lines, self._surroundings(node), self.job, lambda words: (words,))
        elif re.search(r"<t[rd]\b", node.content, re.IGNORECASE):
            message = "this part of an HTML table is cut off by an empty line, and was not read"
            self.job.changed(_line(node), message, "Take the empty lines out of the table.")

    def _list(self, node: SyntaxTreeNode) -> None:
        around, items = self._surroundings(node), node.children
        is_ranged = is_keyed([PastedLine(1, _source(item).partition("\n")[0]) for item in items])
        if not is_ranged and self._is_rolled_evenly(node, True):
            read_evenly([Column("", self._cells(items))], around, self.job)
        elif node.type == "ordered_list":
            self._numbered(items, around)
        else:
            unbolded = (re.sub(r"^\*\*([^*]+)\*\*", r"\1", _source(item)) for item in items)
            lines = [
                PastedLine(_line(item), " ".join(BEFORE_LABEL.sub("<br>", source).split()))
                for item, source in zip(items, unbolded, strict=True)
            ]
            numbered = [line for line in lines if line.bands]
            in_turn = sum(b.low == a.high + 1 for a, b in pairwise(numbered))
            are_cards = any(keys.is_card(line.words.partition(":")[0]) for line in lines)
            if is_keyed(lines) and (are_cards or in_turn * 2 >= len(numbered)):
                read_items(lines, around, self.job, self.text)
            elif any(keys.extent(d) == (1, len(items)) for d in keys.dice_in(around.headings[-1])):
                self._numbered(items, around)
            else:
                for item in items:
                    self.read(item)
                return
        for table in (each for each in node.walk() if each.type == "table"):
            self._block(table)

    def _numbered(self, items: list[SyntaxTreeNode], around: Surroundings) -> None:
        typed = [int(item.info or 1) for item in items]
        numbers = typed if len(set(typed)) > 1 else range(typed[0], typed[0] + len(typed))
        read_list(numbers, self._cells(items), around, self.job)

    def _cells(self, items: list[SyntaxTreeNode]) -> list[Cell]:
        return [
            Cell(joined(self.text(part) for part in _source(item).split("\n\n")), _line(item))
            for item in items
        ]
